"""Digging magic."""

from palehorse.content.terrain import OPEN, STAIRS, Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import holds
from palehorse.rules.effects.use import Use
from palehorse.rules.events import Flight, Mark
from palehorse.rules.hazards import falling
from palehorse.rules.laws import watch
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import show, tell
from palehorse.rules.terrain import digging
from palehorse.state.creature import Creature
from palehorse.state.geometry import INSIDE, Direction, Step


def sideways(t: Context, use: Use, step: Step) -> None:
    level, spot = t.level, use.source.spot
    reach, marks = t.dice.between(8, 25), []
    while reach > 0 and INSIDE[spot + step]:
        spot += step
        reach -= 1
        terrain = level.terrain[spot]
        if not OPEN[terrain] and terrain != Terrain.BARS:
            if not digging.is_diggable(t, spot):
                show(t, spot, "The wall glows, then fades.")
                break
            reach -= 1 if terrain in (Terrain.STONE, Terrain.SECRET_CORRIDOR) else 2
            digging.dig_through(t, spot)
            if terrain != Terrain.STONE:
                watch.judge(t, use.source)
            if "maze" in level.flags:
                break
        marks.append(Mark(spot, "*", "white"))
    t.events.append(Flight(tuple(marks), trail=True))


def vertically(t: Context, use: Use, direction: Direction) -> None:
    spot = use.source.spot
    if direction == "up" or t.level.terrain[spot] in STAIRS:
        loosen_rock(t, use)
    elif excuse := digging.floor_resists(t, spot):
        t.say(excuse)
    else:
        digging.dig_down(t, spot, right_through=True)


def loosen_rock(t: Context, use: Use) -> None:
    if "endgame" not in t.level.flags:
        t.say("You loosen a rock from the ceiling.")
        falling.fall_on(t, new_items.plain(t, t.staples.rock), use.source.spot, t.dice.die(6))


def out_of(t: Context, use: Use, engulfer: Creature) -> None:
    use.reveal(t)
    if has(t, engulfer, "whirly"):
        tell(t, "{A} {a:close} over the hole that {b} {b:dig}.", engulfer, use.source)
    else:
        tell(t, "{B} {b:dig} a way out of {a}!", engulfer, use.source)
        engulfer.hp = 1
        holds.free(t, use.source)
