"""Every message that the game can give, read out of its source and its packs."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

import rtoml

from palehorse.content.grammar import plural, third_person

BLANK = "\0"
"""In a template, where a name or another word goes."""
_ROOT = Path(__file__).parents[2]
_SOURCES = ("rules", "levels", "engine", "scenario", "view", "ui", "content/terrain.py")
_PACKS = ("base", "additions", "rulesets", "scenarios")
_MOST_FORMS, _LONGEST_PHRASE = 24, 40
_FIELD = re.compile(r"\{([A-Za-z_]*)(?::([^{}]*))?\}")


class Phrasebook(NamedTuple):
    templates: tuple[str, ...]
    phrases: frozenset[str]
    """What may fill a blank: names, verbs and scraps of sentences, in lower case."""


@cache
def load() -> Phrasebook:
    """It takes a second or two, so it is for checking a file and never for play."""
    templates: set[str] = set()
    phrases: set[str] = set()
    for text in {*_in_the_source(), *_in_the_packs()}:
        for form in _conjugated(text):
            if _is_a_sentence(form):
                templates.add(_open_ended(form))
            if not _is_whole(form):
                phrases.update(_phrases_in(form))
    return Phrasebook(tuple(sorted(templates)), frozenset(phrases))


def _is_whole(text: str) -> bool:
    return text.rstrip("\"' ").endswith((".", "!", "?"))


def _is_a_sentence(text: str) -> bool:
    """Or a part of one, to which the code adds the rest."""
    return _is_whole(text) or (" " in text and (text[0].isupper() or text[0] in BLANK + " "))


def _open_ended(text: str) -> str:
    before = "" if text[0].isupper() or text[0] in BLANK + '"' else f"{BLANK} "
    after = "" if _is_whole(text) or text.endswith(BLANK) else BLANK
    return before + text.strip() + after


def _phrases_in(text: str) -> Iterator[str]:
    for part in text.lower().split(BLANK):
        if 0 < len(phrase := part.strip(" ,:;")) <= _LONGEST_PHRASE:
            yield phrase
            if phrase.isalpha():
                yield third_person(phrase)
            elif len(words := phrase.split()) == 2:
                yield f"{third_person(words[0])} {words[1]}"


def _conjugated(text: str) -> list[str]:
    """With a blank for each `{name}`, and each `{a:verb}` both ways."""
    if "{" not in text:
        return [text] if text.strip() else []
    parts, at = [], 0
    for field in _FIELD.finditer(text):
        verb = field[2] or ""
        is_a_verb = verb[:1].isalpha() and BLANK not in verb
        parts += [[text[at : field.start()]], [verb, third_person(verb)] if is_a_verb else [BLANK]]
        at = field.end()
    return _joined([*parts, [text[at:]]])


def _joined(parts: list[list[str]]) -> list[str]:
    """Past so many forms, each choice becomes a blank."""
    forms = list(islice(product(*parts), _MOST_FORMS + 1))
    if len(forms) > _MOST_FORMS:
        forms = [tuple(part[0] if len(part) == 1 else BLANK for part in parts)]
    return ["".join(form) for form in forms]


def _in_the_source() -> Iterator[str]:
    for name in _SOURCES:
        for path in [_ROOT / name] if name.endswith(".py") else (_ROOT / name).rglob("*.py"):
            if path.parent != Path(__file__).parent:
                yield from _strings(ast.parse(path.read_text(encoding="utf-8")))


def _strings(tree: ast.AST) -> Iterator[str]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            continue  # a docstring
        if isinstance(node, (ast.JoinedStr, ast.Constant, ast.BinOp)):
            yield from (form for form in _values(node) if form.strip(BLANK))
        if isinstance(node, ast.JoinedStr):
            waiting += [each for each in node.values if isinstance(each, ast.FormattedValue)]
        elif not isinstance(node, (ast.ImportFrom, ast.Name, ast.arguments)):
            waiting += ast.iter_child_nodes(node)
        elif isinstance(node, ast.arguments):
            waiting += filter(None, [*node.defaults, *node.kw_defaults])


def _values(node: ast.expr) -> list[str]:
    """What text it may come to, with a blank for whatever is not written out."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.JoinedStr(values=parts):
            return _joined([_values(each) for each in parts])
        case ast.FormattedValue(value=inner):
            return _values(inner)
        case ast.IfExp(body=one, orelse=other):
            return [*_values(one), *_values(other)]
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return _joined([_values(left), _values(right)])
        case ast.BinOp(left=ast.Constant(value=str(text)), op=ast.Mult()):
            return [text, ""]
    return [BLANK]


def _in_the_packs() -> Iterator[str]:
    for name in _PACKS:
        for path in (_ROOT / "packs" / name).rglob("*.toml"):
            yield from _texts(rtoml.loads(path.read_text(encoding="utf-8")))


def _texts(value: object) -> Iterator[str]:
    """A table's name may be a species' or an object's. A text of several lines is a map."""
    if isinstance(value, str) and "\n" not in value.strip():
        yield value.strip()
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each)
    elif isinstance(value, dict):
        for key, each in value.items():
            if isinstance(each, dict):
                yield from (key, plural(key))
            yield from _texts(each)
