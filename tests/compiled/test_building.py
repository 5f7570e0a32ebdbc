"""Installing, with the switch and without."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from palehorse import __version__
from palehorse.compiled import IS_COMPILED

ROOT = Path(__file__).parents[2]


@pytest.fixture
def build(tmp_path):
    """Calls a hook of the build backend, as pip does, in a copy, on a machine with no compiler."""
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)

    def call(hook, switch):
        program = f"from setuptools import build_meta as b; print('GOT', b.{hook})"
        variables = os.environ | {"CC": "false", "PALEHORSE_COMPILE": switch, "PYTHONPATH": ""}
        command = [sys.executable, "-c", program]
        return subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)

    return call


def test_the_version_says_whether_it_is_compiled():
    said = subprocess.check_output([sys.executable, "-m", "palehorse", "--version"], text=True)
    assert said.split() == [__version__, *["compiled"] * IS_COMPILED]


@pytest.mark.skipif(not IS_COMPILED, reason="make test-compiled runs it")
class TestTheBuild:
    def test_the_plain_wheel_needs_no_compiler_and_holds_no_binary(self, build, tmp_path):
        assert "mypy" not in build("get_requires_for_build_wheel()", "").stdout.partition("GOT")[2]
        assert build("build_wheel('dist')", "").returncode == 0
        [wheel] = tmp_path.glob("dist/*-py3-none-any.whl")
        names = zipfile.ZipFile(wheel).namelist()
        assert "palehorse/packs/base/pack.toml" in names
        assert not any(name.endswith(".so") for name in names)

    def test_a_compile_that_fails_is_an_error_and_leaves_no_wheel(self, build, tmp_path):
        run = build("build_wheel('dist')", "1")
        assert run.returncode and "false" in run.stderr and not any(tmp_path.glob("dist/*.whl"))

    def test_an_editable_install_refuses_to_compile(self, build):
        assert "editable install cannot be compiled" in build("build_editable('dist')", "1").stderr

    def test_a_switch_that_is_neither_on_nor_off_is_refused(self, build):
        assert "must be 1 or 0, not 'yes'" in build("build_wheel('dist')", "yes").stderr
