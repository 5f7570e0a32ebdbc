"""Every trait that a rule can test.

A creature has a trait from its species, from what it wears, for good, or for a number of
turns. Rules do not care which.
"""

from typing import Final, Literal

from palehorse.content.terms import Element

# fmt: off
Resistance = Literal[
    "fire-resistance", "cold-resistance", "shock-resistance", "sleep-resistance",
    "poison-resistance", "acid-resistance", "disintegration-resistance", "drain-resistance",
    "magic-resistance", "sickness-resistance", "hallucination-resistance", "glare-resistance",
    "petrification-resistance", "slime-resistance", "half-spell-damage", "half-physical-damage",
    "death-resistance", "psychic-resistance",
    ]
Power = Literal[
    "famished", "unmending", "always-corpse", "lightly-laden",
    "reflection", "free-action", "life-saving", "protection", "regeneration", "searching",
    "stealth", "sustain-ability", "slow-digestion", "telepathy", "warning", "see-invisible",
    "infravision", "invisible", "displacement", "teleportitis", "teleport-control", "fast",
    "very-fast", "aggravation", "conflict", "hunger", "sleepy", "detects-monsters",
    "giant-strength", "dunce", "levitation", "water-walking", "fumbling", "giant-constitution",
    "x-ray-vision", "energy-regeneration", "clairvoyant", "jumps", "martial-kicks", "wrapped",
    "keen-eyed", "wards-curses", "lands-at-will", "smells-danger", "see-invisible-nearby",
    "polymorphitis", "polymorph-control", "unchanging", "pins-shapes", "wards-lycanthropy",
    "bars-gating", "darksight", "far-seeing", "fleet", "hardens", "gold-buoyed", "feeds-on-kills",
    "unsqueamish", "stomachs-sickness",
    "dreaded", "disfavoured", "shoulders", "willing",
]
Condition = Literal[
    "blind", "deaf", "confused", "stunned", "hallucinating", "asleep", "paralysed", "fainted",
    "occupied", "praying", "invulnerable", "ill", "food-poisoned", "strangled", "slow", "fleeing",
    "wounded-legs", "nauseous", "sinking", "slippery", "creamed", "cancelled", "stoning",
    "sliming", "polymorphed", "hidden", "waiting", "gilded", "riding", "galloping",
    "light-blind", "phasing-out",
    "poised", "rooted", "rimed",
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
    "limbless", "neuter", "horned", "hoofed", "ungainly", "whirly", "fiery", "glows", "floats",
    "golem", "petrifies", "stony-gaze", "divides", "multiplies", "hates-light", "segmented",
    "giddy", "potent", "hardy", "steed", "shapeshifter", "inimitable", "unaligned", "adventurer",
    "fey", "many-armed", "carnivore", "eats-magic", "primordial", "meaty",
]
Habit = Literal[
    "takes-tithes", "takes-medicine",
    "always-hostile", "always-peaceful", "nasty", "lord", "prince", "wanders", "erratic",
    "orthogonal", "follows", "eats-meat", "eats-plants", "domestic", "likes-gold", "likes-gems",
    "likes-magic", "collects-gear", "light-sleeper", "heavy-sleeper", "teleports", "revives",
    "smith",
    "rider", "absorbs-death", "unlocks-doors", "displaces", "fearless", "ignores-elbereth",
    "tunnels", "needs-pick", "throws-boulders", "shrieks", "hides", "hides-under-objects",
    "mimics", "drops-on-prey", "eats-metal", "eats-bars", "devours", "cannot-pick-up",
    "empty-handed", "miserly", "mercenary", "watchful", "dozes", "blinks", "mind-blast",
    "casts-spells", "clones", "gates", "takes-bribes", "waits-to-see", "waits-to-talk",
    "covets-amulet", "covets-bell", "covets-book", "covets-candelabrum", "covets-quest-artifact",
    "quest-leader", "quest-guardian", "quest-nemesis", "gehennom-only", "never-in-gehennom",
    "dark-caster", "untameable", "traitor", "tramples", "smashes-boulders", "thrives-on-sickness",
    "speaks-in-capitals", "reads-novels", "forgets-nothing", "keeps-the-peace", "answers-alarms",
    "harasses", "prophesies", "taunts", "throws-pies", "ill-supplied",
    "winds-up", "forages", "moves-unseen", "haunts", "blocks-missiles", "classless",
]
# fmt: on
Trait = Literal[Resistance, Power, Condition, Body, Habit]

FATAL: Final[frozenset[Trait]] = frozenset({"ill", "food-poisoned", "stoning", "sliming"})
"""The hero dies when one of these runs out. A monster never has them."""

# The first trait brings the second with it; or keeps it from having any effect.
IMPLIES: Final[tuple[tuple[Trait, Trait], ...]] = (
    ("creamed", "blind"),
    ("light-blind", "blind"),
    ("lycanthrope", "drain-resistance"),
)
# The same, for the hero alone, who is not used to such a body.
HERO_IMPLIES: Final[tuple[tuple[Trait, Trait], ...]] = (("eyeless", "blind"), ("giddy", "stunned"))
SUPPRESSES: Final[tuple[tuple[Trait, Trait], ...]] = (
    ("hallucination-resistance", "hallucinating"),
    ("wrapped", "invisible"),
    ("x-ray-vision", "blind"),
)

RESISTED_BY: Final[dict[Element, Trait]] = {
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
