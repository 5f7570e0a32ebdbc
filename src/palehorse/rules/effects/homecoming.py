"""A short way out of a branch."""

from palehorse.rules.context import Context, LevelChange
from palehorse.rules.effects.use import Use


def leave_branch(t: Context, use: Use) -> None:
    """To the way into it, with whoever would follow on the stairs."""
    if way_in := t.world.plan[t.level.place.branch].entered_from:
        t.level_change = LevelChange(way_in, "portal")
        use.reveal(t)
    else:
        use.fizzle(t, "You feel homesick.")
