"""One stack of objects."""

from typing import Literal

from palehorse.content.terms import Slot
from palehorse.state.record import Record


class Timer(Record):
    event: Literal["rot", "revive", "flicker", "burn-out", "hatch", "animate", "fade"]
    due: int


class Item(Record):
    id: int
    kind: str
    material: str
    quantity: int = 1
    blessing: int = 0
    enchantment: int = 0
    charges: int = 0
    """Also a light's fuel, in turns."""
    recharged: int = 0
    wear: int = 0
    """Rust or burning, 0-3."""
    decay: int = 0
    """Corrosion or rot, 0-3."""
    proof: bool = False
    diluted: bool = False
    poisoned: bool = False
    greased: bool = False
    name: str = ""
    artifact: str = ""
    invoked: bool = False
    rests_until: int = 0
    """The turn from which an artifact will answer again."""

    letter: str = ""
    slot: Slot | None = None
    thrown: bool = False
    handled: bool = False
    """It has been picked up before, which a scroll of scare monster minds."""

    seen: bool = False
    blessing_known: bool = False
    enchantment_known: bool = False
    proof_known: bool = False
    lock_known: bool = False

    contents_known: bool = False
    species: str = ""
    """Of a corpse, statue, figurine, egg or tin. A tin with none holds spinach."""
    style: str = ""
    """How a tin's meat was prepared."""
    chilled: int = 0
    """The turn on which it went into an ice box."""
    tether: int = 0
    """The id of the pet on the other end of a leash."""
    shackled: bool = False
    """Of a ball or chain: it is fastened to the hero."""
    extra_weight: int = 0
    fittings: int = 0
    """A candelabrum's candles, or how wet a towel is."""
    vigour: int = 0
    """The maximum hit points that a corpse rises with."""
    laid: bool = False
    """Of an egg: it is the hero's own."""
    doses: int = 0
    """Of sleep, in a signet ring."""
    faded: int = 0
    """Steps by which light has eaten shadowsteel."""
    mends: bool = False
    pages: list[str] = []
    """The passages found in an artifact book, or the spell that it lies open at."""
    was_tame: bool = False
    lot: int = 0
    """While it is a shop's, the line of stock that it belongs to."""
    yours: bool = False
    """The hero has put it down, so no shop takes it for stock."""
    feat: str = ""
    made: int = 0
    eaten: int = 0
    """Nutrition already taken from it."""
    readings: int = 0
    lit: bool = False
    timer: Timer | None = None

    contents: list["Item"] = []
    locked: bool = False
    lock_broken: bool = False
    trapped: bool = False
    undecided: bool = False
    """Of a box: the corpse in it may yet prove to be alive."""
