"""Themed rooms: dealing them to a game's floors, and drawing one where it has been sited."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from palehorse.content import maps, outlines
from palehorse.content.schema.places import Branch, Maker, Square
from palehorse.content.schema.rooms import ThemedRoom
from palehorse.content.terms import Alignment
from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.levelgen import special, walls
from palehorse.state.geometry import STRAIGHT, Spot, Step, spot_at
from palehorse.state.level import Level, Room
from palehorse.state.world import BranchPlan

_AJAR = {"D": Square(terrain=("doorway",), mark="door")}
"""While a map is laid, so that nothing is scattered where a door may open."""


class Cutout(NamedTuple):
    """A design, as it has been turned."""

    design: ThemedRoom
    rows: list[str]

    @property
    def floor(self) -> tuple[int, int]:
        """Across and down, within its outermost squares."""
        return len(self.rows[0]) - 2, len(self.rows) - 2


class Piece(NamedTuple):
    """A design, as it has been drawn on a level."""

    design: ThemedRoom
    room: Room
    marks: special.Marks
    sills: dict[Spot, Step]
    """Where a door may go, and the way out from there."""


def deal(
    dice: Dice, plan: BranchPlan, branch: Branch, designs: Collection[ThemedRoom], dealt: list[str]
) -> None:
    """Adds to those that have been `dealt`, so that a game has none twice."""
    own = [each for each in designs if branch.name in each.branches and each.frequency]
    for floor in plan.generated_floors() if own else ():
        count = dice.die(branch.themes_each) if dice.chance(branch.themed, 100) else 0
        left = _suited(own, plan.depth_of(floor), plan.makers[floor - 1]) if count else []
        for _ in range(count):
            if left := [each for each in left if each.name not in dealt]:
                dealt.append(dice.weighted(left, [each.frequency for each in left]).name)
                plan.themes.setdefault(floor, []).append(dealt[-1])


def _suited(designs: list[ThemedRoom], depth: int, maker: Maker) -> list[ThemedRoom]:
    return [
        each
        for each in designs
        if maker in each.makers
        if each.depths is None or each.depths.least <= depth <= each.depths.most
    ]


def cut_out(dice: Dice, design: ThemedRoom, among_rooms: bool) -> Cutout:
    """In any of the eight ways that it can lie, as far as they fit."""
    rows = outlines.with_doors(design) if among_rooms else maps.rows_of(design)
    width = outlines.size_of(rows)[0]
    tallest = (outlines.LARGEST_AMONG_ROOMS if among_rooms else outlines.LARGEST_IN_THE_OPEN)[1]
    rows = [row.ljust(width) for row in rows]
    if design.turns and width <= tallest and dice.one_in(2):
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    if dice.one_in(2):
        rows = [row[::-1] for row in rows]
    return Cutout(design, rows[::-1] if dice.one_in(2) else rows)


def site(dice: Dice, cutout: Cutout, space: Room) -> Room | None:
    """Anywhere that its floor fits in a space."""
    (width, height), design = cutout.floor, cutout.design
    if width > space.right + 1 - space.left or height > space.bottom + 1 - space.top:
        return None
    left = dice.between(space.left, space.right + 1 - width)
    top = dice.between(space.top, space.bottom + 1 - height)
    right, bottom = left + width - 1, top + height - 1
    return Room(left, top, right, bottom, theme=design.name, staged=not design.ordinary)


def draw(dice: Dice, level: Level, cutout: Cutout, room: Room, own: Alignment) -> Piece:
    """Its mark `floor` is all the floor that has no other."""
    design, corner = cutout.design, spot_at(room.left - 1, room.top - 1)
    squares = special.squares_of(cutout.rows, corner, see_through=True)
    marks = special.lay_map(
        dice, level, replace(design, legend=design.legend | _AJAR), squares, own
    )
    for spot in marks.get("door", ()):
        level.terrain[spot] = Terrain.WALL
    drawn = sorted(spot for spots in squares.values() for spot in spots)
    marked = {spot for spots in marks.values() for spot in spots}
    marks["floor"] = [spot for spot in walls.bare_ground(level, drawn) if spot not in marked]
    lit = walls.is_lit(dice, level.depth) if design.lit is None else design.lit
    for spot in drawn:
        level.lit[spot] = lit or level.terrain[spot] == Terrain.LAVA
    sills = {
        spot: next(step for step in STRAIGHT if spot + step not in drawn)
        for spot in marks.get("door", ())
    }
    return Piece(design, room, marks, sills)
