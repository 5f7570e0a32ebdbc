"""The drifting bubbles of the Plane of Water, and the clouds of the Plane of Air."""

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import items, movement
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.terrain import arrival, cloud_shapes
from palehorse.state import geometry
from palehorse.state.geometry import AREA, HEIGHT, STEPS, WIDTH, Spot, X, Y, spot_at, steps_between
from palehorse.state.level import Bubble, Level, Memory

_MEDIA = {"bubbles": (Terrain.WATER, Terrain.BUBBLE), "weightless": (Terrain.AIR, Terrain.CLOUD)}
_ACROSS, _DOWN = 9, 5
"""How far apart bubbles start."""
_OVERCAST, _PLACES = 2 * AREA // 7, 4


def _media(level: Level) -> tuple[Terrain, Terrain] | None:
    return next((media for flag, media in _MEDIA.items() if flag in level.flags), None)


def blow(t: Context) -> None:
    """Fill a new level with them."""
    level, media = t.level, _media(t.level)
    if media is None:
        return
    (_blow_bubbles if "bubbles" in level.flags else _gather_clouds)(t)
    _paint(level, *media)
    level.landing = [spot for spot in level.landing if level.terrain[spot] != Terrain.WATER]


def _blow_bubbles(t: Context) -> None:
    """Each arrival and portal has one."""
    level = t.level
    grid = [
        spot_at(x, y) for x in range(6, WIDTH - 4, _ACROSS) for y in range(3, HEIGHT - 2, _DOWN)
    ]
    for centre in [*level.traps, *level.landing, *(spot for spot in grid if t.dice.chance(2, 3))]:
        if all(steps_between(centre, other.centre) > 4 for other in level.bubbles):
            level.bubbles.append(Bubble(centre, t.dice.between(2, 4), t.dice.pick(STEPS)))


def _gather_clouds(t: Context) -> None:
    """Each goes where it overlaps the others least, of a few places."""
    sky, covered = list(geometry.box(3, 3, WIDTH - 4, HEIGHT - 4)), set[Spot]()
    while len(covered) < _OVERCAST:
        outline, step = cloud_shapes.any_cloud(t.dice), t.dice.pick(STEPS)
        tried = [Bubble(t.dice.pick(sky), 0, step, outline) for _ in range(_PLACES)]
        cloud = min(tried, key=lambda each: len(covered.intersection(each.spots())))
        t.level.bubbles.append(cloud)
        covered.update(cloud.spots())


def _paint(level: Level, medium: Terrain, filling: Terrain) -> None:
    table = bytes(medium if code in (filling, Terrain.FLOOR) else code for code in range(256))
    terrain = level.terrain.translate(table)
    lit = bytearray(AREA) if medium == Terrain.WATER else level.lit
    for bubble in level.bubbles:
        for spot in bubble.spots():
            if terrain[spot] == medium:
                terrain[spot], lit[spot] = filling, True
    level.repaint(terrain, lit)


def drift(t: Context) -> None:
    level, media = t.level, _media(t.level)
    assert media is not None
    carried: dict[Spot, Spot] = {}
    for bubble in level.bubbles:
        _steer(t, bubble)
        for spot in bubble.spots() if "bubbles" in level.flags else ():
            if level.terrain[spot + bubble.step] in media:
                carried.setdefault(spot, spot + bubble.step)
        bubble.centre += bubble.step
    _paint(level, *media)
    _carry(t, carried)
    level.memory = Memory(bytearray([media[0]]) * AREA, note=level.memory.note)
    level.survey.remembered = None


def _steer(t: Context, bubble: Bubble) -> None:
    """It wanders, and turns back from the edge."""
    if t.dice.one_in(8):
        bubble.step = geometry.turned(bubble.step, t.dice.pick((-1, 1)))
    across, down = geometry.parts(bubble.step)
    x, y = X[bubble.centre + bubble.step], Y[bubble.centre + bubble.step]
    across = 1 if x < 3 else -1 if x > WIDTH - 4 else across
    down = WIDTH if y < 3 else -WIDTH if y > HEIGHT - 4 else down
    bubble.step = across + down


def _carry(t: Context, moves: dict[Spot, Spot]) -> None:
    level = t.level
    level.traps = {moves.get(spot, spot): trap for spot, trap in level.traps.items()}
    piles = [(moves[spot], level.piles.pop(spot)) for spot in list(level.piles) if spot in moves]
    for spot, pile in piles:
        for item in pile:
            items.place(t, spot, item)
    riders = [who for who in level.monsters.values() if who.spot in moves and not who.tail]
    riders = [who for who in riders if who.id != t.you.held_by and not has(t, who, "aquatic")]
    for who in riders:
        movement.lift_off(t, who)
    if t.you.spot in moves and not t.you.held_by and not level.monster_at(moves[t.you.spot]):
        movement.put(t, t.you, moves[t.you.spot])
    for who in riders:
        goal = moves[who.spot]
        near = goal if not ground.creature_at(t, goal) else ground.vacancy_near(t, who, goal)
        movement.put(t, who, near or who.spot)
    for who in [t.you, *level.monsters.values()]:
        left_behind = who.spot in moves and level.terrain[who.spot] == Terrain.WATER
        if left_behind and movement.is_here(t, who):
            arrival.creature_arrives(t, who, "careful")
