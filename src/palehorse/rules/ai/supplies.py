"""An intelligent monster's potions, scrolls and wands: which it has, and spending one."""

from functools import lru_cache
from typing import Final

from palehorse.content.schema.species import Bestiary, Supply
from palehorse.content.terms import Element
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import objects, physique
from palehorse.rules.queries.hatred import will_touch
from palehorse.rules.queries.places.senses import sees
from palehorse.rules.queries.traits import has, is_intelligent, is_sightless
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.state.creature import Creature
from palehorse.state.geometry import Direction
from palehorse.state.item import Item

_HORNS: Final[dict[str | None, Element]] = {"flame": "fire", "frost": "cold"}


def knows(t: Context, who: Creature, item: Item) -> bool:
    return can_use(t, who) and (
        item.kind in _listed(t.catalogue.bestiary) or _has_a_use_for(t, who, item)
    )


@lru_cache(maxsize=32)
def _listed(lists: Bestiary) -> frozenset[str]:
    return frozenset(each.item for each in lists.offence + lists.defence + lists.advantage)


def _has_a_use_for(t: Context, who: Creature, item: Item) -> bool:
    kind = t.kind(item)
    if kind.food:
        proof = has(t, who, "petrification-resistance")
        return not proof and petrification.would_cure(t, who, item)
    if objects.is_pick(kind):
        return has(t, who, "needs-pick")
    worn = kind.category == "amulet" and physique.place_for(t, who, item)
    return bool(worn or horn_blast(t, who, item))


def horn_blast(t: Context, who: Creature, item: Item) -> Element | None:
    """What it would blow out of this, if it is a magic horn with a charge left."""
    instrument = t.kind(item).instrument
    if instrument is None or item.charges <= 0 or has(t, who, "breathless"):
        return None
    return _HORNS.get(instrument.magic) if will_touch(t, who, item) else None


def can_use(t: Context, who: Creature) -> bool:
    return is_intelligent(t, who) and not has(t, who, "handless")


def at_hand(t: Context, who: Creature, supplies: tuple[Supply, ...]) -> list[Item]:
    """In order of preference."""
    listed = _listed(t.catalogue.bestiary)
    carried = {item.kind: item for item in who.pack if item.kind in listed}
    if not carried:
        return []
    found = [carried[each.item] for each in supplies if each.item in carried]
    return [item for item in found if _is_ready(t, who, item)]


def _is_ready(t: Context, who: Creature, item: Item) -> bool:
    category = t.kind(item).category
    if category == "wand":
        return item.charges > 0 and will_touch(t, who, item)
    return category != "scroll" or not is_sightless(t, who)


def spend(t: Context, who: Creature, item: Item, aim: Direction | None = None) -> Use:
    """Zap, blow, read or drink it, short of its effect. The hero learns only from what they see."""
    category, item.known.seen = t.kind(item).category, sees(t, who)
    name = item_names.brief(t, item, "a", 1)
    if category == "wand":
        tell_seen(t, "{A} zaps {it}!", who, it=name, unseen="You hear a zap.")
        item.charges -= 1
        return Use(who, "wand", item, aim=aim)
    if category == "tool":
        tell_seen(t, "{A} blows {it}!", who, it=name, unseen="You hear a horn.")
        item.charges -= 1
        return Use(who, "tool", item, aim=aim)
    if category == "scroll":
        tell_seen(t, "{A} reads {it}!", who, it=name, unseen="You hear an incantation.")
        return Use(who, "scroll", items.consume(t, who, item), item.blessing)
    tell_seen(t, "{A} drinks {it}!", who, it=name, unseen="You hear a gulp.")
    return Use(who, "potion", items.consume(t, who, item), item.blessing)


def use_on_itself(t: Context, who: Creature, item: Item) -> None:
    chains.work(t, t.kind(item).effect, spend(t, who, item))
