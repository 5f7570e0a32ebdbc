"""What fillers and legends can ask for, and the check that a level is passable."""

from collections import Counter

import pytest

from palehorse.content import catalogue
from palehorse.content.reading import ContentError
from palehorse.content.terrain import Terrain
from palehorse.dice import SeededDice
from palehorse.engine import pack_trials
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.levelgen import crossing, walls
from palehorse.levelgen.build import build_level
from palehorse.levelgen.plan import plan_dungeon
from palehorse.state.place import Place
from support import packs
from support.places import LANDMARKS, drawn

MAKERS = {
    "plain": Terrain.WALL,
    "forest": Terrain.TREE,
    "swamp": Terrain.WATER,
    "lakeland": Terrain.WATER,
    "ice": Terrain.ICE,
    "lava-sea": Terrain.LAVA,
    "halls": Terrain.DOORWAY,
}
FILLERS = "".join(
    f'{{ floors = [{floor}], maker = "{maker}" }},\n' for floor, maker in enumerate(MAKERS, 1)
)
WILDS = f"""
[branches.wilds]
title = "The Wilds"
floors = "11"
entrance = {{ branch = "dungeon", floors = "5" }}
stock = [{{ item = ["random"] }}]
fillers = [
{FILLERS}
{{ floors = [8], rooms = 6, lairs = {{ morgue = 3 }} }},
{{ floors = [9], level = ["folly"] }},
{{ maker = "swamp", lit = false, stock = [{{ monster = ["shark"], at = "water", count = "3" }}] }},
]

[levels.folly]
map = '''
-----------------------
|<.g,,,,,,,,,,,,,}}|..>|
|..g,,,,,,,,,,,,,}}B..>|
|G.g,,,,,,,,,,,,,}}|_.>|
-----------------------
'''
place = [
    {{ monster = ["large mimic"], at = "spare-down", every = true, disguise = "down-stairs" }},
    {{ monster = ["gnome"], at = "gap", name = "Porter" }},
    {{ engraving = "He built it", at = "tomb", then = [{{ item = ["ruby"], buried = true }}] }},
]
legend.g = {{ only = 1, mark = "gap" }}
legend."," = {{ scatter = {{ tree = 40 }} }}
legend.B = {{ terrain = ["raised-bridge"], lowered = 100 }}
legend.G = {{ terrain = ["grave"], mark = "tomb" }}
legend._ = {{ terrain = ["altar"], altar = "own" }}
"""
CROSSING = """
[levels.gulf]
flags = ["{flag}"]
takes = [{takes}]
map = '''
-----------
|<..{0}..@.>|
-----------
'''
[branches.gulf]
title = "The Gulf"
floors = "2"
entrance = {{ branch = "dungeon", floors = "5" }}
landmarks = [{{ level = ["gulf"], floors = "1" }}]
"""


@pytest.fixture(scope="module")
def wilds(tmp_path_factory):
    riders = packs.with_packs(packs.write(tmp_path_factory.mktemp("wilds"), WILDS))

    def made(floor, seed=0):
        t = Game.start(Setup(seed, riders=riders))[0].context()
        build_level(t, Place("wilds", floor))
        return t

    return made


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 40))]
)
@pytest.mark.parametrize(("floor", "maker"), list(enumerate(MAKERS, 1)))
def test_each_kind_of_country_can_be_crossed_on_foot(wilds, floor, maker, seed):
    t = wilds(floor, seed)
    assert MAKERS[maker] in t.level.terrain and len(t.level.stairs) == 2
    assert crossing.cut_off(t, may_dig=False) == []


def test_a_filler_may_have_so_many_rooms_and_morgues(wilds):
    level = wilds(8).level
    assert len(level.rooms) <= 6 and Counter(room.lair for room in level.rooms)["morgue"] == 3
    assert not any(level.room_at(spot).lair for spot in level.stairs) and level.monsters


def test_a_filler_has_its_own_light_and_stock(wilds):
    level = wilds(10).level
    assert not any(level.lit) and level.piles
    assert [level.terrain[spot] for spot in level.monsters] == [Terrain.WATER] * 3


def test_a_gap_is_one_square_and_scattered_trees_leave_a_way(wilds):
    gaps = set()
    for t in (wilds(9, seed) for seed in range(8)):
        gap = next(spot for spot, who in t.level.monsters.items() if who.name == "Porter")
        gaps.add(gap)
        assert t.level.terrain[gap - 80] == t.level.terrain[gap + 80] == Terrain.WALL
        assert Terrain.TREE in t.level.terrain and crossing.cut_off(t, may_dig=False) == []
    assert len(gaps) > 1


def test_a_map_has_false_stairs_a_lowered_bridge_an_epitaph_and_the_heros_altar(wilds):
    t = wilds(9)
    level = t.level
    mimics = [spot for spot, who in level.monsters.items() if who.facade == Terrain.DOWN_STAIRS]
    assert len(mimics) == 2 and set(mimics).isdisjoint(level.stairs)
    grave, altar = (walls.squares_of(level, [kind])[0] for kind in (Terrain.GRAVE, Terrain.ALTAR))
    assert (level.engravings[grave].text, level.engravings[grave].medium) == (
        "He built it",
        "headstone",
    )
    assert "ruby" in [item.kind for item in level.buried[grave]]
    assert level.fixtures[altar].god == t.hero.alignment and Terrain.LOWERED_BRIDGE in level.terrain


@pytest.mark.parametrize(
    ("barrier", "flag", "takes", "passes"),
    [
        ("|", "no-bones", "", True),
        ("}", "hard-walls", "", False),
        pytest.param("|", "hard-walls", "", False, marks=pytest.mark.soak),
        pytest.param("|", "hard-walls", '"falling"', True, marks=pytest.mark.soak),
        pytest.param("L", "hard-walls", '"swimming"', False, marks=pytest.mark.soak),
    ],
)
def test_pack_check_refuses_a_level_that_cannot_be_crossed(tmp_path, barrier, flag, takes, passes):
    ruleset = packs.with_packs(
        packs.write(tmp_path, CROSSING.format(barrier, flag=flag, takes=takes))
    )
    if passes:
        pack_trials.run(ruleset)
    else:
        with pytest.raises(
            ContentError, match=r"nothing leads from the way up \(row 2, column 2\)"
        ):
            pack_trials.run(ruleset)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 20))]
)
@pytest.mark.parametrize("name", LANDMARKS)
def test_every_drawn_level_can_be_crossed(name, seed):
    assert crossing.cut_off(drawn(name, seed), may_dig=name in ("earth", "false-tower-1")) == []


@pytest.mark.parametrize(
    "role",
    [role for role in catalogue.load().roles.values() if role.quest],
    ids=lambda role: role.name,
)
def test_only_the_heros_own_quest_is_planned(role):
    branches = catalogue.load().branches
    planned = plan_dungeon(SeededDice(0), catalogue.load(), role)
    assert [name for name in planned if branches[name].role] == [role.quest.branch]
