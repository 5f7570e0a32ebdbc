"""The tile that stands beside an entry."""

from collections.abc import Sequence

from palehorse.content.lore import Subject, fixed_look
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.terms import CATEGORIES
from palehorse.content.terrain import GROUND, Terrain
from palehorse.lookup import entries
from palehorse.rules.context import Context
from palehorse.rules.making import items as new_items
from palehorse.view import figures
from palehorse.view.figures import Figure

_EMBLEMS = {"gods": Terrain.ALTAR, "places": Terrain.DOWN_STAIRS, "terrain": Terrain.FLOOR}
"""For what has no tile of its own."""


def of(ruleset: RulesetFiles, subjects: Sequence[Subject]) -> list[Figure]:
    t = entries.study(ruleset)
    return [_figure(t, *subject) for subject in subjects]


def _figure(t: Context, kind: str, name: str) -> Figure:
    content = t.catalogue
    match kind:
        case "monsters":
            return figures.of_species(content.species[name])
        case "omens":
            return figures.of_species(content.species[content.omens[name].heralds[0].monster])
        case "objects":
            return _object(t, name)
        case "artifacts":
            artifact = content.artifacts[name]
            return _object(t, artifact.base)._replace(material=artifact.material)
        case "looks":
            return _look(t, name)
        case "materials":
            return figures.of_category("*", content.materials[name].colour)._replace(material=name)
        case "traps":
            return Figure((f"trap {name}",), content.traps[name].colour, content.traps[name].symbol)
        case "roles":
            return Figure((f"role {name}", "class @"), "white", "@")
        case "races":
            kin = content.species.get(name) or content.species.get(content.races[name].kin or "")
            return figures.of_species(kin) if kin else figures.of_class("@", "white")
    own = (each for each in GROUND.values() if kind == "terrain" and each.name == name)
    ground = next(own, GROUND[_EMBLEMS[kind]])
    names = (f"terrain {ground.name} face", f"terrain {ground.name}")
    return Figure(names, ground.colour, ground.symbol)


def _object(t: Context, name: str) -> Figure:
    item = new_items.plain(t, name)
    item.known.seen, item.species = True, t.staples.human * bool(t.kind(item).of_species)
    return figures.of_object(t, item)


def _look(t: Context, name: str) -> Figure:
    kinds = t.catalogue.objects.values()
    kind = next((each for each in kinds if name in (each.category, fixed_look(each))), None)
    if kind is None:
        return Figure((f"category {name}",))
    return figures.of_category(CATEGORIES[kind.category][0], kind.colour, f"object {name}")
