"""The time taken by the calculator's questions, after start-up."""

import resource
import time
from collections.abc import Callable

from palehorse import odds
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.odds import appraisal


def look_at_a_monster() -> Callable[[], object]:
    view = Game.start(Setup(1, scenario="quest"))[0].view
    return lambda: appraisal.appraise(view, view.monsters()[0].spot)


QUESTIONS: dict[str, Callable[[], object]] = {
    "touch": lambda: odds.touch(odds.Hero(xl=20, hp=150, ac=-20)),
    "hit": lambda: odds.hit("blessed silver saber", "vampire lord", odds.Hero(xl=14)),
    "look": look_at_a_monster(),
    "touch, 5 rounds": lambda: odds.touch(odds.Hero(xl=20, hp=150), rounds=5),
    "fight, exact": lambda: odds.fight("newt"),
    "fight, sampled": lambda: odds.fight("lich", odds.Hero(xl=14, kit=True)),
    "revive": odds.revive,
    "attributes": odds.attributes,
    "price": lambda: odds.price(80, "armor"),
}


def main() -> None:
    for name, ask in QUESTIONS.items():
        started = time.perf_counter()
        ask()
        print(f"{1000 * (time.perf_counter() - started):6.0f} ms  {name}")
    print(f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024:6} MB  at most")


if __name__ == "__main__":
    main()
