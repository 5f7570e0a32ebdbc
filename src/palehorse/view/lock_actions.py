"""The ways past a lock that the hero knows themselves to have."""

from collections.abc import Iterator
from typing import NamedTuple

from palehorse.content import effects
from palehorse.content.schema.effects import Beam
from palehorse.content.schema.objects import ObjectType
from palehorse.rules.actions import locks
from palehorse.rules.context import Context
from palehorse.rules.queries import objects, spells
from palehorse.rules.queries.places.senses import perceives, trusts_eyes, within_ken
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.questions import FIXTURE
from palehorse.state.geometry import DIRECTION, Direction, Spot
from palehorse.state.item import Item
from palehorse.view import here_actions, items, means
from palehorse.view.action import Action

Ways = Iterator[tuple[str, Action]]


class Lock(NamedTuple):
    ways: dict[str, Action]
    """The gentlest first. Those that `autounlock` knows are under its words for them."""
    caution: str = ""
    """Who would object."""


def on_a_door(t: Context, spot: Spot) -> Lock:
    return Lock(_feasible(t, _past_a_door(t, DIRECTION[spot - t.you.spot])), _caution(t, spot))


def on_a_box(t: Context, which: int | str) -> Lock | None:
    """By its place in the heap underfoot, or its letter. None, unless it is known to be locked."""
    carried = {item.letter: item for item in t.you.pack}
    box = carried.get(which) if isinstance(which, str) else _lying(t, which)
    if box is None or not (box.known.lock and box.box.locked):
        return None
    if isinstance(which, str):
        return Lock({"drop": Action("drop", "put it down, and then loot it", (which,))})
    return Lock(_feasible(t, _into_a_box(t, box, which)))


def _lying(t: Context, place: int) -> Item | None:
    return dict(here_actions.within_reach(t)).get(place)


def _feasible(t: Context, ways: Ways) -> dict[str, Action]:
    found: dict[str, Action] = {}
    for name, action in ways:
        if any(means.feasible(t, [action])):
            found.setdefault(name, action)
    return found


def _past_a_door(t: Context, way: Direction) -> Ways:
    yield "untrap", Action("untrap", "check the door for traps", way=way)
    if key := means.key(t):
        label = f"unlock the door with {means.your(t, key)}"
        yield "apply-key", Action("apply", label, (key.letter,), way, lying=FIXTURE)
    yield from _magic(t, "open")
    if _can_kick(t):
        yield "kick", Action("kick", "kick it down", way=way, brief="Kick")
    for tool in means.tools(t, "dig"):
        if means.can_wield(t, tool):
            doing = "dig" if objects.is_pick(t.kind(tool)) else "chop"
            yield "dig", Action("apply", f"{doing} through with {means.your(t, tool)}")
    yield from _magic(t, "smash")
    yield from _magic(t, "digging")


def _into_a_box(t: Context, box: Item, place: int) -> Ways:
    name = item_names.brief(t, box)
    yield "untrap", Action("untrap", f"check {name} for traps", way="self", lying=place)
    if key := means.key(t):
        label = f"unlock {name} with {means.your(t, key)}"
        yield "apply-key", Action("apply", label, (key.letter,), "self", lying=place)
    yield from _magic(t, "open", " downward")
    if (arms := locks.lever(t)) and (weapon := t.you.using("weapon")):
        label = f"{'pry' if arms.blade else 'bash'} it open with {means.your(t, weapon)}"
        yield "force", Action("force", label, lying=place, brief="Force")
    if _can_kick(t):
        yield "kick from beside", Action("kick", "kick it from the next square")


def _can_kick(t: Context) -> bool:
    """A rider's kick lands on the steed, and one who floats has nothing to brace against."""
    return not t.you.mount and not has(t, t.you, "levitation")


def _magic(t: Context, work: str, aim: str = "") -> Ways:
    """A spell before a wand, which runs out. `work` is what it must do to a square."""
    for known in t.hero.spells:
        if known.forgotten_at > t.world.turn and _does(t, t.catalogue.objects[known.book], work):
            yield work, Action("cast", f"cast {spells.spell_name(known.book)}{aim}")
    for wand in t.you.pack:
        kind = t.kind(wand)
        if kind.category == "wand" and _does(t, kind, work):
            seen = items.thing(t, wand)
            if seen.kind and (seen.charges is None or seen.charges > 0):
                yield work, Action("zap", f"zap {means.your(t, wand)}{aim}")


def _does(t: Context, kind: ObjectType, work: str) -> bool:
    parts = effects.parts(t.catalogue, kind.effect or ())
    return any((part.things if isinstance(part, Beam) else part) == work for part in parts)


def _caution(t: Context, door: Spot) -> str:
    if not trusts_eyes(t):
        return ""
    is_posted = t.you.spot in t.level.engravings
    if is_posted and any(shop.door == door for shop in t.level.shops):
        return "The shopkeeper will not forgive a broken door."
    officers = [who for who in within_ken(t) if has(t, who, "keeps-the-peace")]
    is_watched = any(who.attitude == "peaceful" and perceives(t, who) for who in officers)
    return "The watch is looking." if is_watched else ""
