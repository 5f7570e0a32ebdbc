"""Every trait that a rule can test.

A creature has a trait from its species, from what it wears, for good, or for a number of
turns. Rules do not care which.
"""

from typing import Literal

from palehorse.content.terms import Element

# fmt: off
Resistance = Literal[
    "fire-resistance", "cold-resistance", "shock-resistance", "sleep-resistance",
    "poison-resistance", "acid-resistance", "disintegration-resistance", "drain-resistance",
    "magic-resistance", "sickness-resistance", "hallucination-resistance", "glare-resistance",
    "half-spell-damage", "half-physical-damage",
]
Power = Literal[
    "reflection", "free-action", "life-saving", "protection", "regeneration", "searching",
    "stealth", "sustain-ability", "slow-digestion", "telepathy", "warning", "see-invisible",
    "infravision", "invisible", "displacement", "teleportitis", "teleport-control", "fast",
    "very-fast", "aggravation", "conflict", "hunger", "sleepy", "detects-monsters",
    "giant-strength", "dunce", "levitation", "water-walking", "fumbling", "giant-constitution",
    "x-ray-vision", "energy-regeneration", "clairvoyant", "jumps", "martial-kicks", "wrapped",
    "keen-eyed", "wards-curses", "lands-at-will", "smells-danger", "see-invisible-nearby",
]
Condition = Literal[
    "blind", "deaf", "confused", "stunned", "hallucinating", "asleep", "paralysed", "fainted",
    "occupied", "praying", "invulnerable", "ill", "food-poisoned", "strangled", "slow", "fleeing",
    "wounded-legs", "nauseous", "sinking", "slippery", "creamed", "cancelled",
]
Body = Literal[
    "handless", "eyeless", "animal", "mindless", "amorphous", "insubstantial", "breathless",
    "nonliving", "undead", "demon", "human", "elf", "dwarf", "gnome", "orc", "giant", "minion",
    "warm-bodied", "thick-skinned", "strong", "flies", "clings", "swims", "amphibious", "phases",
    "serpentine", "female", "male", "unique", "proper-name", "no-corpse",
    "poisonous-to-eat", "acidic-to-eat", "never-rots", "plant", "spins-webs",
    "lava-proof", "aquatic", "headless", "humanoid", "lays-eggs", "genocidable", "vampire",
    "spectral", "lycanthrope", "lesser-demon", "hellborn", "nymph", "fungus", "festering",
    "unicorn", "snake", "flammable", "spellbound", "long-necked", "drinks-blood", "imprints",
]
Habit = Literal[
    "always-hostile", "always-peaceful", "nasty", "lord", "prince", "wanders", "erratic",
    "orthogonal", "follows", "eats-meat", "eats-plants", "domestic", "likes-gold", "likes-gems",
    "likes-magic", "collects-gear", "light-sleeper", "heavy-sleeper", "teleports", "revives",
    "rider", "absorbs-death", "unlocks-doors", "displaces", "fearless", "ignores-elbereth",
    "tunnels", "needs-pick", "throws-boulders", "shrieks",
]
# fmt: on
Trait = Literal[Resistance, Power, Condition, Body, Habit]

# "occupied" is being unable to break off, as when vomiting.
HELPLESS: frozenset[Trait] = frozenset({"asleep", "paralysed", "fainted", "occupied", "praying"})

# The first trait brings the second with it; or keeps it from having any effect.
IMPLIES: tuple[tuple[Trait, Trait], ...] = (("creamed", "blind"),)
SUPPRESSES: tuple[tuple[Trait, Trait], ...] = (
    ("hallucination-resistance", "hallucinating"),
    ("wrapped", "invisible"),
    ("x-ray-vision", "blind"),
)

RESISTED_BY: dict[Element, Trait] = {
    "magic-missile": "magic-resistance",
    "fire": "fire-resistance",
    "cold": "cold-resistance",
    "shock": "shock-resistance",
    "sleep": "sleep-resistance",
    "death": "magic-resistance",
    "poison": "poison-resistance",
    "acid": "acid-resistance",
    "disintegration": "disintegration-resistance",
}
