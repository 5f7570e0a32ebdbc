"""A creature's stat block: all that its body, its gear and its passing states add up to."""

from palehorse.content.schema.effects import Trigger
from palehorse.content.traits import Trait
from palehorse.state.item import Item
from palehorse.state.unsaved import Unsaved


class Stats(Unsaved):
    """`queries/stats.py` builds it, and the doors in `core` drop it when it is out of date."""

    __slots__ = (
        "armor", "boosters", "fades", "from_gear", "glow", "groups", "leads", "settled", "speed",
        "traits", "triggers", "warned_of",
    )  # fmt: skip

    def __init__(self) -> None:
        self.traits: frozenset[Trait] = frozenset()
        self.groups = 0
        """The bits of those in `content/groups.py`."""
        self.speed = 0
        """Its body's, hasted or slowed as a monster is."""
        self.from_gear: set[Trait] = set()
        self.armor: list[Item] = []
        self.boosters: list[Item] = []
        """What it wears whose enchantment adds to something other than armor."""
        self.triggers: list[tuple[Trigger, Item | None]] = []
        """Each with the piece of gear that it belongs to."""
        self.glow = 0
        self.warned_of: Trait | None = None
        self.leads = False
        """It holds a leash that is in use."""
        self.fades = False
        """It carries shadowsteel."""
        self.settled = False
        """The hero's load and maxima have been brought into line with it."""
