"""What may be offered, and the offering of the Amulet."""

from typing import NoReturn

from palehorse.content.terms import Alignment
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import death, growth, items
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import god_name, own_god
from palehorse.rules.queries.words.messages import hear
from palehorse.rules.religion import sacrifice, utterances, wrath
from palehorse.state.item import Item


def is_offering(t: Context, item: Item) -> bool:
    amulet = objects.tagged(t, item, "the-amulet") or objects.tagged(t, item, "false-amulet")
    return amulet or item.kind == t.staples.corpse


def offer(t: Context, where: Whereabouts) -> None:
    item, altar = where.item, t.level.fixtures[t.you.spot]
    god = altar.god or "unaligned"
    if item.kind == t.staples.corpse:
        sacrifice.offer(t, where, altar)
    elif not is_offering(t, item):
        raise Refused("No god wants that.")
    elif not altar.high:
        t.say("Not here. You feel an urge to climb.")
    elif objects.tagged(t, item, "the-amulet"):
        items.remove(t, where)
        _offer_amulet(t, god)
    else:
        _offer_fake(t, item, god)


def _offer_amulet(t: Context, god: Alignment) -> None:
    name = god_name(t, god)
    t.say(f"You offer the Amulet of Yendor to {name}...")
    t.hero.history.offered_to = god
    if god == "unaligned":
        utterances.speak(t, god, "usurping")
        _be_snuffed_out(t, name)
    if god != t.hero.alignment:
        t.say(f"{name} takes it, and with it dominion over {own_god(t)}.")
        utterances.speak(t, god, "usurping")
        t.say("You are allowed to live, as a joke, and shown the door.")
        death.end_game(t, "escaped", "escaped in celestial disgrace")
    t.say("Somewhere a choir starts up, and the light is suddenly very good.")
    utterances.speak(t, god, "amulet")
    rank = "Demigoddess" if t.hero.gender == "female" else "Demigod"
    t.say(f"You ascend to the status of {rank}...")
    death.end_game(t, "ascended", "ascended")


def _be_snuffed_out(t: Context, name: str) -> NoReturn:
    t.say(f"{name} takes it back, and, without looking round, puts you out like a candle.")
    death.kill(t, t.you, Cause(f"killed by {name}'s indifference"))
    t.say("He does it again, and this time he means it.")
    death.kill(t, t.you, Cause(f"killed by the wrath of {name}"))
    t.say("He loses interest, and you find yourself outside.")
    death.end_game(t, "escaped", "escaped")


def _offer_fake(t: Context, fake: Item, god: Alignment) -> None:
    hear(t, "You hear a clap of thunder.")
    if not fake.known.enchantment:
        t.say("You realise that you have made a mistake.")
        fake.known.enchantment = True
        t.world.discoveries.known.append(fake.kind)
        growth.shift_luck(t, -1)
        return
    growth.shift_luck(t, -3)
    growth.shift_record(t, -1)
    t.hero.faith.anger += 3
    if god == t.hero.alignment:
        wrath.punish(t, god)
    else:
        wrath.smite(t, god)
