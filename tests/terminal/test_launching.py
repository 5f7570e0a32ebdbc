"""What the first screen waits for."""

import subprocess
import sys

FIRST_SCREEN = """
import sys
import palehorse.cli.main, palehorse.terminal.host
from palehorse.engine.new_game import Setup
from palehorse.ui.interface import Interface

interface = Interface(Setup(3, "Ged", "human"))
interface.screen()
print(*sys.modules)
for key in "\\x1b\\x1bms":
    interface.press(key)
print(*sys.modules)
"""


def test_the_verbs_and_the_monsters_minds_are_loaded_after_the_first_screen():
    run = subprocess.run([sys.executable, "-c", FIRST_SCREEN], capture_output=True, check=True)
    before, after = (set(line.split()) for line in run.stdout.decode().splitlines())
    late = {"palehorse.rules.actions.verbs", "palehorse.rules.ai.monsters"}
    assert late <= after and not late & before
