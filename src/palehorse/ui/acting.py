"""Carrying out what a menu or a tap has chosen, as the ordinary command."""

from typing import Final

from palehorse.engine.command import Command
from palehorse.ui import unlocking, waiting
from palehorse.ui.session import Session
from palehorse.ui.widgets.console import Dialogue
from palehorse.view.action import Action

MOVES: Final = ("move", "step", "fight", "run", "rush", "go", "stride")
"""Their one question is the way, and they are quicker for being told it at once."""


def act(session: Session, action: Action) -> Dialogue[None]:
    if action.verb in MOVES and action.way:
        yield from command(session, Command(action.verb, (action.way,), action.times))
    else:
        yield from command(session, Command(action.verb, count=action.times), action)


def command(session: Session, order: Command, chosen: Action | None = None) -> Dialogue[None]:
    """A person is shown a way past a lock, and kept from idling by a foe. A program is neither."""
    if order.verb in waiting.VERBS and not chosen and (why := waiting.objection(session, order)):
        return session.console.say(why)
    if session.console.pauses and order.verb in unlocking.MEET_DOORS:
        return unlocking.minding_doors(session, order, chosen)
    if session.console.pauses and order.verb in unlocking.MEET_BOXES:
        return unlocking.minding_boxes(session, order, chosen)
    return session.do(order, chosen)
