"""How the work comes out."""

from palehorse.rules.context import Context
from palehorse.rules.core import alter, items, training
from palehorse.rules.features import coals
from palehorse.rules.features.forging import jobs
from palehorse.rules.features.forging.jobs import Job, Stock
from palehorse.rules.queries.hatred import hates
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.rolls.forging import Fate, forging_burn, forging_fate
from palehorse.state.item import Item


def use_up(t: Context, stock: Stock) -> None:
    for item, count in stock:
        items.remove(t, items.at_hand(t, item), count)


def attempt(t: Context, job: Job, stock: Stock) -> Fate:
    """The hero's own work, short of any burn. The stock is gone whatever happens."""
    fate = t.dice.fold(forging_fate, t.catalogue.forging, jobs.chance(t, job, stock))
    use_up(t, stock)
    if fate == "remade":
        t.say("It comes out true.")
        training.exercise(t, "dex")
        remake(t, job)
    elif fate == "marred":
        t.say("It comes out whole, but marred.")
        remake(t, job, loss=1)
    elif fate == "spoilt":
        t.say(job.working.spoilt)
        say_of(t, job.piece, "The stock is wasted, but you save {it}.")
    else:
        say_of(t, job.piece, "{It} {it:fall} apart in the fire!", job.number)
        items.take(t, t.you, job.piece, job.number)
    return fate


def risk_a_burn(t: Context, fate: Fate) -> None:
    if fate != "remade":
        damage = t.dice.fold(forging_burn, t.catalogue.forging)
        coals.burn(t, damage, "You burn yourself on the tongs!", "a slip at the forge")


def remake(t: Context, job: Job, loss: int = 0) -> None:
    piece = job.piece
    if job.number < piece.quantity:
        part = items.take(t, t.you, piece, job.number)
        _recast(t, part, job.material, loss)
        items.hand_over(t, part)
        return
    _recast(t, piece, job.material, loss)
    if piece.slot and hates(t, t.you, piece):
        items.equip(t, t.you, piece, None)
    t.say(item_names.entry(t, piece))


def _recast(t: Context, piece: Item, material: str, loss: int) -> None:
    """Its magic and its name stay. Whatever was on its surface does not."""
    piece.erosion.wear = piece.erosion.decay = 0
    piece.erosion.greased = piece.extra.poisoned = False
    alter.recast(t, piece, material)
    alter.enchant(t, piece, -loss)
