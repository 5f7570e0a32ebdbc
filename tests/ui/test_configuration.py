"""A NetHack player's configuration file."""

import json
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palehorse.content.reading import Source
from palehorse.storage import preferences
from palehorse.ui.config import rcfile
from support.commands import palehorse
from support.configured import cell, configured, rc_check
from support.disks import Sitting
from support.scenes import AHEAD, BESIDE, ESC

LINES = [
    "OPTIONS=name:Zoé,!time,pickup_types:$?",
    "OPTIONS=number_pad:1,catname:Tom Thumb",
    'MENUCOLOR=" cursed "=red',
    'MSGTYPE=hide "swap places"',
    "SYMBOLS=S_boulder:0",
]


@pytest.fixture
def check(monkeypatch, capsys, home):
    return partial(rc_check, monkeypatch, capsys, home)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n# a note\n"]),
    st.sampled_from([str.upper, str.lower, str.title]),
    st.sampled_from(["", " ", "\t "]),
)
def test_a_file_reads_alike_however_it_was_saved(tmp_path_factory, encoding, end, case, gap):
    parts = (line.partition("=") for line in LINES)
    lines = [f"{gap}{case(a)}{gap}={gap}{b.replace(',', f'{gap},{gap}')}{gap}" for a, _, b in parts]
    (file := tmp_path_factory.getbasetemp() / "rc").write_bytes(end.join(lines).encode(encoding))
    found = rcfile.read([preferences.load(file)])
    assert found == rcfile.read([Source("rc", "\n".join(LINES))]) and not found.errors


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([line.partition("=")[0] for line in LINES] + ["BIND", "AUTOPICKUP_EXCEPTION"]),
    st.lists(
        st.sampled_from([*':,="\\/&![<*', "no", "time", "hilite_status", "hp", "S_", "9", " "])
    ),
)
def test_no_line_stops_the_reading(directive, words):
    text = f"{directive}={''.join(words)}\n\nOPTIONS=showscore"
    assert rcfile.read([Source("rc", text)]).on("showscore")


def test_a_bad_line_is_numbered_an_obsolete_option_ignored_and_the_rest_applies(check):
    found = check("OPTIONS=hpmon,\\\n  noautopick\nnonsense\nOPTION=Pickup_throw,boulder:00x,time")
    assert [each["line"] for each in found["errors"]] == [3, 4] and found["ignored"][0]["line"] == 1
    assert found["options"] == {"autopickup": False, "pickup_thrown": True, "time": True}


def test_one_section_is_chosen(check):
    found = check("CHOOSE=a,b\nSYMBOLS=S_grave:\\\\\n[a]\nOPTIONS=race:elf\n[b]\nOPTIONS=name:B\n")
    assert len(found["options"]) == found["symbols"] == 1 and not found["errors"]


def test_a_file_over_a_megabyte_is_refused(check):
    assert "over 1 MB" in check(b"#" * 1_000_001)


def test_a_pathological_pattern_is_harmless():
    assert not rcfile.read([Source("rc", 'MENUCOLOR="(a+)+$"=red')]).style_of("a" * 5000 + "!")


def test_files_are_looked_for_in_order(home, monkeypatch):
    def name(given=None):
        return rcfile.read(preferences.gather(given)).text("name")

    for file in (".nethackrc", "palehorse.rc", "other"):
        (home / file).write_text(f"OPTIONS=name:{file}")
        assert name(home / file if file == "other" else None) == file
    monkeypatch.setenv("NETHACKOPTIONS", "name:Env,time")
    assert name() == "Env"


@pytest.mark.parametrize(("race", "body"), [("Elf", "elf"), ("hobbit", "human")])
def test_a_race_is_taken_if_we_have_it(monkeypatch, capsys, home, race, body):
    (home / "rc").write_text(f"OPTIONS=role:Wiz,race:{race},name:Sig,catname:Soot\noops")
    words = ("run", "--seed", "1", "--rc", str(home / "rc"), "--keys", ";m.", "--json")
    said = " ".join(json.loads(palehorse(monkeypatch, capsys, *words)[1])["messages"])
    assert f"{body} Wizard" in said and "Hello Sig" in said and "rc, line 2" in said


def test_the_number_pad_moves_counts_and_aims():
    s = configured("OPTIONS=number_pad:1", AHEAD, x="jackal", carrying=["dagger"]).freeze()
    assert s.keys("4").you.spot == s.at("@") - 1 and s.keys("n5s").world.turn == 7
    assert s.load(lands=True).toughen().keys("ta6").dealt


def test_a_key_can_be_bound():
    assert "write with" in configured("BIND=^E:engrave,v:nothing").keys("v\x05").top


def test_menu_colours_symbols_and_status_highlights_are_drawn():
    text = (
        'MENUCOLOR="ap+le"=green&bold\nOPTIONS=boulder:0,hilite_status:hitpoints/<50%/blue/<9/red'
    )
    s = configured(text + "\nSYMBOLS=S_room:_", AHEAD, x="boulder", carrying=["apple"])
    assert (s.symbol("x"), cell(s.keys("i"), "apple")[1:4]) == ("0", ("green", False, "bold"))
    assert "|___" in s.keys(ESC).screen and cell(s, "HP:").colour == "gray"
    assert [cell(s.wounded(hp), "HP:").colour for hp in (90, 5)] == ["blue", "red"]


def test_a_message_can_be_hidden_or_not_repeated():
    s = configured('MSGTYPE=hide "no objects"\nMSGTYPE=norep "go up"')
    assert s.keys(":<<<").said == "You can't go up here."


def test_autopickup_follows_the_types_and_the_exceptions():
    text = 'OPTIONS=pickup_types:%\nAUTOPICKUP_EXCEPTION=">*pear*"\nAUTOPICKUP_EXCEPTION="<dag+er"'
    s = configured(text, BESIDE, x=["apple", "pear", "dagger", "club"])
    assert s.keys("l").pile("x") == ["pear", "club"]


def test_autodig_autoquiver_pushweapon_and_the_fruit():
    pack = ["pick-axe", "3 darts", "slime mold"]
    text = "OPTIONS=autodig,autoquiver,pushweapon,fruit:durian"
    s = configured(text, "-----\n|.@ |\n-----", carrying=pack, wielding="club")
    assert s.keys("wa").item("d").slot == "alternate" and "start digging" in s.keys("l").said
    assert s.keys("fh").item("b").slot == "quiver" and "a durian" in s.pack


def test_paranoia_demands_a_typed_yes():
    s = configured("OPTIONS=paranoid_confirmation:quit")
    assert s.keys("#quit\ny\n").ending is None and s.keys("#quit\nyes\n").ending


def test_a_change_with_o_is_kept_without_touching_the_players_file(home):
    (own := home / ".nethackrc").write_text("OPTIONS=time,fruit:kiwi")
    s = Sitting(settings=rcfile.read(preferences.gather(None)))
    assert "T:" not in s.keys("O:show the turn\n\n").screen
    later = rcfile.read(preferences.gather(None))
    assert (later.on("time"), later.text("fruit")) == (False, "kiwi")
    assert own.read_text() == "OPTIONS=time,fruit:kiwi"
