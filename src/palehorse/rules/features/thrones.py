"""Thrones."""

from collections.abc import Callable

from palehorse.content.terms import ATTRIBUTES
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Cause, Context, LevelChange
from palehorse.rules.core import attitudes, growth, harm, items, status
from palehorse.rules.effects import detection, wishing
from palehorse.rules.effects.scrolls import genocide, identifying
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import curses
from palehorse.rules.features.fountains import once
from palehorse.rules.hazards import teleport
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import luck
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.traits import at_least, has, is_airborne
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.rolls.traps import throne_fate
from palehorse.state.geometry import Spot


def sit(t: Context) -> None:
    spot = t.you.spot
    _FATES.get(t.dice.fold(throne_fate), _nothing)(t)
    if t.dice.one_in(3):
        t.level.shape(spot, Terrain.FLOOR)
        t.say("The throne has had enough, and vanishes.")


def _nothing(t: Context) -> None:
    t.say("You feel out of place.")


def _humble(t: Context) -> None:
    growth.shift_attribute(t, t.dice.pick(ATTRIBUTES), -t.dice.between(3, 6))
    harm.hurt(t, t.you, t.dice.die(10), Cause("killed by a cursed throne"))


def _exalt(t: Context) -> None:
    growth.shift_attribute(t, t.dice.pick(ATTRIBUTES), 1)


def _shock(t: Context) -> None:
    t.say("An electric shock goes through you!")
    sides = 6 if has(t, t.you, "shock-resistance") else 30
    harm.hurt(t, t.you, t.dice.die(sides), Cause("killed by an electric chair"))


def _cure(t: Context) -> None:
    t.say("You feel much, much better!")
    harm.heal(t.you, t.you.max_hp, 4 if t.you.hp >= t.you.max_hp - 5 else 0)
    status.end(t, t.you, "blind", "ill", "food-poisoned", "wounded-legs")


def _tax(t: Context) -> None:
    if purse := objects.purse(t, t.you):
        items.take(t, t.you, purse)
    t.say("You notice that you have no gold.")


def _wish(t: Context) -> None:
    if t.hero.luck + t.dice.below(5) < 0:
        t.say("You feel your luck turn.")
        growth.shift_luck(t, 1)
    else:
        wishing.make_wish(t)


def _audience(t: Context) -> None:
    t.say('A voice announces: "Your court attends you."')
    for _ in range(t.dice.die(10)):
        courtier = monsters.tenant(t, t.catalogue.lairs["court"])
        monsters.spawn(t, monsters.species_like(t, courtier), t.you.spot)


def _decree(t: Context) -> None:
    t.say('A voice says: "Name them, and they are no more."')
    genocide.offer_one_species(t)


def _curse(t: Context) -> None:
    t.say('A voice says: "That seat is taken."')
    if luck(t) > 0:
        status.give(t, t.you, "blind", t.dice.between(250, 349))
        growth.shift_luck(t, -t.dice.die(2))
    else:
        curses.curse_pack(t, t.you)


def _vision(t: Context) -> None:
    if luck(t) < 0 or "see-invisible" in t.you.intrinsics:
        detection.magic_mapping(t, Use(t.you, "nature"))
    else:
        behold(t, "Your vision clears.", felt="Your eyes tingle.")
        status.give(t, t.you, "see-invisible")


def _eject(t: Context) -> None:
    if luck(t) < 0:
        t.say("You feel threatened.")
        attitudes.aggravate(t)
    else:
        t.say("Something wrenches at you.")
        teleport.teleport(t, t.you)


def _insight(t: Context) -> None:
    t.say("You are granted an insight!")
    identifying.identify_pack(t, t.dice.below(5))


def _muddle(t: Context) -> None:
    status.give(t, t.you, "confused", t.dice.between(16, 22))


_FATES: dict[int, Callable[[Context], None]] = {
    1: _humble,
    2: _exalt,
    3: _shock,
    4: _cure,
    5: _tax,
    6: _wish,
    7: _audience,
    8: _decree,
    9: _curse,
    10: _vision,
    11: _eject,
    12: _insight,
    13: _muddle,
}


def kick(t: Context, spot: Spot) -> bool:
    """Returns whether anything came of it but a sore foot."""
    looted = "jewels" in t.level.fixture(spot).spent
    if (luck(t) < 0 or looted) and t.dice.one_in(3):
        t.say("The throne breaks up.")
        t.level.shape(spot, Terrain.FLOOR)
        items.place(t, spot, new_items.gold(t, t.dice.die(200)))
    elif luck(t) > 0 and t.dice.one_in(3) and once(t, spot, "jewels"):
        t.say("You kick loose some coins and gems!")
        items.place(t, spot, new_items.gold(t, t.dice.between(300, 500)))
        for _ in range(min(6, luck(t) + 1)):
            items.place(t, spot, new_items.random_item(t, "gem"))
    elif depths.can_fall(t) and t.dice.one_in(4) and (below := depths.below(t)):
        t.say("A trap door opens up under you!")
        if is_airborne(t, t.you) or at_least(t, t.you, "huge") or t.you.held_by:
            t.say("It waits for a moment, and shuts again.")
        else:
            t.level_change = LevelChange(below, "fall")
    else:
        return False
    return True
