"""Who the hero sees, senses or suspects on each square."""

from typing import Final, NamedTuple

from palehorse.rules.context import Context
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives, sees, senses, within_ken
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.state.creature import Creature
from palehorse.state.geometry import WIDTH, Spot, block
from palehorse.view import drawing, figures
from palehorse.view.figures import Figure


class Occupant(NamedTuple):
    figures: tuple[Figure, ...]
    """The lowest first."""
    attitude: str = "hostile"
    wounds: int = 0
    asleep: bool = False


_UNSEEN: Final = Occupant((figures.of_class("I"),))
_STRANGE_OBJECT: Final = Occupant((figures.of_class("]"),), attitude="")


def on_the_level(t: Context, shows_race: bool = False) -> dict[Spot, Occupant]:
    if t.you.engulfed and (engulfer := ground.engulfer(t)):
        return _engulfer(t, engulfer) | {t.you.spot: _hero(t, shows_race)}
    found = dict.fromkeys(t.level.memory.unseen, _UNSEEN)
    for who in within_ken(t):
        if perceives(t, who):
            found |= _perceived(t, who)
        elif drawing.is_strange_object(t, who):
            found[who.spot] = _STRANGE_OBJECT
        elif level := drawing.warning(t, who):
            digit, colour = drawing.WARNINGS[level][:2]
            number = Figure((), "white", digit, pose="small")
            found[who.spot] = Occupant((Figure(("effect warning",), colour), number))
    found[t.you.spot] = _hero(t, shows_race)
    return found


def _perceived(t: Context, who: Creature) -> dict[Spot, Occupant]:
    whole = monster(t, who)
    if not who.tail:
        return {who.spot: whole}
    tail = Occupant((figures.of_class("~", whole.figures[-1].colour),), "")
    head = {who.spot: whole} if can_see(t, who.spot) or senses(t, who) else {}
    return head | {spot: tail for spot in who.tail if can_see(t, spot)}


def monster(t: Context, who: Creature) -> Occupant:
    """One that the hero perceives."""
    body = figures.of_species(names.apparent_species(t, who))
    if has(t, t.you, "hallucinating"):
        return Occupant((body,))
    steed = who.mount
    is_seen_to_ride = steed and not names.is_veiled(t, who) and (sees(t, who) or senses(t, steed))
    drawn = _mounted(t, body, steed) if steed and is_seen_to_ride else (body,)
    return Occupant(drawn, who.attitude, drawing.wounds(t, who), has(t, who, "asleep"))


def _hero(t: Context, shows_race: bool) -> Occupant:
    you, body = t.you, figures.of_hero(t, shows_race)
    if has(t, you, "invisible") and not has(t, you, "see-invisible") and not has(t, you, "blind"):
        body = body._replace(pose="faint")
    drawn = _mounted(t, body, you.mount) if you.mount else (body,)
    return Occupant(drawn, "hero", drawing.grade_of_wounds(you))


def _mounted(t: Context, rider: Figure, steed: Creature) -> tuple[Figure, ...]:
    under = figures.of_species(names.apparent_species(t, steed), "steed")
    return rider._replace(pose="rider"), under


def _engulfer(t: Context, who: Creature) -> dict[Spot, Occupant]:
    """One picture, cut into the nine squares. The hero's hides the middle."""
    colour = names.apparent_species(t, who).colour if perceives(t, who) else "gray"
    found = {
        spot: Occupant((Figure(("effect engulfer",), colour, pose=f"ninth {number}"),), "")
        for number, spot in enumerate(block(t.you.spot, 1))
    }
    below = t.you.spot + WIDTH
    return found | {below: found[below]._replace(wounds=drawing.wounds(t, who))}
