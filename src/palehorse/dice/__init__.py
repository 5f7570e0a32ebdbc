"""The only source of chance in the rules."""

from palehorse.dice.base import Dice
from palehorse.dice.loaded import LoadedDice
from palehorse.dice.seeded import SeededDice

__all__ = ["Dice", "LoadedDice", "SeededDice"]
