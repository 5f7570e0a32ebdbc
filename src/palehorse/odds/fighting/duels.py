"""A fight to the death, in a closed cell or a passage."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Literal, NamedTuple

from palehorse.content import rulesets
from palehorse.dice import Dice, SeededDice
from palehorse.dice.exact import Budget, ExactDice, TooMuchWork
from palehorse.dice.spread import Spread
from palehorse.odds import answers
from palehorse.odds.answers import Answer
from palehorse.odds.fighting import means as attacking
from palehorse.odds.fighting import tactics
from palehorse.odds.fighting.tactics import Tactics
from palehorse.odds.refusals import public, within
from palehorse.odds.stage import arena, foes, portrait
from palehorse.odds.stage.arena import RUN, Copier, Packs, Riders, edition
from palehorse.odds.stage.foes import Foe
from palehorse.odds.stage.heroes import ANYONE, Hero
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.odds.work import USUAL, Effort, solve
from palehorse.rules.ai import monsters, pets
from palehorse.rules.context import GameOver
from palehorse.rules.core import movement
from palehorse.rules.upkeep import recovery, turns
from palehorse.rules.upkeep.speed import Phase, up_next
from palehorse.state import codec
from palehorse.state.creature import ACTION, Creature

_WEAK, _MOST_BURNT = 50, 4
"""The nutrition at which hunger starts to tell, and the most that a turn's fighting takes."""


class Result(NamedTuple):
    outcome: Literal["win", "loss", "undecided"]
    turns: int
    hp_lost: int


class Moment(NamedTuple):
    phase: Phase
    world: bytes


def _play(t: Rehearsal, plan: Tactics, foe: Creature, phase: Phase) -> Phase:
    """The hero's action, one for each monster, or the passing of a turn. Returns what is next."""
    you = t.you
    with suppress(GameOver):
        if phase == "hero":
            turns.take_stock(t)
            plan.act(t, foe)
            you.movement -= ACTION
        elif phase == "monsters":
            for who in _due(t):
                if movement.is_here(t, who) and not foe.dead:
                    who.movement -= ACTION
                    monsters.act(t, who)
        else:
            turns.monsters_recover(t)
            turns.live_through(t)
            turns.take_stock(t)
            if you.mount:
                pets.bear_rider(t, you, you.mount)
    return up_next(you, bool(_due(t)), hero_just_acted=phase == "hero")


def _due(t: Rehearsal) -> list[Creature]:
    everyone = (*t.level.monsters.values(), *t.level.swallowed)
    return [who for who in everyone if who.movement >= ACTION]


def _result(t: Rehearsal, foe: Creature, hp: int, turn: int) -> Result | None:
    if t.world.ending:
        return Result("loss", turn, hp)
    if foe.dead:
        return Result("win", turn, max(0, hp - t.you.hp))
    if foe.attitude != "hostile" or t.level_change or not movement.is_here(t, foe):
        return Result("undecided", turn, max(0, hp - t.you.hp))
    return None


def _with_hit_points(t: Rehearsal, hp: int) -> Rehearsal:
    assert t.foe is not None
    t.foe.hp = t.foe.max_hp = hp
    return t


def _fight_out(t: Rehearsal, plan: Tactics, most: int, budget: Budget) -> Result:
    hp, foe = t.you.hp, t.foe
    assert foe is not None
    phase: Phase = "hero"
    while phase != "time" or t.world.turn < most:
        budget.spend(8)
        phase = _play(t, plan, foe, phase)
        if result := _result(t, foe, hp, t.world.turn):
            return result
    return Result("undecided", most, max(0, hp - t.you.hp))


def _keeps_no_time(t: Rehearsal, most: int) -> bool:
    """Whether the number of the turn matters only for who heals on it."""
    hero = t.hero
    is_fed = not hero.lives_on_energy and hero.nutrition - _MOST_BURNT * most > _WEAK
    return is_fed and not hero.charms.protection


class _Chain:
    """Every way that the fight can stand, a turn at a time, with equal states merged."""

    def __init__(self, cell: Copier, plan: Tactics, dice: ExactDice) -> None:
        self._cell, self._plan, self._dice = cell, plan, dice
        self._clock = cell.copy(dice)
        self._hp = self._clock.you.hp
        self._known: dict[tuple[Moment, tuple[bool, ...]], Spread[Moment | Result]] = {}

    def run(self, hp: Spread[int], most: int) -> Spread[Result]:
        spread: Spread[Moment | Result] = hp.map(self._opening)
        for turn in range(1, most + 1):
            self._dice.budget.spend(len(spread.weights) // 4)
            while any(isinstance(s, Moment) and s.phase != "time" for s in spread.weights):
                spread = spread.then(self._step(turn, ("hero", "monsters")))
            if turn < most:
                spread = spread.then(self._step(turn, ("time",)))
        hp_of = cache(lambda world: self._cell.copy(self._dice, world).you.hp)
        return spread.map(
            lambda s: (
                s
                if isinstance(s, Result)
                else Result("undecided", most, max(0, self._hp - hp_of(s.world)))
            )
        )

    def _opening(self, hp: int) -> Moment | Result:
        self._dice.budget.spend(RUN)
        return Moment("hero", codec.encode(_with_hit_points(self._cell.copy(self._dice), hp).world))

    def _step(
        self, turn: int, phases: tuple[Phase, ...]
    ) -> Callable[[Moment | Result], Spread[Moment | Result]]:
        passing, t = phases == ("time",), self._clock
        due = []
        for who, when in ((t.foe, turn), (t.you, turn + 1)) if passing else ():
            t.world.turn = when
            due.append(who is not None and recovery.is_due(t, who))

        def step(state: Moment | Result) -> Spread[Moment | Result]:
            if isinstance(state, Result) or state.phase not in phases:
                return Spread.certain(state)
            key = (state, tuple(due))
            if key not in self._known:
                self._known[key] = self._dice.explore(lambda: self._advance(state, turn), RUN)
            after = self._known[key]
            return after.map(
                lambda s: s._replace(turns=turn + passing) if isinstance(s, Result) else s
            )

        return step

    def _advance(self, state: Moment, turn: int) -> Moment | Result:
        t, start = self._cell.copy(self._dice, state.world), self._clock.hero
        foe, hero = t.foe, t.hero
        assert foe is not None
        t.world.turn = turn if state.phase == "time" else 1
        phase = _play(t, self._plan, foe, state.phase)
        if result := _result(t, foe, self._hp, 0):
            return result
        if not 0 <= start.food - hero.food <= 2 * _MOST_BURNT:
            raise TooMuchWork  # the monster has brought hunger into it
        t.world.turn, hero.food, hero.energy = 1, start.food, start.energy
        hero.faith.prayer_timeout = start.faith.prayer_timeout
        return Moment(phase, codec.encode(t.world))


@public
def fight(
    monster: str | Foe,
    hero: Hero = ANYONE,
    *,
    using: str | None = None,
    thrown: bool = False,
    distance: int | None = None,
    turns: int = 100,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """The hero attacks first, and then with every move, until one is dead or the turns are up.

    `using` is anything that `hit` takes. Once it has run out, they strike with what is in hand.
    """
    riders = edition(riders, classic)
    within("turns", turns, 1, 1000)
    within("distance", distance, 1, arena.FURTHEST)
    hero = hero.for_a_fight()
    t, means = attacking.arm(using, "using", thrown, hero, riders, packs)
    hp, about = foes.bring(t, monster, hero, effort)
    foe = t.foe
    assert foe is not None
    attacking.check_target(t, means, foe, "using")
    apart = (distance or 1) if means.is_melee else attacking.distance_for(t, means, distance)
    is_in_cell = means.is_melee and apart == 1
    if not is_in_cell:
        arena.open_passage(t, apart)
    cell, plan = Copier(t), Tactics(t, means, foe)
    plan.check(cell.copy(SeededDice(0)))

    def trial(dice: Dice, budget: Budget) -> Result:
        budget.spend(RUN)
        return _fight_out(_with_hit_points(cell.copy(dice), hp.draw(dice)), plan, turns, budget)

    def exactly(dice: ExactDice) -> Spread[Result]:
        if not (hp.exact and is_in_cell and _keeps_no_time(t, turns)):
            raise TooMuchWork
        return _Chain(cell, plan, dice).run(hp, turns)

    results = solve(effort, trial, exactly, headline=lambda result: result.outcome)
    place = "Nobody can run or call for help, and it"
    if not is_in_cell:
        place = f"The distance is {apart} at first, along a straight passage. The fight"
    ending = f"{place} ends after {turns} turns, or if the monster leaves or makes peace."
    notes = (portrait.portrait(t), *means.notes, about, *tactics.notes(t, means, apart), ending)
    return Answer(
        f"A fight with {foes.name_of(t, foe)}, {tactics.VERBS[means.way]} {means.name}",
        notes,
        _figures(results),
        _tables(results),
        answers.trials(results),
        rules=portrait.whose_rules(t),
    )


def _figures(results: Spread[Result]) -> dict[str, answers.Figure]:
    return {
        "p_win": answers.chance(results, lambda result: result.outcome == "win"),
        "p_death": answers.chance(results, lambda result: result.outcome == "loss"),
        "p_undecided": answers.chance(results, lambda result: result.outcome == "undecided"),
        "mean_turns": answers.mean(results, lambda result: result.turns),
        "mean_hp_lost": answers.mean(results, lambda result: result.hp_lost),
    }


def _tables(results: Spread[Result]) -> dict[str, answers.Table]:
    return {
        "hp_lost": answers.table(results, lambda r: "death" if r.outcome == "loss" else r.hp_lost),
        "turns": answers.table(results, lambda r: "more" if r.outcome == "undecided" else r.turns),
    }
