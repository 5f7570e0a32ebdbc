"""The Elemental Planes, where the Amulet's warmth is the only guide, and the Astral Plane."""

import numpy as np

from palehorse.api import Terrain
from palehorse.bot.reference import astral, exploring, handling, paths, spoilers, walking
from palehorse.bot.reference.exploring import COLUMNS, ROWS
from palehorse.bot.reference.notebook import Grid
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.state.geometry import DIRECTION, Spot, X, Y

_WARMTH = {"feels hot": (-1, 9), "feels very warm": (9, 64), "feels warm": (64, 144)}
_SILENCE = 14 / 15


def feel(now: Now, said: list[str], turns: int) -> None:
    """Weigh each square by how well it agrees with what the Amulet has and has not said."""
    heat = now.page.heat
    distance = (ROWS - Y[now.spot]) ** 2 + (COLUMNS - X[now.spot]) ** 2
    if now.page.landmark == "Plane of Water" and turns:
        heat[:] = exploring.around(heat) / 9 + 1e-4 * heat.mean()  # the portal drifts
    rings = [ring for words, ring in _WARMTH.items() if any(words in text for text in said)]
    amulet = now.carrying(spoilers.AMULET)
    for inner, outer in rings:
        heat[(distance <= inner) | (distance > outer)] *= 1e-3
    if not rings and amulet and amulet.slot:
        heat[distance <= 144] *= _SILENCE**turns
    heat.flat[now.spot] *= 1e-3 if now.is_undersea else 1e-9
    heat /= heat.max()


def cross(now: Now) -> Plans:
    if now.page.landmark == "Astral Plane":
        yield from astral.find_the_altar(now)
        return
    yield from _hold_the_amulet(now)
    if now.page.landmark in ("Plane of Air", "Plane of Fire"):
        yield from handling.float_up(now)
    buried = now.page.landmark == "Plane of Earth"
    routes = paths.of(now, digging=buried and walking.can_dig(now), hopeful=not now.is_undersea)
    for spot in (spot for spot, kind in now.traps.items() if kind == "magic portal"):
        yield from enter_portal(now, spot, routes)
    yield from walking.go(now, routes.best(_portal_odds(now), 12), "feeling for the portal", routes)
    yield from exploring.uncover(now)


def _portal_odds(now: Now) -> Grid:
    if now.is_undersea:
        odds: Grid = now.page.heat * (1 + 30 * (now.ground == Terrain.AIR))
    else:
        odds = np.zeros_like(now.page.heat)
        odds.flat[now.marked("portal")] = now.page.heat.flat[now.marked("portal")]
    odds.flat[now.spot] = 0
    return odds


def enter_portal(now: Now, portal: Spot, routes: paths.Paths | None = None) -> Plans:
    if portal == now.spot:
        yield Plan("sit", "taking the portal", pause=5)
        for step in (step for step in DIRECTION if now.squares[portal + step] not in paths.SOLID):
            yield Plan("move", "stepping off the portal", way=DIRECTION[step])
    yield from walking.go(now, portal, "making for the portal", routes)


def _hold_the_amulet(now: Now) -> Plans:
    amulets, other = spoilers.amulets(now.pack), now.using("amulet")
    amulet = min(amulets, key=lambda thing: thing.letter != now.notes.amulet, default=None)
    if amulet and not amulet.slot:
        yield from handling.take_off(now, other) if other else ()
        yield Plan("puton", "putting on the Amulet", amulet.letter, pause=5)
