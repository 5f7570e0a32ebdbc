"""The plates, riddles and ambushes of themed rooms and drawn levels."""

from collections.abc import Callable

from palehorse.content.maps import TERRAINS
from palehorse.content.schema.places import Drawing, Mechanism
from palehorse.content.terrain import LIQUIDS, OPEN, Terrain
from palehorse.levelgen import placing, walls
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, items, knowledge, movement, status
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import is_airborne
from palehorse.rules.queries.words.messages import hear
from palehorse.state import geometry
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.level import Works


def watch(t: Context) -> None:
    """After the hero has acted, and again after the monsters have."""
    for works in t.level.works:
        for name, each in design_of(t, works).mechanisms.items():
            if _is_armed(works, name, each) and not t.level_change and _is_met(t, works, each):
                works.worked.append(name)
                _work(t, works, each)


def design_of(t: Context, works: Works) -> Drawing:
    content = t.catalogue
    return content.themed_rooms[works.design] if works.frame.theme else content.levels[works.design]


def _is_armed(works: Works, name: str, mechanism: Mechanism) -> bool:
    is_over = name in works.worked or any(other in works.worked for other in mechanism.unless)
    return not is_over and all(other in works.worked for other in mechanism.after)


def _is_met(t: Context, works: Works, mechanism: Mechanism) -> bool:
    if mechanism.when == "cleared":
        foes = (who for who in ground.everyone(t) if who.attitude == "hostile")
        return all((who.true_form or who.form) not in mechanism.monster for who in foes)
    how_many, test = _TESTS[mechanism.when]
    spots = works.marks.get(mechanism.at, [])
    return bool(spots) and how_many(test(t, mechanism, spot) for spot in spots)


def _load_on(t: Context, spot: Spot) -> int:
    who = ground.creature_at(t, spot)
    stander = t.species(ground.bearer(who)).weight if who and not is_airborne(t, who) else 0
    return stander + sum(objects.weight(t, item) for item in t.level.piles.get(spot, ()))


def _offering(t: Context, mechanism: Mechanism, spot: Spot) -> Item | None:
    """What the game cannot be won without is never taken for one."""
    for item in t.level.piles.get(spot, ()):
        is_kind = not mechanism.item or not {item.kind, t.kind(item).category}.isdisjoint(
            mechanism.item
        )
        is_stuff = not mechanism.material or item.material in mechanism.material
        if is_kind and is_stuff and not (mechanism.consumes and _is_spared(t, item)):
            return item
    return None


def _is_spared(t: Context, item: Item) -> bool:
    return objects.is_indestructible(t, item) or bool(item.contents) or bool(item.artifact)


def _is_written(t: Context, mechanism: Mechanism, spot: Spot) -> bool:
    engraving = t.level.engravings.get(spot)
    return engraving is not None and mechanism.word.casefold() in engraving.text.casefold()


def _is_lit(t: Context, mechanism: Mechanism, spot: Spot) -> bool:
    return bool(t.level.lit[spot]) or any(item.lit for item in t.level.piles.get(spot, ()))


_TESTS: dict[str, tuple[Callable[..., bool], Callable[[Context, Mechanism, Spot], bool]]] = {
    "entered": (any, lambda t, _, spot: t.you.spot == spot),
    "weighted": (all, lambda t, mechanism, spot: _load_on(t, spot) >= mechanism.weight),
    "offered": (all, lambda t, mechanism, spot: _offering(t, mechanism, spot) is not None),
    "emptied": (any, lambda t, _, spot: spot not in t.level.piles),
    "written": (any, _is_written),
    "lit": (all, _is_lit),
}


def _work(t: Context, works: Works, mechanism: Mechanism) -> None:
    _announce(t, works, mechanism)
    for spot in works.marks[mechanism.at] if mechanism.consumes else ():
        if offering := _offering(t, mechanism, spot):
            items.lift(t, spot, offering, 1)
    for mark, terrain in mechanism.shapes.items():
        _shape(t, works.marks.get(mark, []), TERRAINS[terrain])
    if mechanism.wakes:
        _wake(t, works)
    placing.follow(t, mechanism.place, works.marks, "floor" if works.frame.theme else "")
    t.level.changed()
    if mechanism.feat:
        knowledge.achieve(t, mechanism.feat)
    knowledge.look_around(t)
    chains.work(t, mechanism.effect, Use(t.you, "nature"))


def _announce(t: Context, works: Works, mechanism: Mechanism) -> None:
    spots = [
        spot for mark in (mechanism.at, *mechanism.shapes) for spot in works.marks.get(mark, ())
    ]
    if mechanism.told and any(can_see(t, spot) for spot in spots):
        t.alert(mechanism.told)
    elif mechanism.heard:
        hear(t, mechanism.heard, "The floor shudders.")
        t.disturb(t.you)


def _shape(t: Context, spots: list[Spot], terrain: Terrain) -> None:
    """Nobody is walled in or dropped into a flood, and a way to another level stays."""
    level, is_footing = t.level, bool(OPEN[terrain]) and terrain not in LIQUIDS
    for spot in spots:
        is_taken = ground.creature_at(t, spot) or spot in level.piles or spot in level.traps
        if spot not in level.stairs and (is_footing or not is_taken):
            level.fixtures.pop(spot, None)
            level.shape(spot, terrain)
            level.lit[spot] |= terrain == Terrain.LAVA
    for spot in (spot for spot in spots if is_footing and geometry.INSIDE[spot]):
        if who := ground.creature_at(t, spot):
            movement.settle(t, who)
    walls.orient_walls(level)


def _wake(t: Context, works: Works) -> None:
    for who in [who for spot, who in t.level.monsters.items() if works.frame.is_around(spot)]:
        attitudes.wake(t, who)
        movement.unmask(t, who)
        status.end(t, who, "waiting")
