"""The keys are NetHack 3.6's in every layout, and the help answers a player who is stuck."""

import pytest

from palehorse.content.terrain import Terrain
from palehorse.ui.keys import Keymap, ctrl
from palehorse.ui.pages import guide, predicaments
from support.configured import configured
from support.scenes import AHEAD, scene
from support.tapping import control

# What 3.6.7 says of each key when asked with &, less v, ! and ^Z, which the manual accounts for.
NETHACK = """
    ^D kick ^O overview ^P prevmsg ^R redraw ^T teleport ^X attributes ^A redo " seeamulet
    $ showgold & whatdoes ( seetools ) seeweapon * seeall + showspells , pickup . wait / whatis
    : look ; glance < up = seerings > down ? help @ autopickup A takeoffall C name D droptype
    E engrave I inventtype O options P puton Q quiver R remove S save T takeoff V history W wear
    X twoweapon Z cast [ seearmor \\ known ^ showtrap _ travel ` knownclass a apply c close d drop
    e eat f fire i inventory o open p pay q quaff r read s search t throw w wield x swap z zap
    M-2 twoweapon M-? ? M-A annotate M-C conduct M-N name M-O overview M-R ride M-T tip M-a adjust
    M-c chat M-d dip M-e enhance M-f force M-i invoke M-j jump M-l loot M-m monster M-n name
    M-o offer M-p pray M-q quit M-r rub M-s sit M-t turn M-u untrap M-v version M-w wipe
""".split()  # noqa: SIM905
ROSES = {
    0: "yku h.l bjn", -1: "zku h.l bjn", 1: "789 4.6 123", 2: "789 4.6 123", 3: "123 4.6 789",
    4: "123 4.6 789",
}  # fmt: skip


def person(layout=0, browser=False, **details):
    s = configured(f"OPTIONS=number_pad:{layout},!hints", pauses=True, **details)
    s.interface.console.logs = browser
    s.interface.reconfigure(s.interface.console.settings)
    return s


def press(s, *keys):
    for key in keys:
        s.interface.press(key)
    return s


def page(s):
    return " ".join(" ".join(line.text for line in control(s).lines).split())


def found(query, layout=0):
    return page(person(layout).keys(f"?s{query}\n"))


def test_each_of_nethacks_keys_is_bound_as_it_is_there():
    keymap = Keymap()
    for key, name in zip(NETHACK[::2], NETHACK[1::2], strict=True):
        assert key in keymap.keys_for(name)
    assert Keymap(1).bindings[ctrl("n")] == "annotate"


@pytest.mark.parametrize("browser", [False, True])
@pytest.mark.parametrize("layout", ROSES)
def test_each_layout_steps_and_aims_as_its_help_shows(layout, browser):
    s, rows = person(layout, browser), ROSES[layout].split()
    drawn = [" ".join(row).replace(".", "@") for row in rows]
    for keys in ("?a", "?b"):
        assert all(row in page(s.keys(keys)) for row in drawn)
        s.keys("\x1b")
    asked = s.keys("o?").screen
    assert all(row in asked for row in drawn)
    assert "no door" in s.keys(rows[0][0]).said
    for y, row in enumerate(rows, -1):
        for x, key in enumerate(row, -1):
            start = s.you.spot
            assert s.keys(key).you.spot == start + 80 * y + x
            s.keys(rows[1 - y][1 - x])


@pytest.mark.parametrize(
    ("layout", "told"), [(-1, "hjklzubn"), (1, "8 is north"), (3, "2 is north")]
)
def test_a_wrong_direction_names_the_layouts_keys(layout, told):
    assert told in person(layout).keys("ox").said


@pytest.mark.parametrize(
    ("layout", "five", "alt_five"), [(1, "G", "g"), (2, "g", "G"), (3, "G", "g"), (4, "g", "G")]
)
def test_five_is_a_run_prefix_on_the_top_row_and_the_keypad(layout, five, alt_five):
    prefixes = Keymap(layout).prefixes
    assert (prefixes["5"], prefixes["M-5"]) == (prefixes[five], prefixes[alt_five])
    for key in ("5", "KP5"):
        s = person(layout)
        start = s.you.spot
        assert press(s, key, "6").you.spot == start + 6


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("locked", ["^D #kick", "a #apply unlock", "M-f #force", "M-u #untrap"]),
        ("How do I open a locked door?", ["#kick", "#apply"]),
        ("stuck", ["#search", "#untrap", "#pray"]),
        ("trapped", ["#untrap", "#up"]),
        ("I'm hungry", ["#eat", "#pray"]),
        ("cursed", ["#read", "#dip"]),
        ("too heavy", ["#drop", "#inventory"]),
        ("doors", ["#open", "#close", "#kick"]),
        ("pet", ["#throw", "#name"]),
        ("stairs", ["> #down", "< #up", "#travel"]),
        ("run", ["G, then a way"]),
    ],
)
def test_the_search_finds_commands_by_the_trouble_that_they_mend(query, wanted):
    text = found(query)
    assert all(each in text for each in wanted), text


def test_the_search_names_the_players_own_keys():
    assert "k ^D #kick" in found("locked", layout=1)


@pytest.mark.parametrize("keys", ["?a", "?b", "?s^D\n", "?sM-\n", "?sctrl\n", "?skick\n"])
def test_the_help_says_what_the_signs_for_ctrl_and_alt_mean(keys):
    s = person().keys(keys)
    assert "^D means hold Ctrl" in s.screen and "M-p, hold Alt" in s.screen


def test_how_to_play_is_one_page():
    assert "(end)" in person().keys("?a").screen


def test_a_key_is_explained_in_full():
    assert person().keys("&\x04").top.startswith("^D (Ctrl-D)")
    assert press(person(), "&", "M-p").top.startswith("M-p (Alt-p)")


def test_every_remedy_is_a_command_and_fits_its_row():
    for each in predicaments.PREDICAMENTS:
        assert each.remedies.keys() <= guide.commands(debug=False).keys()
        assert max(map(len, each.remedies.values())) <= 56


def test_capital_m_runs_and_picks_nothing_up():
    for keys, picks_up in (("L", True), ("Ml", False)):
        s = person(picture=AHEAD, x="50 gold pieces").keys(keys)
        assert s.you.spot >= s.at("x") and bool(s.status.gold) == picks_up


def test_to_an_agent_capital_m_is_still_one_whole_action():
    s = scene()
    start = s.you.spot
    assert s.keys("Ml").you.spot == start + 1


def test_ctrl_e_finds_what_is_hidden_in_debug_mode():
    s = person(picture=AHEAD, x="secret-door", mode="debug").keys("\x05")
    assert s.terrain("x") == Terrain.CLOSED_DOOR and s.status.turn == 1
