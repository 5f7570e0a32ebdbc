"""Marks the scenes that show what each object does, so that a test can name any that has none."""

import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest

from support.scenes import ROOM, scene

COVERED = defaultdict(set)
_VERBS = {"potion": "qa", "scroll": "ra", "wand": "za", "food": "ea", "tool": "aa", "gem": "aa"}


class Form:
    """One object as blessed, uncursed, cursed, or used while confused. It is always item `a`."""

    def __init__(self, name, form):
        self.name, self.form = name, form

    def scene(self, picture=ROOM, carrying=(), **details):
        thing = f"{'uncursed' if self.form == 'confused' else self.form} {self.name}"
        s = scene(picture, carrying=[thing, *carrying], **details).freeze()
        return s.give("confused", 500) if self.form == "confused" else s

    def on(self, s, then=""):
        return s.keys(_VERBS[s.game.context().kind(s.item("a")).category] + then)

    def __call__(self, picture=ROOM, then="", **details):
        return self.on(self.scene(picture, **details), then)

    def values(self, measure, picture=ROOM, then="", before=lambda s: s, games=30, **details):
        """Every different thing that `measure` finds over many seeds."""
        scenes = (before(self.scene(picture, seed=seed, **details)) for seed in range(games))
        return {measure(self.on(s, then)) for s in scenes}


def forms(name, **expected):
    """Run a test once for each form, with what is expected of it."""
    COVERED[name].update(expected)
    cases = [pytest.param(Form(name, form), value, id=form) for form, value in expected.items()]
    return pytest.mark.parametrize(("use", "expected"), cases)


def covers(*names):
    for name in names:
        COVERED[name].add("uncursed")
    return lambda test: test


def each(parameters, *cases):
    """Parametrize a test over objects, the first value of each case."""
    covers(*(case if isinstance(case, str) else case[0] for case in cases))
    return pytest.mark.parametrize(parameters, cases)


def spans(values, least, most):
    """Whether rolls stay within a range, and use a fair part of it."""
    wide = max(values) - min(values) >= (most - least) // 5
    return least <= min(values) and max(values) <= most and wide


def import_tests(*folders):
    """So that their marks are registered, whichever tests are being run."""
    for folder in folders:
        for module in (Path(__file__).parents[1] / folder).rglob("test_*.py"):
            sys.path.append(str(module.parent))
            import_module(module.stem)
