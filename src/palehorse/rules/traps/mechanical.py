"""Traps that shoot, drop, squeak, spray or explode."""

from palehorse.content.grammar import an
from palehorse.content.terms import Slot
from palehorse.content.terrain import LIQUIDS, OPEN
from palehorse.rules.combat.throwing import missiles
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, items, movement, status
from palehorse.rules.equipment import erosion, wetting
from palehorse.rules.events import Flight, Mark
from palehorse.rules.hazards import falling
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import gear
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has, is_airborne
from palehorse.rules.queries.words import figments
from palehorse.rules.queries.words.messages import by_ear, show, tell, tell_seen
from palehorse.rules.rolls.combat import lands
from palehorse.rules.terrain import arrival, boulders, doors
from palehorse.rules.traps import mines
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, step_toward, steps_between
from palehorse.state.item import Item
from palehorse.state.level import Trap

_BLAST = "You hear a distant blast."
_STOP_BOULDERS = ("pit", "spiked pit", "hole", "teleportation trap", "level teleporter")
_RUSTED: tuple[tuple[str, Slot], ...] = (
    ("head", "helmet"),
    ("left arm", "shield"),
    ("right arm", "weapon"),
)


def _runs_out(t: Context, who: Creature, trap: Trap) -> bool:
    spent = trap.fired and trap.seen and t.dice.one_in(15)
    trap.fired = True
    if spent:
        tell_seen(
            t, by_ear(t, "The trap clicks, and nothing comes of it.", "The trap is spent."), who
        )
        del t.level.traps[who.spot]
    return spent


def shooter(t: Context, who: Creature, trap: Trap) -> None:
    if _runs_out(t, who, trap):
        return
    spot, missile = who.spot, new_items.plain(t, t.catalogue.traps[trap.kind].salvage or "")
    is_dart = trap.kind == "dart trap"
    missile.extra.poisoned = is_dart and t.dice.one_in(6)
    told = tell_seen(t, "{It} shoots out at {a}!", who, it=an(missile.kind))
    missile.known.seen = told and can_see(t, spot)
    target = who.mount if who.mount and t.dice.one_in(2) else who
    if t.dice.fold(lands, gear.armor_class(t, target) + (7 if is_dart else 8)):
        missiles.strike(t, missile, target, None)
    else:
        tell_seen(t, "It misses.", who)
        items.drop(t, spot, missile)


def falling_rock(t: Context, who: Creature, trap: Trap) -> None:
    """Unlike other things that fall, it hurts the unsolid, and only the hero's helmet helps."""
    if _runs_out(t, who, trap):
        return
    spot, rock, damage = who.spot, new_items.plain(t, t.staples.rock), t.dice.roll(2, 6)
    tell_seen(t, "A hatch opens in the ceiling.", who)
    if ground.is_unsolid(t, who) or has(t, who, "phases"):
        tell_seen(t, "A rock falls on {a}!", who)
        harm.bruise(t, who, damage, Cause("killed by a falling rock"))
        items.drop(t, spot, rock)
    else:
        falling.fall_on(t, rock, spot, damage, blunted=who is t.you)


def squeaky_board(t: Context, who: Creature, trap: Trap) -> None:
    tell_seen(
        t,
        by_ear(t, "A board under {a} squeaks loudly.", "A board under {a} gives a little."),
        who,
        unseen="You hear a distant squeak.",
    )
    attitudes.make_noise(t, who.spot, 20 * t.you.level if who is t.you else 40)


def _treads_lightly(t: Context, who: Creature) -> bool:
    """A monster sets off only one mine in three."""
    return who is not t.you and not t.dice.one_in(3)


def land_mine(t: Context, who: Creature, trap: Trap) -> None:
    if _treads_lightly(t, who):
        return
    trap.seen |= tell_seen(t, "{A} {a:set} off a land mine!", who, unseen=_BLAST)
    mines.detonate(t, who.spot, trap)
    if who.dead:
        return
    aloft = is_airborne(t, who)
    if not aloft:
        status.wound_legs(t, ground.bearer(who), 41, 75)
    mount = None if aloft else who.mount
    for victim in filter(None, (who, mount)):
        harm.bruise(t, victim, t.dice.die(16), Cause("killed by a land mine"))
    if survivor := next((each for each in (who, mount) if each and not each.dead), None):
        movement.settle(t, survivor, "plunge")


def _clears_the_tripwire(t: Context, who: Creature) -> bool:
    """The hero sets a boulder rolling even from the air."""
    return who is not t.you and is_airborne(t, who)


def rolling_boulder(t: Context, who: Creature, trap: Trap) -> None:
    if _clears_the_tripwire(t, who):
        return
    tell_seen(t, by_ear(t, "Click! ", "") + "{A} {a:trigger} a rolling boulder trap!", who)
    start, centre = trap.launch, who.spot
    if not t.level.has_boulder(start):
        tell_seen(t, "No boulder comes.", who)
        return
    boulder = items.lift(t, start, t.level.piles[start][-1])
    step = step_toward(start, centre)
    trap.launch = _roll(t, boulder, start, step, 2 * steps_between(start, centre))
    if trap.launch == centre:
        trap.launch = 0


def _roll(t: Context, boulder: Item, spot: Spot, step: int, distance: int) -> Spot:
    """Returns where it stopped, from which it can be set rolling back."""
    level, marks, mined = t.level, [], False
    for _ in range(distance):
        doors.batter(t, spot + step)
        if not OPEN[level.terrain[spot + step]] or level.has_boulder(spot + step):
            break
        spot += step
        if can_see(t, spot):
            marks.append(Mark(spot, "`", "gray"))
        if victim := ground.creature_at(t, spot):
            if t.dice.fold(lands, gear.armor_class(t, victim) + 9):
                missiles.strike(t, boulder, victim, None)
            else:
                tell_seen(t, "The boulder misses {a}.", victim)
        trap = level.traps.get(spot)
        if level.terrain[spot] in LIQUIDS or (trap and trap.kind in _STOP_BOULDERS):
            break
        if mined := (trap is not None and trap.kind == "land mine" and t.dice.chance(7, 10)):
            break
    t.events.append(Flight(tuple(marks), trail=False))
    if mined:
        mine = level.traps[spot]
        mine.seen |= show(t, spot, "The boulder sets off a land mine!", unseen=_BLAST)
        items.place(t, spot, boulder)
        mines.detonate(t, spot, mine)
        return spot
    show(
        t,
        spot,
        by_ear(t, "The boulder rumbles to a halt.", "The boulder stops."),
        unseen="You hear rumbling.",
    )
    items.drop(t, spot, boulder)
    boulders.whisk_away(t, spot)
    return spot


def sleeping_gas(t: Context, who: Creature, trap: Trap) -> None:
    tell_seen(t, "A cloud of gas rises around {a}.", who)
    for each in filter(None, (who.mount, who)):
        slept = not has(t, each, "breathless") and status.put_to_sleep(t, each, t.dice.die(25))
        if slept and each is not t.you:
            tell(t, "{A} falls asleep.", each)


def rust(t: Context, who: Creature, trap: Trap) -> None:
    if erosion.is_made_to(t, who, "rust"):
        tell_seen(t, figments.pour(t, "A gush of water hits {a}, and {a} {a:rust} to pieces!"), who)
        harm.finish(t, who, Cause("rusted away"))
        return
    if has(t, who, "multiplies") and t.dice.chance(2, 3):
        arrival.multiply(t, who)
    roll = t.dice.below(5)
    if roll < len(_RUSTED) and not has(t, who, "handless"):
        part, slot = _RUSTED[roll]
        tell_seen(t, figments.pour(t, f"A gush of water hits {{a}} on the {part}!"), who)
        held = who.using(slot) or (who.using("offhand") if slot == "shield" else None)
        target = held or (who.using("gloves") if "arm" in part else None)
        wet = [target] if target else []
    else:
        tell_seen(t, figments.pour(t, "A gush of water hits {a}!"), who)
        wet = [item for item in who.pack if item.lit or item is gear.outermost(who)]
    for item in wet:
        if wetting.soak(t, item, who) == "destroyed":
            items.take(t, who, item)
