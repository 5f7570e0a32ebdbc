"""What a temple's priest gives for gold."""

import re

from palehorse.rules.context import Context, Refused
from palehorse.rules.core import conduct, growth, items, status
from palehorse.rules.queries import objects
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.questions import Line
from palehorse.rules.religion import temples
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_CLEANSING_LASTS = 5000
_SINNED = -4


def ask_for_one(t: Context, priest: Creature) -> None:
    temple, purse = temples.temple_at(t, priest.spot), objects.purse(t, t.you)
    if priest.attitude == "hostile":
        tell(t, '{A} says: "Talk is past."', priest, t.you)
    elif temple is None or temples.priest_of(t, temple) is not priest:
        tell(t, "{A} has no altar to speak for.", priest, t.you)
    elif purse is None:
        tell(t, "{A} commends your poverty.", priest, t.you)
    else:
        tell(t, "{A} asks for a contribution to the temple.", priest, t.you)
        text = t.need(Line("How much will you offer?")).strip()
        if not re.fullmatch(r"[0-9]{0,9}", text):
            raise Refused("Give an amount, as a number.")
        _receive(t, priest, purse, min(int(text or 0), purse.quantity))


def _receive(t: Context, priest: Creature, purse: Item, gift: int) -> None:
    conduct.breach(t, "atheist")
    own, unit = priest.god == t.hero.alignment, 200 * t.you.level
    if not gift:
        t.say('"You will regret that."')
        growth.shift_record(t, -own)
        return
    items.give(t, priest, items.take(t, t.you, purse, gift))
    generous = objects.gold_of(t, t.you) < 2 * gift
    if gift < unit:
        t.say('"Thank you."' if generous else '"Cheapskate."')
    elif gift < 2 * unit:
        t.say('"You are pious indeed."' + ' "See what I see."' * generous)
        status.give(t, t.you, "clairvoyant", t.dice.between(500, 999) * generous)
        if generous and own and t.hero.faith.record <= _SINNED:
            growth.shift_record(t, 1)
    elif gift < 3 * unit and _protects(t):
        t.say('"Your devotion has been rewarded."')
    else:
        t.say('"Your generosity is noted."')
        if generous and own:
            _absolve(t)


def _protects(t: Context) -> bool:
    points = t.hero.faith.protection
    granted = points < 9 or (points < 20 and t.dice.one_in(points))
    if granted:
        t.hero.faith.protection += 1 if points else t.dice.between(2, 4)
    return granted


def _absolve(t: Context) -> None:
    hero = t.hero
    if hero.faith.record < 0 and t.world.turn - hero.faith.cleansed_at > _CLEANSING_LASTS:
        hero.faith.record, hero.faith.cleansed_at = 0, t.world.turn
    else:
        growth.shift_record(t, 2)
