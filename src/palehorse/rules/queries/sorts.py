"""The words that fit an object, which data uses to pick some out."""

from palehorse.content.schema.impacts import Sorts
from palehorse.content.terms import ARMOR_SLOTS, HAND_SLOTS
from palehorse.rules.context import Cause, Context, Impact
from palehorse.rules.queries import objects
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def of_material(t: Context, name: str) -> list[str]:
    return [name, "metals"] if t.catalogue.materials[name].metal else [name]


def of_item(t: Context, item: Item) -> list[str]:
    kind = t.kind(item)
    words = [*of_material(t, item.material), kind.category]
    if arms := kind.weapon:
        dull = arms.blunt or arms.use == "launcher" or kind.category == "gem"
        words += [arms.skill, *["blade"] * arms.blade]
        words += ["blunt"] if dull else [] if arms.skill == "whip" else ["sharp"]
    return words + ["jewel"] * objects.is_jewel(kind) + ["lit"] * item.lit


def is_of(t: Context, item: Item, sorts: Sorts) -> bool:
    return any(word in sorts for word in of_item(t, item))


def wielded(t: Context, who: Creature, sorts: Sorts) -> list[Item]:
    return [item for item in who.pack if item.slot in HAND_SLOTS and is_of(t, item, sorts)]


def worn(t: Context, who: Creature, sorts: Sorts) -> list[Item]:
    """Of its armor."""
    return [item for item in who.pack if item.slot in ARMOR_SLOTS and is_of(t, item, sorts)]


def through(energy: str | None, cause: Cause) -> Cause:
    """The same cause, for harm that comes as fire, cold or the like. None is plain force."""
    return cause._replace(impact=Impact(frozenset([energy or "force"]), None, ""))
