"""Whether a trap goes off, and which rule it follows."""

from collections.abc import Callable
from typing import Final

from palehorse.content.grammar import an
from palehorse.content.schema.traps import TrapKind, TrapType
from palehorse.rules.context import Context, Manner
from palehorse.rules.laws import sokoban
from palehorse.rules.queries.places.senses import sees
from palehorse.rules.queries.traits import has, is_airborne
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.traps import sidesteps
from palehorse.rules.traps import holding, holes, magical, mechanical
from palehorse.state.creature import Creature
from palehorse.state.level import Trap

SPRINGS: Final[dict[TrapKind, Callable[[Context, Creature, Trap], None]]] = {
    "arrow trap": mechanical.shooter,
    "dart trap": mechanical.shooter,
    "falling rock trap": mechanical.falling_rock,
    "squeaky board": mechanical.squeaky_board,
    "land mine": mechanical.land_mine,
    "rolling boulder trap": mechanical.rolling_boulder,
    "sleeping gas trap": mechanical.sleeping_gas,
    "rust trap": mechanical.rust,
    "bear trap": holding.bear_trap,
    "pit": holding.pit,
    "spiked pit": holding.pit,
    "web": holding.web,
    "hole": holes.shaft,
    "trap door": holes.shaft,
    "fire trap": magical.fire,
    "teleportation trap": magical.teleporter,
    "level teleporter": magical.level_teleporter,
    "magic portal": magical.portal,
    "statue trap": magical.statue,
    "magic trap": magical.magic,
    "anti-magic field": magical.anti_magic,
    "polymorph trap": magical.polymorph_trap,
}
# These can pass unremarked, so their own rules say when they have been found.
_DISCREET: Final = (
    "magic trap",
    "statue trap",
    "land mine",
    "magic portal",
    "web",
    "anti-magic field",
)
_WIDEST_GAP: Final = 5
"""In segments of a long worm."""


def step_on(t: Context, who: Creature, manner: Manner) -> None:
    trap = t.level.traps.get(who.spot)
    if trap is None or who.trapped:
        return
    kind = t.catalogue.traps[trap.kind]
    if sokoban.is_chasm(t, who.spot):
        manner = "plunge"
        if is_airborne(t, who):
            tell(t, "The air drags {a} down.", who)
    elif trap.kind == "vibrating square":
        return
    elif _passes_over(t, who, kind):
        _look_down(t, who, trap, kind)
        return
    if manner != "plunge" and _evades(t, who, trap, kind):
        return
    _learn_of(t, who, trap)
    SPRINGS[trap.kind](t, who, trap)


def _learn_of(t: Context, who: Creature, trap: Trap) -> None:
    """The hero remembers the one trap, and a monster its kind."""
    t.disturb(who)
    trap.seen |= who is t.you or (sees(t, who) and trap.kind not in _DISCREET)
    for learner in (who, who.mount):
        if learner and learner is not t.you and trap.kind not in learner.mind.known_traps:
            learner.mind.known_traps.append(trap.kind)


def _passes_over(t: Context, who: Creature, kind: TrapType) -> bool:
    if kind.gapes:
        return is_airborne(t, who) or who.length > _WIDEST_GAP
    if not any(has(t, who, trait) for trait in ("flies", "levitation", "floats")):
        return False
    return kind.grounded or not t.dice.one_in(kind.airborne_one_in)


def _look_down(t: Context, who: Creature, trap: Trap, kind: TrapType) -> None:
    if who is not t.you:
        return
    if trap.seen:
        t.say(f"You float over {an(kind.name)}.")
    elif trap.kind == "squeaky board" and not has(t, t.you, "blind"):
        t.say("You notice a loose board below you.")
        trap.seen = True
    elif trap.kind == "trap door" and not (has(t, t.you, "blind") and has(t, t.you, "levitation")):
        t.alert("A trap door opens up under you, but you don't fall in.")
        trap.seen = True


def _evades(t: Context, who: Creature, trap: Trap, kind: TrapType) -> bool:
    if who is not t.you:
        return trap.kind in who.mind.known_traps and t.dice.chance(3, 4)
    if not trap.seen or kind.unavoidable or has(t, who, "fumbling") or not t.dice.fold(sidesteps):
        return False
    t.alert(f"You escape {an(trap.kind)}.")
    return True
