"""What differs in a build whose hot modules mypyc has compiled."""

import ast
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from types import ModuleType

_A_HOT_MODULE = Path(__file__).parent / "state" / "world"
IS_COMPILED = any(_A_HOT_MODULE.with_suffix(suffix).exists() for suffix in EXTENSION_SUFFIXES)


def restore_annotations(module: ModuleType) -> None:
    """mypyc erases `list[Item]` to `list`, and msgspec decodes by what the source says."""
    if not IS_COMPILED:
        return
    name = module.__name__.split(".")[1:]
    source = Path(__file__).parent.joinpath(*name).with_suffix(".py").read_text(encoding="utf-8")
    for record in ast.parse(source).body:
        if isinstance(record, ast.ClassDef):
            getattr(module, record.name).__annotations__ = {
                ast.unparse(field.target): ast.unparse(field.annotation)
                for field in record.body
                if isinstance(field, ast.AnnAssign)
            }
