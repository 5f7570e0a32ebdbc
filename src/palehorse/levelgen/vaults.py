"""Four squares of gold that no corridor leads to."""

from collections.abc import Sequence

from palehorse.content.terrain import Terrain
from palehorse.levelgen import closets
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.making import items as new_items
from palehorse.state.geometry import box
from palehorse.state.level import Level, Room, Trap

_ROCK_ACROSS, _ROCK_DOWN = 5, 4
"""The solid rock that it needs on each side."""


def dig(t: Context, sites: Sequence[Room]) -> None:
    """At the first site that no corridor or closet has come near."""
    level = t.level
    vault = next((site for site in sites if _is_untouched(level, site)), None)
    if vault is None:
        return
    level.vault = vault
    for spot in vault.spots(margin=1):
        level.terrain[spot] = Terrain.FLOOR if spot in vault else Terrain.WALL
        level.lit[spot] = True
    if "no-teleport" not in level.flags and t.dice.one_in(3):
        closets.add_trapped(t, Trap("teleportation trap", target=vault.middle))


def _is_untouched(level: Level, vault: Room) -> bool:
    left, right = vault.left - _ROCK_ACROSS, vault.right + _ROCK_ACROSS
    around = box(left, vault.top - _ROCK_DOWN, right, vault.bottom + _ROCK_DOWN)
    return all(level.terrain[spot] == Terrain.STONE for spot in around)


def fill(t: Context, vault: Room) -> None:
    for spot in vault.spots():
        items.place(t, spot, new_items.gold(t, 51 + t.dice.below(100 * t.level.depth)))
