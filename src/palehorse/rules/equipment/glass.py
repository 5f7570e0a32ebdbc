"""Glass that is being worn or wielded, and the blows that break it."""

from typing import Final

from palehorse.content.grammar import Noun
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.places.senses import sees
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import owned, tell_seen
from palehorse.rules.rolls.combat import shatters
from palehorse.state.creature import Creature
from palehorse.state.item import Item

HEAVY: Final = 400


def _is_frail(t: Context, owner: Creature, item: Item) -> bool:
    """Rime makes metal as brittle as glass."""
    if has(t, owner, "rimed") and t.material(item).metal:
        return not (item.erosion.proof or item.artifact or objects.is_indestructible(t, item))
    return objects.is_brittle(t, item)


def jar(t: Context, owner: Creature, item: Item | None) -> bool:
    """Something in use takes a shock. Returns whether it shattered."""
    if item is None or item not in owner.pack or not _is_frail(t, owner, item):
        return False
    if not t.dice.fold(shatters):
        return False
    item.known.seen |= sees(t, owner)
    name = owned(t, owner, item)
    if item.quantity > 1:
        name = Noun(f"one of {name.text}")
    tell_seen(t, "{It} {it:shatter}!", owner, it=name, unseen="You hear glass break.")
    items.consume(t, owner, item)
    t.disturb(owner)
    return True


def jar_some_armor(t: Context, victim: Creature) -> None:
    if any(_is_frail(t, victim, piece) for piece in gear.worn_armor(victim)):
        jar(t, victim, gear.some_armor(t, victim))
