"""What a player's files come to."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from palehorse.content import patterns
from palehorse.ui.config.hilites import Hilite
from palehorse.ui.config.options import OPTIONS
from palehorse.ui.config.styles import Style
from palehorse.world.world import Options

Handling = Literal["show", "hide", "stop", "norep"]
_LOADS = {"u": 0, "b": 1, "s": 2, "n": 3, "o": 4, "t": 4, "l": 5}


class Remark(NamedTuple):
    file: str
    line: int
    message: str


@dataclass
class Settings:
    values: dict[str, bool | str] = field(default_factory=dict)
    """Only those that were set."""
    menucolors: list[tuple[str, Style]] = field(default_factory=list)
    msgtypes: list[tuple[str, Handling]] = field(default_factory=list)
    exceptions: list[str] = field(default_factory=list)
    symbols: dict[str, str] = field(default_factory=dict)
    bindings: dict[str, str] = field(default_factory=dict)
    hilites: list[Hilite] = field(default_factory=list)
    ignored: list[Remark] = field(default_factory=list)
    errors: list[Remark] = field(default_factory=list)

    def on(self, name: str) -> bool:
        return self.values.get(name, OPTIONS[name].default) not in (False, "0", "-1", "")

    def text(self, name: str) -> str:
        return str(self.values.get(name, OPTIONS[name].default))

    def number(self, name: str) -> int:
        return int(self.text(name))

    def style_of(self, line: str) -> Style | None:
        rules = reversed(self.menucolors)
        return next((style for rule, style in rules if patterns.matcher(rule)(line)), None)

    def handling(self, message: str) -> Handling:
        rules = reversed(self.msgtypes)
        return next((how for rule, how in rules if patterns.matcher(rule)(message)), "show")

    def paranoia(self) -> set[str]:
        """A plain list replaces the default, but for the guard on traps, which older files lack."""
        words = self.text("paranoid_confirmation").lower().split()
        chosen = {"trap", *["pray"] * (not words or words[0][0] in "+-")}
        sign = "+"
        for word in words:
            sign, word = (word[0], word[1:]) if word[0] in "+-!" else (sign, word)
            named = (
                {"confirm", "quit", "die", "attack", "pray", "trap"} if word == "all" else {word}
            )
            chosen = set() if word == "none" else chosen | named if sign == "+" else chosen - named
        return chosen

    def for_the_rules(self) -> Options:
        kinds, load = self.text("pickup_types").replace(" ", ""), self.text("pickup_burden").lower()
        load = "n" if load.startswith("stra") else "l" if load.startswith("overl") else load
        return Options(
            self.on("autopickup"),
            "" if kinds.lower() == "all" else kinds,
            self.on("pickup_thrown"),
            _LOADS[load[0]],
            list(self.exceptions),
            self.number("pile_limit"),
            self.on("autodig"),
            self.on("autoquiver"),
            self.on("pushweapon"),
            "trap" in self.paranoia(),
            str(self.values.get("fruit", ""))[:32],
        )
