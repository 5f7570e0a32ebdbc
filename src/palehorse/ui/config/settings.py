"""What a player's files come to."""

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, TypeVar

from palehorse.content import patterns
from palehorse.content.rulesets import USUAL, RulesetFiles
from palehorse.state.options import Options
from palehorse.ui.config import guards
from palehorse.ui.config.hilites import Hilite
from palehorse.ui.config.options import OPTIONS
from palehorse.ui.config.styles import Style

T = TypeVar("T")
Handling = Literal["show", "hide", "stop", "norep"]
MOST_RULES: Final = 1000
_PETS: Final = {"cat": "f", "dog": "d", "horse": "u"}
_LOADS: Final = {"u": 0, "b": 1, "s": 2, "n": 3, "o": 4, "t": 4, "l": 5}


class Remark(NamedTuple):
    file: str
    line: int
    message: str
    kind: str = ""
    """Of what is ignored: as `faults` has them."""


def _last_that_fits(rules: list[tuple[str, T]], text: str) -> T | None:
    found = patterns.last_match(tuple(pattern for pattern, _ in rules), text) if rules else None
    return None if found is None else rules[found][1]


@dataclass
class Settings:
    values: dict[str, bool | str] = field(default_factory=dict)
    """Only those that were set."""
    menucolors: list[tuple[str, Style]] = field(default_factory=list)
    msgtypes: list[tuple[str, Handling]] = field(default_factory=list)
    msgtype_places: list[tuple[str, int]] = field(default_factory=list, compare=False)
    """The file and line of each."""
    exceptions: list[str] = field(default_factory=list)
    symbols: dict[str, str] = field(default_factory=dict)
    bindings: dict[str, str] = field(default_factory=dict)
    menu_keys: dict[str, str] = field(default_factory=dict)
    """The usual key that each stands for in a menu."""
    hilites: list[Hilite] = field(default_factory=list)
    ignored: list[Remark] = field(default_factory=list)
    errors: list[Remark] = field(default_factory=list)
    ruleset: RulesetFiles = USUAL
    """Its packs may bring more roles and races to choose from."""

    def on(self, name: str) -> bool:
        return self.values.get(name, OPTIONS[name].default) not in (False, "0", "")

    def text(self, name: str) -> str:
        return str(self.values.get(name, OPTIONS[name].default))

    def number(self, name: str) -> int:
        return int(self.text(name))

    def style_of(self, line: str) -> Style | None:
        return _last_that_fits(self.menucolors, line)

    def handling(self, message: str) -> Handling:
        return _last_that_fits(self.msgtypes, message) or "show"

    def unlockings(self) -> list[str]:
        return self.text("autounlock").split("+")

    def pet_type(self) -> str:
        """As a Setup has it; and so for the names."""
        return _PETS.get(self.text("pettype"), self.text("pettype"))

    def pet_names(self) -> tuple[tuple[str, str], ...]:
        return tuple((symbol, self.text(f"{kind}name")) for kind, symbol in _PETS.items())

    def paranoia(self) -> set[str]:
        return guards.changed(guards.USUAL, self.text("paranoid_confirmation"))[0]

    def for_the_rules(self) -> Options:
        kinds, load = self.text("pickup_types").replace(" ", ""), self.text("pickup_burden").lower()
        load = "n" if load.startswith("stra") else "l" if load.startswith("overl") else load
        return Options(
            self.on("autopickup"),
            "" if kinds.isalpha() else kinds,
            self.on("pickup_thrown"),
            _LOADS[load[0]],
            list(self.exceptions),
            self.number("pile_limit"),
            self.on("autodig"),
            self.on("autoquiver"),
            self.on("pushweapon"),
            "trap" in self.paranoia(),
            str(self.values.get("fruit", "")),
            self.on("call_splashes"),
            fixinv=self.on("fixinv"),
            sortpack=self.on("sortpack"),
            packorder=self.text("packorder"),
            sortloot=self.text("sortloot"),
            menustyle=self.text("menustyle"),
            goldx=self.on("goldx"),
            implicit_uncursed=self.on("implicit_uncursed"),
            safe_pet=self.on("safe_pet"),
            confirm=self.on("confirm"),
            autoopen=self.on("autoopen"),
            verbose=self.on("verbose"),
            acoustics=self.on("acoustics"),
            mention_walls=self.on("mention_walls"),
            mention_decor=self.on("mention_decor"),
            sparkle=self.on("sparkle") and self.on("animation"),
        )
