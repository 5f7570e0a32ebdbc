"""An effect being set off: by whom, on whom, and how."""

from dataclasses import dataclass, replace
from typing import Final, TypeVar

from palehorse.content.dose import Dose
from palehorse.content.schema.effects import Means
from palehorse.content.terms import ByBlessing, by_blessing
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, knowledge
from palehorse.rules.queries.attributes import attribute, is_beginner
from palehorse.rules.queries.words import names
from palehorse.rules.rolls.casting import with_intelligence
from palehorse.state.creature import Creature
from palehorse.state.geometry import Direction, direction_of, step_toward
from palehorse.state.item import Item

T = TypeVar("T")
_POWER: Final[dict[Means, int]] = {
    "wand": attitudes.WAND,
    "tool": attitudes.TOOL,
    "potion": attitudes.POTION,
    "splash": attitudes.POTION,
}


@dataclass
class Use:
    source: Creature
    means: Means
    item: Item | None = None
    blessing: int = 0
    confused: bool = False
    other: Creature | None = None
    """The target, if that is not the source."""
    aim: Direction | None = None
    revocable: bool = False
    """Nothing has been spent on it yet, so a rule may still refuse the whole command."""
    attack: int = 0
    """What the attack that cast it rolled."""
    sleep_die: int = 25
    culprit: str = ""
    """What a tombstone blames, if it is nobody's doing."""
    met: Item | None = None
    """The weapon or missile that has just struck the source."""

    @property
    def target(self) -> Creature:
        return self.other or self.source

    def on(self, target: Creature) -> "Use":
        return self if target is self.target else replace(self, other=target)

    @property
    def direction(self) -> Direction:
        """Where it was aimed, or else toward the target."""
        here, there = self.source.spot, self.target.spot
        return self.aim or ("self" if here == there else direction_of(step_toward(here, there)))

    @property
    def blessed(self) -> bool:
        return self.blessing > 0

    @property
    def cursed(self) -> bool:
        return self.blessing < 0

    @property
    def power(self) -> int:
        """Against a monster's saving roll."""
        if self.means == "spell":
            return self.source.level
        return _POWER.get(self.means, attitudes.SCROLL)

    def choose(self, values: ByBlessing[T]) -> T:
        return by_blessing(values, self.blessing)

    def roll(self, t: Context, dose: Dose) -> int:
        dice = dose.dice(self.blessing, self.source.level)
        return dice(t.dice) if dice else self.attack

    def reveal(self, t: Context, noticed: bool = True) -> None:
        """The effect gave away what caused it."""
        if noticed and self.item:
            knowledge.recognise(t, self.item)

    def fizzle(self, t: Context, cue: str) -> None:
        """It found nothing to work on. A beginner cannot tell one such failure from another."""
        if self.target is t.you:
            vague = is_beginner(t) and self.means in ("scroll", "potion")
            t.say("You have a strange feeling, and it passes." if vague else cue)

    def empower(self, t: Context, damage: int) -> int:
        if self.means == "spell" and self.source is t.you:
            return with_intelligence(damage, attribute(t, "int"), t.you.level)
        return damage

    def cause(self, t: Context, means: str = "") -> Cause:
        if self.culprit:
            return Cause(f"killed by {self.culprit}")
        return names.by(t, self.source, means)
