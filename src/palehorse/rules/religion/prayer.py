"""Prayer."""

from palehorse.content.terms import BLESSED, CURSED, Alignment
from palehorse.content.traits import Trait
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import conduct, growth, harm, items, status
from palehorse.rules.queries import attributes
from palehorse.rules.queries.attributes import god_name, luck, lucky, own_god
from palehorse.rules.queries.places.senses import trusts_eyes
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.religion import altars, boons, temples, troubles, wrath
from palehorse.rules.rolls.basic import spread

PRAYER_TURNS = 3


def _addressed(t: Context) -> Alignment:
    return altars.god_of(t, t.you.spot) or t.hero.alignment


def _afflictions(t: Context, among: tuple[troubles.Trouble, ...]) -> list[troubles.Trouble]:
    return [trouble for trouble in among if trouble.afflicts(t)]


def _is_too_soon(t: Context) -> bool:
    patience = (
        200 if _afflictions(t, troubles.MAJOR) else 100 if _afflictions(t, troubles.MINOR) else 0
    )
    return t.hero.faith.prayer_timeout > patience


def _is_shaped_as(t: Context, kind: Trait) -> bool:
    """A hero who was born so is borne with."""
    return t.hero.own_body is not None and has(t, t.you, kind)


def is_unthinkable(t: Context) -> bool:
    return _is_shaped_as(t, "demon") and _addressed(t) in ("lawful", "neutral")


def _is_abhorred(t: Context, god: Alignment) -> bool:
    undead = _is_shaped_as(t, "undead") and "inferno" not in t.level.flags
    return undead and (god == "lawful" or (god == "neutral" and t.dice.one_in(10)))


def _cast_out(t: Context, god: Alignment) -> None:
    t.say(f'The voice of {god_name(t, god)} booms: "Do the dead call on me? Lie down."')
    harm.finish(t, t.you, Cause("killed by a god's loathing for the undead"))
    harm.hurt(t, t.you, t.dice.die(20), Cause("killed by what was left of a god's loathing"))


def begin(t: Context) -> None:
    conduct.breach(t, "atheist")
    hero, god = t.hero, _addressed(t)
    t.say(f"You begin praying to {altars.patron(t, t.you.spot)}.")
    in_favour = (
        luck(t) >= 0 and hero.faith.record >= 0 and not hero.faith.anger and god == hero.alignment
    )
    hero.faith.prayer_too_soon = _is_too_soon(t)
    hero.faith.prayer_abhorred = _is_abhorred(t, god)
    in_favour &= not hero.faith.prayer_abhorred
    hero.faith.prayer_heard = (
        in_favour and not hero.faith.prayer_too_soon and "inferno" not in t.level.flags
    )
    status.give(t, t.you, "praying", PRAYER_TURNS)
    if hero.faith.prayer_heard:
        behold(t, "A shimmering light surrounds you.")
        status.give(t, t.you, "invulnerable", PRAYER_TURNS)


def finish(t: Context) -> None:
    hero, god = t.hero, _addressed(t)
    t.say("You finish your prayer.")
    if hero.faith.prayer_abhorred:
        _cast_out(t, god)
        return
    if hero.faith.prayer_heard:
        _consecrate(t, CURSED if attributes.god(t, god).unholy else BLESSED)
        _answer(t)
        hero.faith.prayer_timeout = spread(t.dice, 350, t.you.level)
        if eminence := hero.faith.crowned + bool(t.world.harassed_at):
            hero.faith.prayer_timeout += eminence * spread(t.dice, 1000, t.you.level)
        return
    if "inferno" in t.level.flags:
        t.say(f"{own_god(t)} cannot hear you from down here.")
        if hero.faith.record <= 0 or lucky(t, hero.faith.record):
            wrath.punish(t, hero.alignment)
        return
    if god != hero.alignment:
        _consecrate(t, CURSED)
    if hero.faith.prayer_too_soon:
        growth.shift_luck(t, -3)
        hero.faith.anger += 1
    wrath.punish(t, hero.alignment)


def _consecrate(t: Context, blessing: int) -> None:
    spot = t.you.spot
    for item in items.pile_at(t, spot) if altars.god_of(t, spot) else ():
        if item.kind == t.staples.water and item.blessing != blessing:
            colour = "light blue" if blessing == BLESSED else "black"
            item.blessing = blessing
            item.known.blessing = trusts_eyes(t)
            behold(t, f"The water on the altar glows {colour} for a moment.")


def _help(t: Context) -> int:
    """How much the god does: from 0, which is nothing, to 5 or more, which is all and a favour."""
    record, spot = t.hero.faith.record, t.you.spot
    if record < 4:
        return int(record > 0 or lucky(t, 2) == 0)
    if altars.god_of(t, spot) is None:
        return min(3, t.dice.die(max(1, luck(t) + 2)))
    return t.dice.die(max(1, luck(t) + 3 + (temples.temple_at(t, spot) is not None)))


def _answer(t: Context) -> None:
    hero = t.hero
    mood = (
        "well pleased"
        if hero.faith.record >= 14
        else "pleased"
        if hero.faith.record >= 4
        else "satisfied"
    )
    t.say(f"You feel that {god_name(t, hero.alignment)} is {mood}.")
    help_ = _help(t)
    major, minor = _afflictions(t, troubles.MAJOR), _afflictions(t, troubles.MINOR)
    mended = major[:help_] if help_ <= 1 else major
    if help_ >= 4 or (help_ == 3 and not major):
        mended = mended + (minor if help_ >= 4 else minor[:1])
    for trouble in mended:
        if trouble.afflicts(t):
            trouble.mend(t)
    if help_ >= 5 or (not major and not minor and hero.faith.record >= 14):
        boons.grant_favour(t, untroubled=not major and not minor)
    if hero.faith.record < 2 and not major:
        growth.shift_record(t, 1)
