"""Finding what is hidden beside the hero."""

from typing import Final

from palehorse.content.grammar import an
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import knowledge, movement, training
from palehorse.rules.hazards import revival
from palehorse.rules.queries import artifacts
from palehorse.rules.queries.attributes import lucky
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.terrain import doors
from palehorse.state import geometry
from palehorse.state.geometry import Spot

_SECRETS: Final[dict[int, str]] = {Terrain.SECRET_DOOR: "door", Terrain.SECRET_CORRIDOR: "passage"}


def search(t: Context, deliberate: bool) -> None:
    if t.you.engulfed:
        return
    level, weapon = t.level, t.you.using("weapon")
    aid = weapon.enchantment if weapon and artifacts.has_quirk(t, weapon, "aids-searching") else 0
    aid = min(5, aid + 2 * has(t, t.you, "keen-eyed"))
    for spot in geometry.around(t.you.spot):
        secret = _SECRETS.get(level.terrain[spot])
        if secret and lucky(t, 7 - aid) == 0:
            doors.reveal(t, spot)
            t.alert(f"You find a hidden {secret}.")
            training.exercise(t, "wis")
        if spot in level.traps and not level.traps[spot].seen and lucky(t, 8) == 0:
            _find_trap(t, spot)
        if deliberate:
            _grope(t, spot)


def _find_trap(t: Context, spot: Spot) -> None:
    trap = t.level.traps[spot]
    if trap.kind == "statue trap":
        del t.level.traps[spot]
        revival.animate_statue(t, spot)
    else:
        trap.seen = True
        t.alert(f"You find {an(trap.kind)}.")


def _grope(t: Context, spot: Spot) -> None:
    monster, unseen = t.level.monster_at(spot), t.level.memory.unseen
    if has(t, t.you, "blind"):
        knowledge.feel(t, spot)
    if monster is None and spot in unseen:
        unseen.remove(spot)
    elif monster and movement.unmask(t, monster) and perceives(t, monster):
        t.alert(f"You find {names.a(t, monster)}.")
    elif monster and not perceives(t, monster) and spot not in unseen:
        t.alert("You feel an unseen monster!")
        knowledge.mark_unseen(t, spot)
