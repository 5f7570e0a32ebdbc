"""Saving a fully explored dungeon, and the cost of a turn early and late in a long game."""

import os
import random
import resource
import statistics
import tempfile
import time
from collections.abc import Callable

from palehorse.engine.new_game import Setup
from palehorse.levels import level_change
from palehorse.rules.context import LevelChange
from palehorse.rules.core import status
from palehorse.rules.effects import detection
from palehorse.state.geometry import AREA
from palehorse.state.place import Place
from palehorse.storage import saves
from palehorse.storage.keeper import DiskKeeper
from palehorse.storage.slots import Slot
from palehorse.ui.interface import Interface

STRETCH = 10_000


def explore_everything(interface: Interface) -> None:
    t = interface.game.context()
    for trait in ("invulnerable", "flies", "breathless"):
        status.give(t, t.you, trait)
    places = [Place(b, n + 1) for b, plan in t.world.plan.items() for n in range(len(plan.makers))]
    for place in reversed(places):
        level_change.travel(t, LevelChange(place, "portal"))
        detection.chart(t, range(AREA))
    # As a rat the hero would be too laden to take a step, and no more turns would pass.
    t.you.intrinsics[:] = ["wards-lycanthropy"]
    t.you.stats = None
    interface.game.checkpoint()


def median_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(9):
        started = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times)


def time_saving(interface: Interface, keeper: DiskKeeper) -> None:
    game, whole = interface.game, median_ms(keeper.keep)
    held_up = median_ms(lambda: saves.encode(game, saves.SaveMetadata("", 0), 0, None))
    size, levels = Slot.every()[0].latest.stat().st_size, len(game.world.dormant) + 1
    print(f"{whole:.0f} ms and {size // 1000} kB to save {levels} levels")
    print(f"{held_up:.2f} ms of that is in the thread that takes keys")


def walk_until(interface: Interface, turn: int, rng: random.Random) -> None:
    """The hero is fed and the level swept, so that only the game's age changes."""
    game = interface.game
    while game.world.turn < turn:
        if not game.question:
            game.world.level.monsters.clear()
            game.world.level.traps.clear()
            game.world.level.piles.clear()
            game.world.hero.set_nutrition(900)
            game.checkpoint()
        for key in [*rng.choices("hjkl", k=100), "s"]:
            waiting = interface.console.asking or interface.console.window
            interface.press("\x1b" if waiting else key)
            interface.screen()
            interface.rest()


def main() -> None:
    keeper, rng = DiskKeeper(), random.Random(0)
    interface = Interface(Setup(1, mode="explore"), keeper)
    explore_everything(interface)
    time_saving(interface, keeper)
    for end in (STRETCH, 10 * STRETCH):
        walk_until(interface, end - STRETCH, rng)
        started = time.process_time()
        walk_until(interface, end, rng)
        each = 1e6 * (time.process_time() - started) / STRETCH
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(f"{each:.0f} µs a turn and {memory} MB, at turn {end:,}")
    print(f"{Slot.every()[0].recording.stat().st_size / 1e6:.1f} MB of recording")
    keeper.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PALEHORSE_HOME"]:
        main()
