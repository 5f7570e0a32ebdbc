"""What an object's type and material make of it: weight, price, AC and colour."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Final

from palehorse.content.schema.materials import Material, Shape
from palehorse.content.schema.objects import Appearance, ObjectType, Tag
from palehorse.content.schema.species import Species
from palehorse.content.terms import CATEGORIES, Category, Colour, by_blessing
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_USUAL_ORDER: Final = "".join(symbol for symbol, _ in CATEGORIES.values())


def tagged(t: Context, item: Item, tag: Tag) -> bool:
    return tag in t.kind(item).tags


def dealt_appearance(t: Context, kind: ObjectType) -> Appearance | None:
    shuffled = kind.shuffled
    look = t.world.discoveries.appearances.get(kind.name) if shuffled else None
    return t.catalogue.appearances[shuffled][look] if shuffled and look else None


def material_odds(t: Context, kind: ObjectType) -> dict[str, int]:
    """Percent of new objects in each legal material, the base first."""
    base = base_material(t, kind).name
    odds = {base: 0}
    listed = t.catalogue.material_lists[kind.materials] if kind.materials else {base: 100}
    for material, percent in listed.items():
        made = base if material == "base" or _barred(t, kind, material) else material
        odds[made] = odds.get(made, 0) + percent
    return odds


def base_material(t: Context, kind: ObjectType) -> Material:
    look = dealt_appearance(t, kind)
    return t.catalogue.materials[look.material if look and look.material else kind.material]


def legal_materials(t: Context, kind: ObjectType) -> list[str]:
    return list(material_odds(t, kind))


def _barred(t: Context, kind: ObjectType, material: str) -> bool:
    unfit = t.catalogue.materials[material].not_for
    return not unfit.isdisjoint((kind.category, kind.use, *kind.tags))


def is_pick(kind: ObjectType) -> bool:
    return "pick" in kind.tags


def weight(t: Context, item: Item) -> int:
    kind = t.kind(item)
    if item.kind == t.staples.gold:
        return (item.quantity + 50) // 100
    if item.species and item.kind in (t.staples.corpse, t.staples.statue):
        body = t.catalogue.species[item.species].weight
        each = body if item.kind == t.staples.corpse else body * 3 // 2
    else:
        each = kind.weight * t.material(item).density // base_material(t, kind).density
    if item.remains.eaten:
        whole = max(1, nutrition(t, item))
        each = max(1, each * (whole - item.remains.eaten) // whole)
    own = each * item.quantity if each else (item.quantity + 1) // 2
    return own + item.extra.extra_weight + (_contents_weight(t, item) if item.contents else 0)


def _contents_weight(t: Context, container: Item) -> int:
    inside = sum(weight(t, item) for item in container.contents)
    if tagged(t, container, "holding"):
        return by_blessing(((inside + 3) // 4, (inside + 1) // 2, 2 * inside), container.blessing)
    return inside


def price(t: Context, item: Item) -> int:
    """For one of the stack, before any shopkeeper's factors."""
    exact = worth(t, item)
    return max(int(exact > 0), int(exact + Fraction(1, 2)))


def worth(t: Context, item: Item) -> Fraction:
    """The same, unrounded."""
    kind = t.kind(item)
    cost = (t.artifact(item) or kind).cost
    if kind.category in ("weapon", "armor"):
        cost += 10 * max(0, item.enchantment)
    return Fraction(cost * t.material(item).price, base_material(t, kind).price)


def weapon_modifier(t: Context, item: Item) -> int:
    """What its material adds to a weapon's damage."""
    kind, bonuses = t.kind(item), t.material(item).damage
    arms = kind.weapon
    if arms is None or kind.category == "gem":
        return 0
    sharp = not arms.blunt and arms.use != "launcher" and arms.skill != "whip"
    shapes: dict[Shape, bool] = {
        "any": True,
        "sharp": sharp,
        "blade": arms.blade,
        "blunt": arms.blunt,
    }
    return sum(bonus for shape, bonus in bonuses.items() if shapes[shape])


def cancellation(t: Context, item: Item) -> int:
    armor = t.kind(item).armor
    if armor is None:
        return 0
    return max(armor.mc, t.material(item).cancellation if armor.slot == "body" else 0)


def is_erodible(kind: ObjectType) -> bool:
    return kind.category in ("weapon", "armor", "ball", "chain") or (
        kind.category == "tool" and kind.weapon is not None
    )


def glow(t: Context, item: Item) -> int:
    """The radius of a lit object's light."""
    kind = t.kind(item)
    if kind.use == "candelabrum":
        return 2 + (item.extra.candles >= 4) + (item.extra.candles >= 7)
    return kind.light.radius + (item.quantity >= 7) if kind.light else 0


def erosion(item: Item) -> int:
    return max(item.erosion.wear, item.erosion.decay)


def armor_points(t: Context, item: Item) -> int:
    kind, material = t.kind(item), t.material(item)
    if kind.armor is None:
        return 0
    sound = max(int(material.metal), kind.armor.ac + material.ac - base_material(t, kind).ac)
    return max(0, sound - erosion(item)) + item.enchantment


def nutrition(t: Context, item: Item) -> int:
    if item.kind == t.staples.corpse:
        return t.catalogue.species[item.species].nutrition
    food = t.kind(item).food
    return food.nutrition if food else 0


def eating_turns(t: Context, item: Item) -> int:
    if item.kind == t.staples.corpse:
        return 3 + t.catalogue.species[item.species].weight // 64
    food = t.kind(item).food
    return max(1, food.turns) if food else 1


def colour(t: Context, item: Item) -> Colour:
    kind = t.kind(item)
    if item.kind == t.staples.corpse:
        return t.catalogue.species[item.species].colour
    if item.material != base_material(t, kind).name:
        return t.material(item).colour
    look = dealt_appearance(t, kind)
    return look.colour if look else kind.colour


def symbol(t: Context, item: Item) -> str:
    return CATEGORIES[t.kind(item).category][0]


def is_rider_corpse(t: Context, item: Item) -> bool:
    return item.kind == t.staples.corpse and "rider" in t.catalogue.species[item.species].traits


def is_indestructible(t: Context, item: Item) -> bool:
    return tagged(t, item, "unique") or item.extra.shackled or is_rider_corpse(t, item)


def is_brittle(t: Context, item: Item) -> bool:
    tough = item.erosion.proof or item.artifact or t.kind(item).category == "gem"
    return t.material(item).brittle and not tough


def is_fragile(t: Context, item: Item) -> bool:
    return is_brittle(t, item) or tagged(t, item, "fragile")


def is_magical(t: Context, item: Item) -> bool:
    return tagged(t, item, "magical")


def nested(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        if item.contents:
            yield from nested(item.contents)


def purse(t: Context, who: Creature) -> Item | None:
    return next((item for item in who.pack if item.kind == t.staples.gold), None)


def gold_of(t: Context, who: Creature) -> int:
    return gold_in(t, who.pack, deep=False)


def gold_in(t: Context, items: list[Item], deep: bool = True) -> int:
    """With `deep`, inside containers too."""
    total, gold = 0, t.staples.gold
    for item in items:
        if item.kind == gold:
            total += item.quantity
        elif deep and item.contents:
            total += gold_in(t, item.contents)
    return total


def has_amulet(t: Context, who: Creature) -> bool:
    return any(tagged(t, item, "the-amulet") for item in who.pack)


def class_order(t: Context) -> list[Category]:
    """Gold comes first unless `packorder` places it, and what that leaves out comes last."""
    order = list(CATEGORIES)
    if wanted := t.world.options.packorder:
        symbols = (wanted if "$" in wanted else f"${wanted}") + _USUAL_ORDER
        order.sort(key=lambda name: symbols.index(CATEGORIES[name][0]))
    return order


def in_pack_order(t: Context, items: Iterable[Item]) -> list[Item]:
    if not t.world.options.sortpack:
        return sorted(items, key=lambda i: i.letter.swapcase() if i in t.you.pack else "")
    order = class_order(t)
    return sorted(items, key=lambda i: (order.index(t.kind(i).category), i.letter.swapcase()))


def flesh_of(t: Context, item: Item) -> Species | None:
    """The species that a corpse or glob is the meat of."""
    name = item.species if item.kind == t.staples.corpse else t.kind(item).flesh_of
    return t.catalogue.species[name] if name else None


def is_petrifying(t: Context, item: Item) -> bool:
    """Of a corpse or an egg."""
    fleshy = item.species and (item.kind == t.staples.corpse or tagged(t, item, "hatches"))
    return bool(fleshy) and "petrifies" in t.catalogue.species[item.species].traits


def is_own_prize(t: Context, artifact: str) -> bool:
    """Whether it is what the hero's quest is for."""
    quest = t.catalogue.roles[t.hero.role].quest
    return quest is not None and quest.artifact == artifact


def coveted_as(t: Context, item: Item) -> Trait | None:
    """The trait of those who would cross the dungeon for it."""
    kind, artifact = t.kind(item), t.artifact(item)
    if artifact and is_own_prize(t, artifact.name):
        return "covets-quest-artifact"
    if "unique" not in kind.tags:
        return None
    tools: dict[str | None, Trait] = {
        "opening-bell": "covets-bell",
        "candelabrum": "covets-candelabrum",
    }
    return tools.get(kind.use, "covets-amulet" if "the-amulet" in kind.tags else "covets-book")


def is_signet(t: Context, kind: ObjectType) -> bool:
    look = dealt_appearance(t, kind)
    return look is not None and look.signet


def is_vegetarian(kind: ObjectType) -> bool:
    return (
        kind.food is not None
        and not kind.of_species
        and not kind.flesh_of
        and "meat" not in kind.tags
    )


def fits_a_finger(kind: ObjectType) -> bool:
    return kind.category == "ring" or "finger-food" in kind.tags


def is_jewel(kind: ObjectType) -> bool:
    """A gem, real or not, rather than a stone."""
    return kind.category == "gem" and kind.tags.isdisjoint(("stone", "rubble"))
