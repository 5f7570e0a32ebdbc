"""Small things that monsters, traps and potions do in NetHack 3.6.7."""

import pytest

from palehorse.dice import SeededDice
from palehorse.rules.core import flames, items
from palehorse.rules.making import monsters, outfits
from palehorse.state.geometry import squared, steps_between
from palehorse.state.level import Trap
from palehorse.state.place import Place
from support.bouts import shows
from support.scenes import AHEAD, BESIDE, ESC, ROOM, scene

PUSHING = ROOM.replace("@..", "@xy")
HALL = """
    ----------------
    |..............|
    |..............|
    |.@.......x....|
    |..............|
    |..............|
    ----------------"""


def mined(picture, mark, seed=0, **legend):
    s = scene(picture, seed=seed, **legend)
    s.level.traps[s.at(mark)] = Trap("land mine")
    return s


def test_a_land_mine_scatters_a_stack_and_loses_none_of_it():
    s = mined(BESIDE, "x", x="30 gold pieces").keys("ml")
    assert "land mine" in s.said
    assert sum(item.quantity for item in s.floor) == 30
    assert s.at("x") not in s.level.piles
    assert all(steps_between(spot, s.at("x")) <= 4 for spot in s.level.piles)


def test_a_land_mine_breaks_glass():
    s = mined(BESIDE, "x", x="mirror").keys("ml")
    assert ("shatters" in s.said, s.floor) == (True, [])


def test_a_boulder_pushed_onto_a_mine_mostly_flies_apart_in_all_directions():
    games = [mined(PUSHING, "y", seed, x="boulder", y="apple").keys("l") for seed in range(12)]
    rubble = [[item for item in s.floor if item.kind == "rock"] for s in games]
    assert sum(len(heaps) > 1 for heaps in rubble) >= 7
    assert any("hit" in s.said and s.lost for s in games)


def test_a_boulder_pushed_onto_a_level_teleporter_leaves_the_level_or_stays_put():
    went = 0
    for seed in range(12):
        s = scene(PUSHING, seed=seed, x="boulder", y="level teleporter").keys("l")
        away = [item.kind for heap in s.world.fallen.values() for item in heap]
        assert away + s.pile("y") == ["boulder"]
        assert ("vanishes" in s.said) == bool(away)
        went += len(away)
    assert went >= 7


@pytest.mark.parametrize("mood", ["peaceful", "tame"])
@pytest.mark.parametrize(("potion", "sign"), [("speed", "speeds"), ("gain level", "experienced")])
def test_a_friendly_monster_drinks_what_does_it_good(mood, potion, sign):
    s = scene(AHEAD, x=f"{mood} hill orc").arm(f"uncursed potion of {potion}")
    s.until("s", lambda s: sign in s.said, most=5)
    assert s.monster().pack == []


@pytest.mark.parametrize(("traits", "drinks"), [((), False), (("see-invisible",), True)])
def test_a_peaceful_monster_turns_invisible_only_if_the_hero_would_still_see_it(traits, drinks):
    s = scene(AHEAD, x="peaceful hill orc", traits=traits).arm("potion of invisibility")
    assert s.keys("sss").has("invisible", s.monster()) == drinks


def test_a_priest_does_not_leave_the_altar_by_a_cursed_potion():
    s = scene(AHEAD, x="peaceful hill orc").arm("cursed potion of gain level")
    s.monster().shrine = s.at("x")
    assert len(s.keys("sss").monster().pack) == 1


@pytest.mark.parametrize(
    ("tools", "meat", "lives"),
    [
        (["tin opener"], "lizard", True),
        (["uncursed dagger"], "acid blob", True),
        (["uncursed knife"], "lizard", True),
        (["tin opener", "cursed mace"], "lizard", False),
        (["tin opener"], "newt", False),
        ([], "lizard", False),
    ],
)
def test_a_monster_opens_a_tin_against_stoning_if_it_can(tools, meat, lives):
    s = scene(BESIDE, x="hill orc", wearing=["leather gloves"], wielding="cockatrice corpse")
    s.toughen().arm(f"tin of {meat} meat", *tools)
    s.until("Fl", lambda s: "limbers up" in s.said or not s.monster(), most=30)
    assert bool(s.monster()) == lives


def test_a_hurt_monster_with_the_amulet_zaps_the_hero_away_and_not_itself():
    s = scene(BESIDE, x="hill orc").toughen().arm("wand of teleportation")
    orc, start = s.monster(), s.you.spot
    items.give(s.game.context(), orc, outfits.named(s.game.context(), "Amulet of Yendor"))
    orc.hp = 5
    s.until("s", lambda s: "zaps" in s.said, most=5)
    assert (s.monster().spot, s.you.spot != start) == (s.at("x"), True)


def born(s, name, count):
    t = s.game.context()
    t.dice = SeededDice(0, name)
    return [monsters.create(t, t.catalogue.species[name]) for _ in range(count)]


@pytest.mark.parametrize(
    ("branch", "settled", "one_in"),
    [("mines", True, 20), ("mines", False, 60), ("dungeon", True, 60)],
)
def test_gnomes_made_with_the_mines_have_more_candles(branch, settled, one_in):
    s = scene()
    s.level.place, s.you.spot = Place(branch, 1), 0 if settled else s.you.spot
    candles = sum("candle" in item.kind for who in born(s, "gnome", 1800) for item in who.pack)
    assert candles == pytest.approx(1800 / one_in, rel=0.35)


@pytest.mark.parametrize("lit", [False, True])
def test_a_gnome_born_in_the_dark_lights_its_candle(lit):
    s = scene(lit=lit)
    t, candles = s.game.context(), []
    for _ in range(400):
        s.level.monsters.clear()
        gnome = monsters.spawn(t, t.catalogue.species["gnome"], s.you.spot)
        candles += [item.lit for item in gnome.pack if "candle" in item.kind]
    assert set(candles) == {not lit}


def test_a_monsters_candle_shows_it_in_the_dark_wherever_it_goes_until_it_burns_out():
    s = scene(HALL, x="peaceful gnome", lit=False).arm("tallow candle")
    assert s.keys("s").game.view.monsters() == []
    candle = s.monster().pack[0]
    candle.charges = 12
    flames.kindle(s.game.context(), candle)
    s.level.changed()
    assert all(s.keys("s").game.view.monsters() for _ in range(8))
    assert s.freeze().keys("ssssss").game.view.monsters() == []


def boxed(seed):
    s = scene(seed=seed)
    t = s.game.context()
    line = t.catalogue.gear["quantum-mechanic"] * 300
    items.hand_over(t, outfits.roll_gear(t, line, s.you)[0])
    return s.reload()


@pytest.mark.parametrize("keys", ["aa:" + ESC, "#tip\ra"])
def test_the_cat_in_a_quantum_mechanics_box_is_alive_or_dead_once_looked_for(keys):
    fates = set()
    for seed in range(8):
        s = boxed(seed).keys(keys)
        bodies = [each for each in (*s.floor, *s.item("a").contents) if each.timer]
        (cat,) = [*bodies, *s.level.monsters.values()]
        assert cat.name == "Schroedinger's Cat"
        fates.add("dead" if bodies else cat.attitude)
        assert "box" not in s.keys("aaq").said
    assert fates == {"dead", "peaceful"}


def test_fainting_deafens_for_as_long_as_it_lasts():
    s = scene()
    s.hero.set_nutrition(1)
    s.until("s", lambda s: "You faint" in s.said, most=5)
    assert ("hear" in s.said, s.has("deaf")) == (False, s.has("fainted"))


def test_fainting_lengthens_deafness():
    s = scene().give("deaf", 100)
    start = s.world.turn
    s.hero.set_nutrition(1)
    s.until("s", lambda s: "You faint" in s.said, most=5)
    assert s.you.timed["deaf"] >= 110 - (s.world.turn - start)


@pytest.mark.parametrize(("picture", "keys"), [(AHEAD, "tal"), (ROOM, "ta<")])
def test_a_thrown_potion_that_does_not_give_itself_away_can_be_called(picture, keys):
    legend = {"x": "hill orc"} if "x" in picture else {}
    s = scene(picture, carrying=["potion of confusion"], attributes={"dex": 25}, **legend).freeze()
    s.world.discoveries.known.clear()
    assert s.keys(keys).game.question.prompt.startswith("Call ")
    assert s.keys("dizzy\r").world.discoveries.called == {"potion of confusion": "dizzy"}


def test_vapour_that_gives_itself_away_brings_no_prompt():
    s = scene(carrying=["potion of paralysis"]).keys("ta<")
    assert (s.game.question, s.knows("potion of paralysis")) == (None, True)


@pytest.mark.parametrize(("trait", "excuse"), [("deaf", "can't hear"), ("strangled", "choking")])
def test_chatting_needs_ears_and_breath(trait, excuse):
    s = scene(BESIDE, x="peaceful hobbit").give(trait, 5)
    turn = s.world.turn
    assert excuse in s.keys("#chat\r").said
    assert (s.game.question, s.world.turn) == (None, turn)


@pytest.mark.parametrize("seed", range(6))
def test_a_tin_whistle_brings_a_pet_straight_to_heel(seed):
    s = scene(HALL, seed=seed, x="tame pony", carrying=["tin whistle"], xl=5)
    gaps = [squared(s.keys("aa").monster().spot, s.you.spot) for _ in range(9)]
    closing = [gap for gap in gaps[: gaps.index(min(gaps)) + 1] if gap > 2]
    assert min(gaps) <= 2
    assert closing == sorted(set(closing), reverse=True)


@shows("ill-supplied")
def test_common_soldiers_seldom_carry_potions_or_scrolls():
    s = scene(depth=1)
    packs = [{item.kind.split()[0] for item in who.pack} for who in born(s, "soldier", 600)]
    assert sum("potion" in pack for pack in packs) / 600 == pytest.approx(0.04, abs=0.025)
    assert sum("scroll" in pack for pack in packs) / 600 < 0.02
