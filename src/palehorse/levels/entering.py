"""The hero coming onto a level, whether from another or at the start of a game."""

from palehorse.content.schema.effects import Effect
from palehorse.content.terrain import DOOR_FRAMES, Terrain
from palehorse.levelgen.build import build_level
from palehorse.levelgen.signposts import entrances
from palehorse.levels.omens import onset
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, knowledge, movement
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import hear
from palehorse.rules.religion import guardians
from palehorse.state.creature import Creature
from palehorse.state.geometry import INNER_SPOTS, STRAIGHT, Spot, squared
from palehorse.state.level import Room
from palehorse.state.place import Place

_MILESTONES = {"inferno": "gehennom", "endgame": "planes", "guarded": "astral"}
_WAYS_IN = DOOR_FRAMES | {Terrain.SECRET_DOOR}


def begin_at(t: Context, place: Place) -> None:
    """Start a game on any level, where a hero from above would have come in."""
    build_level(t, place)
    level = t.level
    back = Terrain.DOWN_STAIRS if depths.branch(t).rises else Terrain.UP_STAIRS
    ways_in = [s for s in level.stairs if level.terrain[s] == back and not level.is_in_keep(s)]
    way_out = t.world.plan[place.branch].entered_from
    ways_in += [spot for spot, trap in level.traps.items() if way_out and trap.leads_to == way_out]
    stand_at(t, ways_in[0] if ways_in else t.dice.pick(level.landing or ground.any_ground(t)))
    if trap := level.traps.get(t.you.spot):
        trap.seen = True
    t.world.deepest = max(1, level.depth)
    onset.refresh_stats(t)
    welcome(t)
    onset.announce(t, first_visit=True)
    sound_the_alarm(t)


def stand_at(t: Context, spot: Spot) -> None:
    """Put the hero on a square, moving aside whoever is there."""
    squatter = t.level.monster_at(spot)
    if squatter:
        movement.lift_off(t, squatter)
    movement.put(t, t.you, spot)
    if squatter:
        find_room(t, squatter, spot)


def doorstep(t: Context, room: Room) -> Spot:
    """Just outside a room: before a door if it has one, and on its sign if it has that."""
    level = t.level

    def awkwardness(spot: Spot) -> tuple[bool, bool, bool, int]:
        inward = [spot + step for step in STRAIGHT if room.is_around(spot + step)]
        has_a_door = any(level.terrain[each] in _WAYS_IN for each in inward)
        has_a_sign = bool(inward) and spot in level.engravings
        return not has_a_sign, not has_a_door, not inward, squared(spot, room.middle)

    clear = [s for s in INNER_SPOTS if s not in level.traps and ground.is_vacant(t, t.you, s)]
    outside = [s for s in clear if not room.is_around(s) or level.terrain[s] == Terrain.CORRIDOR]
    return min(outside or ground.any_ground(t), key=awkwardness)


def welcome(t: Context) -> None:
    for flag, feat in _MILESTONES.items():
        if flag in t.level.flags:
            knowledge.achieve(t, feat)
    design = depths.design(t, t.level.place)
    if design and design.arrival:
        t.say(design.arrival)
    if "guarded" in t.level.flags:
        guardians.send(t)
    for effect in [design.welcome if design else (), *(way.welcome for _, way in entrances(t))]:
        if effect:
            _work(t, effect)


def _work(t: Context, effect: Effect) -> None:
    # Effects need much of the rulebook, which the first screen does without.
    from palehorse.rules.effects import chains
    from palehorse.rules.effects.use import Use

    chains.work(t, effect, Use(t.you, "nature"))


def note_the_stratum(t: Context) -> None:
    stratum = t.catalogue.strata.get(t.level.stratum)
    if stratum and stratum.arrival and stratum.name not in t.world.strata:
        t.world.strata.append(stratum.name)
        t.say((has(t, t.you, "blind") and stratum.felt) or stratum.arrival)


def sound_the_alarm(t: Context) -> None:
    design = depths.design(t, t.level.place)
    if design and design.alarm and design.alarm not in t.world.kills:
        hear(t, "An alarm sounds!", "The floor hums with an alarm.")
        for who in t.level.monsters.values():
            attitudes.wake(t, who)


def find_room(t: Context, who: Creature, near: Spot) -> None:
    spot = ground.vacancy_near(t, who, near)
    if spot is None:
        movement.send_away(t, who, t.level.place)
    else:
        movement.put(t, who, spot)
        who.mind.guess, who.mind.trail = t.you.spot, []
