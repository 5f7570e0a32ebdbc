"""What is not yet identified: all that it might be, and only what those have in common."""

from palehorse.content.lore import fixed_look
from palehorse.content.schema.objects import Appearance, ObjectType
from palehorse.content.terms import CATEGORIES
from palehorse.lookup.facts import objects, wares, words
from palehorse.lookup.facts.fact import Fact, labelled, lines
from palehorse.rules.context import Context
from palehorse.rules.queries.words import item_names

_FEW = 8
"""Among more candidates than this, nothing that they do is shared."""


def about(t: Context, name: str) -> list[Fact]:
    category = next((each for each in CATEGORIES if each == name), None)
    if category:
        kinds = [kind for kind in t.catalogue.objects.values() if kind.category == category]
        unknown = [kind for kind in kinds if (kind.shuffled or kind.appearance) and "known" not in kind.tags]
        return [*labelled(words.glossary().classes[category]), *_by_price(unknown)]
    kinds, look = _candidates(t, name)
    if not kinds:
        return []
    material = f"It is made of {look.material}." if look and look.material else ""
    own = [material, *words.of_fields(t.catalogue, look, "Appearance")] if look else []
    general = labelled(words.glossary().classes[kinds[0].category]) if look else []
    return [*lines("This look", [words.prose(own)]), *_shared(t, kinds), *general, *_by_price(kinds)]


def _candidates(t: Context, name: str) -> tuple[list[ObjectType], Appearance | None]:
    wanted, kinds = name.lower(), t.catalogue.objects.values()
    for kind in {kind.shuffled: kind for kind in kinds if kind.shuffled}.values():
        for word, look in t.catalogue.appearances[kind.shuffled or ""].items():
            if item_names.looking_like(t, kind, word).lower() == wanted:
                return wares.lookalikes(t.catalogue, kind), look
    fixed = [kind for kind in kinds if kind.appearance and not kind.shuffled]
    names = ((kind, (fixed_look(kind), item_names.appearance(t, kind))) for kind in fixed)
    return [kind for kind, known_as in names if wanted in map(str.lower, known_as)], None


def _shared(t: Context, kinds: list[ObjectType]) -> list[Fact]:
    weights = {kind.weight for kind in kinds}
    weight = Fact("Weight", f"{min(weights)}." if len(weights) == 1 else "")
    if len(kinds) > _FEW:
        return [weight]
    first, *rest = (objects.workings(t, kind) for kind in kinds)
    return [*(fact for fact in first if all(fact in other for other in rest)), weight]


def _by_price(kinds: list[ObjectType]) -> list[Fact]:
    """The cheapest first, as a shop would sort them out."""
    prices: dict[int, list[str]] = {}
    for kind in sorted(kinds, key=lambda kind: kind.cost):
        prices.setdefault(kind.cost, []).append(wares.short(kind))
    found = [Fact(f"{cost:,} zm", ", ".join(names)) for cost, names in prices.items()]
    return [Fact("It may be", "By base price:" * bool(found)), *found]
