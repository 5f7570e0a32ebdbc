"""What the player has chosen about how the game is played."""

from typing import Literal

from palehorse.state.record import Record

Mode = Literal["normal", "explore", "debug"]


class Options(Record, eq=True):
    """The player's choices that change what a command does."""

    autopickup: bool = True
    pickup_types: str = "$"
    """Empty for every class."""
    pickup_thrown: bool = True
    pickup_burden: int = 1
    """The heaviest load that autopickup takes on."""
    pickup_exceptions: list[str] = []
    """Each is < to take or > to leave, then a pattern. The last that matches wins."""
    pile_limit: int = 5
    autodig: bool = False
    autoquiver: bool = False
    pushweapon: bool = False
    guard_traps: bool = False
    fruit: str = ""
    call_splashes: bool = True
    fixinv: bool = True
    sortpack: bool = True
    packorder: str = ""
    """The symbols of the classes that come first."""
    sortloot: str = "none"
    """Or "loot", or "full"."""
    menustyle: str = "usual"
    """Or one of NetHack's four."""
    goldx: bool = False
    implicit_uncursed: bool = True
    safe_pet: bool = True
    confirm: bool = True
    autoopen: bool = True
    verbose: bool = True
    acoustics: bool = True
    mention_walls: bool = False
    mention_decor: bool = False
    sparkle: bool = False
    """A bot has no use for it, so only a player's settings turn it on."""
