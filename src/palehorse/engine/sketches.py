"""A themed room or a drawn level as a game would build it, for its author to look at."""

from collections import Counter
from typing import NamedTuple

from palehorse.content import additions, catalogue
from palehorse.content.contents import Catalogue
from palehorse.content.reading import ContentError
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.places import Branch, Maker
from palehorse.content.schema.rooms import ThemedRoom
from palehorse.content.suggestions import hint
from palehorse.content.terms import CATEGORIES
from palehorse.content.terrain import GROUND, Terrain
from palehorse.dice import SeededDice
from palehorse.engine import new_game
from palehorse.engine.new_game import Setup
from palehorse.levelgen.build import build_level
from palehorse.levelgen.plan import plan_dungeon, site_drawn, site_themed
from palehorse.rules.context import Context
from palehorse.rules.queries import attributes
from palehorse.state.geometry import AREA, WIDTH, Spot
from palehorse.state.level import Room

_SECRETS: dict[int, str] = {Terrain.SECRET_DOOR: "S", Terrain.SECRET_CORRIDOR: "H"}
_UPRIGHT: dict[int, str] = {Terrain.WALL: "|", Terrain.OPEN_DOOR: "-"}


class Sketch(NamedTuple):
    title: str
    rows: list[str]
    contents: dict[str, Counter[str]]
    """What is in the room, or on the drawn level, under a heading for each kind."""


def planned(ruleset: RulesetFiles, role: str | None = None, seed: int = 1) -> Context:
    """A world with a plan of its dungeon, and no level yet."""
    t, _ = new_game.new_world(Setup(seed, race=None, riders=ruleset, role=role, mode="debug"))
    t.world.plan = plan_dungeon(SeededDice(seed, "plan"), t.catalogue, attributes.role(t))
    return t


def with_room(ruleset: RulesetFiles, design: ThemedRoom, maker: Maker, seed: int) -> Context:
    t = planned(ruleset, catalogue.load(ruleset).branches[design.branches[0]].role, seed)
    build_level(t, site_themed(t.world.plan, design, maker))
    return t


def with_level(ruleset: RulesetFiles, branch: Branch, name: str, seed: int) -> Context:
    t = planned(ruleset, branch.role, seed)
    build_level(t, site_drawn(t.world.plan[branch.name], branch, name))
    return t


def room_of(t: Context, name: str) -> Room | None:
    return next((room for room in t.level.rooms if room.theme == name), None)


def sketch(ruleset: RulesetFiles, given: str, seed: int, maker: str | None = None) -> Sketch:
    """Raises ContentError if there is no such drawing, or it cannot be built so."""
    content = catalogue.load(ruleset)
    name = _named(content, given)
    if design := content.themed_rooms.get(name):
        chosen = new_game.choose("maker", maker or design.makers[0], design.makers)
        t = with_room(ruleset, design, chosen, seed)
        if (room := room_of(t, name)) is None:
            raise ContentError(f"With seed {seed}, {name} finds no space on its level.")
        corner = f"row {room.top}, column {room.left}"
        return _drawn(t, f"{name}, from {corner}", room.spots(margin=2))
    if maker:
        raise ContentError(f"{name} is a drawn level, so it has no maker.")
    branch = next((each for each in content.branches.values() if name in each.drawn), None)
    if branch is None:
        raise ContentError(f"No game would have {name}. Name it among the landmarks of a branch.")
    return _drawn(with_level(ruleset, branch, name, seed), name, list(range(AREA)))


def _named(content: Catalogue, given: str) -> str:
    names = [*content.themed_rooms, *content.levels]
    for name in names:
        if given.lower() in (name.lower(), name.lower().replace("-", " ")):
            return name
    why = additions.why_missing(given, "themed-rooms", "levels") or hint(given, names)
    raise ContentError(f"There is no themed room or drawn level called {given[:80]!r}.{why}")


def _drawn(t: Context, what: str, spots: list[Spot]) -> Sketch:
    level = t.level
    symbols = "".join(_symbol(t, spot) for spot in range(AREA))
    heaps = (heap.get(spot, ()) for heap in (level.piles, level.buried) for spot in spots)
    return Sketch(
        f"{what}: {t.catalogue.branches[level.place.branch].title}, depth {level.depth}",
        [symbols[start : start + WIDTH].rstrip() for start in range(0, AREA, WIDTH)],
        {
            "Monsters": Counter(level.monsters[s].form for s in spots if s in level.monsters),
            "Objects": Counter(item.artifact or item.kind for heap in heaps for item in heap),
            "Traps": Counter(level.traps[s].kind for s in spots if s in level.traps),
            "Engravings": Counter(level.engravings[s].text for s in spots if s in level.engravings),
        },
    )


def _symbol(t: Context, spot: Spot) -> str:
    level, code = t.level, t.level.terrain[spot]
    if who := level.monsters.get(spot):
        return t.species(who).symbol.strip() or "X"
    if pile := level.piles.get(spot):
        return "`" if level.has_boulder(spot) else CATEGORIES[t.kind(pile[-1]).category][0]
    if spot in level.traps:
        return "^"
    upright = _UPRIGHT.get(code) if level.upright[spot] else None
    return _SECRETS.get(code) or upright or GROUND[code].symbol
