"""Two games that differ only in what the hero has not learned are sent the same map."""

import itertools

import pytest

from palehorse.content.terrain import Terrain
from palehorse.rules.core import knowledge, movement
from palehorse.rules.effects import detection
from palehorse.rules.making import outfits
from palehorse.rules.queries import objects
from palehorse.rules.queries.words import item_names
from palehorse.scenario.items import wished
from palehorse.state.geometry import WIDTH
from palehorse.web import icons
from support.boards import Shown
from support.scenes import AHEAD, BESIDE, scene

BEYOND = """
    ------- -----
    |@....| |.x.|
    ------- -----"""
HALVES = """
    -----------
    |...|.....|
    |@..x.....|
    |...|.....|
    -----------"""


def sent(s):
    """After a turn, so that the hero has looked about."""
    s.level.changed()
    return Shown(s.freeze().keys("m.")).looks


def assert_alike(*games):
    first, *others = map(sent, games)
    for other in others:
        assert {
            spot: (look, other[spot]) for spot, look in first.items() if look != other[spot]
        } == {}


def lying(thing, look="", picture=AHEAD, **details):
    s = scene(picture, x=thing, **details)
    if look:
        s.looks((item := s.floor[0]).kind, look)
        item.material = objects.base_material(s.game.context(), s.game.context().kind(item)).name
        s.level.memory.items.clear()
    return s


def detected(thing):
    s = lying(thing, picture=BEYOND)
    detection.map_items(s.game.context(), lambda _: True, clearly=False)
    return s


def test_a_difference_that_can_be_seen_is_noticed():
    assert sent(lying("iron long sword")) != sent(lying("silver long sword"))


@pytest.mark.parametrize(
    ("one", "other", "look"),
    [
        ("potion of healing", "potion of sickness", "milky"),
        ("wand of wishing", "wand of nothing", "oak"),
        ("ring of conflict", "ring of hunger", "jade"),
        ("leather gauntlets of fumbling", "iron gauntlets of power", "old gloves"),
        ("leather speed boots", "iron kicking boots", "mud boots"),
        ("cloth sack", "cloth bag of holding", ""),
        ("copper oil lamp", "copper magic lamp", ""),
        ("ruby", "worthless piece of red glass", ""),
        ("luckstone", "loadstone", ""),
        ("blessed +3 iron long sword", "cursed -3 iron long sword", ""),
        ("cockatrice egg", "egg", ""),
        ("tin of spinach", "tin of newt meat", ""),
    ],
)
def test_types_with_one_look(one, other, look):
    assert_alike(lying(one, look), lying(other, look))


def test_every_type_is_drawn_like_all_others_that_are_named_and_coloured_like_it():
    s = scene()
    t, pictures = s.game.context(), {}
    for kind, seen in itertools.product(t.catalogue.objects.values(), (True, False)):
        item = outfits.named(t, kind.name)
        item.material, item.letter = objects.base_material(t, kind).name, "a"
        item.known.seen, s.you.pack = seen, [item]
        icon = icons.of_pack(s.interface)["a"]
        told = (item_names.type_name(t, item), *icon["glyph"], seen)
        assert pictures.setdefault(told, icon) == icon, kind.name


@pytest.mark.parametrize("is_discovered", [False, True])
def test_the_amulet_and_its_imitation(is_discovered):
    kinds = ["Amulet of Yendor", "cheap plastic imitation of the Amulet of Yendor"]
    games = [scene(AHEAD, x="apple") for _ in kinds]
    for s, kind in zip(games, kinds, strict=True):
        s.level.piles[s.at("x")] = [outfits.named(s.game.context(), kind)]
        s.world.discoveries.known += kinds * is_discovered
    assert_alike(*games)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("potion of healing", "potion of water"),
        ("wand of wishing", "wand of digging"),
        ("diamond", "worthless piece of red glass"),
        ("iron long sword", "gold long sword"),
        ("stone statue of a newt", "gold statue of a newt"),
        ("shield of reflection", "gold shield of reflection"),
    ],
)
def test_an_object_that_was_only_detected_or_felt(one, other):
    assert_alike(detected(one), detected(other))
    felt = [scene(at_hero=thing, traits=["blind"]) for thing in (one, other)]
    for s in felt:
        s.floor[0].known.seen = False
    assert_alike(*felt)


def test_what_lies_under_the_top_of_a_pile():
    assert_alike(lying(["wand of wishing", "apple"]), lying(["rock", "rock", "dagger", "apple"]))


def mimic(picture, disguise="", facade=0):
    s = scene(picture, x="giant mimic")
    who = s.give("hidden", None, s.monster()).monster()
    t = s.game.context()
    movement.pose(t, who, wished(t, disguise) if disguise else None, facade)
    return s


def mapped(s):
    """As if it had all been seen before."""
    detection.chart(s.game.context(), range(len(s.level.terrain)))
    s.level.memory.mapped = bytearray(len(s.level.terrain))
    return s


@pytest.mark.parametrize("thing", ["iron long sword", "gold piece", "boulder"])
def test_a_mimic_and_the_object_that_it_poses_as_even_by_its_shadow(thing):
    assert_alike(mapped(mimic(AHEAD, thing)), mapped(lying(thing)))


@pytest.mark.parametrize("terrain", [Terrain.CLOSED_DOOR, Terrain.FOUNTAIN])
def test_a_mimic_and_the_terrain_that_it_poses_as(terrain):
    real, sham = scene(HALVES, x=[]), mimic(HALVES, facade=terrain)
    real.level.shape(real.at("x"), terrain)
    sham.level.upright[:] = real.level.upright
    assert_alike(mapped(real), mapped(sham))


@pytest.mark.parametrize("secret", ["stalker", "pit", "magic portal"])
def test_what_cannot_be_seen_and_an_empty_square(secret):
    assert_alike(scene(AHEAD, x=secret), scene(AHEAD, x=[]))


@pytest.mark.parametrize(("hider", "cover"), [("garter snake", ["apple"]), ("trapper", [])])
def test_a_hider(hider, cover):
    s = scene(AHEAD, x=[*cover, hider])
    assert_alike(s.give("hidden", None, s.monster()), scene(AHEAD, x=cover))


@pytest.mark.parametrize(
    ("secret", "plain"),
    [(Terrain.SECRET_DOOR, Terrain.WALL), (Terrain.SECRET_CORRIDOR, Terrain.STONE)],
)
def test_a_secret_way_lit_or_not(secret, plain):
    games = [scene(BESIDE, x=[]), scene(BESIDE, x=[])]
    for s, terrain in zip(games, (secret, plain), strict=True):
        s.level.shape(s.at("x"), terrain)
        s.level.lit[s.at("x")] = terrain == secret
    assert_alike(*games)


def test_a_locked_or_trapped_door():
    games = [scene(HALVES.replace("x", "+")) for _ in range(2)]
    door = games[0].level.fixture(games[0].you.spot + 3)
    door.locked = door.trapped = True
    assert_alike(*games)


@pytest.mark.parametrize("is_high", [False, True])
def test_an_altars_god_and_its_priests(is_high):
    games = [scene(AHEAD.replace("x.", "x_"), x="peaceful high priest") for _ in range(3)]
    for s, god in zip(games, ("lawful", "chaotic", "unaligned"), strict=True):
        altar, priest = s.level.fixture(s.at("x") + 1), s.monster()
        altar.god, altar.high, priest.god, priest.shrine = god, is_high, god, s.at("x") + 1
    assert_alike(*games)


def test_what_is_under_a_sensed_monster_on_a_square_never_seen():
    bare = scene(BEYOND, x="jackal", traits=["detects-monsters"])
    rich = scene(BEYOND, x=["pit", "apple", "dagger", "jackal"], traits=["detects-monsters"])
    rich.level.shape(rich.at("x"), Terrain.ICE)
    assert_alike(bare, rich)
    assert Shown(rich).tiles("x", "ground", "things", "over") == ["class d"]


@pytest.mark.parametrize(
    "traits", [["blind", "telepathy"], ["hallucinating"], ["blind", "detects-monsters"]]
)
def test_wounds_that_cannot_be_seen_or_trusted(traits):
    games = [scene(AHEAD, x="jackal", traits=traits).toughen() for _ in range(2)]
    games[0].monster().hp = 1
    assert_alike(*games)
    assert "wounded" not in games[0].game.view.chart.describe(games[0].at("x"))


def test_hit_points_within_a_grade():
    games = [scene(AHEAD, x="jackal").toughen(hp) for hp in (8, 400)]
    games[0].monster().hp, games[1].monster().hp = 4, 101
    assert_alike(*games)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("tame kitten", "hostile kitten"),
        ("peaceful kitten", "asleep hostile kitten"),
        ("seen pit", "seen magic trap"),
        ("silver long sword", "apple"),
        ("statue of a tiger", "newt corpse"),
    ],
)
def test_hallucination(one, other):
    games = [scene(AHEAD, x=each, traits=["hallucinating"]) for each in (one, other)]
    for s in games:
        for each in (*s.floor, *s.level.monsters.values()):
            each.id = 9999  # which is all that a delusion goes by
        s.level.memory.items.clear()
    assert_alike(*games)


def test_a_hallucinating_hero_is_not_sent_a_missiles_own_tile():
    s = scene(carrying=["dagger"], traits=["hallucinating"])
    assert Shown(s).keys("tal").frame["flights"][0]["sprite"][0].startswith("category ")


def test_all_that_happens_before_a_blind_hero():
    games = [scene(AHEAD, x=[], carrying=["blindfold"]).keys("Pa") for _ in range(2)]
    s = games[0]
    s.level.shape(s.at("x"), Terrain.LAVA)
    s.level.piles[s.at("x") + 1] = [wished(s.game.context(), "apple")]
    s.level.illuminate([s.at("x") - 1], False)
    assert_alike(*games)


def test_which_rider_it_is_until_it_has_been_seen():
    details = {"traits": ["detects-monsters"], "riders": "evilhack"}
    games = [scene(BEYOND, x=rider, **details) for rider in ("Death", "Famine", "Pestilence")]
    assert games[0].game.context().catalogue.rules.veiled
    assert_alike(*games)
    assert len({str(icons.of_monster(s.interface, s.at("x"))) for s in games}) == 1


def test_a_room_that_is_only_mapped_or_felt_does_not_tell_whether_it_is_lit():
    def learned(how, lit):
        s = scene(BEYOND, x=[])
        s.level.memory.terrain[s.at("x")] = Terrain.UNSEEN
        s.level.illuminate([s.at("x")], lit)
        how(s.game.context(), s.at("x"))
        return s

    for how in (knowledge.feel, lambda t, spot: detection.chart(t, [spot])):
        assert_alike(learned(how, True), learned(how, False))


def test_a_change_of_light_is_not_shown_until_it_is_seen():
    s = scene(HALVES, x="closed-door").keys("ll")
    corner = s.at("@") - WIDTH
    s.keys("ollllk")
    assert Shown(s).looks[corner]["light"] == "remembered"
    s.level.illuminate([corner], False)
    assert Shown(s.keys("s")).looks[corner]["light"] == "remembered"
    assert Shown(s.keys("jhhhhhll")).looks[corner]["light"] == "dark"
