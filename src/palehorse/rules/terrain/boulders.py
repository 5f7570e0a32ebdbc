"""Boulders: pushing them, filling things with them, and breaking them."""

from palehorse.content.terrain import DOORS, LIQUIDS, OPEN, Terrain
from palehorse.rules.core import death, items, knowledge, tempers, training
from palehorse.rules.hazards import revival, sokoban, teleport
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import load, physique
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import at_least, has, is_airborne
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import show
from palehorse.rules.turn import Cause, Refused, Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import DIAGONAL, Spot, Step

_FILLABLE = ("pit", "spiked pit", "hole", "trap door")


def plug(t: Turn, spot: Spot) -> bool:
    """What a boulder does on reaching a square. Returns whether that used it up."""
    level = t.level
    if level.terrain[spot] in LIQUIDS:
        _plug_liquid(t, spot)
        return True
    trap = level.traps.get(spot)
    if trap is None or trap.kind not in _FILLABLE:
        return False
    show(t, spot, f"The boulder fills the {trap.kind}.", unseen="You hear a boulder drop.")
    del level.traps[spot]
    sokoban.check_solved(t)
    if who := ground.creature_at(t, spot):
        who.trapped = 0
    items.bury_pile(t, spot)
    return True


def _plug_liquid(t: Turn, spot: Spot) -> None:
    is_water = t.level.terrain[spot] == Terrain.WATER
    if not t.dice.chance(9 if is_water else 1, 10):
        show(t, spot, "The boulder sinks without a trace.", unseen="You hear a heavy splash.")
        return
    liquid = "water" if is_water else "lava"
    show(
        t,
        spot,
        f"The boulder fills the {liquid}. You could cross now.",
        unseen="You hear a heavy splash.",
    )
    t.level.shape(spot, Terrain.FLOOR)
    swimmer = t.level.monsters.get(spot)
    if swimmer and not is_airborne(t, swimmer):
        death.kill(t, swimmer, Cause("crushed by a boulder"))
    items.bury_pile(t, spot)


def push(t: Turn, spot: Spot, step: Step) -> None:
    """Clear the hero's way onto a boulder's square, or refuse."""
    if has(t, t.you, "levitation") or ground.is_in_the_sky(t, t.you.spot):
        raise Refused("You have nothing to brace against.")
    while t.level.has_boulder(spot):
        if excuse := _stuck(t, spot + step, step):
            t.say(excuse)
            _squeeze_past(t)
            return
        _roll(t, spot, spot + step)


def _stuck(t: Turn, beyond: Spot, step: Step) -> str:
    level = t.level
    terrain = level.terrain[beyond]
    jammed = step in DIAGONAL and (terrain in DOORS or sokoban.rules_hold(t))
    if not OPEN[terrain] or level.has_boulder(beyond) or jammed or physique.is_puny(t, t.you):
        return "The boulder will not move."
    if revival.rouse_riders(t, beyond):
        return "The boulder meets something that will not have it."
    if monster := level.monster_at(beyond):
        if perceives(t, monster):
            return f"There is {names.a(t, monster)} on the other side."
        knowledge.mark_unseen(t, beyond)
        return "You hear something behind the boulder."
    return ""


def _squeeze_past(t: Turn) -> None:
    if t.you.mount:
        raise Refused
    if has(t, t.you, "throws-boulders"):
        t.say("You step over it.")
        sokoban.cheat(t)
        return
    spare = load.capacity(t, t.you) - load.carried(t, t.you)
    if t.you.pack and spare < 850 and at_least(t, t.you, "small"):
        raise Refused
    t.say("You squeeze in beside it.")
    sokoban.cheat(t)


def _roll(t: Turn, spot: Spot, beyond: Spot) -> None:
    boulder = items.lift(t, spot, t.level.piles[spot][-1])
    if t.hero.pushed_at < t.world.turn - 2:
        t.say("With great effort you move the boulder.")
    t.hero.pushed_at = t.world.turn
    training.exercise(t, "str")
    trap = t.level.traps.get(beyond)
    if trap and trap.kind == "land mine":
        t.say("The boulder sets off a land mine and flies apart!")
        trap.kind, trap.seen = "pit", True
        tempers.make_noise(t, beyond, 400)
        _leave_rubble(t, beyond)
        return
    items.drop(t, beyond, boulder)
    if trap and trap.kind in ("teleportation trap", "level teleporter"):
        t.say("The boulder vanishes!")
        trap.seen = True
        teleport.scatter(t, boulder, beyond)
    knowledge.note_items(t, spot)
    knowledge.note_items(t, beyond)


def smash(t: Turn, spot: Spot, by: Creature | None = None) -> bool:
    """Break any boulders and statues on a square. Returns whether the hero saw it."""
    trap = t.level.traps.get(spot)
    if trap and trap.kind == "statue trap":
        del t.level.traps[spot]
        revival.animate_statue(t, spot)
    seen = False
    for item in items.pile_at(t, spot):
        if t.kind(item).category == "boulder":
            seen = show(t, spot, f"The {item.kind} falls apart.", unseen="You hear rock crumble.")
            if by is t.you and item.kind == "boulder":
                sokoban.cheat(t)
            for inner in items.lift(t, spot, item).contents:
                items.drop(t, spot, inner)
            _leave_rubble(t, spot)
    return seen


def _leave_rubble(t: Turn, spot: Spot) -> None:
    items.drop(t, spot, new_items.plain(t, "rock", t.dice.between(7, 66)))
