"""Crowning: NetHack's by alignment, or dNetHack's for a god with gifts of its own."""

from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.roles import God
from palehorse.content.schema.staples import Crown
from palehorse.content.terms import BLESSED
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import alter, items, status, training
from palehorse.rules.making import changes
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import customs, objects
from palehorse.rules.queries.attributes import god, luck
from palehorse.rules.queries.words.sights import behold, behold_of
from palehorse.state.item import Item

_GRANTED: tuple[Trait, ...] = (
    *("see-invisible", "fire-resistance", "cold-resistance", "shock-resistance"),
    *("sleep-resistance", "poison-resistance"),
)
_PIOUS = 20
_BASIC, _EXPERT = 1, 3


def is_earned(t: Context, untroubled: bool) -> bool:
    if t.hero.faith.crowned or t.hero.faith.record < _PIOUS:
        return False
    exacting = god(t, t.hero.alignment).crown_gifts
    return not exacting or (luck(t) > 10 and t.world.quest.done and untroubled)


def crown(t: Context) -> None:
    patron, honour = god(t, t.hero.alignment), customs.crown(t)
    t.hero.faith.crowned = True
    t.say(f'The voice of {patron.name} rings out: "I crown you {honour.title}!"')
    for trait in _GRANTED:
        status.give(t, t.you, trait)
    if patron.crown_gifts:
        _give_own_gift(t, patron)
    else:
        _give_usual_gift(t, honour)


def bestow(t: Context, artifact: Artifact) -> Item:
    """Lay a new artifact at the hero's feet."""
    item = new_items.plain(t, artifact.base)
    changes.exalt(t, item, artifact)
    item.erosion.proof = objects.is_erodible(t.kind(item))
    return items.place(t, t.you.spot, item)


def _announce_gift(t: Context) -> None:
    behold(t, "Something appears at your feet.", felt="Something lands at your feet.")


def _give_own_gift(t: Context, patron: God) -> None:
    name = next((name for name in patron.crown_gifts if name not in t.world.artifacts), None)
    if name is None:
        _hallow_wielded(t, _EXPERT)
        return
    prize = bestow(t, t.catalogue.artifacts[name])
    _hallow(t, prize, _EXPERT)
    if not t.kind(prize).weapon:
        prize.extra.pages = (t.staples.crowning_page,)
    _announce_gift(t)


def _give_usual_gift(t: Context, honour: Crown) -> None:
    sword, held = t.catalogue.artifacts[honour.sword], t.you.using("weapon")
    unmade, book = sword.name not in t.world.artifacts, _book_due(t)
    training.unrestrict(t, new_items.plain(t, sword.base), _BASIC)
    if book:
        _give_book(t, book)
    elif unmade and not honour.from_wielded:
        _hallow(t, bestow(t, sword), _BASIC)
        _announce_gift(t)
        t.hero.faith.gifts += 1
    elif held and t.kind(held).weapon:
        if unmade and held.kind == sword.base and not held.artifact:
            changes.exalt(t, held, sword)
            t.hero.faith.gifts += 1
        _hallow_wielded(t, _BASIC)
    else:
        t.say("Your hands are empty of any weapon, and you feel unworthy.")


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
