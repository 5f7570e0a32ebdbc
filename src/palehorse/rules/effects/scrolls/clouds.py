"""Stinking clouds."""

from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, movement, status
from palehorse.rules.effects import aiming
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature
from palehorse.state.level import Cloud


def stinking_cloud(t: Context, use: Use) -> None:
    use.reveal(t)
    centre = aiming.within_reach(t, "This is a scroll of stinking cloud. Where do you want it?")
    if centre is None:
        t.say("There is a bad smell, briefly.")
        return
    reach, strength = use.choose((3, 2, 1)), use.choose((12, 8, 4))
    t.level.clouds.append(Cloud(centre, reach, strength, t.dice.between(4, 6), own=True))


def drift(t: Context) -> None:
    """One turn of every cloud on the level."""
    for cloud in list(t.level.clouds):
        if cloud.gathering:
            cloud.gathering = False
            continue
        for who in ground.everyone_in(t, cloud.spots()):
            if not has(t, who, "breathless") and movement.is_here(t, who):
                (_sicken if cloud.mild else _choke)(t, who, cloud)
        cloud.turns -= 1
        if cloud.turns <= 0 and cloud.strength >= 5 and not cloud.mild:
            cloud.strength, cloud.turns = cloud.strength // 2, 2
        elif cloud.turns <= 0:
            t.level.clouds.remove(cloud)


def _sicken(t: Context, who: Creature, cloud: Cloud) -> None:
    spare = who.hp - (who.max_hp + 1) // 2
    if spare > 0 and not (has(t, who, "poison-resistance") or has(t, who, "sickness-resistance")):
        tell(t, "{A} {a:retch} in the miasma.", who)
        harm.hurt(t, who, min(spare, t.dice.die(cloud.strength)), Cause("killed by a miasma"))


def _choke(t: Context, who: Creature, cloud: Cloud) -> None:
    by = t.you if cloud.own else None
    if not has(t, who, "eyeless"):
        status.give(t, who, "blind", max(0, 2 - who.timed.get("blind", 0)))
    if who is t.you or cloud.own:
        tell(t, "{A} {a:cough}!", who)
    attitudes.provoke(t, who, by)
    if not has(t, who, "poison-resistance"):
        harm.bruise(t, who, t.dice.die(cloud.strength) + 5, Cause("killed by a gas cloud", by))
