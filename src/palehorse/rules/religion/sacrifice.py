"""Corpses on altars."""

from palehorse.content.grammar import capital
from palehorse.content.schema.species import Species
from palehorse.content.terms import Alignment
from palehorse.content.terrain import Terrain
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, conduct, growth, items, status
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.effects import summoning
from palehorse.rules.hazards import revival
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import lucky, race
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.religion import boons, temples, utterances, wrath
from palehorse.rules.religion.utterances import called, own_called
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Attitude
from palehorse.state.item import Item
from palehorse.state.level import Fixture

_FRESH = 50


def offer(t: Context, where: Whereabouts, altar: Fixture) -> None:
    conduct.breach(t, "atheist")
    body, side = where.item, altar.god or "unaligned"
    species = t.catalogue.species[body.species]
    if objects.is_rider_corpse(t, body) and _rises(t, altar):
        revival.revive(t, where)
        if altar.outsider:
            _affront(t, altar.outsider)
    elif petrification.touch(t, t.you, body):
        return
    elif altar.outsider:
        items.remove(t, where, 1)
        t.say("Mouths open in the altar, and finish it.")
        t.hero.faith.outsiders_anger = max(0, t.hero.faith.outsiders_anger - 1)
    elif race(t).kin in species.traits and altar.high and {side, t.hero.alignment} != {"chaotic"}:
        _desecrate(t, side)
    elif race(t).kin in species.traits:
        items.remove(t, where, 1)
        _spill_own_blood(t, altar)
    elif t.world.turn - body.made > _FRESH and not _is_ageless(species):
        t.say("Nothing happens.")
    elif side != t.hero.alignment and altar.high:
        _desecrate(t, side)
    elif worth := _worth(t, body, species, side):
        items.remove(t, where, 1)
        _consume(t)
        if side == t.hero.alignment:
            _please(t, worth)
        else:
            _contest(t, altar, side)


def _desecrate(t: Context, side: Alignment) -> None:
    t.say(f'The voice of {called(t, side)} booms: "On my own high altar?"')
    wrath.smite(t, side)


def _consume(t: Context) -> None:
    if t.hero.alignment == "lawful":
        behold(t, "Your sacrifice is consumed in a flash of light!", felt="Your sacrifice is gone!")
    else:
        t.say("Your sacrifice is consumed in a burst of flame!")


def _rises(t: Context, altar: Fixture) -> bool:
    return bool(altar.outsider) or "offering" in t.catalogue.rules.revival.roused_by


def _affront(t: Context, outsider: str) -> None:
    """The hero's own god enjoys seeing her made a fool of."""
    hero = t.hero
    t.say(f"{capital(outsider)} is angry at being offered that.")
    hero.faith.outsiders_anger, hero.faith.anger = (
        hero.faith.outsiders_anger + 1,
        max(0, hero.faith.anger - 1),
    )
    wrath.punish(t, "unaligned", outsider)


def _is_ageless(species: Species) -> bool:
    """A blob of acid is as fresh as it ever was."""
    return "amorphous" in species.traits and "acidic-to-eat" in species.traits


def _worth(t: Context, body: Item, species: Species, side: Alignment) -> int:
    """Nothing, if it gives offence instead."""
    hero, worth = t.hero, species.difficulty + 1
    if body.remains.was_tame:
        t.say("So that is how you repay loyalty.")
        growth.shift_record(t, -3)
        status.give(t, t.you, "aggravation")
    elif "unicorn" not in species.traits:
        return worth + ("undead" in species.traits and hero.alignment != "chaotic")
    elif species.side == side:
        t.say(f"That is an insult to everything {side}!")
        growth.shift_attribute(t, "wis", -1)
    elif side == hero.alignment:
        t.say(f"You feel thoroughly {side}.")
        growth.shift_record(t, 5)
        return worth + 3
    elif species.side == hero.alignment:
        hero.faith.record = -1
        return 1
    else:
        return worth + 3
    hero.faith.anger += side == hero.alignment
    wrath.punish(t, side)
    return 0


def _spill_own_blood(t: Context, altar: Fixture) -> None:
    chaotic = t.hero.alignment == "chaotic"
    if altar.god in ("lawful", "neutral"):
        t.say("The altar is stained with blood, and goes over to chaos.")
        _outrage_priest(t)
        altar.god = "chaotic"
    elif altar.god == "chaotic" and not chaotic:
        t.say("The altar drowns in the blood, and something comes for it.")
        _outrage_priest(t)
        t.level.shape(t.you.spot, Terrain.FLOOR)
        del t.level.fixtures[t.you.spot]
        _raise_demon(t)
    else:
        t.say("The blood covers the altar, and something comes for it.")
        growth.shift_luck(t, 2 if altar.god == "chaotic" else -2)
        _raise_demon(t)
    if chaotic:
        growth.shift_record(t, 5)
        return
    t.say("You will regret this.")
    growth.shift_record(t, -5)
    growth.shift_luck(t, -5)
    growth.shift_attribute(t, "wis", -1)
    t.hero.faith.anger += 3
    wrath.punish(t, t.hero.alignment)


def _raise_demon(t: Context) -> None:
    kind = summoning.demons(t, "lord", None) or summoning.demons(t, "common", None)
    mood: Attitude = "peaceful" if t.hero.alignment == "chaotic" else "hostile"
    if kind and monsters.summon(t, t.dice.pick(kind).name, t.you.spot, mood):
        status.give(t, t.you, "occupied", 3)


def _outrage_priest(t: Context) -> None:
    """Just before the altar stops being their god's."""
    temple = temples.temple_at(t, t.you.spot)
    if temple and (priest := temples.priest_of(t, temple)):
        attitudes.offend(t, priest)


def _please(t: Context, worth: int) -> None:
    hero, chaotic = t.hero, t.hero.alignment == "chaotic"
    if hero.faith.anger:
        hero.faith.anger = max(0, hero.faith.anger - (2 if chaotic else 3) * worth // 24)
        t.say(
            f"{own_called(t)} seems {'a little less angry' if hero.faith.anger else 'mollified'}."
        )
    elif hero.faith.record < 0:
        hero.faith.record = min(0, hero.faith.record + min(worth, 24))
        t.say("You feel partly absolved.")
    elif hero.faith.prayer_timeout:
        hero.faith.prayer_timeout = max(
            0, hero.faith.prayer_timeout - (500 if chaotic else 300) * worth // 24
        )
        t.say(
            "You have a hopeful feeling." if hero.faith.prayer_timeout else "You feel reconciled."
        )
    elif not boons.gift(t) and (gain := 10 * worth // 48):
        growth.shift_luck(t, gain)
        herb = "crabgrass" if has(t, t.you, "hallucinating") else "a four-leaf clover"
        behold(t, f"You glimpse {herb} at your feet.", felt="Something brushes your foot.")


def _contest(t: Context, altar: Fixture, rival: Alignment) -> None:
    hero, level = t.hero, t.you.level
    if hero.faith.record < 0 or (rival == "unaligned" and "inferno" in t.level.flags):
        _defect(t, rival)
        return
    t.say(f"You sense a struggle between {own_called(t)} and {called(t, rival)}.")
    if not t.dice.fold(takes_effect, level + 2, level + 8):
        t.say(f"{own_called(t)} loses.")
        growth.shift_luck(t, -1)
        _draw_reprisal(t, rival, 7 * growth.record_cap(t) // 8)
        return
    _outrage_priest(t)
    colours = {"lawful": "white", "chaotic": "black"}
    sight = f"The altar glows {colours.get(hero.alignment, 'gray')}."
    behold(t, sight, felt=f"You feel the power of {own_called(t)} grow.")
    utterances.add(t, hero.alignment, "altar")
    altar.god = hero.alignment
    growth.shift_luck(t, 1)
    _draw_reprisal(t, rival, 3 * growth.record_cap(t) // 4)


def _draw_reprisal(t: Context, rival: Alignment, notable: int) -> None:
    """Only an experienced and devout hero is worth another god's while."""
    record = t.hero.faith.record
    if record > 0 and lucky(t, t.you.level) > 6 and t.dice.die(record) > notable:
        t.say(f'The voice of {called(t, rival)} booms: "My servant will collect for that."')
        wrath.send_minion(t, rival)


def _defect(t: Context, rival: Alignment) -> None:
    """A hero out of favour goes over to the altar's god, but only once, and never to Moloch."""
    hero = t.hero
    if hero.faith.born_to or hero.faith.converted_from or rival == "unaligned":
        t.say(f"{called(t, rival)} refuses it, and {own_called(t)} saw you ask.")
        utterances.speak(t, rival, "refusing")
        hero.faith.anger += 3
        growth.shift_record(t, -5)
        growth.shift_luck(t, -5)
        growth.shift_attribute(t, "wis", -2)
        return
    t.say(f"{own_called(t)} has had enough of you. {called(t, rival)} accepts your allegiance.")
    hero.faith.born_to, hero.alignment, hero.faith.record, hero.faith.protection = (
        hero.alignment,
        rival,
        0,
        0,
    )
    utterances.speak(t, rival, "converting")
    growth.shift_luck(t, -3)
    hero.faith.prayer_timeout += 300
