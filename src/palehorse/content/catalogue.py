"""Lays the base game, our additions, a user's packs and then a ruleset into one catalogue."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from msgspec.structs import replace

from palehorse.content import packs, reading, references, rulesets, vetting
from palehorse.content.contents import SECTIONS, Catalogue
from palehorse.content.draft import Draft
from palehorse.content.reading import SHIPPED
from palehorse.content.roll import Roll
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.places import Branch
from palehorse.content.schema.roles import Race
from palehorse.content.schema.species import Attack, Species
from palehorse.content.terms import CATEGORIES

__all__ = ["Catalogue", "drafted", "find", "load", "vet"]


def load(ruleset: RulesetFiles | None = None) -> Catalogue:
    """By default, the game with our additions, under NetHack 3.6.7's rules."""
    return _load(ruleset or rulesets.USUAL)


def find(
    riders: str | RulesetFiles, folders: Sequence[str | Path] = (), classic: bool = False
) -> RulesetFiles:
    """Reads what a user has asked for. Raises ContentError, with a line for each mistake."""
    ruleset = rulesets.find(riders) if isinstance(riders, str) else riders
    ruleset = replace(ruleset, additions=False) if classic else ruleset
    complaints: list[str] = []
    if folders:
        ruleset = replace(ruleset, packs=packs.read(folders, complaints))
    if ruleset.files or ruleset.packs:
        vet(ruleset, tuple(complaints))
    return ruleset


@lru_cache(maxsize=32)
def vet(ruleset: RulesetFiles, complaints: tuple[str, ...] = ()) -> None:
    """Stricter than `load`, which must go on opening what a save carries."""
    from palehorse.content.checks import (
        creatures,
        effects,
        heroes,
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
    draft.report(references.value_faults(references.noted_in(draft, every_text=True)))
    draft.report(vetting.name_faults(draft))
    if content:
        for kind in (creatures, effects, things, staples, places, strata, themes, heroes, tiles):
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
def _shipped(additions: bool) -> Draft:
    """Launching waits for this, so its references are left to `vet`, which a test runs on it."""
    draft = _shipped(False).copy() if additions else Draft(SECTIONS)
    folder = SHIPPED / ("additions" if additions else "base")
    paths = sorted(folder.rglob("*.toml"), key=lambda path: path.parts)
    draft.lay([packs.content_of(reading.shipped(path)) for path in paths])
    draft.records()
    draft.refuse_if_wrong()
    return draft


def drafted(ruleset: RulesetFiles) -> Draft:
    """With its packs, but not yet the ruleset itself."""
    draft = _shipped(ruleset.additions).copy()
    for pack in ruleset.packs:
        draft.lay(pack.files())
    return draft


def _assembled(draft: Draft, ruleset: RulesetFiles) -> Catalogue | None:
    """Less any entry that is wrong; None if it cannot do without."""
    rules, made = rulesets.apply(ruleset, draft), draft.records()
    if ruleset.files or ruleset.packs:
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
