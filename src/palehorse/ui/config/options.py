"""Every option that a file may name."""

from typing import NamedTuple

from palehorse.content.terms import LONGEST_LABEL


class Option(NamedTuple):
    default: bool | str
    help: str
    form: str = r".*"
    """What its value must match, whatever the case."""
    example: str = ""
    at_start: bool = False
    """It matters only to a new game, so `O` leaves it out."""
    longest: int = 200
    choices: tuple[str, ...] = ()
    """If it is one of a few words, which may be shortened. `O` offers them in a menu."""


def _starts(*words: str) -> str:
    """A form that takes any abbreviation of these."""
    return "|".join(word[:length] for word in words for length in range(1, len(word) + 1))


_CLASSES = r"""a|all|[]$")[%?+!=/(*`0_. ]*"""
_DISCLOSURES = r"(?:[-+yn?#]?[iavgcokd]| )*|none|all"
_NUMBER = r"[0-9]{1,5}"
_BURDENS = "[ntl]|" + _starts(
    "unencumbered", "unburdened", "burdened", "stressed", "strained", "overtaxed", "overloaded"
)
_WINDOWS = _starts("single", "combination", "combined", "full", "reversed")
_STYLES = ("traditional", "combination", "full", "partial", "usual")
_PACES = ("teleport", "run", "walk", "crawl")
_HEADINGS = ("inverse", "bold", "dim", "underline", "blink", "none")
# A new one goes after those that `O` has, so that they keep their letters.
OPTIONS = {
    "autopickup": Option(True, "pick things up as you walk"),
    "pickup_types": Option("$", "which classes, or all", _CLASSES, '$"?!'),
    "pickup_thrown": Option(True, "and whatever you threw"),
    "pickup_burden": Option("burdened", "up to what load", _BURDENS, "stressed"),
    "pile_limit": Option("5", "sum up a pile of so many", _NUMBER, "5"),
    "autodig": Option(False, "walk into rock to dig it"),
    "autounlock": Option("apply-key", "at a lock: untrap, apply-key, kick, force", example="none"),
    "autoquiver": Option(False, "firing finds its own missiles"),
    "call_splashes": Option(True, "offer to name a potion that breaks near you"),
    "pushweapon": Option(False, "wielding keeps the old weapon as alternate"),
    "fruit": Option("slime mold", "the name of a certain food", example="kiwi", longest=32),
    "number_pad": Option("0", "1 to 4 move by digits; -1 is QWERTZ", r"-1|[0-4]", "1"),
    "rest_on_space": Option(False, "the space bar waits a turn"),
    "mouse_support": Option("1", "click to travel, right-click to look", r"[0-2]", "0"),
    "paranoid_confirmation": Option("pray", "what to ask twice about", example="quit attack"),
    "color": Option(True, "draw in colour"),
    "unicode": Option(True, "draw walls with lines, if possible"),
    "boulder": Option("`", "a boulder's symbol", r".", "0"),
    "hilite_pet": Option(True, "pets stand out"),
    "hilite_pile": Option(False, "piles stand out"),
    "lit_corridor": Option(False, "corridors in view are brighter"),
    "animation": Option(True, "missiles and rays are seen to fly"),
    "perm_invent": Option(True, "a sidebar, in a wide window"),
    "menucolors": Option(True, "colour the lines of menus"),
    "showweight": Option(True, "give weights in menus"),
    "time": Option(True, "show the turn"),
    "showexp": Option(True, "show experience points"),
    "showscore": Option(False, "show the score"),
    "hitpointbar": Option(False, "the title shows your health"),
    "statushilites": Option("3", "turns to mark a change; 0 for no colour", _NUMBER, "3"),
    "msg_window": Option("reversed", "^P: single, combination, full, reversed", _WINDOWS, "full"),
    "msghistory": Option("200", "how many messages ^P has", _NUMBER, "200"),
    "hints": Option(True, "one-time advice for newcomers"),
    "disclose": Option("ni", "what the end offers", _DISCLOSURES, "+i -v"),
    "tombstone": Option(True, "draw one"),
    "autoopen": Option(True, "walk into a door to open it"),
    "confirm": Option(True, "ask before attacking the peaceful"),
    "safe_pet": Option(True, "walking into a pet is no attack"),
    "safe_wait": Option(True, "no search or rest by a foe, but after m"),
    "fixinv": Option(True, "things keep their letters"),
    "sortpack": Option(True, "lists of things go by class"),
    "packorder": Option("", "which classes come first", example='")[%?+!=/(*'),
    "sortloot": Option("none", "which lists go by name", choices=("none", "loot", "full")),
    "menustyle": Option("usual", "how to choose several things", choices=_STYLES),
    "lootabc": Option(False, "a container's menu has a, b, c"),
    "force_invmenu": Option(False, "asking which thing opens the menu"),
    "goldx": Option(False, "gold is of unknown blessing"),
    "implicit_uncursed": Option(True, "leave out uncursed where it is plain"),
    "menu_objsyms": Option(False, "a class's heading has its symbol"),
    "menu_headings": Option("inverse", "how headings stand out", choices=_HEADINGS),
    "extmenu": Option(False, "# opens a menu of commands"),
    "cmdassist": Option(False, "a wrong direction shows the keys"),
    "verbose": Option(True, "messages at full length"),
    "acoustics": Option(True, "tell what you hear"),
    "mention_walls": Option(False, "say so when you walk into a wall"),
    "mention_decor": Option(False, "name the stairs and such underfoot"),
    "runmode": Option("teleport", "how much of a run is drawn", choices=_PACES),
    "sparkle": Option(True, "one who resists an attack glitters"),
    "showrace": Option(False, "draw yourself as your race"),
    "dark_room": Option("unlit", "dim floor out of sight", choices=("on", "off", "unlit")),
    "travel": Option(True, "a click far off travels there"),
    "herecmd_menu": Option(False, "a click on or by you opens a menu"),
    "legacy": Option(True, "open with the role's story", at_start=True),
    "bones": Option(True, "find and leave bones", at_start=True),
    "name": Option("", "the hero's name", at_start=True),
    "role": Option("", "the hero's role, or random", at_start=True),
    "race": Option("", "the hero's race", at_start=True),
    "gender": Option("", "female or male", at_start=True),
    "align": Option("", "lawful, neutral or chaotic", at_start=True),
    "classic": Option(False, "leave out the additions", at_start=True),
    "pettype": Option("", "cat or dog, where the role may have either; or none", at_start=True),
    "catname": Option("", "the kitten's name", at_start=True, longest=LONGEST_LABEL),
    "dogname": Option("", "the little dog's name", at_start=True, longest=LONGEST_LABEL),
    "horsename": Option("", "the pony's name", at_start=True, longest=LONGEST_LABEL),
    "hints_seen": Option("", "the hints that have been given", at_start=True, longest=1000),
}  # fmt: skip
ALIASES = {
    "colour": "color", "decgraphics": "unicode", "ibmgraphics": "unicode", "character": "role",
    "alignment": "align", "invweight": "showweight", "show_weight": "showweight",
    "showweights": "showweight", "menucolor": "menucolors",
    "menucolours": "menucolors", "cursesgraphics": "unicode", "utf8graphics": "unicode",
    "tips": "hints", "hilite_obj_piles": "hilite_pile", "use_menu_glyphs": "menu_objsyms",
}  # fmt: skip
GUARD_SWITCHES = {
    "prayconfirm": "pray", "paranoid_hit": "attack", "paranoid_quit": "quit",
    "paranoid_remove": "remove", "paranoid_trap": "trap", "paranoid_wand_break": "wand-break",
}  # fmt: skip
"""Older versions and variants have an option for each guard."""
MENU_KEYS = {
    "menu_first_page": "^", "menu_last_page": "|", "menu_next_page": ">", "menu_previous_page": "<",
    "menu_select_all": ".", "menu_deselect_all": "-", "menu_invert_all": "@", "menu_search": ":",
    "menu_select_page": ",", "menu_deselect_page": "\\", "menu_invert_page": "~",
}  # fmt: skip
"""Each takes a second key for the one that it has."""
