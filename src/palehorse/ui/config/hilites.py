"""Rules for colouring the status rows, as in `hitpoints/<50%/red&bold`."""

import operator
import re
from typing import NamedTuple

from palehorse.content.reading import hint
from palehorse.ui.config import styles
from palehorse.ui.config.styles import Style

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_FIELDS = (
    "title", *SCORES, "alignment", "score", "carrying-capacity", "gold", "power", "power-max",
    "experience-level", "armor-class", "hd", "time", "hunger", "hitpoints", "hitpoints-max",
    "dungeon-level", "experience", "condition", "characteristics",
)  # fmt: skip
_ALIASES = {
    "hp": "hitpoints", "hp-max": "hitpoints-max", "pw": "power", "energy": "power",
    "ac": "armor-class", "xl": "experience-level", "xp": "experience-level", "exp": "experience",
    "cap": "carrying-capacity", "encumbrance": "carrying-capacity", "dlvl": "dungeon-level",
    "flags": "condition", "hit-dice": "hd",
}  # fmt: skip
_GROUPS = {
    "major": "stone slime strngl foodpois termill",
    "minor": "blind deaf stun conf hallu",
    "movement": "lev fly ride",
}
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_THRESHOLD = re.compile(r"([<>]?=?)([-+]?[0-9]{1,9})(%?)")


class Reading(NamedTuple):
    """One field, as it now stands."""

    text: str
    value: int = 0
    most: int = 0
    trend: int = 0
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
        if trigger in ("up", "down", "changed"):
            return -1 if trend and trigger in ("changed", "up" if trend > 0 else "down") else None
        names = " ".join(_GROUPS.get(w.split("_")[0], w) for w in trigger.split("+")).split()
        shown = reading.text.lower()
        named = any(shown.startswith(name) or name.startswith(shown) for name in names if shown)
        return 0 if named else 1e12 if trigger in ("always", "all") else None


def read(text: str) -> list[Hilite]:
    """Several rules may follow one field, and several fields one option."""
    found = []
    for rule in re.split(r"\s+(?=[a-z-]+/)", re.sub(r"\s*/\s*", "/", text.strip().lower())):
        name, *parts = rule.split("/")
        name = _ALIASES.get(name, name)
        if name not in _FIELDS:
            raise ValueError(f"there is no status field {name[:20]!r}.{hint(name, _FIELDS)}")
        parts = ["always", *parts] if len(parts) == 1 else parts
        if not parts or len(parts) % 2:
            raise ValueError("a highlight is written as hitpoints/<50%/red")
        for each in SCORES if name == "characteristics" else (name,):
            pairs = zip(parts[::2], parts[1::2], strict=True)
            found += [Hilite(each, trigger, styles.read(style)) for trigger, style in pairs]
    return found


def style_for(rules: list[Hilite], name: str, reading: Reading) -> Style | None:
    ranked = [
        (rule.closeness(reading), rule.style) for rule in reversed(rules) if rule.field == name
    ]
    apt = [(closeness, style) for closeness, style in ranked if closeness is not None]
    return min(apt, key=lambda pair: pair[0])[1] if apt else None
