"""The encyclopedia's prose: our own, which no game waits for, under whatever packs bring."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import asdict

from palehorse.content import catalogue, packs, reading
from palehorse.content.contents import Catalogue
from palehorse.content.draft import Draft, Section
from palehorse.content.records import Key
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.lore import Lore
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import CATEGORIES
from palehorse.content.terrain import FORGES, GROUND, Terrain

Shelves = dict[str, dict[str, str]]
"""Each table of `Lore`, and in it each name's text."""
THEMED_ROOM = "themed room"
"""They share one entry, since what is in each is for the player to find."""
_ARTICLE = re.compile("^(the|an?) ", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n\s*\n")
_BUILT_IN = {"terrain": ("secret door", "engraving"), "places": ("shop", "vault")}
"""What the rules make without an entry in any pack."""


class Subject(NamedTuple):
    kind: str
    name: str


@cache
def shipped() -> Shelves:
    draft = Draft([Section("lore", Lore, "lore", single=True)])
    paths = sorted((reading.SHIPPED / "lore").glob("*.toml"))
    draft.lay([packs.content_of(reading.shipped(path)) for path in paths])
    lore = draft.records()["lore"]
    draft.refuse_if_wrong()
    return asdict(lore)


def of(ruleset: RulesetFiles, kind: str, name: str) -> list[str]:
    """The paragraphs on one subject, each on one line. A pack's take the place of ours."""
    content = catalogue.load(ruleset)
    ours = "" if (kind, name) in _taken_over(ruleset) else shipped()[kind].get(name, "")
    texts = [getattr(content.lore, kind).get(name, ours)]
    if kind == "monsters":
        kindreds = shipped()["kindreds"] | asdict(content.lore)["kindreds"]
        texts += [text for trait, text in kindreds.items() if trait in content.species[name].traits]
    paragraphs = (" ".join(each.split()) for text in texts for each in _BLANK_LINE.split(text))
    return list(filter(None, paragraphs))


@lru_cache(maxsize=32)
def _taken_over(ruleset: RulesetFiles) -> list[Key]:
    """Our prose is about our magpie, and a user's may be a dragon."""
    return catalogue.drafted(ruleset.with_additions(True)).displaced if ruleset.packs else []


def aliases(content: Catalogue) -> dict[str, str]:
    return shipped()["aliases"] | content.lore.aliases


def subjects(content: Catalogue) -> dict[str, list[str]]:
    """All that this game has an entry for."""
    pantheons = [each.gods for each in content.roles.values()]
    pantheons += [each.gods for each in content.races.values()]
    gods = [god.name for each in pantheons for god in each.values()]
    found = {
        "monsters": list(content.species),
        "objects": list(content.objects),
        "looks": [*CATEGORIES, *shared_looks(content)],
        "artifacts": list(content.artifacts),
        "materials": list(content.materials),
        "traps": list(content.traps),
        "terrain": [*_ground(content), *_BUILT_IN["terrain"]],
        "roles": list(content.roles),
        "races": list(content.races),
        "gods": [*gods, content.rules.outsider],
        "places": [*map(place_name, _places(content)), *_BUILT_IN["places"]],
        "omens": list(content.omens),
    }
    return {kind: list(dict.fromkeys(filter(None, names))) for kind, names in found.items()}


def fixed_look(kind: ObjectType) -> str:
    """What it is taken for in every game, if anything. A jewel's colour says too little."""
    if kind.category == "gem":
        return f"{kind.appearance} stone" if kind.appearance and "stone" in kind.tags else ""
    return "" if kind.shuffled else kind.appearance or ""


def shared_looks(content: Catalogue) -> list[str]:
    looks = Counter(map(fixed_look, content.objects.values()))
    return [look for look, types in looks.items() if look and types > 1]


def place_name(title: str) -> str:
    return _ARTICLE.sub("", title)


def _ground(content: Catalogue) -> list[str]:
    drawings = [*content.levels.values(), *content.themed_rooms.values()]
    drawn = {name for each in drawings for x in each.legend.values() for name in x.terrain}
    drawn |= {name for x in drawings for m in x.mechanisms.values() for name in m.shapes.values()}
    undrawn = [each for each in (Terrain.PLATE, Terrain.GRASS) if each.name.lower() not in drawn]
    has_forges = any(material.forging for material in content.materials.values())
    absent = {Terrain.UNSEEN, *(() if has_forges else FORGES), *undrawn}
    return [each.name for code, each in GROUND.items() if code not in absent]


def _places(content: Catalogue) -> list[str]:
    return [
        *(branch.title for branch in content.branches.values()),
        *(stratum.title for stratum in content.strata.values()),
        *(level.label or level.title or "" for level in content.levels.values()),
        *content.lairs,
        *(trade.title for trade in content.trades.values()),
        THEMED_ROOM * bool(content.themed_rooms),
    ]
