"""Each staple is a thing that its rule can use."""

from collections.abc import Callable, Iterator

from palehorse.content.contents import Catalogue
from palehorse.content.records import Fault
from palehorse.content.schema.objects import ObjectType

_SAME_CLASS = (
    *("gold", "corpse", "statue", "boulder", "rock", "water", "egg", "tin", "fruit", "saddle"),
    *("ball", "chain", "arrow", "acid_spit", "blinding_spit", "bad_mixture", "explorers_wand"),
    *("chest", "box"),
)
_NEEDS: tuple[tuple[tuple[str, ...], str, Callable[[ObjectType], object]], ...] = (
    (("corpse", "statue", "egg", "tin"), "`of-species`", lambda kind: kind.of_species),
    (("gold", "rock", "arrow"), 'the tag "stacks"', lambda kind: "stacks" in kind.tags),
    (("egg",), 'the tag "hatches"', lambda kind: "hatches" in kind.tags),
    (("tin",), 'the tag "tinned"', lambda kind: "tinned" in kind.tags),
    (("saddle",), 'use = "saddle"', lambda kind: kind.use == "saddle"),
    (("chest", "box"), 'use = "container"', lambda kind: kind.use == "container"),
)
_POSTS = ("shopkeeper", "priest", "vault_guard")


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    for field, text in (*_object_faults(c, shipped), *_post_faults(c)):
        yield Fault(("staples", field.replace("_", "-")), text)


def _object_faults(c: Catalogue, shipped: Catalogue) -> Iterator[tuple[str, str]]:
    for field in _SAME_CLASS:
        kind = c.objects.get(getattr(c.staples, field))
        category = shipped.objects[getattr(shipped.staples, field)].category
        if kind and kind.category != category:
            yield field, f"{kind.name!r} must be of the class {category}."
        elif kind:
            lacks = (what for fields, what, test in _NEEDS if field in fields and not test(kind))
            yield from ((field, f"{kind.name!r} needs {what}.") for what in lacks)


def _post_faults(c: Catalogue) -> Iterator[tuple[str, str]]:
    for field in _POSTS:
        holder = c.species.get(getattr(c.staples, field))
        if holder and "unique" in holder.traits:
            yield field, f"{holder.name!r} is unique, and a dungeon needs several."
