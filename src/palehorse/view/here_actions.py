"""What the hero can do on their own square, as far as they know."""

from collections.abc import Callable, Iterator

from palehorse.content.terrain import Terrain
from palehorse.rules.actions import abilities, forging, locks
from palehorse.rules.actions.inventory import containers, floor
from palehorse.rules.context import Context
from palehorse.rules.features.forging import menus
from palehorse.rules.queries import objects, skills
from palehorse.rules.queries.attributes import is_weak, role
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import trusts_eyes
from palehorse.rules.queries.places.sight import PITS
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import impressions, item_names, names
from palehorse.rules.questions import FIXTURE, HANDS
from palehorse.rules.religion import altars, troubles
from palehorse.rules.terrain import forges
from palehorse.rules.traps import holes
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.view import means
from palehorse.view.action import Action

_MOST_LYING = 4
"""Of a heap's corpses or boxes, so many get rows of their own."""
_A_WHILE, _A_LONG_REST = 20, 300
_WARD = "Elbereth"
_DIGGABLE = (Terrain.FLOOR, Terrain.CORRIDOR, Terrain.ICE, Terrain.GRAVE, Terrain.DOORWAY)
DIPPED_INTO = (Terrain.FOUNTAIN, Terrain.WATER, Terrain.FORGE)
_TELEPORTERS = ("teleportation trap", "level teleporter")


def particular(t: Context) -> Iterator[Action]:
    """What this square is for, the likeliest first."""
    if t.you.engulfed:
        yield from _inside(t)
        return
    for part in (_altar, _ways_out, _bill, _boxes, _heap, _furniture, _trap):
        yield from part(t)


def personal(t: Context) -> Iterator[Action]:
    """What the hero's own state calls for."""
    if any(skills.can_advance(t, skill) for skill in t.hero.skills.practice):
        yield Action("enhance", "Enhance a skill", brief="Enhance")
    if has(t, t.you, "creamed"):
        yield Action("wipe", "Wipe your face", brief="Wipe")
    if steed := t.you.mount:
        yield Action("ride", f"Dismount {names.your(t, steed)}")
        yield Action("kick", f"Spur {names.your(t, steed)}")
        yield Action("chat", f"Talk to {names.your(t, steed)}", way="down")


def plea(t: Context) -> Iterator[Action]:
    """For the troubles that the status shows. Whether it is too soon is for the player to judge."""
    if (troubles.is_badly_hurt(t) and t.you.hp < t.you.max_hp) or is_weak(t):
        yield Action("pray", "Pray", brief="Pray")


def usual(t: Context) -> Iterator[Action]:
    """What can be done almost anywhere."""
    you, hero = t.you, t.hero
    if not you.engulfed:
        yield Action("search", "Search")
        yield Action("search", f"Search for {_A_WHILE} turns", times=_A_WHILE)
    yield Action("wait", "Wait a turn")
    if you.hp < you.max_hp or hero.energy < hero.max_energy:
        yield Action("wait", "Rest until you recover", times=_A_LONG_REST)
    yield Action("look", "Look at what is here")
    if you.pack:
        yield Action("droptype", "Drop things")
    yield from _floor(t)
    yield from _on_yourself(t)


def within_reach(t: Context) -> list[tuple[int, Item]]:
    """What lies underfoot, with its place in the heap."""
    return list(enumerate(_known_heap(t))) if ground.reaches_floor(t) else []


def _known_heap(t: Context) -> list[Item]:
    is_known = t.you.spot in t.level.memory.items or not floor.out_of_reach(t)
    return t.level.piles.get(t.you.spot, []) if is_known else []


def _lying(t: Context, suits: Callable[[Item], bool]) -> list[tuple[int, Item]]:
    return [(place, item) for place, item in within_reach(t) if suits(item)]


def _each(
    t: Context, action: Action, doing: str, suits: Callable[[Item], bool]
) -> Iterator[Action]:
    """A row for each thing that suits, or with too many, one that goes through them."""
    found = _lying(t, suits)
    if len(found) > _MOST_LYING:
        yield action._replace(label=doing.format("something here"))
        return
    for place, item in found:
        yield action._replace(label=doing.format(item_names.describe(t, item)), lying=place)


def can_open(t: Context, box: Item) -> bool:
    return not has(t, t.you, "handless") and not (box.known.lock and box.box.locked)


def can_engrave(t: Context) -> bool:
    """To try it on an altar would only give offence."""
    is_fit = t.level.terrain[t.you.spot] not in (Terrain.FOUNTAIN, Terrain.FORGE, Terrain.ALTAR)
    return is_fit and ground.reaches_floor(t) and ground.has_floor(t, t.you.spot)


def can_forge(t: Context) -> bool:
    return not forging.hindrance(t) and not forges.keeper_of(t, t.you.spot)


def can_call(t: Context, item: Item) -> bool:
    """Never of the Amulet, since only one of it and its imitation may be known."""
    kind = t.kind(item)
    return item.known.seen and not item_names.is_known(t, kind) and not means.is_amulet(kind)


def _inside(t: Context) -> Iterator[Action]:
    engulfer = ground.engulfer(t)
    is_seen = engulfer and any(item.known.seen and not item.slot for item in engulfer.pack)
    if is_seen and not has(t, t.you, "cannot-pick-up"):
        yield Action("pickup", "Pick up what is in here")


def offering(t: Context, item: Item) -> Iterator[Action]:
    """Of something carried. No one tap gives the Amulet to the wrong god."""
    god, spot = altars.god_of(t, t.you.spot), t.you.spot
    if god is None or t.you.engulfed:
        return
    label = f"Offer {item_names.brief(t, item)} to {altars.patron(t, spot)}"
    if item.kind == t.staples.corpse:
        yield Action("offer", label, (item.letter,))
    elif t.level.fixtures[spot].high and any(map(means.is_amulet, impressions.might_be(t, item))):
        is_own = god == t.hero.alignment
        label += "" if is_own else ", who is not your god"
        yield Action("offer", label, (item.letter,), brief="Offer" if is_own else "")


def _altar(t: Context) -> Iterator[Action]:
    if altars.god_of(t, t.you.spot) is None:
        return
    carried = [action for item in t.you.pack for action in offering(t, item)]
    amulets = [action for action in carried if action.brief]
    bodies = _lying(t, lambda item: item.kind == t.staples.corpse)
    if len(amulets) == 1:
        yield amulets[0]
    elif carried or bodies:
        is_likely = amulets or not t.level.fixtures[t.you.spot].high
        yield Action("offer", "Make an offering", brief="Offer" if is_likely else "")
    yield from _each(t, Action("offer"), "Offer {}", lambda item: item.kind == t.staples.corpse)
    yield Action("pray", f"Pray at the {altars.describe(t, t.you.spot)}")


def _ways_out(t: Context) -> Iterator[Action]:
    you, terrain = t.you, t.level.terrain[t.you.spot]
    opening = holes.way_down(t)
    if you.trapped:
        yield Action("up", "Struggle free", brief="Struggle")
    elif terrain == Terrain.UP_STAIRS:
        yield Action("up", "Go up the stairs", brief="" if _would_give_up(t) else "Climb")
    if has(t, you, "levitation"):
        if has(t, you, "lands-at-will"):
            yield Action("down", "Come down to the ground")
    elif opening and opening.kind in PITS:
        yield Action("down", f"Go down into the {opening.kind}", brief="Descend")
    elif opening:
        yield Action("down", f"Go down through the {opening.kind}", brief="Descend")
    elif terrain == Terrain.DOWN_STAIRS:
        yield Action("down", "Go down the stairs", brief="Descend")


def _would_give_up(t: Context) -> bool:
    """The stairs lead out of the dungeon, and nothing in the pack may be the Amulet."""
    if t.level.stairs.get(t.you.spot) is not None:
        return False
    return not any(
        means.is_amulet(kind) for item in t.you.pack for kind in impressions.might_be(t, item)
    )


def _bill(t: Context) -> Iterator[Action]:
    if means.is_owed(t.level.shop_at(t.you.spot)):
        yield Action("pay", "Pay your bill", brief="Pay")


def _boxes(t: Context) -> Iterator[Action]:
    def opens(item: Item) -> bool:
        return containers.is_container(t.kind(item)) and can_open(t, item)

    def has_lock(item: Item) -> bool:
        return objects.tagged(t, item, "lockable")

    def may_be_locked(item: Item) -> bool:
        return has_lock(item) and (item.box.locked or not item.known.lock)

    if t.you.spot not in t.level.piles:
        return
    yield from _each(t, Action("loot", brief="Loot"), "Loot {}", opens)
    for place, box in _lying(t, has_lock)[:_MOST_LYING]:
        yield from _keying(t, place, box)
    if locks.lever(t):
        is_stuck = not means.key(t) and _lying(t, lambda box: box.known.lock and box.box.locked)
        forcing = Action("force", brief="Force" if is_stuck else "")
        yield from _each(t, forcing, "Force the lock of {}", may_be_locked)
    yield from _each(t, Action("untrap", way="self"), "Check {} for traps", has_lock)
    yield from _each(t, Action("tip"), "Tip out {}", opens)


def _keying(t: Context, place: int, box: Item) -> Iterator[Action]:
    """While the hero cannot tell which way the key would turn, they are asked."""
    is_open = box.known.lock and not box.box.locked
    key = means.key(t, must_lock=is_open)
    if key is None or (is_open and box.box.broken):
        return
    action = Action("apply", items=(key.letter,), way="self", lying=place)
    what = f"{item_names.brief(t, box)} with {means.your(t, key)}"
    if not box.known.lock:
        yield action._replace(label=f"Try the lock of {what}", lying=None)
    elif is_open:
        yield action._replace(label=f"Lock {what}")
    else:
        yield action._replace(label=f"Unlock {what}", brief="Unlock")


def _heap(t: Context) -> Iterator[Action]:
    if not (heap := _known_heap(t)):
        return
    if not floor.out_of_reach(t):
        what = item_names.describe(t, heap[0]) if len(heap) == 1 else "some of what is here"
        is_deadly = len(heap) == 1 and _is_deadly_to_touch(t, heap[0])
        yield Action("pickup", f"Pick up {what}", brief="" if is_deadly else "Pick up")
    yield from _each(t, Action("eat"), "Eat {}", lambda item: means.can_eat(t, item))
    if kit := means.tool(t, "tinning-kit"):
        tinning = Action("apply", items=(kit.letter,))
        yield from _each(t, tinning, "Tin {}", lambda item: item.kind == t.staples.corpse)


def _is_deadly_to_touch(t: Context, item: Item) -> bool:
    """No button that does not name it should lead to that."""
    is_stony = item.kind == t.staples.corpse and objects.is_petrifying(t, item)
    return objects.is_rider_corpse(t, item) or (is_stony and not t.you.using("gloves"))


def calling(t: Context, spot: Spot) -> Iterator[Action]:
    item = t.level.memory.items.get(spot)
    if item and trusts_eyes(t) and can_call(t, item):
        look = item_names.appearance(t, t.kind(item))
        yield Action("call", f"Name the type: {look}", spot=spot, row="f")


def _furniture(t: Context) -> Iterator[Action]:
    here = ground.underfoot(t)
    name = ground.terrain_name(t, t.you.spot)
    if here in (Terrain.FOUNTAIN, Terrain.SINK):
        yield Action("quaff", f"Drink from the {name}", lying=FIXTURE)
    if can_forge(t) and menus.pieces(t):
        yield Action("forge", "Remake something at the forge", brief="Forge")
    can_dip = any(item.kind != t.staples.gold for item in t.you.pack)
    if here in DIPPED_INTO and can_dip:
        yield Action("dip", f"Dip something into the {name}", lying=FIXTURE)
    if here == Terrain.THRONE and not t.you.mount:
        yield Action("sit", "Sit on the throne", brief="Sit")


def _trap(t: Context) -> Iterator[Action]:
    trap = t.level.traps.get(t.you.spot)
    if trap is None or not trap.seen:
        return
    if trap.kind in _TELEPORTERS:
        yield Action("teleport", f"Use the {trap.kind}", brief="Teleport")
    if t.catalogue.traps[trap.kind].disarm_one_in and ground.reaches_floor(t):
        yield Action("untrap", f"Disarm the {trap.kind}", way="self")


def _floor(t: Context) -> Iterator[Action]:
    here = ground.underfoot(t)
    if can_engrave(t):
        yield Action("engrave", "Engrave")
        if here != Terrain.GRAVE:
            yield Action("engrave", f"Write {_WARD} in the dust", (HANDS,), text=_WARD)
    if not ground.reaches_floor(t):
        return
    if not t.you.mount and here not in (Terrain.THRONE, Terrain.ALTAR, Terrain.FORGE):
        yield Action("sit", "Sit down")
    picks = [each for each in means.tools(t, "dig") if objects.is_pick(t.kind(each))]
    if picks and means.can_wield(t, picks[0]) and here in _DIGGABLE:
        label = f"Dig down with {means.your(t, picks[0])}"
        yield Action("apply", label, (picks[0].letter,), "down")


def _on_yourself(t: Context) -> Iterator[Action]:
    if any(t.kind(item).category == "wand" for item in t.you.pack):
        yield Action("zap", "Zap a wand at yourself", way="self")
        yield Action("zap", "Zap a wand downward", way="down")
    if any(t.catalogue.objects[known.book].aimed for known in t.hero.spells):
        yield Action("cast", "Cast a spell at yourself", way="self")
    if (scope := means.tool(t, "stethoscope")) and not has(t, t.you, "deaf"):
        yield Action("apply", "Listen to yourself", (scope.letter,), "self")
    if able := abilities.owned(t):
        name = able[0].name if len(able) == 1 else "use an ability"
        yield Action("monster", name[0].upper() + name[1:])
    if role(t).fighting.turning:
        yield Action("turn", "Turn undead")
    if altars.god_of(t, t.you.spot) is None or t.you.engulfed:
        yield Action("pray", "Pray")
