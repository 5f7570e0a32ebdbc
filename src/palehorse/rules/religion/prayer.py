"""Prayer."""

from palehorse.content.terms import BLESSED, CURSED, Alignment
from palehorse.rules.core import growth, items, status
from palehorse.rules.hazards import curses
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import luck, role
from palehorse.rules.queries.messages import show
from palehorse.rules.religion import altars, temples, troubles, wrath
from palehorse.rules.rolls.basic import spread
from palehorse.rules.turn import Turn

PRAYER_TURNS = 3


def _addressed(t: Turn) -> Alignment:
    return altars.god_of(t, t.you.spot) or t.hero.alignment


def _afflictions(t: Turn, among: tuple[troubles.Trouble, ...]) -> list[troubles.Trouble]:
    return [trouble for trouble in among if trouble.afflicts(t)]


def _is_too_soon(t: Turn) -> bool:
    patience = (
        200 if _afflictions(t, troubles.MAJOR) else 100 if _afflictions(t, troubles.MINOR) else 0
    )
    return t.hero.prayer_timeout > patience


def begin(t: Turn) -> None:
    hero, god = t.hero, _addressed(t)
    t.say(f"You begin praying to {role(t).gods[god]}.")
    in_favour = luck(t) >= 0 and hero.record >= 0 and not hero.anger and god == hero.alignment
    hero.prayer_too_soon = _is_too_soon(t)
    hero.prayer_heard = in_favour and not hero.prayer_too_soon and "inferno" not in t.level.flags
    status.give(t, t.you, "praying", PRAYER_TURNS)
    if hero.prayer_heard:
        t.say("A shimmering light surrounds you.")
        status.give(t, t.you, "invulnerable", PRAYER_TURNS)


def finish(t: Turn) -> None:
    hero, god = t.hero, _addressed(t)
    t.say("You finish your prayer.")
    if hero.prayer_heard:
        _consecrate(t, BLESSED)
        _answer(t)
        hero.prayer_timeout = spread(t.dice, 350, t.you.level)
        return
    if god != hero.alignment:
        _consecrate(t, CURSED)
    if hero.prayer_too_soon:
        growth.shift_luck(t, -3)
        hero.anger += 1
    wrath.punish(t, hero.alignment)


def _consecrate(t: Turn, blessing: int) -> None:
    spot = t.you.spot
    for item in items.pile_at(t, spot) if altars.god_of(t, spot) else ():
        if item.kind == objects.WATER and item.blessing != blessing:
            colour = "light blue" if blessing == BLESSED else "black"
            item.blessing = blessing
            item.blessing_known = show(
                t, spot, f"The water on the altar glows {colour} for a moment."
            )


def _answer(t: Turn) -> None:
    hero, spot = t.hero, t.you.spot
    mood = "well pleased" if hero.record >= 14 else "pleased" if hero.record >= 4 else "satisfied"
    t.say(f"You feel that {role(t).gods[hero.alignment]} is {mood}.")
    on_altar = altars.god_of(t, spot) is not None
    help_ = t.dice.die(
        max(1, luck(t) + 2 + on_altar + (on_altar and temples.temple_at(t, spot) is not None))
    )
    help_ = 1 if hero.record < 4 else help_ if on_altar else min(3, help_)
    major, minor = _afflictions(t, troubles.MAJOR), _afflictions(t, troubles.MINOR)
    mended = major[:1] if help_ == 1 else major
    if help_ >= 4 or (help_ == 3 and not major):
        mended = mended + (minor if help_ >= 4 else minor[:1])
    for trouble in mended:
        if trouble.afflicts(t):
            trouble.mend(t)
    if help_ >= 5 or (not major and not minor and hero.record >= 14):
        _favour(t)
    if hero.record < 2 and not major:
        growth.shift_record(t, 1)


def _favour(t: Turn) -> None:
    you = t.you
    match t.dice.below((luck(t) + 6) // 2):
        case 1 if weapon := you.using("weapon"):
            t.say("Your weapon glows softly.")
            weapon.wear = weapon.decay = 0
            curses.set_blessing(t, weapon, min(BLESSED, weapon.blessing + 1), seen=True)
        case 2:
            t.say("A golden glow surrounds you.")
            you.hp = you.max_hp = you.max_hp + 5
        case 4:
            t.say("A pale blue glow surrounds you.")
            curses.lift_curses(t, whole_pack=True)
        case 5:
            for gift in ("telepathy", "fast", "stealth"):
                if gift not in you.intrinsics:
                    t.say('A voice says: "Use this well."')
                    status.give(t, you, gift)
                    break
