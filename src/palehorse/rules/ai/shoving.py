"""Going through other monsters to get at the hero."""

from palehorse.content.terrain import OPEN
from palehorse.rules.ai import moves
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, death, movement
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.riders import shoves_aside
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, squared


def shoulders_past(t: Context, who: Creature, free: list[Spot]) -> bool:
    """Deal with a monster in the way, if that beats every free step. Returns whether it tried."""
    best = min(
        (squared(spot, who.mind.guess) for spot in free), default=squared(who.spot, who.mind.guess)
    )
    nearer = [spot for spot in geometry.around(who.spot) if squared(spot, who.mind.guess) < best]
    ahead = [spot for spot in nearer if _can_shove(t, who, spot)]
    if not ahead:
        return False
    spot = moves.nearest(ahead, who.mind.guess)
    other = t.level.monsters[spot]
    if has(t, who, "tramples") and not at_least(t, other, "small"):
        tell(t, "{A} rides {b} down.", who, other)
        death.kill(t, other, names.by(t, who))
        if movement.is_here(t, who) and not ground.creature_at(t, spot):
            moves.take_step(t, who, spot)
    elif t.dice.fold(shoves_aside):
        tell(t, "{A} moves {b} out of its way!", who, other)
        attitudes.wake(t, other)
        if not petrification.lay_hands_on(t, who, other, "shoving"):
            movement.swap(t, who, other)
    return True


def _can_shove(t: Context, who: Creature, spot: Spot) -> bool:
    other = t.level.monsters.get(spot)
    if other is None or other.trapped or other.tail or who.tail:
        return False
    if ground.is_held(who) or ground.is_held(other) or ground.gripped_by(t, other):
        return False
    if has(t, other, "displaces") or has(t, other, "rider"):
        return False
    # A Rider that died in a shut door would have nowhere to leave its corpse.
    roomy = OPEN[t.level.terrain[spot]] or t.catalogue.rules.displaces_anywhere
    return bool(roomy) and moves.can_take(t, who, spot)
