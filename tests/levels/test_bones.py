"""What a dead hero leaves, and what a later one finds."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import islice

import pytest

from palehorse.cli.options import GameOptions
from palehorse.levels import bones as graves
from palehorse.rules.core import movement
from palehorse.storage import bones, finished
from palehorse.storage.saves import SaveMetadata
from support import invariants
from support.bouts import tally
from support.disks import FORMAT_1, Clock, Sitting
from support.journeys import new_game
from support.places import site, store, things
from support.scenes import ESC, scene

PIT = "-----\n|<@x|\n|>.p|\n-----"


@cache
def finders():
    """Three seeds whose depth 20 is an ordinary level, on which bones would be found."""

    def looks(seed):
        s, asked = new_game(seed, mode="debug").give("invulnerable"), []
        s.world.leaves_bones, s.game.claim_bones = True, asked.append
        return descend(s) and "dungeon-20" in asked

    return list(islice(filter(looks, range(200)), 3))


def make_way_for_bones(s):
    s.world.plan["dungeon"].specials.clear()
    s.world.plan["dungeon"].names.clear()
    s.world.plan["dungeon"].omens.clear()
    del s.world.plan["ludios"]  # a level with its portal leaves none


def dead(seed=0, killer="minotaur", depth=20, **details):
    s = scene(PIT, x=killer, p="tame lichen", depth=depth, seed=seed, xl=7, **details).wounded()
    s.world.leaves_bones, s.hero.name = True, "Ada"
    make_way_for_bones(s)
    return s.load(lands=True, takes_effect=False).until("s", lambda s: s.ending)


def remains(**details):
    return next(filter(None, (dead(seed, **details).game.bones() for seed in range(20))))


def haunted(**details):
    return found_by(remains(**details))


def test_a_later_hero_finds_the_ghost_the_killer_and_the_pack():
    s = haunted(carrying=["+3 long sword", "Amulet of Yendor"])
    ghost, found = s.monster("ghost"), {item.kind: item for item in things(s.level)}
    assert (ghost.name, ghost.level, ghost.max_hp) == ("Ada's ghost", 7, 200)
    assert s.monster("minotaur") and found["long sword"].enchantment == 3
    assert "Amulet of Yendor" not in found and s.world.bones_found == ["additions-dungeon-20"]
    invariants.check(s.game)


def test_a_hero_killed_by_a_wraith_rises_as_one_with_the_pack():
    s = haunted(killer="wraith", carrying=["long sword"])
    risen = next(who for who in s.level.monsters.values() if who.name == "Ada")
    assert (risen.form, [item.kind for item in risen.pack]) == ("wraith", ["long sword"])


@pytest.mark.parametrize(
    ("race", "form"), [("elf", "elf mummy"), ("gnome", "gnome mummy"), ("ent", "human mummy")]
)
def test_a_mummys_victim_rises_as_a_mummy_of_their_own_kind(race, form):
    s = haunted(killer="giant mummy", race=race)
    assert [who.form for who in s.level.monsters.values() if who.name == "Ada"] == [form]


def test_a_risen_hero_wears_the_armour_that_they_died_in():
    s = haunted(killer="vampire", wearing=["plate mail"])
    (risen,) = [who for who in s.level.monsters.values() if who.name == "Ada"]
    assert [item.kind for item in risen.pack if item.slot] == ["plate mail"]


def test_the_ghost_lies_on_its_own_corpse():
    bodies = [item for item in haunted(race="elf").floor if item.kind == "corpse"]
    assert [(body.species, body.name) for body in bodies] == [("elf", "Ada")]


def left_by(s):
    """The level that a hero leaves by quaffing a deadly potion, the first in the pack."""
    s.world.leaves_bones = True
    make_way_for_bones(s)
    return s.wounded().keys("qa" + ESC).game.bones()


def found_by(bones, **finder):
    s = new_game(finders()[0], mode="debug", **finder).give("invulnerable")
    s.world.leaves_bones, s.game.claim_bones = True, dict([bones]).get
    return s.keys("#wizlevelport\n20\n" + ESC)


def first_bones(make):
    return next(filter(None, (left_by(make(seed)) for seed in range(9))))


DEADLY = {"depth": 20, "carrying": ["potion of acid", "long sword"]}


@pytest.mark.parametrize(
    ("race", "was", "now"), [("gnome", "hostile", "peaceful"), ("elf", "peaceful", "hostile")]
)
def test_the_monsters_make_up_their_minds_afresh_about_the_finder(race, was, now):
    left = first_bones(lambda seed: scene(PIT, x=f"{was} gnome", p="floor", seed=seed, **DEADLY))
    assert found_by(left, race=race).monster("gnome").attitude == now


def test_a_dead_riders_steed_is_still_there():
    def rider(seed):
        s = scene(PIT, x="tame pony", p="floor", seed=seed, **DEADLY)
        t, pony = s.game.context(), s.monster()
        movement.lift_off(t, pony)
        movement.seat(t, s.you, pony)
        return s

    assert found_by(first_bones(rider)).monster("pony").pet is None


def test_a_dead_thiefs_pack_is_for_sale_in_the_shop_that_was_robbed():
    def thief(seed):
        s = store("apple", seed=seed, **DEADLY).freeze().keys("llll")
        s.shop().robbed = 100
        return s

    s = found_by(first_bones(thief))
    (spot,) = [at for at, pile in s.level.piles.items() for i in pile if i.kind == "long sword"]
    assert spot in s.level.shops[0].floor and all(
        item.ownership.lot for item in s.level.piles[spot]
    )


def test_bones_are_left_five_times_in_six_at_depth_20_and_never_near_the_top():
    assert 28 <= tally(lambda seed: dead(seed).game.bones(), 40) <= 39
    assert tally(lambda seed: dead(seed, depth=1).game.bones(), 10) == 0


@pytest.mark.parametrize("name", ["medusa-1", "castle", "sokoban-2a", "wizard-top", "air"])
def test_some_levels_never_have_bones(name):
    t = scene().game.context()
    assert graves.name_of(t, site(t, name)) is None and graves.name_of(t, site(t, "valley"))


def seeker(name, seed):
    """A scored game that may go straight to depth 20."""
    s = Sitting(name, seed, bones=True).give("invulnerable")
    s.world.mode = "debug"
    s.interface._follow_settings(s.game)
    s.game.checkpoint()
    s.keeper.keep()
    return s


def descend(s):
    return s.keys("#wizlevelport\n20\n" + ESC)


def waiting(home):
    return [path.name for path in home.glob("bones/*.*")]


def test_a_death_leaves_bones_on_disk_and_a_game_with_a_chosen_seed_has_no_part_in_them(home):
    for seed in range(5):
        finished.log(dead(seed).game, SaveMetadata(str(seed), 0), {})
    assert waiting(home) == ["additions-dungeon-20.bones"]
    assert not GameOptions(seed=1).setup("Ged").bones
    assert GameOptions().setup("Ged").bones


def test_one_game_in_three_finds_bones_that_are_waiting():
    name, body = remains()

    def finds(seed):
        s = new_game(seed, mode="debug").give("invulnerable")
        s.world.leaves_bones, s.game.claim_bones = True, {name: body}.get
        return descend(s).world.bones_found

    assert 4 <= tally(finds, 40) <= 19


def test_of_games_in_progress_only_the_first_to_arrive_finds_them(home):
    bones.add(*remains())
    games = [seeker(f"Hero{seed}", seed) for seed in finders()]
    with ThreadPoolExecutor(len(games)) as pool:
        found = [len(s.world.bones_found) for s in pool.map(descend, games)]
    assert sorted(found) == [0, 0, 1] and not waiting(home)


def test_a_game_that_found_bones_never_removes_a_later_players(home):
    s = seeker("Ged", finders()[0])
    bones.add(*remains())
    assert descend(s).monster("ghost")
    bones.add(*remains())
    s.keys("sSy").kill()
    Sitting(mode="debug").keys("s#quit\ny" + ESC * 3).kill()
    assert waiting(home) == ["additions-dungeon-20.bones"] and not list(
        home.glob("bones/claimed/*")
    )


def test_a_kill_just_after_finding_bones_finds_the_same_ones_again(monkeypatch):
    Clock(monkeypatch)
    bones.add(*remains())
    state = descend(seeker("Ged", finders()[0])).kill().state
    assert (back := Sitting(mode="debug")).state == state and back.monster("ghost")


def test_a_kill_just_after_finding_none_does_not_find_those_left_since(monkeypatch, home):
    Clock(monkeypatch)
    state = descend(seeker("Ged", finders()[0])).kill().state
    bones.add(*remains())
    assert Sitting(mode="debug").state == state and waiting(home)


def test_bones_of_format_1_are_found(home):
    shutil.copytree(FORMAT_1 / "bones", home / "bones")
    assert descend(seeker("Ged", finders()[0])).monster("ghost").name == "Ada's ghost"


def test_a_damaged_bones_file_is_set_aside(home):
    (path := home / "bones" / "dungeon-20.bones").parent.mkdir()
    path.write_bytes(b"palehorse bones 1\nrubbish")
    assert not descend(seeker("Ged", finders()[0])).world.bones_found
    assert waiting(home) == ["dungeon-20.bones.damaged-1"]
