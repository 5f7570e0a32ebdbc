"""Finding the encyclopedia's subjects by whatever a player types."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from palehorse.content import catalogue, lore, rulesets
from palehorse.content.additions import LEFT_OUT
from palehorse.content.grammar import listed, plural, printable, singular
from palehorse.content.lore import Subject
from palehorse.content.rulesets import RulesetFiles
from palehorse.lookup import entries, naming
from palehorse.rules.making import wish_parser
from palehorse.rules.making.wish_parser import UnknownWish

LONGEST_NAME = 120
_MOST_GUESSES = 5
_TRIMMINGS = re.compile(
    r"^(?:(?:an?|the|some|your|[-+]?[0-9]+|blessed|uncursed|cursed|diluted|peaceful|tame|saddled"
    r"|invisible|pair of) )+| (?:called|named|labell?ed) .*| \(.*",
    re.IGNORECASE,
)
"""What the game puts round a name, and a player may copy with it."""


class Found(NamedTuple):
    exact: Sequence[Subject] = ()
    """All that go by the name, the likeliest first."""
    related: Sequence[Subject] = ()
    """Others that have it in theirs. With a complaint, they are guesses."""
    complaint: str = ""


def find(ruleset: RulesetFiles, text: str) -> Found:
    """A single character is a symbol on the map."""
    text = text if text == " " else " ".join(printable(text[:LONGEST_NAME]).split())
    index = _index(ruleset)
    if len(text) == 1:
        found = index.symbols.get(text, [])
        complaint = f'No entry has the symbol "{text}".' * (not found)
        return Found(found) if len(found) == 1 else Found((), found, complaint)
    if shelf := index.shelves.get(text.lower()):
        return Found((), shelf)
    named, complaint = index.named(text), f'There is no entry for "{text}".'
    if not named and (why := _why_missing(ruleset, text)):
        return Found(complaint=complaint + why)
    named = named or index.wished(text) or index.named(_TRIMMINGS.sub("", text))
    related = [each for each in index.holding(text) if each not in named]
    if not named and len(related) < 2:
        named, related = related or index.rooms.get(index.key(text), []), []
    if not (named or related):
        return Found((), index.guesses(text), complaint)
    return Found(named, related)


def _why_missing(ruleset: RulesetFiles, text: str) -> str:
    index = _index(ruleset)
    for name, bringers in rulesets.bringers().items():
        if index.key(text) in (index.key(name), index.key(plural(name))):
            return f" It comes only with the Riders of {listed(bringers, 'or')}."
    if ruleset.additions:
        return ""
    usual = _index(rulesets.USUAL)
    meant = usual.named(text) or (not index.holding(text) and usual.rooms.get(usual.key(text)))
    return f" It is one of the additions, which {LEFT_OUT}." * bool(meant)


class _Index:
    def __init__(self, ruleset: RulesetFiles) -> None:
        self._ruleset, content = ruleset, catalogue.load(ruleset)
        self._spellings = content.wish_words.spellings
        own = [(name, subject) for name, subject in naming.own(content) if name]
        others = [(name, subject) for name, subject in naming.others(content) if name]
        self._own, self._others = self._by_key(own), self._by_key(others)
        self._spelled = _grouped((self.key(name), subject) for name, subject in (*own, *others))
        self._phrases = _grouped((self._phrase(name), subject) for name, subject in own)
        self._aliases = {self.key(name): meant for name, meant in lore.aliases(content).items()}
        self.rooms = self._by_key([each for each in naming.rooms(content) if each[0]])
        self.shelves = {
            word: [Subject(kind, name) for name in names]
            for kind, names in lore.subjects(content).items()
            for word in (kind, singular(kind))
            if word not in self._own
        }
        self.symbols = _grouped(naming.symbols(content))

    def _words(self, text: str) -> list[str]:
        """With no case, accent, punctuation or article, and in one spelling."""
        plain = re.sub(r"['\u2019\u0300-\u036f]", "", normalize("NFKD", text).lower())
        words = re.findall(r"[^\W_]+", plain)
        words = words[1:] if words[1:] and words[0] in ("a", "an", "the") else words
        return [self._respelled(word) for word in words]

    def _respelled(self, word: str) -> str:
        stem = word.removesuffix("s")
        return self._spellings.get(word) or self._spellings.get(stem, stem) + word[len(stem) :]

    def key(self, text: str) -> str:
        return "".join(self._words(text))

    def _phrase(self, text: str) -> str:
        words = self._words(re.sub(r"['\u2019]s\b", "", text))
        return f" {' '.join(words)} "

    def _by_key(self, names: list[tuple[str, Subject]]) -> dict[str, list[Subject]]:
        """A name as it stands goes before another's plural."""
        plurals = [(plural(name), subject) for name, subject in names]
        return _grouped((self.key(name), subject) for name, subject in (*names, *plurals))

    def named(self, text: str) -> list[Subject]:
        for key in (self.key(text), self.key(singular(text))):
            meant = self._aliases.get(key)
            found = self._own.get(key) or self._others.get(key)
            if meant and not found:
                found = self._own.get(self.key(meant)) or self._with_phrase(meant)
            if found:
                found = list(dict.fromkeys([*found, *self._looks_called(key)]))
                return sorted(found, key=lambda each: self._unlikeness(each.name, text))
        return []

    def _looks_called(self, key: str) -> list[Subject]:
        """A class or a look may have the very name of one of its objects."""
        others = self._others.get(key, [])
        return [each for each in others if each.kind == "looks" and self.key(each.name) == key]

    def _unlikeness(self, name: str, text: str) -> tuple[bool, bool]:
        """A bear trap and a beartrap are two things, and so may be a Wizard and a wizard."""
        return len(self._words(name)) != len(self._words(text)), text.islower() or name != text

    def wished(self, text: str) -> list[Subject]:
        """Such as a silver saber or a newt corpse, which have an entry for each part."""
        try:
            wish = wish_parser.parse(entries.study(self._ruleset), text)
        except UnknownWish:
            return []
        if wish.artifact:
            return [Subject("artifacts", wish.artifact.name)]
        kind, *more = wish.kinds
        parts = {
            "looks": self._look_of(wish) if more else "",
            "monsters": wish.species,
            "objects": "" if more else kind.name,
            "materials": wish.material,
        }
        return [Subject(*each) for each in parts.items() if each[1]]

    def _look_of(self, wish: wish_parser.Wish) -> str:
        look, *more = {lore.fixed_look(kind) for kind in wish.kinds}
        return look if look and not more else wish.kinds[0].category

    def holding(self, text: str) -> list[Subject]:
        """All that have its words in their names, or the whole of it for another name."""
        found = [*self._others.get(self.key(text), []), *self._with_phrase(text)]
        return list(dict.fromkeys([*found, *self._with_phrase(singular(text))]))

    def _with_phrase(self, text: str) -> list[Subject]:
        phrase = self._phrase(text)
        found = (x for name, subjects in self._phrases.items() if phrase in name for x in subjects)
        return list(dict.fromkeys(found)) if phrase.strip() else []

    def guesses(self, text: str) -> list[Subject]:
        """Only the closest: names nearly like it, that it begins, or that have nearly its words."""
        key = self.key(_TRIMMINGS.sub("", text))
        found = self._near(key, 0.88) or self._near(key, 0.8) or self._begun(key)
        found = found or self._with_phrase(self._mended(text)) or self._near(key, 0.72)
        return list(dict.fromkeys(found))[:_MOST_GUESSES]

    def _begun(self, key: str) -> list[Subject]:
        keys = [each for each in self._spelled if each.startswith(key)] if key[2:] else []
        return [subject for each in keys for subject in self._spelled[each]]

    def _near(self, key: str, likeness: float) -> list[Subject]:
        keys = get_close_matches(key, self._spelled, _MOST_GUESSES, likeness)
        return [subject for each in keys for subject in self._spelled[each]]

    def _mended(self, text: str) -> str:
        known = {word for phrase in self._phrases for word in phrase.split()}
        near = (get_close_matches(word, known, 1, 0.8) or [word] for word in self._words(text)[:6])
        return " ".join(words[0] for words in near)


def _grouped(names: Iterable[tuple[str, Subject]]) -> dict[str, list[Subject]]:
    found: dict[str, list[Subject]] = {}
    for name, subject in names:
        if name and subject not in found.setdefault(name, []):
            found[name].append(subject)
    return found


@lru_cache(maxsize=32)
def _index(ruleset: RulesetFiles) -> _Index:
    return _Index(ruleset)
