"""PALEHORSE_COMPILE=1 compiles the modules in tools/hot.py. pyproject.toml has the rest."""

import os
import runpy
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from setuptools import setup

COMPILER = "mypy==2.5.0"


def needs() -> list[str]:
    """mypyc reads the types of every library that the source imports."""
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [COMPILER, *project["dependencies"]]


def extensions(scratch: str) -> list[Any]:
    from mypyc.build import mypycify

    sources = runpy.run_path("tools/hot.py")["sources"]()
    flags = ["--cache-dir", scratch, "--ignore-missing-imports", "--follow-imports", "silent"]
    found = mypycify(
        [*flags, *sources],
        opt_level="2",
        debug_level="0",
        group_name="palehorse",
        target_dir=scratch,
    )
    for each in found if sys.platform == "linux" else ():
        each.extra_compile_args = [*each.extra_compile_args, "-fno-plt"]
    return found


def main() -> None:
    switch = os.environ.get("PALEHORSE_COMPILE", "")
    if switch not in ("", "0", "1"):
        sys.exit(f"PALEHORSE_COMPILE must be 1 or 0, not {switch!r}.")
    if switch != "1":
        setup()
    elif "editable_wheel" in sys.argv:
        sys.exit("An editable install cannot be compiled: your edits would have no effect.")
    elif "bdist_wheel" in sys.argv:
        # A fresh folder, so that nothing from an earlier build can get into the wheel.
        with tempfile.TemporaryDirectory() as scratch:
            setup(ext_modules=extensions(scratch), options={"build": {"build_base": scratch}})
    else:  # pip is only asking what the build needs
        setup(setup_requires=needs())


main()
