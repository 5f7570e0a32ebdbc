"""A species' figures, as far look and the `monster` command give them."""

from collections import Counter
from textwrap import wrap
from typing import Final

from palehorse.content.grammar import capital, listed
from palehorse.content.schema.effects import Trigger
from palehorse.content.schema.impacts import Choosy
from palehorse.content.schema.species import Attack, Harm, Hide, Species, Stunt
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries import vitals
from palehorse.rules.queries.hatred import hated_materials
from palehorse.rules.rolls.growth import kill_worth

_RESISTANCES: Final[dict[Trait, str]] = {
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
    return [word for trait, word in _RESISTANCES.items() if trait in species.traits]


def hated(t: Context, species: Species) -> list[str]:
    return hated_materials(t, species.traits)


def experience(species: Species) -> int:
    """For killing one of its usual level."""
    return kill_worth(species, vitals.usual_level(species))


def _attacks_in_brief(species: Species) -> str:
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
        capital(_attacks_in_brief(species)),
    ]
    for verb, words in (("Resists", resistances(species)), ("Hates", hated(t, species))):
        parts += [f"{verb} {listed(words).replace('drain-level', 'level drain')}"] * bool(words)
    return f"{'. '.join(parts)}. {species.note}".rstrip()


def _by(choosy: Choosy) -> str:
    """Such as "by iron or bone (missile)", or "by a blow, but not silver"."""
    text = f"by {' or '.join(choosy.by) or 'a blow'}"
    text += f" ({' or '.join(choosy.and_by)})" * bool(choosy.and_by)
    return text + f", but not {' or '.join(choosy.not_by)}" * bool(choosy.not_by)


def _hide(line: Hide) -> str:
    again = f", of the material that last hurt it, for {line.repeated_within} turns"
    text = f"{line.percent}% {_by(line)}" + again * bool(line.repeated_within)
    return text + f", while {line.during}" * bool(line.during) + ", which never misses" * line.draws


def _occasion(trigger: Trigger) -> str:
    return f"on {trigger.on}" + f" {_by(trigger)}" * trigger.is_choosy


def _stunt(stunt: Stunt) -> str:
    return (
        f"{stunt.label}: winds up for {stunt.turns}, rests for {stunt.rest}, reach {stunt.within}"
    )


def facts(t: Context, species: Species) -> dict[str, str]:
    traits = sorted(species.traits.difference(_RESISTANCES))
    corpse = f"weight {species.weight}, nutrition {species.nutrition}"
    return {
        "Level": f"{vitals.usual_level(species)}, difficulty {species.difficulty}",
        "Experience": str(experience(species)),
        "Defence": f"AC {species.ac}, MR {species.mr}, speed {species.speed}",
        "Alignment": species.side + f" ({species.alignment})" * bool(species.alignment),
        "Attacks": _attacks_in_brief(species),
        "Spells": ", ".join(dict.fromkeys(species.spells)).replace("-", " "),
        "Note": species.note,
        "Damage": "; ".join([_hide(line) for line in species.hide]),
        "Stunt": _stunt(species.stunt) if species.stunt else "",
        "Triggers": "; ".join(dict.fromkeys([_occasion(each) for each in species.triggers])),
        "Eats": ", ".join(species.eats),
        "Comes with": ", ".join(species.retinue),
        "Resists": ", ".join(resistances(species)).replace("drain-level", "level drain"),
        "Hates": ", ".join(hated(t, species)),
        "Body": f"{species.size}, {corpse}",
        "Conveys": ", ".join(species.conveys).replace("-", " "),
        "Grows into": species.grows_into or "",
        "Rides": species.rides,
        "Carries": ", ".join(species.holding),
        "Traits": ", ".join(traits).replace("-", " "),
    }


def page(t: Context, species: Species) -> list[str]:
    return [
        line
        for label, text in facts(t, species).items()
        for line in wrap(text, 74, initial_indent=f"{label:<12}", subsequent_indent=" " * 12)
    ]
