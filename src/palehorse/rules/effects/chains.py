"""Carrying out an effect, step by step."""

from collections.abc import Callable
from typing import Any, Final

from palehorse.content.schema import effects as kinds
from palehorse.content.schema.effects import (
    AnyStep,
    Beam,
    Charge,
    Do,
    Effect,
    Grant,
    Grow,
    Lay,
    OnGear,
    Say,
    Split,
    Step,
    Swap,
    chain,
)
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.effects import conditions, table
from palehorse.rules.effects.steps import (
    bodies,
    companions,
    corpses,
    cues,
    gear,
    motion,
    places,
    speeches,
    stampedes,
    tithes,
)
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import beams, sending
from palehorse.rules.queries import sorts
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import sees
from palehorse.rules.queries.places.sight import can_see, has_line
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import fill, hear
from palehorse.rules.queries.words.sights import tint
from palehorse.state import geometry
from palehorse.state.creature import Creature


def work(t: Context, effect: Effect, use: Use) -> None:
    for part in chain(effect):
        if not isinstance(part, str):
            for who in _subjects(t, part, use):
                _take(t, part, use.on(who))
        elif part in t.catalogue.effects:
            work(t, t.catalogue.effects[part], use)
        elif _is_there(t, use.target):
            table.RULES[part](t, use)


def _is_there(t: Context, who: Creature) -> bool:
    """An earlier step may have killed a monster, or sent it away."""
    return who is t.you or movement.is_here(t, who)


def _subjects(t: Context, step: Step, use: Use) -> list[Creature]:
    target = use.target
    if step.on == "near":
        near = ground.everyone_in(t, geometry.disc(target.spot, step.within))
        return [who for who in near if who is not target and has_line(t, target.spot, who.spot)]
    if step.on == "in-view":
        others = [who for who in [t.you, *t.level.monsters.values()] if who is not target]
        return [who for who in others if _is_in_view(t, target, who)]
    return [{"target": target, "source": use.source, "hero": t.you}[step.on]]


def _is_in_view(t: Context, viewer: Creature, who: Creature) -> bool:
    return can_see(t, who.spot) if viewer is t.you else has_line(t, viewer.spot, who.spot)


def _take(t: Context, step: AnyStep, use: Use) -> None:
    if step.needs_a_body and not _is_there(t, use.target):
        return
    if not _happens(t, step, use):
        work(t, step.otherwise, use)
        return
    told = _announce(t, step, use)
    felt = _KINDS[type(step)](t, step, use)
    if felt and isinstance(step, OnGear):
        work(t, step.effect, use)
    use.reveal(t, step.reveals and bool(told or felt))
    if step.unfelt and not felt:
        _say(t, step.unfelt, use, _is_the_hero(t, use.target))


def _happens(t: Context, step: Step, use: Use) -> bool:
    who = use.target
    if step.wielding and not sorts.wielded(t, who, step.wielding):
        return False
    if (step.wearing and not sorts.worn(t, who, step.wearing)) or not _can_work(t, step, use):
        return False
    if (step.since or step.until) and not conditions.is_time(t, step.since, step.until):
        return False
    holds = conditions.hold(t, step.only, step.unless, use)
    if t.world.options.sparkle and (not holds or isinstance(step, Say)):
        conditions.show_resistance(t, step.only if holds else step.unless, use)
    return holds and (step.odds is None or t.dice.chance(*step.odds))


def _can_work(t: Context, step: Step, use: Use) -> bool:
    who = use.target
    if isinstance(step, Grant):
        return not bodies.withstands(t, step, who)
    if isinstance(step, Lay):
        return places.is_bare(t, who)
    if isinstance(step, OnGear):
        return bool(gear.candidates(t, step, use))
    if isinstance(step, Swap):
        return motion.can_swap(t, use.source, who)
    if isinstance(step, Grow):
        return bodies.can_grow(t, step, who)
    return not isinstance(step, Split) or who.hp > 1


def _is_the_hero(t: Context, who: Creature) -> bool:
    return who is t.you


def _announce(t: Context, step: Step, use: Use) -> bool:
    """Returns whether the hero saw or felt it."""
    who, own = use.target, _is_the_hero(t, use.target)
    text = (own and step.felt) or step.told
    if text and _say(t, text, use, own or who is t.you.mount or sees(t, who)):
        return True
    if step.heard and not t.rehearsal:
        hear(t, fill(step.heard, a=names.noun(t, use.source), b=names.noun(t, who)))
    return False


def _say(t: Context, text: str, use: Use, is_plain: bool) -> bool:
    if is_plain and not t.rehearsal:
        text = _turned_back(t, text, use.source) if use.source is use.target else text
        t.say(fill(tint(t, text), a=names.noun(t, use.source), b=names.noun(t, use.target)))
    return is_plain


def _turned_back(t: Context, text: str, who: Creature) -> str:
    """As in "You mend yourself", where the source is named first."""
    if not text.startswith("{A}"):
        return text
    own, reflexive = ("your own", "yourself") if who is t.you else ("its own", "itself")
    return text.replace("{b}", reflexive).replace("{b:'s}", own)


def _do(t: Context, step: Do, use: Use) -> None:
    work(t, step.effect, use)


def _cue(t: Context, step: kinds.Cue, use: Use) -> None:
    for who in cues.cast(t, step):
        work(t, step.effect, use.on(who))
        cues.turn(t, step, who)


def _charge(t: Context, step: Charge, use: Use) -> None:
    if met := motion.rush(t, step, use):
        work(t, step.crash if met is use.source else step.effect, use.on(met))


def beam_of(step: Beam) -> beams.Beam:
    def on_creature(t: Context, use: Use) -> None:
        work(t, step.effect, use)

    on_square = table.ON_THINGS[step.things] if step.things else None
    return beams.Beam(on_creature if step.effect else None, on_square, step.writing)


_KINDS: Final[dict[type[Step], Callable[[Context, Any, Use], bool | None]]] = {
    kinds.Do: _do,
    kinds.Recite: speeches.recite,
    kinds.Cue: _cue,
    kinds.Stampede: stampedes.raise_dust,
    kinds.Bind: companions.bind,
    kinds.Say: lambda t, step, use: False,
    kinds.Grant: bodies.grant,
    kinds.Cure: bodies.cure,
    kinds.Heal: bodies.heal,
    kinds.Damage: bodies.damage,
    kinds.Ruin: bodies.ruin,
    kinds.Haste: bodies.haste,
    kinds.Slow: bodies.slow,
    kinds.Vanish: bodies.vanish,
    kinds.Shift: bodies.shift,
    kinds.Energy: bodies.energy,
    kinds.Nourish: bodies.nourish,
    kinds.Summon: places.summon,
    kinds.Lay: places.lay,
    kinds.Light: places.light,
    kinds.Blast: places.blast,
    kinds.Miasma: places.miasma,
    kinds.Stir: corpses.stir,
    kinds.Raise: corpses.raise_the_fallen,
    kinds.Tithe: tithes.tithe,
    kinds.Spoil: gear.spoil,
    kinds.Recast: gear.recast,
    kinds.Seize: gear.seize,
    kinds.Push: motion.push,
    kinds.Swap: motion.swap,
    kinds.Charge: _charge,
    kinds.Split: bodies.split,
    kinds.Grow: bodies.grow,
    kinds.Frost: places.frost,
    kinds.Ray: sending.ray,
    kinds.Beam: lambda t, step, use: sending.beam(t, beam_of(step), use),
}
