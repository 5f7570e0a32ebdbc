"""Applying and rubbing things."""

from collections.abc import Callable

from palehorse.content.schema.objects import ObjectType, ToolUse
from palehorse.rules.actions import locks, trapping
from palehorse.rules.actions.food import tins
from palehorse.rules.actions.inventory import containers, dressing
from palehorse.rules.actions.magic import invoking, zapping
from palehorse.rules.actions.moving import mining, riding
from palehorse.rules.actions.tools import (
    conjuring,
    grooming,
    leashing,
    lights,
    medicine,
    music,
    optics,
    reaching,
    signals,
    stones,
    writing,
)
from palehorse.rules.ailments import contact
from palehorse.rules.context import Context, Refused
from palehorse.rules.queries import choosing, objects
from palehorse.rules.queries.words import item_names
from palehorse.rules.quest import invocation
from palehorse.state.item import Item


def _is_applicable(t: Context, kind: ObjectType) -> bool:
    # What an unknown potion can be used for would give it away.
    if kind.category == "potion":
        return kind.use is not None or not item_names.is_known(t, kind)
    return kind.use is not None or kind.category == "wand"


def apply(t: Context) -> None:
    likely = [
        x
        for x in t.you.pack
        if _is_applicable(t, t.kind(x)) or (not x.known.seen and t.kind(x).category == "potion")
    ]
    tool = choosing.from_pack(t, "use or apply", likely)
    kind = t.kind(tool)
    if kind.category == "wand":
        zapping.snap(t, tool)
    elif kind.use is None:
        raise Refused("You can't think how to use that.")
    elif kind.use == "blindfold":
        (dressing.doff if tool.slot == "eyes" else dressing.don)(t, tool)
    else:
        _put_to_work(t, tool, USES[kind.use])
        invoking.whisper(t, tool)


def _put_to_work(t: Context, tool: Item, work: Callable[[Context, Item], None]) -> None:
    before = t.you.hp
    # Even one who hates silver can bear the Bell for the one ring that matters.
    needed = t.kind(tool).use == "opening-bell" and invocation.is_on_the_square(t)
    if tool.slot != "weapon" and not needed and not contact.handle(t, tool):
        return
    try:
        work(t, tool)
    except Refused as refusal:
        if t.you.hp == before:
            raise
        # Once it has hurt to hold, thinking better of it still takes the turn.
        if str(refusal):
            t.say(str(refusal))


def rub(t: Context) -> None:
    likely = choosing.suiting(t, lambda kind: "rubbed" in kind.tags or "stone" in kind.tags)
    item = choosing.from_pack(t, "rub", likely)
    if item not in likely:
        raise Refused("Rubbing that would get you nowhere.")
    _put_to_work(t, item, conjuring.rub_lamp if objects.tagged(t, item, "rubbed") else stones.assay)


USES: dict[ToolUse, Callable[[Context, Item], None]] = {
    "container": containers.rummage,
    "key": locks.use_key,
    "dig": mining.start,
    "set-trap": trapping.start_setting,
    "tin-opener": tins.use_opener,
    "tinning-kit": tins.can_corpse,
    "light": lights.switch,
    "candelabrum": lights.switch,
    "stethoscope": medicine.stethoscope,
    "unicorn-horn": medicine.unicorn_horn,
    "whistle": signals.blow,
    "magic-whistle": signals.call_pets,
    "leaf": signals.blow_leaf,
    "bell": signals.ring,
    "opening-bell": signals.ring_to_open,
    "instrument": music.play,
    "camera": optics.camera,
    "mirror": optics.mirror,
    "crystal-ball": optics.crystal_ball,
    "tricks": conjuring.bag_of_tricks,
    "plenty": conjuring.horn_of_plenty,
    "figurine": conjuring.figurine,
    "marker": writing.write,
    "towel": grooming.towel,
    "grease": grooming.grease,
    "pie": grooming.pie,
    "leash": leashing.fasten,
    "saddle": riding.saddle,
    "polearm": reaching.polearm,
    "whip": reaching.whip,
    "hook": reaching.hook,
    "touchstone": stones.assay,
}
