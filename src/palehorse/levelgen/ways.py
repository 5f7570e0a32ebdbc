"""The stairs, ladders and portals that join a level to others."""

from palehorse.content.terrain import Terrain
from palehorse.dice import SeededDice
from palehorse.levelgen import walls
from palehorse.levelgen.special import Marks
from palehorse.rules.context import Context
from palehorse.rules.queries.places import depths
from palehorse.rules.quest import invocation
from palehorse.state import geometry
from palehorse.state.geometry import HEIGHT, INNER_SPOTS, WIDTH, Spot, box
from palehorse.state.level import Level, Room, Trap
from palehorse.state.place import Place

Way = tuple[str, Place | None]
_APART, _WALL_AND_PATH = 15, 2


def add(t: Context, marks: Marks) -> None:
    ways = [*_along_the_branch(t), *_to_other_branches(t), *_as_drawn(t, marks)]
    if any(room.staged for room in t.level.rooms):
        ways.sort(key=lambda way: way[0] != "seal")  # it has the fewest places to go
    for kind, to in ways:
        spots = _untaken(t.level, marks.get(kind, []))
        spots = spots or (sites_for_the_rite(t.level) if kind == "seal" else [])
        _build(t.level, t.dice.pick(spots or _apart_from_stairs(t, marks)), kind, to)
    for kind in ("up", "down", "portal"):
        marks[f"spare-{kind}"] = _untaken(t.level, marks.get(kind, []))


def _untaken(level: Level, spots: list[Spot]) -> list[Spot]:
    return [spot for spot in spots if spot not in level.stairs and spot not in level.traps]


def through_the_vault(t: Context, place: Place) -> Place | None:
    """Where a portal in this level's vault leads, if it has one."""
    for name, plan in t.world.plan.items():
        way_in = t.catalogue.branches[name].entrance
        is_here = plan.entered_from == place and way_in is not None and way_in.in_vault
        if (
            way_in
            and is_here
            and SeededDice(t.world.seed, "vault", name).chance(way_in.percent, 100)
        ):
            return Place(name, 1)
    return None


def add_to_vault(t: Context, to: Place) -> None:
    """Not where its teleporter leads. A level that can have no vault has the portal anywhere."""
    vault = t.level.vault
    spots = [spot for spot in vault.spots() if spot != vault.middle] if vault else []
    _build(t.level, t.dice.pick(spots or _apart_from_stairs(t, {})), "portal", to)


def _along_the_branch(t: Context) -> list[Way]:
    here, branch = t.level.place, depths.branch(t)
    back, on = ("down", "up") if branch.rises else ("up", "down")
    left, way_in = depths.floors_in(t, here.branch) - here.floor, branch.entrance
    ways: list[Way] = []
    if not branch.stairs or (way_in and way_in.by == "phasing"):
        return ways
    if here.floor > 1:
        ways.append((back, Place(here.branch, here.floor - 1)))
    else:
        by_portal = way_in is not None and way_in.by == "portal"
        ways.append(("portal" if by_portal else back, t.world.plan[here.branch].entered_from))
    if left:
        sealed = branch.sealed and left == 1 and not t.world.invoked
        ways.append(("seal" if sealed else on, Place(here.branch, here.floor + 1)))
    return ways


def _to_other_branches(t: Context) -> list[Way]:
    ways: list[Way] = []
    for name, plan in t.world.plan.items():
        way_in = t.catalogue.branches[name].entrance
        if (
            plan.entered_from == t.level.place
            and way_in
            and way_in.by != "fall"
            and not way_in.in_vault
        ):
            kind = "portal" if way_in.by == "portal" else "up" if plan.rises else "down"
            ways.append((kind, Place(name, 1)))
    return ways


def _as_drawn(t: Context, marks: Marks) -> list[Way]:
    here, design = t.level.place, depths.design(t, t.level.place)
    ladders = {"ladder-up": here.floor - 1, "ladder-down": here.floor + 1}
    ways: list[Way] = [(k, Place(here.branch, floor)) for k, floor in ladders.items() if k in marks]
    if design and design.portal_to:
        ways.append(("portal", depths.named_places(t)[design.portal_to]))
    return ways


def _build(level: Level, spot: Spot, kind: str, to: Place | None) -> None:
    if kind == "portal":
        level.traps[spot] = Trap("magic portal", leads_to=to)
    elif kind == "seal":
        level.traps[spot] = Trap("vibrating square", leads_to=to)
    else:
        level.terrain[spot] = Terrain.UP_STAIRS if kind.endswith("up") else Terrain.DOWN_STAIRS
        level.stairs[spot] = to


def sites_for_the_rite(level: Level, sparing: Room | None = None) -> list[Spot]:
    """Where all that the invocation raises will fit, and leave stairs and set pieces alone."""
    across, down = invocation.REACH
    inland = list(box(across + 1, down + 1, WIDTH - across - 2, HEIGHT - down - 2))
    across, down = across + _WALL_AND_PATH, down + _WALL_AND_PATH
    spared = [
        Room(room.left - across, room.top - down, room.right + across, room.bottom + down)
        for room in (*level.rooms, sparing)
        if room and room.staged
    ]
    return [
        spot
        for spot in walls.bare_floor(level, inland)
        if not any(spot in each for each in spared)
        and all(geometry.steps_between(spot, each) > _APART for each in level.stairs)
    ]


def _apart_from_stairs(t: Context, marks: Marks) -> list[Spot]:
    level = t.level
    floor = level.unstaged(walls.bare_floor(level, marks.get("outside") or INNER_SPOTS))
    rooms = [room for room in level.rooms if room.is_ordinary and "outside" not in marks]
    if rooms:
        empty = [room for room in rooms if not any(stair in room for stair in level.stairs)]
        return walls.bare_floor(level, t.dice.pick(empty or rooms).spots())
    for stair in filter(None, (*level.stairs, invocation.the_square(t))):
        floor = [spot for spot in floor if geometry.steps_between(spot, stair) > _APART] or floor
    return floor
