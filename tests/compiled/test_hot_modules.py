"""What mypyc would get wrong without a word is kept out of the modules that it compiles."""

import ast
import dataclasses
import runpy
from contextlib import chdir
from functools import cache
from pathlib import Path

from palehorse.state import creature, hero, item, level, world
from palehorse.storage import from_1

ROOT = Path(__file__).parents[2]
HOT = runpy.run_path(str(ROOT / "tools/hot.py"))
USES_IT_UP = {
    *("any", "all", "sum", "next", "min", "max", "sorted", "tuple", "list", "set", "frozenset"),
    *("dict", "join", "extend", "update"),
}


@cache
def nodes():
    with chdir(ROOT):
        trees = {path: ast.parse(Path(path).read_text("utf-8")) for path in HOT["sources"]()}
    return [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]


def places(found):
    return [f"{path}:{node.lineno}" for path, node in found]


def last_name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def test_every_listed_module_exists():
    package = ROOT / HOT["PACKAGE"]
    assert [name for name in HOT["HOT"].split() if not any(package.glob(f"{name}.py"))] == []


def test_no_generator_expression_is_kept_for_later_since_compiled_it_would_run_at_once():
    calls = [node for _, node in nodes() if isinstance(node, ast.Call) and node.args]
    used_up = {call.args[0] for call in calls if last_name(call.func) in USES_IT_UP}
    kept = [(at, n) for at, n in nodes() if isinstance(n, ast.GeneratorExp) and n not in used_up]
    assert places(kept) == []


def test_no_tuple_with_a_starred_item_is_searched_or_looped_over_since_mypyc_crashes():
    def subjects(node):
        if isinstance(node, ast.For | ast.comprehension):
            return [node.iter] if isinstance(node.iter, ast.Tuple) else []
        return node.comparators if isinstance(node, ast.Compare) else []

    found = [(at, each) for at, node in nodes() for each in subjects(node)]
    starred = [
        (at, each)
        for at, each in found
        if any(isinstance(item, ast.Starred) for item in getattr(each, "elts", ()))
    ]
    assert places(starred) == []


def test_a_struct_is_only_a_plain_record_of_the_state_since_keywords_and_types_are_lost():
    classes = [(at, node) for at, node in nodes() if isinstance(node, ast.ClassDef)]
    structs = [
        (at, node)
        for at, node in classes
        if {"Struct", "Entry", "Record"} & {last_name(base) for base in node.bases}
    ]
    assert places((at, node) for at, node in classes if node.keywords) == []
    assert places((at, node) for at, node in structs if "/state/" not in at) == []


def test_a_saved_record_has_no_setter_since_one_that_msgspec_made_would_crash_on_it():
    functions = [(at, n) for at, n in nodes() if "/state/" in at and isinstance(n, ast.FunctionDef)]
    setters = [(at, n) for at, n in functions if "setter" in map(last_name, n.decorator_list)]
    assert places(setters) == []


def test_nothing_is_looked_for_in_a_generator_since_a_compiled_one_cannot_be_searched():
    functions = [node for _, node in nodes() if isinstance(node, ast.FunctionDef)]
    generators = {f.name for f in functions if f.returns and "Iterator" in ast.unparse(f.returns)}
    searched = [
        (at, each)
        for at, node in nodes()
        for each in getattr(node, "comparators", ())
        if isinstance(each, ast.Call) and last_name(each.func) in generators
    ]
    assert "nested" in generators and places(searched) == []


def test_a_number_or_flag_that_an_old_save_lacks_defaults_to_nothing_or_is_put_in_by_a_migration():
    """Compiled, a missing one reads as 0, so msgspec never gives it its default."""
    defaults = {
        record.__name__: {
            field.name: field.default
            for field in dataclasses.fields(record)
            if isinstance(field.default, int | float) and field.default
        }
        for module in (creature, hero, item, level, world)
        for record in vars(module).values()
        if dataclasses.is_dataclass(record)
    }
    assert {name: given for name, given in defaults.items() if given} == from_1.LEFT_OUT
