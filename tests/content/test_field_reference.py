"""docs/fields.md, which is written from the schema."""

import runpy
from pathlib import Path


def test_the_field_reference_is_current():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "fields.py"))
    assert tool["PAGE"].read_text(encoding="utf-8") == tool["text"](), "Run `make fields`."
