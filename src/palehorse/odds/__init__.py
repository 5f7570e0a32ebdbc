"""Odds from the rules that the game runs. docs/odds.md describes each question."""

from palehorse.odds.answers import Answer, Figure
from palehorse.odds.enchanting import enchant
from palehorse.odds.fighting.duels import fight
from palehorse.odds.fighting.hits import hit
from palehorse.odds.finds import attributes, material, price
from palehorse.odds.forging import forge
from palehorse.odds.magic import cast, read, write
from palehorse.odds.prayer.prayers import pray
from palehorse.odds.refusals import BadQuestion
from palehorse.odds.riders import revive, touch
from palehorse.odds.stage.foes import Foe
from palehorse.odds.stage.heroes import Hero
from palehorse.odds.wishing import wish
from palehorse.odds.work import Effort

__all__ = [
    "Answer", "BadQuestion", "Effort", "Figure", "Foe", "Hero", "attributes", "cast",
    "enchant", "fight", "forge", "hit", "material", "pray", "price", "read", "revive", "touch",
    "wish", "write",
]  # fmt: skip
