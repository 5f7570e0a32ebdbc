"""What a monster has to say."""

from typing import Final

from palehorse.content import talk
from palehorse.content.schema.species import Voice
from palehorse.rules.context import Context
from palehorse.rules.events import Aside
from palehorse.rules.queries import objects
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names, remarks
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature

_REFRAIN: Final = 3
"""A Rider asks after War first, and again every so many answers."""


def speak(t: Context, who: Creature) -> None:
    voice = t.catalogue.voices.get(t.species(who).voice or "")
    novel = next((item for item in t.you.pack if objects.tagged(t, item, "fiction")), None)
    is_veiled = names.is_veiled(t, who)
    if has(t, t.you, "deaf"):
        tell(t, "You can't hear {a}.", who, t.you)
    elif voice is None:
        if line := _of_its_own(t, who):
            _utter(t, who, line)
        else:
            tell(t, "{A} has nothing to say.", who)
    elif novel and has(t, who, "reads-novels") and not is_veiled:
        review = t.catalogue.writings.novels.get(novel.name) or "I may have been misquoted there."
        novel.known.seen = True
        _utter(t, who, f'"Ah, so you have a copy of {novel.name.rstrip(".")}."'.replace("!.", "!"))
        _utter(t, who, f'"{review}"')
    elif voice.aside and not is_veiled and t.dice.fold(takes_effect, 1, 10):
        _utter(t, who, voice.aside)
    else:
        _utter(t, who, _of_its_own(t, who) or _of_its_kind(t, who, voice))


def heckle(t: Context, who: Creature) -> None:
    """One with taunts of its own has those instead, as it sees fit."""
    voice = t.catalogue.voices.get(t.species(who).voice or "")
    if t.rehearsal or not remarks.can_hear(t):
        return
    if talk.lines(t.catalogue, "monsters", who.form, "taunt") is not None:
        remarks.speak_up(t, who)
    elif voice and (line := remarks.deal(t, f"{who.form} heckle", voice.hostile, sparing=True)):
        t.events.append(Aside(remarks.worded(t, who, line)))


def _of_its_own(t: Context, who: Creature) -> str:
    occasion = "chat" if who.attitude == "hostile" else "peaceful"
    lines = () if who.pet else remarks.own_lines(t, who, occasion)
    if occasion == "chat" and not lines:
        lines = remarks.own_lines(t, who, "taunt")
    if lines and has(t, who, "rider") and remarks.count(t, f"{who.form} asked") % _REFRAIN == 0:
        return ""
    return remarks.deal(t, f"{who.form} {occasion}", lines, in_order=True)


def _of_its_kind(t: Context, who: Creature, voice: Voice) -> str:
    lines = _in_its_mood(t, who, voice)
    return lines[(who.id + t.world.turn) % len(lines)]


def _in_its_mood(t: Context, who: Creature, voice: Voice) -> tuple[str, ...]:
    lines = voice.hostile if who.attitude == "hostile" else voice.peaceful or voice.hostile
    if who.pet:
        return (voice.hungry if who.pet.hungry_at <= t.world.turn else voice.tame) or lines
    return lines


def _utter(t: Context, who: Creature, line: str) -> None:
    t.say(remarks.worded(t, who, line))
