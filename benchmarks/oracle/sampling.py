"""Running trials, keeping NetHack's results, and holding ours against them."""

import csv
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from oracle.table import Spoiled
from oracle.trials import Trial

KEPT = Path(__file__).with_name("nethack.csv")
ERRORS, SHARE = 4, 0.03


class Summary(NamedTuple):
    mean: float
    deviation: float
    samples: int

    def differs_from(self, other: "Summary") -> bool:
        """The wider spread serves for both, as a small sample of something rare may have none."""
        error = max(self.deviation, other.deviation) * sqrt(1 / self.samples + 1 / other.samples)
        return abs(self.mean - other.mean) > max(ERRORS * error, SHARE * abs(other.mean))


def sample(game: Callable[..., object], trials: Iterable[Trial], games: int) -> dict[str, Summary]:
    found: dict[str, list[float]] = defaultdict(list)
    for number, trial in enumerate(trials):
        for seed in range(number * games, (number + 1) * games):
            with suppress(Spoiled):
                for name, value in trial(partial(game, seed)).items():
                    found[name].append(float(value))
    return {
        name: Summary(statistics.fmean(values), statistics.pstdev(values), len(values))
        for name, values in found.items()
    }


def kept() -> dict[str, dict[str, Summary]]:
    topics: dict[str, dict[str, Summary]] = defaultdict(dict)
    with KEPT.open(newline="") as file:
        for topic, name, mean, deviation, samples in list(csv.reader(file))[1:]:
            topics[topic][name] = Summary(float(mean), float(deviation), int(samples))
    return topics


def keep(topics: dict[str, dict[str, Summary]]) -> None:
    with KEPT.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["topic", "figure", *Summary._fields])
        for topic, figures in topics.items():
            for name, (mean, deviation, samples) in figures.items():
                writer.writerow([topic, name, round(mean, 3), round(deviation, 3), samples])
