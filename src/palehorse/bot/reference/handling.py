"""Levitating, landing, teleporting and lifting curses, which many other plans need done first."""

from palehorse.api import Thing
from palehorse.bot.reference import paths, spoilers
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.content.terrain import LIQUIDS
from palehorse.state.geometry import Spot, block


def float_up(now: Now) -> Plans:
    ring = now.carrying(*paths.FLOATERS)
    if ring is None or ring.slot or now.shows("Lev", "Fly"):
        return
    yield Plan("puton", "levitating", ring.letter, pause=2)
    for other in (thing for thing in now.pack if thing.slot and thing.category == "ring"):
        yield from take_off(now, other)
    if _is_stuck(now):
        yield from lift_curses(now)


def land(now: Now) -> Plans:
    ring = now.carrying(*paths.FLOATERS)
    if now.shows("Lev") and now.has_footing:
        if ring and ring.slot:
            yield from take_off(now, ring)
        yield now.rest("waiting to come down")


def come_down(now: Now) -> Plans:
    """Once the water is well behind, the hand is wanted for another ring."""
    ring = now.carrying(*paths.FLOATERS)
    if ring and ring.slot and ring.blessing != -1 and not now.on_the_planes:
        ashore = all(now.squares[spot] not in LIQUIDS for spot in block(now.spot, 3))
        yield from [Plan("remove", "coming down", ring.letter, pause=30)] * ashore


def teleport(now: Now, spot: Spot, why: str) -> Plans:
    """Only with control. The level's own depth is given, in case a scroll is cursed."""
    able = now.status.level >= spoilers.TELEPORT_CONTROL and not now.shows("Conf", "Stun")
    if not able or now.page.holds_fast or now.on_the_planes:
        return
    if (ring := now.carrying(spoilers.TELEPORTER)) and ring.slot:
        yield Plan("teleport", why, spot=spot)
    if (scroll := now.carrying("scroll of teleportation")) and not now.shows("Blind"):
        yield Plan("read", why, scroll.letter, spot=spot, text=str(now.status.depth))


def take_off(now: Now, thing: Thing) -> Plans:
    yield Plan("takeoff" if thing.category == "armor" else "remove", "taking it off", thing.letter)
    yield from lift_curses(now)


def _is_stuck(now: Now) -> bool:
    return any(thing.slot and thing.blessing == -1 for thing in now.pack)


def can_lift_curses(now: Now) -> bool:
    return bool(now.knows("remove curse", 5) or now.carrying("scroll of remove curse"))


def lift_curses(now: Now) -> Plans:
    """From all that is worn or wielded."""
    yield from now.cast("remove curse", "lifting a curse", chance=5)
    if scroll := now.carrying("scroll of remove curse"):
        yield Plan("read", "lifting a curse", scroll.letter)
    spell = now.knows("remove curse", 5)
    if spell and now.status.energy < 5 * spell.level <= now.status.max_energy:
        yield now.rest("gathering energy")


def mind_curses(now: Now) -> Plans:
    if _is_stuck(now) and not now.pressed(2):
        yield from now.cast("remove curse", "lifting a curse", chance=20)
