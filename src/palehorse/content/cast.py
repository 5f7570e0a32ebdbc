"""A quest's people, as they are to the hero whose quest it is."""

from dataclasses import replace as recast
from functools import lru_cache

from msgspec.structs import replace

from palehorse.content.contents import Catalogue
from palehorse.content.schema.species import Species
from palehorse.content.terms import Alignment
from palehorse.content.traits import Trait

_ZEAL: dict[Alignment, int] = {"lawful": 3, "neutral": 0, "chaotic": -3}
_LEADERLY: frozenset[Trait] = frozenset({"quest-leader", "always-peaceful", "waits-to-talk"})
_VILLAINOUS: frozenset[Trait] = frozenset(
    {"quest-nemesis", "always-hostile", "nasty", "follows", "waits-to-see", "covets-quest-artifact"}
)


@lru_cache(maxsize=64)
def for_hero(content: Catalogue, role: str, first_alignment: Alignment) -> Catalogue:
    """The leader and guardians take the hero's side, and another role's leader may be the foe."""
    quest = content.roles[role].quest if role in content.roles else None
    if quest is None:
        return content
    changed: dict[str, Species] = {}
    for name in (quest.leader, quest.guardian) if quest.coaligned else ():
        if name:
            changed[name] = replace(content.species[name], alignment=_ZEAL[first_alignment])
    nemesis = content.species[quest.nemesis]
    if "quest-leader" in nemesis.traits:
        changed[nemesis.name] = replace(nemesis, traits=nemesis.traits - _LEADERLY | _VILLAINOUS)
    if not changed:
        return content
    return recast(content, species=content.species | changed, forms=content.forms | changed)
