"""Numbers, lists and texts with bounds, outside which a rule would fail."""

from typing import Annotated

from msgspec import Meta

Natural = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Small = Annotated[int, Meta(ge=0, le=200)]
Signed = Annotated[int, Meta(ge=-128, le=128)]
Symbol = Annotated[str, Meta(min_length=1, max_length=1, extra={"drawn": True})]
Picture = Annotated[str, Meta(extra={"drawn": True})]
Code = Annotated[str, Meta(pattern="^[A-Za-z]{3}$")]

SOME = Meta(min_length=1)
WEIGHTS = Meta(extra={"weights": True})
"""Of a table of odds: none is below 0, and one is above. It may be empty if its default is."""
WHOLE = Meta(extra={"whole": True})
"""Of a table that replaces the one under it, as a list does."""
Lines = Annotated[tuple[str, ...], SOME]


def may_use(*fields: str) -> Meta:
    """Of a text with `{fields}` in it. No other text in a pack may have braces."""
    return Meta(extra={"fields": fields})
