"""What a potion does to whatever it is broken over."""

from palehorse.content.schema.objects import Splash
from palehorse.content.terms import BLESSED, CURSED
from palehorse.rules.ailments import lycanthropy
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, knowledge, status
from palehorse.rules.effects import blasts
from palehorse.rules.effects.flesh import polymorph
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import erosion
from palehorse.rules.hazards import vapours
from palehorse.rules.queries import objects
from palehorse.rules.queries.places.senses import perceives, sees
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has, is_unholy
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import fill, show, tell, tell_seen
from palehorse.rules.terrain import arrival
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, squared
from palehorse.state.item import Item

_KINDLY: tuple[Splash, ...] = ("heal", "restore", "haste", "vanish")
_CONTRARIES: dict[Splash, Splash] = {"heal": "sicken", "sicken": "heal"}


def hit(t: Context, potion: Item, victim: Creature, thrower: Creature) -> None:
    if t.kind(potion).splash == "amnesia" and has(t, victim, "forgets-nothing"):
        tell(t, "{A} pauses, then looks at you thoughtfully!", victim)
        return
    lose_track(t, potion, thrower)
    target = "{a}" if has(t, victim, "headless") else "{a:'s} head"
    tell(t, f"The bottle breaks over {target}.", victim, unseen="Crash!")
    cause = names.by(t, thrower, "thrown potion")
    if victim is t.you:
        harm.bruise(t, victim, t.dice.die(2), cause)
    elif victim.hp > 1 and t.dice.chance(4, 5):
        harm.hurt(t, victim, 1, cause)
    splash = t.kind(potion).splash
    kindly = splash in _KINDLY or (
        splash == "water" and potion.blessing < 0 and _is_profane(t, victim)
    )
    if potion.lit:
        ignite(t, potion, victim.spot, thrower)
    elif splash in ("acid", "water"):
        _scald(t, potion, victim, cause)
    elif splash == "polymorph":
        polymorph.touch(t, Use(thrower, "potion", potion), victim)
    elif splash and victim is not t.you:
        _drench(t, splash, victim)
    if not kindly:
        attitudes.provoke(t, victim, thrower)
    near = victim is t.you or (squared(victim.spot, t.you.spot) <= 2 and t.dice.chance(4, 5))
    if not (near and vapours.breathe(t, potion)) and can_see(t, victim.spot):
        knowledge.wonder_about(t, potion)


def lose_track(t: Context, potion: Item, breaker: Creature | None) -> None:
    """The blind cannot tell which potion another has broken, though they saw it once."""
    potion.known.seen &= breaker is t.you or not has(t, t.you, "blind")


def ignite(t: Context, oil: Item, spot: Spot, by: Creature | None) -> None:
    show(t, spot, "The oil goes up in flames!")
    damage = t.dice.roll(3 if oil.extra.diluted else 4, 4)
    blasts.explode(t, spot, "fire", damage, Cause("killed by burning oil", by))


def _scald(t: Context, potion: Item, victim: Creature, cause: Cause) -> None:
    if t.kind(potion).splash == "acid":
        if not has(t, victim, "acid-resistance") and not attitudes.shrugs_off(
            t, victim, attitudes.POTION
        ):
            tell(t, "{A} {a:writhe} in pain!", victim)
            harm.bruise(t, victim, acid_damage(t, potion.blessing), cause)
    elif erosion.is_made_to(t, victim, "rust"):
        tell_seen(t, "{A} {a:rust}.", victim)
        harm.hurt(t, victim, t.dice.die(6), cause)
    elif has(t, victim, "multiplies"):
        arrival.multiply(t, victim)
    elif _is_profane(t, victim) and potion.blessing > 0:
        tell(t, "{A} {a:writhe} in pain!", victim)
        harm.hurt(t, victim, t.dice.roll(2, 6), cause)
    elif _is_profane(t, victim) and potion.blessing < 0:
        tell_seen(t, "You feel healthier." if victim is t.you else "{A} looks healthier.", victim)
        harm.heal(victim, t.dice.roll(2, 6))
    were = t.species(victim).other_shape and victim is not t.you and not victim.dead
    turning = CURSED if has(t, victim, "human") else BLESSED
    if were and potion.kind == objects.WATER and potion.blessing == turning:
        lycanthropy.turn_over(t, victim)


def _is_profane(t: Context, who: Creature) -> bool:
    return is_unholy(t, who) or has(t, who, "lycanthrope")


def acid_damage(t: Context, blessing: int) -> int:
    return t.dice.roll(2 if blessing < 0 else 1, 4 if blessing > 0 else 8)


def _drench(t: Context, splash: Splash, monster: Creature) -> None:
    resisted = attitudes.shrugs_off(t, monster, attitudes.POTION)
    contrary = has(t, monster, "thrives-on-sickness")
    if contrary and splash in _CONTRARIES:
        splash = _CONTRARIES[splash]
    proof = has(t, monster, "poison-resistance") or has(t, monster, "sickness-resistance")
    match splash:
        case "heal" | "restore":
            harm.heal(monster, monster.max_hp)
            tell_seen(t, "{A} looks whole again.", monster)
        case "sicken" if contrary or not (resisted or proof):
            monster.hp = max(1, monster.hp // 2)
            harm.wither(monster, monster.max_hp // 2)
            tell_seen(t, "{A} looks rather ill.", monster)
        case "confuse" | "amnesia" if not resisted:
            status.give(t, monster, "confused")
        case "sleep" if not resisted and status.put_to_sleep(t, monster, t.dice.die(12)):
            tell(t, "{A} falls asleep.", monster)
        case "paralyse":
            status.paralyse(t, monster, t.dice.die(25))
        case "blind" if not resisted:
            turns = 64 + t.dice.below(32) + t.dice.below(32)
            status.give(t, monster, "blind", min(turns, 127 - monster.timed.get("blind", 0)))
        case "haste":
            status.give(t, monster, "fast")
        case "vanish":
            fade(t, monster)


def fade(t: Context, monster: Creature) -> bool:
    """Make it invisible. Returns whether the hero can tell that from its having gone."""
    if has(t, monster, "invisible"):
        return False
    seen, name = sees(t, monster), names.noun(t, monster)
    status.give(t, monster, "invisible")
    if seen and perceives(t, monster):
        return tell(t, "{A} turns transparent!", monster)
    if seen:
        t.say(fill("{A} vanishes!", a=name))
    return False
