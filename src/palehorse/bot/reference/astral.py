"""The Astral Plane, where the foes never run out: keep moving, and shoot down the lane."""

from palehorse.bot.reference import handling, lanes, paths, spoilers, walking
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.state.geometry import DIRECTION, in_line, spot_at, step_toward, steps_between

_ALTARS = (spot_at(-28, -16), spot_at(0, -16), spot_at(28, -16))
"""From where the hero arrives."""


def find_the_altar(now: Now) -> Plans:
    notes = now.notes
    if not notes.altars:
        notes.altars = [now.spot + offset for offset in _ALTARS]
    for altar in [spot for spot in notes.altars if steps_between(spot, now.spot) <= 1]:
        name = now.view.chart.describe_ground(altar)
        if "altar to" in name and f"({now.status.alignment})" not in name:
            notes.altars.remove(altar)
        elif altar == now.spot:
            yield from handling.land(now)
            for amulet in sorted(
                spoilers.amulets(now.pack), key=lambda t: t.letter != notes.amulet
            ):
                yield Plan("offer", "offering the Amulet", amulet.letter, pause=20)  # or a fake
    routes = paths.of(now, hopeful=True)
    goal = min(notes.altars, key=lambda spot: steps_between(spot, now.spot))
    yield from _unseat_riders(now)
    yield from walking.go(now, goal, "making for an altar", routes)


def _unseat_riders(now: Now) -> Plans:
    for foe in now.foes:
        if foe.has("rider") and foe.distance <= 3 and in_line(now.spot, foe.spot):
            step = step_toward(now.spot, foe.spot)
            if now.is_clear_to(foe.spot):
                yield from lanes.death_ray(now, step)
                if now.mortal:
                    yield from now.cast("magic missile", "unseating a Rider", DIRECTION[step])
