"""Game turns a second on a random walk by keys, with no screen drawn."""

import argparse
import random
import time

from palehorse.engine.new_game import Setup
from palehorse.ui.interface import Interface

KEYS = "hjklyubn"
KEYS_PER_GAME = 2000


def walk(seed: int) -> tuple[int, float]:
    """Turns played and seconds taken, until the hero dies or the keys run out."""
    interface = Interface(Setup(seed), pauses=False)
    game = interface.game
    keys = random.Random(seed).choices(KEYS, k=KEYS_PER_GAME)
    started = time.perf_counter()
    for key in keys:
        interface.press("n" if game.question else key)
        if game.world.ending:
            break
    return game.world.turn - 1, time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    walks = [walk(seed) for seed in range(parser.parse_args().games)]
    turns, seconds = map(sum, zip(*walks, strict=True))
    print(f"{turns / seconds:,.0f} turns a second ({turns:,} turns in {len(walks)} games)")


if __name__ == "__main__":
    main()
