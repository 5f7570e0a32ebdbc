"""What an object type costs, what it may be taken for, and how often it is found."""

from palehorse.content.contents import Catalogue
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.species import Gear
from palehorse.lookup.facts import words
from palehorse.lookup.facts.fact import Fact
from palehorse.rules.context import Context
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.words import item_names

_MOST_NAMED = 5


def facts(t: Context, kind: ObjectType) -> list[Fact]:
    return [
        Fact("Price", _price(t.catalogue, kind)),
        Fact("Looks like", _look(t, kind)),
        weight(kind),
        Fact("Found", words.prose([_odds(t, kind), _contents(kind), *_sources(t.catalogue, kind)])),
    ]


def weight(kind: ObjectType) -> Fact:
    by_species = kind.of_species and (not kind.weight or kind.category == "boulder")
    return Fact("Weight", "It goes by its species." if by_species else f"{kind.weight:,}.")


def lookalikes(content: Catalogue, kind: ObjectType) -> list[ObjectType]:
    """The types that it cannot be told from by sight, itself among them."""
    kinds = content.objects.values()
    if kind.shuffled:
        return [other for other in kinds if other.shuffled == kind.shuffled]
    look = (kind.category, kind.appearance)
    return [other for other in kinds if (other.category, other.appearance) == look and look[1]]


def short(kind: ObjectType) -> str:
    return kind.name.removeprefix(f"{kind.category} of ")


def _price(content: Catalogue, kind: ObjectType) -> str:
    others = [other for other in lookalikes(content, kind) if other is not kind]
    same = [other for other in others if other.cost == kind.cost]
    price = f"{kind.cost:,}" + f" in {kind.material}" * bool(kind.materials)
    # A shop asks a jewel's price for glass.
    is_jewel = kind.category == "gem" and "stone" not in kind.tags
    if not others or not kind.probability or is_jewel:
        return f"{price}." * bool(kind.cost)
    if len(same) == len(others):
        return f"{price}, like all that it might be taken for."
    if len(same) == 1:
        return f"{price}, as for {words.one(content, same[0].name)}."
    alike = words.series(map(short, same))
    return f"{price}, as for {alike}." if alike else f"{price}, which gives it away."


def _look(t: Context, kind: ObjectType) -> str:
    if kind.shuffled:
        looks = list(t.catalogue.appearances[kind.shuffled])
        few = kind.category == "armor" and len(looks) <= _MOST_NAMED
        return words.sentence(f"{words.series(looks, 'or')}, shuffled in each game") if few else ""
    if not kind.appearance or "known" in kind.tags:
        return ""
    others = [other.name for other in lookalikes(t.catalogue, kind) if other is not kind]
    shared = f", as {'do' if len(others) > 1 else 'does'} {words.series(others)}" * bool(others)
    return f'"{item_names.appearance(t, kind)}"{shared}.'


def _odds(t: Context, kind: ObjectType) -> str:
    if not kind.probability:
        is_everywhere = kind.category == "boulder" or kind.of_species
        return "" if is_everywhere else "Never as a random object"
    share = kind.probability / sum(k.probability for k in new_items.generated(t, kind.category))
    classes = t.catalogue.dungeon.object_odds
    overall = share * classes.get(kind.category, 0) / sum(classes.values())
    if not overall:
        return ""
    one_in = float(f"{1 / overall:.2g}")
    text = f"{words.percent(share)} of its class, or one random object in {one_in:,.0f}"
    return text + f", from depth {kind.from_depth}" * (kind.from_depth > 1)


def _contents(kind: ObjectType) -> str:
    return f"It comes with {kind.holds.text} things inside" if kind.holds else ""


def _sources(content: Catalogue, kind: ObjectType) -> list[str]:
    """Who is sure to have one. Who only might is said if there is no other way to come by it."""

    def within(table: tuple[Gear, ...]) -> bool:
        return any(kind.name in choice for line in table for choice in line.one_of)

    roles = [
        role.name
        for role in content.roles.values()
        if not role.scenario_only and any(x.kind == kind.name and x.one_in == 1 for x in role.kit)
    ]
    everyone = () if kind.probability else content.species.values()
    leavers = [each.name for each in everyone if within(each.remains)]
    bearers = [
        each.name
        for each in everyone
        if kind.name in each.holding or within(content.gear.get(each.gear or "", ()))
    ]
    return [
        "It grows under water" * (kind.name == content.staples.seaweed),
        f"In the kit of the {words.series(roles)}" * bool(roles),
        f"Left by {_some(content, leavers)}" * bool(leavers),
        f"Carried by {_some(content, bearers)}" * bool(bearers),
    ]


def _some(content: Catalogue, species: list[str]) -> str:
    named = [words.monsters(content, name) for name in species[:_MOST_NAMED]]
    return words.series([*named, "others" * (len(species) > _MOST_NAMED)])
