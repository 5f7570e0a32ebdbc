"""MSGTYPE rules that no message of ours can match.

A pattern is laid along each template, whose blanks take any name or word that the game has. It is
given the benefit of every doubt, so a rule that is reported is surely dead.
"""

import re
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from functools import cache, lru_cache
from operator import add

from palehorse.ui.config import phrasebook, readings
from palehorse.ui.config.phrasebook import BLANK
from palehorse.ui.config.readings import ANY, GAP
from palehorse.ui.config.settings import Remark, Settings

_MOST_WORDS, _LONGEST, _MOST_TRIED = 1500, 160, 2500
"""In a file's rules; characters in one; templates for it. Past any, rules are let be."""
_LONGEST_NAME = 10
"""Words."""
_HEADS, _HEADS_OF_A_NAME, _NEVER = 2, 5, 99
"""A blank takes so many phrases, as "cockatrice" and "corpse", and any small words."""
_SMALL = re.compile(
    r"an?|the|your|its|his|her|some|of|pair|set|very|(un)?cursed|blessed|invisible|[-+]?[0-9]+|'s|"
)
_ARTICLE = re.compile(r"(?i)(an?|your|[0-9]+) ")
_ENDING = re.compile(r"(e?s|e?d|ing|ly)\b")
_WORD = re.compile(r"[a-z']{3,}")
_COMMONEST = {"you", "your", "the"}
_ALIKE, _MUCH_ALIKE = 0.6, 0.75


def remarks(settings: Settings) -> list[Remark]:
    """A dead `hide` or `norep` does no harm, unless we say the same thing in other words."""
    found, words = [], 0
    for (pattern, handling), place in zip(settings.msgtypes, settings.msgtype_places, strict=True):
        words += sum(len(re.split(r"\W+", each)) for each in readings.of(pattern))
        if words > _MOST_WORDS:
            break
        if handling == "show" or can_match(pattern):
            continue
        ours, likeness = nearest(pattern)
        if handling == "stop" or likeness >= _MUCH_ALIKE:
            advice = f' Our nearest is "{ours}"' * (likeness >= _ALIKE)
            message = f'{handling} "{pattern}" matches no message of ours.{advice}'
            found.append(Remark(*place, message))
    return found


@cache
def _by_word() -> dict[str, list[str]]:
    """Under "" are the templates that are nearly all blanks."""
    index = defaultdict(list)
    for template in phrasebook.load().templates:
        words = set(_WORD.findall(template.lower()))
        is_told = template.endswith((".", "!", "?"))
        for word in words if words - _COMMONEST else {*words, ""} if is_told else ():
            index[word].append(template)
    index[""].append(BLANK)  # a pattern may be only a name
    return dict(index)


@cache
def _all_phrases() -> str:
    return "\n".join(["", *sorted(phrasebook.load().phrases), ""])


@lru_cache(maxsize=8192)
def _is_in_a_phrase(part: str) -> bool:
    return part in _all_phrases()


@lru_cache(maxsize=1024)
def can_match(pattern: str) -> bool:
    texts = readings.of(pattern) if len(pattern) <= _LONGEST else []
    return not texts or any(_can_be_said(each) or _can_be_joined(each) for each in texts)


def _can_be_joined(text: str) -> bool:
    """The code may put two sentences together."""
    sentences = re.split(f"(?<=[.!?{ANY}]) +(?=[A-Z])", text.strip(GAP))
    return 1 < len(sentences) <= _HEADS + 1 and all(
        _can_be_said(f"{GAP}{each}{GAP}") for each in sentences
    )


def _can_be_said(text: str) -> bool:
    templates = _candidates(text)
    fitter = _Fitter(text)
    return any(map(fitter.fits, templates[:_MOST_TRIED])) or len(templates) > _MOST_TRIED


def _candidates(text: str) -> list[str]:
    """A word that no blank could take must be in the template itself."""
    index, words = _by_word(), _WORD.findall(text.lower())
    holders = {
        word: [each for key in index if word in key for each in index[key]] for word in words
    }
    fixed = [word for word in words if not _is_in_a_phrase(word) and word in index]
    if fixed:
        return min((holders[word] for word in fixed), key=len)
    telling = [found for word, found in holders.items() if word not in _COMMONEST]
    found = [each for some in sorted(telling, key=len) for each in some]
    return list(dict.fromkeys([*index[""], *found]))


class _Fitter:
    """A set of places in the text, as bits, is carried along a template."""

    def __init__(self, text: str) -> None:
        self._text, self._end = text, 1 << len(text)
        self._at: dict[str, int] = defaultdict(int)
        for place, letter in enumerate(text):
            self._at[letter] |= 1 << place
        self._gaps, self._any = self._at[GAP], self._at[ANY]
        self._past_a_blank: dict[int, int] = {}

    def fits(self, template: str) -> bool:
        places, gaps = 0b11, self._gaps
        for letter in template:
            if letter == BLANK:
                places = self._filled(places)
            else:
                places = (places & (self._at.get(letter, 0) | self._any)) << 1 | places & gaps
            places |= (places & gaps) << 1
            if places & self._end:
                return True
        return False

    def _filled(self, places: int) -> int:
        after = places
        while places:
            lowest = places & -places
            if lowest not in self._past_a_blank:
                self._past_a_blank[lowest] = self._reach(lowest.bit_length() - 1)
            after, places = after | self._past_a_blank[lowest], places ^ lowest
        return after

    def _reach(self, start: int) -> int:
        """Where a blank could end that begins there."""
        text, found = self._text, 0
        if text[start - 1 : start].isalpha() and text[start : start + 1].isalpha():
            return 0
        for end in range(start + 1, len(text) + 1):
            is_mid_word = text[end - 1].isalpha() and text[end : end + 1].isalpha()
            if (not is_mid_word or _ENDING.match(text, end)) and _is_a_filling(text[start:end]):
                found |= 1 << end
        return found


def _is_a_filling(text: str) -> bool:
    """An object's name may have notes, and a label that is the player's own."""
    name = re.sub(r" (named|called|labeled) [^.!]*| \([^)]*\)?", "", text)
    if len(re.findall(r"\W", name)) > _LONGEST_NAME:
        return False
    return _heads(name) <= (_HEADS_OF_A_NAME if _ARTICLE.match(name) else _HEADS)


def _heads(text: str) -> int:
    """How many phrases it takes to say it."""
    runs = re.split(f"([{ANY}{GAP}])", text)
    return sum(_heads_in(run, n > 0, n < len(runs) - 1) for n, run in enumerate(runs) if n % 2 == 0)


@lru_cache(maxsize=8192)
def _heads_in(run: str, is_open_before: bool, is_open_after: bool) -> int:
    words = run.replace("'s ", " 's ").split(" ")
    least = [0]
    for end in range(1, len(words) + 1):
        is_cut = is_open_after and end == len(words)
        costs = (_cost(words[n:end], is_open_before and not n, is_cut) for n in range(end))
        least.append(min(map(add, least, costs)))
    return least[-1]


def _cost(words: list[str], is_cut_before: bool, is_cut_after: bool) -> int:
    """Beside a wildcard, part of a phrase will do."""
    phrase, known = " ".join(words), _by_word()
    lowered = phrase.lower()
    if _SMALL.fullmatch(lowered):
        return 0
    is_a_name = phrase.istitle() and phrase.isalpha() and lowered not in known
    if is_a_name or lowered in phrasebook.load().phrases:
        return 1
    part = "\n" * (not is_cut_before) + lowered + "\n" * (not is_cut_after)
    if not (is_cut_before or is_cut_after) or not _is_in_a_phrase(part):
        return _NEVER
    return _HEADS if all(word in known for word in lowered.split()) else 1


@lru_cache(maxsize=1024)
def nearest(pattern: str) -> tuple[str, float]:
    """With how alike they are, from 0 to 1."""
    index, text = _by_word(), re.sub(f"[{ANY}{GAP}]", "", readings.of(pattern)[0]).lower().strip()
    shared: Counter[str] = Counter()
    for word in dict.fromkeys(_WORD.findall(text)):
        for template in (found := index.get(word, [])):
            shared[template] += 100_000 // len(found)  # a rare word counts for more
    ours = [each.replace(BLANK, "...") for each, _ in shared.most_common(30)]
    scored = [(each, SequenceMatcher(None, text, each.lower()).ratio()) for each in ours]
    return max(scored, key=lambda pair: pair[1], default=("", 0.0))
