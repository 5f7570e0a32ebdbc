"""The daily game: one seed and one hero for everyone, by the UTC date, and one scored try each."""

import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, time
from hashlib import sha256
from pathlib import Path

from filelock import FileLock
from msgspec import structs

from palehorse.content import rulesets
from palehorse.engine import new_game
from palehorse.engine.new_game import BadSetup, Setup
from palehorse.storage import files
from palehorse.storage.moon import calendar_at


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def is_a_day(text: str) -> bool:
    """Written as 2026-12-31, and in no other way."""
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def setup(name: str = "", day: str = "") -> Setup:
    """Today's, by default. It has the additions, no bones and no packs, and begins at noon."""
    day = day or today()
    seed = int.from_bytes(sha256(f"palehorse daily {day}".encode()).digest()[:8])
    calendar = calendar_at(datetime.combine(date.fromisoformat(day), time(12), UTC))
    drawn = new_game.with_random_role(Setup(seed, race=None))
    hero = new_game.new_hero_record(drawn)
    drawn = replace(drawn, race=hero.race, gender=hero.gender, alignment=hero.alignment)
    return replace(drawn, name=name, calendar=structs.replace(calendar, daily=day))


def refuse(own: str, others: Iterable[str]) -> None:
    """Raises BadSetup if there are any others: the names of choices that would change the game."""
    if names := " or ".join(others):
        raise BadSetup(f"{own} is the same game for everyone, so it cannot go with {names}.")


def in_place_of(choices: Setup, has_seed: bool = False, classic: bool = False) -> Setup:
    """Today's, for a program. Raises BadSetup if its other arguments have chosen anything."""
    ruleset = new_game.ruleset_of(choices.riders)
    chosen = {
        "seed": has_seed,
        "role": choices.role,
        "race": choices.race,
        "gender": choices.gender,
        "align": choices.alignment,
        "riders": ruleset.files or ruleset.shipped != rulesets.DEFAULT,
        "scenario": choices.scenario,
        "mode": choices.mode != "normal",
        "packs": ruleset.packs,
        "classic": classic,
    }
    refuse("daily", [name for name, value in chosen.items() if value])
    return setup()


def by_name(name: str) -> str:
    """A player, for `enter`. Names that look alike on the board are one."""
    return "name " + " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _ledger(day: str) -> Path:
    return files.home() / "daily" / f"{day}.tried"


def _mark(player: str) -> bytes:
    return sha256(player.encode(errors="replace")).hexdigest()[:32].encode()


def has_tried(day: str, player: str) -> bool:
    try:
        return _mark(player) in _ledger(day).read_bytes()
    except OSError:
        return False


def enter(day: str, players: Collection[str]) -> bool:
    """Counts a try against each, and returns whether it is the first of all. Raises OSError."""
    path = _ledger(day)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name("tried.lock")), path.open("a+b") as ledger:
        ledger.seek(0)
        written = ledger.read()
        new = [mark for mark in map(_mark, players) if mark not in written]
        ledger.writelines(mark + b"\n" for mark in new)
        ledger.flush()
        files.sync(ledger.fileno())
    return len(new) == len(players)
