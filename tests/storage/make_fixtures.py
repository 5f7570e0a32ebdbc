"""Writes this release's fixture saves and recording. A released format's are never made again.

Run it from tests/ as: python -m storage.make_fixtures
"""

import os
import shutil
import tempfile
from pathlib import Path

from palehorse.storage import formats, recordings, saves
from support.disks import Sitting
from support.journeys import new_game
from support.places import store


def main():
    games = {
        "early": new_game(1).keys("vv20s"),
        "shop": store("food ration").keys(","),
        "question": new_game(2).keys("r"),
        "polymorphed": new_game(3, mode="debug").keys("#polyself\nxorn\n\x16oracle\n"),
        "astral": new_game(4, scenario="astral", riders="evilhack").keys("sss"),
    }
    for name, s in games.items():
        path = Path(__file__).parent / "fixtures" / f"{formats.FORMAT}-{name}.save"
        path.write_bytes(saves.pack(s.game, saves.SaveMetadata(name, 0), 0))
    with tempfile.TemporaryDirectory() as os.environ["PALEHORSE_HOME"]:
        Sitting("李小龙", pauses=True).press("\x1btbh\x1bi\x1b#quit\nyq ")
        shutil.copy(recordings.latest(), path.with_name(f"{formats.FORMAT}-quit.replay"))


if __name__ == "__main__":
    main()
