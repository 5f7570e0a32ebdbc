"""The magic that an eaten ring or amulet may leave behind."""

from palehorse.content.terms import ATTRIBUTES, Boost
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import growth, knowledge, status
from palehorse.state.item import Item

KEPT_ONE_IN = {"ring": 3, "amulet": 5}
SPENT_BY_EATING: tuple[Trait, ...] = (
    *("life-saving", "reflection", "strangled", "levitation", "unchanging", "slow-digestion"),
)


def absorb(t: Context, item: Item) -> None:
    kind = t.kind(item)
    if kind.category not in KEPT_ONE_IN or not t.dice.one_in(KEPT_ONE_IN[kind.category]):
        return
    traits = [trait for trait in kind.confers if trait not in SPENT_BY_EATING]
    if traits or kind.boosts:
        t.say("Magic spreads through your body.")
    felt = [status.give(t, t.you, trait) for trait in traits]
    felt += [_add(t, boost, item.enchantment) for boost in kind.boosts]
    if "changes-sex" in kind.tags:
        t.hero.change_sex()
        t.say(f"You are suddenly very {'feminine' if t.hero.gender == 'female' else 'masculine'}!")
        felt.append(True)
    if any(felt):
        knowledge.recognise(t, item)


def _add(t: Context, boost: Boost, points: int) -> bool:
    """Returns whether the hero could tell."""
    for name in ATTRIBUTES:
        if name == boost:
            return growth.shift_attribute(t, name, points)
    if boost == "protection":
        t.hero.faith.protection += points
    else:
        t.hero.progress.knacks[boost] = t.hero.progress.knacks.get(boost, 0) + points
    return False
