"""A new hero with no seed's luck in them, so that one question has one answer."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter

from palehorse.content.roll import Roll
from palehorse.dice import Dice, SeededDice
from palehorse.dice.exact import Budget
from palehorse.dice.loaded import MiddlingDice
from palehorse.engine import new_game
from palehorse.engine.new_game import Setup
from palehorse.levelgen.plan import plan_dungeon
from palehorse.odds.refusals import BadQuestion, blaming
from palehorse.odds.work import Effort, solve
from palehorse.rules.context import Context
from palehorse.rules.core import growth
from palehorse.rules.making import hero as new_hero
from palehorse.rules.queries.attributes import race, role
from palehorse.rules.queries.places import depths
from palehorse.state import codec
from palehorse.state.world import BranchPlan

_DUNGEONS = 9
_AMPLE = Effort(samples=2000)


def choices(setup: Setup) -> Setup:
    """What is left open is the first that is legal, and neutral if it can be."""
    if setup.role and setup.role.lower() == "random":
        raise BadQuestion("must be one role, or a list of them.", "role")
    plain = replace(setup, role=None, race=None, alignment=None)
    with blaming("scenario"):
        new_game.with_scenario_hero(plain)
    with blaming("role"):
        new_game.hero_choices(replace(plain, role=setup.role))
    with blaming("race"):
        new_game.hero_choices(replace(setup, alignment=None))
    with blaming("align"):
        setup = new_game.with_usual_race(setup)
        legal = new_game.hero_choices(setup)
    chosen = next((each for each in legal if each.alignment == "neutral"), legal[0])
    return replace(setup, gender=chosen.gender, alignment=chosen.alignment)


def newborn(setup: Setup) -> Context:
    """At level 1, with only what every such hero is given, and as yet on no level."""
    world, model = _first_of(setup)
    return Context(codec.decode_world(world), model.catalogue, model.get_reactions, SeededDice(0))


@lru_cache(maxsize=64)
def _first_of(setup: Setup) -> tuple[bytes, Context]:
    """A table asks for the same one in every row."""
    t, _ = new_game.new_world(choices(setup))
    _plan(t)
    t.dice = MiddlingDice()
    new_hero.reissue_kit(t)
    return codec.encode(t.world), t


def _plan(t: Context) -> None:
    """A dungeon of middling depth, since the monsters of the Planes go by that."""

    def depth(plan: dict[str, BranchPlan]) -> int:
        t.world.plan = plan
        return depths.bottom(t)

    dice = [SeededDice(seed, "plan") for seed in range(_DUNGEONS)]
    plans = sorted((plan_dungeon(each, t.catalogue, role(t)) for each in dice), key=depth)
    t.world.plan = plans[_DUNGEONS // 2]


def even_out(t: Context) -> None:
    """Puts the mean hit points and energy for the hero's level in place of those rolled."""
    you, hero, progress = t.you, t.hero, t.hero.progress
    calling, blood = role(t), race(t)
    hp = _mean(calling.hit_points.start) + _mean(blood.hit_points.start)
    energy = blood.first_energy or _mean(calling.energy.start) + _mean(blood.energy.start)
    gains = {early: _gains(t, calling.cutoff + (not early)) for early in (True, False)}
    progress.gains = []
    for level in range(2, you.level + 1):
        before = _whole(hp), _whole(energy)
        more_hp, more_energy = gains[level <= calling.cutoff]
        hp, energy = hp + more_hp, energy + more_energy
        progress.gains.append((_whole(hp) - before[0], _whole(energy) - before[1]))
    you.hp = you.max_hp = max(1, _whole(hp) + progress.hp_from_con)
    hero.max_energy = _whole(energy) + progress.energy_from_int
    if not hero.lives_on_energy:
        hero.energy = hero.max_energy


def _gains(t: Context, level: int) -> tuple[Fraction, Fraction]:
    def trial(dice: Dice, budget: Budget) -> tuple[int, int]:
        t.dice = dice
        return growth.roll_gains(t)

    fair, own, t.you.level = t.dice, t.you.level, level
    gains = solve(_AMPLE, trial)
    t.dice, t.you.level = fair, own
    return gains.mean(itemgetter(0)), gains.mean(itemgetter(1))


def _mean(roll: Roll) -> Fraction:
    return Fraction(roll.least + roll.most, 2)


def _whole(amount: Fraction | int) -> int:
    return int(amount + Fraction(1, 2))
