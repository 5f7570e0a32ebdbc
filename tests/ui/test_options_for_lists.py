"""Letters, order and menus, as NetHack's options have them."""

import pytest

from support.configured import cell, configured
from support.scenes import ESC

KIT = ["dagger", "apple", "blessed potion of water", "3 cursed darts", "potion of booze"]


def with_kit(options, **details):
    s = configured(f"OPTIONS={options}", **{"carrying": KIT} | details)
    for item in s.you.pack:
        item.known.blessing = True
    return s


def letters(s):
    return {item.letter: item.kind for item in s.you.pack}


def listed(s):
    return "".join(row.letter for row in s.game.view.inventory())


def dropped(s):
    return sorted(item.kind for item in s.floor)


def test_without_fixinv_letters_close_up_and_what_comes_back_goes_last():
    s = with_kit("!fixinv", carrying=["dagger", "apple", "mace"]).keys("da")
    assert letters(s) == {"a": "apple", "b": "mace"}
    assert s.keys(",").said.startswith("c - ") and letters(s)["c"] == "dagger"
    assert s.keys("#adjust\naz").said.endswith("c - an uncursed apple.")
    assert letters(s.reload().keys("da")) == {"a": "dagger", "b": "apple"}


def test_fixinv_keeps_letters_until_it_is_turned_off_in_the_game():
    s = with_kit("fixinv", carrying=["dagger", "apple"]).keys("da")
    assert letters(s) == {"b": "apple"}
    assert letters(s.keys("O:fixinv\n\n")) == {"a": "apple"}


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ("time", "adbce"),
        ("!sortpack", "abcde"),
        ("packorder:!%", "cebad"),
        ("packorder:%", "badce"),
    ],
)
def test_the_pack_is_listed_in_the_order_asked_for(options, order):
    s = with_kit(options)
    assert listed(s) == order
    assert ("Weapons" in s.keys("i").screen) == (options != "!sortpack")


def test_gold_is_first_unless_packorder_places_it():
    for order, first in (("%", "$"), ("%$", "a")):
        assert (
            listed(with_kit(f"packorder:{order}", carrying=["apple", "9 gold pieces"]))[0] == first
        )


@pytest.mark.parametrize(
    ("value", "pack", "heap"),
    [("none", "ab", "pear"), ("loot", "ab", "apple"), ("f", "ba", "apple")],
)
def test_sortloot_sorts_heaps_or_everything_by_name(value, pack, heap):
    s = with_kit(f"sortloot:{value}", carrying=["pear", "apple"])
    assert listed(s) == pack
    assert [item.kind for item in s.keys("dadb,a\n").you.pack] == [heap]


@pytest.mark.parametrize(
    ("style", "keys", "kinds"),
    [
        ("usual", "D%\n.\n", ["apple"]),
        ("full", "D!B\n.\n", ["potion of water"]),
        ("full", "DA\n", ["apple", "dagger", "dart", "potion of booze", "potion of water"]),
        ("partial", "Db\n", ["apple"]),
        ("combination", "D!\n.\n", ["potion of booze", "potion of water"]),
        ("combination", "D%a\n", ["apple"]),
        ("traditional", "D!\nny", ["potion of booze"]),
        ("traditional", "D%)\nyyq", ["apple", "dagger"]),
        ("traditional", "D\nnnna", ["potion of booze", "potion of water"]),
        ("traditional", "Da!B\n", ["potion of water"]),
        ("traditional", "D)m\nd\n", ["dart"]),
        ("traditional", "Da/\n" + ESC, []),
        ("traditional", "Di\n" + ESC, []),
    ],
)
def test_each_menustyle_drops_in_its_own_way(style, keys, kinds):
    s = with_kit(f"menustyle:{style}").keys(keys)
    assert dropped(s) == kinds and not s.game.question


@pytest.mark.parametrize("keys", ["2\n", "#2\n"])
def test_a_number_at_the_traditional_prompt_takes_part_of_a_stack(keys):
    s = with_kit("menustyle:t").keys("DC\n")
    assert s.top.endswith("[yn#aq] (n)")
    assert [item.quantity for item in s.keys(keys).floor] == [2]


def test_the_traditional_style_picks_up_takes_off_and_identifies():
    s = with_kit("menustyle:t", wearing=["leather armor", "ring of hunger"]).keys("dadb,")
    assert s.top.startswith("What kinds of thing do you want to pick up? [)%")
    assert dropped(s.keys("%\ny")) == ["dagger"]
    assert not s.keys("A=\ny").you.using("right-ring") and s.you.using("body")
    s = with_kit("menustyle:t", carrying=["cursed scroll of identify", "wand of light", "ruby"])
    assert s.keys("ra/\ny").knows("wand of light") and not s.knows("ruby")


@pytest.mark.parametrize(
    ("options", "put", "take"),
    [
        ("time", "i%\n.\n", "o.\n"),
        ("lootabc", "b%\n.\n", "a.\n"),
        ("menustyle:full", "i%\n.\n", "o.\n"),
        ("menustyle:partial", "ib\n", "o.\n"),
        ("menustyle:combination,lootabc", "ib\n", "o.\n"),
        ("menustyle:traditional", "i%a\n", "o\ny"),
    ],
)
def test_a_bag_is_filled_and_emptied_in_each_style(options, put, take):
    s = with_kit(options, carrying=["sack", "apple", "dagger"])
    assert [item.kind for item in s.keys("aa" + put).item("a").contents] == ["apple"]
    assert not s.keys("aa" + take).item("a").contents and not s.game.question


@pytest.mark.parametrize("options", ["lootabc", "menustyle:traditional"])
def test_an_objects_own_menu_still_stashes_it(options):
    s = with_kit(options, carrying=["sack", "apple"]).keys("ib")
    row = next(line for line in s.screen.splitlines() if "Put it into" in line)
    assert s.keys(row.partition(" - ")[0][-1]).item("a").contents


def test_force_invmenu_lists_at_once_and_a_star_lists_everything():
    s = with_kit("force_invmenu").keys("q")
    assert "Potions" in s.screen and "dagger" not in s.screen
    assert "dagger" in s.keys("*").screen
    assert dropped(s.keys(ESC + "da")) == ["dagger"]


def test_uncursed_can_always_be_said_and_gold_can_be_of_unknown_blessing():
    s = with_kit("!implicit_uncursed,goldX", carrying=["uncursed +1 dagger", "9 gold pieces"])
    s.item("a").known.enchantment = True
    assert "an uncursed +1 dagger" in s.pack
    assert dropped(s.keys("DX\n.\n")) == ["gold piece"]


def test_headings_and_a_menus_keys_are_the_players_own():
    s = with_kit("menu_headings:bold,menu_objsyms,menu_select_all:;,menustyle:p").keys("D")
    heading = cell(s, "Weapons  (')')")
    assert (heading.effect, heading.inverse) == ("bold", False)
    assert not s.keys(";\n").you.pack


def test_a_style_is_chosen_from_a_menu_in_the_game_and_is_saved():
    s = with_kit("time").keys("O:menustyle\n\na")
    assert s.reload().keys("D").top.startswith("What kinds of thing do you want to drop?")
