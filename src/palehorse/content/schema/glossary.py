"""What each name in the code means to a player. The encyclopedia's facts are made of these."""

from palehorse.content.schema.artifacts import Invocation, Quirk
from palehorse.content.schema.effects import Circumstance, Occasion, OnThings
from palehorse.content.schema.objects import Impact, Liquid, Tag, ToolUse
from palehorse.content.schema.places import Flag, Maker, Means
from palehorse.content.schema.roles import Knack, Perk
from palehorse.content.schema.rulesets import OnMonsters
from palehorse.content.schema.species import Harm, Method
from palehorse.content.schema.traps import TrapKind
from palehorse.content.terms import Boost, Category, Element, Entry
from palehorse.content.traits import Trait

Labelled = dict[str, str]
"""Texts under their labels. There are none for a name that a player need not know of."""


class TraitGloss(Entry, frozen=True):
    noun: str = ""
    """As in "cures blindness". By default, its name."""
    state: str = ""
    """As in "if it is blind". Without it, one has the `noun`."""
    kind: str = ""
    """As in "against the undead"."""
    gives: str = ""
    """As in "Blinds {whom}", in place of giving the `noun`."""
    ends: str = ""
    """As in "wakes", in place of curing the `noun`."""
    you: str = ""
    """What it does for the hero who has it."""
    ring: str = ""
    """What it costs besides, if a ring gives it."""
    danger: str = ""
    """This and the rest are of a monster that has it."""
    weakness: str = ""
    habit: str = ""
    body: str = ""
    """A word or two, for a list."""
    resists: str = ""
    meat: str = ""


class HarmGloss(Entry, frozen=True):
    """What it does besides damage, by the way in which it comes."""

    word: str = ""
    """For a list of attacks."""
    label: str = "Danger"
    blow: str = ""
    gaze: str = ""
    passive: str = ""
    engulf: str = ""
    explode: str = ""
    spit: str = ""


class Glossary(Entry, frozen=True):
    rules: dict[str, dict[str, str]]
    """Each case is under the conditions that it needs, or `any`. The last that fits is said."""
    things: dict[OnThings, str]
    writing: dict[str, str]
    elements: dict[Element, str]
    circumstances: dict[Circumstance, str]
    occasions: dict[Occasion, str]
    sorts: dict[str, str]
    traits: dict[Trait, TraitGloss]
    harms: dict[Harm, HarmGloss]
    touches: dict[OnMonsters, str]
    """What Death's does to a monster."""
    methods: dict[Method, str]
    shifts: dict[str, str]
    sources: dict[str, str]
    """Where the species comes from that a field of the staples names."""
    classes: dict[Category, Labelled]
    tags: dict[Tag, Labelled]
    uses: dict[ToolUse, Labelled]
    wieldings: dict[str, str]
    music: dict[str, str]
    liquids: dict[Liquid, str]
    impacts: dict[Impact, str]
    boosts: dict[Boost, str]
    quirks: dict[Quirk, Labelled]
    invocations: dict[Invocation, str]
    artifact_harms: dict[str, str]
    rites: dict[str, str]
    perks: dict[Perk, str]
    knacks: dict[Knack, str]
    misdeeds: dict[str, str]
    flags: dict[Flag, str]
    makers: dict[Maker, str]
    crossings: dict[Means, str]
    shapings: dict[str, str]
    terms: dict[str, str]
    rooms: dict[str, Labelled]
    topics: dict[str, Labelled]
    """What one subject needs, and no field of it says."""
    traps: dict[TrapKind, Labelled]
    terrain: dict[str, Labelled]
    fields: dict[str, dict[str, str]]
    """By record and field, what it means when it is set. `{it}` is its value."""
