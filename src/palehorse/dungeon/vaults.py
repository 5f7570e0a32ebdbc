"""Four squares of gold that no corridor leads to."""

from palehorse.content.terrain import Terrain
from palehorse.dice import Dice
from palehorse.dungeon import corridors
from palehorse.rules.core import items
from palehorse.rules.making import items as new_items
from palehorse.rules.turn import Turn
from palehorse.world.geometry import HEIGHT, STRAIGHT, WIDTH
from palehorse.world.level import Engraving, Level, Room, Trap

_FEWEST_ROOMS, _TRIES = 6, 40


def dig(dice: Dice, level: Level) -> None:
    if len(level.rooms) < _FEWEST_ROOMS or dice.one_in(2):
        return
    for _ in range(_TRIES):
        left, top = dice.between(3, WIDTH - 5), dice.between(2, HEIGHT - 4)
        vault = Room(left, top, left + 1, top + 1)
        if all(level.terrain[spot] == Terrain.STONE for spot in vault.spots(margin=2)):
            _wall_up(dice, level, vault)
            return


def _wall_up(dice: Dice, level: Level, vault: Room) -> None:
    level.vault = vault
    for spot in vault.spots(margin=1):
        level.terrain[spot] = Terrain.FLOOR if spot in vault else Terrain.WALL
        level.lit[spot] = True
    closets = (corridors.dig_closet(dice, level, secret=True) for _ in range(8))
    if dice.one_in(3) and (closet := next(filter(None, closets), None)):
        level.traps[closet] = Trap("teleportation trap", target=vault.middle)
        step = next(
            step for step in STRAIGHT if level.terrain[closet + step] == Terrain.SECRET_DOOR
        )
        level.engravings[closet + 2 * step] = Engraving("ad aerarium", "dust")


def fill(t: Turn, vault: Room) -> None:
    for spot in vault.spots():
        items.place(t, spot, new_items.gold(t, 51 + t.dice.below(100 * t.level.depth)))
