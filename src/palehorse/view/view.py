"""What the hero knows, and nothing else. Interfaces and bots read the game only through this."""

from typing import TYPE_CHECKING, Final, NamedTuple

from palehorse import arguments
from palehorse.content.groups import SHOWN
from palehorse.content.schema.species import Species
from palehorse.content.terms import ATTRIBUTES, BURDENS, Attribute
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries import attributes, gear, objects
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.places.senses import apparent_attitude, perceives, threats, within_ken
from palehorse.rules.queries.traits import has, has_any, is_helpless
from palehorse.rules.queries.words import names
from palehorse.rules.questions import Row
from palehorse.state.ending import Ending
from palehorse.state.geometry import Spot
from palehorse.state.options import Mode
from palehorse.state.place import Place
from palehorse.state.world import World
from palehorse.view import belief, lists, score
from palehorse.view.atlas import Atlas
from palehorse.view.inventory import Listings
from palehorse.view.items import Spell, Thing, lying_at, spell, thing
from palehorse.view.map import Chart
from palehorse.view.pack_rows import PackRows
from palehorse.view.recourse import Recourse, recourse_of
from palehorse.view.tales import Tales

if TYPE_CHECKING:
    from palehorse.view.offers import Offers

_FATAL: Final[list[tuple[Trait, str]]] = [
    ("stoning", "Stone"),
    ("sliming", "Slime"),
    ("strangled", "Strngl"),
    ("food-poisoned", "FoodPois"),
    ("ill", "TermIll"),
]
_CONDITIONS: Final[list[tuple[Trait, str]]] = [
    ("blind", "Blind"),
    ("deaf", "Deaf"),
    ("stunned", "Stun"),
    ("confused", "Conf"),
    ("hallucinating", "Hallu"),
    ("levitation", "Lev"),
    ("flies", "Fly"),
    ("riding", "Ride"),
]


def _words(t: Context, table: list[tuple[Trait, str]]) -> list[str]:
    if not has_any(t, t.you, SHOWN):
        return []
    return [text for trait, text in table if has(t, t.you, trait)]


def _conditions(t: Context) -> tuple[str, ...]:
    hero, texts = t.hero, _words(t, _CONDITIONS)
    if hero.burden:
        texts.insert(0, BURDENS[hero.burden])
    if hero.hunger:
        texts.insert(0, hero.hunger)
    if ground.is_held(t.you):
        texts.append("Held")
    if t.you.holding:
        texts.append("Holding")
    if shadow := t.level.shadow:
        texts.append(t.catalogue.omens[shadow.omen].word)
    return tuple(texts)


class Status(NamedTuple):
    name: str
    rank: str
    attributes: dict[Attribute, int]
    alignment: str
    branch: str
    depth: int
    place: str
    """A title to show in place of the depth, or ""."""
    gold: int
    hp: int
    max_hp: int
    energy: int
    max_energy: int
    ac: int
    level: int
    experience: int
    turn: int
    fatal: tuple[str, ...]
    conditions: tuple[str, ...]
    """Hunger, load and the rest."""
    hit_dice: int | None = None
    """The level of a polymorphed hero's form."""


class Sighting(NamedTuple):
    name: str
    spot: Spot
    attitude: str
    """To a hallucinating hero, every monster is "hostile"."""


class View:
    """Valid until the game's next step."""

    def __init__(self, t: Context) -> None:
        self._t = t
        self.chart = Chart(t)
        self.records = lists.Records(t)
        self._pack_rows = PackRows(t)

    @property
    def tales(self) -> Tales:
        return Tales(self._t)

    @property
    def busy(self) -> bool:
        """The hero is in the middle of something, or helpless: send `CONTINUE`."""
        t = self._t
        return not t.world.ending and (t.hero.occupation is not None or is_helpless(t, t.you))

    @property
    def ending(self) -> Ending | None:
        return self._t.world.ending

    @property
    def mode(self) -> Mode:
        return self._t.world.mode

    @property
    def turn(self) -> int:
        return self._t.world.turn

    @property
    def spot(self) -> Spot:
        return self._t.you.spot

    @property
    def score(self) -> int:
        return score.points(self._t)

    def belief(self) -> World:
        """A copy of the hero with nothing in it that they have not learned, for the calculator."""
        return belief.as_known(self._t)

    @property
    def atlas(self) -> Atlas:
        return Atlas(self._t)

    @property
    def listings(self) -> Listings:
        return Listings(self._t)

    @property
    def offers(self) -> "Offers":
        from palehorse.view.offers import Offers  # it needs the rules, which launching does not

        return Offers(self._t)

    @property
    def locked_doors(self) -> list[Spot]:
        """Those that the hero has tried, and found so."""
        return self._t.level.memory.locked.copy()

    @property
    def place(self) -> Place:
        return self._t.level.place

    @property
    def landmark(self) -> str:
        """What the overview calls this level, such as "the Castle", or ""."""
        design = depths.design(self._t, self.place)
        return self._t.level.title or (design and design.label) or ""

    @property
    def role(self) -> str:
        return self._t.hero.role

    @property
    def race(self) -> str:
        return self._t.hero.race

    @property
    def body(self) -> Species:
        """The hero's present form."""
        return self._t.species(self._t.you)

    @property
    def holder(self) -> Spot | None:
        """The square of whatever holds the hero, or has swallowed them."""
        who = ground.holder(self._t, self._t.you)
        return who.spot if who else None

    @property
    def moves(self) -> int:
        """It stays the same over a command that was refused."""
        return self._t.world.command_count

    @property
    def deaths(self) -> int:
        """With those that were undone or declined."""
        return self._t.hero.history.deaths

    @property
    def is_threatened(self) -> bool:
        return bool(threats(self._t, apparent=True))

    @property
    def recourse(self) -> Recourse:
        return recourse_of(self._t)

    @property
    def can_fire(self) -> bool:
        """What is ready is meant for the hand, or for what is wielded."""
        t, ready = self._t, self._t.you.using("quiver")
        arms = t.kind(ready).weapon if ready else None
        if ready is None or arms is None:
            return False
        return arms.use != "ammunition" or gear.launches(t, t.you.using("weapon"), ready)

    @property
    def in_shop(self) -> bool:
        return self._t.level.shop_at(self.spot) is not None

    def status(self) -> Status:
        t = self._t
        hero, you = t.hero, t.you
        return Status(
            hero.name,
            t.species(you).noun.title() if hero.own_body else attributes.rank_title(t),
            {name: attributes.attribute(t, name) for name in ATTRIBUTES},
            hero.alignment,
            t.level.place.branch,
            t.level.depth,
            t.level.title,
            objects.gold_of(t, you),
            max(0, you.hp),
            you.max_hp,
            hero.energy,
            hero.max_energy,
            gear.armor_class(t, you),
            you.level,
            hero.progress.experience,
            t.world.turn,
            tuple(_words(t, _FATAL)),
            _conditions(t),
            t.species(you).level if hero.own_body else None,
        )

    def inventory(self) -> list[Row]:
        return self._pack_rows.rows()

    def pack(self) -> list[Thing]:
        return [thing(self._t, item) for item in self._t.you.pack]

    def heaps(self) -> list[Spot]:
        """Where objects were last seen on this level."""
        return list(self._t.level.memory.items)

    def lying_at(self, spot: object) -> list[Thing]:
        return lying_at(self._t, arguments.spot(spot))

    def spells(self) -> list[Spell]:
        """In the order of the menu that casts them."""
        return [spell(self._t, known) for known in self._t.hero.spells]

    def in_use(self) -> str:
        """The letters of whatever is wielded, ready or worn."""
        return "".join(item.letter for item in self._t.you.pack if item.slot)

    def monsters(self) -> list[Sighting]:
        t = self._t
        seen = [who for who in within_ken(t) if perceives(t, who)]
        return [
            Sighting(names.apparent_species(t, who).noun, who.spot, apparent_attitude(t, who))
            for who in seen
        ]
