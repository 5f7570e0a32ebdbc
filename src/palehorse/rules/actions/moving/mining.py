"""Digging and chopping by hand."""

from typing import Final

from palehorse.content.terrain import OPEN, ROCK, WALLS, Terrain
from palehorse.rules.actions.inventory import wielding
from palehorse.rules.actions.moving import walking
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import attitudes, items, knowledge
from palehorse.rules.laws import watch
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import attribute, boost
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.places.sight import is_in_pit
from palehorse.rules.queries.traits import has
from palehorse.rules.questions import WhichWay
from palehorse.rules.rolls.combat import dexterity_to_hit, strength_to_hit
from palehorse.rules.shops import premises
from palehorse.rules.terrain import boulders, cave_ins, digging
from palehorse.state.geometry import DIRECTION, STEP, Direction, Spot
from palehorse.state.item import Item
from palehorse.state.occupation import Digging

_WALL: Final = 100
_PIT: Final = 50
_HOLE: Final = 250
_WOODEN: Final = (Terrain.TREE, Terrain.CLOSED_DOOR)


def move_or_dig(t: Context) -> None:
    """A step, unless the player likes to dig by walking into rock."""
    step, tool = walking.heading(t), t.you.using("weapon")
    digs = t.world.options.autodig and tool and objects.is_pick(t.kind(tool))
    if tool and digs and t.level.terrain[t.you.spot + step] in ROCK:
        start(t, tool, DIRECTION[step])
    else:
        walking.walk(t, step)


def start(t: Context, tool: Item, direction: Direction | None = None) -> None:
    direction = direction or t.need(WhichWay("In what direction do you want to dig?"))
    if direction in ("up", "self"):
        raise Refused("You can't reach the ceiling." if direction == "up" else "Better not.")
    spot = t.you.spot + STEP.get(direction, 0)
    monster = t.level.monster_at(spot)
    if monster:
        walking.confirm_attack(t, monster)
    else:
        _check(t, tool, spot)
    wielding.brandish(t, tool)
    if monster:
        walking.strike(t, monster)
        return
    old = t.hero.lately.unfinished_dig
    resumed = old is not None and old.spot == spot
    work = "digging" if objects.is_pick(t.kind(tool)) else "chopping"
    t.say(f"You {'continue' if resumed else 'start'} {work}.")
    if spot == t.you.spot and not resumed:
        premises.mind_the_floor(t)
    t.hero.occupation = Digging(spot, old.effort if old and resumed else 0)


def _is_stonework(t: Context, spot: Spot) -> bool:
    return any(t.kind(item).category == "boulder" for item in items.pile_at(t, spot))


def _check(t: Context, tool: Item, spot: Spot) -> None:
    pick, terrain = objects.is_pick(t.kind(tool)), t.level.terrain[spot]
    if not pick and (terrain not in _WOODEN or spot == t.you.spot):
        raise Refused("An axe is for trees and doors.")
    if pick and terrain == Terrain.TREE:
        raise Refused("You need an axe to fell a tree.")
    if spot == t.you.spot:
        ground.insist_on_floor(t)
        if excuse := digging.floor_resists(t, spot):
            raise Refused(excuse)
        if is_in_pit(t) and not depths.can_fall(t):
            raise Refused("The floor here is too hard to dig through.")
    elif not _is_stonework(t, spot) and not digging.is_diggable(t, spot):
        knowledge.feel(t, spot)
        raise Refused(
            "There is only air there." if OPEN[terrain] else "It is too hard to dig through."
        )


def dig(t: Context, work: Digging) -> None:
    tool, spot = t.you.using("weapon"), work.spot
    if tool is None or t.kind(tool).use != "dig" or t.level.monster_at(spot):
        raise Refused
    _check(t, tool, spot)
    skill = strength_to_hit(attribute(t, "str")) + dexterity_to_hit(attribute(t, "dex"))
    edge = tool.enchantment - objects.erosion(tool) + boost(t, t.you, "damage")
    work.effort += max(1, 10 + t.dice.below(5) + skill + edge)
    work.effort *= 1 + has(t, t.you, "dwarf")
    t.hero.lately.unfinished_dig = Digging(spot, work.effort)
    attitudes.make_noise(t, spot, 20)
    downward = spot == t.you.spot
    if t.level.terrain[spot] in WALLS or t.level.terrain[spot] in _WOODEN:
        watch.witness(t, "Stop damaging that!")
    if work.effort <= (_WALL if not downward else _HOLE if is_in_pit(t) else _PIT):
        return
    t.hero.occupation = t.hero.lately.unfinished_dig = None
    if downward:
        digging.dig_down(t, spot, right_through=is_in_pit(t))
    elif _is_stonework(t, spot):
        boulders.smash(t, spot, t.you)
    else:
        _break_through(t, spot)


def _break_through(t: Context, spot: Spot) -> None:
    terrain = t.level.terrain[spot]
    if "caving" in t.level.flags and cave_ins.answer_the_pick(t, spot):
        return
    t.say("The tree comes down." if terrain == Terrain.TREE else "You break through.")
    digging.dig_through(t, spot)
    knowledge.feel(t, spot)
    if terrain == Terrain.TREE and t.dice.one_in(5):
        items.place(t, spot, new_items.plain(t, t.staples.tree_fruit[0]))
