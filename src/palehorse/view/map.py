"""The map as the hero has it: what is in view over what is remembered."""

from palehorse import arguments
from palehorse.content.grammar import an
from palehorse.content.schema.species import Species
from palehorse.content.terms import Colour
from palehorse.content.terrain import DOOR_FRAMES, GROUND, OPEN, Terrain
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground, routes
from palehorse.rules.queries.places.senses import (
    delusions,
    perceives,
    sees,
    senses,
    warning_level,
    within_ken,
)
from palehorse.rules.queries.places.sight import can_see, sight
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import impressions, item_names, lore, names
from palehorse.rules.religion import altars
from palehorse.state.creature import Creature
from palehorse.state.geometry import AREA, Spot, block, squared
from palehorse.state.item import Item
from palehorse.view.symbols import PLAIN, Glyph, Look, remembered

_EVIDENT: dict[Trait, str] = {"asleep": "asleep", "hidden": "hiding", "waiting": "waiting"}


_STRANGE_OBJECT = Glyph("]")
_NOTHING = [Glyph(" ")] * AREA
_WARNINGS: tuple[Colour, ...] = ("white", "red", "red", "red", "magenta", "lightmagenta")


class Chart:
    def __init__(self, t: Context) -> None:
        self._t = t

    def terrain(self, look: Look = PLAIN) -> list[Glyph]:
        """One glyph a spot, with nothing on it but traps."""
        return _flattened(self._ground(look), self._on_the_ground(look))

    def _ground(self, look: Look) -> list[Glyph]:
        return look.ground(self._t.level, blind=has(self._t, self._t.you, "blind"))

    def glyphs(self, look: Look = PLAIN) -> list[Glyph]:
        return _flattened(*self.layers(look))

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

    def _on_the_ground(self, look: Look) -> dict[Spot, Glyph]:
        level, glyphs = self._t.level, {}
        known, in_view = level.memory.terrain, look.in_view
        view = sight(self._t)
        for spot in view.seen if look.lights_corridors else view.unlit:
            if known[spot] in in_view:
                glyphs[spot] = in_view[known[spot]]
        for spot, name in self.traps().items():
            kind = self._t.catalogue.traps[name]
            glyphs[spot] = Glyph(kind.symbol, kind.colour, what=f"trap {kind.name}")
        return glyphs

    def layers(self, look: Look = PLAIN) -> tuple[list[Glyph], dict[Spot, Glyph]]:
        """The ground, which is the same list until it changes, and what is drawn over it."""
        t = self._t
        if engulfer := ground.engulfer(t):
            return _NOTHING, self._inside(engulfer)
        glyphs = self._on_the_ground(look)
        for spot, item in t.level.memory.items.items():
            symbol, colour, _, _, what = self._item_glyph(item)
            if symbol == "`":
                symbol = self._stone_symbol(item, look)
            else:
                symbol = look.objects.get(symbol, symbol)
            glyphs[spot] = Glyph(
                symbol, colour, look.marks_piles and self._is_a_pile(spot), "", what
            )
        for spot in self._gas() if t.level.clouds else ():
            glyphs[spot] = Glyph("#", "lightgreen")
        for spot in t.level.memory.unseen:
            glyphs[spot] = Glyph("I")
        for who in within_ken(t):
            self._draw_monster(glyphs, who, look)
        unseen = has(t, t.you, "invisible") and not has(t, t.you, "see-invisible")
        if not unseen or has(t, t.you, "blind") or t.you.mount:
            glyphs[t.you.spot] = self._hero_glyph()
        return self._ground(look), glyphs

    def _stone_symbol(self, item: Item, look: Look) -> str:
        """A statue has the letter of its monster."""
        t = self._t
        lucid = not has(t, t.you, "hallucinating")
        if item.kind == t.staples.boulder and lucid:
            return look.boulder
        if item.kind == t.staples.statue and item.species and lucid:
            letter = t.catalogue.species[item.species].symbol
            if letter.strip():  # a ghost's would leave nothing to see
                return look.monsters.get(letter, letter)
        return look.objects.get("`", "`")

    def _is_a_pile(self, spot: Spot) -> bool:
        level = self._t.level
        heaps = level.piles if can_see(self._t, spot) else level.memory.heaps
        return len(heaps.get(spot, ())) > 1

    def _draw_monster(self, glyphs: dict[Spot, Glyph], who: Creature, look: Look) -> None:
        t = self._t
        if perceives(t, who):
            species = names.apparent_species(t, who)
            if not who.tail or can_see(t, who.spot) or senses(t, who):
                glyph = look.monster(species, bool(who.pet) and not has(t, t.you, "hallucinating"))
                glyphs[who.spot] = glyph._replace(what="") if names.is_veiled(t, who) else glyph
            for spot in who.tail:
                if can_see(t, spot):
                    glyphs[spot] = Glyph("~", species.colour)
        elif self._is_strange_object(who):
            glyphs[who.spot] = _STRANGE_OBJECT
        elif level := self._warning(who):
            glyphs[who.spot] = Glyph(str(level), _WARNINGS[level])

    def _warning(self, who: Creature) -> int:
        level = 0 if who.disguise or who.facade else warning_level(self._t, who)
        dice = delusions(self._t, "warning", who.spot) if level else None
        return dice.die(5) if dice else level

    def _is_strange_object(self, who: Creature) -> bool:
        posing = has(self._t, who, "mimics") and has(self._t, who, "hidden")
        return posing and not (who.disguise or who.facade) and can_see(self._t, who.spot)

    def _hero_glyph(self) -> Glyph:
        t = self._t
        if has(t, t.you, "gilded"):
            return Glyph("$", "yellow")
        if has(t, t.you, "mimics") and has(t, t.you, "hidden"):
            return _STRANGE_OBJECT
        species = t.species(t.you.mount or t.you)
        return Glyph(species.symbol, species.colour, what="hero")

    def _inside(self, engulfer: Creature) -> dict[Spot, Glyph]:
        t, glyphs = self._t, {}
        colour = names.apparent_species(t, engulfer).colour if perceives(t, engulfer) else "gray"
        for spot, symbol in zip(block(t.you.spot, 1), "/-\\| |\\-/", strict=True):
            glyphs[spot] = Glyph(symbol, colour)
        glyphs[t.you.spot] = self._hero_glyph()
        return glyphs

    def _gas(self) -> list[Spot]:
        t = self._t
        spots = [spot for cloud in t.level.clouds for spot in cloud.spots()]
        return [spot for spot in spots if OPEN[t.level.terrain[spot]] and can_see(t, spot)]

    def _item_glyph(self, item: Item) -> Glyph:
        t = self._t
        if has(t, t.you, "hallucinating"):
            return Glyph(*impressions.symbol_and_colour(t, item))
        kind, symbol = t.kind(item), objects.symbol(t, item)
        if not (item.known.seen or "known" in kind.tags or kind.category == "coin"):
            return Glyph(symbol)
        # Unseen, it has the colour that such things usually have.
        colour = objects.colour(t, item) if item.known.seen or item.species else kind.colour
        return Glyph(symbol, colour, what=f"object {item_names.appearance(t, kind)}")

    def describe(self, spot: Spot) -> str:
        """What far look says of a square."""
        t, level, spot = self._t, self._t.level, arguments.spot(spot)
        who = level.monster_at(spot)
        if spot == t.you.spot:
            return self._describe_hero()
        who = ground.engulfer(t) or who
        if who and perceives(t, who):
            part = "inside the " if t.you.engulfed else "tail of " if spot in who.tail else ""
            return part + self._describe_monster(who)
        if who and self._is_strange_object(who):
            return "a strange object"
        if who and self._warning(who):
            return "something that worries you"
        if spot in level.memory.unseen:
            return "where something unseen was"
        if spot in self._gas():
            return "a cloud of poison gas"
        if item := level.memory.items.get(spot):
            return (
                "something or other"
                if has(t, t.you, "hallucinating")
                else item_names.describe(t, item)
            )
        return self.describe_ground(spot)

    def _describe_hero(self) -> str:
        t = self._t
        kind = t.species(t.you).noun if t.hero.own_body else f"{t.hero.race} {t.hero.role}"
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
        return GROUND[known].name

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

    def figures(self, spot: Spot) -> str:
        species = self.species_at(spot)
        return lore.summary(self._t, species) if species else ""

    def entry(self, spot: Spot) -> list[str]:
        species = self.species_at(spot)
        return lore.page(self._t, species) if species else []

    def landmarks(self, key: str) -> list[Spot]:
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
            spots = [spot for spot, glyph in enumerate(self.terrain()) if glyph.symbol == key]
        return sorted(spots, key=lambda spot: (squared(spot, t.you.spot), spot))


def _flattened(under: list[Glyph], over: dict[Spot, Glyph]) -> list[Glyph]:
    glyphs = under.copy()
    for spot, glyph in over.items():
        glyphs[spot] = glyph
    return glyphs
