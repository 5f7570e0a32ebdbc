"""`safe_wait`: a key that is held down to pass the time must not pass it through a fight."""

from palehorse.engine.command import Command
from palehorse.ui import cues, keys
from palehorse.ui.keys import Keymap
from palehorse.ui.session import Session

VERBS = ("search", "wait")


def objection(session: Session, order: Command) -> str:
    """Why not, and how to insist; or "". A script has the guard only if its file asks for it."""
    console, view = session.console, session.game.view
    if session.insists:
        session.insisted = order
    if order is session.insisted or not console.settings.values.get("safe_wait", console.pauses):
        return ""
    menace = view.offers.menace()
    return menace and f"Not with {menace}. {_how_to_insist(order.verb, console.keymap)}"


def _how_to_insist(verb: str, keymap: Keymap) -> str:
    prefixes = [key for key, to in keymap.prefixes.items() if to == "step"]
    if prefixes and not keymap.by_touch:
        return f"Press {keys.spelled(prefixes[0])} first to {verb} anyway."
    return cues.plain(f"{{Herecmdmenu}} to {verb} anyway.", keymap)
