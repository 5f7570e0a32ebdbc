"""Spells, wands and rays."""

from statistics import mean

import pytest

from palehorse.rules.rolls.casting import success_percent
from support.scenes import AHEAD, BESIDE, ESC, ROOM, outcomes, scene

CORRIDOR = "------\n|@..1|\n------"


def test_force_bolt_costs_five_energy_and_does_2d12():
    def damage(seed):
        s = scene(AHEAD, x="jackal", spells=["force bolt"], seed=seed).freeze().toughen()
        s.load(lands=True, cast_succeeds=True).keys("Zal")
        assert s.hero.energy == 95
        return 500 - s.monster().hp

    dealt = outcomes(damage, int, 120)
    assert min(dealt) >= 2 and max(dealt) <= 24 and mean(dealt) == pytest.approx(13, abs=1.3)


def test_force_bolt_breaks_potions_boulders_and_doors():
    s = scene(
        "-------\n|@123.|\n-------",
        spells=["force bolt"],
        **{"1": "potion of booze", "2": "boulder", "3": ["closed-door", "locked"]},
    )
    assert s.keys("Zal").top.endswith("potion:")
    s.keys("\r")
    assert (s.pile("1"), s.pile("2"), s.terrain("3").name) == ([], ["rock"], "BROKEN_DOOR")


def test_cancelling_a_spell_or_a_zap_is_free():
    s = scene(spells=["force bolt"], carrying=["wand of fire (0:4)"]).keys(f"Za{ESC}za{ESC}")
    assert (s.world.turn, s.world.command_count, s.hero.energy, s.item("a").charges) == (
        1,
        0,
        100,
        4,
    )


def test_a_failed_cast_costs_half():
    s = scene(spells=["identify"]).load(cast_succeeds=False).keys("Za")
    assert s.hero.energy == 100 - 7 and "fail" in s.said


def test_a_spell_needs_its_energy():
    s = scene(spells=["force bolt"])
    s.hero.energy = 4
    assert "enough energy" in s.keys("Za").said and s.world.turn == 1


@pytest.mark.parametrize(
    ("level", "rank", "penalty", "percent"),
    [(1, 0, 1, 9), (1, 0, -14, 32), (6, 1, 1, 100), (6, 1, 15, 19)],
)
def test_a_level_3_spell_succeeds_as_in_the_worked_examples(level, rank, penalty, percent):
    assert success_percent(18, level, 3, rank, penalty) == percent


@pytest.mark.parametrize(("intelligence", "hunger"), [(14, 30), (15, 15), (16, 7), (17, 0)])
def test_intelligence_eases_the_hunger_of_casting(intelligence, hunger):
    s = scene(spells=["detect unseen"], attributes={"int": intelligence}).keys("Za")
    assert s.hero.nutrition == 900 - 1 - hunger


def test_study_takes_ten_turns_a_level_and_teaches_the_spell():
    s = scene(carrying=["spellbook of magic missile"]).load(study_succeeds=True)
    assert "is difficult to comprehend" in s.keys("ra").top
    s.keys("y")
    assert s.world.turn == 21 and s.game.view.records.spells()[1].startswith("magic missile")


def test_a_level_5_book_is_very_difficult_and_failing_it_leaves_the_reader_helpless():
    s = scene(carrying=["spellbook of dig"], attributes={"int": 17}).load(study_succeeds=False)
    assert "very difficult" in s.keys("ra").top
    assert s.keys("y" + ESC).world.turn >= 50 and not s.hero.spells


def test_a_ray_bounces_off_a_wall_and_back_into_the_zapper():
    s = scene("-----\n|@..|\n-----", carrying=["wand of magic missile"]).load(ray_hits=True)
    assert "bounces" in s.keys("zal").said and "hits you" in s.said and s.lost >= 2
    assert s.knows("wand of magic missile")


def test_magic_resistance_stops_magic_missiles():
    s = scene(carrying=["wand of magic missile"], wearing=["cloak of magic resistance"])
    assert s.keys("za.").lost == 0


def test_a_diagonal_ray_glances_off_a_wall():
    picture = "-----------\n|.........|\n|@...x....|\n|.........|\n-----------"
    hits = outcomes(
        lambda seed: scene(picture, x="jackal", carrying=["wand of cold"], seed=seed).freeze(),
        lambda s: "hits the jackal" in s.load(ray_hits=True).keys("zau").said,
        40,
    )
    assert mean(hits) > 0.8


def test_a_ray_hits_armor_class_0_four_times_in_five():
    long = "-" * 30 + "\n|@x" + "." * 26 + "|\n" + "-" * 30
    s = scene(long, x="stone giant", carrying=["wand of sleep (0:500)"]).freeze()
    assert mean("hits" in s.keys("zal").said for _ in range(400)) == pytest.approx(0.8, abs=0.06)


@pytest.mark.parametrize(("target", "dies"), [("mastodon", True), ("human zombie", False)])
def test_a_death_ray_spares_only_the_unliving(target, dies):
    s = scene(BESIDE, x=target, carrying=["wand of death"], traits=["magic-resistance"])
    assert (s.freeze().load(ray_hits=True).keys("zal").monster() is None) == dies


def test_fire_burns_scrolls_and_cold_shatters_potions():
    for wand, victim in (("fire", "30 scrolls of light"), ("cold", "30 potions of water")):
        s = scene(carrying=[f"wand of {wand}", victim]).keys("za.")
        assert 10 < s.item("b").quantity < 30 and s.lost >= 12


def test_an_empty_wand_does_nothing():
    s = scene(carrying=["wand of fire (0:0)"]).keys("za.")
    assert "Nothing happens" in s.said and s.lost == 0 and not s.knows("wand of fire")


@pytest.mark.parametrize(
    ("wand", "trait"),
    [
        ("slow monster", "slow"),
        ("speed monster", "fast"),
        ("make invisible", "invisible"),
        ("sleep", "paralysed"),
    ],
)
def test_a_wand_changes_the_monster_that_it_hits(wand, trait):
    s = scene(BESIDE, x="jackal", carrying=[f"wand of {wand}"], traits=["sleep-resistance"])
    s.load(ray_hits=True).keys("zal")
    assert s.has(trait, s.monster()) and s.knows(f"wand of {wand}") == (trait != "invisible")


def test_probing_tells_a_monsters_state():
    s = scene(BESIDE, x="jackal", carrying=["wand of probing"]).toughen(9).keys("zal")
    assert "HP 9(9)  AC 7" in s.said


def test_undead_turning_raises_a_corpse():
    s = scene(AHEAD, x="jackal corpse", carrying=["wand of undead turning"]).keys("zal")
    assert s.monster("jackal") and s.pile("x") == []


def test_teleport_control_asks_where_even_across_a_save():
    picture = ROOM.replace("@......", "@x....1")
    s = scene(picture, x="quantum mechanic", wearing=["ring of teleport control"])
    s.load(lands=True, side_effect_stopped=False).keys("s")
    assert "Where do you want to be teleported" in s.reload().top
    assert s.keys("llllll.").you.spot == s.at("1")


def test_a_wand_of_wishing_grants_within_limits():
    s = scene(carrying=["wand of wishing (0:2)"])
    s.keys("zablessed +9 silver long sword\n")
    sword = s.item("b")
    assert (sword.kind, sword.blessing, sword.material) == ("long sword", 1, "iron")
    assert sword.enchantment == 0 and s.hero.faith.prayer_timeout >= 349
    assert s.keys("zaAmulet of Yendor\n").item("c").kind.startswith("cheap plastic")


def test_a_wish_that_names_nothing_suggests_and_asks_again():
    s = scene(carrying=["wand of wishing"]).keys("zalong swrod\n")
    assert 'Did you mean "long sword"?' in s.said and "For what do you wish?" in s.top


def test_the_protection_spell_gives_armor_that_fades():
    s = scene(spells=["protection"], xl=4).load(cast_succeeds=True).keys("Za")
    assert s.status.ac == 7
    assert s.keys("s" * 30).status.ac == 10
