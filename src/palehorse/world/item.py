"""One stack of objects."""

from typing import Literal

from palehorse.content.terms import Slot
from palehorse.world.record import Record


class Timer(Record):
    event: Literal["rot", "revive", "flicker", "burn-out"]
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
    name: str = ""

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

    species: str = ""
    """Of a corpse or statue."""
    vigour: int = 0
    """The maximum hit points that a corpse rises with."""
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
