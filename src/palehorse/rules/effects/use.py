"""The circumstances in which an effect is set off."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from palehorse.content.terms import ByBlessing, by_blessing
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, knowledge
from palehorse.rules.queries.attributes import attribute, is_beginner
from palehorse.rules.queries.words import names
from palehorse.rules.rolls.casting import with_intelligence
from palehorse.state.creature import Creature
from palehorse.state.item import Item

T = TypeVar("T")
Source = Literal["potion", "scroll", "wand", "spell", "tool", "food", "nature"]
_POWER: dict[Source, int] = {
    "wand": attitudes.WAND,
    "tool": attitudes.TOOL,
    "potion": attitudes.POTION,
}


@dataclass
class Use:
    user: Creature
    source: Source
    item: Item | None = None
    blessing: int = 0
    confused: bool = False
    sleep_die: int = 25
    culprit: str = ""
    """What a tombstone blames, if it is nobody's doing."""

    @property
    def blessed(self) -> bool:
        return self.blessing > 0

    @property
    def cursed(self) -> bool:
        return self.blessing < 0

    @property
    def power(self) -> int:
        """Against a monster's saving roll."""
        return (
            self.user.level if self.source == "spell" else _POWER.get(self.source, attitudes.SCROLL)
        )

    def choose(self, values: ByBlessing[T]) -> T:
        return by_blessing(values, self.blessing)

    def reveal(self, t: Context, noticed: bool = True) -> None:
        """The effect gave away what caused it."""
        if noticed and self.item:
            knowledge.recognise(t, self.item)

    def fizzle(self, t: Context, cue: str) -> None:
        """It found nothing to work on. A beginner cannot tell one such failure from another."""
        vague = is_beginner(t) and self.source in ("scroll", "potion")
        t.say("You have a strange feeling, and it passes." if vague else cue)

    def empower(self, t: Context, damage: int) -> int:
        if self.source == "spell" and self.user is t.you:
            return with_intelligence(damage, attribute(t, "int"), t.you.level)
        return damage

    def cause(self, t: Context, means: str) -> Cause:
        return Cause(f"killed by {self.culprit}") if self.culprit else names.by(t, self.user, means)
