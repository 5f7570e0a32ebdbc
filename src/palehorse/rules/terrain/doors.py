"""Doors, and the secret ways."""

from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, knowledge, status
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.words.messages import show
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot


def reveal(t: Context, spot: Spot) -> bool:
    """Turn a secret door or passage into a plain one. Returns whether there was one."""
    terrain = t.level.terrain[spot]
    if terrain not in (Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR):
        return False
    door = Terrain.DOORWAY if "primitive" in t.level.flags else Terrain.CLOSED_DOOR
    t.level.shape(spot, door if terrain == Terrain.SECRET_DOOR else Terrain.CORRIDOR)
    knowledge.note_terrain(t, spot)
    return True


def is_trapped(t: Context, spot: Spot) -> bool:
    return spot in t.level.fixtures and t.level.fixtures[spot].trapped


def swing_open(t: Context, who: Creature, spot: Spot) -> None:
    if is_trapped(t, spot):
        blow_up(t, who, spot)
    else:
        become(t, spot, Terrain.OPEN_DOOR)


def become(t: Context, spot: Spot, terrain: Terrain) -> None:
    """Leave a door open, broken or gone, and so neither locked nor trapped."""
    t.level.fixtures.pop(spot, None)
    if spot in t.level.memory.locked:
        t.level.memory.locked.remove(spot)
    t.level.shape(spot, terrain)


def blow_up(t: Context, who: Creature, spot: Spot) -> None:
    if who is t.you:
        t.alert("The door was booby-trapped, and blows apart!")
    else:
        show(t, spot, "A door blows apart!", unseen="You hear an explosion.")
    become(t, spot, Terrain.DOORWAY)
    attitudes.make_noise(t, spot, 20 * t.you.level + 49)
    damage = t.dice.die(7 + depths.difficulty(t) // 2)
    harm.hurt(t, who, damage, Cause("killed by an exploding door"))
    if not who.dead:
        status.give(t, who, "stunned", damage)


def knock(t: Context, spot: Spot) -> bool:
    """Opening magic. Each of these returns whether the hero saw it work."""
    if t.level.terrain[spot] == Terrain.SECRET_DOOR:
        reveal(t, spot)
        return show(t, spot, "A door appears in the wall!")
    if t.level.terrain[spot] == Terrain.CLOSED_DOOR and t.level.is_locked(spot):
        t.level.fixture(spot).locked = False
        return show(t, spot, "The door unlocks.")
    return False


def seal(t: Context, spot: Spot) -> bool:
    level = t.level
    terrain = level.terrain[spot]
    if terrain not in DOOR_FRAMES or level.is_locked(spot):
        return False
    if is_obstructed(t, spot) or spot in level.traps:
        show(t, spot, "Dust swirls in the doorway, and settles.")
        return False
    if "primitive" in level.flags:
        seen = show(t, spot, "Dust fills the doorway, and the doorway is gone.")
        level.shape(spot, Terrain.SECRET_DOOR)
        return seen
    told = {
        Terrain.CLOSED_DOOR: "The door locks.",
        Terrain.OPEN_DOOR: "The door swings shut and locks.",
    }
    seen = show(t, spot, told.get(Terrain(terrain), "Dust gathers itself into a door."))
    level.shape(spot, Terrain.CLOSED_DOOR)
    level.fixture(spot).locked = True
    return seen


def batter(t: Context, spot: Spot) -> bool:
    if t.level.terrain[spot] not in (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR):
        return False
    exploded = is_trapped(t, spot)
    text = "The door blows apart!" if exploded else "The door crashes open!"
    seen = show(t, spot, text, unseen="You hear a crash.")
    become(t, spot, Terrain.DOORWAY if exploded else Terrain.BROKEN_DOOR)
    attitudes.make_noise(t, spot, 49)
    return seen


def is_obstructed(t: Context, spot: Spot) -> bool:
    return spot in t.level.piles or ground.creature_at(t, spot) is not None
