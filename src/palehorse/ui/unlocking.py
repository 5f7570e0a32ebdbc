"""A person who meets a lock is offered their key, or told what else would serve."""

from typing import TYPE_CHECKING

from palehorse.content.grammar import capital
from palehorse.engine.command import Command
from palehorse.state.geometry import STEP, Spot, adjacent
from palehorse.ui import cues
from palehorse.ui.keys import Keymap
from palehorse.ui.session import Session
from palehorse.ui.widgets import prompts
from palehorse.ui.widgets.console import Dialogue
from palehorse.view.action import Action

if TYPE_CHECKING:
    from palehorse.view.lock_actions import Lock

MEET_DOORS = ("move", "step", "run", "rush", "go", "stride", "travel", "explore", "open")
MEET_BOXES = ("loot", "tip", "apply")
_MOST_WAYS = 3
_NO_WAY = "You would need a key, a lock pick or a credit card."


def minding_doors(session: Session, order: Command, chosen: Action | None) -> Dialogue[None]:
    view = session.game.view
    known, before = view.locked_doors, (view.place, view.spot, view.moves)
    yield from session.do(order, chosen)
    view = session.game.view
    if view.ending or view.place != before[0] or not (locked := view.locked_doors):
        return
    is_stopped = (view.spot, view.moves) == before[1:]
    for spot in locked:
        is_met = spot not in known or (is_stopped and _was_aimed_at(session, spot))
        if is_met and adjacent(spot, view.spot):
            yield from _show_a_way_past(session, view.offers.door_lock(spot), spot not in known)
            return


def _was_aimed_at(session: Session, spot: Spot) -> bool:
    answers, step = session.last.answers if session.last else (), spot - session.game.view.spot
    return any(answers == (way,) and step == STEP[way] for way in STEP)


def minding_boxes(session: Session, order: Command, chosen: Action | None) -> Dialogue[None]:
    """Once it is unlocked the command goes on, unless something has happened meanwhile."""
    yield from session.do(order, chosen)
    view, which = session.game.view, session.subject
    if view.ending or which is None or (lock := view.offers.box_lock(which)) is None:
        return
    before = view.status()
    yield from _show_a_way_past(session, lock, is_new=True)
    view, now = session.game.view, session.game.view.status()
    is_unhurt = now.hp >= before.hp and now.conditions == before.conditions
    if is_unhurt and not (view.ending or view.is_threatened):
        for action in view.offers.for_square(view.spot):
            if (action.verb, action.lying) == (order.verb, which) and not action.items:
                yield from session.do(Command(order.verb), action)
                return


def _show_a_way_past(session: Session, lock: "Lock", is_new: bool) -> Dialogue[None]:
    console, wanted = session.console, session.console.settings.unlockings()
    for name, action in lock.ways.items():
        if name in wanted:
            answer = yield from _offer(session, action, lock.caution)
            if answer != "n" or name != "untrap":
                return
    advice = _advice(lock, console.keymap)
    if advice not in session.advised or (is_new and console.settings.on("hints")):
        session.advised.add(advice)
        yield from console.say(advice, runs_on=True)


def _offer(session: Session, action: Action, caution: str) -> Dialogue[str | None]:
    console = session.console
    if len(console.fresh) == 1:  # it is only that the thing is locked, so it needs no --More--
        console.unread = False
    answer = yield from prompts.yes_no(console, f"{caution} {capital(action.label)}?".lstrip())
    if answer == "y":
        yield from session.do(Command(action.verb), action)
    return answer


def _advice(lock: "Lock", keymap: Keymap) -> str:
    actions = [action for name, action in lock.ways.items() if name != "untrap"][:_MOST_WAYS]
    ways = [f"{_how(action, keymap)} to {action.label}" for action in actions]
    return f"{capital(', or '.join(ways))}. {lock.caution}".rstrip() if ways else _NO_WAY


def _how(action: Action, keymap: Keymap) -> str:
    if keymap.by_touch and action.brief:
        return f"tap {action.brief}"
    return cues.plain(f"{{{action.verb}}}", keymap)
