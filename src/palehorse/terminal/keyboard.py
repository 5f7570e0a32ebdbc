"""Turns what a terminal sends into the interface's keys."""

import codecs
import os
import re

from blessed import Terminal
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences

_ESCAPE_SECONDS = 0.025
_NAMED = {
    f"KEY_{name}": name for name in ("UP", "DOWN", "LEFT", "RIGHT", "HOME", "END", "PGUP", "PGDOWN")
} | {"KEY_CENTER": "s", "KEY_DELETE": "\x7f", "KEY_ENTER": "\r"}

# A key that we have no use for, or a late reply to one of blessed's queries.
_OTHER_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[P-S]|\x1bP[01>][+$|].*?\x1b\\")


_UNFINISHED = re.compile(r"\x1b(O|\[[0-?]*)?\Z")
_MOUSE = re.compile(r"\x1b\[<([0-9]{1,3});([0-9]{1,3});([0-9]{1,3})([Mm])")
_BUTTONS = {"0": "CLICK", "2": "LOOK"}
# Either kind of arrow may come, whichever the terminal's description lists.
_KEYPAD = {
    f"\x1b{lead}{letter}": name
    for lead, letters, names in (
        ("O", "qrstuvwxy", "END DOWN PGDOWN LEFT s RIGHT HOME UP PGUP"),
        ("O", "ABCDHF", "UP DOWN RIGHT LEFT HOME END"),
        ("[", "ABCDHFE", "UP DOWN RIGHT LEFT HOME END s"),
    )
    for letter, name in zip(letters, names.split(), strict=True)
}


class HungUp(Exception):
    """The terminal has gone."""


class Keyboard:
    """Reads the bytes itself and takes from blessed only the waiting and the escape sequences.

    blessed cannot tell the end of input from silence, and an 8-bit Meta byte is not UTF-8.
    """

    def __init__(self, terminal: Terminal, descriptor: int) -> None:
        names = get_keyboard_codes()
        self._sequences = {
            sequence: _NAMED.get(names.get(code, ""), "")
            for sequence, code in get_keyboard_sequences(terminal).items()
            if len(sequence) > 2
        }
        self._typed_ahead = terminal.flushinp(0)
        self._descriptor, self._has_input = descriptor, terminal.kbhit
        self._decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")

    def keys(self, timeout: float) -> list[str]:
        """Every key that is waiting, or none if the time runs out."""
        text, self._typed_ahead = self._typed_ahead or self._read(timeout), ""
        # The rest of a sequence or a character may be a moment behind.
        while _UNFINISHED.search(text[-20:]) or self._decoder.getstate()[0]:
            more = self._read(_ESCAPE_SECONDS)
            text += more or self._decoder.decode(b"", final=True)
            if not more:
                break
        return self._split(text)

    def is_waiting(self) -> bool:
        return self._has_input(0)

    def _read(self, timeout: float) -> str:
        if not self._has_input(timeout):
            return ""
        try:
            data = os.read(self._descriptor, 4096)
        except OSError as error:
            raise HungUp from error
        if not data:
            raise HungUp
        return self._decoder.decode(data)

    def _split(self, text: str) -> list[str]:
        keys: list[str] = []
        while text:
            key, length = self._first(text)
            # Nobody holds Alt straight after Escape: that is Escape pressed twice, then a key.
            if key.startswith("M-") and length == 2 and keys[-1:] == ["\x1b"]:
                key, length = "\x1b", 1
            keys += [key] if key else []
            text = text[length:]
        return keys

    def _first(self, text: str) -> tuple[str, int]:
        if "\udc80" <= text[0] <= "\udcff":
            return f"M-{chr(ord(text[0]) & 0x7F)}", 1
        if text[0] != "\x1b" or len(text) == 1 or not text[1].isprintable():
            return text[0], 1
        if mouse := _MOUSE.match(text):
            button = _BUTTONS.get(mouse[1]) if mouse[4] == "M" else None
            return (
                f"{button} {int(mouse[2]) - 1} {int(mouse[3]) - 1}" if button else "",
                mouse.end(),
            )
        if keypad := _KEYPAD.get(text[:3]):
            return keypad, 3
        for sequence, key in self._sequences.items():
            if text.startswith(sequence):
                return key, len(sequence)
        other = _OTHER_SEQUENCE.match(text)
        return ("", other.end()) if other else (f"M-{text[1]}", 2)
