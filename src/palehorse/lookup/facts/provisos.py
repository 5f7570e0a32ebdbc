"""The conditions of a step in words, and sentences that hang on them."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from palehorse.content.grammar import capital
from palehorse.lookup.facts import words
from palehorse.lookup.facts.scene import Scene

_OPENINGS = ("If ", "Unless ", "Half the time", "One time")


class Proviso(NamedTuple):
    """Each condition is a clause, such as "you are blind"."""

    only: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    odds: tuple[int, int] | None = None

    @property
    def text(self) -> str:
        parts = [
            words.times(*self.odds) if self.odds else "",
            f"if {_joined(self.only, 'and')}" * bool(self.only),
            f"unless {_joined(self.unless, 'or')}" * bool(self.unless),
        ]
        return ", ".join(filter(None, parts))

    @property
    def opposite(self) -> str:
        """When it does not hold."""
        only, unless, odds = self
        if odds and not (only or unless):
            return words.times(odds[1] - odds[0], odds[1])
        if not odds and not unless:
            return f"unless {_joined(only, 'and')}"
        if not odds and not only:
            return f"if {_joined(unless, 'or')}"
        return f"except ({self.text})"


def provided(s: Scene, only: Iterable[str], unless: Iterable[str]) -> Proviso | None:
    """What the scene leaves open, or None if it rules the step out."""
    only, unless = list(only), list(unless)
    if any(s.settles(word) is False for word in only) or any(map(s.settles, unless)):
        return None
    return Proviso(_clauses(s, only), _clauses(s, unless))


def _clauses(s: Scene, conditions: list[str]) -> tuple[str, ...]:
    clauses = (s.say(_clause(word)) for word in conditions if s.settles(word) is None)
    return tuple(dict.fromkeys(filter(None, clauses)))


def _clause(word: str) -> str:
    circumstances = {str(name): text for name, text in words.glossary().circumstances.items()}
    if word in circumstances:
        return circumstances[word]
    state = words.trait(word).state
    return f"{{b}} {{b:are}} {state}" if state else f"{{b}} {{b:have}} {words.noun(word)}"


def _joined(clauses: tuple[str, ...], joiner: str) -> str:
    """As in "you are blind or deaf, or have free action", where no word is said twice."""
    said, last = [], ""
    for (subject, verb), run in groupby((x.split(" ") for x in clauses), lambda x: x[:2]):
        rest = words.series((" ".join(each[2:]) for each in run), joiner)
        said.append(" ".join(filter(None, (subject * (subject != last), verb, rest))))
        last = subject
    is_long = any(f" {joiner} " in each for each in said[:-1])
    return f"{',' * is_long} {joiner} ".join(said)


def under(condition: str, sentences: list[str]) -> str:
    """The condition last if there is room for it there, and otherwise first."""
    first = sentences[0]
    is_short = len(sentences) == 1 and not any(x in first for x in (". ", ", if", ", unless"))
    if is_short and not first.startswith(_OPENINGS):
        return f"{first}, {condition}"
    return after(capital(condition), sentences)


def after(opening: str, sentences: list[str], adverb: str = "") -> str:
    """As in "If cursed, it burns you, and blinds you"."""
    parts = [words.lower(each).replace(". Otherwise", "; otherwise") for each in sentences]
    if not parts:
        return ""
    nested = any(each.startswith(_OPENINGS) or ". Otherwise" in each for each in sentences)
    if nested or len(parts) > 2 or any(", " in each or ". " in each for each in parts[:-1]):
        return f"{opening}: {adverb}{'; '.join(parts)}"
    return f"{opening}, it {adverb}{', and '.join(parts)}"
