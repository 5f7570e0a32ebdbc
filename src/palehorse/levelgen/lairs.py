"""Special rooms: choosing a level's one, and filling lairs."""

from palehorse.content.schema.rooms import Lair
from palehorse.content.terrain import Terrain
from palehorse.levelgen import furnish, placing, shops, walls
from palehorse.rules.context import Context
from palehorse.rules.core import items, status
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.words import bestiary
from palehorse.state.geometry import Spot, X, Y, adjacent
from palehorse.state.level import Room

_SWAMPY_ROOMS = 5


def choose(t: Context) -> None:
    """The first kind that comes up is the only one that is tried."""
    level, plan = t.level, t.world.plan[t.level.place.branch]
    free = [room for room in _plain(t) if not any(s in room for s in (*level.stairs, *level.traps))]
    if not free:
        return
    trading = level.place.branch == t.catalogue.dungeon.start and level.depth > 1
    if trading and level.place.floor < plan.names["medusa"] and t.dice.chance(3, level.depth):
        shops.choose(t, free)
        return
    for lair in t.catalogue.lairs.values():
        if level.depth >= lair.from_depth and t.dice.one_in(lair.one_in) and _is_viable(t, lair):
            _set_aside(t, lair, t.dice.shuffled(free))
            return


def allot(t: Context, wanted: dict[str, int]) -> None:
    """So many rooms of each kind, as far as that leaves two for the stairs."""
    kinds = [t.catalogue.lairs[name] for name, count in wanted.items() for _ in range(count)]
    free = t.dice.shuffled(_plain(t))[2:] if kinds else []
    for lair, room in zip(kinds, free, strict=False):
        _set_aside(t, lair, [room])


def _plain(t: Context) -> list[Room]:
    return [room for room in t.level.rooms if not room.theme]


def _is_viable(t: Context, lair: Lair) -> bool:
    """Not if all who would live in it have died out."""
    kinds = [t.catalogue.species.get(name) for name in lair.tenants]
    return not kinds or any(kind is None or not bestiary.is_gone(t, kind) for kind in kinds)


def _set_aside(t: Context, lair: Lair, rooms: list[Room]) -> None:
    if lair.name == "temple":
        rooms[0].temple = True
        furnish.raise_altar(t, rooms[0].middle)
    else:
        for room in rooms[: _SWAMPY_ROOMS if lair.name == "swamp" else 1]:
            room.lair = lair.name


def build(t: Context, room: Room) -> None:
    """Its terrain."""
    level, lair = t.level, t.catalogue.lairs[room.lair]
    if lair.throne and all(level.terrain[spot] != Terrain.THRONE for spot in room.spots()):
        level.terrain[room.middle] = Terrain.THRONE
    if lair.graves and "graveyard" not in level.flags:
        level.flags.append("graveyard")
    doors = walls.doors_of(level, room)
    for spot in walls.bare_floor(level, room.spots()):
        chequered = (X[spot] + Y[spot]) % 2 and not any(adjacent(spot, door) for door in doors)
        if lair.name == "swamp" and chequered:
            level.terrain[spot] = Terrain.WATER
        elif lair.graves and t.dice.chance(lair.graves, 100):
            level.terrain[spot] = Terrain.GRAVE


def fill(t: Context, room: Room) -> None:
    level, lair = t.level, t.catalogue.lairs[room.lair]
    if lair.name == "swamp":
        _fill_swamp(t, room)
        return
    spots = walls.away_from_the_door(level, room)
    if lair.rulers:
        seat = next((s for s in room.spots() if level.terrain[s] == Terrain.THRONE), room.middle)
        roll = t.dice.die(max(1, depths.difficulty(t)))
        _lodge(t, next(name for name, least in lair.rulers.items() if roll >= least), seat)
    kind = monsters.tenant(t, lair)
    for spot in spots:
        _lodge(t, kind if lair.uniform else monsters.tenant(t, lair), spot)
        placing.follow_at(t, lair.each, spot)
    _enrich(t, lair, spots)


def _lodge(t: Context, name: str, spot: Spot) -> None:
    if spot not in t.level.monsters:
        tenant = monsters.spawn(t, monsters.species_like(t, name), spot, "hostile")
        if tenant:
            status.give(t, tenant, "asleep")


def _enrich(t: Context, lair: Lair, spots: list[Spot]) -> None:
    depth = max(1, depths.difficulty(t))
    for spot in spots if lair.gold else ():
        items.place(t, spot, new_items.gold(t, 10 + t.dice.below(500 * depth // len(spots) + 1)))
    if lair.throne and spots:
        chest = items.place(t, t.dice.pick(spots), new_items.make(t, t.staples.chest))
        items.put_in(t, chest, new_items.gold(t, 10 + t.dice.below(50 * depth)))


def _fill_swamp(t: Context, room: Room) -> None:
    fish = t.staples.swamp_fish
    for spot in room.spots():
        wet = t.level.terrain[spot] == Terrain.WATER
        if t.dice.one_in(4):
            eel = t.dice.weighted(list(fish), list(fish.values()))
            monsters.spawn(
                t, monsters.species_like(t, eel if wet else t.staples.swamp_growth), spot
            )
