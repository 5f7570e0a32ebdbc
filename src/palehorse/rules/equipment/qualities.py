"""What an object's material does for it, in a few words."""

from palehorse.content.grammar import third_person
from palehorse.rules.context import Context
from palehorse.rules.equipment import erosion
from palehorse.rules.queries import objects
from palehorse.state.item import Item


def damage(t: Context, item: Item) -> str:
    arms, plus = t.kind(item).weapon, item.enchantment + objects.weapon_modifier(t, item)
    if arms is None or arms.use == "launcher":
        return ""
    return " / ".join(roll.notation(plus) for roll in (arms.small, arms.large))


def notes(t: Context, item: Item) -> tuple[str, ...]:
    kind, material = t.kind(item), t.material(item)
    slot = kind.armor.slot if kind.armor else None
    found = [third_person(way) for way in material.erodes if erosion.can_erode(t, item, way)]
    found += ["shatters"] * objects.is_brittle(t, item)
    found += ["hurts shades"] * bool(kind.weapon and material.spectral_damage is not None)
    found += ["hampers spells"] * (material.metal and slot not in (None, "cloak", "shirt"))
    found += ["turns rocks"] * (material.hard and slot == "helmet")
    found += ["soaks drain"] * (material.soaks_drain and slot is not None)
    found += ["wards illness"] * bool(material.wards_illness and slot)
    return tuple(found)
