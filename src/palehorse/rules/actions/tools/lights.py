"""Lighting lamps, candles and oil, and putting them out."""

from palehorse.content.grammar import counted
from palehorse.content.terms import CURSED
from palehorse.rules.context import Context
from palehorse.rules.core import flames, items, knowledge
from palehorse.rules.equipment import wetting
from palehorse.rules.queries import choosing
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.queries.words.sights import behold_of
from palehorse.rules.quest import invocation
from palehorse.state.item import Item

_HOLDS = 7


def switch(t: Context, light: Item) -> None:
    kind = t.kind(light)
    if "candle" in kind.tags and _attaches(t, light):
        return
    if light.lit:
        wetting.snuff(t, light, t.you)
    elif kind.use == "candelabrum" and not light.extra.candles:
        say_of(t, light, "{It} has no candles.")
    elif light.charges <= 0 and not (kind.light and kind.light.endless):
        say_of(t, light, "{It} {it:have} nothing left to burn.")
    elif light.blessing == CURSED and kind.category == "tool" and t.dice.one_in(2):
        behold_of(t, light, "{It} {it:flicker}, and {it:die}.", felt="{It} will not stay lit.")
    else:
        if kind.category == "potion":
            knowledge.recognise(t, light)
            light = items.set_apart(t, items.carried(t.you, light))
        say_of(t, light, "{It} {it:are} now lit.")
        if kind.use == "candelabrum" and invocation.is_on_the_square(t):
            behold_of(
                t,
                light,
                "{It} burns with a strange light.",
                felt="{It} gives off a strange warmth.",
            )
        flames.kindle(t, light)


def _attaches(t: Context, candles: Item) -> bool:
    holder = next(iter(choosing.suiting(t, lambda kind: kind.use == "candelabrum")), None)
    if holder is None or holder.extra.candles >= _HOLDS:
        return False
    if not t.confirm(
        f"Attach {item_names.brief(t, candles, 'your')} to {item_names.brief(t, holder, 'your')}?"
    ):
        return False
    fitted = items.take(t, t.you, candles, _HOLDS - holder.extra.candles)
    fuel = flames.fuel(t, fitted)
    holder.charges = min(flames.fuel(t, holder), fuel) if holder.extra.candles else fuel
    holder.extra.candles += fitted.quantity
    t.say(f"It now holds {counted(holder.extra.candles, 'candle')}.")
    if fitted.lit != holder.lit:
        say_of(t, fitted, "{It} {it:catch} light." if holder.lit else "{It} {it:go} out.")
    if holder.lit:
        flames.kindle(t, holder)
    return True
