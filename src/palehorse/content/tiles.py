"""The tile set: our own, which only the browser waits for, under whatever packs bring."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple, get_args

from palehorse.content import packs, reading
from palehorse.content.contents import Catalogue
from palehorse.content.draft import Draft, Section
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.tiles import Tile
from palehorse.content.shape import Shape
from palehorse.content.terms import CATEGORIES, Colour, Gender
from palehorse.content.terrain import DOOR_FRAMES, GROUND, Terrain

PART = "part "
"""What begins the name of a tile that is only painted under others."""
MOST_SHAPES = 300
"""Of a tile, with all that is under it."""
_EFFECTS = ("gas", "dust", "bolt", "blast", "warning", "engulfer", "plinth", "glint", "sparkle")
_MARKS = ("hero", "pet", "peaceful", "asleep", "pile")
_NOUNS = ("potion", "scroll", "spellbook", "ring", "wand", "amulet")
_LOCAL = ("wall", "wall face", "floor", "corridor")
"""The ground that a stratum may draw for itself."""
_VARIANT = re.compile(r"(terrain .*) ([2-9])")


class Picture(NamedTuple):
    shapes: tuple[Shape, ...]
    outline: bool
    paints: tuple[str, ...] = ()
    glint: bool = False


@cache
def shipped() -> dict[str, Tile]:
    draft = Draft([Section("tiles", Tile, "tiles")])
    paths = sorted((reading.SHIPPED / "tiles").glob("*.toml"))
    draft.lay([packs.content_of(reading.shipped(path)) for path in paths])
    tiles: dict[str, Tile] = draft.records()["tiles"]
    draft.refuse_if_wrong()
    return tiles


def of(content: Catalogue | None) -> dict[str, Picture]:
    """By each thing that one stands for. A pack's ground is not mixed with our variants of it."""
    ours = _pictures(shipped(), {})
    theirs = _pictures(content.tiles, ours) if content else {}
    return {name: each for name, each in ours.items() if not _is_redrawn(name, theirs)} | theirs


def _is_redrawn(name: str, theirs: dict[str, Picture]) -> bool:
    """A stratum's own ground counts as a variant too."""
    plain = varied(name)
    return plain in theirs or (name.startswith("terrain ") and plain.split(" in ")[0] in theirs)


def varied(name: str) -> str:
    """What it is a variant of, as `terrain floor 2` is; otherwise itself."""
    return found[1] if (found := _VARIANT.fullmatch(name)) else name


def _pictures(tiles: Mapping[str, Tile], beneath: dict[str, Picture]) -> dict[str, Picture]:
    found: dict[str, Picture] = {}
    for name, tile in tiles.items():
        shapes = [shape for each in tile.under for shape in _under(name, each, tiles, beneath)]
        whole = (*shapes, *tile.shapes)[: MOST_SHAPES + 1]  # enough to be refused for
        picture = Picture(whole, tile.outline, tile.paints, tile.glint)
        found |= dict.fromkeys((name, *tile.also), picture)
    return found


def _under(
    name: str, other: str, tiles: Mapping[str, Tile], beneath: dict[str, Picture]
) -> tuple[Shape, ...]:
    """A tile that replaces one of ours may name that. A save is not checked again."""
    if other != name and other in tiles:
        return tiles[other].shapes
    return beneath[other].shapes if other in beneath else ()


def subjects(content: Catalogue) -> list[str]:
    """All that a tile can stand for, but for variants."""
    turned = [f"{GROUND[code].name} upright" for code in sorted({*DOOR_FRAMES, Terrain.BARS})]
    terrains = [each.name for code, each in GROUND.items() if code != Terrain.UNSEEN]
    local = [f"{ground} in {name}" for name in content.strata for ground in _LOCAL]
    genders = ["", *(f" {gender}" for gender in get_args(Gender))]
    kinds = {
        "terrain": [*terrains, *turned, "wall face", *local],
        "trap": content.traps,
        "class": [*content.classes, "I", "]", "~"],
        "monster": content.species,
        "role": [role + gender for role in content.roles for gender in genders],
        "category": CATEGORIES,
        "object": [look for kind in content.objects.values() for look in looks(content, kind)],
        "material": content.materials,
        "colour": get_args(Colour),
        "branch": content.branches,
        "stratum": content.strata,
        "omen": content.omens,
        "effect": _EFFECTS,
        "mark": _MARKS,
    }
    return list(dict.fromkeys(f"{kind} {name}" for kind, names in kinds.items() for name in names))


def looks(content: Catalogue, kind: ObjectType) -> Iterator[str]:
    """All that it may be called while unknown, whether seen or only felt."""
    noun: str = kind.category if kind.category in _NOUNS else ""
    if kind.category == "gem":
        noun = "gem" if kind.tags.isdisjoint(("stone", "rubble")) else "stone"
    dealt = content.appearances.get(kind.shuffled, {}) if kind.shuffled else [kind.appearance or ""]
    for look in dealt:
        if kind.category == "scroll" and kind.shuffled:
            yield f"scroll labeled {look}"
        elif noun and look.islower():
            yield f"{look} {'book' if 'fiction' in kind.tags else noun}"
        else:
            yield look or kind.name
    yield from filter(None, (kind.felt, noun))
