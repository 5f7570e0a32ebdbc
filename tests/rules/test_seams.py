"""Where hero and monster differ, the difference is one short function with a name."""

import ast
import re
from pathlib import Path

import palehorse

RULES = Path(palehorse.__file__).parent / "rules"
LONGEST = 12
MAY_ASK = re.compile(r"(is|is not|=) [\w.]*you\b(?!\.)|you (is|[=!]=)")
"""Most files need not be parsed."""


def _asks_if_hero(node):
    """`who is t.you` and `who == t.you`, either way round, or the same of a local `you`."""
    if not isinstance(node, ast.Compare) or isinstance(node.ops[0], ast.In | ast.NotIn):
        return False
    sides = (node.left, *node.comparators)
    return any(getattr(side, "attr", getattr(side, "id", "")) == "you" for side in sides)


def _long_rules_that_ask(path):
    source = path.read_text("utf-8")
    for node in ast.walk(ast.parse(source)) if MAY_ASK.search(source) else ():
        is_long = isinstance(node, ast.FunctionDef) and node.end_lineno - node.lineno >= LONGEST
        if is_long and any(map(_asks_if_hero, ast.walk(node))):
            yield node.name


def test_only_a_short_function_asks_whether_a_creature_is_the_hero():
    files = {path.relative_to(RULES).as_posix(): path for path in sorted(RULES.rglob("*.py"))}
    found = [
        f"{file}: {name}" for file, path in files.items() for name in _long_rules_that_ask(path)
    ]
    assert not found, "Give the difference a function of its own:\n" + "\n".join(found)
