"""The cellars, the drowned city and the roots."""

from collections import Counter

import pytest

from palehorse.content import catalogue, rulesets
from palehorse.content.reading import ContentError
from palehorse.content.terrain import Terrain
from palehorse.levelgen import strata
from palehorse.levelgen.build import build_level
from palehorse.rules.queries.places import ground
from palehorse.state import codec
from palehorse.state.geometry import steps_between
from palehorse.state.place import Place
from palehorse.view.scene import Scene
from palehorse.view.symbols import Look
from support.scenes import scene
from support.surveys import faults, levels


def go_to(s, depth):
    """To an ordinary level, under no omen."""
    plan = s.world.plan["dungeon"]
    plan.specials.pop(depth, None)
    plan.omens.pop(depth, None)
    return s.keys(f"#wizlevelport\n{depth}\n")


def colours(s, what, look):
    return {glyph.colour for glyph in s.game.view.chart.glyphs(look) if glyph.what == what}


@pytest.mark.parametrize(
    ("depth", "wall", "name", "stratum"),
    [
        (8, "brown", "the cellars", "cellars"),
        (9, "cyan", "the drowned city", "city"),
        (17, "cyan", "the drowned city", "city"),
        (18, "magenta", "the roots", "roots"),
    ],
)
def test_each_third_has_its_own_walls_and_name(depth, wall, name, stratum):
    s = go_to(scene(mode="debug"), depth).keys("#wizmap\n")
    for look in (Look(), Look(lines=True)):
        assert colours(s, "terrain wall", look) == {wall}
    assert colours(s, "terrain wall", Look(in_colour=False)) == {"gray"}
    chart = s.game.view.chart
    squares = chart.stage(Scene(), chart.layers(), {}).values()
    masonry = next(square for square in squares if square.terrain == Terrain.WALL)
    assert masonry.ground[0].names[0].endswith(f" in {stratum}")
    assert f"stratum {stratum}" in masonry.ground[-1].names
    assert f"Level {depth}, {name}" in s.keys("#overview\n").screen


@pytest.mark.parametrize(("traits", "line"), [([], "a city here"), (["blind"], "standing water")])
def test_a_stratum_is_announced_once(traits, line):
    s = scene(mode="debug", traits=traits)
    assert line in go_to(s, 11).said
    assert line not in go_to(s.reload(), 12).said


def test_the_classic_game_is_gray_and_square_throughout():
    s = go_to(scene(mode="debug", riders=rulesets.CLASSIC), 12)
    assert "city" not in s.said
    assert colours(s.keys("#wizmap\n"), "terrain wall", Look()) == {"gray"}
    assert not any(is_shaped(s.level, room) for room in s.level.rooms)


def is_shaped(level, room):
    return any(level.terrain[spot] in (Terrain.WALL, Terrain.STONE) for spot in room.spots())


def test_each_third_has_its_own_shapes_and_can_be_walked():
    seen = {depth: Counter() for depth in (3, 13, 20)}
    for t in levels(range(6), seen):
        level = t.level
        assert list(faults(level)) == []
        for room in (room for room in level.rooms if room.is_ordinary and not room.theme):
            is_wet = any(level.terrain[spot] == Terrain.WATER for spot in room.spots())
            seen[level.depth].update(rooms=1, shaped=is_shaped(level, room), wet=is_wet)
        seen[level.depth].update(lava=len(level.pockets))
    cellars, city, roots = seen.values()
    assert not (cellars["shaped"] or cellars["wet"] or cellars["lava"])
    assert city["shaped"] > 0.8 * city["rooms"] and city["wet"] and not city["lava"]
    assert roots["shaped"] > 0.8 * roots["rooms"] and roots["lava"] and not roots["wet"]


def test_shaping_spares_all_but_the_plain_rooms(monkeypatch):
    shape, kept = strata.shape, []

    def watched(dice, level, passes, closets):
        special = [room for room in level.rooms if room.theme or not room.is_ordinary]
        spots = [s for room in filter(None, [*special, level.vault]) for s in room.spots(margin=1)]
        spots += [*level.stairs, *level.traps, *level.engravings, *level.piles, *closets]
        before, count = bytes(level.terrain), len(level.rooms)
        found = shape(dice, level, passes, closets)
        kept.append(all(level.terrain[spot] == before[spot] for spot in spots))
        assert len(level.rooms) == count
        return found

    monkeypatch.setattr(strata, "shape", watched)
    list(levels(range(4), (10, 14, 19, 21)))
    assert kept and all(kept)


def test_the_rogue_level_is_left_as_it_was():
    t = scene().game.context()
    build_level(t, Place("dungeon", t.world.plan["dungeon"].names["rogue"]))
    assert not any(is_shaped(t.level, room) for room in t.level.rooms)


def test_a_vent_lights_its_cavern_and_nobody_lands_in_it():
    t = next(t for t in levels(range(20), [20], traits=["flies"]) if t.level.pockets)
    level = t.level
    assert set(ground.vacancies(t, t.you)).isdisjoint(level.pockets)
    assert codec.unstow(codec.stow(level)).pockets == level.pockets
    lit = [s for s, kind in enumerate(level.terrain) if kind == Terrain.FLOOR and level.lit[s]]
    assert any(steps_between(spot, level.pockets[0]) <= 3 for spot in lit)


def pack(tmp_path, text):
    (tmp_path / "pack.toml").write_text(f'name = "mine"\n{text}')
    return catalogue.find("nethack-3.6.7", [tmp_path])


def test_each_mistake_in_a_stratum_is_named(tmp_path):
    text = """[strata.city]
        floor = "black"
        shaping = [{ kind = "erode", terrain = "ice" }]
        litter = [{ item = ["rock"], at = "x" }]
        [strata.roots]
        branch = "mne"
    """
    with pytest.raises(ContentError) as caught:
        pack(tmp_path, text)
    for cause in (
        "city.floor: black is how",
        "city.shaping: only pillars",
        "no mark 'x'",
        "'mines'",
    ):
        assert cause in str(caught.value)


def test_a_packs_own_stratum_may_use_every_pass_at_its_largest_in_any_order(tmp_path):
    kinds = ["erode", "vent", "pillars", "pool", "widen", "apse", "corners", "grow"]
    passes = ", ".join(f'{{ kind = "{kind}", size = 6 }}' for kind in [*kinds, *reversed(kinds)])
    ruleset = pack(tmp_path, f'[strata.mine]\ndepths = "2-4"\nshaping = [{passes}]')
    for t in levels(range(3), (2, 3, 4), riders=ruleset):
        assert t.level.stratum == "mine" and list(faults(t.level)) == []
