"""Branches and drawn levels."""

from collections.abc import Collection, Iterator

from palehorse.content import maps
from palehorse.content.checks.creatures import endless
from palehorse.content.contents import Catalogue
from palehorse.content.records import Fault, Key
from palehorse.content.schema.places import Branch, Placement, SpecialLevel, Square
from palehorse.content.suggestions import hint

_MOST_FLOORS, _MOST_PLACED = 60, 5000
_SOLID = frozenset({"stone", "wall", "tree", "secret-corridor"})
_UNDRAWN = ("up", "down", "spare-up", "spare-down", "spare-portal", "landing", "outside", "water")
"""Marks that need no legend."""
_WHOLE = maps.WIDEST * maps.TALLEST
_GENERATED = {"water": _WHOLE}


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    parents = {name: each.entrance.branch for name, each in c.branches.items() if each.entrance}
    for name, chain in endless(parents):
        yield Fault(("branches", name, "entrance"), f"it never leads to the surface: {chain}.")
    for name, branch in c.branches.items():
        for key, text in (*_branch_faults(branch, shipped), *_entrance_faults(c, branch)):
            yield Fault(("branches", name, *key.split(".")), text)
        yield from stock_faults(branch.stock, _GENERATED, ("branches", name, "stock"))
        if way := branch.entrance:
            yield from stock_faults(way.place, {}, ("branches", name, "entrance", "place"), most=50)
        for filler in branch.fillers:
            yield from stock_faults(filler.stock, _GENERATED, ("branches", name, "fillers"))
    for name, level in c.levels.items():
        yield from (Fault(("levels", name, *key), text) for key, text in _map_faults(level))
        yield from stock_faults(level.place, marks_of(level), ("levels", name, "place"))
    for name, lair in c.lairs.items():
        yield from stock_faults(lair.each, {}, ("lairs", name, "each"), most=50)
    yield from stock_faults(c.dungeon.maze_stock, {}, ("dungeon", "maze-stock"))


def landmarks_of(branch: Branch) -> list[str]:
    return [
        name
        for each in branch.landmarks
        for name in (each.name or each.level[0], *each.also, *each.then)
    ]


def _branch_faults(branch: Branch, shipped: Catalogue) -> Iterator[tuple[str, str]]:
    if branch.floors.least < 1 or branch.floors.most > _MOST_FLOORS:
        yield "floors", f"a branch has from 1 to {_MOST_FLOORS}."
    for mark in branch.landmarks:
        if mark.floors.most < 1 or mark.floors.least + len(mark.then) > branch.floors.most:
            yield "landmarks.floors", f"{mark.level[0]!r} does not fit in the branch's floors."
    for filler in branch.fillers:
        if not all(1 <= floor <= branch.floors.most for floor in filler.floors):
            yield "fillers.floors", f"the branch has floors 1 to {branch.floors.most}."
        if filler.lairs and (filler.maker or branch.maker) != "rooms":
            yield "fillers.lairs", "only the rooms maker has rooms for them."
    names = landmarks_of(branch)
    for stretch in branch.stretches:
        if stretch.below not in names:
            yield "stretches.below", _no_landmark(stretch.below, branch)
    was = shipped.branches.get(branch.name)
    for mark in was.landmarks if was and not was.role else ():
        if mark.percent == 100 and (name := mark.name or mark.level[0]) not in names:
            yield "landmarks", f"the game needs {name!r}. add-landmarks keeps those that it has."


def _no_landmark(name: str, branch: Branch) -> str:
    return f"{branch.name} has no landmark {name[:80]!r}.{hint(name, landmarks_of(branch))}"


def _entrance_faults(c: Catalogue, branch: Branch) -> Iterator[tuple[str, str]]:
    way, is_first = branch.entrance, branch.name == c.dungeon.start
    if is_first and (way or branch.role):
        yield "entrance" if way else "role", "the branch in which every game starts can have none."
    if way is None and not is_first:
        yield "entrance", "nothing leads to this branch."
    if way is None or (parent := c.branches.get(way.branch)) is None:
        return
    if parent.role not in (None, branch.role):
        yield "role", f"it is entered from {parent.name}, which only a {parent.role} has."
    for key, landmark in (("after", way.after), ("before", way.before)):
        if landmark and landmark not in landmarks_of(parent):
            yield f"entrance.{key}", _no_landmark(landmark, parent)
    if way.in_vault and way.by != "portal":
        yield "entrance.in-vault", 'only by = "portal" can be.'
    if way.percent < 100 and not way.in_vault:
        yield "entrance.percent", "only a portal that is in-vault may be missing."
    if way.floors and (way.floors.least > parent.floors.most or way.floors.most > _MOST_FLOORS):
        yield "entrance.floors", f"{parent.name} has at most {parent.floors.most} floors."


def _map_faults(level: SpecialLevel) -> Iterator[tuple[Key, str]]:
    rows, legend = maps.rows_of(level), maps.LEGEND | level.legend
    width, height = max(map(len, rows)), len(rows)
    if width > maps.WIDEST or height > maps.TALLEST:
        yield (
            ("map",),
            f"it is {width} by {height}, and the limit is {maps.WIDEST} by {maps.TALLEST}.",
        )
        return
    used = dict.fromkeys("".join(rows))
    for symbol in (symbol for symbol in used if symbol not in legend):
        row = next(n for n, row in enumerate(rows, 1) if symbol in row)
        yield ("map",), f"{symbol!r}, in row {row}, is not in the legend."
    if used.keys() <= legend.keys():
        yield from ((("map",), text) for text in _ground_faults(level, rows, legend))
    for name, region in level.regions.items():
        left, top, right, bottom = region.box
        if not (0 <= left <= right < width and 0 <= top <= bottom < height):
            text = (
                f"it must be left, top, right and bottom, within 0-{width - 1} by 0-{height - 1}."
            )
            yield ("regions", name, "box"), text


def _ground_faults(
    level: SpecialLevel, rows: list[str], legend: dict[str, Square]
) -> Iterator[str]:
    width = max(map(len, rows))
    left, top = (maps.WIDEST - width) // 2, (maps.TALLEST - len(rows)) // 2
    ground = {
        (x, y): legend[symbol].terrain
        for y, row in enumerate(rows, top)
        for x, symbol in enumerate(row, left)
    }
    for (x, y), kinds in ground.items():
        where = f"row {y - top + 1}, column {x - left + 1}"
        on_edge = x in (0, maps.WIDEST - 1) or y in (0, maps.TALLEST - 1)
        if on_edge and not _SOLID.issuperset(kinds):
            yield f"the screen's edge must be solid, and is open at {where}."
            return
        if "raised-bridge" in kinds:
            beside = (ground.get(at) for at in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
            if not any(each and set(each) <= {"water", "lava"} for each in beside):
                yield f"the drawbridge at {where} has no moat beside it."
    walkable = sum(not _SOLID.issuperset(kinds) for kinds in ground.values())
    if walkable < 4 and not level.surround:
        yield "it needs at least four squares of floor, for the stairs and the hero."


def marks_of(level: SpecialLevel) -> dict[str, int]:
    """About how many squares each has."""
    marks = dict.fromkeys(_UNDRAWN, _WHOLE)
    for symbol, square in level.legend.items():
        if square.mark and (count := (level.map or "").count(symbol)):
            marks[square.mark] = marks.get(square.mark, 0) + count
    for name, region in level.regions.items():
        left, top, right, bottom = region.box
        marks[name] = max(0, (right - left + 1) * (bottom - top + 1))
    return marks


def nested(placements: tuple[Placement, ...]) -> Iterator[Placement]:
    for each in placements:
        yield each
        yield from nested(each.then + each.inside)


def stock_faults(
    stock: tuple[Placement, ...], marks: dict[str, int], key: Key, most: int = _MOST_PLACED
) -> Iterator[Fault]:
    for each in nested(stock):
        yield from _placement_faults(each, marks, key)
    if _most_placed(stock, marks) > most:
        yield Fault(key, f"it may put down more than {most:,} things.")


def _placement_faults(each: Placement, marks: Collection[str], key: Key) -> Iterator[Fault]:
    for at in each.marks:
        if at not in marks:
            yield Fault((*key, "at"), f"the map has no mark {at[:80]!r}.{hint(at, marks)}", at)
    if sum(map(bool, (each.monster, each.item, each.trap))) > 1:
        yield Fault(key, "give one of monster, item and trap. `then` puts more on the same square.")
    if not all(inner.item for inner in each.inside):
        yield Fault((*key, "inside"), "each needs an item.")
    if each.quantity and each.quantity.least < 1:
        yield Fault((*key, "quantity"), "it must be at least 1.")
    if each.level and each.level.most > 200:
        yield Fault((*key, "level"), "the limit is 200.")


def _most_placed(stock: tuple[Placement, ...], marks: dict[str, int]) -> int:
    total = 0
    for each in stock:
        sizes = [marks.get(at, 1) for at in each.marks] or [marks.get("floor", _WHOLE)]
        options = len(each.monster or each.item or each.trap)
        once = options if each.deal else each.count.most if each.count else 1
        times = (sum(sizes) if each.every else once * len(sizes)) * max(1, len(each.gods))
        total += times * (1 + len(each.holding) + _most_placed(each.then + each.inside, marks))
    return total
