"""Crowning: NetHack's or dNetHack's, as the role's formulas are."""

from palehorse.content.schema.artifacts import Artifact
from palehorse.content.terms import BLESSED
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import alter, items, status, training
from palehorse.rules.making import changes
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import customs, objects
from palehorse.rules.queries.attributes import luck, role
from palehorse.rules.queries.words.sights import behold, behold_of
from palehorse.rules.religion import utterances
from palehorse.state.item import Item

GRANTED: tuple[Trait, ...] = (
    *("see-invisible", "fire-resistance", "cold-resistance", "shock-resistance"),
    *("sleep-resistance", "poison-resistance"),
)
_PIOUS = 20
_BASIC, _EXPERT = 1, 3


def is_earned(t: Context, untroubled: bool) -> bool:
    if t.hero.faith.crowned or t.hero.faith.record < _PIOUS:
        return False
    exacting = role(t).formulas == "dnethack"
    return not exacting or (luck(t) > 10 and t.world.quest.done and untroubled)


def crown(t: Context) -> None:
    honour = customs.crown(t)
    t.hero.faith.crowned = True
    words = f"I crown you {honour.title}!"
    utterances.speak(t, t.hero.alignment, "crowning", "rings out", before=words)
    for trait in GRANTED:
        status.give(t, t.you, trait)
    name = next((name for name in honour.gifts if name not in t.world.artifacts), "")
    unmade = t.catalogue.artifacts.get(name)
    if role(t).formulas == "dnethack":
        _reward_as_dnethack(t, unmade)
    else:
        _teach_the_use_of(t, honour.gifts)
        _reward_as_nethack(t, unmade)


def bestow(t: Context, artifact: Artifact) -> Item:
    """Lay a new artifact at the hero's feet."""
    item = new_items.plain(t, artifact.base)
    changes.exalt(t, item, artifact)
    item.erosion.proof = objects.is_erodible(t.kind(item))
    return items.place(t, t.you.spot, item)


def _reward_as_dnethack(t: Context, gift: Artifact | None) -> None:
    if gift:
        _send(t, gift, _EXPERT)
    else:
        _hallow_wielded(t, _EXPERT)


def _teach_the_use_of(t: Context, gifts: tuple[str, ...]) -> None:
    """Whether or not one is given."""
    for name in gifts:
        training.unrestrict(t, new_items.plain(t, t.catalogue.artifacts[name].base), _BASIC)


def _reward_as_nethack(t: Context, gift: Artifact | None) -> None:
    """What a fountain can make of a sword, a god too makes only of the one in hand."""
    held = t.you.using("weapon")
    if book := _book_due(t):
        _give_book(t, book)
    elif gift and "from-fountains" not in gift.quirks:
        _send(t, gift, _BASIC)
        t.hero.faith.gifts += 1
    elif held and t.kind(held).weapon:
        if gift and held.kind == gift.base and not held.artifact:
            changes.exalt(t, held, gift)
            t.hero.faith.gifts += 1
        _hallow_wielded(t, _BASIC)
    else:
        t.say("You have no weapon to be blessed, and you feel unworthy.")


def _send(t: Context, gift: Artifact, cap: int) -> None:
    prize = bestow(t, gift)
    _hallow(t, prize, cap)
    if t.kind(prize).category == "spellbook":
        prize.extra.pages = (t.staples.crowning_page,)
    behold(t, "Something appears at your feet.", felt="Something lands at your feet.")


def _book_due(t: Context) -> str | None:
    book, held = customs.customs(t).crowning_book, t.you.using("weapon")
    provided = (held and held.artifact) or any(item.kind == book for item in t.you.pack)
    return None if provided else book


def _give_book(t: Context, name: str) -> None:
    """One who knows the spell already has their weapon blessed as well."""
    book = new_items.plain(t, name)
    book.blessing, book.known.blessing = BLESSED, True
    items.place(t, t.you.spot, book)
    behold(t, "A book appears at your feet.", felt="Something lands at your feet.")
    t.hero.faith.gifts += 1
    if any(spell.book == name for spell in t.hero.spells):
        _hallow_wielded(t, _BASIC)


def _hallow_wielded(t: Context, cap: int) -> None:
    if held := t.you.using("weapon"):
        _hallow(t, held, cap)
        behold_of(t, held, "{It} {it:shine} for a moment.", felt="You feel a power pass over {it}.")


def _hallow(t: Context, item: Item, cap: int) -> None:
    alter.bless(t, item, BLESSED)
    item.known.blessing = True
    if t.kind(item).weapon:
        item.erosion.proof, item.erosion.wear, item.erosion.decay = True, 0, 0
        item.known.proof, item.enchantment = True, max(1, item.enchantment)
        training.unrestrict(t, item, cap)
