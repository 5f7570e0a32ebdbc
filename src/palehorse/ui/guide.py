"""The help that `?` and `&` give."""

from importlib.resources import files

from palehorse.rules.actions.verbs import VERBS
from palehorse.rules.questions import Row
from palehorse.ui import keys, menus, prompts
from palehorse.ui.console import Console, Dialogue
from palehorse.ui.recall import LOOKUPS

_HOUSEKEEPING = {
    "save": "save the game and leave",
    "help": "show help",
    "whatdoes": "explain a key",
    "redraw": "redraw the screen",
    "redo": "repeat the last command",
}
_NEED_A_DIRECTION_KEY = ("continue", "move", "step", "run", "rush", "go")
_TOPICS = (
    Row("How to play", letter="a"),
    Row("Every command, with its key", letter="b"),
)


def commands(debug: bool) -> dict[str, str]:
    """Every name that `#` accepts, and what it does."""
    verbs = {
        name: verb.help
        for name, verb in VERBS.items()
        if name not in _NEED_A_DIRECTION_KEY and (debug or not verb.debug)
    }
    lookups = {name: text for name, (_, text) in LOOKUPS.items()}
    return dict(sorted({**verbs, **lookups, **_HOUSEKEEPING}.items()))


def command_lines(debug: bool) -> list[str]:
    bound = {**keys.BINDINGS, **keys.DEBUG_BINDINGS}
    lines = []
    for name, text in commands(debug).items():
        shortcuts = " ".join(keys.spelled(key) for key, to in bound.items() if to == name)
        lines.append(f"{shortcuts:<8}#{name:<14}{text}")
    return lines


def show_help(console: Console, debug: bool) -> Dialogue[None]:
    picks = yield from menus.choose(console, "Help", _TOPICS)
    if picks and picks[0][0] == 0:
        text = files("palehorse.ui").joinpath("help.txt").read_text(encoding="utf-8")
        yield from menus.read(console, menus.text_lines("", text.splitlines()))
    elif picks:
        yield from menus.read(console, menus.text_lines("", command_lines(debug)))


def explain_key(console: Console, bindings: dict[str, str]) -> Dialogue[None]:
    key = yield from prompts.one_key(console, "What key?")
    moves = {
        **dict.fromkeys(keys.STEPS, "move"),
        **dict.fromkeys(keys.RUNS, "run"),
        **dict.fromkeys(keys.RUSHES, "rush"),
    }
    name = {**moves, **keys.PREFIXES, **bindings}.get(key, "")
    text = VERBS[name].help if name in VERBS else commands(True).get(name, "nothing")
    yield from console.say(
        f"{keys.spelled(key)}   {'start an extended command' if key == '#' else text}"
    )
