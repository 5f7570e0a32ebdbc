"""Prose that is too long for a message."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Final

from palehorse.rules.context import Context
from palehorse.rules.events import Page

_WIDTH: Final = 76


def show_page(t: Context, title: str, paragraphs: Sequence[str]) -> None:
    rows = [row for each in paragraphs if each for row in ["", *wrap(each, _WIDTH)]]
    t.events.append(Page(title, tuple(rows)))
    t.disturbed = True
