"""What the hero can do to another square, as far as they know."""

from collections.abc import Iterator

from palehorse.content.terrain import GROUND, LIQUIDS, OPEN, Terrain
from palehorse.rules.actions import abilities, bookkeeping
from palehorse.rules.actions.inventory import throwing
from palehorse.rules.actions.magic import casting
from palehorse.rules.actions.moving import riding, shouldering, walking
from palehorse.rules.actions.tools import reaching
from palehorse.rules.context import Context
from palehorse.rules.effects import leaping
from palehorse.rules.equipment import saddles
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.places import footing, ground, routes
from palehorse.rules.queries.places.senses import apparent_attitude, perceives, sees
from palehorse.rules.queries.places.sight import can_see, in_line_of_sight, is_in_pit
from palehorse.rules.queries.stats import conferred
from palehorse.rules.queries.traits import from_gear, has
from palehorse.rules.queries.words import impressions, item_names, names
from palehorse.rules.questions import FIXTURE
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import DIRECTION, Direction, Spot
from palehorse.state.item import Item
from palehorse.view import drawing, here_actions, means
from palehorse.view.action import Action

_WALLS = (Terrain.WALL, Terrain.STONE, Terrain.UNSEEN)
_WORTH_A_KICK = (Terrain.SINK, Terrain.THRONE, Terrain.TREE, Terrain.WALL)
_BRINKS = LIQUIDS | {Terrain.AIR}


def of(t: Context, spot: Spot) -> Iterator[Action]:
    if engulfer := ground.engulfer(t):
        yield from _from_inside(t, engulfer)
        return
    who, way = perceived_at(t, spot), DIRECTION.get(spot - t.you.spot)
    if way is None:
        yield from _further_off(t, spot)
    elif who:
        yield from _monster(t, who, spot, way)
    elif is_occupied(t, spot):
        yield from _unseen(t, way)
    else:
        yield from _ground(t, spot, way)
    if way and (who or is_occupied(t, spot) or t.level.memory.terrain[spot] not in LIQUIDS):
        yield from _shots(t, spot, way)
    if who and (is_deluded(t) or not bookkeeping.keeps_its_name(t, who)):
        yield Action("name", "Name it", spot=spot, row="m")
    elif not is_occupied(t, spot):
        yield from here_actions.calling(t, spot)


def is_deluded(t: Context) -> bool:
    return has(t, t.you, "hallucinating")


def perceived_at(t: Context, spot: Spot) -> Creature | None:
    who = t.level.monster_at(spot)
    return who if who and perceives(t, who) else None


def is_occupied(t: Context, spot: Spot) -> bool:
    """Whether the map shows a monster there, or a sign of one."""
    who = t.level.monster_at(spot)
    is_shown = who is not None and (perceives(t, who) or drawing.warning(t, who) > 0)
    return is_shown or spot in t.level.memory.unseen


def _from_inside(t: Context, engulfer: Creature) -> Iterator[Action]:
    way = DIRECTION.get(engulfer.spot - t.you.spot, "n")
    yield Action("fight", "Attack it", way=way, brief="Attack")
    yield from _shots(t, engulfer.spot, way)
    yield from _kick(t, "Kick it", way)
    yield from _listening(t, "it", way)


def _kick(t: Context, label: str, way: Direction, brief: str = "") -> Iterator[Action]:
    if not t.you.mount:
        yield Action("kick", label, way=way, brief=brief)


def _listening(t: Context, what: str, way: Direction) -> Iterator[Action]:
    if (scope := means.tool(t, "stethoscope")) and not has(t, t.you, "deaf"):
        yield Action("apply", f"Listen to {what} with {means.your(t, scope)}", (scope.letter,), way)


def _unseen(t: Context, way: Direction) -> Iterator[Action]:
    yield Action("fight", "Attack whatever is there", way=way)
    yield Action("search", "Search, to find out if it is still there")
    yield Action("step", "Step there without attacking", way=way)
    yield Action("chat", "Talk to it", way=way)
    yield from _listening(t, "it", way)


def _monster(t: Context, who: Creature, spot: Spot, way: Direction) -> Iterator[Action]:
    attitude, name = apparent_attitude(t, who), names.the(t, who)
    if attitude == "hostile":
        yield Action("fight", f"Attack {name}", way=way)
    elif walking.is_safe_pet(t, who):
        yield Action("move", f"Swap places with {names.your(t, who)}", way=way)
    if not is_deluded(t) and shouldering.is_possible(t, who):
        yield Action("step", f"Shoulder past {name}", way=way)
    shop = next((shop for shop in t.level.shops if shop.keeper == who.id), None)
    if shop and not is_deluded(t) and (means.is_owed(shop) or attitude == "hostile"):
        yield Action("pay", f"Pay {name}")
    if spot == who.spot:
        is_for_hire = attitude != "hostile" and not is_deluded(t) and has(t, who, "smith")
        about = ", to have something remade" * is_for_hire
        yield Action("chat", f"Talk to {name}{about}", way=way)
    if not is_deluded(t) and spot == who.spot:
        yield from _tack(t, who, way)
    yield from _listening(t, name, way)
    if attitude != "hostile" and not who.pet:
        yield Action("move", f"Attack {name}", way=way)  # which asks first, as F would not
    yield from _kick(t, f"Kick {name}", way)
    for whip in means.tools(t, "whip")[:1]:
        if means.can_wield(t, whip):
            yield Action("apply", f"Lash it with {means.your(t, whip)}", (whip.letter,), way)
    if sees(t, who) and ground.reaches_floor(t):
        yield from _disarming(t, spot, way)


def _tack(t: Context, who: Creature, way: Direction) -> Iterator[Action]:
    name = names.your(t, who)
    is_saddled = who.using("saddle") is not None and sees(t, who)
    is_ready = is_saddled or saddles.is_willing(t, who)
    if is_ready and who.pet and not t.you.mount and not riding.hindrance(t, who):
        yield Action("ride", f"Ride {name}", way=way)
    is_box_here = any(means.is_for(t, item, "container", "tricks") for item in _underfoot(t))
    if is_saddled and not is_box_here:
        yield Action("loot", f"Take the saddle off {name}", way=way)
    if not is_saddled and has(t, who, "steed") and (saddle := means.tool(t, "saddle")):
        yield Action("apply", f"Saddle {name}", (saddle.letter,), way)
    leashes = means.tools(t, "leash")
    if held := next((leash for leash in leashes if leash.extra.tether == who.id), None):
        yield Action("apply", f"Let {name} off the leash", (held.letter,), way)
    elif who.pet and (spare := next((leash for leash in leashes if not leash.extra.tether), None)):
        yield Action("apply", f"Put {name} on a leash", (spare.letter,), way)


def _underfoot(t: Context) -> list[Item]:
    return t.level.memory.heaps.get(t.you.spot, [])


def _ground(t: Context, spot: Spot, way: Direction) -> Iterator[Action]:
    known = t.level.memory.terrain[spot]
    if known == Terrain.CLOSED_DOOR:
        yield from closed_door(t, spot, way)
    elif known == Terrain.OPEN_DOOR and spot not in t.level.memory.items and not is_in_pit(t):
        yield Action("close", "Close the door", way=way)
    yield from _stepping(t, spot, way)
    yield from _disarming(t, spot, way)
    yield from _digging(t, spot, way)
    if known in _WALLS:
        yield Action("search", "Search for a secret way")
        yield Action("search", "Search for 20 turns", times=20)
        yield from _listening(t, "it", way)
    if spot in t.level.memory.items and not _is_boulder(t, spot):
        yield from _kick(t, "Kick what lies there", way)
    elif known in _WORTH_A_KICK:
        yield from _kick(t, f"Kick the {GROUND[known].name}", way)
    if OPEN[known]:
        yield Action("fight", "Attack the square", way=way)
    yield from _reaching(t, spot)


def is_locked(t: Context, spot: Spot) -> bool:
    memory = t.level.memory
    return spot in memory.locked and memory.terrain[spot] == Terrain.CLOSED_DOOR


def closed_door(t: Context, spot: Spot, way: Direction) -> Iterator[Action]:
    locked, key = is_locked(t, spot), means.key(t)
    if key and locked:
        label = f"Unlock the door with {means.your(t, key)}"
        yield Action("apply", label, (key.letter,), way, lying=FIXTURE, brief="Unlock")
    if not locked and not is_in_pit(t):
        yield Action("open", "Open the door", way=way)
    if not has(t, t.you, "levitation"):
        yield from _kick(t, "Kick the door", way, "Kick" * (locked and not key))
    if key and not locked:
        yield Action("apply", f"Try the lock with {means.your(t, key)}", (key.letter,), way)
    if locked and not is_in_pit(t):
        yield Action("open", "Try the door again", way=way)
    yield Action("untrap", "Check the door for traps", way=way)


def _is_boulder(t: Context, spot: Spot) -> bool:
    item = t.level.memory.items.get(spot)
    return item is not None and item.kind == t.staples.boulder and not is_deluded(t)


def is_passable(t: Context, spot: Spot) -> bool:
    """Whether walking into it might come to anything."""
    known, you = t.level.memory.terrain[spot], t.you
    if OPEN[known] or known in (Terrain.UNSEEN, Terrain.CLOSED_DOOR, Terrain.BARS):
        return True
    held = you.using("weapon")
    digs = t.world.options.autodig and held is not None and objects.is_pick(t.kind(held))
    chews = has(t, you, "tunnels") and not has(t, you, "needs-pick")
    return digs or chews or has(t, you, "phases")


def is_barred(t: Context, spot: Spot) -> bool:
    """Whether a plain step there would only be refused."""
    is_a_brink = t.level.memory.terrain[spot] in _BRINKS and ground.has_floor(t, t.you.spot)
    if is_a_brink and footing.obstacle(t, spot) and not _is_boulder(t, spot):
        return True
    return is_locked(t, spot) or not is_passable(t, spot)


def toward(t: Context, goal: Spot) -> Action:
    """Travel, or a step round a neighbour whom it would only stop at, again and again."""
    here = t.you.spot
    crowd = [s for s in geometry.around(here) if (who := perceived_at(t, s)) and not who.pet]
    path = routes.toward(t, goal) if crowd else []
    if len(path) > 1 and path[-1] in crowd:
        free = [s for s in geometry.around(here) if _is_free(t, here, s)]
        detours = [s for s in free if any(_is_free(t, s, onward) for onward in path[-3:-1])]
        if detours:
            return Action("step", way=DIRECTION[geometry.by_distance(detours, goal)[0] - here])
    return Action("travel", spot=goal)


def _is_free(t: Context, start: Spot, end: Spot) -> bool:
    is_near = geometry.adjacent(start, end) and not is_occupied(t, end)
    return is_near and routes.can_step(t, start, end - start, through_doors=False)


def _stepping(t: Context, spot: Spot, way: Direction) -> Iterator[Action]:
    known = t.level.memory.terrain[spot]
    if known == Terrain.CLOSED_DOOR or not is_passable(t, spot):
        return
    if _is_boulder(t, spot):
        if not has(t, t.you, "levitation"):
            yield Action("move", "Push the boulder", way=way)
    elif known in _BRINKS:
        yield Action("step", f"Step into the {GROUND[known].name}", way=way)
    else:
        yield Action("travel" if is_round_a_corner(t, spot) else "move", "Go there", (), way, spot)
        if spot in t.level.memory.items:
            yield Action("step", "Go there, and pick nothing up", way=way)


def is_round_a_corner(t: Context, spot: Spot) -> bool:
    """A door's frame is in the way of the one diagonal step."""
    known, here = t.level.memory.terrain, t.you.spot
    is_framed = known[here] in t.level.straits or known[spot] in t.level.straits
    is_diagonal = spot - here in geometry.DIAGONAL and not has(t, t.you, "phases")
    return is_diagonal and is_framed and bool(OPEN[known[spot]]) and not _is_boulder(t, spot)


def _disarming(t: Context, spot: Spot, way: Direction) -> Iterator[Action]:
    trap = t.level.traps.get(spot)
    if trap is None or not trap.seen:
        return
    name = impressions.trap(t, spot)
    can_disarm = is_deluded(t) or t.catalogue.traps[trap.kind].disarm_one_in > 0
    if can_disarm and ground.reaches_floor(t):
        yield Action("untrap", f"Disarm the {name}", way=way)
    if spot in t.level.memory.items:
        yield Action("showtrap", "Name the trap under it", spot=spot)


def _digging(t: Context, spot: Spot, way: Direction) -> Iterator[Action]:
    known, item = t.level.memory.terrain[spot], t.level.memory.items.get(spot)
    is_stonework = item is not None and t.kind(item).category == "boulder" and not is_deluded(t)
    for tool in means.tools(t, "dig"):
        if objects.is_pick(t.kind(tool)):
            is_suited = is_stonework or known in (*_WALLS, Terrain.CLOSED_DOOR)
            doing = "Break it up" if is_stonework else "Dig through it"
        else:
            is_suited, doing = known in (Terrain.TREE, Terrain.CLOSED_DOOR), "Chop it down"
        if is_suited and means.can_wield(t, tool):
            yield Action("apply", f"{doing} with {means.your(t, tool)}", (tool.letter,), way)


def _further_off(t: Context, spot: Spot) -> Iterator[Action]:
    here, is_target = t.you.spot, is_occupied(t, spot)
    travel = toward(t, spot)._replace(label="Go toward it" if is_target else "Travel there")
    if not is_target:
        yield travel
    yield from _reaching(t, spot)
    if geometry.in_line(here, spot):
        yield from _shots(t, spot, DIRECTION[geometry.step_toward(here, spot)])
    elif _knows_a_storm(t) and in_line_of_sight(t, spot):
        yield Action("cast", "Cast a spell at it", spot=spot)
    if is_target:
        yield travel


def _knows_a_storm(t: Context) -> bool:
    return any(casting.storms_down(t, t.catalogue.objects[each.book]) for each in t.hero.spells)


def _firing(t: Context, ready: Item, at: str, way: Direction) -> Iterator[Action]:
    arms, spare = t.kind(ready).weapon, t.you.using("alternate")
    is_ammunition = arms is not None and arms.use == "ammunition"
    by_hand = is_ammunition and not gear.launches(t, t.you.using("weapon"), ready)
    if by_hand and spare and gear.launches(t, spare, ready):
        yield Action("swap", f"Swap to {means.your(t, spare)}")
    yield Action("fire", f"Fire {means.your(t, ready)} {at}{', by hand' * by_hand}", way=way)


def _shots(t: Context, spot: Spot, way: Direction) -> Iterator[Action]:
    at = "at it" if t.you.engulfed or is_occupied(t, spot) else "that way"
    if ready := throwing.readied(t):
        yield from _firing(t, ready, at, way)
    if any(t.catalogue.objects[known.book].aimed for known in t.hero.spells):
        yield Action("cast", f"Cast a spell {at}", way=way, spot=spot)
    if any(t.kind(item).category == "wand" for item in t.you.pack):
        yield Action("zap", f"Zap a wand {at}", way=way)
    if t.you.pack:
        yield Action("throw", f"Throw something {at}", way=way)
    if any(ability.aimed for ability in abilities.owned(t)):
        yield Action("monster", f"Use an ability {at}", way=way)
    if at == "at it" and not t.you.engulfed:
        if camera := means.tool(t, "camera"):
            yield Action("apply", "Take its picture", (camera.letter,), way)
        if mirror := means.tool(t, "mirror"):
            yield Action("apply", f"Show it {means.your(t, mirror)}", (mirror.letter,), way)


def _reaching(t: Context, spot: Spot) -> Iterator[Action]:
    distance = geometry.squared(spot, t.you.spot)
    for tool in means.tools(t, "polearm", "hook"):
        nearest, furthest = reaching.span(t, tool)
        is_in_reach = nearest <= distance <= furthest and in_line_of_sight(t, spot)
        is_hook = t.kind(tool).use == "hook"
        if is_in_reach and (is_hook or is_occupied(t, spot)) and means.can_wield(t, tool):
            label = f"{'Hook' if is_hook else 'Hit'} it with {means.your(t, tool)}"
            yield Action("apply", label, (tool.letter,), spot=spot)
    if _can_jump_to(t, spot):
        yield Action("jump", "Jump there", spot=spot)


def _can_jump_to(t: Context, spot: Spot) -> bool:
    you, known = t.you, t.level.memory.terrain
    by_gear = any(
        "jumps" in conferred(t, item) and item_names.is_known(t, t.kind(item)) for item in you.pack
    )
    by_nature = "jumps" in you.intrinsics or (
        has(t, you, "jumps") and not from_gear(t, you, "jumps")
    )
    if not (by_gear or by_nature) or leaping.hindrance(t) or not can_see(t, spot):
        return False
    least, most = leaping.span("jumps" in you.intrinsics and not by_gear)
    way = geometry.line(you.spot, spot)
    is_clear = all(OPEN[known[s]] and not (_is_boulder(t, s) or is_occupied(t, s)) for s in way)
    return is_clear and least <= geometry.squared(spot, you.spot) <= most
