"""A monster at close quarters: trading blows, holding on and struggling."""

from palehorse.rules.ai import targets
from palehorse.rules.combat import melee
from palehorse.rules.combat.harms import grips
from palehorse.rules.context import Context
from palehorse.rules.core import holds, movement
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import is_helpless
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import ACTION, Creature


def close_with(t: Context, who: Creature, foe: Creature) -> None:
    """A round of its attacks and its mount's, which may be answered at once."""
    defender = _defender(t, foe)
    before = defender.hp if defender else 0
    struck = melee.attack(t, who, foe)
    if who.mount and not who.dead and not foe.dead:
        melee.attack(t, who.mount, foe)
    if defender is None or defender.dead or not movement.is_here(t, who):
        return
    stung = defender.hp < before or (defender.ridden and struck is defender)
    if stung and _hits_back(t, defender):
        melee.attack(t, defender, who)


def _defender(t: Context, foe: Creature) -> Creature | None:
    """The hero waits for their turn, but their steed does not."""
    return foe.mount if foe is t.you else foe


def _hits_back(t: Context, who: Creature) -> bool:
    """It takes an action, except for a steed, which has none of its own."""
    if who.ridden:
        return not is_helpless(t, who)
    able = movement.is_here(t, who) and who.movement >= ACTION and not is_helpless(t, who)
    if able and t.dice.chance(3, 4):
        who.movement -= ACTION
        return True
    return False


def grapple(t: Context, who: Creature) -> bool:
    """For one that holds or is held. Returns whether that took its action."""
    if who.engulfed:
        _fight_from_inside(t, who)
        return True
    if t.you.engulfed and who.holding == t.you.id:
        melee.attack(t, who, t.you)
        return True
    for each in filter(None, (who, who.mount)):
        grips.pull_free(t, each)
        _let_go_of_a_friend(t, each)
    return False


def _fight_from_inside(t: Context, who: Creature) -> None:
    if engulfer := targets.grappler(t, who):
        melee.attack(t, who, engulfer)


def _let_go_of_a_friend(t: Context, who: Creature) -> None:
    captive = ground.captive(t, who)
    if captive and not targets.would_fight(t, who, captive):
        holds.let_go(t, who)
        tell(t, "{A} lets go of {b}.", who, captive)
