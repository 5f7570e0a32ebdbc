"""The covetous, who go by teleporting, on any level."""

from palehorse.content.terrain import Terrain
from palehorse.rules.ai import fighting, pickup
from palehorse.rules.context import Context
from palehorse.rules.core import harm, items, movement
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has, is_covetous
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, adjacent, squared
from palehorse.state.item import Item


def tactics(t: Context, who: Creature) -> bool:
    """Returns whether that took its action; a jump to the hero does not."""
    fit = 3 * who.hp >= who.max_hp * (1 if has(t, who, "clones") else 2)
    quarry = _quarry(t, who) if fit else None
    if quarry:
        return _pursue(t, who, quarry)
    if who.hp < who.max_hp and _recuperates(t, who):
        return True
    if t.dice.one_in(33 if has(t, who, "fleeing") else 5):
        _warp(t, who, t.you.spot)
    return not movement.is_here(t, who)


def _quarry(t: Context, who: Creature) -> Whereabouts | None:
    for carrier in ground.everyone(t):
        prize = _prize_among(t, who, carrier.pack) if carrier.pack else None
        if prize and (carrier is t.you or not is_covetous(t, carrier)):
            return items.carried(carrier, prize)
    for spot, pile in t.level.piles.items():
        if prize := _prize_among(t, who, pile):
            return Whereabouts(prize, pile, spot)
    return None


def _prize_among(t: Context, who: Creature, among: list[Item]) -> Item | None:
    uniques = t.catalogue.uniques
    for item in among:
        rare = item.artifact or item.kind in uniques
        if rare and (longing := objects.coveted_as(t, item)) and has(t, who, longing):
            return item
    return None


def _pursue(t: Context, who: Creature, quarry: Whereabouts) -> bool:
    _warp(t, who, quarry.spot)
    if not movement.is_here(t, who):
        return True
    if who.attitude != "hostile" or quarry.item in t.you.pack:  # it hunts the hero as others do
        return False
    if quarry.carrier:
        fighting.close_with(t, who, quarry.carrier)
    elif who.spot == quarry.spot and quarry.item in items.pile_at(t, who.spot):
        pickup.lift(t, who, quarry.item)
    else:
        return False
    return True


def _recuperates(t: Context, who: Creature) -> bool:
    level = t.level
    stairs = next((spot for spot in level.stairs if level.terrain[spot] == Terrain.UP_STAIRS), None)
    if stairs is not None:
        _warp(t, who, stairs)
    if not movement.is_here(t, who):
        return True
    safe = squared(who.spot, t.you.spot) > 64 and who.hp <= who.max_hp - 8
    if safe:
        harm.heal(who, t.dice.die(8))
    return safe


def _warp(t: Context, who: Creature, goal: Spot) -> None:
    """It springs no trap, or a level teleporter would carry off a nemesis and the Bell."""
    if who.spot == goal or (adjacent(who.spot, goal) and not ground.is_vacant(t, who, goal)):
        return
    if (spot := ground.vacancy_near(t, who, goal)) is None:
        return
    seen = tell(t, "{A} vanishes, and reappears." if can_see(t, spot) else "{A} vanishes!", who)
    movement.put(t, who, spot)
    if not seen:
        t.disturbed |= tell(t, "{It} is suddenly there.", who, it=names.a(t, who))
