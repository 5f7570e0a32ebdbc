"""The added species against each race, under a rider, and out of a tin."""

import pytest

from palehorse.content import catalogue
from support import invariants
from support.omens import RACES, plain
from support.postures import mount
from support.scenes import AHEAD, ESC, scene

SPECIES = catalogue.load().species
NEW = [name for name, each in SPECIES.items() if each.note and each.frequency]
EDIBLE = [name for name in NEW if "no-corpse" not in SPECIES[name].traits]
GEAR = {"wielding": "iron mace", "wearing": ["iron helmet", "robe"], "hp": 5000}
BOUT = "msmsmsFlFlmsFlmsmsFlms"


@pytest.mark.parametrize("name", NEW)
def test_none_has_a_poison_that_could_kill_outright(name):
    assert not any(each.harm.startswith("poison") for each in SPECIES[name].attacks)


@pytest.mark.soak
@pytest.mark.parametrize("race", RACES)
@pytest.mark.parametrize("name", NEW)
def test_it_fights_every_race(name, race):
    s = plain(AHEAD, x=name, race=race, mode="normal", carrying=["iron mace", "ring"], hp=5000)
    invariants.check(s.toughen().keys("wa" + ESC + BOUT).game)
    assert s.ending is None


@pytest.mark.parametrize("name", NEW)
def test_it_fights_a_rider(name):
    s = mount(scene(AHEAD, x=name, **GEAR)).toughen().keys(BOUT)
    invariants.check(s.game)
    assert s.ending is None and (s.you.mount or s.monster("warhorse"))


def test_a_rider_gets_out_of_a_mithril_web():
    s = mount(scene(AHEAD, x="mithril spider", **GEAR))
    s.until("ms", lambda s: "binds" in s.said, most=60)
    s.level.monsters.clear()
    start = s.you.spot
    s.until("h", lambda s: s.you.spot != start, most=40)


@pytest.mark.parametrize("name", EDIBLE)
def test_it_can_be_tinned_and_eaten(name):
    s = scene(carrying=["blessed tinning kit", "tin opener"], at_hero=f"{name} corpse", hp=500)
    s.keys("aay")
    (tin,) = [item for item in s.you.pack if item.kind == "tin"]
    assert tin.species == name
    s.keys(f"e{tin.letter}y")
    assert s.ending is None and all(item.kind != "tin" for item in s.you.pack)
