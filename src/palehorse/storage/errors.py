"""What can go wrong with a stored file."""

from palehorse.content.reading import ContentError


class SaveError(ContentError):
    """Something could not be read or written. What was there is as it was."""


class Damaged(SaveError):
    """The message says how, without naming the file."""
