"""Which of the encyclopedia's subjects a thing is, by no more than its name tells the hero."""

from palehorse.content import lore
from palehorse.content.lore import Subject
from palehorse.content.terrain import GROUND, Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.words import impressions, item_names
from palehorse.rules.religion import altars
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.view.drawing import is_made_out
from palehorse.view.symbols import remembered


def of_item(t: Context, item: Item) -> list[Subject]:
    kind = t.kind(item)
    if artifact := item_names.known_artifact(t, item):
        return [Subject("artifacts", artifact.name)]
    if kind.of_species:
        is_told = item.species and item_names.knows_filling(t, item)
        return [Subject("monsters", item.species)] * bool(is_told) + [Subject("objects", kind.name)]
    is_unusual = item.material != objects.base_material(t, kind).name
    is_named = is_unusual and impressions.shows_its_material(t, item)
    return [_type_or_look(t, item), *[Subject("materials", item.material)] * is_named]


def _type_or_look(t: Context, item: Item) -> Subject:
    kind = t.kind(item)
    if is_made_out(t, item):
        is_plain = item_names.is_known(t, kind) or not (kind.shuffled or kind.appearance)
        if is_plain and not impressions.may_be_false(t, item):
            return Subject("objects", kind.name)
        look = lore.fixed_look(kind)
    else:
        look = kind.felt or item_names.class_noun(t, kind)
    return Subject("looks", look if look in lore.shared_looks(t.catalogue) else kind.category)


def of_hero(t: Context) -> list[Subject]:
    bodies = [t.you] * bool(t.hero.own_body) + ([t.you.mount] if t.you.mount else [])
    own = [Subject("roles", t.hero.role), Subject("races", t.hero.race)]
    return [Subject("monsters", who.form) for who in bodies] + own * (not t.hero.own_body)


def of_ground(t: Context, spot: Spot, described: str) -> list[Subject]:
    """An altar's god follows it, where far look has named one."""
    if (trap := t.level.traps.get(spot)) and trap.seen:
        return [Subject("traps", trap.kind)]
    if (known := remembered(t.level)[spot]) == Terrain.UNSEEN:
        return []
    god = altars.patron(t, spot) if t.level.terrain[spot] == Terrain.ALTAR else ""
    is_named = bool(god) and f" {god} " in described
    return [Subject("terrain", GROUND[known].name), *[Subject("gods", god)] * is_named]
