"""A game that can be stepped, asked mid-command, saved and restored.

A rule that meets an unanswered question abandons its run. The game then goes back to the world
as it was before the command and runs it again, with the same dice and one more answer.
"""

from typing import Any, Final, NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from palehorse.content import cast, catalogue
from palehorse.content.lessons import Lesson
from palehorse.dice import Dice, LoadedDice, SeededDice
from palehorse.engine import new_game, rulebook
from palehorse.engine.command import Command
from palehorse.engine.origin import Origin, origin_of
from palehorse.engine.snapshot import Snapshot
from palehorse.levels import bones
from palehorse.rules.context import ClaimBones, Context, Unanswered
from palehorse.rules.core import knowledge, letters
from palehorse.rules.events import Event
from palehorse.rules.quest import goals, lessons
from palehorse.rules.questions import Answer, Question
from palehorse.state import codec
from palehorse.state.course import Course
from palehorse.state.options import Options
from palehorse.state.world import World
from palehorse.view.view import View

_CHECKPOINT_EVERY: Final = 64
"""Commands. Encoding the world costs about as much as one of them."""
_WHEN_DEATH_ASKS: Final = 4
"""Any command may then be replayed, with all those since the checkpoint."""


_SELDOM_ASK: Final = frozenset({"continue", "search", "wait", "explore"})
_ASK_ONCE: Final = frozenset({"move", "step", "fight", "run", "travel"})


class IllegalCommand(ValueError):
    """The game cannot take this input now, and is unchanged."""


class Report(NamedTuple):
    events: list[Event]
    question: Question[Any] | None = None


class Game:
    def __init__(
        self, world: World, claim_bones: ClaimBones | None = None, encoded: bytes = b""
    ) -> None:
        self.world, self.claim_bones = world, claim_bones
        self.question: Question[Any] | None = None
        self.loaded_rolls: dict[str, Any] = {}
        """Fixed results for named rolls, for tests."""
        self.revision = 0
        """While it stays the same, so does all that the view shows."""
        content, hero = catalogue.load(world.ruleset), world.hero
        self._catalogue = cast.for_hero(content, hero.role, hero.first_alignment)
        self._pending: Command | None = None
        self._view: View | None = None
        self._viewed = world.level
        self._shown = 0
        self._journal: list[Command] = []
        self._checkpoint = encoded or codec.encode(world)

    @classmethod
    def start(cls, choices: new_game.Setup) -> tuple["Game", Report]:
        t = new_game.begin(choices)
        return cls(t.world), Report(t.events)

    @classmethod
    def resume(
        cls, snapshot: Snapshot, claim_bones: ClaimBones | None = None
    ) -> tuple["Game", Report]:
        game = cls(snapshot.world, claim_bones)
        return game, game.step(snapshot.pending) if snapshot.pending else Report([])

    @property
    def view(self) -> View:
        if self._view is None or self._viewed is not self.world.level:
            self._view, self._viewed = View(self.context()), self.world.level
        return self._view

    @property
    def pending(self) -> Command | None:
        """The command that asked the open question, with its answers so far."""
        return self._pending

    @property
    def origin(self) -> Origin:
        return origin_of(self.world)

    @property
    def options(self) -> Options:
        return self.world.options

    @property
    def faults(self) -> int:
        """How many commands have been abandoned."""
        return self.world.faults

    @property
    def lesson(self) -> Lesson | None:
        """The one that a scenario is teaching now."""
        course = self._course()
        return lessons.current(self.world, course) if course and not self.world.ending else None

    @property
    def afterword(self) -> str:
        """A scenario's, for a hero who has lived to meet its goal."""
        progress, ending = self.world.scenario, self.world.ending
        if progress is None or progress.goal is None or ending is None:
            return ""
        is_won = ending.outcome in ("escaped", "ascended") and goals.is_met(
            self.context(), progress
        )
        return progress.goal.afterword if is_won else ""

    def _course(self) -> Course | None:
        return self.world.scenario.course if self.world.scenario else None

    def awaits(self, name: str) -> bool:
        """Whether a lesson would take note of that command."""
        course = self._course()
        return course is not None and lessons.awaits(self.world, course, name)

    def consult(self, name: str) -> Report:
        """Tell the lessons of a command that the rules never see."""
        if self.question:
            raise IllegalCommand(f"Answer this first: {self.question.prompt}")
        t = self.context()
        if course := self._course():
            lessons.watch(t, course, name)
            knowledge.look_around(t)
            self.checkpoint()
        return Report(t.events)

    def context(self, answers: tuple[Answer, ...] = ()) -> Context:
        """The context in which the next command's rules would run."""
        world = self.world
        dice: Dice = SeededDice(world.seed, world.command_count)
        if self.loaded_rolls:
            dice = LoadedDice(dice, self.loaded_rolls)
        t = Context(world, self._catalogue, rulebook.reactions, dice, list(answers))
        t.claim_bones = self.claim_bones
        return t

    def step(self, command: Command) -> Report:
        if self.world.ending:
            raise IllegalCommand("The game is over.")
        if self.question:
            raise IllegalCommand(f"Answer this first: {self.question.prompt}")
        if command.verb not in rulebook.verbs():
            raise IllegalCommand(f"There is no verb {command.verb!r}.")
        settled = command.verb in _SELDOM_ASK or (command.answers and command.verb in _ASK_ONCE)
        if self._journal and not settled:
            self.checkpoint()  # or its first answer would have the whole journal to replay
        self._shown = 0
        return self._attempt(command)

    def answer(self, answer: Answer) -> Report:
        """Answer the open question. None is Escape."""
        pending = self._pending
        if pending is None or self.question is None:
            raise IllegalCommand("Nothing has been asked.")
        if answer is not None and not self.question.accepts(answer):
            raise IllegalCommand(f"{answer!r} does not answer: {self.question.prompt}")
        self._rewind()
        return self._attempt(Command(pending.verb, (*pending.answers, answer), pending.count))

    def snapshot(self) -> Snapshot:
        """A copy that shares nothing with the game."""
        if self._pending is None:
            self.checkpoint()
        return Snapshot(self._replayed(), self._pending)

    def clone(self) -> "Game":
        """The two share their checkpoint, so a position is encoded once for all its clones."""
        if self._journal and self._pending is None:
            self.checkpoint()
        twin = Game(self._replayed(), encoded=b"" if self._journal else self._checkpoint)
        if self._pending:
            twin.step(self._pending)
        return twin

    def encoded(self) -> bytes:
        """A snapshot as MessagePack, at a third of the cost of making one and encoding it."""
        if self._pending is None:
            self.checkpoint()
        world = codec.encode(self._replayed()) if self._journal else self._checkpoint
        return codec.encode({"world": Raw(world), "pending": self._pending})

    def bones(self) -> tuple[str, bytes] | None:
        """The name and contents of what a game that has ended leaves behind, if anything."""
        return bones.leave(Game(codec.decode_world(codec.encode(self.world))).context())

    def configure(self, options: Options) -> None:
        if self.question:
            raise IllegalCommand(f"Answer this first: {self.question.prompt}")
        self.world.options = replace(options)
        letters.close_ranks(self.context())
        self.checkpoint()

    def take_back(self) -> None:
        """Drop the open question, and the command that asked it."""
        self._rewind()

    def abandon(self) -> None:
        """After a rule has crashed: drop the command, and give the next one other dice."""
        if not self.world.ending:
            self._rewind()
        self.world.hero.occupation = None
        self.world.command_count += 1
        self.world.faults += 1
        self.checkpoint()

    def checkpoint(self) -> None:
        """Also call this after changing `world` by hand."""
        self._checkpoint = codec.encode(self.world)
        self._journal.clear()
        self.revision += 1

    def _attempt(self, command: Command) -> Report:
        t, level = self.context(command.answers), self.world.level
        try:
            _run(t, command)
        except Unanswered as stop:
            knowledge.look_around(t)
            self.question = stop.question
            self._pending = Command(command.verb, tuple(t.answers), command.count)
        except BaseException:
            # Whatever went wrong, the world before this command is whole and can be saved.
            ending = self.world.ending
            self._rewind()
            if ending:  # but no fault undoes a death
                self.world.ending = ending
                self.checkpoint()
            raise
        else:
            if not t.idle:
                self._note(command, t.level is not level)
        self.revision += not t.idle
        events, self._shown = t.events[self._shown :], len(t.events)
        return Report(events, self.question)

    def _note(self, command: Command, changed_level: bool) -> None:
        self._journal.append(command)
        longest = _CHECKPOINT_EVERY if self.world.mode == "normal" else _WHEN_DEATH_ASKS
        if len(self._journal) >= longest or changed_level:
            self.checkpoint()

    def _rewind(self) -> None:
        self.revision += 1
        self.world = self._replayed()
        self.question = self._pending = None
        if self._journal:
            self.checkpoint()

    def _replayed(self) -> World:
        shown, self.world = self.world, codec.decode_world(self._checkpoint)
        for command in self._journal:
            _run(self.context(command.answers), command)
        replayed, self.world = self.world, shown
        return replayed


def _run(t: Context, command: Command) -> None:
    # A command that took no time and rolled nothing leaves the next one the same dice, so
    # cancelling is never a way to reroll.
    if rulebook.clock()(t, command) or t.dice.used:
        t.world.command_count += 1
