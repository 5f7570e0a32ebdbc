"""A turn on the Planes of Air, Fire and Water."""

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import status
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import rays
from palehorse.rules.queries.words.messages import by_ear, hear
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.terrain import bubbles
from palehorse.state.creature import Creature
from palehorse.state.geometry import INNER_SPOTS, STEPS
from palehorse.state.level import Cloud


def pass_turn(t: Context) -> None:
    level = t.level
    if level.bubbles:
        bubbles.drift(t)
    if "weightless" in level.flags and t.dice.fold(takes_effect, 1, 8):
        _thunder(t)
    if "fumaroles" in level.flags:
        for _ in range(t.dice.between(2, 4)):
            spot = t.dice.pick(INNER_SPOTS)
            if level.terrain[spot] == Terrain.LAVA:
                reach, strength = t.dice.between(4, 8), t.dice.between(5, 14)
                level.clouds.append(Cloud(spot, reach, strength, t.dice.between(4, 6)))


def _thunder(t: Context) -> None:
    level = t.level
    # One bolt half the time, two a quarter, and so on up to seven.
    for _ in range((64 // t.dice.die(64)).bit_length()):
        spot = t.dice.pick(level.bubbles).centre if level.bubbles else t.you.spot
        cloud = Creature(0, t.staples.storm, "hostile", 0, 0, 0, spot, dead=True)
        rays.shoot(
            t, "shock", 8, Use(cloud, "nature", culprit="a bolt of lightning"), t.dice.pick(STEPS)
        )
    if level.terrain[t.you.spot] == Terrain.CLOUD:
        t.alert(by_ear(t, "The thunder is all round you!", "The air pounds all round you!"))
        status.give(t, t.you, "deaf", t.dice.between(30, 49))
        status.give(t, t.you, "occupied", 3)
    else:
        hear(t, "You hear thunder.")
