"""Each piece of furniture's own outcomes, and what protects from them."""

from statistics import mean

import pytest

from palehorse.content import catalogue
from palehorse.content.terrain import GROUND
from palehorse.rules.core import status
from palehorse.state.geometry import X, Y
from palehorse.state.level import Room
from support.scenes import BESIDE, ESC, KICK, outcomes, scene


def test_every_piece_of_furniture_has_a_scene():
    tests = [name for name in globals() if name.startswith("test_a")]
    furniture = [g.name for g in GROUND.values() if g.notable and "staircase" not in g.name]
    furniture = [name.replace(" ", "_") for name in furniture]
    assert [name for name in furniture if not any(name in test for test in tests)] == []


def test_a_brass_plate_is_named_underfoot():
    assert "brass plate" in scene(at_hero="plate").keys(":").said


def drink(fate, **how):
    s = scene(at_hero="fountain", **how).load(fountain_fate=fate, dries_up=False)
    return s.keys("qy")


@pytest.mark.parametrize(
    ("fate", "result"),
    [
        (1, lambda s: s.hero.nutrition >= 900),
        (10, lambda s: "tepid" in s.said),
        (19, lambda s: "safely pray" in s.said),
        (20, lambda s: s.hero.nutrition < 880),
        (21, lambda s: 8 <= s.status.attributes["str"] <= 11),
        (25, lambda s: s.has("see-invisible")),
        (27, lambda s: catalogue.load().objects[s.pile("@")[0]].category == "gem"),
        (28, lambda s: s.monster("water nymph")),
        (30, lambda s: 18 in s.level.terrain),
    ],
)
def test_a_fountain_has_many_draughts(fate, result):
    assert result(drink(fate))


def test_a_fountain_curses_a_fifth_of_the_pack():
    s = drink(24, carrying=[f"dagger named {n}" for n in range(50)])
    assert 3 <= sum(item.blessing < 0 for item in s.you.pack) <= 18


def test_a_fountains_poison_spares_the_strength_of_the_resistant():
    assert drink(21, traits=["poison-resistance"]).status.attributes["str"] == 14


def test_a_fountain_dries_up_one_time_in_three():
    def dried(seed):
        s = scene(at_hero="fountain", seed=seed).load(fountain_fate=10).keys("qy")
        return s.terrain("@").name == "FLOOR"

    assert mean(outcomes(dried, bool, 120)) == pytest.approx(1 / 3, abs=0.12)


@pytest.mark.parametrize(("fate", "before", "after"), [(16, "uncursed", -1), (17, "cursed", 0)])
def test_a_fountain_dip_can_curse_or_uncurse(fate, before, after):
    s = scene(at_hero="fountain", carrying=[f"{before} club"]).load(fountain_fate=fate)
    assert s.keys("#dip\nay").item("a").blessing == after


def test_a_fountain_dip_blanks_a_scroll():
    s = scene(at_hero="fountain", carrying=["scroll of light"]).load(fountain_fate=1)
    assert s.keys("#dip\nay").item("a").kind == "scroll of blank paper"


def test_a_fountain_is_out_of_reach_when_levitating():
    assert "anything to drink" in scene(at_hero="fountain", traits=["levitation"]).keys("q").said


@pytest.mark.parametrize(
    ("fate", "result"),
    [
        (2, lambda s: 1 <= s.lost <= 6),
        (3, lambda s: s.monster("sewer rat")),
        (4, lambda s: "liquid runs from the tap" in s.said),
        (5, lambda s: s.pile("@")[0].startswith("ring")),
        (6, lambda s: s.terrain("@").name == "FOUNTAIN"),
        (7, lambda s: s.monster("water elemental")),
        (8, lambda s: s.hero.progress.experience == 1),
        (9, lambda s: "throw up" in s.said),
    ],
)
def test_a_sink_has_many_draughts(fate, result):
    assert result(scene(at_hero="sink").load(sink_fate=fate).keys("qy"))


def test_a_sink_does_not_scald_the_fire_resistant():
    assert scene(at_hero="sink", traits=["fire-resistance"]).load(sink_fate=2).keys("qy").lost == 0


@pytest.mark.parametrize(
    ("ring", "cue", "returned"),
    [
        ("ring of searching", "here it is", True),
        ("-1 ring of gain strength", "weaker", False),
        ("ring of fire resistance", "hot tap", False),
    ],
)
def test_a_sink_hints_at_a_dropped_ring(ring, cue, returned):
    s = scene(at_hero="sink", carrying=[ring]).keys("da" + ESC)
    assert cue in s.said and bool(s.pile("@")) == returned


def test_a_sink_brings_down_a_levitating_hero():
    s = scene(BESIDE, x="sink", wearing=["ring of levitation"]).keys("l")
    assert not s.has("levitation") and 13 <= s.lost <= 20


@pytest.mark.parametrize(
    ("fate", "keys", "result"),
    [
        (1, "", lambda s: sum(s.status.attributes.values()) <= 77),
        (3, "", lambda s: 1 <= s.lost <= 30),
        (4, "", lambda s: s.you.max_hp == 204),
        (5, "", lambda s: s.status.gold == 0),
        (6, "apple\n", lambda s: "an apple" in s.pack),
        (7, "", lambda s: s.monster()),
        (10, "", lambda s: s.has("see-invisible")),
        (11, "", lambda s: s.you.spot != s.at("@")),
        (12, "", lambda s: "a +0 dagger" in s.pack),
        (13, "", lambda s: s.has("confused")),
    ],
)
def test_a_throne_has_many_favours(fate, keys, result):
    s = scene(at_hero="throne", carrying=["dagger", "50 gold"]).load(throne_fate=fate)
    assert result(s.keys("#sit\n" + keys))


def test_a_throne_shocks_the_resistant_for_only_d6():
    def shocked(seed):
        s = scene(at_hero="throne", traits=["shock-resistance"], seed=seed).load(throne_fate=3)
        return s.keys("#sit\n").lost

    assert max(outcomes(shocked, int, 30)) == 6


def test_a_throne_gives_up_jewels_to_a_lucky_kick():
    s = scene(BESIDE, x="throne", flags=["hard-floor"], hp=999)
    s.hero.luck = 2
    s.until(KICK + "l" + "s" * 10, lambda s: s.pile("x"))
    assert 300 <= s.level.piles[s.at("x")][0].quantity <= 500 and len(s.pile("x")) > 1


def test_a_grave_gives_up_its_goods_and_often_its_tenant_to_digging():
    def dug(seed):
        s = scene(at_hero="grave", carrying=["wand of digging"], flags=["hard-floor"], seed=seed)
        s.level.buried[s.you.spot] = [scene(carrying=["apple"]).item("a")]
        s.keys("za>")
        assert "apple" in s.pile("@")
        return s.monster() is not None

    assert mean(outcomes(dug, bool, 80)) == pytest.approx(2 / 5, abs=0.15)


def test_a_grave_raises_one_ghoul_for_a_blade_and_none_for_a_finger():
    s = scene(at_hero="grave", carrying=["dagger"])
    assert s.keys("E-").monster() is None and s.keys("Ea").monster("ghoul")
    assert len(s.freeze().keys("Ea").level.monsters) == 1


def test_a_tree_drops_fruit_once_and_then_bees():
    s = scene(BESIDE, x="tree", hp=999).until(
        KICK + "l" + "s" * 10, lambda s: s.monster("killer bee")
    )
    assert 2 <= s.level.piles[s.at("@")][0].quantity <= 8


@pytest.mark.parametrize(
    ("blessing", "cue"),
    [("blessed", "amber flash"), ("cursed", "black flash"), ("uncursed", "lands on")],
)
def test_an_altar_shows_how_a_dropped_thing_stands(blessing, cue):
    s = scene(at_hero=["altar", "lawful"], carrying=[f"{blessing} robe"])
    assert cue in s.keys("da").said and f"{blessing} robe" in s.keys(",").pack[0]


@pytest.mark.parametrize("impairment", ["blind", "hallucinating"])
def test_an_altar_shows_nothing_to_impaired_eyes(impairment):
    s = scene(at_hero=["altar", "lawful"], carrying=["cursed robe"]).give(impairment, 50)
    assert s.keys("da,").pack == ["a robe"]


def test_an_altar_resents_being_sat_on():
    own = scene(at_hero=["altar", "neutral"]).keys("#sit\n")
    assert (own.status.attributes["wis"], own.hero.faith.record) == (11, -1)
    assert scene(at_hero=["altar", "lawful"]).keys("#sit\n" * 3).hero.luck < 0


def test_an_altar_takes_a_fresh_corpse_off_the_prayer_timeout():
    s = scene(at_hero=["altar", "neutral", "winged gargoyle corpse"]).keys("#offer\ny")
    assert s.hero.faith.prayer_timeout == 300 - 150 - 1 and s.pile("@") == []


def test_an_altar_blesses_water_during_a_welcome_prayer():
    s = scene(at_hero=["altar", "neutral", "potion of water"])
    s.hero.faith.prayer_timeout = 0
    assert s.keys("#pray\ny").level.piles[s.you.spot][0].blessing == 1


def temple(god, intruder="minotaur", priest=True):
    picture = "-----------\n|..p|.....|\n|.a.'..y..|\n|..@|.....|\n-----------"
    s = scene(
        picture,
        a=["altar", god],
        p="peaceful aligned priest" if priest else "floor",
        y=intruder,
        hp=9999,
    )
    x, y = X[s.at("a")], Y[s.at("a")]
    s.level.rooms.append(Room(x - 1, y - 1, x + 1, y + 1, temple=True))
    if priest:
        s.monster("aligned priest").god, s.monster("aligned priest").shrine = god, s.at("a")
    return s.load(touch_outcome="drain")


def test_a_coaligned_temple_is_a_sanctuary_from_all_but_riders():
    s = temple("neutral")
    assert "at peace" in s.keys("h").said and s.keys("s" * 30).lost == 0
    assert temple("lawful").keys("h" + "s" * 30).lost > 0
    assert temple("neutral", "Death").keys("h" + "s" * 30).you.hp < 9999


def test_a_priest_struck_in_the_temple_fights_with_spells_and_lightning():
    s = temple("lawful", "lichen").keys("k")
    s.monster("aligned priest").movement = 0
    history = s.toughen(9999).interface.console.history
    for _ in range(30):
        step = s.monster("aligned priest").spot - s.you.spot
        s.keys(
            "F"
            + dict(zip((-1, 80, -80, 1, -81, -79, 79, 81), "hjklyubn", strict=True)).get(step, "h")
        )
    assert any("leaps from the altar" in line for line in history)
    assert any("casts a spell" in line for line in history)


def test_an_untended_temple_is_sometimes_haunted():
    s = temple("neutral", "lichen", priest=False)

    def haunted(s):
        s.hero.lately.in_temple = False
        return s.monster("ghost")

    s.until("hl", haunted, most=40)


def test_a_sink_gives_one_ring_one_pudding_and_one_foocubus_to_kicking():
    s = scene(BESIDE, x="sink")
    for _ in range(200):
        s.wounded(200).keys(KICK + "l").level.monsters.clear()
        status.end(s.game.context(), s.you, "wounded-legs")
    assert [item.kind[:4] for item in s.floor] == ["ring"]
    assert (s.world.births["black pudding"], s.world.births["incubus"]) == (1, 1)


def test_a_forge_burns_whoever_sits_on_it_and_burns_off_slime():
    s = scene(at_hero="forge").give("sliming", 9).keys("#sit\n")
    assert s.lost and not s.has("sliming")
    assert not scene(at_hero="forge", traits=["fire-resistance"]).keys("#sit\n").lost


def test_a_cold_forge_is_only_somewhere_to_sit():
    s = scene(at_hero="cold-forge").keys("#sit\n")
    assert "sit on the cold forge" in s.said and not s.lost
