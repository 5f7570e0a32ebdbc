"""The Astral Plane, where the foes never run out: keep moving, and shoot down the lane."""

from palehorse.bot.reference import handling, paths, spoilers, walking
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Foe, Now
from palehorse.world.geometry import DIRECTION, Spot, in_line, spot_at, step_toward, steps_between

_ALTARS = (spot_at(-28, -16), spot_at(0, -16), spot_at(28, -16))
"""From where the hero arrives."""
_LANE = 7


def find_the_altar(now: Now) -> Plans:
    notes, amulet = now.notes, now.carrying(spoilers.AMULET)
    if not notes.altars:
        notes.altars = [now.spot + offset for offset in _ALTARS]
    for altar in [spot for spot in notes.altars if steps_between(spot, now.spot) <= 1]:
        name = now.view.chart.describe_ground(altar)
        if "altar to" in name and f"({now.status.alignment})" not in name:
            notes.altars.remove(altar)
        elif altar == now.spot and amulet:
            yield from handling.land(now)
            yield Plan("offer", "offering the Amulet", amulet.letter)
    routes = paths.of(now, hopeful=True)
    goal = min(notes.altars, key=lambda spot: steps_between(spot, now.spot))
    yield from _thin_the_crowd(now)
    yield from _unseat_riders(now)
    if path := routes.to(goal):
        yield from _clear_a_lane(now, path[0])
    yield from walking.go(now, goal, "making for an altar", routes)


def _thin_the_crowd(now: Now) -> Plans:
    crowd = sum(foe.distance == 1 for foe in now.foes)
    if crowd >= 5 and (scroll := now.carrying("scroll of taming")):
        yield Plan("read", "taming the crowd", scroll.letter)
    ring = now.carrying("ring of conflict")
    if ring and not ring.slot and crowd >= 3:
        yield Plan("puton", "sowing conflict", ring.letter, pause=50)


def _in_lane(now: Now, step: int) -> list[Foe]:
    lane = range(now.spot + step, now.spot + (_LANE + 1) * step, step)
    return [foe for foe in now.foes if foe.spot in lane]


def _unseat_riders(now: Now) -> Plans:
    for foe in now.foes:
        if foe.has("rider") and foe.distance <= 3 and in_line(now.spot, foe.spot):
            step = step_toward(now.spot, foe.spot)
            if now.is_clear_to(foe.spot):
                yield from _death_ray(now, step)
                yield from now.cast("magic missile", "unseating a Rider", DIRECTION[step])


def _death_ray(now: Now, step: int) -> Plans:
    if any(foe.species and foe.species.deals("death-touch") for foe in _in_lane(now, step)):
        return
    if wand := now.charged("wand of death"):
        yield Plan("zap", "zapping a death ray", wand.letter, DIRECTION[step])
    yield from now.cast("finger of death", "casting a death ray", DIRECTION[step], 40)


def _clear_a_lane(now: Now, ahead: Spot) -> Plans:
    step = ahead - now.spot
    foes, way = _in_lane(now, step), DIRECTION[step]
    if not foes or foes[0].distance > 1 or not foes[0].species:
        return
    stout = foes[0].species.level >= 10
    if not any(foe.has("rider") for foe in foes) and stout:
        if wand := now.charged("wand of teleportation"):
            yield Plan("zap", "clearing a lane", wand.letter, way)
        yield from now.cast("teleport away", "clearing a lane", way, 70)
    if stout and not foes[0].has("nonliving") and not foes[0].has("demon"):
        yield from _death_ray(now, step)
    if stout or len(foes) > 1:
        yield from now.cast("magic missile", "clearing a lane", way)
