"""What a monster has to say."""

from palehorse.rules.queries.messages import tell
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature


def speak(t: Turn, who: Creature) -> None:
    voice = t.catalogue.voices.get(t.species(who).voice or "")
    if voice is None:
        tell(t, "{A} has nothing to say.", who)
        return
    lines = voice.hostile if who.attitude == "hostile" else voice.peaceful or voice.hostile
    if who.pet:
        lines = (voice.hungry if who.pet.hungry_at <= t.world.turn else voice.tame) or lines
    line = lines[(who.id + t.world.turn) % len(lines)]
    if line.isupper():
        t.say(line)
    else:
        tell(t, "{A} says: {it}" if line[0] == '"' else "{A} {it}", who, t.you, it=line)
