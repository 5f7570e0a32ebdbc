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
OPTIONS = {
    "autopickup": Option(True, "pick things up as you walk"),
    "pickup_types": Option("$", "which classes, or all", _CLASSES, '$"?!'),
    "pickup_thrown": Option(True, "and whatever you threw"),
    "pickup_burden": Option("burdened", "up to what load", _BURDENS, "stressed"),
    "pile_limit": Option("5", "sum up a pile of so many", _NUMBER, "5"),
    "autodig": Option(False, "walk into rock to dig it"),
    "autounlock": Option("apply-key", "offer your key at a locked door, or none", example="none"),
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
}  # fmt: skip
GUARD_SWITCHES = {
    "prayconfirm": "pray", "paranoid_hit": "attack", "paranoid_quit": "quit",
    "paranoid_remove": "remove", "paranoid_trap": "trap", "paranoid_wand_break": "wand-break",
}  # fmt: skip
"""Older versions and variants have an option for each guard."""
IDLE = frozenset(
    """
    acoustics align_message align_status altmeta autodescribe autoopen blind bones
    checkpoint clicklook cmdassist confirm dark_room eight_bit_tty extmenu fixinv
    force_invmenu getloc_moveskip goldx help herecmd_menu hpmon ignintr implicit_uncursed
    legacy lootabc mail mention_walls menu_headings menu_objsyms menu_overlay menustyle news nudist
    null packorder playmode popup_dialog runmode safe_pet scores showborn showrace silent
    sortloot sortpack sparkle splash_screen standout statuscolors statuslines suppress_alert
    timed_delay toptenwin travel use_darkgray use_inverse verbose vt_tiledata whatis_coord
    whatis_filter windowborders windowcolors windowtype
    guicolor hilite_peaceful hilite_hidden_stairs hilite_obj_piles macgraphics
    mention_decor monpolycontrol paranoid_lava paranoid_swim paranoid_water perminv_mode petattr
    pickup_dropped pickup_stolen rawio roguesymset safe_wait showdamage showvers sound tips tutorial
    """.split()  # noqa: SIM905
)
"""NetHack's options that would change nothing here."""
