"""What can be remade in what, and what that takes."""

from typing import NamedTuple

from palehorse.content.grammar import listed
from palehorse.content.schema.forging import Working
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import WORN_SLOTS
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.attributes import attribute, luck, skill_rank
from palehorse.rules.queries.hatred import hatred_of
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import impressions, item_names
from palehorse.rules.queries.words.messages import fill
from palehorse.rules.rolls.forging import success
from palehorse.state.creature import Creature
from palehorse.state.item import Item

Stock = list[tuple[Item, int]]
"""What is used up, and how many of each."""


class Job(NamedTuple):
    piece: Item
    number: int
    """Of a stack."""
    material: str
    working: Working


def is_piece(kind: ObjectType) -> bool:
    return kind.category in ("weapon", "armor") or (kind.category == "tool" and bool(kind.weapon))


def options(t: Context, piece: Item, count: int = 0) -> list[Job]:
    """Its own material is one only if it needs mending."""
    number = min(count or piece.quantity, piece.quantity, t.catalogue.forging.batch)
    return [
        Job(piece, number, name, working)
        for name in objects.legal_materials(t, t.kind(piece))
        if (working := t.catalogue.materials[name].forging)
        and (name != piece.material or objects.erosion(piece))
    ]


def objection(t: Context, piece: Item) -> str:
    """Why nobody could remake it as things stand, or ""."""
    return fill(_objection(t, piece), it=item_names.brief(t, piece, "your"))


def _objection(t: Context, piece: Item) -> str:
    if not is_piece(t.kind(piece)):
        return "Only a weapon or a piece of armor can be remade."
    if not piece.known.seen:
        return "You have yet to see what {it} {it:are} made of."
    if piece.artifact or objects.is_indestructible(t, piece):
        return "No such fire could change {it}."
    if not options(t, piece):
        others = [m for m in objects.legal_materials(t, t.kind(piece)) if m != piece.material]
        if others:
            return f"A forge can't work {listed(others, 'or')}."
        return "{It} can be made of nothing else."
    if piece.ownership.lot:
        return "You would have to pay for that first."
    if piece.slot in WORN_SLOTS:
        return "You would have to take off {it} first."
    return "You can't let go of {it}." if gear.clings(t, piece) else ""


def unbearable(t: Context, worker: Creature, job: Job) -> str:
    """The material, old or new, that it could not so much as hold in the tongs, or ""."""
    for material in (job.piece.material, job.material):
        if (hatred := hatred_of(t, worker, material)) and hatred.unbearable:
            return material
    return ""


def lookalikes(t: Context, item: Item) -> list[ObjectType]:
    """The types that it may be, now that the hero has had a close look at what it is made of."""
    own = t.kind(item)
    stuff = (own.materials, objects.base_material(t, own).name)
    kinds = impressions.might_be(t, item)
    return [
        kind for kind in kinds if (kind.materials, objects.base_material(t, kind).name) == stuff
    ]


def _pattern(t: Context, job: Job) -> ObjectType:
    """An unknown piece is taken for the heaviest that it may be, so the figures tell nothing."""
    return max(lookalikes(t, job.piece), key=lambda kind: kind.weight)


def stock_needed(t: Context, job: Job) -> int:
    finished = Item(0, _pattern(t, job).name, job.material, job.number)
    return -(-objects.weight(t, finished) * (100 + t.catalogue.forging.waste) // 100)


def _bulk(t: Context, job: Job) -> int:
    return _pattern(t, job).weight * job.number // t.catalogue.forging.bulk


def difficulty(t: Context, job: Job) -> int:
    return job.working.difficulty + _bulk(t, job)


def turns(t: Context, job: Job) -> int:
    return t.catalogue.forging.turns + _bulk(t, job)


def price(t: Context, job: Job) -> int:
    """A smith's, with any stock that they supply."""
    rules, supplies = t.catalogue.forging, (job.working.supplied_at or 0) * stock_needed(t, job)
    return rules.fee + rules.fee_a_point * difficulty(t, job) + supplies


def at_hand(t: Context) -> list[Item]:
    return t.you.pack + (items.pile_at(t, t.you.spot) if ground.reaches_floor(t) else [])


def hammer(t: Context, job: Job, stock: Stock) -> Item | None:
    """The best of those that are not themselves going into the fire."""
    busy, rules = [job.piece, *(item for item, _ in stock)], t.catalogue.forging
    free = [item for item in at_hand(t) if item.kind in rules.hammers and item not in busy]
    usable = [item for item in free if job.working.hammered and _can_be_held(t, item)]
    return max(usable, key=lambda item: _worth_of(t, item), default=None)


def _can_be_held(t: Context, item: Item) -> bool:
    hatred = hatred_of(t, t.you, item.material)
    return not (hatred and hatred.unbearable) and not item.ownership.lot


def _worth_of(t: Context, hammer: Item) -> int:
    rules, arms = t.catalogue.forging, t.kind(hammer).weapon
    return rules.hammers[hammer.kind] + rules.rank * (skill_rank(t, arms.skill) if arms else 0)


def chance(t: Context, job: Job, stock: Stock, as_known: bool = False) -> int:
    """The hero's, in percent. They know nothing of their Luck, or of what strange gear does."""
    rules, tool = t.catalogue.forging, hammer(t, job, stock)
    knack = _worth_of(t, tool) if tool else 0
    for trait, points in (*rules.traits.items(), *job.working.suits.items()):
        if has(t, t.you, trait) and not (as_known and _is_secret(t, trait)):
            knack += points
    fortune = 0 if as_known else luck(t)
    return success(rules, difficulty(t, job), attribute(t, "dex"), fortune, knack)


def _is_secret(t: Context, trait: Trait) -> bool:
    worn = [item for item in t.you.pack if item.slot in WORN_SLOTS]
    sources = [item for item in worn if trait in t.kind(item).confers]
    return bool(sources) and all(impressions.might_be(t, item)[1:] for item in sources)
