"""The base of every saved record."""

import msgspec


class Record(msgspec.Struct, eq=False, omit_defaults=True):
    """Compared by identity, and saved by field name so that new fields can have defaults."""
