"""The staged rooms of the drowned city, solved by keys."""

import pytest

from palehorse.content.terrain import Terrain
from palehorse.rules.queries import objects
from palehorse.state.geometry import STRAIGHT, adjacent, squared
from support.places import stand
from support.walks import KEY, at_the_door, rid_of, route, toward, walk


def moods(s):
    return {who.attitude for who in s.level.monsters.values()}


def forms(s):
    return sorted(who.form for who in s.level.monsters.values())


def test_a_boulder_on_the_plate_drains_the_eels_basin():
    s = at_the_door("sluice").freeze()
    plate = s.at("plate")
    stone = min(s.marks["stone"], key=lambda spot: squared(spot, plate))
    up = next(step for step in STRAIGHT if s.level.terrain[plate - step] == Terrain.FLOOR)
    along = plate - 2 * up - stone
    assert route(s, s.at("prize")) is None
    walk(s, stone - up).keys(KEY[up])
    walk(s, stone + up - along).keys(KEY[along])
    walk(s, plate - 2 * up).keys(KEY[up])
    assert "basin empties" in s.said and route(s, s.at("prize"))


def test_a_quick_hero_beats_the_tide_with_some_of_the_flotsam():
    s = walk(at_the_door("tidal-causeway"), "causeway")
    start = s.you.spot
    walk(s, min(s.marks["flotsam"], key=lambda spot: squared(spot, start))).keys(",")
    walk(s, s.door + s.inward).keys("20s").keys("20s")
    assert s.pack and s.terrain("causeway") == Terrain.WATER


def test_the_tide_cuts_off_one_who_lingers_and_then_goes_out():
    s = at_the_door("tidal-causeway")
    walk(s, max(s.marks["flotsam"], key=lambda spot: squared(spot, s.door)))
    s.until("s", lambda s: "creeping" in s.said, 10).until(
        "s", lambda s: "goes under" in s.said, 12
    )
    assert route(s, s.door) is None
    rid_of(s).until("s", lambda s: "goes out" in s.said, 45)
    assert route(s, s.door)


@pytest.mark.parametrize(
    ("desk", "cell", "bail", "mood"),
    [
        ("debt", "debtor", 600, "tame"),
        ("trespass", "trespasser", 800, "tame"),
        ("deceit", "fraud", 50, "hostile"),
    ],
)
def test_bail_frees_one_prisoner_who_is_as_the_charge_says(desk, cell, bail, mood):
    s = at_the_door("debtors-prison", carrying=["1000 gold pieces"])
    form = s.level.monsters[s.at(cell)].form
    assert str(bail) in walk(s, desk).said
    s.keys(f"d{bail - 1}$")
    assert moods(s) == {"peaceful"}
    s.keys("d1$")
    assert [who.attitude for who in s.level.monsters.values() if who.attitude != "peaceful"] == [
        mood
    ]
    assert s.monster(form).attitude == mood and not s.pile(desk)


@pytest.mark.parametrize("leaves_something", [False, True])
def test_the_hedges_move_unless_the_bed_is_filled_again(leaves_something):
    s = walk(at_the_door("hedge-garden", carrying=["apple"]), "bed").keys(",")
    s.keys("da" * leaves_something)
    s.keys(KEY[route(s, s.door)[0]])
    assert forms(s) == ["thorn warden"] * (not leaves_something)
    assert (s.terrain("hedge") == Terrain.TREE) == leaves_something
    assert route(s, s.door)


def test_the_gremlin_sleeps_through_a_stealthy_flier():
    s = at_the_door("gremlin-bath", traits=["stealth", "flies"])
    gremlin = s.monster("gremlin")
    bed = gremlin.spot
    beside = next(bed + d for d in STRAIGHT if s.level.terrain[bed + d] == Terrain.FLOOR)
    walk(s, beside, through_traps=True)
    assert s.has("asleep", gremlin)


def test_the_archers_wake_and_shoot_when_the_target_is_taken():
    s = walk(at_the_door("butts", traits=["stealth"]), "target")
    assert all(s.has("asleep", who) for who in s.level.monsters.values())
    assert "target now" in s.keys(",").said
    walk(s, s.you.spot - 6 * s.inward).until("s", lambda s: "arrow" in s.said, 30)


@pytest.mark.parametrize(("swap", "mood"), [("", "hostile"), ("da", "peaceful")])
def test_the_werewolves_mind_only_if_the_silver_is_short(swap, mood):
    s = at_the_door("wolves-dinner", carrying=["silver arrow"]).freeze()
    stand(s, s.at("sideboard")).keys("," + swap).keys(KEY[-s.inward])
    assert moods(s) == {mood} and any("silver" in row for row in s.pack)


def test_the_werewolves_leave_their_own_silver_alone():
    s = at_the_door("wolves-dinner").keys("60s")
    assert s.pile("sideboard")


def take_the_plate_mail(**details):
    s = at_the_door("customs-house", attributes={"str": 18, "con": 18}, **details)
    heaviest = next(at for at in s.marks["goods"] if s.level.piles[at][0].kind == "plate mail")
    return walk(s, heaviest).keys(",")


def test_a_human_with_an_empty_pack_carries_the_gold_plate_mail_over_the_scales():
    s = take_the_plate_mail()
    walk(s, s.door + s.inward)
    assert "gold plate mail" in s.pack[0] and not forms(s)


@pytest.mark.parametrize(("aloft", "golems"), [([], 2), (["flies"], 0)])
def test_a_heavy_smuggler_is_put_in_irons_unless_off_the_ground(aloft, golems):
    s = take_the_plate_mail(carrying=["6 food rations"], traits=aloft)
    walk(s, "scales")
    assert forms(s) == ["gold golem"] * golems
    assert any(item.extra.shackled for item in s.floor) == bool(golems)


def test_the_platinum_lies_under_a_jelly():
    s = at_the_door("etchers-vat")
    (spot,) = [
        at for at, pile in s.level.piles.items() if s.room.is_around(at) and at in s.level.monsters
    ]
    assert s.level.piles[spot][0].material == "platinum"


def test_the_fee_is_paid_for_the_copper_once_the_ward_is_clear():
    s = walk(at_the_door("lazaret").freeze(), "hook").keys(",da")
    assert not s.game.question
    s.keys(",")
    assert "on the ward" in rid_of(s).keys("s").said
    s.keys("d" + s.you.pack[0].letter + "y")
    assert s.pile("hook") == ["potion of extra healing"]


def test_the_stone_army_wakes_rank_by_rank():
    s = walk(at_the_door("stone-army"), "tomb")
    s.keys("," + KEY[-s.inward])
    counts = {len(forms(s))}
    for _ in range(8):
        counts.add(len(forms(s.freeze().keys("s"))))
    assert counts == {2, 4, 6}


def test_a_rock_on_the_tomb_keeps_the_army_stone():
    s = walk(at_the_door("stone-army", carrying=["rock"]), "tomb").keys(",da")
    assert not forms(walk(s, s.door + s.inward))


def test_the_plastic_amulet_brings_the_house_down():
    s = at_the_door("dress-rehearsal").freeze()
    box = next(item for item in s.floor if item.kind == "large box" and len(item.contents) == 3)
    t = s.game.context()
    assert {item.material for item in objects.nested(box.contents)} == {"plastic"}
    s = at_the_door("dress-rehearsal", carrying=[box.contents[0].kind]).freeze()
    walk(s, "limelight").keys("da")
    assert "about four feet" in s.said and s.has("levitation")
    assert any(t.kind(item).category == "ring" for item in s.floor)


def test_the_grim_keeps_to_its_grave_and_a_dash_wins_the_silver():
    s = at_the_door("churchyard").keys("30s")
    assert not s.lost
    (grave,) = [spot for spot in s.level.piles if s.room.is_around(spot)]
    stand(s, grave).keys(",wa")
    s.until("s", lambda s: adjacent(s.monster().spot, s.you.spot), 20)
    s.until("F" + toward(s, s.freeze().monster().spot), lambda s: s.dealt or not forms(s), 40)
