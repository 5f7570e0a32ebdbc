from statistics import mean

import pytest
from pytest import approx

from support.forms import forms, spans
from support.scenes import AHEAD, ESC, PLAIN_ATTRIBUTES, ROOM, outcomes, scene


def gained(s):
    return s.you.hp - 1


def wounded(s):
    return s.wounded()


@forms("potion of healing", blessed=(8, 32, 1), uncursed=(6, 24, 1), cursed=(4, 16, 0))
def test_healing_heals_and_overflows_into_the_maximum(use, expected):
    assert spans(use.values(gained, before=wounded), *expected[:2])
    assert use().you.max_hp == 200 + expected[2]


@forms("potion of extra healing", blessed=(8, 64, 5), uncursed=(6, 48, 2), cursed=(4, 32, 0))
def test_extra_healing_heals_more_and_cures_hallucination(use, expected):
    assert spans(use.values(gained, before=wounded), *expected[:2])
    s = use.on(use.scene().give("hallucinating", 99))
    assert s.you.max_hp == 200 + expected[2] and not s.has("hallucinating")


@forms("potion of full healing", blessed=(8, 5), uncursed=(4, 4), cursed=(0, 4))
def test_full_healing_heals_400_and_blessed_returns_a_level(use, expected):
    assert use.on(use.scene(hp=900).wounded()).you.hp == 401
    assert use().you.max_hp == 200 + expected[0]
    s = use.scene(xl=4)
    s.hero.progress.peak_level = 8
    assert use.on(s).you.level == expected[1]


@forms("potion of gain ability", blessed=5, uncursed=1, cursed=0)
def test_gain_ability_raises_what_has_room(use, expected):
    assert sum(use().hero.attributes.values()) - sum(PLAIN_ATTRIBUTES.values()) == expected


@forms("potion of restore ability", blessed=(2, 6), uncursed=(1, 4), cursed=(0, 3))
def test_restore_ability_brings_back_attributes_and_levels(use, expected):
    s = use.scene(xl=3)
    s.hero.attributes |= {"str": 9, "dex": 9}
    s.hero.progress.peak_level = 6
    use.on(s, ESC)
    assert (list(s.hero.attributes.values()).count(14), s.you.level) == expected


@forms("potion of gain level", blessed=(2, 3, True), uncursed=(2, 3, False), cursed=(1, 2, False))
def test_gain_level_raises_the_hero_one_way_or_another(use, expected):
    s = use(then=ESC)
    assert (s.you.level, s.level.depth) == expected[:2]
    assert (
        max(use.values(lambda s: s.hero.progress.experience, then=ESC, games=4)) > 20
    ) == expected[2]


@forms("potion of gain energy", blessed=(3, 18), uncursed=(2, 12), cursed=(-6, -1))
def test_gain_energy_moves_the_maximum(use, expected):
    assert spans(use.values(lambda s: s.hero.max_energy - 100), *expected)


@forms("potion of enlightenment", blessed=(True, 13), uncursed=(True, 12), cursed=(False, 12))
def test_enlightenment_lists_what_is_hidden(use, expected):
    s = use(traits=["fire-resistance"])
    assert ("You resist fire." in s.said, s.hero.attributes["wis"]) == expected


def lasts(use, trait, least, most):
    """One turn of it has gone by the time the hero can look."""
    return spans(use.values(lambda s: s.you.timed[trait] + 1), least, most)


@forms("potion of speed", blessed=(160, 169), uncursed=(100, 109), cursed=(40, 49))
def test_speed_makes_very_fast(use, expected):
    assert lasts(use, "very-fast", *expected)


@forms("potion of confusion", blessed=(8, 14), uncursed=(16, 22), cursed=(24, 30))
def test_confusion_confuses(use, expected):
    assert lasts(use, "confused", *expected)


@forms("potion of blindness", blessed=(125, 324), uncursed=(250, 449), cursed=(375, 574))
def test_blindness_blinds(use, expected):
    assert lasts(use, "blind", *expected)


@forms("potion of hallucination", blessed=(300, 499), uncursed=(600, 799), cursed=(900, 1099))
def test_hallucination_lasts_longest_when_cursed(use, expected):
    assert lasts(use, "hallucinating", *expected)


@forms("potion of paralysis", blessed=(13, 22), uncursed=(25, 34), cursed=(37, 46))
def test_paralysis_holds_the_hero(use, expected):
    assert spans(use.values(lambda s: s.world.turn - 1, games=12), *expected)


@forms("potion of sleeping", blessed=(13, 22), uncursed=(25, 34), cursed=(37, 46))
def test_sleeping_works_unless_resisted(use, expected):
    assert spans(use.values(lambda s: s.world.turn - 1, games=12), *expected)
    assert use(traits=["sleep-resistance"]).world.turn == 2


@forms(
    "potion of invisibility", blessed=(True, False), uncursed=(False, False), cursed=(False, True)
)
def test_invisibility_is_for_good_if_blessed_and_loud_if_cursed(use, expected):
    s = use.scene(ROOM + "\n    |x|\n    ---", x="jackal")
    use.on(s.give("asleep", who=s.monster()))
    assert s.has("invisible")
    assert ("invisible" in s.you.intrinsics, not s.has("asleep", s.monster())) == expected


@forms(
    "potion of see invisible", blessed=(True, False), uncursed=(False, False), cursed=(False, True)
)
def test_see_invisible_tastes_of_juice_and_cures_blindness(use, expected):
    s = use.on(use.scene().give("blind", 99), ESC)
    assert "tastes" in s.said and s.has("see-invisible")
    assert ("see-invisible" in s.you.intrinsics, s.has("blind")) == expected


@forms("potion of levitation", blessed=(False, False), uncursed=(True, False), cursed=(False, True))
def test_levitation_can_be_ended_if_blessed_and_hits_the_ceiling_if_cursed(use, expected):
    s = use().keys(">")
    assert (s.has("levitation"), s.lost > 0) == expected


def test_cursed_levitation_goes_up_any_stairs():
    assert (
        scene(at_hero="up-stairs", carrying=["cursed potion of levitation"]).keys("qa").level.depth
        == 2
    )


WALLED = ROOM + "\n    |x|\n    ---"


@forms("potion of monster detection", blessed=(1, False), uncursed=(0, False), cursed=(0, True))
def test_monster_detection_shows_a_snapshot_or_lasts_if_blessed(use, expected):
    s = use.scene(WALLED, x="jackal")
    use.on(s.give("asleep", who=s.monster()))
    assert s.symbol("x") == "d"
    assert (len(s.game.view.monsters()), not s.has("asleep", s.monster())) == expected


@forms("potion of object detection", blessed=True, uncursed=False, cursed=False)
def test_object_detection_maps_objects_and_blessed_shows_their_looks(use, expected):
    s = use(WALLED, x="wand of fire")
    assert s.symbol("x") == "/"
    assert (s.game.view.chart.describe(s.at("x")) != "a wand") == expected


@forms(
    "potion of booze",
    blessed=(30, False, False),
    uncursed=(20, True, False),
    cursed=(10, True, True),
)
def test_booze_feeds_confuses_and_cursed_knocks_out(use, expected):
    s = use(then=ESC, traits=["slow-digestion"])
    assert "liquid fire" in s.said
    assert (s.hero.nutrition - 900, "slide" in s.said, "asleep" in s.said) == expected


@forms("potion of fruit juice", blessed=30, uncursed=20, cursed=10)
def test_fruit_juice_feeds_half_as_well_diluted(use, expected):
    s = use.scene(traits=["slow-digestion"])
    s.item("a").extra.diluted = True
    assert use.on(s, ESC).hero.nutrition == 900 + expected // 2
    assert use(then=ESC, traits=["slow-digestion"]).hero.nutrition == 900 + expected


@forms("potion of sickness", blessed=(1, 1, 0), uncursed=(1, 10, 6), cursed=(6, 15, 6))
def test_sickness_hurts_and_saps_an_attribute(use, expected):
    assert spans(use.values(lambda s: s.lost, attributes={"con": 11}), *expected[:2])
    total = sum(PLAIN_ATTRIBUTES.values())
    assert max(use.values(lambda s: total - sum(s.hero.attributes.values()))) == expected[2]


@forms("potion of acid", blessed=(1, 4), uncursed=(1, 8), cursed=(2, 16))
def test_acid_burns(use, expected):
    assert spans(use.values(lambda s: s.lost, then=ESC), *expected)


@forms("potion of oil", blessed="smoothly", uncursed="smoothly", cursed="castor oil")
def test_oil_is_harmless_until_it_is_lit(use, expected):
    s = use()
    assert expected in s.said and s.lost == 0 and s.knows("potion of oil")
    assert 3 <= use.scene().keys("aaqa").lost <= 12


@forms(
    "potion of water",
    blessed=("awe", "burns"),
    uncursed=("water", "water"),
    cursed=("dread", "proud"),
)
def test_holy_and_unholy_water_depend_on_who_drinks(use, expected):
    assert (
        expected[0] in use(then=ESC).said and expected[1] in use(then=ESC, alignment="chaotic").said
    )


@pytest.mark.parametrize(
    ("blessing", "wishes"), [("blessed", 0.8), ("uncursed", 0.2), ("cursed", 0.05)]
)
def test_a_smoky_potion_may_hold_a_djinni_and_a_wish(blessing, wishes):
    def uncork(seed):
        s = scene(carrying=[f"{blessing} potion of acid"], seed=seed).looks(
            "potion of acid", "smoky"
        )
        return s.load(is_occupied=True, lands=False).keys("qa")

    asked = outcomes(uncork, lambda s: "djinni" in s.said and "wish?" in s.top, 100)
    assert mean(asked) == approx(wishes, abs=0.12)


def test_a_milky_potion_may_hold_a_ghost():
    s = scene(carrying=["potion of acid"]).looks("potion of acid", "milky")
    s.load(is_occupied=True, lands=False).keys("qa")
    assert s.monster("ghost") and s.world.turn == 4 and s.lost == 0


def splash(potion, target="jackal", seed=0):
    s = scene(AHEAD, x=target, carrying=[potion], attributes={"dex": 25}, seed=seed).freeze()
    s.toughen(100).monster().hp = 50
    return s.keys("tal")


@pytest.mark.parametrize(
    ("potion", "trait"),
    [
        ("confusion", "confused"),
        ("booze", "confused"),
        ("blindness", "blind"),
        ("paralysis", "paralysed"),
        ("sleeping", "paralysed"),
        ("speed", "fast"),
        ("invisibility", "invisible"),
    ],
)
def test_a_thrown_potion_works_on_the_monster_that_it_hits(potion, trait):
    s = splash(f"potion of {potion}")
    assert s.has(trait, s.monster())


@pytest.mark.parametrize(
    ("potion", "target", "least", "most"),
    [
        ("potion of healing", "jackal", 100, 100),
        ("potion of restore ability", "jackal", 100, 100),
        ("potion of sickness", "jackal", 24, 25),
        ("potion of acid", "jackal", 41, 49),
        ("holy water", "human zombie", 37, 48),
        ("unholy water", "human zombie", 51, 62),
        ("potion of water", "iron golem", 43, 49),
        ("potion of water", "jackal", 49, 50),
    ],
)
def test_a_thrown_potion_heals_or_harms(potion, target, least, most):
    assert least <= splash(potion, target).monster().hp <= most


def test_a_kindly_potion_does_not_anger_its_target():
    moods = [
        splash(f"potion of {p}", "peaceful gnome").monster().attitude for p in ("speed", "acid")
    ]
    assert moods == ["peaceful", "hostile"]


def test_lit_oil_explodes_where_it_lands():
    s = (
        scene(AHEAD, x="jackal", carrying=["potion of oil"], attributes={"dex": 25})
        .freeze()
        .toughen()
    )
    assert "caught in the blast" in s.keys("aatal").said and 4 <= s.dealt <= 17


@pytest.mark.parametrize(
    ("potion", "hp"), [("healing", 1), ("extra healing", 2), ("full healing", 3), ("sickness", -5)]
)
def test_vapour_heals_or_harms_a_little(potion, hp):
    assert scene(carrying=[f"potion of {potion}"]).wounded(50).keys("ta>").you.hp == 50 + hp


@pytest.mark.parametrize("potion", ["blindness", "paralysis", "sleeping", "invisibility"])
def test_some_vapours_give_the_potion_away(potion):
    assert scene(carrying=[f"potion of {potion}"]).keys("ta>").knows(f"potion of {potion}")


def dip(thing, potion, seed=0):
    s = scene(carrying=[thing, potion], seed=seed)
    return s.load(mixture_explodes=False).keys(f"#dip\nab{ESC}")


@pytest.mark.parametrize(
    ("before", "water", "after", "glow"),
    [
        ("cursed", "holy", 0, "amber"),
        ("uncursed", "holy", 1, "pale blue"),
        ("blessed", "unholy", 0, "brown"),
        ("uncursed", "unholy", -1, "black"),
    ],
)
def test_holy_and_unholy_water_move_a_stack_one_step(before, water, after, glow):
    s = dip(f"3 {before} darts", f"{water} water")
    assert glow in s.said and s.item("a").blessing == after and len(s.pack) == 1


def test_a_dip_that_changes_nothing_keeps_the_potion():
    assert (
        len(dip("blessed dart", "holy water").pack) == len(dip("robe", "potion of speed").pack) == 2
    )


def test_water_dilutes_a_potion_and_then_washes_it_away():
    assert dip("potion of speed", "potion of water").item("a").extra.diluted
    washed = dip("blessed diluted potion of speed", "potion of water").item("a")
    assert (washed.kind, washed.blessing) == ("potion of water", 0)


def test_sickness_poisons_darts_and_healing_cleans_them():
    assert dip("darts", "potion of sickness").item("a").extra.poisoned
    assert not dip("poisoned darts", "potion of healing").item("a").extra.poisoned
    assert not dip("dagger", "potion of sickness").item("a").extra.poisoned


def test_oil_mends_a_blade_fills_a_lamp_or_if_cursed_greases_the_fingers():
    blade = dip("very rusty corroded dagger", "potion of oil").item("a")
    assert (blade.erosion.wear, blade.erosion.decay) == (1, 0)
    assert dip("oil lamp (0:100)", "potion of oil").item("a").charges == 900
    assert len(dip("oil lamp (0:1200)", "potion of oil").pack) == 2
    assert dip("dagger", "cursed potion of oil").has("slippery")


def test_filling_a_lit_lamp_explodes():
    assert 6 <= scene(carrying=["oil lamp", "potion of oil"]).keys("aa#dip\nab").lost <= 36


@pytest.mark.parametrize(
    ("catalyst", "potion", "result"),
    [
        ("unicorn horn", "sickness", "fruit juice"),
        *(("unicorn horn", name, "water") for name in ("blindness", "confusion", "hallucination")),
        ("amethyst", "booze", "fruit juice"),
    ],
)
def test_a_unicorn_horn_or_an_amethyst_purifies(catalyst, potion, result):
    assert dip(catalyst, f"potion of {potion}").you.pack[-1].kind == f"potion of {result}"


@pytest.mark.parametrize(
    ("one", "other", "results"),
    [
        ("healing", "speed", {"extra healing"}),
        ("gain energy", "healing", {"extra healing"}),
        ("extra healing", "gain level", {"full healing"}),
        ("full healing", "gain energy", {"gain ability"}),
        ("gain level", "confusion", {"booze", "enlightenment"}),
        ("gain level", "fruit juice", {"see invisible"}),
        ("booze", "gain energy", {"hallucination"}),
        ("fruit juice", "enlightenment", {"booze"}),
        ("fruit juice", "sickness", {"sickness"}),
        ("enlightenment", "booze", {"confusion"}),
    ],
)
def test_alchemy_gives_a_diluted_uncursed_potion(one, other, results):
    made = [dip(f"blessed potion of {one}", f"potion of {other}", n).you.pack[0] for n in range(10)]
    assert {(p.kind, p.extra.diluted, p.blessing) for p in made} == {
        (f"potion of {r}", True, 0) for r in results
    }


def test_an_unlisted_mixture_is_lost_half_the_time_and_a_diluted_one_is_water():
    lost = outcomes(
        lambda n: dip("potion of speed", "potion of booze", n), lambda s: not s.pack, 100
    )
    assert mean(lost) == approx(0.5, abs=0.15)
    assert dip("diluted potion of speed", "potion of booze").you.pack[0].kind == "potion of water"


def test_only_three_to_eight_of_a_large_stack_mix():
    made = outcomes(
        lambda n: dip("20 potions of healing", "potion of speed", n),
        lambda s: s.you.pack[-1].quantity,
        40,
    )
    assert set(made) == set(range(3, 9))


@pytest.mark.parametrize("stack", ["2 cursed potions of healing", "2 potions of acid"])
def test_a_cursed_or_acid_stack_explodes_in_alchemy(stack):
    s = dip(stack, "potion of speed")
    assert s.pack == [] and 2 <= s.lost <= 11


@pytest.mark.parametrize(
    ("armor", "word"), [("leather armor", "warded"), ("cloak of protection", "protected")]
)
def test_enlightenment_gives_magic_cancellation(armor, word):
    s = scene(carrying=["potion of enlightenment"], wearing=[armor]).keys("qa")
    assert f"You are {word}:" in s.said + s.screen
