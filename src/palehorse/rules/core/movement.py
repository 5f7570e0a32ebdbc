"""Putting creatures on squares."""

from itertools import takewhile
from typing import Final

from palehorse.content.terrain import LOOKS_LIKE, Terrain
from palehorse.rules.context import Context, Manner
from palehorse.rules.core import holds, items
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, adjacent
from palehorse.state.item import Item
from palehorse.state.place import Place

_DRY: Final = frozenset({Terrain.FLOOR, Terrain.CORRIDOR, Terrain.DOORWAY, Terrain.OPEN_DOOR})
_LONGEST_CHAIN: Final = 6
"""Traps can throw a creature onto other traps; this many in a row is enough."""


def arrive(t: Context, who: Creature, spot: Spot, manner: Manner = "walk") -> None:
    """Move to a free square and meet what is there. It may be dead or elsewhere afterwards."""
    put(t, who, spot)
    settle(t, who, manner)


def put(t: Context, who: Creature, spot: Spot) -> None:
    """Move to a free square, with no consequences."""
    trailing = [who.spot, *who.tail] if who.length and adjacent(who.spot, spot) else []
    lift_off(t, who, staying=spot == who.spot and not who.engulfed)
    who.spot, who.trapped = spot, 0
    if who.mount or who.holding:
        _bring_along(t, who)
    if who is not t.you:
        t.level.monsters[spot] = who
        _shift_light(t, who)
    if trailing:
        lay_tail(t, who, trailing[: who.length])


def _bring_along(t: Context, who: Creature) -> None:
    """What it rides, and what it has swallowed."""
    if who.mount:
        who.mount.spot = who.spot
    for inside in t.level.swallowed:
        if inside.held_by == who.id:
            inside.spot = who.spot


def lay_tail(t: Context, worm: Creature, spots: list[Spot]) -> None:
    """As far as the squares are free."""
    for spot in worm.tail:
        del t.level.tails[spot]
    worm.tail = list(takewhile(lambda spot: not ground.creature_at(t, spot), spots))
    t.level.tails.update(dict.fromkeys(worm.tail, worm.spot))


def lift_off(t: Context, who: Creature, staying: bool = False) -> None:
    """`staying` is for one that will be put straight back, as a steed is by its rider's leaving."""
    if not staying and (who.held_by or who.holding):
        holds.tear_away(t, who)
    if not staying and who.mount:
        holds.tear_away(t, who.mount)
    if t.level.monsters.get(who.spot) is who:
        del t.level.monsters[who.spot]
        if who.pack:
            _shift_light(t, who)
    if who.tail:
        lay_tail(t, who, [])
    if who.ridden and (rider := rider_of(t, who)):
        unhorse(rider)
    if "hidden" in who.intrinsics:
        unmask(t, who)


def _shift_light(t: Context, monster: Creature) -> None:
    """What the hero can see changes as a lamp comes and goes."""
    for item in monster.pack:
        if item.lit:
            t.level.survey.sights.clear()


def rider_of(t: Context, mount: Creature) -> Creature | None:
    rider = ground.creature_at(t, mount.spot) if mount.ridden else None
    return rider if rider and rider.mount is mount else None


def seat(t: Context, rider: Creature, mount: Creature) -> None:
    """The two share the rider's square from now on."""
    holds.let_go(t, mount)
    lift_off(t, mount)
    rider.mount, mount.ridden, mount.spot, mount.trapped = mount, True, rider.spot, 0
    rider.stats = None


def unhorse(rider: Creature) -> Creature | None:
    """Part a rider from its mount, which is then on no square."""
    mount, rider.mount = rider.mount, None
    if mount:
        mount.ridden = False
        rider.timed.pop("galloping", None)
        rider.stats = None
    return mount


def unmask(t: Context, who: Creature) -> bool:
    """Bring it out of hiding or disguise. Returns whether it was in either."""
    if "hidden" not in who.intrinsics:
        return False
    who.intrinsics.remove("hidden")
    if who.facade:
        t.level.memory.terrain[who.spot] = LOOKS_LIKE[t.level.terrain[who.spot]]
    if who.disguise or who.facade:
        pose(t, who)
    who.stats = None
    return True


def pose(t: Context, mimic: Creature, disguise: Item | None = None, facade: int = 0) -> None:
    """As an object, a terrain or neither. What it passes for may block the view."""
    mimic.disguise, mimic.facade = disguise, facade
    t.level.changed()


def settle(t: Context, who: Creature, manner: Manner = "jump") -> None:
    """Meet whatever is on the creature's own square, as when the floor has changed under it."""
    if _meets_nothing(t, who) or t.chain >= _LONGEST_CHAIN or who in t.level.swallowed:
        return
    spot = who.spot
    t.chain += 1
    for reaction in t.reactions.hero_arrived if who is t.you else t.reactions.monster_arrived:
        reaction(t, who, manner)
        if who.spot != spot or not is_here(t, who):
            break
    t.chain -= 1


def _meets_nothing(t: Context, who: Creature) -> bool:
    """A monster minds only traps and what it can sink in. Most steps are onto neither."""
    level = t.level
    return who is not t.you and level.terrain[who.spot] in _DRY and who.spot not in level.traps


def is_here(t: Context, who: Creature) -> bool:
    """Whether it is still on this level, neither dead nor on its way to another."""
    if who is t.you:
        return t.level_change is None
    if t.level.monsters.get(who.spot) is who:
        return True
    return rider_of(t, who) is not None or who in t.level.swallowed


def swap(t: Context, mover: Creature, other: Creature, manner: Manner = "walk") -> None:
    start, goal = mover.spot, other.spot
    lift_off(t, other)
    put(t, mover, goal)
    put(t, other, start)
    settle(t, other)
    if is_here(t, mover):
        settle(t, mover, manner)


def send_away(t: Context, monster: Creature, place: Place) -> None:
    lift_off(t, monster)
    holds.let_go(t, monster)
    monster.trapped = 0
    for item in [item for item in monster.pack if "endgame" in t.level.flags]:
        if objects.tagged(t, item, "unique"):  # there is no coming back for it
            items.drop(t, t.you.spot, items.take(t, monster, item))
    for item in objects.nested(monster.pack):
        item.ownership.lot = 0
    t.world.migrants.setdefault(place.key, []).append(monster)
