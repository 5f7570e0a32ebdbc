"""The root of the saved state."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from palehorse.content.rulesets import RulesetFiles
from palehorse.content.scenarios import Goal
from palehorse.content.schema.places import Maker
from palehorse.content.schema.rooms import ThemedRoom
from palehorse.content.traits import Trait
from palehorse.state.course import Course
from palehorse.state.creature import Creature
from palehorse.state.ending import Ending
from palehorse.state.geometry import Spot
from palehorse.state.hero import Hero
from palehorse.state.item import Item
from palehorse.state.level import Level
from palehorse.state.options import Mode, Options
from palehorse.state.place import Place
from palehorse.state.reckoning import Reckoning
from palehorse.state.record import Record


class BranchPlan(Record):
    """How one branch turned out in this game."""

    top: int
    """The depth of its first floor."""
    makers: list[Maker]
    """One for each floor."""
    specials: dict[int, str] = {}
    entered_from: Place | None = None
    names: dict[str, int] = {}
    """The floor of each landmark."""
    rises: bool = False
    themes: dict[int, list[str]] = {}
    """The themed rooms that each floor was dealt."""
    omens: dict[int, str] = {}

    def depth_of(self, floor: int) -> int:
        return self.top + (1 - floor if self.rises else floor - 1)

    def generated_floors(self) -> list[int]:
        return [n for n in range(1, len(self.makers) + 1) if n not in self.specials]

    def reserve(self, design: ThemedRoom, maker: Maker, barred: Collection[int] = ()) -> int:
        """Give a room the generated floor that is nearest to its depths. With none, returns 0."""
        span = design.depths
        wanted = (span.least + span.most) // 2 if span else 1
        floors = [n for n in self.generated_floors() if n not in barred]
        if not floors:
            return 0
        floor = min(floors, key=lambda n: abs(self.depth_of(n) - wanted))
        self.makers[floor - 1], self.themes[floor] = maker, [design.name]
        return floor


class Discoveries(Record):
    appearances: dict[str, str] = {}
    """This game's deal: the appearance of each shuffled type."""
    known: list[str] = []
    called: dict[str, str] = {}
    artifacts: list[str] = []
    eggs: list[str] = []
    quotes: dict[str, list[str]] = {}
    """The prices that shops have put on each look."""
    faces: list[str] = []
    """The Riders that have been seen, where they are veiled until then."""


class Calendar(Record):
    """As it stood when the game began."""

    hour: int = 12
    moon: Literal["new", "full", "neither"] = "neither"
    friday_13th: bool = False
    daily: str = ""
    """The date whose daily game this is, if it is one."""


class QuestProgress(Record):
    told: list[str] = []
    """Which of the quest's lines the hero has had."""
    permitted: bool = False
    done: bool = False
    refusals: int = 0
    """How often the hero's record has been found wanting."""
    sealed: bool = False
    """The hero has been cast out for good."""
    leaderless: bool = False
    """The leader has been changed into something else, or carried off."""
    faced: bool = False
    """The nemesis has spoken since the hero came to this level."""
    next_taunt: int = 0


class Bond(Record):
    """The companion that always comes back."""

    species: str
    returns: int
    traits: list[Trait] = []
    creature: int = 0
    """The id of its present body."""
    name: str = ""
    due: int = 0
    """While it is away, the turn on which it is back."""


class ScenarioProgress(Record):
    """A scenario, and how its goal stands."""

    title: str
    goal: Goal | None = None
    began: int = 1
    place: Place | None = None
    """Where the hero is to get to."""
    spots: list[Spot] = []
    met: bool = False
    course: Course | None = None


@dataclass(eq=False, slots=True)
class World:
    seed: int
    mode: Mode
    ruleset: RulesetFiles
    hero: Hero
    you: Creature
    level: Level
    plan: dict[str, BranchPlan] = field(default_factory=dict)
    dormant: dict[str, bytes] = field(default_factory=dict)
    """The other levels that the hero has visited, each packed by `codec.stow`."""
    migrants: dict[str, list[Creature]] = field(default_factory=dict)
    """Monsters that went ahead to another level."""
    fallen: dict[str, list[Item]] = field(default_factory=dict)
    """Objects that fell to another level."""
    discoveries: Discoveries = field(default_factory=Discoveries)
    options: Options = field(default_factory=Options)
    calendar: Calendar = field(default_factory=Calendar)
    quest: QuestProgress = field(default_factory=QuestProgress)
    bond: Bond | None = None
    turn: int = 1
    command_count: int = 0
    """Commands that took time or rolled dice. With the seed, it fixes the next command's dice."""
    last_id: int = 1
    next_timer: int = 0
    """No timer is due before this turn."""
    deepest: int = 1
    births: dict[str, int] = field(default_factory=dict)
    kills: dict[str, int] = field(default_factory=dict)
    genocided: list[str] = field(default_factory=list)
    artifacts: list[str] = field(default_factory=list)
    """Those that have been made."""
    tune: str = ""
    """The five notes that work a drawbridge."""
    feats: dict[str, int] = field(default_factory=dict)
    """The turn of each."""
    breaches: dict[str, int] = field(default_factory=dict)
    """How often each conduct has been broken."""
    faults: int = 0
    """Commands that were taken back because a rule crashed."""
    invoked: bool = False
    harassed_at: int = 0
    """Once the Wizard of Yendor has a grudge, the turn on which he next acts on it."""
    reckoning: Reckoning = field(default_factory=Reckoning)
    strata: list[str] = field(default_factory=list)
    """Those that the hero has been told of."""
    bones_found: list[str] = field(default_factory=list)
    leaves_bones: bool = False
    """And may find them."""
    scenario: ScenarioProgress | None = None
    ending: Ending | None = None

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id
