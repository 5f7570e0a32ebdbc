"""The log of finished games, in the xlogfile format that NetHack scoreboards read."""

import os
import time
from importlib.metadata import version

from filelock import FileLock

from palehorse.engine import deeds
from palehorse.engine.game import Game
from palehorse.rules.queries.words.grammar import printable
from palehorse.storage import files
from palehorse.storage.errors import SaveError
from palehorse.storage.saves import Papers

Line = dict[str, str]
DUNGEON_NUMBERS = {"gehennom": 1, "mines": 2, "quest": 3, "sokoban": 4, "vlad": 6, "planes": 7}
_BEST_SHOWN, _NEIGHBOURS = 3, 2


def _mask(names: list[str], held: list[str]) -> str:
    return hex(sum(1 << bit for bit, name in enumerate(names) if name in held))


def _fields(game: Game, papers: Papers) -> dict[str, object]:
    world, view, now = game.world, game.view, int(time.time())
    hero, ending, feats = world.hero, world.ending, list(deeds.achieved(world))
    assert ending is not None
    flags = [world.mode, "boneless" * (not world.bones_found)]
    seeded = "setseed" if papers.chosen_seed else "normal"
    return {
        "version": version("palehorse"),
        "points": view.records.score(),
        "deathdnum": DUNGEON_NUMBERS.get(world.level.place.branch, 0),
        "deathlev": world.level.depth,
        "maxlvl": world.deepest,
        "hp": world.you.hp,
        "maxhp": world.you.max_hp,
        "deaths": int(ending.outcome == "died"),
        "deathdate": time.strftime("%Y%m%d", time.localtime(now)),
        "birthdate": time.strftime("%Y%m%d", time.localtime(papers.began)),
        "uid": os.getuid() if hasattr(os, "getuid") else 0,
        "role": hero.role[:3],
        "race": hero.race[:3].capitalize(),
        "gender": hero.gender[:3].capitalize(),
        "align": hero.alignment[:3].capitalize(),
        "name": hero.name[:48],
        "death": ("ascended" if ending.outcome == "ascended" else ending.cause)[:128],
        **({"while": ending.helpless} if ending.helpless else {}),
        "conduct": _mask(list(deeds.CONDUCTS), deeds.kept(world)),
        "turns": world.turn,
        "achieve": _mask(list(deeds.FEATS), feats),
        "realtime": papers.seconds,
        "starttime": papers.began,
        "endtime": now,
        "gender0": hero.gender[:3].capitalize(),
        "align0": hero.first_alignment[:3].capitalize(),
        "flags": _mask(["debug", "explore", "boneless"], flags),
        "conductX": ",".join(deeds.kept(world)),
        "gold": view.status().gold,
        "wish_cnt": world.breaches.get("wishless", 0),
        "arti_wish_cnt": world.breaches.get("artiwishless", 0),
        "bones": len(world.bones_found),
        "mode": "explore" if world.scenario else seeded if world.mode == "normal" else world.mode,
        "user_seed": int(papers.chosen_seed),
        "seed": world.seed,
        "riders": world.ruleset.name,
        **({"scenario": world.scenario.title} if world.scenario else {}),
        **({"faults": world.faults} if world.faults else {}),
        "game_id": papers.id,
    }


def add(game: Game, papers: Papers) -> bool:
    """Returns whether the game was new to the log."""
    fields = _fields(game, papers)
    if game.world.scenario:  # scoreboards drop a game by this bit
        fields["flags"] = hex(int(str(fields["flags"]), 16) | 2)
    line = "\t".join(f"{key}={printable(str(value))}" for key, value in fields.items())
    files.home().mkdir(parents=True, exist_ok=True)
    with FileLock(files.home() / "xlogfile.lock"), (files.home() / "xlogfile").open("a+b") as log:
        log.seek(0)
        written = log.read()
        if f"\tgame_id={papers.id}\n".encode() in written:
            return False
        log.write(b"\n" * (written[-1:] not in (b"", b"\n")) + f"{line}\n".encode())
        log.flush()
        os.fsync(log.fileno())
    return True


def read() -> list[Line]:
    """The best first. A line that is not whole is passed over."""
    path = files.home() / "xlogfile"
    try:
        rows = path.read_bytes().decode(errors="replace").split("\n")
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}.") from error
    pairs = ([printable(field).partition("=") for field in row.split("\t")] for row in rows)
    lines = [{key: value for key, _, value in each} for each in pairs]
    needed = {"name", "race", "death", "deathlev", "turns", "mode", "game_id"}
    whole = [n for n in lines if needed <= n.keys() and n.get("points", "").isdecimal()]
    return sorted(whole, key=lambda line: -int(line["points"][:18]))


def is_scored(line: Line) -> bool:
    return line["mode"] in ("normal", "setseed")


def around(game_id: str) -> list[str]:
    """The top of the table, and the part where one game stands."""
    lines = list(filter(is_scored, read()))
    own = next((n for n, line in enumerate(lines) if line["game_id"] == game_id), None)
    return [
        f"{'>' if n == own else ' '}{n + 1:>4} {line['points']:>9}  {line['name'][:16]}-"
        f"{line['race']}, {line['death']}, on level {line['deathlev']}"[:78]
        for n, line in enumerate(lines)
        if own is not None and (n < _BEST_SHOWN or abs(n - own) <= _NEIGHBOURS)
    ]
