"""The import contracts keep hosts from the rules. These are the ways round that need no import."""

import ast
from pathlib import Path

import pytest

import palehorse

WAYS_IN = {"world", "context", "snapshot", "study", "_t"}


@pytest.mark.parametrize("host", ["ui", "terminal", "web", "gym"])
def test_a_host_never_reaches_past_the_view(host):
    files = sorted((Path(palehorse.__file__).parent / host).rglob("*.py"))
    reaches = [
        f"{file.name}:{node.lineno} uses .{node.attr}"
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in WAYS_IN
    ]
    assert files and reaches == []
