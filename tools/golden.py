"""Golden games: `record FILE` before a step that should change nothing, and `check FILE` after it.

Each game is every message and a checksum of the screen, so no record's shape is part of it.
"""

import json
import sys
import zlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from palehorse.api import Game, Message
from palehorse.bot.reference import ReferenceBot
from palehorse.bot.runs import Match
from palehorse.content import catalogue
from support import monkey

RACES = list(catalogue.load().races)
GAMES = [
    *(("keys", 2 * n, race) for n, race in enumerate(RACES)),
    *(("bot", n, race) for n, race in enumerate(RACES[::3])),
    ("astral", 1, "human"),
]


def _keys(seed, race):
    def note(interface):
        screen = zlib.crc32("".join(interface.screen().text()).encode())
        lines.append(f"{interface.console.history[-1:]} {screen}")

    lines = []
    monkey.play(seed, 3000, check_every=10**9, race=race, after_each=note)
    return lines


def _bot(game, commands):
    match, lines = Match(game, ReferenceBot()), []
    while len(lines) < commands and not game.over:
        said = [event.text for event in match.advance().events if isinstance(event, Message)]
        lines.append(f"{said} {game.view.status().hp}")
    return lines


def play(game):
    kind, seed, race = game
    if kind == "keys":
        return _keys(seed, race)
    if kind == "astral":
        return _bot(Game(seed, scenario="astral"), 150)
    return _bot(Game(seed, race=race), 1500)


def main(action, file):
    with ProcessPoolExecutor(2) as pool:
        played = dict(zip(map(str, GAMES), pool.map(play, GAMES), strict=True))
    if action == "record":
        Path(file).write_text(json.dumps(played))
        return 0
    golden, differ = json.loads(Path(file).read_text()), 0
    for name, lines in played.items():
        if lines != golden[name]:
            at = next(n for n, line in enumerate(lines) if [line] != golden[name][n : n + 1])
            print(f"{name} parts at {at}:\n  was {golden[name][at : at + 1]}\n  now {lines[at]}")
            differ += 1
    print(f"{len(played) - differ} of {len(played)} games are identical.")
    return int(differ > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
