"""What an object's type and material make of it: weight, price, AC and colour."""

from collections.abc import Iterable, Iterator

from palehorse.content.objects import Appearance, Material, ObjectType, Tag
from palehorse.content.terms import CATEGORIES, Colour, by_blessing
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature
from palehorse.world.item import Item

GOLD = "gold piece"
CORPSE = "corpse"


def tagged(t: Turn, item: Item, tag: Tag) -> bool:
    return tag in t.kind(item).tags


def dealt_appearance(t: Turn, kind: ObjectType) -> Appearance | None:
    if kind.shuffled is None:
        return None
    return t.catalogue.appearances[kind.shuffled][t.world.discoveries.appearances[kind.name]]


def base_material(t: Turn, kind: ObjectType) -> Material:
    look = dealt_appearance(t, kind)
    return t.catalogue.materials[look.material if look and look.material else kind.material]


def legal_materials(t: Turn, kind: ObjectType) -> list[str]:
    base = base_material(t, kind).name
    listed = t.catalogue.material_lists[kind.materials] if kind.materials else {}
    return [base, *(m for m in listed if m not in ("base", base) and not _barred(kind, m))]


def _barred(kind: ObjectType, material: str) -> bool:
    if material == "paper":
        return kind.category in ("weapon", "armor")
    if material == "iron":
        return "elven" in kind.tags
    return material in ("glass", "plastic") and kind.weapon is not None and is_pick(kind)


def is_pick(kind: ObjectType) -> bool:
    return kind.weapon is not None and kind.weapon.skill == "pick-axe"


def weight(t: Turn, item: Item) -> int:
    kind = t.kind(item)
    if item.kind == GOLD:
        return (item.quantity + 50) // 100
    if item.species:
        body = t.catalogue.species[item.species].weight
        each = body if item.kind == CORPSE else body * 3 // 2
    else:
        each = kind.weight * t.material(item).density // base_material(t, kind).density
    if item.eaten:
        whole = max(1, nutrition(t, item))
        each = max(1, each * (whole - item.eaten) // whole)
    own = each * item.quantity if each else (item.quantity + 1) // 2
    return own + _contents_weight(t, item)


def _contents_weight(t: Turn, container: Item) -> int:
    inside = sum(weight(t, item) for item in container.contents)
    if tagged(t, container, "holding"):
        return by_blessing(((inside + 3) // 4, (inside + 1) // 2, 2 * inside), container.blessing)
    return inside


def price(t: Turn, item: Item) -> int:
    """For one of the stack, before any shopkeeper's factors."""
    kind = t.kind(item)
    cost = kind.cost
    if kind.category in ("weapon", "armor"):
        cost += 10 * max(0, item.enchantment)
    own, base = t.material(item).price, base_material(t, kind).price
    return max(min(1, cost), (2 * cost * own + base) // (2 * base))


def erosion(item: Item) -> int:
    return max(item.wear, item.decay)


def armor_points(t: Turn, item: Item) -> int:
    kind, material = t.kind(item), t.material(item)
    if kind.armor is None:
        return 0
    sound = max(int(material.metal), kind.armor.ac + material.ac - base_material(t, kind).ac)
    return max(0, sound - erosion(item)) + item.enchantment


def nutrition(t: Turn, item: Item) -> int:
    if item.kind == CORPSE:
        return t.catalogue.species[item.species].nutrition
    food = t.kind(item).food
    return food.nutrition if food else 0


def eating_turns(t: Turn, item: Item) -> int:
    if item.kind == CORPSE:
        return 3 + t.catalogue.species[item.species].weight // 64
    food = t.kind(item).food
    return max(1, food.turns) if food else 1


def colour(t: Turn, item: Item) -> Colour:
    kind = t.kind(item)
    if item.kind == CORPSE:
        return t.catalogue.species[item.species].colour
    if item.material != base_material(t, kind).name:
        return t.material(item).colour
    look = dealt_appearance(t, kind)
    return look.colour if look else kind.colour


def symbol(t: Turn, item: Item) -> str:
    return CATEGORIES[t.kind(item).category][0]


def is_rider_corpse(t: Turn, item: Item) -> bool:
    return item.kind == CORPSE and "rider" in t.catalogue.species[item.species].traits


def is_indestructible(t: Turn, item: Item) -> bool:
    return tagged(t, item, "unique") or is_rider_corpse(t, item)


def is_fragile(t: Turn, item: Item) -> bool:
    return t.kind(item).category == "potion"


def nested(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from nested(item.contents)


def purse(who: Creature) -> Item | None:
    return next((item for item in who.pack if item.kind == GOLD), None)


def gold_of(who: Creature) -> int:
    return sum(item.quantity for item in who.pack if item.kind == GOLD)


def has_amulet(t: Turn, who: Creature) -> bool:
    return any(tagged(t, item, "the-amulet") for item in who.pack)


def in_pack_order(t: Turn, items: Iterable[Item]) -> list[Item]:
    order = list(CATEGORIES)
    return sorted(items, key=lambda i: (order.index(t.kind(i).category), i.letter.swapcase()))
