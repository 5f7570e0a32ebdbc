"""The levels that the hero knows: the ways between them, and what was left on them."""

from functools import cached_property
from typing import Literal, NamedTuple

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries import objects, prices
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.state import codec
from palehorse.state.geometry import Spot, squared
from palehorse.state.level import Level
from palehorse.state.place import Place


class Way(NamedTuple):
    spot: Spot
    by: Literal["up", "down", "portal"]


class Find(NamedTuple):
    text: str
    place: Place
    spot: Spot


class Atlas:
    def __init__(self, t: Context) -> None:
        self._t = t

    @cached_property
    def _levels(self) -> dict[Place, Level]:
        """The current one first."""
        levels = [self._t.level, *map(codec.unstow, self._t.world.dormant.values())]
        return {level.place: level for level in levels}

    def places(self) -> list[Place]:
        order = list(self._t.catalogue.branches)
        return sorted(self._levels, key=lambda place: (order.index(place.branch), place.floor))

    def name_of(self, place: Place) -> str:
        level, design = self._levels[place], depths.design(self._t, place)
        branch = self._t.catalogue.branches[place.branch].title
        extras = [design.label if design else "", level.memory.note and f'"{level.memory.note}"']
        return level.title or ", ".join(filter(None, (branch, f"level {level.depth}", *extras)))

    def _ways(self, level: Level) -> list[tuple[Way, Place]]:
        known = level.memory.terrain
        ways = [
            (Way(spot, "up" if known[spot] == Terrain.UP_STAIRS else "down"), to)
            for spot, to in level.stairs.items()
            if known[spot] == level.terrain[spot]
        ]
        portals = [(s, x) for s, x in level.traps.items() if x.seen and x.kind == "magic portal"]
        ways += [(Way(spot, "portal"), trap.leads_to) for spot, trap in portals]
        return [(way, to) for way, to in ways if to and to in self._levels]

    def way_to(self, goal: Place) -> Way | None:
        """The first of the fewest stairs and portals that lead there."""
        first: dict[Place, Way | None] = {self._t.level.place: None}
        queue = list(first)
        for place in queue:
            for way, to in self._ways(self._levels[place]):
                if to not in first:
                    first[to] = first[place] or way
                    queue.append(to)
        return first.get(goal)

    def search(self, text: str) -> list[Find]:
        """By any words of a name as the hero would read it now. The nearest come first."""
        t, words, finds = self._t, text.lower().split(), []
        lucid = not has(t, t.you, "hallucinating")
        for place, level in self._levels.items():
            memory = level.memory
            for spot, top in memory.items.items():
                heap = memory.heaps.get(spot, [])
                glimpsed = lucid and top.id not in [item.id for item in heap]
                for item in objects.nested([top, *heap] if glimpsed else heap):
                    name = item_names.describe(t, item, in_use=False)
                    if price := memory.prices.get(item.id):
                        name += f" (for sale, {prices.zorkmids(price)})"
                    if all(word in name.lower() for word in words):
                        finds.append(Find(name, place, spot))
        return sorted(finds, key=self._distance)

    def _distance(self, find: Find) -> tuple[bool, int, str, int]:
        here = self._t.level
        floors = abs(self._levels[find.place].depth - here.depth)
        return (
            find.place != here.place,
            floors,
            find.place.key,
            squared(find.spot, self._t.you.spot),
        )
