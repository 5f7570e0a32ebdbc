"""The commands that list part of what the hero has."""

import pytest

from palehorse.state.shop import Debt, Shop
from support.commands import palehorse
from support.scenes import ESC, scene


def sorted_pack():
    things = ["blessed apple", "uncursed pear", "cursed melon", "blessed banana", "5 gold"]
    s = scene(carrying=things)
    for letter in "abcd":
        s.item(letter).known.blessing = letter != "d"
    return s


def listed(s, *words):
    return [word for word in words if word in s.screen]


@pytest.mark.parametrize(
    ("key", "shown"),
    [
        ("B", ["apple"]),
        ("U", ["pear", "gold"]),
        ("C", ["melon"]),
        ("X", ["banana"]),
        ("$", ["gold"]),
        ("%", ["apple", "pear", "melon", "banana"]),
    ],
)
def test_possessions_are_listed_by_blessing_or_class(key, shown):
    s = sorted_pack().keys(f"I{key}")
    assert listed(s, "apple", "pear", "melon", "banana", "gold") == shown


def test_a_new_wizard_has_uncursed_things(monkeypatch, capsys):
    status, printed = palehorse(monkeypatch, capsys, "run", "--seed", "7", "--keys", "IU")
    assert status == 0 and "uncursed" in printed and "You carry none" not in printed


def test_the_question_offers_only_what_there_is_and_a_wrong_key_is_not_an_empty_list():
    assert sorted_pack().keys("I").top == "List which class? [$%BUCX]"
    assert "no class of object" in sorted_pack().keys("Iz").said
    assert sorted_pack().keys("Iu").said == "You carry nothing unpaid."


def shopping():
    s = scene(carrying=["apple", "sack"], at_hero="pear", k="peaceful shopkeeper", picture=SHOP)
    floor = [s.you.spot, s.you.spot + 1]
    s.level.shops.append(Shop("general", s.monster().id, "Ada", floor, floor[0] - 1, floor[1], {}))
    return s.freeze().keys("s,")


SHOP = """
    ------
    |.@.k|
    ------"""


def test_unpaid_goods_are_listed_even_inside_a_bag():
    s = shopping()
    assert listed(s.keys("Iu"), "apple", "pear", "sack", "unpaid") == ["pear", "unpaid"]
    assert "(contents unpaid" in s.keys(f"{ESC}absc").keys("Iu").screen and "pear" not in s.screen


def test_what_was_used_up_and_what_is_owed_are_listed():
    s = shopping().load(spoils=False).keys("ec")
    assert "pear: " in s.keys("Ix").screen
    s.level.shops[0].debts[:] = [Debt("a pear", 12)]
    assert s.keys(f"{ESC}$").said == "Your purse is empty. You owe Ada 12 zorkmids."


def test_gold_in_a_bag_is_counted_once_it_has_been_seen():
    s = scene(carrying=["empty sack", "7 gold"]).keys(f"aa:{ESC}aas$")
    assert s.keys("$").said == "Your purse is empty. You have 7 zorkmids stowed away."


@pytest.mark.parametrize("thing", ["pick-axe", "newt corpse", "heavy iron ball", "helmet"])
@pytest.mark.parametrize("key", ")*")
def test_whatever_is_wielded_is_a_weapon(thing, key):
    assert thing in scene(wielding=thing).keys(key).said


@pytest.mark.parametrize(("thing", "key"), [("helmet", "["), ("ring of warning", "=")])
def test_what_is_wielded_is_not_worn(thing, key):
    assert "You are wearing no" in scene(wielding=thing).keys(key).said


@pytest.mark.parametrize("key", "(*")
def test_a_lit_lamp_is_in_use(key):
    assert "(lit)" in scene(carrying=["oil lamp"]).keys("aa").keys(key).said


def test_discoveries_have_keys_for_artifacts_and_for_unique_things():
    s = scene(carrying=["Sting", "Bell of Opening"], mode="debug").keys("#wizidentify\n")
    assert listed(s.keys("`a"), "Sting", "Bell") == ["Sting"]
    assert listed(s.keys(f"{ESC}`u"), "Sting", "Bell") == ["Bell"]


def test_a_blind_hero_who_cannot_reach_the_floor_is_not_told_that_it_is_bare():
    s = scene(at_hero="apple", traits=["levitation"]).give("blind", 50)
    assert s.keys(":").said == "You can't reach the floor."
