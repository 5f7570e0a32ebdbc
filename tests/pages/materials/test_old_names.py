"""A wish gives the same by every road, and NetHack's names keep their materials."""

import json

import pytest

from palehorse import odds
from support.commands import palehorse
from support.scenes import scene

OLD_NAMES = {
    "dwarvish mithril-coat": "mithril",
    "elven mithril-coat": "mithril",
    "Elven Mithril Coat": "mithril",
    "bronze plate mail": "copper",
    "silver saber": "silver",
    "silver arrow": "silver",
    "polished silver shield": "silver",
    "brass lantern": "copper",
    "iron shoes": "iron",
    "iron hook": "iron",
    "leather hat": "leather",
    "wooden harp": "wood",
    "bronze long sword": "copper",
    "gold elven mithril-coat": "gold",
}


@pytest.mark.parametrize(("name", "material"), OLD_NAMES.items())
def test_an_old_name_gives_the_material_that_it_says(monkeypatch, capsys, name, material):
    looked_up = json.loads(palehorse(monkeypatch, capsys, "item", name, "--json")[1])
    wished = scene(mode="debug").keys(f"#wizwish\n{name}\n").item("a")
    staged = scene(carrying=[name], race="elf").item("a")
    assert {looked_up["material"], wished.material, staged.material} == {material}


def test_the_calculator_wears_a_mithril_coat_of_mithril():
    answer = odds.hit(None, "newt", odds.Hero(wearing=["dwarvish mithril-coat"]))
    assert "AC 5" in answer.notes[0]


def test_outside_debug_mode_an_old_name_gives_the_base_like_any_material():
    s = scene(carrying=["wand of wishing"]).keys("zadwarvish mithril-coat\n")
    assert s.item("b").material == "iron"


ROADS = {
    "command": ([], "#wizwish\n"),
    "wand": (["wand of wishing"], "za"),
    "engraving": (["wand of wishing"], "Ea"),
    "lamp": (["blessed magic lamp"], "#rub\na"),
}


def asked(road):
    carrying, keys = ROADS[road]
    for seed in range(30):
        s = scene(carrying=carrying, mode="debug", seed=seed).keys(keys)
        if "wish?" in s.top:
            return s
    raise AssertionError("no wish was offered")


@pytest.mark.parametrize("road", ROADS)
def test_in_debug_mode_every_wish_gets_just_what_it_says(road):
    mail = asked(road).keys("+7 mithril chain mail\n").you.pack[-1]
    assert (mail.material, mail.enchantment) == ("mithril", 7)
    assert asked(road).keys("Bell of Opening\n").you.pack[-1].kind == "Bell of Opening"
