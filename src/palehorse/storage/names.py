"""The games under a hero's name: a scored one, and one of each unscored kind."""

from contextlib import suppress

from palehorse.engine.game import Game
from palehorse.engine.origin import origin_of
from palehorse.storage import files, recovery
from palehorse.storage.errors import SaveError
from palehorse.storage.recovery import Recovered
from palehorse.storage.slots import Slot
from palehorse.ui.kinds import SCORED, Kind, kind_of


def _held(slot: Slot) -> Kind | None:
    with suppress(SaveError):  # it is reported to whoever opens the game
        if save := recovery.glance(slot):
            return kind_of(origin_of(save.snapshot.world))
    return None


def slot_for(name: str, kind: Kind) -> Slot:
    """The plain name is the scored game's, unless format 1 left another kind there."""
    plain = Slot.of(name)
    own = Slot("-".join([plain.stem, kind.mode, *map(files.stem_for, filter(None, [kind.title]))]))
    return plain if not own.is_taken() and (_held(plain) or SCORED) == kind else own


def unscored(name: str) -> list[Recovered]:
    """Those that can be read, the latest played first."""
    found = []
    for slot in sorted(Slot.every(files.stem_for(name)), key=Slot.played_at, reverse=True):
        with suppress(SaveError):
            found.append(recovery.recover(slot))
    return [back for back in found if back and kind_of(back.game.origin) != SCORED]


def peek(name: str) -> Game:
    """The scored game, or else the latest played."""
    if back := recovery.recover(slot_for(name, SCORED)) or next(iter(unscored(name)), None):
        return back.game
    raise SaveError(f"No game is saved under the name {name!r}.")
