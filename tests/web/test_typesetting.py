"""What a terminal lays out by spaces reaches a page as paragraphs and tables."""

from textwrap import wrap

import pytest

from palehorse.ui.widgets import menus
from palehorse.ui.widgets.console import Console
from palehorse.web import columns, typeset
from palehorse.web.panels import Panels
from support.scenes import scene

PROSE = "A well-made blade is of no use to one who leaves it in the shop, " * 4 + "said she."


def parts(s):
    s.interface.screen()
    return Panels().of(s.interface)


def cells(s):
    blocks = parts(s)["asks"]["blocks"]
    return [row["cells"] for each in blocks if each["kind"] == "table" for row in each["rows"]]


def texts(s):
    return [each["text"] for each in parts(s)["asks"]["blocks"] if "text" in each]


@pytest.mark.parametrize("lines", [[PROSE], wrap(PROSE, 60), wrap(PROSE, 74)])
def test_prose_is_one_paragraph_however_it_was_wrapped(lines):
    assert [each["text"] for each in typeset.page(Console(), menus.text_lines("", lines))] == [
        PROSE
    ]


def test_a_list_of_long_names_is_not_taken_for_prose():
    lines = ["a blessed greased thoroughly rusty +2 pair of iron shoes named Old", "a dagger"]
    assert [each["text"] for each in typeset.plain(lines)] == lines


def test_columns_are_found_by_their_gutters_and_no_cell_is_cut():
    lines = ["     dagger      Basic  1", "^D   bare handed combat", "李   axe         Expert"]
    assert columns.split(["Odds Weight", " 80%     30", "  5%      7"])[0] == ("Odds", "Weight")
    assert [row[0] for row in columns.split(lines)] == ["", "^D", "李"]
    assert columns.split(["bare handed combat  a", "axe                 b"])[0][0].endswith(
        "combat"
    )


def test_spells_skills_and_a_monsters_page_are_tables():
    s = scene(spells=["force bolt"])
    assert cells(s.keys("+"))[0] == ["Name", "Level", "School", "Fail", "Retention"]
    assert cells(s)[1][:3] == ["force bolt", "1", "attack"]
    assert parts(s.keys("\x1bZ"))["asks"]["rows"][0]["labels"][3] == "Fail"
    facts = dict(cells(s.keys("\x1b/mArchon\n")))
    assert "speed 16, AC -6, MR 80" in facts["Figures"] and max(map(len, facts.values())) > 66


def test_the_skills_are_one_table_under_their_headings():
    s = scene()
    s.interface.console.pauses = True
    s.keys("#enhance\n")
    title, skills = parts(s)["asks"]["blocks"]
    assert title["kind"] == "title" and skills["rows"][0]["caption"] == "Fighting"
    assert ["dagger", "of Expert"] in [row["cells"][:3:2] for row in skills["rows"]]


def test_the_encyclopedias_paragraphs_are_whole():
    blocks = parts(scene().keys("/mDeath\n"))["asks"]["blocks"]
    prose = [block["text"] for block in blocks if block["kind"] == "text"]
    assert prose and all(text.endswith((".", ".)")) for text in prose)


def test_an_objects_name_is_never_cut_into_cells():
    s = scene(carrying=["dagger", "dagger"])
    s.item("a").name = "one    two"
    assert not any("cells" in row for row in parts(s.keys("i"))["asks"]["rows"])
