"""Finding a ruleset's files, and laying them over the monsters and objects."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from palehorse.content import reading, records, references, vetting
from palehorse.content.draft import Draft, File
from palehorse.content.packs import Pack
from palehorse.content.reading import SHIPPED, ContentError, Source
from palehorse.content.schema.rulesets import Ruleset
from palehorse.content.schema.species import Species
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
    """A ruleset, and all of a user's that lies under it. A save carries this."""

    shipped: str = DEFAULT
    files: tuple[Source, ...] = ()
    """The user's own, laid over the shipped one in this order."""
    packs: tuple[Pack, ...] = ()
    """Between the base game and the ruleset."""
    additions: bool = False
    """Our own pack lies under those. A save that does not say so is of the classic game."""

    @property
    def name(self) -> str:
        return Path(self.files[-1].name).stem if self.files else self.shipped

    @property
    def is_shipped(self) -> bool:
        """It holds nothing of a user's."""
        return not (self.files or self.packs)

    def with_additions(self, on: bool) -> "RulesetFiles":
        return replace(self, additions=on)

    def under(self, name: str) -> "RulesetFiles":
        """The same packs, with a shipped ruleset in place of this one."""
        return RulesetFiles(named(name).shipped, (), self.packs, self.additions)


USUAL = RulesetFiles(additions=True)
CLASSIC = RulesetFiles()


def _shipped(name: str) -> str | None:
    name = _ALIASES.get(name.lower(), name.lower())
    return name if name in NAMES else None


def named(name: str) -> RulesetFiles:
    """It never opens a user's file."""
    if found := _shipped(name):
        return RulesetFiles(found, additions=True)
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
    return replace(named(given), files=tuple(files))


@cache
def bringers() -> dict[str, list[str]]:
    """Each name that a shipped ruleset brings or changes, with the rulesets that do."""
    found: dict[str, list[str]] = {}
    for name in NAMES:
        tables = reading.parse(reading.source(SHIPPED / "rulesets" / f"{name}.toml"))
        brought = (*tables.get("adds", ()), *tables.get("monsters", ()), tables.get("outsider"))
        for each in filter(None, brought):
            found.setdefault(each.lower(), []).append(name)
    return found


def _base_of(file: Source) -> str:
    return records.convert(reading.parse(file).get("base", ""), str, file.name, "base")


def _layers(name: str) -> Iterator[Source]:
    file = reading.source(SHIPPED / "rulesets" / f"{name}.toml")
    if base := _base_of(file):
        yield from _layers(base)
    yield file


def apply(ruleset: RulesetFiles, draft: Draft) -> Ruleset:
    choices: dict[str, Any] = {}
    for file in (*_layers(ruleset.shipped), *ruleset.files):
        inherited = {key: value for key, value in choices.items() if key not in _NOT_INHERITED}
        choices = _merged(inherited, reading.parse(file)) | {"name": ruleset.name}
        rules = records.convert(choices, Ruleset, file.name)
        _add(draft, rules, file.name)
        _alter(draft, rules, file.name)
        notes = references.noted({k: v for k, v in choices.items() if v != ""}, Ruleset)
        draft.complaints += [each.told(file.name) for each in references.name_faults(draft, notes)]
    return rules


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = [k for k in over if isinstance(over[k], dict) and isinstance(under.get(k), dict)]
    return under | over | {key: under[key] | over[key] for key in both}


@cache
def extras() -> dict[str, tuple[str, Any]]:
    """What a ruleset's `adds` can name, with the section and the table of each."""
    paths = sorted((SHIPPED / "rulesets" / "extras").glob("*.toml"))
    return {
        name: (section, table)
        for path in paths
        for section, entries in reading.parse(reading.shipped(path)).items()
        for name, table in entries.items()
    }


def _require(name: str, legal: Collection[str], file: str, key: str) -> None:
    if name not in legal:
        raise ContentError(f"{file}, {key}: there is no {name[:80]!r}.{hint(name, legal)}")


def _add(draft: Draft, rules: Ruleset, file: str) -> None:
    for name in rules.adds:
        _require(name, extras(), file, "adds")
        section, table = extras()[name]
        if name not in draft.tables[section]:
            draft.lay([File(file, {section: {name: table}})])


def _alter(draft: Draft, rules: Ruleset, file: str) -> None:
    if rules.riders:
        riders = [name for name, each in draft.records()["species"].items() if _is_rider(each)]
        draft.lay([File(file, {"monsters": dict.fromkeys(riders, rules.riders)}, called="riders")])
    draft.lay([File(file, {"monsters": rules.monsters})])


def _is_rider(species: Species) -> bool:
    return "rider" in species.traits
