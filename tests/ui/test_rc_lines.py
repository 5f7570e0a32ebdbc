"""Each line of a configuration file works, or is an error that says why."""

from functools import partial

import pytest

from palehorse.storage import preferences
from palehorse.ui.config import rcfile
from support.commands import palehorse
from support.configured import cell, configured, rc_check
from support.disks import Sitting
from support.scenes import AHEAD, BESIDE


@pytest.fixture
def check(monkeypatch, capsys, home):
    return partial(rc_check, monkeypatch, capsys, home)


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("OPTIONS=!autopickup # no", {"autopickup": False}),
        ("OPTIONS=time #not color, autodig", {"time": True}),
        ("OPTIONS=time, # autodig", {"time": True}),
        ("OPTIONS=time # see C:\\\nOPTIONS=autodig", {"time": True, "autodig": True}),
        ("OPTIONS=name:Ged # me", {"name": "Ged"}),
        ("NAME=Ged # me", {"name": "Ged"}),
        ("OPTIONS=name:Agent #7", {"name": "Agent #7"}),
        ("OPTIONS=name:Zoe\u0308", {"name": "Zoë"}),
        ("OPTIONS=pickup_types:$= # and rings", {"pickup_types": "$="}),
        ("OPTIONS=disclose:+i #k -d", {"disclose": "+i #v -o"}),
        ("OPTIONS=boulder:#,time", {"boulder": "#", "time": True}),
        ("OPTIONS=boulder:,,time", {"boulder": ",", "time": True}),
        ('OPTIONS="time,name:Ged"', {"time": True, "name": "Ged"}),
        ("OPTIONS=!!time", {"time": True}),
        ("OPTIONS=gender:!male,!align:chaotic", {"gender": "female", "align": "!chaotic"}),
    ],
)
def test_an_option_is_read_as_it_was_meant(check, line, options):
    found = check(line)
    assert (found["options"], found["errors"], found["ignored"]) == (options, [], [])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("OPTIONS=time color", "is no option"),
        ("OPTIONS=!autopikup", "'autopickup'"),
        ("OPTIONS=pickup:$", "could be pickup_burden or"),
        ("OPTIONS=!time:true", "is a switch"),
        ("OPTIONS=!number_pad:1", "both a ! and a value"),
        ("OPTIONS=number_pad:5", "cannot be '5'"),
        ("OPTIONS=pickup_burden:none", "cannot be"),
        ("OPTIONS=msg_window:scroll", "cannot be"),
        ("OPTIONS=disclose:i-", "cannot be"),
        ("OPTIONS=gender:femail", "'female'"),
        ("OPTIONS=align:good", "chaotic"),
        ("OPTIONS=race:elff", "'elf'"),
        ("OPTIONS=role:wizzard", "'wizard'"),
        ("OPTIONS=symset:plian", "no symset"),
        ("OPTIONS=fruit:" + "a" * 33, "at most 32"),
        ("OPTIONS=catname:" + "a" * 61, "at most 60"),
        ("OPTIONS=name:" + "a" * 201, "at most 200"),
        ("OPTIONS=boulder:岩", "one column"),
        ("OPTIONS=hilite_status:condition/stoen/red", "'stone'"),
        ("OPTIONS=hilite_status:hitpoints/<5O%/red", "cannot be '<5o%'"),
        ("SYMBOLS=S_bolder:0", "S_boulder"),
        ("BIND=^E:engrve", "'engrave'"),
        ("BIND=ctrl+e:engrave", "not a key"),
        ('MENUCOLOR="x"=', "colour is missing"),
        (r'MENUCOLOR="(a)\1"=red', "back-references"),
        ('MSGTYPE=stop "slowing" down', "closing quote"),
        ("CHOOSE=a,b\n[a]\n[c]", "no section [b]"),
        ("CHOOSE=a\n[a]\n[b]\nOPTIONS=number_pad:9", "cannot be '9'"),
    ],
    ids=lambda text: text[:40],
)
def test_what_cannot_work_is_an_error_that_says_why(check, line, words):
    found = check(line)
    assert [words in each["message"] for each in found["errors"]] == [True], found
    assert not found["options"]


@pytest.mark.parametrize(
    "line",
    [
        "OPTIONS=guicolor",
        "OPTIONS=font_menu:Courier New",
        "OPTIONS=role:Convict",
        "OPTIONS=msghistory:5000",
        "OPTIONS=hilite_status:hitpoints-max/up/green",
        "SYMBOLS=S_vodbridge:.",
        "BIND=!:shell",
        "BIND=g:getpos.pick",
    ],
)
def test_what_only_nethack_has_is_listed_and_is_no_error(check, line):
    found = check(line)
    assert len(found["ignored"]) == 1 and not found["errors"]


@pytest.mark.parametrize(
    ("line", "symbol"),
    [
        ("OPTIONS=S_boulder:0", "0"),
        (r"SYMBOLS=S_boulder:\o060", "0"),
        (r"SYMBOLS=S_boulder:\x30 # zero", "0"),
        (r"OPTIONS=boulder:\O60", "0"),
        (r"SYMBOLS=S_boulder:\m~", "■"),
        ("SYMBOLS=S_boulder:',',S_ghost:8", ","),
        ("SYMBOLS=S_boulder: #", "#"),
        ("SYMBOLS=S_boulder:8\nOPTIONS=boulder:0", "0"),
    ],
)
def test_a_symbol_is_spelled_as_in_nethack(line, symbol):
    assert configured(line, AHEAD, x="boulder").symbol("x") == symbol


@pytest.mark.parametrize(
    ("mode", "keys", "across", "down"),
    [
        (-1, "z", -1, -1),
        (-1, "Z", -2, -2),
        (-1, "\x1a", -2, -2),
        (0, "y", -1, -1),
        (1, "7", -1, -1),
        (1, "56", 6, 0),
        (2, "2", 0, 1),
        (3, "1", -1, -1),
        (3, "8", 0, 1),
        (4, "9", 1, 1),
    ],
)
def test_every_number_pad_mode_moves(mode, keys, across, down):
    s = configured(f"OPTIONS=number_pad:{mode}").keys(keys)
    assert s.you.spot - s.at("@") == across + 80 * down


def test_a_german_keyboard_zaps_and_casts_with_y_and_aims_with_z():
    s = configured("OPTIONS=number_pad:-1", carrying=["wand of digging"], spells=["force bolt"])
    assert "force bolt" in s.keys("Y").screen and "zap" in s.keys("\x1by").top
    assert "not a direction" not in s.keys("az").said and s.world.turn == 2


@pytest.mark.parametrize(("mode", "like"), [(1, "G"), (2, "g"), (3, "G"), (4, "g")])
def test_five_is_the_prefix_that_the_mode_makes_it(mode, like):
    s = configured(f"OPTIONS=number_pad:{mode}")
    assert s.keys("&5").said[1:] == s.keys(f"&{like}").said[1:]


@pytest.mark.parametrize(
    ("binding", "keys", "turns"),
    [
        (",:search", ",", 1),
        ("a:wait,,:search", "a,", 2),
        ("::search", ":", 1),
        ("#:search # no prompt", "#", 1),
        ("v:repeat", "sv", 2),
        ("5:search", "5", 1),
        ("ce:search,^-f:search,007:search", "\x05\x06\x07", 3),
        ("a:#", "asearch\n", 1),
        ("a:moveeast", "a", 1),
        ("a:nopickup", "al", 1),
        ("a:run", "ak", 2),
        ("l:nothing", "l", 0),
    ],
)
def test_keys_and_commands_are_bound_by_nethacks_names(binding, keys, turns):
    assert configured(f"BIND={binding}").keys(keys).world.turn == 1 + turns


@pytest.mark.parametrize(
    ("rule", "coloured"),
    [
        (r'"\<cursed\>"=green', "cursed"),
        ('"[[:<:]]cursed"=green', "cursed"),
        ('"worn)"=green', "uncursed"),
        ('"[)]$"=2', "uncursed"),
        ('" (un){,1}cursed .*worn"=green', "uncursed"),
        ('" cursed " = green # x=red', "cursed"),
        ("\u201c cursed \u201d=green", "cursed"),
    ],
)
def test_a_posix_pattern_matches_as_in_nethack(rule, coloured):
    s = configured(f"MENUCOLOR={rule}", carrying=["cursed sack"], wearing=["fedora"], bare=False)
    s.keys("i")
    green = [word for word in ("cursed", "uncursed") if cell(s, f" {word}").colour == "green"]
    assert green == [coloured]


@pytest.mark.parametrize(
    "rule", ['hide "can\'t go up" # says "no"', "hide \u201ccan\u2019t go\u201d", 'hide"go up"']
)
def test_a_message_rule_survives_a_comment_or_a_word_processor(rule):
    assert configured(f"MSGTYPE={rule}").keys("<").said == ""


@pytest.mark.parametrize(
    ("pattern", "thing"),
    [
        ("*arrow", "5 arrows"),
        ("^5 .*arrow$", "5 arrows"),
        ("arrows", "5 arrows"),
        ("*knife", "2 knives"),
        ("potion of", "2 potions of healing"),
    ],
)
def test_autopickup_matches_the_singular_name(pattern, thing):
    s = configured(f'AUTOPICKUP_EXCEPTION="<{pattern}"', BESIDE, x=thing, bare=False)
    assert s.keys("l").pile("x") == []


def test_autopickup_leaves_a_pile_by_its_singular_name():
    text = 'OPTIONS=pickup_types:all\nAUTOPICKUP_EXCEPTION=">*rock"'
    assert configured(text, BESIDE, x=["9 rocks", "apple"]).keys("l").pile("x") == ["rock"]


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("hitpoints/<=30%/blue/normal", "HP:"),
        ("hitpoints/criticalhp/blue", "HP:"),
        ("condition/conf&stun/blue", "Stun"),
        ("title/Evoker/blue", "the Evoker"),
    ],
)
def test_a_highlight_is_written_as_in_nethack(rule, text):
    s = configured(f"OPTIONS=hilite_status:{rule}").wounded(5).give("stunned", 9)
    assert cell(s, text).colour == "blue"


def test_a_combination_window_shows_two_messages_and_then_all():
    s = configured("OPTIONS=msg_window:combination").keys("<>:")
    assert "go up" not in s.keys("\x10\x10").screen and "go up" in s.keys("\x10").screen


@pytest.mark.parametrize("symbol", "\\,#")
def test_an_awkward_boulder_chosen_with_o_is_kept(home, symbol):
    Sitting(settings=rcfile.read([])).keys(f"O:boulder\n\n{symbol}\n")
    assert rcfile.read(preferences.gather(None)).text("boulder") == symbol


@pytest.mark.parametrize(
    "rest", [b"\n# caf\xe9", b" # caf\xe9", b"\n# \0", b'\nMSGTYPE=hide "x" # caf\xe9']
)
def test_a_stray_byte_in_a_comment_harms_nothing(check, rest):
    found = check("OPTIONS=name:Zoë".encode() + rest)
    assert found["options"] == {"name": "Zoë"} and not found["errors"]


@pytest.mark.parametrize(
    "line", [b"OPTIONS=name:Zo\xeb", b"NAME=Zo\0e", b'MSGTYPE=hide "\xe9"', b"OPTIONS\xa0=color"]
)
def test_a_stray_byte_in_a_value_is_an_error_on_its_line(check, line):
    found = check(b"OPTIONS=time\n" + line)
    assert found["options"] == {"time": True} and not found["msgtypes"]
    assert [(each["line"], "not UTF-8" in each["message"]) for each in found["errors"]] == [
        (2, True)
    ]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf16_is_told_to_be_saved_as_utf8(check, encoding):
    assert "as UTF-8" in check("OPTIONS=time".encode(encoding))["errors"][0]["message"]


def test_a_stray_byte_in_the_environment_gives_no_other_name(home, monkeypatch):
    monkeypatch.setenv("NETHACKOPTIONS", "name:Zo\udceb,time")
    found = rcfile.read(preferences.gather(None))
    assert found.values == {"time": True} and "not UTF-8" in found.errors[0].message


def test_a_missing_file_in_the_environment_is_not_passed_over(home, monkeypatch, capsys):
    monkeypatch.setenv("NETHACKOPTIONS", f"@{home}/gone")
    status, complaint = palehorse(monkeypatch, capsys, "play")
    assert status == 2 and "NETHACKOPTIONS names" in complaint


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("".join(f"OPTIONS=zq{n}\n" for n in range(55_000)), "more than 1,000 entries that are"),
        ("?\n" * 400_000, "Line 1: A line is written"),
        ("OPTIONS=time\n" * 10_001, "more than 10,000 entries"),
    ],
    ids=["unknown", "wrong", "many"],
)
def test_a_file_past_a_limit_is_refused(check, text, words):
    assert words in check(text)


@pytest.mark.parametrize("filler", [" " * 900_000, "\\\n" * 400_000], ids=["spaces", "continued"])
def test_an_endless_line_is_one_error(check, filler):
    found = check(f"BIND=a{filler}b\nOPTIONS=time")
    assert "at most 4,000" in found["errors"][0]["message"] and found["options"] == {"time": True}
