"""The sounds of a level."""

from palehorse.content.terrain import Terrain
from palehorse.rules.queries.messages import hear
from palehorse.rules.turn import Turn

_SOUNDS = {
    Terrain.FOUNTAIN: ("You hear water bubbling.", "You hear water falling on coins."),
    Terrain.SINK: ("You hear a slow drip.", "You hear a drain gurgle."),
    Terrain.LAVA: ("You hear something thick come to the boil.",),
}
_ONE_IN = 400


def listen(t: Turn) -> None:
    roll = t.dice.below(_ONE_IN)
    if roll < len(_SOUNDS):
        terrain, sounds = list(_SOUNDS.items())[roll]
        if terrain in t.level.terrain:
            hear(t, t.dice.pick(sounds))
