"""The loose contents of a level: monsters and objects."""

from palehorse.content.schema.traps import TrapKind
from palehorse.content.terms import CURSED
from palehorse.content.terrain import Terrain
from palehorse.levelgen import walls
from palehorse.rules.context import Context
from palehorse.rules.core import items, status
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters, traps
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has
from palehorse.rules.terrain import doors
from palehorse.state.creature import Creature
from palehorse.state.geometry import INNER_SPOTS, INSIDE, STEPS, Spot, X, Y, box
from palehorse.state.level import Engraving, Level, Room


def lay_trap(t: Context, spot: Spot, kind: TrapKind) -> None:
    traps.lay(t, spot, kind)
    if tenant := t.catalogue.traps[kind].tenant:
        settle_in(t, monsters.spawn(t, t.catalogue.species[tenant], spot))


def stock_room(t: Context, room: Room) -> None:
    dice, spots = t.dice, walls.bare_floor(t.level, room.spots())
    if not spots:
        return
    if objects.has_amulet(t, t.you) or dice.one_in(3):
        monster = monsters.spawn(t, monsters.random_species(t), dice.pick(spots))
        _spin_web(t, monster)
        settle_in(t, monster)
    if dice.one_in(3):
        items.place(t, dice.pick(spots), new_items.make(t, t.staples.gold))
    if "primitive" not in t.level.flags:
        _add_statue_and_box(t, spots)
    more = dice.one_in(3)
    while more:
        items.place(t, dice.pick(spots), new_items.random_find(t))
        more = dice.one_in(5)


def _add_statue_and_box(t: Context, spots: list[Spot]) -> None:
    dice = t.dice
    if dice.one_in(20) and (species := monsters.random_species(t)):
        items.place(t, dice.pick(spots), new_items.statue(t, species))
    if dice.one_in(max(1, 5 * len(t.level.rooms) // 2)):
        items.place(
            t,
            dice.pick(spots),
            new_items.make(t, t.staples.chest if dice.one_in(3) else t.staples.box),
        )


def _spin_web(t: Context, monster: Creature | None) -> None:
    """A species that comes with a kind of trap brings that trap to its room."""
    if monster and walls.bare_floor(t.level, [monster.spot]):
        for kind in t.catalogue.traps.values():
            if kind.tenant == monster.form:
                traps.lay(t, monster.spot, kind.name)


def settle_in(t: Context, monster: Creature | None) -> None:
    """One that is made with its level has had time to get comfortable."""
    if monster is None:
        return
    if has(t, monster, "dozes") and not objects.has_amulet(t, t.you) and t.dice.chance(4, 5):
        status.give(t, monster, "asleep")
    if has(t, monster, "hides-under-objects") and ground.has_floor(t, monster.spot):
        items.place(t, monster.spot, new_items.random_item(t))
        status.give(t, monster, "hidden")


def plant_mimics(t: Context) -> None:
    """Deep down, some doors that would be trapped are not doors."""
    level = t.level
    for spot, door in list(level.fixtures.items()) if level.depth >= 9 else ():
        if door.trapped and level.terrain[spot] == Terrain.CLOSED_DOOR and t.dice.one_in(5):
            doors.become(t, spot, Terrain.DOORWAY)
            monsters.spawn(t, monsters.random_species(t, "m"), spot)


def ordain_priest(t: Context, temple: Room) -> None:
    for spot in temple.spots():
        if t.level.terrain[spot] == Terrain.ALTAR and not temple.abandoned:
            altar = t.level.fixtures[spot]
            priest = monsters.summon(
                t, t.staples.high_priest if altar.high else t.staples.priest, spot + 1, "peaceful"
            )
            if priest:
                priest.god, priest.shrine = altar.god, spot
                for _ in range(t.dice.between(2, 4)):
                    items.give(t, priest, new_items.random_item(t, "spellbook"))


def fill_graves(t: Context) -> None:
    level = t.level
    for spot in [spot for spot in INNER_SPOTS if level.terrain[spot] == Terrain.GRAVE]:
        level.engravings[spot] = Engraving(t.dice.pick(t.catalogue.dungeon.epitaphs), "headstone")
        goods = [new_items.random_item(t) for _ in range(t.dice.below(5))]
        for item in goods:
            item.blessing = CURSED
        if t.dice.one_in(3):
            goods.append(new_items.make(t, t.staples.gold))
        if goods:
            level.buried[spot] = goods


def _deep_rock(level: Level) -> list[Spot]:
    """Rock with nothing but rock around it, no further out than the level's works reach."""
    terrain = level.terrain
    built = [spot for spot, kind in enumerate(terrain) if kind != Terrain.STONE]
    columns, touched = [X[spot] for spot in built], {s + step for s in built for step in STEPS}
    within = box(min(columns), Y[built[0]], max(columns), Y[built[-1]])
    return [s for s in within if INSIDE[s] and terrain[s] == Terrain.STONE and s not in touched]


def seed_rock(t: Context) -> None:
    """Gold and gems for those who dig."""
    level, branch = t.level, depths.branch(t)
    gold = 20 + level.depth // 3
    gems = gold // 4
    if branch.role:
        gold, gems = gold // 4, gems // 6
    elif branch.maker == "cave":
        gold, gems = 2 * gold, 3 * gems
    for spot in _deep_rock(level):
        roll = t.dice.below(1000)
        if roll < gold:
            level.buried[spot] = [new_items.gold(t, 1 + t.dice.die(3 * gold))]
        elif roll < gold + gems:
            count = t.dice.die(2 + level.place.floor // 3)
            stones = [new_items.random_item(t, "gem") for _ in range(count)]
            if found := [stone for stone in stones if stone.kind != t.staples.rock]:
                level.buried[spot] = found


def sow_seaweed(t: Context, is_drawn: bool) -> None:
    """A drawn level's water counts as a moat, where less grows than in a pool."""
    level = t.level
    for spot in () if "endgame" in level.flags else level.unstaged(level.squares_of(Terrain.WATER)):
        if t.dice.one_in(30 if is_drawn else 10):
            items.place(t, spot, new_items.make(t, t.staples.seaweed))
