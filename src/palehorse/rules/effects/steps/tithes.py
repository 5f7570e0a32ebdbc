"""The step that takes food, or failing that nutrition."""

from palehorse.content.groups import EATS
from palehorse.content.schema.effects import Tithe
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import provisions
from palehorse.rules.queries.traits import has_any
from palehorse.rules.queries.words.messages import owned, tell
from palehorse.state.creature import Creature


def tithe(t: Context, step: Tithe, use: Use) -> bool:
    taker, payer = use.source, use.target
    larder = [item for item in payer.pack if provisions.nourishment(t, item)]
    if taker.dead or taker is payer:
        return False
    if larder:
        best = max(larder, key=lambda item: provisions.nourishment(t, item))
        tell(t, "{A} {a:take} {it}.", taker, payer, it=owned(t, payer, best, 1))
        items.receive(t, taker, items.take(t, payer, best, 1))
    elif has_any(t, payer, EATS) and (amount := use.roll(t, step.hunger)):
        tell(t, "{A} {a:find} no food, and {a:take} it out of {b}.", taker, payer)
        _pinch(t, payer, amount)
    return False


def _pinch(t: Context, who: Creature, amount: int) -> None:
    if who.pet:
        who.pet.hungry_at -= amount
    elif who is t.you:
        t.hero.feed(-max(0, min(amount, t.hero.nutrition - 1)))
