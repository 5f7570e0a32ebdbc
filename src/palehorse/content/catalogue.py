"""Reads the data files into one frozen catalogue."""

from functools import cache, lru_cache
from pathlib import Path

from msgspec.structs import replace

from palehorse.content import references, rulesets
from palehorse.content.reading import (
    DATA,
    ContentError,
    convert,
    entries,
    named,
    tables,
    whole,
)
from palehorse.content.roll import Roll
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.materials import Material
from palehorse.content.schema.objects import Alchemy, Appearance, ObjectType, Recharge
from palehorse.content.schema.places import Dungeon, SpecialLevel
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
    levels: dict[str, SpecialLevel]
    rules: Ruleset
    lairs: dict[str, Lair]
    trades: dict[str, Trade]


@lru_cache(maxsize=32)
def load(ruleset: RulesetFiles | None = None) -> Catalogue:
    """Under a ruleset; by default, NetHack 3.6.7's."""
    plain = _shipped()
    if ruleset is None or ruleset == RulesetFiles():
        return plain
    rules, (species, objects) = rulesets.apply(
        ruleset, rulesets.Tables(plain.species, plain.objects)
    )
    catalogue = replace(
        plain, rules=rules, species=species, forms=plain.forms | species, objects=objects
    )
    try:
        references.check(catalogue)
    except ContentError as error:
        raise ContentError(
            f"{ruleset.files[-1].name if ruleset.files else rules.name}: {error}"
        ) from error
    return catalogue


@cache
def _shipped() -> Catalogue:
    return read(DATA)


def read(folder: Path) -> Catalogue:
    materials = tables(folder / "materials.toml")
    dungeon = tables(folder / "dungeon.toml")
    dungeon["branches"] = {k: {"name": k, **v} for k, v in dungeon["branches"].items()}
    species = {
        name: each
        for path in sorted((folder / "monsters").glob("*.toml"))
        for name, each in entries(path, Species).items()
    }
    objects = {
        name: kind
        for category in CATEGORIES
        for name, kind in entries(
            folder / "objects" / f"{category}.toml", ObjectType, category=category
        ).items()
    }
    races = entries(folder / "races.toml", Race)
    rooms = tables(folder / "rooms.toml")
    catalogue = Catalogue(
        species=species,
        forms=species | {race.body: _body(race, species["human"]) for race in races.values()},
        objects=objects,
        artifacts=entries(folder / "artifacts.toml", Artifact),
        bestiary=whole(folder / "bestiary.toml", Bestiary),
        voices=whole(folder / "voices.toml", dict[str, Voice]),
        recharging=whole(folder / "recharging.toml", dict[str, Recharge]),
        alchemy=whole(folder / "alchemy.toml", Alchemy),
        writings=whole(folder / "writings.toml", Writings),
        wish_words=whole(folder / "wishes.toml", WishWords),
        gear=whole(folder / "gear.toml", dict[str, tuple[Gear, ...]]),
        appearances=whole(folder / "appearances.toml", dict[str, dict[str, Appearance]]),
        materials=named(materials["materials"], Material, "materials.toml"),
        material_lists=convert(materials["lists"], dict[str, dict[str, int]], "materials.toml"),
        roles=entries(folder / "roles.toml", Role),
        races=races,
        traps=entries(folder / "traps.toml", TrapType),
        dungeon=convert(dungeon, Dungeon, "dungeon.toml"),
        levels={
            path.stem: whole(path, SpecialLevel, name=path.stem)
            for path in sorted((folder / "levels").glob("*.toml"))
        },
        rules=rulesets.apply(RulesetFiles(), rulesets.Tables(species, objects))[0],
        lairs=named(rooms["lairs"], Lair, "rooms.toml"),
        trades=named(rooms["trades"], Trade, "rooms.toml"),
    )
    references.check(catalogue)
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
