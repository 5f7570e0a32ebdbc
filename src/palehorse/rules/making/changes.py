"""Making an object into something else."""

from palehorse.content.schema.artifacts import Artifact
from palehorse.rules.context import Context
from palehorse.rules.core import alter
from palehorse.rules.queries import artifacts, objects
from palehorse.rules.queries.traits import has
from palehorse.state.item import Item


def become(t: Context, item: Item, name: str) -> None:
    """Change its type, keeping its material if the new type can be made of that."""
    old, new = t.kind(item), t.catalogue.objects[name]
    was_base = item.material == objects.base_material(t, old).name
    alter.retype(t, item, name)
    item.known.seen &= not has(t, t.you, "blind")
    if was_base or item.material not in objects.legal_materials(t, new):
        alter.recast(t, item, objects.base_material(t, new).name)
    if new.category == "potion":
        item.charges = new.charges.most if new.charges else 0
    if name == t.staples.water:
        item.extra.diluted = False


def exalt(t: Context, item: Item, artifact: Artifact) -> None:
    """Make an object of the right type into the artifact."""
    item.artifact, item.name = artifact.name, artifacts.title(artifact)
    alter.recast(t, item, artifact.material)
    if artifact.name not in t.world.artifacts:
        t.world.artifacts.append(artifact.name)


def unmade(t: Context, base: str) -> list[Artifact]:
    """The artifacts of a type that do not exist yet."""
    made = t.world.artifacts
    return [a for a in t.catalogue.artifacts.values() if a.base == base and a.name not in made]
