"""Debug mode's way to ask for an omen."""

from palehorse.content.suggestions import hint
from palehorse.rules.context import Context, Refused
from palehorse.rules.questions import Line
from palehorse.state.level import Shadow


def call_down(t: Context) -> None:
    """The engine sends its herald when the command is over."""
    omens = {name.lower(): name for name in t.catalogue.omens}
    if not omens:
        raise Refused("This game has no omens.")
    if t.level.shadow:
        raise Refused("This level lies under a shadow already.")
    text = t.need(Line("Which omen?")).strip().lower()
    if text not in omens:
        raise Refused(f"There is no such omen.{hint(text, omens)}")
    t.level.shadow = Shadow(omens[text])
