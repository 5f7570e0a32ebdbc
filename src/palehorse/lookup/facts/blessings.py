"""How an object's effect differs when it is blessed or cursed, or is read while confused."""

import re
from dataclasses import replace

from palehorse.content.schema.effects import Effect
from palehorse.lookup.facts import effects, words
from palehorse.lookup.facts.fact import Fact
from palehorse.lookup.facts.provisos import after
from palehorse.lookup.facts.scene import BLESSINGS, Scene

_FIGURE = re.compile(r"(\d*d?\d+(?:[-+]\d*d?\d+)*(?: turns| squares| damage| nutrition)?)")
NOTHING = "Does nothing."


def cases(s: Scene, label: str, effect: Effect) -> list[Fact]:
    """The uncursed case under the label, and each that differs under its own."""
    usual, others = _by_blessing(s, effect)
    found = [Fact(label, effects.finished(usual) or NOTHING)]
    return found + [Fact(word.capitalize(), contrast(usual, x)) for word, x in others.items()]


def in_one(s: Scene, effect: Effect) -> str:
    """All three cases, for an effect that has only a line to itself."""
    usual, others = _by_blessing(s, effect)
    said = list(usual)
    for word, other in others.items():
        extra = _extra(usual, other)
        also = "also " * bool(extra and usual)
        said.append(after(f"If {word}", extra or other or ["does nothing"], also))
    return effects.finished(said)


def confused(s: Scene, effect: Effect) -> str:
    muddled = replace(s, setting=("muddled",))
    sober, reeling = (
        [effects.told(replace(each, blessing=blessing), effect) for blessing in BLESSINGS]
        for each in (s, muddled)
    )
    if reeling == sober:
        return ""
    return "As if cursed." if reeling == [sober[-1]] * 3 else in_one(muddled, effect) or NOTHING


def contrast(usual: list[str], other: list[str]) -> str:
    if usual and (extra := _extra(usual, other)):
        return effects.finished([f"Also {words.lower(extra[0])}", *extra[1:]])
    return effects.finished(other) or NOTHING


def _extra(usual: list[str], other: list[str]) -> list[str]:
    """What the other adds, if it takes nothing away."""
    return [each for each in other if each not in usual] if set(usual) < set(other) else []


def _by_blessing(s: Scene, effect: Effect) -> tuple[list[str], dict[str, list[str]]]:
    """The uncursed sentences, and the others' where they differ by more than a figure."""
    usual = effects.told(s, effect)
    others = {BLESSINGS[n]: effects.told(replace(s, blessing=n), effect) for n in (1, -1)}
    others = {word: other for word, other in others.items() if other != usual}
    if merged := _with_figures(usual, others):
        return merged, {}
    return usual, others


def _with_figures(usual: list[str], others: dict[str, list[str]]) -> list[str]:
    """As in "for 16-22 turns (8-14 if blessed)", if one figure is all that differs."""
    pieces = _FIGURE.split("\n".join(usual))
    theirs = {word: _FIGURE.split("\n".join(other)) for word, other in others.items()}
    if any(len(each) != len(pieces) for each in theirs.values()):
        return []
    places = {n for each in theirs.values() for n in range(len(pieces)) if each[n] != pieces[n]}
    if len(places) != 1 or not (at := places.pop()) % 2:
        return []
    figures = ", ".join(f"{each[at].split()[0]} if {word}" for word, each in theirs.items())
    pieces[at] += f" ({figures})"
    return "".join(pieces).split("\n")
