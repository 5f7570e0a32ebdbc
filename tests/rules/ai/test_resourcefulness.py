"""Monsters putting things to use."""

import pytest

from support.bouts import SURE, facing, pitted, shows, victim
from support.scenes import AHEAD, BESIDE, ROOM, scene


def holding(s, *things, name=None):
    """The monster has these and nothing else."""
    who = s.monster(name)
    who.pack = []
    return s.arm(*things, who=who)


def whipped(seed, weapon="long sword", name="hobgoblin", **details):
    s = holding(facing(name, seed=seed, wielding=weapon, **details), "bullwhip")
    return s.until("s", lambda s: "flicks a bullwhip towards your" in s.said, most=5)


def whereabouts(s):
    places = {"kept": s.you.pack, "snatched": s.monster().pack}
    places |= {"yours": s.level.piles.get(s.you.spot, []), "its": s.floor}
    return next(key for key, pack in places.items() if any(i.kind == "long sword" for i in pack))


def test_a_whip_slips_or_sends_the_sword_to_any_of_three_places():
    found = {whereabouts(whipped(seed)) for seed in range(24)}
    assert found == {"kept", "snatched", "yours", "its"}


@pytest.mark.parametrize("weapon", ["cursed long sword", "heavy iron ball"])
def test_a_whip_cannot_take_what_is_welded_or_too_heavy(weapon):
    assert all(whipped(seed, weapon).you.using("weapon") for seed in range(6))


def test_a_whip_does_not_catch_what_its_wielder_hates():
    games = (whipped(seed, "silver long sword", "horned devil", xl=10) for seed in range(12))
    assert "snatched" not in map(whereabouts, games)


def test_a_whip_that_catches_a_cockatrice_corpse_stones_a_bare_hand():
    games = [whipped(seed, "cockatrice corpse", wearing=["leather gloves"]) for seed in range(16)]
    assert any(s.monster() is None for s in games)


def test_no_whip_reaches_inside_an_engulfer():
    s = scene(BESIDE.replace(".@", "v@"), x="hobgoblin", v="fog cloud", wielding="mace", hp=999)
    s.load(**SURE).give("occupied", 999, s.monster("hobgoblin"))
    holding(s.until("s", lambda s: s.you.engulfed), "bullwhip", name="hobgoblin")
    s.you.engulfed, s.monster("hobgoblin").timed = 50, {}
    s.monster("hobgoblin").stats = None
    assert "whip" not in s.keys("s" * 10).said and s.you.using("weapon")


@shows("throws-pies")
@pytest.mark.parametrize(("name", "throws"), [("Kop Kaptain", True), ("hill orc", False)])
def test_only_a_kop_throws_pies(name, throws):
    s = holding(facing(name, ROOM.replace("@......", "@.....x")), "cream pie")
    assert ("throws a cream pie" in s.keys("ssss").said) == throws


@pytest.mark.parametrize(("horn", "ray"), [("fire horn", "fire"), ("frost horn", "cold")])
def test_a_monster_blows_a_magic_horn_until_it_is_spent(horn, ray):
    s = holding(facing("hobgoblin", AHEAD), f"{horn} (0:1)").load(ray_hits=True)
    said = s.keys("ssssss").said
    assert said.count("blows a horn") == 1 and f"{ray} hits you" in said


@pytest.mark.parametrize("cure", ["unicorn horn", "potion of extra healing"])
def test_a_blinded_monster_treats_its_eyes(cure):
    s = holding(facing("hill orc"), cure)
    assert not s.give("blind", 99, s.monster()).keys("ssss").has("blind", s.monster())


@pytest.mark.parametrize("ailment", ["confused", "stunned", "blind"])
@pytest.mark.parametrize(
    ("name", "gear"), [("tame white unicorn", []), ("tame hill orc", ["unicorn horn"])]
)
def test_a_unicorn_uses_its_own_horn_and_a_pet_one_that_it_carries(name, gear, ailment):
    s = holding(scene(BESIDE, x=name), *gear)
    assert not s.give(ailment, 99, s.monster()).keys("ssss").has(ailment, s.monster())


def test_a_hurt_officer_sounds_the_bugle_for_a_sleeping_comrade():
    s = scene(AHEAD.replace("x.", "xs"), x="sergeant", s="asleep soldier", traits=["stealth"])
    holding(s, "bugle", name="sergeant").monster("sergeant").hp = 1
    assert "sounds a bugle" in s.keys("sss").said and not s.has("asleep", s.monster("soldier"))


@pytest.mark.parametrize(
    ("name", "gear", "slimed"),
    [
        ("hill orc", ["wand of fire"], False),
        ("hill orc", ["scroll of fire"], False),
        ("hill orc", ["fire horn"], False),
        ("hill orc", ["wand of cold"], True),
        ("jackal", ["wand of fire"], True),
        ("hell hound", [], False),
    ],
)
def test_a_monster_with_fire_to_hand_burns_slime_off(name, gear, slimed):
    s = pitted("green slime", name, gear)
    assert (victim(s).form == "green slime") == slimed


@pytest.mark.parametrize(
    ("name", "thing"),
    [
        ("hill orc", "long sword"),
        ("hobgoblin", "fire horn"),
        ("hobgoblin", "lizard corpse"),
        ("hobgoblin", "amulet of reflection"),
    ],
)
def test_a_monster_turns_aside_for_a_useful_thing_that_is_nearer_than_the_hero(name, thing):
    picture = "---------\n|@......|\n|.......|\n|.....x.|\n|......o|\n---------"
    s = holding(scene(picture, x=name, o=thing))
    assert s.until("s", lambda s: s.monster().pack, most=6)
