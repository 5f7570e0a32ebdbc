"""From the keys of one command to its being done."""

from typing import Final

from palehorse.engine.command import Command
from palehorse.engine.rulebook import is_verb
from palehorse.rules.questions import HANDS, Row
from palehorse.state.geometry import STEP, Spot, in_line, steps_between
from palehorse.ui import acting, action_menus, cues, keys, preferences, shortcuts
from palehorse.ui.controls import TAP, Aim, Order, Ways
from palehorse.ui.pages import guide, recall
from palehorse.ui.session import Session
from palehorse.ui.text import clip
from palehorse.ui.widgets import menus, prompts
from palehorse.ui.widgets.console import Console, Dialogue
from palehorse.ui.widgets.pointing import pointed, way_to
from palehorse.view.action import Action
from palehorse.view.view import View

_LARGEST_COUNT: Final = 32767
_SHORTCUTS: Final = {
    "inventory": action_menus.inventory,
    "herecmdmenu": action_menus.here,
    "therecmdmenu": action_menus.there,
    "find": shortcuts.find,
    "goto": shortcuts.choose_level,
    "options": preferences.change,
}


def carry_out(session: Session, key: str) -> Dialogue[str]:
    """Returns the command's name, for those that only the interface can finish."""
    console, keymap = session.console, session.console.keymap
    session.insists = False
    if isinstance(console.tap, Order):
        return (yield from _obey(session, console.tap))
    key, count = yield from _count(console, key)
    if key == TAP or keys.click(key):
        yield from _click(session, pointed(console, key), is_a_look=key.startswith("LOOK"))
        return ""
    if way := keymap.steps.get(key) or keymap.runs.get(key) or keymap.rushes.get(key):
        verb = "move" if key in keymap.steps else "run" if key in keymap.runs else "rush"
        yield from acting.command(session, Command(verb, (way,), count))
        return ""
    if key in keymap.prefixes:
        name, count = yield from _prefixed(session, keymap.prefixes[key], count)
    else:
        name = yield from _name(console, key, session.game.view.mode == "debug")
    yield from _dispatch(session, name, count)
    return name


def _obey(session: Session, order: Order) -> Dialogue[str]:
    """A page may send anything, and may have drawn its button some moves ago."""
    console, view, name = session.console, session.game.view, order.name
    count = min(_LARGEST_COUNT, order.count)
    if name not in acting.MOVES and name not in guide.commands(view.mode == "debug"):
        yield from console.say("There is no such command.")
        return ""
    if order.item and order.item not in _letters(view, name):
        yield from console.say("You don't have that object.")
        return ""
    if name == "inventory" and order.item:
        yield from action_menus.for_item(session, order.item, count if count > 1 else 0)
    elif name in ("takeoff", "remove") and order.item:
        yield from shortcuts.take_off(session, order.item)
    elif action := _action_in(view, order, count):
        yield from action_menus.perform(session, action)
    else:
        yield from _dispatch(session, name, count)
    return name


def _letters(view: View, name: str) -> list[str]:
    return [row.letter for row in view.inventory()] + [HANDS] * is_verb(name)


def _action_in(view: View, order: Order, count: int) -> Action | None:
    """None, if it says no more than the command's name does."""
    name, way, spot = order.name, order.way, order.spot
    if spot == view.spot:
        for action in view.offers.likeliest():
            if action_menus.order_for(view, action) == order:
                return action
    if not is_verb(name):
        spot = view.spot + STEP.get(way, 0) if way and spot is None else spot
        is_about_a_square = name in action_menus.ABOUT_A_SQUARE and spot is not None
        return Action(name, spot=spot) if is_about_a_square else None
    if way is None and spot is not None and (spot == view.spot or in_line(view.spot, spot)):
        way = way_to(view, spot)
    if way is None and spot is None and not order.item:
        return None
    items = (f"{count if count > 1 else ''}{order.item}",) if order.item else ()
    return Action(name, "", items, way, spot, times=count)


def _count(console: Console, key: str) -> Dialogue[tuple[str, int]]:
    count, counter = 0, console.keymap.counter
    if key in console.keymap.bindings or (key != counter if counter else console.keymap.knows(key)):
        return key, 1
    key = (yield from prompts.one_key(console, "Count:")) if counter else key
    while (len(key) == 1 and key in "0123456789") or (count and key == keys.ERASE[0]):
        count = min(_LARGEST_COUNT, 10 * count + int(key)) if key.isdigit() else count // 10
        key = yield from prompts.one_key(console, f"Count: {count}")
    return key, max(1, count)


def _click(session: Session, spot: Spot | None, is_a_look: bool) -> Dialogue[None]:
    """It does the obvious thing, or with none opens the square's menu."""
    view = session.game.view
    if spot is None:
        return
    if is_a_look:
        yield from recall.look_at(session.console, view, spot)
        return
    settings, is_near = session.console.settings, steps_between(spot, view.spot) <= 1
    is_direct = not settings.on("herecmd_menu") if is_near else settings.on("travel")
    if is_direct and (action := view.offers.at_a_tap(spot)):
        yield from acting.act(session, action)
    else:
        yield from action_menus.for_square(session, spot)


def _prefixed(session: Session, verb: str, count: int) -> Dialogue[tuple[str, int]]:
    """m may come before any command, and on either side of its count."""
    console = session.console
    key, keymap = (yield from console.key(Ways("Which way?"))), console.keymap
    if verb == "step" and count == 1 and console.pauses:  # a program's m takes just one key
        key, count = yield from _count(console, key)
    tapped, spot = console.tap, pointed(console, key)
    way = tapped.way if isinstance(tapped, Aim) else spot and way_to(session.game.view, spot)
    if direction := way or keymap.steps.get(key) or keymap.runs.get(key):
        yield from acting.command(session, Command(verb, (direction,)))
    elif verb == "step" and (key in keymap.bindings or (key == "#" and console.pauses)):
        session.insists = True
        return (yield from _name(console, key, session.game.view.mode == "debug")), count
    elif key != keys.ESCAPE:
        yield from prompts.misdirected(console, "That prefix needs a direction after it.", False)
    return "", count


def _name(console: Console, key: str, debug: bool) -> Dialogue[str]:
    name = console.keymap.bindings.get(key, "#" if key == "#" else "")
    if name:
        return (yield from _extended(console, debug)) if name == "#" else name
    if key not in (keys.ESCAPE, " ", "\r"):
        advice = cues.plain("{Help} for help.", console.keymap)
        yield from console.say(f"Unknown command '{keys.spelled(key)}'. {advice}")
    return ""


def _extended(console: Console, debug: bool) -> Dialogue[str]:
    names = list(guide.commands(debug))
    if console.settings.on("extmenu"):
        return (yield from _from_a_menu(console, guide.commands(debug)))
    name = ((yield from prompts.line(console, "#", names)) or "").strip().lower()
    if name in guide.commands(debug=True):
        return name
    fits = sorted(each for each in names if name and each.startswith(name))
    if fits and all(each.startswith(fits[0]) for each in fits):  # as #ex is #explore
        return fits[0]
    if name == "?":
        yield from guide.list_commands(console, debug)
    elif name:
        meant = ", ".join(each for each in names if each in fits)
        yield from console.say(
            f"#{name} could be {meant}." if fits else f"#{name}: unknown extended command."
        )
    return ""


def _from_a_menu(console: Console, commands: dict[str, str]) -> Dialogue[str]:
    """Each letter of the name narrows it, until one is left. Enter takes the name as it stands."""
    typed, names = "", list(commands)
    while len(names) > 1:
        groups: dict[str, list[str]] = {}
        for name in names:
            groups.setdefault(name[len(typed) :][:1] or ".", []).append(name)
        rows = [Row(_summary(each, commands), letter=key) for key, each in groups.items()]
        picks = yield from menus.choose(console, f"Extended commands: #{typed}", rows)
        if not picks:
            return typed if picks is not None and typed in commands else ""
        letter = rows[picks[0][0]].letter
        typed, names = typed + letter, groups[letter]
    return names[0]


def _summary(names: list[str], commands: dict[str, str]) -> str:
    return clip(", ".join(names) if names[1:] else f"{names[0]}: {commands[names[0]]}", 64)


def _dispatch(session: Session, name: str, count: int) -> Dialogue[None]:
    console, view = session.console, session.game.view
    if name in ("takeoff", "remove") and "remove" in console.settings.paranoia():
        yield from shortcuts.take_off_warily(session, name)
    elif is_verb(name):
        yield from acting.command(session, Command(name, count=count))
    elif name in recall.LOOKUPS:
        yield from recall.LOOKUPS[name][0](console, view)
    elif name in _SHORTCUTS:
        yield from _SHORTCUTS[name](session)
    elif name == "redo" and session.last:
        yield from acting.command(session, session.last)
    elif name == "help":
        yield from guide.show_help(console, view)
    elif name == "whatdoes":
        yield from guide.explain_key(console)
