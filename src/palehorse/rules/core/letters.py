"""Which letter a thing has in the hero's pack."""

from string import ascii_letters

from palehorse.rules.context import Context
from palehorse.state.item import Item


def assign(t: Context, item: Item) -> None:
    """To something that has just joined the pack. It may remember one that it had."""
    taken = {held.letter for held in t.you.pack if held is not item}
    is_free = item.letter.isalpha() and item.letter not in taken
    if item.kind == t.staples.gold:
        item.letter = "$"
    elif not t.world.options.fixinv:
        # Only what takes another's place, as by polymorph, finds a gap. The rest go last.
        fills_a_gap = is_free and any(_rank(each) > _rank(item.letter) for each in taken - {"$"})
        item.letter = item.letter if fills_a_gap else ""
        close_ranks(t)
    elif not is_free:
        item.letter = _next(t, taken)


def _next(t: Context, taken: set[str]) -> str:
    """Carry on from the last letter given, so that a spent object's is not reused at once."""
    start = ascii_letters.index(t.hero.lately.last_letter) + 1
    in_turn = ascii_letters[start:] + ascii_letters[:start]
    t.hero.lately.last_letter = next(letter for letter in in_turn if letter not in taken)
    return t.hero.lately.last_letter


def _rank(letter: str) -> int:
    return ascii_letters.index(letter) if letter else len(ascii_letters)


def close_ranks(t: Context) -> None:
    """Without `fixinv`, the letters run from a with no gaps."""
    if not t.world.options.fixinv:
        things = [item for item in t.you.pack if item.letter != "$"]
        for place, item in enumerate(sorted(things, key=lambda each: _rank(each.letter))):
            item.letter = ascii_letters[place]
