"""The lists of rumours, oracles, epitaphs and hallucinations."""

import re
from collections import Counter

import pytest

from palehorse.content import catalogue, rulesets

USUAL = catalogue.load()
CLASSIC = catalogue.load(rulesets.USUAL.with_additions(False))


def lists(content):
    fields = (name for name in content.writings.__struct_fields__ if name != "novels")
    found = {name: getattr(content.writings, name) for name in fields}
    return found | {"graffiti": content.dungeon.graffiti, "epitaphs": content.dungeon.epitaphs}


def words(text):
    return frozenset(re.findall(r"[\w+]+", text.lower()))


@pytest.mark.parametrize(
    ("name", "least"),
    {
        "rumours": 200, "false_rumours": 200, "oracles": 30, "epitaphs": 100, "graffiti": 60,
        "strange_monsters": 150, "strange_gods": 40, "strange_colours": 40, "strange_liquids": 40,
    }.items(),
)  # fmt: skip
def test_even_the_classic_game_has_plenty(name, least):
    assert len(lists(CLASSIC)[name]) >= least


@pytest.mark.parametrize("content", [USUAL, CLASSIC], ids=["usual", "classic"])
def test_half_of_the_rumours_are_false_and_length_does_not_tell_which(content):
    true, false = content.writings.rumours, content.writings.false_rumours
    assert len(false) == pytest.approx(len(true), rel=0.05)
    means = [sum(map(len, each)) / len(each) for each in (true, false)]
    assert means[0] == pytest.approx(means[1], rel=0.1)


def test_no_list_has_a_line_twice():
    for lines in lists(USUAL).values():
        assert [line for line, times in Counter(map(str.lower, lines)).items() if times > 1] == []


def test_no_two_sayings_are_nearly_alike():
    kinds = ("rumours", "false_rumours", "oracles", "epitaphs", "graffiti", "slogans")
    sayings = [(line, words(line)) for kind in kinds for line in lists(USUAL)[kind]]
    alike = [
        (line, other)
        for at, (line, these) in enumerate(sayings)
        for other, those in sayings[:at]
        if len(these & those) > 0.7 * len(these | those)
    ]
    assert alike == []


def test_the_classic_game_speaks_of_nothing_that_it_lacks():
    added = {each.noun for name, each in USUAL.species.items() if name not in CLASSIC.species}
    lacking = re.compile(rf"\b({'|'.join([*added, 'forge', 'smith', 'Stables'])})\b")
    writings = CLASSIC.writings
    lines = writings.rumours + writings.false_rumours + writings.oracles
    assert list(filter(lacking.search, lines)) == []


def test_no_made_up_name_is_a_real_one():
    peoples = [*USUAL.roles.values(), *USUAL.races.values()]
    real = {god.name for each in peoples for god in each.gods.values()}
    real |= {each.noun for each in USUAL.species.values()}
    writings = USUAL.writings
    made_up = writings.strange_monsters + writings.strange_persons + writings.strange_gods
    assert real.isdisjoint(name.removeprefix("the ") for name in made_up)
