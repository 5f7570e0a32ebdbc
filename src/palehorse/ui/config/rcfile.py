"""Reading a configuration file. A bad line is noted, and the rest still applies."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from palehorse.content import patterns
from palehorse.content.reading import Source, hint
from palehorse.dice import SeededDice
from palehorse.rules.queries.words.grammar import printable
from palehorse.ui import keys
from palehorse.ui.config import hilites, styles, symbols
from palehorse.ui.config.options import ALIASES, IDLE, OPTIONS
from palehorse.ui.config.settings import Handling, Remark, Settings
from palehorse.ui.pages import guide

_MOST_RULES, _MOST_REMARKS = 1000, 200
_TRUTH = {"true": True, "yes": True, "on": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "0": False}
_HANDLINGS: dict[str, Handling] = {"show": "show", "hide": "hide", "noshow": "hide"}
_HANDLINGS |= {"stop": "stop", "more": "stop", "norep": "norep"}
_OTHER_PORTS = """
    statuscolor dogname horsename menucolour sound sounddir hackdir leveldir savedir bonesdir
    datadir scoredir lockdir configdir troubledir wizkit graphics dungeon effects traps objects
    monsters warnings roguesymbols autocomplete monstercolor monstersymbol objectsymbol
    dungeonsymbol
    """


class Idle(Exception):
    """It is understood, and has no effect here."""


def read(files: Iterable[Source], seed: int = 0) -> Settings:
    """Each file overrides those before it. The seed settles any CHOOSE."""
    settings = Settings()
    for file in files:
        _Reader(settings, file.name, seed).run(file.text)
    return settings


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    held: list[str] = []
    first = 1
    for number, line in enumerate([*re.split(r"\r\n|\r|\n", text), ""], 1):
        line = printable(line).strip()
        if line.startswith("#"):
            continue
        first = first if held else number
        continues = (len(line) - len(line.rstrip("\\"))) % 2
        held.append(line[:-1] if continues else line)
        if not continues:
            if whole := " ".join(held).strip():
                yield first, whole
            held = []


class _Reader:
    def __init__(self, settings: Settings, file: str, seed: int) -> None:
        self.settings, self.file, self.seed = settings, file, seed
        self.line, self.chosen, self.section = 0, "", ""

    def run(self, text: str) -> None:
        for self.line, line in _logical_lines(text):
            if heading := re.fullmatch(r"\[([^]]*)\]\s*(#.*)?", line):
                self.section = heading[1].strip().lower()
                if self.section and not self.chosen:
                    self._note(self.settings.errors, "A section needs a CHOOSE line before it.")
            elif self.section in ("", self.chosen):
                self._try(self._directive, line)

    def _note(self, remarks: list[Remark], message: str) -> None:
        if len(remarks) < _MOST_REMARKS:
            remarks.append(Remark(self.file, self.line, message))

    def _try(self, apply: Callable[[str], None], text: str) -> None:
        if len(self.settings.errors) >= _MOST_REMARKS:
            return  # it is not a configuration file
        try:
            apply(text)
        except Idle as idle:
            self._note(self.settings.ignored, str(idle))
        except ValueError as error:
            message = str(error)
            self._note(
                self.settings.errors,
                message[0].upper() + message[1:] + "." * (message[-1] not in ".?"),
            )

    def _directive(self, line: str) -> None:
        found = re.fullmatch(r"([A-Za-z_]+)\s*[=:]\s*(.*)", line)
        if found is None:
            raise ValueError("a line is written as OPTIONS=time")
        word, value = found[1].lower(), found[2]
        name = next((n for n in _DIRECTIVES if len(word) > 3 and n.startswith(word)), None)
        if name in ("options", "symbols", "bindings"):
            for part in (
                re.split(r"(?<!:),|(?<=:,),", value) if name != "options" else value.split(",")
            ):
                if part.strip():
                    self._try(lambda text: _DIRECTIVES[name](self.settings, text), part.strip())
        elif name:
            _DIRECTIVES[name](self.settings, value)
        elif word == "choose":
            sections = [each.strip().lower() for each in value.split(",")]
            self.chosen = SeededDice(self.seed, "choose").pick(sections)
        elif word in ("name", "role", "character", "catname", "boulder", "hilite_status"):
            set_option(self.settings, f"{word}:{value}")
        elif word.rstrip("s") in [each.rstrip("s") for each in _OTHER_PORTS.split()]:
            raise Idle(f"{word.upper()} has no effect here.")
        else:
            raise ValueError(f"there is no directive {word[:30].upper()}.{hint(word, _DIRECTIVES)}")


@cache
def _spellings() -> dict[str, str]:
    """Each name, and each start of one that could be no other that is honoured."""
    names = {
        name: name for name in (*OPTIONS, "hilite_status", "symset", "female", "male")
    } | ALIASES
    starts: dict[str, set[str]] = {}
    for spelling, name in names.items():
        for length in range(3, len(spelling)):
            starts.setdefault(spelling[:length], set()).add(name)
    idle = {name[:length]: name for name in sorted(IDLE) for length in range(4, len(name))}
    sure = {start: min(fits) for start, fits in starts.items() if len(fits) == 1}
    return idle | sure | {name: name for name in IDLE} | names


def set_option(settings: Settings, text: str) -> None:
    word, separator, value = (
        part.strip() for part in [*re.split(r"([:=])", text, maxsplit=1), "", ""][:3]
    )
    word = word.lower()
    negated = word not in _spellings() and word.startswith(("!", "no"))
    word = re.sub(r"^(!|no-?)\s*", "", word) if negated else word
    name = _spellings().get(word)
    if name is None:
        raise Idle(f"There is no option {word[:30]!r} here.{hint(word, OPTIONS)}")
    if name in IDLE:
        raise Idle(f"{name} has no effect here.")
    if name not in OPTIONS:
        _set_special(settings, name, value, negated)
    elif isinstance(OPTIONS[name].default, bool):
        if separator and value.lower() not in _TRUTH:
            raise ValueError(f"{name} is a switch: write {name} or !{name}")
        settings.values[name] = _TRUTH[value.lower()] if separator else not negated
    else:
        settings.values[name] = _checked(name, value if separator else _implied(name, negated))


def _implied(name: str, negated: bool) -> str:
    """What an option that takes a value means without one."""
    meanings = {
        "number_pad": ("1", "0"),
        "mouse_support": ("1", "0"),
        "statushilites": ("3", "0"),
        "msg_window": ("full", "single"),
        "disclose": ("all", "none"),
        "paranoid_confirmation": ("pray", "none"),
        "pickup_types": ("all", "all"),
        "pile_limit": ("5", "0"),
    }
    if name not in meanings and not negated:
        raise ValueError(f"{name} needs a value, as in {name}:{OPTIONS[name].example or 'text'}")
    return meanings[name][negated] if name in meanings else str(OPTIONS[name].default)


def _checked(name: str, value: str) -> str:
    option = OPTIONS[name]
    value = _character(value) if name == "boulder" else value
    if not re.fullmatch(option.form, value, re.IGNORECASE):
        raise ValueError(f"{name} cannot be {value[:30]!r}; an example is {name}:{option.example}")
    return value[:200]


def _set_special(settings: Settings, name: str, value: str, negated: bool) -> None:
    if name == "symset":
        settings.values["unicode"] = value.lower() not in ("plain", "default", "")
    elif name != "hilite_status":
        settings.values["gender"] = "female" if (name == "female") != negated else "male"
    elif negated:
        settings.hilites.clear()
    elif value:
        _check_room(len(settings.hilites))
        settings.hilites += hilites.read(value)
        settings.values[name] = value


def _check_room(count: int) -> None:
    if count >= _MOST_RULES:
        raise ValueError(f"there can be at most {_MOST_RULES:,} such lines")


def _pattern(text: str, count: int) -> str:
    _check_room(count)
    text = text.strip()
    pattern = text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text
    patterns.matcher(pattern)
    return pattern


def _menucolor(settings: Settings, text: str) -> None:
    pattern, equals, style = text.rpartition("=")
    if not equals:
        raise ValueError('a menu colour is written as MENUCOLOR=" cursed "=red')
    settings.menucolors.append((_pattern(pattern, len(settings.menucolors)), styles.read(style)))


def _msgtype(settings: Settings, text: str) -> None:
    how, _, pattern = text.partition(" ")
    if how.lower() not in _HANDLINGS or not pattern:
        raise ValueError("a message type is show, hide, stop or norep, and then a pattern")
    settings.msgtypes.append((_pattern(pattern, len(settings.msgtypes)), _HANDLINGS[how.lower()]))


def _exception(settings: Settings, text: str) -> None:
    found = re.fullmatch(r'"([<>]?)(.*)"\s*(#.*)?', text) or re.fullmatch(r"([<>]?)(.+)", text)
    if found is None:
        raise ValueError('an exception is written as ">corpse" or "<wand"')
    settings.exceptions.append((found[1] or ">") + _pattern(found[2], len(settings.exceptions)))


def _character(text: str) -> str:
    """As itself, quoted, escaped, or by number."""
    text = text[1:-1] if len(text) > 2 and text[0] == text[-1] == "'" else text
    code = re.fullmatch(r"(?i)\\x([0-9a-f]{1,2})|u\+([0-9a-f]{4})|\\?([0-9]{2,3})", text)
    if code:
        number = int(code[3]) if code[3] else int(code[1] or code[2], 16)
        # The upper half is a DOS code page's.
        return bytes([number]).decode("cp437") if number < 256 and not code[2] else chr(number)
    return text.removeprefix("\\") if len(text) == 2 else text


def _symbol(settings: Settings, text: str) -> None:
    found = re.fullmatch(r"(?i)S_(\w+)\s*[:=]\s*(.*)", text)
    if found is None or len(symbol := _character(found[2]) or " ") != 1:
        raise ValueError("a symbol is written as S_boulder:0")
    if found[1].lower() not in symbols.NAMES or not symbol.isprintable():
        raise Idle(f"S_{found[1][:30]} keeps its usual symbol here.")
    settings.symbols[found[1].lower()] = symbol


def _bind(settings: Settings, text: str) -> None:
    found = re.fullmatch(r"(.+?)\s*:\s*#?([\w.?-]+)", text)
    key = found and keys.unspelled(_character(found[1]))
    if not found or not key:
        raise ValueError("a binding is written as BIND=^E:engrave")
    command = found[2].lower()
    if command != "nothing" and command not in guide.commands(debug=True):
        raise Idle(
            f"There is no command {command[:30]!r} here.{hint(command, guide.commands(True))}"
        )
    settings.bindings[key] = command


_DIRECTIVES: dict[str, Callable[[Settings, str], None]] = {
    "options": set_option,
    "menucolor": _menucolor,
    "msgtype": _msgtype,
    "autopickup_exception": _exception,
    "symbols": _symbol,
    "bindings": _bind,
}
