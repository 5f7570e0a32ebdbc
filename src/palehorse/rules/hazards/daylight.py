"""What light does to drow eyes, and to shadowsteel."""

from typing import Final

from palehorse.rules.context import Context, Manner
from palehorse.rules.core import items, status
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.queries import objects
from palehorse.rules.queries.places.sight import is_lit
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import say_of, show
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.item_parts import Timer

_GONE: Final = 3


def mind_eyes(t: Context, who: Creature, manner: Manner = "careful") -> None:
    if not (has(t, who, "darksight") or "light-blind" in who.intrinsics):
        return
    # Anything over the eyes that does not blind is something to see through.
    dazzled = has(t, who, "darksight") and is_lit(t, who.spot) and not who.using("eyes")
    if dazzled != ("light-blind" in who.intrinsics):
        (status.give if dazzled else status.revoke)(t, who, "light-blind")


def wear_on_pack(t: Context) -> None:
    you, cloak = t.you, t.you.using("cloak")
    for item in [item for item in you.pack if objects.tagged(t, item, "shadowsteel")]:
        if not is_lit(t, you.spot):
            item.erosion.faded = max(0, item.erosion.faded - item.erosion.mends)
        elif not has(t, you, "invisible"):
            cover = objects.cancellation(t, cloak) if cloak and item.slot == "body" else 0
            if not t.dice.chance(98 * cover, 300):
                _fade(t, items.carried(you, item))


def expose(t: Context, item: Item, spot: Spot) -> bool:
    """Shadowsteel comes to rest on a square. It is never lost at once."""
    if objects.tagged(t, item, "shadowsteel") and is_lit(t, spot):
        items.set_timer(t, item, Timer("fade", t.world.turn + 1))
    return False


def wear_on_floor(t: Context, where: Whereabouts) -> None:
    where.item.timer = None
    if not where.carrier and not where.container and is_lit(t, where.spot):
        expose(t, where.item, where.spot)
        _fade(t, where)


def _fade(t: Context, where: Whereabouts) -> None:
    item = where.item
    text = (
        "{It} {it:melt} away in the light!"
        if item.erosion.faded + 1 >= _GONE
        else "{It} {it:fade} in the light."
    )
    _report(t, where, text)
    item.erosion.faded += 1
    if item.erosion.faded >= _GONE:
        items.remove(t, where)


def _report(t: Context, where: Whereabouts, template: str) -> None:
    t.disturb(where.carrier)
    if where.carrier is t.you:
        say_of(t, where.item, template)
    else:
        show(t, where.spot, template, it=item_names.brief(t, where.item))
