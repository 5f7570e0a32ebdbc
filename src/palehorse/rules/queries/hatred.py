"""Who cannot bear which material."""

from palehorse.content.schema.materials import Hatred
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries import artifacts
from palehorse.rules.queries.traits import traits_of
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def _hatred_among(t: Context, traits: frozenset[Trait], material: str) -> Hatred | None:
    hatred = t.catalogue.materials[material].hatred
    if hatred is None or traits.isdisjoint(hatred.by) or not traits.isdisjoint(hatred.unless):
        return None
    return hatred


def hatred_of(t: Context, who: Creature, material: str) -> Hatred | None:
    return _hatred_among(t, traits_of(t, who), material)


def hates(t: Context, who: Creature, item: Item) -> bool:
    return hatred_of(t, who, item.material) is not None


def hated_materials(t: Context, traits: frozenset[Trait]) -> list[str]:
    return [name for name in t.catalogue.materials if _hatred_among(t, traits, name)]


def will_touch(t: Context, monster: Creature, item: Item) -> bool:
    """Whether a monster will pick up, wield or wear it."""
    artifact = t.artifact(item)
    return not hates(t, monster, item) and not (artifact and artifacts.spurns(t, artifact, monster))
