"""Writes docs/fields.md from the schema. `make fields` runs it, and a test keeps it current."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import msgspec

from palehorse.content import shapes
from palehorse.content.contents import SECTIONS
from palehorse.content.dose import Dose
from palehorse.content.packs import Manifest
from palehorse.content.roll import Roll
from palehorse.content.schema.effects import AnyonesRule, AnyStep, HerosRule, Step

PAGE = Path(__file__).parents[1] / "docs" / "fields.md"
HEAD = """# Fields

Every table and key that a [pack](packs.md) can hold. `make fields` writes this page from
the schema. A key with no default must be given, unless the entry is `like` another.
Dice are text: `"2d6+1"`, `"10-19"`, `"400"`, or `"3x10d8"` for one roll tripled.
"""
PLAIN = {str: "text", int: "number", float: "decimal", bool: "true or false", Roll: "dice"}
PLAIN |= {Dose: "[dose](#effects)"}
EFFECTS = """
## Effects

An effect is a name, a step, or a list of those; [Effects](effects.md) explains them. A name is one
in *effects*, an {anyones} or a {heros}, which works only on the hero.
It is always given whole, though `add-effect` lengthens one.

A step is a table whose `kind` is one of {kinds}.
Each has the keys of [Step](#step) besides its own.

A dose is {dose}"""
FEW = 6
"""More words than this are listed once, at the end."""


@cache
def module_docstrings(module):
    """By class and field, or by a name at the top level: the string on the line after it."""
    found = {}

    def read(body, owner):
        for node, after in pairwise(body):
            target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", 0)
            text = getattr(getattr(after, "value", None), "value", None)
            if isinstance(target, ast.Name) and isinstance(after, ast.Expr) and type(text) is str:
                found[owner, target.id] = " ".join(text.split())

    tree = ast.parse(inspect.getsource(sys.modules[module]))
    read(tree.body, "")
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            read(node.body, node.name)
    return found


def docstring(record, field):
    texts = (
        module_docstrings(each.__module__).get((each.__name__, field))
        for each in record.__mro__
        if each.__module__.startswith("palehorse")
    )
    return next(filter(None, texts), "")


@cache
def vocabularies():
    """The name of each set of words that the schema has a name for."""
    modules = sorted(name for name in sys.modules if name.startswith("palehorse.content."))
    return {
        frozenset(get_args(value)): name
        for module in modules
        if ".schema." in module or module.endswith((".terms", ".traits"))
        for name, value in vars(sys.modules[module]).items()
        if get_origin(value) is Literal
    }


def quoted(words):
    return ", ".join(f"`{word}`" for word in words)


def dice_text(dice):
    return dice.text if isinstance(dice, Roll) else dice.texts[0]


def toml(value):
    plain = msgspec.to_builtins(value, enc_hook=dice_text, order="deterministic")
    return msgspec.json.encode(plain).decode()


def is_effect(schema):
    return set(get_args(AnyStep)) <= set(shapes.options(schema))


class Page:
    def __init__(self):
        self.records, self.words = [], {}

    def type(self, schema):
        origin, parts = get_origin(schema), get_args(schema)
        if is_effect(schema):
            return "[effect](#effects)"
        if origin is Annotated:
            return self.annotated(parts[0], parts[1:])
        if origin in (Union, UnionType):
            return self.union([part for part in parts if part is not type(None)])
        if origin is Literal:
            return self.literal(parts)
        if origin is dict:
            return f"table of {self.type(parts[0])} to {self.type(parts[1])}"
        if origin is tuple and parts[-1] is not ...:
            return f"[{', '.join(map(self.type, parts))}]"
        if shapes.is_list(schema):
            return f"list of {self.type(parts[0])}"
        if shapes.is_record(schema):
            self.records += [schema] * (schema not in self.records)
            return f"[{schema.__name__}](#{schema.__name__.lower()})"
        return PLAIN.get(schema) or getattr(schema, "__name__", "anything").lower()

    def union(self, members):
        return " or ".join(dict.fromkeys(map(self.type, members)))

    def annotated(self, inner, metas):
        text = self.type(inner)
        for meta in metas:
            note = meta.extra or {}
            if "names" in note:
                also = [f"`{word}`" for word in note["also"] if len(note["also"]) <= FEW]
                wish = ["`wish: ` and a wish"] * note["wishes"]
                text = " or ".join([f"name in *{'*, *'.join(note['names'])}*", *also, *wish])
            if fields := note.get("fields"):
                is_plain = all(field.isalpha() for field in fields)
                text += " with " + quoted(f"{{{f}}}" for f in (fields if is_plain else ["fields"]))
            if meta.ge is not None:
                text = f"{meta.ge} or more" if meta.le is None else f"{meta.ge} to {meta.le:,}"
            if meta.max_length == 1:
                text = "character"
        return text

    def literal(self, words):
        known = vocabularies()
        whole = known.get(frozenset(words))
        if len(words) <= FEW:
            return f"one of {quoted(words)}" if len(words) > 1 else quoted(words)
        if whole is None:
            within = [each for each in known if each < set(words) and len(each) > FEW]
            if not within:
                return f"one of {quoted(words)}"
            most = max(within, key=len)
            rest = [word for word in words if word not in most]
            return (
                f"{self.literal([word for word in words if word in most])} or {self.literal(rest)}"
            )
        self.words.setdefault(whole, words)
        return f"[{whole}](#{whole.lower()})"

    def record(self, record):
        config, about = record.__struct_config__, " ".join((record.__doc__ or "").split())
        about += " It is written as a list, in this order." * config.array_like
        shared = shapes.fields(Step) if record in get_args(AnyStep) else {}
        about = f'`kind = "{config.tag}"`. {about}' if shared else about
        yield f"\n### {record.__name__}{' step' * bool(shared)}\n"
        yield from [f"{about.strip()}\n"] * bool(about)
        is_named = any(each.schema is record and each.is_named for each in SECTIONS)
        rows = [
            f"| `{key}` | {self.type(field.type)} | {default(field)} | "
            f"{docstring(record, field.name).replace('|', '&#124;')} |"
            for key, field in shapes.fields(record).items()
            if key not in shared and not (is_named and key == "name")
        ]
        yield from ["| Key | Value | Default | |", "|---|---|---|---|", *rows] if rows else ()

    def lines(self):
        yield HEAD
        yield from ("| Table | Holds |", "|---|---|", f"| `pack.toml` | {self.type(Manifest)} |")
        for section in SECTIONS:
            header = section.key if section.single else f"{section.key}.NAME"
            header = f"[{header}]" if shapes.is_list(section.schema) else header
            yield f"| `[{header}]` | {self.type(section.schema)} |"
        yield "\n## Records"
        for record in self.records:  # it grows as they name others
            yield from self.record(record)
        tags = [step.__struct_config__.tag for step in get_args(AnyStep)]
        yield EFFECTS.format(
            anyones=self.type(AnyonesRule),
            heros=self.type(HerosRule),
            kinds=", ".join(f"[`{tag}`](#{tag}-step)" for tag in tags),
            dose=Dose.__doc__,
        )
        for record in (Step, *get_args(AnyStep)):
            yield from self.record(record)
        yield "\n## Words"
        for name, words in sorted(self.words.items()):
            yield f"\n### {name}\n\n{quoted(sorted(words))}"


def default(field):
    if field.required:
        return ""
    value = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    if shapes.is_record(type(value)):
        return "its defaults"
    is_none = value is None or value in ("", (), {}, frozenset())
    return "none" if is_none else f"`{toml(value)}`"


def text():
    return "\n".join(Page().lines()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(text(), encoding="utf-8")
