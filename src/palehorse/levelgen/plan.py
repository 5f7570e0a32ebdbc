"""Rolls one game's dungeon from its branches."""

from palehorse.content.contents import Catalogue
from palehorse.content.reading import ContentError
from palehorse.content.roll import Roll
from palehorse.content.schema.places import Branch, Entrance, Landmark, Maker
from palehorse.content.schema.roles import Role
from palehorse.content.schema.rooms import ThemedRoom
from palehorse.dice import Dice
from palehorse.levelgen import omens, themes
from palehorse.state.place import Place
from palehorse.state.world import BranchPlan

_TRIES = 500


def plan_dungeon(dice: Dice, content: Catalogue, role: Role) -> dict[str, BranchPlan]:
    plans, dealt = _plan_branches(dice, content.branches, role), list[str]()
    for name, plan in plans.items():
        themes.deal(dice, plan, content.branches[name], content.themed_rooms.values(), dealt)
    omens.deal(dice, plans, content.omens.values())
    return plans


def _plan_branches(dice: Dice, branches: dict[str, Branch], role: Role) -> dict[str, BranchPlan]:
    """A branch must be listed after the one that it is entered from."""
    plans: dict[str, BranchPlan] = {}
    for name, branch in sorted(
        branches.items(), key=lambda pair: _is_in_a_vault(pair[1], branches)
    ):
        if branch.role not in (None, role.name) and not (role.quest and role.quest.branch == name):
            continue
        plan = plans[name] = _roomy_plan(dice, branch, branches)
        way = branch.entrance
        if way and way.needs_amulet:
            plan.top = -1
        elif way and way.by != "phasing":
            _attach(dice, plan, way, plans)
    return plans


def _is_in_a_vault(branch: Branch, branches: dict[str, Branch]) -> bool:
    """Or behind one. These are planned last, so as to keep clear of every other way in."""
    way = branch.entrance
    return way is not None and (way.in_vault or _is_in_a_vault(branches[way.branch], branches))


def site_drawn(plan: BranchPlan, branch: Branch, name: str) -> Place:
    """Put one of a branch's drawn levels where it belongs, whatever the dice had put there."""
    floors = [floor for each in branch.fillers if name in each.level for floor in each.floors]
    floor = min(floors, default=len(plan.makers) // 2 + 1)
    for mark in branch.landmarks:
        if name in (*mark.level, *mark.then):
            landmark = name if name in mark.then else mark.name or mark.level[0]
            floor = plan.names.setdefault(landmark, min(mark.floors.least, len(plan.makers)))
    plan.specials[floor] = name
    return Place(branch.name, floor)


def site_themed(plans: dict[str, BranchPlan], design: ThemedRoom, maker: Maker) -> Place:
    """Make it the only themed room of the generated floor that is nearest to its depths."""
    for name in design.branches:
        if name in plans and (floor := plans[name].reserve(design, maker)):
            return Place(name, floor)
    raise ContentError(f"No branch of {design.name}'s has a generated floor for it.")


def _roomy_plan(dice: Dice, branch: Branch, branches: dict[str, Branch]) -> BranchPlan:
    for _ in range(_TRIES):
        plan = _plan_branch(dice, branch)
        if plan and _leaves_a_way_in(plan, branch.name, branches):
            return plan
    fault = "its floors have no room for its landmarks, and the ways into other branches"
    raise ContentError(f"branches.{branch.name}: {fault}.")


def _span(roll: Roll) -> range:
    return range(roll.least, roll.most + 1)


def _sites(way: Entrance, parent: BranchPlan) -> list[int]:
    if way.floors is None:
        return [len(parent.makers)]
    if way.after and way.after not in parent.names:
        return []
    start = parent.names[way.after] if way.after else 0
    sites = [start + n for n in _span(way.floors) if 1 <= start + n <= len(parent.makers)]
    if way.before in parent.names:
        sites = [n for n in sites if n < parent.names[way.before]]
    if way.in_vault:
        sites = [n for n in sites if parent.makers[n - 1] == "rooms"]
    return [n for n in sites if not ((way.apart or way.in_vault) and n in parent.specials)]


def _leaves_a_way_in(plan: BranchPlan, name: str, branches: dict[str, Branch]) -> bool:
    ways = (branch.entrance for branch in branches.values())
    return all(_sites(way, plan) for way in ways if way and way.branch == name)


def _attach(dice: Dice, plan: BranchPlan, way: Entrance, plans: dict[str, BranchPlan]) -> None:
    parent, forks = plans[way.branch], [each.entered_from for each in plans.values()]
    sites = _sites(way, parent)
    if way.in_vault:
        sites = [n for n in sites if Place(way.branch, n) not in forks] or sites
    floor = dice.pick(sites)
    plan.entered_from = Place(way.branch, floor)
    plan.top = parent.top + floor - 1 + (0 if way.by == "portal" else -1 if plan.rises else 1)
    if way.depth:
        plan.top = way.depth(dice)


def _plan_branch(dice: Dice, branch: Branch) -> BranchPlan | None:
    """None if its landmarks have crowded each other out."""
    floors = branch.floors(dice)
    plan = BranchPlan(1, [], rises=branch.rises)
    for landmark in branch.landmarks:
        if dice.chance(landmark.percent, 100) and not _site(dice, plan, landmark, floors):
            return None
    if branch.sealed and floors - 1 in plan.specials:
        return None
    plan.makers = [_maker(dice, branch, plan, floor) for floor in range(1, floors + 1)]
    for floor in range(1, floors + 1):
        if floor not in plan.specials and (filler := branch.filler(floor)) and filler.level:
            plan.specials[floor] = dice.pick(filler.level)
    return plan


def _site(dice: Dice, plan: BranchPlan, landmark: Landmark, floors: int) -> bool:
    levels = (dice.pick(landmark.level), *landmark.then)
    starts = [floors + 1 - n if landmark.from_bottom else n for n in _span(landmark.floors)]
    starts = [n for n in starts if 1 <= n <= floors + 1 - len(levels)]
    free = [n for n in starts if plan.specials.keys().isdisjoint(range(n, n + len(levels)))]
    if free:
        first = dice.pick(free)
        plan.specials |= dict(enumerate(levels, first))
        plan.names |= {
            name: n for n, name in enumerate((landmark.name or levels[0], *levels[1:]), first)
        }
        plan.names |= dict.fromkeys(landmark.also, first)
    return bool(free)


def _maker(dice: Dice, branch: Branch, plan: BranchPlan, floor: int) -> Maker:
    if (filler := branch.filler(floor)) and filler.maker:
        return filler.maker
    for stretch in branch.stretches:
        if floor > plan.names.get(stretch.below, floor) and dice.chance(stretch.percent, 100):
            return stretch.maker
    return (
        dice.weighted(list(branch.mix), list(branch.mix.values())) if branch.mix else branch.maker
    )
