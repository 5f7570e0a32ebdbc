"""Steps that work on one creature."""

from palehorse.content.schema.effects import (
    Cure,
    Damage,
    Energy,
    Grant,
    Grow,
    Haste,
    Heal,
    Nourish,
    Ruin,
    Shift,
    Slow,
    Split,
    Vanish,
)
from palehorse.content.terms import ATTRIBUTES
from palehorse.content.traits import FATAL, Trait
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, conduct, growth, harm, movement, status
from palehorse.rules.effects import pace
from palehorse.rules.effects.flesh import maturing
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import elements
from palehorse.rules.making import monsters
from palehorse.rules.queries import sorts
from palehorse.rules.queries.places.senses import perceives, sees
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import fill, tell
from palehorse.state.creature import Creature

_KEPT_OFF_BY: dict[str, Trait] = {"asleep": "sleep-resistance", "paralysed": "free-action"}
_LONGEST_BLINDNESS = 127
"""Of a monster."""


def withstands(t: Context, step: Grant, who: Creature) -> bool:
    if who is not t.you and not FATAL.isdisjoint([step.trait]):
        return True
    guard = None if step.irresistible else _KEPT_OFF_BY.get(step.trait)
    return guard is not None and has(t, who, guard)


def _halved(t: Context, who: Creature, amount: int, traits: tuple[Trait, ...]) -> int:
    for trait in traits:
        amount = harm.halved(t, who, amount, trait)
    return amount


def grant(t: Context, step: Grant, use: Use) -> bool:
    who, turns = use.target, None
    if step.turns and not (step.lasts_if_blessed and use.blessed):
        turns = _halved(t, who, use.roll(t, step.turns), step.halved_by)
        turns = max(0, turns - who.timed.get(step.trait, 0)) if step.renews else turns
    if who is t.you:
        return _grant_to_hero(t, step.trait, turns, use)
    return _grant_to_monster(t, step.trait, turns, who)


def _grant_to_hero(t: Context, trait: Trait, turns: int | None, use: Use) -> bool:
    name = str(trait)
    if name == "gilded":
        conduct.breach(t, "polyselfless")
    felt = status.give(t, t.you, trait, turns)
    if name == "levitation" and use.blessed:
        status.give(t, t.you, "lands-at-will", turns)
    return felt


def _grant_to_monster(t: Context, trait: Trait, turns: int | None, who: Creature) -> bool:
    name = str(trait)
    if name == "blind" and turns:
        turns = min(turns, _LONGEST_BLINDNESS - who.timed.get("blind", 0))
    # Magical sleep is too deep for a blow to break, which for a monster is paralysis.
    return status.give(t, who, "paralysed" if name == "asleep" else trait, turns)


def cure(t: Context, step: Cure, use: Use) -> bool:
    return status.end(t, use.target, *step.traits)


def heal(t: Context, step: Heal, use: Use) -> bool:
    who = use.target
    harm.heal(
        who,
        use.roll(t, step.amount) if step.amount else who.max_hp - who.hp,
        use.choose(step.growth),
    )
    felt = status.end(t, who, *use.choose(step.cures))
    if step.restores_level and use.blessed:
        _restore_level(t, who)
    return felt


def _restore_level(t: Context, who: Creature) -> None:
    """Each level returned this way costs one that can never be."""
    if who is t.you and who.level < t.hero.progress.peak_level:
        t.hero.progress.peak_level -= 1
        growth.gain_level(t)


def damage(t: Context, step: Damage, use: Use) -> bool:
    who = use.target
    if not (step.element and elements.withstands(t, who, step.element)):
        times = len(sorts.worn(t, who, step.wearing)) if step.per_piece else 1
        amount = _halved(t, who, sum(use.roll(t, step.dice) for _ in range(times)), step.halved_by)
        cause = cause_of(t, step.killer, use)
        if step.never_kills:
            harm.hurt(t, who, min(amount, who.hp - 1), cause)
        else:
            harm.hurt(t, who, amount, sorts.through(step.element, cause) if step.element else cause)
    if who is not use.source and use.means != "splash":  # the bottle has seen to that
        attitudes.provoke(t, who, use.source)
    return False


def cause_of(t: Context, killer: str, use: Use) -> Cause:
    if killer:
        return Cause(f"killed by {killer}", None if use.target is use.source else use.source)
    return use.cause(t, use.item.kind if use.item else "")


def ruin(t: Context, step: Ruin, use: Use) -> bool:
    elements.ruin_pack(t, use.target, step.element, by=use.source)
    return False


def haste(t: Context, step: Haste, use: Use) -> bool:
    return pace.speed_up(t, use.target, use.roll(t, step.turns) if step.turns else None)


def slow(t: Context, step: Slow, use: Use) -> bool:
    return pace.slow_down(t, use.target)


def vanish(t: Context, step: Vanish, use: Use) -> bool:
    if use.target is t.you:
        return status.give(t, t.you, "invisible", use.roll(t, step.turns) if step.turns else None)
    movement.unmask(t, use.target)
    return _fade(t, use.target, use.target is use.source)


def _fade(t: Context, monster: Creature, by_choice: bool) -> bool:
    """One that is gone altogether may have been teleported, unless it was seen to do this."""
    if has(t, monster, "invisible"):
        return False
    seen, name = sees(t, monster), names.noun(t, monster)
    status.give(t, monster, "invisible")
    if seen and perceives(t, monster):
        return tell(t, "{A} turns transparent!", monster)
    if seen:
        t.say(fill("{A} fades from sight." if by_choice else "{A} vanishes!", a=name))
    return seen and by_choice


def shift(t: Context, step: Shift, use: Use) -> bool:
    if use.target is not t.you:
        return False
    name, points = step.attribute or t.dice.pick(ATTRIBUTES), use.roll(t, step.by)
    return growth.shift_attribute(t, name, -points if step.lowers else points)


def energy(t: Context, step: Energy, use: Use) -> bool:
    points = use.roll(t, step.by)
    if use.target is t.you:
        change = -points if step.lowers else points
        t.hero.max_energy = max(0, t.hero.max_energy + change)
        growth.shift_energy(t, 3 * change)
    elif step.lowers and points:
        status.exhaust(use.target, points)
    return False


def nourish(t: Context, step: Nourish, use: Use) -> bool:
    amount = use.roll(t, step.amount) // (2 if use.item and use.item.extra.diluted else 1)
    if pet := use.target.pet:
        pet.hungry_at += amount
    elif use.target is t.you and not t.hero.lives_on_energy:
        t.hero.feed(amount)
    return False


def split(t: Context, step: Split, use: Use) -> bool:
    return monsters.divide(t, use.target) is not None


def can_grow(t: Context, step: Grow, who: Creature) -> bool:
    if who is t.you:
        return t.hero.own_body is not None and who.max_hp < 8 * step.up_to
    return who.level < step.up_to


def grow(t: Context, step: Grow, use: Use) -> bool:
    who = use.target
    if who is t.you:
        gain = t.dice.die(8)
        who.max_hp, who.hp = who.max_hp + gain, who.hp + gain
    else:
        maturing.gain_level(t, who)
    return True
