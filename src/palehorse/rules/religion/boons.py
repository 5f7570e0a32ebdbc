"""What a pleased god gives: artifacts and favours."""

from collections.abc import Callable
from typing import Literal

from palehorse.content.schema.artifacts import Artifact
from palehorse.content.terms import BLESSED
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import alter, items, prayer_timeout, status, training
from palehorse.rules.equipment import curses
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import artifacts
from palehorse.rules.queries.attributes import luck, race
from palehorse.rules.queries.hatred import hatred_of
from palehorse.rules.queries.words.sights import behold, behold_of
from palehorse.rules.religion import crowning, utterances
from palehorse.rules.rolls.traps import earns_a_gift, favour

Favour = Literal[
    "weapon blessed", "golden glow", "Castle tune", "pack uncursed", "intrinsic or protection",
    "spellbook", "crowning",
]  # fmt: skip
"""From the least, which needs the least Luck."""


def gift(t: Context) -> bool:
    """A sacrifice's chance of an artifact. Returns whether one came."""
    hero, made = t.hero, len(t.world.artifacts)
    if t.you.level < 3 or hero.luck < 0 or not t.dice.fold(earns_a_gift, hero.faith.gifts, made):
        return False
    options = _giftable(t)
    if not options:
        return False
    behold(t, "Something appears at your feet.", felt="Something lands at your feet.")
    utterances.speak(t, hero.alignment, "gift")
    training.unrestrict(t, crowning.bestow(t, t.dice.pick(options)), cap=1)
    hero.faith.gifts += 1
    prayer_timeout.restart(t, "gift", made)
    return True


def _giftable(t: Context) -> list[Artifact]:
    left = [
        each
        for each in t.catalogue.artifacts.values()
        if each.name not in t.world.artifacts and "never-random" not in each.quirks
        if not artifacts.is_foe(t, each, t.you) and not hatred_of(t, t.you, each.material)
        if each.people not in race(t).hostile
    ]
    aligned = [each for each in left if artifacts.alignment_of(t, each) == t.hero.alignment]
    unaligned = [each for each in left if artifacts.alignment_of(t, each) == "unaligned"]
    own = [each for each in aligned if each.role == t.hero.role]
    return own or (aligned + unaligned if t.hero.faith.gifts else aligned or unaligned)


def choose(t: Context, untroubled: bool) -> Favour | None:
    roll = t.dice.fold(favour, luck(t))
    if roll >= 7 and crowning.is_earned(t, untroubled):
        return "crowning"
    return list(_FAVOURS)[min(roll, 6) - 1] if roll else None


def grant(t: Context, chosen: Favour) -> None:
    _FAVOURS[chosen](t)


def _mend_weapon(t: Context) -> None:
    if weapon := t.you.using("weapon"):
        behold_of(t, weapon, "{It} {it:glow} softly.", felt="You feel a power pass over {it}.")
        weapon.erosion.wear = weapon.erosion.decay = 0
        alter.bless(t, weapon, min(BLESSED, weapon.blessing + 1), seen=True)


def _invigorate(t: Context) -> None:
    behold(t, "A golden glow surrounds you.", felt="You feel a warmth all through you.")
    t.you.hp = t.you.max_hp = t.you.max_hp + 5
    t.hero.luck = max(0, t.hero.luck)


def _tell_the_tune(t: Context) -> None:
    t.say(f'A voice says: "When you come to a raised drawbridge, play {t.world.tune}."')


def _uncurse(t: Context) -> None:
    behold(t, "A pale blue glow surrounds you.", felt="You feel a power pass over you.")
    curses.lift_curses(t, t.you, whole_pack=True)


def _endow(t: Context) -> None:
    gifts: tuple[Trait, ...] = ("telepathy", "fast", "stealth")
    lacking = next((trait for trait in gifts if trait not in t.you.intrinsics), None)
    named = {"fast": "speed", None: "my protection"}.get(lacking, lacking)
    t.say(f'A voice says: "I give you {named}. Use it well."')
    if lacking:
        status.give(t, t.you, lacking)
    else:
        t.hero.faith.protection += 1 if t.hero.faith.protection else t.dice.between(2, 4)


def _send_a_book(t: Context) -> None:
    known = [spell.book for spell in t.hero.spells]
    books = [kind for kind in new_items.generated(t, "spellbook") if kind.spell]
    new = [kind for kind in books if kind.name not in known]
    suited = [kind for kind in new if kind.spell and kind.spell.school in t.hero.skills.caps]
    book = new_items.plain(t, t.dice.pick(suited or new or books).name)
    book.blessing = BLESSED
    behold(t, "A book appears at your feet.", felt="Something lands at your feet.")
    items.place(t, t.you.spot, book)


_FAVOURS: dict[Favour, Callable[[Context], None]] = {
    "weapon blessed": _mend_weapon,
    "golden glow": _invigorate,
    "Castle tune": _tell_the_tune,
    "pack uncursed": _uncurse,
    "intrinsic or protection": _endow,
    "spellbook": _send_a_book,
    "crowning": crowning.crown,
}
