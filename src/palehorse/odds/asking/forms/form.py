"""What a form is, and the fields that forms of several subjects share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from palehorse.content.catalogue import Catalogue
from palehorse.odds import Answer, Effort
from palehorse.odds.asking import fields
from palehorse.odds.asking.fields import HERO, Field, choice
from palehorse.odds.asking.given import Given
from palehorse.rules.queries.spells import spell_name


class Posed(Protocol):
    """A question whose values have been checked, but which has cost no work yet."""

    def __call__(self, *, effort: Effort) -> Answer: ...


@dataclass(frozen=True)
class Form:
    name: str
    summary: str
    example: dict[str, str]
    """By field. The help shows it, and the page opens on its subjects."""
    pose: Callable[[Given], Posed]
    own: tuple[Field, ...]
    hero: tuple[Field, ...] = HERO
    foe: tuple[Field, ...] = ()

    @property
    def groups(self) -> dict[str, tuple[Field, ...]]:
        found = {"The question": self.own, "The hero": self.hero, "The monster": self.foe}
        found["The answer"] = (fields.RIDERS, fields.CLASSIC, fields.SAMPLES)
        return {title: group for title, group in found.items() if group}

    @property
    def fields(self) -> dict[str, Field]:
        return {each.name: each for group in self.groups.values() for each in group}


def spells(content: Catalogue) -> list[str]:
    return [spell_name(kind.name) for kind in content.objects.values() if kind.spell]


def material_field(help: str) -> Field:
    return choice("material", "Material", help, lambda content: content.materials)


def of_the_hero(*names: str) -> tuple[Field, ...]:
    """For a question on which the rest have no bearing."""
    return tuple(each for each in HERO if each.name in (*names, "scenario", "save"))
