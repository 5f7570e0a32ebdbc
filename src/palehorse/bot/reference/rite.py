"""The invocation."""

from palehorse.bot.reference import handling, walking, wishing
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.bot.reference.spoilers import BELL, BOOK, CANDELABRUM
from palehorse.state.geometry import Spot

_BELL_LASTS = 4


def square(now: Now) -> Spot | None:
    return next((spot for spot, kind in now.traps.items() if kind == "vibrating square"), None)


def fit_candles(now: Now) -> Plans:
    if now.notes.candles_fitted < 7 and now.carrying(CANDELABRUM) and not now.pressed(1):
        for candles in (thing for thing in now.pack if "candle" in thing.look):
            yield Plan("apply", "fitting candles", candles.letter, agree=("Attach",), pause=5)


def is_under_way(now: Now) -> bool:
    """Nothing is worth breaking it off for."""
    return square(now) == now.spot and all(map(now.carrying, (BELL, BOOK, CANDELABRUM)))


def perform(now: Now) -> Plans:
    yield from walking.go(now, square(now), "making for the vibrating square")
    notes = now.notes
    bell, book, candelabrum = (now.carrying(name) for name in (BELL, BOOK, CANDELABRUM))
    if square(now) != now.spot or not (bell and book and candelabrum):
        return
    if now.shows("Blind", "Conf", "Stun") or notes.candles_fitted < 7:
        return
    if notes.tainted and handling.can_lift_curses(now):
        yield from _cleanse(now)
    if notes.bell_is_spent and (scroll := now.carrying("scroll of charging")):
        yield Plan("read", "charging the Bell", scroll.letter + bell.letter)
    if notes.bell_is_spent or (notes.tainted and now.carrying(wishing.WAND)):
        yield from wishing.wish(now)
    if not notes.lit:
        yield Plan("apply", "lighting the candles", candelabrum.letter)
    if now.turn - notes.rang_at >= _BELL_LASTS:
        yield Plan("apply", "ringing the Bell", bell.letter)
    yield Plan("read", "reading the Book", book.letter)


def _cleanse(now: Now) -> Plans:
    """The spell reaches only what is in the hand."""
    relic = now.carrying(min(now.notes.tainted))
    if relic and relic.slot != "weapon":
        yield Plan("wield", "holding a relic", relic.letter, pause=2)
    yield from handling.lift_curses(now)
