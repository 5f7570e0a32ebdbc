"""Death's touch, and a corpse's return."""

from contextlib import suppress
from fractions import Fraction
from functools import cache

from palehorse.content import rulesets
from palehorse.content.grammar import an, capital
from palehorse.dice import Dice
from palehorse.dice.exact import Budget, ExactDice
from palehorse.dice.spread import Spread
from palehorse.lookup import entries
from palehorse.odds import answers
from palehorse.odds.answers import Answer, Table
from palehorse.odds.refusals import BadQuestion, blaming, public, within
from palehorse.odds.stage import arena, foes, heroes, portrait
from palehorse.odds.stage.arena import RUN, Copier, Packs, Riders, edition
from palehorse.odds.stage.foes import Foe
from palehorse.odds.stage.heroes import ANYONE, Hero
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.odds.work import USUAL, Effort, solve
from palehorse.rules.ai import fighting
from palehorse.rules.context import GameOver
from palehorse.rules.core import harm
from palehorse.rules.effects.death_touch import as_victim
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.rolls.riders import Touch, deadly_touch
from palehorse.state import codec

DEATH = "Death"
"""Whom these questions are about."""
_NEARLY_ALL = Fraction(999, 1000)


@public
def touch(
    hero: Hero = ANYONE,
    *,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    rounds: int = 0,
    monster_level: int | None = None,
    effort: Effort = USUAL,
) -> Answer:
    """One deadly touch that has hit, and perhaps survival over whole rounds of Death's attacks."""
    riders = edition(riders, classic)
    within("rounds", rounds, 0, 100)
    if monster_level is not None and not rounds:
        raise BadQuestion("It changes only the chance to hit, so ask for rounds.", "monster-level")
    t = heroes.stand(hero, riders, packs)
    death = t.catalogue.species[DEATH]
    attack = next((each for each in death.attacks if each.harm == "death-touch"), None)
    if attack is None:
        raise BadQuestion(f"Death has no deadly touch under {t.catalogue.rules.name}.", "riders")
    rule, victim = t.catalogue.rules.death_touch, as_victim(t)
    one = solve(effort, lambda dice, _: deadly_touch(dice, rule, attack.dice, victim))
    figures = {
        "p_death": answers.chance(one, lambda each: _is_fatal(t, each)),
        "mean_damage": answers.mean(one, lambda each: each.damage),
        "mean_max_hp_loss": answers.mean(one, lambda each: each.loss),
    }
    tables = {"damage": answers.table(one, lambda e: "death" if e.outcome == "kill" else e.damage)}
    notes, lasted = [portrait.portrait(t)], Spread.certain(0)
    if rounds:
        notes.append(_bring_death(t, Foe(DEATH, level=monster_level)))
        lasted = _rounds_survived(Copier(t), rounds, effort)
        tables["survival"] = {n: answers.chance(lasted, n.__le__) for n in range(1, rounds + 1)}
        figures["p_survive"] = tables["survival"][rounds]
        notes.append("In each round Death makes all of its attacks, and you neither act nor heal.")
    if has(t, t.you, "life-saving"):
        notes.append("A life that is saved counts as a death.")
    question = f"One touch of Death, under {t.catalogue.rules.name}"
    return Answer(
        question,
        tuple(notes),
        figures,
        tables,
        answers.trials(one, lasted),
        rules=portrait.whose_rules(t),
    )


def _is_fatal(t: Rehearsal, touch: Touch) -> bool:
    return touch.outcome == "kill" or (touch.damage >= t.you.hp and not harm.would_revert(t, t.you))


def _bring_death(t: Rehearsal, foe: Foe) -> str:
    """As the last of the Planes has it, wherever the hero is now. Returns a line that says so."""
    species = t.catalogue.species[foe.name]
    death = foes.place(t, species, foes.on_the_planes(t), foe.level)
    for name in species.holding:
        foes.equip(t, death, new_items.plain(t, name))
    if species.rides:
        foes.mount(t, death, t.catalogue.species[species.rides], foes.on_the_planes(t))
    facts = [f"is level {death.level}" + ", as on the Astral Plane" * (foe.level is None)]
    facts += [f"wields {an(name)}" for name in species.holding]
    facts += [f"rides {foes.name_of(t, death.mount)}, which attacks too"] if death.mount else []
    return " ".join(f"{'It' if n else foe.name} {fact}." for n, fact in enumerate(facts))


def _survives(t: Rehearsal) -> bool:
    deaths = t.hero.history.deaths
    with suppress(GameOver):
        if t.foe:
            fighting.close_with(t, t.foe, t.you)
    return t.world.ending is None and t.hero.history.deaths == deaths


def _rounds_survived(cell: Copier, rounds: int, effort: Effort) -> Spread[int]:
    def trial(dice: Dice, budget: Budget) -> int:
        t = cell.copy(dice)
        lasted = next((n for n in range(rounds) if not _survives(t)), rounds)
        budget.spend(RUN + 10 * lasted)
        return lasted

    def exactly(dice: ExactDice) -> Spread[int]:
        def one_round(state: bytes) -> bytes:
            t = cell.copy(dice, state)
            return codec.encode(t.world) if _survives(t) else b""

        after = cache(lambda state: dice.explore(lambda: one_round(state), 2 * RUN))

        def step(now: tuple[bytes, int]) -> Spread[tuple[bytes, int]]:
            dice.budget.spend(1)
            state, n = now
            return after(state).map(lambda s: (s, n + bool(s))) if state else Spread.certain(now)

        spread = Spread.certain((cell.start, 0))
        for _ in range(rounds):
            spread = spread.then(step)
        return spread.map(lambda now: now[1])

    return solve(effort, trial, exactly)


@public
def revive(
    monster: str = DEATH,
    *,
    turns: int | None = None,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """The chance that a corpse which is left alone is back by each turn."""
    riders = edition(riders, classic)
    within("turns", turns, 1, 10_000)
    t = entries.study(arena.find(riders, packs))
    with blaming("monster"):
        species = arena.species_named(t, monster)

    def trial(dice: Dice, budget: Budget) -> int:
        t.dice = dice
        delay = new_items.time_to_rise(t, species)
        budget.spend(delay // 100)
        return delay

    delays = solve(effort, trial)
    if not any(delays.weights):
        name = capital(names.species_with_article(species))
        raise BadQuestion(f"{name} does not rise from the dead. Riders and trolls do.", "monster")
    back: Table = {}
    for turn in sorted(filter(None, delays.weights)):
        back[turn] = answers.chance(delays, range(1, turn + 1).__contains__)
        if back[turn].value > _NEARLY_ALL:
            break
    figures = {"p_ever": answers.chance(delays, bool)}
    if turns:
        figures["p_back"] = answers.chance(delays, lambda delay: 0 < delay <= turns)
    if 0 not in delays.weights:
        figures["mean_turns"] = answers.mean(delays, int)
    question = (
        f"The return of {names.species_with_article(species)}, under {t.catalogue.rules.name}"
    )
    notes = (f"Within {turns} turns of its death.",) if turns else ()
    return Answer(
        question,
        notes,
        figures,
        {"back_by_turn": back},
        answers.trials(delays),
        rules=portrait.whose_rules(t, hero=False),
    )
