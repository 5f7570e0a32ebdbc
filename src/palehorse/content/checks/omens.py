"""Omens that could not be dealt fairly, or would lend what no level can."""

from collections.abc import Iterator
from typing import get_args

from palehorse.content.contents import Catalogue
from palehorse.content.records import Fault, Key
from palehorse.content.schema.omens import SHALLOWEST, Omen
from palehorse.content.suggestions import hint
from palehorse.content.traits import Condition, Habit

_MARKS = ("post", "beside", "near")
_NEVER_LENT = frozenset(
    {*get_args(Condition), *get_args(Habit), "levitation", "water-walking", "flies", "phases"}
)
"""States that some rule must be able to end, monsters' habits, and footings that would fail."""


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    for name, omen in c.omens.items():
        yield from _site_faults(c, omen, ("omens", name))
        yield from _own_faults(omen, ("omens", name))


def _site_faults(c: Catalogue, omen: Omen, key: Key) -> Iterator[Fault]:
    quests = {role.quest.branch for role in c.roles.values() if role.quest}
    for branch in (c.branches[name] for name in omen.branches if name in c.branches):
        if branch.name in quests or not {"sokoban", "endgame", "timeless"}.isdisjoint(branch.flags):
            yield Fault((*key, "branches"), f"no omen can lie on {branch.name}.", branch.name)
    if any(chance.depths.most < SHALLOWEST for chance in omen.chances):
        yield Fault((*key, "chances"), f"no omen lies above depth {SHALLOWEST}.")


def _own_faults(omen: Omen, key: Key) -> Iterator[Fault]:
    for trait in (trait for trait in omen.traits if trait in _NEVER_LENT):
        yield Fault((*key, "traits"), f"a level cannot lend {trait}.", trait)
    for mark in (mark for each in omen.place for mark in each.marks if mark not in _MARKS):
        yield Fault((*key, "place"), f"there is no mark {mark[:80]!r}.{hint(mark, _MARKS)}")
    depths = [herald.from_depth for herald in omen.heralds]
    if depths != sorted(set(depths)):
        yield Fault((*key, "heralds"), "each needs a greater from-depth than the one before.")
