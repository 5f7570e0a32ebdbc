"""The demon princes who would rather be paid."""

import re

from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, death, items, status
from palehorse.rules.queries import artifacts, objects
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.traits import is_helpless
from palehorse.rules.queries.words import figments, remarks
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.questions import Line
from palehorse.state.creature import Creature


def demand(t: Context, prince: Creature) -> None:
    status.end(t, prince, "invisible")
    t.disturbed = True
    tell_seen(t, "{A} appears before you.", prince)
    remarks.greet(t, prince, urgent=True)
    gold = objects.gold_of(t, t.you)
    percent = t.dice.die(80) + 20 * ("inferno" in t.level.flags)
    toll = gold * percent // (200 if t.species(prince).side == t.hero.alignment else 100)
    galled = artifacts.has_quirk(t, t.you.using("weapon"), "galls-demons")
    if toll and not galled and not is_helpless(t, t.you) and _is_paid(t, prince, toll):
        remarks.remark(t, prince, "bribed", urgent=True)
        tell(t, "{A} leaves, amused.", prince, t.you)
        items.carry_off(t, prince)
        death.remove(t, prince)
    else:
        tell(t, "{A} gets angry!", prince, t.you)
        remarks.remark(t, prince, "refused" if toll and not galled else "taunt")
        attitudes.turn_on_hero(t, prince)


def _is_paid(t: Context, prince: Creature, toll: int) -> bool:
    remarks.remark(t, prince, "demand", "{} goes on:", urgent=True)
    tell(t, "{A} asks {it} for safe passage.", prince, t.you, it=figments.money(t, toll))
    text = (t.ask(Line("How much will you offer?")) or "").strip()
    purse = objects.purse(t, t.you)
    if purse is None or not re.fullmatch(r"0*[1-9][0-9]{0,8}", text):
        t.say("You refuse.")
        return False
    paid = items.take(t, t.you, purse, int(text))
    short = toll - paid.quantity
    t.say(f"You hand over {figments.money(t, paid.quantity)}.")
    items.give(t, prince, paid)
    return t.dice.die(5 * attribute(t, "cha")) > short
