"""Thrown, shot and kicked objects."""

from palehorse.content.terrain import OPEN, Terrain
from palehorse.rules.combat import aim, damage
from palehorse.rules.core import harm, items, knowledge, movement, tempers
from palehorse.rules.events import Flight, Mark
from palehorse.rules.hazards import poison, potions
from palehorse.rules.queries import gear, ground, item_names, names, objects
from palehorse.rules.queries.attributes import attribute, lucky, plain_strength
from palehorse.rules.queries.grammar import an
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.senses import perceives
from palehorse.rules.queries.sight import can_see
from palehorse.rules.queries.traits import has
from palehorse.rules.rolls.combat import lands
from palehorse.rules.terrain import weathering
from palehorse.rules.turn import Cause, Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import STEPS, Spot, Step
from palehorse.world.item import Item

_MONSTER_RANGE = 8


def volley(t: Turn, thrower: Creature, stack: Item, step: Step, shots: int) -> None:
    shots = min(shots, stack.quantity)
    if thrower is not t.you or shots > 1:
        stack.seen |= perceives(t, thrower)
        verb = "shoot" if gear.launches(t, thrower.using("weapon"), stack) else "throw"
        what = (
            item_names.describe(t, stack, shots, in_use=False)
            if shots > 1
            else item_names.brief(t, stack, "a", 1)
        )
        tell(t, f"{{A}} {{a:{verb}}} {{it}}!", thrower, it=what)
    for _ in range(shots):
        if stack in thrower.pack and movement.is_here(t, thrower):
            throw(
                t,
                thrower,
                items.take(t, thrower, stack, 0 if stack.kind == objects.GOLD else 1),
                step,
            )


def throw(t: Turn, thrower: Creature, item: Item, step: Step) -> None:
    item.thrown = thrower is t.you
    if item.blessing < 0 and t.dice.one_in(7):
        tell(t, "{It} {it:slip} as {a} {a:let} go!", thrower, it=item_names.brief(t, item))
        step = t.dice.pick(STEPS)
    fly(t, thrower, item, thrower.spot, step, throwing_range(t, thrower, item))


def throwing_range(t: Turn, thrower: Creature, item: Item) -> int:
    if thrower is not t.you:
        return _MONSTER_RANGE
    reach = max(1, plain_strength(t) // 2 - objects.weight(t, item) // 40)
    arms = t.kind(item).weapon
    if arms and gear.launches(t, thrower.using("weapon"), item):
        return 8 if arms.skill == "crossbow" else reach + 1
    by_hand = arms and arms.use == "ammunition" and t.kind(item).category != "gem"
    return max(1, reach // 2) if by_hand else reach


def fly(t: Turn, thrower: Creature, item: Item, spot: Spot, step: Step, reach: int) -> None:
    """Send a loose object on its way, to hit something or land."""
    marks: list[Mark] = []
    victim = None
    while reach > 0 and _slips_through(t, item, spot + step):
        spot += step
        reach -= 1
        if can_see(t, spot):
            item.seen = True
            marks.append(Mark(spot, objects.symbol(t, item), objects.colour(t, item)))
        victim = ground.creature_at(t, spot)
        if victim and _connects(t, thrower, item, victim):
            break
        # The hero's missiles stop at the first monster, hit or miss; a monster's fly on.
        stops = (victim and thrower is t.you) or t.level.terrain[spot] == Terrain.SINK
        victim = None
        if stops:
            break
    t.events.append(Flight(tuple(marks), trail=False))
    if victim is None:
        if reach > 0 and t.kind(item).splash == "acid":
            weathering.dissolve_bars(t, spot + step)
        land(t, item, spot)
    elif not _is_gift(t, thrower, item, victim) and not strike(t, item, victim, thrower):
        items.drop(t, spot, item)


def _slips_through(t: Turn, item: Item, spot: Spot) -> bool:
    terrain = t.level.terrain[spot]
    if terrain == Terrain.BARS:
        kind = t.kind(item)
        slender = kind.weapon and (
            kind.weapon.use in ("ammunition", "missile") or kind.weapon.throwable
        )
        return bool(slender) or kind.category in ("coin", "ring", "wand", "amulet", "scroll")
    return bool(OPEN[terrain])


def land(t: Turn, item: Item, spot: Spot) -> None:
    if objects.is_fragile(t, item) and ground.has_floor(t, spot) and t.dice.chance(99, 100):
        potions.shatter(t, item, spot)
    else:
        items.drop(t, spot, item)


def _connects(t: Turn, thrower: Creature, item: Item, victim: Creature) -> bool:
    kind = t.kind(item)
    if thrower is t.you and _tempts(t, item, victim):
        return True
    if thrower is t.you and kind.category == "potion":
        hit = attribute(t, "dex") > t.dice.die(25)
    else:
        dangerous = kind.weapon is not None or kind.category in ("boulder", "potion")
        hit = dangerous and t.dice.fold(lands, aim.missile(t, thrower, item, victim))
    if not hit:
        tell(t, "{It} {it:miss} {a}.", victim, it=item_names.brief(t, item))
        t.disturbed |= victim is t.you
        if t.dice.one_in(3):
            tempers.provoke(t, victim, thrower)
    return hit


def _tempts(t: Turn, food: Item, beast: Creature) -> bool:
    if t.kind(food).category != "food" or not (beast.pet or has(t, beast, "domestic")):
        return False
    return has(t, beast, "eats-meat") or not objects.tagged(t, food, "meat")


def _is_gift(t: Turn, thrower: Creature, food: Item, beast: Creature) -> bool:
    """Food thrown to a pet or a domestic animal lands at its feet and wins it over."""
    if thrower is not t.you or not _tempts(t, food, beast):
        return False
    likes = has(t, beast, "eats-meat") != objects.tagged(t, food, "fruit")
    if not beast.pet:
        beast.attitude = "peaceful"
        if likes:
            tempers.tame(t, beast)
    tell(
        t,
        "{A} catches {it}." if likes else "{A} sniffs at {it}.",
        beast,
        it=item_names.brief(t, food),
    )
    food.thrown = False
    if likes and beast.pet:
        tempers.feed(t, beast, food)
    else:
        items.drop(t, beast.spot, food)
    return True


def strike(t: Turn, item: Item, victim: Creature, thrower: Creature | None) -> bool:
    """A loose object hits. Returns whether that was the end of the object."""
    if thrower and objects.is_fragile(t, item):
        potions.hit(t, item, victim, thrower)
        return True
    amount = _impact(t, item, victim, thrower)
    name = item_names.brief(t, item, "the" if thrower is t.you else "a")
    tell(t, f"{{It}} {{it:hit}} {{a}}{'!' if amount > 4 else '.'}", victim, it=name)
    if thrower is t.you and not perceives(t, victim):
        knowledge.mark_unseen(t, victim.spot)
    cause = names.by(t, thrower, item.kind) if thrower else Cause(f"killed by {an(item.kind)}")
    harm.hurt(t, victim, amount, cause)
    if item.poisoned and not victim.dead:
        tell(t, "It was poisoned!", victim)
        poison.poison(t, victim, "str" if thrower else "con", 30, cause)
    tempers.provoke(t, victim, thrower)
    return _breaks(t, item, thrower)


def _impact(t: Turn, item: Item, victim: Creature, thrower: Creature | None) -> int:
    arms = t.kind(item).weapon
    if thrower is not t.you:
        return max(1, damage.weapon_damage(t, item, victim))
    launched = gear.launches(t, t.you.using("weapon"), item)
    if arms and arms.use == "ammunition" and not launched and t.kind(item).category != "gem":
        return damage.with_hero_bonuses(t, t.dice.die(2), 0)
    skill = aim.skill_bonus(t, item)[1] if launched or (arms and arms.use != "ammunition") else 0
    return damage.with_hero_bonuses(t, damage.weapon_damage(t, item, victim), skill, not launched)


def _breaks(t: Turn, item: Item, thrower: Creature | None) -> bool:
    kind = t.kind(item)
    if (
        kind.weapon is None
        or kind.weapon.use not in ("ammunition", "missile")
        or "lucky" in kind.tags
    ):
        return False
    if thrower is not t.you:
        return t.dice.chance(2, 3)
    frailty = 3 + objects.erosion(item) - item.enchantment
    broken = t.dice.chance(frailty - 1, frailty) if frailty > 1 else t.dice.one_in(4)
    return broken and not (item.blessing > 0 and lucky(t, 4) == 0)
