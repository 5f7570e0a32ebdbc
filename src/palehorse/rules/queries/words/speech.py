"""What a monster has to say."""

from palehorse.content.schema.species import Voice
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature


def speak(t: Context, who: Creature) -> None:
    voice = t.catalogue.voices.get(t.species(who).voice or "")
    novel = next((item for item in t.you.pack if objects.tagged(t, item, "fiction")), None)
    if has(t, t.you, "deaf"):
        tell(t, "You can't hear {a}.", who, t.you)
    elif voice is None:
        tell(t, "{A} has nothing to say.", who)
    elif novel and has(t, who, "reads-novels"):
        review = t.catalogue.writings.novels.get(novel.name) or "I may have been misquoted there."
        novel.known.seen = True
        _utter(t, who, f'"Ah, so you have a copy of {novel.name.rstrip(".")}."'.replace("!.", "!"))
        _utter(t, who, f'"{review}"')
    elif voice.aside and t.dice.fold(takes_effect, 1, 10):
        _utter(t, who, voice.aside)
    else:
        lines = _in_its_mood(t, who, voice)
        _utter(t, who, lines[(who.id + t.world.turn) % len(lines)])


def _in_its_mood(t: Context, who: Creature, voice: Voice) -> tuple[str, ...]:
    lines = voice.hostile if who.attitude == "hostile" else voice.peaceful or voice.hostile
    if who.pet:
        return (voice.hungry if who.pet.hungry_at <= t.world.turn else voice.tame) or lines
    return lines


def _utter(t: Context, who: Creature, line: str) -> None:
    if not line.startswith('"'):
        tell(t, "{A} {it}", who, t.you, it=line)
    elif has(t, who, "speaks-in-capitals"):
        t.say(line.strip('"').upper())
    else:
        tell(t, "{A} says: {it}", who, t.you, it=line)
