"""Finding the mechanism that is due, and working it."""

from typing import Final

from palehorse.content.schema.places import Mechanism
from palehorse.levelgen import placing
from palehorse.levels.mechanisms import causes, shapes
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, items, knowledge
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import revival
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.places.works import design_of
from palehorse.rules.queries.traits import is_helpless
from palehorse.rules.queries.words.messages import hear
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, X, Y
from palehorse.state.level import Works

_EARSHOT: Final = 8
"""A room's mechanisms wait until the hero is so near, so that none goes off unnoticed."""


def watch(t: Context) -> None:
    """After the hero has acted, and again after the monsters have."""
    for works in t.level.works:
        if _is_near(works, t.you.spot, _EARSHOT):
            if works.shut and causes.have_passed(t, works.shut_at, shapes.LONGEST_SHUT):
                shapes.relent(t, works)
            while not t.level_change and (name := _next_due(t, works)):
                works.worked.append(name)
                works.worked_at = t.world.turn
                _work(t, works, design_of(t, works).mechanisms[name])


def _is_near(works: Works, spot: Spot, margin: int = 1) -> bool:
    room = works.frame
    across = room.left - margin <= X[spot] <= room.right + margin
    return not room.theme or (across and room.top - margin <= Y[spot] <= room.bottom + margin)


def _next_due(t: Context, works: Works) -> str:
    for name, each in design_of(t, works).mechanisms.items():
        if name not in works.worked and _is_armed(works, each) and _is_due(t, works, name, each):
            return name
    return ""


def _is_due(t: Context, works: Works, name: str, mechanism: Mechanism) -> bool:
    is_met = causes.is_met(t, works, mechanism)
    if not mechanism.asks:
        return is_met
    if name in works.declined:
        works.declined = [each for each in works.declined if is_met or each != name]
    elif is_met and not is_helpless(t, t.you):
        t.disturb(t.you)
        if t.confirm(mechanism.asks):
            return True
        works.declined.append(name)
    return False


def _is_armed(works: Works, mechanism: Mechanism) -> bool:
    if not (mechanism.after or mechanism.unless):
        return True
    worked = set(works.worked)
    return worked.issuperset(mechanism.after) and worked.isdisjoint(mechanism.unless)


def _work(t: Context, works: Works, mechanism: Mechanism) -> None:
    _announce(t, works, mechanism)
    for spot in works.marks.get(mechanism.at, ()) if mechanism.consumes else ():
        _consume(t, mechanism, spot)
    shapes.carry_out(t, works, mechanism.shapes)
    for who in [who for spot, who in t.level.monsters.items() if _is_near(works, spot)]:
        _stir(t, who, mechanism)
    for spot in works.marks.get(mechanism.animates, ()):
        revival.animate_statue(t, spot)
    placing.follow(t, mechanism.place, works.marks, "floor" if works.frame.theme else "")
    if mechanism.feat:
        knowledge.achieve(t, mechanism.feat)
    knowledge.look_around(t)
    # What is set off from outside, by a pet or a throw, spends itself on an empty room.
    if mechanism.when == "cleared" or _is_near(works, t.you.spot):
        chains.work(t, mechanism.effect, Use(t.you, "nature"))


def _announce(t: Context, works: Works, mechanism: Mechanism) -> None:
    marks = [mechanism.at, mechanism.animates, *mechanism.shapes]
    marks += [mark for each in mechanism.place for mark in each.marks]
    spots = [spot for mark in marks for spot in works.marks.get(mark, ())] or [t.you.spot]
    if mechanism.told and any(can_see(t, spot) for spot in spots):
        t.alert(mechanism.told)
    elif mechanism.told or mechanism.heard or mechanism.felt:
        heard = mechanism.heard or "You hear something shift."
        hear(t, heard, mechanism.felt or "The floor shudders.")
        t.disturb(t.you)


def _consume(t: Context, mechanism: Mechanism, spot: Spot) -> None:
    owed = mechanism.quantity
    for item in causes.offerings(t, mechanism, spot):
        if owed > 0:
            owed -= items.lift(t, spot, item, owed).quantity
    if can_see(t, spot) or spot == t.you.spot:
        knowledge.note_items(t, spot)


def _stir(t: Context, who: Creature, mechanism: Mechanism) -> None:
    if mechanism.wakes:
        attitudes.rouse(t, who)
    if not mechanism.attitude or who.pet or not causes.is_named(who, mechanism):
        return
    if mechanism.attitude == "tame":
        attitudes.rouse(t, who)
        attitudes.tame(t, who)
    else:
        attitudes.wake_as(t, who, mechanism.attitude)
