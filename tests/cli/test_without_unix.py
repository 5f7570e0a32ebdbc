"""The program, in a Python from which all that only Unix has is taken away."""

import json
import signal
import subprocess
import sys
from urllib.request import urlopen

from support.terminals import Player

# blessed and filelock each have another way on other systems, which cannot run on this one.
# They load first, and so keep their hold on the modules that they need here.
NO_UNIX = """
import asyncio, importlib, os, signal, sys
for name in sys.argv.pop(1).split():
    importlib.import_module(name)
for name in "curses fcntl grp pty pwd readline resource syslog termios tty".split():
    sys.modules[name] = None
for name in "fork getuid getgid killpg nice pread pwrite setsid O_DIRECTORY".split():
    delattr(os, name)
for name in "SIGALRM SIGCONT SIGHUP SIGPIPE SIGTSTP SIGWINCH alarm setitimer".split():
    delattr(signal, name)
asyncio.SelectorEventLoop.add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler
"""
PROGRAM = f"{NO_UNIX}\nimport palehorse.__main__"
EVERY_MODULE = f"""{NO_UNIX}
import pkgutil, palehorse, unittest.mock
sys.modules["distributed"] = unittest.mock.Mock()  # it goes by the platform's name
for module in pkgutil.walk_packages(palehorse.__path__, "palehorse."):
    if module.name != "palehorse.__main__":
        print(importlib.import_module(module.name).__name__)
"""


def printed(script, *arguments):
    command = [sys.executable, "-c", script, "", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_module_imports():
    names = set(printed(EVERY_MODULE).split())
    assert {"palehorse.terminal.host", "palehorse.web.server", "palehorse.gym.glyphs"} <= names


def test_a_script_the_calculator_and_many_games_run():
    assert json.loads(printed(PROGRAM, "run", "--seed", "1", "--keys", "s", "--json"))["turn"] == 2
    assert "Exact" in printed(PROGRAM, "odds", "touch")
    assert "2 games" in printed(PROGRAM, "simulate", "--games", "2", "--turns", "5", "--jobs", "2")


def test_a_game_is_played_resized_saved_resumed_and_logged(home):
    def start():
        ged = ("--name", "Ged", "--race", "human", "--seed", "1")
        players.append(Player(home, *ged, launcher=("-c", PROGRAM, "blessed filelock")))
        return players[-1]

    players = []
    try:
        first = start().expect("T:1").send("\x1b\x1bs").expect("T:2")
        first.resize(130, 30)
        assert first.expect("athame").send("Sy").finish() == 0 and first.is_restored
        start().expect("T:2").send("\x1b\x1b#quit\ry").expect("possessions")
    finally:
        for player in players:
            player.close()
    assert "\tuid=0\t" in (home / "xlogfile").read_text()


def test_the_server_answers_and_stops_at_an_interrupt(interruptible):
    command = [sys.executable, "-c", PROGRAM, "filelock", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with urlopen(server.stdout.readline().split()[2], timeout=30) as page:
                assert b"palehorse" in page.read()
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
        finally:
            server.kill()
