"""What water does to objects."""

from palehorse.content.terms import UNCURSED
from palehorse.rules.context import Context
from palehorse.rules.core import alter, flames, items, knowledge
from palehorse.rules.equipment import erosion
from palehorse.rules.making import changes
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import luck
from palehorse.rules.queries.words import figments
from palehorse.rules.queries.words.messages import say_of
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_SODDEN = 7


def soak_pack(t: Context, who: Creature) -> None:
    for item in list(who.pack):
        if not _is_spared(t) and soak(t, item, who) == "destroyed":
            items.take(t, who, item)


def _is_spared(t: Context) -> bool:
    return t.dice.chance(luck(t) + 5, 20)


def soak(t: Context, item: Item, owner: Creature | None = None) -> str:
    """Returns "unharmed", "changed" or "destroyed". The caller removes what is destroyed."""
    kind = t.kind(item)
    if item.lit:
        snuff(t, item, owner)
        return "changed"
    if kind.use == "towel" and item.extra.wetness < _SODDEN:
        _report(t, owner, item, "{It} {it:soak} it up.")
        item.extra.wetness += t.dice.die(_SODDEN - item.extra.wetness)
        return "changed"
    if erosion.grease_holds(t, item, owner):
        return "unharmed"
    if kind.use == "container":
        return _seep_into(t, item, owner)
    if kind.category in ("scroll", "spellbook"):
        return "changed" if blank(t, item, owner) else "unharmed"
    if kind.category == "potion":
        return _dilute(t, item, owner)
    return "changed" if erosion.erode(t, item, "rust", owner) else "unharmed"


def _seep_into(t: Context, container: Item, owner: Creature | None) -> str:
    slick = objects.tagged(t, container, "slick")
    leaks = slick and container.blessing < 0 and t.dice.one_in(3)
    if objects.tagged(t, container, "waterproof") and not leaks:
        if slick and owner is t.you:
            say_of(t, container, figments.pour(t, "The water runs off {it}."))
            knowledge.recognise(t, container)
        return "unharmed"
    _report(t, owner, container, "Water gets into {it}.")
    inside = container.contents
    container.contents = [i for i in inside if _is_spared(t) or soak(t, i) != "destroyed"]
    return "changed"


def blank(t: Context, item: Item, owner: Creature | None = None) -> bool:
    """Wipe a scroll or book. Returns whether there was anything to wipe."""
    wiped = f"{t.kind(item).category} of blank paper"
    if item.kind == wiped or item.artifact or objects.is_indestructible(t, item):
        return False
    _report(t, owner, item, "{It} {it:fade}.")
    item.name = "" if objects.tagged(t, item, "fiction") else item.name
    changes.become(t, item, wiped)
    return True


def _dilute(t: Context, potion: Item, owner: Creature | None) -> str:
    if potion.kind == t.staples.water:
        return "unharmed"
    if t.kind(potion).liquid == "acid":
        _report(t, owner, potion, "{It} {it:explode}!")
        return "destroyed"
    _report(t, owner, potion, f"{{It}} {{it:dilute}}{' further' * potion.extra.diluted}.")
    if potion.extra.diluted:
        changes.become(t, potion, t.staples.water)
        potion.blessing = UNCURSED
    else:
        potion.extra.diluted = True
    return "changed"


def snuff(t: Context, light: Item, owner: Creature | None) -> None:
    """Put a light out, keeping the fuel that is left in it."""
    _report(t, owner, light, "{It} {it:go} out.")
    light.charges, light.timer = flames.fuel(t, light), None
    alter.light(t, light, False)


def _report(t: Context, owner: Creature | None, item: Item, template: str) -> None:
    if owner is t.you:
        say_of(t, item, template)
