"""Everything has a tile, every tile has something, and a pack's are checked."""

import itertools
from functools import cache, partial
from xml.etree import ElementTree

import pytest

from palehorse.content import catalogue, rulesets, tiles
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.shape import Shape
from palehorse.rules.queries.words import item_names
from palehorse.web import tile_sets
from support import commands, packs
from support.boards import Shown
from support.packs import EXAMPLE
from support.scenes import AHEAD, scene

DOT = 'shapes = ["tint circle 16 16 3"]'
MISTAKES = {
    f'[tiles."monster jakal"]\n{DOT}': ("tiles.monster jakal", "nothing", "'monster jackal'"),
    f'[tiles."object bag of holding"]\n{DOT}': ("bag of holding", "look", "'object bag'"),
    f"[tiles.jackal]\n{DOT}": ("tiles.jackal", "'monster jackal'"),
    f'[tiles."terrain ice 3"]\n{DOT}': ("tiles.terrain ice 3", "needs 'terrain ice 2'"),
    f'[tiles."class a"]\nalso = ["trap pitt"]\n{DOT}': ("tiles.class a.also", "'trap pit'"),
    f'[tiles."class b"]\nalso = ["class a"]\n{DOT}': ("tiles.class b.also", "stands for"),
    '[tiles."class c"]\nunder = ["part figur"]': ("tiles.class c.under", "'part figure'"),
    '[tiles."part own"]\nunder = ["part own"]': ("tiles.part own.under", "no other tile"),
    '[tiles."class d"]\nshapes = ["tint M1 2 L3"]': ("tiles.class d.shapes", "'L3'"),
    '[tiles."class e"]\nshapes = ["red circle 1 2 3"]': ("tiles.class e.shapes", "'red'"),
    '[tiles."class f"]\nshapes = ["tint rect 1 2"]': ("tiles.class f.shapes", "4 numbers"),
    '[tiles."class g"]\noutline = false': ("tiles.class g.shapes", "nothing to draw"),
    f'[tiles."class h"]\nglint = true\n{DOT}': ("tiles.class h.glint", "only a material"),
    '[tiles."material iron"]\npaints = ["#fff", "red", "#000"]': ("iron.paints", "a tint"),
    '[tiles."colour red"]\npaints = ["#fff"]': ("tiles.colour red.paints", "a tint"),
    f'[tiles."material wax"]\npaints = ["#fff", "#fff", "#fff"]\n{DOT}': ("wax.shapes", "fixed"),
    f'[tiles."part big"]\nshapes = {["tint rect 1 1 1 1"] * 100}\n'
    f'[tiles."class i"]\nunder = {["part big"] * 4}': ("tiles.class i.under", "300 shapes"),
}


@pytest.fixture
def palehorse(monkeypatch, capsys):
    return partial(commands.palehorse, monkeypatch, capsys)


@cache
def catalogues():
    return [catalogue.load(RulesetFiles(name, additions=True)) for name in rulesets.NAMES]


@cache
def subjects():
    return {name for content in catalogues() for name in tiles.subjects(content)}


def test_every_terrain_trap_class_role_category_and_material_has_a_tile():
    optional = ("monster ", "object ", "branch ", "stratum ", "omen ")
    needed = {n for n in subjects() if not n.startswith(optional) and not n.endswith("male")}
    assert {name for name in needed if " in " not in name} - tiles.of(None).keys() == set()


def test_every_look_can_have_a_tile_and_only_those_told_by_colour_or_label_go_without():
    t, pictures = scene().game.context(), tiles.of(None)
    plain = ("potion", "scroll", "spellbook", "ring", "wand", "gem")
    for content in catalogues():
        for kind in content.objects.values():
            for look in content.appearances.get(kind.shuffled, [None]):
                t.world.discoveries.appearances[kind.name] = look
                name = f"object {item_names.appearance(t, kind)}"
                felt = f"object {kind.felt or item_names.class_noun(t, kind)}"
                assert name in subjects() and felt in subjects()
                assert name in pictures or kind.category in plain


def test_no_shipped_tile_is_unreachable():
    shipped, pictures = tiles.shipped(), tiles.of(None)
    used = {name for tile in shipped.values() for name in tile.under}
    assert used <= shipped.keys()
    for name in pictures:
        assert name in used if name.startswith("part ") else tiles.varied(name) in subjects()
        if tiles.varied(name) != name and name[-1] != "2":
            assert f"{name[:-1]}{int(name[-1]) - 1}" in pictures
    names = [each for name, tile in shipped.items() for each in (name, *tile.also)]
    assert len(names) == len(set(names))


def _rgb(paint):
    return [int(paint[at : at + 2], 16) for at in (1, 3, 5)]


def _luminance(paint):
    parts = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in _rgb(paint)]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def test_materials_differ_from_each_other_and_every_tint_stands_out_from_the_floor():
    painted = {name: each for name, each in tiles.of(None).items() if each.paints}
    for name, each in painted.items():
        assert (_luminance(each.paints[0]) + 0.05) / (_luminance("#2b2b33") + 0.05) > 2, name
    materials = [name for name in painted if name.startswith("material ")]
    for pair in itertools.combinations(materials, 2):
        one, other = (_rgb(painted[name].paints[0]) for name in pair)
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) > 30, pair


@pytest.mark.parametrize("path", ["M1,2 3,4z", "M.5.5l1-1", "m1 1a2 2 0 011 1Z M4 4h0"])
def test_a_path_may_be_as_terse_as_svg_allows(path):
    assert Shape(f"tint {path}").path == path


@pytest.mark.parametrize(
    "text",
    ["M1", "M1 2 3", "M1 1 C1 2 3 4", "M1 1 a2 2 0 5 1 1 1", "M1 1z 3", "L1 1", 'M1 1"/><a', ""],
)
def test_a_malformed_path_is_refused(text):
    with pytest.raises(ValueError, match="path"):
        Shape(f"tint {text}")


def test_each_mistake_in_a_packs_tiles_is_told_by_file_and_key(palehorse, tmp_path):
    files = {f"{n:02}": text for n, text in enumerate(MISTAKES)}
    status, complaint = palehorse("pack", "check", packs.write(tmp_path / "p", **files))
    lines = complaint.splitlines()
    assert status == 2 and len(lines) == len(MISTAKES), complaint
    for n, words in enumerate(MISTAKES.values()):
        assert any(all(w in line for w in (f"p/{n:02}.toml", *words)) for line in lines), words


def test_a_packs_things_have_its_tiles_or_else_their_classs_or_their_letter(tmp_path):
    text = '[monsters.blot]\nlike = "newt"\nsymbol = "8"'
    ours = packs.with_packs(EXAMPLE, packs.write(tmp_path, text))
    legend = {"x": "soot moth", "y": "Snuffer", "z": "blot", "w": "amber spear"}
    picture = AHEAD.replace("x...", "xyzw")
    shown = Shown(scene(picture, riders=ours, role="Lamplighter", **legend))
    assert [shown.tiles(mark)[0] for mark in "xyz"] == ["monster soot moth", "class W", "glyph 8"]
    assert shown.tiles("@")[-1] == "role Lamplighter"
    assert shown.sprites("w") == [("object spear", "material amber", "")]
    assert shown.frame["tiles"] != tile_sets.of(catalogue.load()).address


def test_a_pack_can_paint_over_one_of_ours_and_its_ground_is_not_mixed_with_ours(tmp_path):
    text = f'[tiles."role Monk"]\nunder = ["role Monk"]\n{DOT}\n[tiles."terrain floor"]\n{DOT}'
    pictures = tiles.of(catalogue.load(packs.with_packs(packs.write(tmp_path, text))))
    assert pictures["role Monk"].shapes[:-1] == tiles.of(None)["role Monk"].shapes
    assert "terrain floor 2" not in pictures and "terrain water 2" in pictures


def test_the_sheet_has_each_of_a_packs_tiles(palehorse, tmp_path):
    out = tmp_path / "tiles.svg"
    assert palehorse("pack", "tiles", str(EXAMPLE), "--out", str(out))[0] == 0
    labels = [each.text for each in ElementTree.parse(out).findall("{*}text")]
    assert {"role Lamplighter", "material amber"} <= set(labels) and "#ffa22e" in out.read_text()
    status, complaint = palehorse("pack", "tiles", "--match", "nonesuch", "--out", str(out))
    assert status == 2 and "no such tiles" in complaint
