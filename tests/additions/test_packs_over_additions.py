"""A user's files, whether they were written before the additions or for them."""

import pytest
from msgspec import json

from palehorse.content import catalogue, rulesets
from palehorse.content.reading import ContentError
from support import packs
from support.commands import palehorse as run
from support.disks import Sitting

WHOLE = """
[monsters.magpie]
symbol = "D"
colour = "black"
level = 20
speed = 9
ac = 0
mr = 0
alignment = 0
difficulty = 22
size = "huge"
weight = 4000
nutrition = 100
"""
LIKE_A_LATER_ONE = '[monsters.jay]\nlike = "magpie"\n[monsters.magpie]\nlike = "red dragon"\n'
OLD_VALLEY = """
[branches.gehennom]
remove-landmarks = [{ level = ["valley"], floors = "1" }]
add-landmarks = [{ name = "valley", level = ["valley"], floors = "1" }]
"""


def figures(species):
    return json.encode(species, enc_hook=repr, order="sorted")


@pytest.fixture
def found(tmp_path):
    def find(text, classic=False):
        return catalogue.find(rulesets.DEFAULT, [packs.write(tmp_path / "mine", text)], classic)

    return find


@pytest.mark.parametrize(("text", "name"), [(WHOLE, "magpie"), (LIKE_A_LATER_ONE, "jay")])
def test_a_pack_that_had_one_of_our_names_first_means_the_same_in_either_game(found, text, name):
    usual, classic = found(text), found(text, classic=True)
    assert usual.additions
    assert figures(catalogue.load(usual).species[name]) == figures(
        catalogue.load(classic).species[name]
    )


def test_so_does_a_ruleset_file(tmp_path):
    (file := tmp_path / "mine.toml").write_text(WHOLE)
    usual, classic = (catalogue.load(catalogue.find(str(file), classic=on)) for on in (False, True))
    assert (
        figures(usual.species["magpie"]) == figures(classic.species["magpie"])
        and usual.themed_rooms
    )


def test_our_rooms_are_never_stocked_with_a_users_namesake(found):
    ours = catalogue.load()
    added = ours.species.keys() - catalogue.load(rulesets.CLASSIC).species.keys()
    placed = ((r, n) for r in ours.themed_rooms.values() for p in r.place for n in p.monster)
    room, name = next((room, name) for room, name in placed if name in added and room.frequency)
    theirs = catalogue.load(found(f'[monsters."{name}"]\nlike = "red dragon"')).themed_rooms
    assert theirs[room.name].frequency == 0 and theirs["rotunda"].frequency


def test_a_few_keys_change_an_addition_and_the_classic_game_says_why_it_cannot(found):
    text = "[monsters.magpie]\nspeed = 3\n[themed-rooms.rotunda]\nfrequency = 0"
    content = catalogue.load(found(text))
    assert (content.species["magpie"].speed, content.species["magpie"].symbol) == (3, "B")
    assert content.themed_rooms["rotunda"].map
    with pytest.raises(ContentError, match="It needs the additions"):
        found(text, classic=True)


def test_a_pack_that_fits_only_the_classic_dungeon_gets_that_and_says_so(
    found, tmp_path, monkeypatch, capsys
):
    ruleset = found(OLD_VALLEY)
    assert not ruleset.additions
    assert "so this is a classic game" in Sitting(riders=ruleset).kill().said
    status, said = run(monkeypatch, capsys, "pack", "check", str(tmp_path / "mine"))
    assert status == 0 and "Its games are classic" in said and "remove-landmarks" in said


def test_changing_one_layout_leaves_the_other(found):
    levels = catalogue.load(found('[levels.castle]\narrival = "Mine."')).levels
    assert levels["castle"].arrival == "Mine." != levels["castle-2"].arrival


def test_a_pack_may_change_a_level_that_only_the_classic_game_has(tmp_path, monkeypatch, capsys):
    text = '[levels.false-tower-1]\narrival = "One."\n[levels.false-tower-2]\narrival = "Two."'
    folder = str(packs.write(tmp_path / "mine", text))
    assert run(monkeypatch, capsys, "pack", "check", folder)[0] == 0


def test_a_mistake_in_an_addition_is_still_a_mistake(found):
    with pytest.raises(ContentError, match=r"mine/mine\.toml, monsters\.magpie\.speed"):
        found('[monsters.magpie]\nspeed = "quick"')
