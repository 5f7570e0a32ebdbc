"""Prayer."""

from typing import Literal

from palehorse.content.terms import BLESSED, CURSED, Alignment
from palehorse.content.traits import Trait
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import conduct, growth, harm, items, prayer_timeout, status
from palehorse.rules.queries import attributes
from palehorse.rules.queries.attributes import luck, lucky, own_god
from palehorse.rules.queries.places.senses import trusts_eyes
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import figments
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.religion import altars, boons, temples, troubles, utterances, wrath
from palehorse.rules.rolls.basic import toward_zero

PRAYER_TURNS = 3
Verdict = Literal["heard", "too soon", "out of favour", "ignored", "unheard", "abhorred"]
"""Another god ignores a prayer that gives no offence. From Gehennom, it goes unheard."""


def _addressed(t: Context) -> Alignment:
    return altars.god_of(t, t.you.spot) or t.hero.alignment


def patience(t: Context) -> int:
    """The longest timeout that a god will overlook."""
    if troubles.present(t, troubles.MAJOR):
        return 200
    return 100 if troubles.present(t, troubles.MINOR) else 0


def _is_in_favour(t: Context, god: Alignment) -> bool:
    """What pleases one's own god counts for half with the next, and against the opposite."""
    own, record = t.hero.alignment, t.hero.faith.record
    if god != own:
        record = -record if {god, own} == {"lawful", "chaotic"} else toward_zero(record, 2)
    return luck(t) >= 0 and record >= 0 and not t.hero.faith.anger


def _is_shaped_as(t: Context, kind: Trait) -> bool:
    """A hero who was born so is borne with."""
    return t.hero.own_body is not None and has(t, t.you, kind)


def is_unthinkable(t: Context) -> bool:
    return _is_shaped_as(t, "demon") and _addressed(t) in ("lawful", "neutral")


def _is_abhorred(t: Context, god: Alignment) -> bool:
    undead = _is_shaped_as(t, "undead") and "inferno" not in t.level.flags
    return undead and (god == "lawful" or (god == "neutral" and t.dice.one_in(10)))


def _would_be_heard(t: Context) -> bool:
    """Whatever shape the hero is in."""
    god, is_due = _addressed(t), t.hero.faith.prayer_timeout <= patience(t)
    in_favour = god == t.hero.alignment and _is_in_favour(t, god)
    return in_favour and is_due and "inferno" not in t.level.flags


def is_safe(t: Context) -> bool:
    may_be_abhorred = _is_shaped_as(t, "undead") and _addressed(t) in ("lawful", "neutral")
    return _would_be_heard(t) and not may_be_abhorred and not is_unthinkable(t)


def cast_out(t: Context) -> None:
    name = utterances.called(t, _addressed(t))
    t.say(f'The voice of {name} booms: "Do the dead call on me? Lie down."')
    harm.finish(t, t.you, Cause("killed by a god's loathing for the undead"))
    harm.hurt(t, t.you, t.dice.die(20), Cause("killed by what was left of a god's loathing"))


def begin(t: Context) -> None:
    conduct.breach(t, "atheist")
    hero, god = t.hero, _addressed(t)
    t.say(f"You begin praying to {figments.god(t, altars.patron(t, t.you.spot))}.")
    hero.faith.prayer_too_soon = hero.faith.prayer_timeout > patience(t)
    hero.faith.prayer_abhorred = _is_abhorred(t, god)
    hero.faith.prayer_heard = _would_be_heard(t) and not hero.faith.prayer_abhorred
    status.give(t, t.you, "praying", PRAYER_TURNS)
    if hero.faith.prayer_heard:
        behold(t, "A shimmering light surrounds you.")
        status.give(t, t.you, "invulnerable", PRAYER_TURNS)


def finish(t: Context) -> None:
    t.say("You finish your prayer.")
    verdict = judge(t)
    if verdict == "abhorred":
        cast_out(t)
    elif verdict == "heard":
        if favour := answer(t):
            boons.grant(t, favour)
        prayer_timeout.restart(t, "prayer")
    elif brings_wrath(t, verdict):
        wrath.punish(t, t.hero.alignment)


def judge(t: Context) -> Verdict:
    """How the prayer is taken, and what that does to the hero's standing."""
    faith, god = t.hero.faith, _addressed(t)
    if faith.prayer_abhorred:
        return "abhorred"
    if faith.prayer_heard:
        _consecrate(t, CURSED if attributes.god(t, god).unholy else BLESSED)
        return "heard"
    if "inferno" in t.level.flags:
        t.say(f"{utterances.own_called(t)} cannot hear you from down here.")
        utterances.add(t, "unaligned", "overhearing", "answers")
        return "unheard"
    is_foreign = god != t.hero.alignment
    defiled = is_foreign and _consecrate(t, CURSED)
    if not faith.prayer_too_soon and not (is_foreign and _is_in_favour(t, god)):
        return "out of favour"
    if faith.prayer_too_soon or defiled:
        growth.shift_luck(t, -3)
        faith.anger += 1
        return "too soon" if faith.prayer_too_soon else "out of favour"
    _tell_the_mood(t, altars.patron(t, t.you.spot))
    growth.shift_record(t, -1)
    return "ignored"


def brings_wrath(t: Context, verdict: Verdict) -> bool:
    if verdict == "unheard":
        return t.hero.faith.record <= 0 or lucky(t, t.hero.faith.record) > 0
    return verdict in ("too soon", "out of favour")


def _consecrate(t: Context, blessing: int) -> bool:
    """Returns whether any water changed."""
    spot = t.you.spot
    pile = items.pile_at(t, spot) if altars.god_of(t, spot) else []
    waters = [item for item in pile if item.kind == t.staples.water and item.blessing != blessing]
    for item in waters:
        colour = "light blue" if blessing == BLESSED else "black"
        item.blessing = blessing
        item.known.blessing = trusts_eyes(t)
        behold(t, figments.pour(t, f"The water on the altar glows {colour} for a moment."))
    return bool(waters)


def _tell_the_mood(t: Context, god: str) -> None:
    record = t.hero.faith.record
    mood = "well-pleased" if record >= 14 else "pleased" if record >= 4 else "satisfied"
    t.say(f"You feel that {figments.god(t, god)} is {mood}.")


def _help(t: Context) -> int:
    """How much the god does: from 0, which is nothing, to 5 or more, which is all and a favour."""
    record, spot = t.hero.faith.record, t.you.spot
    if record < 4:
        return int(record > 0 or lucky(t, 2) == 0)
    if altars.god_of(t, spot) is None:
        return min(3, t.dice.die(max(1, luck(t) + 2)))
    return t.dice.die(max(1, luck(t) + 3 + (temples.temple_at(t, spot) is not None)))


def answer(t: Context) -> boons.Favour | None:
    """Mend what the god will. Returns the favour that is to follow."""
    hero = t.hero
    _tell_the_mood(t, own_god(t))
    utterances.add(t, hero.alignment, "pleased")
    help_ = _help(t)
    major, minor = troubles.present(t, troubles.MAJOR), troubles.present(t, troubles.MINOR)
    mended = major[:help_] if help_ <= 1 else major
    if help_ >= 4 or (help_ == 3 and not major):
        mended = mended + (minor if help_ >= 4 else minor[:1])
    for trouble in mended:
        if trouble.afflicts(t):
            trouble.mend(t)
    if hero.faith.record < 2 and not major:
        growth.shift_record(t, 1)
    untroubled = not major and not minor
    is_due = help_ >= 5 or (untroubled and hero.faith.record >= 14)
    return boons.choose(t, untroubled) if is_due else None
