"""Which steps a monster can take, and taking one."""

from typing import Final

from palehorse.content.groups import CONFINED, OWN_WAYS
from palehorse.content.terrain import LIQUIDS, OPEN, ROCK, Terrain
from palehorse.rules.combat import arms
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.queries import objects, physique, pinning
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, has_any
from palehorse.rules.queries.words.messages import hear, show, tell_seen
from palehorse.rules.terrain import boulders, digging, doors, engravings, weathering
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import DIAGONAL, INSIDE, STEPS, Spot, X, Y
from palehorse.state.item import Item
from palehorse.state.level import Level

_TRAIL_LENGTH: Final = 4
_HAUNT: Final = 4
_LONGEST_WORM: Final = 30
_SIDES: Final = {step: geometry.parts(step) for step in STEPS if step in DIAGONAL}


def _exits(level: Level, here: Spot) -> tuple[list[Spot], list[Spot]]:
    """The neighbours that any walker can step to, and those that depend on who asks."""
    terrain, straits = level.terrain, level.straits
    easy, awkward, in_a_door = [], [], terrain[here] in straits
    for step in STEPS:
        spot = here + step
        if terrain[spot] in ROCK:
            continue
        flanks = _SIDES.get(step)
        tight = flanks is not None and (
            in_a_door
            or terrain[spot] in straits
            or (terrain[here + flanks[0]] in ROCK and terrain[here + flanks[1]] in ROCK)
        )
        blocked = spot in level.piles and level.has_boulder(spot)
        if tight or blocked or not OPEN[terrain[spot]] or terrain[spot] in LIQUIDS:
            awkward.append(spot)
        else:
            easy.append(spot)
    level.survey.exits[here] = easy, awkward
    return easy, awkward


def options(t: Context, who: Creature) -> list[Spot]:
    """Unoccupied squares that the monster is able and willing to step to."""
    if who.held_by or (who.mount and who.mount.held_by):
        return []
    level, here = t.level, who.spot
    if not has_any(t, who, OWN_WAYS):
        easy, awkward = level.survey.exits.get(here) or _exits(level, here)
    else:
        easy = []
        awkward = _within_bounds(t, who) if has_any(t, who, CONFINED) else geometry.around(here)
    spots = easy + [spot for spot in awkward if can_take(t, who, spot)] if awkward else easy
    if level.tails:
        spots = [spot for spot in spots if spot not in level.tails]
    monsters, hero, piles, traps = level.monsters, t.you.spot, level.piles, level.traps
    return [
        spot
        for spot in spots
        if spot not in monsters
        and spot != hero
        and not ((spot in piles or (traps and spot in traps)) and _shuns(t, who, spot))
    ]


def _within_bounds(t: Context, who: Creature) -> list[Spot]:
    """One that haunts a place takes the first that it stirs in, and goes no further from it."""
    spots = [] if pinning.why_pinned(t, who) else geometry.around(who.spot)
    if who.pet or not has(t, who, "haunts"):
        return spots
    home = who.mind.haunt = who.mind.haunt or who.spot
    reach = max(_HAUNT, geometry.steps_between(who.spot, home) - 1)
    return [spot for spot in spots if geometry.steps_between(spot, home) <= reach]


def _shuns(t: Context, who: Creature, spot: Spot) -> bool:
    trap = t.level.traps.get(spot)
    return (trap is not None and trap.kind in who.mind.known_traps) or engravings.wards_off(
        t, who, spot
    )


def can_take(t: Context, who: Creature, spot: Spot) -> bool:
    step = spot - who.spot
    if not INSIDE[spot] or (step in DIAGONAL and has(t, who, "orthogonal")):
        return False
    if ground.fits(t, who, spot) or _can_smash(t, who, spot):
        stranded = has(t, who, "aquatic") and t.level.terrain[who.spot] != Terrain.WATER
        passable = ground.is_safe(t, who, spot) or (
            stranded and t.level.terrain[spot] != Terrain.LAVA
        )
    else:
        passable = _can_open(t, who, spot) or _can_dig(t, who, spot) or _can_gnaw(t, who, spot)
    return passable and not ground.diagonal_bar(t, who, who.spot, step)


def _can_smash(t: Context, who: Creature, spot: Spot) -> bool:
    in_the_open = bool(OPEN[t.level.terrain[spot]])
    return in_the_open and t.level.has_boulder(spot) and has(t, who, "smashes-boulders")


def _can_open(t: Context, who: Creature, spot: Spot) -> bool:
    if t.level.terrain[spot] != Terrain.CLOSED_DOOR:
        return False
    if not physique.has_hands(t, who):
        return False
    return not t.level.is_locked(spot) or _can_unlock(t, who) or has(t, who, "giant")


def _can_unlock(t: Context, who: Creature) -> bool:
    return has(t, who, "unlocks-doors") or any(t.kind(item).lockpick for item in who.pack)


def _can_gnaw(t: Context, who: Creature, spot: Spot) -> bool:
    bars = t.level.terrain[spot] == Terrain.BARS and "hard-walls" not in t.level.flags
    return bars and has(t, who, "eats-bars")


def _pick_of(t: Context, who: Creature) -> Item | None:
    return next((item for item in who.pack if objects.is_pick(t.kind(item))), None)


def _can_dig(t: Context, who: Creature, spot: Spot) -> bool:
    if not has(t, who, "tunnels") or t.level.terrain[spot] == Terrain.TREE or who.pet:
        return False
    if "primitive" in t.level.flags:
        return False
    if has(t, who, "needs-pick"):
        # With a fight at hand, it would rather hold its weapon.
        fighting = who.attitude == "hostile" and geometry.squared(who.spot, t.you.spot) <= 8
        if fighting or who.mind.target or _pick_of(t, who) is None:
            return False
    return digging.is_diggable(t, spot)


def take_step(t: Context, who: Creature, spot: Spot) -> None:
    level = t.level
    if spot in level.piles and _can_smash(t, who, spot):
        tell_seen(t, "{A} points at a boulder.", who)
        boulders.smash(t, spot)
        if ground.creature_at(t, spot):
            return
    elif not OPEN[level.terrain[spot]] and not ground.fits(t, who, spot):
        _clear_the_way(t, who, spot)
        if who.dead or not OPEN[level.terrain[spot]] or ground.creature_at(t, spot):
            return
    trail = who.mind.trail
    trail.append(who.spot)
    if len(trail) > _TRAIL_LENGTH:
        trail.pop(0)
    if who.spot in level.engravings:
        engravings.scuff(t, who.spot, 1)
    if has(t, who, "segmented") and "grow" not in who.cooldowns:
        _lengthen(t, who)
    movement.arrive(t, who, spot)


def _lengthen(t: Context, worm: Creature) -> None:
    worm.cooldowns["grow"] = t.dice.between(3, 17)
    if worm.length < _LONGEST_WORM:
        worm.length += 1
        worm.hp += 3
        worm.max_hp = max(worm.max_hp, worm.hp)


def _clear_the_way(t: Context, who: Creature, spot: Spot) -> None:
    if _can_gnaw(t, who, spot):
        weathering.dissolve_bars(t, spot)
    elif not _can_open(t, who, spot):
        if not (has(t, who, "needs-pick") and arms.ready(t, who, _pick_of(t, who))):
            digging.dig_through(t, spot)
            if t.dice.one_in(5):
                hear(t, "You hear crashing rock.")
    elif t.level.is_locked(spot) and not _can_unlock(t, who):
        doors.batter(t, spot)
    else:
        if t.level.is_locked(spot):
            show(t, spot, "A lock turns.", unseen="You hear a lock turn.")
        doors.swing_open(t, who, spot)
        if t.level.terrain[spot] == Terrain.OPEN_DOOR and t.world.options.verbose:
            show(t, spot, "You see a door open.", unseen="You hear a door open.")


def nearest(spots: list[Spot], goal: Spot) -> Spot:
    x, y = X[goal], Y[goal]
    best, least = spots[0], 1 << 20
    for spot in spots:
        dx, dy = X[spot] - x, Y[spot] - y
        if dx * dx + dy * dy < least:
            best, least = spot, dx * dx + dy * dy
    return best


def furthest(spots: list[Spot], danger: Spot) -> Spot:
    return max(spots, key=lambda spot: geometry.squared(spot, danger))


def fresh(t: Context, who: Creature, spots: list[Spot]) -> list[Spot]:
    """Mostly leave out the squares it has just come from, so that it gets round corners."""
    trail = who.mind.trail
    unvisited = [spot for spot in spots if spot not in trail]
    return (
        unvisited if unvisited and (len(unvisited) == len(spots) or not t.dice.one_in(8)) else spots
    )
