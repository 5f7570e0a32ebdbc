"""The set pieces of Gehennom's filler levels: how they are sited, and what each does."""

from collections import Counter

import pytest

from palehorse.content import catalogue, rulesets
from palehorse.content.terrain import LIQUIDS, OPEN, Terrain
from palehorse.dice import SeededDice
from palehorse.levelgen import crossing, walls
from palehorse.levelgen.build import build_level
from palehorse.levelgen.plan import plan_dungeon
from palehorse.rules.core import movement
from palehorse.rules.quest import invocation
from palehorse.state.geometry import INNER_SPOTS, STRAIGHT, X, Y, around
from palehorse.state.place import Place
from support import wayfaring as way
from support.journeys import DIRECTIONS
from support.places import stand, things
from support.scenes import ESC, scene
from support.themed import THEMED, visit_themed

PIECES = [name for name, design in THEMED.items() if design.branches == ("gehennom",)]
MAKERS = ("cave", "maze", "lava", "ruins")
SHUT = (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR)


def piece(name, **details):
    """With nothing else on its level, and its own people held still."""
    s = visit_themed(name, "ruins", **{"xl": 20, "hp": 2000} | details)
    dismiss(s, lambda who: not s.room.is_around(who.spot))
    s.level.piles = {spot: pile for spot, pile in s.level.piles.items() if s.room.is_around(spot)}
    return s.freeze()


def dismiss(s, is_unwanted):
    for who in list(filter(is_unwanted, s.level.monsters.values())):
        movement.lift_off(s.game.context(), who)
    return s


def on(s, mark):
    return stand(s, s.at(mark))


def step_off(s):
    level, here = s.level, s.you.spot
    free = (at for at in around(here) if level.terrain[at] == Terrain.FLOOR)
    return s.keys(
        "m" + DIRECTIONS[next(at for at in free if at not in level.monsters) - here] + ESC
    )


def cast(s):
    return Counter((who.form, who.attitude) for who in s.level.monsters.values())


def ground(s, mark):
    return {Terrain(s.level.terrain[spot]) for spot in s.marks[mark]}


def test_nearly_every_filler_is_dealt_one_or_two():
    content = catalogue.load(rulesets.USUAL)
    dealt = Counter[int]()
    for seed in range(40):
        plan = plan_dungeon(SeededDice(seed), content, content.roles["Wizard"])["gehennom"]
        fillers = set(range(1, len(plan.makers) + 1)) - set(plan.specials)
        dealt.update(len(plan.themes.get(floor, ())) for floor in fillers)
    assert set(dealt) <= {0, 1, 2} and dealt[0] < dealt.total() / 8 and dealt[1] and dealt[2]


def check_last_floor(seed):
    """With two pieces, on the floor that has the least space to spare."""
    t = scene(seed=seed, xl=20).game.context()
    plan = t.world.plan["gehennom"]
    floor = len(plan.makers) - 1
    plan.makers[floor - 1] = MAKERS[seed % 4]
    plan.themes[floor] = SeededDice(seed).shuffled(PIECES)[:2]
    build_level(t, Place("gehennom", floor))
    level, square = t.level, invocation.the_square(t)
    assert level.rooms and crossing.cut_off(t, may_dig=False) == []
    dry = {s for s in INNER_SPOTS if OPEN[level.terrain[s]] and level.terrain[s] not in LIQUIDS}
    dry |= set(walls.squares_of(level, SHUT))
    outdoors = set(level.unstaged(sorted(dry)))
    assert outdoors <= set(walls.region(square, outdoors.__contains__))
    for spot in (*level.stairs, *(spot for room in level.rooms for spot in room.spots(margin=2))):
        assert abs(X[spot] - X[square]) > 6 or abs(Y[spot] - Y[square]) > 5
    assert 6 < X[square] < 73 and 5 < Y[square] < 15


@pytest.mark.parametrize("seed", range(12))
def test_they_leave_the_level_joined_and_space_for_the_invocation(seed):
    check_last_floor(seed)


@pytest.mark.soak
def test_they_do_so_in_every_game():
    for seed in range(12, 1500):
        check_last_floor(seed)


@pytest.mark.parametrize("name", PIECES)
def test_each_announces_itself_to_the_sighted_and_the_blind(name):
    assert THEMED[name].greeting and THEMED[name].felt and THEMED[name].label


def test_the_toll_buys_a_bridge_and_the_keepers_goodwill():
    s = on(piece("lava-toll", carrying=["1200 gold pieces"]), "stone").keys("d$")
    assert ground(s, "bridge") == {Terrain.FLOOR} and s.level.piles[s.you.spot][0].quantity == 200
    assert cast(on(s, "island").keys("s")) == {("pit fiend", "peaceful"): 3}


def test_a_flier_who_has_not_paid_is_set_upon():
    s = on(piece("lava-toll", carrying=["999 gold pieces"]), "stone").keys("d$")
    assert ground(s, "bridge") == {Terrain.LAVA}
    assert cast(on(s.give("levitation"), "island").keys("s")) == {("pit fiend", "hostile"): 3}


def test_the_mill_pays_for_bone_and_a_third_turn_brings_the_miller():
    s = on(
        piece("bone-mill", carrying=["dagger", "unicorn horn", "bone mace", "bone axe"]), "hopper"
    )
    assert [item.material for item in things(s.level)].count("bone") == 2
    assert len(s.keys("dadbydcy").pile("chute")) == 2 and not s.monster("demilich")
    assert "potion of gain ability" in s.keys("ddy" + ESC).pile("chute") and s.monster("demilich")


def plead(plea):
    s = on(piece("infernal-assizes", carrying=["uncursed athame"]), "dock")
    assert "Write GUILTY or NOT GUILTY" in s.keys("s").said
    return s.keys(f"Ea{plea}\n")


def test_an_answer_written_in_the_dust_is_never_smudged():
    plea = "not guilty, " * 12
    s = on(piece("infernal-assizes"), "dock").keys("s").keys(f"E-{plea}\n")
    assert s.level.engravings[s.you.spot].text.count("not guilty") >= 10


def test_a_guilty_plea_gets_a_ball_and_chain_and_holy_water():
    s = plead("guilty").keys("y" + ESC)
    assert "heavy iron ball" in s.pile("dock") and s.pile("table") == ["potion of water"]


def test_a_denial_calls_witnesses_and_is_paid_costs_when_they_are_gone():
    s = plead("not guilty").keys(ESC)
    assert cast(s)["shade", "hostile"] == 4 and s.pile("table") == []
    dismiss(s, lambda who: who.form == "shade").keys("s")
    assert "scroll of enchant armor" in s.pile("table")


@pytest.mark.parametrize(
    ("stall", "price", "ware"),
    [
        ("wands", ["wand of light", "wand of nothing"], "scroll of charging"),
        ("amulets", ["amulet of change"], "potion of gain level"),
        ("rings", ["ring of hunger"], "potion of water"),
        ("books", ["spellbook of light"], "scroll of gold detection"),
    ],
)
def test_the_market_makes_one_bargain(stall, price, ware):
    s = on(piece("market-of-the-damned", carrying=["ring of warning", *price]), stall)
    assert s.keys("dbdc"[: 2 * len(price)] + "y").pile(stall) == [ware]
    assert ground(s, "shutter") == {Terrain.WALL}
    assert "ring of warning" in on(s, "rings").keys("da").pile("rings") and not s.game.question


def test_the_ministry_is_waited_for_or_bribed():
    s = on(piece("ministry-of-exits"), "ticket").keys("s")
    s.world.turn += 290
    assert s.keys("s").pile("window") == []
    s.world.turn += 10
    assert s.keys("s").pile("window") == ["potion of gain level"]
    s = on(piece("ministry-of-exits", carrying=["1500 gold pieces"]), "window").keys("d$")
    assert [(item.quantity, item.blessing) for item in s.level.piles[s.you.spot]] == [(2, -1)]


def test_who_takes_from_the_banquet_is_left_hungry():
    s = on(piece("endless-banquet"), "dish").keys(",")
    assert not s.has("hunger") and step_off(s).has("hunger")
    assert not any(s.has("asleep", who) for who in s.level.monsters.values())


def test_meat_in_the_bowl_wins_the_hound():
    s = on(piece("last-kennel", carrying=["tripe ration"]), "bowl").keys("da")
    assert s.monster("hell hound").pet and ground(s, "gate") == {Terrain.DOORWAY}


def test_the_arena_pays_by_the_bout_and_asks_before_each():
    s = on(piece("pit-of-bouts"), "mark").keys("s")
    for foes, fee in (
        ({("frost giant", "hostile"): 3}, "potion of full healing"),
        ({("golden naga", "hostile"): 3}, "scroll of enchant weapon"),
        ({("titan", "hostile"): 2}, "amulet of life saving"),
    ):
        s.keys("n")
        on(step_off(s), "mark").give("invulnerable").keys("sy" + ESC)
        assert Counter(foes) <= cast(s) and fee not in s.pile("mark")
        assert fee in dismiss(s, lambda who: True).keys("s").pile("mark")


@pytest.mark.parametrize("seed", range(2))
def test_the_stone_can_be_rolled_to_the_top(seed):
    s = dismiss(on(piece("hill-of-the-stone", seed=seed), "foot"), lambda who: True)
    ledge = {spot for spot in s.room.spots(margin=1) if s.level.terrain[spot] == Terrain.FLOOR}
    ledge.add(s.at("summit"))
    route, stone = walls.region(s.at("summit"), ledge.__contains__), s.at("stone")
    while stone != s.at("summit"):
        ahead = min((stone + step for step in STRAIGHT if stone + step in ledge), key=route.index)
        way.press(way.walk_to(s, 2 * stone - ahead), "m" + DIRECTIONS[ahead - stone])
        stone = ahead
    assert "potion of gain ability" in s.pile("rest") and s.pile("stone") == ["boulder"]


def test_the_chart_room_needs_both_sconces_lit():
    s = on(piece("chart-room", carrying=["oil lamp", "wax candle"]), "sconce").keys("aaabdb")
    assert "scroll of magic mapping" not in s.pile("table")
    stand(s, s.marks["sconce"][1]).keys("s" + ESC)
    assert "scroll of magic mapping" in s.pile("table")
    assert all(s.level.memory.terrain[spot] for spot in s.level.stairs)


@pytest.mark.parametrize(("name", "paid"), [("War", True), ("Conquest", False)])
def test_the_fourth_line_of_the_roll_is_wars(name, paid):
    s = on(piece("muster-roll", carrying=["uncursed athame"]), "fourth").keys(f"Ea{name}\n{ESC}")
    assert ("wand of teleportation" in s.pile("fourth")) == paid


@pytest.mark.parametrize("wearing", [[], ["amulet of magical breathing"]])
def test_the_mist_takes_the_memory_of_whoever_breathes(wearing):
    s = piece("well-of-forgetting", wearing=wearing)
    s.level.memory.terrain[:] = s.level.terrain
    on(s, "mist").keys("s" + ESC)
    assert (Terrain.UNSEEN not in s.level.memory.terrain) == bool(wearing)
    assert ground(s, "mist") == {Terrain.FLOOR} and s.pile("prize") == ["magic marker"]


def test_each_plaque_in_the_gallery_says_what_its_statue_holds():
    level = piece("gallery-of-near-misses").level
    held = {
        level.engravings[spot].text: [item.kind for item in pile[0].contents]
        for spot, pile in level.piles.items()
        if spot in level.engravings
    }
    assert held["HE HAD SPENT IT ALL"] == [] and held["THE CURE WAS IN HER BAG"] == ["corpse"]
    assert held["SHE WAS SAVING IT FOR LATER"] == ["potion of full healing"]


@pytest.mark.parametrize("wearing", [[], ["blindfold"]])
def test_the_exhibits_confuse_only_who_looks(wearing):
    s = visit_themed("walk-of-eyes", "ruins", xl=20, hp=2000, wearing=wearing)
    dismiss(s, lambda who: not s.room.is_around(who.spot))
    cages = set(s.level.monsters)
    stand(s, s.room.middle).keys(("s" + ESC) * 30)
    assert s.has("confused") != bool(wearing) and cages <= set(s.level.monsters)


def test_one_spore_sets_off_the_whole_magazine():
    s = piece("powder-magazine", spells=["force bolt"]).load(cast_succeeds=True, lands=True)
    chest = next(spot for spot, pile in s.level.piles.items() if pile[0].kind == "chest")
    step = next(step for step in STRAIGHT if chest + step in s.level.monsters)
    stand(s, chest + 10 * step).keys("Za" + DIRECTIONS[-step] + ESC)
    assert not s.monster("gas spore") and not s.lost and s.level.piles[chest][0].contents


def test_taking_the_flask_thaws_the_lake_and_leaves_a_ridge_to_the_shore():
    s = on(dismiss(piece("frozen-lake"), lambda who: True), "plug").keys(",")
    assert ground(s, "ice") == {Terrain.ICE}
    assert ground(step_off(s), "ice") == {Terrain.WATER} and cast(s)["kraken", "hostile"] == 2
    dry = walls.region(s.you.spot, lambda spot: s.level.terrain[spot] == Terrain.FLOOR)
    assert s.at("shore") in dry


def test_every_staircase_in_the_hall_is_a_mimic():
    s = piece("hall-of-stairs")
    assert [who.facade for who in s.level.monsters.values()] == [Terrain.DOWN_STAIRS] * 5


@pytest.mark.parametrize(("keys", "golems"), [(",", 2), (",da", 0)])
def test_the_contraband_is_guarded_unless_other_silver_takes_its_place(keys, golems):
    s = on(piece("contraband-store", carrying=["silver dagger"]), "shelf")
    assert {s.level.piles[spot][0].material for spot in s.marks["shelf"]} == {"silver"}
    s.item("a").name = "spare"
    assert cast(step_off(s.keys(keys)))["iron golem", "hostile"] == golems


@pytest.mark.parametrize(("left", "asleep"), [(2, True), (1, False)])
def test_the_disenchanters_miss_a_second_scroll(left, asleep):
    s = on(piece("stripping-shed", traits=["stealth"]), "takings")
    (armor,) = (item for item in s.level.piles[s.you.spot] if "armor" in item.kind)
    armor.quantity, s.level.piles[s.you.spot] = left, [armor]
    assert s.has("asleep", step_off(s).monster("disenchanter")) == asleep


@pytest.mark.parametrize("metal", ["copper", "gold", "silver", "mithril"])
def test_each_bin_of_the_smithy_is_locked_on_what_holds_the_stock_on_its_label(metal):
    s = piece("brimstone-foundry")
    (label,) = [spot for spot, cut in s.level.engravings.items() if cut.text == metal.upper()]
    (door,) = [label + step for step in STRAIGHT if s.level.is_locked(label + step)]
    held = s.level.monsters[2 * door - label].pack
    assert [item.material for item in held if item.kind == "nugget"] == [metal]
    assert any(s.level.terrain[spot] == Terrain.FORGE for spot in s.room.spots())
