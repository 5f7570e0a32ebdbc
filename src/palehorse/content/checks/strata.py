"""Strata."""

from collections.abc import Iterator

from palehorse.content.checks.places import stock_faults
from palehorse.content.contents import Catalogue
from palehorse.content.records import Fault

_MADE_OF_SOMETHING = ("pillars", "pool", "vent")


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    for name, stratum in c.strata.items():
        key = ("strata", name)
        if stratum.floor == "black":
            yield Fault((*key, "floor"), "black is how a floor shows that it is dark.")
        for each in stratum.shaping:
            if each.terrain and each.kind not in _MADE_OF_SOMETHING:
                text = f"only pillars, a pool or a vent has a terrain, and not {each.kind!r}."
                yield Fault((*key, "shaping"), text)
        yield from stock_faults(stratum.litter, {}, (*key, "litter"), most=500)
