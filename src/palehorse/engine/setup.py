"""The choices that start a game, and the world that they make."""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple, TypeVar, get_args

from palehorse.content import catalogue
from palehorse.content.terms import Alignment, Attribute, Gender
from palehorse.dice import SeededDice
from palehorse.dungeon.build import build_level
from palehorse.dungeon.plan import plan_dungeon
from palehorse.engine import journeys
from palehorse.rules.core import knowledge
from palehorse.rules.hazards import daylight
from palehorse.rules.making import hero as new_hero
from palehorse.rules.queries import artifacts
from palehorse.rules.queries.attributes import own_god
from palehorse.rules.queries.grammar import an, capital
from palehorse.rules.queries.traits import has
from palehorse.rules.reactions import REACTIONS
from palehorse.rules.turn import Turn
from palehorse.rules.upkeep.speed import ACTION
from palehorse.world.creature import Creature
from palehorse.world.hero import Hero
from palehorse.world.level import Level, Place
from palehorse.world.world import Calendar, Mode, World

S = TypeVar("S", bound=str)
ROLE = "Wizard"
LARGEST_SEED = 2**64 - 1
GENDERS: tuple[Gender, ...] = get_args(Gender)


class BadSetup(ValueError):
    """A choice that no game can start with. The message names the legal ones."""


@dataclass(frozen=True)
class Setup:
    """Whatever is None is picked by the seed, except that there is then no heirloom."""

    seed: int
    name: str = "Wizard"
    race: str | None = "human"
    gender: str | None = None
    alignment: str | None = None
    riders: str = catalogue.DEFAULT_RULESET
    mode: Mode = "normal"
    calendar: Calendar | None = None
    descendant: str | None = None
    role: str = ROLE


def choose(what: str, given: str, legal: list[S] | tuple[S, ...]) -> S:
    """Match a name whatever its case, or explain."""
    by_name = {option.lower(): option for option in legal}
    if given.lower() in by_name:
        return by_name[given.lower()]
    close = get_close_matches(given.lower(), by_name, n=1)
    hint = f"Did you mean {by_name[close[0]]}? " if close else ""
    raise BadSetup(f"{given!r} is not an available {what}. {hint}Choose from: {', '.join(legal)}.")


class Calling(NamedTuple):
    race: str
    gender: Gender
    alignment: Alignment


def callings(setup: Setup) -> list[Calling]:
    """Every legal hero that agrees with what has been chosen."""
    content = catalogue.load()
    role = content.roles[choose("role", setup.role, list(content.roles))]
    legal = [
        Calling(name, gender, side)
        for name, race in content.races.items()
        for gender in GENDERS
        for side in race.sex(gender).alignments or race.alignments
        if side in role.alignments
    ]
    if setup.race:
        race = choose("race", setup.race, list(content.races))
        legal = [each for each in legal if each.race == race]
    gender = setup.gender and choose("gender", setup.gender, GENDERS)
    side = setup.alignment and choose("alignment", setup.alignment, role.alignments)
    left = [c for c in legal if gender in (None, "", c.gender) and side in (None, "", c.alignment)]
    if not left:
        wanted = " ".join(filter(None, (side, gender, legal[0].race, role.name)))
        options = ", ".join(f"{each.alignment} {each.gender}" for each in legal)
        raise BadSetup(f"There is no {wanted}. {capital(an(legal[0].race))} can be: {options}.")
    return left


def new_hero_record(setup: Setup) -> Hero:
    if not 0 <= setup.seed <= LARGEST_SEED:
        raise BadSetup(f"The seed must be from 0 to {LARGEST_SEED}, not {setup.seed}.")
    left, content = callings(setup), catalogue.load()
    race = SeededDice(setup.seed, "choices").pick(list(dict.fromkeys(each.race for each in left)))
    chosen = SeededDice(setup.seed, "choices", race).pick([c for c in left if c.race == race])
    role = choose("role", setup.role, list(content.roles))
    hero = Hero(setup.name, role, race, chosen.gender, chosen.alignment, {}, {}, {})
    if setup.descendant is not None:
        hero.heirloom = choose("heirloom", setup.descendant, artifacts.heirlooms(content))
    return hero


def _calendar_of(seed: int) -> Calendar:
    """A chosen seed fixes the whole game, so its days are all ordinary but for the hour."""
    return Calendar(hour=SeededDice(seed, "calendar").below(24))


def check(setup: Setup) -> None:
    choose("ruleset", setup.riders, catalogue.ruleset_names())
    new_hero_record(setup)


def conceive(setup: Setup) -> tuple[Turn, dict[Attribute, int]]:
    """A world with a hero in it but no level yet, and the hero's attributes as rolled."""
    ruleset = choose("ruleset", setup.riders, catalogue.ruleset_names())
    content, hero = catalogue.load(ruleset), new_hero_record(setup)
    you = Creature(1, content.races[hero.race].body, "hero", 1, 1, 1, movement=ACTION)
    world = World(
        setup.seed, setup.mode, ruleset, hero, you, Level(Place(content.dungeon.start, 1), 1)
    )
    world.calendar = setup.calendar or _calendar_of(setup.seed)
    t = Turn(world, content, REACTIONS, SeededDice(setup.seed, "appearances"))
    new_hero.deal_appearances(t)
    world.tune = "".join(t.dice.pick("ABCDEFG") for _ in range(5))
    t.dice = SeededDice(setup.seed, "hero")
    return t, new_hero.outfit(t)


def begin(setup: Setup) -> Turn:
    """The first turn of a new world, with the greeting among its events."""
    t, _ = conceive(setup)
    t.world.plan = plan_dungeon(SeededDice(setup.seed, "plan"), t.catalogue.dungeon, t.hero.role)
    build_level(t, t.level.place)
    journeys.stand_at(t, next(spot for spot, to in t.level.stairs.items() if to is None))
    new_hero.bring_pet(t)
    daylight.mind_eyes(t, t.you)
    knowledge.look_around(t)
    t.events.clear()
    _greet(t)
    return t


def _greet(t: Turn) -> None:
    hero, calendar = t.hero, t.world.calendar
    t.say(f"Hello {hero.name}. You are a {hero.alignment} {hero.gender} {hero.race} {hero.role}.")
    t.say(f"{capital(own_god(t))} wants the Amulet.")
    if calendar.moon != "neither":
        t.say(f"The moon is {calendar.moon} tonight.")
    if calendar.friday_13th:
        t.say("It is Friday the 13th. Watch your step.")
    if has(t, t.you, "light-blind"):
        t.say("The light here is blinding. #monster puts it out.")
