"""The encyclopedia's prose: our own, which no game waits for, under whatever packs bring."""

import re
from functools import cache

from msgspec.structs import asdict

from palehorse.content import packs, reading
from palehorse.content.contents import Catalogue
from palehorse.content.draft import Draft, Section
from palehorse.content.schema.lore import Lore
from palehorse.content.terms import CATEGORIES
from palehorse.content.terrain import GROUND, Terrain

Shelves = dict[str, dict[str, str]]
"""Each kind of subject, and under it each name's text."""
_ARTICLE = re.compile("^(the|an?) ", re.IGNORECASE)


@cache
def shipped() -> Shelves:
    draft = Draft([Section("lore", Lore, "lore", single=True)])
    paths = sorted((reading.SHIPPED / "lore").rglob("*.toml"))
    draft.lay([packs.content_of(reading.shipped(path)) for path in paths])
    lore = draft.records()["lore"]
    draft.refuse_if_wrong()
    return asdict(lore)


def of(content: Catalogue) -> Shelves:
    theirs = asdict(content.lore)
    return {kind: ours | theirs[kind] for kind, ours in shipped().items()}


def subjects(content: Catalogue) -> dict[str, list[str]]:
    """All that this game has an entry for."""
    fixed = [k.appearance for k in content.objects.values() if k.appearance and k.category != "gem"]
    peoples = [*content.roles.values(), *content.races.values()]
    found = {
        "monsters": list(content.species),
        "objects": list(content.objects),
        "looks": [*CATEGORIES, *(look for look in fixed if fixed.count(look) > 1)],
        "artifacts": list(content.artifacts),
        "materials": list(content.materials),
        "traps": list(content.traps),
        "terrain": [each.name for code, each in GROUND.items() if code != Terrain.UNSEEN],
        "roles": list(content.roles),
        "races": list(content.races),
        "gods": [god.name for each in peoples for god in each.gods.values()],
        "places": [place_name(name) for name in _places(content)],
    }
    return {kind: list(dict.fromkeys(names)) for kind, names in found.items()}


def place_name(title: str) -> str:
    return _ARTICLE.sub("", title)


def _places(content: Catalogue) -> list[str]:
    levels = [level.label or level.title for level in content.levels.values()]
    return [
        *(branch.title for branch in content.branches.values()),
        *filter(None, levels),
        *content.lairs,
        *(trade.title for trade in content.trades.values()),
    ]
