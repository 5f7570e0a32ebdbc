"""Which game a player gets: one that is saved under the name, or a new one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from palehorse.content import catalogue
from palehorse.content.grammar import counted
from palehorse.content.packs import fingerprint, names_of
from palehorse.engine.game import Game
from palehorse.engine.new_game import BadSetup, Setup, check_name, role_of, ruleset_of
from palehorse.ui import kinds, lobby
from palehorse.ui.journalling import Found, Keeper
from palehorse.ui.kinds import SCORED, Kind
from palehorse.ui.scrollback import Scrollback
from palehorse.ui.widgets import prompts
from palehorse.ui.widgets.console import Console, Dialogue

GO_WITH_DAILY = {"daily", "name", "rc", "no-classic"}
"""The flags that leave a daily game the same for everyone."""
_UNTOUCHED = "The saved game is as it was."


@dataclass
class Opening:
    console: Console
    keeper: Keeper | None
    setup: Setup
    flags: Collection[str]
    """What the player has asked for outright, and not by a configuration file or by default."""
    game: Game | None = None
    """The one that a question is about, to be shown behind it."""
    notes: list[str] = field(default_factory=list)
    is_new: bool = False

    def run(self, menus_first: bool) -> Dialogue[Found]:
        """Raises Withdrawn if the player leaves."""
        found = yield from self._under_a_name(menus_first)
        if found is None and menus_first and not self.setup.daily:
            self.setup = yield from lobby.fill_in(self.console, self.setup, self._daily_on_offer())
        chosen = kinds.kind_for(self.setup)
        found = found or (yield from self._saved(chosen, ["of that kind is not over"]))
        if found is None:
            return self._start()
        kind = kinds.kind_of(found.game.origin)
        unscored = f" This {kind.label} game is unscored." * bool(kind.label)
        classic = " This is a classic game." * (not found.game.origin.ruleset.additions)
        self.notes[:] = [f"Welcome back, {found.game.origin.name}.{unscored or classic}"]
        return found

    def _daily_on_offer(self) -> Setup | None:
        """Not to a player who has asked for something else."""
        if self.keeper is None or not set(self.flags) <= GO_WITH_DAILY:
            return None
        todays = self.keeper.todays_game()
        return replace(todays, name=self.setup.name, pet_names=self.setup.pet_names)

    def _under_a_name(self, menus_first: bool) -> Dialogue[Found | None]:
        given, asked = self.setup.name, kinds.kind_for(self.setup)
        while True:
            name = given or (yield from lobby.ask_name(self.console))
            self.setup = replace(self.setup, name=name)
            found = yield from self._saved(asked, where=(yield from self._which(asked)))
            if asked.daily and found is None:
                found = yield from self._offer_earlier_dailies()
            if found is None and asked == SCORED:
                found = yield from self._offer_unscored(menus_first)
            try:
                if found is None:
                    check_name(name)
                return found
            except BadSetup as error:
                if given:
                    raise
                yield from self.console.say(str(error))

    def _start(self) -> Found:
        game, report = Game.start(self.setup)
        self.is_new = True
        (scrollback := Scrollback()).add(report.events)
        rules = game.origin.ruleset
        is_unasked = not rules.additions and "classic" not in self.flags
        if is_unasked and catalogue.misfit(rules.with_additions(True)):
            self.notes.append("Your files do not fit the additions, so this is a classic game.")
        return Found(game, report, scrollback)

    def _ask(self, game: Game, question: str, default: str = "n") -> Dialogue[bool]:
        self.game = game
        answer = yield from prompts.yes_no(self.console, question, "yn", default)
        self.game = None
        if answer is None:
            raise lobby.Withdrawn(_UNTOUCHED)
        return answer == "y"

    def _saved(
        self, kind: Kind, objections: Sequence[str] = (), where: str = ""
    ) -> Dialogue[Found | None]:
        found = self.keeper.find(self.setup.name, kind, where) if self.keeper else None
        if self.keeper is None or found is None or found.game.view.ending:
            return found
        if differences := "; ".join(objections or self._differences(found)):
            what = f"{self.setup.name}'s saved game {differences}."
            if not (yield from self._ask(found.game, f"{what} Resume it anyway?")):
                afresh = "Give it up, and start the one that you asked for?"
                if kind == SCORED or not (yield from self._ask(found.game, afresh)):
                    raise lobby.Withdrawn(what, f"{_UNTOUCHED} Another name starts a new one.")
                self.keeper.give_up()
                return None
        yield from self._mind_the_stranded(found)
        return found

    def _which(self, kind: Kind) -> Dialogue[str]:
        """#exploremode can leave a name with several explore games."""
        games = (
            self.keeper.unscored(self.setup.name) if self.keeper and kind.mode == "explore" else []
        )
        alike = [each for each in games if kinds.kind_of(each.game.origin) == kind]
        if len(alike) < 2:
            return ""
        for each in alike:
            what = f"{self.setup.name} has {len(alike)} {kind.label} games."
            if (yield from self._ask(each.game, f"{what} Go on with this one?", "y")):
                return each.where
        raise lobby.Withdrawn(_UNTOUCHED)

    def _mind_the_stranded(self, found: Found) -> Dialogue[None]:
        if found.stranded:
            what = (
                f"This game stopped without saving before the upgrade. `make migrate`, in a clone "
                f"of palehorse, brings back {counted(found.stranded, 'more turn')}."
            )
            if not (yield from self._ask(found.game, f"{what} Go on without them?")):
                raise lobby.Withdrawn(what, _UNTOUCHED)

    def _offer_unscored(self, menus_first: bool) -> Dialogue[Found | None]:
        """A player who has said just which hero to start is only reminded of them."""
        name = self.setup.name
        for each in self.keeper.unscored(name) if self.keeper else ():
            kind = kinds.kind_of(each.game.origin)
            question = f"Welcome back, {name}. Go on with this {kind.called}?"
            # Format 1 told its players that the name alone resumes any game.
            if not (menus_first or each.is_format_1):
                what = f"the {kind.called}" if kind.daily else "an unscored game"
                self.notes.append(f"{name} also has {what}: {kind.flags} resumes it.")
            elif (yield from self._ask(each.game, question, "y")):
                return (yield from self._saved(kind, where=each.where))
        return None

    def _offer_earlier_dailies(self) -> Dialogue[Found | None]:
        """One that midnight has overtaken still counts for its own day."""
        for each in self.keeper.unscored(self.setup.name) if self.keeper else ():
            kind = kinds.kind_of(each.game.origin)
            question = f"Your {kind.called} is not over. Go on with it, before today's?"
            if kind.daily and (yield from self._ask(each.game, question, "y")):
                return (yield from self._saved(kind, where=each.where))
        return None

    def _differences(self, found: Found) -> list[str]:
        setup, origin = self.setup, found.game.origin
        rules = ruleset_of(setup.riders)
        pairs = {
            "role": (setup.role and role_of(setup).name, origin.role),
            "race": (setup.race, origin.race),
            "gender": (setup.gender, origin.gender),
            "align": (setup.alignment, origin.alignment),
            "descendant": (setup.descendant, origin.heirloom or "none"),
            "seed": (setup.seed, origin.seed),
            "riders": (rules.name, origin.ruleset.name),
        }
        found_wanting = [
            # A seed that nobody chose would tell where everything is.
            "has another seed" if flag == "seed" else f"has {flag} {held}, not {asked}"
            for flag, (asked, held) in pairs.items()
            if flag in self.flags and asked is not None and str(asked).lower() != str(held).lower()
        ]
        is_same_name = "riders" in self.flags and rules.name == origin.ruleset.name
        if is_same_name and kinds.contents_of(rules.files) != kinds.contents_of(
            origin.ruleset.files
        ):
            found_wanting.append("has another version of that ruleset")
        if "pack" in self.flags and fingerprint(rules.packs) != fingerprint(origin.ruleset.packs):
            held = names_of(origin.ruleset.packs)
            is_edited = held == names_of(rules.packs)
            what = "another version of that pack" if is_edited else f"packs {held}"
            found_wanting.append(f"has {what}" if held else "has no packs")
        if "classic" in self.flags and origin.ruleset.additions:
            found_wanting.append("has the additions, and is not classic")
        if "no-classic" in self.flags and not origin.ruleset.additions:
            found_wanting.append("is classic")
        if setup.scenario and found.script and found.script != kinds.script_of(setup):
            found_wanting.append("began from another version of that scenario")
        return found_wanting
