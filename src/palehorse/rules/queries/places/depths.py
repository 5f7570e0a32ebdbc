"""Where levels lie, and how hard they are."""

from palehorse.content.schema.places import Branch, SpecialLevel
from palehorse.content.terms import Category
from palehorse.rules.context import Context
from palehorse.rules.queries.objects import has_amulet
from palehorse.state.place import Place


def branch(t: Context) -> Branch:
    return t.catalogue.branches[t.level.place.branch]


def design(t: Context, place: Place) -> SpecialLevel | None:
    return t.catalogue.levels.get(t.world.plan[place.branch].specials.get(place.floor, ""))


def object_odds(t: Context) -> dict[Category, int]:
    drawn = design(t, t.level.place)
    own = drawn.object_odds if drawn else {}
    return own or branch(t).object_odds or t.catalogue.dungeon.object_odds


def depth_of(t: Context, place: Place) -> int:
    return t.world.plan[place.branch].depth_of(place.floor)


def floors_in(t: Context, name: str) -> int:
    return len(t.world.plan[name].makers)


def _last_floor(t: Context, name: str) -> Place:
    return Place(name, floors_in(t, name))


def _underneath(t: Context, name: str) -> str | None:
    """The branch that lies right under another's last floor."""
    for each in t.catalogue.branches.values():
        if each.entrance and each.entrance.branch == name and each.entrance.by == "fall":
            return each.name
    return None


def bottom(t: Context) -> int:
    """The depth of the deepest level of all."""
    start = t.catalogue.dungeon.start
    return depth_of(t, _last_floor(t, _underneath(t, start) or start))


def difficulty(t: Context) -> int:
    level = t.level
    if "endgame" in level.flags:
        depth = bottom(t) + t.catalogue.dungeon.endgame_bonus + t.you.level // 2
    elif has_amulet(t, t.you):
        depth = t.world.deepest
    else:
        depth = level.depth + 2 * level.place.floor * branch(t).rises
    return depth + 10 * bool(t.hero.birthright.heirloom)


def floors_below(t: Context) -> int:
    """In this branch, as far as it is open."""
    here, last = t.level.place, _last_floor(t, t.level.place.branch)
    if branch(t).rises:
        return here.floor - 1
    return max(0, last.floor - here.floor - (branch(t).sealed and not t.world.invoked))


def below(t: Context, drop: int = 1) -> Place | None:
    """Where a hole in the floor would lead."""
    here = t.level.place
    if floors_below(t):
        return Place(here.branch, here.floor + (-drop if branch(t).rises else drop))
    lower = _underneath(t, here.branch)
    return Place(lower, 1) if lower else None


def can_fall(t: Context) -> bool:
    return below(t) is not None and "hard-floor" not in t.level.flags


def place_at_depth(t: Context, depth: int, unhindered: bool = False) -> Place:
    """The nearest level to that depth in this branch or, above it, in those that lead here.

    Past the end of the dungeon is the top of what lies under it, and from a remote level no
    other is in reach, unless `unhindered`.
    """
    if "remote" in t.level.flags and not unhindered:
        return t.level.place
    name, plans = t.level.place.branch, t.world.plan
    if any(flag in t.level.flags for flag in ("endgame", "timeless", "remote")):
        name = t.catalogue.dungeon.start
    while (plans[name].rises or depth < plans[name].top) and (above := plans[name].entered_from):
        name = above.branch
    if depth > depth_of(t, _last_floor(t, name)) and (lower := _underneath(t, name)):
        name, depth = lower, depth if unhindered else 0
    last = floors_in(t, name)
    last -= t.catalogue.branches[name].sealed and not (t.world.invoked or unhindered)
    return Place(name, min(last, max(1, depth - plans[name].top + 1)))


def way_out(t: Context) -> Place | None:
    """Where the top staircase leads a hero who has the Amulet."""
    for each in t.catalogue.branches.values():
        if each.entrance and each.entrance.needs_amulet:
            return Place(each.name, 1)
    return None


def is_barred(t: Context, place: Place) -> bool:
    """The quest goes on past its first level only by its leader's word, or once they are gone."""
    quest = t.catalogue.roles[t.hero.role].quest
    if quest is None or place.branch != quest.branch or place.floor == 1:
        return False
    progress = t.world.quest
    return not (progress.permitted or progress.leaderless or quest.leader in t.world.kills)


def named_places(t: Context) -> dict[str, Place]:
    places = {name: Place(name, 1) for name in t.world.plan}
    for name, plan in t.world.plan.items():
        places |= {landmark: Place(name, floor) for landmark, floor in plan.names.items()}
    if quest := t.catalogue.roles[t.hero.role].quest:
        places["quest"] = Place(quest.branch, 1)
    return places
