"""Makes the level at a place."""

from palehorse.dice import SeededDice
from palehorse.dungeon import caves, furnish, masonry, mazes, placing, rooms, special, stock
from palehorse.rules.making import traps
from palehorse.rules.queries import depths
from palehorse.rules.turn import Turn
from palehorse.world.geometry import Spot
from palehorse.world.level import Level, Place

_MAKERS = {"rooms": rooms.make, "cave": caves.make, "maze": mazes.make}


def build_level(t: Turn, place: Place) -> None:
    """Make the level and set it as the current one, with the hero not yet on it.

    The layout and the stock have dice of their own. The stock depends on the hero's level, so
    it must not share a stream with anything that should not.
    """
    world, branch = t.world, t.catalogue.dungeon.branches[place.branch]
    t.level = world.level = Level(place, depths.depth_of(t, place), flags=list(branch.flags))
    t.you.spot = 0
    command_dice, t.dice = t.dice, SeededDice(world.seed, "layout", place.key)
    name = world.plan[place.branch].specials.get(place.floor)
    marks, closets = _lay_out(t, name)
    t.dice = SeededDice(world.seed, "stock", place.key)
    _stock(t, name, marks, closets)
    t.dice = command_dice
    t.level.changed()


def _lay_out(t: Turn, name: str | None) -> tuple[special.Marks, list[Spot]]:
    level, marks, closets = t.level, {}, []
    if name:
        marks = special.draw(t.dice, level, t.catalogue.levels[name], t.hero.first_alignment)
    else:
        _MAKERS[t.world.plan[level.place.branch].makers[level.place.floor - 1]](t.dice, level)
    furnish.add_ways_out(t, marks)
    furnish.add_outsiders_altar(t, marks)
    if level.rooms and not name:
        furnish.add_temple(t)
        closets = furnish.add_closets(t)
    for room in level.rooms:
        if not room.temple:
            furnish.add_furniture(t, room)
            furnish.add_traps(t, room)
    masonry.orient_walls(level)
    return marks, closets


def _stock(t: Turn, name: str | None, marks: special.Marks, closets: list[Spot]) -> None:
    level, dungeon = t.level, t.catalogue.dungeon
    for spot, trap in list(level.traps.items()):
        if trap.leads_to is None:
            traps.lay(t, spot, trap.kind)
    for room in level.rooms:
        (stock.ordain_priest if room.temple else stock.stock_room)(t, room)
    for closet in closets:
        stock.stock_closet(t, closet)
    stock.fill_graves(t)
    stock.plant_mimics(t)
    if name:
        placing.follow(t, t.catalogue.levels[name].place, marks)
    elif "maze" in level.flags:
        placing.follow(t, dungeon.maze_stock, marks)
    else:
        placing.follow(t, dungeon.branches[level.place.branch].stock, marks)
        stock.seed_rock(t, rich=not level.rooms)
