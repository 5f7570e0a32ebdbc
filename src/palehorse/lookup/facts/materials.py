"""A material: who hates it, what it does to a weapon or armor, and how it is forged."""

from palehorse.content.contents import Catalogue
from palehorse.content.grammar import third_person
from palehorse.content.schema.materials import Material, Shape
from palehorse.lookup.facts import words
from palehorse.lookup.facts.fact import Fact, lines
from palehorse.rules.context import Context

_SHAPES: dict[Shape, str] = {
    "any": "A weapon",
    "sharp": "A sharp weapon",
    "blade": "A blade",
    "blunt": "A blunt weapon",
}
_DIETS = {"killed": "Eating it is not vegetarian", "farmed": "Eating it is not vegan", None: ""}


def about(t: Context, name: str) -> list[Fact]:
    content, material = t.catalogue, t.catalogue.materials[name]
    erosion = words.series(third_person(way) for way in material.erodes)
    bodies = [each.name for each in content.species.values() if each.made_of == name]
    return [
        Fact("Hated by", _hatred(material)),
        Fact("Weapons", _damage(material)),
        Fact("Figures", _figures(material, content.materials[t.staples.ironwork])),
        Fact("Erosion", f"It {erosion}." if erosion else "None."),
        *lines(
            "Qualities",
            [
                words.prose(
                    [*words.of_fields(content, material, "Material"), _DIETS[material.animal]]
                )
            ],
        ),
        Fact("Forging", _forging(content, material)),
        Fact("Found", "It is seldom made in Gehennom." * (material.scarce_in == "inferno")),
        Fact("Bodies", words.commas(bodies)),
    ]


def _hatred(material: Material) -> str:
    hatred = material.hatred
    if hatred is None:
        return ""
    handling = "cannot use it at all" if hatred.unbearable else "need gloves, or a layer beneath"
    return words.prose(
        [
            f"{hatred.who}. Its touch does d{hatred.die} more to them",
            f"If you are one, handling it does d{hatred.die // 2}, and you {handling}",
        ]
    )


def _damage(material: Material) -> str:
    said = [f"{_SHAPES[shape]} does {plus:+} damage" for shape, plus in material.damage.items()]
    if material.spectral_damage is not None:
        said.append(
            "It hurts shades"
            + f", at {material.spectral_damage:+}" * bool(material.spectral_damage)
        )
    return words.prose(said)


def _figures(material: Material, iron: Material) -> str:
    if material is iron:
        return "It is the measure of the others' weight, price and armor."
    weight, price = material.density / iron.density, material.price / iron.price
    ac = f"armor {material.ac - iron.ac:+}" if material.ac != iron.ac else "the same armor"
    return f"Beside {iron.name}: {weight:.0%} of the weight, {price:.0%} of the price, and {ac}."


def _forging(content: Catalogue, material: Material) -> str:
    working = material.forging
    if working is None:
        return "It cannot be forged." * any(each.forging for each in content.materials.values())
    suits = words.series(f"{words.people(who)} at {plus:+}%" for who, plus in working.suits.items())
    return words.prose(
        [
            f"Its difficulty is {working.difficulty}, which comes off your percent chance",
            "A hammer is no help" * (not working.hammered),
            suits and f"It suits {suits}",
            "A smith needs you to bring the stock"
            if working.supplied_at is None
            else f"A smith supplies it, at {working.supplied_at} gold for each unit of weight",
        ]
    )
