"""Where another room could go: the largest rectangles that are clear of those already placed."""

from palehorse.dice import Dice
from palehorse.state.geometry import HEIGHT, WIDTH
from palehorse.state.level import Room

WHOLE = Room(0, 0, WIDTH - 2, HEIGHT - 2)
_FLOORS = Room(3, 2, WIDTH - 3, HEIGHT - 3)
"""No floor lies outside this, though the margin counts toward a room's play."""
_GAP_ACROSS, _GAP_DOWN = 6, 5
"""Between two floors: two walls, and room for corridors to pass."""
_PLAY = 3
"""A room goes only where it could be shifted so many squares across, and as many down."""


def usable(space: Room) -> Room:
    """A space that starts at the west or north edge has a wider margin at its far side."""
    right = min(space.right - 1, WIDTH - 6) if space.left == WHOLE.left else space.right
    bottom = min(space.bottom - 1, HEIGHT - 5) if space.top == WHOLE.top else space.bottom
    return Room(space.left, space.top, right, bottom)


def inland(space: Room) -> Room:
    """The part where a corridor could pass on every side of a room."""
    right, bottom = min(space.right, WIDTH - 4), min(space.bottom, HEIGHT - 4)
    return Room(max(space.left, 3), max(space.top, 3), right, bottom)


def holds(space: Room, width: int, height: int) -> bool:
    across, down = space.right + 1 - space.left, space.bottom + 1 - space.top
    return across >= width + _PLAY and down >= height + _PLAY


def somewhere_in(dice: Dice, space: Room, width: int, height: int) -> Room:
    """It loses a row or a column that would lie in the margin."""
    left = dice.between(max(space.left, _FLOORS.left), space.right + 1 - width)
    top = dice.between(max(space.top, _FLOORS.top), space.bottom + 1 - height)
    right, bottom = min(left + width - 1, _FLOORS.right), min(top + height - 1, _FLOORS.bottom)
    return Room(left, top, right, bottom)


def narrowed(space: Room) -> Room:
    """A square further from each room that bounds it."""
    return Room(
        space.left + (space.left > WHOLE.left),
        space.top + (space.top > WHOLE.top),
        space.right - (space.right < WHOLE.right),
        space.bottom - (space.bottom < WHOLE.bottom),
    )


def hugged(room: Room) -> Room:
    """Others stand closer to a themed room, or its size would leave the level short of them."""
    return Room(room.left + 2, room.top + 1, room.right - 2, room.bottom - 1)


def without(spaces: list[Room], room: Room) -> list[Room]:
    kept: list[Room] = []
    for piece in (piece for space in spaces for piece in _around(space, room)):
        if not any(_is_within(piece, other) for other in kept):
            kept.append(piece)
    return kept


def _around(space: Room, room: Room) -> list[Room]:
    west, east = room.left - _GAP_ACROSS - 1, room.right + _GAP_ACROSS + 1
    north, south = room.top - _GAP_DOWN - 1, room.bottom + _GAP_DOWN + 1
    if space.right <= west or space.left >= east or space.bottom <= north or space.top >= south:
        return [space]
    above = Room(space.left, space.top, space.right, north)
    below = Room(space.left, south, space.right, space.bottom)
    before = Room(space.left, space.top, west, space.bottom)
    after = Room(east, space.top, space.right, space.bottom)
    # What a second cut leaves along the map's edge is given up unless it is a good size.
    at_top, at_bottom = space.top == WHOLE.top, space.bottom == WHOLE.bottom
    at_left, at_right = space.left == WHOLE.left, space.right == WHOLE.right
    least = (
        (above, 2, 4 if at_top and not at_bottom else 2),
        (below, 2, 4 if at_bottom and not at_top else 2),
        (before, 5 if at_left and not at_right else 2, 2),
        (after, 5 if at_right and not at_left else 2, 2),
    )
    return [piece for piece, width, height in least if holds(usable(piece), width, height)]


def _is_within(a: Room, b: Room) -> bool:
    return b.left <= a.left and b.top <= a.top and a.right <= b.right and a.bottom <= b.bottom
