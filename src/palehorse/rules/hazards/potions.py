"""Potions that break: what they do to whatever they hit, and to a hero who smells them."""

from palehorse.content.objects import Splash
from palehorse.content.traits import Trait
from palehorse.rules.core import harm, knowledge, status, tempers
from palehorse.rules.queries import names
from palehorse.rules.queries.messages import show, tell
from palehorse.rules.queries.traits import has, is_unholy
from palehorse.rules.turn import Cause, Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import Spot, squared
from palehorse.world.item import Item

_KINDLY: tuple[Splash, ...] = ("heal", "haste", "vanish")
_VAPOURS: dict[Splash | None, Trait] = {
    "confuse": "confused",
    "blind": "blind",
    "haste": "very-fast",
}


def shatter(t: Turn, potion: Item, spot: Spot) -> None:
    show(t, spot, "The bottle shatters.", unseen="You hear glass break.")
    if squared(spot, t.you.spot) <= 2:
        breathe(t, potion)


def hit(t: Turn, potion: Item, victim: Creature, thrower: Creature) -> None:
    tell(t, "The bottle breaks over {a:'s} head.", victim, unseen="Crash!")
    cause = names.by(t, thrower, "thrown potion")
    if victim is t.you:
        harm.hurt(t, victim, t.dice.die(2), cause)
    elif victim.hp > 1 and t.dice.chance(4, 5):
        harm.hurt(t, victim, 1, cause)
    splash = t.kind(potion).splash
    if splash in ("acid", "water"):
        _scald(t, potion, victim, cause)
    elif splash and victim is not t.you:
        _drench(t, splash, victim)
    if splash not in _KINDLY:
        tempers.provoke(t, victim, thrower)
    if victim is t.you or (squared(victim.spot, t.you.spot) <= 2 and t.dice.chance(4, 5)):
        breathe(t, potion)


def _scald(t: Turn, potion: Item, victim: Creature, cause: Cause) -> None:
    if t.kind(potion).splash == "acid":
        if not has(t, victim, "acid-resistance") and not tempers.shrugs_off(
            t, victim, tempers.POTION
        ):
            tell(t, "{A} {a:writhe} in pain!", victim)
            harm.hurt(t, victim, acid_damage(t, potion.blessing), cause)
    elif is_unholy(t, victim) and potion.blessing > 0:
        tell(t, "{A} {a:writhe} in pain!", victim)
        harm.hurt(t, victim, t.dice.roll(2, 6), cause)
    elif is_unholy(t, victim) and potion.blessing < 0:
        tell(t, "{A} {a:look} healthier.", victim)
        harm.heal(victim, t.dice.roll(2, 6))


def acid_damage(t: Turn, blessing: int) -> int:
    return t.dice.roll(2 if blessing < 0 else 1, 4 if blessing > 0 else 8)


def _drench(t: Turn, splash: Splash, monster: Creature) -> None:
    resisted = tempers.shrugs_off(t, monster, tempers.POTION)
    match splash:
        case "heal":
            harm.heal(monster, monster.max_hp)
            tell(t, "{A} looks whole again.", monster)
        case "sicken" if not resisted and not has(t, monster, "poison-resistance"):
            monster.hp = max(1, monster.hp // 2)
            harm.wither(monster, monster.max_hp // 2)
            tell(t, "{A} looks rather ill.", monster)
        case "confuse" if not resisted:
            status.give(t, monster, "confused")
        case "sleep" if not resisted and status.put_to_sleep(t, monster, t.dice.die(12)):
            tell(t, "{A} falls asleep.", monster)
        case "paralyse":
            status.paralyse(t, monster, t.dice.die(25))
        case "blind" if not resisted:
            status.give(t, monster, "blind", 64 + t.dice.below(32) + t.dice.below(32))
        case "haste":
            status.give(t, monster, "fast")
        case "vanish":
            tell(t, "{A} fades from sight.", monster)
            status.give(t, monster, "invisible")


def breathe(t: Turn, potion: Item) -> None:
    you, splash = t.you, t.kind(potion).splash
    if has(t, you, "breathless"):
        return
    t.say("You smell something odd.")
    felt = False
    if splash in _VAPOURS:
        felt = status.give(t, you, _VAPOURS[splash], t.dice.die(5)) and splash == "blind"
    elif splash == "sleep":
        felt = not has(t, you, "free-action") and status.put_to_sleep(t, you, t.dice.die(5))
    elif splash == "paralyse":
        felt = status.paralyse(t, you, t.dice.die(5))
    elif splash == "vanish" and not has(t, you, "blind") and not has(t, you, "invisible"):
        t.say("For an instant you couldn't see yourself.")
        felt = True
    elif splash == "heal":
        harm.heal(you, 1)
    elif splash == "sicken":
        harm.hurt(t, you, min(5, you.hp - 1), Cause("killed by fumes"))
    if felt:
        knowledge.recognise(t, potion)
