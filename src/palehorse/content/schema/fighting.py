"""How a role fights."""

from palehorse.content.terms import Entry


class Fighting(Entry, frozen=True):
    """What sets a role apart in a fight."""
