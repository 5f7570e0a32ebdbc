"""Spending wishes: first on what the game cannot be won without, and then on comfort."""

from collections.abc import Iterator

from palehorse.api import Thing
from palehorse.bot.reference import paths, spoilers
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now

_CHARGING = "2 blessed scrolls of charging"
_MEDUSA_FROM = 19


def _needs(now: Now) -> Iterator[str]:
    deep = now.status.depth >= _MEDUSA_FROM or spoilers.AMULET in now.notes.held
    if deep and "flies" not in now.body.traits and not now.carrying(*paths.FLOATERS):
        yield "blessed ring of levitation"
    book = now.carrying("spellbook of remove curse")
    if now.place.branch == "gehennom" and not book and not now.knows("remove curse", 0):
        yield "blessed spellbook of remove curse"
    ready = all(map(now.carrying, (spoilers.BELL, spoilers.CANDELABRUM, spoilers.BOOK)))
    candles = sum(thing.quantity for thing in now.pack if "candle" in thing.look)
    if ready and now.notes.candles_fitted + candles < 7:
        yield "7 wax candles"


def _comforts(now: Now) -> Iterator[str]:
    race, wished = now.view.race, now.notes.wished
    if not wished["blessed +2 Magicbane"]:
        yield "blessed +2 Magicbane"
    if spoilers.fits(race, "body") and not now.carrying("silver dragon scale mail"):
        yield "blessed +2 silver dragon scale mail"
    if spoilers.fits(race, "boots") and not wished["blessed fireproof +2 speed boots"]:
        yield "blessed fireproof +2 speed boots"


def choice(now: Now) -> str:
    """For a wish that cannot wait."""
    wanted = [*_needs(now), *_comforts(now)]
    if not now.carrying("scroll of charging") and len(now.notes.recharged) < 2:
        wanted.insert(0, _CHARGING)
    return next(iter(wanted), "2 blessed potions of gain level")


def wish(now: Now) -> Plans:
    if now.pressed(1) or now.shows("Blind", "Conf", "Stun"):
        return
    for wand in (thing for thing in now.pack if thing.kind == "wand of wishing"):
        yield from _use(now, wand)


def _use(now: Now, wand: Thing) -> Plans:
    spent, scroll = not now.works(wand), now.carrying("scroll of charging")
    recharged = wand.letter in now.notes.recharged
    if spent and scroll and not recharged:
        yield Plan("read", "recharging", scroll.letter + wand.letter)
    needs = list(_needs(now))
    if not spent and not recharged and not scroll and not now.notes.wished[_CHARGING]:
        needs.insert(0, _CHARGING)
    spare = not recharged or (wand.charges or 0) > 2
    if needs or (spare and not spent and (needs := list(_comforts(now)))):
        yield Plan("zap", "wishing", wand.letter, text=needs[0])
