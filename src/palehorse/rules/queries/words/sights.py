"""What takes eyes to notice, and what a hero who has no use of them is told instead."""

import re
from typing import Final

from palehorse.content.grammar import Noun, an
from palehorse.rules.context import Context
from palehorse.rules.queries.places.senses import delusions, sees_self
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill, hear
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item

_COLOUR: Final = re.compile(
    r"\b(?P<article>[Aa]n? )?(?:(?:pale|light|steady|mottled) )?"
    r"(?:amber|black|blue|brown|gold|golden|gray|green|purple|red|silver|white)\b"
)


def behold(
    t: Context, template: str, *, felt: str = "", heard: str = "", **words: Noun | str
) -> bool:
    """Say what the hero sees on or beside them, and return whether they saw it."""
    if not has(t, t.you, "blind"):
        t.say(fill(tint(t, template), **words))
        return True
    if heard:
        hear(t, fill(heard, **words))
    if felt:
        t.say(fill(felt, **words))
    return False


def behold_of(t: Context, item: Item, template: str, *, felt: str = "") -> bool:
    """`behold`, of one of the hero's things: `{It} {it:glow} blue.`"""
    return behold(t, template, felt=felt, it=item_names.brief(t, item, "your"))


def behold_self(t: Context, text: str, *, felt: str) -> None:
    """`behold`, of the hero's own body, which invisibility hides too."""
    t.say(tint(t, text) if sees_self(t) else felt)


def tint(t: Context, text: str) -> str:
    """With each colour as the hero makes it out."""

    def another(colour: re.Match[str]) -> str:
        # Not seeded by the true colour, or two flashes would show whether they were alike.
        dice = delusions(t, "colour", len(t.events))
        if dice is None:
            return colour[0]
        word, article = dice.pick(t.catalogue.writings.strange_colours), colour["article"]
        return article[0] + an(word)[1:] if article else word

    return _COLOUR.sub(another, text)


def glimpsed(t: Context, item: Item, spot: Spot, article: str = "the") -> Noun:
    """A name for what is on its way through a square, or in another's hands there."""
    return item_names.brief(t, item, article) if can_see(t, spot) else Noun("something")


def missile(
    t: Context, item: Item, target: Creature, thrower: Creature | None, article: str = "the"
) -> Noun:
    """`glimpsed`, except that the hero knows what has just left their own hand."""
    if thrower is t.you:
        return item_names.brief(t, item, article)
    return glimpsed(t, item, target.spot, article)


def see_or_feel(t: Context) -> str:
    return "feel" if has(t, t.you, "blind") else "see"
