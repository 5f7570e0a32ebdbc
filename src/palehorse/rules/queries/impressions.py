"""What the hero can tell of an object without knowing what it is."""

from palehorse.content.objects import ObjectType
from palehorse.content.terms import Colour
from palehorse.rules.queries import item_names, objects
from palehorse.rules.turn import Turn
from palehorse.world.item import Item

_MADE_THINGS = ("weapon", "armor", "tool", "amulet")


def _lookalikes(t: Turn, kind: ObjectType) -> list[ObjectType]:
    kinds = t.catalogue.objects.values()
    if kind.shuffled:
        return [other for other in kinds if other.shuffled == kind.shuffled]
    look = (kind.category, kind.appearance)
    return [other for other in kinds if (other.category, other.appearance) == look]


def weight(t: Turn, item: Item) -> int | None:
    """None if knowing it would give something away."""
    kind = t.kind(item)
    known = item_names.is_known(t, kind) or kind.category == "coin"
    unopened = kind.use in ("container", "tricks") and not item.contents_known
    magic = bool(item.contents) and not (known and item.blessing_known) and kind.category == "tool"
    if unopened or (magic and "known" not in kind.tags) or not (item.seen or "known" in kind.tags):
        return None
    alike = known or all(other.weight == kind.weight for other in _lookalikes(t, kind))
    return objects.weight(t, item) if alike else None


def load(t: Turn) -> str:
    weights = [weight(t, item) for item in t.you.pack]
    return f"{'at least ' * (None in weights)}{sum(filter(None, weights))}"


def colour(t: Turn, item: Item) -> Colour:
    """Of its material, once that is plain to see."""
    kind = t.kind(item)
    unusual = item.material != objects.base_material(t, kind).name
    plain = item.seen and (unusual or item_names.is_known(t, kind))
    return t.material(item).colour if plain and kind.category in _MADE_THINGS else "gray"


def quotes(t: Turn, kind: ObjectType) -> str:
    heard = t.world.discoveries.quotes
    known = not heard or item_names.is_known(t, kind)
    return "" if known else ", ".join(heard.get(item_names.appearance(t, kind), ()))
