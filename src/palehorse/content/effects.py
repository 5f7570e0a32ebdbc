"""What an effect is made of, for rules that need to know without setting it off."""

from collections.abc import Iterator
from typing import TypeVar

from palehorse.content.contents import Catalogue
from palehorse.content.schema.effects import (
    AnyStep,
    Beam,
    Charge,
    Cue,
    Do,
    Effect,
    OnGear,
    Ray,
    Step,
    chain,
)

S = TypeVar("S", bound=Step)


def within(content: Catalogue, part: str | AnyStep) -> tuple[str | AnyStep, ...]:
    """What a name or a step leads straight on to."""
    if isinstance(part, str):
        return chain(content.effects.get(part, ()))
    inner = chain(part.effect) if isinstance(part, Do | Beam | Cue | OnGear | Charge) else ()
    inner += chain(part.crash) if isinstance(part, Charge) else ()
    return inner + chain(part.otherwise)


def parts(content: Catalogue, effect: Effect) -> Iterator[str | AnyStep]:
    """Every name and step that it might come to."""
    for part in chain(effect):
        yield part
        yield from parts(content, within(content, part))


def does(content: Catalogue, effect: Effect, *names: str) -> bool:
    return bool(effect) and any(part in names for part in parts(content, effect))


def first(content: Catalogue, effect: Effect, kind: type[S]) -> S | None:
    return next((part for part in parts(content, effect) if isinstance(part, kind)), None)


def is_aimed(content: Catalogue, effect: Effect) -> bool:
    """Whether it goes in a direction."""
    sent = first(content, effect, Ray) or first(content, effect, Beam)
    return bool(sent) or does(content, effect, "digging", "fireball", "breathe", "throw-lava")
