"""The flags that the questions of `palehorse odds` share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from palehorse.cli.options import BadInput, Switch

if TYPE_CHECKING:
    from palehorse.odds import Answer, Effort, Foe, Hero

Many = Annotated[list[str], Parameter(negative=(), allow_leading_hyphen=True)]
Signed = Annotated[int | None, Parameter(allow_leading_hyphen=True)]


@Parameter(name="*", group="The hero")
@dataclass(kw_only=True)
class HeroOptions:
    role: str | None = None
    """Wizard unless given."""
    race: str | None = None
    """Human unless given."""
    xl: int | None = None
    """Experience level, 1 to 30."""
    hp: int | None = None
    """Hit points."""
    max_hp: int | None = None
    """Maximum hit points."""
    ac: Signed = None
    """Armor class, in place of what the gear gives."""
    luck: Signed = None
    """-13 to 13."""
    strength: Annotated[int | None, Parameter(name="--str")] = None
    """3 to 25."""
    dex: int | None = None
    """3 to 25."""
    con: int | None = None
    """3 to 25."""
    intelligence: Annotated[int | None, Parameter(name="--int")] = None
    """3 to 25."""
    wis: int | None = None
    """3 to 25."""
    magic_resistance: Switch = False
    """Short for --trait magic-resistance."""
    undead: Switch = False
    """Short for --trait undead."""
    trait: Many = field(default_factory=list)
    """Such as half-physical-damage. It can be repeated."""
    wielding: Annotated[str | None, Parameter(allow_leading_hyphen=True)] = None
    """An object, written as a wish."""
    offhand: Annotated[str | None, Parameter(allow_leading_hyphen=True)] = None
    """Likewise: the second of two weapons."""
    wearing: Many = field(default_factory=list)
    """Likewise. It can be repeated."""
    skill: str | None = None
    """unskilled to expert, in the weapon or school asked about; unarmed, up to grand master."""
    scenario: str | None = None
    """Use this scenario's hero."""
    save: str | None = None
    """Use the hero of the game saved under this name, as far as they know themselves."""

    def hero(self, kit: bool = False) -> "Hero":
        from palehorse.odds import Hero
        from palehorse.storage import names

        scores = {"str": self.strength, "dex": self.dex, "con": self.con}
        scores |= {"int": self.intelligence, "wis": self.wis}
        traits = ["magic-resistance"] * self.magic_resistance + ["undead"] * self.undead
        return Hero(
            role=self.role,
            race=self.race,
            xl=self.xl,
            hp=self.hp,
            max_hp=self.max_hp,
            ac=self.ac,
            luck=self.luck,
            attributes={name: score for name, score in scores.items() if score is not None},
            traits=traits + self.trait,
            wielding=self.wielding,
            offhand=self.offhand,
            wearing=self.wearing,
            skill=self.skill,
            kit=kit and not (self.save or self.wearing),
            scenario=self.scenario,
            game=None if self.save is None else names.peek(self.save),
        )


@Parameter(name="*", group="The monster")
@dataclass(kw_only=True)
class FoeOptions:
    monster_hp: int | None = None
    """By default, every number that it could be born with."""
    depth: int | None = None
    """Where it was born, which sets its level."""
    monster_gear: Many = field(default_factory=list)
    """Something that it wears or wields. It can be repeated."""

    def foe(self, name: str) -> "Foe":
        from palehorse.odds import Foe

        return Foe(name, self.monster_hp, self.depth, self.monster_gear)


@Parameter(name="*", group="The answer")
@dataclass(kw_only=True)
class Output:
    json: Switch = False
    """One answer a line, with exact figures as fractions."""
    csv: Switch = False
    """One figure a row."""
    plot: Path | None = None
    """Also draw it, in a .png or .svg file."""
    samples: int | None = None
    """How many trials to make, if it cannot be worked out exactly."""

    def show(self, questions: "dict[str, Callable[[Effort], Answer]]", by: str = "riders") -> None:
        from palehorse.cli import reports

        if self.json and self.csv:
            raise BadInput("Give --json or --csv, not both.")
        reports.answer(questions, by, self)
