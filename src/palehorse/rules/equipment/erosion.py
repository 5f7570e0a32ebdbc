"""Rust, burning, corrosion and rot."""

from palehorse.content.terms import BLESSED, Erosion, Slot
from palehorse.dice import Dice
from palehorse.rules.context import Context
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.attributes import lucky
from palehorse.rules.queries.words.messages import fill, is_plain, owned
from palehorse.state.creature import Creature
from palehorse.state.item import Item

WORST = 3
_VERBS: dict[Erosion, str] = {
    "rust": "rust",
    "burn": "smoulder",
    "corrode": "corrode",
    "rot": "rot",
}
_DEGREES = ("", "", " further", " completely")


def can_erode(t: Context, item: Item, way: Erosion) -> bool:
    kind = t.kind(item)
    fireproof = way == "burn" and "fire-resistance" in kind.confers
    return objects.is_erodible(kind) and way in t.material(item).erodes and not fireproof


def is_made_to(t: Context, who: Creature, way: Erosion) -> bool:
    """Whether a creature's own body is open to it."""
    body = t.species(who).made_of
    return body is not None and way in t.catalogue.materials[body].erodes


def grease_holds(t: Context, item: Item, owner: Creature | None) -> bool:
    """Whether a coat of grease takes the harm instead, which may be the end of the coat."""
    if not item.erosion.greased:
        return False
    _report(t, owner, item, "The grease protects {it}.")
    if t.dice.one_in(2):
        item.erosion.greased = False
        _report(t, owner, item, "The grease wears off.")
    return True


def erode(t: Context, item: Item | None, way: Erosion, owner: Creature | None = None) -> bool:
    """Worsen an object by one step, if it is open to that. Returns whether it was."""
    if item is None or not can_erode(t, item, way):
        return False
    if way in ("rust", "corrode") and grease_holds(t, item, owner):
        return False
    primary = way in ("rust", "burn")
    degree = (item.erosion.wear if primary else item.erosion.decay) + 1
    if item.erosion.proof:
        _prove(t, owner, item)
        return False
    if degree > WORST or (item.blessing == BLESSED and lucky(t, 4) == 0):
        return False
    if primary:
        item.erosion.wear = degree
    else:
        item.erosion.decay = degree
    _report(t, owner, item, f"{{It}} {{it:{_VERBS[way]}}}{_DEGREES[degree]}!")
    return True


def _prove(t: Context, owner: Creature | None, item: Item) -> None:
    """Only of their own things does the hero learn that they are proof."""
    item.known.proof |= owner is t.you
    if t.world.options.verbose:
        _report(t, owner, item, "{It} {it:are} somehow unharmed.")


def _report(t: Context, owner: Creature | None, item: Item, template: str) -> None:
    if owner and is_plain(t, owner):
        t.say(fill(template, it=owned(t, owner, item)))


_EXPOSED: tuple[Slot, ...] = ("helmet", "body", "shield", "gloves", "boots")


def erode_armor(t: Context, who: Creature, way: Erosion) -> bool:
    """Try pieces at random until one suffers or the torso comes up. Returns whether it did."""
    worn = tuple(slot for slot in _EXPOSED if who.using(slot))
    for slot in t.dice.fold(_before_the_torso, worn):
        if erode(t, who.using(slot), way, who):
            return False
    erode(t, gear.outermost(who), way, who)
    return True


def _before_the_torso(dice: Dice, worn: tuple[Slot, ...]) -> tuple[Slot, ...]:
    order = dice.shuffled(_EXPOSED)
    return tuple(slot for slot in order[: order.index("body")] if slot in worn)
