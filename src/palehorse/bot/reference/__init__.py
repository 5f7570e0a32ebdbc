"""A bot that sees only the View, and knows only what a spoiled player would."""

from palehorse.bot.reference.mind import ReferenceBot

__all__ = ["ReferenceBot"]
