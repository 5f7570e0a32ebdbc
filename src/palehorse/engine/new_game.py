"""The choices that start a game, and the world that they make."""

from dataclasses import dataclass, replace
from typing import TypeVar, get_args

from palehorse.content import catalogue, rulesets, scenarios
from palehorse.content.catalogue import Catalogue
from palehorse.content.contents import HeroChoice
from palehorse.content.grammar import an, capital
from palehorse.content.reading import ContentError, Source
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.roles import Role
from palehorse.content.suggestions import did_you_mean, nearest
from palehorse.content.terms import Attribute, Gender
from palehorse.dice import SeededDice
from palehorse.engine import wishlists
from palehorse.levelgen.plan import plan_dungeon
from palehorse.levels import level_change
from palehorse.rules.context import Context
from palehorse.rules.core import knowledge
from palehorse.rules.hazards import daylight
from palehorse.rules.making import hero as new_hero
from palehorse.rules.queries import attributes
from palehorse.rules.queries.attributes import own_god
from palehorse.rules.queries.traits import has
from palehorse.rules.reactions import REACTIONS
from palehorse.scenario import stage
from palehorse.scenario.items import ScenarioError, one_of
from palehorse.state.creature import ACTION, Creature
from palehorse.state.hero import Hero
from palehorse.state.level import Level
from palehorse.state.options import Mode
from palehorse.state.place import Place
from palehorse.state.world import Calendar, World

S = TypeVar("S", bound=str)
ROLE = "Wizard"
LARGEST_SEED = 2**64 - 1
LONGEST_NAME = 32
GENDERS: tuple[Gender, ...] = get_args(Gender)


class BadSetup(ContentError):
    """A choice that no game can start with. The message names the legal ones."""


@dataclass(frozen=True)
class Setup:
    """Whatever is None is picked by the seed, except that there is then no heirloom."""

    seed: int
    name: str = "Wizard"
    race: str | None = "human"
    gender: str | None = None
    alignment: str | None = None
    riders: str | RulesetFiles = rulesets.DEFAULT
    """A name is always that of a shipped ruleset. `catalogue.find` also reads files and packs."""
    mode: Mode = "normal"
    calendar: Calendar | None = None
    descendant: str | None = None
    role: str | None = None
    """None is the scenario's, or else the Wizard."""
    scenario: str | Source | None = None
    """Likewise: `scenarios.find` reads files."""
    pet_name: str = ""
    bones: bool = False
    """Whether a scored game finds what earlier ones have left, and leaves its own."""


def choose(what: str, given: str, legal: list[S] | tuple[S, ...]) -> S:
    """Match a name whatever its case, or explain."""
    by_name = {option.lower(): option for option in legal}
    if given.lower() in by_name:
        return by_name[given.lower()]
    hint = did_you_mean(nearest(given, legal), quote="")
    raise BadSetup(f"{given!r} is not an available {what}.{hint} Choose from: {', '.join(legal)}.")


def ruleset_of(riders: str | RulesetFiles) -> RulesetFiles:
    return rulesets.named(riders) if isinstance(riders, str) else riders


def content_of(setup: Setup) -> Catalogue:
    return catalogue.load(ruleset_of(setup.riders))


def playable_roles(content: Catalogue) -> list[Role]:
    return [role for role in content.roles.values() if not role.scenario_only]


def role_of(setup: Setup) -> Role:
    """It goes by its name or its code."""
    content, given = content_of(setup), ROLE if setup.role is None else setup.role
    roles, usual = content.roles.values(), [role.name for role in playable_roles(content)]
    known = {role.code.lower(): role for role in roles} | {
        role.name.lower(): role for role in roles
    }
    role = known.get(given.lower()) or content.roles[choose("role", given, usual)]
    if role.scenario_only and setup.scenario is None and setup.mode != "debug":
        raise BadSetup(f"The {role.name} is only for scenarios. Choose from: {', '.join(usual)}.")
    return role


def _script(setup: Setup) -> Source | None:
    return scenarios.named(setup.scenario) if isinstance(setup.scenario, str) else setup.scenario


def with_scenario_hero(setup: Setup) -> Setup:
    """Take from the scenario whatever has not been chosen."""
    file = _script(setup)
    if file is None:
        return setup
    spec, content = scenarios.read(file).hero, content_of(setup)
    try:
        role = one_of(spec.role, content.roles, "hero.role")
        race = spec.race and one_of(spec.race, content.races, "hero.race")
    except ScenarioError as error:
        raise ContentError(f"{file.name}, {error}") from error
    own = replace(setup, role=role if setup.role is None else setup.role, race=setup.race or race)
    if role_of(own).name != role:
        return replace(own, race=setup.race)  # the file's hero was meant for another role
    if race and own.race and own.race.lower() != race:
        return own  # the file's gender and alignment were meant for another race
    return replace(own, gender=own.gender or spec.gender, alignment=own.alignment or spec.alignment)


def with_usual_race(setup: Setup) -> Setup:
    """Where nobody is asked: the scenario's, or else the first that fits, which is human."""
    setup = with_scenario_hero(setup)
    return replace(setup, race=setup.race or hero_choices(setup)[0].race)


def hero_choices(setup: Setup) -> list[HeroChoice]:
    """Every legal hero that agrees with what has been chosen."""
    content, setup = content_of(setup), with_scenario_hero(setup)
    role = role_of(setup)
    legal = content.heroes(role)
    if setup.race:
        race = choose("race", setup.race, list(content.races))
        races = dict.fromkeys(each.race for each in legal)
        if race not in races:
            options = f"{capital(an(role.name))} can be: {', '.join(races)}"
            raise BadSetup(f"There is no {race} {role.name}. {options}.")
        legal = [each for each in legal if each.race == race]
    gender = setup.gender and choose("gender", setup.gender, GENDERS)
    side = setup.alignment and choose("alignment", setup.alignment, role.alignments)
    left = [c for c in legal if gender in (None, "", c.gender) and side in (None, "", c.alignment)]
    if not left:
        race = legal[0].race if setup.race else ""
        wanted = " ".join(filter(None, (side, gender, race, role.name)))
        options = ", ".join(dict.fromkeys(f"{each.alignment} {each.gender}" for each in legal))
        raise BadSetup(f"There is no {wanted}. {capital(an(race or role.name))} can be: {options}.")
    return left


def heirlooms(content: Catalogue) -> list[str]:
    """What a descendant may inherit: a weapon that is no god's to give and no quest's to win."""
    gods = [god for race in content.races.values() for god in race.gods.values()]
    crowning = {name for god in gods for name in god.crown_gifts}
    return [
        each.name
        for each in content.artifacts.values()
        if content.objects[each.base].weapon and "quest" not in each.quirks
        if each.name not in crowning and each.role not in content.roles
    ]


def check_name(name: str) -> None:
    """For a new hero. One who is already saved may have a longer name."""
    if len(name) > LONGEST_NAME:
        raise BadSetup(f"A name has at most {LONGEST_NAME} characters, not {len(name):,}.")


def new_hero_record(setup: Setup) -> Hero:
    check_name(setup.name)
    if not 0 <= setup.seed <= LARGEST_SEED:
        raise BadSetup(f"The seed must be from 0 to {LARGEST_SEED}, not {setup.seed}.")
    left, content, setup = hero_choices(setup), content_of(setup), with_scenario_hero(setup)
    race = SeededDice(setup.seed, "choices").pick(list(dict.fromkeys(each.race for each in left)))
    chosen = SeededDice(setup.seed, "choices", race).pick([c for c in left if c.race == race])
    hero = Hero(setup.name, role_of(setup).name, race, chosen.gender, chosen.alignment)
    if setup.descendant is not None:
        hero.birthright.heirloom = choose("heirloom", setup.descendant, heirlooms(content))
    return hero


def _calendar_of(seed: int) -> Calendar:
    """A chosen seed fixes the whole game, so its days are all ordinary but for the hour."""
    return Calendar(hour=SeededDice(seed, "calendar").below(24))


def check(setup: Setup) -> None:
    """Raises ContentError if no game could start so. The name may yet be a saved hero's."""
    setup = replace(setup, name="")
    if isinstance(setup.scenario, Source) or ruleset_of(setup.riders).packs:
        begin(setup)
    else:
        new_hero_record(setup)


def new_world(setup: Setup) -> tuple[Context, dict[Attribute, int]]:
    """A world with a hero in it but no level yet, and the hero's attributes as rolled."""
    ruleset = ruleset_of(setup.riders)
    content, hero = catalogue.load(ruleset), new_hero_record(setup)
    you = Creature(1, content.races[hero.race].body, "hero", 1, 1, 1, movement=ACTION)
    world = World(
        setup.seed, setup.mode, ruleset, hero, you, Level(Place(content.dungeon.start, 1), 1)
    )
    world.calendar = setup.calendar or _calendar_of(setup.seed)
    t = Context(world, content, REACTIONS, SeededDice(setup.seed, "appearances"))
    new_hero.deal_appearances(t)
    world.tune = "".join(t.dice.pick("ABCDEFG") for _ in range(5))
    t.dice = SeededDice(setup.seed, "hero")
    return t, new_hero.outfit(t)


def begin(setup: Setup) -> Context:
    """The first turn of a new world, with the greeting among its events."""
    t, _ = new_world(setup)
    t.world.plan = plan_dungeon(
        SeededDice(setup.seed, "plan"), t.catalogue.branches, attributes.role(t)
    )
    wishlists.check(t)
    if file := _script(setup):
        _stage(t, file)
    else:
        t.world.leaves_bones = setup.bones and setup.mode == "normal"
        level_change.begin_at(t, t.level.place)
        new_hero.bring_pet(t, setup.pet_name)
        daylight.mind_eyes(t, t.you)
        knowledge.look_around(t)
        t.events.clear()
    _greet(t)
    return t


def _stage(t: Context, file: Source) -> None:
    scenario = scenarios.read(file)
    try:
        t.world.scenario = stage.progress(t, scenario, stage.stage(t, scenario))
    except ScenarioError as error:
        raise ContentError(f"{file.name}, {error}") from error


def _greet(t: Context) -> None:
    hero, calendar, scenario = t.hero, t.world.calendar, t.world.scenario
    arrival, t.events = t.events, []
    t.say(f"Hello {hero.name}. You are a {hero.alignment} {hero.gender} {hero.race} {hero.role}.")
    if scenario is None:
        t.say(f"{capital(own_god(t))} wants the Amulet, from the bottom of the dungeon.")
    t.events += arrival
    if scenario and scenario.goal:
        t.say(scenario.goal.text)
    if calendar.moon != "neither":
        t.say(f"The moon is {calendar.moon} tonight.")
    if calendar.friday_13th:
        t.say("It is Friday the 13th. Watch your step.")
    if has(t, t.you, "light-blind"):
        t.say("The light here is blinding. #monster puts it out.")
