"""Enchanting a weapon, a piece of armor or a ring, with one scroll or with as many as it takes."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple

from palehorse.content import rulesets
from palehorse.content.effects import does
from palehorse.content.grammar import an, capital
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import CURSED
from palehorse.dice import Dice
from palehorse.dice.exact import Budget
from palehorse.dice.spread import Spread
from palehorse.odds import answers
from palehorse.odds.answers import Answer, Figure, Table
from palehorse.odds.magic import BLESSINGS
from palehorse.odds.refusals import BadQuestion, blaming, public, within
from palehorse.odds.stage import heroes, outfit, portrait
from palehorse.odds.stage.arena import RUN, Copier, Packs, Riders, edition
from palehorse.odds.stage.heroes import ANYONE, Hero
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.odds.work import USUAL, Effort, solve
from palehorse.rules.context import GameOver
from palehorse.rules.core import alter, items
from palehorse.rules.effects import chains
from palehorse.rules.effects.scrolls import enchanting, recharging
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.traits import has
from palehorse.scenario.items import one_of
from palehorse.state.item import Item

_FURTHEST, _MOST_SCROLLS = 30, 100
_DESTROYED = "destroyed"


class _State(NamedTuple):
    kind: str
    enchantment: int


_Result = _State | None
"""None once it is destroyed."""
_Step = Callable[[_State], Spread[_Result]]


@public
def enchant(
    item: str,
    hero: Hero = ANYONE,
    *,
    scroll: str = "uncursed",
    to: int | None = None,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """One scroll, or with `to`, one after another until it gets that far or is destroyed."""
    riders = edition(riders, classic)
    within("to", to, -_FURTHEST, _FURTHEST)
    with blaming("scroll"):
        blessing = BLESSINGS[word := one_of(scroll.strip(), BLESSINGS, "scroll")]
    t = heroes.stand(hero, riders, packs)
    thing = _take_up(t, item)
    paper, start = _scroll_for(t, t.kind(thing)), _State(thing.kind, thing.enchantment)
    step = _reader(t, paper, blessing, effort)
    notes, named = _notes(t, thing, step(start)), portrait.named(t, thing)
    if to is None:
        ends = step(start)
        question = f"Reading {an(word)} {paper.name} on {named}"
        figures, tables = _figures(ends), {}
    else:
        within("item", thing.enchantment, -_FURTHEST, _FURTHEST)
        climb = _Climb(step, start, to, -1 if blessing == CURSED else 1)
        ends = climb.ends
        question = f"Taking {named} to {to:+} with one {word} {paper.name} after another"
        figures = {"p_success": answers.chance(ends, bool), **_figures(ends), **climb.means()}
        tables = {"scrolls_needed": climb.needed()}
        notes.append("Reading stops once it is there or beyond, or is destroyed.")
    tables["enchantment"] = answers.table(ends, lambda end: end.enchantment if end else _DESTROYED)
    return Answer(
        question, tuple(notes), figures, tables, answers.trials(ends), rules=portrait.whose_rules(t)
    )


def _take_up(t: Rehearsal, text: str) -> Item:
    """As the hero's only possession."""
    thing = outfit.conjure(t, text, "item")
    armor = t.kind(thing).armor
    items.empty_pack(t.you)
    items.fit(t.you, items.give(t, t.you, thing), armor.slot if armor else "weapon")
    return thing


def _scroll_for(t: Rehearsal, kind: ObjectType) -> ObjectType:
    rules = {
        "enchant-armor": kind.armor is not None,
        "enchant-weapon": enchanting.is_enchantable_weapon(kind),
        "charging": recharging.is_enchantable_ring(kind),
    }
    suited = [name for name, suits in rules.items() if suits]
    for paper in t.catalogue.objects.values():
        if paper.category == "scroll" and does(t.catalogue, paper.effect, *suited):
            return paper
    fault = f"{capital(an(kind.name))} takes no enchantment. Weapons, armor and some rings do."
    raise BadQuestion(fault, "item")


def _reader(t: Rehearsal, paper: ObjectType, blessing: int, effort: Effort) -> _Step:
    cell = Copier(t)

    def read(dice: Dice, budget: Budget, state: _State) -> _Result:
        budget.spend(RUN)
        t = cell.copy(dice)
        thing, use = t.you.pack[0], Use(t.you, "scroll", blessing=blessing)
        alter.retype(t, thing, state.kind)
        alter.enchant(t, thing, state.enchantment - thing.enchantment)
        with suppress(GameOver):  # a ring's explosion may be fatal
            if recharging.is_enchantable_ring(t.kind(thing)):
                recharging.charge(t, thing, use)
            else:
                chains.work(t, paper.effect, use)
        return _State(thing.kind, thing.enchantment) if thing in t.you.pack else None

    return cache(lambda state: solve(effort, lambda dice, budget: read(dice, budget, state)))


def _notes(t: Rehearsal, thing: Item, first: Spread[_Result]) -> list[str]:
    kind = t.kind(thing)
    notes = [f"The reader is {an(t.hero.role)}, and not confused."]
    if has(t, t.you, "confused"):
        notes.append("This hero is confused now, and must wait for it to pass.")
    if kind.armor:
        notes.append("It is the only armor worn. Among several, the scroll picks one at random.")
    others = sorted({end.kind for end in first.weights if end and end.kind != kind.name})
    if others:
        notes.append(f"If it survives the first scroll, it becomes {an(others[0])}.")
    if thing.quantity > 1:
        notes.append("The stack fuses into one." if others else "The whole stack shares one fate.")
    if list(first.weights) == [_State(thing.kind, thing.enchantment)]:
        notes.append("It shrugs off such a scroll.")
    return notes


def _figures(ends: Spread[_Result]) -> dict[str, Figure]:
    figures = {"p_destroyed": answers.chance(ends, lambda end: end is None)}
    if kept := {end: n for end, n in ends.weights.items() if end}:
        survivors = Spread(kept, sum(kept.values()), ends.exact)
        figures["mean_enchantment"] = answers.mean(survivors, lambda end: end.enchantment)
    return figures


class _Climb:
    """Scrolls move it only one way, or not at all, so each state is settled in its turn."""

    def __init__(self, step: _Step, start: _State, goal: int, way: int) -> None:
        self._step, self._start, self._goal, self._way = step, start, goal, way
        if way * start.enchantment > way * goal:
            change = "raise" if way > 0 else "lower"
            raise BadQuestion(
                f"It is {start.enchantment:+}, and such scrolls only {change} it.", "to"
            )
        self._chances: dict[_Result, Fraction] = defaultdict(Fraction, {start: Fraction(1)})
        self._spent: dict[_Result, Fraction] = defaultdict(Fraction)
        """The mean scrolls read on the way to each state, times its chance."""
        for _ in range(_MOST_SCROLLS):
            if going := [each for each in self._chances if each and not self._is_over(each)]:
                self._leave(min(going, key=lambda each: way * each.enchantment))
        if not all(map(self._is_over, self._chances)):
            raise BadQuestion("These scrolls go both ways, and cannot be followed to an end.", "to")
        total = lcm(*(chance.denominator for chance in self._chances.values()))
        self.ends = Spread({end: int(p * total) for end, p in self._chances.items()}, total)

    def _is_over(self, state: _Result) -> bool:
        return state is None or self._way * state.enchantment >= self._way * self._goal

    def _leave(self, state: _State) -> None:
        after = self._step(state)
        if not after.exact:
            raise BadQuestion("That is too much work to follow from scroll to scroll.", "to")
        moves = {end: n for end, n in after.weights.items() if end != state}
        if not moves:
            raise BadQuestion("No number of such scrolls will move it.", "to")
        chance, total = self._chances.pop(state), sum(moves.values())
        spent = self._spent.pop(state, 0) + chance * Fraction(after.total, total)
        for end, n in moves.items():
            self._chances[end] += chance * Fraction(n, total)
            self._spent[end] += spent * Fraction(n, total)

    def means(self) -> dict[str, Figure]:
        means = {"mean_scrolls": answers.amount(sum(self._spent.values(), Fraction()))}
        if reached := self.ends.chance(bool):
            spent = sum((n for end, n in self._spent.items() if end), Fraction())
            means["mean_scrolls_to_succeed"] = answers.amount(spent / reached)
        return means

    def needed(self) -> Table:
        """Followed until 999 in 1,000 of the successes are in."""
        table: Table = {}
        now: Spread[_Result] = Spread.certain(self._start)
        reached, so_far = self.ends.chance(bool), Fraction()
        for scrolls in range(_MOST_SCROLLS + 1):
            if (done := now.chance(lambda end: end and self._is_over(end))) > so_far:
                table[scrolls], so_far = Figure(done - so_far), done
            if so_far == reached or (1000 * so_far >= 999 * reached and len(table) > 10):
                break
            now = now.then(self._next)
        rest = {"more": reached - so_far, _DESTROYED: 1 - reached}
        return table | {name: Figure(chance) for name, chance in rest.items() if chance}

    def _next(self, state: _Result) -> Spread[_Result]:
        return self._step(state) if state and not self._is_over(state) else Spread.certain(state)
