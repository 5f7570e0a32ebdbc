"""Offerings: corpses, and the Amulet."""

from palehorse.content.terms import Alignment
from palehorse.rules.core import death, growth, items, tempers
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.hazards import petrification, revival
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import own_god, role
from palehorse.rules.queries.messages import hear
from palehorse.rules.religion import temples, wrath
from palehorse.rules.turn import Refused, Turn
from palehorse.world.item import Item

_FRESH = 50


def is_offering(t: Turn, item: Item) -> bool:
    amulet = objects.tagged(t, item, "the-amulet") or objects.tagged(t, item, "false-amulet")
    return amulet or item.kind == objects.CORPSE


def offer(t: Turn, where: Whereabouts) -> None:
    item, altar = where.item, t.level.fixtures[t.you.spot]
    god = altar.god or "unaligned"
    if item.kind == objects.CORPSE:
        _offer_corpse(t, where, god, altar.high)
    elif not is_offering(t, item):
        raise Refused("No god wants that.")
    elif not altar.high:
        t.say("Not here. You feel an urge to climb.")
    elif objects.tagged(t, item, "the-amulet"):
        items.remove(t, where)
        _offer_amulet(t, god)
    else:
        _offer_fake(t, item, god)


def _offer_amulet(t: Turn, god: Alignment) -> None:
    name = role(t).gods[god]
    t.say(f"You offer the Amulet of Yendor to {name}...")
    if god != t.hero.alignment:
        t.say(f"{name} takes it, and with it dominion over {own_god(t)}.")
        t.say("You are allowed to live, as a joke, and shown the door.")
        death.end_game(t, "escaped", "escaped in celestial disgrace")
    t.say("Somewhere a choir starts up, and the light is suddenly very good.")
    t.say(f'The voice of {name} says: "That was well done. Come up, and stay."')
    rank = "Demigoddess" if t.hero.gender == "female" else "Demigod"
    t.say(f"You ascend to the status of {rank}...")
    death.end_game(t, "ascended", "ascended")


def _offer_fake(t: Turn, fake: Item, god: Alignment) -> None:
    hear(t, "You hear a clap of thunder.")
    if not fake.enchantment_known:
        t.say("You realise that you have made a mistake.")
        fake.enchantment_known = True
        t.world.discoveries.known.append(fake.kind)
        growth.shift_luck(t, -1)
        return
    growth.shift_luck(t, -3)
    growth.shift_record(t, -1)
    t.hero.anger += 3
    if god == t.hero.alignment:
        wrath.punish(t, god)
    else:
        wrath.smite(t, god)


def _offer_corpse(t: Turn, where: Whereabouts, god: Alignment, high: bool) -> None:
    body = where.item
    species = t.catalogue.species[body.species]
    if objects.is_rider_corpse(t, body):
        revival.revive(t, where)
    elif petrification.touch(t, t.you, body):
        return
    elif t.world.turn - body.made > _FRESH:
        t.say("Nothing happens.")
    elif god != t.hero.alignment and high:
        t.say(f'The voice of {role(t).gods[god]} booms: "On my own high altar?"')
        wrath.smite(t, god)
    else:
        items.remove(t, where)
        t.say("Your sacrifice is consumed in a burst of flame!")
        if god == t.hero.alignment:
            _please(t, species.difficulty + 1)
        else:
            _contest(t, god)


def _please(t: Turn, worth: int) -> None:
    hero, chaotic = t.hero, t.hero.alignment == "chaotic"
    if hero.anger:
        hero.anger = max(0, hero.anger - (2 if chaotic else 3) * worth // 24)
        t.say(f"{own_god(t)} seems {'a little less angry' if hero.anger else 'mollified'}.")
    elif hero.record < 0:
        hero.record = min(0, hero.record + min(worth, 24))
        t.say("You feel partly absolved.")
    elif hero.prayer_timeout:
        hero.prayer_timeout = max(0, hero.prayer_timeout - (500 if chaotic else 300) * worth // 24)
        t.say("You have a hopeful feeling." if hero.prayer_timeout else "You feel reconciled.")
    elif gain := 10 * worth // 48:
        growth.shift_luck(t, gain)
        t.say("You glimpse a four-leaf clover at your feet.")


def _contest(t: Turn, rival: Alignment) -> None:
    spot, level = t.you.spot, t.you.level
    t.say(f"You sense a struggle between {own_god(t)} and {role(t).gods[rival]}.")
    if not t.dice.chance(level + 2, level + 8):
        t.say(f"{own_god(t)} loses.")
        growth.shift_luck(t, -1)
        return
    temple = temples.temple_at(t, spot)
    if temple and (priest := temples.priest_of(t, temple)):
        tempers.provoke(t, priest, t.you)
    t.say(f"The altar glows {'black' if t.hero.alignment == 'chaotic' else 'gray'}.")
    t.level.fixtures[spot].god = t.hero.alignment
    growth.shift_luck(t, 1)
