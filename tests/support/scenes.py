"""Small hand-drawn situations, played by keys through the real interface."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import palehorse
from palehorse.cli.script import raw_keys
from palehorse.content.scenarios import HeroSpec, Scenario, Start
from palehorse.content.suggestions import hint
from palehorse.content.terrain import Terrain
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup, hero_choices, ruleset_of
from palehorse.engine.snapshot import Snapshot
from palehorse.rules.core import items, status
from palehorse.rules.queries import objects
from palehorse.rules.queries.traits import has
from palehorse.scenario.items import wished
from palehorse.scenario.stage import stage
from palehorse.state import codec
from palehorse.state.geometry import X, Y
from palehorse.ui.interface import Interface
from palehorse.ui.journalling import Found
from palehorse.ui.scrollback import Scrollback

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


@cache
def named_rolls():
    """The formulas that some rule hands to `dice.fold`."""
    files = Path(palehorse.__file__).parent.rglob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    return frozenset(re.findall(r"\.fold\(\s*(?:\w+\.)*(\w+)", source))


class MemoryKeeper:
    def __init__(self, snapshot):
        self.snapshot = snapshot

    name, remarks = "Wizard", property(lambda self: [])

    def find(self, name, kind, where=""):
        game, report = Game.resume(self.snapshot)
        (scrollback := Scrollback()).add(report.events)
        return Found(game, report, scrollback)

    def keep(self, *_):
        return True

    def remember(self, *_):
        return ""

    def begin(self, *_):
        pass

    record = show = rest = finish = retire = begin

    def report(self, game, entry, error):
        raise error

    def standings(self):
        return []

    news = standings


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
        if unknown := sorted(rolls.keys() - named_rolls()):
            raise LookupError(f"No rule rolls {unknown[0]!r}.{hint(unknown[0], named_rolls())}")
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
        return has(self.game.context(), who or self.you, trait)

    def give(self, trait, turns=None, who=None):
        status.give(self.game.context(), who or self.you, trait, turns)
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
        dealt, types = self.world.discoveries.appearances, self.game.context().catalogue.objects
        for other, look in dealt.items():
            if look == appearance and types[other].shuffled == types[kind].shuffled:
                dealt[other] = dealt[kind]
        dealt[kind] = appearance
        material = objects.base_material(self.game.context(), types[kind]).name
        for item in self.you.pack:
            item.material = material if item.kind == kind else item.material
        return self

    def wounded(self, hp=1):
        self.you.hp = hp
        return self

    def arm(self, *things, who=None):
        """Give a monster things, wearing or wielding what it can."""
        t, who = self.game.context(), who or self.monster()
        for text in things:
            item = items.give(t, who, wished(t, text))
            kind = t.kind(item)
            slot = kind.armor.slot if kind.armor else "weapon" if kind.weapon else None
            item.slot = {"amulet": "amulet", "ring": "right-ring"}.get(kind.category, slot)
        who.stats = None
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
    riders="nethack-3.6.7",
    bare=True,
    wanderers=False,
    **legend,
):
    """A scenario, as docs/scenarios.md has them, with each keyword letter a line of the legend.
    `at_hero` is what is under `@`. Objects are lettered from `a`: carried, wielded, then worn.
    """
    world = codec.decode_world(_new_world(seed % _DEALS, race, alignment, role, ruleset_of(riders)))
    world.hero.progress.score = 0 if beginner else 2000
    world.seed, world.mode = seed, mode
    game = Game(world)
    if "at_hero" in legend:
        legend["@"] = legend.pop("at_hero")
    hero = HeroSpec(
        level=xl,
        hp=hp,
        energy=100,
        attributes=PLAIN_ATTRIBUTES | (attributes or {}),
        traits=traits,
        spells=spells,
        kit=False,
        carrying=carrying,
        wielding=wielding,
        wearing=wearing,
    )
    flags = [*flags, *["no-wanderers"] * (not wanderers)]
    start = Start(map=picture, legend=legend, depth=depth, lit=lit, flags=tuple(flags))
    marks = stage(game.context(), Scenario(bare=bare, hero=hero, start=start))
    return Scene(game, marks).load(is_occupied=False, backfires=False)


_DEALS = 4


@cache
def _new_world(deal, race, alignment, role, riders):
    """Starting a game is most of a scene's cost, so a few starts serve for every seed."""
    choices = Setup(deal, race=race, gender="female", alignment=alignment, role=role, riders=riders)
    choices = replace(choices, mode="debug")  # which admits every role
    game, _ = Game.start(replace(choices, alignment=hero_choices(choices)[0].alignment))
    game.world.mode = "normal"
    game.world.you.intrinsics = [
        each for each in game.world.you.intrinsics if each != "light-blind"
    ]
    game.world.artifacts.clear()
    game.world.births.clear()
    game.world.calendar.hour = 12
    return codec.encode(game.world)


def outcomes(make, measure, games=60):
    """What `measure` finds in the same scene under many seeds."""
    return [measure(make(seed)) for seed in range(games)]


def first(make, holds, games=100):
    """The scene under the first seed that brings a situation about, for a test that needs it."""
    for seed in range(games):
        if holds(s := make(seed)):
            return s
    raise AssertionError(f"no seed brought it about; last said: {s.said}")
