"""The game's own interface, hosted as an environment."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gymnasium
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from msgspec import structs

from palehorse.arguments import checked, fitted, shown, spelled
from palehorse.content import catalogue, rulesets
from palehorse.content.suggestions import hint
from palehorse.engine import inputs, new_game, rulebook
from palehorse.engine.game import IllegalCommand
from palehorse.engine.new_game import BadSetup
from palehorse.gym import observations
from palehorse.gym.grids import Array
from palehorse.state.options import Mode
from palehorse.storage.daily import in_place_of
from palehorse.ui import keys
from palehorse.ui.cue_checks import find_scenario
from palehorse.ui.interface import Interface

_RENDER_MODES = ["ansi", "human"]
_COMPASS = "kljhunby"
_RELEASED = (
    *"\x14\x04\x7f\x18\x0f\x10\x01",
    *(f"M-{letter}" for letter in "aAcdflnoOpsuijrTwmRetCVg"),
    "\x06",
)
"""Trained agents rely on these keys' order, whatever becomes of the bindings. It only grows."""
_OF_NO_USE = ("quit", "redraw", "version")


def _keys() -> tuple[str, ...]:
    """The eight steps come first, in the NetHack Learning Environment's order."""
    bound = [key for key, name in keys.BINDINGS.items() if name not in _OF_NO_USE]
    every = [*_COMPASS, *_COMPASS.upper(), *"<>.\r\x1b", *map(chr, range(32, 127))]
    every += [*_RELEASED, *bound]
    return tuple(dict.fromkeys(key if len(key) == 1 else f"M-{key[-1]}" for key in every))


_KEYS = _keys()


class Environment(gymnasium.Env[dict[str, Array], int]):
    metadata = {"render_modes": _RENDER_MODES, "render_fps": 30}  # noqa: RUF012
    actions = tuple(ord(key[-1]) | 0x80 * (len(key) > 1) for key in _KEYS)

    @checked(BadSetup)
    def __init__(
        self,
        observation_keys: Sequence[str] | None = None,
        race: str | None = None,
        riders: str | Path = rulesets.DEFAULT,
        scenario: str | Path | None = None,
        mode: Mode = "normal",
        render_mode: str | None = None,
        role: str | None = None,
        packs: Sequence[str | Path] = (),
        gender: str | None = None,
        align: str | None = None,
        daily: bool = False,
        classic: bool = False,
    ) -> None:
        rulebook.load()  # now, so that the first step is like any other
        ruleset = catalogue.find(spelled(riders), packs, classic)
        boxes = observations.spaces(ruleset.packs)
        observation_keys = list(boxes) if observation_keys is None else observation_keys
        if unknown := [key for key in observation_keys if key not in boxes]:
            raise BadSetup(f"There is no observation {unknown[0]!r}.{hint(unknown[0], boxes)}")
        if not observation_keys:
            raise BadSetup("observation_keys is empty. None gives every observation.")
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise BadSetup(
                f"There is no render_mode {render_mode!r}.{hint(render_mode, _RENDER_MODES)}"
            )
        file = find_scenario(spelled(scenario)) if scenario else None
        choices = new_game.Setup(
            0, "", race, gender, align, ruleset, mode, role=role, scenario=file
        )
        choices = in_place_of(choices, classic=classic) if daily else choices
        new_game.check(new_game.unasked(choices))
        self._choices = choices
        self.observation_space = spaces.Dict({key: boxes[key] for key in observation_keys})
        self.action_space = spaces.Discrete(len(self.actions))  # type: ignore[assignment]
        self.render_mode = render_mode
        self._observer = observations.Observer(observation_keys, ruleset.packs)
        self._running: Interface | None = None

    @property
    def _interface(self) -> Interface:
        if self._running is None:
            raise ResetNeeded("There is no game until reset() has started one.")
        return self._running

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Array], dict[str, Any]]:
        """A seed gives the game that `palehorse --seed` would. A daily game keeps its own."""
        seed = None if seed is None else inputs.seed(seed)
        if fitted("options", options, dict | None, BadSetup):
            raise BadSetup(f"reset() has no options, so it cannot use {shown(options)}.")
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**63)) if seed is None else seed
        self._running = Interface(new_game.for_seed(self._choices, seed), pauses=False)
        _leave_splashes_unnamed(self._running)
        return self._observe(self._running), {}

    def step(self, action: int) -> tuple[dict[str, Array], float, bool, bool, dict[str, Any]]:
        """The reward is the change in score."""
        if type(action) is not int:
            action = fitted("An action", action, int, IllegalCommand)
        if not 0 <= action < len(_KEYS):
            last = len(_KEYS) - 1
            raise IllegalCommand(f"An action is from 0 to {last}, not {shown(action)}.")
        interface, observer = self._interface, self._observer
        before = observer.score
        interface.press(_KEYS[action])
        seen = self._observe(interface)
        over = observer.ending
        info = {"ended": over.outcome, "cause": over.cause} if over else {}
        return seen, float(observer.score - before), over is not None, False, info

    def _observe(self, interface: Interface) -> dict[str, Array]:
        seen = self._observer.observe(interface)
        if self.render_mode == "human":
            print(self._text())
        return seen

    def _text(self) -> str:
        return "\n".join(self._interface.screen().text())

    def render(self) -> Any:
        return self._text() if self.render_mode == "ansi" else None


def _leave_splashes_unnamed(interface: Interface) -> None:
    """An agent that is walking would type its next thousand steps into that prompt."""
    interface.console.settings.values["call_splashes"] = False
    if game := interface.game:
        game.configure(structs.replace(game.options, call_splashes=False))
