"""What a body can wear and hold, and what it dare not touch."""

from typing import Final

from palehorse.content.schema.materials import Material
from palehorse.content.schema.species import Method, Species
from palehorse.content.terms import ARMOR_SLOTS, HAND_SLOTS, RING_SLOTS, TORSO_SLOTS, Gender, Slot
from palehorse.rules.context import Context
from palehorse.rules.queries import objects, sorts
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.hatred import hates, will_touch
from palehorse.rules.queries.traits import at_least, has, is_intelligent
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_COVERS: Final[dict[Method, Slot]] = {
    "weapon": "gloves",
    "claw": "gloves",
    "touch": "gloves",
    "hug": "gloves",
    "kick": "boots",
    "butt": "helmet",
}


def has_hands(t: Context, who: Creature) -> bool:
    return not has(t, who, "handless") and not is_puny(t, who)


def is_puny(t: Context, who: Creature) -> bool:
    """Too small to manage things. A tiny race has had a lifetime's practice."""
    return not at_least(t, who, "small") and not is_in_racial_body(t, who)


def ring_slots(t: Context) -> tuple[Slot, ...]:
    return RING_SLOTS if has(t, t.you, "many-armed") else RING_SLOTS[:2]


def _misfits_race(t: Context, item: Item, slot: Slot) -> bool:
    wears = race(t).wears
    if slot not in ARMOR_SLOTS or wears is None:
        return False
    if slot in wears and has(t, t.you, "many-armed"):
        stiff = slot == "helmet" and t.material(item).hard
        return stiff or (slot == "body" and not t.kind(item).hardens_into)
    return slot not in wears


def _slips_out_of_armor(t: Context, who: Creature) -> bool:
    return not at_least(t, who, "medium") or has(t, who, "whirly") or has(t, who, "insubstantial")


def bursts_armor(t: Context, who: Creature) -> bool:
    odd = at_least(t, who, "large") or not has(t, who, "humanoid") or has(t, who, "ungainly")
    return odd and not _slips_out_of_armor(t, who)


def is_own_hide(t: Context, species: Species, item: Item) -> bool:
    """Whether it is this dragon's scales, or mail made from them."""
    shed = [t.catalogue.objects[n] for gear in species.remains for kit in gear.one_of for n in kit]
    return any(kind.armor and item.kind in (kind.name, kind.hardens_into) for kind in shed)


def is_in_racial_body(t: Context, who: Creature) -> bool:
    return who is t.you and not t.hero.own_body


def _keeps_a_cloak_on(t: Context, who: Creature) -> bool:
    """A small monster can, though a hero in its form cannot."""
    return t.species(who).size == "small" and who is not t.you


def misfit(t: Context, who: Creature, item: Item, slot: Slot) -> str:
    """Why its body cannot use the object in that way, or "" if it can."""
    if is_in_racial_body(t, who):
        return "It was not made for your kind of body." if _misfits_race(t, item, slot) else ""
    if slot in RING_SLOTS[2:]:
        return "You have too few arms."
    if slot in TORSO_SLOTS:
        small_enough = slot == "cloak" and _keeps_a_cloak_on(t, who)
        wrong = bursts_armor(t, who) or (_slips_out_of_armor(t, who) and not small_enough)
        return "It will not fit your body." if wrong else ""
    if (slot in HAND_SLOTS or slot in ARMOR_SLOTS) and not has_hands(t, who):
        return "You have no hands fit for that."
    if slot == "helmet" and has(t, who, "horned") and t.material(item).hard:
        return "It will not go over your horns."
    if slot == "boots" and (has(t, who, "serpentine") or has(t, who, "hoofed")):
        return "You have no feet fit for that."
    return "You have no head for that." if slot == "eyes" and has(t, who, "headless") else ""


def is_covered_for(who: Creature, method: Method) -> bool:
    """Whether something lies between its skin and what it strikes in that way."""
    if method == "hug" and who.using("cloak") is None:
        return False
    return method in _COVERS and who.using(_COVERS[method]) is not None


def shields_eyes(t: Context, who: Creature) -> bool:
    helmet = who.using("helmet")
    look = objects.dealt_appearance(t, t.kind(helmet)) if helmet else None
    return who.using("eyes") is not None or (look is not None and look.visor)


def would_be_stoned_by(t: Context, who: Creature, item: Item, method: Method = "touch") -> bool:
    if not objects.is_petrifying(t, item) or item.kind != t.staples.corpse:
        return False
    return not has(t, who, "petrification-resistance") and not is_covered_for(who, method)


def sex_of(t: Context, who: Creature) -> Gender | None:
    if has(t, who, "neuter"):
        return None
    if has(t, who, "female") or has(t, who, "male"):
        return "female" if has(t, who, "female") else "male"
    return t.hero.gender if who is t.you else ("female", "male")[who.id % 2]


def place_for(t: Context, monster: Creature, item: Item) -> Slot | None:
    """Where a monster would wear it, if it would."""
    kind = t.kind(item)
    slot: Slot | None = kind.armor.slot if kind.armor else None
    if kind.category == "amulet" and not {"life-saving", "reflection"}.isdisjoint(kind.confers):
        slot = "amulet"
    if slot is None or not will_touch(t, monster, item):
        return None
    if "wrapped" in kind.confers and has(t, monster, "undead"):
        return slot  # a mummy has wits enough for that
    return slot if is_intelligent(t, monster) and not misfit(t, monster, item, slot) else None


def is_fodder(t: Context, who: Creature, item: Item) -> bool:
    """Whether it could eat this, food or not."""
    material = t.material(item)
    if objects.is_indestructible(t, item) or item.artifact or hates(t, who, item):
        return False
    if t.species(who).eats and sorts.is_of(t, item, t.species(who).eats):
        return True
    if has(t, who, "eats-metal"):
        return material.metal and (not t.species(who).deals("rust") or "rust" in material.erodes)
    return has(t, who, "devours") and material.organic and not objects.tagged(t, item, "scares")


def substance(t: Context, who: Creature) -> Material | None:
    """What a body is made of, if that is not flesh and blood."""
    return t.catalogue.materials.get(t.species(who).made_of or "")
