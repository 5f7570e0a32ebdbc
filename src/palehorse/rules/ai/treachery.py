"""Pets that turn on the hero."""

from palehorse.rules.context import Context
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.riders import betrays, thinks_of_treachery
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent


def broods(t: Context, who: Creature) -> bool:
    """Before a pet's move. Returns whether it has changed sides."""
    if has(t, who, "traitor") and t.dice.fold(thinks_of_treachery):
        resent(t, who)
    return who.pet is None


def resent(t: Context, who: Creature) -> None:
    you, pet = t.you, who.pet
    if pet is None or pet.loyal or not has(t, who, "traitor"):
        return
    tempted = you.hp < you.max_hp // 2 and who.hp >= you.hp
    if tempted and t.dice.fold(betrays, adjacent(who.spot, you.spot), pet.tameness, pet.abuse):
        t.disturbed |= tell(t, "{A} turns on you!", who)
        who.pet, who.attitude = None, "hostile"
