"""Roles, their quests, and races."""

from collections.abc import Collection, Iterable, Iterator
from typing import get_args

from palehorse.content.contents import Catalogue
from palehorse.content.records import Fault, Key
from palehorse.content.schema.names import WISH
from palehorse.content.schema.places import Branch, Landmark, Placement
from palehorse.content.schema.quests import Quest, Speech
from palehorse.content.schema.roles import KitItem, Race, Role
from palehorse.content.terms import ATTRIBUTES, Alignment

_LARGEST_KIT = 40


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    for name, role in c.roles.items():
        for key, text in _role_faults(c, role):
            yield Fault(("roles", name, *key.split(".")), text)
    for name, race in c.races.items():
        for key, text in _race_faults(race):
            yield Fault(("races", name, key), text)
        for key, text in _race_faults(race.under("nethack")) if race.in_nethack else ():
            yield Fault(("races", name, "in-nethack", key), text)
    for section, entries in (("roles", c.roles), ("races", c.races)):
        yield from _clashes(section, "name", {name: name.lower() for name in entries})
        yield from _clashes(section, "code", {n: each.code.lower() for n, each in entries.items()})
    yield from _clashes("races", "key", {name: race.key for name, race in c.races.items()})


def _clashes(section: str, field: str, values: dict[str, str]) -> Iterator[Fault]:
    first: dict[str, str] = {}
    for name, value in values.items():
        if (other := first.setdefault(value, name)) != name:
            key: Key = (section, name) if field == "name" else (section, name, field)
            yield Fault(key, f"it needs a {field} of its own, since {other} has {value!r}.")


def _lacks(key: str, table: Collection[str], needed: Iterable[str]) -> Iterator[tuple[str, str]]:
    if missing := [name for name in needed if name not in table]:
        yield key, f"it needs {', '.join(missing)}."


def _kit_faults(kit: tuple[KitItem, ...]) -> Iterator[tuple[str, str]]:
    if any(sum(map(bool, (line.kind, line.one_of, line.category))) != 1 for line in kit):
        yield "kit", "each line needs exactly one of kind, one-of and category."
    if any(0 < line.up_to < line.quantity for line in kit):
        yield "kit", "up-to cannot be less than quantity."
    if sum(line.count for line in kit) > _LARGEST_KIT:
        yield "kit", f"it can have at most {_LARGEST_KIT} things. `quantity` makes a stack."


def _race_faults(race: Race) -> Iterator[tuple[str, str]]:
    yield from _lacks("maxima", race.maxima, ATTRIBUTES)
    for kit in (race.kit, *(sex.kit for sex in race.sexes.values())):
        yield from _kit_faults(kit)
    if "unaligned" in race.alignments:
        yield "alignments", "a hero cannot be unaligned."


def _role_faults(c: Catalogue, role: Role) -> Iterator[tuple[str, str]]:
    yield from _lacks("minima", role.minima, ATTRIBUTES)
    yield from _lacks("shares", role.shares, ATTRIBUTES)
    yield from _lacks("skill-caps", role.skill_caps, role.skills)
    yield from _god_faults(c, role)
    extra = tuple(line for kit in role.race_kits.values() for line in kit) + role.extras
    for choice in role.kit_choices or ((),):
        yield from _kit_faults(choice + role.kit + extra)
    if role.hit_points.start.least < 1:
        yield "hit-points.start", "it must come to at least 1."
    if "unaligned" in role.alignments:
        yield "alignments", "a hero cannot be unaligned."
    if not c.heroes(role) and c.races.keys() >= set(role.races):
        yield "alignments", "none of its races can have any of these."
    if role.quest:
        yield from ((f"quest.{key}", text) for key, text in _quest_faults(c, role.quest))
    elif not role.scenario_only:
        yield "quest", "no game can be won without one. Give it one, or scenario-only = true."


def _god_faults(c: Catalogue, role: Role) -> Iterator[tuple[str, str]]:
    if not role.borrows_gods:
        yield from _lacks("gods", role.gods, get_args(Alignment))
    elif all(each.borrows_gods or each.scenario_only for each in c.roles.values()):
        yield "borrows-gods", "no playable role has any to lend."


def _quest_faults(c: Catalogue, quest: Quest) -> Iterator[tuple[str, str]]:
    yield from _lacks("lines", quest.lines, get_args(Speech))
    leader, artifact = c.species.get(quest.leader), c.artifacts.get(quest.artifact)
    if leader and "quest-leader" not in leader.traits:
        yield "leader", f"{leader.name} needs the trait quest-leader."
    if leader and "always-hostile" in leader.traits:
        yield "leader", f"{leader.name} is always-hostile, and would never speak."
    if artifact and "quest" not in artifact.quirks:
        yield "artifact", f"{artifact.name} needs the quirk quest, or it might be made elsewhere."
    if branch := c.branches.get(quest.branch):
        yield from _quest_branch_faults(c, quest, branch)


def _quest_branch_faults(c: Catalogue, quest: Quest, branch: Branch) -> Iterator[tuple[str, str]]:
    if branch.entrance is None or branch.entrance.by != "portal" or not branch.stairs:
        yield "branch", f"{branch.name} must be entered by portal, and have stairs."
    sure = [mark for mark in branch.landmarks if mark.percent == 100]
    if not all(name in c.levels for mark in sure for name in (*mark.level, *mark.then)):
        return
    home = [mark for mark in sure if mark.floors.most == 1 and not mark.from_bottom]
    at_home = any(all(quest.leader in _on(c, name) for name in mark.level) for mark in home)
    if quest.leader in c.species and not at_home:
        yield "leader", f"{quest.leader} must always be placed on floor 1 of {branch.name}."
    needed = [("nemesis", quest.nemesis), ("artifact", quest.artifact)]
    bells = [name for name, kind in c.objects.items() if kind.use == "opening-bell"]
    needed += [("branch", name) for name in bells[:1]]
    for key, name in needed:
        exists = name in c.species or name in c.artifacts or name in c.objects
        if exists and not any(_always_has(c, mark, name) for mark in sure):
            yield key, f"{name} must always be placed on one of the levels of {branch.name}."


def _always_has(c: Catalogue, mark: Landmark, name: str) -> bool:
    in_first = all(name in _on(c, level) for level in mark.level)
    return in_first or any(name in _on(c, level) for level in mark.then)


def _on(c: Catalogue, level: str) -> set[str]:
    return set(_surely_placed(c, c.levels[level].place))


def _surely_placed(c: Catalogue, placements: tuple[Placement, ...]) -> Iterator[str]:
    for each in placements:
        if each.percent < 100 or (each.count and each.count.least < 1):
            continue
        options = set(each.monster or each.item)
        names = [*(options if each.deal or len(options) == 1 else ()), *each.holding]
        yield from (name.removeprefix(WISH) for name in names)
        yield from (held for name in names if name in c.species for held in c.species[name].holding)
        yield from _surely_placed(c, each.then + each.inside)
