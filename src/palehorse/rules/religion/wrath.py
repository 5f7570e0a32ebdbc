"""Angry gods."""

from functools import partial
from typing import Literal

from palehorse.content.terms import Alignment
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, growth, items, prayer_timeout
from palehorse.rules.effects import summoning
from palehorse.rules.equipment import curses, shackles
from palehorse.rules.making import monsters
from palehorse.rules.queries.attributes import god_name, luck
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import say_of, tell_seen
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.rules.religion import utterances
from palehorse.rules.rolls.basic import toward_zero

Punishment = Literal[
    "displeasure", "level and Wisdom lost", "items cursed", "ball and chain", "minion", "lightning"
]
_ANGERED = "Thou hast angered me."


def choose(t: Context, outsider: str = "") -> Punishment:
    faith = t.hero.faith
    anger = faith.outsiders_anger if outsider else faith.anger
    fortune = toward_zero(luck(t), 3) if luck(t) > 0 or faith.record >= 4 else luck(t)
    severity = t.dice.below(min(15, max(1, 3 * anger - fortune)))
    if severity <= 3:
        return "displeasure" if severity <= 1 else "level and Wisdom lost"
    if severity <= 6:
        return (
            "ball and chain" if severity == 6 and not t.hero.ailments.punished else "items cursed"
        )
    return "minion" if severity <= 8 else "lightning"


def punish(t: Context, god: Alignment, outsider: str = "") -> None:
    punishment = choose(t, outsider)
    scold = partial(utterances.speak, t, god, "angry", "booms", outsider=outsider)
    prayer_timeout.restart(t, "wrath")
    t.hero.faith.protection = 0
    if punishment == "displeasure":
        t.say(f"You feel that {utterances.called(t, god, outsider)} is displeased.")
        utterances.add(t, god, "displeased", outsider=outsider)
    elif punishment == "level and Wisdom lost":
        scold(after="You have forgotten your lessons.")
        growth.shift_attribute(t, "wis", -1)
        if not has(t, t.you, "drain-resistance"):
            growth.lose_level(t)
    elif punishment == "ball and chain":
        scold(before=_ANGERED, after="Drag this, then.")
        shackles.punish(t)
    elif punishment == "items cursed":
        scold(before=_ANGERED, after="Carry this, then.")
        curses.curse_pack(t, t.you)
    elif punishment == "minion":
        scold(after="My servant will explain.")
        send_minion(t, god)
    else:
        smite(t, god, outsider)


def send_minion(t: Context, god: Alignment) -> None:
    demons = summoning.demons(t, "common", None)
    own = [each for each in demons if each.side == god] or demons
    servants = t.staples.minions.get(god) or [each.name for each in own]
    minion = monsters.summon(t, t.dice.pick(servants), t.you.spot) if servants else None
    if minion:
        minion.god = god if has(t, minion, "minion") else None
        tell_seen(t, "{It} appears before you.", minion, it=names.a(t, minion))


def smite(t: Context, god: Alignment, outsider: str = "") -> None:
    utterances.speak(t, god, "smiting", "booms", outsider=outsider)
    strike(t, outsider or god_name(t, god))
    t.say("You are still here. Servants are sent to find out why.")
    for _ in range(3):
        send_minion(t, god)


def strike(t: Context, name: str) -> None:
    """Lightning, and then disintegration."""
    you, cause = t.you, Cause(f"killed by the wrath of {name}")
    t.say("A bolt of lightning comes down on you!")
    if has(t, you, "reflection") or has(t, you, "shock-resistance"):
        sparkle(t, you)
        t.say("It does not take.")
    else:
        death.kill(t, you, cause)
    t.say("A wide beam of disintegration follows it!")
    for piece in filter(None, (you.using("shield"), you.using("cloak"), you.using("body"))):
        if not {"reflection", "disintegration-resistance"} & set(t.kind(piece).confers):
            say_of(t, piece, "{It} {it:disintegrate}!")
            items.take(t, you, piece)
    if not has(t, you, "disintegration-resistance"):
        death.kill(t, you, cause)
