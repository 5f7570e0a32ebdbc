"""One action of any monster."""

from palehorse.content.groups import HELPLESS, QUIRKY, SHAKEN, WITLESS
from palehorse.rules.ai import (
    buffs,
    defence,
    fighting,
    hunting,
    moves,
    pets,
    pickup,
    quirks,
    shopkeeper,
    targets,
    treachery,
)
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, status
from palehorse.rules.features import vault_guard
from palehorse.rules.features.forging import smiths
from palehorse.rules.hazards import teleport
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has
from palehorse.rules.religion import guardians
from palehorse.rules.shops import pursuit
from palehorse.rules.traps import holding
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import squared


def act(t: Context, who: Creature) -> None:
    stats = who.stats or stats_of(t, who)
    groups = stats.groups
    if groups & HELPLESS.bit:
        if "asleep" in stats.traits and _is_roused(t, who):
            attitudes.wake(t, who)
        return
    if groups & SHAKEN.bit and _collects_itself(t, who):
        return
    if (who.held_by or who.holding or who.mount) and fighting.grapple(t, who):
        return
    if groups & QUIRKY.bit and quirks.indulge(t, who):
        return
    if who.trapped:
        holding.writhe(t, who)
    if not groups & WITLESS.bit and defence.look_after_itself(t, who):
        return
    conflict = has(t, t.you, "conflict")
    if conflict and who.pet and who.god:
        guardians.withdraw(t, who)
    elif not (conflict and _brawls(t, who)):
        _follow_its_nature(t, who)


def _follow_its_nature(t: Context, who: Creature) -> None:
    if who.attitude == "hostile":
        hunting.act(t, who)
    elif (who.held_by or who.holding) and (foe := targets.grappler(t, who)):
        fighting.close_with(t, who, foe)
    elif buffs.prepare(t, who) or who.trapped:
        return
    elif pet := who.pet:
        if not treachery.broods(t, who):
            pets.act(t, who, pet)
    elif t.level.shops and (shop := pursuit.shop_of(t, who)):
        shopkeeper.act(t, who, shop)
    elif t.level.escort and t.level.escort.guard == who.id:
        vault_guard.lead(t, who, t.level.escort)
    else:
        _potter(t, who)


def _is_roused(t: Context, who: Creature) -> bool:
    if squared(who.spot, t.you.spot) > 100 or not in_line_of_sight(t, who.spot):
        return False
    unheard = has(t, t.you, "stealth") and not (has(t, who, "watchful") and t.dice.chance(9, 10))
    if unheard or (has(t, who, "heavy-sleeper") and not t.dice.one_in(50)):
        return False
    return has(t, t.you, "aggravation") or has(t, who, "light-sleeper") or t.dice.one_in(7)


def _collects_itself(t: Context, who: Creature) -> bool:
    """Open-ended states wear off by chance. Returns whether it used its action to teleport."""
    lasting = who.intrinsics
    if "confused" in lasting and t.dice.one_in(50):
        status.end(t, who, "confused")
    if "stunned" in lasting and t.dice.one_in(10):
        status.end(t, who, "stunned")
    if "fleeing" in lasting and who.hp == who.max_hp and t.dice.one_in(25):
        status.end(t, who, "fleeing")
    bolts = (
        has(t, who, "fleeing") and has(t, who, "teleports") and "no-teleport" not in t.level.flags
    )
    return bolts and t.dice.one_in(40) and teleport.teleport(t, who)


def _brawls(t: Context, who: Creature) -> bool:
    if squared(who.spot, t.you.spot) > 64 or not in_line_of_sight(t, who.spot):
        return False
    neighbours = ground.everyone_in(t, geometry.around(who.spot))
    neighbours = [other for other in neighbours if other is not who]
    if not neighbours or attitudes.shrugs_off(t, who, attitudes.RING):
        return False
    foe = t.dice.pick(neighbours)
    if not (who.pack and hunting.uses_its_pack(t, who, foe, foe.spot)):
        fighting.close_with(t, who, foe)
    return True


def _potter(t: Context, who: Creature) -> None:
    """A peaceful monster wanders. A priest keeps near the altar, and off it."""
    if who.spot in t.level.piles and pickup.collects(t, who) and pickup.pick_up(t, who):
        return
    if hunting.casts_as_it_goes(t, who, t.you):
        return
    spots = hunting.out_of_line(t, who, moves.options(t, who))
    greedy = spots and pickup.collects(t, who) and t.dice.one_in(10)
    if greedy and (prize := pickup.prize_nearby(t, who)):
        spots = [moves.nearest(spots, prize)]
    if who.shrine:
        beside = [spot for spot in spots if geometry.adjacent(spot, who.shrine)]
        spots = beside or (
            [moves.nearest(spots, who.shrine)]
            if spots and squared(who.spot, who.shrine) > 2
            else []
        )
    elif spots and has(t, who, "smith"):
        spots = smiths.homeward(t, who, spots)
    if spots:
        moves.take_step(t, who, t.dice.pick(spots))
