"""Eating, each race in its own way."""

from palehorse.api import Thing
from palehorse.bot.reference import handling, paths, spoilers, survival, walking
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.state.geometry import Spot, steps_between

_FRESH_MEAT, _FRESH_BLOOD = 30, 4
_MAGIC = ("scroll", "spellbook", "ring", "amulet", "wand")


def nutrition(now: Now, thing: Thing) -> int:
    """What it is worth as provisions."""
    traits, kind = now.body.traits, spoilers.facts(thing)
    if "eats-magic" in traits:
        return 125 * (thing.category in _MAGIC and "blank" not in thing.kind)
    if "eats-meat" not in traits or kind is None or kind.food is None:
        return 0
    if meat := spoilers.flesh(thing):
        keeps = "never-rots" in meat.traits and spoilers.is_wholesome(meat, now.body, now.view.race)
        return meat.nutrition * keeps
    doubtful = (
        kind.of_species or kind.flesh_of or thing.kind in ("tripe ration", "sprig of wolfsbane")
    )
    return (
        0 if doubtful or ("fruit" in kind.tags and "carnivore" in traits) else kind.food.nutrition
    )


def stave_off_hunger(now: Now) -> Plans:
    starving = now.shows("Weak", "Fainting")
    low = "eats-magic" in now.body.traits and now.status.energy < 300
    if not (starving or ((low or now.shows("Hungry")) and not now.pressed(2))):
        return
    larder = [thing for thing in now.pack if nutrition(now, thing) and not _is_kept(now, thing)]
    for food in sorted(larder, key=lambda t: (t.species == "lizard", t.category == "wand"))[:3]:
        yield Plan(
            "eat", "eating", food.letter, pause=50 * (food.category == "wand" and not food.charges)
        )
    if starving and (now.mortal or now.status.depth > 22):  # an immortal saves prayer for a fever
        yield from survival.pray(now, 400 if now.shows("Fainting") else 850)


def _is_kept(now: Now, thing: Thing) -> bool:
    needed = (*spoilers.RELICS, *paths.FLOATERS, "wand of wishing", "scroll of charging")
    return bool(thing.slot or thing.artifact) or spoilers.kind_of(thing) in needed


def _fresh_meat(now: Now, spot: Spot, within: int) -> Thing | None:
    name, died = now.page.deaths[spot]
    bloody = "drinks-blood" in now.body.traits
    if now.turn + within - died > (_FRESH_BLOOD if bloody else _FRESH_MEAT):
        return None
    for thing in now.view.lying_at(spot):
        meat = spoilers.flesh(thing)
        if meat and meat.name == name and not thing.for_sale:
            return (
                thing
                if spoilers.is_wholesome(meat, now.body, now.view.race, not now.mortal)
                else None
            )
    return None


def eat_the_fallen(now: Now) -> Plans:
    eats = not now.body.traits.isdisjoint(("eats-meat", "drinks-blood"))
    if not eats or now.on_the_planes:
        return
    if not now.mortal and not now.pressed(1):
        yield from _eat_wraiths(now)
    if now.pressed(2):
        return
    for spot in list(now.page.deaths):
        meat = _fresh_meat(now, spot, spot != now.spot)
        if meat is None or (now.shows("Satiated") and meat.species != "wraith"):
            continue
        if spot != now.spot:
            if paths.of(now).steps.flat[spot] < 10:
                yield from walking.go(now, spot, "going to eat")
            continue
        yield from handling.land(now)
        twins = sum(thing.species == meat.species for thing in now.view.lying_at(spot)) > 1
        yield Plan("eat", "eating", agree=(f" {meat.species} corpse",), pause=40 * twins)
        del now.page.deaths[spot]


def _eat_wraiths(now: Now) -> Plans:
    """Each is worth a level, and an immortal need not ask how old it is."""
    spots = [
        spot
        for spot, heap in now.heaps.items()
        if any(t.species == "wraith" and t.kind == "corpse" for t in heap)
    ]
    if now.spot in spots:
        yield Plan("eat", "eating a wraith", agree=(" wraith corpse",))
    near = [spot for spot in spots if spot != now.spot and steps_between(spot, now.spot) < 8]
    goal = paths.of(now).nearest(near) if near else None
    if goal is not None and paths.of(now).steps.flat[goal] < 15:
        yield from walking.detour(now, goal, "going to eat")
