"""The one rule for reaching a square, whether hero, monster or thrown thing."""

from collections.abc import Callable
from typing import Final, NamedTuple

from palehorse.content.grammar import capital
from palehorse.content.terrain import LIQUIDS, OPEN, Terrain
from palehorse.rules.context import Context, Manner
from palehorse.rules.core import growth, items
from palehorse.rules.equipment import saddles
from palehorse.rules.making import changes, monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_airborne
from palehorse.rules.queries.words import item_names, names
from palehorse.rules.queries.words.messages import show, tell
from palehorse.rules.terrain import boulders, lava, water
from palehorse.state.creature import Creature
from palehorse.state.geometry import INNER_SPOTS, Spot, squared
from palehorse.state.item import Item


class Hazard(NamedTuple):
    engulfs: Callable[[Context, Creature], None]
    swallows: Callable[[Context, Item, Spot], bool]
    """Says whether the object is gone."""


_WET: Final = frozenset({Terrain.WATER, Terrain.FOUNTAIN})
_HAZARDS: Final[dict[int, Hazard]] = {
    Terrain.WATER: Hazard(water.plunge, water.sink),
    Terrain.LAVA: Hazard(lava.plunge, lava.sink),
}


def creature_arrives(t: Context, who: Creature, manner: Manner) -> None:
    hazard = _HAZARDS.get(t.level.terrain[who.spot])
    if hazard is None or ground.is_above_the_surface(t, who):
        return
    spot, mount = who.spot, who.mount
    if mount and ground.is_safe(t, mount, spot):
        return
    if mount:
        _founder(t, who, mount)
    else:
        _splash_down(t, who, manner)
    if who.spot == spot and not who.dead:
        hazard.engulfs(t, who)


def _splash_down(t: Context, who: Creature, manner: Manner) -> None:
    """The hero multiplies before sinking. A monster's arrival sees to that afterwards."""
    if who is t.you:
        multiply_in_water(t, who, manner)


def _founder(t: Context, rider: Creature, mount: Creature) -> None:
    """The rider leaps for the bank, if there is one, and leaves the mount to its fate."""
    t.disturb(rider)
    tell(t, "{A} {a:leap} from {b:'s} back.", rider, mount)
    saddles.part(t, rider)
    if rider is t.you and mount.dead:
        growth.shift_record(t, -1)


def multiply_in_water(t: Context, who: Creature, manner: Manner) -> None:
    if t.level.terrain[who.spot] in _WET and has(t, who, "multiplies") and t.dice.chance(2, 3):
        multiply(t, who)


def multiply(t: Context, who: Creature) -> None:
    if copy := monsters.divide(t, who):
        copy.max_hp = who.max_hp = max(who.hp, who.max_hp // 2)
        tell(t, "{A} {a:multiply}!", who)


def item_arrives(t: Context, item: Item, spot: Spot) -> bool:
    if item.kind == t.staples.boulder:
        return boulders.plug(t, spot)
    if objects.is_indestructible(t, item):
        return _washes_up(t, item, spot)
    if (softer := t.kind(item).softens_into) and (not item.erosion.proof or t.dice.one_in(10)):
        changes.become(t, item, softer)
        item.erosion.proof = False
    if hazard := _HAZARDS.get(t.level.terrain[spot]):
        return hazard.swallows(t, item, spot)
    return _falls_through(t, item, spot)


def _washes_up(t: Context, item: Item, spot: Spot) -> bool:
    """What the game cannot be won without never comes to rest out of reach."""

    def is_dry(each: Spot) -> bool:
        return bool(OPEN[t.level.terrain[each]]) and t.level.terrain[each] not in LIQUIDS

    if is_dry(spot) or not objects.tagged(t, item, "unique"):
        return False
    shore = min(filter(is_dry, INNER_SPOTS), key=lambda each: squared(each, spot), default=spot)
    show(t, shore, "{It} {it:turn} up on firm ground.", it=item_names.brief(t, item))
    items.place(t, shore, item)
    return True


def _falls_through(t: Context, item: Item, spot: Spot) -> bool:
    trap = t.level.traps.get(spot)
    if trap is None or trap.kind not in ("hole", "trap door") or not trap.seen or t.dice.one_in(3):
        return False
    items.send_below(t, item, spot)
    return True


def slip_on_ice(t: Context, who: Creature) -> bool:
    """Whether a step onto its present square loses the hero their footing. A rider may fall."""
    if t.level.terrain[who.spot] != Terrain.ICE or is_airborne(t, who):
        return False
    boots = who.using("boots")
    look = objects.dealt_appearance(t, t.kind(boots)) if boots else None
    if look and look.grips_ice:
        return False
    slips = t.dice.one_in(3 if has(t, who, "cold-resistance") else 2)
    if slips and who.mount and t.dice.one_in(3):
        t.alert(f"{capital(names.your(t, who.mount))} skids on the ice.")
        saddles.throw(t, who)
        return False
    return slips
