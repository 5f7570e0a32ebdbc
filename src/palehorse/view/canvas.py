"""Which squares of the map have changed since it was last drawn."""

from palehorse.state.geometry import AREA, WIDTH, Spot
from palehorse.view.symbols import Glyph


class Canvas:
    def __init__(self) -> None:
        self._under: list[Glyph] = []
        self._over: dict[Spot, Glyph] = {}

    def changes(self, under: list[Glyph], over: dict[Spot, Glyph]) -> dict[Spot, Glyph]:
        """The first time, every square. It keeps the layers, so they must not be altered."""
        last, changed = self._over, {}
        if under is not self._under:
            changed = {spot: over.get(spot, under[spot]) for spot in self._reshaped(under)}
        if over != last:
            for spot in last:
                if spot not in over:
                    changed[spot] = under[spot]
            for spot, glyph in over.items():
                if last.get(spot) is not glyph:
                    changed[spot] = glyph
        self._under, self._over = under, over
        return changed

    def _reshaped(self, under: list[Glyph]) -> list[Spot]:
        old = self._under
        if not old:
            return list(range(AREA))
        rows = [
            at for at in range(0, AREA, WIDTH) if under[at : at + WIDTH] != old[at : at + WIDTH]
        ]
        return [s for at in rows for s in range(at, at + WIDTH) if under[s] is not old[s]]
