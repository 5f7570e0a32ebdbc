"""Makes the level at a place."""

from palehorse.content.schema.places import Drawing, Filler, Maker, SpecialLevel
from palehorse.content.schema.rooms import ThemedRoom
from palehorse.content.terrain import Terrain
from palehorse.dice import SeededDice
from palehorse.levelgen import (
    caves,
    closets,
    country,
    furnish,
    grid,
    halls,
    lairs,
    mazes,
    omens,
    placing,
    rooms,
    set_pieces,
    shops,
    signposts,
    spaces,
    special,
    stock,
    strata,
    vaults,
    victims,
    walls,
    wastes,
    ways,
)
from palehorse.rules.context import Context
from palehorse.rules.core import items, knowledge, status
from palehorse.rules.effects import detection
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.traits import has
from palehorse.rules.shops import ledger
from palehorse.rules.terrain import bubbles
from palehorse.state.geometry import AREA, Spot
from palehorse.state.level import Level, Room, Works
from palehorse.state.place import Place

_TRIES_FOR_A_VAULT = 40
_MAKERS = {
    "cave": caves.make,
    "maze": mazes.make,
    "lava": wastes.make_lava_field,
    "ruins": wastes.make_ruins,
    "grid": grid.make,
    "halls": halls.make,
    "plain": country.make_plain,
    "forest": country.make_forest,
    "swamp": country.make_swamp,
    "lakeland": country.make_lakeland,
    "ice": country.make_ice_field,
    "lava-sea": country.make_lava_sea,
}


def build_level(t: Context, place: Place) -> None:
    """Make the level and set it as the current one, with the hero not yet on it.

    The layout and the stock have dice of their own. The stock depends on the hero's level, so
    it must not share a stream with anything that should not.
    """
    world, design, portal = t.world, depths.design(t, place), ways.through_the_vault(t, place)
    t.you.spot = 0
    command_dice, t.dice = t.dice, SeededDice(world.seed, "layout", place.key)
    for _ in range(_TRIES_FOR_A_VAULT if portal else 1):
        _start_afresh(t, place)
        marks, sealed, plot = _lay_out(t, design)
        if t.level.vault:
            break
    if portal:
        ways.add_to_vault(t, portal)
    t.dice = SeededDice(world.seed, "stock", place.key)
    _stock_rooms(t, sealed)
    for piece in plot.pieces:
        placing.follow(t, piece.design.place, piece.marks, "floor")
        _install(t, piece.design, piece.marks, piece.room)
        _hold_the_cast(t, piece.room)
    _stock_the_rest(t, design, marks)
    signposts.put_up(t)
    victims.leave_on_traps(t)
    if omen := world.plan[place.branch].omens.get(place.floor):
        omens.cast(t, t.catalogue.omens[omen])
    stock.sow_seaweed(t, design is not None)
    ledger.take_stock(t, by_hero=False)
    if "premapped" in t.level.flags:
        _give_away(t)
    t.dice = command_dice
    t.level.changed()


def _start_afresh(t: Context, place: Place) -> None:
    branch = t.catalogue.branches[place.branch]
    t.level = t.world.level = Level(
        place, depths.depth_of(t, place), flags=list(branch.flags), boulder=t.staples.boulder
    )
    t.level.title = branch.floor_title and f"{branch.floor_title} {place.floor}"
    known = reversed(t.catalogue.strata.values())
    fitting = (s.name for s in known if s.takes_in(branch.name, place.floor, t.level.depth))
    t.level.stratum = next(fitting, "")


def _lay_out(
    t: Context, design: SpecialLevel | None
) -> tuple[special.Marks, dict[Spot, Spot], rooms.Plot]:
    """Returns the drawn map's marks, the closets that have no door, and what was generated."""
    level, marks, sealed = t.level, {}, {}
    if design:
        plot = _generate(t, design.surround, Filler(lit=design.surround_lit), [])
        marks = special.draw(t.dice, level, design, t.hero.first_alignment)
    else:
        plan, floor = t.world.plan[level.place.branch], level.place.floor
        designs = [t.catalogue.themed_rooms[name] for name in plan.themes.get(floor, ())]
        plot = _generate(t, plan.makers[floor - 1], _filler(t), designs)
    marks.setdefault("water", walls.squares_of(level, [Terrain.WATER]))
    ways.add(t, marks)
    furnish.add_outsiders_altar(t, marks)
    if level.has_corridors and not design and not _is_prescribed(t):
        sealed = _add_nooks(t, plot)
        lairs.choose(t)
    if not design:
        _shape(t, marks, sealed)
    for room in _rooms_to_fill(t):
        _fit_out(t, room)
    furnish.add_forges(t)
    walls.orient_walls(level)
    bubbles.blow(t)
    return marks, sealed, plot


def _filler(t: Context) -> Filler:
    return depths.branch(t).filler(t.level.place.floor) or Filler()


def _generate(
    t: Context, maker: Maker | None, filler: Filler, designs: list[ThemedRoom]
) -> rooms.Plot:
    level, plot = t.level, rooms.Plot()
    level.flags += filler.flags
    if maker == "rooms":
        plot = rooms.make(t.dice, level, filler.rooms, designs, t.hero.first_alignment)
        lairs.allot(t, filler.lairs)
    elif maker:
        _MAKERS[maker](t.dice, level)
    if filler.lit is not None:
        walled = [spot for room in level.rooms for spot in room.spots(margin=1)]
        level.illuminate(walled or list(range(AREA)), filler.lit)
    if maker != "rooms":
        return rooms.Plot(pieces=set_pieces.add(t.dice, level, designs, t.hero.first_alignment))
    return plot


def _is_prescribed(t: Context) -> bool:
    """A generated level of a branch that lists its own stock holds that and nothing more."""
    has_stock = bool(depths.branch(t).stock or _filler(t).stock)
    return has_stock and depths.design(t, t.level.place) is None


def _rooms_to_fill(t: Context) -> list[Room]:
    free = [room for room in t.level.rooms if not room.staged]
    return [room for room in free if not (room.is_ordinary and _is_prescribed(t))]


def _add_nooks(t: Context, plot: rooms.Plot) -> dict[Spot, Spot]:
    for spot in plot.boulders:
        items.place(t, spot, new_items.plain(t, t.staples.boulder))
    sealed = closets.add(t)
    vaults.dig(t, plot.vault_sites)
    return sealed


def _shape(t: Context, marks: special.Marks, sealed: dict[Spot, Spot]) -> None:
    level, stratum = t.level, t.catalogue.strata.get(t.level.stratum)
    is_rooms = t.world.plan[level.place.branch].makers[level.place.floor - 1] == "rooms"
    if stratum and is_rooms and (stratum.shaping or stratum.litter):
        marks["open"] = strata.shape(t.dice, level, stratum.shaping, list(sealed.values()))


def _litter(t: Context, spots: list[Spot]) -> None:
    clear = [spot for spot in walls.bare_floor(t.level, spots) if spot not in t.level.piles]
    placing.follow(t, t.catalogue.strata[t.level.stratum].litter, {"open": clear}, "open")


def _fit_out(t: Context, room: Room) -> None:
    if room.trade:
        shops.build(t, room)
    elif room.lair:
        lairs.build(t, room)
    elif not room.temple:
        if "primitive" not in t.level.flags:
            furnish.add_furniture(t, room)
        furnish.add_traps(t, room)


def _stock_rooms(t: Context, sealed: dict[Spot, Spot]) -> None:
    level = t.level
    for spot, trap in list(level.traps.items()):
        if trap.leads_to is None and not trap.target:
            stock.lay_trap(t, spot, trap.kind)
    for room in _rooms_to_fill(t):
        fill = shops.fill if room.trade else lairs.fill if room.lair else stock.stock_room
        (stock.ordain_priest if room.temple else fill)(t, room)
    for closet, wall in sealed.items():
        closets.stock_sealed(t, closet, wall)
    if level.vault:
        vaults.fill(t, level.vault)
    stock.fill_graves(t)
    stock.plant_mimics(t)


def _stock_the_rest(t: Context, design: SpecialLevel | None, marks: special.Marks) -> None:
    level = t.level
    if design:
        placing.follow(t, design.place, marks)
        placing.brief_priests(t, design, marks)
        _install(t, design, marks, spaces.WHOLE)
    elif "maze" in level.flags and not _filler(t).stock:
        placing.follow(t, t.catalogue.dungeon.maze_stock, marks)
    else:
        placing.follow(t, depths.branch(t).stock + _filler(t).stock, marks)
    if not design and "open" in marks:
        _litter(t, marks["open"])
    if design.minerals if design else {"inferno", "maze"}.isdisjoint(level.flags):
        stock.seed_rock(t)


def _install(t: Context, design: Drawing, marks: special.Marks, room: Room) -> None:
    if design.mechanisms:
        frame = Room(room.left, room.top, room.right, room.bottom, theme=room.theme)
        variants = [name for name, each in design.mechanisms.items() if each.when == "dealt"]
        dealt = [t.dice.pick(variants)] if variants else []
        t.level.works.append(Works(design.name, marks, frame, dealt, t.world.turn))
        for name in dealt:
            placing.follow(t, design.mechanisms[name].place, marks, "floor" if room.theme else "")


def _hold_the_cast(t: Context, room: Room) -> None:
    """Or they would have wandered off before the greeting that names them."""
    for spot, who in t.level.monsters.items():
        if room.staged and spot in room and not has(t, who, "asleep"):
            status.give(t, who, "waiting")


def _give_away(t: Context) -> None:
    level = t.level
    detection.chart(t, range(AREA))
    level.memory.light = {spot: True for spot in range(AREA) if level.lit[spot]}
    for spot in [*level.piles, *level.monsters]:
        mimic = level.monsters.get(spot)
        top = level.piles[spot][-1] if level.has_boulder(spot) else mimic and mimic.disguise
        if top and top.kind == t.staples.boulder:
            knowledge.remember_item(t, spot, top)
    for trap in level.traps.values():
        trap.seen = True
    level.landing = [spot for spot in level.stairs if level.terrain[spot] == Terrain.DOWN_STAIRS]
