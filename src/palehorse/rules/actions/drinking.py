"""Quaffing and dipping."""

from palehorse.content.terms import BLESSED, CURSED
from palehorse.content.terrain import Terrain
from palehorse.rules.core import items, knowledge
from palehorse.rules.effects import table
from palehorse.rules.effects.use import Use
from palehorse.rules.features import fountains, sinks
from palehorse.rules.hazards import curses, wetting
from palehorse.rules.queries import choosing, ground, item_names
from palehorse.rules.queries.messages import say_of
from palehorse.rules.queries.traits import has
from palehorse.rules.turn import Refused, Turn
from palehorse.world.item import Item

_GLOWS = {
    (BLESSED, 1): "pale blue",
    (BLESSED, 0): "amber",
    (CURSED, 0): "brown",
    (CURSED, -1): "black",
}


def _underfoot(t: Turn) -> int:
    return t.level.terrain[t.you.spot] if ground.reaches_floor(t) else Terrain.AIR


def _potions(t: Turn) -> list[Item]:
    return choosing.suiting(t, lambda kind: kind.category == "potion")


def quaff(t: Turn) -> None:
    if has(t, t.you, "strangled"):
        raise Refused("You can't swallow.")
    if _underfoot(t) == Terrain.FOUNTAIN and t.confirm("Drink from the fountain?"):
        fountains.drink(t)
        return
    if _underfoot(t) == Terrain.SINK and t.confirm("Drink from the sink?"):
        sinks.drink(t)
        return
    potion = choosing.from_pack(t, "drink", _potions(t))
    kind = t.kind(potion)
    if kind.category != "potion" or kind.effect is None:
        raise Refused("You can't drink that.")
    dose = items.consume(t, t.you, potion)
    table.work(t, kind.effect, Use(t.you, "potion", dose, dose.blessing))
    knowledge.wonder_about(t, dose)


def dip(t: Turn) -> None:
    item = choosing.from_pack(t, "dip", [item for item in t.you.pack if item.letter != "$"])
    name = item_names.brief(t, item)
    if _underfoot(t) == Terrain.FOUNTAIN and t.confirm(f"Dip {name} into the fountain?"):
        fountains.dip(t, item)
        return
    if _underfoot(t) == Terrain.WATER and t.confirm(f"Dip {name} into the water?"):
        _wet(t, item)
        return
    potion = choosing.from_pack(t, f"dip {name} into", [p for p in _potions(t) if p is not item])
    if t.kind(potion).category != "potion" or potion is item:
        raise Refused("You can't dip it into that.")
    if potion.kind == wetting.WATER and _dip_in_water(t, item, potion):
        items.consume(t, t.you, potion)
    else:
        t.say("Nothing comes of it.")


def _wet(t: Turn, item: Item) -> bool:
    result = wetting.soak(t, item, t.you)
    if result == "destroyed":
        items.take(t, t.you, item)
    return result != "unharmed"


def _dip_in_water(t: Turn, item: Item, water: Item) -> bool:
    if not water.blessing:
        return _wet(t, item)
    if item.blessing == water.blessing:
        return False
    seen = not has(t, t.you, "blind")
    curses.set_blessing(t, item, item.blessing + water.blessing)
    item.blessing_known = seen
    if seen:
        say_of(t, item, f"{{It}} {{it:glow}} {_GLOWS[water.blessing, item.blessing]}.")
    return True
