"""A blow that has landed."""

from dataclasses import dataclass
from typing import Final

from palehorse.content.roll import Roll
from palehorse.content.schema.species import Attack
from palehorse.rules.combat import impacts
from palehorse.rules.context import Cause, Context, Impact
from palehorse.rules.core import harm
from palehorse.rules.queries import gear
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.rolls.combat import (
    attack_roll,
    side_effect_stopped,
    takes_effect,
    through_armor,
)
from palehorse.state.creature import Creature
from palehorse.state.item import Item

THRUST: Final = Attack("weapon", "physical", Roll("0"))
"""With a polearm, at its reach."""
_FAR: Final = ("reach", "shoot")


@dataclass
class Blow:
    attacker: Creature
    victim: Creature
    attack: Attack
    damage: int
    weapon: Item | None = None
    follow_up: bool = False
    """The attack before it in this round was of the same kind, and also hit."""
    target: int = 21
    """The number that it beat the d20 with."""
    material: str = ""
    """What touched the victim, in case they hate it."""
    remains: bool = True
    solid: bool = False
    """The hero's dice showed more than 1, with a fist or with a weapon that was properly used."""
    shown: int = 0
    """What the d20 showed, once anything has asked."""

    def roll(self, t: Context) -> int:
        self.shown = self.shown or t.dice.fold(attack_roll, self.target)
        return self.shown

    def cause(self, t: Context, verb: str = "killed") -> Cause:
        cause = names.by(t, self.attacker, verb=verb)
        return cause if self.remains else cause._replace(remains=False)

    def impact(self, t: Context) -> Impact | None:
        if not impacts.minds(t, self.victim):
            return None
        way = "melee" if self.attack is not THRUST and self.attack.method not in _FAR else "reach"
        return impacts.of_blow(t, self.attacker, self.attack, self.weapon, way)

    def gets_through(self, t: Context) -> bool:
        """Whether its side effect beats the victim's magic cancellation."""
        if has(t, self.attacker, "cancelled"):
            return False
        return not t.dice.fold(side_effect_stopped, gear.magic_cancellation(t, self.victim))

    def takes_hold(self, t: Context, on_hero: int, on_monster: int = 1) -> bool:
        """Whether it gets through, and then works one time in so many."""
        one_in = on_hero if self.victim is t.you else on_monster
        return self.gets_through(t) and t.dice.fold(takes_effect, 1, one_in)

    def after_armor(self, t: Context) -> int:
        """Only the hero's armor takes anything off."""
        ac = gear.armor_class(t, self.victim) if self.victim is t.you else 0
        halves = has(t, self.victim, "half-physical-damage")
        halves = halves or gear.is_warded_from(t, self.victim, self.attacker)
        return t.dice.fold(through_armor, self.damage, ac, halves)

    def deal(self, t: Context) -> bool:
        """Do its damage. Returns whether the victim is still there to suffer more."""
        form, damage, cause = self.victim.form, self.after_armor(t), self.cause(t)
        impact = self.impact(t)
        harm.hurt(t, self.victim, damage, cause._replace(impact=impact) if impact else cause)
        return not self.victim.dead and self.victim.form == form
