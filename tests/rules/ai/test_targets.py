"""Whom monsters and pets fight, and with what."""

import pytest

from support.bouts import PIT, SURE, in_form
from support.postures import mount
from support.scenes import BESIDE, scene

CORRIDOR = """
    -----------
    |@.....ax.|
    -----------"""
RANGE = """
    ---------------
    |@|a...x......|
    ---------------"""


def pair(s):
    return (s.level.monsters[s.at(mark)] for mark in "ax")


def quarrel(name, picture=PIT, pet="tame dog", **details):
    """A hostile monster with a grudge against a pet that keeps still."""
    s = scene(picture, a=pet, x=name, traits=["detects-monsters", "x-ray-vision"], **details)
    s.load(**SURE, ray_hits=True).toughen(5000)
    pet, monster = pair(s)
    monster.mind.target = pet.id
    return s.give("occupied", 9999, pet), pet, monster


def said(s, cue, most=40):
    return s.until("s", lambda s: cue in s.said, most)


def test_a_monster_goes_on_fighting_a_pet_that_attacked_it():
    s = scene(PIT, a="tame dog", x="jackal", traits=["x-ray-vision"]).load(lands=True).toughen()
    dog, _ = pair(said(s, "The dog bites the jackal."))
    s.give("occupied", 99, dog)
    assert all("The jackal bites the dog." in s.keys("ss").said for _ in range(3))


def test_a_monster_leaves_alone_a_pet_that_has_done_nothing():
    s = scene(PIT, a="tame dog", x="jackal").load(lands=True)
    dog, jackal = pair(s)
    s.level.monsters[dog.spot], s.level.monsters[jackal.spot] = jackal, dog
    dog.spot, jackal.spot = jackal.spot, dog.spot
    assert not s.give("occupied", 99, dog).keys("sssss").dealt


@pytest.mark.parametrize(
    ("barrier", "attacked"),
    [
        ("tame dog", True),
        ("peaceful gnome", True),
        ("peaceful watchman", False),
        ("gnome", False),
        ("tame cockatrice", False),
    ],
)
def test_a_monster_attacks_what_bars_its_way(barrier, attacked):
    s = scene(CORRIDOR, a=barrier, x="troll").load(lands=True).toughen()
    other, _ = pair(s)
    s.give("occupied", 99, other).keys("sss")
    assert (other.hp < other.max_hp) == attacked


def test_a_monster_walks_round_a_pet_if_it_can():
    s = scene(BESIDE.replace("@x...", "@..ax"), a="tame dog", x="troll").load(lands=True)
    dog, _ = pair(s)
    assert s.give("occupied", 99, dog).keys("ssssss").lost and dog.hp == dog.max_hp


@pytest.mark.parametrize(
    ("name", "row"), [("troll", "@xa.."), ("red dragon", "@..xa")], ids=["beside", "lined up"]
)
def test_the_hero_is_the_better_target(name, row):
    s, _, monster = quarrel(name, BESIDE.replace("@x...", row), hp=900)
    s.until("s", lambda s: s.lost, most=10)
    assert not monster.mind.target and "bites the dog" not in s.said


def test_a_stray_shot_starts_no_quarrel_among_the_hostile():
    s = scene(CORRIDOR, a="troll", x="red dragon", hp=900).load(**SURE, ray_hits=True).toughen()
    troll, dragon = pair(s)
    said(s, "hits the troll")
    assert not troll.mind.target and dragon.hp == dragon.max_hp


@pytest.mark.parametrize(
    ("name", "things", "cue"),
    [
        ("red dragon", [], "bolt of fire hits the dog"),
        ("cobra", [], "spits venom"),
        ("pyrolisk", [], "fixes the dog with a fiery gaze"),
        ("soldier", ["9 darts"], "hits the dog"),
        ("soldier", ["wand of magic missile"], "magic missile hits the dog"),
        ("soldier", ["potion of acid"], "dog"),
    ],
)
def test_a_monster_uses_all_that_it_has_on_a_pet(name, things, cue):
    s, _, monster = quarrel(name, RANGE)
    s.arm(*things, who=monster)
    assert cue in said(s, cue, most=4).said


def test_a_whip_disarms_a_pet():
    s, pet, monster = quarrel("soldier", pet="tame hobbit")
    s.arm("bullwhip", who=monster).arm("short sword", who=pet)
    assert s.until("s", lambda s: not pet.pack, most=30)


@pytest.mark.parametrize(("name", "thing"), [("monkey", "apple"), ("leprechaun", "9 gold pieces")])
def test_a_thief_robs_a_pet_and_runs(name, thing):
    s, pet, thief = quarrel(name, flags=["no-teleport"])
    s.arm(thing, who=pet).until("s", lambda s: thief.pack, most=10)
    assert not pet.pack and s.has("fleeing", thief) and not s.keys("s").monster(name).mind.target


def test_a_lich_curses_a_dogs_gear():
    s, dog, _ = quarrel("lich")
    s.arm("uncursed apple", "uncursed towel", who=dog).load(spell_number=10)
    s.until("s", lambda s: any(item.blessing < 0 for item in dog.pack), most=30)
    assert "The lich casts a spell at the dog!" in s.said


def test_a_pet_casts_at_its_foe_and_on_itself():
    s = scene(PIT, a="tame lich", x="troll", traits=["x-ray-vision"]).load(**SURE).toughen()
    said(s.load(spell_number=0), "The lich casts a spell at the troll!")
    s = scene(BESIDE, x="tame lich").load(**SURE, spell_number=2)
    assert s.until("s", lambda s: s.has("fast", s.monster()), most=10)


def test_a_polymorphed_hero_casts_by_command():
    s = in_form("gnomish wizard", BESIDE, x="troll").toughen().load(spell_number=0)
    assert "You cast a spell at the troll!" in s.keys("#monster\nl").said and s.dealt
    assert s.until("s", lambda s: not s.you.cooldowns, most=12)


def test_under_conflict_monsters_use_their_wands_on_each_other():
    s = scene(BESIDE.replace("@x...", "@..ax"), a="gnome", x="troll", traits=["conflict"], hp=900)
    gnome, troll = pair(s.toughen().load(resists=False, lands=True))
    s.arm("wand of striking", who=gnome).give("occupied", 99, troll)
    assert said(s, "zaps", most=3).lost == 0 and troll.hp < troll.max_hp


def test_a_monster_that_a_steed_kicks_stays_on_the_hero():
    s = mount(scene(BESIDE, x="troll", hp=900)).load(lands=True).toughen()
    assert said(s, "The warhorse kicks the troll.").keys("sss").lost


def gallery(row, pet, *things, **legend):
    """The pet cannot leave its square, and the rest keep still."""
    picture = f"{'-' * (len(row) + 4)}\n|@|{row}|\n{'-' * (len(row) + 4)}"
    s = scene(picture, a=f"tame {pet}", x="troll", **legend)
    shooter, troll = pair(s.load(**SURE, ray_hits=True).toughen().freeze())
    shooter.timed, shooter.stats = {}, None
    return s.arm(*things, who=shooter), troll


@pytest.fixture
def rooted(monkeypatch):
    monkeypatch.setattr("palehorse.rules.ai.moves.options", lambda t, who: [])


SHOOTERS = [("red dragon",), ("black naga",), ("soldier", "9 darts"), ("Angel",)]


@pytest.mark.parametrize("shooter", [*SHOOTERS, ("pyrolisk",)], ids=lambda each: each[0])
def test_a_pet_attacks_from_afar(rooted, shooter):
    s, troll = gallery("a..x" + "." * 12, *shooter)
    assert s.until("s", lambda s: troll.hp < troll.max_hp, most=15)


@pytest.mark.parametrize("shooter", SHOOTERS, ids=lambda each: each[0])
@pytest.mark.parametrize("friend", ["tame pony", "peaceful watchman"])
@pytest.mark.parametrize("row", ["a.fx" + "." * 12, "a..x.f" + "." * 10], ids=["before", "beyond"])
def test_a_pet_holds_its_fire_with_a_friend_in_the_line(rooted, shooter, friend, row):
    s, _ = gallery(row, *shooter, f=friend)
    assert not s.keys("s" * 5).dealt


def test_a_pet_minds_the_bounce(rooted):
    s, _ = gallery("f.a.x", "red dragon", f="tame pony")
    assert not s.keys("s" * 8).dealt
    s, troll = gallery("f.a.x", "black naga", f="tame pony")
    assert s.until("s", lambda s: troll.hp < troll.max_hp, most=15)


def test_a_pet_minds_a_glancing_bounce_toward_the_hero(rooted):
    room = """
        ---------
        |a......|
        |.......|
        |..x...@|
        |.......|
        ---------"""
    s = scene(room, a="tame red dragon", x="acid blob").load(**SURE, ray_hits=True)
    s.give("occupied", 99, s.monster("acid blob"))
    assert not s.toughen().keys("s" * 8).dealt


def test_a_pet_cannot_spare_a_friend_that_it_cannot_see(rooted):
    s, _ = gallery("a.fx" + "." * 12, "black naga", f="peaceful stalker")
    assert s.until("s", lambda s: s.dealt, most=15)
