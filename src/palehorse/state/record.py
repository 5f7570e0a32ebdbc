"""The two kinds of saved record.

Those that every turn reads are slotted dataclasses, which mypyc makes into native classes. The
rest are `Record`s, which it cannot, but which leave their defaults out of a save.
"""

import msgspec


class Record(msgspec.Struct, eq=False, omit_defaults=True):
    """Compared by identity, and saved by field name so that new fields can have defaults."""
