"""Throwing and firing."""

from palehorse.rules.actions import floor, walking
from palehorse.rules.combat import damage, missiles
from palehorse.rules.hazards import falling, potions
from palehorse.rules.queries import choosing, gear, item_names, load, objects
from palehorse.rules.queries.attributes import skill_rank
from palehorse.rules.questions import WhichWay
from palehorse.rules.terrain import engravings
from palehorse.rules.turn import Refused, Turn
from palehorse.world.geometry import STEP
from palehorse.world.item import Item


def throw(t: Turn) -> None:
    held = t.you.using("weapon")
    likely = [
        item
        for item in t.you.pack
        if item.slot != "weapon" or item.quantity > 1
        if t.kind(item).category in ("weapon", "coin") or gear.launches(t, held, item)
    ]
    if not t.you.pack:
        raise Refused("You don't have anything to throw.")
    _hurl(t, *choosing.some_from_pack(t, "throw", likely or t.you.pack))


def fire(t: Turn) -> None:
    ready = t.you.using("quiver")
    if ready is None:
        t.say("You have nothing ready.")
        throw(t)
    else:
        _hurl(t, ready, 0)


def _hurl(t: Turn, item: Item, limit: int) -> None:
    if excuse := floor.refuse_to_part(t, item, "throw"):
        raise Refused(excuse)
    if t.hero.burden >= load.OVERTAXED or item.kind == "boulder":
        raise Refused("It is all too heavy for that.")
    direction = t.need(WhichWay())
    if direction == "self":
        raise Refused("You can't throw something at yourself.")
    engravings.scuff(t, t.you.spot, 2)
    if direction not in STEP:
        _toss(t, floor.let_go(t, item, 1), direction == "up")
    elif item.kind == objects.GOLD:
        missiles.throw(t, t.you, floor.let_go(t, item, limit), walking.stagger(t, STEP[direction]))
    else:
        shots = _multishot(t, item)
        missiles.volley(
            t, t.you, item, walking.stagger(t, STEP[direction]), min(shots, limit or shots)
        )


def _multishot(t: Turn, item: Item) -> int:
    arms = t.kind(item).weapon
    if arms is None or walking.is_unsteady(t) or arms.skill == "dagger":
        return 1
    if arms.use == "ammunition" and not gear.launches(t, t.you.using("weapon"), item):
        return 1
    # A Wizard gains the second missile only at Expert.
    return t.dice.die(1 + (skill_rank(t, arms.skill) >= 3))


def _toss(t: Turn, item: Item, upward: bool) -> None:
    spot = t.you.spot
    if not upward:
        t.say(f"You throw down {item_names.describe(t, item)}.")
        missiles.land(t, item, spot)
    elif objects.is_fragile(t, item):
        potions.hit(t, item, t.you, t.you)
    else:
        falling.fall_on(t, item, spot, damage.weapon_damage(t, item, t.you), t.you)
