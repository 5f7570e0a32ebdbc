"""A species' figures, in brief, for far look and for JSON."""

from collections import Counter
from typing import Final

from palehorse.content.grammar import capital, listed
from palehorse.content.schema.species import Attack, Harm, Species
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries import vitals
from palehorse.rules.queries.hatred import hated_materials
from palehorse.rules.rolls.growth import kill_worth

RESISTANCES: Final[dict[Trait, str]] = {
    "fire-resistance": "fire",
    "cold-resistance": "cold",
    "sleep-resistance": "sleep",
    "disintegration-resistance": "disintegration",
    "shock-resistance": "shock",
    "poison-resistance": "poison",
    "acid-resistance": "acid",
    "petrification-resistance": "petrification",
    "drain-resistance": "drain-level",
    "magic-resistance": "magic",
    "death-resistance": "death",
    "psychic-resistance": "psychic",
}
_HARMS: Final[dict[Harm, str]] = {
    "poison-strength": "poison",
    "poison-dexterity": "poison (Dex)",
    "poison-constitution": "poison (Con)",
    "drain-level": "level drain",
    "drain-energy": "energy drain",
    "random-breath": "of any kind",
    "death-touch": "deadly",
}
"""Those whose own names would read badly."""


def attacks(species: Species) -> list[str]:
    return [f"{each.method} {each.harm} {each.dice.text}" for each in species.attacks]


def resistances(species: Species) -> list[str]:
    return [word for trait, word in RESISTANCES.items() if trait in species.traits]


def hated(t: Context, species: Species) -> list[str]:
    return hated_materials(t, species.traits)


def experience(species: Species) -> int:
    """For killing one of its usual level."""
    return kill_worth(species, vitals.usual_level(species))


def attacks_in_brief(species: Species) -> str:
    counts = Counter([_in_brief(each) for each in species.attacks])
    return ", ".join(text + f" x{n}" * (n > 1) for text, n in counts.items()) or "no attacks"


def _in_brief(attack: Attack) -> str:
    dice = attack.dice
    amount = dice.text if dice.count else f"(level+1)d{dice.sides}" if dice.sides else ""
    harm = "" if attack.harm == "physical" else _HARMS.get(attack.harm, attack.harm)
    harm = harm.replace("-", " ")
    return " ".join(filter(None, (attack.method.replace("-", " "), amount, harm)))


def summary(t: Context, species: Species) -> str:
    level = vitals.usual_level(species)
    parts = [
        f"Level {level}, speed {species.speed}, AC {species.ac}, MR {species.mr}",
        capital(attacks_in_brief(species)),
    ]
    for verb, words in (("Resists", resistances(species)), ("Hates", hated(t, species))):
        parts += [f"{verb} {listed(words).replace('drain-level', 'level drain')}"] * bool(words)
    return f"{'. '.join(parts)}. {species.note}".rstrip()
