"""The commands that suit an object, going only by what the hero can see of it."""

from palehorse.content.terms import WORN_SLOTS, Category
from palehorse.rules.context import Context
from palehorse.state.item import Item

_BY_CLASS: dict[Category, tuple[str, ...]] = {
    "weapon": ("wield", "quiver"),
    "armor": ("wear",),
    "ring": ("puton",),
    "amulet": ("puton",),
    "food": ("eat",),
    "scroll": ("read",),
    "spellbook": ("read",),
    "potion": ("quaff",),
    "wand": ("zap", "engrave"),
    "tool": ("apply", "wield", "rub"),
    "gem": ("quiver",),
}


def of(t: Context, item: Item) -> list[str]:
    kind = t.kind(item)
    if item.kind == t.staples.gold:
        return ["drop", "throw"]
    if item.slot in WORN_SLOTS:
        return ["takeoff" if kind.armor else "remove", "dip", "adjust"]
    verbs = [
        verb
        for verb in _BY_CLASS.get(kind.category, ())
        if (verb, item.slot) != ("wield", "weapon")
    ]
    verbs += ["apply"] * bool(
        kind.category == "weapon" and (kind.use or (kind.weapon and kind.weapon.use == "reach"))
    )
    verbs += ["invoke"] * (item.known.seen and item.artifact in t.world.discoveries.artifacts)
    return [*verbs, "throw", "drop", "dip", "adjust"]
