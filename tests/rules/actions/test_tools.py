from collections import Counter
from statistics import mean

import pytest
from pytest import approx

from palehorse.content.terrain import OPEN, Terrain
from palehorse.rules.queries.places.sight import can_see
from palehorse.scenario.items import wished
from palehorse.state.geometry import adjacent
from support.forms import Form, covers, each, forms
from support.scenes import AHEAD, BESIDE, ESC, ROOM, first, outcomes, scene

WALLED = ROOM + "\n    |x|\n    ---"
DARK = "\n".join(["-" * 12, "|@1234.....|", "-" * 12])


def apply(tool, keys="", picture=ROOM, **details):
    s = scene(picture, carrying=[tool, *details.pop("carrying", ())], **details).freeze()
    return s.load(resists=False).keys(f"aa{keys}")


def with_sleeper(tool, keys="", picture=AHEAD, species="jackal", **details):
    s = scene(picture, x=species, carrying=[tool], traits=["stealth"], **details).load(
        resists=False
    )
    return s.give("asleep", who=s.monster()).keys(f"aa{keys}")


@each("bag", "sack", "oilskin sack", "bag of holding", "large box", "chest", "ice box")
def test_a_container_keeps_what_is_put_in_it_until_it_is_tipped(bag):
    s = scene(at_hero=f"empty unlocked {bag}", carrying=["dagger"]).keys("#loot\nysa")
    assert s.pack == [] and s.pile("@") == [bag]
    assert s.keys("#tip\ny").pile("@") == [bag, "dagger"] and "empty" in s.keys(":").said


@forms("bag of holding", blessed=75, uncursed=150, cursed=600)
def test_a_bag_of_holding_changes_the_weight_of_its_contents(use, expected):
    s = use.scene(carrying=["chain mail"])
    s.item("a").contents = []
    use.on(s, "sb").world.mode = "debug"
    assert f"You carry {15 + expected};" in s.keys("#wizidentify\n\x18").screen


def test_a_cursed_bag_of_holding_loses_one_stack_in_thirteen():
    s = scene(carrying=["empty cursed bag of holding"])
    s.item("a").contents = [wished(s.game.context(), f"dart named {n}") for n in range(260)]
    assert 260 - len(s.keys(f"aa{ESC}").item("a").contents) == approx(20, abs=12)


@pytest.mark.parametrize(
    ("thing", "explodes"),
    [
        ("bag of holding", True),
        ("bag of tricks", True),
        ("wand of cancellation", True),
        ("wand of cancellation (0:0)", False),
        ("bag of tricks (0:0)", False),
    ],
)
def test_some_things_blow_up_a_bag_of_holding(thing, explodes):
    s = apply("bag of holding", "sb", carrying=[thing])
    assert (s.pack == [], 6 <= s.lost <= 36) == (explodes, explodes)


def test_a_corpse_does_not_age_in_an_ice_box():
    s = scene(at_hero="empty ice box", carrying=["jackal corpse"], traits=["slow-digestion"])
    s.load(lands=False, spoils=False).keys("#loot\nysa")
    s.world.turn += 1000
    assert "tastes" in s.keys(".#loot\nyo.\nea").said


@pytest.mark.parametrize(
    ("bag", "dry"),
    [("sack", False), ("greased sack", True), ("oilskin sack", True), ("chest", True)],
)
def test_oilskin_grease_and_boxes_keep_water_out(bag, dry):
    s = scene(carrying=[f"empty unlocked {bag}", "scroll of fire", "potion of water"]).keys("aasb")
    s.hero.luck = -10
    assert (s.keys(f"#dip\nac{ESC}").item("a").contents[0].kind == "scroll of fire") == dry


@covers("bag of tricks")
def test_a_bag_of_tricks_makes_monsters_and_bites_a_looter():
    s = apply("bag of tricks (0:5)")
    assert s.monster() and s.item("a").charges == 4 and s.knows("bag of tricks")
    assert 1 <= scene(at_hero="bag of tricks").keys("#loot\ny").lost <= 10


@each("key", "skeleton key", "lock pick", "credit card")
def test_a_key_a_pick_and_a_card_open_a_locked_door(key):
    s = apply(key, "ly", BESIDE, x=["closed-door", "locked"])
    assert not s.level.is_locked(s.at("x"))


def lit_reach(s):
    return sum(can_see(s.game.context(), s.at(mark)) for mark in "1234")


@each(
    ("light", "radius"),
    ("oil lamp", 3),
    ("lantern", 3),
    ("magic lamp", 3),
    ("tallow candle", 2),
    ("wax candle", 2),
    ("7 wax candles", 3),
)
def test_a_light_shows_its_radius_until_it_is_put_out(light, radius):
    s = apply(light, picture=DARK, lit=False)
    assert (lit_reach(s), lit_reach(s.keys("aa"))) == (radius, 1)


@pytest.mark.parametrize(
    ("light", "turns"),
    [("tallow candle", 200), ("wax candle", 400), ("potion of oil", 400), ("magic lamp", None)],
)
def test_a_light_burns_for_its_time(light, turns):
    s = apply(light, traits=["slow-digestion"]).load(lands=False)
    s.world.turn = (turns or 5000) - 2
    assert s.keys("..").item("a").lit
    assert (s.keys("..").pack == []) == bool(turns)


def test_a_cursed_lamp_fails_to_light_half_the_time():
    assert mean(
        outcomes(lambda n: apply("cursed oil lamp", seed=n), lambda s: s.item("a").lit)
    ) == approx(0.5, abs=0.2)


@covers("Candelabrum of Invocation")
@pytest.mark.parametrize(("candles", "radius"), [(1, 2), (4, 3), (7, 4), (9, 4)])
def test_the_candelabrum_takes_seven_candles_and_shines_by_their_number(candles, radius):
    s = apply(
        f"{candles} wax candles", "yab", DARK, carrying=["Candelabrum of Invocation"], lit=False
    )
    assert lit_reach(s) == radius and f"({min(7, candles)} candle" in s.pack[-1]


def test_rubbing_a_magic_lamp_frees_its_djinni_once():
    s = (
        scene(carrying=["cursed magic lamp"])
        .load(lands=False)
        .until("#rub\na", lambda s: "djinni" in s.said)
    )
    assert s.knows("magic lamp") and s.item("a").kind == "oil lamp"


@each("cloth", "blindfold", "towel")
def test_a_blindfold_or_a_towel_covers_the_eyes(cloth):
    s = scene(carrying=[cloth]).keys("Pa")
    assert s.has("blind") and not s.keys("R").has("blind")


@covers("cream pie")
def test_pie_blinds_until_it_is_wiped_off():
    s = first(
        lambda seed: apply("cream pie", carrying=["towel"], seed=seed),
        lambda s: s.you.timed.get("creamed", 0) > s.world.turn + 5,
    )
    assert s.has("blind") and not s.keys("ab").has("blind")
    assert not apply("cream pie").keys("#wipe\n" * 5).has("blind")


def test_a_cursed_towel_may_make_things_worse():
    found = Form("towel", "cursed").values(lambda s: (s.has("blind"), s.has("slippery")))
    assert found == {(True, False), (False, True), (False, False)}


def test_slippery_fingers_drop_the_weapon_and_rings():
    s = apply("can of grease", "-", wielding="dagger", wearing=["ring of stealth"])
    assert sorted(s.pile("@")) == ["dagger", "ring of stealth"]


@covers("can of grease")
def test_grease_stops_rust_and_wears_off_half_the_time():
    def wetted(seed):
        return apply(
            "can of grease", "b#dip\nbc", carrying=["dagger", "potion of water"], seed=seed
        )

    assert set(
        outcomes(wetted, lambda s: (s.item("b").erosion.wear, s.item("b").erosion.greased), 12)
    ) == {
        (0, True),
        (0, False),
    }


def test_grease_silences_a_squeaky_board():
    s = scene(BESIDE, x="seen squeaky board", carrying=["can of grease (0:5)"]).load(disarms=True)
    assert s.keys("#untrap\nla").level.traps == {} and s.item("a").charges == 4


@covers("stethoscope")
def test_a_stethoscope_is_free_once_a_turn():
    s = apply("stethoscope", "l", BESIDE, x="jackal")
    assert "Status of a jackal" in s.said and s.world.turn == 1
    assert s.keys("aal").world.turn == 2


@forms("unicorn horn", blessed=5, uncursed=3, cursed=0)
def test_a_unicorn_horn_cures_more_when_blessed_and_harms_when_cursed(use, expected):
    ills = ("blind", "deaf", "confused", "stunned", "hallucinating")

    def afflicted(s):
        for ill in ills:
            s.give(ill, 500)
        return s

    assert (
        max(use.values(lambda s: sum(not s.has(ill) for ill in ills), before=afflicted, games=80))
        == expected
    )
    assert (use.values(lambda s: bool(s.you.timed), games=8) != {False}) == (use.form == "cursed")


@each(
    ("tool", "keys"),
    ("pea whistle", ""),
    ("eucalyptus leaf", ""),
    ("bell", ""),
    ("tooled horn", "y"),
    ("bugle", "y"),
    ("leather drum", ""),
)
def test_a_noisy_tool_wakes_a_sleeper(tool, keys):
    s = with_sleeper(tool, keys)
    assert not s.has("asleep", s.monster())
    assert s.has("fleeing", s.monster()) == (tool in ("tooled horn", "bugle", "leather drum"))
    assert s.has("deaf") == ("drum" in tool)


@each("tool", "magic whistle", "blessed eucalyptus leaf")
def test_a_magic_whistle_fetches_a_pet_through_a_wall(tool):
    s = apply(tool, picture=WALLED, x="tame kitten")
    assert adjacent(s.monster().spot, s.you.spot)


def test_a_cursed_bell_may_call_a_nymph():
    called = outcomes(
        lambda n: apply("cursed bell", seed=n), lambda s: "nymph answers" in s.said, 80
    )
    assert mean(called) == approx(0.25, abs=0.13)


@forms(
    "Bell of Opening",
    blessed=(False, True, False),
    uncursed=(True, True, False),
    cursed=(True, False, True),
)
def test_the_bell_of_opening_opens_reveals_or_raises_the_dead(use, expected):
    s = use(
        AHEAD.replace("|.........|", "|.y.......|", 1), x=["closed-door", "locked"], y="secret-door"
    )
    found = (s.level.is_locked(s.at("x")), s.terrain("y") == Terrain.CLOSED_DOOR, bool(s.monster()))
    assert found == expected and s.item("a").charges == 2


@each(("tool", "species"), ("mundane flute", "snake"), ("mundane harp", "wood nymph"))
def test_a_well_played_flute_calms_snakes_and_a_harp_nymphs(tool, species):
    moods = [
        apply(tool, "y", BESIDE, x=name, xl=xl).monster().attitude
        for name, xl in ((species, 26), (species, 2), ("jackal", 26))
    ]
    assert moods == ["peaceful", "hostile", "hostile"]


@covers("magic flute", "magic harp")
def test_a_magic_flute_lulls_and_a_magic_harp_tames_until_they_are_empty():
    s = apply("magic flute", "y", BESIDE, x="jackal")
    assert s.has("paralysed", s.monster())
    assert apply("magic harp", "y", BESIDE, x="jackal").monster().attitude == "tame"
    assert apply("magic harp (0:0)", "y", BESIDE, x="jackal").monster().attitude == "hostile"


@each(("horn", "ray"), ("fire horn", "bolt of fire"), ("frost horn", "bolt of cold"))
def test_a_fire_or_frost_horn_blows_a_ray(horn, ray):
    s = (
        scene(AHEAD, x="jackal", carrying=[horn])
        .freeze()
        .toughen()
        .load(ray_hits=True)
        .keys("aayl")
    )
    assert ray in s.said and s.dealt >= 6 and s.knows(horn)


@covers("drum of earthquake")
def test_a_drum_of_earthquake_opens_pits():
    s = apply("drum of earthquake", xl=20)
    assert {trap.kind for trap in s.level.traps.values()} == {"pit"} and s.knows(
        "drum of earthquake"
    )


def test_the_right_tune_works_a_drawbridge_and_a_wrong_one_gives_hints():
    s = scene(".....\n.@}B.\n.....".replace(".....", "..}|."), carrying=["bugle"])
    s.world.tune = "ABCDE"
    assert "2 tumblers click and 1 gear turn" in s.keys("aanACBGG\n").said
    assert "comes down" in s.keys("aanabcde\n").said


@covers("expensive camera")
def test_a_camera_wakes_a_sleeper_and_blinds_a_neighbour_for_good():
    s = with_sleeper("expensive camera", "l")
    assert not s.has("asleep", s.monster()) and not s.has("blind", s.monster())
    assert "blind" in apply("expensive camera", "l", BESIDE, x="jackal").monster().intrinsics
    assert apply("expensive camera", ".").has("blind")


@covers("mirror")
@pytest.mark.parametrize(
    ("species", "result"),
    [
        ("floating eye", "frozen"),
        ("umber hulk", "confuses itself"),
        ("wood nymph", "takes it"),
        ("jackal", "frightened"),
        ("vampire", "no reflection"),
        ("gnome", "ignores"),
    ],
)
def test_each_kind_of_monster_takes_its_reflection_differently(species, result):
    scenes = (scene(AHEAD, x=species, carrying=["mirror"], seed=seed) for seed in range(12))
    assert sum(result in s.keys("aal").said for s in scenes) >= 5


def test_breaking_a_mirror_costs_two_luck():
    assert scene(carrying=["mirror"]).keys("tal").hero.luck == -2


@covers("crystal ball")
@pytest.mark.parametrize(("thing", "symbol"), [("wand of fire", "/"), ("bear trap", "^")])
def test_a_crystal_ball_maps_one_symbol(thing, symbol):
    s = apply("crystal ball (0:2)", f"{symbol}\n", WALLED, x=thing, attributes={"int": 20})
    assert s.symbol("x") == symbol and s.item("a").charges == 1 and s.knows("crystal ball")


def test_a_cursed_crystal_ball_overwhelms_its_user():
    found = Form("crystal ball", "cursed").values(
        lambda s: "explodes" if not s.pack else next(iter(s.you.timed), ""), games=50
    )
    assert found == {"", "confused", "blind", "hallucinating", "explodes"}


@forms("figurine of a jackal", blessed="tame", uncursed="peaceful", cursed="hostile")
def test_a_figurine_comes_to_life_in_the_mood_of_its_blessing(use, expected):
    moods = Counter(use(then="l", seed=seed).monster("jackal").attitude for seed in range(60))
    assert moods[expected] == approx(48, abs=9) and len(moods) == 3


@covers("figurine")
def test_a_cursed_figurine_wakes_by_itself_in_the_pack():
    s = scene(carrying=["cursed figurine of a newt"]).keys(".")
    s.world.turn += 9200
    assert s.keys(".").monster("newt") and s.pack == []


@forms("horn of plenty", blessed=1, uncursed=0, cursed=-1)
def test_a_horn_of_plenty_spills_food_with_its_own_blessing(use, expected):
    made = use.values(
        lambda s: (s.game.context().kind(s.item("b")).category, s.item("b").blessing), games=60
    )
    assert made == {("food", expected), ("potion", expected)}


@forms("tinning kit", blessed=1, uncursed=0, cursed=-1)
def test_a_tinning_kit_preserves_a_corpse(use, expected):
    s = use(then="y", at_hero="troll corpse")
    assert s.pile("@") == [] and s.pack[0] == "a homemade tin of troll meat"
    assert s.item("b").blessing == expected


def write(what, marker="magic marker (0:50)", paper="scroll of blank paper", known=(), seed=0):
    s = scene(carrying=[marker, paper], attributes={"wis": 11}, seed=seed)
    s.world.discoveries.known += known
    return s.keys(f"aab{what}\n")


@covers("magic marker")
def test_a_marker_writes_a_known_scroll_for_its_ink():
    spent = outcomes(
        lambda n: write("identify", known=["scroll of identify"], seed=n),
        lambda s: (s.you.pack[-1].kind, 50 - s.item("a").charges),
        40,
    )
    assert set(spent) == {("scroll of identify", ink) for ink in range(5, 10)}


def test_a_new_wizard_writes_an_unknown_scroll_36_times_in_100_and_ruins_it_otherwise():
    written = outcomes(lambda n: write("identify", seed=n), lambda s: len(s.pack) - 1, 300)
    assert mean(written) == approx(0.36, abs=0.08)


def test_a_book_survives_a_failure_and_blessings_add_up():
    s = scene(carrying=["magic marker (0:90)", "spellbook of blank paper"]).load(
        writes_unknown=False
    )
    assert s.keys("aabknock\n").item("b").kind == "spellbook of blank paper"
    s = write("fire", "blessed magic marker (0:50)", known=["scroll of fire"])
    assert s.you.pack[-1].blessing == 1


def test_a_dry_marker_or_a_misspelling_costs_nothing():
    assert "too dry" in write("genocide", "magic marker (0:11)").said
    s = write("idnetify")
    assert 'Did you mean "identify"' in s.said and s.item("a").charges == 50 and s.world.turn == 1


def test_a_marker_writes_on_the_floor_and_a_towel_wipes_it_off():
    s = scene(carrying=["magic marker (0:50)", "towel"]).keys("EaElbereth\n")
    assert "ink" in s.keys(":").said and s.item("a").charges == 46
    assert s.keys("Eb").level.engravings == {}


def leashed(leash):
    hall = "\n".join(["-" * 14, "|x@..........|", "-" * 14])
    return apply(leash, "h", hall, x="tame kitten").toughen(20)


@covers("leash")
def test_a_leash_tugs_beyond_three_squares_and_snaps_beyond_five():
    s = leashed("leash")
    assert "tied" in s.keys("da").said and s.keys("ll").said == ""
    assert "pull" in s.keys("l").said
    assert "snaps" in s.keys("ll").said and "in use" not in s.pack[0]


def test_a_cursed_leash_stays_on_and_strangles():
    s = leashed("cursed leash")
    assert "will not come off" in s.keys("aah").said
    assert "chokes" in s.keys("lll").said and s.keys("ll").monster("kitten") is None


def test_a_leashed_pet_keeps_up_and_comes_down_the_stairs():
    s = (
        scene(BESIDE.replace("x.....", "x....>"), x="tame kitten", carrying=["leash"])
        .freeze()
        .keys("aal")
    )
    s.monster().timed.clear()
    s.monster().stats = None
    assert s.keys("_>.>").monster("kitten") and "in use" in s.pack[0]


@forms("touchstone", blessed="diamond", uncursed="white streaks", cursed="white streaks")
def test_a_touchstone_tells_a_gem_from_glass(use, expected):
    whole = first(lambda seed: use(then="b", carrying=["diamond"], seed=seed), lambda s: s.pack[1:])
    assert expected in whole.said
    assert "streaks" not in use(then="b", carrying=["worthless piece of white glass"]).said
    assert (1 in use.values(lambda s: len(s.pack), then="b", carrying=["diamond"])) == (
        use.form == "cursed"
    )


@covers("flint", "luckstone", "loadstone")
def test_the_other_gray_stones():
    assert "scratch" in apply("blessed flint", "b", carrying=["diamond"]).said
    assert (
        "You are lucky" in scene(carrying=["potion of enlightenment", "luckstone"]).keys("qa").said
    )
    assert "will not leave" in scene(carrying=["cursed loadstone"]).keys("da").said
    assert scene(carrying=["uncursed loadstone"]).keys("da").floor[0].blessing == -1


@each(("tool", "trap"), ("land mine", "land mine"), ("beartrap", "bear trap"))
def test_a_trap_can_be_set(tool, trap):
    s = apply(tool)
    assert s.level.traps[s.you.spot].kind == trap and s.pack == []


@each(
    ("tool", "terrain"),
    ("pick-axe", "stone"),
    ("dwarvish mattock", "stone"),
    ("axe", "tree"),
    ("battle-axe", "tree"),
)
def test_a_pick_digs_and_an_axe_chops(tool, terrain):
    assert OPEN[apply(tool, "l", BESIDE, x=terrain).terrain("x")]


@forms("Book of the Dead", blessed="peaceful", uncursed="hostile", cursed="hostile")
def test_the_book_of_the_dead_calms_annoys_or_raises_them(use, expected):
    s = use.scene(AHEAD, x="wraith").keys("ra")
    assert s.level.monsters[s.at("x")].attitude == expected
    assert (len(s.level.monsters) > 1) == (use.form == "cursed")
