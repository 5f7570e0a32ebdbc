"""Reading a configuration file. A bad line is noted, and the rest still applies."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from palehorse.content import patterns
from palehorse.content.grammar import printable
from palehorse.content.reading import NOT_UTF8, STRAY, ContentError, Source
from palehorse.content.rulesets import USUAL, RulesetFiles
from palehorse.content.suggestions import hint
from palehorse.dice import SeededDice
from palehorse.ui.config import directives, symbols, values
from palehorse.ui.config.faults import Idle, Moot
from palehorse.ui.config.settings import Remark, Settings

Apply = Callable[[Settings, str], None]
_LONGEST_LINE, _A_UNICODE_CLASS = 4000, 500
_LISTS: dict[str, Apply] = {
    "options": values.set_option,
    "symbols": symbols.choose,
    "bindings": directives.bind,
}
_PATTERNED: dict[str, Callable[[Settings, str], str]] = {
    "menucolor": directives.menucolor,
    "menucolour": directives.menucolor,
    "msgtype": directives.msgtype,
    "autopickup_exception": directives.exception,
}
"""Each returns its pattern."""
_LONE_OPTIONS = (
    "name",
    "role",
    "character",
    "catname",
    "dogname",
    "horsename",
    "boulder",
    "hilite_status",
)
_FOLDERS = "hackdir leveldir savedir bonesdir datadir scoredir lockdir configdir troubledir"
_OLD_SYMBOLS = "graphics dungeon effects traps objects monsters objectsymbol dungeonsymbol"
_OTHER_PORTS: dict[str, tuple[type[Idle], str]] = {
    **dict.fromkeys(_FOLDERS.split(), (Moot, "PALEHORSE_HOME says where every file goes")),
    **dict.fromkeys(_OLD_SYMBOLS.split(), (Moot, "SYMBOLS lines have taken its place")),
    **dict.fromkeys(("sound", "sounddir"), (Moot, "the game makes no sound")),
    "statuscolor": (Moot, "hilite_status has taken its place"),
    "wizkit": (Idle, "we lack a kit for debug mode; a scenario can give one"),
    "warnings": (Idle, "we lack other symbols for warnings"),
    "roguesymbols": (Idle, "we lack other symbols for the Rogue level"),
    "autocomplete": (Idle, "we lack a choice of which # commands complete"),
    "monstercolor": (Idle, "we lack it, but a pack can recolour a species"),
    "monstersymbol": (Idle, "we lack a symbol for one species; SYMBOLS sets a class's"),
}
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")
# A comma or # is itself where a key or a symbol is due.
_KEY = r"""(?:'.'|".")|[Mm^Cc]-.|\\?[,#]"""
_SYMBOL = r"""(?i:[SG]_\w++|boulder|menu_\w++) *+[:=] *+(?:'.'|"."|,(?= *+(?:[,#]|$)))"""
_ENTRY = re.compile(rf"(?: |,(?! *+:))*+((?:(?:{_KEY}) *+:|{_SYMBOL})?+[^,]*+)")
_TAKES_HASHES = re.compile(r"(?i)(?:nam|cat|fru|disc|windowc)\w*+ *+[:=]")


class Budget(NamedTuple):
    """What one file may have. Past any of these, it is refused."""

    entries: int = 10_000
    remarks: int = 1000
    """Entries that are wrong or ignored."""
    patterns: int = 10_000
    states: int = 10**9
    """Of all its patterns together."""
    highlights: int = 10_000


_AT_HOME = Budget()


def read(
    files: Iterable[Source],
    seed: int = 0,
    every_section: bool = False,
    ruleset: RulesetFiles | None = None,
    budget: Budget = _AT_HOME,
) -> Settings:
    """Each file overrides those before it. The seed settles any CHOOSE.

    With `every_section`, the errors in those that were not chosen are noted too.
    """
    settings = Settings(ruleset=ruleset or USUAL)
    for file in files:
        _Reader(settings, file.name, seed, every_section, budget).run(file.text)
    return settings


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    held: list[str] = []
    first = 1
    for number, line in enumerate([*re.split(r"\r\n|\r|\n", text), ""], 1):
        if not line and not held:
            continue
        line = (line if line.isprintable() else printable(line)).strip()
        if line.startswith("#"):
            continue
        first = first if held else number
        in_comment = " # " in line.rpartition('"')[2]
        continues = (len(line) - len(line.rstrip("\\"))) % 2 and not in_comment
        held.append(line[:-1] if continues else line)
        if not continues:
            if whole := " ".join(held).strip():
                yield first, whole
            held = []


def without_comment(entry: str) -> str:
    """In a name, such as "Agent #7", only a # that stands apart begins one."""
    if entry.startswith("#") and not re.match(r"# *+:", entry):
        return ""
    mark = re.compile(r" #(?![^ #])" if _TAKES_HASHES.match(entry) else " #")
    head = re.match(r"[^:=#]*+[:=] *+", entry)
    found = mark.search(entry, head.end() if head else 0)
    return entry[: found.start()].rstrip() if found else entry


def _entries(text: str) -> Iterator[str]:
    """What lies between commas, up to any comment."""
    start, text = 0, text[1:-1] if re.fullmatch(r'"[^:].*"', text) else text
    while start < len(text) and (found := _ENTRY.match(text, start)):
        whole, start = found[1].strip(), found.end() + 1
        if entry := without_comment(whole):
            yield entry
        if entry != whole:
            return


def sentence(text: str) -> str:
    """An option's name keeps its case."""
    first = text if "_" in text.partition(" ")[0] else text[0].upper() + text[1:]
    return first + "." * (text[-1] not in ".?")


class _Reader:
    def __init__(
        self, settings: Settings, file: str, seed: int, every_section: bool, budget: Budget
    ) -> None:
        self.budget, self.patterns, self.states = budget, 0, 0
        self.settings, self.file, self.seed = settings, file, seed
        self.unchosen = Settings() if every_section else None
        self.line, self.entries, self.chosen, self.section = 0, 0, "", ""
        self.awaited: dict[str, int] = {}
        """The sections that CHOOSE has named and that have not come, each with its line."""

    def run(self, text: str) -> None:
        for self.line, line in _logical_lines(text):
            if heading := re.fullmatch(r"\[([^]]*+)\] *+(#.*)?", line):
                self._try(self._enter, heading[1])
            elif self.section in ("", self.chosen):
                self._try(partial(self._directive, self.settings), line, is_whole=True)
            elif self.unchosen is not None:
                self._try(partial(self._directive, self.unchosen), line, is_whole=True)
        for name, number in self.awaited.items():
            self.line = number
            self._note(self.settings.errors, f"There is no section [{name[:30]}] to choose.")

    def _enter(self, heading: str) -> None:
        self.section = heading.strip().lower()
        self.awaited.pop(self.section, None)
        if self.section and not self.chosen:
            raise ValueError("a section needs a CHOOSE line before it")

    def _note(self, remarks: list[Remark], message: str, kind: str = "") -> None:
        remarks.append(Remark(self.file, self.line, message, kind))
        if len(self.settings.errors) + len(self.settings.ignored) > self.budget.remarks:
            first = (self.settings.errors or self.settings.ignored)[0]
            raise ContentError(
                f"{self.file} has more than {self.budget.remarks:,} entries that are wrong or "
                f"unknown. Line {first.line}: {first.message}"
            )

    def _try(self, apply: Callable[[str], None], text: str, is_whole: bool = False) -> None:
        self.entries += not is_whole
        self._allow(self.entries, self.budget.entries, "entries")
        try:
            apply(text)
        except ContentError:
            raise
        except Idle as idle:
            self._note(self.settings.ignored, str(idle), idle.kind)
        except ValueError as error:
            self._note(self.settings.errors, sentence(str(error)))
        self._allow(len(self.settings.hilites), self.budget.highlights, "highlights")

    def _allow(self, count: int, most: int, what: str) -> None:
        if count > most:
            raise ContentError(f"{self.file} has more than {most:,} {what}.")

    def _patterned(
        self, apply: Callable[[Settings, str], str], settings: Settings, text: str
    ) -> None:
        self.patterns += 1
        self._allow(self.patterns, self.budget.patterns, "patterns")
        # A Unicode class is dear to compile, even in a pattern that then proves to be wrong.
        self._spend(_A_UNICODE_CLASS * text.lower().count("\\p"))
        pattern = apply(settings, text)
        if apply is directives.msgtype:
            settings.msgtype_places.append((self.file, self.line))
        self._spend(patterns.states(pattern))

    def _spend(self, states: int) -> None:
        self.states += states
        if self.states > self.budget.states:
            fault = "its patterns, up to here, would take too long to match"
            raise ContentError(f"{self.file}, line {self.line}: {fault}.")

    def _directive(self, settings: Settings, line: str) -> None:
        if len(line) > _LONGEST_LINE:
            raise ValueError(f"a line can have at most {_LONGEST_LINE:,} characters")
        found = re.fullmatch(r"([A-Za-z_]++) *+[=:] *+(.*)", line)
        if found is None:
            raise ValueError(NOT_UTF8 if STRAY in line else "a line is written as OPTIONS=time")
        word, value = found[1].lower(), found[2]
        name = next((n for n in (*_LISTS, *_PATTERNED) if len(word) > 3 and n.startswith(word)), "")
        if name in _LISTS:
            for entry in _entries(value):
                self._try(partial(_apply, _LISTS[name], settings), entry)
        elif name:
            text = value.translate(_STRAIGHT_QUOTES)
            self._try(partial(self._patterned, _PATTERNED[name], settings), text)
        elif word in _LONE_OPTIONS:
            entry = without_comment(f"{word}:{value}")
            self._try(partial(_apply, values.set_option, settings), entry)
        elif word == "choose":
            self._try(partial(self._choose, settings), value)
        elif other := next((n for n in _OTHER_PORTS if n.rstrip("s") == word.rstrip("s")), ""):
            kind, why = _OTHER_PORTS[other]
            raise kind(f"{word.upper()}: {why}.")
        else:
            known = [*_LISTS, *_PATTERNED]
            raise ValueError(f"there is no directive {word[:30].upper()}.{hint(word, known)}")

    def _choose(self, settings: Settings, text: str) -> None:
        sections = [entry.lower() for entry in _entries(text)]
        if not sections:
            raise ValueError("CHOOSE needs the names of sections, as in CHOOSE=a,b")
        self.entries += len(sections)
        if settings is self.settings:
            self.chosen = SeededDice(self.seed, "choose").pick(sections)
            self.awaited |= dict.fromkeys(sections, self.line)


def _apply(apply: Apply, settings: Settings, entry: str) -> None:
    if STRAY in entry:
        raise ValueError(NOT_UTF8)
    apply(settings, entry)
