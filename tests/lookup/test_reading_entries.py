"""The encyclopedia by keys, on the command line and at its addresses."""

import html
import json
import re

import pytest

from palehorse.content.lore import Subject
from palehorse.content.rulesets import USUAL
from palehorse.lookup import encyclopedia
from palehorse.ui.pages import entry_lines
from palehorse.ui.screen import COLUMNS
from support import packs, tapping
from support.commands import palehorse
from support.scenes import BESIDE, ESC, scene
from support.servers import visit


def opening(kind, name):
    prose, facts = encyclopedia.entry(USUAL, Subject(kind, name))[2:]
    return " ".join((prose[0] if prose else facts[0].text).split()[:6])


def read(s):
    return "\n".join(line.text for line in s.interface.console.control.lines)


@pytest.mark.parametrize(
    ("thing", "kind", "name"),
    [
        ("floating eye", "monsters", "floating eye"),
        ("apple", "objects", "apple"),
        ("seen pit", "traps", "pit"),
        ("fountain", "terrain", "fountain"),
    ],
)
def test_whatever_is_on_a_square_is_read_about_in_every_way(thing, kind, name):
    s = scene(BESIDE, x=thing).freeze()
    turn, start = s.world.turn, opening(kind, name)
    assert start not in s.keys(";l.").screen
    for keys in (";l:", "//l.", f"/m{name}\n", f"?l{name}\n", "#therecmdmenu\nl/"):
        assert start in s.keys(keys).screen, keys
        s.keys(ESC)
    assert start in tapping.pick(tapping.there(s), "Read about it").screen
    assert s.world.turn == turn


def test_the_heros_square_tells_of_the_hero_and_its_menu_of_what_lies_there():
    s = scene(at_hero=["fountain", "apple"], role="Valkyrie", race="dwarf").keys(":")
    text = read(s.keys("//."))
    assert opening("roles", "Valkyrie") in text and opening("races", "dwarf") in text
    text = read(s.keys(ESC + "#herecmdmenu\n/"))
    assert opening("objects", "apple") in text and opening("terrain", "fountain") in text


def test_a_corpse_is_read_with_its_species():
    assert opening("monsters", "newt") in scene(carrying=["newt corpse"]).keys("/ia").screen


def test_a_symbol_a_part_of_a_name_and_a_near_miss_each_offer_a_menu():
    s = scene()
    assert "hell hound" in s.keys("/?d").screen
    assert "master mind flayer" in s.keys(ESC + "/mflayer\n").screen
    assert "Did you mean" in s.keys(ESC + "/mfloting eye\n").screen
    assert opening("monsters", "floating eye") in s.keys("a").screen
    assert "unseen" in s.keys(ESC + "/?I").top


def test_browsing_goes_down_by_kind_and_class_and_back_up():
    s = scene().keys("/b")
    assert all(kind.heading in s.screen for kind in encyclopedia.KINDS.values())
    assert "soldier ant" in s.keys("aa").screen
    assert "(monster)" in s.keys("a").top
    assert "a - " in s.keys(ESC).screen and "Artifacts" in s.keys(ESC * 2).screen
    assert "Artifacts" not in s.keys(ESC).screen


@pytest.mark.soak
def test_every_entry_has_a_body_and_fits_the_screen():
    for subjects in encyclopedia.contents(USUAL).values():
        for subject in subjects:
            lines = entry_lines.of(encyclopedia.entry(USUAL, subject))
            assert lines[2:] and max(len(line.text) for line in lines) < COLUMNS, subject


@pytest.fixture
def lore_of(monkeypatch, capsys):
    return lambda *words: palehorse(monkeypatch, capsys, "lore", *words)


def test_the_command_prints_prose_and_then_facts(lore_of):
    status, text = lore_of("floating", "eye")
    assert status == 0 and 0 < text.index(opening("monsters", "floating eye")) < text.index("Level")
    assert "\n  red dragon\n" in lore_of("dragon")[1]
    assert "long sword" in lore_of("-1 long sword")[1]


def test_json_is_a_line_for_each_entry(lore_of):
    assert [json.loads(x)["kind"] for x in lore_of("gnome", "--json")[1].splitlines()] == [
        "monsters",
        "races",
    ]
    everything = list(map(json.loads, lore_of("--all", "--json")[1].splitlines()))
    assert {"newt", "Excalibur", "Sokoban", "Moloch"} <= {each["name"] for each in everything}
    assert all(each["text"] for each in everything)
    assert len({(each["name"], each["kind"]) for each in everything}) == len(everything)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["fountian"], 'Did you mean "fountain"?'),
        (["magpie", "--classic"], "classic game leaves out"),
        (["Red Horse"], "evilhack"),
        ([], "--all"),
        (["newt", "--all"], "--all"),
        (["newt", "--jsno"], "Unknown option: --jsno"),
        (["newt", "--json", "--markdown"], "not both"),
    ],
)
def test_the_command_refuses_with_the_cause(lore_of, words, said):
    status, text = lore_of(*words)
    assert status == 2 and said in text


def test_the_command_takes_a_ruleset(lore_of):
    assert lore_of("Red Horse", "--riders", "evilhack")[1].startswith("Red Horse (monster)")


@pytest.fixture
def unruly(tmp_path):
    text = '[monsters."a/b <i>"]\nlike = "newt"\n[lore.monsters]\n'
    return packs.write(tmp_path / "p", text + '"a/b <i>" = "<b>[[x]] *y* \\u001b[2J"')


@pytest.mark.parametrize(
    ("flags", "markup"), [([], "\x1b"), (["--wikitext"], "[[x]]"), (["--markdown"], " *y*")]
)
def test_a_packs_prose_stays_text(lore_of, unruly, flags, markup):
    status, text = lore_of("a/b <i>", "--pack", unruly, *flags)
    assert status == 0 and "2J" in text and markup not in text


def fetched(*paths, **options):
    pages = []

    async def story(new_browser):
        browser = new_browser()
        pages.extend([await browser.get(path) for path in paths])

    visit(story, **options)
    return pages


def test_each_entry_has_an_address_that_the_index_and_a_search_lead_to():
    lobby, calculator, index, shelf, entry, found, part, miss, wrong = fetched(
        *("/", "/calculator?about=monster&monster=newt", "/lore", "/lore/places"),
        *("/lore/places/Mines%27%20End", "/lore?q=mines+end", "/lore?q=flayer"),
        *("/lore/monsters/jakal", "/lore?riders=nope"),
    )
    assert 'href="/lore"' in lobby[1] and 'href="/lore?q=newt"' in calculator[1]
    assert 'href="/lore/places"' in index[1] and "/lore/places/Mines%27%20End" in shelf[1]
    assert entry == found and opening("places", "Mines' End") in html.unescape(entry[1])
    assert part[0] == 200 and "/lore/monsters/mind%20flayer" in part[1]
    assert miss[0] == 404 and "/lore/monsters/jackal" in miss[1]
    assert wrong[0] == 400 and "not a ruleset" in wrong[1]


def test_every_part_of_the_index_is_served_under_a_ruleset_that_its_links_keep():
    for status, text in fetched(*(f"/lore/{x}?riders=evilhack" for x in encyclopedia.KINDS)):
        links = re.findall(r'href="(/lore/[^"]*)"', text)
        assert status == 200 and links and all(x.endswith("?riders=evilhack") for x in links)


def test_a_hosts_pack_has_pages_on_which_its_words_are_text(unruly):
    pages = fetched("/lore?q=a/b+<i>", "/lore?q=<i>xyzzyq", ruleset=packs.with_packs(unruly))
    assert "&lt;b&gt;" in pages[0][1] and not any("<i>" in text for _, text in pages)
