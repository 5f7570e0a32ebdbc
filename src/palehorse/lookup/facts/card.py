"""A species' bare figures, as `palehorse monster` and the calculator give them."""

from textwrap import wrap

from palehorse.content import lore as prose
from palehorse.content.schema.effects import Trigger
from palehorse.content.schema.species import Species
from palehorse.lookup.facts import triggers
from palehorse.rules.context import Context
from palehorse.rules.queries import vitals
from palehorse.rules.queries.words import lore

_WIDTH = 74


def figures(t: Context, species: Species) -> dict[str, str]:
    traits = sorted(species.traits.difference(lore.RESISTANCES))
    corpse = f"weight {species.weight}, nutrition {species.nutrition}"
    return {
        "Level": f"{vitals.usual_level(species)}, difficulty {species.difficulty}",
        "Experience": str(lore.experience(species)),
        "Defence": f"AC {species.ac}, MR {species.mr}, speed {species.speed}",
        "Alignment": species.side + f" ({species.alignment})" * bool(species.alignment),
        "Attacks": lore.attacks_in_brief(species),
        "Spells": ", ".join(dict.fromkeys(species.spells)).replace("-", " "),
        "Note": species.note,
        "Damage": " ".join(map(triggers.hide, species.hide)),
        "Stunt": triggers.stunt(t.catalogue, species.stunt) if species.stunt else "",
        "Triggers": "; ".join(dict.fromkeys(map(_occasion, species.triggers))),
        "Eats": ", ".join(species.eats),
        "Comes with": ", ".join(species.retinue),
        "Resists": ", ".join(lore.resistances(species)).replace("drain-level", "level drain"),
        "Hates": ", ".join(lore.hated(t, species)),
        "Body": f"{species.size}, {corpse}",
        "Conveys": ", ".join(species.conveys).replace("-", " "),
        "Grows into": species.grows_into or "",
        "Rides": species.rides,
        "Carries": ", ".join(species.holding),
        "Traits": ", ".join(traits).replace("-", " "),
    }


def _occasion(trigger: Trigger) -> str:
    return f"on {trigger.on}" + f" by {triggers.blows(trigger)}" * trigger.is_choosy


def page(t: Context, species: Species) -> list[str]:
    """With the encyclopedia's prose after them."""
    paragraphs = prose.of(t.world.ruleset, "monsters", species.name)
    return [
        line
        for label, text in figures(t, species).items()
        for line in wrap(text, _WIDTH, initial_indent=f"{label:<12}", subsequent_indent=" " * 12)
    ] + [line for text in paragraphs for line in ["", *wrap(text, _WIDTH)]]
