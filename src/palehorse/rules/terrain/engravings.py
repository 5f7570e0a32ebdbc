"""Writing on the floor: how it wears, and what it wards off."""

from typing import Final

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice, SeededDice
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot

# What is left of a letter once part of it has worn away.
_WORN: Final = dict(
    zip("bdeghjklmnoqwyBDEFGHKLMNOPQRTUWZ", "|cccni||nrccvvPLFLC|<_||CFCP|JV/", strict=True)
)
_HOW: Final = {
    "dust": "written here in the dust",
    "ink": "scrawled here in ink",
    "carved": "engraved here",
    "burned": "burned into the {surface} here",
    "headstone": "cut into the headstone",
}


def scuff(t: Context, spot: Spot, letters: int) -> None:
    engraving = t.level.engravings.get(spot)
    if engraving is None or engraving.medium == "headstone":
        return
    if engraving.medium == "burned" and t.level.terrain[spot] != Terrain.ICE:
        return
    if engraving.medium != "dust":
        letters = int(t.dice.one_in(1 + 50 // (letters + 1)))
    engraving.text = _rubbed(t.dice, engraving.text, letters)
    if not engraving.text:
        del t.level.engravings[spot]


def scrawl(t: Context) -> str:
    """What somebody once wrote on the floor: most often a rumour, and a quarter rubbed out."""
    # Dice of its own, so that a level's layout does not depend on the length of a text.
    dice, writings = SeededDice(t.dice.below(1 << 30), "scrawl"), t.catalogue.writings
    if dice.one_in(4):
        text = dice.pick(t.catalogue.dungeon.graffiti)
    else:
        text = dice.pick(writings.rumours if dice.one_in(2) else writings.false_rumours)
    return _rubbed(dice, text, len(text) // 4) or "?"


def _rubbed(dice: Dice, text: str, times: int) -> str:
    letters = list(text)
    for _ in range(times):
        index = dice.below(len(letters))
        letters[index] = _worn(dice, letters[index])
    return "".join(letters).strip()


def _worn(dice: Dice, letter: str) -> str:
    if not letter.isalnum():
        return " "
    return _WORN[letter] if letter in _WORN and dice.chance(3, 4) else "?"


def read_here(t: Context) -> bool:
    spot = t.you.spot
    engraving = t.level.engravings.get(spot)
    if engraving is None:
        return False
    blind = has(t, t.you, "blind")
    if blind and (engraving.medium in ("dust", "ink") or not ground.reaches_floor(t)):
        return False
    how = _HOW[engraving.medium].format(surface=ground.surface(t, spot))
    t.say(f"Something is {how}.")
    stop = "" if engraving.text.endswith((".", "!", "?")) else "."
    t.say(f'You {"feel the words" if blind else "read"}: "{engraving.text}"{stop}')
    return True


def says_elbereth(t: Context, spot: Spot) -> bool:
    engraving = t.level.engravings.get(spot)
    return engraving is not None and engraving.text.lower() == "elbereth"


def elbereth_holds(t: Context) -> bool:
    """On this level."""
    return "inferno" not in t.level.flags and "endgame" not in t.level.flags


def respects_elbereth(t: Context, who: Creature) -> bool:
    if not elbereth_holds(t) or who.attitude != "hostile":
        return False
    return not (has(t, who, "fearless") or has(t, who, "ignores-elbereth") or has(t, who, "blind"))


def wards_off(t: Context, who: Creature, spot: Spot) -> bool:
    """Whether something on a square frightens a monster away from it."""
    scroll = any(objects.tagged(t, item, "scares") for item in t.level.piles.get(spot, ()))
    if scroll and not has(t, who, "fearless") and not who.shrine:
        return True
    return spot == t.you.spot and says_elbereth(t, spot) and respects_elbereth(t, who)
