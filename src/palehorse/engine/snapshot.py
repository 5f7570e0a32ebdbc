"""A game as it is saved."""

from msgspec import Struct

from palehorse.engine.command import Command
from palehorse.state.world import World


class Snapshot(Struct):
    """The world between two commands and, if a question is open, the command that asked it."""

    world: World
    pending: Command | None = None
