"""What to pick up, and what to leave behind."""

from palehorse.api import Thing
from palehorse.bot.reference import feeding, handling, outfitting, paths, spoilers, walking
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.content.terrain import LIQUIDS
from palehorse.state.geometry import Spot

PRICELESS = 100
_ONE_OF = {
    "wand of wishing": 95,
    "ring of levitation": 95,
    spoilers.TELEPORTER: 90,
    "wand of death": 90,
    "pick-axe": 60,
    "sprig of wolfsbane": 60,
    "unicorn horn": 70,
    **dict.fromkeys(walking.KEYS, 65),
    "spellbook of remove curse": 80,
    **dict.fromkeys((*spoilers.VITAL_BOOKS, spoilers.ESP, spoilers.CONFLICT), 90),
    "spellbook of magic missile": 55,
    "spellbook of force bolt": 45,
}
_SUPPLIES = (
    *("healing", "scroll of charging", "remove curse", "enchant", "scroll of teleportation"),
    *("magic mapping", "gain level", "gain ability", "see invisible"),
)
_KEEPERS = ("high priest", "Wizard of Yendor")
_BOXES = ("chest", "large box")
_MOST_SLOTS, _DETOUR = 44, 25


def worth(now: Now, thing: Thing) -> int:
    """From 0, for what is not worth its weight, to PRICELESS."""
    kind, carried = spoilers.kind_of(thing), bool(thing.letter)
    if thing.artifact == spoilers.EYE and outfitting.is_done_with_the_eye(now):
        return 0
    if kind in spoilers.RELICS and now.notes.invoked and kind != spoilers.AMULET:
        return 0  # they would only draw the Wizard
    if kind == spoilers.AMULET and not (carried or now.notes.invoked or now.on_the_planes):
        return 0  # a fake, such as the Rogue level's
    if kind in spoilers.RELICS or thing.artifact in (spoilers.EYE, "Magicbane"):
        return PRICELESS
    if thing.look in now.notes.guesses and thing.category in ("armor", "scroll"):
        return 90 * (thing.category == "scroll" or now.carrying(kind) in (None, thing))
    if thing.slot not in (None, "alternate", "quiver") or outfitting.is_an_upgrade(now, thing):
        return 75
    if kind in _ONE_OF:
        return _ONE_OF[kind] * _is_needed(now, thing, kind)
    if "candle" in thing.look:
        return 90 * (not now.mortal and now.notes.candles_fitted < 7)
    if feeding.nutrition(now, thing):
        return 50 * (
            carried or sum(t.quantity * feeding.nutrition(now, t) for t in now.pack) < 3000
        )
    return _worth_of_magic(now, thing, kind)


def _is_needed(now: Now, thing: Thing, kind: str) -> bool:
    if now.mortal and kind in (*spoilers.PICKS, spoilers.TELEPORTER, "spellbook of force bolt"):
        return "eats-magic" in now.body.traits and thing.category == "spellbook"
    if kind == "unicorn horn":  # an immortal carries spares, against the Wizard's curses
        most = 1 if now.mortal else 3
        return thing in now.horns[:most] if thing.letter else len(now.horns) < most
    if kind == "wand of wishing":
        return thing.charges != -1
    held = now.carrying(*walking.KEYS) if kind in walking.KEYS else now.carrying(kind)
    return held in (None, thing) and (
        bool(thing.letter) or not spoilers.is_hated(thing, now.body) or not now.mortal
    )


def _worth_of_magic(now: Now, thing: Thing, kind: str) -> int:
    if thing.category == "wand":
        tried = now.notes.wands.get(thing.look)
        useless = tried == "other" and kind != "wand of digging"
        spare = not now.mortal and tried == "attack"
        return 40 * (not useless and not spare and now.works(thing))
    if thing.category == "spellbook":
        return 20 * (thing.look not in now.notes.studied)
    if thing.category in ("scroll", "potion"):
        return 85 if kind == "scroll of charging" else 35 * any(word in kind for word in _SUPPLIES)
    return 30 * (now.on_the_planes and bool(thing.letter))


def _is_wanted(now: Now, thing: Thing) -> bool:
    value = 0 if thing.for_sale else worth(now, thing)
    laden = now.shows("Burdened", "Stressed") or len(now.pack) >= _MOST_SLOTS
    return value > (89 if now.is_running_the_gauntlet and now.pressed(3) else 55 if laden else 0)


def _may_open(now: Now, thing: Thing) -> bool:
    return (
        thing.kind in _BOXES
        and not thing.for_sale
        and (not now.notes.has_castle_wand or now.place.branch == "vlad")  # traps burst wands
        and not now.notes.invoked
        and (not now.mortal or now.status.hp > 35)
    )


def loot_here(now: Now) -> Plans:
    heap = now.lying_at(now.spot)
    if not heap or now.page.looked_over.get(now.spot) == hash_of(heap) or now.view.in_shop:
        return
    rows = tuple(n for n, thing in enumerate(heap) if _is_wanted(now, thing))
    urgent = any(worth(now, heap[n]) >= 90 for n in rows)
    boxes = any(_may_open(now, thing) for thing in heap)
    if now.pressed(1) and (rows or boxes) and not urgent:
        return
    if rows or boxes:
        yield from handling.land(now)
    if rows:
        yield Plan(
            "pickup", "picking up", rows=rows, agree=("lifting",) * urgent, pause=3 * (not urgent)
        )
    if boxes:
        yield from _empty_boxes(now)
    now.page.looked_over[now.spot] = hash_of(heap)


def _empty_boxes(now: Now) -> Plans:
    tip = Plan("tip", "emptying a box", agree=("chest here", "box here"), pause=400)
    yield tip
    if key := now.carrying(*walking.KEYS):
        yield Plan("apply", "unlocking a box", key.letter, "self", agree=("; unlock",))
    yield Plan("force", "forcing a box", agree=("force its lock",))
    yield tip._replace(why="emptying the box at last")


def hash_of(heap: list[Thing]) -> int:
    """The same in every process, as a string's own hash is not."""
    return sum(len(thing.name) * 31 + thing.quantity + 1009 for thing in heap)


def unopened(now: Now, every: bool = False) -> list[Spot]:
    """The heaps that are worth going to; with `every`, all that have not been gone through."""
    return [
        spot
        for spot, heap in now.heaps.items()
        if heap
        and now.page.looked_over.get(spot) != hash_of(heap)
        and now.squares[spot] not in LIQUIDS
        and spot not in now.boulders
        and not heap[0].for_sale
        and (every or any(_is_wanted(now, thing) or _may_open(now, thing) for thing in heap))
    ]


def fetch(now: Now) -> Plans:
    if (now.mortal and now.pressed(2)) or not (
        spots := [s for s in unopened(now) if s != now.spot]
    ):
        return
    routes = paths.of(now)
    for spot in sorted(spots, key=lambda spot: routes.steps.flat[spot]):
        value = max(worth(now, thing) for thing in now.heaps[spot])
        reach = 1000 if value >= 90 else 0 if now.on_the_planes and value < 60 else _DETOUR
        if routes.steps.flat[spot] <= reach and (value >= 90 or not now.pressed(2)):
            go = walking.go if value >= 90 else walking.detour
            yield from go(now, spot, "fetching something")
            return


def lighten(now: Now) -> Plans:
    if now.on_the_planes and not now.shows("Stressed", "Strained", "Overtaxed", "Overloaded"):
        return
    if now.pressed(2) and not now.shows("Strained", "Overtaxed", "Overloaded"):
        return
    if (
        now.view.in_shop
        or not now.has_footing
        or now.shows("Blind", "Hallu")
        or now.status.hit_dice
    ):
        return
    laden = now.shows("Burdened", "Stressed", "Strained", "Overtaxed", "Overloaded")
    loose = [thing for thing in now.pack if thing.slot in (None, "alternate", "quiver")]
    for thing in sorted(loose, key=lambda thing: worth(now, thing)):
        keeps = thing.category == "coin" or (thing.category == "weapon" and thing.slot)
        value = worth(now, thing)
        if (value == 0 and not keeps) or (laden and value <= 50 and _is_heavy(thing)):
            yield Plan("drop", "travelling light", thing.letter, pause=100)


def _is_heavy(thing: Thing) -> bool:
    return thing.category in ("spellbook", "food", "potion") or thing.quantity > 1000


def seize_the_amulet(now: Now) -> Plans:
    """Before one of the covetous does."""
    if now.notes.invoked and (now.notes.bereft or not now.carrying(spoilers.AMULET)):
        spots = [
            s for s, heap in now.heaps.items() if spoilers.AMULET in map(spoilers.kind_of, heap)
        ]
        fallen = now.page.deaths.items()  # it lies hidden under its keeper's corpse
        spots += [s for s, (name, _) in fallen if s in now.heaps and name.startswith(_KEEPERS)]
        spots = [
            spot for spot in spots if now.page.looked_over.get(spot) != hash_of(now.heaps[spot])
        ]
        if spots and not any(foe.has("clones") and foe.distance == 1 for foe in now.foes):
            yield from walking.go(now, paths.of(now).nearest(spots), "seizing the Amulet")
