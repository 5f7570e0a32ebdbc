"""Fitting a bones level into this game's plan."""

from palehorse.content import catalogue
from palehorse.rules.context import Context
from palehorse.state.creature import Attitude, Creature
from palehorse.state.level import Level
from palehorse.state.place import Place


def _themes_of(level: Level) -> list[str]:
    return [room.theme for room in level.rooms if room.theme]


def repeats_a_room(t: Context, level: Level) -> bool:
    """Whether it has a themed room that was dealt to a floor that has been made already."""
    made = {
        theme
        for name, plan in t.world.plan.items()
        for floor, themes in plan.themes.items()
        if Place(name, floor).key in t.world.dormant
        for theme in themes
    }
    return not made.isdisjoint(_themes_of(level))


def fit_in(t: Context, design: str | None) -> None:
    """Make the plan say what the current level is. Its `design` is None if none was recorded."""
    level, content = t.level, t.catalogue
    plan, floor = t.world.plan[level.place.branch], level.place.floor
    design = _likely_design(t, level.place) if design is None else design
    if design in content.levels:
        plan.specials[floor] = design
    elif not design:
        plan.specials.pop(floor, None)
    _forget_lost_designs(t)
    themes = _themes_of(level)
    for other in t.world.plan.values():
        for dealt in other.themes.values():
            dealt[:] = [name for name in dealt if name not in themes]
    plan.themes.pop(floor, None)
    if themes:
        plan.themes[floor] = themes


def cast_as(t: Context, who: Creature) -> Attitude | None:
    """The attitude that the themed room which it is in gives to its species, if any."""
    room = t.level.room_at(who.spot)
    if room is None or not room.theme:
        return None
    design = t.catalogue.themed_rooms[room.theme]
    dealt = (part for m in design.mechanisms.values() if m.when == "dealt" for part in m.place)
    for part in (*design.place, *dealt):
        if (who.true_form or who.form) in part.monster and part.attitude != "by-faith":
            return part.attitude
    return None


def _likely_design(t: Context, place: Place) -> str:
    """Of a level from before the additions, which can only have had a classic layout."""
    plan = t.world.plan[place.branch]
    branch = catalogue.load(t.world.ruleset.with_additions(False)).branches[place.branch]
    filler, own = branch.filler(place.floor), plan.specials.get(place.floor, "")
    layouts = filler.level if filler else ()
    for mark in branch.landmarks:
        if plan.names.get(mark.name or mark.level[0]) == place.floor:
            layouts = mark.level
        elif own in mark.then:
            return own
    return own if own in layouts else next(iter(layouts), "")


def _forget_lost_designs(t: Context) -> None:
    """Another release may have had rooms that this one has not. Their walls stay."""
    level, content = t.level, t.catalogue
    level.works = [
        works
        for works in level.works
        if works.design in (content.themed_rooms if works.frame.theme else content.levels)
    ]
    for room in level.rooms:
        room.theme = room.theme if room.theme in content.themed_rooms else ""
