"""`palehorse odds`: the questions and their flags."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import App, Parameter

from palehorse.cli.options import DEFAULT, BadInput, Packs, Switch, content

if TYPE_CHECKING:
    from palehorse.odds import Answer, Effort, Foe, Hero

app = App(
    name="odds",
    help="Work out odds from the game's own rules.\n\n"
    'Example: palehorse odds hit "silver saber" "vampire lord" --xl 14 --skill basic',
    help_format="plaintext",
)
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
    wearing: Many = field(default_factory=list)
    """Likewise. It can be repeated."""
    skill: str | None = None
    """unskilled, basic, skilled or expert, in the weapon or school asked about."""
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


def _each(
    riders: str, ask: "Callable[[str, Effort], Answer]"
) -> "dict[str, Callable[[Effort], Answer]]":
    from functools import partial

    from palehorse.content.rulesets import NAMES

    return {name: partial(ask, name) for name in (NAMES if riders.lower() == "all" else [riders])}


@app.command
def touch(
    *,
    rounds: int = 0,
    riders: str = DEFAULT,
    hero: HeroOptions | None = None,
    pack: Packs = (),
    output: Output | None = None,
) -> None:
    """One deadly touch that has hit.

    Example: palehorse odds touch --xl 30 --hp 100 --max-hp 100 --riders all

    Parameters
    ----------
    rounds
        Also give the chance to be alive after each of so many rounds of Death's attacks.
    riders
        A ruleset, a file, or all.
    """
    from palehorse import odds

    who = (hero or HeroOptions()).hero()
    (output or Output()).show(
        _each(
            riders,
            lambda name, e: odds.touch(who, riders=name, rounds=rounds, packs=pack, effort=e),
        )
    )


@app.command
def hit(
    weapon: Annotated[str, Parameter(allow_leading_hyphen=True)],
    monster: str,
    /,
    *,
    material: str | None = None,
    riders: str = DEFAULT,
    hero: HeroOptions | None = None,
    foe: FoeOptions | None = None,
    pack: Packs = (),
    output: Output | None = None,
) -> None:
    """One blow: the chance to hit, the damage, and the blows to kill.

    Example: palehorse odds hit "+3 long sword" "vampire lord" --xl 14 --material all

    Parameters
    ----------
    weapon
        Written as a wish, or hands for whatever the hero already has in them.
    monster
        The monster's name.
    material
        One to make the weapon of, several with commas between, or all.
    riders
        A ruleset, a file, or all.
    """
    from functools import partial

    from palehorse import odds
    from palehorse.cli.lookups import in_materials

    who, target = (hero or HeroOptions()).hero(), (foe or FoeOptions()).foe(monster)

    def ask(text: str | None, ruleset: str, effort: "Effort") -> "Answer":
        return odds.hit(text, target, who, riders=ruleset, packs=pack, effort=effort)

    if material and riders.lower() == "all":
        raise BadInput("Compare either materials or rulesets, not both.")
    if material:
        versions = in_materials(weapon, material, content(riders, pack)).items()
        (output or Output()).show(
            {m: partial(ask, text, riders) for m, text in versions}, "material"
        )
    else:
        held = None if weapon.lower() == "hands" else weapon
        (output or Output()).show(_each(riders, partial(ask, held)))


@app.command
def fight(
    monster: str,
    /,
    *,
    turns: int = 100,
    riders: str = DEFAULT,
    hero: HeroOptions | None = None,
    foe: FoeOptions | None = None,
    pack: Packs = (),
    output: Output | None = None,
) -> None:
    """A fight to the death, toe to toe. The hero has a new game's kit, unless --wearing is given.

    Example: palehorse odds fight "soldier ant" --xl 8 --ac 2

    Parameters
    ----------
    monster
        The monster's name.
    turns
        Call it undecided after so many.
    riders
        A ruleset, a file, or all.
    """
    from palehorse import odds

    who, target = (hero or HeroOptions()).hero(kit=True), (foe or FoeOptions()).foe(monster)
    (output or Output()).show(
        _each(
            riders,
            lambda name, e: odds.fight(target, who, turns=turns, riders=name, packs=pack, effort=e),
        )
    )


@app.command
def revive(
    monster: str = "Death",
    /,
    *,
    turns: int | None = None,
    riders: str = DEFAULT,
    pack: Packs = (),
    output: Output | None = None,
) -> None:
    """The chance that a Rider or a troll is back by each turn.

    Example: palehorse odds revive Death --turns 14 --riders all

    Parameters
    ----------
    monster
        The monster's name.
    turns
        Also give the chance that it is back within so many.
    riders
        A ruleset, a file, or all.
    """
    from palehorse import odds

    (output or Output()).show(
        _each(
            riders,
            lambda name, e: odds.revive(monster, turns=turns, riders=name, packs=pack, effort=e),
        )
    )


@app.command
def cast(
    spell: str,
    /,
    *,
    hero: HeroOptions | None = None,
    pack: Packs = (),
    output: Output | None = None,
) -> None:
    """Casting a spell: success, energy and hunger.

    Example: palehorse odds cast "magic missile" --xl 6 --wearing "mithril chain mail"
    """
    from palehorse import odds

    who = (hero or HeroOptions()).hero()
    (output or Output()).show({"": lambda e: odds.cast(spell, who, packs=pack, effort=e)})


@app.command
def read(
    spell: str,
    /,
    *,
    hero: HeroOptions | None = None,
    pack: Packs = (),
    output: Output | None = None,
) -> None:
    """Studying a spellbook, which may be called blessed or cursed.

    Example: palehorse odds read "finger of death" --xl 12 --int 17
    """
    from palehorse import odds

    who = (hero or HeroOptions()).hero()
    (output or Output()).show({"": lambda e: odds.read(spell, who, packs=pack, effort=e)})


@app.command
def write(
    subject: str,
    /,
    *,
    known: Switch = False,
    charges: int = 99,
    hero: HeroOptions | None = None,
    pack: Packs = (),
    output: Output | None = None,
) -> None:
    """Writing a scroll or a spellbook with a marker: success and ink.

    Example: palehorse odds write "scroll of charging" --xl 10 --luck 5 --charges 12

    Parameters
    ----------
    subject
        The scroll or spellbook.
    known
        The hero has identified it.
    charges
        The marker's.
    """
    from palehorse import odds

    who = (hero or HeroOptions()).hero()
    (output or Output()).show(
        {"": lambda e: odds.write(subject, who, known=known, charges=charges, packs=pack, effort=e)}
    )


@app.command
def material(
    item: str, /, *, gehennom: Switch = False, pack: Packs = (), output: Output | None = None
) -> None:
    """The chance of each material, for a new object.

    Example: palehorse odds material "chain mail"

    Parameters
    ----------
    item
        The object.
    gehennom
        For one that is made there.
    """
    from palehorse import odds

    (output or Output()).show({"": lambda _: odds.material(item, gehennom=gehennom, packs=pack)})


@app.command
def attributes(
    *,
    role: str | None = None,
    race: str | None = None,
    descendant: Switch = False,
    pack: Packs = (),
    output: Output | None = None,
) -> None:
    """Each starting attribute's distribution.

    Example: palehorse odds attributes --race elf

    Parameters
    ----------
    role
        Wizard unless given.
    race
        One of the thirteen, or all. Human unless given.
    descendant
        For a hero who inherits an artifact.
    """
    from functools import partial

    from palehorse import odds
    from palehorse.engine.new_game import Setup, hero_choices

    def ask(name: str, effort: "Effort") -> "Answer":
        return odds.attributes(name, role=role, descendant=descendant, packs=pack, effort=effort)

    anyone = Setup(0, race=None, riders=content(None, pack), role=role)
    legal = list(dict.fromkeys(each.race for each in hero_choices(anyone)))
    races = legal[:1] if race is None else legal if race.lower() == "all" else [race]
    (output or Output()).show({name: partial(ask, name) for name in races}, "race")


@app.command
def price(
    amount: int,
    /,
    *,
    category: Annotated[str, Parameter(name="--class")],
    cha: int = 10,
    sell: Switch = False,
    dupe: Switch = False,
    pack: Packs = (),
    output: Output | None = None,
) -> None:
    """What an unidentified object may be, given a shop's price for it.

    Example: palehorse odds price 178 --class scroll --cha 10

    Parameters
    ----------
    amount
        For one.
    category
        Such as scroll or armor, or its symbol.
    cha
        Charisma, 3 to 25.
    sell
        It is the keeper's offer, not the asking price.
    dupe
        The hero has a dunce cap or a visible shirt.
    """
    from palehorse import odds

    (output or Output()).show(
        {"": lambda _: odds.price(amount, category, cha=cha, sell=sell, dupe=dupe, packs=pack)}
    )
