"""A mind flayer's blast, and a shrieker's cry."""

from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, harm
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import senses
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import by_ear, tell
from palehorse.rules.rolls.combat import calls_for_help
from palehorse.state.creature import Creature
from palehorse.state.geometry import squared

_REACH = 64


def mind_blast(t: Context, flayer: Creature) -> None:
    _sense_the_wave(t, flayer)
    for who in ground.everyone(t):
        foe = (who.attitude == "hostile") != (flayer.attitude == "hostile")
        foe &= who.attitude != "peaceful" and flayer.attitude != "peaceful"
        if (
            foe
            and not who.dead
            and squared(who.spot, flayer.spot) <= _REACH
            and _locks_on(t, flayer, who)
        ):
            tell(t, "It locks on to {a:'s} mind!", who)
            damage = harm.halved(t, who, t.dice.die(15), "half-spell-damage")
            harm.hurt(t, who, damage, names.by(t, flayer, "psychic blast"))
            attitudes.provoke(t, who, flayer)


def _locks_on(t: Context, flayer: Creature, who: Creature) -> bool:
    if has(t, who, "mindless") or has(t, who, "psychic-resistance"):
        return False
    linked = t.you in (who, flayer) and senses(t, flayer if who is t.you else who)
    return linked or t.dice.one_in(2 if has(t, who, "telepathy") else 10)


def _sense_the_wave(t: Context, flayer: Creature) -> None:
    if flayer is t.you:
        return
    tell(t, "{A} concentrates.", flayer)
    if squared(flayer.spot, t.you.spot) <= _REACH:
        t.say("A wave of psychic energy pours over you!")
    else:
        t.say("You sense a faint wave of thought.")


def shriek(t: Context, who: Creature) -> None:
    tell(t, by_ear(t, "{A} {a:shriek}.", "{A} {a:quiver}."), who, unseen="Something shrieks.")
    attitudes.aggravate(t)
    if who is not t.you and t.dice.fold(calls_for_help, 10):
        worm = t.catalogue.species[t.staples.shriek_answer] if t.dice.one_in(13) else None
        monsters.spawn(t, worm, who.spot) if worm else monsters.spawn_any(t, who.spot)
