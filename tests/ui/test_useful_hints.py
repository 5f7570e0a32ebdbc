"""A hint gives no advice that the hero can tell is useless."""

import pytest

from palehorse.ui import hints
from support.scenes import scene

ROOM = """
    -------
    |@..xy|
    -------"""


def hint(s, *seen):
    return hints.due(s.game.view, s.game.origin.calling, ["start", *seen])[1]


@pytest.mark.parametrize(
    ("x", "y", "traits", "helps"),
    [
        ("floor", "floor", (), True),
        ("jackal", "floor", (), True),
        ("Ostler", "floor", (), False),
        ("minotaur", "soldier", (), False),
        ("soldier", "jackal", (), True),
        ("jackal", "floor", ("levitation",), False),
    ],
)
def test_elbereth_is_suggested_only_where_it_might_help(x, y, traits, helps):
    s = scene(ROOM, x=x, y=y, traits=traits, hp=30).freeze()
    s.you.hp = 5
    assert ("Elbereth" in hint(s)) == helps and "{pray}" in hint(s)


def test_neither_elbereth_nor_prayer_is_suggested_in_gehennom():
    s = scene(hp=30)
    s.you.hp = 5
    s.level.flags.append("inferno")
    assert hint(s) == "You are badly hurt. Back off and rest."


@pytest.mark.parametrize(("energy", "helps"), [(5, True), (4, False)])
def test_force_bolt_is_suggested_only_to_one_with_the_energy(energy, helps):
    s = scene(ROOM, x="jackal", y="floor", spells=["force bolt"]).freeze()
    s.hero.energy = energy
    assert ("force bolt" in hint(s)) == helps
