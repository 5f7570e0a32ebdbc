"""What a dead hero leaves, and what a later one finds."""

import pytest

from palehorse.engine import bones as graves
from palehorse.engine.game import Game
from palehorse.engine.setup import Setup
from palehorse.storage import bones
from palehorse.storage.keeper import DiskKeeper
from support import invariants
from support.bouts import tally
from support.journeys import new_game
from support.places import site, things
from support.scenes import ESC, scene

PIT = "-----\n|<@x|\n|>.p|\n-----"


def dead(seed=0, killer="minotaur", depth=20, **details):
    s = scene(PIT, x=killer, p="tame lichen", depth=depth, seed=seed, xl=7, **details).wounded()
    s.world.leaves_bones, s.hero.name = True, "Ada"
    s.world.plan["dungeon"].specials.clear()
    s.world.plan["dungeon"].names.clear()
    return s.load(lands=True, takes_effect=False).until("s", lambda s: s.ending)


def haunted(**details):
    name, body = next(filter(None, (dead(seed, **details).game.bones() for seed in range(20))))
    s = new_game(2, mode="debug").give("invulnerable")
    s.world.bones = {name: body}
    return s.keys("#wizlevelport\n20\n" + ESC)


def test_a_later_hero_finds_the_ghost_the_killer_and_the_pack():
    s = haunted(carrying=["+3 long sword", "Amulet of Yendor"])
    ghost, found = s.monster("ghost"), {item.kind: item for item in things(s.level)}
    assert (ghost.name, ghost.level, ghost.max_hp) == ("Ada's ghost", 7, 200)
    assert s.monster("minotaur") and found["long sword"].enchantment == 3
    assert "Amulet of Yendor" not in found and s.world.bones == {}
    invariants.check(s.game)


def test_a_hero_killed_by_a_wraith_rises_as_one_with_the_pack():
    s = haunted(killer="wraith", carrying=["long sword"])
    risen = next(who for who in s.level.monsters.values() if who.name == "Ada")
    assert (risen.form, [item.kind for item in risen.pack]) == ("wraith", ["long sword"])


def test_bones_are_left_five_times_in_six_at_depth_20_and_never_near_the_top():
    assert 28 <= tally(lambda seed: dead(seed).game.bones(), 40) <= 39
    assert tally(lambda seed: dead(seed, depth=1).game.bones(), 10) == 0


@pytest.mark.parametrize("name", ["medusa-1", "castle", "sokoban-2a", "wizard-top", "air"])
def test_some_levels_never_have_bones(name):
    t = scene().game.turn()
    assert graves.name_of(t, site(t, name)) is None and graves.name_of(t, site(t, "valley"))


def test_bones_go_to_disk_and_a_game_with_a_chosen_seed_neither_leaves_nor_finds_any():
    for seed in range(5):
        (keeper := DiskKeeper()).find("Ada")
        assert not keeper.finish(dead(seed).game, {})
        keeper.close()
    assert list(bones.waiting()) == ["dungeon-20"]
    assert not Game.start(Setup(1))[0].world.leaves_bones
    games = [Game.start(Setup(seed, bones=bones.waiting()))[0] for seed in range(30)]
    assert 4 <= sum(bool(game.world.bones) for game in games) <= 17


def test_a_damaged_bones_file_is_set_aside(tmp_path):
    (path := tmp_path / "bones" / "dungeon-5.bones").parent.mkdir()
    path.write_bytes(b"palehorse bones 1\nrubbish")
    assert bones.waiting() == {} and [each.name for each in path.parent.iterdir()] == [
        "dungeon-5.bones.damaged-1"
    ]
