"""Rolls one game's dungeon from the shape in dungeon.toml."""

from palehorse.content.places import Branch, Dungeon, Maker
from palehorse.dice import Dice
from palehorse.world.level import Place
from palehorse.world.world import BranchPlan


def plan_dungeon(dice: Dice, dungeon: Dungeon, role: str) -> dict[str, BranchPlan]:
    """A branch must be listed after the one that it is entered from."""
    plans: dict[str, BranchPlan] = {}
    for name, branch in dungeon.branches.items():
        if branch.role not in (None, role):
            continue
        plan = plans[name] = _plan_branch(dice, branch)
        entrance = branch.entrance
        if entrance and entrance.floors:
            parent, floor = plans[entrance.branch], entrance.floors(dice)
            plan.entered_from = Place(entrance.branch, floor)
            plan.top = parent.top + floor - (entrance.by == "portal")
        elif entrance and entrance.needs_amulet:
            plan.top = -len(plan.makers)
    return plans


def _plan_branch(dice: Dice, branch: Branch) -> BranchPlan:
    floors = branch.floors(dice)
    plan = BranchPlan(1, [_maker(dice, branch, floors - floor) for floor in range(floors)])
    for landmark in branch.landmarks:
        floor = landmark.floors(dice)
        if dice.chance(landmark.percent, 100):
            floor = floors + 1 - floor if landmark.from_bottom else floor
            plan.specials[floor] = dice.pick(landmark.level)
    return plan


def _maker(dice: Dice, branch: Branch, from_bottom: int) -> Maker:
    for stretch in branch.stretches:
        if from_bottom <= stretch.last and dice.chance(stretch.percent, 100):
            return stretch.maker
    return branch.maker
