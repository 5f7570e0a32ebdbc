"""A line of the log in words, whichever release wrote it."""

import os
import re
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from palehorse.content import catalogue
from palehorse.content.grammar import capital
from palehorse.storage import finished
from palehorse.storage.scores import Line, is_classic
from palehorse.storage.xlog import DUNGEON_NUMBERS

_BRANCHES = {
    str(DUNGEON_NUMBERS[branch]): f" in {title}"
    for branch, title in {
        "gehennom": "Gehennom",
        "mines": "the Gnomish Mines",
        "quest": "the Quest",
        "sokoban": "Sokoban",
        "ludios": "Fort Ludios",
        "vlad": "Vlad's Tower",
        "stables": "the Stables",
    }.items()
}
_PLANES = {"-1": "Earth", "-2": "Air", "-3": "Fire", "-4": "Water", "-5": "Astral"}
_MODES = {"explore": "explore mode", "debug": "debug mode", "setseed": "chosen seed"}
_HEAD_OF_A_DUMP = 2000


class Result(NamedTuple):
    """Whatever cannot be told is empty."""

    id: str
    name: str
    points: int
    role: str
    race: str
    depth: str
    deepest: str
    """Only if it is not where the game ended."""
    level: str
    turns: str
    date: str
    """By UTC, as 2026-12-31."""
    fate: str
    kind: str
    """What sets it apart from an ordinary game."""
    has_dump: bool
    has_replay: bool


class Shelf:
    """The files of the finished games, as they are now."""

    def __init__(self) -> None:
        self._folder = finished.folder()
        names = os.listdir(self._folder) if os.path.isdir(self._folder) else []
        self._names = {name.rpartition("-")[2]: name for name in names}

    def file(self, game_id: str, suffix: str) -> Path | None:
        name = self._names.get(f"{game_id}.{suffix}")
        return self._folder / name if name else None

    def result(self, line: Line) -> Result:
        game_id, depth, deepest = line["game_id"], line["deathlev"], line.get("maxlvl", "")
        on_a_plane = line.get("deathdnum") == str(DUNGEON_NUMBERS["planes"])
        return Result(
            game_id,
            line["name"],
            int(line["points"][:18]),
            role_in(line),
            race_in(line),
            _PLANES.get(depth, depth) if on_a_plane else depth,
            deepest * (deepest != depth),
            line.get("xplevel") or self._level_in_the_dump(game_id),
            line["turns"],
            _date(line),
            _fate(line),
            _kind(line),
            self.file(game_id, "html") is not None,
            self.file(game_id, "replay") is not None,
        )

    def _level_in_the_dump(self, game_id: str) -> str:
        """The first release did not log it."""
        if path := self.file(game_id, "txt"):
            with suppress(OSError), path.open("rb") as file:
                if found := re.search(rb"experience level (\d+)\.\n", file.read(_HEAD_OF_A_DUMP)):
                    return found[1].decode()
        return ""


def role_in(line: Line) -> str:
    code, is_female = line.get("role", ""), line.get("gender") == "Fem"
    roles = catalogue.load().roles.values()
    known = (
        role.name_for("female" if is_female else "male") for role in roles if role.code == code
    )
    return line.get("roleX") or next(known, code)


def race_in(line: Line) -> str:
    """The first release's code was the first three letters."""
    code, races = line["race"], catalogue.load().races.values()
    known = (race.name for race in races if code in (race.code, race.name[:3].capitalize()))
    return capital(line.get("raceX") or next(known, code))


def _date(line: Line) -> str:
    with suppress(KeyError, ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(int(line["endtime"]), UTC).date().isoformat()
    with suppress(KeyError, ValueError):
        return date.fromisoformat(line["deathdate"]).isoformat()
    return ""


def _fate(line: Line) -> str:
    """The log has a semicolon for each comma."""
    cause, bracket, note = line["death"].replace(";", ",").partition(" (with ")
    helpless = f", while {line['while']}" if line.get("while") else ""
    where = _BRANCHES.get(line.get("deathdnum", ""), "")
    return capital(f"{cause}{where}{helpless}{bracket}{note}")


def _kind(line: Line) -> str:
    day, mode = line.get("daily"), line["mode"]
    parts = [
        day and f"{'daily game' if mode == 'daily' else 'unscored try at the daily game'} of {day}",
        f"scenario {line['scenario']}".strip() if "scenario" in line else _MODES.get(mode),
        "classic" * is_classic(line),
        line.get("packs") and f"with {line['packs'].replace(',', ', ')}",
    ]
    return ", ".join(filter(None, parts))
