"""Wands, spells and teleporting at will."""

from string import ascii_letters

from palehorse.content.objects import ObjectType
from palehorse.content.terms import BLESSED, CURSED
from palehorse.rules.actions import walking
from palehorse.rules.core import growth, harm, items, status
from palehorse.rules.effects import shattered_wands, table
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import contact, teleport
from palehorse.rules.queries import choosing, gear, item_names, load, objects, spells
from palehorse.rules.queries.attributes import attribute, role
from palehorse.rules.queries.messages import say_of
from palehorse.rules.queries.traits import has
from palehorse.rules.questions import Menu, Row, WhichWay
from palehorse.rules.rolls.casting import backfires, cast_succeeds, casting_hunger, wrests
from palehorse.rules.traps import magical
from palehorse.rules.turn import Cause, Refused, Turn
from palehorse.world.geometry import STEP, Direction, direction_of
from palehorse.world.item import Item

_SKILLED = 2
_JUMP_ENERGY, _JUMP_NUTRITION = 19, 100


def _direction(t: Turn, kind: ObjectType) -> Direction | None:
    if not kind.aimed:
        return None
    direction = t.need(WhichWay())
    if direction not in STEP:
        return direction
    return direction_of(walking.stagger(t, STEP[direction]))


def _release(t: Turn, kind: ObjectType, use: Use, direction: Direction | None) -> None:
    assert kind.effect is not None
    if direction is None:
        table.work(t, kind.effect, use)
    else:
        table.aim(t, kind.effect, use, direction)


def zap(t: Turn) -> None:
    wand = choosing.from_pack(t, "zap", choosing.suiting(t, lambda kind: kind.category == "wand"))
    kind = t.kind(wand)
    if kind.category != "wand" or kind.effect is None:
        raise Refused("You can't zap that.")
    direction = _direction(t, kind)
    if spend_charge(t, wand):
        _release(t, kind, Use(t.you, "wand", wand), direction)


def spend_charge(t: Turn, wand: Item) -> bool:
    """Returns whether the wand works."""
    if wand.charges < 0:
        say_of(t, wand, "Nothing happens, and {it} crumbles to dust.")
        items.take(t, t.you, wand)
        return False
    if wand.charges == 0:
        if not t.dice.fold(wrests):
            t.say("Nothing happens.")
            return False
        say_of(t, wand, "You wring one last charge from {it}, and it crumbles.")
        items.take(t, t.you, wand)
        return True
    wand.charges -= 1
    if wand.blessing == CURSED and t.dice.fold(backfires):
        say_of(t, wand, "{It} explodes!")
        items.take(t, t.you, wand)
        harm.bruise(
            t, t.you, t.dice.roll(wand.charges + 2, 6), Cause("killed by an exploding wand")
        )
        return False
    return True


def snap(t: Turn, wand: Item) -> None:
    look, name = objects.dealt_appearance(t, t.kind(wand)), item_names.brief(t, wand, "your")
    if has(t, t.you, "handless") or not gear.has_free_hand(t, t.you):
        raise Refused("You need your hands to break a wand.")
    if attribute(t, "str") < (5 if look and look.flimsy else 10):
        raise Refused(f"You are not strong enough to break {name}.")
    if not t.confirm(f"Are you really sure you want to break {name}?"):
        raise Refused
    if contact.handle(t, wand):
        t.say(f"You snap {name} in two.")
        shattered_wands.release(t, items.take(t, t.you, wand))


def cast(t: Turn) -> None:
    hero = t.hero
    if not hero.spells:
        raise Refused("You don't know any spells.")
    rows = tuple(
        Row(spells.summary(t, known), f"    {spells.HEADER}", letter)
        for known, letter in zip(hero.spells, ascii_letters, strict=False)
    )
    picks = t.need(Menu("Choose which spell to cast", rows))
    if not picks:
        raise Refused("Never mind.")
    known = hero.spells[picks[0][0]]
    book = t.catalogue.objects[known.book]
    assert book.spell is not None
    level = book.spell.level
    if known.forgotten_at <= t.world.turn:
        t.say("The spell has gone from your mind, and takes some of it along.")
        status.give(t, t.you, t.dice.pick(("confused", "stunned")), 3 * (level + 1))
        return
    _check_able(t, 5 * level)
    direction = _direction(t, book)
    hero.nutrition -= min(max(0, hero.nutrition - 3), casting_hunger(level, attribute(t, "int")))
    if has(t, t.you, "confused") or not t.dice.fold(cast_succeeds, spells.success_chance(t, book)):
        t.say("You fail to cast the spell correctly.")
        hero.energy -= 5 * level // 2
        return
    masterly = (
        book.spell.blessed_when_skilled and spells.effective_rank(t, book.spell.school) >= _SKILLED
    )
    _release(t, book, Use(t.you, "spell", blessing=BLESSED if masterly else 0), direction)
    # Paid last, so that cancelling a spell's own question is free.
    growth.shift_energy(t, -5 * level)


def _check_able(t: Turn, energy: int) -> None:
    you = t.you
    if has(t, you, "stunned"):
        raise Refused("You are too unsteady to cast a spell.")
    mute = t.hero.own_body and (has(t, you, "headless") or not t.species(you).voice)
    if has(t, you, "strangled") or mute:
        raise Refused("You can't get the words out.")
    if not gear.has_free_hand(t, you):
        raise Refused("Your arms are not free to cast.")
    if t.hero.nutrition <= 10:
        raise Refused("You are too hungry to cast that spell.")
    if t.hero.burden >= load.OVERTAXED:
        raise Refused("You can't concentrate under such a load.")
    if t.hero.energy < energy:
        raise Refused("You don't have enough energy to cast that spell.")


def teleport_at_will(t: Turn) -> None:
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
        hero.nutrition -= _JUMP_NUTRITION
        teleport.teleport(t, you)
