import json
from datetime import UTC, datetime

import pytest

from palehorse.content import catalogue
from palehorse.storage.moon import calendar_at
from support.commands import palehorse


@pytest.fixture
def monster(monkeypatch, capsys):
    return lambda *words: palehorse(monkeypatch, capsys, "monster", *words)


def test_deaths_figures(monster):
    assert json.loads(monster("death", "--json")[1]) == {
        "name": "Death",
        "level": 30,
        "speed": 12,
        "ac": -5,
        "mr": 100,
        "alignment": 0,
        "difficulty": 34,
        "experience": 1431,
        "weight": 1450,
        "nutrition": 1,
        "attacks": ["touch death-touch 8d8"] * 2,
        "resistances": ["fire", "cold", "sleep", "shock", "poison", "petrification", "drain-level"],
        "hates": [],
    }


def test_every_species_is_listed_with_what_it_hates(monster):
    rows = {row["name"]: row for row in map(json.loads, monster("--all", "--json")[1].splitlines())}
    assert (
        rows.keys() == catalogue.load().species.keys() and rows["soldier ant"]["experience"] == 22
    )
    assert rows["imp"]["hates"] == ["iron", "silver"] and rows["elf zombie"]["hates"] == []
    assert rows["Wizard of Yendor"]["alignment"] == "unaligned"


def test_the_page_for_people_explains_a_hatred(monster):
    page = monster("human", "werewolf")[1]
    assert "werewolf (human)" in page and "Silver does d20 more" in page


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["mind", "flair"], 'Did you mean "mind flayer"?'),
        ([], "Give either a monster"),
        (["Death", "--riders", "nethack-3.6.8"], "Did you mean 'nethack-3.6.7'?"),
    ],
)
def test_bad_input_is_explained(monster, words, complaint):
    status, text = monster(*words)
    assert status == 2 and complaint in text


def test_the_calendar_knows_the_moon_and_friday_the_13th():
    def on(*day):
        return calendar_at(datetime(*day, 23, tzinfo=UTC))

    # The total solar eclipse of April 2024, and the lunar one of March 2025.
    assert (on(2024, 4, 8).moon, on(2025, 3, 13).moon, on(2025, 3, 22).moon) == (
        "new",
        "full",
        "neither",
    )
    assert on(2025, 6, 13).friday_13th and on(2025, 6, 13).hour == 23
