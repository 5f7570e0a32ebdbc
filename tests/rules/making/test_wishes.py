from statistics import mean

import pytest
from pytest import approx

from support.scenes import scene


def wish(text, seed=0, made=()):
    s = scene(carrying=["wand of wishing"], seed=seed)
    s.world.artifacts += made
    return s.keys(f"za{text}\n")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("gdsm", "gray dragon scale mail"),
        ("blessed greased fixed +2 SDSM", "silver dragon scale mail"),
        ("grey dragon scale mail", "gray dragon scale mail"),
        ("BoH", "bag of holding"),
        ("2 blessed scrolls of charging", "scroll of charging"),
        ("genocide", "scroll of genocide"),
        ("full healing potion", "potion of full healing"),
        ("book of identify", "spellbook of identify"),
        ("pickaxe", "pick-axe"),
        ("Long-Sword", "long sword"),
        ("boots of speed", "speed boots"),
        ("a pair of gauntlets of power", "gauntlets of power"),
        ("dwarvish mithril-coat", "dwarvish ring mail"),
        ("tin of spinach", "tin"),
        ("magic lamp", "oil lamp"),
        ("the Amulet of Yendor", "cheap plastic imitation of the Amulet of Yendor"),
        ("Bell of Opening", "bell"),
        ("Book of the Dead", "spellbook of blank paper"),
    ],
)
def test_a_wish_is_forgiving_about_names(text, kind):
    assert wish(text).item("b").kind == kind


def test_adjectives_come_in_any_order():
    item = wish("+1 fixed blessed greased dagger named Pointy").item("b")
    assert (
        item.enchantment,
        item.erosion.proof,
        item.blessing,
        item.erosion.greased,
        item.name,
    ) == (
        1,
        True,
        1,
        True,
        "Pointy",
    )


def test_a_wish_can_use_a_label_or_a_nickname():
    s = scene(carrying=["wand of wishing"]).looks("scroll of taming", "THARR")
    s.world.discoveries.called["ring of conflict"] = "noisy"
    s.keys("zascroll labeled THARR\n")
    s.item("a").charges = 1
    assert [i.kind for i in s.keys("zaring called noisy\n").you.pack[1:]] == [
        "scroll of taming",
        "ring of conflict",
    ]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("grayswander", "Grayswandir"),
        ("silver dragon scale male", "silver dragon scale mail"),
        ("blessed magik marker", "magic marker"),
    ],
)
def test_a_near_miss_gets_a_suggestion(text, meant):
    assert f'Did you mean "{meant}"?' in wish(text).said


def test_an_artifact_wish_is_sure_while_at_most_one_other_exists():
    def granted(made):
        return mean(len(wish("Frost Brand", seed, made).pack) - 1 for seed in range(60))

    assert granted(["Sting"]) == 1 and granted(["Sting", "Orcrist", "Cleaver"]) == approx(
        0.5, abs=0.2
    )


def test_neither_ones_own_quest_artifact_nor_a_second_copy_can_be_wished_for():
    assert len(wish("the Eye of the Aethiopica").pack) == 1
    copy = wish("Frost Brand", made=["Frost Brand"]).item("b")
    assert (copy.kind, copy.artifact) == ("long sword", "")
