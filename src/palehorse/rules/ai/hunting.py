"""How a hostile monster finds and closes on its foe."""

from typing import Final

from palehorse.content.groups import COVETOUS, DAZED, SHAKEN
from palehorse.content.terrain import OPEN
from palehorse.rules.ai import buffs, fighting, moves, offence, pickup, shoving, targets, whipping
from palehorse.rules.combat import arms, exposure, far_blows, melee, special, spells
from palehorse.rules.combat.harms import gazes
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, movement
from palehorse.rules.effects import mind_blast
from palehorse.rules.hazards import teleport
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import makes_out, sees_hero
from palehorse.rules.queries.places.sight import has_line, in_line_of_sight
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has, has_any, traits_of
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.religion import temples
from palehorse.rules.terrain import engravings
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import WIDTH, Spot, adjacent, squared
from palehorse.state.stats import Stats

_SPELL_RANGE: Final = 49
_POLE_REACH: Final = 5
_IN_VIEW: Final = 36


def act(t: Context, who: Creature) -> None:
    quarrels = who.mind.target or who.held_by or who.holding
    foe = targets.choose(t, who) if quarrels else t.you
    if squared(who.spot, foe.spot) > targets.FURTHEST_ATTACK:
        who.mind.guess = foe.spot
        if not who.trapped:
            _move(t, who, foe)
        gazes.stare(t, who)
        return
    _locate(t, who, foe)
    close = _can_reach(t, who, who.mind.guess)
    if not close and not quarrels and (barrier := targets.in_the_way(t, who)):
        foe, who.mind.target, who.mind.guess = barrier, barrier.id, barrier.spot
        close = _can_reach(t, who, foe.spot)
    _engage(t, who, foe, close)


def _engage(t: Context, who: Creature, foe: Creature, close: bool) -> None:
    scared = close and _is_scared(t, who, foe)
    if not has(t, who, "animal") and _uses_its_wits(t, who, foe, close, scared):
        gazes.stare(t, who)
        return
    bold = close and not scared and not exposure.is_sheltered(t, foe, who)
    restless = not who.trapped and (not bold or _would_rather_move(t, who, foe))
    moved = restless and _move(t, who, foe, bold)
    if bold and not moved:
        _attack(t, who, foe)
    elif not close and _has_a_shot(t, who, foe) and not _thrusts(t, who, foe):
        if who.mind.guess == foe.spot:
            far_blows.attack(t, who, foe)
        special.at_range(t, who, foe, who.mind.guess)
    else:
        gazes.stare(t, who)


def _uses_its_wits(t: Context, who: Creature, foe: Creature, close: bool, scared: bool) -> bool:
    if buffs.prepare(t, who):
        return True
    if who.pack and not scared and uses_its_pack(t, who, foe, who.mind.guess):
        return True
    return not close and casts_as_it_goes(t, who, foe)


def uses_its_pack(t: Context, who: Creature, foe: Creature, aim: Spot) -> bool:
    """A whip, a wand or the like, on one whom it takes to be on that square."""
    if foe.engulfed or has(t, foe, "invulnerable") or exposure.is_sheltered(t, foe, who):
        return False
    return (aim == foe.spot and whipping.disarm(t, who, foe)) or offence.attack(t, who, foe, aim)


def casts_as_it_goes(t: Context, who: Creature, foe: Creature) -> bool:
    in_range = squared(who.spot, foe.spot) <= _SPELL_RANGE
    return in_range and has(t, who, "casts-spells") and spells.cast_on_the_move(t, who, foe)


def _thrusts(t: Context, who: Creature, foe: Creature) -> bool:
    """Returns whether it used a polearm, or took one up."""
    if not who.pack or squared(who.spot, foe.spot) > _POLE_REACH:
        return False
    armed = any(attack.method == "weapon" for attack in t.species(who).attacks)
    pole = arms.best_polearm(t, who) if armed else None
    if pole and not arms.ready(t, who, pole) and pole.slot == "weapon":
        melee.thrust(t, who, foe, pole)
    return pole is not None


def _has_a_shot(t: Context, who: Creature, foe: Creature) -> bool:
    if (
        not movement.is_here(t, who)
        or adjacent(who.spot, who.mind.guess)
        or has(t, foe, "invulnerable")
        or foe.engulfed
        or foe.dead
        or exposure.is_sheltered(t, foe, who)
    ):
        return False
    return has_line(t, who.spot, foe.spot) and not has(t, who, "fleeing")


def _can_reach(t: Context, who: Creature, spot: Spot) -> bool:
    return 0 < squared(who.spot, spot) <= (1 if has(t, who, "orthogonal") else 2)


def _locate(t: Context, who: Creature, foe: Creature) -> None:
    if who.mind.guess == foe.spot or foe.id in (who.holding, who.held_by):
        who.mind.guess = foe.spot
        return
    blind = not makes_out(t, who, foe)
    error = 1 if blind else 2 if has(t, foe, "displacement") else 0
    if not error or t.dice.one_in(3 if blind else 4):
        who.mind.guess = foe.spot
    else:
        spots = [
            s for s in geometry.block(foe.spot, error) if OPEN[t.level.terrain[s]] and s != who.spot
        ]
        who.mind.guess = t.dice.pick(spots) if spots else foe.spot


def _is_scared(t: Context, who: Creature, foe: Creature) -> bool:
    if not _has_sanctuary(t, foe, who) and not engravings.wards_off(t, who, foe.spot):
        return False
    attitudes.scare(t, who, t.dice.die(100 if t.dice.one_in(7) else 10))
    return True


def _has_sanctuary(t: Context, foe: Creature, who: Creature) -> bool:
    """A temple shelters the hero alone."""
    return foe is t.you and temples.respects_sanctuary(t, who) and temples.sanctuary(t) is not None


def _would_rather_move(t: Context, who: Creature, foe: Creature) -> bool:
    traits = traits_of(t, who)
    if who.held_by or (who.holding and ground.gripped_by(t, who)):
        return False
    if has_any(t, who, SHAKEN) or ("invisible" in traits and t.dice.one_in(3)):
        return True
    if "miserly" in traits and objects.gold_of(t, who) and not objects.gold_of(t, foe):
        return True
    return ("wanders" in traits or "blind" in traits) and t.dice.one_in(4)


def _attack(t: Context, who: Creature, foe: Creature) -> None:
    if has(t, who, "shrieks"):
        mind_blast.shriek(t, who)
    elif who.mind.guess == foe.spot:
        fighting.close_with(t, who, foe)
        if who.mind.target:
            gazes.stare(t, who)
    elif any(attack.method in melee.CONTACT for attack in t.species(who).attacks):
        _swing_wide(t, who, foe)
        gazes.stare(t, who)


def _swing_wide(t: Context, who: Creature, foe: Creature) -> None:
    fooled = has(t, foe, "displacement") and makes_out(t, who, foe)
    text = "{A} strikes at {b:'s} displaced image." if fooled else "{A} swings wildly, and misses."
    if t.world.options.verbose:
        tell(t, text, who, b=foe if fooled else None)
    t.disturb(foe)


def _move(t: Context, who: Creature, foe: Creature, at_bay: bool = False) -> bool:
    """Returns whether it did anything.

    For one that has its foe at bay, the foe's square is a step like any other: an attack.
    """
    stats = who.stats or stats_of(t, who)
    in_view = squared(who.spot, foe.spot) <= _IN_VIEW and has_line(t, who.spot, foe.spot)
    aimless = _is_aimless(t, who, foe, stats, in_view)
    at_bay = at_bay and bool(out_of_line(t, who, [who.mind.guess]))
    if at_bay and not aimless and not _retreats(t, who, foe):
        return False
    hoarder = pickup.collects(t, who)
    if hoarder and who.spot in t.level.piles and pickup.pick_up(t, who):
        return True
    spots = moves.options(t, who)
    if (
        t.hero.lately.in_temple
        and temples.respects_sanctuary(t, who)
        and (haven := temples.sanctuary(t))
    ):
        spots = [spot for spot in spots if spot not in haven or who.spot in haven]
    if "displaces" in stats.traits and shoving.shoulders_past(t, who, spots):
        return True
    if "unicorn" in stats.traits and not (spots := out_of_line(t, who, spots)):
        return "no-teleport" not in t.level.flags and t.dice.one_in(2) and teleport.teleport(t, who)
    if not spots or stats.groups & COVETOUS.bit:
        movement.lay_tail(t, who, who.tail[:-1])
        return False
    spot = (
        t.dice.pick(spots + [who.mind.guess] * at_bay)
        if aimless
        else _choose(t, who, foe, spots, hoarder, in_view)
    )
    if at_bay and spot == who.mind.guess:
        return False
    moves.take_step(t, who, spot)
    return True


def out_of_line(t: Context, who: Creature, spots: list[Spot]) -> list[Spot]:
    """A unicorn keeps off every square that the hero could throw at."""
    if not has(t, who, "unicorn") or not sees_hero(t, who):
        return spots
    return [spot for spot in spots if not geometry.in_line(spot, t.you.spot)]


def _is_aimless(t: Context, who: Creature, foe: Creature, stats: Stats, in_view: bool) -> bool:
    """Whether this step is taken at random."""
    lost = in_view and not makes_out(t, who, foe) and t.dice.chance(10, 11)
    if "short-sighted" in t.level.flags:
        lost |= squared(who.spot, foe.spot) > (144 if in_line_of_sight(t, who.spot) else _IN_VIEW)
    dazed = stats.groups & DAZED.bit != 0
    return lost or dazed or ("erratic" in stats.traits and t.dice.one_in(3))


def _retreats(t: Context, who: Creature, foe: Creature) -> bool:
    traits = traits_of(t, who)
    richer = "miserly" in traits and objects.gold_of(t, who) > objects.gold_of(t, foe)
    return richer or "fleeing" in traits


def _choose(
    t: Context, who: Creature, foe: Creature, spots: list[Spot], hoarder: bool, in_view: bool
) -> Spot:
    spots = moves.fresh(t, who, spots)
    if _retreats(t, who, foe):
        return moves.furthest(spots, who.mind.guess)
    if in_view:
        # It turns aside only for what is nearer than its foe, and never from a straight run.
        greedy = hoarder and not geometry.in_line(who.spot, who.mind.guess)
        reach = geometry.steps_between(who.spot, who.mind.guess) - 1
        prize = pickup.prize_nearby(t, who, reach) if greedy else None
        return moves.nearest(spots, prize or who.mind.guess)
    prize = pickup.prize_nearby(t, who) if hoarder else None
    return moves.nearest(spots, prize or _scent(t, who) or who.mind.guess)


def _scent(t: Context, who: Creature) -> Spot | None:
    """The newest square of the hero's trail that is beside it."""
    here = who.spot
    first, last = here - WIDTH - 1, here + WIDTH + 1
    for spot in reversed(t.hero.track):
        if first <= spot <= last and adjacent(spot, here):
            return None if who.mind.target or has(t, who, "eyeless") else spot
    return None
