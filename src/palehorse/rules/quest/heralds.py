"""An omen's herald: keeping to its post, and the terms on which it will go."""

from typing import Final

from palehorse.content.schema.omens import Omen
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import movement, status
from palehorse.rules.queries import objects, provisions
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives, sees
from palehorse.rules.queries.places.sight import can_see, in_line_of_sight
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import speech
from palehorse.state.creature import Creature
from palehorse.state.geometry import steps_between
from palehorse.state.level import Shadow

# In steps from the hero.
_HAILS: Final = 7
_ROUSES: Final = 3
_GIVES_UP: Final = 6


def mourn(t: Context, victim: Creature, cause: Cause) -> None:
    if t.level.shadow and t.level.shadow.herald == victim.id:
        t.level.shadow.slain = True


def keep_post(t: Context, shadow: Shadow, omen: Omen, herald: Creature) -> None:
    """It waits for a hero who comes close, and lets go one who draws off out of its sight."""
    away, in_line = steps_between(herald.spot, t.you.spot), in_line_of_sight(t, herald.spot)
    if not shadow.met and in_line and away <= _HAILS and not is_helpless(t, t.you):
        shadow.met = True
        _hail(t, omen, herald)
    if in_line and away <= _ROUSES:
        status.end(t, herald, "waiting")
    elif not in_line and away >= _GIVES_UP and not herald.mind.target:
        _go_back(t, shadow, herald)


def _hail(t: Context, omen: Omen, herald: Creature) -> None:
    is_seen = omen.sight and sees(t, herald) and not has(t, t.you, "hallucinating")
    t.alert(omen.sight if is_seen else "Something near by has been expecting you.")
    if t.species(herald).voice and not has(t, t.you, "deaf"):
        speech.speak(t, herald)


def _go_back(t: Context, shadow: Shadow, herald: Creature) -> None:
    """It is found at its post again, though nobody has seen it walk there."""
    if not has(t, herald, "waiting"):
        status.give(t, herald, "waiting")
    is_free = not (herald.held_by or herald.holding or herald.ridden or is_helpless(t, herald))
    is_watched = perceives(t, herald) or can_see(t, shadow.post)
    if is_free and not is_watched and ground.is_vacant(t, herald, shadow.post):
        movement.put(t, herald, shadow.post)


def wanting(t: Context, shadow: Shadow, omen: Omen, herald: Creature) -> int:
    """How far its terms are from being met."""
    amount = omen.herald_at(t.level.depth).amount
    if omen.terms is None:
        return amount
    if omen.terms.when == "healed":
        return herald.max_hp - herald.hp
    if omen.terms.when == "paid":
        return amount - sum(provisions.worth(t, item) for item in herald.pack)
    if shadow.beside not in t.level.traps:
        return 0
    pile = t.level.piles.get(shadow.beside, [])
    laid = [item for item in pile if item.kind == t.staples.corpse and item.ownership.yours]
    return amount - sum(objects.weight(t, body) for body in laid)
