"""A bot that sees only the View. It takes the first of its plans that has not just failed."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from palehorse.api import Command, Menu, Question, View, WhichItem, YesNo
from palehorse.bot import tactics
from palehorse.engine.view import Sighting, Status
from palehorse.rules.questions import Answer
from palehorse.world.geometry import DIRECTION, INNER_SPOTS, STRAIGHT, Spot, adjacent, steps_between
from palehorse.world.level import Place

_UNSAFE = re.compile(
    r"kobold|bat\b|zombie|mummy|atrice|were|dog|cat\b|kitten|human|elf|mold|acid|bee|ant\b|spider"
    r"|centipede|snake|moccasin|rabid|homunculus|nymph|leprechaun|mimic|jelly|ooze|fungus|stalker"
)
_WORTH_HAVING = re.compile(
    r"ration|wafer|apple|orange|pear|melon|banana|carrot|cookie|candy|pancake"
)
_CLOTHES = re.compile(r"a (leather armor|studded leather armor|leather jacket|pair of old gloves)")
_FRESH_FOR, _PRAYER_GAP, _FIRST_PRAYER = 25, 900, 200
_WALKED = ("terrain floor", "terrain corridor", "terrain doorway")


class ReferenceBot:
    def __init__(self) -> None:
        self._turn, self._prayed = 0, _FIRST_PRAYER - _PRAYER_GAP
        self._failed: list[Command] = []
        self._kills: dict[Spot, int] = {}
        self._near: list[Sighting] = []
        self._searched: Counter[tuple[Place, Spot]] = Counter()
        self._looted: set[tuple[Place, Spot]] = set()
        self._shut_shops: set[Place] = set()
        self._sheltered = self._hp = 0

    def act(self, view: View, said: list[str]) -> Command:
        status = view.status()
        if status.turn != self._turn:
            self._turn, self._failed = status.turn, []
        self._note(view, status, said)
        plan = next(
            (p for p in self._plans(view, status) if p not in self._failed), Command("search")
        )
        self._failed.append(plan)
        if plan.verb == "pray":
            self._prayed = status.turn
        elif plan.verb == "engrave":
            self._sheltered = view.spot
        return plan

    def _note(self, view: View, status: Status, said: list[str]) -> None:
        gone, self._near = self._near, tactics.foes(view)
        if any(text.startswith("You kill") for text in said):
            self._kills |= {who.spot: status.turn for who in gone if who not in self._near}
        if status.hp < self._hp or view.spot != self._sheltered:
            self._sheltered = 0
        self._hp = status.hp
        if any("You read" in text and "for inv" in text for text in said):
            self._shut_shops.add(view.place)

    def answer(self, view: View, question: Question[Any]) -> Answer:
        prompt = question.prompt
        if isinstance(question, YesNo):
            if "here; eat" in prompt:
                return "y" if view.spot in self._fresh(view) and not _UNSAFE.search(prompt) else "n"
            return "y" if "want to pray" in prompt else "n" if "n" in question.choices else None
        if isinstance(question, WhichItem) and "eat" in prompt:
            hungry = {"Hungry", "Weak", "Fainting"} & set(view.status().conditions)
            food = (row.letter for row in view.inventory() if _WORTH_HAVING.search(row.text))
            return (
                next((letter for letter in food if letter in question.likely), None)
                if hungry
                else None
            )
        if isinstance(question, Menu) and question.many:
            return tuple((n, 0) for n, row in enumerate(question.rows) if _is_wanted(row.text))
        return "Elbereth" if "write in the dust" in prompt else None

    def _plans(self, view: View, status: Status) -> Iterator[Command]:
        yield from self._survive(view, status)
        yield from tactics.attack(view, status, self._near)
        if view.is_threatened and any(map(tactics.is_touchable, self._near)) and status.turn % 8:
            yield Command("search")  # let it come
        yield from self._provide(view, status)
        if 3 * status.hp < 2 * status.max_hp or 2 * status.energy < min(20, status.max_energy):
            yield Command("search", count=1 if self._near else 15)
        yield from self._press_on(view, status)

    def _survive(self, view: View, status: Status) -> Iterator[Command]:
        dying = status.hp <= 5 or 7 * status.hp <= status.max_hp or status.fatal
        starving = "Weak" in status.conditions or "Fainting" in status.conditions
        if (dying or starving) and status.turn - self._prayed >= _PRAYER_GAP:
            yield Command("pray")
        if self._sheltered and 4 * status.hp < 3 * status.max_hp:
            yield Command("search", count=3)
        elif self._near and 5 * status.hp < 2 * status.max_hp and status.turn % 4:
            yield Command("engrave", ("-",))

    def _fresh(self, view: View) -> list[Spot]:
        recent = [spot for spot, turn in self._kills.items() if self._turn - turn < _FRESH_FOR]
        return [s for s in recent if s == view.spot or "corpse" in view.chart.describe(s)]

    def _provide(self, view: View, status: Status) -> Iterator[Command]:
        here, fresh = (view.place, view.spot), self._fresh(view)
        hungry = {"Hungry", "Weak", "Fainting"} & set(status.conditions)
        if hungry or (view.spot in fresh and "Satiated" not in status.conditions):
            yield Command("eat")
        for spot in () if "Satiated" in status.conditions else fresh:
            if spot != view.spot and not _UNSAFE.search(view.chart.describe(spot)):
                yield Command("travel", (spot,))
        if here not in self._looted and not view.in_shop:
            self._looted.add(here)
            if any(map(_is_wanted, view.chart.underfoot())):
                yield Command("pickup")
        for row in view.inventory():
            if row.heading == "Armor" and "worn" not in row.text and not self._near:
                cloaks = [
                    r.letter for r in view.inventory() if "cloak" in r.text and "worn" in r.text
                ]
                yield from [Command("wear", (row.letter,))] * bool(
                    not cloaks or "cloak" not in row.text
                )

    def _press_on(self, view: View, status: Status) -> Iterator[Command]:
        stairs = view.chart.landmarks(">")
        if not stairs or status.depth >= status.level:
            yield Command("explore")
        if view.spot in stairs:
            yield Command("down")
        yield from (Command("travel", (spot,)) for spot in stairs[:1])
        yield Command("explore")
        yield from (Command("travel", (spot,)) for spot in view.chart.landmarks("x")[:2])
        yield from self._force_a_way(view, status)

    def _force_a_way(self, view: View, status: Status) -> Iterator[Command]:
        ground = view.chart.terrain()
        doors = [s for s in view.chart.landmarks("d") if ground[s].what == "terrain closed door"]
        for door in () if view.place in self._shut_shops else doors[:3]:
            if door - view.spot in STRAIGHT:
                yield Command("kick", (DIRECTION[door - view.spot],))
            elif not adjacent(door, view.spot) or status.turn % 2:
                yield Command("travel", (door,))
        names = [glyph.what for glyph in ground]

        def promise(spot: Spot) -> int:
            """Lowest for a dead end, and then for a wall with nothing known behind it."""
            ways = sum(names[spot + step] in _WALKED for step in STRAIGHT)
            blank = any(
                names[(spot + 3 * step) % len(names)] == "terrain unexplored area"
                for step in STRAIGHT
            )
            cost = (
                0 if ways <= 1 else 25 if blank and names[spot] == _WALKED[0] and ways < 4 else 500
            )
            return (
                cost + 40 * self._searched[view.place, spot] + steps_between(spot, view.spot) // 2
            )

        for spot in sorted((s for s in INNER_SPOTS if names[s] in _WALKED), key=promise)[:4]:
            if spot == view.spot:
                self._searched.update((view.place, spot + step) for step in (0, *STRAIGHT))
                yield Command("search", count=12)
            yield Command("travel", (spot,))
            self._searched[view.place, spot] += 1  # it could not be reached


def _is_wanted(name: str) -> bool:
    return bool(_WORTH_HAVING.search(name) or _CLOTHES.search(name)) and "for sale" not in name
