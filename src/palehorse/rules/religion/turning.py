"""Calling on one's god to turn the undead."""

from palehorse.rules.context import Context, Refused
from palehorse.rules.core import attitudes, conduct, death, status, training
from palehorse.rules.queries.attributes import role
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.traits import has, is_unholy
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.religion.utterances import own_called
from palehorse.state.creature import Creature
from palehorse.state.geometry import squared

_DEMONS_FROM = 16
_DEAF_ABOVE = 6
"""A god's anger."""


def turn(t: Context) -> None:
    you, god = t.you, own_called(t)
    mute = t.hero.own_body and (has(t, you, "headless") or not t.species(you).voice)
    if mute or has(t, you, "strangled"):
        raise Refused(f"You have no voice to call upon {god}.")
    conduct.breach(t, "atheist")
    if _is_spurned(t):
        t.say(f"{god} seems to ignore you.")
        training.abuse(t, "wis")
        attitudes.aggravate(t)
    elif "inferno" in t.level.flags:
        t.say(f"Since you are in Gehennom, {god} cannot help you.")
        attitudes.aggravate(t)
    else:
        t.say(f"You call upon {god}, and chant the words of turning.")
        training.exercise(t, "wis")
        _chant(t)
        status.give(t, you, "occupied", 5 - (you.level - 1) // 6)


def _is_spurned(t: Context) -> bool:
    unholy = is_unholy(t, t.you) and t.hero.alignment != "chaotic"
    return unholy or t.hero.faith.anger > _DEAF_ABOVE


def _chant(t: Context) -> None:
    hearers = [who for who in t.level.monsters.values() if _hears(t, who)]
    confused = has(t, t.you, "confused")
    if confused and hearers:
        t.say("Your voice falters.")
    for who in hearers:
        if who.dead:  # another's end may have been its own
            continue
        attitudes.wake(t, who)
        if confused:
            status.end(t, who, "fleeing", "paralysed")
        elif attitudes.shrugs_off(t, who, t.you.level):
            tell(t, "{A} resists!", who)
        else:
            _daunt(t, who)


def _hears(t: Context, who: Creature) -> bool:
    level = t.you.level
    dead = has(t, who, "undead") or has(t, who, "vampire")
    prey = dead or (has(t, who, "demon") and level >= _DEMONS_FROM)
    near = squared(who.spot, t.you.spot) <= (8 + level // 5) ** 2
    return prey and near and who.attitude == "hostile" and in_line_of_sight(t, who.spot)


def _daunt(t: Context, who: Creature) -> None:
    level, needed = t.you.level, role(t).fighting.turning.get(t.species(who).symbol)
    if needed is None or level < needed or attitudes.shrugs_off(t, who, level):
        attitudes.scare(t, who, None)
    elif t.hero.alignment == "chaotic":
        attitudes.pacify(t, who)
        if who.attitude == "peaceful":
            tell(t, "{A} grows quiet.", who)
    else:
        death.kill(t, who, names.by(t, t.you, "turning"))
