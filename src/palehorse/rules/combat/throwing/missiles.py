"""Thrown, shot and kicked objects."""

from collections.abc import Iterable

from palehorse.content.grammar import Noun, an
from palehorse.content.roll import Roll
from palehorse.content.schema.species import Attack
from palehorse.content.terrain import Terrain
from palehorse.rules.ailments import contact, poison
from palehorse.rules.combat import artifact_blows, damage, impacts, to_hit
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.throwing import cover, flight, gifts
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, death, harm, items, knowledge, movement, scruples
from palehorse.rules.effects import triggers
from palehorse.rules.effects.potions import breakage, splashes
from palehorse.rules.equipment import glass
from palehorse.rules.events import Flight, Mark
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.attributes import attribute, lucky
from palehorse.rules.queries.hatred import hates
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives, sees
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import impressions, item_names, names
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.queries.words.sights import missile
from palehorse.rules.rolls.combat import lands
from palehorse.state.creature import Creature
from palehorse.state.geometry import STEPS, Spot, Step
from palehorse.state.item import Item


def volley(t: Context, thrower: Creature, stack: Item, step: Step, shots: int) -> None:
    shots = min(shots, stack.quantity)
    if _is_news(t, thrower, shots):
        _announce(t, thrower, stack, shots)
    for _ in t.volley(shots):
        if stack in thrower.pack and movement.is_here(t, thrower):
            count = 0 if stack.kind == t.staples.gold else 1
            throw(t, thrower, items.take(t, thrower, stack, count), step)


def _is_news(t: Context, thrower: Creature, shots: int) -> bool:
    return thrower is not t.you or shots > 1


def _announce(t: Context, thrower: Creature, stack: Item, shots: int) -> None:
    stack.known.seen |= can_see(t, thrower.spot) if thrower is t.you else sees(t, thrower)
    verb = "shoot" if gear.launches(t, thrower.using("weapon"), stack) else "throw"
    if shots > 1:
        what: Noun | str = item_names.describe(t, stack, shots, in_use=False)
    else:
        what = item_names.brief(t, stack, "a", 1)
    tell_seen(t, f"{{A}} {{a:{verb}}} {{it}}!", thrower, it=what)


def throw(t: Context, thrower: Creature, item: Item, step: Step, reach: int = 0) -> None:
    """Send a loose object on its way, to hit something or land."""
    if (spot := hurl(t, thrower, item, step, reach)) is not None:
        land(t, item, spot, thrower)


def hurl(t: Context, thrower: Creature, item: Item, step: Step, reach: int = 0) -> Spot | None:
    """Returns where it is about to land, or None if it has been dealt with."""
    item.ownership.thrown = thrower is t.you
    if thrower is t.you and (engulfer := ground.engulfer(t)):
        return None if strike(t, item, engulfer, thrower) else thrower.spot
    if (item.blessing < 0 or item.erosion.greased) and t.dice.one_in(7):
        tell_seen(t, "{It} {it:slip} as {a} {a:let} go!", thrower, it=item_names.brief(t, item))
        step = t.dice.pick(STEPS)
    if objects.tagged(t, item, "circles") and thrower is t.you:
        return fly(t, thrower, item, thrower.spot, flight.circling(t, item, thrower.spot, step))
    reach = reach or flight.throwing_range(t, thrower, item)
    return fly(t, thrower, item, thrower.spot, flight.straight(t, item, thrower.spot, step, reach))


def _mark(t: Context, item: Item, spot: Spot) -> Mark:
    symbol, colour = impressions.symbol_and_colour(t, item)
    if has(t, t.you, "hallucinating"):
        return Mark(spot, symbol, colour)
    return Mark(spot, symbol, colour, f"object {item_names.appearance(t, t.kind(item))}")


def fly(
    t: Context, thrower: Creature, item: Item, start: Spot, course: Iterable[Spot]
) -> Spot | None:
    marks: list[Mark] = []
    spot, victim, drawn_at = start, None, len(t.events)
    for spot in course:
        if can_see(t, spot):
            item.known.seen = True
            marks.append(_mark(t, item, spot))
        other = ground.creature_at(t, spot)
        other = None if other and other.engulfed else other
        if other and _is_blocked(t, thrower, item, other):
            break
        if other and (other is thrower or _connects(t, thrower, item, other)):
            victim = other
        if (
            victim
            or (other and _stops_on_a_miss(t, thrower))
            or t.level.terrain[spot] == Terrain.SINK
        ):
            break
    t.events.insert(drawn_at, Flight(tuple(marks), trail=False))
    if victim is None:
        return spot
    if victim is thrower and _catches(t, item):
        return None
    if _is_a_gift(t, thrower, item, victim):
        gifts.give(t, item, victim)
        return None
    return None if strike(t, item, victim, thrower) else spot


def _is_blocked(t: Context, thrower: Creature, item: Item, victim: Creature) -> bool:
    meant = victim is thrower or _is_a_gift(t, thrower, item, victim)
    return not meant and cover.blocks(t, thrower, item, victim)


def _stops_on_a_miss(t: Context, thrower: Creature) -> bool:
    """The hero's missiles stop at the first monster, hit or miss; a monster's fly on."""
    return thrower is t.you


def _is_a_gift(t: Context, thrower: Creature, item: Item, victim: Creature) -> bool:
    return thrower is t.you and gifts.is_gift(t, item, victim)


def _catches(t: Context, boomerang: Item) -> bool:
    if has(t, t.you, "fumbling") or t.dice.below(20) >= attribute(t, "dex"):
        return False
    t.say("You catch the boomerang.")
    boomerang.ownership.thrown = False
    items.hand_over(t, boomerang)
    return True


def land(t: Context, item: Item, spot: Spot, by: Creature | None) -> None:
    hard = ground.has_floor(t, spot) and not (spot == t.you.spot and t.you.engulfed)
    if (hard or t.kind(item).category == "venom") and breakage.breaks_on_impact(t, item):
        breakage.smash(t, item, spot, by)
    else:
        items.drop(t, spot, item)


def _connects(t: Context, thrower: Creature, item: Item, victim: Creature) -> bool:
    kind = t.kind(item)
    movement.unmask(t, victim)
    if _is_a_gift(t, thrower, item, victim):
        return True
    hit = t.dice.merged(lambda: _is_on_target(t, thrower, item, victim))
    t.witness("hit" if hit else "missed", victim)
    name = missile(t, item, victim, thrower)
    if hit and kind.category != "potion" and damage.passes_through(t, [item], victim):
        tell(t, "{It} {it:pass} harmlessly through {a}.", victim, it=name)
        attitudes.provoke(t, victim, thrower)
        return False
    if not hit:
        _tell_of_miss(t, name, victim)
        t.disturb(victim)
        if t.dice.one_in(3):
            attitudes.provoke(t, victim, thrower)
    return hit


def _is_on_target(t: Context, thrower: Creature, item: Item, victim: Creature) -> bool:
    """What the hero throws to make a mess needs only Dexterity."""
    if thrower is t.you and _is_messy(t, item):
        return t.dice.fold(lands, attribute(t, "dex"), 25)
    if not can_hit(t, item, victim):
        return False
    drawn = impacts.draws(t, victim, item)
    return drawn or t.dice.fold(lands, to_hit.missile(t, thrower, item, victim))


def _is_messy(t: Context, item: Item) -> bool:
    return t.kind(item).category == "potion" or bool(t.kind(item).impact)


def can_hit(t: Context, item: Item, victim: Creature) -> bool:
    """Anything else always misses."""
    kind = t.kind(item)
    return bool(_is_messy(t, item) or kind.weapon or kind.impact_damage) or hates(t, victim, item)


def strike(t: Context, item: Item, victim: Creature, thrower: Creature | None) -> bool:
    """A loose object hits. Returns whether that was the end of the object."""
    if thrower and breakage.is_spent_by_hitting(t, item):
        splashes.burst_on(t, item, victim, thrower)
        return True
    spot, amount = victim.spot, t.dice.merged(lambda: _impact(t, item, victim, thrower))
    _tell_of_hit(t, item, victim, thrower, amount)
    contact.flinch(t, victim, item.material)
    _jar_armor(t, item, victim)
    cause = names.by(t, thrower, item.kind) if thrower else Cause(f"killed by {an(item.kind)}")
    if thrower and item.artifact:
        blow = Blow(thrower, victim, _THROWN, amount, item)
        artifact_blows.strike(t, blow, item)
        amount, cause = blow.damage, cause._replace(remains=blow.remains)
    impact = impacts.of_missile(t, item) if impacts.minds(t, victim) else None
    harm.bruise(t, victim, amount, cause._replace(impact=impact))
    _judge_poison(t, item, thrower)
    if item.extra.poisoned and not victim.dead:
        _envenom(t, item, victim, cause)
    if t.kind(item).impact == "repel-undead":
        repel(t, victim)
    attitudes.provoke(t, victim, thrower)
    if thrower and impact:
        triggers.answer(t, victim, thrower, impact)
    if objects.is_brittle(t, item):
        breakage.smash(t, item, spot, thrower)
        return True
    return _breaks(t, item, thrower)


def _tell_of_miss(t: Context, name: Noun, victim: Creature) -> None:
    terse = "It misses." if victim is t.you else "{It} {it:miss} it."
    tell(t, "{It} {it:miss} {a}." if t.world.options.verbose else terse, victim, it=name)


def _tell_of_hit(
    t: Context, item: Item, victim: Creature, thrower: Creature | None, amount: int
) -> None:
    name = missile(t, item, victim, thrower, "the" if thrower is t.you else "a")
    terse = "You are hit" if victim is t.you else "{It} {it:hit} it"
    told = "{It} {it:hit} {a}" if t.world.options.verbose else terse
    tell(t, f"{told}{'!' if amount > 4 else '.'}", victim, it=name)
    if thrower is t.you and not perceives(t, victim):
        knowledge.mark_unseen(t, victim.spot)


def _judge_poison(t: Context, item: Item, thrower: Creature | None) -> None:
    if item.extra.poisoned and thrower is t.you:
        scruples.offend(t, "poison")


def _jar_armor(t: Context, item: Item, victim: Creature) -> None:
    if victim is t.you and objects.weight(t, item) >= glass.HEAVY:
        glass.jar(t, victim, victim.using("body"))


_THROWN = Attack("weapon", "physical", Roll("0"))


def repel(t: Context, victim: Creature) -> None:
    if has(t, victim, "undead") and not victim.dead:
        attitudes.scare(t, victim, t.dice.roll(2, 4))


def _envenom(t: Context, item: Item, victim: Creature, cause: Cause) -> None:
    if victim is t.you:
        t.say("It was poisoned!")
        poison.poison(t, victim, "str" if cause.by else "con", 30, cause)
    elif has(t, victim, "poison-resistance"):
        tell(t, "The poison does nothing to {a}.", victim)
    elif t.dice.one_in(10):
        tell(t, "The poison was deadly...", victim)
        death.kill(t, victim, cause)
    else:
        harm.hurt(t, victim, t.dice.die(6), cause)
    item.extra.poisoned = not t.dice.one_in(10)


def _impact(t: Context, item: Item, victim: Creature, thrower: Creature | None) -> int:
    if thrower is not t.you:
        return max(1, damage.with_artifact(t, item, victim, damage.weapon_damage(t, item, victim)))
    return _hero_impact(t, item, victim)


def _hero_impact(t: Context, item: Item, victim: Creature) -> int:
    arms, launcher = t.kind(item).weapon, t.you.using("weapon")
    launched = gear.launches(t, launcher, item)
    by_hand = arms is not None and arms.use == "ammunition" and not launched
    base = damage.weapon_damage(t, item, victim, bashing=by_hand and t.kind(item).category != "gem")
    skill = damage.exert(t, item) if arms and not by_hand and base > 1 else 0
    amount = damage.with_artifact(t, item, victim, base)
    amount += bool(launched and launcher and gear.shoots_harder(t, launcher, item))
    return damage.with_hero_bonuses(t, amount, skill, not launched)


def _breaks(t: Context, item: Item, thrower: Creature | None) -> bool:
    kind = t.kind(item)
    spendable = kind.weapon is not None and kind.weapon.use in ("ammunition", "missile")
    if not spendable or not kind.tags.isdisjoint(("magical", "circles")):
        return False
    if thrower is not t.you:
        return t.dice.chance(2, 3)
    frailty = 3 + objects.erosion(item) - item.enchantment
    broken = t.dice.chance(frailty - 1, frailty) if frailty > 1 else t.dice.one_in(4)
    return broken and not (item.blessing > 0 and t.dice.merged(lambda: lucky(t, 4) == 0))
