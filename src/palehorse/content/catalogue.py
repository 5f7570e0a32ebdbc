"""Reads the data files into one frozen catalogue."""

from functools import cache, lru_cache

from msgspec.structs import replace

from palehorse.content import reading, references, rulesets
from palehorse.content.draft import Draft, File, Section
from palehorse.content.reading import SHIPPED, ContentError
from palehorse.content.roll import Roll
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.materials import Material
from palehorse.content.schema.objects import Alchemy, Appearance, ObjectType, Recharge
from palehorse.content.schema.places import Branch, Dungeon, SpecialLevel
from palehorse.content.schema.roles import Race, Role
from palehorse.content.schema.rooms import Lair, Trade
from palehorse.content.schema.rulesets import Ruleset
from palehorse.content.schema.species import Attack, Bestiary, Gear, Species, Voice
from palehorse.content.schema.traps import TrapType
from palehorse.content.schema.writings import WishWords, Writings
from palehorse.content.terms import CATEGORIES, Entry


class Catalogue(Entry, frozen=True):
    species: dict[str, Species]
    forms: dict[str, Species]
    """Every body that a creature can have: the species, and each race's own."""
    gear: dict[str, tuple[Gear, ...]]
    bestiary: Bestiary
    voices: dict[str, Voice]
    objects: dict[str, ObjectType]
    artifacts: dict[str, Artifact]
    recharging: dict[str, Recharge]
    alchemy: Alchemy
    writings: Writings
    wish_words: WishWords
    appearances: dict[str, dict[str, Appearance]]
    materials: dict[str, Material]
    material_lists: dict[str, dict[str, int]]
    roles: dict[str, Role]
    races: dict[str, Race]
    traps: dict[str, TrapType]
    dungeon: Dungeon
    branches: dict[str, Branch]
    levels: dict[str, SpecialLevel]
    rules: Ruleset
    lairs: dict[str, Lair]
    trades: dict[str, Trade]


SECTIONS = (
    Section("monsters", Species, "species"),
    Section("gear", tuple[Gear, ...], "gear"),
    Section("bestiary", Bestiary, "bestiary", single=True),
    Section("voices", Voice, "voices"),
    Section("objects", ObjectType, "objects"),
    Section("appearances", dict[str, Appearance], "appearances"),
    Section("artifacts", Artifact, "artifacts"),
    Section("recharging", Recharge, "recharging"),
    Section("alchemy", Alchemy, "alchemy", single=True),
    Section("materials", Material, "materials"),
    Section("material-lists", dict[str, int], "material_lists"),
    Section("roles", Role, "roles"),
    Section("races", Race, "races"),
    Section("traps", TrapType, "traps"),
    Section("dungeon", Dungeon, "dungeon", single=True),
    Section("branches", Branch, "branches"),
    Section("levels", SpecialLevel, "levels"),
    Section("lairs", Lair, "lairs"),
    Section("trades", Trade, "trades"),
    Section("writings", Writings, "writings", single=True),
    Section("wishes", WishWords, "wish_words", single=True),
)


def load(ruleset: RulesetFiles | None = None) -> Catalogue:
    """Under a ruleset; by default, NetHack 3.6.7's."""
    return _load(ruleset or RulesetFiles())


@lru_cache(maxsize=32)
def _load(ruleset: RulesetFiles) -> Catalogue:
    draft = _base().copy()
    return _finished(draft, rulesets.apply(ruleset, draft))


@cache
def _base() -> Draft:
    paths = sorted((SHIPPED / "base").rglob("*.toml"))
    files = [reading.shipped(path) for path in paths if path.name != "pack.toml"]
    draft = Draft(SECTIONS)
    draft.lay([File(file.name, reading.parse(file)) for file in files])
    draft.records()
    draft.refuse_if_wrong()
    return draft


def _finished(draft: Draft, rules: Ruleset) -> Catalogue:
    made = draft.records()
    draft.report(
        references.attack_faults(made["species"].values(), _base().records()["species"].values())
    )
    draft.refuse_if_wrong()
    species, classes = made["species"], list(CATEGORIES)
    bodies = {race.body: _body(race, species["human"]) for race in made["races"].values()}
    objects = sorted(made["objects"].values(), key=lambda kind: classes.index(kind.category))
    made["objects"] = {kind.name: kind for kind in objects}
    catalogue = Catalogue(**made, forms=species | bodies, rules=rules)
    try:
        references.check(catalogue)
    except ContentError as error:
        raise ContentError(f"{draft.files[-1].name}: {error}") from error
    return catalogue


def _body(race: Race, human: Species) -> Species:
    attacks = (Attack("weapon", "physical", Roll("0")), *(attack for _, attack in race.attacks))
    return replace(
        human,
        name=race.name,
        traits=race.traits,
        attacks=attacks,
        size=race.size,
        ac=race.ac,
        speed=race.speed,
        night_vision=race.night_vision,
    )
