"""How each race plays."""

from statistics import mean

import pytest

from palehorse.content.terrain import Terrain
from support import monkey
from support.blows import damages
from support.bouts import LANE, facing
from support.forms import covers, spans
from support.heroes import RACES
from support.scenes import AHEAD, BESIDE, ESC, scene

DARK = {"race": "drow", "lit": False}


def burned(race, turns=60):
    s = scene(race=race)
    before, start = s.hero.nutrition, s.status.turn
    s.until("s", lambda s: s.status.turn >= start + turns)
    return round((before - s.hero.nutrition) * turns / (s.status.turn - start))


def test_size_sets_how_fast_food_burns():
    assert [burned(race) for race in ("human", "gnome", "leprechaun", "ent")] == [60, 30, 20, 180]
    assert (burned("incantifier"), burned("etherealoid")) == (6, 0)


def test_an_ent_holds_three_times_the_food_and_throws_boulders():
    s = scene(AHEAD, race="ent", x="jackal", at_hero="boulder", carrying=["food ration"]).freeze()
    assert (s.hero.nutrition, s.status.conditions, s.status.ac) == (2700, (), 7)
    assert "Satiated" in s.keys("ea").screen
    assert "The boulder hits" in s.load(lands=True).toughen().keys(",tbl").said
    s.hero.set_nutrition(450)
    assert "Hungry" in s.keys("s").screen


def incantifier(**details):
    s = scene(race="incantifier", **details)
    s.hero.max_energy = 1810
    return s


def test_an_incantifiers_energy_is_its_food():
    s = incantifier(carrying=["2 scrolls of light"], spells=["light"]).load(cast_succeeds=True)
    assert s.has("magic-resistance") and s.hero.energy == 1300
    assert s.keys("ea").hero.energy == 1425 and not s.status.conditions
    assert {item.kind for item in s.you.pack} == {"scroll of light", "scroll of blank paper"}
    assert s.keys("Za").hero.energy == 1420
    for energy, state in ((1500, "Satiated"), (150, "Hungry"), (50, "Weak")):
        s.hero.energy = energy
        assert state in s.keys("s").screen
    s.hero.energy = 1
    assert "You faint" in s.until("s", lambda s: s.said).said


@pytest.mark.parametrize(
    ("thing", "gain", "left"),
    [
        ("+2 long sword", 125, "+1"),
        ("+2 helmet", 125, "+1"),
        ("wand of light (0:3)", 25, "(0:2)"),
        ("ring of warning", 125, None),
        ("amulet of ESP", 125, None),
        ("+0 helmet", 0, "+0"),
        ("+2 dagger", 0, "+2"),
        ("+2 Excalibur", 0, "+2"),
        ("apple", 0, "apple"),
    ],
)
def test_an_incantifier_eats_only_magic(thing, gain, left):
    s = incantifier(carrying=[thing, "scroll of light"], mode="debug").keys("ea")
    assert s.hero.energy == 1300 + gain
    found = [row.text for row in s.keys("\t").game.view.inventory() if row.letter == "a"]
    assert left in found[0] if left else not found


def test_a_book_is_four_meals_and_too_much_magic_chokes():
    s = incantifier(carrying=["spellbook of light", "ring of warning"]).keys("ea" * 4)
    assert s.hero.energy == 1800 and s.item("a").kind == "spellbook of blank paper"
    assert s.keys("eby").ending.cause == "choked on too much magic"


def test_an_incantifier_heals_by_spending_energy_and_regains_it_only_from_the_eye():
    s = incantifier(traits=["slow-digestion"]).wounded().until("20s", lambda s: s.you.hp > 1)
    assert s.you.hp - 1 == 5 * (1300 - s.hero.energy)
    s = incantifier(carrying=["Eye of the Aethiopica"], traits=["slow-digestion"])
    assert s.keys("s" * 9).hero.energy == 1309


def test_a_drow_sees_the_dark_is_blind_in_light_and_can_put_it_out():
    assert scene(AHEAD, x="lichen", **DARK).game.view.monsters()
    s = scene(AHEAD, x="lichen", race="drow").freeze()
    assert "Blind" in s.screen and not s.game.view.monsters()
    assert s.keys("#monster\n").game.view.monsters() and s.hero.energy <= 91
    assert not scene(race="drow", wearing=["lenses"]).has("blind")
    assert "The light is blinding" in scene(carrying=["oil lamp"], **DARK).keys("aa").said


@covers("wand of darkness")
def test_the_wand_of_darkness_is_light_reversed():
    s = scene(carrying=["wand of darkness"]).keys("za")
    assert not s.level.lit[s.you.spot] and s.knows("wand of darkness")


def test_droven_mail_melts_in_three_turns_of_light_unless_covered():
    mail = ["droven chain mail"]
    assert scene(wearing=mail).keys("ss").pack and not scene(wearing=mail).keys("sss").pack
    assert scene(wearing=[*mail, "droven cloak"]).keys("s" * 20).you.using("body")
    assert scene(wearing=mail, traits=["invisible"]).keys("ssss").pack
    assert not scene(carrying=mail).keys("dassss").floor
    s = scene(wearing=mail, lit=False)
    s.item("a").erosion.faded, s.item("a").erosion.mends = 2, True
    assert s.keys("ss").item("a").erosion.faded == 0


def test_a_bare_fist_with_a_signet_puts_a_monster_to_sleep_and_a_potion_refills_it():
    def punch(*gloves):
        s = facing(
            "wumpus", carrying=["potion of sleeping"], wearing=["ring of warning", *gloves], **DARK
        )
        s.looks("ring of warning", "black signet").toughen().item("b").extra.doses = 5
        return s.keys("Fl")

    s = punch()
    assert "Your signet puts the wumpus to sleep" in s.said and s.item("b").extra.doses == 4
    assert s.freeze().keys("#dip\nba").item("b").extra.doses == 30
    assert punch("gloves").item("b").extra.doses == 5


@covers("orihalcyon gauntlets")
def test_a_drows_gauntlets_resist_magic_and_her_staff_sears_up_to_three_times():
    assert scene(wearing=["orihalcyon gauntlets"]).has("magic-resistance")
    assert 30 < max(damages("khakkhara", "imp")) <= 66


@pytest.mark.parametrize("race", ["elf", "drow", "leprechaun"])
def test_iron_burns(race):
    assert "hurts to touch" in scene(race=race, carrying=["iron dagger"]).keys("wa").said


@pytest.mark.parametrize(
    ("race", "level", "trait"),
    [
        ("human", 15, "warning"),
        ("human", 17, "teleport-control"),
        ("elf", 4, "sleep-resistance"),
        ("drow", 4, "sleep-resistance"),
        ("orc", 15, "magic-resistance"),
        ("vampire", 11, "cold-resistance"),
        ("vampire", 21, "polymorph-control"),
        ("half-dragon", 14, "flies"),
        ("etherealoid", 7, "displacement"),
        ("leprechaun", 7, "teleport-control"),
    ],
)
def test_a_gift_comes_with_a_level_and_goes_with_it(race, level, trait):
    s = scene(race=race, xl=level - 1, mode="debug")
    assert not s.has(trait) and s.keys(f"#levelchange\n{level}\n").has(trait)
    assert not s.keys(f"#levelchange\n{level - 1}\n").has(trait)


def test_an_orc_hardens_by_a_third_of_its_level():
    scores = scene(race="orc", xl=9).status.attributes
    assert [scores[name] for name in ("str", "dex", "con", "int")] == [17, 17, 15, 18]


def test_a_vampire_drinks_only_fresh_blood_and_feeds_by_its_bite():
    s = scene(race="vampire", at_hero="jackal corpse", carrying=["apple"])
    assert (s.hero.luck, s.hero.faith.record) == (-1, -5) and "no blood" in s.keys("ena").said
    assert s.keys("ey").hero.nutrition == 900 + 250 // 5 - 1
    assert "clotted" in scene(race="vampire", at_hero="jackal corpse").keys("ssssssey").said
    assert facing("wumpus", race="vampire").freeze().toughen().keys("Fl").hero.nutrition > 905


def half_dragon(breath, **details):
    s = scene(
        LANE.replace("..|", "." * 20 + "|").replace("-" * 9, "-" * 27),
        race="half-dragon",
        x="wumpus",
        **details,
    )
    s.hero.birthright.breath = breath
    return s.freeze().toughen().load(ray_hits=True)


def test_a_fire_half_dragon_at_level_14_breathes_7d6_with_two_points_of_hide():
    blasts = [half_dragon("fire", xl=14, seed=seed).keys("#monster\nl") for seed in range(25)]
    assert spans({s.dealt for s in blasts}, 7, 42) and mean(s.dealt for s in blasts) > 21
    assert blasts[0].status.ac == 8 and blasts[0].hero.energy <= 86
    assert half_dragon("cold").keys("#monster\nl").dealt <= 6


@pytest.mark.parametrize(
    ("breath", "gift"),
    [
        ("cold", "swims"),
        ("fire", "slime-resistance"),
        ("sleep", "free-action"),
        ("shock", "fleet"),
        ("poison", "sickness-resistance"),
        ("acid", "petrification-resistance"),
    ],
)
def test_a_half_dragons_element_brings_a_gift_at_15(breath, gift):
    assert half_dragon(breath, mode="debug").keys("#levelchange\n15\n").has(gift)


def test_a_half_dragon_is_slow_resists_its_breath_and_will_not_eat_fruit():
    s = scene(race="half-dragon", carrying=["apple", "tripe ration"])
    assert s.has(f"{s.hero.birthright.breath}-resistance") and "can't eat that" in s.keys("ea").said
    assert s.keys("s" * 30).world.turn == 41


def test_an_etherealoid_walks_and_sees_through_walls_wears_only_shields_and_cannot_eat():
    s = scene(
        "---------\n|@|.x|.y|\n---------",
        race="etherealoid",
        x="lichen",
        y="lichen",
        xl=7,
        carrying=["helmet", "small shield", "apple"],
    )
    assert len(s.game.view.monsters()) == 1 and s.status.ac == 3
    assert s.freeze().keys("l").you.spot == s.at("@") + 1
    assert "not made for" in s.keys("Wa").said and s.keys("Wb").you.using("shield")
    assert "no need to eat" in s.keys("e").said


def test_an_etherealoid_engulfs_and_heals_only_by_killing():
    s = facing("wumpus", race="etherealoid").freeze().toughen().wounded(10)
    assert "You engulf the wumpus" in s.keys("Fl").said and s.keys("s" * 40).you.hp == 10
    s.monster("wumpus").hp = 1
    assert s.keys("Fl").you.hp >= 15 and s.hero.progress.experience == 0


def test_an_etherealoid_phases_out_to_where_time_does_nothing_and_comes_back_to_the_spot():
    s = scene(BESIDE, race="etherealoid", x="tame kitten").keys("#monster\n")
    s.hero.energy, timeout = 5, s.hero.faith.prayer_timeout
    assert "The Ether" in s.screen and s.world.turn == 3 and not s.level.monsters
    s.reload().keys("l" + "s" * 100)
    assert (s.hero.energy, s.hero.faith.prayer_timeout) == (5, timeout) and not s.level.monsters
    assert s.keys("#monster\n").you.spot == s.at("@") and s.level.depth == 3
    assert (
        "holds you"
        in scene(race="etherealoid", carrying=["Amulet of Yendor"]).keys("#monster\n").said
    )


def test_a_leprechaun_teleports_at_once_is_lightened_by_gold_and_warps_to_it():
    walled = "----------\n|@..|..x.|\n----------"
    s = scene(walled, race="leprechaun", x="9 gold", carrying=["2000 gold", "long sword"])
    assert "You carry 20;" in s.keys("\x18").screen
    assert s.keys(ESC + "#monster\na").symbol("x") == "$"
    assert s.keys("#monster\nb.").you.spot == s.at("x") and s.status.gold == 2009
    assert "know how" not in s.keys("\x14").said and s.hero.energy < 70


def test_a_salamander_melts_the_floor_stands_in_it_and_throws_it():
    s = scene(AHEAD, race="salamander", x="wumpus", carrying=["low boots"]).freeze().toughen()
    assert s.keys("#monster\na").terrain("@") == Terrain.LAVA and s.you.hp == 100
    assert 4 <= s.keys("#monster\nbl").dealt <= 24 and s.terrain("@") == Terrain.FLOOR
    assert "not made for" in s.keys("Wa").said
    assert "can't melt" in scene(race="salamander", at_hero="down-stairs").keys("#monster\na").said


def test_a_salamander_grows_into_a_burning_touch_and_a_burning_grip():
    def fires(xl):
        return (
            facing("wumpus", race="salamander", xl=xl)
            .freeze()
            .toughen()
            .keys("Fl")
            .said.count("on fire")
        )

    assert [fires(xl) for xl in (6, 7, 14)] == [0, 1, 2]


def test_an_octopode_wears_eight_rings_and_little_else():
    rings = [f"+1 ring of protection named {n}" for n in range(9)]
    s = scene(
        race="octopode",
        xl=4,
        carrying=[*rings, "iron helmet", "fedora", "jacket", "red dragon scales"],
    )
    s.keys("".join(f"P{letter}" for letter in "abcdefghi"))
    assert "no more" in s.said and s.status.ac == 10 - 8 - 2 and "on a tentacle" in s.pack[-2]
    assert [bool(s.keys(f"W{letter}").item(letter).slot) for letter in "jklm"] == [
        False,
        True,
        False,
        True,
    ]


def test_an_octopode_inks_and_drowns_its_enemies():
    s = scene(AHEAD, race="octopode", x="jackal").freeze().keys("#monster\n")
    assert s.monster().timed["blind"] == 7
    s = facing("wumpus", race="octopode", at_hero="water").freeze().toughen()
    assert "You swing yourself around the wumpus" in s.keys("Fl").said
    assert "You drag the wumpus under" in s.keys("Fl").said


@pytest.mark.parametrize("race", RACES)
def test_random_keys_break_nothing_for_any_race(race):
    monkey.play(len(race) * 2, presses=700, race=race)
