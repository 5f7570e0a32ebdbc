"""The fields that questions share. Each is a flag of the command line and an input of the page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from palehorse.content import rulesets, scenarios
from palehorse.content.catalogue import Catalogue
from palehorse.content.traits import Trait
from palehorse.engine import new_game

Kind = Literal["number", "strength", "switch", "text", "texts"]
"""A switch is yes or no. `texts` can be repeated."""
Options = Callable[[Catalogue], Iterable[str]]


@dataclass(frozen=True)
class Field:
    name: str
    """After -- on the command line, and in the page's address."""
    label: str
    help: str
    kind: Kind = "number"
    usual: str = ""
    """What it is when it is left out, if that can be typed."""
    options: Options | None = None
    """Names to offer."""
    closed: bool = False
    """The options are all that it can be, short of a file, so `all` stands for them."""
    subject: bool = False
    """It is given with no flag, and must be unless it has a usual value."""
    needed: bool = False
    """It must be given, though it has a flag."""
    private: bool = False
    """It reads the user's own files, so a visitor is not offered it."""


def objects(content: Catalogue) -> list[str]:
    return [*content.objects, *content.artifacts]


def species(content: Catalogue) -> Iterable[str]:
    return content.species


def choice(name: str, label: str, help: str, options: Options, usual: str = "") -> Field:
    return Field(name, label, help, "text", usual, options, closed=True)


def subject(name: str, label: str, help: str, options: Options, usual: str = "") -> Field:
    return Field(name, label, help, "text", usual, options, subject=True)


def _roles(content: Catalogue) -> list[str]:
    return sorted(role.name for role in new_game.playable_roles(content))


ROLE = choice("role", "Role", "Wizard unless given.", _roles)
RACE = choice("race", "Race", "The role's usual one unless given.", lambda content: content.races)
CHARISMA = Field("cha", "Charisma", "3 to 25.", usual="10")
RIDERS = choice(
    "riders",
    "Ruleset",
    f"Whose Riders. Unless given, {rulesets.DEFAULT} or a saved game's own.",
    lambda _: rulesets.NAMES,
)
CLASSIC = Field("classic", "Classic", "Leave out the additions, such as new monsters.", "switch")
SAMPLES = Field("samples", "Trials", "How many trials, if it cannot be worked out exactly.")
MONSTER = subject("monster", "Monster", "The monster's name.", species)
MONSTER_LEVEL = Field("monster-level", "Its level", "In place of the one that it would be born at.")

HERO = (
    ROLE,
    RACE,
    Field("xl", "Level", "Experience level, 1 to 30."),
    choice("align", "Alignment", "Neutral unless given, if it can be.", lambda _: new_game.SIDES),
    Field("hp", "HP", "Hit points. Unless given, the mean for the level."),
    Field("max-hp", "Maximum HP", "Maximum hit points."),
    Field("energy", "Energy", "For spells. Unless given, the mean for the level."),
    Field("ac", "AC", "Armor class, in place of what the gear gives."),
    Field("mc", "MC", "Magic cancellation, 0 to 3, in place of what the gear gives."),
    Field("luck", "Luck", "-13 to 13, counting any luckstone."),
    Field("str", "Strength", "3 to 25, or 18/01 to 18/**.", "strength"),
    Field("dex", "Dexterity", "3 to 25."),
    Field("con", "Constitution", "3 to 25."),
    Field("int", "Intelligence", "3 to 25."),
    Field("wis", "Wisdom", "3 to 25."),
    Field("cha", "Charisma", "3 to 25."),
    choice(
        "skill",
        "Skill",
        "unskilled to expert, in the weapon or school asked about; unarmed, up to grand master.",
        lambda _: get_args(scenarios.RankName),
    ),
    Field("wielding", "Wielding", "Written as a wish, or hands.", "text", options=objects),
    Field("offhand", "Second weapon", "The second of two weapons.", "text", options=objects),
    Field("wearing", "Wearing", "Armor, a ring or an amulet.", "texts", options=objects),
    Field("kit", "Starting kit", "A new game's things. A fight has them unless told.", "switch"),
    Field("magic-resistance", "Magic resistance", "They have it, whatever they wear.", "switch"),
    Field("undead", "Undead", "They count as undead, as a vampire does.", "switch"),
    Field(
        "trait",
        "Trait",
        "Such as half-physical-damage.",
        "texts",
        options=lambda _: get_args(Trait),
    ),
    choice("scenario", "Scenario", "Use this scenario's hero.", lambda _: scenarios.NAMES),
    Field(
        "save",
        "Saved game",
        "Use the hero of the game saved under this name, as far as they know themselves.",
        "text",
        private=True,
    ),
)
FOE = (
    Field("monster-hp", "Its HP", "By default, every number that it could be born with."),
    Field(
        "depth",
        "Depth",
        "Where it was born, which sets its level. Unless given, where a scenario's or a saved"
        " game's hero is, or else the depth of its base level.",
    ),
    MONSTER_LEVEL,
    Field(
        "fleeing", "Fleeing", "It has turned to flee, so a Rogue can stab it in the back.", "switch"
    ),
    Field("asleep", "Asleep", "It is asleep until it is first attacked.", "switch"),
    Field(
        "monster-gear", "Its gear", "Something that it wears or wields.", "texts", options=objects
    ),
)
