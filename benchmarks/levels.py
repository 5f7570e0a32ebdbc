"""The time taken to make a level, over every level of some whole dungeons."""

import argparse
import statistics
import time

from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.levelgen.build import build_level
from palehorse.state.place import Place


def milliseconds(seed: int) -> list[float]:
    t, times = Game.start(Setup(seed))[0].context(), []
    for branch, plan in t.world.plan.items():
        for floor in range(1, len(plan.makers) + 1):
            started = time.perf_counter()
            build_level(t, Place(branch, floor))
            times.append(1000 * (time.perf_counter() - started))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dungeons", type=int, default=5)
    times = [each for seed in range(parser.parse_args().dungeons) for each in milliseconds(seed)]
    median, most = statistics.median(times), max(times)
    print(f"{median:.0f} ms a level at the median, {most:.0f} at most ({len(times)} levels)")


if __name__ == "__main__":
    main()
