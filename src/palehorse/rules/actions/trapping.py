"""Disarming traps and setting them."""

from palehorse.content.terrain import BARE, Terrain
from palehorse.rules.actions import locks
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items, movement
from palehorse.rules.making import items as new_items
from palehorse.rules.making import traps as new_traps
from palehorse.rules.queries import artifacts, choosing, gear, objects
from palehorse.rules.queries.attributes import attribute, lucky, plain_strength
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.questions import WhichWay
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.rolls.traps import disarms
from palehorse.rules.terrain import doors
from palehorse.rules.traps import boxes
from palehorse.state.creature import Creature
from palehorse.state.geometry import STEP, Spot
from palehorse.state.item import Item
from palehorse.state.level import Trap
from palehorse.state.occupation import SettingTrap


def untrap(t: Context, infallible: bool = False) -> None:
    if not gear.has_free_hand(t, t.you):
        raise Refused("You have no free hand.")
    spot = t.you.spot + STEP.get(t.need(WhichWay()), 0)
    trap = t.level.traps.get(spot)
    infallible |= any(artifacts.finds_traps(t, item) for item in t.you.pack)
    if trap and trap.seen:
        _disarm(t, spot, trap)
    elif t.level.terrain[spot] == Terrain.CLOSED_DOOR:
        _check_door(t, spot, infallible)
    elif spot == t.you.spot:
        _check_boxes(t, infallible)
    else:
        raise Refused("You know of no trap there.")


def _lubricant(t: Context) -> Item:
    def serves(item: Item) -> bool:
        kind = t.kind(item)
        oil = kind.liquid == "oil" and not item.lit and item_names.is_known(t, kind)
        return oil or (kind.use == "grease" and item.charges > 0)

    able = list(filter(serves, t.you.pack))
    item = choosing.from_pack(t, "silence it with", able)
    if item not in able:
        raise Refused("That needs oil or grease.")
    return item


def _difficulty(t: Context, trap: Trap) -> int:
    you = t.you
    odds = (
        t.catalogue.traps[trap.kind].disarm_one_in
        + has(t, you, "blind")
        + 2 * has(t, you, "stunned")
    )
    odds += has(t, you, "confused") or has(t, you, "hallucinating")
    return odds * (2 if has(t, you, "fumbling") else 1) - trap.own - _knack(t)


def _knack(t: Context) -> int:
    knack = customs(t).trap_bonus
    if customs(t).burglar:
        knack += t.dice.fold(takes_effect, t.you.level, 60)
        knack += any(objects.is_own_prize(t, item.artifact) for item in t.you.pack)
    return knack


def _is_in_the_way(t: Context, who: Creature | None) -> bool:
    return who is not None and who is not t.you and not who.trapped


def _disarm(t: Context, spot: Spot, trap: Trap) -> None:
    kind, captive = t.catalogue.traps[trap.kind], ground.creature_at(t, spot)
    if not kind.disarm_one_in:
        raise Refused(f"You can't disarm the {trap.kind}.")
    if not ground.reaches_floor(t) or t.level.has_boulder(spot) or _is_in_the_way(t, captive):
        raise Refused(f"You can't get at the {trap.kind}.")
    lubricant = _lubricant(t) if trap.kind == "squeaky board" else None
    if not t.dice.fold(disarms, _difficulty(t, trap)):
        _fumble(t, spot, trap)
        return
    if lubricant and t.kind(lubricant).use == "grease":
        lubricant.charges -= 1
    elif lubricant:
        items.consume(t, t.you, lubricant)
    t.say(f"You {'clear away' if trap.kind == 'web' else 'disarm'} the {trap.kind}.")
    del t.level.traps[spot]
    if captive and captive.trapped:
        captive.trapped = 0
        tell(t, "{A} {a:are} free.", captive)
    if kind.salvage:
        ammunition = t.catalogue.objects[kind.salvage].weapon is not None
        items.place(
            t, spot, new_items.plain(t, kind.salvage, 50 - lucky(t, 50) if ammunition else 1)
        )


def _fumble(t: Context, spot: Spot, trap: Trap) -> None:
    if lucky(t, 5) > 0 and not t.level.monster_at(spot) and not t.you.trapped:
        t.say("Whoops...")
        movement.arrive(t, t.you, spot, "plunge")
    else:
        t.say(f"The {trap.kind} is hard to get the better of.")


def _finds(t: Context, odds: int) -> bool:
    return t.dice.chance(10, odds - t.you.level)


def _is_deft(t: Context, skill: int) -> bool:
    return t.dice.die(75 + depths.difficulty(t) // 2) <= skill


def _check_door(t: Context, spot: Spot, infallible: bool) -> None:
    trapped = doors.is_trapped(t, spot)
    if not (trapped and (infallible or _finds(t, 41))):
        t.say("You find no trap on the door.")
    elif t.confirm("You find a trap on the door! Disarm it?"):
        if infallible or _is_deft(t, 15 + t.you.level * (3 if customs(t).burglar else 1)):
            t.say("You disarm it!")
            t.level.fixture(spot).trapped = False
        else:
            doors.blow_up(t, t.you, spot)


def _check_boxes(t: Context, infallible: bool) -> None:
    for box in locks.boxes_here(t):
        if t.offer_lying(f"There is {item_names.describe(t, box)} here. Check it for traps?", box):
            _check_box(t, box, infallible)
            return
    raise Refused("You know of no trap here.")


def _check_box(t: Context, box: Item, infallible: bool) -> None:
    if not (box.box.trapped and (infallible or _finds(t, 31))):
        t.say(f"You find no trap on the {box.kind}.")
    elif t.confirm(f"You find a trap on the {box.kind}! Disarm it?"):
        skill = (attribute(t, "dex") + t.you.level) * (2 if customs(t).burglar else 1)
        if infallible or _is_deft(t, skill):
            t.say("You disarm it!")
            box.box.trapped = False
        else:
            boxes.spring(t, box)


def start_setting(t: Context, tool: Item) -> None:
    spot = t.you.spot
    plain = t.level.terrain[spot] in BARE
    if not plain or spot in t.level.traps or not ground.reaches_floor(t):
        raise Refused("You can't set a trap here.")
    dexterity, strength = attribute(t, "dex"), plain_strength(t)
    turns = (2 + (dexterity < 18) + (dexterity < 13) + (dexterity < 8)) * (
        1 + has(t, t.you, "blind")
    )
    if t.kind(tool).sets == "bear trap":
        turns += (strength < 18) + (strength < 13) + 2 * (strength < 8)
    t.say(f"You begin setting {item_names.brief(t, tool, 'your')}.")
    t.hero.occupation = SettingTrap(tool.id, turns - 1)


def set_trap(t: Context, work: SettingTrap) -> None:
    tool = next((item for item in t.you.pack if item.id == work.item), None)
    if tool is None:
        raise Refused
    work.left -= 1
    if work.left > 0:
        return
    t.hero.occupation = None
    items.take(t, t.you, tool)
    trap = new_traps.lay(t, t.you.spot, t.catalogue.traps[t.kind(tool).sets or ""].name)
    trap.seen = trap.own = True
    t.say(f"You finish arming the {trap.kind}.")
    if (tool.blessing < 0 or has(t, t.you, "fumbling")) and lucky(t, 10) > 5:
        movement.settle(t, t.you, "plunge")
