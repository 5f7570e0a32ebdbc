"""A game for a program to play. docs/bots.md describes it, and it exports all that is public."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from palehorse.arguments import checked, fitted, shown, spelled
from palehorse.content import catalogue, rulesets
from palehorse.content.terrain import Terrain
from palehorse.engine import game as engine
from palehorse.engine import inputs
from palehorse.engine.command import CONTINUE, Command
from palehorse.engine.game import IllegalCommand, Report
from palehorse.engine.new_game import BadSetup, Setup, unasked
from palehorse.engine.snapshot import Snapshot
from palehorse.rules.events import Message, Page
from palehorse.rules.questions import (
    Answer,
    Line,
    Menu,
    Question,
    Where,
    WhichItem,
    WhichWay,
    YesNo,
)
from palehorse.state.options import Mode
from palehorse.storage import files, formats, saves
from palehorse.storage.daily import in_place_of
from palehorse.storage.errors import Damaged, SaveError
from palehorse.ui.cue_checks import find_scenario
from palehorse.view.items import Spell, Thing
from palehorse.view.view import Sighting, Status, View

__all__ = [
    "Answer", "BadSetup", "Command", "Game", "IllegalCommand", "Line", "Menu", "Message", "Page",
    "Question", "Report", "SaveError", "Sighting", "Spell", "Status", "Terrain", "Thing", "View",
    "Where", "WhichItem", "WhichWay", "YesNo",
]  # fmt: skip


def _check_name(path: object) -> None:
    file = Path(fitted("path", path, str | Path, SaveError))
    if not file.name or "\0" in str(file):
        raise SaveError(f"{shown(path)} cannot be a file's name.")


class Game:
    @checked(BadSetup)
    def __init__(
        self,
        seed: int | None = None,
        *,
        role: str | None = None,
        race: str | None = None,
        gender: str | None = None,
        align: str | None = None,
        riders: str | Path = rulesets.DEFAULT,
        scenario: str | Path | None = None,
        mode: Mode = "normal",
        packs: Sequence[str | Path] = (),
        daily: bool = False,
        classic: bool = False,
    ) -> None:
        """The hero is a human Wizard, unless the arguments or the scenario say otherwise."""
        if seed is None and not daily:
            raise BadSetup("seed must be a whole number, unless daily=True.")
        seed = None if seed is None else inputs.seed(seed)
        file = find_scenario(spelled(scenario)) if scenario else None
        ruleset = catalogue.find(spelled(riders), packs, classic)
        choices = Setup(seed or 0, "", race, gender, align, ruleset, mode, role=role, scenario=file)
        choices = in_place_of(choices, seed is not None, classic) if daily else choices
        self._game = engine.Game.start(unasked(choices))[0]

    @property
    def view(self) -> View:
        return self._game.view

    @property
    def question(self) -> Question[Any] | None:
        return self._game.question

    @property
    def over(self) -> bool:
        return self._game.world.ending is not None

    def step(self, command: Command) -> Report:
        """Runs until the hero is free to act again, or a question is asked."""
        command = inputs.command(command)
        report = self._game.step(command)
        question, pending = report.question, self._game.pending
        if question and pending and len(pending.answers) < len(command.answers):
            self._game.take_back()
            raise inputs.unfit(command.answers[len(pending.answers)], question)
        return self._carry_on(report)

    def answer(self, answer: Answer) -> Report:
        """None is Escape."""
        return self._carry_on(self._game.answer(inputs.answer(answer, self.question)))

    def _carry_on(self, report: Report) -> Report:
        events = report.events
        while not report.question and self.view.busy:
            report = self._game.step(CONTINUE)
            events += report.events
        return Report(events, report.question)

    def clone(self) -> "Game":
        """It has the same dice, so the same commands have the same results."""
        twin = Game.__new__(type(self))
        twin._game = self._game.clone()
        return twin

    def save(self, path: str | Path) -> None:
        _check_name(path)
        try:
            files.replace(Path(path), saves.pack(self._game, saves.SaveMetadata("", 0), 0))
        except OSError as error:
            raise SaveError(f"Cannot write {path}: {error.strerror}.") from error

    @classmethod
    def load(cls, path: str | Path) -> "Game":
        _check_name(path)
        try:
            return cls._around(formats.read("save", Path(path), saves.Save).snapshot)
        except FileNotFoundError as error:
            raise SaveError(f"There is no file {path}.") from error
        except Damaged as error:
            raise SaveError(f"{path} is damaged: {error}.") from error

    @classmethod
    def _from_setup(cls, setup: Setup) -> "Game":
        return cls._around(Snapshot(engine.Game.start(setup)[0].world))

    @classmethod
    def _around(cls, snapshot: Snapshot) -> "Game":
        game = cls.__new__(cls)
        game._game = engine.Game.resume(snapshot)[0]
        return game
