"""Changing level."""

from palehorse.levelgen.build import build_level
from palehorse.levels import bones
from palehorse.levels.entering import (
    doorstep,
    find_room,
    note_the_stratum,
    sound_the_alarm,
    stand_at,
    welcome,
)
from palehorse.levels.omens import onset
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Cause, Context, LevelChange
from palehorse.rules.core import attitudes, harm, holds, items, knowledge, movement, status
from palehorse.rules.effects import triggers
from palehorse.rules.effects.scrolls import genocide
from palehorse.rules.equipment import leashes, saddles, shackles
from palehorse.rules.hazards import daylight
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has, is_airborne, is_helpless
from palehorse.rules.quest import leader
from palehorse.rules.shops import ledger, pursuit, theft
from palehorse.rules.upkeep import harassment
from palehorse.state import codec
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, adjacent
from palehorse.state.place import Place


def travel(t: Context, change: LevelChange) -> None:
    world, origin = t.world, t.level.place
    t.level_change, t.disturbed = None, True
    going_down = "endgame" not in t.level.flags and (
        change.by == "stairs" and t.level.stairs[t.you.spot] is not None and _is_below(t, change.to)
    )
    from_keep = t.level.is_in_keep(t.you.spot)
    theft.on_leaving_the_level(t, change)
    holds.end_all(t, t.you)
    holds.end_all(t, ground.bearer(t.you))
    followers = [] if change.by == "phasing" else _gather_followers(t)
    accounts = pursuit.shut_up_shop(t, followers)
    irons = shackles.gather(t)
    t.level.left_at = world.turn
    world.dormant[origin.key] = codec.stow(t.level)
    first_visit = _enter(t, change.to)
    stand_at(t, _landing(t, change, origin, from_keep))
    if change.by == "portal" and (way_back := t.level.traps.get(t.you.spot)):
        way_back.seen = True
    for account in accounts:
        pursuit.bring_account(t.level, account)
    _bring_in(t, followers)
    onset.refresh_stats(t)
    for part in irons:
        items.place(t, t.you.spot, part)
    genocide.purge(t)
    world.deepest = max(world.deepest, t.level.depth)
    daylight.mind_eyes(t, t.you)
    knowledge.look_around(t)
    onset.announce(t, first_visit)  # first, or Escape at a --More-- would skip it
    note_the_stratum(t)
    if first_visit:
        welcome(t)
    sound_the_alarm(t)
    if (
        going_down
        and (t.hero.burden or irons or has(t, t.you, "fumbling"))
        and not is_airborne(t, t.you)
    ):
        t.say("You fall down the stairs.")
        harm.hurt(t, t.you, t.dice.die(3), Cause("killed by tumbling down a flight of stairs"))
        petrification.fall_on_weapon(t, t.you)
        saddles.throw(t, t.you)
    elif change.by == "fall" and not is_airborne(t, t.you):
        petrification.fall_on_weapon(t, t.you)
    leader.on_arrival(t)
    if "endgame" in t.level.flags and origin.branch != change.to.branch and world.harassed_at:
        harassment.bring_back(t)
    if change.by not in ("portal", "phasing"):
        movement.settle(t, t.you)
    for who in (t.you, *followers):
        triggers.fire(t, "arrival", who)


def _is_below(t: Context, place: Place) -> bool:
    return depths.depth_of(t, place) > t.level.depth


def _gather_followers(t: Context) -> list[Creature]:
    followers = [
        who
        for who in t.level.monsters.values()
        if leashes.leash_on(t, who) or (adjacent(who.spot, t.you.spot) and _follows(t, who))
    ]
    for who in followers:
        holds.let_go(t, who)
    for who in followers:
        movement.lift_off(t, who)
    return followers


def _follows(t: Context, who: Creature) -> bool:
    if is_helpless(t, who) or who.trapped or ground.is_held(who):
        if who.pet and has(t, who, "occupied"):
            t.say("Your pet is still eating, and stays behind.")
        return False
    is_dogged = has(t, who, "follows") or pursuit.shop_of(t, who) is not None
    hunts = who.attitude == "hostile" and is_dogged and not has(t, who, "fleeing")
    hunts &= not has(t, who, "waiting") and not objects.has_amulet(t, who)
    return who.pet is not None or hunts


def _enter(t: Context, place: Place) -> bool:
    """Make a level the current one. Returns whether it is new."""
    world, hero = t.world, t.hero
    hero.track.clear()
    hero.lately.unfinished_dig, hero.lately.in_temple = None, False
    world.next_timer = 0
    stored = world.dormant.pop(place.key, None)
    if stored is None:
        if not bones.unearth(t, place):
            build_level(t, place)
        return True
    t.level = world.level = codec.unstow(stored)
    t.you.spot = 0
    for who in t.level.monsters.values():
        _catch_up(t, who, world.turn - t.level.left_at)
    return False


def _catch_up(t: Context, who: Creature, turns: int) -> None:
    if not has(t, who, "unmending"):
        harm.heal(who, turns if has(t, who, "regeneration") else turns // 20)
    status.let_time_pass(who, turns)
    if who.pet:
        # It has fended for itself: alive, but hungry, and perhaps wild.
        who.pet.hungry_at = max(who.pet.hungry_at, t.world.turn - 100)
        attitudes.estrange(t, who, (turns + 75) // 150)
        if who.attitude != "tame" and not has(t, who, "domestic"):
            who.attitude = "hostile"


def _landing(t: Context, change: LevelChange, origin: Place, from_keep: bool) -> Spot:
    level, way_back = t.level, t.hero.birthright.phased_from
    if change.by == "phasing" and way_back and way_back[0] == level.place:
        return way_back[1]
    stairs = {spot: to for spot, to in level.stairs.items() if level.is_in_keep(spot) == from_keep}
    ways = {"stairs": stairs, "portal": {s: trap.leads_to for s, trap in level.traps.items()}}
    for spot, to in ways.get(change.by, {}).items():
        if to == origin:
            return spot
    if change.by == "portal" and origin.branch != level.place.branch:
        for spot, to in stairs.items():
            if to and to.branch == origin.branch:
                return spot
    for room in level.rooms if change.beside else ():
        if room.theme == change.beside:
            return doorstep(t, room)
    climbing = depths.depth_of(t, origin) > level.depth and change.by == "stairs"
    marked = (climbing and level.landing_from_below) or level.landing
    clear = [s for s in marked if s not in level.traps and ground.is_vacant(t, t.you, s)]
    return t.dice.pick(clear or marked or ground.any_ground(t))


def _bring_in(t: Context, followers: list[Creature]) -> None:
    key = t.level.place.key
    for who in followers:
        find_room(t, who, t.you.spot)
    for who in t.world.migrants.pop(key, []):
        shop = pursuit.shop_of(t, who)
        find_room(t, who, (shop and shop.post) or t.dice.pick(ground.any_ground(t)))
    for item in t.world.fallen.pop(key, []):
        items.place(t, t.dice.pick(ground.any_ground(t)), item)
    ledger.take_stock(t, by_hero=False)  # a keeper who has been away counts afresh
