"""paranoid_confirmation."""

import pytest

from palehorse.storage import preferences
from palehorse.ui.config import rcfile
from support.configured import configured
from support.disks import Sitting
from support.scenes import BESIDE, ESC

ARMED = {"x": "peaceful gnome", "at_hero": "floor", "wearing": ["ring mail"]}


def guarded(text, errors=0):
    """Which of four guards are up, found by trying each."""
    s = configured(f"OPTIONS={text}", BESIDE, errors=errors, **ARMED).freeze()
    asked = {
        "quit": "[yes/no]" in s.keys("#quit\n").top,
        "attack": "[yes/no]" in s.keys(ESC + "l").top,
        "remove": "What do you want to take off?" in s.keys(ESC + "T").top,
        "pray": "Are you sure" in s.keys(ESC + "#pray\n").top,
    }
    return {name for name in asked if asked[name]}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("pr", "pray"),
        ("p q a R", "pray quit attack remove"),
        ("qu", "quit"),
        ("explore hit Takeoff", "quit attack remove"),
        ("wand-break Remove", "remove"),
        ("+quit", "pray quit"),
        ("quit !pray attack", "quit attack"),
        ("all nopray", "quit attack remove"),
        ("pray bones swim Autoall Were-change eat", "pray"),
        ("none", ""),
    ],
)
def test_nethacks_words_and_abbreviations_raise_guards(words, expected):
    assert guarded(f"paranoid_confirmation:{words}") == set(expected.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("paranoid_confirmation:qiut", "pray"),
        ("paranoid_confirmation:qiut attack", "pray attack"),
        ("paranoid_confirmation:-pray qiut", "pray"),
        ("paranoid_confirmation:non", "pray"),
        ("paranoid_confirmation:", "pray"),
        ("!paranoid_confirmation:quit", "pray"),
        ("paranoid_confirmation:quit,pray", "quit pray"),
        ("paranoid_confirmaton:quit", "pray"),
    ],
)
def test_a_mistake_is_an_error_that_lifts_no_guard(text, expected):
    assert guarded(text, errors=1) == set(expected.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("paranoid_confirmation:quit\nOPTIONS=paranoid_confirmation:+attack", "quit attack"),
        ("paranoid_confirmation:quit,prayconfirm", "quit pray"),
        ("paranoid_hit,paranoid_quit,paranoid_remove", "pray attack quit remove"),
        ("paranoid:quit pray # not attack", "quit pray"),
    ],
)
def test_guards_add_up_across_lines_and_older_options(text, expected):
    assert guarded(text) == set(expected.split())


@pytest.mark.parametrize(
    ("text", "asks"), [("!prayconfirm", True), ("paranoid:quit", True), ("paranoid:-tr", False)]
)
def test_the_guard_on_traps_is_lifted_only_by_name(text, asks):
    s = configured(f"OPTIONS={text}", BESIDE, x="seen pit")
    assert ("Really step" in s.keys("l").top) == asks


def test_a_wary_player_names_the_one_thing_to_take_off():
    s = configured("OPTIONS=paranoid:Remove", carrying=["apple"], wearing=["dwarvish cloak"])
    assert "not wearing" in s.keys("Ta").said and s.keys("T" + ESC).item("b").slot
    assert s.keys("Tb").item("b").slot is None


def test_a_guard_added_with_o_is_kept_with_the_others(home):
    (home / ".nethackrc").write_text("OPTIONS=paranoid_confirmation:quit -trap")
    Sitting(settings=rcfile.read(preferences.gather(None))).keys("O:twice\n\n+at\n")
    assert rcfile.read(preferences.gather(None)).paranoia() == {"quit", "attack"}


def test_breaking_a_wand_can_need_a_typed_yes():
    s = configured("OPTIONS=paranoid:wa", carrying=["wand of light"])
    assert "[yes/no]" in s.keys("aa").screen and s.keys("y\n").pack


def test_eating_on_when_full_can_need_a_typed_yes():
    s = configured("OPTIONS=paranoid:eat", carrying=["food ration"]).load(spoils=False)
    s.hero.set_nutrition(1400)
    assert "Continue eating? [yes/no]" in s.keys("sea").top


def test_a_controlled_change_into_a_beast_can_need_a_typed_yes():
    s = configured("OPTIONS=paranoid:Were", traits=["polymorph-control", "lycanthrope"])
    s.hero.ailments.lycanthropy = "werewolf (animal)"
    assert "[yes/no]" in s.until("s", lambda s: s.game.question, most=900).top
