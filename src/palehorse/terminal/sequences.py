"""Where an escape sequence ends, and what it means.

blessed knows the meanings, but hands on one that is unknown to it or unfinished as separate keys.
So the ends are found here, by the grammar that all of them share (ECMA-48).
"""

import re

from blessed import Terminal
from blessed.dec_modes import DecModeResponse, DecPrivateMode
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences, resolve_sequence

from palehorse.ui.keys import click

# Escape and then P or _ are commands too, so a string must open as a real reply does.
_STRING = rb"(?:P[01>!]|\][0-9]|_G[A-Za-z]=)[^\x00-\x1f]*"
_BODY = rb"\[[0-?]*[ -/]*"
_OLD_MOUSE_BYTE = rb"[^\x01-\x1f]"

UNFINISHED = re.compile(
    rb"\x1b(?!\[[0-9]+\$)(?:%b|\[\[|\[M%b{0,2}|O[0-9;]+|%b\x1b?)\Z"
    % (_BODY, _OLD_MOUSE_BYTE, _STRING)
)
WHOLE = re.compile(
    rb"\x1b(?:%b)"
    % b"|".join(
        (
            rb"\[M%b{0,3}" % _OLD_MOUSE_BYTE,
            rb"\[\[[A-E]|\[O[A-DFH]|\[[0-9]+\$",  # the Linux console and rxvt bend the grammar
            _BODY + rb"[@-~]",
            rb"(?=\[[ -?])" + _BODY,  # broken off by something else
            rb"O[0-9;]*[A-Za-z]",
            _STRING + rb"(?:\x07|\x1b(?!\[)\\?)?",
        )
    )
)
UNMISTAKABLE = re.compile(rb"\x1b(?:\[[0-?A-DM]|%b)" % _STRING)
"""How a sequence opens, and nothing that a player would type."""

_LONGEST_MEANT = 32
_MOUSE_MODES = dict.fromkeys(
    (DecPrivateMode.MOUSE_EXTENDED_SGR, DecPrivateMode.MOUSE_REPORT_CLICK), DecModeResponse.SET
)
_BUTTONS = {"MOUSE_LEFT": "CLICK", "MOUSE_RIGHT": "LOOK"}
_PAD = ("END", "DOWN", "PGDOWN", "LEFT", "KP5", "RIGHT", "HOME", "UP", "PGUP")
_KEYS = {
    **{f"KEY_{key}": key for key in _PAD},
    **{f"KEY_KP_{digit}": key for digit, key in enumerate(_PAD, 1)},
    "KEY_UP_LEFT": "HOME",
    "KEY_UP_RIGHT": "PGUP",
    "KEY_DOWN_LEFT": "END",
    "KEY_DOWN_RIGHT": "PGDOWN",
    "KEY_CENTER": "KP5",  # which searches or runs, by the layout
    "KEY_DELETE": "\x7f",
    "KEY_ENTER": "\r",
}


class Meanings:
    def __init__(self, terminal: Terminal) -> None:
        self._names, listed = get_keyboard_codes(), get_keyboard_sequences(terminal)
        # Either kind of arrow may come, whichever the terminal's description lists.
        self._codes = {f"\x1bO{letter}": listed[f"\x1b[{letter}"] for letter in "ABCDFH"} | listed

    def of(self, sequence: bytes) -> str:
        """The interface's key, or "" for one that it has no use for."""
        text = sequence[:_LONGEST_MEANT].decode("latin-1")
        stroke = resolve_sequence(
            text, self._codes, self._names, final=True, dec_mode_cache=_MOUSE_MODES
        )
        name = stroke.name or "" if len(stroke) == len(sequence) else ""
        if name not in _BUTTONS:
            return _KEYS.get(name, "")
        key = "{} {} {}".format(_BUTTONS[name], *stroke.mouse_xy)
        return key if click(key) else ""
