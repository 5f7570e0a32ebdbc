"""Making a room into a shop, with its keeper and its stock."""

from palehorse.content.reading import ContentError
from palehorse.content.schema.rooms import Trade
from palehorse.content.terrain import Terrain
from palehorse.levelgen.walls import away_from_the_door, doors_of
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.state.geometry import AREA, STRAIGHT, Spot
from palehorse.state.level import Engraving, Room
from palehorse.state.shop import Shop

_FALLBACK = "general"


def choose(t: Context, rooms: list[Room]) -> None:
    if able := [room for room in rooms if len(doors_of(t.level, room)) == 1]:
        t.dice.pick(able).trade = "random"


def build(t: Context, room: Room) -> None:
    """Settle its trade, light it, and give it a proper door."""
    level, trades = t.level, list(t.catalogue.trades.values())
    if room.trade == "random":
        trade = t.dice.weighted(trades, [each.percent for each in trades])
        room.trade = _FALLBACK if len(room.spots()) > (trade.largest or AREA) else trade.name
    doors = doors_of(level, room)
    if len(doors) != 1:
        raise ContentError(f"A shop needs one door, and a {room.trade} shop has {len(doors)}.")
    door = doors[0]
    for spot in room.spots(margin=1) if not room.abandoned else ():
        level.lit[spot] = True
    shut = level.terrain[door] in (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR)
    level.terrain[door] = Terrain.CLOSED_DOOR if shut else Terrain.OPEN_DOOR
    if level.is_locked(door):
        level.engravings[2 * door - _post(room, door)] = Engraving("Closed for inventory", "dust")
    if door in level.fixtures:
        level.fixtures[door].trapped = False


def _post(room: Room, door: Spot) -> Spot:
    return next(door + step for step in STRAIGHT if door + step in room)


def fill(t: Context, room: Room) -> None:
    level, trade = t.level, t.catalogue.trades[room.trade]
    for spot in away_from_the_door(level, room):
        if t.dice.chance(level.depth, 100) and (mimic := monsters.random_species(t, "m")):
            monsters.spawn(t, mimic, spot)
        else:
            items.place(t, spot, new_items.ware(t, trade, new_items.random_find))
    if not room.abandoned:
        open_for_business(t, room, trade)


def open_for_business(t: Context, room: Room, trade: Trade) -> None:
    level = t.level
    door = doors_of(level, room)[0]
    keeper = monsters.summon(t, t.staples.shopkeeper, _post(room, door), "peaceful")
    if keeper is None:
        return
    taken = [shop.name for shop in level.shops]
    keeper.name = t.dice.pick(
        [name for name in trade.keepers if name not in taken] or trade.keepers
    )
    items.give(t, keeper, new_items.gold(t, 1000 + 30 * t.dice.die(100)))
    walls = {spot: level.terrain[spot] for spot in room.spots(margin=1) if spot not in room}
    level.shops.append(
        Shop(trade.name, keeper.id, keeper.name, room.spots(), door, _post(room, door), walls)
    )
