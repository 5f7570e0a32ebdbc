"""The commands that look things up, and their flags. `lookups` prints the answers."""

from typing import Annotated

from cyclopts import Parameter

from palehorse.cli.formats import Markup
from palehorse.cli.options import BadInput, Classic, GameOptions, Packs, Switch, content


def item(
    *words: Annotated[str, Parameter(allow_leading_hyphen=True, name="ITEM")],
    every: Annotated[Switch, Parameter(name="--all")] = False,
    riders: str = "nethack-3.6.7",
    pack: Packs = (),
    classic: Classic = False,
    json: Switch = False,
    markup: Markup | None = None,
) -> None:
    """Show an object's weight, price and AC, in each material that it can be made of.

    Example: palehorse item "mithril chain mail"

    Parameters
    ----------
    words
        The object, written as a wish.
    every
        List every type, in its base material.
    riders
        The ruleset, for the few objects that one adds.
    json
        Print name, material, weight, price and ac as JSON.
    """
    from palehorse.cli import lookups

    if every == bool("".join(words).strip()):
        raise BadInput('Give either an object, such as "mithril chain mail", or --all.')
    if markup and markup.is_chosen_over(json=json):
        from palehorse.cli import pasting

        pasting.entry(markup, "item", " ".join(words), riders, pack, classic)
    elif every:
        lookups.show_every_item(content(riders, pack, classic), json)
    else:
        lookups.show_item(" ".join(words), content(riders, pack, classic), json)


def monster(
    *words: Annotated[str, Parameter(name="MONSTER")],
    every: Annotated[Switch, Parameter(name="--all")] = False,
    riders: str = "nethack-3.6.7",
    pack: Packs = (),
    classic: Classic = False,
    json: Switch = False,
    markup: Markup | None = None,
) -> None:
    """Show a monster's figures, attacks, resistances and hatreds.

    Example: palehorse monster "master mind flayer"

    Parameters
    ----------
    words
        The monster's name.
    every
        List every species.
    riders
        The ruleset for Death and the Riders.
    json
        Print the figures as JSON, one monster a line.
    """
    from palehorse.cli import lookups

    name = " ".join(words).strip()
    if every == bool(name):
        raise BadInput("Give either a monster, such as Death, or --all.")
    if markup and markup.is_chosen_over(json=json):
        from palehorse.cli import pasting

        pasting.entry(markup, "monster", name, riders, pack, classic)
    else:
        lookups.show_monsters(name, content(riders, pack, classic), json)


def lore(
    *words: Annotated[str, Parameter(allow_leading_hyphen=True, name="NAME")],
    every: Annotated[Switch, Parameter(name="--all")] = False,
    riders: str = "nethack-3.6.7",
    pack: Packs = (),
    classic: Classic = False,
    json: Switch = False,
    markup: Markup | None = None,
) -> None:
    """Read the encyclopedia: what a thing is, and what it does.

    Example: palehorse lore "scare monster"

    Parameters
    ----------
    words
        A monster, object, artifact, material, trap, piece of terrain, role, race, god, place or
        omen. A part of a name, or a map symbol, lists all that have it.
    every
        Print every entry.
    riders
        The ruleset for Death and the Riders.
    json
        Print name, kind, text, prose and facts as JSON, one entry a line.
    """
    from palehorse.cli import lore as printer
    from palehorse.cli import pasting

    if flag := next((word for word in words if word.startswith("--")), ""):
        raise BadInput(f"Unknown option: {flag[:80]}.")
    name = " ".join(words).strip()
    if every == bool(name):
        raise BadInput('Give either a name, such as "floating eye", or --all.')
    is_pasted = markup and markup.is_chosen_over(json=json)
    found = printer.found(ruleset := content(riders, pack, classic), name)
    if markup and is_pasted:
        command = pasting.command_line("lore", name, riders, pack, classic)
        printer.as_markup(ruleset, found, markup, command)
    else:
        (printer.as_json if json else printer.as_text)(ruleset, found)


def hero(
    *,
    role: str | None = None,
    race: str | None = None,
    gender: str | None = None,
    align: str | None = None,
    descendant: str | None = None,
    pack: Packs = (),
    classic: Classic = False,
    seed: int | None = None,
    daily: Switch = False,
    count: int = 1,
    json: Switch = False,
) -> None:
    """Roll new heroes, just as a game with the same seed would.

    Example: palehorse hero --race drow --gender female --seed 1 --count 3

    Parameters
    ----------
    role
        By name or three-letter code. By default, wizard.
    race
        By default, human.
    gender
        female or male.
    align
        lawful, neutral or chaotic.
    descendant
        The artifact that the hero inherits.
    seed
        The first hero's. Each of the others has the next.
    daily
        The hero of today's daily game.
    count
        How many.
    json
        Print role, attributes, hp, energy, ac, gold, pet and inventory as JSON, one hero a line.
    """
    from palehorse.cli import lookups

    if count < 1:
        raise BadInput(f"--count must be at least 1, not {count}.")
    if daily and count > 1:
        raise BadInput("--daily has one hero, so it cannot go with --count.")
    options = GameOptions(
        role=role,
        pack=pack,
        classic=classic or None,
        race=race,
        gender=gender,
        align=align,
        descendant=descendant,
        seed=seed,
        daily=daily,
    )
    lookups.show_heroes(options.series(), count, json)


def riders(*rulesets: str, json: Switch = False, markup: Markup | None = None) -> None:
    """Show the Riders' rulesets side by side.

    Example: palehorse riders nethack-3.6.7 evilhack mine.toml

    Parameters
    ----------
    rulesets
        Names or files. With none, all nine.
    json
        Print one ruleset a line, as JSON.
    """
    from palehorse.cli import lookups

    if markup and markup.is_chosen_over(json=json):
        from palehorse.cli import pasting

        pasting.riders(markup, rulesets)
    else:
        lookups.show_rulesets(rulesets, json)
