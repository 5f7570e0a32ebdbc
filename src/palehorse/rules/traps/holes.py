"""Holes and trap doors, and going down one, or into a pit, on purpose."""

from palehorse.rules.context import Cause, Context, LevelChange, Refused
from palehorse.rules.core import harm, movement
from palehorse.rules.laws import sokoban
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.places.sight import PITS
from palehorse.rules.queries.traits import at_least, has, is_airborne
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.state.creature import Creature
from palehorse.state.level import Trap
from palehorse.state.place import Place

SHAFTS = ("hole", "trap door")


def shaft(t: Context, who: Creature, trap: Trap) -> None:
    """The floor is not there. A rider and its mount go together, or not at all."""
    if trap.kind == "trap door":
        tell_seen(t, "A trap door opens up under {a}!", who.mount or who)
    below = depths.below(t)
    if below is None or _is_too_big(t, who, trap):
        tell_seen(t, "{A} {a:don't} fit through.", _bulk(t, who))
    elif ground.is_held(who):
        tell_seen(t, "{A} {a:are} held up, and {a:don't} fall.", who)
    else:
        _fall(t, who, trap, below)


def _fall(t: Context, who: Creature, trap: Trap, below: Place) -> None:
    """A monster drops one floor, and the hero perhaps several."""
    if who is t.you:
        _hero_falls(t, trap, below)
    else:
        tell_seen(t, "{A} falls out of sight.", who)
        movement.send_away(t, who, below)


def _hero_falls(t: Context, trap: Trap, below: Place) -> None:
    drop = _drop(t, trap)
    both = f"You and {names.your(t, t.you.mount)}" if t.you.mount else "You"
    t.say(f"{both} fall down a deep shaft!" if drop > 1 else f"{both} fall through.")
    t.level_change = LevelChange(depths.below(t, drop) or below, "fall")


def _drop(t: Context, trap: Trap) -> int:
    drop, most = 1, 1 if trap.own or depths.branch(t).rises else depths.floors_below(t)
    while drop < most and t.dice.one_in(4):
        drop += 1
    return drop


def _bulk(t: Context, who: Creature) -> Creature:
    """Of a rider and its mount, the one that decides whether they fit."""
    return who.mount if who.mount and at_least(t, who.mount, "huge") else who


def _is_too_big(t: Context, who: Creature, trap: Trap) -> bool:
    made_to_measure = (trap.own and who is t.you) or sokoban.rules_hold(t)
    return at_least(t, _bulk(t, who), "huge") and not made_to_measure


def way_down(t: Context) -> Trap | None:
    """The opening that the hero knows of, and is over but not in."""
    trap = t.level.traps.get(t.you.spot)
    known = trap and trap.seen and trap.kind in (*SHAFTS, *PITS)
    return trap if known and not t.you.trapped else None


def descend(t: Context, trap: Trap) -> None:
    """It is meant, so neither wings nor bulk prevent it, and it is no fall."""
    you = t.you
    if trap.kind in PITS:
        t.say(f"You {_gait(t)} down into the pit.")
        you.trapped = 1 if is_airborne(t, you) else t.dice.between(2, 7)
        return
    below = depths.below(t)
    if below is None:
        raise Refused(f"The {trap.kind} leads nowhere.")
    if _is_too_big(t, you, trap):
        t.say(f"You squeeze down through the {trap.kind}, and leave some skin behind.")
        harm.bruise(t, you, t.dice.die(4), Cause("killed by a tight squeeze"))
    else:
        t.say(f"You {_gait(t)} down through the {trap.kind}.")
    t.level_change = LevelChange(below, "fall")


def _gait(t: Context) -> str:
    return "fly" if has(t, t.you, "flies") else "ride" if t.you.mount else "climb"
