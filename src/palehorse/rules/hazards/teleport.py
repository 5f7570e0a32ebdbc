"""Teleporting within a level and between levels."""

import re

from palehorse.rules.context import Cause, Context, LevelChange
from palehorse.rules.core import death, items, movement
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import lucky, role
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has, is_airborne, is_helpless
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.questions import Line, Where
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.place import Place

_HEAVEN = -10


def steers(t: Context) -> bool:
    you = t.you
    return (
        has(t, you, "teleport-control") and not has(t, you, "stunned") and not is_helpless(t, you)
    )


def teleport(t: Context, who: Creature, forced: bool = False) -> bool:
    """Returns whether it moved. `forced` is magic aimed at it."""
    if _is_held_in_place(t, who, forced):
        tell(t, "Something here holds {a} in place.", who)
        return False
    who = movement.rider_of(t, who) or who
    spot = _landing(t, who, forced)
    if spot is None:
        return False
    vanish(t, who, "{A} vanishes, and reappears." if can_see(t, spot) else "{A} vanishes!")
    t.disturb(who)
    movement.arrive(t, who, spot, "jump")
    return True


def vanish(t: Context, who: Creature, template: str = "{A} vanishes!") -> None:
    """Only an onlooker sees anybody go."""
    if who is not t.you:
        tell(t, template, who)


def _is_held_in_place(t: Context, who: Creature, forced: bool) -> bool:
    """No level bars magic that is aimed at a monster."""
    return "no-teleport" in t.level.flags and not (forced and who is not t.you)


def _landing(t: Context, who: Creature, forced: bool) -> Spot | None:
    """Only the hero can steer, or lose their bearings."""
    if forced and has(t, who, "rider") and t.dice.chance(12, 13):
        return ground.vacancy_near(t, who, t.you.spot)
    return _destination(t) if who is t.you else _random_spot(t, who)


def _random_spot(t: Context, who: Creature) -> Spot | None:
    spots = [spot for spot in ground.vacancies(t, who) if _is_on_the_same_side(t, who.spot, spot)]
    return t.dice.pick(spots) if spots else None


def _is_on_the_same_side(t: Context, a: Spot, b: Spot) -> bool:
    return t.level.is_in_keep(a) == t.level.is_in_keep(b)


def loses_bearings(t: Context, who: Creature) -> bool:
    """The Amulet, or a level with a keep, spoils one teleport in three."""
    return bool(objects.has_amulet(t, who) or t.level.keep) and t.dice.one_in(3)


def _destination(t: Context) -> Spot | None:
    if loses_bearings(t, t.you):
        t.say("You lose your bearings for a moment.")
        return None
    if steers(t):
        spot = t.ask(Where("Where do you want to be teleported?"))
        if spot is None or spot == t.you.spot:
            return None
        if ground.is_vacant(t, t.you, spot) and _is_on_the_same_side(t, t.you.spot, spot):
            return spot
        t.say("There is no room there.")
    return _random_spot(t, t.you)


def scatter(t: Context, item: Item, spot: Spot) -> None:
    """Send a floor object somewhere else on the level."""
    spots = [each for each in ground.vacancies(t, t.you) if _is_on_the_same_side(t, spot, each)]
    if spots:
        items.drop(t, t.dice.pick(spots), items.lift(t, spot, item))


def banish(t: Context, item: Item, spot: Spot) -> bool:
    """Send a floor object to another level. Returns whether it went."""
    place = t.level.place if "no-level-teleport" in t.level.flags else _random_level(t)
    if place == t.level.place:
        return False
    items.send_to(t, items.lift(t, spot, item), place)
    return True


def level_teleport(t: Context, who: Creature) -> bool:
    """Returns whether it is leaving."""
    if "no-level-teleport" in t.level.flags or objects.has_amulet(t, who):
        tell_seen(t, "{A} {a:seem} very disoriented for a moment.", who)
        return False
    place = _chosen_level(t) if _steers_far(t, who) else _random_level(t)
    if place == t.level.place or depths.is_barred(t, place):
        tell(t, "{A} {a:shudder} for a moment.", who)
        return False
    vanish(t, who)
    _leave_for(t, who, place)
    return True


def _leave_for(t: Context, who: Creature, place: Place) -> None:
    """A monster goes at once, and the hero when the action is over."""
    if who is t.you:
        t.level_change = LevelChange(place, "teleport")
    else:
        movement.send_away(t, who, place)


def _steers_far(t: Context, who: Creature) -> bool:
    return who is t.you and steers(t) and not (has(t, t.you, "confused") and lucky(t, 5) > 0)


def _random_level(t: Context) -> Place:
    depth, below = t.level.depth, depths.floors_below(t)
    top, bottom = _bounds(t, depth + min(3, below))
    options = [d for d in range(top, bottom + 1) if d != depth]
    if not options or t.dice.one_in(5):
        return t.level.place
    return depths.place_at_depth(t, t.dice.pick(options))


def _bounds(t: Context, deepest: int) -> tuple[int, int]:
    """Nothing is thrown out of the quest, or past its middle before the hero has found that."""
    quest, here = role(t).quest, t.level.place
    if quest is None or here.branch != quest.branch:
        return 1, deepest
    middle = Place(here.branch, quest.middle)
    if here.floor < middle.floor and middle.key not in t.world.dormant:
        deepest = min(deepest, depths.depth_of(t, middle))
    return t.world.plan[here.branch].top, deepest


def _chosen_level(t: Context) -> Place:
    for _ in range(10):
        text = t.ask(Line("To what level do you want to teleport?"))
        if text is None:
            return t.level.place
        if re.fullmatch(r"-?[0-9]{1,6}", text.strip()):
            depth = int(text)
            return depths.place_at_depth(t, depth) if depth > 0 else _leave_the_dungeon(t, depth)
        t.say("Give a depth, as a number.")
    return _random_level(t)


def _leave_the_dungeon(t: Context, depth: int) -> Place:
    if not t.confirm("That is outside the dungeon, and there is no way back. Go anyway?"):
        return t.level.place
    if depth == 0:
        t.say("You go nowhere, piece by piece.")
        death.kill(t, t.you, Cause("teleported to nowhere"))
        t.say("The pieces come back, in much the same order.")
        return t.level.place
    if depth <= _HEAVEN:
        t.say("You arrive in heaven. They were not expecting you, but they find room.")
        _die_outside(t, _HEAVEN, "went to heaven prematurely")
    elif not is_airborne(t, t.you):
        t.say("You are high above the clouds, though not for long.")
        _die_outside(t, 0, "teleported out of the dungeon and fell")
    return death.end_game(t, "escaped", "escaped")


def _die_outside(t: Context, depth: int, cause: str) -> None:
    t.hero.history.outside_at, t.world.leaves_bones = depth, False
    death.kill(t, t.you, Cause(cause))
    t.hero.history.outside_at = None
