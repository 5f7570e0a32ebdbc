"""What water does to objects."""

from palehorse.rules.core import items
from palehorse.rules.hazards import erosion
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import luck
from palehorse.rules.queries.messages import say_of
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature
from palehorse.world.item import Item

WATER = "potion of water"


def soak_pack(t: Turn, who: Creature) -> None:
    for item in list(who.pack):
        if not _is_spared(t) and soak(t, item, who) == "destroyed":
            items.take(t, who, item)
    who.changed()


def _is_spared(t: Turn) -> bool:
    return t.dice.chance(luck(t) + 5, 20)


def soak(t: Turn, item: Item, owner: Creature | None = None) -> str:
    """Returns "unharmed", "changed" or "destroyed". The caller removes what is destroyed."""
    kind = t.kind(item)
    if item.lit:
        snuff(t, item, owner)
        return "changed"
    if item.contents and not _keeps_water_out(t, item):
        _report(t, owner, item, "Water gets into {it}.")
        item.contents = [i for i in item.contents if _is_spared(t) or soak(t, i) != "destroyed"]
        return "changed"
    if kind.category in ("scroll", "spellbook"):
        return _blank(t, item, owner)
    if kind.category == "potion":
        return _dilute(t, item, owner)
    return "changed" if erosion.erode(t, item, "rust", owner) else "unharmed"


def _keeps_water_out(t: Turn, container: Item) -> bool:
    leaks = container.blessing < 0 and t.dice.one_in(3)
    return objects.tagged(t, container, "waterproof") and not leaks


def _blank(t: Turn, item: Item, owner: Creature | None) -> str:
    blank = f"{t.kind(item).category} of blank paper"
    if item.kind == blank or objects.is_indestructible(t, item):
        return "unharmed"
    _report(t, owner, item, "{It} {it:fade}.")
    item.kind = blank
    return "changed"


def _dilute(t: Turn, potion: Item, owner: Creature | None) -> str:
    if potion.kind == WATER:
        return "unharmed"
    if t.kind(potion).splash == "acid":
        _report(t, owner, potion, "{It} {it:explode}!")
        return "destroyed"
    _report(
        t, owner, potion, "{It} {it:dilute} further." if potion.diluted else "{It} {it:dilute}."
    )
    if potion.diluted:
        potion.kind, potion.blessing = WATER, 0
    potion.diluted = not potion.diluted
    return "changed"


def snuff(t: Turn, light: Item, owner: Creature | None) -> None:
    """Put a light out, keeping the fuel that is left in it."""
    _report(t, owner, light, "{It} {it:go} out.")
    if light.timer:
        light.charges += max(0, light.timer.due - t.world.turn)
    light.lit, light.timer = False, None
    t.level.changed()
    if owner:
        owner.changed()


def _report(t: Turn, owner: Creature | None, item: Item, template: str) -> None:
    if owner is t.you:
        say_of(t, item, template)
