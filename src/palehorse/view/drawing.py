"""Which glyph each square of the map shows."""

from functools import lru_cache
from typing import Final

from palehorse.content.schema.species import Species
from palehorse.content.terms import Colour
from palehorse.content.terrain import OPEN
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.places import dust, ground
from palehorse.rules.queries.places.senses import (
    delusions,
    perceives,
    sees,
    senses,
    warning_level,
    within_ken,
)
from palehorse.rules.queries.places.sight import can_see, sight
from palehorse.rules.queries.traits import has, traits_of
from palehorse.rules.queries.words import impressions, item_names, names
from palehorse.state.creature import Creature
from palehorse.state.geometry import AREA, Spot, block
from palehorse.state.item import Item
from palehorse.view.symbols import Glyph, Look

Layers = tuple[list[Glyph], dict[Spot, Glyph]]
"""The ground, which is the same list until it changes, and what is drawn over it."""

_STRANGE_OBJECT: Final = Glyph("]")
_GAS: Final = Glyph("#", "lightgreen")
_DUST: Final = Glyph(",", "yellow", inverse=True)
_UNSEEN: Final = Glyph("I")
_NOTHING: Final = [Glyph(" ")] * AREA
_ALARMS: Final[tuple[Colour, ...]] = ("white", "red", "red", "red", "magenta", "lightmagenta")
WARNINGS: Final = [Glyph(str(level), colour) for level, colour in enumerate(_ALARMS)]


class Drawing:
    """One level in one look. What has not changed is drawn with the very same glyph."""

    def __init__(self, t: Context, look: Look) -> None:
        self._t, self.look = t, look
        self._lying: dict[Spot, tuple[Item, Glyph]] = {}
        """A remembered object is a copy, which is replaced and never changed."""
        self._monsters: dict[str, Glyph] = {}
        self._pets: dict[str, Glyph] = {}

    def terrain(self) -> Layers:
        return self._tinted(self._terrain())

    def layers(self) -> Layers:
        return self._tinted(self._layers())

    def _tinted(self, layers: Layers) -> Layers:
        if self.look.in_colour:
            return layers
        return layers[0], {spot: _bleached(glyph) for spot, glyph in layers[1].items()}

    def _terrain(self) -> Layers:
        t, glyphs = self._t, {}
        known, in_view, view = t.level.memory.terrain, self.look.in_view, sight(t)
        for spot in list(view.seen) if self.look.follows_sight else view.unlit:
            if known[spot] in in_view:
                glyphs[spot] = in_view[known[spot]]
        for spot, trap in t.level.traps.items():
            if trap.seen:
                kind = t.catalogue.traps[impressions.trap(t, spot)]
                glyphs[spot] = _glyph(kind.symbol, kind.colour, f"trap {kind.name}")
        return self.look.ground(t.level, has(t, t.you, "blind")), glyphs

    def _layers(self) -> Layers:
        t = self._t
        if t.you.engulfed and (engulfer := ground.engulfer(t)):
            return _NOTHING, _inside(t, engulfer, self.look)
        under, glyphs = self._terrain()
        self._draw_objects(glyphs)
        if t.level.clouds:
            glyphs.update(dict.fromkeys(gas(t), _GAS))
        if t.level.stampede:
            glyphs.update(dict.fromkeys(dust.in_view(t), _DUST))
        for spot in t.level.memory.unseen:
            glyphs[spot] = _UNSEEN
        self._draw_monsters(glyphs)
        yours = traits_of(t, t.you)
        if "invisible" not in yours or "see-invisible" in yours or "blind" in yours or t.you.mount:
            glyphs[t.you.spot] = _hero(t, self.look)
        return under, glyphs

    def _draw_objects(self, glyphs: dict[Spot, Glyph]) -> None:
        t, lying, marks_piles = self._t, self._lying, self.look.marks_piles
        lucid = not has(t, t.you, "hallucinating")
        for spot, item in t.level.memory.items.items():
            if not lucid:
                glyph = self._restyled(Glyph(*impressions.symbol_and_colour(t, item)))
            elif spot in lying and lying[spot][0] is item:
                glyph = lying[spot][1]
            else:
                glyph = self._object(item)
                lying[spot] = item, glyph
            is_marked = marks_piles and is_a_pile(t, spot)
            glyphs[spot] = glyph._replace(inverse=True) if is_marked else glyph

    def _object(self, item: Item) -> Glyph:
        """A statue has the letter of its monster."""
        t, look, glyph = self._t, self.look, _by_its_looks(self._t, item)
        if item.kind == t.staples.boulder:
            return glyph._replace(symbol=look.boulder)
        if item.kind == t.staples.statue and item.species:
            letter = t.catalogue.species[item.species].symbol
            if letter.strip():  # a ghost's would leave nothing to see
                return glyph._replace(symbol=look.monsters.get(letter, letter))
        return self._restyled(glyph)

    def _restyled(self, glyph: Glyph) -> Glyph:
        symbol = self.look.objects.get(glyph.symbol)
        return glyph if symbol is None else glyph._replace(symbol=symbol)

    def _draw_monsters(self, glyphs: dict[Spot, Glyph]) -> None:
        t, is_doubtful = self._t, names.can_be_mistaken(self._t)
        for who in within_ken(t):
            if not perceives(t, who):
                if is_strange_object(t, who):
                    glyphs[who.spot] = _STRANGE_OBJECT
                elif level := warning(t, who):
                    glyphs[who.spot] = WARNINGS[level]
            elif who.tail:
                self._draw_worm(glyphs, who)
            elif is_doubtful:
                glyphs[who.spot] = self._monster(who)
            else:
                drawn = self._pets if who.pet else self._monsters
                if who.form not in drawn:
                    drawn[who.form] = self._monster(who)
                glyphs[who.spot] = drawn[who.form]

    def _monster(self, who: Creature) -> Glyph:
        t = self._t
        is_pet = who.pet is not None and not has(t, t.you, "hallucinating")
        glyph = self.look.monster(names.apparent_species(t, who), is_pet)
        return glyph._replace(what="") if names.is_veiled(t, who) else glyph

    def _draw_worm(self, glyphs: dict[Spot, Glyph], who: Creature) -> None:
        t = self._t
        if can_see(t, who.spot) or senses(t, who):
            glyphs[who.spot] = self._monster(who)
        for spot in who.tail:
            if can_see(t, spot):
                glyphs[spot] = _glyph("~", names.apparent_species(t, who).colour, "")


@lru_cache(maxsize=256)
def _glyph(symbol: str, colour: Colour, what: str) -> Glyph:
    return Glyph(symbol, colour, what=what)


@lru_cache(maxsize=256)
def _bleached(glyph: Glyph) -> Glyph:
    return glyph._replace(colour="gray")


def _by_its_looks(t: Context, item: Item) -> Glyph:
    kind, symbol = t.kind(item), objects.symbol(t, item)
    if not is_made_out(t, item):
        return Glyph(symbol)
    return Glyph(symbol, colour_of(t, item), what=f"object {item_names.appearance(t, kind)}")


def is_made_out(t: Context, item: Item) -> bool:
    """Whether the hero knows its look. Some things are known by touch."""
    kind = t.kind(item)
    return item.known.seen or "known" in kind.tags or kind.category == "coin"


def colour_of(t: Context, item: Item) -> Colour:
    """Unseen, it has the colour that such things usually have."""
    is_told = item.known.seen or item.kind == t.staples.corpse
    return objects.colour(t, item) if is_told else t.kind(item).colour


def is_a_pile(t: Context, spot: Spot) -> bool:
    heaps = t.level.piles if can_see(t, spot) else t.level.memory.heaps
    return spot in heaps and len(heaps[spot]) > 1


def racial_likeness(t: Context) -> Species:
    """For `showrace`. A race that has no kin among the monsters is drawn as it always is."""
    kin = None if t.hero.own_body else race(t).kin
    return t.catalogue.species[kin] if kin else t.species(t.you)


def _hero(t: Context, look: Look) -> Glyph:
    if has(t, t.you, "gilded"):
        return Glyph("$", "yellow")
    if has(t, t.you, "mimics") and has(t, t.you, "hidden"):
        return _STRANGE_OBJECT
    is_racial = look.shows_race and not t.you.mount
    species = racial_likeness(t) if is_racial else t.species(t.you.mount or t.you)
    return _glyph(species.symbol, species.colour, "hero")


def _inside(t: Context, engulfer: Creature, look: Look) -> dict[Spot, Glyph]:
    colour = names.apparent_species(t, engulfer).colour if perceives(t, engulfer) else "gray"
    walls = zip(block(t.you.spot, 1), "/-\\| |\\-/", strict=True)
    return {spot: Glyph(symbol, colour) for spot, symbol in walls} | {t.you.spot: _hero(t, look)}


def warning(t: Context, who: Creature) -> int:
    level = 0 if who.disguise or who.facade else warning_level(t, who)
    dice = delusions(t, "warning", who.spot) if level else None
    return dice.die(5) if dice else level


def wounds(t: Context, who: Creature) -> int:
    """As far as the hero can tell by looking."""
    grade = grade_of_wounds(who)
    return grade if grade and sees(t, who) and not has(t, t.you, "hallucinating") else 0


def grade_of_wounds(who: Creature) -> int:
    """How many whole quarters of its hit points it has lost, up to three."""
    return max(0, min(3, 4 * (who.max_hp - who.hp) // max(1, who.max_hp)))


def is_strange_object(t: Context, who: Creature) -> bool:
    posing = has(t, who, "mimics") and has(t, who, "hidden")
    return posing and not (who.disguise or who.facade) and can_see(t, who.spot)


def gas(t: Context) -> list[Spot]:
    spots = [spot for cloud in t.level.clouds for spot in cloud.spots()]
    return [spot for spot in spots if OPEN[t.level.terrain[spot]] and can_see(t, spot)]
