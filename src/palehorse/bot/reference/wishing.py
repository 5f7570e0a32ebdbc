"""Spending wishes: first on what the game cannot be won without, and then on comfort."""

from collections.abc import Iterator

from palehorse.api import Thing
from palehorse.bot.reference import handling, spoilers
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now

WAND = "wand of wishing"
_CHARGING = "2 blessed scrolls of charging"
_FLOATER = "blessed ring of levitation"
"""It crosses moats, and is the only way to steer on the Plane of Air."""
_SPEED = "speed boots"
"""They end the game before the first spells are forgotten, and make a gap in a crowd usable."""
_CLOAK = "cloak of protection"
"""It cancels nine in ten of the touches that drain levels."""
_SIGHT = f"blessed {spoilers.ESP}"
"""It shows the Wizard when he has vanished, and everyone when the hero is blind."""
_DEATH = "blessed wand of death"
_RING = f"blessed {spoilers.TELEPORTER}"
"""It leaves a mob behind, and halves the climb."""
_CONFLICT = f"blessed {spoilers.CONFLICT}"
_WRAITHS = "3 cursed scrolls of genocide"
"""Each sends in five or so, and half of them leave a corpse that is worth a level."""
_GENOCIDE = "scroll of genocide"
_VERMIN = {
    "L": "arch-lich",  # they summon without end
    "n": "mountain nymph",  # they steal what cannot be replaced
    "h": "master mind flayer",  # no spell can be cast without wits
    "D": "black dragon",
    "V": "vampire lord",
    "R": "disenchanter",
}
_MEDUSA_FROM, _FEAST = 19, 100
_BLADE = "blessed fixed +2 Magicbane"
"""It gives magic resistance, and wards off curses."""


def _needs(now: Now) -> Iterator[str]:
    notes = now.notes
    deep = now.status.depth >= _MEDUSA_FROM or spoilers.AMULET in notes.held
    if deep and not (now.can_wade or now.carrying("ring of levitation")):
        yield _FLOATER
    unfit = now.status.level < spoilers.QUEST_LEVEL and not notes.permitted
    if notes.has_castle_wand:  # it is soon spent, as one spark can burst it
        yield from _armor(now, _CLOAK, _SPEED)
        yield from _book_of(now, "finger of death")  # the Wizard must die before he has an army
        yield from [_WRAITHS] * (
            _is_hungry_for_levels(now) and (unfit or not notes.wished[_WRAITHS])
        )
        in_control = now.status.level >= spoilers.TELEPORT_CONTROL
        yield from [_RING] * (in_control and not notes.wished[_RING])
    nearing = spoilers.CANDELABRUM in notes.held
    yield from [_SIGHT] * (nearing and not notes.wished[_SIGHT])
    if _is_mobbed(now) and not now.carrying(spoilers.CONFLICT):
        yield _CONFLICT
    if all(map(now.carrying, (spoilers.BELL, spoilers.CANDELABRUM, spoilers.BOOK))):
        yield from () if notes.invoked else _for_the_rite(now)
    if spoilers.BOOK in notes.held and not now.knows("finger of death", 80):
        yield from [_DEATH] * bool(now.charged(WAND) and not now.charged("wand of death"))
    if notes.invoked:  # there is nothing left to keep a wish for
        yield from ["blessed unicorn horn"] * (not now.horns)
        yield from [_CONFLICT] * (not now.carrying(spoilers.CONFLICT))
        yield from _book_of(now, "haste self")
        yield from [_DEATH] * (not now.charged("wand of death"))
        yield from _book_of(now, "charm monster")


def _is_mobbed(now: Now) -> bool:
    """Demons gate in others faster than they can be killed."""
    return now.place.branch == "gehennom" and sum(foe.distance <= 3 for foe in now.foes) >= 14


def _book_of(now: Now, name: str) -> list[str]:
    spell, book = now.knows(name, 0), f"spellbook of {name}"
    return [f"blessed {book}"] * (
        not (spell and spell.turns_left > 8000) and not now.carrying(book)
    )


def _for_the_rite(now: Now) -> Iterator[str]:
    if now.notes.candles_fitted + sum(t.quantity for t in now.pack if "candle" in t.look) < 7:
        yield "7 wax candles"
    if now.notes.spoiled_rites and now.notes.tainted and not handling.can_lift_curses(now):
        yield "2 blessed scrolls of remove curse"
    if now.notes.bell_is_spent and not now.carrying("scroll of charging"):
        yield _CHARGING


def _comforts(now: Now) -> Iterator[str]:
    notes = now.notes
    yield from _genocides(now, 3) if not notes.wiped_out else ()
    yield from _artifact(now, _BLADE)
    yield from _armor(now, _CLOAK, _SPEED, "silver dragon scale mail")
    yield from [_FLOATER] * (not now.carrying("ring of levitation"))
    yield from _genocides(now, 3)
    yield from _book_of(now, "finger of death")
    yield from [_SIGHT] * (notes.has_castle_wand and not notes.wished[_SIGHT])
    yield from [_WRAITHS] * (_is_hungry_for_levels(now) and now.status.level < 18)
    yield from _armor(now, "gauntlets of power") if not notes.has_castle_wand else ()


def _armor(now: Now, *names: str) -> Iterator[str]:
    for name in names:
        wish = f"blessed fixed +2 {name}"
        if _can_wear(now, name) and not now.carrying(name) and now.notes.wished[wish] < 3:
            yield wish


def _can_wear(now: Now, name: str) -> bool:
    return spoilers.can_wear(now.view.race, now.body, name)


def _genocides(now: Now, classes: int) -> list[str]:
    """The more that are asked for, the likelier it is that only one comes."""
    wanted = len(_vermin(now)) - len(_VERMIN) + classes
    return [f"{max(2, wanted)} blessed scrolls of genocide"] * (wanted > 0)


def _vermin(now: Now) -> list[str]:
    """Those that are left, and that the hero is not one of."""
    left = (symbol for symbol, worst in _VERMIN.items() if worst not in now.notes.wiped_out)
    return [symbol for symbol in left if symbol != now.body.symbol]


def victim(now: Now, prompt: str) -> str:
    symbol = next(iter(_vermin(now)), "")
    return symbol if "class" in prompt and symbol else _VERMIN.get(symbol, "none")


def _artifact(now: Now, wish: str) -> list[str]:
    return [wish] * (not now.notes.wished[wish] and spoilers.can_bear(now.body, wish))


def choice(now: Now) -> str:
    """For a wish that cannot wait."""
    first = [_CHARGING] * (not now.carrying("scroll of charging") and not now.notes.has_castle_wand)
    return next(iter([*first, *_needs(now), *_comforts(now)]), _DEATH)


def wish(now: Now) -> Plans:
    cornered = any(foe.has("clones") for foe in now.foes) and not now.charged("wand of death")
    cornered |= _is_mobbed(now) and not now.carrying(spoilers.CONFLICT)
    stuck = now.traps.get(now.spot) == "vibrating square"
    if now.pressed(1) and not stuck and not (cornered and now.charged(WAND)):
        return
    if now.shows("Blind", "Conf", "Stun") or now.carrying("potion of gain level"):
        return
    if (scroll := now.carrying(_GENOCIDE)) and scroll.blessing == 1:
        yield Plan("read", "committing genocide", scroll.letter)
    yield from _send_for_wraiths(now)
    lucky = now.turn >= now.notes.unlucky_until
    for wand in now.pack if lucky and now.carrying(WAND) else ():
        yield from _use(now, wand) if wand.kind == WAND else ()


def _send_for_wraiths(now: Now) -> Plans:
    """Not on a drawn level: where there is a graveyard, they leave few corpses."""
    fit = not now.page.landmark and not now.view.in_shop and not now.pressed(6)
    if fit and now.turn > now.notes.wraiths_at + _FEAST // 4 and (scroll := has_wraiths(now)):
        yield Plan("read", "sending for wraiths", scroll.letter, text="wraith")


def _use(now: Now, wand: Thing) -> Plans:
    notes, spent, scroll = now.notes, not now.works(wand), now.carrying("scroll of charging")
    recharged = wand.letter in notes.recharged
    if spent and scroll and not recharged:
        yield Plan("read", "recharging", scroll.letter + wand.letter)
    wanted = [_CHARGING] * (not spent and not recharged and not scroll) + list(_needs(now))
    # The last wand's last two wishes, of which one is wrested, are kept for what is needed.
    last = notes.has_castle_wand and len(notes.wishing_wands) == 1
    spare = not last or (not spent and (not recharged or notes.wishes_since_charge < 2))
    if last and now.status.level < spoilers.QUEST_LEVEL and not notes.permitted:
        spare = not spent and not recharged
    if wanted := wanted + (list(_comforts(now)) if spare else []):
        yield Plan("zap", "wishing", wand.letter, text=wanted[0])


def has_wraiths(now: Now) -> Thing | None:
    return next((t for t in now.pack if t.kind == _GENOCIDE and t.blessing == -1), None)


def _is_hungry_for_levels(now: Now) -> bool:
    digested = now.turn > now.notes.wraiths_at + _FEAST
    return now.notes.has_castle_wand and digested and not has_wraiths(now)
