"""The map as the hero has it: what is in view over what is remembered."""

from typing import Final

from palehorse import arguments
from palehorse.content.contents import Catalogue
from palehorse.content.grammar import an
from palehorse.content.lore import Subject
from palehorse.content.schema.species import Species
from palehorse.content.terrain import DOOR_FRAMES, GROUND, Terrain
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries.attributes import role_name
from palehorse.rules.queries.places import dust, ground, routes
from palehorse.rules.queries.places.senses import (
    perceives,
    sees,
    senses,
)
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import figments, impressions, item_names, lore, names
from palehorse.rules.religion import altars
from palehorse.state.creature import Creature
from palehorse.state.geometry import AREA, Spot, squared
from palehorse.state.item import Item
from palehorse.state.level import Level, Shadow
from palehorse.view import drawing, recognition
from palehorse.view.drawing import Drawing, Layers
from palehorse.view.figures import Figure, of_object, of_species
from palehorse.view.scene import Scene, Square
from palehorse.view.symbols import PLAIN, Glyph, Look, Palette, remembered

_EVIDENT: Final[dict[Trait, str]] = {"asleep": "asleep", "hidden": "hiding", "waiting": "waiting"}
_WOUNDS: Final = ("", "(wounded)", "(badly wounded)", "(gravely wounded)")


class Chart:
    def __init__(self, t: Context) -> None:
        self._t = t
        self._drawing = Drawing(t, PLAIN)
        self._look: Look | None = None
        self._level: Level | None = None
        self._shadow: Shadow | None = None
        self._own = PLAIN

    def _here(self, look: Look) -> Look:
        """As this level has it."""
        level = self._t.level
        if look is not self._look or level is not self._level or level.shadow is not self._shadow:
            self._look, self._level, self._shadow = look, level, level.shadow
            self._own = look.on(level, _palette(self._t))
        return self._own

    def _in(self, look: Look) -> Drawing:
        if look is not self._drawing.look:
            self._drawing = Drawing(self._t, look)
        return self._drawing

    def layers(self, look: Look = PLAIN) -> Layers:
        return self._in(self._here(look)).layers()

    def terrain(self, look: Look | None = None) -> list[Glyph]:
        """One glyph a spot, with nothing on it but traps. Without a look, the same on any level."""
        return _flattened(*self._in(self._here(look) if look else PLAIN).terrain())

    def glyphs(self, look: Look = PLAIN) -> list[Glyph]:
        return _flattened(*self.layers(look))

    def stage(self, scene: Scene, text: Layers, marks: dict[Spot, Glyph]) -> dict[Spot, Square]:
        """Bring a scene up to date. Returns the squares that have changed."""
        return scene.changes(self._t, text, marks)

    @property
    def content(self) -> Catalogue:
        """The game's data, which says nothing of what this one has been dealt."""
        return self._t.catalogue

    @property
    def is_primitive(self) -> bool:
        """The level is drawn as Rogue drew it, and so never in tiles."""
        return "primitive" in self._t.level.flags

    def figure_at(self, spot: Spot) -> Figure | None:
        """Of the monster that the hero perceives there."""
        t, who = self._t, self._t.level.monster_at(spot)
        return of_species(names.apparent_species(t, who)) if who and perceives(t, who) else None

    def carried_figures(self) -> dict[str, Figure]:
        """By inventory letter."""
        return {item.letter: of_object(self._t, item) for item in self._t.you.pack}

    def squares(self) -> bytes:
        """For each spot, its `Terrain` as remembered."""
        return bytes(self._t.level.memory.terrain)

    def trodden(self) -> bytes:
        """For each spot, whether the hero has stood there."""
        return bytes(self._t.level.memory.trodden)

    def traps(self) -> dict[Spot, str]:
        t = self._t
        return {spot: impressions.trap(t, spot) for spot, x in t.level.traps.items() if x.seen}

    def boulders(self) -> list[Spot]:
        if has(self._t, self._t.you, "hallucinating"):
            return []
        return [
            spot
            for spot, item in self._t.level.memory.items.items()
            if item.kind == self._t.staples.boulder
        ]

    def unseen(self) -> list[Spot]:
        """Where something that the hero cannot see was last felt."""
        return list(self._t.level.memory.unseen)

    def describe(self, spot: object) -> str:
        """What far look says of a square."""
        return self._describe(arguments.spot(spot))

    def _describe(self, spot: Spot) -> str:
        t, level = self._t, self._t.level
        who = level.monster_at(spot)
        if spot == t.you.spot:
            return self._describe_hero()
        who = ground.engulfer(t) or who
        if who and perceives(t, who):
            inside = "inside " if "proper-name" in names.called(t, who).traits else "inside the "
            part = inside if t.you.engulfed else "tail of " if spot in who.tail else ""
            return part + self._describe_monster(who)
        if unclear := self._unclear(spot, who):
            return unclear
        if item := level.memory.items.get(spot):
            return (
                "something or other"
                if has(t, t.you, "hallucinating")
                else item_names.describe(t, item)
            )
        return self.describe_ground(spot)

    def _unclear(self, spot: Spot, who: Creature | None) -> str:
        """What is drawn over a square's contents, where no monster is perceived."""
        t, level = self._t, self._t.level
        if who and drawing.is_strange_object(t, who):
            return "a strange object"
        if who and drawing.warning(t, who):
            return "something that worries you"
        if spot in level.memory.unseen:
            return "where something unseen was"
        if spot in drawing.gas(t):
            return "a cloud of poison gas"
        if spot in dust.in_view(t):
            return "rising dust, where hooves will fall"
        return ""

    def _describe_hero(self) -> str:
        t = self._t
        kind = t.species(t.you).noun if t.hero.own_body else f"{t.hero.race} {role_name(t)}"
        mounted = f", riding {names.a(t, t.you.mount)}" if t.you.mount else ""
        return " ".join([f"you, {an(kind)} called {t.hero.name}{mounted}", *self._holds(t.you)])

    def underfoot(self) -> list[str]:
        t = self._t
        return [item_names.describe(t, item) for item in t.level.memory.heaps.get(t.you.spot, ())]

    def describe_ground(self, spot: Spot) -> str:
        level = self._t.level
        known = remembered(level)[spot]
        if spot in self.traps():
            return an(impressions.trap(self._t, spot))
        if known == Terrain.ALTAR and level.terrain[spot] == Terrain.ALTAR:
            far = level.fixtures[spot].high and squared(spot, self._t.you.spot) > 2
            return "a high altar" if far else an(altars.describe(self._t, spot))
        return figments.pour(self._t, GROUND[known].name)

    def _describe_monster(self, who: Creature) -> str:
        t = self._t
        text = names.title(t, who)
        if has(t, t.you, "hallucinating"):
            return text
        mood = "" if who.attitude == "hostile" else f"{who.attitude} "
        notes = [f"called {who.name}"] if who.name else []
        notes += [] if sees(t, who) else ["(sensed)"]
        if who.mount and self.mount_at(who.spot):
            notes.append(f"riding {names.species_with_article(t.species(who.mount))}")
        notes += [f"({word})" for trait, word in _EVIDENT.items() if has(t, who, trait)]
        if grade := drawing.wounds(t, who):
            notes.append(_WOUNDS[grade])
        return " ".join([mood + text, *notes, *self._holds(who)])

    def _holds(self, who: Creature) -> list[str]:
        """A struggle shows, and so does a bulge, even if the other party does not."""
        t, notes = self._t, []
        if t.you.engulfed:
            return []
        captive, holder = ground.captive(t, who), ground.holder(t, who)
        if captive and self._shows_hold(who, captive):
            what = names.a(t, captive)
            notes.append(f"(with {what} inside)" if captive.engulfed else f"(holding {what})")
        if holder and self._shows_hold(who, holder):
            notes.append(f"(held by {names.a(t, holder)})")
        return notes

    def _shows_hold(self, who: Creature, other: Creature) -> bool:
        t = self._t
        return t.you in (who, other) or sees(t, who) or (bool(other.engulfed) and senses(t, other))

    def species_at(self, spot: Spot) -> Species | None:
        """What the hero takes the monster on a square for, if they can trust their eyes."""
        t, who = self._t, self._t.level.monster_at(spot)
        if spot == t.you.spot:
            return t.species(t.you) if t.hero.own_body else None
        who = ground.engulfer(t) or who
        known = who and perceives(t, who) and not has(t, t.you, "hallucinating")
        return t.species(who) if who and known and not names.is_veiled(t, who) else None

    def mount_at(self, spot: Spot) -> Species | None:
        """What the monster there is seen to ride."""
        t, who = self._t, self._t.level.monster_at(spot)
        if not (who and who.mount and self.species_at(spot)):
            return None
        return t.species(who.mount) if sees(t, who) or senses(t, who.mount) else None

    def weapon_at(self, spot: Spot) -> Item | None:
        """What the monster there has been seen to wield."""
        who = self._t.level.monster_at(spot)
        weapon = (
            who.using("weapon") if who and sees(self._t, who) and self.species_at(spot) else None
        )
        return weapon if weapon and weapon.known.seen else None

    def is_asleep_at(self, spot: Spot) -> bool:
        """Whether far look says so."""
        who = self._t.level.monster_at(spot)
        return bool(who and self.species_at(spot) and has(self._t, who, "asleep"))

    def figures(self, spot: Spot) -> str:
        species = self.species_at(spot)
        return lore.summary(self._t, species) if species else ""

    def subjects_at(self, spot: Spot) -> list[Subject]:
        """What the encyclopedia may say of that which far look names."""
        t = self._t
        who = ground.engulfer(t) or t.level.monster_at(spot)
        if has(t, t.you, "hallucinating"):
            return []
        if spot == t.you.spot:
            return recognition.of_hero(t)
        if who and perceives(t, who):
            seen = (self.species_at(spot), None if t.you.engulfed else self.mount_at(spot))
            return [Subject("monsters", species.name) for species in seen if species]
        if self._unclear(spot, who):
            return []
        if item := t.level.memory.items.get(spot):
            return recognition.of_item(t, item)
        return recognition.of_ground(t, spot, self.describe_ground(spot))

    def subjects_underfoot(self) -> list[Subject]:
        t, spot = self._t, self._t.you.spot
        if has(t, t.you, "hallucinating") or t.you.engulfed:
            return []
        lying = t.level.memory.heaps.get(spot, [])
        found = [subject for item in lying for subject in recognition.of_item(t, item)]
        found += recognition.of_ground(t, spot, self.describe_ground(spot))
        return list(dict.fromkeys(found))

    def landmarks(self, key: object) -> list[Spot]:
        """The squares that a cursor key cycles through, nearest first."""
        t, memory = self._t, self._t.level.memory
        key = arguments.fitted("A symbol", key, str, ValueError)
        if key == "m":
            spots = [spot for spot, who in t.level.monsters.items() if perceives(t, who)]
        elif key == "o":
            spots = list(memory.items)
        elif key == "d":
            spots = [spot for spot in range(AREA) if memory.terrain[spot] in DOOR_FRAMES]
        elif key == "x":
            spots = [
                s
                for s in range(AREA)
                if GROUND[memory.terrain[s]].open and routes.is_worth_a_visit(t, s)
            ]
        else:
            usual, shown = self.terrain(), self.terrain(PLAIN)
            spots = [s for s in range(AREA) if key in (usual[s].symbol, shown[s].symbol)]
        return sorted(spots, key=lambda spot: (squared(spot, t.you.spot), spot))


def _palette(t: Context) -> Palette:
    """An omen colours the walls of whichever stratum it falls on."""
    stratum, shadow = t.catalogue.strata.get(t.level.stratum), t.level.shadow
    own = Palette(stratum.wall, stratum.floor, stratum.door) if stratum else Palette()
    wall = t.catalogue.omens[shadow.omen].colour if shadow else None
    return Palette(wall or own.wall, own.floor, own.door)


def _flattened(under: list[Glyph], over: dict[Spot, Glyph]) -> list[Glyph]:
    glyphs = under.copy()
    for spot, glyph in over.items():
        glyphs[spot] = glyph
    return glyphs
