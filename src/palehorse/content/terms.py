"""The closed vocabularies that data files and rules share."""

from typing import Literal, TypeVar, get_args

import msgspec

T = TypeVar("T")


class Entry(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab", kw_only=True, eq=False
):
    """A record read from a data file."""


# fmt: off
Colour = Literal[
    "black", "red", "green", "brown", "blue", "magenta", "cyan", "gray", "orange", "lightgreen",
    "yellow", "lightblue", "lightmagenta", "lightcyan", "white",
]
Category = Literal[
    "coin", "amulet", "weapon", "armor", "food", "scroll", "spellbook", "potion", "ring", "wand",
    "tool", "gem", "boulder", "ball", "chain", "venom",
]
Slot = Literal[
    "weapon", "alternate", "quiver", "cloak", "body", "shirt", "helmet", "gloves", "boots",
    "shield", "left-ring", "right-ring", "amulet", "eyes", "saddle", "ring-3", "ring-4", "ring-5",
    "ring-6", "ring-7", "ring-8", "offhand",
]
Element = Literal[
    "magic-missile", "fire", "cold", "shock", "sleep", "death", "poison", "acid", "disintegration",
]
# fmt: on
Attribute = Literal["str", "dex", "con", "int", "wis", "cha"]
Boost = Literal[Attribute, "accuracy", "damage", "protection"]
Alignment = Literal["lawful", "neutral", "chaotic", "unaligned"]
Conduct = Literal[
    "foodless", "vegan", "vegetarian", "atheist", "weaponless", "pacifist", "illiterate",
    "polyless", "polyselfless", "wishless", "artiwishless", "genocideless",
]  # fmt: skip
Gender = Literal["female", "male"]
Size = Literal["tiny", "small", "medium", "large", "huge", "gigantic"]
Erosion = Literal["rust", "burn", "corrode", "rot"]
School = Literal["attack", "healing", "divination", "enchantment", "clerical", "escape", "matter"]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
ATTRIBUTE_NAMES: dict[Attribute, str] = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}
SIZE_RANK: dict[Size, int] = {size: rank for rank, size in enumerate(get_args(Size))}
ALIGNMENT_SIGN: dict[Alignment, int] = {"lawful": 1, "neutral": 0, "chaotic": -1}
ARMOR_SLOTS: tuple[Slot, ...] = ("cloak", "body", "shirt", "helmet", "gloves", "boots", "shield")
TORSO_SLOTS = ARMOR_SLOTS[:3]  # outermost first
RING_SLOTS: tuple[Slot, ...] = (
    *("right-ring", "left-ring", "ring-3", "ring-4", "ring-5", "ring-6", "ring-7", "ring-8"),
)  # all but the first two need tentacles
HAND_SLOTS: tuple[Slot, ...] = ("weapon", "offhand")  # the second only while fighting with two
WORN_SLOTS: tuple[Slot, ...] = (*ARMOR_SLOTS, *RING_SLOTS, "amulet", "eyes")

# In pack order: each class's map symbol and menu heading.
CATEGORIES: dict[Category, tuple[str, str]] = {
    "coin": ("$", "Coins"),
    "amulet": ('"', "Amulets"),
    "weapon": (")", "Weapons"),
    "armor": ("[", "Armor"),
    "food": ("%", "Comestibles"),
    "scroll": ("?", "Scrolls"),
    "spellbook": ("+", "Spellbooks"),
    "potion": ("!", "Potions"),
    "ring": ("=", "Rings"),
    "wand": ("/", "Wands"),
    "tool": ("(", "Tools"),
    "gem": ("*", "Gems/Stones"),
    "boulder": ("`", "Boulders/Statues"),
    "ball": ("0", "Iron balls"),
    "chain": ("_", "Chains"),
    "venom": (".", "Venoms"),
}

BURDENS = ("", "Burdened", "Stressed", "Strained", "Overtaxed", "Overloaded")
LONGEST_LABEL = 60
"""Of what the player may call an object or a monster."""

BLESSED, UNCURSED, CURSED = 1, 0, -1
ByBlessing = tuple[T, T, T]
"""Three values in the order blessed, uncursed, cursed."""


def by_blessing(values: ByBlessing[T], blessing: int) -> T:
    return values[1 - blessing]


def strength_text(strength: int) -> str:
    if strength <= 18:
        return str(strength)
    if strength > 118:
        return str(strength - 100)
    return "18/**" if strength == 118 else f"18/{strength - 18:02}"
