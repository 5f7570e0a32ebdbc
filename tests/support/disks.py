"""Games that are kept on disk, played in this process."""

from palehorse.engine.setup import Setup
from palehorse.storage.keeper import DiskKeeper
from palehorse.ui.interface import Interface
from palehorse.world import codec
from support.scenes import Scene


class Sitting(Scene):
    def __init__(self, name="Ged", seed=1, settings=None, **choices):
        self.keeper = DiskKeeper()
        self.interface = Interface(
            Setup(seed, name, **choices), self.keeper, settings, pauses=False
        )
        self.said = " ".join(self.interface.console.history)

    state = property(lambda self: codec.encode(self.game.snapshot()))

    def kill(self):
        """As if the process had died: the lock goes, and nothing more is written."""
        self.keeper.close()
        return self


def store(game, name):
    keeper = DiskKeeper()
    keeper.find(name)
    game.checkpoint()
    assert not keeper.keep(game)
    keeper.close()
    return keeper
