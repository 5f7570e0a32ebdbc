"""One stack of objects."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from palehorse.content.terms import Slot
from palehorse.state.item_parts import (
    Container,
    Erosion,
    Knowledge,
    Ownership,
    Particulars,
    Remains,
    Timer,
)


@dataclass(eq=False, slots=True)
class Item:
    id: int
    kind: str
    material: str
    quantity: int = 1
    blessing: int = 0
    enchantment: int = 0
    charges: int = 0
    """Also a light's fuel, in turns."""
    name: str = ""
    artifact: str = ""
    species: str = ""
    """Of a corpse, statue, figurine, egg or tin. A tin with none holds spinach."""
    made: int = 0
    lit: bool = False
    letter: str = ""
    known: Knowledge = field(default_factory=Knowledge)
    erosion: Erosion = field(default_factory=Erosion)
    box: Container = field(default_factory=Container)
    remains: Remains = field(default_factory=Remains)
    ownership: Ownership = field(default_factory=Ownership)
    extra: Particulars = field(default_factory=Particulars)
    slot: Slot | None = None
    timer: Timer | None = None
    contents: list["Item"] = field(default_factory=list)

    def copy(self) -> "Item":
        """One that shares nothing with it, and is out of use, empty and without a timer."""
        return Item(
            self.id, self.kind, self.material, self.quantity, self.blessing, self.enchantment,
            self.charges, self.name, self.artifact, self.species, self.made, self.lit, self.letter,
            replace(self.known), replace(self.erosion), replace(self.box),
            replace(self.remains), replace(self.ownership), replace(self.extra),
        )  # fmt: skip

    def is_like(self, other: "Item") -> bool:
        """In all that `copy` takes."""
        return (
            self.id == other.id and self.kind == other.kind and self.material == other.material
            and self.quantity == other.quantity and self.blessing == other.blessing
            and self.enchantment == other.enchantment and self.charges == other.charges
            and self.name == other.name and self.artifact == other.artifact
            and self.species == other.species and self.made == other.made
            and self.lit == other.lit and self.letter == other.letter
            and self.known == other.known and self.erosion == other.erosion
            and self.box == other.box and self.remains == other.remains
            and self.ownership == other.ownership and self.extra == other.extra
        )  # fmt: skip

    def as_seen(self) -> "Item":
        """A copy, to name it as if the hero had had a look at it."""
        copy = self.copy()
        copy.known.seen = True
        return copy
