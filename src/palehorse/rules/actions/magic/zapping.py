"""Wands, and teleporting at will."""

from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import CURSED
from palehorse.rules.actions.moving import walking
from palehorse.rules.ailments import contact
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import harm, items
from palehorse.rules.effects import chains, shattered_wands
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import teleport
from palehorse.rules.queries import choosing, gear, objects
from palehorse.rules.queries.attributes import attribute, role
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.questions import WhichWay
from palehorse.rules.rolls.casting import backfires, wrests
from palehorse.rules.traps import magical
from palehorse.state.geometry import STEP, Direction, direction_of
from palehorse.state.item import Item

_JUMP_ENERGY, _JUMP_NUTRITION = 19, 100


def direction_for(t: Context, kind: ObjectType) -> Direction | None:
    if not kind.aimed:
        return None
    direction = t.need(WhichWay())
    if direction not in STEP:
        return direction
    return direction_of(walking.stagger(t, STEP[direction]))


def release(t: Context, kind: ObjectType, use: Use, direction: Direction | None) -> None:
    use.aim = direction
    chains.work(t, kind.effect, use)


def zap(t: Context) -> None:
    wand = choosing.from_pack(t, "zap", choosing.suiting(t, lambda kind: kind.category == "wand"))
    zap_wand(t, wand)


def zap_wand(t: Context, wand: Item) -> None:
    kind = t.kind(wand)
    if kind.category != "wand" or not kind.effect:
        raise Refused("You can't zap that.")
    direction = direction_for(t, kind)
    if spend_charge(t, wand):
        release(t, kind, Use(t.you, "wand", wand), direction)
    else:
        t.witness("fizzled", t.you)


def spend_charge(t: Context, wand: Item) -> bool:
    """Returns whether the wand works."""
    if wand.charges < 0:
        say_of(t, wand, "Nothing happens, and {it} crumbles to dust.")
        items.take(t, t.you, wand)
        return False
    if wand.charges == 0:
        if not t.dice.fold(wrests):
            t.say("Nothing happens.")
            return False
        say_of(t, wand, "You wrest one last charge from {it}, and it crumbles.")
        items.take(t, t.you, wand)
        return True
    wand.charges -= 1
    if wand.blessing == CURSED and t.dice.fold(backfires):
        say_of(t, wand, "{It} explodes!")
        items.take(t, t.you, wand)
        t.witness("fizzled", t.you)  # now, since the blast may end the game
        harm.bruise(
            t, t.you, t.dice.roll(wand.charges + 2, 6), Cause("killed by an exploding wand")
        )
        return False
    return True


def snap(t: Context, wand: Item) -> None:
    look, name = objects.dealt_appearance(t, t.kind(wand)), item_names.brief(t, wand, "your")
    if has(t, t.you, "handless") or not gear.has_free_hand(t, t.you):
        raise Refused("You need your hands to break a wand.")
    if attribute(t, "str") < (5 if look and look.flimsy else 10):
        raise Refused(f"You are not strong enough to break {name}.")
    if not t.confirm(f"Are you really sure you want to break {name}?", "wand-break"):
        raise Refused
    if contact.handle(t, wand):
        t.say(f"You snap {name} in two.")
        shattered_wands.release(t, items.take(t, t.you, wand))


def teleport_at_will(t: Context) -> None:
    you, hero = t.you, t.hero
    trap = t.level.traps.get(you.spot)
    if trap and trap.seen and trap.kind == "teleportation trap":
        magical.teleporter(t, you, trap, willing=True)
    elif trap and trap.seen and trap.kind == "level teleporter":
        magical.level_teleporter(t, you, trap, willing=True)
    elif t.world.mode == "debug":
        teleport.teleport(t, you)
    elif not has(t, you, "teleports") and (
        not has(t, you, "teleportitis") or you.level < role(t).teleports_at
    ):
        raise Refused("You don't know how to teleport at will.")
    elif (
        hero.nutrition <= _JUMP_NUTRITION or attribute(t, "str") < 6 or hero.energy <= _JUMP_ENERGY
    ):
        raise Refused("You lack the strength to teleport.")
    else:
        hero.energy -= _JUMP_ENERGY
        hero.feed(-_JUMP_NUTRITION)
        teleport.teleport(t, you)
