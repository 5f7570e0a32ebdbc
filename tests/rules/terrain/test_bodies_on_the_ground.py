"""What traps and terrain do to mounts and odd bodies, beyond the first step onto them."""

import pytest

from palehorse.rules.core import movement
from palehorse.rules.terrain import bridges
from palehorse.state.level import Thaw
from palehorse.state.place import Place
from support.bodies import become, mount
from support.scenes import AHEAD, BESIDE, ROOM, outcomes, scene


def ride_onto(x, **how):
    return mount(scene(BESIDE, x=x, **how)).keys("ml")


def test_a_bear_trap_catches_and_hurts_the_horse_and_not_its_rider():
    s = ride_onto("bear trap")
    assert "warhorse's foot" in s.said and 192 <= s.you.mount.hp <= 198
    assert s.lost == 0 and not s.has("wounded-legs")
    assert "warhorse is still in the bear trap" in s.keys("u").said and s.you.spot == s.at("x")


@pytest.mark.parametrize("trap", ["bear trap", "pit", "spiked pit", "web"])
def test_a_rider_who_gets_down_leaves_the_mount_in_the_trap(trap):
    s = ride_onto(trap).keys("#ride\n")
    assert not s.you.trapped and s.you.spot != s.at("x")
    assert s.monster().trapped and s.monster().spot == s.at("x")


@pytest.mark.parametrize(("trap", "held"), [("bear trap", False), ("pit", True)])
def test_a_trap_that_kills_the_mount_does_not_go_off_again(trap, held):
    s = mount(scene(BESIDE, x=trap))
    s.you.mount.hp = 1
    assert (s.keys("l").you.mount, s.lost, bool(s.you.trapped)) == (None, 0, held)


def test_a_strong_mount_drags_a_weak_rider_out_of_a_web_and_a_mastodon_tears_it():
    made = (ride_onto("web", seed=seed, attributes={"str": 3}) for seed in range(12))
    assert {s.you.trapped for s in made} == {1, 2}
    assert mount(scene(BESIDE, x="web"), "mastodon").keys("l").level.traps == {}


def test_a_land_mine_under_a_mount_spares_the_riders_legs():
    assert not ride_onto("land mine").has("wounded-legs")


def test_magic_resistance_keeps_a_polymorph_trap_from_the_mount_too():
    assert ride_onto("polymorph trap", traits=["magic-resistance"]).you.mount.form == "warhorse"


@pytest.mark.parametrize("liquid", ["water", "lava"])
def test_a_rider_leaps_clear_and_is_blamed_for_the_mounts_death(liquid):
    s = mount(scene(BESIDE, x=liquid, carrying=["scroll of light"]))
    record, steed = s.hero.faith.record, s.you.mount
    assert s.keys("ml").you.spot != s.at("x") and steed.dead and s.lost == 0
    assert s.item("a").kind == "scroll of light" and s.hero.faith.record == record - 1


def test_a_rider_does_not_get_down_onto_a_known_trap():
    picture = "-----\n|xxx|\n|x@y|\n|xxx|\n-----"

    def get_down(seed):
        return mount(scene(picture, x="seen pit", y="floor", seed=seed)).keys("#ride\n")

    assert all(outcomes(get_down, lambda s: s.you.spot == s.at("y"), 4))


def test_an_unskilled_rider_pushes_a_boulder_but_cannot_squeeze_past_one():
    s = mount(scene(BESIDE, x="boulder")).keys("l")
    assert s.you.spot == s.at("x") and s.level.has_boulder(s.at("x") + 1)
    s = mount(scene("----\n|@x|\n----", x="boulder"))
    s.hero.skills.ranks["riding"] = 1
    assert s.keys("l").you.spot == s.at("@")


def test_bars_stop_the_mount_of_a_rider_who_could_slip_through():
    s = mount(scene(BESIDE, x="bars", traits=["insubstantial"]))
    assert s.keys("l").you.spot == s.at("@")


def test_a_drawbridge_crushes_a_mount_with_its_rider():
    s = scene("-------\n|@.}B.|\n|y.}|.|\n-------", y="soldier")
    t, rider = s.game.context(), s.monster()
    span, steed = s.at("@") + 2, mount(s, rider=rider).monster().mount
    bridges.lower(t, span, s.you)
    movement.put(t, rider, span)
    bridges.hoist(t, span, s.you)
    assert rider.dead and steed.dead and "crushes the saddled warhorse" in str(t.events)


def test_a_vaults_teleporter_takes_a_monster_there_and_still_waits_for_the_hero():
    s = scene("-------\n|@xy|1|\n-------", x="teleportation trap", y="jackal")
    s.level.traps[s.at("x")].target = s.at("1")
    assert s.keys("s").monster().spot == s.at("1") and s.at("x") in s.level.traps


def test_a_monsters_helmet_is_no_help_under_a_falling_rock():
    def walk_under(seed):
        s = scene("-----\n|@xy|\n-----", x="falling rock trap", y="soldier", seed=seed)
        return s.toughen().arm("helmet").keys("s")

    assert max(outcomes(walk_under, lambda s: s.dealt, 6)) > 2


@pytest.mark.parametrize(("trap", "left"), [("bear trap", None), ("spiked pit", "pit")])
def test_a_metal_eater_eats_the_trap_that_holds_it(trap, left):
    s = scene(AHEAD, x=[trap, "rust monster"])
    s.monster().trapped = 5
    trap = s.keys("s").level.traps.get(s.at("x"))
    assert (trap and trap.kind) == left


@pytest.mark.parametrize(
    ("golem", "lost"), [("straw golem", 100), ("wood golem", 50), ("leather golem", 25)]
)
def test_a_fire_trap_burns_its_share_of_a_golem(golem, lost):
    assert become(scene(BESIDE, x="fire trap"), golem).keys("l").you.hp == 200 - lost


@pytest.mark.parametrize(
    ("form", "fate"),
    [
        ("minotaur", "tears"),
        ("giant zombie", "caught"),
        ("black naga", "caught"),
        ("ochre jelly", "melts"),
    ],
)
def test_who_breaks_a_web(form, fate):
    s = scene("-----\n|@xy|\n-----", x="web", y=form)
    assert fate in s.until("s", lambda s: "web" in s.said, 30).said


@pytest.mark.parametrize(
    ("how", "dice"),
    [
        ({"traits": ["magic-resistance"]}, 1),
        ({"traits": ["magic-resistance", "half-spell-damage"]}, 2),
        ({"wielding": "Magicbane", "traits": ["half-physical-damage"]}, 3),
        ({"carrying": ["Eye of the Aethiopica"], "traits": ["magic-resistance"]}, 2),
    ],
)
def test_anti_magic_hurts_more_for_each_protection(how, dice):
    lost = [scene(BESIDE, x="anti-magic field", seed=n, **how).keys("l").lost for n in range(12)]
    assert dice <= min(lost) and 4 * (dice - 1) < max(lost) <= 4 * dice


def test_a_mine_that_does_not_go_off_under_a_levitator_stays_hidden():
    made = [scene(BESIDE, x="land mine", traits=["levitation"], seed=n).keys("l") for n in range(6)]
    assert {s.level.traps[s.at("x")].seen for s in made if not s.lost} == {False}


@pytest.mark.parametrize(("trap", "cue"), [("squeaky board", "loose"), ("trap door", "don't fall")])
def test_a_levitator_finds_these_without_setting_them_off(trap, cue):
    s = scene(BESIDE, x=trap, traits=["levitation"]).keys("l")
    assert cue in s.said and s.level.traps[s.at("x")].seen


def test_a_planes_portal_never_takes_a_monster_with_the_amulet():
    def leaves(seed, *things):
        s = scene("-----\n|@xy|\n-----", x="magic portal", y="jackal", flags=["endgame"], seed=seed)
        s.level.traps[s.at("x")].leads_to = Place("planes", 2)
        return s.arm(*things).keys("s").monster() is None

    assert 0 < sum(leaves(seed) for seed in range(25)) < 10
    assert not any(leaves(seed, "Amulet of Yendor") for seed in range(25))


def test_sokoban_lets_not_even_a_xorn_squeeze_between_boulders():
    s = become(scene("-----\n|@x.|\n|x..|\n-----", x="boulder", flags=["sokoban"]), "xorn")
    assert s.keys("n").you.spot == s.at("@")


@pytest.mark.parametrize(
    ("wand", "cue"),
    [("digging", "trembles"), ("fire", "hot"), ("lightning", "hair"), ("striking", "wand")],
)
def test_a_blind_engraver_feels_what_some_wands_do(wand, cue):
    s = scene(carrying=[f"wand of {wand}"]).give("blind", 50).keys("Ea")
    assert cue in s.said.partition("You ")[0]


def test_a_body_that_passes_through_rock_leaves_a_pit_at_once():
    s = become(scene(BESIDE, x="pit"), "xorn").keys("l")
    assert s.you.trapped and not s.keys("l").you.trapped


def test_water_wakes_a_sleeper_but_drowns_the_paralysed():
    def dunk(condition):
        s = scene(ROOM, at_hero="ice")
        s.level.thaws.append(Thaw(s.you.spot, s.world.turn + 3))
        return s.give(condition, 20).keys("s")

    assert dunk("asleep").ending is None and dunk("paralysed").ending.outcome == "died"


def test_water_freezes_under_a_flier():
    s = scene(AHEAD, x=["water", "raven"], carrying=["wand of cold"]).toughen().freeze()
    assert s.keys("zal").terrain("x").name == "ICE"


def test_a_flier_who_also_levitates_does_not_crash_onto_a_sink():
    s = scene(BESIDE, x="sink", traits=["flies"], wearing=["ring of levitation"]).keys("l")
    assert s.lost == 0 and not s.has("levitation")


def test_a_boulder_goes_diagonally_into_a_doorway_only_if_it_has_no_door():
    def push(door):
        s = scene("------\n|@...|\n|.x..|\n|..y.|\n------", x="boulder", y=door).keys("n")
        return s.level.has_boulder(s.at("y"))

    assert push("doorway") and not push("open-door")


def test_a_snakes_body_slips_through_a_diagonal_gap_however_large():
    s = become(scene("-----\n|@|.|\n||x.|\n-----", x="floor"), "python")
    assert s.keys("n").you.spot == s.at("x")


def test_a_hero_in_a_gremlins_form_multiplies_in_deep_water():
    tried = [become(scene(BESIDE, x="water", seed=n), "gremlin").keys("ml") for n in range(6)]
    assert any(s.monster("gremlin") and s.monster("gremlin").pet for s in tried)
