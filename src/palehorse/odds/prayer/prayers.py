"""Praying: whether it is safe, and what comes of it."""

from fractions import Fraction
from typing import NamedTuple

from palehorse.content import rulesets
from palehorse.dice import Dice
from palehorse.dice.exact import Budget, ExactDice
from palehorse.dice.spread import Spread
from palehorse.odds import answers
from palehorse.odds.answers import Answer, Figure, Table
from palehorse.odds.prayer import pleas
from palehorse.odds.prayer.pleas import Plea
from palehorse.odds.prayer.timeouts import Waiting
from palehorse.odds.refusals import public
from palehorse.odds.stage import heroes, portrait
from palehorse.odds.stage.arena import RUN, Copier, Packs, Riders, edition
from palehorse.odds.stage.heroes import ANYONE, Hero
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.odds.work import USUAL, Effort, solve
from palehorse.rules.context import GameOver
from palehorse.rules.core import status
from palehorse.rules.queries.attributes import own_god
from palehorse.rules.religion import prayer, troubles, wrath

_CONFIDENCES = (50, 95, 99)
_ROWS, _STEPS = 20, (10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 100_000)
_NONE = "none"
_DEATH = "Death is by the god's own hand, after any life saving: not by a minion or the trouble."
_OUTCOMES = {
    "ignored": "ignored, and 1 record lost",
    "unheard": "unheard in Gehennom",
    "abhorred": "cast out of an undead shape",
}


class _Reply(NamedTuple):
    verdict: prayer.Verdict
    is_fixed: bool = False
    favour: str = _NONE
    punishment: str = _NONE
    is_fatal: bool = False


@public
def pray(
    hero: Hero = ANYONE,
    *,
    trouble: str | None = None,
    timeout: int | None = None,
    since: int | None = None,
    turn: int | None = None,
    after: str | None = None,
    wished: int | None = None,
    crowned: bool | None = None,
    demigod: bool | None = None,
    artifacts: int | None = None,
    record: int | None = None,
    anger: int | None = None,
    altar: str | None = None,
    gehennom: bool | None = None,
    quest_done: bool | None = None,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """Success is that the prayer is heard, whether or not anything is then mended.

    Give the `timeout` if it is known, or the game's `turn` for one who has never prayed, or the
    turns `since` it was set, `after` a "prayer", "wrath", or a "gift" that came when so many
    `artifacts` existed. `wished` is the turns since a wish. A `demigod` has killed the Wizard of
    Yendor or done the invocation. `trouble` is "none", "minor" or "major", and `altar` is "own",
    "temple", "other" or an alignment. Whatever is left out is as the hero has it.
    """
    riders = edition(riders, classic)
    plea = Plea(
        trouble, timeout, since, turn, after, wished, crowned, demigod, artifacts, record, anger,
        altar, gehennom, quest_done,
    )  # fmt: skip
    t = heroes.stand(hero, riders, packs)
    notes, clock = pleas.stage(t, hero, plea), pleas.clock(t, hero, plea)
    waiting = clock.by_turn(prayer.patience(t))
    replies, welcome = _replies(t, waiting.is_over(clock.now), effort)
    figures = _figures(replies, is_troubled=_worst(t) is not None)
    tables = _tables(replies, is_troubled=_worst(t) is not None)
    if welcome:
        reachable = (n for n in _CONFIDENCES if n <= 100 * welcome and waiting.turns[1:])
        for percent in reachable:
            turn = waiting.turn_for(Fraction(percent, 100) / welcome)
            figures[f"turn_{percent}"] = answers.amount(turn)
        if waiting.turns[-1] > clock.origin:
            tables["safe_by_turn"] = _by_turn(waiting, clock.origin, welcome)
    else:
        notes.append("No wait alone will make it heard.")
    return Answer(
        f"Praying to {own_god(t)}" if altar is None else "Praying on an altar",
        (*notes, *clock.notes, _DEATH),
        figures,
        tables,
        answers.trials(replies),
        rules=portrait.whose_rules(t),
    )


def _worst(t: Rehearsal) -> troubles.Trouble | None:
    return next(iter(troubles.present(t, (*troubles.MAJOR, *troubles.MINOR))), None)


def _replies(t: Rehearsal, in_time: Fraction, effort: Effort) -> tuple[Spread[_Reply], Fraction]:
    """Also the chance that it is heard once the timeout has run out."""
    cell, worst, too_long = Copier(t), _worst(t), prayer.patience(t) + 1
    # All that a god asks of the timeout is which side of its patience it is on.
    some, whole = in_time.as_integer_ratio()
    sides = Spread({k: n for k, n in ((0, some), (too_long, whole - some)) if n}, whole)

    def begin(dice: Dice, timeout: int) -> Rehearsal:
        t = cell.copy(dice)
        t.hero.faith.prayer_timeout = timeout
        prayer.begin(t)
        return t

    def attempt(dice: Dice, budget: Budget, timeout: int) -> _Reply:
        budget.spend(RUN)
        return _finish(begin(dice, timeout), worst)

    def exactly(dice: ExactDice) -> Spread[_Reply]:
        return sides.then(lambda left: dice.explore(lambda: attempt(dice, dice.budget, left)))

    sure = ExactDice(Budget(USUAL.budget))
    welcome = sure.explore(lambda: begin(sure, 0).hero.faith.prayer_heard).chance(bool)
    replies = solve(effort, lambda dice, budget: attempt(dice, budget, sides.draw(dice)), exactly)
    return replies, welcome


def _finish(t: Rehearsal, worst: troubles.Trouble | None) -> _Reply:
    """`prayer.finish`, less the carrying out of whatever cannot kill."""
    status.end(t, t.you, "praying", "invulnerable")
    reply = _Reply(verdict := prayer.judge(t))
    try:
        if verdict == "heard":
            favour = prayer.answer(t) or _NONE
            return _Reply(verdict, worst is not None and not worst.afflicts(t), favour)
        if verdict == "abhorred":
            prayer.cast_out(t)
        elif prayer.brings_wrath(t, verdict):
            reply = _Reply(verdict, punishment=wrath.choose(t))
            if reply.punishment == "lightning":
                wrath.strike(t, own_god(t))
    except GameOver:
        return reply._replace(is_fatal=True)
    return reply


def _figures(replies: Spread[_Reply], is_troubled: bool) -> dict[str, Figure]:
    fixed = {"p_fixed": answers.chance(replies, lambda each: each.is_fixed)} if is_troubled else {}
    return {
        "p_success": answers.chance(replies, lambda each: each.verdict == "heard"),
        **fixed,
        "p_favour": answers.chance(replies, lambda each: each.favour != _NONE),
        "p_too_soon": answers.chance(replies, lambda each: each.verdict == "too soon"),
        "p_wrath": answers.chance(replies, lambda each: each.punishment != _NONE),
        "p_death": answers.chance(replies, lambda each: each.is_fatal),
    }


def _tables(replies: Spread[_Reply], is_troubled: bool) -> dict[str, Table]:
    def outcome(reply: _Reply) -> str:
        if reply.verdict == "heard" and is_troubled:
            return "heard, and the trouble fixed" if reply.is_fixed else "heard, but not fixed"
        return _OUTCOMES.get(reply.verdict, reply.verdict)

    tables = {
        "outcome": answers.table(replies, outcome),
        "favour": answers.table(replies, lambda each: each.favour),
        "punishment": answers.table(replies, lambda each: each.punishment),
    }
    return {name: table for name, table in tables.items() if list(table) != [_NONE]}


def _by_turn(waiting: Waiting, first: int, welcome: Fraction) -> Table:
    """In round steps, until it is all but sure."""
    last = waiting.turn_for(Fraction(99, 100))
    if len(waiting.turns) == 1:
        turns = [first, last - 1, last]
    else:
        step = next((n for n in _STEPS if n * _ROWS >= last - first), _STEPS[-1])
        turns = [first, *range((first // step + 1) * step, last + step, step)]
    return {turn: Figure(welcome * waiting.is_over(turn)) for turn in turns}
