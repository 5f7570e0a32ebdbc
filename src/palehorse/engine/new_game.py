"""The choices that start a game, and the world that they make."""

from dataclasses import dataclass, replace
from typing import TypeVar, get_args

from palehorse.content import cast, catalogue, rulesets, scenarios
from palehorse.content.additions import LEFT_OUT
from palehorse.content.catalogue import Catalogue
from palehorse.content.contents import HeroChoice
from palehorse.content.grammar import an, capital
from palehorse.content.reading import ContentError, Source
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.scenarios import HeroSpec
from palehorse.content.schema.roles import Role
from palehorse.content.suggestions import did_you_mean, nearest
from palehorse.content.terms import Attribute, Gender
from palehorse.dice import SeededDice
from palehorse.engine import rulebook, wishlists
from palehorse.levelgen.plan import plan_dungeon
from palehorse.levels import entering
from palehorse.rules.context import Context
from palehorse.rules.core import knowledge
from palehorse.rules.hazards import daylight
from palehorse.rules.making import hero as new_hero
from palehorse.rules.queries import attributes
from palehorse.rules.queries.attributes import own_god
from palehorse.rules.queries.traits import has
from palehorse.scenario.items import ScenarioError, one_of
from palehorse.scenario.roles import for_role, key_as_written, role_named
from palehorse.state.creature import ACTION, Creature
from palehorse.state.hero import Hero
from palehorse.state.level import Level
from palehorse.state.options import Mode
from palehorse.state.place import Place
from palehorse.state.world import BranchPlan, Calendar, World

S = TypeVar("S", bound=str)
ROLE = scenarios.USUAL_ROLE
LARGEST_SEED = 2**64 - 1
LONGEST_NAME = 32
GENDERS: tuple[Gender, ...] = get_args(Gender)
SIDES = ("lawful", "neutral", "chaotic")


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
    pettype: str = ""
    """`none`, or the symbol of the class to prefer where the role has a choice."""
    pet_names: tuple[tuple[str, str], ...] = ()
    """A class's symbol, and the name for a first pet of that class."""
    bones: bool = False
    """Whether a scored game finds what earlier ones have left, and leaves its own."""

    @property
    def daily(self) -> str:
        """The date whose daily game it is, if it is one."""
        return self.calendar.daily if self.calendar else ""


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


def with_additions(setup: Setup, on: bool) -> Setup:
    """Raises ContentError if its packs or its scenario cannot do without them."""
    setup = replace(setup, riders=catalogue.find(ruleset_of(setup.riders).with_additions(on)))
    check(with_fitting_role(with_scenario_hero(setup)))
    return setup


def playable_roles(content: Catalogue) -> list[Role]:
    return [role for role in content.roles.values() if not role.scenario_only]


def role_of(setup: Setup) -> Role:
    """It goes by its name, a woman's form of that, or its code."""
    content, given = content_of(setup), ROLE if setup.role is None else setup.role
    roles, usual = content.roles.values(), [role.name for role in playable_roles(content)]
    known = {role.code.lower(): role for role in roles}
    known |= {role.name_for(sex).lower(): role for role in roles for sex in GENDERS}
    role = known.get(given.lower()) or content.roles[choose("role", given, usual)]
    if role.scenario_only and setup.scenario is None and setup.mode != "debug":
        raise BadSetup(f"The {role.name} is only for scenarios. Choose from: {', '.join(usual)}.")
    return role


def _script(setup: Setup) -> Source | None:
    return scenarios.named(setup.scenario) if isinstance(setup.scenario, str) else setup.scenario


def with_scenario_hero(setup: Setup) -> Setup:
    """Take from the role's name, and then from the scenario, whatever has not been chosen."""
    if setup.role and setup.role.lower() == "random":
        setup = with_random_role(setup)
    if (
        setup.role
        and not setup.gender
        and setup.role.lower() == (role_of(setup).female or "").lower()
    ):
        setup = replace(setup, gender="female")
    file = _script(setup)
    if file is None:
        return setup
    scenario, content = scenarios.read(file), content_of(setup)
    spec = scenario.hero
    try:
        role = role_named(spec.role or ROLE, content, "hero.role")
        race = spec.race and one_of(spec.race, content.races, "hero.race")
    except ScenarioError as error:
        raise ContentError(f"{file.name}, {error}") from error
    invites = not spec.role and (scenario.roles or with_fitting_role(setup) != setup)
    is_open = setup.role is not None or invites
    own = replace(setup, role=setup.role if is_open else role, race=setup.race or race)
    if role_of(own).name != role:
        return _as_far_as_legal(replace(own, race=setup.race), race, spec)
    if race and own.race and own.race.lower() != race:
        return own  # the file's gender and alignment were meant for another race
    return replace(own, gender=own.gender or spec.gender, alignment=own.alignment or spec.alignment)


def _as_far_as_legal(setup: Setup, race: str | None, spec: HeroSpec) -> Setup:
    """The file's hero was not written for this role."""
    for field, value in (("race", race), ("gender", spec.gender), ("alignment", spec.alignment)):
        tried = replace(setup, **{field: value})  # type: ignore[arg-type]
        if value and not getattr(setup, field) and _agreeing(tried, role_of(setup)):
            setup = tried
    return setup


def with_usual_race(setup: Setup) -> Setup:
    """Where nobody is asked: the scenario's, or else the first that fits, which is human."""
    setup = with_scenario_hero(setup)
    return replace(setup, race=setup.race or hero_choices(setup)[0].race)


def unasked(setup: Setup) -> Setup:
    """With the usual race, and the role's name for a hero who has none."""
    return replace(
        with_usual_race(setup), name=setup.name or role_of(with_scenario_hero(setup)).name
    )


def for_seed(choices: Setup, seed: int) -> Setup:
    """One of many games, each of which draws its own role if that is random.

    A daily game has only its own seed.
    """
    return unasked(choices if choices.daily else replace(choices, seed=seed % (LARGEST_SEED + 1)))


def hero_choices(setup: Setup) -> list[HeroChoice]:
    """Every legal hero that agrees with what has been chosen."""
    setup = with_scenario_hero(setup)
    role = role_of(setup)
    if left := _agreeing(setup, role):
        return left
    others = ", ".join(each.name for each in roles_for(setup))
    raise BadSetup(_refusal(setup, role) + f" Roles that allow it: {others}." * bool(others))


def _wanted(setup: Setup) -> tuple[str | None, str | None, str | None]:
    """The race, gender and alignment, each as the content spells it."""
    return (
        choose("race", setup.race, list(content_of(setup).races)) if setup.race else None,
        choose("gender", setup.gender, GENDERS) if setup.gender else None,
        choose("alignment", setup.alignment, SIDES) if setup.alignment else None,
    )


def _agreeing(setup: Setup, role: Role) -> list[HeroChoice]:
    wanted = _wanted(setup)
    return [
        hero
        for hero in content_of(setup).heroes(role)
        if all(asked in (None, own) for asked, own in zip(wanted, hero, strict=True))
    ]


def _refusal(setup: Setup, role: Role) -> str:
    (race, gender, side), legal = _wanted(setup), content_of(setup).heroes(role)
    races = dict.fromkeys(each.race for each in legal)
    if race and race not in races:
        return (
            f"There is no {race} {role.name}. {capital(an(role.name))} can be: {', '.join(races)}."
        )
    if side and side not in role.alignments:
        return f"There is no {side} {role.name}. Choose from: {', '.join(role.alignments)}."
    legal = [each for each in legal if race in (None, each.race)]
    options = ", ".join(dict.fromkeys(f"{each.alignment} {each.gender}" for each in legal))
    wanted = " ".join(filter(None, (side, gender, race, role.name)))
    return f"There is no {wanted}. {capital(an(race or role.name))} can be: {options}."


def roles_for(setup: Setup) -> list[Role]:
    """Those that agree with the race, gender and alignment that have been chosen."""
    return [role for role in playable_roles(content_of(setup)) if _agreeing(setup, role)]


def with_fitting_role(setup: Setup) -> Setup:
    """For checking choices while the role may yet be asked for: the Wizard, or one that fits."""
    fitting = [] if setup.role is not None else [role.name for role in roles_for(setup)]
    return replace(setup, role=fitting[0]) if fitting and ROLE not in fitting else setup


def with_random_role(setup: Setup) -> Setup:
    fitting = [role.name for role in roles_for(setup)]
    if not fitting:
        race, gender, side = _wanted(setup)
        raise BadSetup(f"No role allows {an(' '.join(filter(None, (side, gender, race))))} hero.")
    return replace(setup, role=SeededDice(setup.seed, "role").pick(fitting))


def hero_of(setup: Setup) -> str:
    """Such as "a lawful female dwarf Valkyrie"."""
    hero = new_hero_record(replace(setup, name=""))
    role = role_of(with_scenario_hero(setup)).name_for(hero.gender)
    return an(f"{hero.alignment} {hero.gender} {hero.race} {role}")


def pantheon_of(setup: Setup) -> Role:
    """The role whose gods the hero knows by name."""
    if not (role := role_of(setup)).borrows_gods:
        return role
    lenders = [each for each in playable_roles(content_of(setup)) if not each.borrows_gods]
    return SeededDice(setup.seed, "pantheon").pick(lenders)


def heirlooms(content: Catalogue, role: str = ROLE) -> list[str]:
    """What a descendant may inherit: a weapon that is neither their god's gift nor a prize."""
    gods = [god for race in content.races.values() for god in race.gods.values()]
    crowning = {name for god in gods for name in god.crown_gifts}
    return [
        each.name
        for each in content.artifacts.values()
        if content.objects[each.base].weapon and "quest" not in each.quirks
        if each.name not in crowning and each.role != role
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
    hero.birthright.pantheon = pantheon_of(setup).name if role_of(setup).borrows_gods else ""
    if setup.descendant is not None:
        options = heirlooms(content, hero.role)
        hero.birthright.heirloom = choose("heirloom", setup.descendant, options)
    return hero


def _calendar_of(seed: int) -> Calendar:
    """A chosen seed fixes the whole game, so its days are all ordinary but for the hour."""
    return Calendar(hour=SeededDice(seed, "calendar").below(24))


def check(setup: Setup) -> None:
    """Raises ContentError if no game could start so. The name may yet be a saved hero's."""
    setup = replace(setup, name="")
    ruleset = ruleset_of(setup.riders)
    may_lack = setup.scenario is not None and not ruleset.additions
    if isinstance(setup.scenario, Source) or ruleset.packs or may_lack:
        begin(setup)
    else:
        new_hero_record(setup)


def new_world(setup: Setup) -> tuple[Context, dict[Attribute, int]]:
    """A world with a hero in it but no level yet, and the hero's attributes as rolled."""
    ruleset = ruleset_of(setup.riders)
    content, hero = catalogue.load(ruleset), new_hero_record(setup)
    you = Creature(1, content.races_of[hero.role][hero.race].body, "hero", 1, 1, 1, movement=ACTION)
    world = World(
        setup.seed, setup.mode, ruleset, hero, you, Level(Place(content.dungeon.start, 1), 1)
    )
    world.plan = {content.dungeon.start: BranchPlan(1, ["rooms"])}  # enough to fill a kit's tin
    world.calendar = setup.calendar or _calendar_of(setup.seed)
    content = cast.for_hero(content, hero.role, hero.first_alignment)
    t = Context(world, content, rulebook.reactions, SeededDice(setup.seed, "appearances"))
    new_hero.deal_appearances(t)
    world.tune = "".join(t.dice.pick("ABCDEFG") for _ in range(5))
    t.dice = SeededDice(setup.seed, "hero")
    return t, new_hero.outfit(t)


def begin(setup: Setup) -> Context:
    """The first turn of a new world, with the greeting among its events."""
    t, _ = new_world(setup)
    t.world.plan = plan_dungeon(SeededDice(setup.seed, "plan"), t.catalogue, attributes.role(t))
    wishlists.check(t)
    if file := _script(setup):
        _stage(t, setup, file)
    else:
        t.world.leaves_bones = setup.bones and setup.mode == "normal"
        entering.begin_at(t, t.level.place)
        _bring_pet(t, setup)
        daylight.mind_eyes(t, t.you)
        knowledge.look_around(t)
        t.events.clear()
    _greet(t)
    return t


def pet_of(setup: Setup, role: Role) -> str | None:
    if setup.pettype == "none":
        return None
    species, options = content_of(setup).species, [role.pet, role.or_pet or role.pet]
    liked = [name for name in options if species[name].symbol == setup.pettype]
    return SeededDice(setup.seed, "pet").pick(liked or options)


def _bring_pet(t: Context, setup: Setup) -> None:
    if pet := pet_of(setup, attributes.role(t)):
        new_hero.bring_pet(t, pet, dict(setup.pet_names).get(t.catalogue.species[pet].symbol, ""))


def _stage(t: Context, setup: Setup, file: Source) -> None:
    from palehorse.scenario import outfits, stage  # they need much of the rulebook

    scenario = scenarios.read(file)
    try:
        fitted = for_role(t, scenario)
        if not scenarios.is_shipped(file):  # it is slow, and those are tested with every role
            outfits.check(t, scenario)
        t.world.scenario = stage.progress(t, fitted, stage.stage(t, fitted))
    except ScenarioError as error:
        fault = key_as_written(scenario, t.catalogue, t.hero.role, str(error))
        if not t.world.ruleset.additions and _can_begin(
            setup, t.world.ruleset.with_additions(True)
        ):
            fault += f"\nThis scenario needs the additions, which {LEFT_OUT}."
        raise ContentError(f"{file.name}, {fault}") from error


def _can_begin(setup: Setup, ruleset: RulesetFiles) -> bool:
    try:
        begin(replace(setup, riders=ruleset))
    except ContentError:
        return False
    return True


def _calling(t: Context) -> str:
    """It leaves out a gender that the role's name tells."""
    hero, role = t.hero, attributes.role(t)
    gender = "" if role.female or len(role.genders) == 1 else f"{hero.gender} "
    return f"{hero.alignment} {gender}{hero.race} {attributes.role_name(t)}"


def _greet(t: Context) -> None:
    hero, calendar, scenario = t.hero, t.world.calendar, t.world.scenario
    arrival, t.events = t.events, []
    t.say(f"{attributes.role(t).customs.greeting} {hero.name}. You are a {_calling(t)}.")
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
