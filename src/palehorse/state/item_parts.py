"""The small records that make up an object."""

from typing import Literal

from palehorse.state.record import Record


class Part(Record, eq=True, gc=False):
    """Plain values, so the garbage collector need not walk the six that each object has."""


class Timer(Record):
    event: Literal["rot", "revive", "flicker", "burn-out", "hatch", "animate", "fade"]
    due: int


class Knowledge(Part):
    """What the hero has learned of it."""

    seen: bool = False
    blessing: bool = False
    enchantment: bool = False
    proof: bool = False
    lock: bool = False
    contents: bool = False


class Erosion(Part):
    wear: int = 0
    """Rust or burning, 0-3."""
    decay: int = 0
    """Corrosion or rot, 0-3."""
    proof: bool = False
    greased: bool = False
    faded: int = 0
    """Steps by which light has eaten shadowsteel."""
    mends: bool = False


class Container(Part):
    """The state of a box's lid."""

    locked: bool = False
    broken: bool = False
    trapped: bool = False
    undecided: bool = False
    """The corpse in it may yet prove to be alive."""


class Remains(Part):
    """Of a corpse, tin or egg, and of any food that has been begun."""

    style: str = ""
    """How the meat was prepared."""
    eaten: int = 0
    """Nutrition already taken from it."""
    max_hp: int = 0
    """What a corpse rises with."""
    was_tame: bool = False
    laid: bool = False
    """The egg is the hero's own."""


class Ownership(Part):
    lot: int = 0
    """While it is a shop's, the line of stock that it belongs to."""
    yours: bool = False
    """The hero has put it down, so no shop takes it for stock."""
    thrown: bool = False
    handled: bool = False
    """It has been picked up before, which a scroll of scare monster minds."""
    feat: str = ""
    """What picking it up achieves."""


class Particulars(Part):
    """What only a few types have."""

    diluted: bool = False
    poisoned: bool = False
    historic: bool = False
    """Of a statue."""
    recharged: int = 0
    candles: int = 0
    wetness: int = 0
    doses: int = 0
    """Of sleep, in a signet ring."""
    tether: int = 0
    """The id of the pet on the other end of a leash."""
    shackled: bool = False
    """A ball or chain is fastened to the hero."""
    extra_weight: int = 0
    chilled: int = 0
    """The turn on which it went into an ice box."""
    readings: int = 0
    pages: tuple[str, ...] = ()
    """The passages found in an artifact book, or the spell that it lies open at."""
    invoked: bool = False
    rests_until: int = 0
    """The turn from which an artifact will answer again."""
