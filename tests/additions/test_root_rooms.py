"""The staged rooms of the roots and the mazes, solved by keys."""

import re

import pytest

from palehorse.content.terrain import Terrain
from palehorse.rules.core import attitudes, items
from palehorse.rules.making import wish_parser
from palehorse.rules.queries import objects
from palehorse.state.geometry import around, squared
from support.places import stand
from support.themed import THEMED, visit_themed
from support.walks import KEY, at_the_door, rid_of, route, toward, walk


def forms(s):
    return sorted(who.form for who in s.level.monsters.values())


LABELS = {"red dragon": "eyebrows", "blue dragon": "hair", "white dragon": "toes"}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("is_hers", [True, False])
def test_only_her_own_egg_earns_the_dragons_moult_and_another_angers_her(seed, is_hers):
    s = at_the_door("empty-nest", seed=seed).freeze()
    (dragon,) = forms(s)
    s.world.turn += 1000
    s.keys("s")
    sack = next(item for item in s.floor if item.kind == "sack" and len(item.contents) == 3)
    egg = next(egg for egg in sack.contents if (LABELS[dragon] in egg.name) == is_hers)
    t = s.game.context()
    items.give(t, s.you, items.take_out(t, sack, egg))
    left = walk(s, "nest").keys("d" + egg.letter).pile("nest")
    assert left == ["rock", f"{dragon} scales" if is_hers else "egg"]
    assert s.monster(dragon).attitude == ("peaceful" if is_hers else "hostile")


def test_the_wolves_breath_bridges_the_lava():
    s = at_the_door("wolf-ledge", traits=["cold-resistance"])
    assert route(s, s.at("den")) is None
    walk(s, s.you.spot + 4 * s.inward).until("s", lambda s: route(s, s.at("den")), 150)


def test_the_smelter_eats_its_way_to_a_hero_who_dawdles():
    s = walk(at_the_door("smelters-larder", traits=["stealth"]), "snack").keys(",")
    s.until("s", lambda s: not s.pile("dinner"), 30)
    assert s.pile("lunch") and [i.kind for i in s.monster("smelter").pack] == []


def test_a_stealthy_hero_takes_the_best_of_the_larder_first():
    s = walk(at_the_door("smelters-larder", traits=["stealth"]), "dinner").keys(",")
    assert "mithril" in s.pack[0] and s.has("asleep", s.monster("smelter"))


@pytest.mark.parametrize(
    ("root", "gift", "proof", "measure"),
    [
        ("first", "amulet", "drain-resistance", lambda s: s.you.level),
        ("second", "ring", "sustain-ability", lambda s: s.hero.attributes["con"]),
    ],
)
@pytest.mark.parametrize("cheats", [False, True])
def test_a_root_takes_its_price_from_whoever_is_not_proof(root, gift, proof, measure, cheats):
    s = at_the_door("taproot", traits=[proof] * cheats)
    before = measure(s)
    walk(s, root).keys("y")
    assert (measure(s) == before) == cheats
    assert s.game.context().kind(s.level.piles[s.at(root)][0]).category == gift
    assert not walk(s, "third").game.question


def test_the_third_root_curses_and_may_be_refused():
    s = at_the_door("taproot", carrying=["uncursed apple"])
    assert not walk(s, "third").keys("n").pile("third")
    walk(walk(s, s.door + s.inward), "third").keys("y")
    assert s.pile("third") and s.item("a").blessing < 0


def test_the_lich_returns_twice_while_its_jar_stands():
    s = at_the_door("phylactery")
    for form in ("lich", "demilich"):
        rid_of(s).until("s", forms, 9)
        assert forms(s) == [form]
    assert not forms(rid_of(s).keys("20s")) and s.terrain("gate") == Terrain.BARS


def test_a_bolt_through_the_bars_ends_the_lich_and_opens_its_library():
    s = rid_of(at_the_door("phylactery", carrying=["wand of striking (0:5)"]))
    stand(s, s.at("shelf") - 4 * s.inward).keys("za" + KEY[s.inward])
    assert "heartbeat stops" in s.said
    assert not forms(s.keys("20s")) and route(s, s.at("library"))


def the_heir(s):
    """Whom exactly one of the epitaphs, as read on the spot, would be true of."""
    claims = set()
    for heir in ("ada", "bram", "cora"):
        claims.update(re.findall(r"(\w+)\. (\w+) has( not)?", walk(s, heir).said))
        s.keys("n")
    (heir,) = [
        heir
        for heir in ("Ada", "Bram", "Cora")
        if sum((name == heir) != bool(denied) for _, name, denied in claims) == 1
    ]
    return heir.lower()


@pytest.mark.parametrize("heir", ["ada", "bram", "cora"])
def test_the_epitaphs_tell_which_heir_has_it(heir):
    visits = (at_the_door("three-heirs", seed=seed) for seed in range(60))
    s = next(s for s in visits if f"to-{heir}" in s.level.works[0].worked)
    assert the_heir(s) == heir
    walk(walk(s, s.door + s.inward), heir).keys("y")
    assert "gold piece" in s.pile(heir) and not forms(s)
    walk(s, s.door + s.inward)
    assert len(forms(walk(s, "bram" if heir == "ada" else "ada").keys("y"))) == 1


def deduce(field, counts, mines):
    """What follows from one number, or from two of which one covers the other's squares."""
    clues = []
    for spot, count in counts.items():
        near = field.intersection(around(spot))
        clues.append((near - counts.keys() - mines, count - len(near & mines)))
    clues += [(a - b, m - n) for a, m in clues for b, n in clues if b < a]
    safe = {spot for squares, count in clues if not count for spot in squares}
    return safe, mines | {spot for squares, n in clues if n == len(squares) for spot in squares}


@pytest.mark.parametrize("layout", THEMED["minefield"].mechanisms)
def test_the_minefield_is_crossed_by_its_numbers_without_a_guess(layout):
    visits = (at_the_door("minefield", seed=seed) for seed in range(60))
    s = next(s for s in visits if layout in s.level.works[0].worked)
    field = {s.at(mark) for mark in s.marks if len(mark) == 1}
    safe, counts, mines = {s.at(mark) for mark in "agms"}, {}, set()
    while len(counts) + len(mines) < len(field):
        for spot in sorted(safe, key=lambda spot: squared(spot, s.door)):
            assert spot not in s.level.traps
            counts[spot] = int(re.search(r'"(\d)"', stand(s, spot).keys(":").said)[1])
        known, (safe, mines) = mines, deduce(field, counts, mines)
        assert safe or mines != known or len(counts) + len(mines) == len(field)
    dry = set(counts) | set(s.marks["floor"]) | {s.at("prize")}
    paths = {(start := s.door + s.inward): ""}
    for here in (frontier := [start]):
        for step in (step for step in KEY if here + step in dry - paths.keys()):
            paths[here + step] = paths[here] + "m" + KEY[step]
            frontier.append(here + step)
    assert stand(s, start).keys(paths[s.at("prize")]).you.spot == s.at("prize") and not s.lost


def test_the_surveyor_maps_the_maze_for_a_scroll():
    s = walk(at_the_door("surveyors-hut", carrying=["scroll of blank paper"]), "table").keys("day")
    assert all(s.level.memory.terrain[spot] for spot in s.level.stairs) and not s.pack


def test_the_bull_is_loosed_a_dozen_turns_after_the_floor_tips():
    s = at_the_door("bull-pen")
    s.keys(KEY[s.inward] * 2)
    start = s.world.turn
    s.until("s", lambda s: "gate is up" in s.said, 15)
    assert 11 <= s.world.turn - start <= 13


def test_the_bull_can_be_shot_in_its_sleep_from_short_of_the_treadle():
    s = at_the_door("bull-pen", carrying=["wand of fire (0:8)"])
    s.until("za" + toward(s, s.at("straw")), lambda s: s.dealt, 8)
    assert s.terrain("gate") == Terrain.BARS


def wishes(placements):
    for each in placements:
        yield from (text for text in (*each.item, *each.holding) if text.startswith("wish: "))
        yield from wishes(each.then + each.inside)


def test_what_a_room_places_is_of_a_material_that_it_could_be_found_in():
    t = visit_themed("tarn").game.context()
    for design in THEMED.values():
        later = tuple(each for part in design.mechanisms.values() for each in part.place)
        for text in wishes(design.place + later):
            wish = wish_parser.parse(t, text.removeprefix("wish: "))
            legal = objects.legal_materials(t, wish.kinds[0])
            own = objects.base_material(t, wish.kinds[0]).name
            assert (wish.material or own) in (*legal, own), (design.name, text)


def test_the_vitrifier_tempers_the_blade_from_the_bench():
    s = at_the_door("glazing-pit", traits=["stealth"])
    piles = {spot: pile for spot, pile in s.level.piles.items() if s.room.is_around(spot)}
    walk(s, next(spot for spot, pile in piles.items() if pile[0].material == "iron")).keys(",wa")
    walk(s, s.monster().spot - s.inward)
    attitudes.wake(s.game.context(), s.monster())
    s.until("s", lambda s: s.item("a").material == "glass", 80)
    assert s.item("a").erosion.proof


def test_the_kennels_leathers_are_out_of_the_hounds_heat():
    s = at_the_door("slag-kennel", wearing=["plate mail"])
    pegs = [spot for spot, pile in s.level.piles.items() if s.room.is_around(spot)]
    leathers = [spot for spot in pegs if s.level.piles[spot][0].material == "leather"]
    for spot in leathers:
        walk(s, spot).keys("5s")
    assert len(leathers) == 2 and not s.lost
