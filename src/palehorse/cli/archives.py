"""`palehorse saves` and `scores`."""

import json
import shutil
import sys
import time

from palehorse.cli.lookups import print_table
from palehorse.cli.options import BadInput
from palehorse.content.grammar import printable
from palehorse.content.packs import names_of
from palehorse.storage import daily, files, recovery, scores, visitors
from palehorse.storage.errors import SaveError
from palehorse.storage.results import Shelf
from palehorse.storage.slots import Slot
from palehorse.ui.kinds import kind_of

_BEST, _DAYS = 20, 7
_ROOM_FOR_COLUMNS = 120


def _describe(slot: Slot) -> dict[str, object]:
    try:
        back = recovery.recover(slot)
    except SaveError as error:
        return {"name": slot.stem, "problem": str(error)}
    if back is None:
        return {"name": slot.stem, "problem": "It holds nothing."}
    world = back.game.world
    is_daily = world.calendar.daily and world.mode == "normal"
    mode = ("daily" if back.metadata.is_first_try else "practice") if is_daily else world.mode
    return {
        "name": back.metadata.name or world.hero.name,
        "role": world.hero.role,
        "race": world.hero.race,
        "xl": world.you.level,
        "branch": world.level.place.branch,
        "depth": world.level.depth,
        "turn": world.turn,
        "riders": world.ruleset.name,
        "packs": names_of(world.ruleset.packs) or None,
        "classic": not world.ruleset.additions,
        "mode": "scenario" if world.scenario else mode,
        "resume": kind_of(back.game.origin).flags or None,
        "problem": " ".join(back.notes) or "It is over." * bool(world.ending) or None,
    }


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" * value
    return "" if value is None else printable(str(value))


def _show(
    lines: list[dict[str, object]], columns: dict[str, str], as_json: bool, none: str
) -> None:
    if as_json:
        print("".join(json.dumps(line) + "\n" for line in lines), end="")
    elif lines:
        rows = [[_cell(line.get(key)) for key in columns] for line in lines]
        print_table(list(columns.values()), rows)
    else:
        print(none)


def _visitors_game(visitor: str) -> dict[str, object]:
    slot = visitors.slot_of(visitor)
    played = time.strftime("%Y-%m-%d %H:%M", time.localtime(slot.played_at()))
    return {"id": visitor if "-" in visitor else visitor[:12], "played": played, **_describe(slot)}


def show_saves(on_the_web: bool, as_json: bool) -> None:
    names = ["name", "role", "race", "xl", "branch", "depth", "turn", "riders", "packs", "mode"]
    names += ["classic", "resume", "problem"]
    if on_the_web:
        names = ["id", "name", "role", "race", "xl", "depth", "turn", "played", "problem"]
        lines = sorted(map(_visitors_game, visitors.with_games()), key=lambda n: str(n["played"]))
    else:
        lines = [_describe(slot) for slot in Slot.every()]
    columns = {name: name.upper() if len(name) == 2 else name.capitalize() for name in names}
    _show(lines, columns, as_json, f"No game is in progress in {files.home()}.")


def _ranked(board: list[scores.Line], name: str | None, every: bool) -> list[scores.Line]:
    lines = [{"rank": str(n), **line} for n, line in enumerate(board, 1)]
    return [line for line in lines if name in (None, line["name"])][: None if every else _BEST]


def _story(row: dict[str, object]) -> str:
    """For a terminal that has no room for a column for each."""
    level = f", XL {row['level']}" * bool(row["level"])
    return "{race} {role}{0}, depth {depth}, turn {turns}, {date}: {fate}".format(level, **row)


def _in_words(shelf: Shelf, line: scores.Line) -> dict[str, object]:
    return shelf.result(line)._asdict() | {"classic": scores.is_classic(line)}


def _show_board(lines: list[scores.Line], extra: dict[str, str], as_json: bool, none: str) -> None:
    shelf = Shelf()
    rows: list[dict[str, object]] = [
        {**line, "rank": int(line["rank"]), **({} if as_json else _in_words(shelf, line))}
        for line in lines
    ]
    columns = {"rank": "No", "points": "Points", "name": "Name", "role": "Role", "race": "Race"}
    columns |= {"depth": "Depth", "level": "XL", "turns": "Turns", "date": "Date", "fate": "Fate"}
    if sys.stdout.isatty() and shutil.get_terminal_size().columns < _ROOM_FOR_COLUMNS:
        columns = {"rank": "No", "points": "Points", "name": "Name", "story": "Hero and fate"}
        rows = rows if as_json else [row | {"story": _story(row)} for row in rows]
    if "daily" in extra:  # its day stands for the date
        columns.pop("date", None)
        columns = extra | columns
    _show(rows, columns | extra, as_json, none)


def show_scores(name: str | None, every: bool, as_json: bool) -> None:
    board = [line for line in scores.read() if every or scores.is_scored(line)]
    extra = {"classic": "Classic", "packs": "Packs"} | ({"mode": "Mode"} if every else {})
    _show_board(_ranked(board, name, every), extra, as_json, "No scored game has finished yet.")


def show_daily_scores(name: str | None, day: str | None, every: bool, as_json: bool) -> None:
    if day is not None and not daily.is_a_day(day):
        raise BadInput(f"--day takes a date such as {daily.today()}, not {day!r}.")
    boards = scores.by_day(scores.read())
    chosen = [boards.get(day, [])] if day else boards.values()
    days = [lines for board in chosen if (lines := _ranked(board, name, every))]
    lines = [line for board in days[: None if every else _DAYS] for line in board]
    none = f"No scored daily game {f'of {day} ' * bool(day)}has finished yet."
    _show_board(lines, {"daily": "Day"}, as_json, none)
