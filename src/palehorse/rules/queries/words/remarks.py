"""Lines that are only flavour: dealt without the game's dice, and seldom twice."""

from typing import Final

from palehorse.content import talk
from palehorse.content.grammar import capital
from palehorse.dice import SeededDice
from palehorse.rules.context import Cause, Context
from palehorse.rules.events import Aside, Message
from palehorse.rules.queries import objects
from palehorse.rules.queries.places.senses import perceives, sees
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import names, particulars
from palehorse.state.creature import Creature
from palehorse.state.geometry import squared

_EARSHOT: Final = 64
_STALE: Final = 3
"""Once all of a speaker's lines have been heard, only one occasion in so many brings one."""
_GREAT_REST: Final = 10
_LESSER_REST: Final = 80
_TOUCH_REST: Final = 5
"""Turns after any remark in which no other comes unasked."""


def times_said(t: Context, key: str) -> int:
    return t.hero.lately.said.get(key, 0)


def count(t: Context, key: str) -> int:
    """Note that an occasion has come, and return how often it had before."""
    before = times_said(t, key)
    t.hero.lately.said[key] = before + 1
    return before


def deal(
    t: Context, key: str, lines: tuple[str, ...], *, sparing: bool = False, in_order: bool = False
) -> str:
    """The next of some lines, from a place that the seed picks, or "". None comes round early."""
    if not lines or t.rehearsal:
        return ""
    at = count(t, key)
    if sparing and at >= len(lines):
        at, rest = divmod(at - len(lines) + 1, _STALE)
        if rest:
            return ""
        at -= 1
    start = 0 if in_order else SeededDice(t.world.seed, "remark", key).below(len(lines))
    return particulars.fill(t, lines[(start + at) % len(lines)])


def can_hear(t: Context) -> bool:
    return not (has(t, t.you, "deaf") or has(t, t.you, "asleep") or has(t, t.you, "fainted"))


def is_speech(line: str) -> bool:
    return line.startswith('"')


def noticed(t: Context, who: Creature, lines: tuple[str, ...]) -> tuple[str, ...]:
    """Speech takes ears, and a gesture eyes."""
    heard, seen = can_hear(t), sees(t, who)
    return tuple([line for line in lines if (heard if is_speech(line) else seen)])


def is_recognised(t: Context, who: Creature) -> bool:
    """Otherwise what only it would say would tell the hero what it is."""
    return perceives(t, who) and not has(t, t.you, "hallucinating") and not names.is_veiled(t, who)


def is_due(t: Context, rest: int) -> bool:
    last = t.hero.lately.remarked_at
    return not last or t.world.turn >= last + rest


def worded(t: Context, who: Creature, line: str, frame: str = "{} says:") -> str:
    name = names.the(t, who)
    if not is_speech(line):
        return f"{capital(name)} {line}"
    if has(t, who, "speaks-in-capitals") and not names.is_veiled(t, who):
        return line.strip('"').upper()
    return f"{capital(frame.format(name))} {line}"


def own_lines(t: Context, who: Creature, occasion: str) -> tuple[str, ...]:
    """Those of its own that would reach the hero."""
    if t.rehearsal or who is t.you or not is_recognised(t, who):
        return ()
    return noticed(t, who, talk.lines(t.catalogue, "monsters", who.form, occasion) or ())


def is_within_earshot(t: Context, who: Creature) -> bool:
    return squared(who.spot, t.you.spot) <= _EARSHOT and in_line_of_sight(t, who.spot)


def remark(
    t: Context, who: Creature, occasion: str, frame: str = "{} says:", *, urgent: bool = False
) -> bool:
    """Returns whether it said anything. What is not `urgent` waits for the end of the command."""
    if t.rehearsal or not is_within_earshot(t, who):
        return False
    lines = own_lines(t, who, occasion)
    line = deal(t, f"{who.form} {occasion}", lines, sparing=not urgent)
    if line:
        text = worded(t, who, line, frame)
        t.events.append(Message(text) if urgent else Aside(text))
    if lines:
        t.hero.lately.remarked_at = t.world.turn
    return bool(line)


def greet(t: Context, who: Creature, *, urgent: bool = False) -> bool:
    """Once in a game."""
    is_new = not times_said(t, f"{who.form} greeting")
    return is_new and remark(t, who, "greeting", urgent=urgent)


def speak_up(t: Context, who: Creature) -> None:
    """As a hostile monster acts. A Rider, which has no taunts, is heard only the once."""
    if t.rehearsal or who.attitude != "hostile" or not is_within_earshot(t, who):
        return
    if not talk.has_lines(t.catalogue, who.form) or greet(t, who) or has(t, who, "fleeing"):
        return
    if is_due(t, _GREAT_REST if has(t, who, "unique") else _LESSER_REST):
        covets = objects.has_amulet(t, t.you) and remark(t, who, "amulet")
        if not covets:
            remark(t, who, "taunt")


def after_a_touch(t: Context, who: Creature) -> None:
    if t.rehearsal or who.dead or not is_due(t, _TOUCH_REST):
        return
    if SeededDice(t.world.seed, "touch", t.world.turn).one_in(2):
        remark(t, who, "touch")


def last_words(t: Context, victim: Creature, cause: Cause) -> None:
    if not has(t, victim, "unique") or is_helpless(t, victim):
        return
    if cause.petrifies:
        remark(t, victim, "stoned", "{} had got as far as:")
    else:
        remark(t, victim, "dying", "dying, {} says:")
