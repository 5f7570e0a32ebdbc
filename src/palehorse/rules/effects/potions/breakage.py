"""Loose objects that break, and the fragile ones that do their work by breaking."""

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import growth
from palehorse.rules.effects.potions import liquids
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names, names
from palehorse.rules.queries.words.messages import show, tell
from palehorse.rules.terrain import forges
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, squared
from palehorse.state.item import Item


def smash(t: Context, item: Item, spot: Spot, by: Creature | None) -> None:
    """Destroy a loose, fragile object on a square."""
    kind, name = t.kind(item), item_names.brief(t, item)
    if kind.category in ("food", "venom"):
        show(t, spot, "Splat!" if kind.food else "Splash!")
        mourn(t, item, by)
        return
    show(t, spot, "{It} {it:shatter}!", it=name, unseen="You hear glass break.")
    if kind.liquid == "water" and t.level.terrain[spot] == Terrain.FORGE:
        forges.quench(t, spot)
    if item.lit and kind.liquid == "oil":
        liquids.ignite(t, item, spot, by)
    elif kind.category == "potion" and squared(spot, t.you.spot) <= 2:
        lose_track(t, item, by)
        for reaction in t.reactions.inhaled:
            reaction(t, item)
    elif kind.use == "mirror":
        _bring_bad_luck(t, by)
    elif kind.use == "camera" and t.dice.one_in(3):
        _free_the_painter(t, spot)


def _bring_bad_luck(t: Context, by: Creature | None) -> None:
    if by is t.you:
        t.say("That will cost you.")
        growth.shift_luck(t, -2)


def _free_the_painter(t: Context, spot: Spot) -> None:
    rare, usual = t.staples.camera_demons
    if painter := monsters.summon(t, rare if t.dice.one_in(3) else usual, spot, None):
        sober = "the demon that painted the pictures"
        who = names.a(t, painter) if has(t, t.you, "hallucinating") else sober
        tell(t, "{It} gets out!", painter, it=who)


def mourn(t: Context, egg: Item, by: Creature | None) -> None:
    if egg.remains.laid and by is t.you:
        growth.shift_luck(t, -min(5, egg.quantity))


def breaks_on_impact(t: Context, item: Item) -> bool:
    """Glass always does; an egg or a camera, nearly always."""
    if objects.is_brittle(t, item) or t.kind(item).category == "venom":
        return True
    return objects.tagged(t, item, "fragile") and t.dice.chance(99, 100)


def is_spent_by_hitting(t: Context, item: Item) -> bool:
    kind = t.kind(item)
    return kind.category == "potion" or (kind.impact is not None and "fragile" in kind.tags)


def lose_track(t: Context, potion: Item, breaker: Creature | None) -> None:
    """The blind cannot tell which potion another has broken, though they saw it once."""
    potion.known.seen &= breaker is t.you or not has(t, t.you, "blind")
