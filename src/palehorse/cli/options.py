"""The options that every way of starting a game shares."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

if TYPE_CHECKING:
    from palehorse.content.reading import Source
    from palehorse.content.rulesets import RulesetFiles
    from palehorse.engine.new_game import Setup
    from palehorse.ui.config.settings import Settings


class BadInput(Exception):
    """Ends the program with this message and status 2."""


Switch = Annotated[bool, Parameter(negative=())]
Packs = Annotated[
    tuple[str, ...],
    Parameter(
        negative=(),
        show_default=False,
        metavar="DIR",
        help="A content pack's folder. Repeatable: a later one goes over an earlier.",
    ),
]
Classic = Annotated[
    Switch,
    Parameter(
        help="Leave out the additions: themed rooms, omens, forges, new monsters and the Stables."
    ),
]
DEFAULT = "nethack-3.6.7"


def content(riders: str | None, packs: tuple[str, ...], classic: bool = False) -> "RulesetFiles":
    from palehorse.content import catalogue

    return catalogue.find(DEFAULT if riders is None else riders, packs, classic)


def scenario_file(given: str) -> "Source":
    from palehorse.ui.cue_checks import find_scenario

    return find_scenario(given)


@Parameter(name="*")
@dataclass(kw_only=True)
class GameOptions:
    name: Annotated[str | None, Parameter(allow_leading_hyphen=True)] = None
    """The hero's name. play resumes that name's saved game, if there is one."""
    role: str | None = None
    (
        "archeologist, barbarian, caveman, healer, knight, monk, priest, ranger, rogue, samurai, "
        "tourist, valkyrie, wizard, or one from a pack; its three-letter code; or random."
    )
    race: str | None = None
    (
        "human, elf, dwarf, gnome or orc. A Wizard is never a dwarf, but may be incantifier, drow, "
        "vampire, half-dragon, etherealoid, ent, leprechaun, salamander or octopode."
    )
    gender: str | None = None
    """female or male."""
    align: str | None = None
    """lawful, neutral or chaotic, as the role and the race allow."""
    descendant: str | None = None
    """An artifact weapon to inherit, at the price of fewer points and harder monsters."""
    seed: int | None = None
    """0 to 2^64-1. Fixes the whole game."""
    riders: str | None = None
    """A ruleset from `palehorse riders`, or a ruleset file. By default, nethack-3.6.7."""
    pack: Packs = ()
    classic: bool | None = None
    (
        "Leave out the additions: themed rooms, omens, forges, new monsters and the Stables. "
        "--no-classic overrides a configuration file."
    )
    scenario: str | None = None
    """Unscored: tutorial, astral, quest, materials, stables, or a scenario file."""
    daily: Switch = False
    """Today's shared seed and hero, by the UTC date. Only a name's first try is scored."""
    explore: Switch = False
    """Unscored: you may decline to die."""
    debug: Switch = False
    """Unscored: explore mode, with the debug commands."""
    rc: Path | None = None
    """A configuration file, in NetHack's syntax."""

    @property
    def given(self) -> set[str]:
        values = vars(self).items()
        named = {name for name, value in values if value not in (None, ()) and value is not False}
        return named | {"no-classic"} if self.classic is False else named

    def configured(
        self, files: "list[Source]", has_menus: bool = True
    ) -> "tuple[Setup, Settings, bool]":
        """Also returns whether there is anything left for the menus to ask."""
        from palehorse.cli import configuration
        from palehorse.engine.new_game import ruleset_of, with_fitting_role
        from palehorse.ui.config import rcfile

        setup, may_ask = self.setup("", may_ask=True), has_menus and not (self.name and self.race)
        settings = rcfile.read(files, setup.seed, ruleset=ruleset_of(setup.riders))
        if self.daily:
            return configuration.with_names(setup, settings), settings, False
        if self.classic is None and settings.on("classic"):
            setup = configuration.made_classic(setup)
        setup, spoiled = configuration.with_choices(setup, settings, may_ask)
        settled = bool(self.name and self.race) or (bool(setup.name and setup.race) and not spoiled)
        return setup, settings, not settled or with_fitting_role(setup) != setup

    def setup(self, default_name: str, may_ask: bool = False) -> "Setup":
        """With `may_ask`, a choice that rules out the Wizard leaves the role to a menu."""
        from palehorse.engine.new_game import check, with_fitting_role, with_scenario_hero

        setup = with_scenario_hero(self._as_given(default_name))
        check(with_fitting_role(setup) if may_ask else setup)
        return setup

    def series(self) -> "Setup":
        """For `new_game.for_seed`."""
        from palehorse.engine.new_game import check, unasked

        check(unasked(choices := self._as_given("")))
        return choices

    def _as_given(self, default_name: str) -> "Setup":
        from palehorse.engine.new_game import Setup
        from palehorse.storage.moon import calendar_at

        name = default_name if self.name is None else self.name
        if self.name is not None and not self.name.strip():
            raise BadInput("--name is empty.")
        name = name.encode(errors="replace").decode()
        if self.daily:
            from palehorse.storage import daily
            from palehorse.ui.opening import GO_WITH_DAILY

            daily.refuse("--daily", [f"--{flag}" for flag in sorted(self.given - GO_WITH_DAILY)])
            return daily.setup(name)
        return Setup(
            secrets.randbits(64) if self.seed is None else self.seed,
            name,
            self.race,
            self.gender,
            self.align,
            content(self.riders, self.pack, bool(self.classic)),
            "debug" if self.debug else "explore" if self.explore else "normal",
            calendar_at(datetime.now().astimezone()) if self.seed is None else None,
            self.descendant,
            self.role,
            scenario=None if self.scenario is None else scenario_file(self.scenario),
            bones=self.seed is None,
        )

    def unasked(self) -> "Setup":
        """For a bot, which has no menus."""
        from palehorse.engine.new_game import unasked

        return unasked(self.setup(""))


def need_extra(extra: str, module: str, who: str) -> None:
    if find_spec(module) is None:
        raise BadInput(
            f'{who} needs {module}. In a clone of palehorse, run: pip install ".[{extra}]"'
        )
