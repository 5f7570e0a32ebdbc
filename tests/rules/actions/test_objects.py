"""Potions, scrolls, jewellery, armor and tools."""

import pytest

from palehorse.content import catalogue
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from support import invariants
from support.scenes import AHEAD, BESIDE, ESC, scene

OBJECTS = catalogue.load().objects


def test_appearances_are_dealt_afresh_each_game_and_never_shared():
    deals = [Game.start(Setup(seed))[0].world.discoveries.appearances for seed in range(5)]
    assert len({deal["potion of healing"] for deal in deals}) > 1
    for deal in deals:
        looks = [(OBJECTS[kind].shuffled, look) for kind, look in deal.items()]
        assert len(looks) == len(set(looks)) == sum(bool(k.shuffled) for k in OBJECTS.values())


def test_an_unknown_object_shows_only_its_appearance():
    s = scene(carrying=["blessed potion of healing", "cursed -2 ring of protection"])
    looks = s.world.discoveries.appearances
    assert [text.split(" ", 1)[1] for text in s.pack] == [
        f"{looks['potion of healing']} potion",
        f"{looks['ring of protection']} ring",
    ]


def test_free_action_stops_a_potion_of_paralysis():
    assert 25 <= scene(carrying=["potion of paralysis"]).keys("qa").world.turn - 1 <= 34
    free = scene(carrying=["potion of paralysis"], wearing=["ring of free action"])
    assert free.keys("qa").world.turn == 2


def test_a_potion_that_gives_nothing_away_can_be_nicknamed():
    s = scene(carrying=["2 potions of fruit juice"]).keys("qajuice?\n")
    assert s.pack == ["a potion called juice?"]


def test_identify_asks_which_and_tells_all_about_it():
    s = scene(carrying=["cursed scroll of identify", "wand of sleep (0:7)", "+2 dagger"])
    s.keys("rab\n")
    assert s.pack == ["a dagger", "a wand of sleep (0:7)"]


def test_enchant_armor_turns_dragon_scales_to_mail():
    s = scene(carrying=["scroll of enchant armor"], wearing=["red dragon scales"]).keys("ra" + ESC)
    assert s.item("b").kind == "red dragon scale mail" and s.status.ac == 1


def test_enchant_weapon_read_confused_mends_and_proofs():
    s = scene(carrying=["scroll of enchant weapon"], wielding="rusty dagger").give("confused", 9)
    assert s.keys("ra" + ESC).pack == ["a rustproof dagger (weapon in hand)"]


def test_cursed_gear_stays_put_until_remove_curse():
    s = scene(carrying=["scroll of remove curse", "cursed dagger", "cursed robe"]).keys("wbWc")
    assert "cursed" in s.keys("T").said and "welded" in s.keys("w-").said
    s.keys(f"ra{ESC}Tw-")
    assert s.game.view.in_use() == ""


def test_a_scroll_of_scare_monster_guards_its_square_and_crumbles_when_lifted_twice():
    s = scene(BESIDE, x="minotaur", at_hero="scroll of scare monster").keys("s" * 10)
    assert s.lost == 0
    assert "dust" in s.freeze().keys(",da,").said


@pytest.mark.parametrize(
    ("thing", "keys", "reading", "value"),
    [
        ("+2 ring of protection", "Par", lambda s: s.ac, 8),
        ("+2 ring of gain strength", "Par", lambda s: s.attributes["str"], 16),
        ("+2 helm of brilliance", "Wa", lambda s: s.attributes["int"], 20),
        ("gauntlets of power", "Wa", lambda s: s.attributes["str"], 125),
        ("dunce cap", "Wa", lambda s: s.attributes["int"], 6),
        ("cloak of protection", "Wa", lambda s: s.ac, 7),
    ],
)
def test_gear_that_changes_the_status_line_identifies_itself(thing, keys, reading, value):
    s = scene(carrying=[thing]).keys(keys)
    assert reading(s.status) == value and s.knows(thing.removeprefix("+2 "))


def test_a_suit_takes_five_turns_and_goes_under_the_cloak():
    s = scene(carrying=["chain mail"], wearing=["robe"])
    assert "take off your robe first" in s.keys("Wa").said
    s.keys("TWa")
    assert (s.world.turn, s.status.ac) == (7, 5)


def test_several_things_come_off_outermost_first():
    s = scene(wearing=["chain mail", "robe", "helmet", "ring of warning"]).keys("A.\n")
    assert s.game.view.in_use() == "" and s.world.turn == 9


def test_a_shield_and_a_two_handed_weapon_exclude_each_other():
    s = scene(carrying=["small shield"], wielding="quarterstaff").keys("Wa")
    assert "two-handed" in s.said and s.status.ac == 10


def test_things_go_into_a_bag_and_come_out_whole():
    s = scene(carrying=["sack", "5 daggers"])
    s.item("a").contents.clear()
    assert s.keys("aaia\n3b\n").item("b").quantity == 2
    assert s.keys("aaoa\n").item("b").quantity == 5


def test_the_pack_holds_52_things():
    s = scene(carrying=[f"dagger named {n}" for n in range(52)], at_hero="apple").keys(",")
    assert "no room" in s.said and len(s.pack) == 52


@pytest.mark.parametrize(
    "name", [name for name, kind in OBJECTS.items() if kind.spell and kind.effect]
)
def test_every_spell_can_be_cast_in_every_direction(name):
    spell = name.removeprefix("spellbook of ")
    pointed = spell in ("jumping", "fire storm", "blizzard") or OBJECTS[name].spell.storms
    for aim in ["j."] if pointed else "l.<>" if OBJECTS[name].aimed else ESC:
        s = scene(AHEAD, x="jackal", spells=[spell], mode="explore").load(cast_succeeds=True)
        s.give("sleep-resistance").keys(f"Za{aim}{ESC * 3}")
        assert s.hero.energy <= 101 - 5 * OBJECTS[name].spell.level
        invariants.check(s.game)
