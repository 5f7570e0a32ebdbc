"""How a role lives."""

from palehorse.content.terms import Entry


class Customs(Entry, frozen=True):
    """What sets a role apart outside a fight."""
