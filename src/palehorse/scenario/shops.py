"""The shops that a scenario's legend asks for."""

import re

from palehorse.content.terrain import DOOR_FRAMES, ROCK, WALLS
from palehorse.levelgen import shops, walls
from palehorse.levelgen.special import Marks
from palehorse.rules.context import Context
from palehorse.rules.queries.places import ground
from palehorse.rules.shops import ledger
from palehorse.scenario.items import ScenarioError, one_of
from palehorse.state.geometry import INSIDE, STRAIGHT, WIDTH, Spot, Step, X, Y
from palehorse.state.level import Room

_BOUNDS = ROCK | DOOR_FRAMES


def is_shop(word: str) -> bool:
    """Such as "shop", "wands shop" or "empty general shop"."""
    return re.fullmatch(r"(empty )?(\w+ )?shop", word) is not None


def names(t: Context) -> list[str]:
    return ["shop", *(f"{trade} shop" for trade in t.catalogue.trades)]


def open_shops(t: Context, legend: dict[str, tuple[str, ...]], marks: Marks) -> None:
    asked: dict[Spot, str] = {}
    for mark, words in legend.items():
        key = f"start.legend.{mark}"
        for word in filter(is_shop, dict.fromkeys(words)):
            for spot in marks.get(mark, ()):
                if spot not in asked:
                    asked |= dict.fromkeys(_open(t, word, key, spot).spots(), word)
                elif asked[spot] != word:
                    raise ScenarioError(
                        key, f"one room cannot be both {asked[spot]!r} and {word!r}."
                    )
    ledger.take_stock(t, by_hero=False)


def _open(t: Context, word: str, key: str, spot: Spot) -> Room:
    trade = word.removeprefix("empty ").removesuffix("shop").strip() or "general"
    room = _room_around(t, spot, key)
    room.trade = one_of(trade, ["random", *t.catalogue.trades], key)
    t.level.rooms.append(room)
    shops.build(t, room)
    if word.startswith("empty "):
        shops.open_for_business(t, room, t.catalogue.trades[room.trade])
    else:
        shops.fill(t, room)
    return room


def _room_around(t: Context, spot: Spot, key: str) -> Room:
    left, right, top, bottom = (_last_floor(t, spot, step) for step in (-1, 1, -WIDTH, WIDTH))
    room, terrain = Room(X[left], Y[top], X[right], Y[bottom]), t.level.terrain
    for each in room.spots(margin=1):
        if (terrain[each] in _BOUNDS) if each in room else terrain[each] not in WALLS | DOOR_FRAMES:
            raise ScenarioError(key, "a shop needs a rectangular room, with walls all round.")
    doors = walls.doors_of(t.level, room)
    if len(doors) != 1:
        raise ScenarioError(key, f"a shop needs one door, and this room has {len(doors)}.")
    post = next((doors[0] + step for step in STRAIGHT if doors[0] + step in room), None)
    if post is None:
        raise ScenarioError(key, "a shop's door cannot be in a corner.")
    if not ground.is_vacant(t, t.you, post) or post in t.level.traps:
        raise ScenarioError(
            key, "the square inside a shop's door must be left free for its keeper."
        )
    return room


def _last_floor(t: Context, spot: Spot, step: Step) -> Spot:
    while INSIDE[spot + step] and t.level.terrain[spot + step] not in _BOUNDS:
        spot += step
    return spot
