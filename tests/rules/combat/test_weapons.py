from statistics import mean

import pytest
from pytest import approx

from palehorse.content import catalogue
from palehorse.rules.making import items as new_items
from palehorse.state.level import Trap
from support.blows import damages, span
from support.forms import covers, each
from support.scenes import AHEAD, BESIDE, ROOM, outcomes, scene

HALL = "\n".join(["-" * 24, "|..........@...........|", "-" * 24])
POLEARMS = [kind.name for kind in catalogue.load().objects.values() if kind.use == "polearm"]
TWO_AWAY = ROOM.replace("@..", "@.x")


def flies(thing, wielding=None, strength=14):
    s = scene(HALL, carrying=[thing], wielding=wielding, attributes={"str": strength}).keys("tal")
    return next(iter(s.level.piles)) - s.at("@")


@pytest.mark.parametrize(
    ("thing", "launcher", "squares"),
    [
        ("dagger", None, 7),
        ("plate mail", None, 1),
        ("arrow", None, 3),
        ("arrow", "bow", 8),
        ("crossbow bolt", "crossbow", 8),
        ("heavy iron ball", None, 3),
    ],
)
def test_a_throws_range_follows_strength_weight_and_launcher(thing, launcher, squares):
    assert flies(thing, launcher) == squares


def test_an_arrow_needs_its_bow_to_do_its_damage():
    details = {"keys": "tal", "picture": AHEAD, "carrying": ["99 arrows"], "times": 60}
    assert (span(damages("bow", **details)), span(damages(None, **details))) == ((1, 6), (1, 2))


@pytest.mark.parametrize(
    ("missile", "skill", "most"), [("darts", 1, 1), ("darts", 3, 2), ("daggers", 3, 1)]
)
def test_a_wizard_gets_a_second_missile_only_at_expert_and_never_a_second_dagger(
    missile, skill, most
):
    def volley(seed):
        s = scene(carrying=[f"9 {missile}"], seed=seed)
        s.hero.skills.ranks[missile[:-1]] = skill
        return s.keys("tal")

    assert max(outcomes(volley, lambda s: 9 - s.item("a").quantity, 12)) == most


def test_a_poisoned_dart_adds_d6_or_one_time_in_ten_kills():
    def hit(target, seed):
        s = scene(AHEAD, x=target, carrying=["poisoned dart"], seed=seed).freeze().toughen()
        s.hero.skills.ranks["dart"] = 1
        return s.load(lands=True).keys("tal")

    results = [s.dealt if s.monster() else None for s in (hit("jackal", n) for n in range(150))]
    assert results.count(None) == approx(15, abs=10) and span(set(results) - {None}) == (2, 9)
    assert max(hit("kobold", n).dealt for n in range(20)) == 3


@pytest.mark.parametrize(
    ("missile", "broken"), [("+0 dart", 2 / 3), ("+2 dart", 1 / 4), ("dagger", 0), ("luckstone", 0)]
)
def test_missiles_that_hit_may_break(missile, broken):
    def hit(seed):
        return (
            scene(AHEAD, x="jackal", carrying=[missile], seed=seed)
            .freeze()
            .toughen()
            .load(lands=True)
        )

    assert mean(outcomes(hit, lambda s: not s.keys("tal").floor, 100)) == approx(
        broken, abs=0.13 * bool(broken)
    )


@each("polearm", *POLEARMS)
def test_a_polearm_hits_two_squares_away_and_only_bashes_a_neighbour(polearm):
    assert max(damages(polearm, keys="aa.", picture=TWO_AWAY, times=15)) > 2
    assert damages(polearm, times=15) == {1, 2}


def test_a_polearm_reaches_a_knights_move_only_with_skill():
    s = scene(
        ROOM.replace("@......|\n    |.....", "@......|\n    |....x"),
        x="floating eye",
        wielding="glaive",
    ).freeze()
    assert "too far" in s.keys("aallj.").said
    s.hero.skills.ranks["polearms"] = 2
    assert s.toughen().load(lands=True).keys("aa.").dealt and s.world.turn == 2


def test_a_troll_uses_its_polearm_from_two_squares():
    s = scene(TWO_AWAY, x="troll").arm("glaive").load(lands=True)
    s.monster().trapped, s.level.traps[s.at("x")] = 99, Trap("bear trap")
    assert s.keys(".").lost


@covers("bullwhip")
def test_a_nimble_hero_whips_a_weapon_out_of_a_hand():
    s = (
        scene(BESIDE, x="hill orc", wielding="bullwhip", attributes={"dex": 17})
        .arm("scimitar")
        .freeze()
    )
    assert s.keys("aal").monster().pack == []


@covers("grappling hook")
def test_a_grappling_hook_snags_an_object():
    s = scene(TWO_AWAY, x="apple", wielding="grappling hook")
    s.you.trapped = 99
    s.until("aall.", lambda s: len(s.pack) == 2)


@covers("aklys", "boomerang")
def test_a_wielded_aklys_and_a_boomerang_come_back():
    s = scene(AHEAD, x="jackal", wielding="aklys").freeze().toughen().load(lands=True).keys("fl")
    assert s.dealt and s.item("a").slot == "weapon"
    field = "\n".join(["." * 11] * 5 + [".....@....."] + ["." * 11] * 5)
    assert (
        "You catch" in scene(field, carrying=["boomerang"], attributes={"dex": 20}).keys("tal").said
    )


def test_a_levitating_thrower_recoils():
    s = scene(HALL, carrying=["chain mail"], traits=["levitation"]).keys("tal")
    assert s.at("@") - s.you.spot == 6


@pytest.mark.parametrize("missile", ["cursed dart", "greased dart"])
def test_a_cursed_or_greased_missile_slips_one_time_in_seven(missile):
    s = scene(carrying=[f"210 {missile}s"]).load(lands=False).keys("tal" * 210)
    assert s.said.count("slips") == approx(30, abs=15)


@pytest.mark.parametrize(
    ("gem", "known", "unicorn", "luck"),
    [
        ("diamond", True, "gray", {5}),
        ("diamond", False, "gray", {1}),
        ("diamond", True, "white", set(range(-3, 4))),
        ("worthless piece of red glass", False, "gray", {0}),
    ],
)
def test_a_gem_thrown_to_a_unicorn_buys_peace_and_luck(gem, known, unicorn, luck):
    def gift(seed):
        s = scene(AHEAD, x=f"{unicorn} unicorn", carrying=[gem], seed=seed)
        s.world.discoveries.known += [gem] * known
        return s.keys("tal")

    assert set(outcomes(gift, lambda s: s.hero.luck, 8 * len(luck))) == luck
    assert gift(0).monster().attitude == "peaceful"


def test_the_finest_gems_lie_only_deep_down():
    def gems(depth):
        t = scene(depth=depth).game.context()
        return {new_items.random_item(t, "gem").kind for _ in range(3000)}

    assert "diamond" not in gems(3) and "diamond" in gems(25)
