"""`palehorse odds`: the questions and their flags."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from cyclopts import App, Parameter

from palehorse.cli.odds_options import FoeOptions, HeroOptions, Output
from palehorse.cli.options import DEFAULT, BadInput, Packs, Switch, content

if TYPE_CHECKING:
    from palehorse.odds import Answer, Effort

app = App(
    name="odds",
    help="Work out odds from the game's own rules.\n\n"
    'Example: palehorse odds hit "silver saber" "vampire lord" --xl 14 --skill basic',
    help_format="plaintext",
)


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
        One that the role allows, or all. Human unless given.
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
