"""The choices that start a game, and the world that they make."""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import TypeVar, get_args

from palehorse.content import catalogue
from palehorse.content.terms import Gender
from palehorse.dice import SeededDice
from palehorse.dungeon.build import build_level
from palehorse.dungeon.plan import plan_dungeon
from palehorse.engine import journeys
from palehorse.rules.core import knowledge
from palehorse.rules.making import hero as new_hero
from palehorse.rules.queries.attributes import own_god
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


class BadSetup(ValueError):
    """A choice that no game can start with. The message names the legal ones."""


@dataclass(frozen=True)
class Setup:
    """Whatever is None is picked by the seed."""

    seed: int
    name: str = "Wizard"
    race: str | None = "human"
    gender: str | None = None
    alignment: str | None = None
    riders: str = catalogue.DEFAULT_RULESET
    mode: Mode = "normal"
    calendar: Calendar | None = None


def choose(what: str, given: str, legal: list[S] | tuple[S, ...]) -> S:
    """Match a name whatever its case, or explain."""
    by_name = {option.lower(): option for option in legal}
    if given.lower() in by_name:
        return by_name[given.lower()]
    close = get_close_matches(given.lower(), by_name, n=1)
    hint = f"Did you mean {by_name[close[0]]}? " if close else ""
    raise BadSetup(f"{given!r} is not an available {what}. {hint}Choose from: {', '.join(legal)}.")


def new_hero_record(setup: Setup) -> Hero:
    if not 0 <= setup.seed <= LARGEST_SEED:
        raise BadSetup(f"The seed must be from 0 to {LARGEST_SEED}, not {setup.seed}.")
    content, dice = catalogue.load(), SeededDice(setup.seed, "choices")
    # Every pick is rolled, wanted or not, so that giving one choice does not move the others.
    races, side = list(content.races), (setup.alignment or "").lower()
    fitting = [name for name in races if side in content.races[name].alignments] or races
    race = choose("race", setup.race or dice.pick(fitting), races)
    genders: tuple[Gender, ...] = get_args(Gender)
    alignments = [a for a in content.roles[ROLE].alignments if a in content.races[race].alignments]
    dice = SeededDice(setup.seed, "choices", race)
    gender, alignment = dice.pick(genders), dice.pick(alignments)
    gender = choose("gender", setup.gender or gender, genders)
    alignment = choose(f"alignment for a {race} {ROLE}", setup.alignment or alignment, alignments)
    return Hero(setup.name, ROLE, race, gender, alignment, {}, {}, {})


def _calendar_of(seed: int) -> Calendar:
    """A chosen seed fixes the whole game, so its days are all ordinary but for the hour."""
    return Calendar(hour=SeededDice(seed, "calendar").below(24))


def check(setup: Setup) -> None:
    choose("ruleset", setup.riders, catalogue.ruleset_names())
    new_hero_record(setup)


def begin(setup: Setup) -> Turn:
    """The first turn of a new world, with the greeting among its events."""
    ruleset = choose("ruleset", setup.riders, catalogue.ruleset_names())
    content, hero = catalogue.load(ruleset), new_hero_record(setup)
    you = Creature(1, content.races[hero.race].body, "hero", 1, 1, 1, movement=ACTION)
    start = Place(content.dungeon.start, 1)
    world = World(setup.seed, setup.mode, ruleset, hero, you, Level(start, 1))
    world.calendar = setup.calendar or _calendar_of(setup.seed)
    world.plan = plan_dungeon(SeededDice(setup.seed, "plan"), content.dungeon)
    t = Turn(world, content, REACTIONS, SeededDice(setup.seed, "appearances"))
    new_hero.deal_appearances(t)
    world.tune = "".join(t.dice.pick("ABCDEFG") for _ in range(5))
    t.dice = SeededDice(setup.seed, "hero")
    new_hero.outfit(t)
    build_level(t, start)
    journeys.stand_at(t, next(spot for spot, to in t.level.stairs.items() if to is None))
    new_hero.bring_pet(t)
    knowledge.look_around(t)
    t.events.clear()
    t.say(f"Hello {hero.name}. You are a {hero.alignment} {hero.gender} {hero.race} {hero.role}.")
    t.say(f"{own_god(t)} wants the Amulet.")
    if world.calendar.moon != "neither":
        t.say(f"The moon is {world.calendar.moon} tonight.")
    return t
