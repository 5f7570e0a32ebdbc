"""What a hallucinating hero makes up. It is for messages only: no record may keep any of it."""

import re
from typing import Final

from msgspec.structs import replace

from palehorse.content.grammar import counted
from palehorse.content.schema.species import Species
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries import prices
from palehorse.rules.queries.places.senses import delusions

_LIQUID: Final = re.compile(r"\b(?:water|lava|acid)\b")
_UNIQUE: Final[frozenset[Trait]] = frozenset({"unique"})
_NAMED: Final[frozenset[Trait]] = frozenset({"unique", "proper-name"})


def monster(t: Context, seen: Species, which: int = 0, *, common: bool = False) -> Species:
    """Half the time, a name that no species has. A `common` one can take a plural."""
    dice = delusions(t, "figment", which, seen.name)
    if dice is None or dice.one_in(2):
        return seen
    kinds = t.catalogue.writings.strange_monsters
    name = dice.pick(kinds if common else kinds + t.catalogue.writings.strange_persons)
    traits: frozenset[Trait] = frozenset()
    if name not in kinds:
        traits = _UNIQUE if name.startswith("the ") else _NAMED
    return replace(seen, name=name.removeprefix("the "), traits=traits, other_shape=None)


def god(t: Context, name: str) -> str:
    dice = delusions(t, "god", name)
    return dice.pick(t.catalogue.writings.strange_gods) if dice else name


def money(t: Context, amount: int) -> str:
    """The figure stays true."""
    if dice := delusions(t, "money"):
        return counted(amount, dice.pick(t.catalogue.writings.strange_coins))
    return prices.zorkmids(amount)


def pour(t: Context, text: str) -> str:
    """With another liquid for any water, lava or acid. Give it a template, before names go in."""
    dice = delusions(t, "pouring")
    if dice is None:
        return text
    liquid = dice.pick(t.catalogue.writings.strange_liquids)
    return liquid.join(_LIQUID.split(text))
