"""The drawn levels, which a spoiled player knows by heart, secret doors and all."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from palehorse.api import Terrain
from palehorse.bot.reference import spoilers
from palehorse.content.catalogue import Catalogue
from palehorse.content.schema.places import SpecialLevel
from palehorse.content.terrain import ROCK
from palehorse.dice import SeededDice
from palehorse.levelgen import special
from palehorse.state.geometry import HEIGHT, WIDTH, Spot
from palehorse.state.level import Level
from palehorse.state.place import Place

Ground = NDArray[np.uint8]
_IS_SOLID = np.isin(np.arange(256), (*ROCK, Terrain.SECRET_DOOR))
_WORST_FIT = 0.15


class Spoiler(NamedTuple):
    ground: Ground
    """Unseen wherever it differs from game to game."""
    marks: special.Marks

    def hides_a_door(self, spot: Spot) -> bool:
        return bool(self.ground.flat[spot] == Terrain.SECRET_DOOR)

    def laid_under(self, seen: Ground) -> Ground:
        """What has been seen, with the rest filled in and the secret doors shown."""
        hidden = (self.ground == Terrain.SECRET_DOOR) & (_IS_SOLID[seen] | (seen == Terrain.UNSEEN))
        ground = np.where(seen == Terrain.UNSEEN, self.ground, seen)
        ground[hidden] = Terrain.CLOSED_DOOR
        return ground


@lru_cache(maxsize=256)
def _called(content: Catalogue, landmark: str) -> list[Spoiler]:
    quests = [each for each in content.branches.values() if each.role and each.floor_title]
    if homes := [each for each in quests if landmark.startswith(each.floor_title)]:
        return [_drawn(content.levels[name]) for each in homes for name in each.drawn]
    drawn = [each for each in content.levels.values() if each.map]
    return [_drawn(each) for each in drawn if landmark in (each.label, each.title)]


def _drawn(design: SpecialLevel) -> Spoiler:
    level = Level(Place("dungeon", 1), 1)
    marks = special.draw(SeededDice(0, 0), level, replace(design, surround=None))
    ground = np.array(level.terrain, np.uint8).reshape(HEIGHT, WIDTH)
    if design.surround:
        ground[ground == Terrain.STONE] = Terrain.UNSEEN
    return Spoiler(ground, marks)


def recognise(landmark: str, seen: Ground) -> Spoiler | None:
    """Of the maps by that name, the one most like what has been seen, if any is at all."""
    fits = [
        (_misfit(spoiler, seen), spoiler)
        for spoiler in (_called(spoilers.content(), landmark) if landmark else ())
    ]
    misfit, best = min(fits, key=itemgetter(0), default=(1, None))
    return best if misfit < _WORST_FIT or len(fits) == 1 else None


def _misfit(spoiler: Spoiler, seen: Ground) -> float:
    """The share of the squares seen that are solid on one and not on the other."""
    known = (seen != Terrain.UNSEEN) & (spoiler.ground != Terrain.UNSEEN)
    wrong = known & (_IS_SOLID[seen] != _IS_SOLID[spoiler.ground])
    return int(np.count_nonzero(wrong)) / max(1, int(np.count_nonzero(known)))
