"""Omens: dealing them to a game's floors, and posting a herald on one."""

from collections.abc import Iterable

from palehorse.content.schema.omens import SHALLOWEST, Chance, Omen
from palehorse.content.terrain import OPEN, Terrain
from palehorse.dice import Dice
from palehorse.levelgen import placing, walls
from palehorse.rules.context import Context
from palehorse.rules.core import items, status
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import ground
from palehorse.rules.quest import heralds
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.level import Level, Shadow, Trap
from palehorse.state.place import Place
from palehorse.state.world import BranchPlan

_FAR_ENOUGH = 12
"""Steps from the nearest stairs, beyond which one post is as good as another."""


def deal(dice: Dice, plans: dict[str, BranchPlan], omens: Iterable[Omen]) -> None:
    for omen in omens:
        for chance in omen.chances:
            places = _open_to(plans, omen, chance)
            if places and dice.chance(chance.percent, 100):
                place = dice.pick(places)
                plans[place.branch].omens[place.floor] = omen.name


def _open_to(plans: dict[str, BranchPlan], omen: Omen, chance: Chance) -> list[Place]:
    least, most = max(SHALLOWEST, chance.depths.least), chance.depths.most
    return [
        Place(name, floor)
        for name, plan in plans.items()
        if name in omen.branches
        for floor in plan.generated_floors()
        if least <= plan.depth_of(floor) <= most
        if not _is_near_one(plans, Place(name, floor))
    ]


def _is_near_one(plans: dict[str, BranchPlan], place: Place) -> bool:
    """Whether it has an omen, or one flight of stairs joins it to a floor that has."""
    near = [Place(place.branch, place.floor + step) for step in (-1, 0, 1)]
    near += [Place(name, 1) for name, plan in plans.items() if plan.entered_from == place]
    if place.floor == 1 and (fork := plans[place.branch].entered_from):
        near.append(fork)
    return any(each.floor in plans[each.branch].omens for each in near)


def cast(t: Context, omen: Omen) -> None:
    """Lay it over the current level. With no room for its herald, it passes over."""
    level, part = t.level, omen.herald_at(t.level.depth)
    level.shadow, site = None, _site(t)
    herald = site and monsters.spawn(t, t.catalogue.species[part.monster], site[0], "hostile")
    if not site or not herald:
        return
    post, beside = site
    shadow = level.shadow = Shadow(omen.name, herald.id, post, beside)
    _prepare(t, omen, herald, beside)
    near = [spot for spot in walls.bare_floor(level, geometry.around(post)) if spot != beside]
    placing.follow(t, omen.place, {"post": [post], "beside": [beside], "near": near})
    shadow.wanting = heralds.wanting(t, shadow, omen, herald)


def _prepare(t: Context, omen: Omen, herald: Creature, beside: Spot) -> None:
    when = omen.terms.when if omen.terms else ""
    status.give(t, herald, "waiting")
    herald.mind.known_traps = list(t.catalogue.traps)
    if when == "healed":
        herald.max_hp += omen.herald_at(t.level.depth).amount
    elif when == "filled":
        t.level.traps[beside] = Trap("pit", seen=False)
    elif when == "paid":
        items.empty_pack(herald)


def _site(t: Context) -> tuple[Spot, Spot] | None:
    """A post and the square beside it: in the open, in nobody's room, and far from any way in."""
    level = t.level
    private = [room for room in level.rooms if not room.is_ordinary]
    private += filter(None, (level.vault, level.keep))
    barred = {spot for room in private for spot in room.spots(margin=1)}
    bare = [s for s in walls.bare_ground(level) if s not in barred and s not in level.traps]
    free = dict.fromkeys(s for s in bare if ground.is_vacant(t, t.you, s))
    pairs = [(s, s + step) for s in free for step in (1, geometry.WIDTH) if s + step in free]
    ways = [*level.stairs, *(s for s, trap in level.traps.items() if trap.leads_to), t.you.spot]
    merits = [_merit(level, post, beside, [way for way in ways if way]) for post, beside in pairs]
    best = max(merits, default=0)
    sites = [pair for pair, merit in zip(pairs, merits, strict=True) if merit == best]
    return t.dice.pick(sites) if sites else None


def _merit(level: Level, post: Spot, beside: Spot, ways: list[Spot]) -> int:
    away = min([_FAR_ENOUGH, *(geometry.steps_between(post, way) for way in ways)])
    is_floor = level.terrain[post] == level.terrain[beside] == Terrain.FLOOR
    elbow_room = sum(
        OPEN[level.terrain[s]] for each in (post, beside) for s in geometry.around(each)
    )
    return away + 3 * is_floor + 3 * (elbow_room == 16)
