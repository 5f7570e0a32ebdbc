"""Polymorphing objects."""

from palehorse.content.effects import does
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.species import Species
from palehorse.content.terms import by_blessing
from palehorse.rules.context import Context
from palehorse.rules.core import conduct, items, knowledge
from palehorse.rules.effects.use import Use
from palehorse.rules.laws import sokoban
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import luck
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import show, tell
from palehorse.state.geometry import Spot
from palehorse.state.item import Item

_TRIES = 3


def square(t: Context, use: Use, spot: Spot) -> None:
    golem = None
    for item in items.pile_at(t, spot):
        if _resists(t, item):
            continue
        use.reveal(t, can_see(t, spot))
        conduct.blame(t, use.source, "polyless")
        if item.kind == t.staples.boulder:
            sokoban.judge(t, use.source)
        if t.dice.one_in(_shudders_one_in(t, item)):
            golem = golem or _shudder(t, item, spot)
        else:
            items.place(t, spot, _remade(t, items.lift(t, spot, item)))
    if golem:
        _raise_golem(t, golem, spot)


def dip(t: Context, item: Item, potion: Item) -> bool:
    """Returns whether the potion is used up."""
    if _resists(t, item):
        return False
    conduct.breach(t, "polyless")
    knowledge.recognise(t, potion)
    blessing = item.blessing  # a loadstone curses itself on the way out of the pack
    new = _remade(t, items.take(t, t.you, item))
    new.blessing = blessing
    items.hand_over(t, new)
    return True


def _resists(t: Context, item: Item) -> bool:
    if objects.is_indestructible(t, item) or _is_polymorphic(t, t.kind(item)):
        return True
    return item.kind == t.staples.gold or t.dice.chance(95 if item.artifact else 5, 100)


def _is_polymorphic(t: Context, kind: ObjectType) -> bool:
    return does(t.catalogue, kind.effect, "transform", "polymorph-self")


def _shudders_one_in(t: Context, item: Item) -> int:
    one_in = 3 if t.kind(item).category == "wand" else by_blessing((12, 8, 3), item.blessing)
    return one_in // 2 if item.quantity > 4 else one_in


def _shudder(t: Context, item: Item, spot: Spot) -> Species | None:
    """Some of a stack is lost. Returns the golem that this stirs up, if any."""
    show(t, spot, "You feel shuddering vibrations.")
    stirs = any(t.dice.one_in(luck(t) + 45) for _ in range(item.quantity))
    items.lift(t, spot, item, t.dice.die(max(1, item.quantity - 1)))
    return t.catalogue.species.get(t.material(item).golem or "") if stirs else None


def _raise_golem(t: Context, species: Species, spot: Spot) -> None:
    golem = monsters.spawn(t, species, spot, equipped=False)
    if golem:
        tell(t, "The pile pulls itself together, and {it} gets up!", golem, it=names.a(t, golem))
        for item in items.pile_at(t, spot):
            if t.material(item).golem == species.name and not objects.is_indestructible(t, item):
                items.lift(t, spot, item)


def _remade(t: Context, old: Item) -> Item:
    """A loose object becomes another of its class."""
    before = t.kind(old)
    new = new_items.make(t, _new_kind(t, before).name)
    kind = t.kind(new)
    many = "stacks" in kind.tags and old.quantity <= t.dice.below(1000)
    new.quantity, new.blessing, new.letter = old.quantity if many else 1, old.blessing, old.letter
    new.contents, new.extra.recharged = [], old.extra.recharged
    if kind.category in ("weapon", "armor"):
        new.enchantment, new.erosion.proof = old.enchantment, old.erosion.proof
        ways = t.material(new).erodes
        new.erosion.wear = old.erosion.wear if "rust" in ways or "burn" in ways else 0
        new.erosion.decay = old.erosion.decay if "corrode" in ways or "rot" in ways else 0
    elif kind.category == "wand":
        new.charges = old.charges
        new.extra.recharged += old.extra.recharged < t.dice.below(7)
    elif kind.use == "marker":
        new.extra.recharged = 1
    elif kind.spell:
        new.extra.readings = old.extra.readings + 1
    elif old.kind == t.staples.rock and objects.is_jewel(kind) and old.quantity > t.dice.die(4):
        return new_items.plain(t, t.staples.rock, old.quantity // 2)
    return new


def _new_kind(t: Context, old: ObjectType) -> ObjectType:
    """Three tries go to keeping it magical, or mundane."""
    kinds = [
        kind
        for kind in new_items.generated(t, old.category)
        if not _is_polymorphic(t, kind) and "haunted" not in kind.tags
        if not does(t.catalogue, kind.effect, "wish")
    ] or [old]
    for _ in range(_TRIES):
        kind = t.dice.weighted(kinds, [max(1, kind.probability) for kind in kinds])
        if ("magical" in kind.tags) == ("magical" in old.tags):
            break
    return kind
