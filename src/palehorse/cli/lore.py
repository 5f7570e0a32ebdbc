"""`palehorse lore`: the encyclopedia for people, as JSON, or to paste."""

import json
from collections.abc import Sequence
from typing import Any

from palehorse.cli.formats import Markup
from palehorse.cli.options import BadInput
from palehorse.cli.printing import show
from palehorse.content.grammar import listed
from palehorse.content.lore import Subject
from palehorse.content.rulesets import RulesetFiles
from palehorse.lookup import encyclopedia, finding
from palehorse.lookup.encyclopedia import KINDS, Entry
from palehorse.lookup.facts import Fact
from palehorse.lookup.finding import Found
from palehorse.odds.asking.sheet import Grid, Sheet
from palehorse.ui.pages import entry_lines


def found(ruleset: RulesetFiles, text: str) -> Found:
    """With no text, everything."""
    if not text:
        return Found([each for kind in encyclopedia.contents(ruleset).values() for each in kind])
    result = finding.find(ruleset, text)
    if result.complaint:
        meant = listed([f'"{x}"' for x in encyclopedia.titles(ruleset, result.related)], "or")
        raise BadInput(result.complaint + f" Did you mean {meant}?" * bool(meant))
    return result


def _entries(ruleset: RulesetFiles, result: Found) -> list[Entry]:
    return [encyclopedia.entry(ruleset, each) for each in result.exact or result.related]


def as_text(ruleset: RulesetFiles, result: Found) -> None:
    if not result.exact:
        _list(ruleset, result.related)
        return
    also = entry_lines.see_also(encyclopedia.titles(ruleset, result.related))
    lines = entry_lines.spaced([*map(entry_lines.of, _entries(ruleset, result)), also])
    show("\n".join(line.text for line in lines))


def _list(ruleset: RulesetFiles, subjects: Sequence[Subject]) -> None:
    for kind, (_, heading) in KINDS.items():
        if titles := encyclopedia.titles(ruleset, [x for x in subjects if x.kind == kind]):
            show("\n  ".join([heading, *titles]))


def as_json(ruleset: RulesetFiles, result: Found) -> None:
    for entry in _entries(ruleset, result):
        record = {
            "name": entry.title,
            "kind": entry.subject.kind,
            "text": "\n\n".join(filter(None, [*entry.prose, _plain(entry.facts)])),
            "prose": "\n\n".join(entry.prose),
            "facts": list(map(_record, entry.facts)),
        }
        print(json.dumps(record))


def _plain(facts: Sequence[Fact]) -> str:
    """Not wrapped, so that a phrase can be searched for."""
    lines = []
    for label, text, table in facts:
        lines.append(f"{f'{label}:' if label else ' '} {text}".rstrip())
        lines += ["  " + " | ".join(row) for row in (table.headings, *table.rows)] if table else []
    return "\n".join(lines)


def _record(fact: Fact) -> dict[str, Any]:
    return fact._asdict() | {"table": fact.table and fact.table._asdict()}


def as_markup(ruleset: RulesetFiles, result: Found, markup: Markup, command: str) -> None:
    *entries, last = _entries(ruleset, result)
    for entry in entries:
        markup.paste(_sheet(entry))
        show()
    markup.paste(_sheet(last, command))


def _sheet(entry: Entry, command: str = "") -> Sheet:
    rows = [(fact.label, fact.text) for fact in entry.facts if fact.text]
    grids = [Grid("", ("Fact", entry.title), rows)] * bool(rows)
    grids += [Grid(fact.label, *fact.table) for fact in entry.facts if fact.table]
    return Sheet(entry.heading, tables=grids, command=command, prose=entry.prose)
