"""The menus of what can be done with an object, on the hero's square, or to another."""

from string import ascii_letters

from palehorse.content.grammar import capital
from palehorse.rules.questions import Row
from palehorse.state.geometry import STEP, Spot
from palehorse.ui import acting, keys
from palehorse.ui.controls import Aim, Order, Ways
from palehorse.ui.pages import encyclopedia, recall
from palehorse.ui.session import Session
from palehorse.ui.widgets import menus, pointing, prompts
from palehorse.ui.widgets.console import Dialogue
from palehorse.view.action import Action
from palehorse.view.view import View

_LETTERS = {name: key for key, name in keys.BINDINGS.items() if key.isprintable() and not key[1:]}
_LETTERS |= {
    "dip": "D", "adjust": "i", "invoke": "V", "rub": "u", "tip": "T", "offer": "O", "name": "N",
    "call": "C", "kick": "k", "loot": "l", "force": "F", "untrap": "u", "chat": "c", "ride": "R",
    "fight": "F", "move": "m", "step": "m", "jump": "j", "pray": "P", "sit": "S", "monster": "M",
    "droptype": "d", "lookup": "/", "forge": "G",
}  # fmt: skip
"""The command's own key where it has one, so that the fingers need learn little."""
_LONGEST_COUNT = 7
ABOUT_A_SQUARE = ("therecmdmenu", "glance", "whatis", "showtrap")
"""The interface's own commands that `perform` can be given."""


def suggestions(view: View) -> list[tuple[str, Order]]:
    """The likeliest things to do, each with the word for its button."""
    return [(action.brief, order_for(view, action)) for action in view.offers.likeliest()]


def order_for(view: View, action: Action) -> Order:
    """It names the hero's square, which tells it from the bare command."""
    return Order(action.verb, action.way, view.spot, "".join(action.items))


def inventory(session: Session) -> Dialogue[None]:
    console, view = session.console, session.game.view
    if not (rows := view.inventory()):
        yield from console.say("You are not carrying anything.")
    elif picks := (yield from menus.choose(console, view.records.load(), rows, counted=True)):
        yield from for_item(session, rows[picks[0][0]].letter, picks[0][1])


def for_item(session: Session, letter: str, count: int = 0) -> Dialogue[None]:
    console, view = session.console, session.game.view
    title = next(row.text for row in view.inventory() if row.letter == letter)
    actions = [*view.offers.for_item(letter), Action("lookup", "Look it up")]
    if (action := (yield from _choose(session, title, actions))) is None:
        return
    if action.verb == "lookup":
        yield from encyclopedia.show(console, view, view.records.subjects_of(letter))
        return
    if not action.times and not (count := count or (yield from _how_many(session))):
        return
    items = tuple(f"{count or ''}{each}" if each == letter else each for each in action.items)
    yield from acting.act(session, action._replace(items=items, times=1))


def _how_many(session: Session) -> Dialogue[int]:
    text = ((yield from prompts.line(session.console, "How many?")) or "").strip()
    if text.isascii() and text.isdigit():
        return min(int(text), 10**_LONGEST_COUNT - 1)
    if text:
        yield from session.console.say("That is not a number.")
    return 0


def here(session: Session) -> Dialogue[None]:
    yield from for_square(session, session.game.view.spot)


def there(session: Session) -> Dialogue[None]:
    console, view = session.console, session.game.view
    prompt = "In what direction?"
    key = yield from prompts.one_key(console, f"{prompt} (_ for further off)", Ways(prompt))
    way = console.tap.way if isinstance(console.tap, Aim) else console.keymap.aims.get(key)
    spot = view.spot + STEP.get(way, 0) if way else pointing.pointed(console, key)
    if key == "_":
        spot = yield from pointing.point(console, view, "Which square?")
    elif spot is None and key not in (keys.ESCAPE, " "):
        yield from console.say(f"That is not a direction: use {console.keymap.ways}.")
    if spot is not None:
        yield from for_square(session, spot)


def for_square(session: Session, spot: Spot) -> Dialogue[None]:
    view = session.game.view
    actions, is_here = view.offers.for_square(spot), spot == view.spot
    if not is_here:
        actions.append(Action("glance", "Look at it", spot=spot))
    if view.chart.subjects_underfoot() if is_here else view.chart.subjects_at(spot):
        what = "what is here" if is_here else "it"
        actions.append(Action("whatis", f"Read about {what}", spot=spot))
    title = f"Here: {view.chart.describe_ground(spot)}" if is_here else view.chart.describe(spot)
    if spot in view.locked_doors:
        title = title.replace("closed", "locked")
    if action := (yield from _choose(session, capital(title), actions)):
        yield from perform(session, action)


def perform(session: Session, action: Action) -> Dialogue[None]:
    console, view = session.console, session.game.view
    if action.spot is not None and action.verb == "therecmdmenu":
        yield from for_square(session, action.spot)
    elif action.spot == view.spot and action.verb == "whatis":
        yield from encyclopedia.show(console, view, view.chart.subjects_underfoot())
    elif action.spot is not None and action.verb in ("glance", "whatis"):
        yield from recall.look_at(console, view, action.spot, at_length=action.verb == "whatis")
    elif action.spot is not None and action.verb == "showtrap":
        name = view.chart.traps().get(action.spot)
        text = f"{capital(view.chart.describe_ground(action.spot))}."
        yield from console.say(text if name else "You see no trap there.")
    else:
        yield from acting.act(session, action)


def _choose(session: Session, title: str, actions: list[Action]) -> Dialogue[Action | None]:
    rows = [Row(each.label, letter=key) for each, key in zip(actions, _keys(actions), strict=True)]
    picks = yield from menus.choose(session.console, title, rows)
    return actions[picks[0][0]] if picks else None


def _keys(actions: list[Action]) -> list[str]:
    """A spare letter is never one that means another command in some other menu."""
    wanted = [_LETTERS.get(action.verb, "") for action in actions]
    free = [key for key in ascii_letters if key not in wanted]
    spare = iter(sorted(free, key=lambda key: key in _LETTERS.values()))
    return [
        key if key and key not in wanted[:n] else next(spare, "") for n, key in enumerate(wanted)
    ]
