"""Whether a mechanism's `when` has come about."""

from collections.abc import Callable
from typing import Final

from palehorse.content.schema.places import Mechanism
from palehorse.rules.context import Context
from palehorse.rules.queries import load, objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import is_airborne
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.level import Works

_OF_EVERY_SQUARE: Final = ("weighted", "offered", "lit")
"""Any one square will do for the rest."""


def is_met(t: Context, works: Works, mechanism: Mechanism) -> bool:
    spots = works.marks.get(mechanism.at, [])
    match mechanism.when:
        case "dealt":
            return False
        case "entered":
            return t.you.spot in spots and not t.you.engulfed
        case "waited":
            return have_passed(t, works.worked_at, mechanism.turns)
        case "cleared":
            foes = [who for who in ground.everyone(t) if who.attitude == "hostile"]
            left = [who for who in foes if is_named(who, mechanism)]
            return not any(who.spot in spots or not mechanism.at for who in left)
    test = _TESTS[mechanism.when]
    needed = mechanism.squares or (len(spots) if mechanism.when in _OF_EVERY_SQUARE else 1)
    return bool(spots) and sum(test(t, mechanism, spot) for spot in spots) >= needed


def have_passed(t: Context, since: int, turns: int) -> bool:
    """In bones, `since` is by another game's clock, and may be yet to come."""
    return not 0 <= t.world.turn - since < turns


def is_named(who: Creature, mechanism: Mechanism) -> bool:
    return (who.true_form or who.form) in mechanism.monster


def offerings(t: Context, mechanism: Mechanism, spot: Spot) -> list[Item]:
    return [item for item in t.level.piles.get(spot, ()) if _will_do(t, mechanism, item)]


def _will_do(t: Context, mechanism: Mechanism, item: Item) -> bool:
    if mechanism.item and {item.kind, t.kind(item).category}.isdisjoint(mechanism.item):
        return False
    if mechanism.material and item.material not in mechanism.material:
        return False
    if mechanism.species and item.species not in mechanism.species:
        return False
    return not (mechanism.consumes and _is_spared(t, item))


def _is_spared(t: Context, item: Item) -> bool:
    """It cannot be replaced, holds other things, or is a shopkeeper's."""
    return objects.is_indestructible(t, item) or bool(
        item.artifact or item.contents or item.ownership.lot
    )


def _is_offered(t: Context, mechanism: Mechanism, spot: Spot) -> bool:
    return sum(item.quantity for item in offerings(t, mechanism, spot)) >= mechanism.quantity


def _is_robbed(t: Context, mechanism: Mechanism, spot: Spot) -> bool:
    """Until they step off, the hero may put it back."""
    return spot != t.you.spot and not _is_offered(t, mechanism, spot)


def _is_weighted(t: Context, mechanism: Mechanism, spot: Spot) -> bool:
    lying = sum(objects.weight(t, item) for item in t.level.piles.get(spot, ()))
    return lying + _weight_standing(t, spot) >= mechanism.weight


def _weight_standing(t: Context, spot: Spot) -> int:
    who = ground.creature_at(t, spot)
    if who is None or who.engulfed or is_airborne(t, who):
        return 0
    return sum(t.species(each).weight + load.carried(t, each) for each in (who, who.mount) if each)


def _is_written(t: Context, mechanism: Mechanism, spot: Spot) -> bool:
    engraving = t.level.engravings.get(spot)
    return engraving is not None and mechanism.word.casefold() in engraving.text.casefold()


def _is_lit(t: Context, mechanism: Mechanism, spot: Spot) -> bool:
    """By magic, or by a flame on that very square, whether it lies there or is held."""
    who = ground.creature_at(t, spot)
    things = t.level.piles.get(spot, []) + (who.pack if who and not who.engulfed else [])
    return bool(t.level.lit[spot]) or any(item.lit for item in things)


_TESTS: Final[dict[str, Callable[[Context, Mechanism, Spot], bool]]] = {
    "weighted": _is_weighted,
    "lightened": lambda t, mechanism, spot: not _is_weighted(t, mechanism, spot),
    "offered": _is_offered,
    "robbed": _is_robbed,
    "emptied": lambda t, _, spot: spot not in t.level.piles,
    "written": _is_written,
    "erased": lambda t, mechanism, spot: not _is_written(t, mechanism, spot),
    "lit": _is_lit,
}
