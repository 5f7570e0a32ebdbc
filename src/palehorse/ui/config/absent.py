"""The options of NetHack 3.6.7, 3.7 and the public servers that change nothing here, and why."""

from typing import NamedTuple

from palehorse.ui.config.faults import Idle, Moot


class _Lack(NamedTuple):
    what: str
    ours: tuple[str, ...] = ("off",)
    """The values that ask for no more than the game does anyway. A switch is on or off."""


_ON = ("on",)
_MOOT = {
    "there is no mail daemon": "mail",
    "there is no news file": "news",
    "no role starts with such a pet": """
        ratname monkeyname wolfname ghoulname lizardname spidername dragonname parrotname
        pseudoname homunname
        """,
    "no alerts are given about versions": "suppress_alert",
    "there is one interface for a terminal, and one for a browser": """
        windowtype windowchain player_selection selectsaved splash_screen softkeyboard fullscreen
        popup_dialog guicolor wraptext classic_status classic_colors
        """,
    "the layout follows the window's size": """
        align_message align_status windowborders windowcolors term_cols term_rows vary_msgcount
        scroll_amount scroll_margin perminv_mode page_wait
        """,
    "tiles are only in the browser, which has its own switch for them": """
        ascii_map tiled_map tiles preload_tiles tile_file tile_width tile_height map_mode fast_map
        """,
    "the font is your terminal's or your browser's": """
        font_map font_menu font_message font_status font_text font_size_map font_size_menu
        font_size_message font_size_status font_size_text large_font
        """,
    "the shades are your terminal's": """
        palette hicolor use_darkgray videocolors videoshades customcolors
        """,
    "the terminal is set up without it": """
        altmeta altkeyhandler altkeyhandling bios eight_bit_tty flush ignintr macgraphics null rawio
        subkeyvalue timed_delay video video_width video_height customsymbols
        """,
    "the game makes no sound": "silent sound sounds soundcard soundlib voices vt_sounddata",
    "every move is saved as it is made": """
        checkpoint checkspace asksavedisk rlecomp zerocomp
        """,
    "it is for debugging NetHack": """
        sanity_check menu_tab_sep travel_debug monpolycontrol montelecontrol wizmgender debug_hunger
        debug_mongen debug_overwrite_stairs crash_email crash_name crash_urlmax
        """,
    "showweight gives weights in any mode": "wizweight",
    "hilite_status colours the status lines": "hpmon hp_monitor statuscolors",
    "a bot reads the game through palehorse.api": "vt_tiledata status_updates",
    "SYMBOLS lines have taken its place": "dungeon effects monsters objects traps warnings",
    "a dump is written at the end of every game": "dumpfile dumplog",
}
_LACKED = {
    "blind": _Lack("a hero who is blind from birth"),
    "deaf": _Lack("a hero who is deaf from birth"),
    "nudist": _Lack("a start without armor"),
    "pauper": _Lack("a start with nothing"),
    "reroll": _Lack("rolling the first kit again"),
    "playmode": _Lack("a mode chosen by a file; use --explore or --debug", ("normal",)),
    "autodescribe": _Lack("a map cursor that does not describe its square", _ON),
    "clicklook": _Lack("a right click that does not look", _ON),
    "help": _Lack("a / that never offers the encyclopedia", _ON),
    "menu_overlay": _Lack("menus that always clear the screen", _ON),
    "standout": _Lack("a highlighted --More--"),
    "use_inverse": _Lack("inverse video for detected monsters"),
    "petattr": _Lack("any mark for pets but inverse video", ("inverse", "i")),
    "roguesymset": _Lack("other symbols for the Rogue level", ("default", "plain")),
    "statuslines": _Lack("a third status line", ("2",)),
    "scores": _Lack("a choice of which scores the end shows; see palehorse scores", ()),
    "toptenwin": _Lack("the scores in a window"),
    "whatis_coord": _Lack("coordinates at the map cursor", ("none", "n", "off")),
    "whatis_filter": _Lack("a limit on where the map cursor jumps", ("none", "n", "off")),
    "whatis_menu": _Lack("a menu of the map cursor's targets"),
    "whatis_moveskip": _Lack("a map cursor that skips like squares"),
    "getloc_moveskip": _Lack("a map cursor that skips like squares"),
    "pickup_stolen": _Lack("picking up again what was stolen"),
    "dropped_nopick": _Lack("autopickup that passes over what you dropped"),
    "pickup_dropped": _Lack("autopickup that passes over what you dropped", _ON),
    "price_quotes": _Lack("menus without the prices that you were quoted", _ON),
    "fireassist": _Lack("wielding a launcher for you when you fire"),
    "quick_farsight": _Lack("clairvoyance that does not pause"),
    "query_menu": _Lack("menus in place of yes or no"),
    "sortdiscoveries": _Lack("another order for discoveries", ("o",)),
    "sortvanquished": _Lack("another order for the vanquished", ("t",)),
    "menuinvertmode": _Lack("a choice of what inverting a menu skips", ("0",)),
    "showborn": _Lack("a count of births beside the vanquished"),
    "showbuc": _Lack("its name; !implicit_uncursed does the same"),
    "showdamage": _Lack("a figure for each wound"),
    "showvers": _Lack("the version on the status line"),
    "versinfo": _Lack("the version on the status line", ()),
    "showrealtime": _Lack("a clock on the status line"),
    "weaponstatus": _Lack("your weapon on the status line"),
    "armorstatus": _Lack("your armor on the status line"),
    "terrainstatus": _Lack("the terrain on the status line"),
    "cond_": _Lack("a choice of the status line's conditions", ()),
    "hilite_peaceful": _Lack("a mark on peaceful monsters in a terminal"),
    "hilite_hidden_stairs": _Lack("a mark on stairs that are covered"),
    "bgcolors": _Lack("coloured backgrounds"),
    "glyph": _Lack("a symbol for one species or object", ()),
    "accessiblemsg": _Lack("a place before each message"),
    "mention_map": _Lack("a message for each change on the map"),
    "mon_movement": _Lack("a message for each monster's step"),
    "spot_monsters": _Lack("a message for each monster that comes into view"),
    "idlecheckpoint": _Lack("a game that is not saved while you think", _ON),
    "paranoid_swim": _Lack("a step into water or lava without m", _ON),
    "paranoid_water": _Lack("a step into water without m", _ON),
    "paranoid_lava": _Lack("a step into lava without m", _ON),
    "tutorial": _Lack("an offer of the tutorial at each start; use --scenario tutorial"),
}
_WHY = {name: why for why, names in _MOOT.items() for name in names.split()}
NAMES = frozenset({*_WHY, *_LACKED})


def remark(name: str, value: str) -> Idle:
    """A switch's value is on or off."""
    if name in _WHY:
        return Moot(f"{name}: {_WHY[name]}.")
    lack = _LACKED["cond_" if name.startswith("cond_") else name]
    if value.lower() in lack.ours:
        return Moot(f"{name}: that is how it is here anyway.")
    return Idle(f"{name}: we lack {lack.what}.")
