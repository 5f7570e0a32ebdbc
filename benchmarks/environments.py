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
TURN, SECONDS = 20, 8


def milliseconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(101):
        started = time.process_time()
        job()
        times.append(1000 * (time.process_time() - started))
    return statistics.median(times)


class Walker:
    def __init__(self, name: str, **options: object) -> None:
        self.env, self.rng = gymnasium.make(name, **options), random.Random(0)
        self.steps = [list(self.env.unwrapped.actions).index(ord(key)) for key in "kljhunby"]
        self.turns, self.spent = 0, 0.0

    @property
    def speed(self) -> float:
        """Game turns a CPU second, leaving out resets."""
        return self.turns / self.spent

    def walk(self) -> None:
        env, rng, steps = self.env, self.rng, self.steps
        first = last = env.reset(seed=rng.randrange(10**6))[0]["blstats"][TURN]
        started = time.process_time()
        for _ in range(1000):
            seen, _, ended, cut, _ = env.step(rng.choice(steps))
            if ended or cut:
                break
            last = seen["blstats"][TURN]
        self.spent += time.process_time() - started
        self.turns += last - first


def race(*walkers: Walker) -> None:
    """They take turns, so that a busy spell on the machine slows them all alike."""
    while (behind := min(walkers, key=lambda walker: walker.spent)).spent < SECONDS:
        behind.walk()


def main() -> None:
    import_module("palehorse.gym")
    five = Walker("palehorse/Dungeon-v0", observation_keys=KEYS)
    every = Walker("palehorse/Dungeon-v0")
    astral = Walker("palehorse/Astral-v0", observation_keys=KEYS)
    reset = milliseconds(five.env.reset)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    rivals = []
    if find_spec("nle") and import_module("nle"):
        rivals.append(Walker("NetHackScore-v0", observation_keys=KEYS, character="wiz-hum-neu-mal"))
    race(five, every, astral, *rivals)
    print(f"palehorse: {five.speed:,.0f} turns a second; reset {reset:.1f} ms; {memory} MB")
    cost = five.speed / every.speed
    print(f"  with every observation: {every.speed:,.0f}, at {cost:.2f} times the cost")
    print(f"  the Astral Plane: {astral.speed:,.0f} turns a second")
    for name, game in (("new", Game(1)), ("Astral", Game(1, scenario="astral"))):
        print(f"  a clone, {name}: {milliseconds(game.clone):.2f} ms")
    for nle in rivals:
        print(f"nle: {nle.speed:,.0f} turns a second; reset {milliseconds(nle.env.reset):.1f} ms")
        print(f"The ratio is {five.speed / nle.speed:.2f}")
    if not rivals:
        print("To compare, pip install nle==1.3.0")


if __name__ == "__main__":
    main()
