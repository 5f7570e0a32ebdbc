"""What is not yet identified: all that it might be, and only what those have in common."""

from palehorse.content.contents import Catalogue
from palehorse.content.lore import fixed_look
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import CATEGORIES
from palehorse.lookup.facts import objects, wares, words
from palehorse.lookup.facts.fact import Fact, labelled, lines
from palehorse.rules.context import Context


def about(t: Context, name: str) -> list[Fact]:
    content = t.catalogue
    category = next((each for each in CATEGORIES if each == name), None)
    if category is None:
        kinds = [kind for kind in content.objects.values() if fixed_look(kind) == name]
        return [*_by_price(kinds), *_shared(t, kinds)]
    kinds = [kind for kind in content.objects.values() if kind.category == category]
    unknown = [x for x in kinds if (x.shuffled or x.appearance) and "known" not in x.tags]
    return [
        *labelled(words.glossary().classes[category]),
        *_by_price(unknown),
        *lines("Some looks", _odd_looks(content, kinds)),
    ]


def _shared(t: Context, kinds: list[ObjectType]) -> list[Fact]:
    first, *rest = ([*objects.workings(t, kind), wares.weight(kind)] for kind in kinds)
    return [fact for fact in first if all(fact in other for other in rest)]


def _by_price(kinds: list[ObjectType]) -> list[Fact]:
    """The cheapest first, as a shop would sort them out."""
    prices: dict[int, list[str]] = {}
    for kind in sorted(kinds, key=lambda kind: kind.cost):
        prices.setdefault(kind.cost, []).append(wares.short(kind))
    found = [Fact(f"{cost:,} zm", ", ".join(names)) for cost, names in prices.items()]
    return [Fact("It may be", "Any of these, by base price:" * bool(found)), *found]


def _odd_looks(content: Catalogue, kinds: list[ObjectType]) -> list[str]:
    """What goes with a shuffled look, whichever type it is dealt to."""
    looks: dict[str, list[str]] = {}
    for pool in dict.fromkeys(kind.shuffled for kind in kinds if kind.shuffled):
        for name, look in content.appearances[pool].items():
            for text in words.of_fields(content, look, "Appearance"):
                looks.setdefault(text, []).append(name)
    return [
        words.sentence(f"{', '.join(names)}: {words.lower(text)}") for text, names in looks.items()
    ]
