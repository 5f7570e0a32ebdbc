"""What eating a species does."""

from palehorse.content.effects import does
from palehorse.content.schema.species import Species
from palehorse.lookup.facts import effects, words
from palehorse.lookup.facts.fact import Fact, lines
from palehorse.lookup.facts.scene import Scene
from palehorse.rules.actions.food import digestion
from palehorse.rules.combat import on_kill
from palehorse.rules.context import Context
from palehorse.rules.core import conduct
from palehorse.rules.making import items as new_items
from palehorse.state.item import Item


def facts(t: Context, species: Species) -> list[Fact]:
    if "no-corpse" in species.traits:
        return [Fact("Corpse", "None.")]
    one_in = on_kill.corpse_one_in(species)
    left = "Always left" if one_in == 1 else f"Left {words.times(1, one_in)}"
    if species.corpse_of:
        former = words.one(t.catalogue, species.corpse_of)
        return [Fact("Corpse", f"{left}. It is that of {former}, and already too old to eat.")]
    body = new_items.plain(t, t.staples.corpse)
    body.species = species.name
    summary = words.commas([left, f"{species.nutrition} nutrition", diet(t, body)])
    return [*lines("Eaten", eaten(t, species)), Fact("Corpse", summary)]


def eaten(t: Context, species: Species) -> list[str]:
    """The glossary has the deadliest warnings last."""
    warnings = [words.trait(each).meat for each in reversed(words.in_order(species.traits))]
    effect = effects.text(Scene(t.catalogue, "food"), species.when_eaten)
    cures = "Stops you turning to stone." * does(t.catalogue, species.when_eaten, "steady")
    return [words.prose([cures, effect, *warnings]), _conveyed(species)]


def _conveyed(species: Species) -> str:
    odds = {words.noun(gift): chance(species, gift) for gift in _gifts(species)}
    if not odds or "rider" in species.traits:
        return ""
    if list(odds.values()) == [1]:
        return f"Gives {words.series(odds)}."
    gifts = (f"{gift} ({words.percent(share)})" for gift, share in odds.items())
    return f"May give {words.series(gifts, 'or')}."


def _gifts(species: Species) -> list[str]:
    return [gift for gift in dict.fromkeys(map(str, species.conveys)) if chance(species, gift)]


def chance(species: Species, gift: str) -> float:
    """That one corpse conveys it."""
    picked = [str(each) for each in species.conveys].count(gift) / len(species.conveys)
    if gift == "strength":
        return picked if len(species.conveys) > 1 else 1 / 2
    takes = min(1.0, species.level / digestion.hardness(gift))
    return picked * (1 / 4 + 3 / 4 * takes if "potent" in species.traits else takes)


def diet(t: Context, food: Item) -> str:
    broken = conduct.forbidding(t, food)
    return "" if "vegetarian" in broken else "vegetarian" if "vegan" in broken else "vegan"
