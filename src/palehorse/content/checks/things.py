"""Objects, their looks, and the rooms that are stocked with them."""

from collections.abc import Iterator

from palehorse.content.checks import forging
from palehorse.content.contents import Catalogue
from palehorse.content.records import Fault
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.rooms import Lair
from palehorse.content.suggestions import hint

_PARTS = {"weapon": "weapon", "armor": "armor", "food": "food", "wand": "charges"}
"""What an object of a class cannot do without."""
_USES = {"light": "light", "key": "lockpick", "instrument": "instrument", "set-trap": "sets"}
_KEPT = ("weapon", "armor", "food", "spell", "light", "charges", "of_species")
"""Rules count on these, in the objects that ship with them."""
_MOST_HELD = 50


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    for name, kind in c.objects.items():
        for key, text in _object_faults(kind, shipped.objects.get(name)):
            yield Fault(("objects", name, key), text)
    yield from _look_faults(c)
    yield from forging.faults(c)
    used = {kind.materials for kind in c.objects.values()}
    for name in c.material_lists:
        if name not in used and name not in shipped.material_lists:
            text = f"no object's `materials` names it.{hint(name, shipped.material_lists)}"
            yield Fault(("material-lists", name), text)
    drawn = {kind.category for kind in c.objects.values() if kind.probability}
    for name, kind in shipped.objects.items():
        if kind.probability and kind.category not in drawn and name in c.objects:
            yield Fault(("objects", name, "probability"), f"some {kind.category} must be above 0.")
    for name, lair in c.lairs.items():
        for key, text in _lair_faults(lair, shipped.lairs.get(name)):
            yield Fault(("lairs", name, key), text)
    if c.trades and not any(trade.percent for trade in c.trades.values()):
        yield Fault(("trades",), "one of them needs a percent above 0.")


def _object_faults(kind: ObjectType, was: ObjectType | None) -> Iterator[tuple[str, str]]:
    if was and was.category != kind.category:
        yield "category", f"the rules need it to stay {was.category}. Make a new one `like` it."
    needs = [_PARTS.get(kind.category), _USES.get(kind.use or "")]
    needs += _KEPT if was else ()
    for part in filter(None, needs):
        if getattr(kind, part) is None and not (was and getattr(was, part) is None):
            yield part.replace("_", "-"), "such an object needs this."
    if kind.holds and kind.holds.most > _MOST_HELD:
        yield "holds", f"the limit is {_MOST_HELD}."
    if kind.quantity and kind.quantity.least < 1:
        yield "quantity", "it must come to at least 1."


def _look_faults(c: Catalogue) -> Iterator[Fault]:
    for pool, looks in c.appearances.items():
        kinds = [kind.name for kind in c.objects.values() if kind.shuffled == pool]
        # A signet takes the place of a look that has been dealt.
        spare = sum(not look.signet for look in looks.values()) - len(kinds)
        if spare < 0:
            text = (
                f"every type needs a look, and [appearances.{pool}] needs {-spare} more. "
                'Add a line to that table, such as: mottled = { colour = "green" }'
            )
            yield Fault(("objects", kinds[-1], "shuffled"), text)
        elif not kinds and any(look.signet for look in looks.values()):
            yield Fault(("appearances", pool), "no object is shuffled with its signet.")


def _lair_faults(lair: Lair, was: Lair | None) -> Iterator[tuple[str, str]]:
    has_own_rule = was is not None and not (was.tenants or was.graded)
    if not (lair.tenants or lair.graded or has_own_rule):
        yield "tenants", "a lair needs either tenants or graded."
    for key, table, least in (("graded", lair.graded, 0), ("rulers", lair.rulers, 1)):
        if table and min(table.values()) > least:
            yield key, "one of them must come with a roll of 0."
    for other in lair.intruders:
        if other.instead_of not in lair.tenants:
            yield "intruders", f"{other.instead_of[:80]!r} is not one of its tenants."
