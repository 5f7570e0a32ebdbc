"""The puzzles of the first ten levels and the Mines, each solved by keys in two turnings."""

import pytest

from palehorse.content.checks.places import nested
from palehorse.content.schema.names import WISH
from palehorse.content.terrain import Terrain
from palehorse.rules.making import wish_parser
from palehorse.rules.queries import objects
from palehorse.state.geometry import STRAIGHT, adjacent, step_toward, steps_between
from palehorse.state.place import Place
from support.puzzles import (
    KEYS,
    fetch,
    is_open,
    letter,
    living,
    lying,
    outside,
    route,
    shove,
    toward,
    walk,
)
from support.scenes import ESC, KICK, scene
from support.themed import THEMED

BRAWNY = {"str": 18, "con": 18, "dex": 18}


@pytest.fixture(params=[1, 2, *(pytest.param(n, marks=pytest.mark.soak) for n in range(3, 15))])
def visit(request):
    return lambda name, **details: outside(name, seed=request.param, **details)


def worked(s):
    return next(each.worked for each in s.level.works if each.design == s.room.theme)


def test_what_rooms_place_by_wish_exists_and_is_of_a_legal_material():
    t = scene().game.context()
    stock = [each for room in THEMED.values() for each in room.place]
    stock += [each for r in THEMED.values() for m in r.mechanisms.values() for each in m.place]
    choices = {text for each in nested(tuple(stock)) for text in (*each.item, *each.holding)}
    for text in (text for text in sorted(choices) if text.startswith(WISH)):
        wish = wish_parser.parse(t, text.removeprefix(WISH))
        for kind in wish.kinds:
            assert wish.material in ("", *objects.legal_materials(t, kind)), text
            assert "unique" not in kind.tags, text


def test_a_thing_placed_by_wish_is_unknown_and_breaks_no_conduct():
    s = outside("cobbler")
    boots = fetch(s, "high boots").item(letter(s, "high boots"))
    assert not (boots.known.blessing or boots.known.enchantment or s.knows("high boots"))
    assert not s.world.breaches


@pytest.mark.parametrize("name", [n for n, r in THEMED.items() if r.greeting and not r.ordinary])
def test_a_staged_room_that_greets_the_sighted_has_a_word_for_the_blind(name):
    assert THEMED[name].felt


def test_a_boulder_the_rooms_lumber_and_the_hero_weigh_down_three_plates(visit):
    s = visit("weighing-house", attributes=BRAWNY)
    first, second, third = s.marks["plate"]
    assert shove(s, lying(s, "boulder")[0], first)
    for kind in ("rock", "large box"):
        if not any(item.kind == kind for item in s.you.pack):
            fetch(s, kind)
    walk(s, second).keys(f"d{letter(s, 'rock')}d{letter(s, 'large box')}")
    assert not is_open(s)
    assert "the bars rise" in walk(s, third).said and is_open(s)


def test_two_boulders_bridge_the_ford(visit):
    s = visit("ford").freeze()
    prize = lying(s, "gold piece")[0]
    step = step_toward(s.door, prize)
    for _ in range(3):
        gap = [at for at in range(s.door, prize, step) if s.level.terrain[at] == Terrain.WATER]
        assert not gap or any(shove(s, boulder, gap[0]) for boulder in lying(s, "boulder"))
    assert route(s, prize) or not lying(s, "boulder")  # one in ten sinks


@pytest.mark.parametrize("strength", [6, 18])
def test_a_quoit_lands_on_the_ice_from_half_the_throwers_strength_away(visit, strength):
    s = fetch(visit("quoits", attributes={"str": strength}), "rock")
    back = step_toward(s.at("tee"), s.door)
    for paces, lands in ((strength // 2 + 1, False), (strength // 2, True)):
        walk(s, s.at("tee") + paces * back).keys(f"t{letter(s, 'rock')}{KEYS[-back]}")
        assert is_open(s) == lands


def test_only_the_answer_to_the_riddle_that_was_dealt_opens_its_gate(visit):
    s = visit("riddle-gate", carrying=["athame"])
    answer = worked(s)[0]
    beside = [at for at in s.marks["floor"] if adjacent(at, s.at("riddle"))]
    assert "You read" in walk(s, "riddle").said
    assert not is_open(walk(s, beside[0]).keys(f"Ea{'eye' if answer != 'eye' else 'bug'}\n"))
    assert is_open(walk(s, beside[1]).keys(f"EaThe {answer.upper()}\n"))


def test_one_lever_of_three_can_be_pulled_and_only_on_purpose(visit):
    s = visit("three-levers")
    others = s.marks["first-lever"] + s.marks["third-lever"]
    assert walk(s, "second-lever", others).keys("ns").terrain("second-gate") == Terrain.BARS
    assert walk(s, "first-lever").keys("y").terrain("first-gate") == Terrain.DOORWAY
    assert not walk(s, "second-lever").game.question and s.terrain("second-gate") == Terrain.BARS


def test_a_boot_keeps_one_portcullis_up(visit):
    s = fetch(visit("frayed-rope"), "low boots")
    wedged, *others = s.marks["gate"]
    walk(s, wedged).keys("d" + letter(s, "low boots"))
    walk(s, min(s.marks["prize"], key=lambda at: steps_between(at, wedged))).keys(",")
    assert "rope begins to part" in s.said
    s.until("s", lambda s: "fall" in worked(s), most=12)
    assert [s.level.terrain[at] for at in others] == [Terrain.BARS] * 2 and route(s, s.door)


@pytest.mark.parametrize(("traits", "imps"), [((), 2), (("flies",), 2), (("levitation",), 0)])
def test_feet_break_the_chalk_circle(visit, traits, imps):
    s = visit("chalk-circle", traits=traits)
    walk(s, min(s.marks["ring"], key=lambda at: steps_between(at, s.door)))
    s.keys("m" + toward(s, s.door))
    assert len(living(s, "imp", "homunculus")) == imps


def test_a_word_that_is_burned_in_cannot_be_smudged(visit):
    s = visit("chalk-circle", carrying=["wand of fire"])
    walk(s, min(s.marks["ring"], key=lambda at: steps_between(at, s.door)))
    was_scuffed = bool(worked(s))  # standing there may do it
    assert bool(worked(s.keys("EaSTAY\n").keys("m" + toward(s, s.at("book"))))) == was_scuffed


@pytest.mark.parametrize(("load", "breaks"), [((), False), (("plate mail",), True)])
def test_thin_ice_breaks_under_a_laden_human_and_freezes_again(visit, load, breaks):
    s = walk(visit("thin-ice", carrying=load, attributes=BRAWNY), "thin").freeze()
    assert s.terrain("thin") == Terrain.ICE and (s.terrain("ice") == Terrain.WATER) == breaks
    s.until("s", is_open, most=30)


def test_every_label_at_the_apothecarys_is_wrong(visit):
    s = visit("apothecary")
    truth = {"TONIC": "extra healing", "POISON": "sickness", "BRANDY": "booze"}
    bottles = [s.level.piles[at][0] for at in s.marks["shelf"]]
    assert {each.name for each in bottles} == set(truth)
    assert {each.kind for each in bottles} == {f"potion of {kind}" for kind in truth.values()}
    assert not any(each.kind.endswith(truth[each.name]) for each in bottles)


@pytest.mark.parametrize("swaps", [True, False])
def test_rocks_in_the_idols_place_keep_the_snakes_in(visit, swaps):
    s = fetch(fetch(visit("idol"), "rock"), "figurine")
    walk(s.keys(f"d{letter(s, 'rock')}" * swaps), "rival")
    assert bool(living(s, "garter snake")) != swaps


def test_the_gallerys_statues_wake_with_what_they_stole(visit):
    s = walk(visit("gallery"), "dais")
    assert not lying(s, "statue") and "comes to life" in s.said


@pytest.mark.parametrize(
    ("keys", "traits", "mood", "left"),
    [("d$", (), "peaceful", 5), ("", (), "hostile", 0), ("", ("flies",), "peaceful", 0)],
)
def test_the_toll_is_paid_or_flown_over_or_fought(visit, keys, traits, mood, left):
    s = visit("turnpike", carrying=["45 gold pieces"], traits=traits).freeze()
    walk(walk(s, "bowl").keys(keys), "prize")
    assert {who.attitude for who in living(s, "hobgoblin")} == {mood}
    assert sum(item.quantity for item in s.level.piles.get(s.at("bowl"), ())) == left


def test_boots_lie_before_the_chests_that_are_mimics(visit):
    s = visit("three-chests")
    for name in ("first", "second", "third"):
        assert (s.at(name) in s.level.monsters) == ("low boots" in s.pile(f"before-{name}"))
    assert len(lying(s, "chest")) == 1


def in_the_ring(visit, floor=8, **details):
    s = visit("prize-ring", **details)
    s.level.place = Place("dungeon", floor)
    return walk(s, min(s.marks["ring"], key=lambda at: steps_between(at, s.door))).keys("y")


def moods(s):
    return [who.attitude for who in living(s, "leather golem")]


@pytest.mark.parametrize(
    ("floor", "golems", "prizes"),
    [(4, 1, {"potion", "scroll"}), (6, 2, {"ring", "wand"}), (9, 3, {"ring", "wand"})],
)
def test_three_rounds_in_the_ring_win_a_purse_that_suits_the_depth(visit, floor, golems, prizes):
    s = in_the_ring(visit, floor, hp=900)
    began = s.world.turn
    s.until("ms" + ESC, lambda s: s.pile("gate"), most=40)
    assert s.world.turn - began in (29, 30) and moods(s) == ["peaceful"] * golems
    (prize,) = [item for item in s.level.piles[s.at("gate")] if item.kind != "gold piece"]
    assert "gold piece" in s.pile("gate") and s.game.context().kind(prize).category in prizes


@pytest.mark.parametrize("how", ["leaves", "writes"])
def test_stepping_out_or_writing_elbereth_forfeits_the_bout(visit, how):
    s = in_the_ring(visit, carrying=["wand of fire"]).freeze()
    s = walk(s, "gate") if how == "leaves" else s.keys("EaElbereth\n")
    assert "no purse" in s.said
    assert moods(s.keys("m40s")) == ["peaceful"] and not s.pile("gate")


def test_the_lever_frees_a_friend_and_two_foes(visit):
    s = walk(visit("lock-up").freeze(), "lever").keys("y")
    assert sorted(who.attitude for who in s.level.monsters.values()) == [*["hostile"] * 2, "tame"]
    assert is_open(s, "first")


def test_the_fine_buys_the_stray(visit):
    s = walk(visit("pound", carrying=["60 gold pieces"]), "box").keys("d$")
    assert s.monster().pet and s.terrain("gate") == Terrain.OPEN_DOOR and not s.pile("box")


def test_a_dart_through_the_bars_brings_the_wall_down(visit):
    s = visit("sapper", carrying=["30 +5 darts"])
    walk(s, s.at("cage") + 2 * step_toward(s.at("cage"), s.door))
    s.until("ta" + toward(s, s.at("cage")), is_open, most=30)
    assert s.lost == 0


def test_the_glassblowers_key_is_under_the_glass(visit):
    s = visit("glassblower")
    assert s.level.piles[lying(s, "skeleton key")[0]][-1].material == "glass"
    assert "glass" in s.level.piles[lying(s, "chest")[0]][0].contents[0].material


@pytest.mark.parametrize(
    ("gift", "opens"), [("newt corpse", True), ("worm tooth", True), ("tripe ration", False)]
)
def test_the_ossuary_takes_a_corpse_or_a_bone(visit, gift, opens):
    assert is_open(walk(visit("ossuary", carrying=[gift]), "niche").keys("da")) == opens


def test_two_candles_and_a_lamp_in_the_hand_open_the_chandlers(visit):
    s = fetch(visit("chandler", carrying=["oil lamp"]).freeze(), "tallow candle")
    candles = letter(s, "tallow candle")
    first, second, third = s.marks["sconce"]
    walk(s.keys("a" + candles), first).keys("d1" + candles)
    assert not is_open(walk(walk(s, second).keys("d" + candles), third))
    assert is_open(s.keys("aa"))


def test_the_bung_drains_the_vats(visit):
    s = visit("tannery")
    assert not is_open(s, "hide") and is_open(fetch(s, "club"), "hide")
    assert len(living(s, "acid blob")) == 2 and all(at in s.level.piles for at in s.marks["hide"])


@pytest.mark.parametrize("swaps", [True, False])
def test_a_blank_scroll_pays_for_a_written_one(visit, swaps):
    s = walk(visit("scriptorium"), "basket").keys(",")
    walk(s, "desk", s.marks["desk"][1:]).keys("," + "d1a" * swaps)
    assert bool(living(walk(s, "basket"), "paper golem")) != swaps


def test_a_deposit_is_repaid_with_interest_when_it_is_due(visit):
    s = walk(visit("counting-house", carrying=["100 gold pieces"]), "counter").keys("d$")
    s.world.turn += 590
    assert not s.keys("s").pile("counter")
    s.until("s", lambda s: s.pile("counter"), most=12)
    assert s.level.piles[s.at("counter")][0].quantity == 250


def test_only_the_jewellers_true_stone_engraves_and_only_one_may_be_had(visit):
    s, cut = visit("jeweller"), []
    for stand in s.marks["stand"]:
        stone = walk(s, stand).level.piles[stand][0]
        s.keys(",").keys(f"E{stone.letter}x\n")
        cut += [stand] * ("You engrave" in s.said)
        s.keys(f"d{stone.letter}")
    assert [s.level.piles[at][0].material for at in cut] == ["gemstone"]
    walk(walk(s, cut[0]).keys(","), s.door)
    assert sum(route(s, stand) is None for stand in s.marks["stand"]) == 3


def test_the_cabinet_wants_the_material_that_is_not_on_show(visit):
    things = {"wood": "club", "glass": "lenses", "leather": "leash", "cloth": "towel"}
    things["paper"] = "scroll of light"
    s = walk(visit("cabinet", carrying=list(things.values())), "stand")
    shown = {s.level.piles[at][0].material for at in s.marks["case"]}
    for material in sorted(shown):
        assert not s.keys("d" + letter(s, things.pop(material))).game.question
    (wanted,) = things.values()
    assert is_open(s.keys(f"d{letter(s, wanted)}y")) and wanted not in s.pile("stand")


def test_the_coopers_worms_eat_what_is_left_to_them(visit):
    s = visit("cooper")
    walk(s, s.door + step_toward(s.door, s.room.middle))
    s.until("s", lambda s: any(at not in s.level.piles for at in s.marks["piece"]), most=40)


def test_the_lamp_room_takes_a_gem_but_no_glass(visit):
    s = walk(visit("lamp-room", carrying=["worthless piece of red glass", "2 garnets"]), "pan")
    assert not is_open(s.keys("da")) and is_open(s.keys("db"))
    assert [item.quantity for item in s.level.piles[s.at("pan")]] == [1, 1]


@pytest.mark.parametrize("lit", [True, False])
def test_a_flame_sets_off_the_firedamp(visit, lit):
    s = visit("firedamp", carrying=["oil lamp"]).keys("aa" * lit)
    walk(s, min(s.marks["gas"], key=lambda at: steps_between(at, s.door)))
    assert (s.terrain("gas") == Terrain.FLOOR) == lit == (s.lost > 0)


def test_the_knockers_map_the_level_for_a_pancake(visit):
    s = walk(visit("knockers-niche", carrying=["pancake"]), "niche").keys("da")
    assert all(s.level.memory.terrain[spot] for spot in s.level.stairs)


def test_the_misers_chest_is_where_his_epitaph_says(visit):
    s = visit("misers-grave", wielding="pick-axe")
    (pool,), (pillar,) = (
        [at for at in s.room.spots() if s.level.terrain[at] == kind]
        for kind in (Terrain.WATER, Terrain.WALL)
    )
    places = {"pool": pool, "pillar": pillar}
    epitaph = walk(s, "grave").said.partition("You read")[2]
    ends = [s.at("grave"), *(at for name, at in places.items() if name in epitaph)][-2:]
    walk(s, sum(ends) // 2).until("aa>", lambda s: lying(s, "chest"), most=3)


def test_the_fallen_rocks_mark_a_safe_way_under_the_bad_roof(visit):
    s = visit("bad-roof")
    assert walk(s, "prize", s.level.traps).lost == 0
    assert set(lying(s, "rock")).isdisjoint(s.level.traps)


def test_the_cook_is_dug_out_by_pushing_the_outer_boulder_sideways(visit):
    s = visit("cave-in")
    inner, outer = sorted(s.marks["fall"], key=lambda at: steps_between(at, s.at("pocket")))
    inward = inner - outer
    side = next(step for step in STRAIGHT if step not in (inward, -inward))
    walk(s, outer - side).keys(KEYS[side] + ESC)
    s.until(KEYS[inward] + ESC + "s", lambda s: s.monster("hobbit").pet, most=30)


def test_a_kick_tells_the_loadstones_on_the_spoil_heap(visit):
    s = visit("spoil-heap")
    for stone in lying(s, "loadstone"):
        beside = next(at for step in KEYS if route(s, at := stone + step))
        assert "Thump" in walk(s, beside).keys(KICK + toward(s, stone)).said
        s.you.timed.clear()
        s.you.stats = None


def test_the_seam_holds_mithril_for_a_pick(visit):
    s = visit("mithril-seam")
    ore = [item for spot in s.room.spots(margin=1) for item in s.level.buried.get(spot, ())]
    assert {(item.kind, item.material) for item in ore} == {("nugget", "mithril")}


@pytest.mark.parametrize("name", ["black-tarn", "weaver", "tramway", "turnpike", "sham-hoard"])
def test_all_that_lies_there_can_be_walked_to(visit, name):
    s = visit(name)
    things = [spot for spot in s.level.piles if s.room.is_around(spot)]
    assert things and all(route(s, spot) for spot in things)
