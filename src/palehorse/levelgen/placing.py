"""Carries out the placements of a drawn level or a branch."""

from itertools import product

from palehorse.content.maps import TERRAINS
from palehorse.content.schema.names import WISH
from palehorse.content.schema.places import Placement, SpecialLevel
from palehorse.content.schema.species import Species
from palehorse.content.terms import CATEGORIES, CURSED, Alignment
from palehorse.content.terrain import LIQUIDS, OPEN, Terrain
from palehorse.levelgen import stock, walls
from palehorse.levelgen.special import Marks
from palehorse.rules.context import Context
from palehorse.rules.core import items, movement, status
from palehorse.rules.making import guises, monsters, outfits, traps, wish_parser, wishes
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.words import bestiary
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.level import Engraving

_FEW = 40
_TRAPPABLE = (Terrain.FLOOR, Terrain.ICE, Terrain.CORRIDOR)


def follow(t: Context, placements: tuple[Placement, ...], marks: Marks, unmarked: str = "") -> None:
    """What has no mark goes to the `unmarked` one, or without that anywhere."""
    for placement in placements:
        if placement.floors and t.level.place.floor not in placement.floors:
            continue
        gods: tuple[Alignment | None, ...] = placement.gods or (None,)
        for mark, god in product(placement.marks or (unmarked,), gods):
            if t.dice.chance(placement.percent, 100):
                _carry_out(t, placement, marks.get(mark, []) if mark else _anywhere(t), god)


def follow_at(t: Context, placements: tuple[Placement, ...], spot: Spot) -> None:
    for placement in placements:
        if t.dice.chance(placement.percent, 100):
            _carry_out(t, placement, [spot], None)


def brief_priests(t: Context, design: SpecialLevel, marks: Marks) -> None:
    for name, region in design.regions.items():
        for priest in [who for who in t.level.monsters.values() if who.shrine in marks[name]]:
            priest.attitude = "hostile" if region.hostile else priest.attitude
            for thing in region.holding:
                items.give(t, priest, _item_like(t, thing))


def _anywhere(t: Context) -> list[Spot]:
    """Any bare ground but a shop's, a vault's, a keep's, a staged room's, or a small landing."""
    level = t.level
    private = [
        room for room in (*(r for r in level.rooms if r.trade), level.vault, level.keep) if room
    ]
    barred = {spot for room in private for spot in room.spots()}
    barred.update(level.landing if len(level.landing) < _FEW else ())
    return [spot for spot in level.unstaged(walls.bare_ground(level)) if spot not in barred]


def _carry_out(t: Context, placement: Placement, at: list[Spot], god: Alignment | None) -> None:
    options = placement.monster or placement.item or placement.trap or ("",)
    if placement.deal:
        for choice, spot in zip(t.dice.shuffled(options), at, strict=False):
            _put(t, placement, choice, spot, god)
    elif placement.every:
        for spot in at:
            _put(t, placement, t.dice.pick(options), spot, god)
    else:
        spots = _suitable(t, placement, at)
        for _ in range(placement.count(t.dice) if placement.count else 1):
            if spots:
                spot = t.dice.pick(spots)
                _put(t, placement, t.dice.pick(options), spot, god)
                if placement.trap or (placement.monster and len(spots) > 1):
                    spots.remove(spot)


def _suitable(t: Context, placement: Placement, at: list[Spot]) -> list[Spot]:
    level = t.level
    if placement.furniture:
        return walls.bare_floor(level, at)
    if placement.trap:
        return [s for s in at if level.terrain[s] in _TRAPPABLE and s not in level.traps]
    if placement.monster:
        return [spot for spot in at if spot not in level.monsters] or list(at)
    return [spot for spot in at if OPEN[level.terrain[spot]] and level.terrain[spot] not in LIQUIDS]


def _put(t: Context, placement: Placement, choice: str, spot: Spot, god: Alignment | None) -> None:
    if placement.furniture and walls.bare_floor(t.level, [spot]):
        t.level.shape(spot, TERRAINS[placement.furniture])
    if placement.monster:
        _put_monster(t, placement, choice, spot, god)
    elif placement.item:
        item = _made(t, placement, choice)
        if placement.buried:
            t.level.buried.setdefault(spot, []).append(item)
        elif item.kind != t.staples.boulder or spot not in t.level.monsters:
            items.place(t, spot, item)
    elif placement.trap:
        kind = traps.random_trap(t) if choice == "random" else t.catalogue.traps[choice].name
        stock.lay_trap(t, spot, kind)
    if placement.engraving:
        is_epitaph = t.level.terrain[spot] == Terrain.GRAVE
        t.level.engravings[spot] = Engraving(
            placement.engraving, "headstone" if is_epitaph else placement.medium
        )
    follow_at(t, placement.then, spot)


def _made(t: Context, placement: Placement, choice: str) -> Item:
    item = _item_like(t, choice)
    item.ownership.feat = placement.feat or ""
    item.name = _name(t, placement) or item.name
    if placement.quantity and (objects.tagged(t, item, "stacks") or item.kind == t.staples.gold):
        item.quantity = placement.quantity(t.dice)
    if placement.cursed and t.dice.chance(placement.cursed, 100):
        item.blessing = CURSED
    if placement.inside:
        item.contents = []
    for inner in placement.inside:
        count = inner.count(t.dice) if inner.count else 1
        for _ in range(count if t.dice.chance(inner.percent, 100) else 0):
            items.put_in(t, item, _made(t, inner, t.dice.pick(inner.item)))
    return item


def _name(t: Context, placement: Placement) -> str:
    name = placement.name
    return name if isinstance(name, str) else t.dice.pick(name) if name else ""


def _item_like(t: Context, choice: str) -> Item:
    if choice.startswith(WISH):
        return wishes.grant(t, wish_parser.parse(t, choice.removeprefix(WISH)), unlimited=True)
    if choice in t.catalogue.artifacts:
        return outfits.named(t, choice)
    if choice in t.catalogue.objects:
        return new_items.make(t, choice)
    return new_items.random_find(t, next((c for c in CATEGORIES if c == choice), None))


def _disguise(t: Context, mimic: Creature, name: str) -> None:
    movement.unmask(t, mimic)
    if name in TERRAINS:
        movement.pose(t, mimic, facade=TERRAINS[name])
    else:
        guises.pose_as(t, mimic, new_items.plain(t, name))
    status.give(t, mimic, "hidden")


def _has_moved_out(t: Context, species: Species | None) -> bool:
    kin, settlers = race(t).kin, depths.branch(t).settlers
    own = species is not None and kin in species.traits and kin in settlers
    return own and t.dice.chance(2, 3)


def _evict_tenant(t: Context, spot: Spot) -> None:
    """So that the master of a lair has his own throne."""
    room, tenant = t.level.room_at(spot), t.level.monsters.get(spot)
    if room and room.lair and tenant and "unique" not in t.species(tenant).traits:
        movement.lift_off(t, tenant)


def _put_monster(
    t: Context, placement: Placement, choice: str, spot: Spot, god: Alignment | None
) -> None:
    species = monsters.species_like(t, choice)
    if choice != "random" and _has_moved_out(t, species):
        choice, species = "random", monsters.random_species(t)
    if species and "unique" in species.traits and bestiary.is_gone(t, species):
        species = species if placement.holding or placement.deal else None
    if species and "unique" in species.traits:
        _evict_tenant(t, spot)
    attitude = placement.attitude
    if attitude == "by-faith":
        attitude = "peaceful" if god == t.hero.alignment else "hostile"
    monster = monsters.spawn(t, species, spot, attitude, equipped=placement.kit is None)
    if monster is None:
        return
    monster.god, monster.name = god, _name(t, placement) or monster.name
    stock.settle_in(t, monster)
    if choice == "random" and attitude is None:
        monsters.bring_company(t, monster)
    _cast(t, monster, placement)
    if placement.company and t.dice.chance(placement.company, 100):
        monsters.spawn(t, monsters.random_species(t), spot, "hostile")


def _cast(t: Context, monster: Creature, placement: Placement) -> None:
    """Fit a monster for its part."""
    if placement.level:
        monsters.set_level(t, monster, placement.level(t.dice))
    if placement.kit:
        outfits.issue_kit(t, monster, t.catalogue.gear[placement.kit])
    for name in placement.holding:
        items.give(t, monster, _item_like(t, name))
    if placement.disguise:
        _disguise(t, monster, placement.disguise)
    if placement.asleep:
        status.give(t, monster, "asleep")
