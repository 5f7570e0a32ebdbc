"""Lays the base game, our additions, a user's packs and then a ruleset into one catalogue."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from msgspec.structs import replace

from palehorse.content import additions, packs, reading, references, rulesets, vetting
from palehorse.content.additions import LEFT_OUT
from palehorse.content.contents import SECTIONS, Catalogue
from palehorse.content.draft import Draft, File
from palehorse.content.reading import ContentError
from palehorse.content.roll import Roll
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.places import Branch
from palehorse.content.schema.roles import Race
from palehorse.content.schema.species import Attack, Species
from palehorse.content.terms import CATEGORIES

__all__ = ["Catalogue", "drafted", "find", "load", "misfit", "vet"]


def load(ruleset: RulesetFiles | None = None) -> Catalogue:
    """By default, the game with our additions, under NetHack 3.6.7's rules."""
    return _load(ruleset or rulesets.USUAL)


def find(
    riders: str | RulesetFiles, folders: Sequence[str | Path] = (), classic: bool = False
) -> RulesetFiles:
    """Reads what a user has asked for. Raises ContentError, with a line for each mistake.

    Files that suit the classic game alone, as those of before the additions may, get that.
    """
    ruleset = rulesets.find(riders) if isinstance(riders, str) else riders
    ruleset = ruleset.with_additions(False) if classic else ruleset
    complaints: list[str] = []
    if folders:
        ruleset = replace(ruleset, packs=packs.read(folders, complaints))
    try:
        if not ruleset.is_shipped:
            vet(ruleset, tuple(complaints))
    except ContentError as error:
        other = ruleset.with_additions(not ruleset.additions)
        if complaints or (ruleset.additions and not _may_clash(ruleset, error)) or misfit(other):
            raise
        if other.additions:
            raise ContentError(f"{error}\nIt needs the additions, which {LEFT_OUT}.") from error
        return other
    return ruleset


def misfit(ruleset: RulesetFiles) -> str:
    """What is wrong with a user's files as they are laid here, if anything."""
    try:
        if not ruleset.is_shipped:
            vet(ruleset)
    except ContentError as error:
        return str(error)
    return ""


def _may_clash(ruleset: RulesetFiles, error: ContentError) -> bool:
    """Most mistakes are nothing to do with the additions, and need not be found twice."""
    files = [file for pack in ruleset.packs for file in pack.files()]
    files += [File(file.name, reading.parse(file)) for file in ruleset.files]
    ours = tuple(file.name for file in _shipped(True).files)
    return any(line.startswith(ours) for line in str(error).splitlines()) or any(
        section in ("branches", "dungeon") or additions.has(name, section)
        for section, name in additions.keys_in(files)
    )


@lru_cache(maxsize=32)
def vet(ruleset: RulesetFiles, complaints: tuple[str, ...] = ()) -> None:
    """Stricter than `load`, which must go on opening what a save carries."""
    from palehorse.content.checks import (
        creatures,
        effects,
        heroes,
        lore,
        omens,
        places,
        staples,
        strata,
        themes,
        things,
        tiles,
    )

    draft = drafted(ruleset)
    draft.complaints[:0] = complaints
    vetting.check_size(draft, _shipped(ruleset.additions))
    content = _assembled(draft, ruleset)
    if ruleset.is_shipped:  # whose names `_assembled` takes on trust
        draft.report(references.name_faults(draft, references.noted_in(draft)))
    draft.report(references.value_faults(references.noted_in(draft, every_text=True)))
    draft.report(vetting.name_faults(draft))
    if content:
        kinds = (creatures, effects, things, staples, places, strata, themes, omens, heroes, tiles)
        for kind in (*kinds, lore):
            draft.report(kind.faults(content, load(RulesetFiles(additions=ruleset.additions))))
    draft.refuse_if_wrong()


@lru_cache(maxsize=32)
def _load(ruleset: RulesetFiles) -> Catalogue:
    draft = drafted(ruleset)
    content = _assembled(draft, ruleset)
    draft.refuse_if_wrong()
    assert content is not None
    return content


@cache
def _shipped(usual: bool) -> Draft:
    """Launching waits for this, so its references are left to `vet`, which a test runs on it."""
    draft = _shipped(False).copy() if usual else Draft(SECTIONS)
    base = dict(draft.tables)
    draft.lay(packs.shipped("additions" if usual else "base"))
    draft.records()
    draft.refuse_if_wrong()
    draft.yielding = {
        key: {name: each for name, each in entries.items() if name not in base[key]}
        for key, entries in draft.tables.items()
        if usual and entries is not base[key]
    }
    return draft


def drafted(ruleset: RulesetFiles) -> Draft:
    """With its packs, but not yet the ruleset itself."""
    draft = _shipped(ruleset.additions).copy()
    for pack in ruleset.packs:
        draft.lay(pack.files())
    return draft


def _assembled(draft: Draft, ruleset: RulesetFiles) -> Catalogue | None:
    """Less any entry that is wrong; None if it cannot do without."""
    rules = rulesets.apply(ruleset, draft)
    additions.retire_rooms(draft)
    made = draft.records()
    if not ruleset.is_shipped:
        draft.report(references.name_faults(draft, references.noted_in(draft)))
    if None in made.values() or "human" not in made["species"]:
        return None
    species, classes = made["species"], list(CATEGORIES)
    races = [each for race in made["races"].values() for each in (race, race.under("nethack"))]
    bodies = {race.body: _body(race, species["human"]) for race in races}
    objects = sorted(made["objects"].values(), key=lambda kind: classes.index(kind.category))
    made["objects"] = {kind.name: kind for kind in objects}
    made["branches"] = _parents_first(made["branches"])
    return Catalogue(**made, forms=species | bodies, rules=rules)


def _parents_first(branches: dict[str, Branch]) -> dict[str, Branch]:
    ordered: dict[str, Branch] = {}
    for branch in branches.values():
        chain: dict[str, Branch] = {}
        each: Branch | None = branch
        while each and each.name not in chain and each.name not in ordered:
            chain[each.name] = each
            each = branches.get(each.entrance.branch) if each.entrance else None
        ordered |= dict(reversed(chain.items()))
    return ordered


def _body(race: Race, human: Species) -> Species:
    attacks = (Attack("weapon", "physical", Roll("0")), *(attack for _, attack in race.attacks))
    return replace(
        human,
        name=race.name,
        traits=race.traits,
        attacks=attacks,
        size=race.size,
        ac=race.ac,
        speed=race.speed,
        night_vision=race.night_vision,
    )
