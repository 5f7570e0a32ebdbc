"""Anyone with the trait `smith`, who keeps to a forge and works it for a price."""

from palehorse.content.terrain import OPEN, Terrain
from palehorse.content.traits import Trait
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items
from palehorse.rules.features.forging import jobs, menus, outcomes
from palehorse.rules.features.forging.jobs import Job, Stock
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import figments, speech
from palehorse.rules.queries.words.messages import by_ear, tell
from palehorse.rules.terrain import forges
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import INSIDE, Spot
from palehorse.state.occupation import Forging

_UNFIT: tuple[Trait, ...] = ("blind", "confused", "stunned", "fleeing")


def talk(t: Context, smith: Creature) -> None:
    if smith.attitude != "hostile" and (excuse := _excuse(t, smith)):
        _say(t, smith, excuse)
        return
    speech.speak(t, smith)
    if smith.attitude != "hostile" and menus.pieces(t):
        _take_order(t, smith)


def _excuse(t: Context, smith: Creature) -> str:
    lit = t.level.squares_of(Terrain.FORGE)
    if not lit:
        return "No fire, no work. I had a forge once."
    if not any(forges.is_at(t, smith, forge) for forge in lit):
        return "I don't carry the anvil about with me. Ask me at the forge."
    if any(has(t, smith, trait) for trait in _UNFIT):
        return "Not now. I would have my own thumb off."
    return ""


def _say(t: Context, smith: Creature, line: str) -> None:
    tell(t, "{A} says: {it}", smith, t.you, it=f'"{line}"')


def _decline(t: Context, smith: Creature, line: str) -> Refused:
    _say(t, smith, line)
    return Refused()


def _take_order(t: Context, smith: Creature) -> None:
    job = menus.choose_job(t, by_smith=True)
    if hated := jobs.unbearable(t, smith, job):
        raise _decline(t, smith, f"I don't touch {hated}.")
    if menus.lacks(t, job, by_smith=True):
        needed = jobs.stock_needed(t, job)
        raise _decline(t, smith, f"I keep no {job.material}. Bring me {needed} aum of it.")
    _check_purse(t, smith, job, [])
    stock = [] if menus.is_supplied(job, by_smith=True) else menus.choose_stock(t, job)
    _check_purse(t, smith, job, stock)
    cost = figments.money(t, jobs.price(t, job)) + f", and {menus.told(t, stock)}," * bool(stock)
    if not t.confirm(f"Pay {cost} to have {menus.name(t, job)} remade in {job.material}?"):
        raise Refused("Never mind.")
    _say(t, smith, "Stand back, and pay me when it's done.")
    used = [(item.id, count) for item, count in stock]
    left = t.catalogue.forging.smith_turns - 1
    t.hero.occupation = Forging(job.piece.id, job.number, job.material, used, left, smith.id)


def _check_purse(t: Context, smith: Creature, job: Job, stock: Stock) -> None:
    """The same coins cannot be both melted and spent."""
    purse, price = objects.purse(t, t.you), jobs.price(t, job)
    melted = sum(count for item, count in stock if item is purse)
    if objects.gold_of(t, t.you) - melted < price:
        besides = ", besides what goes in the pot" * bool(melted)
        raise _decline(
            t, smith, f"That is {figments.money(t, price)}{besides}, and I give no credit."
        )


def at_work(t: Context, number: int) -> Creature:
    smith = ground.by_id(t, number)
    is_able = smith and has(t, smith, "smith") and not is_helpless(t, smith)
    if smith is None or not is_able or smith.attitude == "hostile" or _excuse(t, smith):
        raise Refused("The work is broken off, with nothing spent.")
    return smith


def finish(t: Context, smith: Creature, job: Job, stock: Stock) -> None:
    _check_purse(t, smith, job, stock)
    if (price := jobs.price(t, job)) and (purse := objects.purse(t, t.you)):
        items.give(t, smith, items.take(t, t.you, purse, price))
    outcomes.use_up(t, stock)
    tell(t, "{A} hands back the work, and takes {it}.", smith, t.you, it=figments.money(t, price))
    outcomes.remake(t, job)


def guard_the_fire(t: Context) -> None:
    """No smith stands by while somebody else uses it."""
    if smith := forges.keeper_of(t, t.you.spot):
        spoken = '{A} says: "Not at my fire. If you want work done, talk to me."'
        tell(t, by_ear(t, spoken, "{A} steers you away from the fire."), smith, t.you)
        raise Refused


def homeward(t: Context, smith: Creature, steps: list[Spot]) -> list[Spot]:
    """Of the steps that it could take, those that keep it beside a forge or lead back to one."""
    lit = t.level.squares_of(Terrain.FORGE)
    beside = [step for step in steps if any(geometry.adjacent(step, forge) for forge in lit)]
    if beside or any(geometry.adjacent(smith.spot, forge) for forge in lit):
        # It mostly stands still for a customer, but never so long as to pen one in.
        waits = geometry.adjacent(smith.spot, t.you.spot) and not t.dice.one_in(6)
        return [] if waits and smith.spot not in lit else [s for s in beside if s not in lit]
    return _soonest_reached(t, lit, steps) or steps


def _soonest_reached(t: Context, starts: list[Spot], goals: list[Spot]) -> list[Spot]:
    terrain, seen, edge = t.level.terrain, set(starts), starts
    while edge and goals and not any(goal in seen for goal in goals):
        near = dict.fromkeys(spot for each in edge for spot in geometry.around(each))
        ways = [s for s in near if OPEN[terrain[s]] or terrain[s] == Terrain.CLOSED_DOOR]
        edge = [spot for spot in ways if spot not in seen and INSIDE[spot]]
        seen.update(edge)
    return [goal for goal in goals if goal in seen]
