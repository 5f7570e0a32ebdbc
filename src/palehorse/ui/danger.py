"""What must stop a player who reads a log, and so never waits at --More--."""

from typing import Any, NamedTuple

from palehorse.rules.questions import Question, YesNo
from palehorse.view.view import Status, View

_TROUBLES = {
    "Stone": "You are turning to stone!",
    "Slime": "You are turning to slime!",
    "Strngl": "You are being strangled!",
    "FoodPois": "You are dying of food poisoning!",
    "TermIll": "You are dying of illness!",
    "Weak": "You are close to starving!",
    "Fainting": "You are starving!",
    "Fainted": "You are starving!",
    "Held": "Something has hold of you!",
}
_LOW, _HEAVY = 3, 4
"""A third of full health is low, and a quarter of it is much to lose at once."""


class Watch(NamedTuple):
    """How things stood before a command."""

    status: Status
    deaths: int


def watch(view: View) -> Watch:
    return Watch(view.status(), view.deaths)


def since(before: Watch, view: View) -> str:
    """A life that is saved leaves no mark on the status. One who declined to die has been asked."""
    is_saved = view.deaths > before.deaths and view.mode == "normal"
    told = ["You have had a narrow escape!" * is_saved, warning(before.status, view.status())]
    return " ".join(told).strip()


def is_grave(question: Question[Any]) -> bool:
    """In a terminal, y and n are also steps, which may have been typed ahead."""
    return isinstance(question, YesNo) and question.topic == "die"


def has_low_hp(status: Status) -> bool:
    return _LOW * status.hp <= status.max_hp


def _troubles(status: Status) -> list[str]:
    return [_TROUBLES[word] for word in (*status.fatal, *status.conditions) if word in _TROUBLES]


def warning(before: Status, now: Status) -> str:
    """Of what one command has brought, or nothing."""
    had = _troubles(before)
    found = [text for text in _troubles(now) if text not in had]
    is_same_body = before.hit_dice == now.hit_dice
    lost = before.hp - now.hp if is_same_body else 0
    is_low = has_low_hp(now)
    is_halving = 2 * now.hp <= now.max_hp and _HEAVY * lost >= now.max_hp
    if (lost > 0 and (is_low or is_halving)) or (is_low and not is_same_body):
        found.append(f"You are down to {now.hp} of {now.max_hp} HP!")
    return " ".join(found)
