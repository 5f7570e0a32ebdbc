"""Each trap's own outcome, and what protects from it."""

from statistics import mean

import pytest

from palehorse.content import catalogue
from palehorse.state.place import Place
from support.scenes import BESIDE, ROOM, outcomes, scene

SPRUNG, SPARED = {}, {}


def covers(table, *kinds):
    def register(test):
        table.update(dict.fromkeys(kinds, test))
        return test

    return register


def step_on(trap, keys="l", rolls=None, **how):
    return scene(BESIDE, x=trap, **how).load(**rolls or {}).keys(keys)


def losses(trap, **how):
    return set(outcomes(lambda seed: step_on(trap, seed=seed, **how), lambda s: s.lost, 70))


def test_every_trap_has_a_scene_for_its_outcome_and_one_for_what_protects():
    kinds = set(catalogue.load().traps) - {
        "vibrating square"
    }  # it does nothing to whoever treads on it
    assert (kinds - set(SPRUNG), kinds - set(SPARED)) == (set(), set())


@covers(SPRUNG, "arrow trap", "dart trap")
@covers(SPARED, "arrow trap", "dart trap")
@pytest.mark.parametrize("missile", ["arrow", "dart"])
def test_a_shooter_hits_the_unarmored_and_misses_the_well_armored(missile):
    assert step_on(f"{missile} trap", rolls={"lands": True}, traits=["poison-resistance"]).lost > 0
    armored = step_on(f"{missile} trap", wearing=["+10 plate mail"])
    assert armored.lost == 0 and armored.pile("x") == [missile]


@covers(SPRUNG, "falling rock trap")
@covers(SPARED, "falling rock trap")
def test_a_falling_rock_does_2d6_or_2_through_a_hard_helmet():
    assert 8 < max(losses("falling rock trap")) <= 12
    assert losses("falling rock trap", wearing=["helmet"]) == {2}


@covers(SPRUNG, "squeaky board")
def test_a_squeaky_board_wakes_sleepers():
    s = scene(BESIDE.replace("x..", "x.y"), x="squeaky board", y="gecko", traits=["stealth"])
    assert not s.give("asleep", who=s.monster()).keys("l").has("asleep", s.monster())


@covers(SPARED, "squeaky board", "bear trap", "pit", "spiked pit", "hole", "trap door")
@pytest.mark.parametrize(
    "trap", ["squeaky board", "bear trap", "pit", "spiked pit", "hole", "trap door"]
)
def test_a_floor_trap_misses_a_levitating_hero(trap):
    s = step_on(trap, traits=["levitation"])
    assert (s.lost, s.you.trapped, s.status.depth) == (0, 0, 3) and "squeak" not in s.said


@covers(SPRUNG, "bear trap")
def test_a_bear_trap_wounds_and_holds_for_four_to_seven_diagonal_pulls():
    s = step_on("bear trap")
    assert 2 <= s.lost <= 8 and s.has("wounded-legs")
    assert s.keys("uuu").you.trapped and not s.until("u", lambda s: "free" in s.said, 4).you.trapped


def test_a_small_monster_slips_a_bear_trap_and_a_large_one_is_held():
    def held(name):
        s = scene("-----\n|@xy|\n-----", x="bear trap", y=name).toughen().keys("s")
        return bool(s.monster().trapped)

    assert held("rothe") and not held("sewer rat")


@covers(SPRUNG, "land mine")
def test_a_land_mine_wounds_the_legs_and_leaves_a_pit():
    s = step_on("land mine")
    assert s.level.traps[s.at("x")].kind == "pit" and s.you.trapped
    assert 40 <= s.you.timed["wounded-legs"] <= 75


@covers(SPARED, "land mine")
def test_a_land_mine_fires_one_time_in_three_under_the_airborne():
    fired = outcomes(
        lambda seed: step_on("land mine", seed=seed, traits=["levitation"]),
        lambda s: s.lost > 0,
        120,
    )
    assert mean(fired) == pytest.approx(1 / 3, abs=0.12)


@covers(SPRUNG, "rolling boulder trap")
def test_a_boulder_rolls_across_its_trap():
    s = scene(BESIDE, x="rolling boulder trap").load(lands=True)
    start = s.level.traps[s.at("x")].launch
    assert s.keys("l").lost > 0 and not s.level.has_boulder(start)


@covers(SPARED, "rolling boulder trap")
def test_a_boulder_trap_without_its_boulder_is_harmless():
    s = scene(BESIDE, x="rolling boulder trap")
    s.level.piles.clear()
    assert "No boulder" in s.keys("l").said and s.lost == 0


@covers(SPRUNG, "sleeping gas trap")
@covers(SPARED, "sleeping gas trap")
def test_sleeping_gas_spares_the_breathless_and_the_resistant():
    assert "You fall asleep" in step_on("sleeping gas trap").said
    for protection in ("breathless", "sleep-resistance"):
        assert "asleep" not in step_on("sleeping gas trap", traits=[protection]).said


@covers(SPRUNG, "rust trap")
@covers(SPARED, "rust trap")
def test_a_rust_trap_rusts_iron_unless_a_cloak_covers_it():
    def rusted(*wearing):
        made = (step_on("rust trap", seed=seed, wearing=wearing) for seed in range(60))
        return mean(s.item("a").erosion.wear for s in made)

    assert rusted("plate mail") == pytest.approx(2 / 5, abs=0.17)
    assert rusted("plate mail", "robe") == rusted("mithril plate mail") == 0


@covers(SPRUNG, "fire trap")
@covers(SPARED, "fire trap")
def test_a_fire_trap_burns_away_maximum_hit_points_unless_resisted():
    assert min(step_on("fire trap", seed=seed).you.max_hp for seed in range(10)) < 200
    assert losses("fire trap", traits=["fire-resistance"]) == {0, 1}


@covers(SPRUNG, "pit", "spiked pit")
@pytest.mark.parametrize(("trap", "worst"), [("pit", 6), ("spiked pit", 10)])
def test_a_pit_hurts_hides_the_room_and_takes_climbing(trap, worst):
    assert losses(trap, traits=["poison-resistance"]) == set(range(1, worst + 1))
    s = scene(BESIDE.replace("x...", "x..y"), x=trap, y="lichen", traits=["poison-resistance"])
    assert s.freeze().keys("l").game.view.monsters() == []
    assert s.keys("h").you.spot == s.at("x")
    s.until("h", lambda s: s.you.spot != s.at("x"), most=7)


@covers(SPRUNG, "hole", "trap door")
@pytest.mark.parametrize("trap", ["hole", "trap door"])
def test_a_shaft_drops_the_hero_one_level_or_a_quarter_of_the_time_more(trap):
    depths = outcomes(lambda seed: step_on(trap, seed=seed), lambda s: s.status.depth, 50)
    assert min(depths) == 4 and mean(d > 4 for d in depths) == pytest.approx(1 / 4, abs=0.17)


def test_a_monster_that_falls_is_found_on_the_next_level():
    s = scene("-----\n|@xy|\n-----", x="hole", y="rothe", at_hero="down-stairs")
    s.monster().name = "Fallen"
    assert s.keys("s").monster() is None
    assert "Fallen" in [m.name for m in s.keys(">").level.monsters.values()]


@covers(SPRUNG, "teleportation trap", "level teleporter")
def test_teleport_traps_move_the_hero():
    s = step_on("teleportation trap")
    assert s.you.spot != s.at("x")
    depths = outcomes(lambda seed: step_on("level teleporter", seed=seed), lambda s: s.status.depth)
    assert set(depths) == {1, 2, 3, 4, 5, 6}


@covers(SPARED, "teleportation trap", "level teleporter")
@pytest.mark.parametrize("trap", ["teleportation trap", "level teleporter"])
def test_magic_resistance_blocks_a_teleport_trap_unless_the_hero_wills_it(trap):
    s = step_on(trap, traits=["magic-resistance"])
    assert (s.you.spot, s.status.depth) == (s.at("x"), 3)
    willed = (step_on(trap, "l\x14", traits=["magic-resistance"], seed=seed) for seed in range(9))
    assert any((s.you.spot, s.status.depth) != (s.at("x"), 3) for s in willed)


def test_control_picks_the_level_and_the_amulet_forbids_it():
    assert step_on("level teleporter", "l9\n", traits=["teleport-control"]).status.depth == 9
    s = step_on("level teleporter", carrying=["Amulet of Yendor"])
    assert s.status.depth == 3 and "disoriented" in s.said


def test_teleporting_to_level_zero_kills():
    assert (
        step_on("level teleporter", "l0\ny", traits=["teleport-control"]).ending.outcome == "died"
    )


def test_a_level_that_bars_teleport_holds_the_hero():
    s = step_on("teleportation trap", flags=["no-teleport"])
    assert s.you.spot == s.at("x")


@covers(SPRUNG, "magic portal")
@covers(SPARED, "magic portal")
def test_a_portal_takes_the_hero_to_another_branch_and_monsters_too():
    s = scene("------\n|@.xy|\n------", x="magic portal", y="jackal")
    s.level.traps[s.at("x")].leads_to = Place("quest", 1)
    s.world.plan["quest"].entered_from = s.level.place
    s.monster().name = "Scout"
    assert s.keys("s").monster() is None
    assert s.keys("ll").status.branch == "quest"
    assert "Scout" in [who.name for who in s.level.monsters.values()]
    assert s.level.traps[s.you.spot].leads_to == s.world.plan["quest"].entered_from


@covers(SPRUNG, "web")
@covers(SPARED, "web")
def test_a_web_holds_the_weak_longer_and_the_very_strong_tear_it():
    def pulls(strength):
        made = (step_on("web", seed=seed, attributes={"str": strength}) for seed in range(30))
        return {s.you.trapped for s in made}

    assert pulls(8) == {4, 5, 6, 7} and pulls(17) == {1, 2}
    assert step_on("web", wearing=["gauntlets of power"]).level.traps == {}


@covers(SPRUNG, "statue trap")
@covers(SPARED, "statue trap")
def test_a_statue_trap_comes_alive_for_the_hero_but_not_for_a_monster():
    s = step_on("statue trap")
    assert s.monster() and s.pile("x") == []
    s = scene("-----\n|@xy|\n-----", x="statue trap", y="jackal").keys("s")
    assert s.monster().spot == s.at("x") and s.pile("x") == ["statue"]


@covers(SPRUNG, "magic trap")
def test_a_magic_trap_summons_explodes_or_blesses():
    s = step_on("magic trap", rolls={"magic_trap_fate": 1})
    assert s.monster() and {"Blind", "Deaf"} <= set(s.status.conditions)
    assert step_on("magic trap", rolls={"magic_trap_fate": 0}).hero.max_energy == 102
    assert step_on("magic trap", rolls={"magic_trap_fate": 19}).status.attributes["cha"] == 11
    s = step_on("magic trap", rolls={"magic_trap_fate": 20}, wearing=["cursed robe"])
    assert s.item("a").blessing == 0


@covers(SPARED, "magic trap")
def test_a_known_trap_is_escaped_one_time_in_five_but_never_when_fumbling():
    def escapes(**how):
        made = (step_on("seen magic trap", seed=seed, **how) for seed in range(150))
        return mean("You escape" in s.said for s in made)

    assert escapes() == pytest.approx(1 / 5, abs=0.09) and escapes(traits=["fumbling"]) == 0


@covers(SPRUNG, "anti-magic field")
@covers(SPARED, "anti-magic field")
def test_anti_magic_drains_energy_or_hurts_the_magic_resistant():
    assert step_on("anti-magic field").hero.energy == 98
    s = step_on("anti-magic field", traits=["magic-resistance"])
    assert s.hero.energy == 100 and 1 <= s.lost <= 4


def test_a_monster_keeps_off_a_kind_of_trap_that_it_has_met():
    s = scene("-----\n|@xy|\n-----", x="pit", y="jackal")
    s.monster().mind.known_traps.append("pit")
    assert s.keys("s" * 20).monster().spot == s.at("y")


def test_searching_finds_a_trap_one_time_in_eight():
    found = outcomes(
        lambda seed: step_on("pit", "s", seed=seed), lambda s: s.symbol("x") == "^", 200
    )
    assert mean(found) == pytest.approx(1 / 8, abs=0.06)


@pytest.mark.parametrize(("trap", "salvage"), [("bear trap", "beartrap"), ("dart trap", "dart")])
def test_untrapping_yields_the_parts(trap, salvage):
    s = step_on(f"seen {trap}", "#untrap\nl", rolls={"disarms": True})
    assert s.level.traps == {} and s.pile("x") == [salvage]


def test_a_botched_untrapping_springs_it_and_a_pit_cannot_be_disarmed():
    s = step_on("seen bear trap", "#untrap\nl", rolls={"disarms": False, "luck_roll": 1})
    assert s.you.trapped
    assert "can't disarm" in step_on("seen pit", "#untrap\nl").said


def test_a_beartrap_can_be_set():
    s = scene(carrying=["beartrap"]).keys("aa")
    assert s.level.traps[s.you.spot].kind == "bear trap" and s.pack == []


def test_a_trapped_door_blows_up_and_stuns_unless_disarmed():
    def trapped_door(**how):
        s = scene(BESIDE, x="closed-door", **how).load(luck_roll=0)
        s.level.fixture(s.at("x")).trapped = True
        return s

    s = trapped_door().keys("ol")
    assert s.terrain("x").name == "DOORWAY" and 1 <= s.lost <= 8 and "You reel" in s.said
    tried = [trapped_door(xl=30, seed=seed).keys("#untrap\nly") for seed in range(8)]
    disarmed = next(s for s in tried if "You disarm it" in s.said)
    assert disarmed.keys("ol").terrain("x").name == "OPEN_DOOR"


@pytest.mark.parametrize(
    ("fate", "sign"),
    [
        (-1, "dud"),
        (0, "colours"),
        (3, "can't move"),
        (6, "jolts"),
        (9, "flame"),
        (13, "needle"),
        (17, "foul gas"),
        (21, "explodes"),
    ],
)
def test_a_trapped_box_goes_off_when_looted(fate, sign):
    s = scene(ROOM, at_hero="unlocked trapped chest", traits=["poison-resistance"])
    assert sign in s.load(box_trap_fate=fate).keys("#loot\ny").said
    assert s.pile("@") == ([] if fate == 21 else ["chest"])


def test_a_box_trap_can_be_found_and_disarmed():
    s = scene(ROOM, at_hero="unlocked trapped chest", xl=30, attributes={"dex": 50}, seed=1)
    s.keys("#untrap\n.yy")
    assert "You disarm it" in s.said and "Do what with" in s.keys("#loot\ny").screen


@covers(SPRUNG, "polymorph trap")
@covers(SPARED, "polymorph trap")
def test_a_polymorph_trap_changes_the_hero_once_unless_magic_resistant():
    rolls = {"withstands_change": True, "comes_out_new": False}
    s = step_on("polymorph trap", rolls=rolls)
    assert s.hero.own_body and not s.level.traps
    for ward in ("cloak of magic resistance", "amulet of unchanging"):
        s = step_on("polymorph trap", rolls=rolls, wearing=[ward])
        assert not s.hero.own_body and s.level.traps
