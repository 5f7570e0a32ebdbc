"""What the gods say. They speak to the mind, so the deaf hear them."""

from palehorse.content import talk
from palehorse.content.schema.talk import GodOccasion
from palehorse.content.terms import Alignment
from palehorse.rules.context import Context
from palehorse.rules.events import Aside
from palehorse.rules.queries.attributes import god_name
from palehorse.rules.queries.words import figments, remarks


def called(t: Context, side: Alignment, outsider: str = "") -> str:
    """As the hero takes the name."""
    return figments.god(t, outsider or god_name(t, side))


def own_called(t: Context) -> str:
    return called(t, t.hero.alignment)


def speak(
    t: Context,
    side: Alignment,
    occasion: GodOccasion,
    verb: str = "says",
    *,
    before: str = "",
    after: str = "",
    outsider: str = "",
) -> None:
    """`before` and `after` are the words that every god uses, which tell what is happening."""
    line = _line(t, side, occasion, outsider, sparing=False)
    if words := " ".join(filter(None, (before, line, after))):
        t.say(f'The voice of {called(t, side, outsider)} {verb}: "{words}"')


def add(
    t: Context, side: Alignment, occasion: GodOccasion, verb: str = "says", outsider: str = ""
) -> None:
    """An afterthought, which costs no key and grows rarer."""
    if line := _line(t, side, occasion, outsider, sparing=True):
        t.events.append(Aside(f'The voice of {called(t, side, outsider)} {verb}: "{line}"'))


def _line(t: Context, side: Alignment, occasion: GodOccasion, outsider: str, sparing: bool) -> str:
    if t.rehearsal:
        return ""
    name = outsider or god_name(t, side)
    lines = talk.of_a_god(t.catalogue, name, "outsider" if outsider else side, occasion)
    return remarks.deal(t, f"{name} {occasion}", lines, sparing=sparing)
