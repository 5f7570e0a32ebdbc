"""The encyclopedia's prose: our own, which no game waits for, under whatever packs bring."""

import re
from collections import Counter
from functools import cache

from msgspec.structs import asdict

from palehorse.content import packs, reading
from palehorse.content.contents import Catalogue
from palehorse.content.draft import Draft, Section
from palehorse.content.schema.lore import Lore
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import CATEGORIES
from palehorse.content.terrain import GROUND, Terrain

Shelves = dict[str, dict[str, str]]
"""Each kind of subject, and under it each name's text."""
_ARTICLE = re.compile("^(the|an?) ", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n\s*\n")
_BUILT_IN = {"terrain": ("secret door", "engraving"), "places": ("shop", "vault")}
"""What the rules make without an entry in any pack."""


@cache
def shipped() -> Shelves:
    draft = Draft([Section("lore", Lore, "lore", single=True)])
    paths = sorted((reading.SHIPPED / "lore").glob("*.toml"))
    draft.lay([packs.content_of(reading.shipped(path)) for path in paths])
    lore = draft.records()["lore"]
    draft.refuse_if_wrong()
    return asdict(lore)


def of(content: Catalogue, kind: str, name: str) -> list[str]:
    """The paragraphs on one subject, each on one line. A pack's take the place of ours."""
    texts = [getattr(content.lore, kind).get(name) or shipped()[kind].get(name, "")]
    if kind == "monsters":
        kindreds = shipped()["kindreds"] | asdict(content.lore)["kindreds"]
        texts += [text for trait, text in kindreds.items() if trait in content.species[name].traits]
    paragraphs = (" ".join(each.split()) for text in texts for each in _BLANK_LINE.split(text))
    return list(filter(None, paragraphs))


def subjects(content: Catalogue) -> dict[str, list[str]]:
    """All that this game has an entry for."""
    peoples = [*content.roles.values(), *content.races.values()]
    gods = [god.name for each in peoples for god in each.gods.values()]
    looks = Counter(map(fixed_look, content.objects.values()))
    ground = [each.name for code, each in GROUND.items() if code != Terrain.UNSEEN]
    found = {
        "monsters": list(content.species),
        "objects": list(content.objects),
        "looks": [*CATEGORIES, *(look for look, types in looks.items() if types > 1)],
        "artifacts": list(content.artifacts),
        "materials": list(content.materials),
        "traps": list(content.traps),
        "terrain": [*ground, *_BUILT_IN["terrain"]],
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
    return kind.appearance or ""


def place_name(title: str) -> str:
    return _ARTICLE.sub("", title)


def _places(content: Catalogue) -> list[str]:
    return [
        *(branch.title for branch in content.branches.values()),
        *(stratum.title for stratum in content.strata.values()),
        *(level.label or level.title or "" for level in content.levels.values()),
        *content.lairs,
        *(trade.title for trade in content.trades.values()),
    ]
