"""Beams: unseen magic that acts on each creature and square in a line."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from palehorse.content.terrain import CLEAR, OPEN
from palehorse.rules.context import Context
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words.messages import show
from palehorse.rules.terrain import engravings
from palehorse.state.geometry import Spot, Step

REACH = (6, 13)
"""The least and the most."""

OnCreature = Callable[[Context, Use], None]
OnSquare = Callable[[Context, Use, Spot], None]


class Beam(NamedTuple):
    on_creature: OnCreature | None = None
    on_square: OnSquare | None = None
    on_writing: Literal["erases", "moves", "rewrites"] | None = None
    """When it is aimed down, or engraved with."""


def send(t: Context, beam: Beam, use: Use, step: Step) -> None:
    if use.source.engulfed and (engulfer := ground.holder(t, use.source)):
        if beam.on_creature:
            beam.on_creature(t, use.on(engulfer))
        return
    spot, reach = use.source.spot, t.dice.between(*REACH)
    while reach > 0:
        spot += step
        reach -= 1 + (3 if ground.creature_at(t, spot) else 0)
        reach -= beam.on_square is not None and spot in t.level.piles
        touch(t, beam, use, spot)
        if not OPEN[t.level.terrain[spot]] and not CLEAR[t.level.terrain[spot]]:
            return


def touch(t: Context, beam: Beam, use: Use, spot: Spot) -> None:
    # The creature comes first, so that one which the square's magic brings to life is not hit too.
    victim = ground.creature_at(t, spot)
    if victim and beam.on_creature:
        t.witness("reached", victim)
        beam.on_creature(t, use.on(victim))
    if beam.on_square:
        beam.on_square(t, use, spot)


def erase(t: Context, beam: Beam, spot: Spot) -> bool:
    """What a beam does to the writing on a square. Returns whether the writing is gone."""
    writing = t.level.engravings.get(spot)
    if writing is None or writing.medium == "headstone" or beam.on_writing is None:
        return False
    if beam.on_writing == "rewrites":
        writing.text = engravings.scrawl(t)
        show(t, spot, "The writing rearranges itself.")
        return False
    del t.level.engravings[spot]
    if beam.on_writing == "moves" and (spots := ground.vacancies(t, t.you)):
        t.level.engravings.setdefault(t.dice.pick(spots), writing)
    return True
