"""A scenario's mimics, and its other monsters that lie in wait."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from palehorse.content.grammar import an
from palehorse.content.maps import TERRAINS
from palehorse.content.schema.species import Species
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import movement, status
from palehorse.rules.making import guises, wishes
from palehorse.rules.making.wish_parser import Wish
from palehorse.rules.queries.traits import has
from palehorse.scenario.items import ScenarioError, read_wish
from palehorse.state.creature import Creature

_HIDERS: frozenset[Trait] = frozenset({"mimics", "hides", "hides-under-objects"})


def plan(
    t: Context, species: Species, guise: str, hidden: bool, key: str, bare: bool
) -> Callable[[Creature], None]:
    """How to hide each one that is placed. Unless the scenario is bare, a mimic needs no asking."""
    mimics = "mimics" in species.traits
    if guise and not mimics:
        raise ScenarioError(
            key, f"{an(species.noun)} cannot pass for {guise[:80]!r}; only a mimic can."
        )
    if hidden and _HIDERS.isdisjoint(species.traits):
        raise ScenarioError(key, f"{an(species.noun)} cannot hide.")
    if not (guise or hidden or (mimics and not bare)):
        return lambda _: None
    wish = read_wish(t, guise, key) if guise and guise not in TERRAINS else None
    return partial(_hide, t, guise, wish)


def _hide(t: Context, guise: str, wish: Wish | None, monster: Creature) -> None:
    if monster.pet or (has(t, monster, "mimics") and has(t, t.you, "pins-shapes")):
        return
    if wish:
        guises.pose_as(t, monster, wishes.grant(t, replace(wish), unlimited=True))
    elif guise:
        movement.pose(t, monster, facade=TERRAINS[guise])
    elif has(t, monster, "mimics"):
        guises.disguise(t, monster)
    status.give(t, monster, "hidden")
