"""Small hand-drawn situations, played by keys through the real interface."""

from dataclasses import replace
from functools import cache
from textwrap import dedent

from palehorse.cli.script import raw_keys
from palehorse.content.places import SpecialLevel, Square
from palehorse.content.terrain import Terrain
from palehorse.dungeon import masonry, special
from palehorse.engine.game import Game, Snapshot
from palehorse.engine.setup import Setup, callings
from palehorse.rules.core import growth, items, knowledge, movement, status, tempers
from palehorse.rules.making import monsters, traps, wish_parser, wishes
from palehorse.rules.queries import objects
from palehorse.rules.queries.traits import has
from palehorse.rules.upkeep import turns
from palehorse.ui.interface import Interface
from palehorse.world import codec
from palehorse.world.geometry import X, Y
from palehorse.world.hero import KnownSpell
from palehorse.world.level import Level, Place

ROOM = """
    -----------
    |.........|
    |.........|
    |..@......|
    |.........|
    |.........|
    -----------"""
BESIDE = ROOM.replace("@.", "@x")
AHEAD = ROOM.replace("@...", "@..x")
PLAIN_ATTRIBUTES = {"str": 14, "dex": 14, "con": 12, "int": 18, "wis": 12, "cha": 10}
KICK, ESC = "\x04", "\x1b"


class MemoryKeeper:
    def __init__(self, snapshot):
        self.snapshot = snapshot

    def find(self, name):
        return self.snapshot

    def keep(self, game):
        return ""

    def release(self, game):
        return ""


class Scene:
    def __init__(self, game, marks):
        self.marks = marks
        self.said = ""
        self._host(Snapshot(game.world))

    def _host(self, snapshot):
        self.interface = Interface(Setup(0), MemoryKeeper(snapshot), pauses=False)

    game = property(lambda self: self.interface.game)
    world = property(lambda self: self.game.world)
    you = property(lambda self: self.world.you)
    hero = property(lambda self: self.world.hero)
    level = property(lambda self: self.world.level)
    status = property(lambda self: self.game.view.status())
    ending = property(lambda self: self.world.ending)
    top = property(lambda self: self.interface.screen().text()[0].strip())
    screen = property(lambda self: "\n".join(self.interface.screen().text()))
    pack = property(lambda self: [row.text for row in self.game.view.inventory()])

    def keys(self, text):
        """Press keys; `said` is then every message that they brought."""
        if not self.game.question:
            self.game.checkpoint()
        history = self.interface.console.history
        before = len(history)
        for key in raw_keys(text):
            self.interface.press(key)
        self.said = " ".join(history[before:])
        return self

    def until(self, text, done, most=200):
        """Repeat keys until a condition holds."""
        for _ in range(most):
            if done(self.keys(text)):
                return self
        raise AssertionError(f"{text!r} never brought it about; last said: {self.said}")

    def load(self, **rolls):
        """Fix named rolls; all others stay seeded."""
        self.game.loaded_rolls.update(rolls)
        return self

    def reload(self):
        rolls, snapshot = self.game.loaded_rolls, self.game.snapshot()
        self._host(Snapshot(codec.decode_world(codec.encode(snapshot.world)), snapshot.pending))
        return self.load(**rolls)

    def at(self, mark):
        return self.marks[mark][0]

    def terrain(self, mark):
        return Terrain(self.level.terrain[self.at(mark)])

    def symbol(self, mark):
        return self.interface.screen().text()[Y[self.at(mark)] + 1][X[self.at(mark)]]

    def pile(self, mark):
        return [item.kind for item in self.level.piles.get(self.at(mark), [])]

    def item(self, letter):
        return next(item for item in self.you.pack if item.letter == letter)

    def monster(self, form=None):
        return next((m for m in self.level.monsters.values() if form in (None, m.form)), None)

    def has(self, trait, who=None):
        return has(self.game.turn(), who or self.you, trait)

    def give(self, trait, turns=None, who=None):
        status.give(self.game.turn(), who or self.you, trait, turns)
        return self

    def freeze(self):
        """Hold every monster still."""
        for who in self.level.monsters.values():
            self.give("occupied", 9999, who)
        return self

    def toughen(self, hp=500):
        for who in self.level.monsters.values():
            who.hp = who.max_hp = hp
        return self

    def looks(self, kind, appearance):
        """Deal this appearance to a type, swapping with whichever type has it."""
        dealt, types = self.world.discoveries.appearances, self.game.turn().catalogue.objects
        for other, look in dealt.items():
            if look == appearance and types[other].shuffled == types[kind].shuffled:
                dealt[other] = dealt[kind]
        dealt[kind] = appearance
        material = objects.base_material(self.game.turn(), types[kind]).name
        for item in self.you.pack:
            item.material = material if item.kind == kind else item.material
        return self

    def wounded(self, hp=1):
        self.you.hp = hp
        return self

    def arm(self, *things, who=None):
        """Give a monster things, wearing or wielding what it can."""
        t, who = self.game.turn(), who or self.monster()
        for text in things:
            item = items.give(t, who, wished(t, text))
            kind = t.kind(item)
            slot = kind.armor.slot if kind.armor else "weapon" if kind.weapon else None
            item.slot = {"amulet": "amulet", "ring": "right-ring"}.get(kind.category, slot)
        who.changed()
        return self

    @property
    def dealt(self):
        """The damage that the monsters have taken."""
        return sum(who.max_hp - who.hp for who in self.level.monsters.values())

    @property
    def floor(self):
        return [item for pile in self.level.piles.values() for item in pile]

    @property
    def lost(self):
        return self.you.max_hp - self.you.hp

    def knows(self, kind):
        return kind in self.world.discoveries.known


def wished(t, text):
    """An uncursed +0 object, unless the text says otherwise."""
    wish = wish_parser.parse(t, text)
    wish.blessing, wish.enchantment = wish.blessing or 0, wish.enchantment or 0
    return wishes.grant(t, wish, unlimited=True)


def scene(
    picture=ROOM,
    *,
    seed=0,
    carrying=(),
    wearing=(),
    wielding=None,
    spells=(),
    traits=(),
    xl=1,
    hp=200,
    depth=3,
    lit=True,
    flags=(),
    mode="normal",
    attributes=None,
    race="human",
    alignment=None,
    role="Wizard",
    beginner=False,
    **legend,
):
    """The map uses a special level's characters. Each keyword letter is a species, trap, terrain
    or object, or a list of them; digits only mark squares. `@` is the hero, and `at_hero` is
    what is under them. Objects are lettered from `a`: carried, then wielded, then worn.
    """
    world = codec.decode_world(_new_world(seed % _DEALS, race, alignment, role))
    world.hero.score = 0 if beginner else 2000
    world.seed, world.mode = seed, mode
    game = Game(world)
    t = game.turn()
    if "at_hero" in legend:
        legend["@"] = legend.pop("at_hero")
    legend = {mark: [what] if isinstance(what, str) else what for mark, what in legend.items()}
    marks = _draw(t, dedent(picture), legend, depth, lit, flags)
    _dress_hero(t, carrying, wielding, wearing, spells, xl, hp, attributes)
    for trait in traits:
        status.give(t, t.you, trait)
    movement.put(t, t.you, marks["@"][0])
    for mark, things in legend.items():
        for spot in marks[mark]:
            for what in things:
                _place(t, what, spot)
    turns.take_stock(t)
    t.you.hp = t.you.max_hp = hp
    if not t.hero.lives_on_energy:
        t.hero.energy = t.hero.max_energy = 100
    knowledge.look_around(t)
    return Scene(game, marks).load(is_occupied=False, backfires=False)


_DEALS = 4


@cache
def _new_world(deal, race, alignment, role):
    """Starting a game is most of a scene's cost, so a few starts serve for every seed."""
    choices = Setup(deal, race=race, gender="female", alignment=alignment, role=role)
    game, _ = Game.start(replace(choices, alignment=callings(choices)[0].alignment))
    game.world.you.intrinsics = [
        each for each in game.world.you.intrinsics if each != "light-blind"
    ]
    game.world.artifacts.clear()
    game.world.births.clear()
    game.world.calendar.hour = 12
    return codec.encode(game.world)


_TERRAINS = {terrain.name.lower().replace("_", "-") for terrain in Terrain}


def _draw(t, picture, legend, depth, lit, flags):
    squares = {}
    for mark in {*legend, "@", *filter(str.isdigit, picture)}:
        words = legend.get(mark, [])
        terrain = tuple(word for word in words if word in _TERRAINS) or ("floor",)
        god = next((w for w in words if w in ("lawful", "neutral", "chaotic")), None)
        high, locked = "high" in words, "locked" in words
        squares[mark] = Square(terrain=terrain, mark=mark, locked=locked, altar=god, high=high)
    t.level = t.world.level = Level(Place("dungeon", depth), depth)
    design = SpecialLevel(name="scene", map=picture, lit=lit, legend=squares, flags=tuple(flags))
    marks = special.draw(t.dice, t.level, design)
    masonry.orient_walls(t.level)
    for spot, terrain in enumerate(t.level.terrain):
        if terrain in (Terrain.UP_STAIRS, Terrain.DOWN_STAIRS):
            floor = depth + (1 if terrain == Terrain.DOWN_STAIRS else -1)
            t.level.stairs[spot] = Place("dungeon", floor) if floor else None
    return marks


def _dress_hero(t, carrying, wielding, wearing, spells, xl, hp, attributes):
    you, hero = t.you, t.hero
    you.pack.clear()
    t.world.discoveries.known.clear()
    hero.last_letter = "Z"
    hero.attributes = PLAIN_ATTRIBUTES | (attributes or {})
    hero.peaks = dict(hero.attributes)
    hero.spells = [KnownSpell(f"spellbook of {name}", 20_000) for name in spells]
    while you.level < xl:
        growth.gain_level(t)
    for text in carrying:
        items.give(t, you, wished(t, text))
    if wielding:
        items.equip(t, you, items.give(t, you, wished(t, wielding)), "weapon")
    for text in wearing:
        item = items.give(t, you, wished(t, text))
        kind = t.kind(item)
        finger = "left-ring" if you.using("right-ring") else "right-ring"
        slots = {"ring": finger, "amulet": "amulet", "tool": "eyes"}
        item.slot = kind.armor.slot if kind.armor else slots[kind.category]
    you.changed()


def _place(t, what, spot):
    mood, _, rest = what.partition(" ")
    if mood in ("tame", "peaceful"):
        monster = _stand(t, rest, spot, "peaceful")
        if mood == "tame":
            tempers.tame(t, monster)
    elif what in t.catalogue.species:
        _stand(t, what, spot, "hostile")
    elif what.removeprefix("seen ") in t.catalogue.traps:
        traps.lay(t, spot, what.removeprefix("seen ")).seen = what.startswith("seen ")
    elif what not in (*_TERRAINS, "locked", "high", "lawful", "neutral", "chaotic"):
        items.place(t, spot, wished(t, what.removeprefix("item ")))


def _stand(t, name, spot, attitude):
    monster = monsters.create(t, t.catalogue.species[name], attitude, equipped=False)
    monster.intrinsics.clear()
    monster.movement, monster.length = 12 * bool(t.species(monster).speed), 0
    monster.changed()
    movement.put(t, monster, spot)
    return monster


def outcomes(make, measure, games=60):
    """What `measure` finds in the same scene under many seeds."""
    return [measure(make(seed)) for seed in range(games)]
