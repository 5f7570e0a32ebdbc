"""What is done on purpose is not refused by an immunity to having it happen by accident."""

import pytest

from palehorse.rules.core import holds, movement
from palehorse.state.place import Place
from support.heroes import RACES
from support.places import emptied, stand, visit
from support.scenes import BESIDE, ESC, ROOM, first, scene
from support.wayfaring import AMULET

SHAFTS, PITS = ("hole", "trap door"), ("pit", "spiked pit")


def mounted(s):
    movement.seat(s.game.context(), s.you, s.monster())
    return s


def on(steed, picture=BESIDE, **details):
    s = scene(picture, x=f"tame {steed}", **details).arm("saddle")
    s.monster().pack[-1].slot = "saddle"
    return mounted(s)


@pytest.mark.parametrize("trap", SHAFTS)
@pytest.mark.parametrize("race", RACES)
def test_everyone_goes_down_a_shaft_on_purpose_and_it_is_no_fall(race, trap):
    s = scene(race=race, xl=14, at_hero=f"seen {trap}").keys(">")
    assert s.level.depth == 4 and "fall" not in s.said
    assert ("You fly down" in s.said) == (race in ("vampire", "etherealoid", "half-dragon"))
    assert ("squeeze" in s.said) == (race == "ent")


def test_a_squeeze_costs_up_to_four_hit_points():
    s = scene(race="ent", at_hero="seen hole").wounded(1).keys(">")
    assert s.ending.cause == "killed by a tight squeeze"
    assert not scene(race="ent", at_hero="seen hole").wounded(5).keys(">").ending


def test_a_flier_never_overshoots():
    heroes = (scene(race="vampire", seed=seed, at_hero="seen hole") for seed in range(15))
    assert {s.keys(">").level.depth for s in heroes} == {4}


@pytest.mark.parametrize("form", ["red dragon", "rock piercer", "mastodon", "bat", "air elemental"])
def test_a_borrowed_body_goes_down_too(form):
    s = scene(ROOM.replace("@.", "@h"), h="seen hole", mode="debug")
    s.keys(f"#polyself\n{form}\n{ESC}")
    assert stand(s, s.at("h")).keys(">").level.depth == 4


@pytest.mark.parametrize("race", ["vampire", "ent"])
def test_wings_and_bulk_still_save_one_who_only_walks_there(race):
    s = scene(ROOM.replace("@.", "@h"), race=race, h="hole").keys("l")
    assert s.you.spot == s.at("h") and s.level.depth == 3


def test_a_levitator_cannot_get_down():
    s = scene(at_hero="seen hole", traits=["levitation"]).keys(">")
    assert "floating high" in s.said and s.level.depth == 3


def test_an_unknown_trap_door_is_not_a_way_down():
    s = scene(race="vampire", at_hero="trap door")
    s.level.traps[s.you.spot].seen = False
    assert "can't go down" in s.keys(">").said


def test_one_who_is_held_does_not_get_away_down_a_hole():
    def dive(seed):
        s = scene(BESIDE, x="owlbear", at_hero="seen hole", race="vampire", seed=seed)
        holds.seize(s.game.context(), s.monster(), s.you)
        return s.keys(">")

    s = first(dive, lambda s: "pull free" not in s.said)
    assert "cannot escape" in s.said and s.level.depth == 3


@pytest.mark.parametrize("race", RACES)
def test_everyone_can_dig_down_and_follow_the_hole(race):
    s = scene(race=race, xl=14, carrying=["wand of digging"]).keys("za>" + ESC)
    assert (s.keys(">") if s.has("flies") else s).level.depth == 4


@pytest.mark.parametrize("trap", PITS)
@pytest.mark.parametrize("race", ["human", "elf", "vampire", "ent"])
def test_a_pit_is_entered_unhurt_for_what_lies_in_it(race, trap):
    s = scene(race=race, at_hero=[f"seen {trap}", "apple"]).keys(">,")
    assert s.you.trapped and not s.lost and [item.kind for item in s.you.pack] == ["apple"]


def test_a_flier_is_out_of_a_pit_again_at_once():
    s = scene(race="vampire", at_hero="seen pit").keys(">")
    assert s.you.trapped and not s.keys("<").you.trapped


@pytest.mark.parametrize(("trap", "depth"), [("pit", 3), ("hole", 4)])
def test_a_flier_who_sits_down_on_an_opening_goes_in(trap, depth):
    s = scene(race="vampire", at_hero=f"seen {trap}").keys("#sit\n")
    assert "fly down" in s.said and s.level.depth == depth


@pytest.mark.parametrize("steed", ["warhorse", "red dragon", "mastodon"])
def test_a_steed_is_taken_down_a_shaft(steed):
    s = on(steed, at_hero="seen trap door").keys(">")
    assert s.level.depth == 4 and s.you.mount.form == steed and s.you.mount.spot == s.you.spot


@pytest.mark.parametrize("trap", SHAFTS)
@pytest.mark.parametrize(
    ("steed", "falls"), [("warhorse", True), ("red dragon", False), ("mastodon", True)]
)
def test_it_is_the_steed_that_falls_in_or_does_not(steed, falls, trap):
    s = on(steed, BESIDE.replace(".@", "h@"), h=trap).load(sidesteps=False).keys("h")
    assert (s.level.depth > 3) == falls and s.you.mount.form == steed
    assert ("and your" in s.said) == falls


@pytest.mark.parametrize(("under", "key"), [("seen hole", ">"), ("down-stairs", ">")])
def test_a_sleeping_steed_goes_nowhere(under, key):
    s = on("warhorse", at_hero=under)
    assert "will not move" in s.give("asleep", 50, s.you.mount).keys(key).said


def test_a_body_that_passes_through_boulders_pushes_them_in_sokoban():
    s = scene("-----\n|@bh|\n-----", race="etherealoid", flags=["sokoban"], b="boulder", h="hole")
    assert s.keys("l").level.traps == {}


@pytest.mark.parametrize("aloft", ["levitating", "riding"])
def test_the_amulet_is_offered_from_the_air_or_the_saddle(aloft):
    s = emptied(visit("astral", carrying=[AMULET], traits=["levitation"] * (aloft == "levitating")))
    stand(s, next(spot for spot, f in s.level.fixtures.items() if f.god == s.hero.alignment))
    if aloft == "riding":
        mounted(s.keys("#wizgenesis\ntame pony\n"))
    assert s.level.place == Place("planes", 5)
    assert s.keys("#offer\na").ending.outcome == "ascended"
