"""Visiting a themed room on a level that was generated round it."""

from palehorse.content import catalogue
from palehorse.levelgen.plan import site_themed
from palehorse.levels import entering
from palehorse.rules.core import knowledge
from support.scenes import scene

THEMED = catalogue.load().themed_rooms


def visit_themed(name, maker=None, **details):
    """The scene has `room`, and the marks of a room with mechanisms, for `at` and `marks`."""
    s = scene(**{"xl": 10} | details)
    t = s.game.context()
    design = t.catalogue.themed_rooms[name]
    entering.begin_at(t, site_themed(t.world.plan, design, maker or design.makers[0]))
    knowledge.look_around(t)
    s.room = next((room for room in s.level.rooms if room.theme == name), None)
    s.marks = next((each.marks for each in s.level.works if each.design == name), {})
    return s
