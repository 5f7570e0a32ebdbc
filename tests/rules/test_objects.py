"""Potions, scrolls, jewellery, armor and tools."""

import pytest

from palehorse.content import catalogue
from palehorse.engine.game import Game
from palehorse.engine.setup import Setup
from support import invariants
from support.scenes import AHEAD, BESIDE, ESC, ROOM, scene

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


@pytest.mark.parametrize(("blessing", "growth"), [("blessed", 5), ("uncursed", 2), ("cursed", 0)])
def test_extra_healing_at_full_health_raises_the_maximum(blessing, growth):
    s = scene(carrying=[f"{blessing} potion of extra healing"]).keys("qa")
    assert s.you.max_hp == 200 + growth and s.knows("potion of extra healing")


@pytest.mark.parametrize(
    ("potion", "trait", "least", "most"),
    [
        ("blessed potion of speed", "very-fast", 160, 169),
        ("cursed potion of speed", "very-fast", 40, 49),
        ("potion of confusion", "confused", 16, 22),
        ("potion of blindness", "blind", 250, 449),
        ("potion of hallucination", "hallucinating", 600, 799),
        ("potion of invisibility", "invisible", 31, 45),
        ("potion of levitation", "levitation", 10, 149),
        ("potion of see invisible", "see-invisible", 750, 849),
        ("blessed potion of monster detection", "detects-monsters", 21, 60),
    ],
)
def test_a_potion_gives_its_trait_for_its_time(potion, trait, least, most):
    s = scene(carrying=[potion]).keys("qa" + ESC)
    assert least - 1 <= s.you.timed[trait] <= most


def test_free_action_stops_a_potion_of_paralysis():
    assert 25 <= scene(carrying=["potion of paralysis"]).keys("qa").world.turn - 1 <= 34
    free = scene(carrying=["potion of paralysis"], wearing=["ring of free action"])
    assert free.keys("qa").world.turn == 2


def test_gain_level_raises_the_hero_and_cursed_it_raises_them_a_floor():
    assert scene(carrying=["potion of gain level"]).keys("qa").you.level == 2
    assert scene(carrying=["cursed potion of gain level"]).keys("qa" + ESC).status.depth == 2


def test_blessed_gain_ability_raises_every_attribute_that_has_room():
    s = scene(carrying=["blessed potion of gain ability"]).keys("qa")
    assert list(s.status.attributes.values()) == [15, 15, 13, 18, 13, 11]


def test_restore_ability_undoes_sickness():
    s = scene(carrying=["potion of sickness", "blessed potion of restore ability"])
    before = s.status.attributes
    assert s.keys("qa").status.attributes != before
    assert s.keys("qb" + ESC).status.attributes == before


def test_a_potion_that_gives_nothing_away_can_be_nicknamed():
    s = scene(carrying=["2 potions of fruit juice"]).keys("qajuice?\n")
    assert s.pack == ["a potion called juice?"]


def test_identify_asks_which_and_tells_all_about_it():
    s = scene(carrying=["cursed scroll of identify", "wand of sleep (0:7)", "+2 dagger"])
    s.keys("rab\n")
    assert s.pack == ["a dagger", "a wand of sleep (0:7)"]


@pytest.mark.parametrize(("blessing", "result"), [("uncursed", 1), ("cursed", -1)])
def test_enchanting_moves_weapon_and_armor_by_one(blessing, result):
    scrolls = [f"{blessing} scroll of enchant {what}" for what in ("weapon", "armor")]
    s = scene(carrying=scrolls, wielding="dagger", wearing=["robe"]).keys(f"ra{ESC}rb{ESC}")
    assert (s.item("c").enchantment, s.item("d").enchantment) == (result, result)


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


def test_holy_water_blesses_what_is_dipped_in_it():
    s = scene(carrying=["dagger", "holy water"]).keys("#dip\nab")
    assert s.pack == ["a blessed dagger"]


def test_magic_mapping_and_detection_show_what_is_out_of_sight():
    picture = "-----------\n|@..|..1.2|\n-----------"
    carrying = ["scroll of magic mapping", "scroll of gold detection"]
    s = scene(picture, carrying=carrying, **{"2": "9 gold"})
    assert (s.symbol("1"), s.symbol("2")) == (" ", " ")
    assert (s.keys("rarb").symbol("1"), s.symbol("2")) == (".", "$")


def test_a_scroll_of_scare_monster_guards_its_square_and_crumbles_when_lifted_twice():
    s = scene(BESIDE, x="minotaur", at_hero="scroll of scare monster").keys("s" * 10)
    assert s.lost == 0
    assert "dust" in s.freeze().keys(",da,").said


def test_taming_wins_over_a_neighbour():
    s = scene(BESIDE, x="jackal", carrying=["scroll of taming"]).keys("ra")
    assert s.monster().attitude == "tame" and s.knows("scroll of taming")


def test_blessed_charging_refills_a_wand():
    s = scene(carrying=["blessed scroll of charging", "wand of fire (0:0)"]).keys("rab")
    assert 4 <= s.item("b").charges <= 8 and s.item("b").recharged == 1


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


def test_strangulation_kills_in_six_turns_unless_removed():
    s = scene(carrying=["amulet of strangulation"]).keys("Pa")
    assert s.status.fatal == ("Strngl",)
    assert s.keys("ssssR").ending is None
    assert s.keys("Passsss").ending.cause == "killed by strangulation"


def test_warning_shows_a_strong_monster_through_a_wall_as_a_digit():
    s = scene("-------\n|@.|.x|\n-------", x="mastodon", wearing=["ring of warning"])
    assert s.symbol("x") == "4"


@pytest.mark.parametrize(("bag", "weight"), [("blessed", 115), ("uncursed", 215), ("cursed", 815)])
def test_a_bag_of_holding_changes_the_weight_of_its_contents(bag, weight):
    s = scene(carrying=[f"{bag} bag of holding", "40 rocks"])
    s.item("a").contents.clear()
    assert f"You carry {weight};" in s.keys("aasb\x18").screen


def test_things_go_into_a_bag_and_come_out_whole():
    s = scene(carrying=["sack", "5 daggers"])
    s.item("a").contents.clear()
    assert s.keys("aai3b\n").item("b").quantity == 2
    assert s.keys("aaoa\n").item("b").quantity == 5


def test_a_cursed_loadstone_cannot_be_dropped():
    s = scene(at_hero="cursed loadstone").keys(",da")
    assert s.pile("@") == [] and "cursed" in s.pack[0]


def test_a_magic_whistle_fetches_the_pet():
    s = scene(ROOM.replace("@......", "@.....x"), x="tame kitten", carrying=["magic whistle"])
    s.freeze().keys("aa")
    assert abs(s.monster().spot - s.you.spot) in (1, 79, 80, 81) and s.knows("magic whistle")


def test_a_unicorn_horn_cures_blindness():
    s = scene(carrying=["unicorn horn"]).give("blind", 500)
    s.until("aa", lambda s: not s.has("blind"), most=10)


def test_a_stethoscope_is_free_once_a_turn():
    s = scene(BESIDE, x="jackal", carrying=["stethoscope"]).freeze()
    assert "Status of a jackal" in s.keys("aal").said and s.world.turn == 1
    assert s.keys("aal").world.turn == 2


def test_the_pack_holds_52_things():
    s = scene(carrying=[f"dagger named {n}" for n in range(52)], at_hero="apple").keys(",")
    assert "no room" in s.said and len(s.pack) == 52


_USING = {"potion": "qa", "scroll": "ra", "spellbook": "ra", "wand": "zal", "food": "ea"}
_USING |= {"armor": "Wa", "ring": "Par", "amulet": "Pa", "tool": "aal", "weapon": "waFl"}


@pytest.mark.parametrize("name", OBJECTS)
def test_every_object_can_be_used_and_thrown_however_it_is_blessed(name):
    for seed, blessing in enumerate(("blessed", "uncursed", "cursed")):
        s = scene(
            AHEAD,
            x="jackal",
            carrying=[f"{blessing} {name}"],
            wearing=["low boots"],
            seed=seed,
            mode="explore",
        )
        letter = next(item.letter for item in s.you.pack if item.kind == name)
        s.keys(_USING.get(OBJECTS[name].category, "").replace("a", letter, 1) + "y" + ESC * 6)
        invariants.check(s.game)
        s.keys(f"t{letter}l" + ESC * 3).reload()
        invariants.check(s.game)
        assert s.game.question is None


@pytest.mark.parametrize("name", [name for name, kind in OBJECTS.items() if kind.spell])
def test_every_spell_can_be_cast_in_every_direction(name):
    spell = name.removeprefix("spellbook of ")
    for aim in "l.<>" if OBJECTS[name].aimed else ESC:
        s = scene(AHEAD, x="jackal", spells=[spell], mode="explore").load(cast_succeeds=True)
        s.give("sleep-resistance").keys(f"Za{aim}{ESC * 3}")
        assert s.hero.energy <= 101 - 5 * OBJECTS[name].spell.level
        invariants.check(s.game)


@pytest.mark.parametrize("name", catalogue.load().species)
def test_every_monster_can_fight_be_fought_and_be_eaten(name):
    s = scene(BESIDE, x=name, mode="explore", xl=20, hp=3000, wielding="+30 long sword")
    s.keys(("s" + ESC) * 8)
    invariants.check(s.game)
    for _ in range(12):
        if s.monster(name) and s.monster(name).spot == s.you.spot + 1:
            s.keys("Fl" + ESC)
    s.keys(f"ley{ESC * 3}").reload()
    invariants.check(s.game)
    assert s.ending is None
