from statistics import mean

import pytest
from pytest import approx

from palehorse.content import catalogue
from palehorse.content.terrain import Terrain
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.places.sight import can_see
from support.blows import damages
from support.forms import covers, each, spans
from support.scenes import AHEAD, BESIDE, ROOM, outcomes, scene

ARTIFACTS = catalogue.load().artifacts


@each(
    ("name", "target", "least", "most"),
    ("Excalibur", "jackal", 2, 18),
    ("Mjollnir", "jackal", 3, 29),
    ("Mjollnir", "shocking sphere", 2, 5),
    ("Cleaver", "jackal", 3, 18),
    ("Grimtooth", "jackal", 2, 9),
    ("Sting", "hill orc", 2, 10),
    ("Sting", "jackal", 1, 5),
    ("Orcrist", "hill orc", 4, 20),
    ("Frost Brand", "jackal", 2, 16),
    ("Frost Brand", "winter wolf cub", 1, 8),
    ("Fire Brand", "jackal", 2, 16),
    ("Fire Brand", "fire ant", 1, 8),
    ("Dragonbane", "red dragon", 4, 14),
    ("Demonbane", "water demon", 4, 36),
    ("Werebane", "jackal", 1, 8),
    ("Grayswandir", "jackal", 2, 16),
    ("Giantslayer", "hill giant", 2, 24),
    ("Ogresmasher", "ogre", 2, 8),
    ("Trollsbane", "troll", 4, 14),
    ("Snickersnee", "jackal", 2, 18),
    ("Sunsword", "human zombie", 2, 16),
    ("The Sceptre of Might", "jackal", 4, 14),
    ("The Sceptre of Might", "dwarf", 2, 7),
)
def test_an_artifact_adds_its_damage_against_its_foes(name, target, least, most):
    found = damages(name, target, times=100)
    assert least <= min(found) <= least + 3 and most - 5 <= max(found) <= most


def fight(name, target="jackal", roll=10, picture=BESIDE, **details):
    s = scene(picture, x=target, wielding=name, **details).freeze().toughen()
    return s.load(lands=True, attack_roll=roll).keys("Fl")


@covers("Vorpal Blade")
def test_vorpal_blade_beheads_on_a_one_and_a_jabberwock_always_but_misses_the_headless():
    assert fight("Vorpal Blade").monster() and fight("Vorpal Blade", roll=1).monster() is None
    assert fight("Vorpal Blade", "jabberwock").monster() is None
    assert fight("Vorpal Blade", "lichen", roll=1).dealt == 0


@covers("The Tsurugi of Muramasa")
def test_the_tsurugi_halves_the_small_and_cuts_deep_into_the_large():
    assert fight("The Tsurugi of Muramasa", roll=1).monster() is None
    assert "cuts deep" in fight("The Tsurugi of Muramasa", "troll", roll=1).said


@each("name", "Stormbringer", "The Staff of Aesculapius")
def test_a_draining_artifact_takes_a_level_and_heals_its_wielder(name):
    s = scene(BESIDE, x="troll", wielding=name).freeze().toughen().load(lands=True).wounded(50)
    level = s.monster().level
    s.keys("Fl" * 5)
    assert s.monster().level == level - 5 and s.you.hp > 55
    assert "draws the life" not in fight(name, "wraith").said


def test_stormbringer_attacks_the_peaceful_unasked():
    s = scene(BESIDE, x="peaceful gnome", wielding="Stormbringer").freeze().toughen().keys("l")
    assert (
        s.game.question is None
        and s.monster().attitude == "hostile"
        and s.status.attributes["con"] == 25
    )


def test_cleaver_sweeps_three_squares():
    s = fight("Cleaver", picture=".x.\n@x.\n.x.")
    assert all(who.hp < 500 for who in s.level.monsters.values())


@covers("Magicbane")
@pytest.mark.parametrize(
    ("plus", "roll", "trick"),
    [
        (0, 2, "cancels"),
        (0, 4, "scares"),
        (0, 8, "stuns"),
        (3, 2, "scares"),
        (11, 8, "probes"),
        (0, 9, None),
    ],
)
def test_magicbanes_tricks_follow_the_attack_roll_and_its_enchantment(plus, roll, trick):
    s = fight(f"+{plus} Magicbane", roll=roll)
    assert (f"blade {trick}" in s.said) if trick else "magic-absorbing" not in s.said


def test_magicbane_blocks_curses_and_gives_magic_resistance():
    s = scene(at_hero="throne", wielding="Magicbane", carrying=["wand of magic missile"])
    assert s.keys("za.").lost == 0
    assert "no further" in s.load(throne_fate=9).keys("#sit\n").said


def test_sting_shows_every_orc_on_the_level():
    walled = ROOM + "\n    |x|\n    ---"
    assert [scene(walled, x="hill orc", wielding=w).symbol("x") for w in ("Sting", "dagger")] == [
        "o",
        " ",
    ]


def test_sunsword_shines_and_keeps_the_eyes_from_dazzle():
    s = scene(
        ROOM.replace("@..", "@.1"), wielding="Sunsword", carrying=["expensive camera"], lit=False
    )
    assert can_see(s.game.context(), s.at("1")) and not s.keys("aa.").has("blind")


def test_grayswandir_holds_off_hallucination_only_while_wielded():
    s = scene(wielding="Grayswandir").give("hallucinating", 99)
    assert not s.has("hallucinating") and s.keys("w-").has("hallucinating")


def test_mjollnir_can_be_thrown_only_from_the_hand_of_a_giant():
    assert "Only a giant" in scene(wielding="Mjollnir").keys("ta").said
    assert scene(wielding="Mjollnir", wearing=["gauntlets of power"]).keys("tal").floor


@covers("The Eyes of the Overworld")
def test_the_eyes_see_through_walls_even_when_blind():
    s = scene("@|x", x="jackal", wearing=["The Eyes of the Overworld"]).give("blind", 99)
    assert s.keys(".").symbol("x") == "d"


def test_the_orb_of_fate_halves_blows_and_spells_and_is_lucky():
    def worst(carrying):
        bitten = (
            scene(BESIDE, x="sewer rat", carrying=carrying, seed=n).load(lands=True)
            for n in range(20)
        )
        return max(s.keys(".").lost for s in bitten)

    assert (worst([]), worst(["The Orb of Fate"])) == (3, 2)
    said = scene(carrying=["potion of enlightenment", "The Orb of Fate"]).keys("qa").said
    assert "You are lucky" in said and "half damage from spells" in said


@covers("The Eye of the Aethiopica")
def test_the_eye_gives_a_point_of_energy_a_turn_and_leads_to_a_visited_branch():
    s = scene(carrying=["The Eye of the Aethiopica"], mode="debug")
    s.hero.energy = 0
    assert s.keys("." * 10).hero.energy >= 10
    assert "disoriented" in s.keys("#invoke\na").said
    s.item("a").extra.rests_until = 0
    assert s.keys("#wizlevelport\nmines\n#invoke\naa").status.branch == "dungeon"


def invoke(name, keys="", **details):
    s = scene(carrying=[name, *details.pop("carrying", ())], hp=300, **details)
    s.hero.alignment = ARTIFACTS[name].alignment
    return s.wounded(200).keys(f"#invoke\na{keys}")


@each(
    ("name", "trait"),
    ("The Orb of Detection", "invisible"),
    ("The Heart of Ahriman", "levitation"),
    ("The Sceptre of Might", "conflict"),
)
def test_invoking_toggles_a_power_which_then_needs_rest(name, trait):
    s = invoke(name)
    assert s.has(trait) and not s.keys("#invoke\na").has(trait)
    assert "ignoring you" in s.keys("#invoke\na").said and not s.has(trait)


def test_dropping_an_invoked_artifact_ends_its_power():
    assert not invoke("The Heart of Ahriman").keys("da").has("levitation")


@each(
    ("name", "keys", "check"),
    ("The Staff of Aesculapius", "", lambda s: s.you.hp > 225),
    ("The Eyes of the Overworld", "", lambda s: "Your hidden attributes" in s.said),
    ("The Longbow of Diana", "", lambda s: s.you.pack[-1].kind == "arrow"),
    ("The Platinum Yendorian Express Card", "b", lambda s: s.item("b").charges > 0),
    ("The Orb of Fate", "9\n", lambda s: s.level.depth == 9),
)
def test_invoking_calls_on_an_artifacts_own_power(name, keys, check):
    assert check(invoke(name, keys, carrying=["wand of fire (0:0)"], traits=["teleport-control"]))


@covers("The Mitre of Holiness")
def test_the_mitre_restores_half_of_the_missing_energy():
    s = scene(wearing=["The Mitre of Holiness"])
    s.hero.energy = 20
    assert s.keys("#invoke\na").hero.energy in (60, 61)


@covers("The Master Key of Thievery")
def test_the_master_key_always_finds_and_disarms_a_trap():
    s = invoke("The Master Key of Thievery", ".yy", at_hero="trapped chest")
    assert not s.floor[0].box.trapped


@covers("The Magic Mirror of Merlin")
def test_the_magic_mirror_speaks():
    s = scene(carrying=["The Magic Mirror of Merlin"])
    s.hero.alignment = "lawful"
    assert "whispers" in s.keys("aa.").said


def touch(name, seed=0, **details):
    return scene(at_hero=name, seed=seed, **details).keys(",")


def test_an_artifact_of_another_alignment_blasts_one_time_in_four_for_4d4():
    hurts = outcomes(lambda n: touch("Grayswandir", n), lambda s: s.lost, 120)
    assert mean(map(bool, hurts)) == approx(0.25, abs=0.11) and spans(set(hurts) - {0}, 4, 16)
    assert not any(
        touch(name, n).lost for name in ("Sting", "Fire Brand", "Mjollnir") for n in range(15)
    )


def test_a_self_willed_artifact_always_blasts_and_refuses_the_wrong_role_and_alignment_together():
    assert spans(outcomes(lambda n: touch("Excalibur", n), lambda s: s.lost, 20), 4, 40)
    assert (
        max(
            outcomes(
                lambda n: touch("Excalibur", n, traits=["magic-resistance"]), lambda s: s.lost, 20
            )
        )
        <= 20
    )
    assert touch("The Orb of Fate").pack and not touch("The Orb of Detection").pack


def test_a_wizards_own_artifacts_take_the_heros_alignment_and_a_bane_blasts_its_foe():
    assert touch("The Eye of the Aethiopica", alignment="chaotic").lost == 0
    assert any(touch("Grimtooth", n, race="elf").lost for n in range(20))


def test_only_sting_and_orcrist_can_be_made_by_naming_and_only_once():
    s = scene(carrying=["2 elven daggers", "long sword"]).keys("CiaSting\nCiasting\nCibExcalibur\n")
    assert [item.artifact for item in s.you.pack].count("Sting") == 1 and s.world.artifacts == [
        "Sting"
    ]


def test_an_identified_artifact_goes_by_its_name_and_joins_the_discoveries():
    s = scene(carrying=["blessed Sunsword"], mode="debug")
    assert s.pack == ["a gold long sword named Sunsword"]
    assert s.keys("#wizidentify\n").pack == ["the blessed +0 Sunsword"]
    assert "Sunsword (lawful long sword)" in s.keys("\\").screen


@pytest.mark.parametrize(("side", "result"), [("lawful", ("Excalibur", 1)), ("neutral", ("", -1))])
def test_a_long_sword_dipped_by_the_lawful_may_become_excalibur(side, result):
    s = scene(at_hero="fountain", carrying=["long sword"], xl=5).load(sword_is_chosen=True)
    s.hero.alignment = side
    sword = s.keys("#dip\nay").item("a")
    assert (sword.artifact, sword.blessing) == result and s.terrain("@") == Terrain.FLOOR


def test_one_long_sword_in_twenty_on_the_floor_is_an_artifact_and_each_is_made_once():
    t = scene().game.context()
    found = [
        item.artifact
        for item in (new_items.random_find(t, "weapon") for _ in range(9000))
        if item.artifact
    ]
    assert len(found) == len(set(found)) >= 12 and "Excalibur" not in found


def test_a_thrown_mjollnir_goes_half_as_far_and_does_not_return_to_a_wizard():
    hall = "-" * 17 + "\n|@.....1........|\n" + "-" * 17
    s = scene(hall, wielding="Mjollnir", wearing=["gauntlets of power"]).keys("tal")
    assert s.pile("1") == ["war hammer"]  # 25 // 2 - 50 // 40, halved and rounded up


def test_a_thrown_mjollnir_brings_its_lightning():
    def dealt(seed):
        s = scene(AHEAD, seed=seed, x="jackal", wielding="Mjollnir", wearing=["gauntlets of power"])
        return s.freeze().toughen().load(lands=True).keys("tal").dealt

    assert max(outcomes(dealt, int, 20)) > 5 + 6  # more than the hammer and Strength can do
