"""The rows of the inventory, each named again only once something about it has changed."""

from copy import deepcopy

from palehorse.rules.context import Context
from palehorse.rules.queries import choosing, sorting
from palehorse.rules.queries.traits import has
from palehorse.rules.questions import Row
from palehorse.state.item import Item


class _Named:
    def __init__(self, t: Context, item: Item) -> None:
        self.item, self.row = item, choosing.row(t, item)
        self._was, self._slot = item.copy(), item.slot
        self._is_simple = not (item.contents or item.ownership.lot)
        """A price or a bag's weight goes by more than the object itself."""

    def still_names(self, item: Item) -> bool:
        unmoved = item is self.item and item.slot == self._slot
        return unmoved and self._is_simple and not item.contents and item.is_like(self._was)


class PackRows:
    def __init__(self, t: Context) -> None:
        self._t = t
        self._lore: list[object] = []
        self._named: list[_Named] = []
        self._rows: list[Row] = []

    def rows(self) -> list[Row]:
        t, pack = self._t, self._t.you.pack
        if (lore := _lore(t)) != self._lore:
            self._lore, self._named, self._rows = deepcopy(lore), [], []
        named = self._named
        if len(pack) != len(named) or not all(
            named[n].still_names(item) for n, item in enumerate(pack)
        ):
            self._rename()
        return self._rows.copy()

    def _rename(self) -> None:
        t = self._t
        kept = {each.item: each for each in self._named if each.still_names(each.item)}
        named = {item: kept.get(item) or _Named(t, item) for item in t.you.pack}
        self._named = list(named.values())
        self._rows = [named[item].row for item in sorting.in_order(t, t.you.pack)]


def _lore(t: Context) -> list[object]:
    """All that an object's row and its place go by, besides the object."""
    found, options = t.world.discoveries, t.world.options
    tentacled = has(t, t.you, "many-armed")
    return [
        found.known,
        found.called,
        found.artifacts,
        found.eggs,
        found.quotes,
        options,
        tentacled,
    ]
