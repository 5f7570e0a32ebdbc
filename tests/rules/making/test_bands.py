"""What comes at random comes with its band, and a web with its spider."""

import pytest

from palehorse.rules.making import monsters
from support.journeys import new_game
from support.scenes import ESC, scene


@pytest.mark.parametrize(
    ("thing", "keys"),
    [("scroll of create monster", "ra"), ("wand of create monster", "za"), ("bag of tricks", "aa")],
)
def test_a_created_hill_orc_brings_others(monkeypatch, thing, keys):
    monkeypatch.setattr(monsters, "random_species", lambda t: t.catalogue.species["hill orc"])
    s = scene(carrying=[thing], xl=8, alignment="neutral").keys(keys)
    assert len(s.level.monsters) >= 2


def test_a_new_levels_webs_have_spiders_in_them():
    webs = spiders = 0
    for seed in range(6):
        s = new_game(seed, mode="debug").give("invulnerable").keys("\x16minetown\n" + ESC)
        s.keys(f"\x16{s.level.depth + 2}\n" + ESC)
        webs += sum(trap.kind == "web" for trap in s.level.traps.values())
        spiders += sum(who.form == "giant spider" for who in s.level.monsters.values())
    assert spiders >= webs > 0
