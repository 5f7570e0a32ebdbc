"""A visitor's own configuration file."""

import pytest

from palehorse.content.rulesets import RulesetFiles
from palehorse.storage import preferences, visitors
from palehorse.ui.config import report
from palehorse.web import pasted_rc
from palehorse.web.limits import Refusal
from support.configured import configured, rc_check
from support.scenes import BESIDE

RULES = RulesetFiles()


@pytest.fixture
def slot():
    return visitors.slot_of("a" * 32)


def keep(slot, text):
    return pasted_rc.keep(slot, text if isinstance(text, bytes) else text.encode(), RULES)


def test_it_is_reported_as_rc_check_reports_it(monkeypatch, capsys, home, slot):
    text = 'OPTIONS=!time,mail,numberpad:1\r\nMENUCOLOR="x"=red\r\nOPTIONS=fruit:añón\r\n'
    checked, told = rc_check(monkeypatch, capsys, home, text), keep(slot, text.encode("utf-16"))
    assert told["sections"]["Options"] == [("time", "off"), ("fruit", "añón")]
    assert next(iter(told["sections"])) == "Errors"
    for title, field in ((report.MEANINGLESS, "ignored"), ("Errors", "errors")):
        wanted = [(f"Line {each['line']}:", each["message"]) for each in checked[field]]
        assert told["sections"][title] == wanted != []
    assert pasted_rc.shown(slot, RULES) == told and told["text"] == text.replace("\r", "")


def test_whichever_is_later_of_the_file_and_a_change_in_the_game_wins(slot):
    def values():
        return pasted_rc.settings_for(slot, RULES).values

    preferences.remember("time", False, slot.options)
    preferences.remember("autodig", True, slot.options)
    told = keep(slot, "OPTIONS=time,showscore")
    assert values() == {"time": True, "showscore": True, "autodig": True}
    assert told["sections"]["Changed in the game"] == [("autodig", "on")]
    preferences.remember("showscore", False, slot.options)
    assert not values()["showscore"]
    assert keep(slot, " \n")["text"] == "" and values() == {"showscore": False, "autodig": True}


def test_a_heros_shortened_choices_are_spelled_out_for_the_lobby(slot):
    told = keep(slot, "OPTIONS=name:Zoë,role:cavewoman,race:dwa,female,align:law")
    hero = {"role": "Caveman", "race": "dwarf", "gender": "female", "align": "lawful"}
    assert told["hero"] == {"name": "Zoë", **hero}


def test_a_binding_that_the_browser_keeps_is_pointed_out(slot):
    assert "keeps ^W" in keep(slot, "BIND=^W:wear,^E:engrave")["sections"][report.MEANINGLESS][0][1]


def test_no_line_reads_a_file_or_turns_on_debug_mode(slot, home):
    (other := home / "other.rc").write_text("OPTIONS=fruit:secret\n")
    lines = [f"{word}={other}" for word in ("INCLUDE", "WIZKIT", "SYMBOLS", "SOUNDDIR")]
    text = "\n".join([*lines, f"OPTIONS=symset:{other}", "OPTIONS=playmode:debug", "BIND=K:wizmap"])
    assert "secret" not in str(keep(slot, text))
    s = configured()
    s.interface.reconfigure(pasted_rc.settings_for(slot, RULES))
    assert "only in debug mode" in s.keys("K").said


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("#" * 64_001, "64,000 bytes"),
        ("OPTIONS=time\n" * 1501, "1,500 entries"),
        ("x\n" * 201, "200 entries that are wrong"),
        ('MSGTYPE=hide "a"\n' * 401, "400 patterns"),
        ('MSGTYPE=hide "[ab]*a[ab]{900}"\n' * 30, "too long to match"),
        ('MSGTYPE=hide "' + r"\pL" * 50 + '("', "too long to match"),
        ("OPTIONS=hilite_status:characteristics/up/red\n" * 34, "200 highlights"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_would_cost_too_much_is_refused_and_the_last_one_stays(slot, text, why):
    keep(slot, "OPTIONS=showscore")
    with pytest.raises(Refusal, match=why):
        keep(slot, text)
    assert pasted_rc.settings_for(slot, RULES).on("showscore")


def test_it_applies_to_a_game_even_in_the_middle_of_a_question(slot):
    s = configured(picture=BESIDE, x="apple", carrying=["dagger"]).keys("d")
    keep(slot, "OPTIONS=number_pad:1,pickup_types:%,showscore")
    s.interface.reconfigure(pasted_rc.settings_for(slot, RULES))
    assert "S:" in s.screen and "You drop" in s.keys("a").said
    assert "apple" in s.keys("6").pack[0]
