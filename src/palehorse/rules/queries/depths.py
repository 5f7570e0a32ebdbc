"""Where levels lie, and how hard they are."""

from palehorse.rules.queries.objects import has_amulet
from palehorse.rules.turn import Turn
from palehorse.world.level import Place


def depth_of(t: Turn, place: Place) -> int:
    return t.world.plan[place.branch].top + place.floor - 1


def floors_in(t: Turn, branch: str) -> int:
    return len(t.world.plan[branch].makers)


def bottom(t: Turn) -> int:
    """The depth of the deepest level of the main dungeon."""
    start = t.catalogue.dungeon.start
    return depth_of(t, Place(start, floors_in(t, start)))


def difficulty(t: Turn) -> int:
    depth = t.world.deepest if has_amulet(t, t.you) else t.level.depth
    if "endgame" in t.level.flags:
        depth = bottom(t) + t.you.level // 2
    return depth + 10 * bool(t.hero.heirloom)


def floors_below(t: Turn) -> int:
    return floors_in(t, t.level.place.branch) - t.level.place.floor


def can_fall(t: Turn) -> bool:
    return floors_below(t) > 0 and "hard-floor" not in t.level.flags


def place_at_depth(t: Turn, depth: int) -> Place:
    """The nearest level to that depth in this branch or, above it, in those that lead here."""
    branch = t.level.place.branch
    if "endgame" in t.level.flags or "timeless" in t.level.flags:
        branch = t.catalogue.dungeon.start
    while depth < t.world.plan[branch].top and (above := t.world.plan[branch].entered_from):
        branch = above.branch
    floor = depth - t.world.plan[branch].top + 1
    return Place(branch, min(floors_in(t, branch), max(1, floor)))


def way_out(t: Turn) -> Place | None:
    """Where the top staircase leads a hero who has the Amulet."""
    for branch in t.catalogue.dungeon.branches.values():
        if branch.entrance and branch.entrance.needs_amulet:
            return Place(branch.name, 1)
    return None


def is_barred(t: Turn, place: Place) -> bool:
    """The quest goes on past its first level only by its leader's word, or over her body."""
    quest = t.catalogue.roles[t.hero.role].quest
    if quest is None or place.branch != quest.branch or place.floor == 1:
        return False
    return not t.world.quest.permitted and quest.leader not in t.world.kills


def named_places(t: Turn) -> dict[str, Place]:
    places = {name: Place(name, 1) for name in t.world.plan}
    for branch, plan in t.world.plan.items():
        places |= {name: Place(branch, floor) for floor, name in plan.specials.items()}
    return places
