"""One attack of any kind: the chance to hit, what it does, and how many it takes to kill."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from palehorse.content import rulesets
from palehorse.content.grammar import capital
from palehorse.dice.spread import Spread
from palehorse.odds import answers
from palehorse.odds.answers import Answer, Figure, Table, Z
from palehorse.odds.fighting import blows, sorcery
from palehorse.odds.fighting import means as attacking
from palehorse.odds.fighting.blows import MOST_BLOWS, Count, Series
from palehorse.odds.fighting.means import Means
from palehorse.odds.fighting.outcomes import EFFECTS, Outcome, given
from palehorse.odds.refusals import BadQuestion, public, within
from palehorse.odds.stage import arena, foes, portrait
from palehorse.odds.stage.arena import Packs, Riders, edition
from palehorse.odds.stage.foes import Foe
from palehorse.odds.stage.heroes import ANYONE, Hero
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.odds.work import USUAL, Effort
from palehorse.rules.combat import melee
from palehorse.rules.context import Refused
from palehorse.rules.queries import spells
from palehorse.rules.queries.traits import has

Outcomes = Spread[Outcome]
_HEADINGS = {
    "swing": "One blow with",
    "thrust": "One blow with",
    "shoot": "Shooting",
    "throw": "Throwing",
    "cast": "Casting",
    "zap": "Zapping",
}


class _Found(NamedTuple):
    whole: Outcomes
    """Of the action."""
    one: Outcomes
    """Of one missile, ray or explosion, or of the first weapon."""
    second: Outcomes | None
    to_kill: Count
    wounds: bool
    """It is not magic that only hinders, or a sickness."""


@public
def hit(
    weapon: str | None,
    monster: str | Foe,
    hero: Hero = ANYONE,
    *,
    thrown: bool = False,
    distance: int | None = None,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """One action with a weapon, missile or wand, written as a wish, or with a spell.

    None is whatever the hero is wielding. Ammunition is shot if its launcher is wielded.
    """
    riders = edition(riders, classic)
    within("distance", distance, 1, arena.FURTHEST)
    t, means = attacking.arm(weapon, "weapon", thrown, hero, riders, packs)
    if means.is_melee and not blows.can_strike(t):
        raise BadQuestion(f"{capital(foes.name_of(t, t.you))} has no blow to strike.")
    hp, about = foes.bring(t, monster, hero, effort)
    foe, apart = t.foe, attacking.distance_for(t, means, distance)
    assert foe is not None
    attacking.check_target(t, means, foe, "weapon")
    notes = (portrait.portrait(t), *means.notes, about, _take_places(t, means, apart))
    means = replace(means, way="swing") if means.is_melee and apart == 1 else means
    try:
        found = _work_out(t, means, hp, effort)
    except Refused as refusal:
        raise BadQuestion(f"The game would refuse: {refusal}") from refusal
    notes_of_it = (_what_is_counted(t, means, found), *_remarks(t, means, found.one))
    return Answer(
        f"{_HEADINGS[means.way]} {means.name} at {foes.name_of(t, foe)}",
        tuple(filter(None, (*notes, *notes_of_it))),
        _hits(means, found) | _median(found.to_kill) | _side_effects(t, means, found),
        _tables(means, found),
        answers.trials(found.whole, found.one, found.second or found.one) or found.to_kill.worth,
        rules=portrait.whose_rules(t),
    )


def _work_out(t: Rehearsal, means: Means, hp: Spread[int], effort: Effort) -> _Found:
    series = Series(t, means, effort)
    whole, one = series.first.whole, series.first.part(0)
    second = series.first.part(1) if means.is_melee and t.you.using("offhand") else None
    wounds = means.magic is None or sorcery.wounds(t, means.magic)
    wounds &= not whole.chance(_marked("sickened"))
    count = series.to_kill(hp, effort) if wounds else Count(Spread.certain(0))
    return _Found(whole, one, second, count, wounds)


def _take_places(t: Rehearsal, means: Means, apart: int) -> str:
    """Returns a note of them."""
    if means.way == "thrust":
        near = "It is next to you, too close for a polearm to be used properly on foot."
        far = "It is two squares off. Unlike NetHack 3.6.7's, a polearm hits there as in melee."
        return far if apart > 1 else near
    if means.is_melee:
        return ""
    arena.open_passage(t, apart)
    is_ray = means.magic is not None and sorcery.is_a_ray(t, means.magic)
    ends = ", too long for a ray to bounce from its ends" * is_ray
    return f"The distance is {apart}, along a straight passage{ends}."


def _marked(name: str) -> Callable[[Outcome], bool]:
    return lambda each: name in each.marks


def _damage(each: Outcome) -> int:
    return each.damage


def _is_hit(each: Outcome) -> bool:
    return each.hit


def _has_parts(whole: Outcomes) -> bool:
    return any(each.parts > 1 for each in whole.weights)


def _hits(means: Means, found: _Found) -> dict[str, Figure]:
    whole, one, second = found.whole, found.one, found.second
    figures = {"p_hit": answers.chance(one, _is_hit)}
    if means.way == "cast":
        cast = answers.chance(whole, lambda each: "fizzled" not in each.marks)
        figures = {"p_cast": cast} | figures
    if second:
        figures["p_hit_offhand"] = answers.chance(second, _is_hit)
    if _has_parts(whole) and not means.magic:
        figures["p_any_hit"] = answers.chance(whole, _is_hit)
        if not means.is_melee:
            figures["mean_missiles"] = answers.mean(whole, lambda each: each.parts)
    figures["mean_damage"] = answers.mean(whole, _damage)
    for name, part in {"mean_damage_on_hit": one, "mean_damage_on_offhand_hit": second}.items():
        if part and (landed := given(part, _is_hit)).total:
            figures[name] = answers.mean(landed, _damage)
    return figures


def _side_effects(t: Rehearsal, means: Means, found: _Found) -> dict[str, Figure]:
    """What never happens is left out, unless it is the point of the attack."""
    whole, one = found.whole, found.one
    figures = {
        "p_kill": answers.chance(whole, lambda each: each.kills),
        "p_effect": answers.chance(whole, lambda each: not each.marks.isdisjoint(EFFECTS)),
        **{f"p_{name}": answers.chance(whole, _marked(name)) for name in EFFECTS},
        "p_reflected": answers.chance(one, _marked("reflected")),
        "p_breaks": answers.chance(one, _marked("broke")),
        "p_shatter": answers.chance(whole, lambda each: each.grip != "whole"),
        "p_self_hit": answers.chance(whole, _marked("self-hit")),
        "mean_self_damage": answers.mean(whole, lambda each: each.hurt),
        "p_death": answers.chance(whole, _marked("death")),
        "mean_energy": answers.mean(whole, lambda each: each.energy),
    }
    if (landed := given(one, _is_hit)).total:
        figures = {"p_saves": answers.chance(landed, _marked("saved"))} | figures
    shown = {name: bool(figure.value) for name, figure in figures.items()}
    shown["p_effect"] = not found.wounds
    shown["p_kill"] |= means.magic is not None and sorcery.kills_outright(t, means.magic)
    shown["p_self_hit"] |= shown["p_reflected"]
    shown["p_shatter"] = means.is_melee
    return {name: figure for name, figure in figures.items() if shown[name]}


def _tables(means: Means, found: _Found) -> dict[str, Table]:
    def harm(each: Outcome) -> int | str:
        return "death" if each.kills else each.damage

    if not found.wounds:
        return {"outcome": answers.table(found.whole, _what_came_of)}
    whole, landed = found.whole, given(found.one, _is_hit)
    tables = {"damage": answers.table(landed, harm)} if landed.total else {}
    if _has_parts(whole) and not means.is_melee:
        sent = given(whole, lambda each: each.parts)
        name = "explosions" if means.magic else "volley"
        tables[name] = answers.table(sent, lambda each: each.parts)
    if _has_parts(whole):
        tables["damage_per_action"] = answers.table(whole, harm)
    return tables | {"blows_to_kill": _count_table(found.to_kill)}


def _what_came_of(each: Outcome) -> str:
    if each.kills or not each.marks.isdisjoint(EFFECTS):
        return "death" if each.kills else "takes effect"
    if not each.hit:
        return "fails" if "fizzled" in each.marks else "misses"
    return next((name for name in ("reflected", "saved") if name in each.marks), "no effect")


def _median(count: Count) -> dict[str, Figure]:
    middle, interval = blows.median(count.blows), None
    if count.worth:
        reach = Fraction(Z / 2 / count.worth**0.5)
        low, high = (blows.quantile(count.blows, Fraction(1, 2) + n) for n in (-reach, reach))
        interval = (low, high or MOST_BLOWS)
    return {"median_blows": Figure(Fraction(middle), False, interval)} if middle else {}


def _count_table(count: Count) -> Table:
    table = answers.table(replace(count.blows, exact=True), lambda number: number or "more")
    return {key: _estimate(each.value, count.worth) for key, each in table.items()}


def _estimate(chance: Fraction, trials: int) -> Figure:
    if not trials:
        return Figure(chance)
    times = round(chance * trials)
    near = answers.chance(Spread({True: times, False: trials - times}, trials, False), bool)
    ends = (*(near.interval or ()), float(chance))
    return Figure(chance, True, (min(ends), max(ends)))


def _what_is_counted(t: Rehearsal, means: Means, found: _Found) -> str:
    whole = found.whole
    said = "The chance to hit and the damage of a hit are for"
    rest = "The mean damage and the blows to kill count"
    if means.is_melee:
        both = f"{said} the first weapon. {rest} a blow with each as one."
        return both if _has_parts(whole) else ""
    if not found.wounds:
        return "The chance of taking effect is for one try, whatever may go wrong with it."
    if means.way == "cast":
        part = "one explosion of a spell" if _has_parts(whole) else "a spell"
        return f"{said} {part} that has been cast. {rest} every try, with energy to spare."
    if means.way == "zap":
        return f"{said} a wand that has worked. {rest} every zap, with charges to spare."
    stack = means.held(t)
    if stack and _has_parts(whole):
        return f"{said} one missile. {rest} whole volleys, each from a stack of {stack.quantity}."
    return f"One goes at a time. {rest} every try, with missiles to spare."


def _remarks(t: Rehearsal, means: Means, one: Outcomes) -> list[str]:
    marks = {mark for each in one.weights for mark in each.marks}
    kills, foe = any(each.kills for each in one.weights), t.foe
    assert foe is not None
    cost = spells.energy_cost(means.magic.spell.level) if means.magic and means.magic.spell else 0
    is_close = means.way == "swing"
    remarks = {
        "Your body's other attacks are left out, though a fight counts them.": (
            is_close and melee.has_further_attacks(t)
        ),
        "What its body does to you or your weapon is left out, though a fight counts it.": (
            is_close and t.species(foe).attack_by("passive") is not None
        ),
        "What it does when struck or felled is left out, though a fight counts it.": any(
            each.on in ("struck", "felled") for each in t.species(foe).triggers
        ),
        "Its guard changes from turn to turn, which only a fight counts.": any(
            line.during or line.repeated_within for line in t.species(foe).hide
        ),
        "With a shield, it would stop any missile.": (
            means.way in ("shoot", "throw")
            and has(t, foe, "blocks-missiles")
            and not foe.using("shield")
        ),
        f"It takes {cost} energy, and you have only {t.hero.energy}.": cost > t.hero.energy,
        "It is immune, so a hit does it no harm.": "immune" in marks,
        "It reflects the ray, which counts as a hit that does nothing.": "reflected" in marks,
        "It absorbs the ray, and grows stronger.": "absorbed" in marks,
        "An outright kill counts as no damage.": kills,
        "Sickness halves its hit points, which is not counted as damage.": "sickened" in marks,
        "Its life saving is not counted.": has(t, foe, "life-saving"),
        "Your life saving is not counted.": "death" in marks and has(t, t.you, "life-saving"),
        "Each blow is taken to meet it at its first level.": "drained" in marks,
    }
    return [text for text, holds in remarks.items() if holds]
