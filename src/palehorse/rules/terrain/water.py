"""Deep water, and ice."""

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, harm, items, movement, status
from palehorse.rules.equipment import erosion, wetting
from palehorse.rules.hazards import teleport
from palehorse.rules.queries import gear, load, objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import figments, item_names
from palehorse.rules.queries.words.messages import feel, show, show_once, tell_seen
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.level import Thaw


def plunge(t: Context, who: Creature) -> None:
    if ground.walks_on_water(t, who):
        return
    if erosion.is_made_to(t, who, "rust"):
        tell_seen(t, "{A} {a:rust}!", who)
        harm.hurt(t, who, t.dice.roll(2, 6), Cause("rusted away"))
    if who.dead or _swims_dry(t, who):
        return
    swims = has(t, who, "swims")
    breathes = has(t, who, "amphibious") or has(t, who, "breathless")
    if swims:
        feel(t, who, "You swim.")
    else:
        sinks = figments.pour(t, "You fall into the water! You sink like a rock.")
        feel(t, who, "You wade along the bottom." if breathes else sinks)
        t.disturb(who)
    wetting.soak_pack(t, who)
    if breathes or swims or _struggles_out(t, who):
        return
    feel(t, who, "You drown.")
    death.kill(t, who, Cause("drowned in deep water", told="{A} drowns."))
    wash_ashore(t, who)


def _swims_dry(t: Context, who: Creature) -> bool:
    """A monster that swims keeps its pack out of the wet, as the hero cannot."""
    return who is not t.you and has(t, who, "swims")


def _struggles_out(t: Context, who: Creature) -> bool:
    """A monster gets no such chance."""
    return who is t.you and _escapes(t)


def _escapes(t: Context) -> bool:
    you = t.you
    blinks = has(t, you, "teleportitis") or has(t, you, "teleports")
    if blinks and not is_helpless(t, you) and teleport.teleport(t, you):
        return True
    status.end(t, you, "asleep", "fainted")
    if is_helpless(t, you):
        return False
    banks = [
        spot
        for spot in geometry.around(you.spot)
        if ground.is_vacant(t, you, spot)
        and not ground.diagonal_bar(t, you, you.spot, spot - you.spot)
    ]
    if not banks or not _shed_weight(t):
        return False
    t.say("You haul yourself out. That was close.")
    movement.arrive(t, you, t.dice.pick(banks), "jump")
    return True


def _shed_weight(t: Context) -> bool:
    loose = [item for item in t.you.pack if not item.slot and not gear.clings(t, item)]
    for item in t.dice.shuffled(loose):
        if load.burden(t) <= load.BURDENED:
            break
        t.say(f"You let go of {item_names.describe(t, item)}.")
        items.drop(t, t.you.spot, items.take(t, t.you, item))
    return load.burden(t) <= load.BURDENED


def wash_ashore(t: Context, who: Creature) -> None:
    """Whoever has had their life saved must not be left to die again."""
    spot = None if who.dead else ground.vacancy_near(t, who, who.spot)
    if spot is not None:
        feel(t, who, "You find yourself on solid ground.")
        movement.arrive(t, who, spot, "jump")


def sink(t: Context, item: Item, spot: Spot) -> bool:
    show(t, spot, "Splash!" if objects.weight(t, item) > 9 else "Plop!")
    return wetting.soak(t, item) == "destroyed"


def freeze(t: Context, spot: Spot) -> None:
    level = t.level
    if "bubbles" in level.flags:
        return
    if level.terrain[spot] == Terrain.LAVA:
        level.shape(spot, Terrain.FLOOR)
        show_once(t, spot, figments.pour(t, "The lava cools and hardens."))
    elif level.terrain[spot] == Terrain.WATER and not _is_bathed_in(t, spot):
        level.shape(spot, Terrain.ICE)
        show_once(
            t, spot, figments.pour(t, "The water freezes."), unseen="You hear a crackling sound."
        )
        items.bury_pile(t, spot)
        if not t.dice.one_in(40):
            level.thaws.append(Thaw(spot, t.world.turn + t.dice.between(50, 2000)))


def _is_bathed_in(t: Context, spot: Spot) -> bool:
    who = ground.creature_at(t, spot)
    return not (who is None or ground.is_above_the_surface(t, who) or ground.walks_on_water(t, who))


def melt(t: Context, spot: Spot) -> None:
    dry = any(thaw.dry for thaw in t.level.thaws if thaw.spot == spot)
    t.level.thaws[:] = [thaw for thaw in t.level.thaws if thaw.spot != spot]
    if dry and t.level.terrain[spot] == Terrain.ICE:
        t.level.shape(spot, Terrain.FLOOR)
    elif t.level.terrain[spot] == Terrain.ICE:
        show_once(t, spot, "The ice cracks and melts.")
        items.unearth(t, spot)
        flood(t, spot, Terrain.WATER)


def flood(t: Context, spot: Spot, liquid: Terrain) -> None:
    """Turn a square to water or lava under whatever is on it."""
    if spot in t.level.traps and t.level.traps[spot].leads_to:
        return  # nothing may close the way on
    t.level.shape(spot, liquid)
    t.level.traps.pop(spot, None)
    t.level.engravings.pop(spot, None)
    for item in items.pile_at(t, spot):
        if item in items.pile_at(t, spot):  # a boulder may have filled the pool and buried it
            items.drop(t, spot, items.lift(t, spot, item))
    if who := ground.creature_at(t, spot):
        who.trapped = 0
        movement.settle(t, who, "careful")
