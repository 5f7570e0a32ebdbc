"""What a user's scenario, ruleset or pack must pass as it is opened.

A save keeps the text of its files, and is not vetted again.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from palehorse.content import reading, records
from palehorse.content.draft import Draft
from palehorse.content.reading import NOT_UTF8, STRAY, ContentError, Source
from palehorse.content.records import Fault

_DEEPEST, _MOST_VALUES, _LONGEST_LIST, _LONGEST_TEXT = 10, 20_000, 200, 10_000
_MOST_ALTERATIONS = 500
_MOST_IN_ONE_ALTERATION = 500
_MOST_ENTRIES, _MOST_FROM_PACKS = 2000, 200_000
_HIGHEST = 1_000_000
_NAME = re.compile(r"(?! )[^{}]{1,60}(?<! )")


def opened(path: Path, name: str = "") -> Source:
    file = reading.source(path)
    file = Source(name or file.name, file.text)
    for count, (key, value) in enumerate(_walk(reading.parse(file), file.name)):
        if count > _MOST_VALUES:
            raise ContentError(f"{file.name}: it has more than {_MOST_VALUES:,} values.")
        if isinstance(value, list) and len(value) > _LONGEST_LIST:
            raise ContentError(f"{file.name}, {key}: a list can have at most {_LONGEST_LIST}.")
        if isinstance(value, str) and len(value) > _LONGEST_TEXT:
            fault = f"a text can have at most {_LONGEST_TEXT:,} characters"
            raise ContentError(f"{file.name}, {key}: {fault}.")
    if STRAY in file.text:
        _refuse_strays_outside_comments(file)
    return file


def _walk(value: Any, file: str, key: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    if depth > _DEEPEST:
        raise ContentError(f"{file}: it is nested too deeply; the limit is {_DEEPEST} levels.")
    yield key, value
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _walk(inner, file, f"{key}.{name[:80]}".lstrip("."), depth + 1)
    elif isinstance(value, list):
        for inner in value:
            yield from _walk(inner, file, key, depth + 1)


def _refuse_strays_outside_comments(file: Source) -> None:
    """Each is tagged with its line, and the parser drops those in comments."""
    lines = enumerate(file.text.split("\n"), 1)
    tagged = "\n".join(line.replace(STRAY, f"{STRAY}{n}:", 1) for n, line in lines)
    if found := re.search(rf"{STRAY}(\d+):", repr(reading.parse(Source(file.name, tagged)))):
        raise ContentError(f"{file.name}, line {found[1]}: {NOT_UTF8}.")


def check_alterations(files: Sequence[Source]) -> None:
    """Of a ruleset and its bases. A wrong type is left for the schema to report."""
    count = 0
    for file in files:
        found = reading.parse(file)
        monsters = records.convert(found.get("monsters", {}), dict[str, Any], file.name, "monsters")
        count += len(monsters)
        if count > _MOST_ALTERATIONS:
            fault = f"there are more than {_MOST_ALTERATIONS}, with those of its bases"
            raise ContentError(f"{file.name}, monsters: {fault}.")
        named = {f"monsters.{name[:80]}": table for name, table in monsters.items()}
        for key, table in {"riders": found.get("riders"), **named}.items():
            if sum(1 for _ in _walk(table, file.name)) > _MOST_IN_ONE_ALTERATION:
                fault = f"it has more than {_MOST_IN_ONE_ALTERATION} values"
                raise ContentError(f"{file.name}, {key}: {fault}.")


def check_size(draft: Draft, base: Draft) -> None:
    """`like` can make much out of little, so this counts what the packs come to."""
    left = _MOST_FROM_PACKS
    for key, entries in draft.tables.items():
        changed = [name for name, each in entries.items() if each is not base.tables[key].get(name)]
        fault = None
        if len(changed) > _MOST_ENTRIES:
            fault = Fault((key,), f"packs can add or change at most {_MOST_ENTRIES:,}.")
        for name in () if fault else changed:
            left -= sum(1 for _ in islice(_walk(entries[name], ""), left + 1))
            if left < 0:
                text = f"the packs come to more than {_MOST_FROM_PACKS:,} values, counting `like`."
                fault = Fault((key, name), text)
                break
        if fault:
            draft.report([fault])
            draft.refuse_if_wrong()


def name_faults(draft: Draft) -> Iterator[Fault]:
    for key, section in draft.sections.items():
        for name in () if section.single else draft.tables[key]:
            if not (name.isprintable() and _NAME.fullmatch(name)):
                text = "a name has 1 to 60 characters, with no braces and no space at either end."
                yield Fault((key, name), text)


def check_numbers(file: Source) -> None:
    """Of a pack, whose figures are added up and saved."""
    for key, value in _walk(reading.parse(file), file.name):
        if isinstance(value, int | float) and not abs(value) <= _HIGHEST:
            raise ContentError(f"{file.name}, {key}: a number can be at most {_HIGHEST:,}.")
