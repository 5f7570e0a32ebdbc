"""Content while it is still tables: packs and rulesets are laid over it, one after another."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from palehorse.content import overlay, records, shapes
from palehorse.content.overlay import Table
from palehorse.content.reading import ContentError
from palehorse.content.records import MOST_FAULTS, Fault, Key
from palehorse.content.suggestions import hint

_LONGEST_LIKENESS = 50
_SPECIAL = re.compile(r"^(add-|remove-|without$)", re.MULTILINE)


class Section(NamedTuple):
    """A top-level table of a pack's files."""

    key: str
    schema: Any
    """Of one entry. A record with a `name` is told its own."""
    field: str
    """In the Catalogue."""
    single: bool = False
    """It is one record, rather than entries by name."""
    built_in: tuple[str, ...] = ()
    """What a reference to it may name besides its entries."""

    @property
    def type(self) -> Any:
        return self.schema if self.single else dict[str, self.schema]  # type: ignore[name-defined]

    @property
    def is_named(self) -> bool:
        return shapes.is_record(self.schema) and "name" in self.schema.__struct_fields__


class File(NamedTuple):
    name: str
    tables: Table
    called: str = ""
    """The one key under which it gave what is laid over several entries."""


class Draft:
    """Mistakes are gathered rather than raised, so that one run reports them all."""

    def __init__(self, sections: Sequence[Section]) -> None:
        self.sections = {section.key: section for section in sections}
        self.tables: dict[str, Table] = {key: {} for key in self.sections}
        self.files: list[File] = []
        self.complaints: list[str] = []
        self.yielding: dict[str, Table] = {}
        """By section, entries that give way to a new one of the same name."""
        self.displaced: list[Key] = []
        self._ours: Collection[str] = ()
        self._made: dict[str, Any] = {}
        self._made_from: dict[str, Table] = {}

    def copy(self) -> "Draft":
        other = Draft(list(self.sections.values()))
        other.tables, other.files = dict(self.tables), list(self.files)
        other.yielding = self.yielding
        other._ours = {file.name for file in self.files}
        other._made, other._made_from = dict(self._made), dict(self._made_from)
        return other

    def lay(self, files: Sequence[File]) -> None:
        """The files of one pack, which are as one."""
        self.files += files
        faults: list[Fault] = []
        for key, over in self._joined(files).items():
            section = self.sections.get(key)
            if len(faults) >= MOST_FAULTS:
                break
            if section is None:
                faults.append(Fault((key,), f"there is no such table.{hint(key, self.sections)}"))
            elif not isinstance(over, dict):
                faults.append(Fault((key,), f"this must be a table, as in [{key}]."))
            elif section.single:
                under = self.tables[key]
                self.tables[key] = overlay.merged(under, over, section.schema, (key,), faults)
            else:
                under = self._make_way(section, over)
                self.tables[key] = _Entries(section, under, over, faults).all()
        self.report(faults)

    def _make_way(self, section: Section, over: Table) -> Table:
        """A pack may have had a name before we did, and means nothing of ours by it."""
        under, yielding = self.tables[section.key], self.yielding.get(section.key, {})
        ours = (name for name in over if name in yielding and under[name] is yielding[name])
        gone = [name for name in ours if _stands_alone(name, over[name], section.schema)]
        self.displaced += [(section.key, name) for name in gone]
        return {name: each for name, each in under.items() if name not in gone} if gone else under

    def _joined(self, files: Sequence[File]) -> Table:
        joined: Table = {}
        for at, file in enumerate(files):
            clashes: list[Key] = []
            joined = _join(joined, file.tables, (), clashes)
            for key in clashes[:MOST_FAULTS]:
                other = max(files[:at], key=lambda each: _reach(each.tables, key)[0])
                self.complaints.append(Fault(key, f"{other.name} sets it too.").told(file.name))
        return joined

    def records(self) -> dict[str, Any]:
        """By Catalogue field, less whatever is wrong. What has not changed is not made again."""
        for key, section in self.sections.items():
            if self.tables[key] is not self._made_from.get(key):
                self._made[section.field] = self._make(section)
                self._made_from[key] = self.tables[key]
        return dict(self._made)

    def _make(self, section: Section) -> Any:
        tables = self.tables[section.key]
        if section.single:
            return self._record(tables, section.schema, (section.key,))
        old, sources = self._made.get(section.field, {}), self._made_from.get(section.key, {})
        made = {
            name: old[name]
            if name in old and table is sources.get(name)
            else self._record(table, section.schema, (section.key, name))
            for name, table in tables.items()
        }
        return {name: record for name, record in made.items() if record is not None}

    def _record(self, table: Any, schema: Any, key: Key) -> Any:
        try:
            return records.make(table, schema)
        except msgspec.ValidationError:
            if not self.is_full:
                self.report(records.faults(table, schema, key))
            return None

    def rejected(self, section: str) -> list[str]:
        """Entries that could not be laid. What names one has made no mistake of its own."""
        tables = (file.tables.get(section) for file in self.files if self.complaints)
        given = (name for table in tables if isinstance(table, dict) for name in table)
        return [name for name in given if name not in self.tables[section]]

    @property
    def is_full(self) -> bool:
        """Enough has gone wrong that looking further would only take time."""
        return len(self.complaints) >= MOST_FAULTS

    def report(self, faults: Iterable[Fault]) -> None:
        for fault in faults:
            if self.is_full:
                return
            file = self._blamed(fault)
            key = (file.called, *fault.key[2:]) if file.called else fault.key
            self.complaints.append(fault._replace(key=key).told(file.name))

    def _blamed(self, fault: Fault) -> File:
        """The last file that comes nearest to setting it. A user's change outweighs our own."""

        def nearness(file: File) -> tuple[bool, int, bool]:
            depth, found = _reach(file.tables, fault.key)
            is_users = depth > 1 and file.name not in self._ours
            holds_it = depth == len(fault.key) and repr(fault.value) in repr(found)
            return is_users, depth, holds_it

        return max(reversed(self.files), key=nearness)

    def refuse_if_wrong(self) -> None:
        if self.complaints:
            more = ["There may be more."] * self.is_full
            raise ContentError("\n".join([*dict.fromkeys(self.complaints[:MOST_FAULTS]), *more]))


class _Entries:
    """One pack's entries for one section. `like` may name one that comes later."""

    def __init__(self, section: Section, under: Table, over: Table, faults: list[Fault]) -> None:
        self.section, self.over, self.faults = section, over, faults
        self.entries, self.waiting = dict(under), dict.fromkeys(over)
        self.is_first = not under
        self.type, self.is_named = section.type, section.is_named

    def all(self) -> Table:
        for name in self.over:
            if name in self.waiting and len(self.faults) < MOST_FAULTS:
                self._lay(name, ())
        return self.entries

    def _lay(self, name: str, heirs: Key) -> None:
        over, key = self.over[name], (self.section.key, name)
        del self.waiting[name]
        if overlay.alters(name, self.type):
            overlay.alter(self.entries, name, over, self.type, key[:1], self.faults)
            return
        under = self.entries.get(name)
        if isinstance(over, dict) and "like" in over:
            over = dict(over)
            under = self._model(over.pop("like"), (*heirs, name))
            if under is None:
                return
        entry = self._merged(under, over, key)
        if self.is_named and isinstance(entry, dict):
            entry = entry | {"name": name}
        if self.is_first or under is not None or self._is_complete(entry, key):
            self.entries[name] = entry

    def _merged(self, under: Any, over: Any, key: Key) -> Any:
        # Most of the base game is new, plain entries, and launching waits for it.
        if under is None and isinstance(over, dict) and not _SPECIAL.search("\n".join(over)):
            return over
        return overlay.merged(under, over, self.section.schema, key, self.faults)

    def _model(self, like: Any, heirs: Key) -> Any:
        key = (self.section.key, heirs[-1], "like")
        if not isinstance(like, str):
            self.faults.append(Fault(key, "this must be a name in quotation marks."))
        elif like in self.entries:
            return self.entries[like]
        elif like in heirs or len(heirs) > _LONGEST_LIKENESS:
            chain = " -> ".join((*heirs, like))[:300]
            self.faults.append(Fault(key, f"these are like each other without end: {chain}."))
        elif like in self.waiting:
            self._lay(like, heirs)
            return self.entries.get(like)
        elif like not in self.over:
            near = hint(like, [*self.entries, *self.waiting])
            self.faults.append(Fault(key, f"there is no {like[:80]!r}.{near}"))
        return None

    def _is_complete(self, entry: Any, key: Key) -> bool:
        """One that lacks much is more likely a misspelt change than something new."""
        schema = self.section.schema
        if not (isinstance(entry, dict) and shapes.is_record(schema)):
            return True
        if len(lacking := records.missing(entry, schema)) < 3:
            return True
        needs = f"A new one needs `like`, or else {', '.join(lacking)}."
        near = hint(key[1], self.entries)
        self.faults.append(Fault(key, f"there is no {key[1][:80]!r} to change.{near} {needs}"))
        return False


def _stands_alone(name: str, entry: Any, schema: Any) -> bool:
    """Whether it would do as a new entry."""
    if not isinstance(entry, dict):
        return True
    if "like" in entry:
        return bool(entry["like"] != name)
    if _SPECIAL.search("\n".join(entry)):
        return False
    if not shapes.is_record(schema):
        return True
    is_drawn = "map" not in shapes.fields(schema) or "map" in entry or "surround" in entry
    return is_drawn and not records.missing(entry | {"name": name}, schema)


def _join(first: Table, second: Table, key: Key, clashes: list[Key]) -> Table:
    joined = first | second
    for name in (name for name in second if name in first):
        a, b = first[name], second[name]
        if isinstance(a, dict) and isinstance(b, dict):
            joined[name] = _join(a, b, (*key, name), clashes)
        elif _SPECIAL.match(name) and isinstance(a, list) and isinstance(b, list):
            joined[name] = a + b
        else:
            clashes.append((*key, name))
    return joined


def _reach(value: Any, key: Key) -> tuple[int, Any]:
    """How many parts of a key a file sets, and what it holds there."""
    if not key:
        return 0, value
    inner = []
    if isinstance(value, list):
        inner = [_reach(each, key) for each in value]
    elif isinstance(value, dict):
        names = [name for name in (key[0], f"add-{key[0]}") if name in value]
        inner = [(depth + 1, at) for depth, at in (_reach(value[n], key[1:]) for n in names)]
    return max(inner, key=lambda each: each[0], default=(0, value))
