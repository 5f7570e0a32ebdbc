"""A shop's books."""

from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.place import Place
from palehorse.state.record import Record


class Lot(Record):
    """One line of stock. However it is split up, each part keeps the lot's number."""

    sample: Item
    """As it was when last counted."""
    quantity: int
    carried: int = 0
    """How many of those the hero has."""
    quote: int = 0
    """The price of one, fixed while the hero has any."""


class Debt(Record):
    text: str
    amount: int


class Shop(Record):
    trade: str
    keeper: int
    name: str
    """The keeper's."""
    floor: list[Spot]
    door: Spot
    post: Spot
    """Just inside the door."""
    walls: dict[Spot, int]
    """As they were built."""
    breaches: dict[Spot, int] = {}
    """The turn on which each gap in them was noticed."""
    lots: dict[int, Lot] = {}
    gold: int = 0
    """What lay on the floor when last counted."""
    debts: list[Debt] = []
    credit: int = 0
    robbed: int = 0
    grudge: bool = False
    has_customer: bool = False
    visited: bool = False
    home: "Home | None" = None
    """Its keeper has chased the hero off its level, and this is only the account, with no floor."""

    def __contains__(self, spot: Spot) -> bool:
        return spot == self.door or spot in self.floor

    @property
    def bill(self) -> int:
        goods = sum(lot.quote * lot.carried for lot in self.lots.values())
        return goods + sum(debt.amount for debt in self.debts)


class Home(Record):
    """A shop that is shut until its keeper is back."""

    place: Place
    shop: Shop
