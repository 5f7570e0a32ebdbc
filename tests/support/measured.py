"""Means that were measured in NetHack 3.6.7, and whether a sample of ours agrees with one."""

import csv
import statistics
from collections import defaultdict
from math import sqrt
from pathlib import Path
from typing import NamedTuple

import pytest

FOLDER = Path(__file__).parents[1] / "measured"
ERRORS, SHARE = 4, 0.03
AVERAGE = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 12)


class Figure(NamedTuple):
    name: str
    mean: float
    samples: int

    def allowance(self, ours):
        """NetHack's spread was not kept, so ours stands for both, or a coin's if we have none."""
        variance = statistics.pvariance(ours) or max(0, self.mean * (1 - self.mean))
        if all(isinstance(value, int) for value in ours):
            # Whole numbers with NetHack's mean vary at least so much, however few we chanced on.
            variance = max(variance, (part := self.mean % 1) * (1 - part))
        error = sqrt(variance * (1 / len(ours) + 1 / self.samples))
        return max(ERRORS * error, SHARE * abs(self.mean))

    def complaint(self, ours):
        """Nothing, if they agree."""
        mean, allowed = statistics.fmean(ours), self.allowance(ours)
        differs = abs(mean - self.mean) > allowed
        return f"{self.name}: {mean:.3f}, not {self.mean} ± {allowed:.3f}" * differs


def figures(topic):
    with (FOLDER / f"{topic}.csv").open(newline="") as file:
        rows = csv.DictReader(file)
        return {r["figure"]: Figure(r["figure"], float(r["mean"]), int(r["samples"])) for r in rows}


def disagreements(topic, samples):
    """`samples` has a list of our own values under each figure's name."""
    known = figures(topic)
    return [found for name, ours in samples.items() if (found := known[name].complaint(ours))]


def pooled(observations):
    """Each observation gives a value, or a list of them, for the figures that it bears on."""
    samples = defaultdict(list)
    for observation in observations:
        for name, value in observation.items():
            samples[name] += value if isinstance(value, list) else [value]
    return {name: values for name, values in samples.items() if values}


def sizes(quick, full):
    """Runs a test on a small sample, and on a large one in `make soak`."""
    return pytest.mark.parametrize("size", [quick, pytest.param(full, marks=pytest.mark.soak)])
