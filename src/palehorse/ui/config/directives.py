"""The lines that hold a pattern, and key bindings."""

import re

from palehorse.content import patterns
from palehorse.content.reading import NOT_UTF8, STRAY
from palehorse.content.suggestions import hint
from palehorse.ui import keys
from palehorse.ui.config import characters, styles
from palehorse.ui.config.faults import Idle
from palehorse.ui.config.options import MENU_KEYS
from palehorse.ui.config.settings import MOST_RULES, Handling, Settings
from palehorse.ui.pages import guide

_HANDLINGS: dict[str, Handling] = {"show": "show", "hide": "hide", "noshow": "hide"}
_HANDLINGS |= {"stop": "stop", "more": "stop", "alert": "stop", "norep": "norep"}
_COMMANDS = {
    "repeat": "redo", "doinv": "inventory", "redraw.numpad": "redraw", "seespells": "showspells",
    "seetrap": "showtrap", "seegold": "showgold", "versionshort": "version",
    "optionsfull": "options", "autoexplore": "explore", "#": "#", "?": "?",
}  # fmt: skip
"""NetHack's names, where ours differ."""
_LACKED = re.compile(
    r"shell|suspend|exploremode|perminv|retravel|saveoptions|bugreport"
    r"|lightsources|stats|timeout|vision|wmode|panic|wiz\w+|get(pos|dir)\.[\w.]+"
    r"|menu_shift_\w+"
)


def _pattern(text: str, count: int) -> str:
    if count >= MOST_RULES:
        raise ValueError(f"there can be at most {MOST_RULES:,} such lines")
    if STRAY in text:
        raise ValueError(NOT_UTF8)
    if not text:
        raise ValueError("the pattern is empty")
    patterns.matcher(text)
    return text


def _unquoted(text: str) -> str:
    """A pattern that is the last thing on its line."""
    if found := re.fullmatch(r"""(["'])(.*?)\1 *(?:#.*)?""", text):
        return found[2]
    if text.startswith('"'):
        raise ValueError("the pattern needs a closing quote, and only a # comment after that")
    return text.partition(" #")[0].strip()


def menucolor(settings: Settings, text: str) -> str:
    if found := re.fullmatch(r"""(["'])(.*?)\1 *=([^"=#]*+)(?:#.*)?""", text):
        pattern, style = found[2], found[3]
    else:
        pattern, equals, style = text.partition(" #")[0].rpartition("=")
        if not equals or text.startswith('"'):
            raise ValueError('a menu colour is written as MENUCOLOR=" cursed "=red')
        pattern = pattern.strip()
    settings.menucolors.append((_pattern(pattern, len(settings.menucolors)), styles.read(style)))
    return pattern


def msgtype(settings: Settings, text: str) -> str:
    found = re.fullmatch(r"([A-Za-z]++) *+(.+)", text)
    fits = {how for word, how in _HANDLINGS.items() if found and word.startswith(found[1].lower())}
    if found is None or len(fits) != 1:
        raise ValueError("a message type is show, hide, stop or norep, and then a pattern")
    settings.msgtypes.append((_pattern(_unquoted(found[2]), len(settings.msgtypes)), fits.pop()))
    return settings.msgtypes[-1][0]


def exception(settings: Settings, text: str) -> str:
    rule = _unquoted(text)
    way, pattern = (rule[0], rule[1:]) if rule.startswith(("<", ">")) else (">", rule)
    pattern = _unquoted(pattern) if pattern.startswith('"') else pattern
    settings.exceptions.append(way + _pattern(pattern, len(settings.exceptions)))
    return pattern


def bind(settings: Settings, text: str) -> None:
    spelling, _, command = (part.strip() for part in text.rpartition(":"))
    if not spelling or not command:
        raise ValueError("a binding is written as BIND=^E:engrave")
    command = command.lower().removeprefix("#") or "#"
    if _LACKED.fullmatch(command) and command not in (*keys.ROLES, *guide.commands(debug=True)):
        raise Idle(f"There is no command {command[:30]!r} here.")
    if not (key := characters.key(spelling)):
        raise ValueError(f"{spelling[:30]!r} is not a key, such as e, ^E, M-e or <space>")
    if command in MENU_KEYS:
        if key.isalnum() or key in (" ", keys.ESCAPE, *keys.ENTER):
            raise ValueError(
                f"a menu needs {spelling[:30]!r} for itself; give {command} another key"
            )
        settings.menu_keys[key] = MENU_KEYS[command]
        return
    legal = sorted({*guide.commands(debug=True), *keys.ROLES, *_COMMANDS})
    if command not in legal:
        raise ValueError(f"there is no command {command[:30]!r}.{hint(command, legal)}")
    settings.bindings[key] = _COMMANDS.get(command, command)
