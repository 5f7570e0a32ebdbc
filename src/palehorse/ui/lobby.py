"""The menus before a game."""

from dataclasses import replace
from string import ascii_letters

from palehorse.content import catalogue, rulesets, scenarios
from palehorse.content.catalogue import Catalogue
from palehorse.content.rulesets import RulesetFiles
from palehorse.dice import SeededDice
from palehorse.engine.new_game import (
    ROLE,
    BadSetup,
    Setup,
    content_of,
    heirlooms,
    hero_choices,
    new_hero_record,
    playable_roles,
    role_of,
    ruleset_of,
    with_scenario_hero,
)
from palehorse.rules.questions import Row
from palehorse.ui.config.styles import Style
from palehorse.ui.screen import COLUMNS
from palehorse.ui.widgets import menus, prompts
from palehorse.ui.widgets.console import Console, Dialogue

_HORSE = r"""
                                      /\ /\
                                    _/  '  \__
                                 .-'/   o     `-._
                              .-'  /              `.
                            .'    /      .-.___   ,_)
                           /     |      /      `--'
                          /      |     |
                         /_______|______\
"""
_TITLE = (
    ("p a l e h o r s e", Style("white", effect="bold")),
    ("", Style()),
    ("One Wizard. Thirteen races. Twenty-one materials. Death at the end of it.", Style()),
    ("", Style()),
    ("Type a name, and Enter. A name that you have used resumes its game.", Style("cyan")),
)


class Withdrawn(Exception):
    """The player left before a game began. Its arguments are what to tell them on the way out."""


def ask_name(console: Console) -> Dialogue[str]:
    console.backdrop = [(line, Style("lightcyan")) for line in [*_HORSE.splitlines(), ""]]
    console.backdrop += [(text.center(COLUMNS).rstrip(), style) for text, style in _TITLE]
    while True:
        name = yield from prompts.line(console, "Who are you?")
        if name is None:
            raise Withdrawn
        if name.strip():
            console.backdrop = []
            return name.strip()


def fill_in(console: Console, setup: Setup) -> Dialogue[Setup]:
    content = content_of(setup)
    if setup.scenario is None:
        setup = yield from _pick_game(console, setup)
    setup = with_scenario_hero(setup)
    setup = replace(setup, role=setup.role or (yield from _pick_role(console, setup)))
    races = [content.races[name] for name in dict.fromkeys(c.race for c in hero_choices(setup))]
    rows = [Row(f"{race.name:<11} {race.summary}", letter=race.key) for race in races]
    race = yield from _pick(console, "race", [race.name for race in races], rows)
    setup = replace(setup, race=race or new_hero_record(setup).race)
    genders: list[str] = list(dict.fromkeys(each.gender for each in hero_choices(setup)))
    rows = [Row(gender, letter=gender[0]) for gender in genders]
    setup = replace(setup, gender=(yield from _pick(console, "gender", genders, rows)))
    sides = list(dict.fromkeys(each.alignment for each in hero_choices(setup)))
    gods = role_of(setup).gods | content.races[setup.race or ""].gods
    rows = [Row(f"{side:<9}You serve {gods[side].name}.", letter=side[0]) for side in sides]
    setup = replace(setup, alignment=(yield from _pick(console, "alignment", list(sides), rows)))
    return replace(
        setup, descendant=setup.descendant or (yield from _pick_heirloom(console, content))
    )


def _pick_game(console: Console, setup: Setup) -> Dialogue[Setup]:
    shipped = [scenarios.read(scenarios.named(name)) for name in scenarios.NAMES]
    rows = [Row(f"{'A new game':<18}From the first room to the high altar.", letter="n")]
    rows += [
        Row(f"{each.title:<18}{each.summary}", "Scenarios, unscored", name[0])
        for name, each in zip(scenarios.NAMES, shipped, strict=True)
    ]
    while True:
        rules = Row(f"Change the Riders, now {ruleset_of(setup.riders).name}", "Rules", "r")
        picks = yield from menus.choose(console, "What will you play?", [*rows, rules])
        if picks is None:
            raise Withdrawn
        index = picks[0][0] if picks else 0
        if index < len(rows):
            return replace(setup, scenario=[None, *scenarios.NAMES][index])
        if name := (yield from _pick_ruleset(console)):
            setup = replace(setup, riders=ruleset_of(setup.riders).under(name))


def _pick_role(console: Console, setup: Setup) -> Dialogue[str]:
    """Of those that agree with what has been chosen, the Wizard first."""
    roles = sorted(playable_roles(content_of(setup)), key=lambda role: role.name != ROLE)
    names = [role.name for role in roles if _allows(replace(setup, role=role.name))]
    rows = [Row(name, letter=key) for name, key in zip(names, _letters(names), strict=True)]
    picked = yield from _pick(console, "role", names, rows)
    return picked or SeededDice(setup.seed, "role").pick(names)


def _allows(setup: Setup) -> bool:
    try:
        return bool(hero_choices(setup))
    except BadSetup:
        return False


def _letters(names: list[str]) -> list[str]:
    """Each one's initial, in capitals if that is taken, as in NetHack; or else any that is free."""
    letters: list[str] = []
    for name in names:
        wanted = (name[0].lower(), name[0].upper(), *ascii_letters)
        letters.append(next((k for k in wanted if k in ascii_letters and k not in letters), ""))
    return letters


def _pick_ruleset(console: Console) -> Dialogue[str | None]:
    summaries = [catalogue.load(RulesetFiles(name)).rules.summary for name in rulesets.NAMES]
    rows = [Row(f"{name:<15}{text}") for name, text in zip(rulesets.NAMES, summaries, strict=True)]
    picks = yield from menus.choose(console, "Pick the Riders' rules", rows)
    return rulesets.NAMES[picks[0][0]] if picks else None


def _pick_heirloom(console: Console, content: Catalogue) -> Dialogue[str | None]:
    yield from console.more()
    question = "Inherit an artifact, for lower attributes and harder monsters?"
    if (yield from prompts.yes_no(console, question)) != "y":
        return None
    options = [content.artifacts[name] for name in heirlooms(content)]
    rows = [Row(f"{each.name:<13} {each.material} {each.base}") for each in options]
    picks = yield from menus.choose(console, "Pick your heirloom", rows)
    return options[picks[0][0]].name if picks else None


def _pick(console: Console, what: str, options: list[str], rows: list[Row]) -> Dialogue[str | None]:
    """None leaves it to the seed."""
    if len(options) == 1:
        return options[0]
    picks = yield from menus.choose(
        console, f"Pick your {what}", [*rows, Row("random", letter="*")]
    )
    if picks is None:
        raise Withdrawn
    return [*options, None][picks[0][0]] if picks else None
