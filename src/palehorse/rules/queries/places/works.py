"""What a level's mechanisms are waiting for."""

from palehorse.content.schema.places import Drawing
from palehorse.rules.context import Context
from palehorse.state.geometry import Spot
from palehorse.state.level import Works


def design_of(t: Context, works: Works) -> Drawing:
    content = t.catalogue
    return content.themed_rooms[works.design] if works.frame.theme else content.levels[works.design]


def awaits_a_word(t: Context, spot: Spot) -> bool:
    return any(
        each.when == "written" and name not in works.worked and spot in works.marks.get(each.at, ())
        for works in t.level.works
        for name, each in design_of(t, works).mechanisms.items()
    )
