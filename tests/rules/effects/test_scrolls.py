from statistics import mean

import pytest
from pytest import approx

from palehorse.content import catalogue
from palehorse.rules.core import items, knowledge
from palehorse.rules.equipment import shackles
from palehorse.rules.queries import objects
from palehorse.state.geometry import steps_between
from support.forms import Form, covers, forms, spans
from support.scenes import AHEAD, BESIDE, ESC, ROOM, outcomes, scene

WALLED = ROOM + "\n    |xyz|\n    -----"
HALL = "\n".join(["-" * 25, "|@...1.......2..........|", "-" * 25])
THINGS = ["dagger", "mace", "robe", "fedora", "wand of fire", "ring of stealth"]


def identified(s):
    t = s.keys("." + "\n" + ESC * 2).game.context()
    return sum(knowledge.is_identified(t, item) for item in s.you.pack)


@forms(
    "scroll of identify",
    blessed={1, 2, 3, 4, 6},
    uncursed={1, 2, 3, 4, 6},
    cursed={1},
    confused={0},
)
def test_identify_names_some_of_the_pack(use, expected):
    assert (
        use.values(identified, carrying=THINGS, games=120 if len(expected) > 1 else 10) == expected
    )


@forms("scroll of enchant weapon", blessed={1, 2, 3}, uncursed={1}, cursed={-1}, confused={0})
def test_enchant_weapon_moves_the_enchantment_or_proofs(use, expected):
    assert use.values(lambda s: s.item("b").enchantment, then=ESC, wielding="dagger") == expected
    assert use(then=ESC, wielding="dagger").item("b").erosion.proof == (use.form == "confused")


def test_a_weapon_above_five_evaporates_two_times_in_three():
    def read(seed):
        return scene(carrying=["scroll of enchant weapon"], wielding="+6 dagger", seed=seed)

    assert mean(outcomes(read, lambda s: not s.keys(f"ra{ESC}").pack, 90)) == approx(
        2 / 3, abs=0.15
    )


@covers("worm tooth", "crysknife")
def test_a_worm_tooth_is_enchanted_into_a_crysknife_which_reverts_on_the_floor():
    s = scene(carrying=["scroll of enchant weapon"], wielding="worm tooth").keys("ra")
    assert s.item("b").kind == "crysknife"
    assert s.keys("db").pile("@") == ["worm tooth"]


@forms(
    "scroll of enchant armor",
    blessed=({1, 2, 3}, 1),
    uncursed=({1}, 0),
    cursed=({-1}, -1),
    confused=({0}, 0),
)
def test_enchant_armor_passes_on_its_blessing(use, expected):
    assert use.values(lambda s: s.item("b").enchantment, then=ESC, wearing=["robe"]) == expected[0]
    robe = use(then=ESC, wearing=["robe"]).item("b")
    assert (robe.blessing, robe.erosion.proof) == (expected[1], use.form == "confused")


@pytest.mark.parametrize(
    ("armor", "safe"), [("elven cloak", True), ("cornuthaum", True), ("robe", False)]
)
def test_elven_armor_and_a_cornuthaum_are_safe_to_enchant_at_five(armor, safe):
    def read(seed):
        return scene(carrying=["scroll of enchant armor"], wearing=[f"+5 {armor}"], seed=seed)

    assert all(outcomes(read, lambda s: s.keys(f"ra{ESC}").pack, 10)) == safe


@forms(
    "scroll of destroy armor", blessed=None, uncursed=None, cursed=(-1, True), confused=(0, False)
)
def test_destroy_armor_destroys_unless_both_are_cursed(use, expected):
    s = use(then=ESC, wearing=["cursed fixed robe"])
    assert next(((i.enchantment, i.erosion.proof) for i in s.you.pack), None) == expected
    assert s.has("stunned") == (use.form == "cursed")


@forms(
    "scroll of remove curse",
    blessed=(0, 0, False),
    uncursed=(-1, 0, False),
    cursed=(-1, -1, False),
    confused=(-1, -1, True),
)
def test_remove_curse_reaches_the_pack_or_what_is_in_use_and_ends_punishment(use, expected):
    s = use.scene(carrying=["cursed dagger"], wearing=["cursed robe"])
    shackles.punish(s.game.context())
    use.on(s, ESC)
    assert (s.item("b").blessing, s.item("c").blessing, s.hero.ailments.punished) == expected


@forms(
    "scroll of confuse monster", blessed=set(range(2, 10)), uncursed={1}, cursed={0}, confused={0}
)
def test_confuse_monster_charges_the_hands_or_confuses_the_reader(use, expected):
    assert use.values(lambda s: s.hero.charms.confusing_hits, then=ESC, games=50) == expected
    s = use(BESIDE, ESC, x="jackal").toughen().load(lands=True)
    assert s.has("confused") if expected == {0} else s.keys("Fl").has("confused", s.monster())


@forms(
    "scroll of scare monster",
    blessed="laughter",
    uncursed="laughter",
    cursed="wailing",
    confused="wailing",
)
def test_scare_monster_puts_those_in_view_to_flight(use, expected):
    s = use(AHEAD, ESC, x="jackal")
    assert expected in s.said and s.has("fleeing", s.monster()) == (expected == "laughter")


@forms("scroll of create monster", blessed=1, uncursed=1, cursed=13, confused=13)
def test_create_monster_makes_one_or_a_crowd(use, expected, monkeypatch):
    monkeypatch.setattr("palehorse.rules.making.monsters._companions", lambda *_: 0)  # bands apart
    s = use(then=ESC)
    made = [who.form for who in s.level.monsters.values()]
    assert len(made) == expected and (set(made) == {"acid blob"}) == (use.form == "confused")


@forms(
    "scroll of taming",
    blessed="tame peaceful",
    uncursed="tame peaceful",
    cursed="hostile peaceful",
    confused="tame tame",
)
def test_taming_reaches_the_neighbours_or_further_when_confused(use, expected):
    s = use(BESIDE.replace("x...", "x..y"), ESC, x="peaceful jackal", y="peaceful newt")
    assert " ".join(s.monster(name).attitude for name in ("jackal", "newt")) == expected


@forms("scroll of light", blessed=(1, 1), uncursed=(1, 0), cursed=(0, 1), confused=(0, 1))
def test_light_spreads_light_or_darkness(use, expected):
    s = use(HALL, ESC, lit=use.form in ("cursed", "confused"))
    assert (s.level.lit[s.at("1")], s.level.lit[s.at("@") + 8]) == expected


@forms("scroll of teleportation", blessed=False, uncursed=False, cursed=True, confused=True)
def test_teleportation_stays_on_the_level_unless_cursed_or_confused(use, expected):
    ends = use.values(
        lambda s: (s.level.depth, s.you.spot), then="y" * (use.form == "blessed") + ESC, games=5
    )
    assert len(ends) > 1 and any(depth != 3 for depth, _ in ends) == expected


@forms("scroll of gold detection", blessed="$) ", uncursed="$  ", cursed="  $", confused="  ^")
def test_gold_detection_finds_gold_or_traps(use, expected):
    s = use(WALLED, ESC, x="9 gold", y="gold dagger", z="bear trap")
    assert "".join(map(s.symbol, "xyz")) == expected


@forms("scroll of food detection", blessed="% ", uncursed="% ", cursed=" !", confused=" !")
def test_food_detection_finds_food_or_potions(use, expected):
    s = use(WALLED, ESC, x="apple", y="potion of acid", z="dagger", carrying=["kobold corpse"])
    assert "".join(map(s.symbol, "xy")) == expected
    assert ("smells dangerous" in s.keys("eb").said) == (use.form == "blessed")


@forms(
    "scroll of magic mapping",
    blessed=(1, "+"),
    uncursed=(1, "-"),
    cursed=(1 / 7, None),
    confused=(1 / 7, None),
)
def test_magic_mapping_maps_all_or_a_seventh(use, expected):
    s = use(ROOM + "\n    |" + "." * 60 + "|\n    -1" + "-" * 60, ESC, **{"1": "secret-door"})
    far = range(s.at("1") - 80, s.at("1") - 20)
    assert mean(s.level.memory.terrain[spot] != 0 for spot in far) == approx(expected[0], abs=0.13)
    assert expected[1] in (None, s.symbol("1"))


@forms("scroll of amnesia", blessed=False, uncursed=True, cursed=True, confused=True)
def test_amnesia_takes_the_map_and_unless_blessed_spells(use, expected):
    def mapped(s):
        return s.keys(f"#wizmap\n{ESC}")

    details = {
        "mode": "debug",
        "spells": ["light", "knock"],
        "before": mapped,
        "x": "floor",
        "y": "floor",
        "z": "floor",
    }
    recalled = use.values(lambda s: s.symbol("x"), WALLED, **details)
    assert recalled == ({" ", "."} if use.form == "confused" else {" "})
    forgot = use.values(
        lambda s: "(gone)" in "".join(s.game.view.records.spells()), WALLED, **details
    )
    assert (True in forgot) == expected


def test_amnesia_sometimes_takes_discoveries():
    known = [name for name in catalogue.load().objects if "potion" in name][:26]

    def read(seed):
        s = scene(carrying=["scroll of amnesia"], seed=seed)
        s.world.discoveries.known = list(known)
        return s.keys("ra")

    assert spans(outcomes(read, lambda s: len(set(known) - set(s.world.discoveries.known))), 0, 7)


@forms("scroll of fire", blessed={15, 20, 25}, uncursed={2, 3}, cursed={1, 2}, confused={1})
def test_fire_bursts_on_the_reader_or_where_a_blessed_one_is_aimed(use, expected):
    aimed = use.form == "blessed"
    details = {"x": "jackal", "before": lambda s: s.toughen(), "then": "lll." if aimed else ""}
    assert use.values(lambda s: s.dealt if aimed else s.lost, AHEAD, **details) == expected


@forms(
    "scroll of earth",
    blessed=("boulder", 8),
    uncursed=("boulder", 9),
    cursed=("boulder", 1),
    confused=("rock", 9),
)
def test_earth_drops_boulders_around_or_on_the_reader(use, expected):
    s = use()
    assert [item.kind for item in s.floor] == [expected[0]] * expected[1]
    assert (s.lost > 0) == (use.form != "blessed")


@forms("scroll of punishment", blessed=False, uncursed=True, cursed=True, confused=False)
def test_punishment_fits_a_ball_and_chain_or_only_guilt(use, expected):
    s = use()
    assert (s.pile("@") == ["iron chain", "heavy iron ball"], "guilty" in s.said) == (
        expected,
        not expected,
    )


@forms("scroll of charging", blessed=(4, 8), uncursed=(2, 8), cursed=(0, 0), confused=(1, 1))
def test_charging_fills_a_wand_or_when_confused_the_reader(use, expected):
    then = ESC if use.form == "confused" else "b"
    assert spans(
        use.values(lambda s: s.item("b").charges, then=then, carrying=["wand of fire (0:1)"]),
        *expected,
    )
    assert (use(then=ESC).hero.max_energy > 100) == (use.form == "confused")


@pytest.mark.parametrize(
    ("thing", "blessing", "least", "most"),
    [
        ("magic marker (0:0)", "blessed", 50, 50),
        ("magic marker (0:60)", "blessed", 75, 90),
        ("magic marker (1:10)", "blessed", 10, 10),
        ("expensive camera (0:0)", "uncursed", 50, 50),
        ("tinning kit (1:60)", "uncursed", 70, 80),
        ("oil lamp (0:10)", "blessed", 1500, 1500),
        ("lantern (0:10)", "uncursed", 760, 760),
        ("crystal ball (0:1)", "blessed", 6, 6),
        ("crystal ball (0:5)", "uncursed", 5, 5),
        ("horn of plenty (0:0)", "blessed", 6, 15),
        ("bag of tricks (0:20)", "blessed", 26, 30),
        ("can of grease (0:0)", "uncursed", 1, 5),
        ("magic harp (0:0)", "blessed", 2, 8),
        ("fire horn (0:19)", "blessed", 20, 20),
        ("Bell of Opening (0:0)", "uncursed", 1, 1),
        ("magic marker (0:40)", "cursed", 0, 0),
        ("blessed magic marker (0:40)", "cursed", 40, 40),
        ("wand of wishing (0:0)", "blessed", 3, 3),
        ("wand of light (0:0)", "blessed", 11, 15),
    ],
)
def test_each_tool_is_recharged_by_its_own_rule(thing, blessing, least, most):
    charges = Form("scroll of charging", blessing).values(
        lambda s: s.item("b").charges, then="b", carrying=[thing], games=15
    )
    assert spans(charges, least, most)


def test_a_wand_of_wishing_explodes_on_its_second_charging_and_others_by_the_cube():
    def survives(wand, seed):
        return bool(scene(carrying=["scroll of charging", wand], seed=seed).keys("rab").pack)

    assert not survives("wand of wishing (1:0)", 0)
    assert mean(survives("wand of fire (5:0)", n) for n in range(100)) == approx(
        1 - 125 / 343, abs=0.14
    )


def test_charging_enchants_a_ring_and_a_high_one_explodes():
    assert Form("scroll of charging", "blessed").values(
        lambda s: s.item("b").enchantment, then="b", carrying=["ring of adornment"]
    ) == {1, 2, 3}
    s = scene(carrying=["scroll of charging", "+7 ring of adornment"]).keys("rab")
    assert s.pack == [] and 1 <= s.lost <= 21


@forms(
    "scroll of stinking cloud",
    blessed=(25, 17),
    uncursed=(13, 13),
    cursed=(5, 9),
    confused=(13, 13),
)
def test_a_stinking_cloud_is_a_diamond_of_poison(use, expected):
    field = "\n".join(["." * 12] * 3 + ["@...x......."] + ["." * 12] * 3)
    details = {"x": "jackal", "then": "llll.", "before": lambda s: s.toughen()}
    assert use.values(lambda s: s.screen.count("#"), field, games=1, **details) == {expected[0] - 1}
    assert spans(use.values(lambda s: s.dealt, field, **details), 6, expected[1])
    assert use(field, "llll.", x="jackal").keys("12s" * 3).level.clouds == []


@forms("scroll of genocide", blessed=(0, 0), uncursed=(0, 1), cursed=(5, 1), confused=None)
def test_genocide_takes_a_class_or_a_species_or_sends_some_in(use, expected):
    s = use(BESIDE.replace("x.", "xy"), "jackal\n", x="jackal", y="fox")
    here = [who.form for who in s.level.monsters.values()]
    if expected is None:
        assert s.ending.cause == "killed by a scroll of genocide"
    else:
        assert (min(5, here.count("jackal")), here.count("fox")) == expected


def test_the_genocided_are_gone_from_every_level_and_never_come_back():
    s = scene(BESIDE, x="newt", carrying=["scroll of genocide"], mode="debug").freeze()
    s.keys("#wizlevelport\n4\nranewts\n#wizlevelport\n3\n#wizgenesis\nnewt\n")
    assert s.monster("newt") is None and "newts" in s.keys("#genocided\n").screen


def test_genocide_refuses_what_it_cannot_take_and_life_saving_is_no_help_against_it():
    s = scene(carrying=["scroll of genocide"], wearing=["amulet of life saving"]).keys("raDeath\n")
    assert "Not those" in s.said
    assert s.keys("human\n").ending.outcome == "died"


@forms("scroll of blank paper", blessed=1, uncursed=1, cursed=1, confused=1)
def test_blank_paper_is_kept(use, expected):
    s = use()
    assert len(s.pack) == expected and s.knows("scroll of blank paper")


def punished(picture=ROOM, **details):
    return (
        scene(picture, carrying=["scroll of punishment", *details.pop("carrying", ())], **details)
        .freeze()
        .keys("ra")
    )


def ball(s):
    return next(w for w in items.everything(s.game.context()) if w.item.kind == "heavy iron ball")


@covers("heavy iron ball", "iron chain")
def test_the_ball_is_dragged_two_squares_behind_at_half_speed():
    s = punished().keys("ll")
    assert (ball(s).spot, s.world.turn) == (s.at("@"), 4)
    s.keys("ll")
    assert (s.you.spot - ball(s).spot, s.world.turn) == (2, 8)


def test_a_carried_ball_is_heavy_but_not_slow_and_the_chain_cannot_be_lifted():
    s = punished().keys(",.\n")
    assert "attached to you" in s.said and s.pack == ["a heavy iron ball (chained to you)"]
    turn = s.world.turn
    assert s.keys("llll").world.turn == turn + 4


def test_the_ball_follows_through_a_teleport_and_down_the_stairs():
    s = punished(at_hero="down-stairs", mode="debug").keys(">")
    assert "fall down the stairs" in s.said and ball(s).spot == s.you.spot
    s.keys("\x14")
    assert steps_between(ball(s).spot, s.you.spot) <= 2 and s.hero.ailments.punished


def test_a_thrown_ball_hits_hard_and_pulls_the_hero_after_it():
    s = punished(AHEAD, x="red mold", attributes={"str": 118}).freeze().toughen().load(lands=True)
    s.keys(",.\n").keys(f"t{s.you.pack[0].letter}l")
    assert s.dealt > 6 and s.you.spot == s.at("x") - 1


def test_a_second_punishment_adds_weight_and_opening_ends_it():
    s = punished(carrying=["cursed scroll of punishment", "wand of opening"]).keys("rb")
    assert objects.weight(s.game.context(), ball(s).item) == 640
    assert s.keys("zc.").pile("@") == ["heavy iron ball"] and not s.hero.ailments.punished
