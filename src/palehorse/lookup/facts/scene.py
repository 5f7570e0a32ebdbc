"""Who and what an effect is being described for, and the conditions that this leaves open."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import get_args

from palehorse.content.contents import Catalogue
from palehorse.content.dose import ATTACK, Dose
from palehorse.content.grammar import Noun
from palehorse.content.schema.effects import Means
from palehorse.lookup.facts import words

BLESSINGS = {1: "blessed", 0: "uncursed", -1: "cursed"}
_OF_THE_SETTING = (*get_args(Means), *BLESSINGS.values(), "muddled", "upward")


@dataclass(frozen=True, eq=False)
class Party:
    subject: str
    whom: str
    whose: str
    again: str
    """In place of `whom`, once that has been said."""
    known: Mapping[str, bool] = field(default_factory=dict)
    """The conditions that need not be asked of it."""


_A_MONSTER = {"hero": False, "monster": True}
_THE_HERO = {"hero": True} | dict.fromkeys(
    ("monster", "saves", "tame", "hostile", "thrives-on-sickness"), False
)
YOU = Party("you", "you", "your", "you", _THE_HERO)
TARGET = Party("it", "the target", "the target's", "it", _A_MONSTER)
ITSELF = Party(
    "it", "itself", "its own", "itself", _A_MONSTER | {"hostile": True, "helpless": False}
)


def crowd(who: str, known: Mapping[str, bool]) -> Party:
    return Party("they", who, "their", "them", known)


@dataclass(frozen=True)
class Scene:
    content: Catalogue
    means: str
    source: Party = YOU
    target: Party = YOU
    blessing: int = 0
    setting: tuple[str, ...] = ()
    """Whichever of `muddled` and `upward` hold."""
    level: int | None = None
    """Of the source, if that is a species."""
    attack: str = "its attack's"
    """The dice of the attack that casts it."""
    assumed: Mapping[tuple[Party, str], bool] = field(default_factory=dict)
    """What the steps that led here have already required."""

    def assuming(self, only: Iterable[str], unless: Iterable[str]) -> "Scene":
        given = dict.fromkeys(only, True) | dict.fromkeys(unless, False)
        more = {(self.target, word): holds for word, holds in given.items() if word != "saves"}
        return replace(self, assumed={**self.assumed, **more})

    def on(self, target: Party) -> "Scene":
        return replace(self, target=target)

    def settles(self, word: str) -> bool | None:
        """Whether a condition holds, or None if that depends."""
        if word in _OF_THE_SETTING:
            return word in (self.means, BLESSINGS[self.blessing], *self.setting)
        if word == "self":
            return self.target is self.source
        return self.target.known.get(word, self.assumed.get((self.target, word)))

    def say(self, template: str, **more: object) -> str:
        who = self.target
        subject = Noun(who.subject, bare_verbs=who.subject != "it")
        return template.format(b=subject, whom=who.whom, whose=who.whose, **more)

    def dice(self, dose: Dose) -> str:
        text = dose.texts[1 - self.blessing]
        if text == ATTACK:
            return self.attack
        roll = None if self.level is None else dose.dice(self.blessing, self.level)
        return words.dice(roll or text)
