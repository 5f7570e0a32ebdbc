"""What only the hero has. The hero's body is an ordinary Creature."""

from dataclasses import dataclass, field

from palehorse.content.terms import Alignment, Attribute, Boost, Element, Gender
from palehorse.content.traits import Trait
from palehorse.state.geometry import Spot
from palehorse.state.occupation import Digging, Occupation, Studying
from palehorse.state.place import Place
from palehorse.state.record import Record


class KnownSpell(Record):
    book: str
    forgotten_at: int


class OwnBody(Record):
    """The hit points that wait for a polymorphed hero."""

    hp: int
    max_hp: int


class Skills(Record):
    ranks: dict[str, int] = {}
    caps: dict[str, int] = {}
    practice: dict[str, int] = {}
    advanced: list[str] = []
    """Each step that has been paid for, oldest first."""


class Progress(Record):
    """How the hero has grown, and what it takes to undo that."""

    experience: int = 0
    score: int = 0
    peak_level: int = 1
    peaks: dict[Attribute, int] = {}
    """What restoring an attribute brings it back to."""
    exercise: dict[Attribute, int] = {}
    exercise_due: int = 600
    gains: list[tuple[int, int]] = []
    """The hit points and energy rolled for each level past the first, to undo on a drain."""
    hp_from_con: int = 0
    energy_from_int: int = 0
    knacks: dict[Boost, int] = {}
    """Points of accuracy and damage, from rings that were eaten."""
    twice_had: list[Trait] = []
    """Intrinsics that came from a second source too, and so outlast the loss of a level."""


class Faith(Record):
    record: int = 0
    anger: int = 0
    outsiders_anger: int = 0
    protection: int = 0
    """Points of AC from a god."""
    gifts: int = 0
    crowned: bool = False
    born_to: Alignment | None = None
    """Once the hero has converted, the alignment that they began with."""
    converted_from: Alignment | None = None
    """The hero's own alignment, while a helm holds them to another."""
    prayer_timeout: int = 300
    prayer_heard: bool = False
    """How the prayer under way stood when it began."""
    prayer_too_soon: bool = False
    prayer_abhorred: bool = False
    cleansed_at: int = -9999


class Birthright(Record):
    heirloom: str = ""
    """The artifact of a descendant."""
    pantheon: str = ""
    """The role whose gods a hero of one that borrows them has."""
    breath: Element | None = None
    phased_from: tuple[Place, Spot] | None = None
    born_as: Gender | None = None
    """Once the hero has changed sex, the gender that they began with."""


class Ailments(Record):
    dooms: dict[Trait, str] = {}
    """The cause of death, should each fatal condition run its course."""
    lycanthropy: str = ""
    """The beast that the hero turns into."""
    choked_for: int = 0
    punished: bool = False


class Charms(Record):
    """Magic that is being used up."""

    protection: int = 0
    protection_fades_at: int = 0
    confusing_hits: int = 0


class Supposed(Record):
    """What the calculator is told of a hero, whatever their gear. A game has none."""

    protection: int = 0
    """Points of AC that bring nothing else."""
    cancellation: int | None = None


class Lately(Record):
    """What keeps a message or an act from coming twice, and work that can be taken up again."""

    last_letter: str = "Z"
    blade_glows: bool = False
    in_temple: bool = False
    heard_fight_at: int = -99
    pushed_at: int = -9
    listened_at: int = 0
    rang_at: int = -9
    """When the Bell last sounded on the vibrating square."""
    meal: int = 0
    """The id of the food that was last begun."""
    vault_turns: int = 0
    unfinished_dig: Digging | None = None
    unfinished_study: Studying | None = None
    said: dict[str, int] = {}
    """How often each speaker has had each occasion to speak."""
    remarked_at: int = 0


class History(Record):
    read_a_novel: bool = False
    consulted: list[str] = []
    deaths: int = 0
    """Also those that were undone or declined."""
    first_gold: int = 0
    outside_at: int | None = None
    """The depth, 0 or less, at which the hero died outside the dungeon."""
    offered_to: Alignment | None = None
    """The side whose god was given the Amulet."""


@dataclass(eq=False, slots=True)
class Hero:
    name: str
    role: str
    race: str
    gender: Gender
    alignment: Alignment
    attributes: dict[Attribute, int] = field(default_factory=dict)
    energy: int = 0
    max_energy: int = 0
    food: int = 900
    lives_on_energy: bool = False
    hunger: str = ""
    burden: int = 0
    luck: int = 0
    spells: list[KnownSpell] = field(default_factory=list)
    own_body: OwnBody | None = None
    track: list[Spot] = field(default_factory=list)
    """The latest squares, newest last, which monsters follow."""
    occupation: Occupation | None = None
    watching: list[int] = field(default_factory=list)
    """Hostile monsters already in view when the occupation began."""
    skills: Skills = field(default_factory=Skills)
    progress: Progress = field(default_factory=Progress)
    faith: Faith = field(default_factory=Faith)
    birthright: Birthright = field(default_factory=Birthright)
    ailments: Ailments = field(default_factory=Ailments)
    charms: Charms = field(default_factory=Charms)
    lately: Lately = field(default_factory=Lately)
    history: History = field(default_factory=History)
    supposed: Supposed = field(default_factory=Supposed)

    @property
    def nutrition(self) -> int:
        """For one who lives on energy, `food` only counts how far below empty they are."""
        return self.energy + min(0, self.food) if self.lives_on_energy else self.food

    def feed(self, amount: int) -> None:
        """A negative amount is burnt."""
        self.set_nutrition(self.nutrition + amount)

    def set_nutrition(self, amount: int) -> None:
        self.food = amount
        if self.lives_on_energy:
            self.energy = min(self.max_energy, max(0, amount))

    @property
    def first_alignment(self) -> Alignment:
        return self.faith.born_to or self.faith.converted_from or self.alignment

    @property
    def first_gender(self) -> Gender:
        return self.birthright.born_as or self.gender

    def change_sex(self) -> None:
        self.birthright.born_as = self.first_gender
        self.gender = "male" if self.gender == "female" else "female"
