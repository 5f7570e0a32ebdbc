"""A hurt monster healing itself, or getting away."""

from typing import Final

from palehorse.content.effects import does, first
from palehorse.content.grammar import an
from palehorse.content.groups import AILING
from palehorse.content.schema.effects import Heal
from palehorse.content.terrain import BARE, Terrain
from palehorse.rules.ai import moves, supplies
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, harm, items, movement, status
from palehorse.rules.effects import chains
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has, has_any, is_intelligent
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import by_ear, tell, tell_seen
from palehorse.rules.terrain import digging
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, squared
from palehorse.state.item import Item
from palehorse.state.level import Trap
from palehorse.state.place import Place

_ALARM: Final = 25
_WAYS_OUT: Final = ("hole", "trap door", "teleportation trap")


def look_after_itself(t: Context, who: Creature) -> bool:
    """Returns whether that took its action."""
    if squared(who.spot, t.you.spot) > _ALARM or not is_intelligent(t, who):
        return False
    if has_any(t, who, AILING) and _treats_itself(t, who):
        return True
    share = 5 if t.you.level < 10 else 4 if t.you.level < 14 else 3
    if who.hp >= who.max_hp or (who.hp >= 10 and who.hp * share >= who.max_hp):
        return False
    if who.attitude == "hostile" and (_takes_a_way_out(t, who) or _sounds_the_alarm(t, who)):
        return True
    if has(t, who, "thrives-on-sickness") and _takes_its_medicine(t, who):
        return True
    stock = supplies.at_hand(t, who, t.catalogue.bestiary.defence)
    return supplies.can_use(t, who) and any(_resorts_to(t, who, item) for item in stock)


def _takes_its_medicine(t: Context, who: Creature) -> bool:
    dose = next((item for item in who.pack if t.kind(item).liquid == "poison"), None)
    if dose:
        supplies.spend(t, who, dose).reveal(t, tell_seen(t, "{A} looks whole again.", who))
        harm.heal(who, who.max_hp)
    return dose is not None


def _treats_itself(t: Context, who: Creature) -> bool:
    """For confusion, stunning or blindness, however many hit points it has."""
    if has(t, who, "unicorn"):
        tell_seen(t, "{A:'s} horn glows, and it looks steadier.", who)
        status.end(t, who, "confused", "stunned", "blind")
        return True
    return any(_is_cured_by(t, who, item) for item in list(who.pack))


def _is_cured_by(t: Context, who: Creature, item: Item) -> bool:
    kind, flesh, handy = t.kind(item), objects.flesh_of(t, item), supplies.can_use(t, who)
    dizzy = has(t, who, "confused") or has(t, who, "stunned")
    horn = handy and kind.use == "unicorn-horn" and item.blessing >= 0
    if horn or (dizzy and flesh and does(t.catalogue, flesh.when_eaten, "steady")):
        name = item_names.brief(t, item, "a", 1)
        tell_seen(t, "{A} uses {it}, and looks steadier.", who, it=name)
        status.end(t, who, "confused", "stunned")
        if horn:
            status.end(t, who, "blind")
        else:
            items.consume(t, who, item)
        return True
    thirsty = handy and has(t, who, "blind") and not has(t, who, "thrives-on-sickness")
    if thirsty and kind.liquid == "antidote":
        supplies.use_on_itself(t, who, item)
        return True
    return False


def _sounds_the_alarm(t: Context, who: Creature) -> bool:
    """A soldier with a bugle, who has a comrade lying idle near by."""
    horns = [t.kind(item).instrument for item in who.pack]
    if not has(t, who, "mercenary") or not any(each and each.sound == "bugle" for each in horns):
        return False
    army = [each for each in t.level.monsters.values() if has(t, each, "mercenary")]
    near = [each for each in army if geometry.steps_between(each.spot, who.spot) <= 3]
    if not any(has(t, each, "asleep") or has(t, each, "paralysed") for each in near):
        return False
    tell_seen(
        t,
        by_ear(t, "{A} sounds a bugle!", "{A} blows into a bugle!"),
        who,
        unseen="You hear a bugle call.",
    )
    attitudes.make_noise(t, who.spot, 30 * who.level)
    for soldier in army:
        status.end(t, soldier, "asleep", "paralysed")
        if soldier.attitude == "peaceful":
            attitudes.turn_on_hero(t, soldier)
    return True


def _takes_a_way_out(t: Context, who: Creature) -> bool:
    level = t.level
    if who.trapped or ground.is_held(who) or who.shrine or not t.species(who).speed:
        return False
    if who.spot in level.stairs:
        return _takes_stairs(t, who, level.stairs[who.spot])
    for spot in geometry.around(who.spot):
        trap = level.traps.get(spot)
        if trap and trap.kind in _WAYS_OUT and _would_take_it(t, who, spot, trap):
            trap.seen |= tell_seen(t, f"{{A}} jumps into {an(trap.kind)}!", who)
            movement.arrive(t, who, spot, "plunge")
            _goes_on_down(t, who)
            return True
    return False


def _would_take_it(t: Context, who: Creature, spot: Spot, trap: Trap) -> bool:
    if ground.creature_at(t, spot) or not moves.can_take(t, who, spot):
        return False
    if trap.kind == "teleportation trap":
        return "no-teleport" not in t.level.flags
    return _can_drop(t, who)


def _can_drop(t: Context, who: Creature) -> bool:
    return depths.can_fall(t) and not has(t, who, "floats") and not has(t, who, "levitation")


def _goes_on_down(t: Context, who: Creature) -> None:
    """Wings or bulk have kept it from falling, but it meant to go."""
    trap, below = t.level.traps.get(who.spot), depths.below(t)
    if below and trap and trap.kind in ("hole", "trap door") and movement.is_here(t, who):
        tell(t, "{A} makes its way down, and is gone.", who)
        movement.send_away(t, who, below)


def _takes_stairs(t: Context, who: Creature, place: Place | None) -> bool:
    if place is None:
        return False  # nothing that the hero needs may leave the dungeon
    way = "up" if t.level.terrain[who.spot] == Terrain.UP_STAIRS else "down"
    tell(t, f"{{A}} escapes {way}stairs!", who)
    movement.send_away(t, who, place)
    return True


def _resorts_to(t: Context, who: Creature, item: Item) -> bool:
    content, effect = t.catalogue, t.kind(item).effect
    heals = first(content, effect, Heal) is not None
    if has(t, who, "thrives-on-sickness") if heals else who.attitude != "hostile":
        return False
    if does(content, effect, "digging"):
        return _digs_down(t, who, item)
    if does(content, effect, "teleport", "send-away"):
        return "no-teleport" not in t.level.flags and _teleports(t, who, item)
    supplies.use_on_itself(t, who, item)
    return True


def _teleports(t: Context, who: Creature, item: Item) -> bool:
    """One who has the Amulet cannot rely on getting away, so it turns a wand on the hero."""
    kind = t.kind(item)
    if not kind.aimed:
        supplies.use_on_itself(t, who, item)
    elif not objects.has_amulet(t, who):
        chains.work(t, "teleport", supplies.spend(t, who, item))
    elif t.you.engulfed or not ground.clear_shot(t, who.spot, t.you.spot):
        return False
    else:
        chains.work(t, kind.effect, supplies.spend(t, who, item).on(t.you))
    return True


def _digs_down(t: Context, who: Creature, wand: Item) -> bool:
    plain = t.level.terrain[who.spot] in BARE
    if not plain or who.spot in t.level.traps or who.shrine or not _can_drop(t, who):
        return False
    supplies.spend(t, who, wand).reveal(t)
    digging.open_pit(t, who.spot, right_through=True)
    _goes_on_down(t, who)
    return True
