"""A scenario as it is for the hero's role."""

from msgspec.structs import asdict, replace

from palehorse.content.catalogue import Catalogue
from palehorse.content.scenarios import HeroSpec, Outfit, Scenario
from palehorse.rules.context import Context
from palehorse.rules.queries.attributes import role
from palehorse.scenario.items import one_of


def for_role(t: Context, scenario: Scenario) -> Scenario:
    hero, goal, quest = scenario.hero, scenario.goal, role(t).quest
    for name, outfit in scenario.roles.items():
        for thing in outfit.instead:
            one_of(thing, hero.carrying, f"roles.{name}.instead")
    outfits = {role_named(n, t.catalogue, "roles"): each for n, each in scenario.roles.items()}
    hero = replace(hero, role=hero.role and role_named(hero.role, t.catalogue, "hero.role"))
    if t.hero.role in outfits:
        hero = _refitted(hero, t.hero.role, outfits[t.hero.role])
    if goal and quest:
        text = goal.text.replace("{leader}", _leader(t, quest.leader))
        goal = replace(
            goal, text=text.replace("{artifact}", quest.artifact.replace("The ", "the "))
        )
    return replace(scenario, hero=hero, goal=goal)


def role_named(given: str, content: Catalogue, key: str) -> str:
    """By its name or its code."""
    coded = {role.code.lower(): name for name, role in content.roles.items()}
    return one_of(coded.get(given.lower(), given), content.roles, key)


def key_as_written(scenario: Scenario, content: Catalogue, role: str, fault: str) -> str:
    """A fault in what a role's table supplied is that table's, and not the hero's."""
    for name, outfit in scenario.roles.items():
        for key in outfit.__struct_fields__:
            is_its_own = getattr(outfit, key) and fault.startswith(f"hero.{key}:")
            if is_its_own and role_named(name, content, "roles") == role:
                return fault.replace("hero.", f"roles.{name}.", 1)
    return fault


def _leader(t: Context, name: str) -> str:
    return name if "proper-name" in t.catalogue.species[name].traits else f"the {name}"


def _refitted(hero: HeroSpec, name: str, outfit: Outfit) -> HeroSpec:
    changes = asdict(outfit)
    swaps = {old.lower(): new for old, new in changes.pop("instead").items()}
    changes["carrying"] = tuple(filter(None, (swaps.get(x.lower(), x) for x in hero.carrying)))
    changes["attributes"] = hero.attributes | outfit.attributes
    changes["hp"] = outfit.hp or hero.hp
    return replace(hero, role=name, **changes)
