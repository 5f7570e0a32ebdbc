"""Dice that may go by a blessing, and by the level of whoever set an effect off."""

import re
from functools import cache

from palehorse.content.roll import Roll

ATTACK = "attack"
_LEVEL = re.compile(r"\(level(?:/([1-9]))?([+-]\d{1,2})?\)")
_HIGHEST_LEVEL = 50


@cache
def _at_level(text: str, level: int) -> Roll:
    def figure(found: re.Match[str]) -> str:
        return str(max(1, level // int(found[1] or 1) + int(found[2] or 0)))

    return Roll(_LEVEL.sub(figure, text.replace(" ", "")))


class Dose:
    """`6d4`, `(level/2+1)d6`, `attack`, or a list of three for blessed, uncursed and cursed."""

    __slots__ = ("texts",)

    def __init__(self, given: object) -> None:
        texts = [str(each) for each in (given if isinstance(given, list) else [given] * 3)]
        if len(texts) != 3:
            raise ValueError("a list of dice needs three: blessed, uncursed and cursed")
        for text in texts:
            if text != ATTACK:
                _at_level(text, _HIGHEST_LEVEL)
        self.texts = tuple(texts)

    def dice(self, blessing: int, level: int) -> Roll | None:
        """None stands for what a monster's attack rolled."""
        text = self.texts[1 - blessing]
        return None if text == ATTACK else _at_level(text, min(level, _HIGHEST_LEVEL))

    @property
    def text(self) -> str:
        return self.texts[0] if len(set(self.texts)) == 1 else ", ".join(self.texts)

    @property
    def most(self) -> int:
        return max(
            _at_level(text.replace(ATTACK, "999"), _HIGHEST_LEVEL).most for text in self.texts
        )

    def __repr__(self) -> str:
        return f"Dose({list(self.texts)!r})"
