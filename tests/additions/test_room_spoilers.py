"""The page of spoilers keeps up with the pack."""

from pathlib import Path

from support.themed import THEMED

PAGE = Path(__file__).parents[2] / "docs" / "room-spoilers.md"


def test_every_staged_room_is_spoiled_once_by_its_name_with_its_label_and_depths():
    rows = [line.split("|")[1:4] for line in PAGE.read_text().splitlines() if line[:3] == "| `"]
    staged = [
        (name, room.label, f"{room.depths.least}-{room.depths.most}" if room.depths else "Any")
        for name, room in THEMED.items()
        if not room.ordinary
    ]
    assert sorted(tuple(cell.strip(" `") for cell in row) for row in rows) == sorted(staged)
