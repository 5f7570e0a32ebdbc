"""A weapon in each hand."""

import pytest

from palehorse.rules.core import alter
from support.bodies import become
from support.fighters import dealt, fighter, to_hit, two_handed
from support.postures import mount
from support.scenes import ESC

ABLE = ("Archeologist", "Barbarian", "Knight", "Rogue", "Samurai", "Tourist", "Valkyrie")
UNABLE = ("Caveman", "Healer", "Monk", "Priest", "Ranger", "Wizard")


def is_on(s):
    return s.you.using("offhand") is not None


def blows(s):
    return s.keys("Fl").said.count("the jackal")


@pytest.mark.parametrize("role", ABLE + UNABLE)
def test_only_a_role_with_the_skill_strikes_twice(role):
    assert blows(two_handed(role).keys("X")) == (2 if role in ABLE else 1)


def test_the_lists_show_the_second_weapon_and_a_save_keeps_it():
    s = two_handed().keys("#twoweapon\n").reload()
    assert "(wielded in other hand)" in s.keys(")").screen + s.said
    assert "two weapons" in s.keys(f"{ESC}\x18").screen
    assert "(alternate weapon; not wielded)" in " ".join(s.keys(f"{ESC}X").pack)


@pytest.mark.parametrize("slow", [True, False])
def test_starting_may_take_a_turn_and_stopping_never_does(slow):
    s = two_handed().load(draws_slowly=slow)
    s.you.intrinsics, s.you.stats, start = [], None, s.world.turn
    assert is_on(s.keys("X")) and s.world.turn == start + slow
    assert not is_on(s.keys("X")) and s.world.turn == start + slow


@pytest.mark.parametrize(
    ("details", "why"),
    [
        ({"first": None}, "right hand is empty"),
        ({"first": "two-handed sword"}, "both hands"),
        ({"second": "quarterstaff"}, "both hands"),
        ({"second": "apple"}, "no weapon"),
        ({"first": "rock"}, "no weapon"),
        ({"second": "Sting"}, "second to another"),
        ({"wearing": ["small shield"]}, "shield"),
    ],
)
def test_both_must_be_one_handed_weapons_with_no_shield(details, why):
    s = two_handed(**details).keys("X")
    assert why in s.said and not is_on(s)


@pytest.mark.parametrize("details", [{"second": "pick-axe"}, {"first": "Snickersnee"}])
def test_a_weapon_tool_may_be_second_and_an_artifact_first(details):
    assert is_on(two_handed(**details).keys("X"))


@pytest.mark.parametrize("later", [False, True])
@pytest.mark.parametrize("trouble", ["curse", "grease"])
def test_a_cursed_second_weapon_or_slippery_fingers_drop_it(trouble, later):
    s = two_handed().keys("X" * later)
    if trouble == "curse":
        alter.bless(s.game.context(), s.item("a"), -1)
    else:
        s.give("slippery", 5)
    s.keys("s" if later else "X")
    assert not is_on(s) and "short sword" in [item.kind for item in s.floor]


@pytest.mark.parametrize("keys", ["x", "w-", "wb", "da", "dc", "tah", "tch", "abl"])
def test_changing_or_losing_either_weapon_ends_it(keys):
    s = two_handed(carrying=["pick-axe"]).keys("X" + keys)
    assert not is_on(s) and sum(item.slot == "alternate" for item in s.you.pack) <= 1


def test_swapping_trades_the_two():
    s = two_handed().keys("Xx")
    assert (s.item("a").slot, s.item("b").slot) == ("weapon", "alternate")


def test_throwing_one_of_a_stack_or_a_weapon_that_returns_does_not():
    assert is_on(two_handed(second="5 daggers").keys("Xtah"))
    assert is_on(two_handed(first="aklys").load(comes_back="caught").keys("Xtbh"))


@pytest.mark.parametrize(("thief", "gear"), [("water nymph", ()), ("hobgoblin", ("bullwhip",))])
def test_theft_and_disarming_end_it(thief, gear):
    s = two_handed(target=thief).load(takes_effect=True).arm(*gear).keys("X")
    s.monster().timed, s.monster().stats = {}, None
    assert not is_on(s.until("s", lambda s: len(s.you.pack) < 2, most=30))


def test_no_shield_goes_on_during_it():
    s = two_handed(carrying=["small shield"]).keys("XWb")
    assert "two weapons" in s.said and not s.you.using("shield")


@pytest.mark.parametrize(
    ("form", "stays", "dropped"), [("elf-lord", True, 0), ("gnome", False, 0), ("wolf", False, 2)]
)
def test_a_new_form_needs_hands_and_a_second_weapon_attack(form, stays, dropped):
    s = become(two_handed().keys("X"), form).keys("s")
    assert is_on(s) == stays and len(s.floor) == dropped


def test_any_role_can_in_such_a_form_and_uses_each_weapon_in_turn():
    s = become(two_handed("Wizard", "dagger", "+90 dagger"), "elf-lord").keys("X")
    assert blows(s) == 2 and 85 < s.dealt < 110


@pytest.mark.parametrize(("two", "sword", "row"), [(0, 3, -9), (1, 3, -7), (3, 2, -5), (3, 3, -3)])
def test_each_has_its_own_enchantment_and_the_row_of_the_lower_skill(two, sword, row):
    plain = to_hit(fighter("Samurai", wielding="long sword", ranks={"long sword": 1}))
    s = two_handed(second="+2 long sword", ranks={"two weapons": two, "long sword": sword})
    assert (to_hit(s.keys("X")), to_hit(s, "offhand")) == (plain + row, plain + row + 2)


def test_each_has_the_whole_strength_bonus_and_trains_only_two_weapons():
    ranks = {"two weapons": 1, "knife": 1}
    s = two_handed("Rogue", "+1 knife", "+1 stiletto", attributes={"str": 18}, ranks=ranks)
    s.hero.skills.practice.clear()
    assert dealt(s.keys("X"), times=20) <= set(range(2 * (2 + 2 - 1), 2 * (4 + 2 - 1) + 1))
    assert s.hero.skills.practice == {"two weapons": 40}


def test_a_rider_is_two_worse_to_hit_and_gets_no_damage_from_riding():
    ranks = {"two weapons": 2, "knife": 2, "riding": 3}
    s = two_handed("Knight", "+1 knife", "+1 stiletto", ranks=ranks).keys("X")
    on_foot = to_hit(s)
    assert to_hit(mount(s)) == on_foot - 2 and max(dealt(s, times=15)) <= 8


def test_the_second_is_not_swung_at_the_dead():
    s = two_handed().keys("X")
    s.monster().hp = 1
    assert s.keys("Fl").said == "You kill the jackal!"


@pytest.mark.parametrize(("lands", "answers"), [(True, 2), (False, 1)])
def test_the_second_draws_a_passive_attack_only_if_it_hits(lands, answers):
    s = two_handed(target="blue jelly", hp=5000).load(lands=lands, takes_effect=True)
    assert s.keys("XFl").said.count("very cold") == answers
