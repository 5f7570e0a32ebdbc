"""Being sent flying."""

from palehorse.content.terrain import OPEN, Terrain
from palehorse.rules.ailments import contact, petrification
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, knowledge, movement
from palehorse.rules.laws import sokoban
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, Step


def hurtle(t: Context, who: Creature, step: Step, distance: int) -> None:
    """Fly in a line until the distance is covered or something is in the way."""
    if is_anchored(t, who):
        return
    start = who.spot
    for left in range(distance, 0, -1):
        spot = who.spot + step
        if other := ground.creature_at(t, spot):
            _bump(t, who, other)
            break
        if not ground.fits(t, who, spot) or ground.diagonal_bar(t, who, who.spot, step):
            _crash(t, who, spot, left)
            break
        movement.put(t, who, spot)
        if sokoban.is_chasm(t, spot):
            break
    if who.spot != start:
        sokoban.judge(t, who)
    if who.spot != start and not who.dead:
        movement.settle(t, who)


def is_anchored(t: Context, who: Creature) -> bool:
    return bool(who.trapped) or (who is t.you and t.hero.ailments.punished)


def _bump(t: Context, who: Creature, other: Creature) -> None:
    movement.unmask(t, other)
    tell(t, "{A} {a:bump} into {b}.", who, other)
    attitudes.wake(t, other)
    if who is t.you and not perceives(t, other):
        knowledge.mark_unseen(t, other.spot)
    petrification.collide(t, who, other)


def _crash(t: Context, who: Creature, spot: Spot, force: int) -> None:
    what = t.staples.boulder if t.level.has_boulder(spot) else ground.terrain_name(t, spot)
    what = "door frame" if OPEN[t.level.terrain[spot]] and what != t.staples.boulder else what
    tell(t, f"{{A}} {{a:crash}} into the {what}!", who)
    damage = t.dice.die(2 + force)
    if t.level.terrain[spot] == Terrain.BARS:
        damage += contact.sear(t, who, t.staples.ironwork)
    harm.bruise(t, who, damage, Cause(f"killed by crashing into the {what}"))
