"""Rules for colouring the status rows, as in `hitpoints/<50%/red&bold`."""

import operator
import re
from typing import Final, NamedTuple

from palehorse.content.suggestions import hint
from palehorse.ui.config import styles
from palehorse.ui.config.styles import Style

SCORES: Final = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_FIELDS: Final = (
    "title", *SCORES, "alignment", "score", "carrying-capacity", "gold", "power", "power-max",
    "experience-level", "armor-class", "hd", "time", "hunger", "hitpoints", "hitpoints-max",
    "dungeon-level", "experience", "condition", "characteristics",
)  # fmt: skip
_ALIASES: Final = {
    "hp": "hitpoints", "hp-max": "hitpoints-max", "pw": "power", "energy": "power",
    "ac": "armor-class", "xl": "experience-level", "xp": "experience-level", "exp": "experience",
    "cap": "carrying-capacity", "encumbrance": "carrying-capacity", "dlvl": "dungeon-level",
    "flags": "condition", "hit-dice": "hd",
}  # fmt: skip
_GROUPS: Final = {
    "major": "stone slime strngl foodpois termill",
    "minor": "blind deaf stun conf hallu",
    "movement": "lev fly ride",
}
_LATER_CONDITIONS: Final = """
    barehanded busy elf-iron glowhands grab held holding iced icy inlava paralyzed parlyz sleep
    slip submerged tethered trapped unconscious woundedlegs
    """
_WORDS: Final = {
    "condition": f"{' '.join((*_GROUPS, *_GROUPS.values()))} {_LATER_CONDITIONS}",
    "hunger": "satiated hungry weak fainting fainted starved",
    "carrying-capacity": "unencumbered burdened stressed strained overtaxed overloaded",
    "alignment": "lawful neutral chaotic",
}
_FREE_TEXT: Final = ("title", "dungeon-level")
_TRENDS: Final = ("up", "down", "changed")
_DRAWN_WITH: Final = {
    "hitpoints-max": "hitpoints", "power-max": "power", "hd": "experience-level",
    "experience": "experience-level",
}  # fmt: skip
_COMPARE: Final = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_THRESHOLD: Final = re.compile(r"([<>]?=?)([-+]?[0-9]{1,9})(%?)")


class Reading:
    """One field, as it now stands."""

    __slots__ = ("most", "text", "trend", "value")

    def __init__(self, text: str, value: int = 0, most: int = 0) -> None:
        self.text, self.value, self.most = text, value, most
        self.trend = 0
        """Whether it has lately got better or worse."""


class Hilite(NamedTuple):
    field: str
    trigger: str
    style: Style

    def closeness(self, reading: Reading) -> float | None:
        """None if it does not apply. Of those that do, the lowest wins."""
        trend, trigger = reading.trend, self.trigger
        if found := _THRESHOLD.fullmatch(trigger):
            value = 100 * reading.value / max(1, reading.most) if found[3] else reading.value
            holds = _COMPARE.get(found[1], operator.eq)(value, int(found[2]))
            return abs(value - int(found[2])) if holds else None
        if trigger in _TRENDS:
            return -1 if trend and trigger in ("changed", "up" if trend > 0 else "down") else None
        if trigger == "criticalhp":
            return -2 if reading.value <= 5 or 7 * reading.value <= reading.most else None
        if trigger in ("always", "all"):
            return 1e12
        shown = reading.text.lower()
        if self.field in _FREE_TEXT:
            return 0 if trigger in shown else None
        names = " ".join(_GROUPS.get(word, word) for word in _words(trigger)).split()
        return 0 if any(_is_short_for(shown, name) for name in names) else None

    def why_idle(self) -> str:
        """Empty if it can ever apply."""
        if self.field in _DRAWN_WITH:
            return f"{self.field} takes its colour from {_DRAWN_WITH[self.field]} here."
        if self.trigger.endswith("%") and self.field not in ("hitpoints", "power"):
            return f"{self.field} has no percentage here."
        if self.trigger in _TRENDS and (self.field in _WORDS or self.field == "title"):
            return f"A change of {self.field} is not marked here."
        return ""


def _words(trigger: str) -> list[str]:
    return [re.sub(r"[_-]?troubles$", "", word) for word in re.split(r"[+&]", trigger)]


def _is_short_for(one: str, other: str) -> bool:
    """Either way round: a rule may say "stunned" for Stun, or "faint" for Fainting."""
    return bool(one and other) and (one.startswith(other) or other.startswith(one))


def _checked(field: str, trigger: str) -> str:
    trigger = {"<": "down", ">": "up"}.get(trigger, trigger.strip("\"'"))
    if trigger in ("always", "all") or trigger in _TRENDS or (trigger and field in _FREE_TEXT):
        return trigger
    if field not in _WORDS:
        if _THRESHOLD.fullmatch(trigger) or (field, trigger) == ("hitpoints", "criticalhp"):
            return trigger
        raise ValueError(f"{field} cannot be {trigger[:20]!r}; write as in <50%, >=10, up or down")
    legal = _WORDS[field].split()
    for word in _words(trigger):
        if not any(_is_short_for(word, name) for name in legal):
            raise ValueError(f"{field} is never {word[:20]!r}.{hint(word, legal)}")
    return trigger


def _pairs(parts: list[str]) -> list[tuple[str, str]]:
    """Each trigger with its style. An attribute may follow a colour after a slash."""
    joined: list[str] = []
    for part in parts:
        if joined and part in styles.ATTRIBUTES and len(joined) % 2 == 0:
            joined[-1] += f"&{part}"
        else:
            joined.append(part)
    joined = ["always", *joined] if len(joined) == 1 else joined
    if not joined or len(joined) % 2:
        raise ValueError("a highlight is written as hitpoints/<50%/red")
    return list(zip(joined[::2], joined[1::2], strict=True))


def read(text: str) -> list[Hilite]:
    """Several rules may follow one field, and several fields one option."""
    text = re.sub(r" ?([/&+]) ?", r"\1", " ".join(text.lower().split()))
    found = []
    for rule in re.split(rf" (?=(?:{'|'.join((*_FIELDS, *_ALIASES))})/)", text):
        name, *parts = rule.split("/")
        name = _ALIASES.get(name, name)
        if name not in _FIELDS:
            raise ValueError(f"there is no status field {name[:20]!r}.{hint(name, _FIELDS)}")
        for each in SCORES if name == "characteristics" else (name,):
            pairs = _pairs(parts)
            found += [Hilite(each, _checked(each, when), styles.read(how)) for when, how in pairs]
    return found


def style_for(rules: list[Hilite], name: str, reading: Reading) -> Style | None:
    ranked = [
        (rule.closeness(reading), rule.style) for rule in reversed(rules) if rule.field == name
    ]
    apt = [(closeness, style) for closeness, style in ranked if closeness is not None]
    return min(apt, key=lambda pair: pair[0])[1] if apt else None
