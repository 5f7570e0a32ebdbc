"""Turns what a terminal sends into the interface's keys."""

import codecs
import os
import select

from blessed import Terminal
from blessed.keyboard import Keystroke

_ESCAPE_SECONDS = 0.025
_NAMED = {
    f"KEY_{name}": name for name in ("UP", "DOWN", "LEFT", "RIGHT", "HOME", "END", "PGUP", "PGDOWN")
} | {"KEY_CENTER": "s", "KEY_DELETE": "\x7f", "KEY_ENTER": "\r"}


class HungUp(Exception):
    """The terminal has gone."""


class Keyboard:
    """Reads the bytes itself and leaves only the escape sequences to blessed.

    blessed cannot tell the end of input from silence, and an 8-bit Meta byte is not UTF-8.
    """

    def __init__(self, terminal: Terminal, descriptor: int) -> None:
        self._terminal = terminal
        self._descriptor = descriptor
        self._decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")

    def keys(self, timeout: float) -> list[str]:
        """Every key that is waiting, or none if the time runs out."""
        text = self._read(timeout)
        # The rest of a sequence or a character may be a moment behind.
        while "\x1b" in text[-3:] or self._decoder.getstate()[0]:
            more = self._read(_ESCAPE_SECONDS)
            text += more or self._decoder.decode(b"", final=True)
            if not more:
                break
        return self._split(text)

    def _read(self, timeout: float) -> str:
        if not select.select([self._descriptor], [], [], timeout)[0]:
            return ""
        try:
            data = os.read(self._descriptor, 4096)
        except OSError as error:
            raise HungUp from error
        if not data:
            raise HungUp
        return self._decoder.decode(data)

    def _split(self, text: str) -> list[str]:
        keys = []
        while text:
            key, length = self._first(text)
            keys += [key] if key else []
            text = text[length:]
        return keys

    def _first(self, text: str) -> tuple[str, int]:
        if "\udc80" <= text[0] <= "\udcff":
            return f"M-{chr(ord(text[0]) & 0x7F)}", 1
        if text[0] != "\x1b" or len(text) == 1 or not text[1].isprintable():
            return text[0], 1
        if text[1] in "[O" and len(text) > 2:
            stroke = self._resolve(text)
            if len(stroke) > 2:
                return _NAMED.get(stroke.name or "", ""), len(stroke)
        return f"M-{text[1]}", 2

    def _resolve(self, text: str) -> Keystroke:
        self._terminal.ungetch(text)
        stroke = self._terminal.inkey(timeout=0, esc_delay=0)
        self._terminal._keyboard_buf.clear()
        return stroke
