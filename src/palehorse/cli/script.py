"""`palehorse run`: a game with no terminal."""

import re
import sys
from typing import Any

import webencodings

from palehorse.cli.options import BadInput
from palehorse.engine.new_game import Setup
from palehorse.state.geometry import X, Y
from palehorse.ui.config.settings import Settings
from palehorse.ui.interface import Interface
from palehorse.ui.raw import key_of

_ESCAPES = {"\\n": "\r", "\\r": "\r", "\\r\\n": "\r", "\\e": "\x1b", "\\\\": "\\"}


def read_keys(given: str) -> list[str]:
    """What --keys stands for."""
    if given != "-":
        return parse_keys(given)
    if sys.stdin is None:
        raise BadInput("--keys - reads standard input, which is closed.")
    try:
        text, _ = webencodings.decode(sys.stdin.buffer.read(), "utf-8", "surrogateescape")
    except (OSError, UnicodeError) as error:
        raise BadInput(f"Cannot read the keys from standard input: {error}.") from error
    return raw_keys(text)


def parse_keys(text: str) -> list[str]:
    keys = []
    for token in re.findall(r"\\r\\n|\r\n|\\x[0-9a-fA-F]{2}|\\.?|.", text, re.DOTALL):
        if token in _ESCAPES:
            keys.append(_ESCAPES[token])
        elif len(token) == 4:
            code = int(token[2:], 16)
            keys.append(chr(code) if code < 0x80 else f"M-{chr(code - 0x80)}")
        elif token.startswith("\\"):
            raise BadInput(
                f"--keys has the unknown escape {token}. It understands \\n, \\e, \\xNN and \\\\."
            )
        else:
            keys += raw_keys(token)
    return keys


def raw_keys(text: str) -> list[str]:
    """A line's end, of any system, is one Enter."""
    return [key_of(letter) for letter in re.sub(r"\r?\n", "\r", text)]


def run_keys(setup: Setup, settings: Settings, keys: list[str]) -> dict[str, Any]:
    interface = Interface(setup, None, settings, pauses=False)
    for key in keys:
        interface.press(key)
    assert interface.game is not None
    view = interface.game.view
    status = view.status()
    return {
        "screen": interface.screen().text(),
        "messages": interface.console.history,
        "turn": status.turn,
        "ended": view.ending.outcome if view.ending else None,
        "hero": {
            "xl": status.level,
            "hp": status.hp,
            "max_hp": status.max_hp,
            "energy": status.energy,
            "max_energy": status.max_energy,
            "ac": status.ac,
            "branch": status.branch,
            "depth": status.depth,
            "x": X[view.spot],
            "y": Y[view.spot],
        },
        "inventory": {row.letter: row.text for row in view.inventory()},
        "monsters": [{"name": m.name, "x": X[m.spot], "y": Y[m.spot]} for m in view.monsters()],
    }
