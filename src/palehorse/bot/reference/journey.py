"""What the whole game is for: the Bell, the Candelabrum, the Book, the rite and the Amulet."""

from collections.abc import Callable

from palehorse.api import Terrain
from palehorse.bot.reference import (
    exploring,
    fighting,
    handling,
    looting,
    paths,
    planes,
    rite,
    routing,
    spoilers,
    walking,
    wishing,
)
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Foe, Now
from palehorse.bot.reference.spoilers import AMULET, BELL, BOOK, CANDELABRUM, EYE
from palehorse.state.geometry import DIRECTION
from palehorse.state.place import Place

_LONGEST_STAY, _LONGEST_HUNT = 1200, 500
_LONGEST_WAIT, _LONG_WALK = 60, 60
_BOTTOM = Place("gehennom", 99)
_LONGEST_SIEGE, _GOOD_LOOK = 6000, 200
_SWEEP = (0, 0, -1, 0, -2, -3, -4, -5, 0, 1, 2)
"""The floors to try in turn, from where a thief was last seen. He may have taken the stairs."""


def press_on(now: Now) -> Plans:
    notes = now.notes
    if missing := [name for name in notes.lost if name == AMULET or not notes.invoked]:
        yield from _win_back(now, missing[0])
    elif now.on_the_planes:
        yield from planes.cross(now)
    elif now.turn - now.page.stalked_at < _LONGEST_WAIT and not now.mortal:
        yield from _hold_the_stairs(now)
        yield from _next_leg(now)(now) if notes.invoked else _hunt(now)
    elif notes.robbed and notes.robbed[0] == now.place and now.turn < notes.robbed[1] + 1500:
        yield from _chase_thief(now)
    else:
        yield from _next_leg(now)(now)


def _next_leg(now: Now) -> Callable[[Now], Plans]:
    held = now.notes.held
    if AMULET in held:
        return _climb
    if _is_castle_unrobbed(now):
        return _rob_the_castle
    if BELL not in held:
        return _prove_worthy
    return _vlad if CANDELABRUM not in held else _wizard if BOOK not in held else _sanctum


def _prove_worthy(now: Now) -> Plans:
    notes = now.notes
    ready = now.status.level >= spoilers.QUEST_LEVEL and now.turn >= notes.refused_until
    if wishing.has_wraiths(now) and now.page.landmark and now.place.branch == "dungeon":
        yield from routing.head_for(now, Place("dungeon", 2), "making for the Quest")
    elif now.turn < notes.wraiths_at + 40:
        yield now.rest("digesting")
    else:
        yield from _quest(now) if ready or notes.permitted else _train(now)


def _is_castle_unrobbed(now: Now) -> bool:
    castle = None if now.mortal or now.notes.has_castle_wand else now.castle
    return castle is not None and now.notes.page(castle).turns < _LONGEST_SIEGE


def _rob_the_castle(now: Now) -> Plans:
    if now.page.landmark == "the Castle":
        yield from _ransack(now, "tower")
    yield from routing.head_for(now, now.castle or _BOTTOM, "treasure hunting")


def _descend(now: Now) -> Plans:
    """A level is seen through first, for what lies on it and for the experience."""
    page = now.page
    strong = now.mortal and now.status.level > now.status.depth + 1
    starving = now.mortal and now.shows("Hungry", "Weak", "Fainting")
    if page.landmark == "Medusa's island" and not now.mortal:
        yield from routing.dig_down(now)  # her titan is better met on the way back
    worth_it = now.place.branch == "dungeon" and page.turns < _LONGEST_STAY
    if worth_it and not (page.explored or strong or starving or now.omen):
        yield from exploring.uncover(now)
    yield from routing.head_for(now, _BOTTOM, "going down")


def _ransack(now: Now, *marks: str) -> Plans:
    yield from walking.visit(now, marks, "treasure hunting")
    for spot in now.marked(*marks) if now.page.turns % 500 < 25 else ():
        now.page.looked_over.pop(spot, None)  # a lock may have held, or a fight got in the way
    yield from walking.go(now, paths.of(now).nearest(looting.unopened(now)), "treasure hunting")
    yield from exploring.find_more(now)


def _hunt(now: Now) -> Plans:
    """For a relic that is somewhere on this level."""
    routes = paths.of(now)
    bosses = [foe.spot for foe in now.foes if _may_hold_a_relic(now, foe)]
    yield from walking.go(now, routes.nearest(bosses), "hunting")
    yield from walking.visit(now, ("throne", "wizard", "altar"), "hunting")
    if now.notes.invoked:  # whatever collects amulets may have picked it up
        magpies = [foe.spot for foe in now.foes if foe.has("likes-magic")]
        yield from walking.go(now, routes.nearest(magpies), "hunting")
    heaps = [spot for spot in looting.unopened(now, every=True) if spot != now.spot]
    yield from walking.go(now, routes.nearest(heaps), "going through the heaps")
    yield from exploring.uncover(now)
    if now.page.turns % 600 < 150:
        yield from _hold_the_stairs(now)
    yield from exploring.search(now)


def _may_hold_a_relic(now: Now, foe: Foe) -> bool:
    named = foe.species is not None and foe.species.name.split()[-1] == now.notes.thief
    return named or fighting.is_boss(foe) or foe.has("unique")


def _hold_the_stairs(now: Now) -> Plans:
    """The covetous go there to mend, and cannot while the hero is near."""
    stairs = paths.of(now).nearest(now.ways_up)
    yield from walking.go(now, stairs, "making for the stairs")
    yield from [now.rest("lying in wait", 3)] * (stairs == now.spot)


def _chase_thief(now: Now) -> Plans:
    thieves = [foe.spot for foe in now.foes if foe.species and foe.species.deals("steal-item")]
    yield from walking.go(now, paths.of(now).nearest(thieves), "chasing a thief")
    yield from exploring.uncover(now)
    yield from exploring.patrol(now, "looking for a thief")


def _win_back(now: Now, relic: str) -> Plans:
    place, since = now.notes.lost[relic]
    if now.turn - now.page.stalked_at < 3 * _LONGEST_WAIT and not now.on_the_planes:
        yield from _hold_the_stairs(now)
    if not now.on_the_planes:
        place = now.along(place, _SWEEP[(now.turn - since) // _LONGEST_HUNT % len(_SWEEP)])
    yield from (
        _hunt(now)
        if now.place == place or now.on_the_planes
        else routing.head_for(now, place, "giving chase")
    )


def _quest(now: Now) -> Plans:
    now.notes.permitted |= now.place.branch == "quest" and now.place.floor > 1
    if now.place.branch != "quest":
        yield from routing.head_for(now, Place("quest", 1), "making for the Quest")
    elif not now.notes.permitted:
        yield from _seek_an_audience(now)
    elif _is_last_of_quest(now):
        now.notes.lost[BELL] = (
            now.place,
            now.turn,
        )  # its keeper may take the stairs, like any thief
        yield from _hunt(now)
    else:
        yield from walking.visit(now, ("altar",), "making for the nemesis")
        yield from routing.take_stairs(now, True, "going down")


def _is_last_of_quest(now: Now) -> bool:
    lair = (bool(now.marked("cell")) and Terrain.ALTAR in now.squares) or bool(now.carrying(EYE))
    return now.place.floor >= 5 and lair and Terrain.DOWN_STAIRS not in now.squares


def _seek_an_audience(now: Now) -> Plans:
    for who in now.monsters:
        species = now.view.chart.species_at(who.spot)
        if species and "quest-leader" in species.traits:
            if who.spot - now.spot in DIRECTION:
                yield Plan("chat", "asking leave", way=DIRECTION[who.spot - now.spot], pause=3)
            yield from walking.go(now, who.spot, "going to the leader")
    yield from walking.visit(now, ("leader",), "going to the leader")
    if now.page.explored and now.page.turns % 300 < 100:
        yield from routing.take_stairs(now, True, "trying the stairs")  # she may be dead
    yield from exploring.find_more(now)


def _vlad(now: Now) -> Plans:
    top = Place("vlad", 3)
    yield from _hunt(now) if now.place == top else routing.head_for(now, top, "making for Vlad")


def _train(now: Now) -> Plans:
    """Down as far as the Castle, and about it until the leader would be satisfied."""
    castle = now.castle
    if castle is None:
        yield from _descend(now)
    elif now.place != castle:
        yield from routing.head_for(now, castle, "making for the Castle")
    yield from exploring.uncover(now)
    yield from exploring.patrol(now, "looking for trouble")


def _wizard(now: Now) -> Plans:
    if now.notes.in_tower:
        top = now.marked("wizard") and Terrain.WATER in now.squares
        yield from _hunt(now) if top else routing.take_stairs(now, False, "climbing the tower")
    elif now.notes.candles_fitted < 7 and now.marked("tallow") and now.page.turns < 1500:
        yield from _ransack(now, "wax", "tallow")
    else:
        yield from _find_the_tower(now)


def _find_the_tower(now: Now) -> Plans:
    pages = now.notes.pages
    towers = [at for at, page in pages.items() if page.landmark in spoilers.FALSE_TOWERS]
    towers = [at for at in towers if not pages[at].has_no_portal]
    if now.place in towers:
        now.page.has_no_portal = _is_empty(now)
        yield from routing.take_portal(now)
    elif towers or rite.square(now) is None:
        yield from routing.head_for(now, towers[0] if towers else _BOTTOM, "looking for the Wizard")
    else:  # a fall has carried the hero past it
        above = (Place("gehennom", n) for n in range(now.place.floor - 1, 0, -1))
        skipped = next(at for at in above if at not in pages or at.floor == 1)
        now.notes.page(skipped).landmark = spoilers.FALSE_TOWERS[0]


def _is_empty(now: Now) -> bool:
    if now.marked("prize"):  # at first sight, the one tower can be taken for the other
        return now.page.turns > _GOOD_LOOK
    trodden = [bool(now.trodden.flat[spot]) for spot in now.marked("portal")]
    return bool(trodden) and all(trodden) and "magic portal" not in now.traps.values()


def _sanctum(now: Now) -> Plans:
    if now.page.landmark == spoilers.SANCTUM:
        yield from _rob_the_temple(now)
    elif rite.square(now) is not None:
        yield from rite.perform(now)
    else:
        yield from routing.head_for(now, _BOTTOM, "going down")


def _rob_the_temple(now: Now) -> Plans:
    temple = now.marked("temple")
    if now.spot not in temple:
        yield from walking.by_heart(now, temple, "making for the temple")
    for who in (who for who in now.monsters if who.name.startswith("high priest")):
        if who.spot - now.spot in DIRECTION:
            yield Plan("fight", "fighting", way=DIRECTION[who.spot - now.spot])
        yield from walking.go(now, who.spot, "closing in")
    heaps = [spot for spot in looting.unopened(now, every=True) if spot in temple]
    yield from walking.by_heart(now, heaps, "going through the heaps")
    yield from walking.visit(now, ("temple",), "looking for the high priest")
    yield from _hunt(now)


def _climb(now: Now) -> Plans:
    """The Wizard will be waiting on the Plane of Earth."""
    drained = now.status.energy < 0.9 * now.status.max_energy
    if now.place == Place("dungeon", 1) and drained and not now.pressed(1):
        yield now.rest("gathering energy")
    yield from _skip_to_the_stairs(now)
    yield from routing.head_for(now, Place("dungeon", 0), "climbing")


def _skip_to_the_stairs(now: Now) -> Plans:
    """Every turn saved is one in which the Wizard cannot come back."""
    fed = now.carrying(spoilers.TELEPORTER) and not now.shows("Hungry", "Weak", "Fainting")
    least = _LONG_WALK // 2 if fed and now.status.energy > 90 else _LONG_WALK
    for stairs in now.ways_up[:1] if now.status.energy > 60 else ():
        if paths.of(now).steps.flat[stairs] > least:
            yield from handling.teleport(now, stairs, "skipping ahead")
