"""`palehorse saves` and `scores`."""

import json

from palehorse.cli.lookups import print_table
from palehorse.rules.queries.words.grammar import printable
from palehorse.storage import files, saves, scores
from palehorse.storage.errors import SaveError


def _describe(slot: saves.Slot) -> dict[str, object]:
    try:
        back = saves.recover(slot)
    except SaveError as error:
        return {"name": slot.stem, "problem": str(error)}
    if back is None:
        return {"name": slot.stem, "problem": "It holds nothing."}
    world = back.game.world
    return {
        "name": world.hero.name,
        "race": world.hero.race,
        "xl": world.you.level,
        "branch": world.level.place.branch,
        "depth": world.level.depth,
        "turn": world.turn,
        "riders": world.ruleset.name,
        "mode": "scenario" if world.scenario else world.mode,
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


def show_saves(as_json: bool) -> None:
    names = ("name", "race", "xl", "branch", "depth", "turn", "riders", "mode", "problem")
    columns = {name: "XL" if name == "xl" else name.capitalize() for name in names}
    none = f"No game is in progress in {files.home()}."
    _show([_describe(slot) for slot in saves.Slot.every()], columns, as_json, none)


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
        "race": "Race",
        "deathlev": "Level",
    }
    columns |= {"turns": "Turns", "death": "Fate"} | ({"mode": "Mode"} if every else {})
    _show(lines if every else lines[:20], columns, as_json, "No scored game has finished yet.")
