"""The menus before a game."""

from dataclasses import replace
from string import ascii_letters

from palehorse.content import catalogue, rulesets, scenarios
from palehorse.content.catalogue import Catalogue
from palehorse.content.reading import ContentError
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.roles import God, Role
from palehorse.engine.new_game import (
    Setup,
    content_of,
    heirlooms,
    hero_choices,
    hero_of,
    new_hero_record,
    pantheon_of,
    playable_roles,
    role_of,
    roles_for,
    ruleset_of,
    with_additions,
    with_random_role,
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
    ("Thirteen roles. Fourteen races. Twenty-one materials. Death at the end of it.", Style()),
    ("", Style()),
    ("Type a name, and Enter. A name that you have used resumes its game.", Style("cyan")),
)

_GROUPS = {True: "Good for a first game", False: "Harder"}
_SWITCH = {
    True: "Go classic: no themed rooms, omens, forges, new monsters or Stables",
    False: "Put back the additions, which this classic game leaves out",
}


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


def fill_in(console: Console, setup: Setup, daily: Setup | None) -> Dialogue[Setup]:
    content = content_of(setup)
    if setup.scenario is None:
        setup = yield from _pick_game(console, setup, daily)
    if setup.daily:
        return setup
    setup = with_scenario_hero(setup)
    if not setup.role:
        picked = yield from _pick_role(console, setup)
        setup = replace(setup, role=picked) if picked else with_random_role(setup)
    role = role_of(setup)
    peoples = content.races_of[role.name]
    races = [peoples[name] for name in dict.fromkeys(each.race for each in hero_choices(setup))]
    rows = [Row(f"{race.name:<11} {race.summary}", letter=race.key) for race in races]
    race = yield from _pick(console, "race", [race.name for race in races], rows)
    setup = replace(setup, race=race or new_hero_record(setup).race)
    genders: list[str] = list(dict.fromkeys(each.gender for each in hero_choices(setup)))
    rows = [Row(gender, letter=gender[0]) for gender in genders]
    setup = replace(setup, gender=(yield from _pick(console, "gender", genders, rows)))
    sides = list(dict.fromkeys(each.alignment for each in hero_choices(setup)))
    gods = pantheon_of(setup).gods | peoples[setup.race or ""].gods
    rows = [Row(f"{side:<9}You serve {_styled(gods[side])}.", letter=side[0]) for side in sides]
    setup = replace(setup, alignment=(yield from _pick(console, "alignment", list(sides), rows)))
    if setup.descendant or role.formulas != "dnethack" or _teaches(setup):
        return setup
    return replace(setup, descendant=(yield from _pick_heirloom(console, content, role)))


def _teaches(setup: Setup) -> bool:
    """A newcomer is not asked about heirlooms."""
    file = scenarios.named(setup.scenario) if isinstance(setup.scenario, str) else setup.scenario
    return file is not None and bool(scenarios.read(file).lessons)


def _styled(god: God) -> str:
    return f"{god.name}, a goddess" if god.goddess else god.name


def _scenario_row(name: str, heading: str = "") -> Row:
    shipped = scenarios.read(scenarios.named(name))
    return Row(f"{shipped.title:<18}{shipped.summary}", heading, name[0])


def _games(setup: Setup, daily: Setup | None) -> list[tuple[Row, Setup]]:
    """The tutorial comes first."""
    tutorial, *others = scenarios.NAMES
    new = Row(f"{'A new game':<18}From the first room to the high altar.", letter="n")
    games = [(_scenario_row(tutorial), replace(setup, scenario=tutorial)), (new, setup)]
    if daily:
        games.append((Row(f"{'The daily game':<18}Today, {hero_of(daily)}.", letter="d"), daily))
    return games + [
        (_scenario_row(name, "Scenarios, unscored"), replace(setup, scenario=name))
        for name in others
    ]


def _pick_game(console: Console, setup: Setup, daily: Setup | None) -> Dialogue[Setup]:
    """Enter alone is a new game."""
    while True:
        games, ruleset = _games(setup, daily), ruleset_of(setup.riders)
        rules = Row(f"Change the Riders, now {ruleset.name}", "Rules", "r")
        rows = [*(row for row, _ in games), rules, Row(_SWITCH[ruleset.additions], "Rules", "c")]
        picks = yield from menus.choose(console, "What will you play?", rows)
        if picks is None:
            raise Withdrawn
        if not picks:
            return setup
        if picks[0][0] < len(games):
            game = games[picks[0][0]][1]
            if ruleset.additions or game.daily or (yield from _switched(console, game, False)):
                return game
        elif picks[0][0] > len(games):
            setup = (yield from _switched(console, setup, not ruleset.additions)) or setup
        elif name := (yield from _pick_ruleset(console)):
            setup = replace(setup, riders=ruleset.under(name))


def _switched(console: Console, setup: Setup, additions: bool) -> Dialogue[Setup | None]:
    """None, once the player has been told why it cannot be."""
    try:
        switched = with_additions(setup, additions)
        if ruleset_of(switched.riders).additions == additions:
            return switched
        why = "Your files do not fit the additions."
    except ContentError as error:
        why = str(error).splitlines()[-1]
    yield from console.say(why)
    yield from console.more()
    return None


def _pick_role(console: Console, setup: Setup) -> Dialogue[str | None]:
    """Of those that agree with what has been chosen."""
    roles = sorted(roles_for(setup), key=lambda role: (not role.suits_beginners, role.name))
    keys = _letters(playable_roles(content_of(setup)))
    rows = [
        Row(f"{role.name:<13} {role.summary}", _GROUPS[role.suits_beginners], keys[role.name])
        for role in roles
    ]
    return (yield from _pick(console, "role", [role.name for role in roles], rows))


def _letters(roles: list[Role]) -> dict[str, str]:
    """Each one's key, or its initial, in capitals if that is taken; or else any that is free."""
    keys: dict[str, str] = {}
    for role in sorted(roles, key=lambda role: role.key is None):
        wanted = (role.key or role.name[0].lower(), role.name[0].upper(), *ascii_letters)
        free = (key for key in wanted if key in ascii_letters and key not in keys.values())
        keys[role.name] = next(free, "")
    return keys


def _pick_ruleset(console: Console) -> Dialogue[str | None]:
    summaries = [catalogue.load(RulesetFiles(name)).rules.summary for name in rulesets.NAMES]
    rows = [Row(f"{name:<15}{text}") for name, text in zip(rulesets.NAMES, summaries, strict=True)]
    picks = yield from menus.choose(console, "Pick the Riders' rules", rows)
    return rulesets.NAMES[picks[0][0]] if picks else None


def _pick_heirloom(console: Console, content: Catalogue, role: Role) -> Dialogue[str | None]:
    yield from console.more()
    question = "Inherit an artifact, for lower attributes and harder monsters?"
    if (yield from prompts.yes_no(console, question)) != "y":
        return None
    options = [content.artifacts[name] for name in heirlooms(content, role.name)]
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
