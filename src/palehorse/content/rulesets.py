"""Finding a ruleset's files, and laying them over the monsters and objects."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from palehorse.content import reading, vetting
from palehorse.content.reading import DATA, ContentError, Source
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.rulesets import Alteration, Ruleset
from palehorse.content.schema.species import CONTACT_METHODS, Attack, Species
from palehorse.content.suggestions import hint

DEFAULT = "nethack-3.6.7"
NAMES = (
    *("nethack-3.4.3", "nethack-3.6.0", DEFAULT, "nethack-3.7", "slashem", "unnethack"),
    *("dnethack", "splicehack", "evilhack"),
)
_ALIASES = {"notdnethack": "dnethack", "notnotdnethack": "dnethack"}
_NOT_INHERITED = ("base", "adds", "riders", "monsters")
_LONGEST_CHAIN = 20


class RulesetFiles(Struct, frozen=True):
    """A shipped ruleset and the user's files that are laid over it, the nearest first."""

    shipped: str = DEFAULT
    files: tuple[Source, ...] = ()

    @property
    def name(self) -> str:
        return Path(self.files[-1].name).stem if self.files else self.shipped


class Tables(NamedTuple):
    species: dict[str, Species]
    objects: dict[str, ObjectType]


def _shipped(name: str) -> str | None:
    name = _ALIASES.get(name.lower(), name.lower())
    return name if name in NAMES else None


def named(name: str) -> RulesetFiles:
    """It never opens a user's file."""
    if found := _shipped(name):
        return RulesetFiles(found)
    raise ContentError(f"{name!r} is not a ruleset.{hint(name, NAMES)}")


def find(given: str) -> RulesetFiles:
    """A ruleset by name, or a file and all that it is based on."""
    paths: list[Path] = []
    files: list[Source] = []
    while not _shipped(given):
        try:
            path = reading.user_file("ruleset", given, NAMES, paths[-1].parent if paths else Path())
        except ContentError as error:
            raise ContentError(f"{files[0].name}, base: {error}" if files else error) from error
        paths.append(path.resolve())
        if paths[-1] in paths[:-1] or len(paths) > _LONGEST_CHAIN:
            chain = " -> ".join(each.name for each in paths)
            fault = f"the bases do not come to an end within {_LONGEST_CHAIN} files: {chain}"
            raise ContentError(f"{files[0].name}, base: {fault}.")
        files.insert(0, vetting.opened(path))
        given = _base_of(files[0]) or DEFAULT
    vetting.check_alterations(files)
    return RulesetFiles(named(given).shipped, tuple(files))


def _base_of(file: Source) -> str:
    return reading.convert(reading.parse(file).get("base", ""), str, file.name, "base")


def _layers(name: str) -> Iterator[Source]:
    file = reading.source(DATA / "rulesets" / f"{name}.toml")
    if base := _base_of(file):
        yield from _layers(base)
    yield file


def apply(ruleset: RulesetFiles, plain: Tables) -> tuple[Ruleset, Tables]:
    tables = Tables(dict(plain.species), dict(plain.objects))
    choices: dict[str, Any] = {}
    for file in (*_layers(ruleset.shipped), *ruleset.files):
        inherited = {key: value for key, value in choices.items() if key not in _NOT_INHERITED}
        choices = _merged(inherited, reading.parse(file)) | {"name": ruleset.name}
        rules = reading.convert(choices, Ruleset, file.name)
        _add(tables, rules, file.name)
        _alter(tables.species, rules, file.name)
        _check_choices(tables, rules, file.name)
    return rules, tables


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = [k for k in over if isinstance(over[k], dict) and isinstance(under.get(k), dict)]
    return under | over | {key: under[key] | over[key] for key in both}


@cache
def _extras() -> Tables:
    folder = DATA / "extras"
    return Tables(
        reading.entries(folder / "monsters.toml", Species),
        reading.entries(folder / "objects.toml", ObjectType),
    )


def _require(name: str, legal: Collection[str], file: str, key: str) -> None:
    if name not in legal:
        raise ContentError(f"{file}, {key}: there is no {name[:80]!r}.{hint(name, legal)}")


def _add(tables: Tables, rules: Ruleset, file: str) -> None:
    for name in rules.adds:
        extras = _extras()
        _require(name, [*extras.species, *extras.objects], file, "adds")
        if name in extras.species:
            tables.species[name] = extras.species[name]
        else:
            tables.objects[name] = extras.objects[name]


def _alter(species: dict[str, Species], rules: Ruleset, file: str) -> None:
    riders = [name for name, each in species.items() if "rider" in each.traits and rules.riders]
    changes = [(name, rules.riders, "riders") for name in riders]
    changes += [(name, table, f"monsters.{name}") for name, table in rules.monsters.items()]
    known = {_manner(each) for one in (*species.values(),) for each in one.attacks if changes}
    for name, table, key in changes:
        model = reading.convert(table.get("like", name), str, file, f"{key}.like")
        _require(model, species, file, key + ".like" * ("like" in table))
        fields = reading.as_table(species[model]) | table | {"name": name}
        new = reading.convert(fields, Alteration, file, key)
        _check_attacks(new, known, file, key)
        traits = (new.traits | new.add_traits) - new.remove_traits
        species[name] = replace(
            new, traits=traits, add_traits=frozenset(), remove_traits=frozenset()
        )


def _manner(attack: Attack) -> tuple[str, str]:
    """Whatever one blow can do, any can. Other methods each have their own few effects."""
    return "blow" if attack.method in CONTACT_METHODS else attack.method, attack.harm


def _check_attacks(species: Species, known: set[tuple[str, str]], file: str, key: str) -> None:
    for attack in species.attacks:
        method = "breath" if attack.method == "beam" else _manner(attack)[0]
        legal = sorted(harm for each, harm in known if each == method)
        if attack.harm not in legal:
            fault = f"{attack.method} cannot do {attack.harm}.{hint(attack.harm, legal)}"
            raise ContentError(f"{file}, {key}.attacks: {fault}")


def _check_choices(tables: Tables, rules: Ruleset, file: str) -> None:
    named = [("guardian", rules.guardian), ("escort.monster", rules.escort.monster)]
    named += [("revival.sooner", name) for name in rules.revival.sooner]
    named += [(f"monsters.{each.name}.rides", each.rides) for each in tables.species.values()]
    for key, name in named:
        if name:
            _require(name, tables.species, file, key)
    for each in tables.species.values():
        for name in each.holding:
            _require(name, tables.objects, file, f"monsters.{each.name}.holding")
