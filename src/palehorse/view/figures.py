"""How a thing is pictured: by what the hero has learned of it, and never by what it is."""

from functools import lru_cache
from typing import Final, NamedTuple

from palehorse.content.contents import Catalogue
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.species import Species
from palehorse.content.terms import CATEGORIES, Colour
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.state.item import Item
from palehorse.view.drawing import colour_of, is_made_out, racial_likeness

_CATEGORY_OF: Final = {symbol: name for name, (symbol, _) in CATEGORIES.items()}
_KNOWN_BY_COLOUR: Final = ("potion", "scroll", "spellbook", "food", "gem", "venom")


class Figure(NamedTuple):
    names: tuple[str, ...]
    """The tiles that could stand for it, the best first."""
    colour: Colour = "gray"
    symbol: str = ""
    """Drawn if none of them does."""
    material: str = ""
    """Painted in place of the colour."""
    pose: str = ""
    """Such as "carved" or "rider"."""


def of_species(species: Species, pose: str = "") -> Figure:
    names = (f"monster {species.name}", f"class {species.symbol}")
    return Figure(names, species.colour, species.symbol, pose=pose)


def of_class(symbol: str, colour: Colour = "gray") -> Figure:
    """A monster that is known only by its letter."""
    return Figure((f"class {symbol}",), colour, symbol)


def of_category(symbol: str, colour: Colour, what: str = "") -> Figure:
    """An object that is known only by its symbol, or by `what` too."""
    return Figure((what, f"category {_CATEGORY_OF.get(symbol)}"), colour, symbol)


def of_hero(t: Context, shows_race: bool = False) -> Figure:
    body = of_species(t.species(t.you))
    if has(t, t.you, "gilded"):
        return of_category("$", "yellow")
    if has(t, t.you, "mimics") and has(t, t.you, "hidden"):
        return of_class("]")
    if t.hero.own_body:
        return body
    if shows_race and race(t).kin:
        return of_species(racial_likeness(t))
    role = f"role {t.hero.role}"
    return body._replace(names=(f"{role} {t.hero.gender}", role, body.names[-1]))


def of_object(t: Context, item: Item) -> Figure:
    """To a hero who is in their right mind, or has it in their pack."""
    kind, symbol = t.kind(item), objects.symbol(t, item)
    if not is_made_out(t, item):
        return of_category(symbol, "gray", f"object {kind.felt or item_names.class_noun(t, kind)}")
    colour, material = colour_of(t, item), _material(t, item) if item.known.seen else ""
    if item.kind == t.staples.statue and item.species:
        model = of_species(t.catalogue.species[item.species], "carved")
        return model._replace(colour=colour, material=material)
    look = f"object {item_names.appearance(t, kind)}"
    return of_category(symbol, colour, look)._replace(material=material)


def _material(t: Context, item: Item) -> str:
    """Only where its name or its colour tells, and no dye covers it."""
    kind, material = t.kind(item), t.material(item)
    if item.material != objects.base_material(t, kind).name:
        return material.name
    is_bare = material.hard and kind.category != "ring"
    is_dyed = not is_bare and objects.colour(t, item) != material.colour
    if is_dyed or kind.category in _KNOWN_BY_COLOUR:
        return ""
    return material.name if _base_is_known(t, kind) else ""


def _base_is_known(t: Context, kind: ObjectType) -> bool:
    look = objects.dealt_appearance(t, kind)
    if (look and look.material) or _lookalikes_agree(t.catalogue, kind.name):
        return True
    # To know the Amulet is not to know it from a fake.
    return item_names.is_known(t, kind) and kind.tags.isdisjoint(("the-amulet", "false-amulet"))


@lru_cache(maxsize=2048)
def _lookalikes_agree(content: Catalogue, name: str) -> bool:
    """Whether all the types that could have its look and colour are of one material."""

    def look(kind: ObjectType) -> object:
        return kind.shuffled or (kind.category, kind.appearance or kind.name, kind.colour)

    own = look(content.objects[name])
    return len({kind.material for kind in content.objects.values() if look(kind) == own}) == 1
