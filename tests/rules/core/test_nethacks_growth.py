"""Levels, energy, spells and skills, for the roles that go by NetHack 3.6.7's formulas."""

import pytest

from support.heroes import ROLES
from support.scenes import ESC, scene


def to_level(s, level):
    return s.keys(f"#levelchange\n{level}\n")


def sheet(s):
    return s.you.max_hp, s.hero.max_energy, sorted(s.you.intrinsics)


@pytest.mark.parametrize("role", ROLES)
def test_lost_levels_take_back_exactly_what_they_gave(role):
    s = scene(role=role, mode="debug")
    before = sheet(s)
    assert sheet(to_level(s, 21)) != before and sheet(to_level(s, 1)) == before
    assert not s.hero.spells


@pytest.mark.parametrize(("con", "hp"), [(3, 1), (6, 2), (14, 3), (16, 4), (17, 5), (18, 6)])
def test_constitution_counts_when_a_level_is_gained(con, hp):
    """Past the cut-off a human Valkyrie has 2 and 1."""
    s = scene(role="Valkyrie", mode="debug", xl=10, attributes={"con": con})
    assert to_level(s, 11).you.max_hp == 200 + hp
    s.hero.attributes["con"] = 10
    assert s.keys("s").you.max_hp == 200 + hp


def test_intrinsics_come_and_go_with_their_levels():
    s = scene(role="Monk", mode="debug", xl=2)
    assert s.has("fast") and s.has("see-invisible") and not s.has("poison-resistance")
    assert "healthy" in to_level(s, 3).said and s.has("poison-resistance")
    assert "sick" in to_level(s, 2).said and not s.has("poison-resistance")


@pytest.mark.parametrize("xl", [2, 3])
def test_a_lost_level_leaves_an_intrinsic_that_was_also_come_by_otherwise(xl):
    s = scene(role="Monk", mode="debug", xl=xl).give("poison-resistance")
    assert to_level(to_level(to_level(to_level(s, 3), 1), 3), 1).has("poison-resistance")


@pytest.mark.parametrize(("xl", "every"), [(1, 24), (14, 16), (30, 5)])
def test_energy_comes_back_in_surges(xl, every):
    s = scene(role="Priest", xl=xl, attributes={"int": 7, "wis": 7})
    s.hero.energy = 0
    s.keys("50s")
    assert s.hero.energy == s.world.turn // every


def chance(role, spell, **details):
    return scene(role=role, spells=[spell], **details).game.view.spells()[0].chance


@pytest.mark.parametrize(("xl", "percent"), [(1, 5), (6, 5), (12, 20)])
def test_a_priest_casts_by_wisdom_as_measured_in_nethack(xl, percent):
    gear = {"wearing": ["robe", "small shield"], "attributes": {"wis": 14, "int": 9}}
    assert chance("Priest", "clairvoyance", xl=xl, **gear) == percent


@pytest.mark.parametrize(
    ("spell", "wearing", "percent"),
    [
        ("light", [], 56),  # C is 66 + 15, and P is 8
        ("healing", [], 69),
        ("light", ["robe"], 100),
        ("light", ["ring mail"], 0),
        ("light", ["ring mail", "robe"], 31),
        ("light", ["helmet"], 31),
        ("light", ["iron small shield"], 8),
        ("light", ["small shield"], 56),
        ("light", ["large shield"], 8),
    ],
)
def test_a_knights_penalties(spell, wearing, percent):
    assert chance("Knight", spell, wearing=wearing, wielding="wand of light") == percent


def test_only_a_wizard_casts_without_hunger():
    s = scene(role="Archeologist", spells=["light"]).load(cast_succeeds=True)
    assert s.keys("Za").hero.nutrition == 900 - 10 - 1


def test_martial_arts_go_up_to_grand_master():
    s = scene(role="Monk", xl=9)
    s.hero.skills.practice["bare hands"] = 500
    for rank in ("Skilled", "Expert", "Master", "Grand Master"):
        assert f"now {rank} in martial arts" in s.keys("#enhance\na").said
    assert "0 free slots" in s.keys("#enhance\n").screen
    assert "bare hands" in scene(role="Barbarian").keys(ESC + "#enhance\n").screen


def test_two_weapons_cost_what_a_weapon_does():
    s = scene(role="Samurai", xl=7)
    s.hero.skills.practice["two weapons"] = 180
    assert "now Expert in two weapons" in s.keys("#enhance\na" * 3).said
    assert "0 free slots" in s.keys("#enhance\n").screen
