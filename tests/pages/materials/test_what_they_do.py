from statistics import mean

import pytest
from pytest import approx

from palehorse.rules.queries import objects
from palehorse.state.level import Trap
from support.blows import damages, span
from support.scenes import AHEAD, BESIDE, ESC, ROOM, outcomes, scene


@pytest.mark.parametrize(
    ("weapon", "least", "most"),
    [
        ("dagger", 1, 4),
        ("glass dagger", 4, 7),
        ("glass spear", 4, 9),
        ("glass mace", 2, 7),
        ("gold mace", 4, 9),
        ("platinum war hammer", 4, 7),
        ("gold dagger", 1, 4),
        ("stone club", 2, 7),
        ("+3 plastic dagger", 2, 5),
        ("+3 paper dagger", 2, 5),
        ("+3 rubber hose", 2, 5),
        ("+3 wooden dagger", 3, 6),
        ("wooden spear", 1, 6),
        ("gold pick-axe", 3, 8),
    ],
)
def test_a_weapons_material_and_shape_change_its_damage(weapon, least, most):
    assert span(damages(weapon, times=60)) == (least, most)


@pytest.mark.parametrize("thing", ["glass dagger", "glass helmet", "mirror", "glass amulet of ESP"])
@pytest.mark.parametrize("picture", [ROOM, AHEAD], ids=["at nothing", "at a monster"])
def test_thrown_glass_always_shatters(thing, picture):
    for seed in range(12):
        s = scene(
            picture, carrying=[thing], seed=seed, **({"x": "troll"} if "x" in picture else {})
        )
        assert "shatter" in s.freeze().toughen().keys("tal").said and s.floor == []


@pytest.mark.parametrize(
    "thing", ["tempered glass dagger", "worthless piece of red glass", "the Orb of Fate"]
)
def test_tempered_glass_glass_gems_and_artifacts_survive_a_throw(thing):
    s = scene(carrying=[thing]).keys("tal")
    assert len(s.floor) == 1


def test_a_glass_weapon_shatters_on_one_hit_in_six_and_only_one_of_a_stack():
    s = scene(BESIDE, x="jackal", wielding="90 glass daggers").freeze().toughen(10**6)
    s.load(lands=True).keys("Fl" * 240)
    assert 90 - s.item("a").quantity == approx(40, abs=17)


def test_a_monsters_glass_weapon_shatters_on_the_hero():
    s = scene(BESIDE, x="hill orc").arm("glass scimitar").load(lands=True, shatters=True).keys("s")
    assert "glass curved sword shatters" in s.said and s.monster().pack == []


def test_worn_glass_shatters_under_a_weapon_but_not_under_a_bite():
    def suit_survives(attacker, *arms):
        s = scene(BESIDE, x=attacker, wearing=["glass plate mail"]).arm(*arms)
        return bool(s.load(lands=True, shatters=True).keys("s").pack)

    assert (suit_survives("hill orc", "scimitar"), suit_survives("jackal")) == (False, True)


def test_a_cloak_takes_the_blow_for_the_glass_suit_under_it():
    s = scene(BESIDE, x="hill orc", wearing=["glass plate mail", "robe"]).arm("scimitar")
    assert len(s.load(lands=True, shatters=True).keys("sss").pack) == 2


@pytest.mark.parametrize(
    ("scroll", "gear"),
    [
        ("enchant weapon", {"wielding": "glass dagger"}),
        ("enchant armor", {"wearing": ["glass helmet"]}),
    ],
)
def test_erodeproofing_tempers_glass(scroll, gear):
    s = scene(BESIDE, x="hill orc", carrying=[f"scroll of {scroll}"], **gear).arm("mace").toughen()
    s.give("confused", 1).load(lands=False).keys(f"ra{ESC}")
    s.load(lands=True, shatters=True).keys("FlFlFl")
    assert "tempered" in s.pack[0]


@pytest.mark.parametrize(
    ("helmet", "guards"),
    [
        *((m, True) for m in ("iron", "glass", "wooden", "bone", "stone")),
        ("plastic", False),
        ("leather", False),
    ],
)
def test_a_hard_helmet_turns_a_falling_rock(helmet, guards):
    def fall(seed):
        return scene(BESIDE, x="falling rock trap", wearing=[f"{helmet} helmet"], seed=seed)

    worst = max(outcomes(fall, lambda s: s.load(shatters=True).keys("l").lost, 12))
    assert (worst == 2) == guards


def test_only_a_heavy_falling_object_shatters_a_glass_helmet():
    rock = scene(BESIDE, x="falling rock trap", wearing=["glass helmet"]).load(shatters=True)
    assert rock.keys("l").you.using("helmet")
    boulder = scene(carrying=["cursed scroll of earth"], wearing=["glass helmet"])
    assert "helmet shatters" in boulder.load(shatters=True).keys("ra").said and boulder.pack == []


@pytest.mark.parametrize(("missile", "breaks"), [("boulder", True), ("9 darts", False)])
def test_only_a_heavy_missile_shatters_glass_body_armor(missile, breaks):
    s = scene(ROOM.replace("@.....", "@....x"), x="stone giant", wearing=["glass plate mail"])
    s.arm(missile).load(lands=True, shatters=True).monster().trapped = 99
    s.level.traps[s.at("x")] = Trap("bear trap")
    s.until("s", lambda s: s.lost)
    assert (s.you.using("body") is None) == breaks


@pytest.mark.parametrize(
    ("armor", "stopped"),
    [
        ("ring mail", 0.3),
        ("mithril ring mail", 0.6),
        ("mithril elven ring mail", 0.6),
        ("mithril helmet", 0),
    ],
)
def test_mithril_body_armor_gives_magic_cancellation_2(armor, stopped):
    s = scene(BESIDE, x="grid bug", wearing=[armor], hp=5000).load(lands=True).keys("s" * 300)
    assert 1 - s.said.count("zapped") / s.said.count("bites") == approx(stopped, abs=0.09)


@pytest.mark.parametrize(
    ("weapon", "least", "most"),
    [("dagger", 0, 0), (None, 0, 0), ("bone dagger", 2, 5), ("blessed dagger", 1, 4)],
)
def test_a_shade_is_hurt_by_bone_and_blessings_but_not_by_iron(weapon, least, most):
    assert span(damages(weapon, "shade", times=40)) == (least, most)


def test_silver_reaches_a_shade_and_sears_it():
    assert max(damages("silver dagger", "shade")) > 18


def drained(armor, traits=(), seed=0):
    s = scene(BESIDE, x="wraith", wearing=[armor], xl=5, traits=traits, seed=seed)
    return s.load(lands=True, side_effect_stopped=False)


def test_enchanted_bone_armor_takes_a_level_drain_point_by_point():
    s = drained("+2 bone helmet").until("s", lambda s: s.you.level < 5)
    assert s.item("a").enchantment == 0
    s = drained("+2 bone helmet").until("s", lambda s: s.item("a").enchantment == 1)
    assert s.you.level == 5


def test_bone_armor_costs_nothing_if_the_wearer_resists_and_iron_never_helps():
    assert drained("+2 bone helmet", ["drain-resistance"]).keys("s" * 20).item("a").enchantment == 2
    assert drained("+2 helmet").until("s", lambda s: s.you.level < 5).item("a").enchantment == 2


def test_bone_armor_protects_a_monster_too():
    s = scene(BESIDE, x="hill orc", wielding="Stormbringer", alignment="chaotic").arm(
        "+1 bone helmet"
    )
    level = s.freeze().toughen().monster().level
    s.load(lands=True).keys("Fl")
    assert (s.monster().level, s.monster().pack[0].enchantment) == (level, 0)


@pytest.mark.parametrize("pieces", [0, 1, 3, 5])
def test_each_piece_of_copper_armor_wards_off_a_fifth_of_illnesses(pieces):
    armor = ["helmet", "large shield", "dwarvish boots", "gauntlets of power", "ring mail"]

    def meal(seed):
        worn = [f"copper {piece}" for piece in armor[:pieces]]
        return scene(carrying=["jackal corpse"], wearing=worn, seed=seed).load(rottenness=9)

    spared = outcomes(meal, lambda s: not s.keys("ea").has("food-poisoned"), 150)
    assert mean(spared) == approx(pieces / 5, abs=0.12 if 0 < pieces < 5 else 0)


EROSIONS = {
    "iron": {"rust", "corrode"},
    **{material: {"corrode"} for material in ("silver", "copper")},
    **{material: {"burn", "rot"} for material in ("paper", "wood", "cloth", "leather")},
    **{material: {"burn"} for material in ("plastic", "bone")},
    **{
        material: set()
        for material in ("glass", "gold", "platinum", "stone", "mithril", "metal", "gemstone")
    },
    "dragonhide": {"rot"},
}


@pytest.mark.parametrize("material", EROSIONS)
def test_each_material_erodes_in_its_own_ways(material):
    suit = [f"{material} ring mail"]
    trials = {
        "rust": scene(carrying=["potion of water", *suit]).keys("#dip\nba"),
        "corrode": scene(carrying=["potion of acid", *suit]).keys("#dip\nba"),
        "burn": scene(BESIDE, x="fire trap", wearing=suit).keys("l"),
        "rot": scene(BESIDE, x="brown pudding", wearing=suit).load(lands=True).keys("s"),
    }
    assert {way for way, s in trials.items() if objects.erosion(s.you.pack[-1])} == EROSIONS[
        material
    ]


def test_only_weapons_and_armor_erode_and_fire_resistant_gear_does_not_burn():
    assert (
        scene(carrying=["potion of water", "skeleton key"]).keys("#dip\nba").item("b").erosion.wear
        == 0
    )
    s = scene(BESIDE, x="fire trap", wearing=["leather red dragon scales"]).keys("l")
    assert s.item("a").erosion.wear == 0
