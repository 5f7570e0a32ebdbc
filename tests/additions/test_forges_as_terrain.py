"""Where forges are, and what else can be done to one."""

import pytest

from palehorse.content import catalogue
from palehorse.content.reading import ContentError
from palehorse.content.terrain import Terrain
from palehorse.levelgen.build import build_level
from palehorse.rules.queries.places.sight import can_see
from palehorse.state.place import Place
from support.forges import at_forge
from support.places import stand
from support.scenes import AHEAD, BESIDE, KICK, scene
from support.themed import visit_themed


def forges_in_the_first_twelve(seed):
    t, found = scene(seed=seed).game.context(), 0
    for floor in range(1, 13):
        build_level(t, Place("dungeon", floor))
        found += t.level.terrain.count(Terrain.FORGE)
    return found


def test_the_upper_dungeon_has_forges():
    assert any(forges_in_the_first_twelve(seed) for seed in range(4))


@pytest.mark.soak
def test_most_games_have_two_or_three_in_the_first_twelve_levels():
    counts = [forges_in_the_first_twelve(seed) for seed in range(40)]
    assert sum(count in (2, 3) for count in counts) > 20


@pytest.mark.classic
def test_the_classic_dungeon_has_none():
    assert not forges_in_the_first_twelve(0)


@pytest.mark.parametrize(("terrain", "seen"), [("forge", True), ("cold-forge", False)])
def test_only_a_lit_forge_glows_in_the_dark(terrain, seen):
    s = scene(AHEAD, lit=False, x=terrain)
    assert can_see(s.game.context(), s.at("x") + 1) == seen


def test_it_is_announced_and_can_be_looked_at_and_travelled_to():
    s = scene(AHEAD, x="forge")
    assert s.game.view.chart.describe(s.at("x")) == "forge"
    assert "There is a forge here." in s.keys("_{.").said and s.you.spot == s.at("x")
    assert "1 forge" in s.keys("\x0f").screen.lower()


def test_a_wish_builds_one_only_in_debug_mode():
    assert scene(mode="debug").keys("#wizwish\nforge\n").terrain("@") == Terrain.FORGE
    s = scene(carrying=["wand of wishing"]).keys("zaforge\nnothing\n")
    assert s.terrain("@") == Terrain.FLOOR


@pytest.mark.parametrize(
    ("thing", "told", "kept"),
    [
        ("scroll of identify", "up in flames", False),
        ("scroll of fire", "warm", True),
        ("Book of the Dead", "warm", True),
        ("potion of oil", "goes up in flames", False),
        ("potion of water", "Steam", False),
        ("club", "smoulders", True),
        ("greased dagger", "burns off", True),
        ("dagger", "#forge", True),
    ],
)
def test_what_is_dipped_meets_the_fire(thing, told, kept):
    s = at_forge(thing).keys("#dip\nay")
    assert told in s.said and bool(s.you.pack) == kept


def test_it_cannot_be_written_on_or_drunk_from():
    assert "can't write on the forge" in at_forge().keys("E").said
    assert "trough" in at_forge().keys("q").said


def test_a_kick_scatters_sparks_or_hurts():
    said = scene(BESIDE, x="forge").keys(f"{KICK}l").said
    assert "Sparks" in said or "Ouch" in said


@pytest.mark.parametrize("terrain", ["forge", "cold-forge"])
def test_digging_wrecks_it(terrain):
    s = at_forge("wand of digging", at_hero=terrain, flags=["hard-floor"]).keys("za>")
    assert "falls in" in s.said and s.terrain("@") == Terrain.FLOOR


@pytest.mark.parametrize(("thing", "keys"), [("wand of cold", "zal"), ("potion of water", "tal")])
def test_cold_or_water_takes_a_heat(thing, keys):
    s = scene("-----\n|@.x|\n-----", x="forge", carrying=[thing], traits=["cold-resistance"])
    s.level.fixture(s.at("x")).heats = 1
    assert "goes cold" in s.keys(keys).said and s.terrain("x") == Terrain.COLD_FORGE


def test_the_horners_forge_is_lit_by_wood_and_nothing_else():
    s = visit_themed("horners-workshop", carrying=["dagger", "club"])
    assert stand(s, s.at("firebox")).keys("da").terrain("hearth") == Terrain.COLD_FORGE
    assert s.keys("db").terrain("hearth") == Terrain.FORGE and "club" not in s.pile("firebox")


def test_the_silversmith_gets_out_only_when_the_last_of_the_silver_is_taken():
    s = visit_themed("silversmiths-cell", carrying=["rock"])
    assert s.level.monsters[s.at("cell")].attitude == "hostile"
    assert stand(s, s.at("latch")).keys(",a\n").terrain("gate") == Terrain.BARS
    s.keys(",da")
    assert stand(s, s.room.middle).keys("s").terrain("gate") == Terrain.DOORWAY


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('heats = "1-3"', "forging.heats"),
        ("ruined = 90\nmarred = 20", "forging.ruined"),
        ("least = 99\nmost = 90", "least"),
    ],
)
def test_a_pack_with_impossible_figures_is_refused(tmp_path, line, fault):
    (tmp_path / "pack.toml").write_text('name = "hot"')
    (tmp_path / "fire.toml").write_text(f"[forging]\n{line}")
    with pytest.raises(ContentError, match=f"fire.toml.*{fault}"):
        catalogue.find("nethack-3.6.7", [tmp_path])
