"""The red charger, what he costs, and the Cast Shoe."""

import pytest

from palehorse.content import catalogue
from palehorse.rules.context import Cause
from palehorse.rules.core import death, growth, prayer_timeout
from palehorse.rules.making import monsters
from palehorse.rules.queries import prices
from palehorse.rules.queries.attributes import luck, skill_rank
from palehorse.state.geometry import adjacent
from support.bouts import shows
from support.forms import covers
from support.journeys import DIRECTIONS
from support.places import stand, store
from support.scenes import AHEAD, BESIDE, scene
from support.stables import REINS, having_chosen

C = catalogue.load()
CANNOT_RIDE = ("ent", "leprechaun")
LANE = """
    ----------
    |.h@x....|
    ----------"""


def charger(s):
    return s.you.mount or s.monster("red charger")


def mounted(s):
    return s.keys("#ride\n" + DIRECTIONS[charger(s).spot - s.you.spot])


def war(**details):
    s = having_chosen(REINS, **details)
    return s if adjacent(charger(s).spot, s.you.spot) else s.until("s", _is_at_hand)


def _is_at_hand(s):
    return adjacent(charger(s).spot, s.you.spot)


@shows("willing")
@pytest.mark.parametrize("race", C.races)
def test_whoever_has_the_body_for_it_rides_him_bareback_and_well(race):
    s = mounted(war(race=race, role="Valkyrie" if race == "dwarf" else "Wizard"))
    assert charger(s).pet and not charger(s).pack
    assert (s.you.mount is None) == (race in CANNOT_RIDE)
    assert skill_rank(s.game.context(), "riding") >= 2 and not s.lost


@pytest.mark.parametrize(
    "state", ["hallucinating", "wounded-legs", "fumbling", "conflict", "blind"]
)
def test_he_kneels_for_any_rider_and_never_throws_them(state):
    s = war(traits=["telepathy"])
    s = mounted(s.give(state, 200))
    assert s.keys("jk" * 10).you.mount and not s.lost


def test_he_stays_two_levels_above_the_hero():
    s = war()
    assert (charger(s).level, charger(s).max_hp) == (11, 88)
    growth.gain_level(s.game.context())
    assert (s.keys("s").monster("red charger").level, charger(s).max_hp) == (12, 96)


def _after_his_absence(s):
    assert charger(s.keys("ss")) is None
    s.world.turn += 290
    assert charger(s.keys("s")) is None
    s.world.turn += 10
    return s.reload().keys("ss")


def test_he_comes_back_under_his_name_300_turns_after_he_is_slain():
    s = war()
    charger(s).name = "Havoc"
    death.kill(s.keys("s").game.context(), charger(s), Cause("a test"))
    assert charger(_after_his_absence(s)).name == "Havoc" and charger(s).pet


def test_killing_him_gives_no_experience():
    s = war().load(lands=True)
    charger(s).hp, before = 1, s.status.experience
    assert "You kill" in s.keys("F" + DIRECTIONS[charger(s).spot - s.you.spot]).said
    assert s.status.experience == before


def test_when_he_is_left_behind_it_is_he_that_comes_and_no_twin():
    s = war()
    number = charger(s).id
    stand(s, next(iter(s.level.stairs))).keys("<").level.monsters.clear()
    assert charger(_after_his_absence(s)).id == number
    stand(s, next(at for at, to in s.level.stairs.items() if to.floor == 4)).keys(">")
    assert sum(who.form == "red charger" for who in s.level.monsters.values()) <= 1


def test_he_is_never_wild_after_a_long_absence():
    s = war()
    charger(s).pet, charger(s).attitude = None, "hostile"
    assert charger(s.keys("ss")).attitude == "tame"


def _crowded(foe, rides):
    s = scene(LANE, h="tame red charger", x=foe).load(takes_effect=True)
    s.give("shoulders", who=charger(s)).give("occupied", 99, s.level.monsters[s.at("x")])
    return mounted(s) if rides else s


@shows("shoulders")
@pytest.mark.parametrize("rides", [False, True])
@pytest.mark.parametrize(("foe", "gives_way"), [("Angel", True), ("Famine", False)])
def test_he_shoulders_aside_anything_but_a_rider(foe, gives_way, rides):
    s = _crowded(foe, rides).toughen(5000)
    s.keys("l" * rides + "ml")
    assert (s.you.spot == s.at("x")) == gives_way


def test_without_the_trait_there_is_no_shouldering():
    s = scene(LANE, h="tame red charger", x="Angel").freeze()
    assert "would walk into" in s.keys("ml").said


def test_war_is_dreaded_and_disfavoured_for_good():
    s = war()
    assert {"dreaded", "disfavoured"} <= set(s.you.intrinsics)


@pytest.mark.parametrize(("name", "trusts"), [("dwarf", False), ("shopkeeper", True)])
def test_only_the_always_peaceful_trust_the_dreaded(name, trusts):
    t = scene(role="Valkyrie", race="dwarf").give("dreaded").game.context()
    assert monsters.born_peaceful(t, C.species[name]) == trusts


def test_shops_ask_the_dreaded_a_third_more():
    s = store("food ration", attributes={"cha": 11})
    (ware,) = s.level.piles[s.you.spot]
    assert prices.asking(s.game.context(), s.shop(), ware) == 45
    assert prices.asking(s.give("dreaded").game.context(), s.shop(), ware) == 60


def test_disfavour_lengthens_the_prayer_timeout_as_a_crown_does():
    assert prayer_timeout.eminence(scene().give("disfavoured").game.context()) == 1


@pytest.mark.parametrize("race", C.races)
def test_the_shoe_brings_any_race_luck_and_a_jump(race):
    role = "Valkyrie" if race == "dwarf" else "Wizard"
    s = scene(race=race, role=role, at_hero="The Cast Shoe").keys(",")
    assert s.has("jumps") and luck(s.game.context()) == s.hero.luck + 3 and not s.lost


@covers("The Cast Shoe")
def test_invoking_the_shoe_gives_seven_moves_that_nothing_answers_and_then_it_rests():
    s = scene(BESIDE, x="soldier ant", carrying=["The Cast Shoe"]).load(lands=True)
    turn = s.world.turn
    assert not s.keys("#invoke\na" + "s" * 6).lost and s.world.turn == turn
    assert s.keys("s").world.turn == turn + 1
    assert "ignoring you" in s.keys("#invoke\na").said


@covers("horseshoe")
def test_a_thrown_horseshoe_hurts():
    s = scene(AHEAD, x="jackal", carrying=["horseshoe"], xl=30).freeze().toughen().load(lands=True)
    assert s.keys("tal").dealt >= 1
