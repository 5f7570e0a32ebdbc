import json

import pytest

from palehorse.content import catalogue
from support.commands import palehorse


@pytest.fixture
def item(monkeypatch, capsys):
    return lambda *words: palehorse(monkeypatch, capsys, "item", *words)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Mithril Chain Mail", ["mithril chain mail", "mithril", 187, 375, 6]),
        ("silver saber", ["silver saber", "silver", 45, 225, None]),
        ("+2 silver long sword", ["silver long sword", "silver", 45, 105, None]),
        ("very rusty iron small shield", ["iron small shield", "iron", 80, 4, 0]),
        ("Sunsword", ["Sunsword", "gold", 60, 9000, None]),
    ],
)
def test_json_gives_name_material_weight_price_and_ac(item, text, figures):
    fields = ["name", "material", "weight", "price", "ac"]
    assert json.loads(item(text, "--json")[1]) == dict(zip(fields, figures, strict=True))


def test_all_gives_a_line_for_every_type(item):
    names = [json.loads(line)["name"] for line in item("--all", "--json")[1].splitlines()]
    assert names == list(catalogue.load().objects)


def test_people_see_every_legal_material_with_its_odds(item):
    rows = [line.split() for line in item("elven", "helm")[1].splitlines() if "%" in line]
    assert [row[:3] for row in rows] == [
        [">", "leather", "70%"],
        ["copper", "20%", "17"],
        ["wood", "10%", "6"],
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["paper dagger"], "never paper"),
        (["longswrod"], '"long sword"'),
        (["ring"], "28 things"),
        ([], "--all"),
    ],
)
def test_bad_input_names_its_cause(item, words, cause):
    status_, message = item(*words)
    assert status_ == 2 and cause in message
