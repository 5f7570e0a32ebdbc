"""Colours and attributes, as in `red&bold`."""

import re
from typing import NamedTuple, get_args

from palehorse.content.suggestions import hint
from palehorse.content.terms import Colour

_COLOURS: dict[str, Colour] = {name: name for name in get_args(Colour)}
_COLOURS |= {"grey": "gray", "purple": "magenta", "lightred": "orange", "nocolor": "gray"}
_COLOURS |= {"lightpurple": "lightmagenta", "darkgray": "black", "none": "gray", "normal": "gray"}
_EFFECTS = ("bold", "dim", "underline", "blink", "italic")
_NUMBERED = """
    black red green brown blue magenta cyan gray nocolor orange lightgreen yellow lightblue
    lightmagenta lightcyan white
    """
_SPELLINGS = {"uline": "underline", "reverse": "inverse", "transparent": "nocolor"}
_SPELLINGS |= {str(number): name for number, name in enumerate(_NUMBERED.split())}
ATTRIBUTES = (*_EFFECTS, "inverse", "normal", "none")


class Style(NamedTuple):
    colour: Colour = "gray"
    inverse: bool = False
    effect: str = ""


def read(text: str) -> Style:
    style, text = Style(), re.sub(r"[ _-]", "", text.lower()).replace("bright", "light")
    if not text.strip("&+"):
        raise ValueError("a colour is missing")
    for word in (_SPELLINGS.get(word, word) for word in re.split(r"[&+]", text) if word):
        if word == "inverse":
            style = style._replace(inverse=True)
        elif word in _EFFECTS:
            style = style._replace(effect=word)
        elif word not in _COLOURS:
            raise ValueError(f"{word[:20]!r} is no colour.{hint(word, [*_COLOURS, *_EFFECTS])}")
        elif word not in ("none", "normal"):
            style = style._replace(colour=_COLOURS[word])
    return style
