"""`rc check` tells apart what works, what means nothing here, what we lack, and dead rules."""

import re
from functools import partial

import pytest

from palehorse.ui.config import unheard
from support.configured import configured, rc_check
from support.scenes import BESIDE

OF_3_6_7 = """
    acoustics altmeta ascii_map asksavedisk autodescribe autodig autoopen autopickup autoquiver BIOS
    blind bones checkpoint checkspace clicklook cmdassist color confirm dark_room eight_bit_tty
    extmenu fast_map female fixinv flush force_invmenu fullscreen goldX guicolor help herecmd_menu
    hilite_pet hilite_pile hitpointbar ignintr implicit_uncursed large_font legacy lit_corridor
    lootabc mail mention_walls menucolors menu_tab_sep menu_objsyms menu_overlay monpolycontrol news
    nudist null page_wait perm_invent pickup_thrown popup_dialog preload_tiles pushweapon rawio
    rest_on_space rlecomp safe_pet sanity_check selectsaved showexp showrace showscore silent
    softkeyboard sortpack sparkle splash_screen standout status_updates tiled_map time timed_delay
    tombstone toptenwin travel travel_debug use_darkgray use_inverse verbose vt_tiledata whatis_menu
    whatis_moveskip wizweight wraptext zerocomp align:lawful align_message:top align_status:top
    altkeyhandler:x boulder:0 catname:x disclose:+i dogname:x dungeon:x effects:x font_map:x
    font_menu:x font_message:x font_size_map:9 font_size_menu:9 font_size_message:9
    font_size_status:9 font_size_text:9 font_status:x font_text:x fruit:x gender:male horsename:x
    map_mode:tiles menustyle:full menu_deselect_all:- menu_deselect_page:; menu_first_page:^
    menu_headings:bold menu_invert_all:@ menu_invert_page:~ menu_last_page:| menu_next_page:>
    menu_previous_page:< menu_search:: menu_select_all:. menu_select_page:, monsters:x msghistory:20
    msg_window:f name:x mouse_support:1 number_pad:-1 objects:x packorder:% palette:x hicolor:x
    paranoid_confirmation:pray petattr:bold pettype:cat pickup_burden:S pickup_types:$ pile_limit:2
    playmode:normal player_selection:prompt race:elf role:Wiz runmode:walk scores:own
    scroll_amount:1 scroll_margin:1 sortloot:full soundcard:x statushilites:5 statuslines:3
    symset:DECgraphics roguesymset:x subkeyvalue:x suppress_alert:3.4.3 term_cols:80 term_rows:24
    tile_width:16 tile_height:16 tile_file:x traps:x vary_msgcount:3 video:x videocolors:x
    videoshades:x whatis_coord:m whatis_filter:v windowborders:2 windowcolors:x windowtype:tty
    windowchain:x DECgraphics IBMgraphics cursesgraphics Macgraphics
    """


@pytest.fixture
def check(monkeypatch, capsys, home):
    return partial(rc_check, monkeypatch, capsys, home)


def test_none_of_nethacks_options_is_unknown_or_wrong(check):
    found = check("\n".join(f"OPTIONS={entry}" for entry in OF_3_6_7.split()))
    assert not found["errors"] and not [x for x in found["ignored"] if x["kind"] == "unknown"]


@pytest.mark.parametrize(
    ("line", "kind", "why"),
    [
        ("OPTIONS=!mail", "meaningless", "no mail daemon"),
        ("OPTIONS=font_map:Courier", "meaningless", "font"),
        ("OPTIONS=statuslines:2", "meaningless", "anyway"),
        ("OPTIONS=statuslines:3", "lacking", "third status line"),
        ("OPTIONS=!nudist", "meaningless", "anyway"),
        ("OPTIONS=nudist", "lacking", "without armor"),
        ("OPTIONS=!cond_blind", "lacking", "conditions"),
        ("SAVEDIR=/tmp", "meaningless", "PALEHORSE_HOME"),
        ("OPTIONS=ratname:Ben", "meaningless", "pet"),
        ("OPTIONS=taunt:boo", "unknown", "taunt"),
    ],
)
def test_what_is_ignored_is_told_apart_with_why(check, line, kind, why):
    (remark,) = check(line)["ignored"]
    assert remark["kind"] == kind and why in remark["message"]


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("menustyle:x", "traditional"),
        ("runmode:fast", "crawl"),
        ("packorder:%%", "twice"),
        ("packorder:z", "no class"),
        ("menu_search:a", "another key"),
        ("autounlock:bash", "apply-key"),
        ("number_pad:5", "cannot be"),
    ],
)
def test_a_value_that_cannot_work_is_an_error_that_says_why(check, entry, why):
    assert why in check(f"OPTIONS={entry}")["errors"][0]["message"]


def test_a_dead_stop_rule_is_a_warning_with_our_nearest_message(check):
    rules = ['stop "Your limbs are stiffening horribly"', 'hide "The mail daemon wheezes"']
    (warning,) = check("\n" + "\n".join(f"MSGTYPE={rule}" for rule in rules))["warnings"]
    assert warning["line"] == 2 and '"Your limbs are stiffening."' in warning["message"]


@pytest.mark.parametrize(
    "pattern",
    [
        "The (couatl|.*eel|kraken) swings itself around you!",
        "The * grabs you!",
        "*stole*",
        "You miss the floating eye*",
        "You see here a c(hi|o)ckatrice corpse.",
        "You see here 2 blessed \\+1 daggers named fang",
        "^Fido (bites|misses)",
        "mind flayer",
        ".* flicks a bullwhip towards your .*!",
        ".* yanks .* from your .*!",
        "You wrest .*",
        "You hear the (howling|wailing) of the",
        "The scroll turns to dust as you pick it up.",
        "(?i)YOU ARE SLOWING",
    ],
)
def test_a_rule_that_can_match_is_no_warning(pattern):
    assert unheard.can_match(pattern)


def test_nothing_that_a_game_says_is_thought_unsayable():
    things = ["wand of fire", "3 daggers", "scroll of light", "potion of healing", "apple", "sack"]
    s = configured("", BESIDE, x="soldier ant", carrying=things, hp=900, mode="debug").toughen(60)
    s.keys("lltblzalrcqdeewbdf,:ss\x04lzalzal#pray\ny")
    said = [line for line in s.interface.console.history if line.endswith((".", "!"))]
    assert len(said) > 20
    assert [x for x in set(said) if not unheard.can_match(re.sub(r"[()+?*[]", r"\\\g<0>", x))] == []
