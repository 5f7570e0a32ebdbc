"""Hints and help name the keys that this player has, and a veteran's keys work."""

import pytest

from palehorse.content import catalogue
from palehorse.engine.new_game import Setup
from palehorse.engine.snapshot import Snapshot
from palehorse.ui import cues
from palehorse.ui.config.settings import Settings
from palehorse.ui.controls import Order
from palehorse.ui.interface import Interface
from palehorse.ui.keys import Keymap
from palehorse.ui.pages import guide
from support.configured import configured
from support.scenes import MemoryKeeper

PAD = "OPTIONS=number_pad:1"


def in_browser(rc="", touch=False, **details):
    s = configured(rc, **details)
    keeper, settings = MemoryKeeper(Snapshot(s.world)), s.interface.console.settings
    s.interface = Interface(Setup(0), keeper, settings, logs=True)
    s.interface.meet(touch)
    return s


def page(s):
    return " ".join(" ".join(line.text for line in s.interface.console.control.lines).split())


def press(s, *keys):
    for key in keys:
        s.interface.press(key)
    return s


@pytest.mark.parametrize(
    ("keymap", "text", "wanted"),
    [
        (Keymap(), "{Kick}", "Press Ctrl-D"),
        (Keymap(1), "{Kick}", "Press k"),
        (Keymap(1), "{inventory}", "press i"),
        (Keymap(), "{10 search}", "type 10s"),
        (Keymap(1), "{10 search}", "type n10s"),
        (Keymap(-1), "{zap}", "press y"),
        (Keymap(), "{pray}", "type #pray and Enter"),
        (Keymap(0, {"e": "nothing", "K": "eat"}), "{eat}", "press K"),
        (Keymap(0, {"e": "nothing"}), "{eat}", "type #eat and Enter"),
        (Keymap(0, {"`": "pray"}), "{pray} now", "press ` now"),
        (Keymap(0, {"#": "eat", "X": "#"}), "{pray}", "type Xpray and Enter"),
        (Keymap(), "{teleport}", "press Ctrl-T"),
        (Keymap(in_browser=True), "{teleport}", "type #teleport and Enter"),
    ],
)
def test_a_command_is_named_by_the_key_that_gives_it(keymap, text, wanted):
    assert cues.plain(text, keymap) == wanted


def test_each_roles_advice_names_real_commands():
    for role in catalogue.load().roles.values():
        assert set(cues.named_in(role.advice)) <= guide.commands(debug=False).keys()


def test_the_first_more_says_what_to_press_even_after_a_wrong_key():
    settings = Settings()
    for is_first in (True, False):
        keeper = MemoryKeeper(None)
        keeper.find, keeper.unscored = lambda *_: None, lambda _: []
        interface = Interface(Setup(1, "Ann"), keeper, settings)
        interface.press(" ")  # past the opening
        for key in "x ":
            text = "".join(interface.screen().text())
            assert "--More--" in text and ("press Space" in text) == is_first
            interface.press(key)
        assert "press Space" not in "".join(interface.screen().text())


def test_a_hint_speaks_of_taps_until_a_key_is_pressed():
    s = in_browser("OPTIONS=hints_seen:start", touch=True)
    s.hero.food = 100
    s.game.checkpoint()
    s.interface.tap(0, Order("wait"))
    assert "You are hungry: tap Eat." in s.screen
    s.interface.tap(0, Order("help"))
    assert "press E to write" in page(s.keys("a"))


@pytest.mark.parametrize(
    ("rc", "wanted"),
    [
        ("", ["y k u", "20s searches", "^D kick"]),
        (PAD, ["7 8 9", "n20s searches", "k kick"]),
        ("OPTIONS=number_pad:3", ["1 2 3 These"]),
        ("BIND=e:nothing,^E:eat", ["^E eat"]),
    ],
)
def test_how_to_play_shows_the_layout_in_use(rc, wanted):
    text = page(configured(rc, pauses=True).keys("?a"))
    assert all(each in text for each in wanted)


def test_a_browsers_help_has_only_its_keys_and_the_other_way_to_the_rest():
    kept, _, listing = page(press(in_browser(), "M-?")).partition("#adjust")
    assert "^D #kick" in listing and not any(key in listing for key in ("^T", "^N", "^R", "^C"))
    assert "for ^T use #teleport" in kept and "for ^N use G, then n" in kept
    assert "^T #teleport" in page(press(configured(pauses=True), "M-?"))


@pytest.mark.parametrize("rc", ["", PAD, "OPTIONS=number_pad:-1"])
def test_the_keypad_steps_and_with_shift_runs(rc):
    s = in_browser(rc)
    start = s.you.spot
    assert press(s, "KP6", "KP8").you.spot == start + 1 - 80
    assert press(s, "S-RIGHT").you.spot == start + 6 - 80


def test_the_keypads_middle_searches_or_is_the_run_prefix():
    assert press(in_browser(), "KP5").status.turn == 2
    s = in_browser(PAD)
    start = s.you.spot
    assert press(s, "KP5", "KP6").you.spot == start + 6


def test_the_keypad_gives_digits_where_a_number_is_wanted():
    assert press(in_browser(PAD), "n", "KP1", "KP2", "s").status.turn == 13
    assert press(in_browser(), "#", "KP4", "KP2").interface.console.control.typed == "42"


def test_alt_with_2_is_twoweapon_only_where_digits_do_not_move():
    s = configured(role="Samurai", wielding="long sword")
    assert press(s, "M-2").top == s.keys("#twoweapon\n").top != ""
    s = configured(PAD)
    start = s.you.spot
    assert press(s, "M-2").you.spot == start + 2 * 80


def test_alt_with_q_offers_to_quit():
    assert "Really quit" in press(configured(), "M-q").top


@pytest.mark.parametrize(
    ("key", "told"), [("M-?", "extended commands"), ("M-2", "two weapons"), ("M-h", "nothing")]
)
def test_what_does_explains_a_key_with_alt(key, told):
    assert told in press(configured(), "&", key).top


@pytest.mark.parametrize(
    ("entry", "unlocks"),
    [
        ("time", True),
        ("!autounlock", False),
        ("autounlock:none", False),
        ("autounlock:kick", False),
        ("autounlock:Apply-Key+untrap", True),
        ("autounlock:untrap apply key", True),
    ],
)
def test_autounlock_takes_nethacks_values(entry, unlocks):
    ways = configured(f"OPTIONS={entry}").interface.console.settings.unlockings()
    assert ("apply-key" in ways) == unlocks
