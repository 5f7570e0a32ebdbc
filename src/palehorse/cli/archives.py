"""`palehorse saves` and `scores`."""

import json
import time

from palehorse.cli.lookups import print_table
from palehorse.content.grammar import printable
from palehorse.content.packs import names_of
from palehorse.storage import files, recovery, scores, visitors
from palehorse.storage.errors import SaveError
from palehorse.storage.slots import Slot
from palehorse.ui.kinds import kind_of


def _describe(slot: Slot) -> dict[str, object]:
    try:
        back = recovery.recover(slot)
    except SaveError as error:
        return {"name": slot.stem, "problem": str(error)}
    if back is None:
        return {"name": slot.stem, "problem": "It holds nothing."}
    world = back.game.world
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
        "mode": "scenario" if world.scenario else world.mode,
        "resume": kind_of(back.game.origin).flags or None,
        "problem": " ".join(back.notes) or "It is over." * bool(world.ending) or None,
    }


def _show(
    lines: list[dict[str, object]], columns: dict[str, str], as_json: bool, none: str
) -> None:
    if as_json:
        print("".join(json.dumps(line) + "\n" for line in lines), end="")
    elif lines:
        rows = [[printable(str(line.get(key) or "")) for key in columns] for line in lines]
        print_table(list(columns.values()), rows)
    else:
        print(none)


def _visitors_game(visitor: str) -> dict[str, object]:
    slot = visitors.slot_of(visitor)
    played = time.strftime("%Y-%m-%d %H:%M", time.localtime(slot.played_at()))
    return {"id": visitor if "-" in visitor else visitor[:12], "played": played, **_describe(slot)}


def show_saves(on_the_web: bool, as_json: bool) -> None:
    names = ["name", "role", "race", "xl", "branch", "depth", "turn", "riders", "packs", "mode"]
    names += ["resume", "problem"]
    if on_the_web:
        names = ["id", "name", "role", "race", "xl", "depth", "turn", "played", "problem"]
        lines = sorted(map(_visitors_game, visitors.with_games()), key=lambda n: str(n["played"]))
    else:
        lines = [_describe(slot) for slot in Slot.every()]
    columns = {name: name.upper() if len(name) == 2 else name.capitalize() for name in names}
    _show(lines, columns, as_json, f"No game is in progress in {files.home()}.")


def show_scores(name: str | None, every: bool, as_json: bool) -> None:
    ranked = [line for line in scores.read() if every or scores.is_scored(line)]
    lines: list[dict[str, object]] = [
        {"rank": rank, **line}
        for rank, line in enumerate(ranked, 1)
        if name in (None, line["name"])
    ]
    columns = {
        "rank": "No",
        "points": "Points",
        "name": "Name",
        "role": "Role",
        "race": "Race",
        "deathlev": "Level",
    }
    columns |= {"turns": "Turns", "death": "Fate", "packs": "Packs"}
    columns |= {"mode": "Mode"} if every else {}
    _show(lines if every else lines[:20], columns, as_json, "No scored game has finished yet.")
