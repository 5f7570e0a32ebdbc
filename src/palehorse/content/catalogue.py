"""Reads the data files into one frozen catalogue."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from palehorse.content.artifacts import Artifact
from palehorse.content.materials import Material
from palehorse.content.objects import Alchemy, Appearance, ObjectType, Recharge
from palehorse.content.places import Dungeon, SpecialLevel
from palehorse.content.roles import Race, Role
from palehorse.content.roll import Roll
from palehorse.content.rulesets import Ruleset
from palehorse.content.species import Attack, Bestiary, Gear, Species, Voice
from palehorse.content.terms import CATEGORIES, Entry
from palehorse.content.traps import TrapType
from palehorse.content.writings import WishWords, Writings

T = TypeVar("T")
DATA = Path(__file__).parent / "data"
DEFAULT_RULESET = "nethack-3.6.7"


class ContentError(ValueError):
    """A data file is wrong. The message names the file and the entry."""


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
    waiting: dict[str, str]


def ruleset_names() -> list[str]:
    return sorted(path.stem for path in (DATA / "rulesets").glob("*.toml"))


@cache
def load(ruleset: str = DEFAULT_RULESET, folder: Path = DATA) -> Catalogue:
    materials = _read(folder / "materials.toml")
    dungeon = _read(folder / "dungeon.toml")
    dungeon["branches"] = {k: {"name": k, **v} for k, v in dungeon["branches"].items()}
    species = {
        name: each
        for path in sorted((folder / "monsters").glob("*.toml"))
        for name, each in _entries(path, Species).items()
    }
    races = _entries(folder / "races.toml", Race)
    catalogue = Catalogue(
        species=species,
        forms=species | {race.body: _body(race, species["human"]) for race in races.values()},
        artifacts=_entries(folder / "artifacts.toml", Artifact),
        bestiary=_whole(folder / "bestiary.toml", Bestiary),
        voices=_whole(folder / "voices.toml", dict[str, Voice]),
        recharging=_whole(folder / "recharging.toml", dict[str, Recharge]),
        alchemy=_whole(folder / "alchemy.toml", Alchemy),
        writings=_whole(folder / "writings.toml", Writings),
        wish_words=_whole(folder / "wishes.toml", WishWords),
        gear=_whole(folder / "gear.toml", dict[str, tuple[Gear, ...]]),
        objects={
            name: kind
            for category in CATEGORIES
            for name, kind in _entries(
                folder / "objects" / f"{category}.toml", ObjectType, category=category
            ).items()
        },
        appearances=_whole(folder / "appearances.toml", dict[str, dict[str, Appearance]]),
        materials=_named(materials["materials"], Material, "materials.toml"),
        material_lists=_convert(materials["lists"], dict[str, dict[str, int]], "materials.toml"),
        roles=_entries(folder / "roles.toml", Role),
        races=races,
        traps=_entries(folder / "traps.toml", TrapType),
        dungeon=_convert(dungeon, Dungeon, "dungeon.toml"),
        levels={
            path.stem: _whole(path, SpecialLevel, name=path.stem)
            for path in sorted((folder / "levels").glob("*.toml"))
        },
        rules=_whole(folder / "rulesets" / f"{ruleset}.toml", Ruleset, name=ruleset),
        waiting=_whole(folder / "waiting.toml", dict[str, str]),
    )
    for where, name, table in _references(catalogue):
        if name is not None and name not in table:
            raise ContentError(f"{where} names {name!r}, which does not exist")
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


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError, OSError) as error:
        raise ContentError(f"{path.name}: {error}") from error


def _whole(path: Path, schema: type[T], **given: str) -> T:
    return _convert({**given, **_read(path)}, schema, path.name)


def _entries(path: Path, schema: type[T], **given: str) -> dict[str, T]:
    return _named(_read(path), schema, path.name, **given)


def _named(tables: dict[str, Any], schema: type[T], file: str, **given: str) -> dict[str, T]:
    return {
        name: _convert({"name": name, **given, **table}, schema, f"{file}, [{name}]")
        for name, table in tables.items()
    }


def _convert(table: object, schema: type[T], where: str) -> T:
    try:
        return msgspec.convert(table, schema, dec_hook=lambda _, text: Roll(str(text)))
    except msgspec.ValidationError as error:
        raise ContentError(f"{where}: {error}") from error


def _references(c: Catalogue) -> Iterator[tuple[str, str | None, Any]]:
    """Every place where one entry names another: who names it, the name, and where it must be."""
    yield from _monster_references(c)
    yield from _object_references(c)
    for role in c.roles.values():
        yield role.name, role.pet, c.species
        yield from ((role.name, item.kind, c.objects) for item in role.kit)
        yield from ((role.name, name, c.objects) for name in role.never_in_kit)
        gifts = (name for god in role.gods.values() for name in god.crown_gifts)
        yield from ((role.name, name, c.artifacts) for name in gifts)
    for race in c.races.values():
        yield race.name, race.kin, c.species
        yield race.name, race.spell, c.objects
        kits = (race.kit, *(sex.kit for sex in race.sexes.values()))
        yield from ((race.name, item.kind, c.objects) for kit in kits for item in kit)
    yield from _place_references(c)


def _monster_references(c: Catalogue) -> Iterator[tuple[str, str | None, Any]]:
    for species in c.species.values():
        kin = (species.grows_into, species.corpse_of, species.hatches_as, species.other_shape)
        for other in (*kin, species.part_of, *species.shapes, *species.pack):
            yield species.name, other, c.species
        yield species.name, species.gear, c.gear
        yield species.name, species.made_of, c.materials
        yield species.name, species.voice, c.voices
        if species.rubble:
            yield from ((species.name, name, c.objects) for name in species.rubble.usual)
    things = {*c.objects, *c.artifacts, *CATEGORIES}
    remains = [(species.name, species.remains) for species in c.species.values()]
    for where, kit in (*remains, *c.gear.items()):
        for name in (name for gear in kit for choice in gear.one_of for name in choice):
            material, _, rest = name.partition(" ")
            yield where, rest if material in c.materials and rest in things else name, things
    lists = c.bestiary
    yield from (("bestiary.toml", name, c.species) for name in lists.nasties)
    for supply in (*lists.offence, *lists.defence, *lists.advantage):
        yield "bestiary.toml", supply.item, c.objects


def _object_references(c: Catalogue) -> Iterator[tuple[str, str | None, Any]]:
    for kind in c.objects.values():
        yield kind.name, kind.material, c.materials
        yield kind.name, kind.materials, c.material_lists
        yield kind.name, kind.shuffled, c.appearances
        yield kind.name, kind.sets, c.traps
        yield kind.name, kind.flesh_of, c.species
        yield kind.name, kind.spell.also_teaches if kind.spell else None, c.objects
        yield kind.name, kind.recharge, c.recharging
        for other in (kind.hardens_into, kind.softens_into, kind.lookalike):
            yield kind.name, other, c.objects
    for artifact in c.artifacts.values():
        yield artifact.name, artifact.base, c.objects
        yield artifact.name, artifact.material, c.materials
    for name, odds in c.material_lists.items():
        yield from ((name, material, ["base", *c.materials]) for material in odds)
    for mixture in c.alchemy.mixtures:
        for name in (*mixture.these, *mixture.those, *mixture.gives):
            yield "alchemy.toml", name, ["chance", *c.objects]
    wishable = {*c.objects, *c.artifacts}
    yield from (("wishes.toml", name, wishable) for name in c.wish_words.aliases.values())


def _place_references(c: Catalogue) -> Iterator[tuple[str, str | None, Any]]:
    monsters = {"random", *c.species, *(species.symbol for species in c.species.values())}
    items = {"random", *c.objects, *c.artifacts, *CATEGORIES}
    stocks = {"maze-stock": c.dungeon.maze_stock}
    stocks |= {name: level.place for name, level in c.levels.items()}
    for branch in c.dungeon.branches.values():
        stocks[branch.name] = branch.stock
        yield branch.name, branch.entrance.branch if branch.entrance else None, c.dungeon.branches
        yield from ((branch.name, n, c.levels) for mark in branch.landmarks for n in mark.level)
    for where, stock in stocks.items():
        yield from ((where, each.at, _marks(c.levels.get(where))) for each in stock)
        yield from ((where, name, monsters) for each in stock for name in each.monster)
        yield from ((where, name, items) for each in stock for name in each.item)


def _marks(level: SpecialLevel | None) -> list[str | None]:
    if level is None:
        return []
    return ["up", "down", "landing", *level.regions, *(s.mark for s in level.legend.values())]
