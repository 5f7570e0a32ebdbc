"""The fixed parts of a level that are not its shape: ways out, furniture and traps."""

from palehorse.content.roll import Roll
from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.dice import SeededDice
from palehorse.levelgen import walls
from palehorse.levelgen.special import Marks
from palehorse.rules.context import Context
from palehorse.rules.making import traps
from palehorse.rules.terrain import engravings
from palehorse.state.geometry import STRAIGHT, Spot
from palehorse.state.level import Engraving, Fixture, Room, Trap


def _free_spot(t: Context, room: Room) -> Spot | None:
    level = t.level
    ways = DOOR_FRAMES | {Terrain.SECRET_DOOR}
    clear = [
        s
        for s in walls.bare_floor(level, room.spots())
        if not any(level.terrain[s + d] in ways for d in STRAIGHT)
    ]
    return t.dice.pick(clear) if clear else None


def add_outsiders_altar(t: Context, marks: Marks) -> None:
    for spot in marks.get("outsider", ()) if t.catalogue.rules.outsider else ():
        t.level.terrain[spot] = Terrain.ALTAR
        t.level.fixtures[spot] = Fixture(god="unaligned", outsider=t.catalogue.rules.outsider)


def raise_altar(t: Context, spot: Spot) -> None:
    t.level.terrain[spot] = Terrain.ALTAR
    t.level.fixtures[spot] = Fixture(god=t.dice.pick(("lawful", "neutral", "chaotic")))


def add_furniture(t: Context, room: Room) -> None:
    level, depth = t.level, t.level.depth
    odds = {
        Terrain.FOUNTAIN: 10,
        Terrain.SINK: 60,
        Terrain.ALTAR: 60,
        Terrain.GRAVE: max(2, 80 - 2 * depth),
    }
    for terrain, one_in in odds.items():
        if t.dice.one_in(one_in) and (spot := _free_spot(t, room)):
            level.terrain[spot] = terrain
            if terrain == Terrain.ALTAR:
                raise_altar(t, spot)
    if t.dice.one_in(27 + 3 * abs(depth)) and (spot := _free_spot(t, room)):
        level.engravings[spot] = Engraving(engravings.scrawl(t), "ink")


def add_forges(t: Context) -> None:
    """Each site's floor has dice of its own, so that it does not depend on the order of visits."""
    place = t.level.place
    for number, site in enumerate(t.catalogue.forging.sites):
        floors = _plain_floors(t, site.floors) if site.branch == place.branch else []
        dice = SeededDice(t.world.seed, "forge", number) if place.floor in floors else None
        if dice and dice.chance(site.percent, 100) and dice.pick(floors) == place.floor:
            rooms = t.dice.shuffled([room for room in t.level.rooms if room.is_ordinary])
            if spot := next(filter(None, (_free_spot(t, room) for room in rooms)), None):
                t.level.terrain[spot] = Terrain.FORGE


def _plain_floors(t: Context, span: Roll) -> list[int]:
    plan = t.world.plan[t.level.place.branch]
    within = [n for n in plan.generated_floors() if span.least <= n <= span.most]
    return [n for n in within if plan.makers[n - 1] == "rooms"]


def add_traps(t: Context, room: Room) -> None:
    """Only marks them. Their boulders and statues come with the stock."""
    while t.dice.one_in(max(2, 8 - t.level.depth // 6)):
        if spots := walls.bare_floor(t.level, room.spots()):
            t.level.traps[t.dice.pick(spots)] = Trap(traps.random_trap(t))
