"""Spending wishes: first on what the game cannot be won without, and then on comfort."""

from collections.abc import Iterator

from palehorse.api import Thing
from palehorse.bot.reference import handling, spoilers
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now

WAND = "wand of wishing"
_CHARGING, _LEVELS = "2 blessed scrolls of charging", "2 blessed potions of gain level"
_GENOCIDE = "2 blessed scrolls of genocide"

_WADERS = "water walking boots"
_ARMOR = ("gray dragon scale mail", "cloak of protection", _WADERS, "gauntlets of power")
"""The cloak cancels nine in ten of the touches that drain levels."""
_SCROLL = "scroll of genocide"
_VERMIN = "LnhVWR"
"""Liches summon without end, nymphs steal what cannot be replaced, and the rest drain."""
_MEDUSA_FROM = 19
_BLADE, _BANE = "blessed fixed +2 Magicbane", "blessed fixed +2 Demonbane"
"""One wards off curses. The other stops demons from calling more, faster than they die."""


def _needs(now: Now) -> Iterator[str]:
    deep = now.status.depth >= _MEDUSA_FROM or spoilers.AMULET in now.notes.held
    if deep and not (now.crosses_water or now.carrying("ring of levitation")):
        yield "blessed ring of levitation"
    spell = now.knows("finger of death", 0)
    armed = (spell and spell.turns_left > 5000) or now.carrying(spoilers.DEATH_BOOK)
    if not armed and now.notes.in_tower:
        yield f"blessed {spoilers.DEATH_BOOK}"  # the Wizard must die before he has an army
    if not all(map(now.carrying, (spoilers.BELL, spoilers.CANDELABRUM, spoilers.BOOK))):
        return
    if now.notes.candles_fitted + sum(t.quantity for t in now.pack if "candle" in t.look) < 7:
        yield "7 wax candles"
    if now.notes.tainted and not handling.can_lift_curses(now) and not now.notes.invoked:
        yield "2 blessed scrolls of remove curse"
    if now.notes.bell_is_spent and not now.carrying("scroll of charging"):
        yield _CHARGING


def _comforts(now: Now) -> Iterator[str]:
    yield from _artifact(now, _BLADE)
    yield from [_GENOCIDE] * (now.notes.wiped_out < 1 and not now.carrying(_SCROLL))
    unfit = now.status.level in range(12, 14) and spoilers.BELL not in now.notes.held
    yield from [_LEVELS] * (unfit and len(now.notes.wishing_wands) > 1)
    for name in _ARMOR:
        wish = f"blessed fixed +2 {name}"
        idle = name == _WADERS and now.crosses_water
        if spoilers.can_wear(now.view.race, now.body, name) and not now.carrying(name) and not idle:
            yield from [wish] * (now.notes.wished[wish] < 2)
    yield from _artifact(now, _BANE)
    yield from [f"3{_GENOCIDE[1:]}"] * (now.notes.wiped_out < 3 and not now.carrying(_SCROLL))


def _artifact(now: Now, wish: str) -> list[str]:
    return [wish] * (not now.notes.wished[wish] and spoilers.can_bear(now.body, wish))


def choice(now: Now) -> str:
    """For a wish that cannot wait."""
    first = [_CHARGING] * (not now.carrying("scroll of charging") and len(now.notes.recharged) < 2)
    return next(iter([*first, *_needs(now), *_comforts(now)]), _LEVELS)


def wish(now: Now) -> Plans:
    if now.pressed(1) or now.shows("Blind", "Conf", "Stun") or now.carrying("potion of gain level"):
        return
    if scroll := now.carrying(_SCROLL):
        yield Plan(
            "read",
            "committing genocide",
            scroll.letter,
            text=_VERMIN[now.notes.wiped_out % len(_VERMIN)],
        )
    for wand in now.pack if now.carrying(WAND) else ():
        yield from _use(now, wand) if wand.kind == WAND else ()


def _use(now: Now, wand: Thing) -> Plans:
    spent, scroll = not now.works(wand), now.carrying("scroll of charging")
    recharged = wand.letter in now.notes.recharged
    if spent and scroll and not recharged:
        yield Plan("read", "recharging", scroll.letter + wand.letter)
    wanted = [_CHARGING] * (not spent and not recharged and not scroll) + list(_needs(now))
    # The last wand's last wishes are kept for what is needed.
    spare = len(now.notes.wishing_wands) < 2 or (not spent and (scroll or not recharged))
    spare = spare or (not spent and now.notes.wishes_since_charge < 2)
    if wanted := wanted + (list(_comforts(now)) if spare else []):
        yield Plan("zap", "wishing", wand.letter, text=wanted[0])
