"""Who can go where."""

from collections.abc import Iterable
from typing import Final

from palehorse.content.terrain import DOOR_FRAMES, GROUND, LIQUIDS, OPEN, ROCK, SKY, Terrain
from palehorse.content.traits import Trait
from palehorse.rules.context import Context, Refused
from palehorse.rules.queries import load, objects
from palehorse.rules.queries.places.sight import is_in_pit, sight
from palehorse.rules.queries.traits import at_least, has, is_airborne, traits_of
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import DIAGONAL, INNER_SPOTS, INSIDE, WIDTH, Spot, Step

_UNSOLID: Final[frozenset[Trait]] = frozenset({"amorphous", "insubstantial", "whirly"})
_SURFACES: Final[dict[int, str]] = {
    Terrain.ALTAR: "altar",
    Terrain.ICE: "ice",
    Terrain.GRAVE: "headstone",
    Terrain.LOWERED_BRIDGE: "bridge",
    Terrain.FOUNTAIN: "fountain",
    Terrain.FORGE: "forge",
    Terrain.COLD_FORGE: "cold forge",
    Terrain.PLATE: "plate",
    Terrain.GRASS: "ground",
    Terrain.WATER: "water",
    Terrain.LAVA: "lava",
    Terrain.AIR: "air",
    Terrain.CLOUD: "cloud",
    Terrain.BUBBLE: "skin of the bubble",
    Terrain.CORRIDOR: "ground",
    Terrain.UP_STAIRS: "stairs",
    Terrain.DOWN_STAIRS: "stairs",
}


def creature_at(t: Context, spot: Spot) -> Creature | None:
    return t.you if t.you.spot == spot else t.level.monster_at(spot)


def everyone_in(t: Context, spots: Iterable[Spot]) -> list[Creature]:
    return list(dict.fromkeys([who for spot in spots if (who := creature_at(t, spot))]))


def everyone(t: Context) -> list[Creature]:
    """The hero, the level's monsters, and whatever they are riding or have swallowed."""
    standing = [t.you, *t.level.monsters.values()]
    return standing + [who.mount for who in standing if who.mount] + t.level.swallowed


def by_id(t: Context, number: int) -> Creature | None:
    for who in everyone(t) if number else ():
        if who.id == number:
            return who
    return None


def bearer(who: Creature) -> Creature:
    """Whose feet are on the ground."""
    return who.mount or who


def holder(t: Context, who: Creature) -> Creature | None:
    """Whoever has hold of it, or has swallowed it."""
    return by_id(t, who.held_by)


def captive(t: Context, who: Creature) -> Creature | None:
    """Whomever it has hold of, or has swallowed."""
    return by_id(t, who.holding)


def gripped_by(t: Context, who: Creature) -> Creature | None:
    """Its captive, if that is on a square beside it, so that it must stay put to keep hold."""
    victim = captive(t, who)
    return None if victim in t.level.swallowed else victim


def is_held(who: Creature) -> bool:
    """A rider is held by a hold on its mount, too."""
    return bool(who.held_by or (who.mount and who.mount.held_by))


def engulfer(t: Context) -> Creature | None:
    """The hero's. It keeps its own square, beside the one that they will be let out on."""
    return holder(t, t.you) if t.you.engulfed else None


def are_in_touch(a: Creature, b: Creature) -> bool:
    """Whether `a` is beside any part of `b`, or one is inside the other."""
    if a.held_by == b.id or b.held_by == a.id:
        return True
    return any(geometry.adjacent(a.spot, spot) for spot in [b.spot, *b.tail])


def is_unsolid(t: Context, who: Creature) -> bool:
    return not _UNSOLID.isdisjoint(traits_of(t, who))


def fits(t: Context, who: Creature, spot: Spot) -> bool:
    """Whether its body can be there at all, whatever happens next."""
    terrain = t.level.terrain[spot]
    if has(t, who, "phases") and INSIDE[spot] and not who.mount:
        return bool(OPEN[terrain]) or not ("no-phasing" in t.level.flags or _is_warded(t, spot))
    if OPEN[terrain]:
        return not t.level.has_boulder(spot) or has(t, who, "throws-boulders")
    if who.mount and not fits(t, who.mount, spot):
        return False
    if terrain == Terrain.CLOSED_DOOR:
        return has(t, who, "amorphous") and all(objects.weight(t, i) <= 10 for i in who.pack)
    if terrain == Terrain.BARS:
        slim = has(t, who, "serpentine") and not at_least(t, who, "large")
        return slim or is_unsolid(t, who) or not at_least(t, who, "small")
    return False


def _is_warded(t: Context, spot: Spot) -> bool:
    return t.level.terrain[spot] in ROCK and t.level.is_hard(spot)


def is_safe(t: Context, who: Creature, spot: Spot) -> bool:
    """Whether the terrain there will leave it in peace."""
    if who.mount:
        return is_safe(t, who.mount, spot)
    terrain = t.level.terrain[spot]
    if terrain not in LIQUIDS:
        return who is t.you or not has(t, who, "aquatic")
    if is_above_the_surface(t, who):
        return True
    if terrain == Terrain.LAVA:
        return has(t, who, "lava-proof")
    return has(t, who, "swims") or walks_on_water(t, who)


def is_above_the_surface(t: Context, who: Creature) -> bool:
    """The sea round the bubbles has no surface, to fly over or to walk on."""
    return is_airborne(t, who) and "bubbles" not in t.level.flags


def walks_on_water(t: Context, who: Creature) -> bool:
    return has(t, who, "water-walking") and "bubbles" not in t.level.flags


def is_vacant(t: Context, who: Creature, spot: Spot) -> bool:
    """Whether it could be put down there."""
    return (
        bool(OPEN[t.level.terrain[spot]])
        and creature_at(t, spot) is None
        and not t.level.has_boulder(spot)
        and is_safe(t, who, spot)
    )


def diagonal_bar(t: Context, who: Creature, start: Spot, step: Step) -> str:
    """Why it cannot take this step diagonally, or "" if it can."""
    if step not in DIAGONAL:
        return ""
    terrain = t.level.terrain
    across, down = geometry.parts(step)
    if "sokoban" in t.level.flags and all(is_solid(t, start + part) for part in (across, down)):
        return "You can't squeeze between those here."
    if has(t, who, "phases"):
        return ""
    straits = t.level.straits
    if terrain[start] in straits:
        return "You can't move diagonally out of an intact doorway."
    if terrain[start + step] in straits:
        return "You can't move diagonally into an intact doorway."
    if terrain[start + across] in ROCK and terrain[start + down] in ROCK:
        if at_least(t, who, "large") and not (is_unsolid(t, who) or has(t, who, "serpentine")):
            return "Your body is too large to fit through."
        if load.carried(t, who) > 600:
            return "You are carrying too much to get through."
    return ""


def is_solid(t: Context, spot: Spot) -> bool:
    return t.level.terrain[spot] in ROCK or t.level.has_boulder(spot)


def is_narrow(t: Context, spot: Spot) -> bool:
    """Whether one who stood there would bar the way."""
    terrain = t.level.terrain
    if terrain[spot] == Terrain.CORRIDOR or terrain[spot] in DOOR_FRAMES:
        return True
    return any(not OPEN[terrain[spot - n]] and not OPEN[terrain[spot + n]] for n in (1, WIDTH))


def vacancy_near(t: Context, who: Creature, centre: Spot, within: int = 80) -> Spot | None:
    """A random one of the nearest vacant squares, the centre included."""
    for reach in range(within + 1):
        ring = [s for s in geometry.block(centre, reach) if INSIDE[s] and is_vacant(t, who, s)]
        if t.level.keep:
            ring = [s for s in ring if t.level.is_in_keep(s) == t.level.is_in_keep(centre)]
        if ring:
            return t.dice.pick(ring)
        if reach > 4:
            break
    far = vacancies(t, who) if within > 5 else []
    return min(far, key=lambda spot: geometry.squared(spot, centre), default=None)


def vacancies(t: Context, who: Creature) -> list[Spot]:
    return [spot for spot in _untrapped(t) if is_vacant(t, who, spot)]


def unseen_vacancy(t: Context, who: Creature) -> Spot | None:
    """Any is as likely as another."""
    seen = sight(t).seen
    spots = [spot for spot in _untrapped(t) if spot not in seen]
    while spots:
        if is_vacant(t, who, spot := spots.pop(t.dice.below(len(spots)))):
            return spot
    return None


def _untrapped(t: Context) -> list[Spot]:
    terrain, traps = t.level.terrain, t.level.traps
    return t.level.unstaged([s for s in INNER_SPOTS if OPEN[terrain[s]] and s not in traps])


def open_ground(t: Context, who: Creature) -> list[Spot]:
    """The vacancies that are not walled off from the rest of the level."""
    sealed = [room for room in (t.level.keep, t.level.vault) if room]
    spots = vacancies(t, who)
    outside = [spot for spot in spots if not any(spot in room for room in sealed)]
    return [spot for spot in outside if not _is_walled_in(t, spot)] or spots


def _is_walled_in(t: Context, spot: Spot) -> bool:
    """As a closet with no door is."""
    solid = (Terrain.STONE, Terrain.WALL, Terrain.BARS)
    return all(t.level.terrain[side] in solid for side in geometry.around(spot))


def any_ground(t: Context) -> list[Spot]:
    """Open ground, or on a level that is packed full, ground that someone must make room on."""
    return open_ground(t, t.you) or [spot for spot in t.level.monsters if has_floor(t, spot)]


def clear_shot(t: Context, start: Spot, goal: Spot) -> bool:
    """Whether two spots are lined up, within seven squares, with nothing solid between."""
    if not geometry.in_line(start, goal) or geometry.steps_between(start, goal) > 7:
        return False
    step = geometry.step_toward(start, goal)
    between = range(start + step, goal, step)
    return all(OPEN[t.level.terrain[s]] and not t.level.has_boulder(s) for s in between)


def reaches_floor(t: Context) -> bool:
    """A Wizard is too unskilled a rider to reach it from the saddle."""
    aloft = has(t, t.you, "levitation") or t.you.engulfed
    return not aloft and (t.you.mount is None or t.hero.skills.ranks.get("riding", 0) > 0)


def insist_on_floor(t: Context) -> None:
    if not reaches_floor(t):
        raise Refused("You can't reach the floor.")


def underfoot(t: Context) -> int:
    return t.level.terrain[t.you.spot] if reaches_floor(t) else Terrain.AIR


def stands_at_pit_edge(t: Context) -> bool:
    trap = t.level.traps.get(t.you.spot)
    return trap is not None and trap.seen and "pit" in trap.kind and not is_in_pit(t)


def has_floor(t: Context, spot: Spot) -> bool:
    return t.level.terrain[spot] not in LIQUIDS and not is_in_the_sky(t, spot)


def is_in_the_sky(t: Context, spot: Spot) -> bool:
    """Anywhere that things have weight, a cloud is only fog over the ground."""
    terrain = t.level.terrain[spot]
    return terrain in SKY and (terrain == Terrain.AIR or "weightless" in t.level.flags)


def surface(t: Context, spot: Spot) -> str:
    if t.level.terrain[spot] == Terrain.CLOUD and has_floor(t, spot):
        return "ground"
    return _SURFACES.get(t.level.terrain[spot], "floor")


def terrain_name(t: Context, spot: Spot) -> str:
    return GROUND[t.level.terrain[spot]].name
