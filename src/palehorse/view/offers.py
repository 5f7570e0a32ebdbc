"""The commands that a menu or a button can offer, for an object or a square."""

from collections.abc import Iterable, Iterator
from itertools import chain

from palehorse.content.terrain import Terrain
from palehorse.rules.actions.inventory import throwing
from palehorse.rules.context import Context
from palehorse.rules.queries import gear
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import apparent_attitude, threats
from palehorse.rules.queries.traits import has
from palehorse.state import geometry
from palehorse.state.geometry import DIRECTION, Spot
from palehorse.view import (
    here_actions,
    item_actions,
    lock_actions,
    means,
    neighbours,
    there_actions,
)
from palehorse.view.action import Action

_LIKELIEST = 3
_SAFE_AT_A_TAP = ("up", "down", "pickup")
_ASIDE = ("pay", "eat")
"""That these can be done too leaves no doubt of what a tap means."""


class Offers:
    def __init__(self, t: Context) -> None:
        self._t = t

    def _menu(self, *parts: Iterable[Action]) -> list[Action]:
        return list(dict.fromkeys(means.feasible(self._t, chain(*parts))))

    def for_item(self, letter: str) -> list[Action]:
        t = self._t
        return self._menu(
            *[item_actions.of(t, item) for item in t.you.pack if item.letter == letter]
        )

    def for_square(self, spot: Spot) -> list[Action]:
        t = self._t
        if spot != t.you.spot:
            return self._menu(there_actions.of(t, spot))
        first = (self._escape(), here_actions.particular(t), here_actions.personal(t))
        return self._menu(*first, here_actions.usual(t), here_actions.calling(t, spot))

    def door_lock(self, spot: Spot) -> lock_actions.Lock:
        return lock_actions.on_a_door(self._t, spot)

    def box_lock(self, which: int | str) -> lock_actions.Lock | None:
        return lock_actions.on_a_box(self._t, which)

    def menace(self) -> str:
        return neighbours.menace(self._t)

    def likeliest(self) -> list[Action]:
        """A few, each with its `brief`. It is cheap enough to ask after every key."""
        t = self._t
        parts = (self._escape(), here_actions.particular(t), self._doors(), self._shot())
        actions = chain(here_actions.plea(t), *parts, here_actions.personal(t))
        likely = (each for each in actions if each.brief)
        found: dict[str, Action] = {}
        for action in means.feasible(t, likely):
            found.setdefault(action.brief, action)
        return list(found.values())[:_LIKELIEST]

    def at_a_tap(self, spot: Spot) -> Action | None:
        """What a tap on the square means, if that is plain and no blunder."""
        t = self._t
        if spot == t.you.spot:
            return self._obvious()
        if t.you.engulfed:
            return next(self._escape(), None)
        who, way = there_actions.perceived_at(t, spot), DIRECTION.get(spot - t.you.spot)
        attitude = apparent_attitude(t, who) if who else ""
        is_occupied = there_actions.is_occupied(t, spot)
        if way is None:
            return None if is_occupied and attitude != "tame" else there_actions.toward(t, spot)
        if is_occupied:
            spared = ("peaceful",) if t.world.options.safe_pet else ("peaceful", "tame")
            return None if attitude in spared else Action("move", way=way)
        if there_actions.is_round_a_corner(t, spot):
            return Action("travel", spot=spot)
        is_shut = t.level.memory.terrain[spot] == Terrain.CLOSED_DOOR
        verb = "open" if is_shut and not t.world.options.autoopen else "move"
        return None if there_actions.is_barred(t, spot) else Action(verb, way=way)

    def _obvious(self) -> Action | None:
        """Only if the square is for just one thing. A corpse may be deadly to touch."""
        t = self._t
        actions = [
            each for each in self._menu(here_actions.particular(t)) if each.verb not in _ASIDE
        ]
        has_body = any(item.kind == t.staples.corpse for _, item in here_actions.within_reach(t))
        is_plain = len(actions) == 1 and actions[0].verb in _SAFE_AT_A_TAP
        return actions[0] if is_plain and not (has_body or t.you.engulfed) else None

    def _escape(self) -> Iterator[Action]:
        if engulfer := ground.engulfer(self._t):
            way = DIRECTION.get(engulfer.spot - self._t.you.spot, "n")
            yield Action("fight", "Attack what has swallowed you", way=way, brief="Attack")

    def _doors(self) -> Iterator[Action]:
        t = self._t
        for spot in () if t.you.engulfed else t.level.memory.locked:
            if (way := DIRECTION.get(spot - t.you.spot)) and there_actions.is_locked(t, spot):
                yield from there_actions.closed_door(t, spot, way)

    def _shot(self) -> Iterator[Action]:
        """At the nearest foe that is lined up, with nobody in between."""
        t, here = self._t, self._t.you.spot
        ready = throwing.readied(t)
        arms = t.kind(ready).weapon if ready else None
        if ready is None or arms is None or t.you.engulfed or has(t, t.you, "hallucinating"):
            return
        if arms.use == "ammunition" and not gear.launches(t, t.you.using("weapon"), ready):
            return
        foes = [who.spot for who in threats(t) if ground.clear_shot(t, here, who.spot)]
        if ready.slot == "weapon" and any(geometry.adjacent(spot, here) for spot in foes):
            return  # it is wanted in the hand
        for spot in geometry.by_distance(foes, here):
            if not any(there_actions.is_occupied(t, s) for s in geometry.line(here, spot)[:-1]):
                way = DIRECTION[geometry.step_toward(here, spot)]
                yield Action("fire", "Fire", way=way, brief="Fire")
