"""The Gymnasium environment on a random walk, beside the NetHack Learning Environment's."""

import random
import resource
import statistics
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

import gymnasium

from palehorse.api import Game

KEYS = ("glyphs", "chars", "colors", "blstats", "message")
TURN, SECONDS = 20, 4


def milliseconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(21):
        started = time.process_time()
        job()
        times.append(1000 * (time.process_time() - started))
    return statistics.median(times)


def walk(env: gymnasium.Env) -> float:
    """Game turns a CPU second, leaving out resets."""
    rng, turns, spent = random.Random(0), 0, 0.0
    steps = [list(env.unwrapped.actions).index(ord(key)) for key in "kljhunby"]
    while spent < SECONDS:
        first = last = env.reset(seed=rng.randrange(10**6))[0]["blstats"][TURN]
        started = time.process_time()
        for _ in range(1000):
            seen, _, ended, cut, _ = env.step(rng.choice(steps))
            if ended or cut:
                break
            last = seen["blstats"][TURN]
        turns, spent = turns + last - first, spent + time.process_time() - started
    return turns / spent


def main() -> None:
    import_module("palehorse.gym")
    ours = gymnasium.make("palehorse/Dungeon-v0", observation_keys=KEYS)
    speed = walk(ours)
    print(f"palehorse: {speed:,.0f} turns a second; reset {milliseconds(ours.reset):.1f} ms")
    astral = gymnasium.make("palehorse/Astral-v0", observation_keys=KEYS)
    print(f"  the Astral Plane: {walk(astral):,.0f} turns a second")
    for name, game in (("new", Game(1)), ("Astral", Game(1, scenario="astral"))):
        print(f"  a clone, {name}: {milliseconds(game.clone):.2f} ms")
    print(f"  {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    if find_spec("nle") is None:
        print("To compare, pip install nle==1.3.0")
        return
    import_module("nle")
    theirs = gymnasium.make("NetHackScore-v0", observation_keys=KEYS, character="wiz-hum-neu-mal")
    other = walk(theirs)
    print(f"nle: {other:,.0f} turns a second; reset {milliseconds(theirs.reset):.1f} ms")
    print(f"The ratio is {speed / other:.2f}")


if __name__ == "__main__":
    main()
