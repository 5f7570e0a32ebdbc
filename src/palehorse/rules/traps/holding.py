"""Traps that hold on, and getting out of them."""

from bisect import bisect_left

from palehorse.content.terrain import Terrain
from palehorse.rules.ailments import contact, petrification, poison
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import harm, status, training
from palehorse.rules.laws import sokoban
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import PITS
from palehorse.rules.queries.traits import at_least, has, is_airborne
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.state.creature import Creature
from palehorse.state.geometry import DIAGONAL, Step
from palehorse.state.level import Trap

# Up to each Strength, the least and most pulls that a web takes. Anyone stronger tears it.
_WEB_STRENGTHS = (3, 5, 8, 11, 14, 17, 68)
_WEB_PULLS = ((6, 11), (4, 9), (4, 7), (2, 5), (2, 3), (1, 2), (1, 1))
_TOUGH_PULLS = (3, 5)
_STRONG_MOUNT = 17


def bear_trap(t: Context, who: Creature, trap: Trap) -> None:
    body = ground.bearer(who)
    if ground.is_unsolid(t, body) or not at_least(t, body, "medium"):
        tell_seen(t, "A bear trap snaps shut, and misses {a}.", body)
        return
    tell_seen(
        t, "A bear trap closes on {a:'s} foot!", body, unseen="You hear a metal snap, and a roar."
    )
    who.trapped = t.dice.between(4, 7)
    if status.wound_legs(t, body, 10, 19):
        training.abuse(t, "dex")
    harm.bruise(t, body, t.dice.roll(2, 4), Cause("killed by a bear trap"))
    if body.dead:
        who.trapped = 0


def pit(t: Context, who: Creature, trap: Trap) -> None:
    """A mount takes the fall for its rider."""
    spiked, body = trap.kind == "spiked pit", ground.bearer(who)
    falls = "{A} {a:fall} into a pit!" if body is who else "{A} {a:ride} {b} into a pit!"
    tell_seen(t, falls + " It has iron spikes!" * spiked, who, who.mount)
    if not _steps_out_through_the_side(t, who):
        who.trapped = t.dice.between(2, 7)
    cause = Cause("fell into a pit of iron spikes" if spiked else "fell into a pit")
    damage = t.dice.die(10) + contact.sear(t, body, t.staples.ironwork) if spiked else t.dice.die(6)
    harm.bruise(t, body, damage, cause)
    if not body.dead:
        petrification.fall_on_weapon(t, body)
    if spiked:
        _poison_on_spikes(t, body)


def _steps_out_through_the_side(t: Context, who: Creature) -> bool:
    return who is not t.you and has(t, ground.bearer(who), "phases")


def _poison_on_spikes(t: Context, body: Creature) -> None:
    """They are never poisoned for a monster."""
    if body is t.you and t.dice.one_in(6):
        t.say("The spikes were poisoned!")
        poison.poison(t, body, "str", 8, Cause("poisoned by a fall onto spikes"))


def web(t: Context, who: Creature, trap: Trap) -> None:
    body = ground.bearer(who)
    if _melts_webs(t, body) and not trap.tough:
        tell_seen(t, "{A} {a:melt} a web away.", body)
        del t.level.traps[who.spot]
    elif has(t, body, "spins-webs") or ground.is_unsolid(t, body):
        return
    elif pulls := t.dice.between(*_TOUGH_PULLS) if trap.tough else _web_pulls(t, who):
        trap.seen |= tell_seen(t, "{A} {a:are} caught in a web!", body)
        who.trapped = pulls
    else:
        tell_seen(t, "{A} {a:tear} through a web!", body)
        del t.level.traps[who.spot]


def _melts_webs(t: Context, body: Creature) -> bool:
    """Acid does it only where there is no skin to keep it in."""
    skinless = ground.is_unsolid(t, body) or has(t, body, "devours")
    return has(t, body, "fiery") or (skinless and has(t, body, "acidic-to-eat"))


def _web_pulls(t: Context, who: Creature) -> int:
    """0 if it tears through."""
    body, torn_by = ground.bearer(who), t.catalogue.traps["web"].torn_by
    species = t.species(body)
    mighty = at_least(t, body, "gigantic") or species.is_among(torn_by)
    if mighty and body is not t.you:
        return 0
    if who is not t.you:
        return 1
    hauled = who.mount is not None and has(t, body, "strong")
    grade = bisect_left(_WEB_STRENGTHS, _STRONG_MOUNT if hauled else attribute(t, "str"))
    return t.dice.between(*_WEB_PULLS[grade]) if grade < len(_WEB_PULLS) else 0


def struggle(t: Context, step: Step) -> None:
    """One of the hero's attempts to get out of whatever holds them."""
    you, trap = t.you, t.level.traps.get(t.you.spot)
    body = ground.bearer(you)
    what = "lava" if t.level.terrain[you.spot] == Terrain.LAVA else trap.kind if trap else ""
    what = "pit" if what in PITS else what
    if what == "bear trap" and step not in DIAGONAL and not t.dice.one_in(5):
        t.say("The bear trap holds. Pulling sideways might do better.")
    elif not what:
        you.trapped = 0
    elif you.trapped > 1 and not (what == "pit" and _rises_freely(t)):
        you.trapped -= 1
        tell_seen(t, "{A} {a:are} still in the {it}.", body, it=what)
    else:
        you.trapped = 0
        out = "{A} {a:climb} to the edge of" if what == "pit" else "{A} {a:pull} free of"
        tell_seen(t, out + " the {it}.", body, it=what)


def _rises_freely(t: Context) -> bool:
    flies_out = is_airborne(t, t.you) and not sokoban.is_chasm(t, t.you.spot)
    return flies_out or has(t, ground.bearer(t.you), "phases")


def writhe(t: Context, who: Creature) -> None:
    """A trapped monster's attempt."""
    trap = t.level.traps.get(who.spot)
    if trap is None or t.dice.one_in(40):
        who.trapped = 0
    elif has(t, ground.bearer(who), "eats-metal"):
        _gnaw(t, who, trap)


def _gnaw(t: Context, who: Creature, trap: Trap) -> None:
    if trap.kind == "bear trap":
        tell_seen(t, "{A} eats the bear trap!", who)
        del t.level.traps[who.spot]
        who.trapped = 0
    elif trap.kind == "spiked pit":
        tell_seen(t, "{A} eats the spikes!", who)
        trap.kind = "pit"
