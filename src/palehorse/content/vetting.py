"""What a user's scenario or ruleset must pass as it is opened.

A save keeps the text of its files, and is not vetted again.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from palehorse.content import reading, records
from palehorse.content.reading import NOT_UTF8, STRAY, ContentError, Source
from palehorse.content.schema.species import Gear, Rubble

_DEEPEST, _MOST_VALUES, _LONGEST_LIST, _LONGEST_TEXT = 10, 20_000, 200, 10_000
_MOST_ALTERATIONS = 500
_MOST_IN_ONE_ALTERATION, _MOST_LEFT_BEHIND = 500, 100
_HIGHEST_LEVEL = 49


def opened(path: Path) -> Source:
    file = reading.source(path)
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
            for field, fault in _faults(table, file.name, key) if isinstance(table, dict) else ():
                raise ContentError(f"{file.name}, {key}{field}: {fault}.")


def _faults(table: dict[str, Any], file: str, key: str) -> Iterator[tuple[str, str]]:
    if sum(1 for _ in _walk(table, file)) > _MOST_IN_ONE_ALTERATION:
        yield "", f"it has more than {_MOST_IN_ONE_ALTERATION} values"
    too_many = f"a monster can leave at most {_MOST_LEFT_BEHIND} objects"
    remains = records.convert(table.get("remains", ()), tuple[Gear, ...], file, f"{key}.remains")
    yield from ((".remains", fault) for line in remains for fault in _gear_faults(line))
    if sum(map(_most_objects, remains)) > _MOST_LEFT_BEHIND:
        yield ".remains", too_many
    if "rubble" in table:
        rubble = records.convert(table["rubble"], Rubble, file, f"{key}.rubble")
        if rubble.count.most > _MOST_LEFT_BEHIND:
            yield ".rubble.count", too_many
        if not _are_weights(list(rubble.usual.values())):
            yield ".rubble.usual", "it needs weights of 0 or more, and one above 0"
    shapes = records.convert(table.get("shapes", {}), dict[str, int], file, f"{key}.shapes")
    if shapes and not _are_weights(list(shapes.values())):
        yield ".shapes", "it needs weights of 0 or more, and one above 0"


def _gear_faults(line: Gear) -> Iterator[str]:
    if not line.one_of:
        yield "one-of is empty"
    if line.weights and (len(line.weights) != len(line.one_of) or not _are_weights(line.weights)):
        yield "weights needs a figure of 0 or more for each of one-of, and one above 0"
    for chances, out_of in (line.odds, line.odds_if_revived or line.odds):
        if chances < 0 or out_of < 1:
            yield f"odds of {chances} in {out_of} cannot be rolled"


def _most_objects(line: Gear) -> int:
    times = max(1, _HIGHEST_LEVEL // line.per_levels) if line.per_levels else 1
    return times * max(map(len, line.one_of))


def _are_weights(weights: Sequence[int]) -> bool:
    return sum(weights) > 0 and min(weights) >= 0
