"""The base of what a record keeps only to save itself work."""


class Unsaved:
    """What can be worked out again. It is saved as nothing, and loads as a new one."""

    __slots__ = ()
