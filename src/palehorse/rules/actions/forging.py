"""#forge, and the turns that work at a forge takes."""

from palehorse.content.terrain import Terrain
from palehorse.rules.ailments import contact
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import attitudes
from palehorse.rules.features.forging import jobs, menus, outcomes, smiths, stock
from palehorse.rules.features.forging.jobs import Job, Stock
from palehorse.rules.hazards import elements
from palehorse.rules.queries import gear, physique
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.terrain import forges
from palehorse.state.occupation import Forging

_DIN = 64
"""How far the noise carries, squared."""


def hindrance(t: Context) -> str:
    """Why the hero can forge nothing here and now, or ""."""
    here = t.level.terrain[t.you.spot]
    if here == Terrain.COLD_FORGE:
        return "The forge is cold."
    if here != Terrain.FORGE or t.you.engulfed:
        return "You would need to be standing at a forge."
    if t.you.mount:
        return "You can't work a forge from the saddle."
    if not ground.reaches_floor(t):
        return "You can't reach the anvil."
    has_a_hand = physique.has_hands(t, t.you) and gear.has_free_hand(t, t.you)
    return "" if has_a_hand else "You have no free hand for the tongs."


def _check_the_forge(t: Context) -> None:
    if excuse := hindrance(t):
        raise Refused(excuse)
    smiths.guard_the_fire(t)


def forge(t: Context) -> None:
    _check_the_forge(t)
    job = menus.choose_job(t, by_smith=False)
    if hated := jobs.unbearable(t, t.you, job):
        raise Refused(f"You couldn't bear to work {hated}. A smith could.")
    if menus.lacks(t, job, by_smith=False):
        needed, had = jobs.stock_needed(t, job), menus.in_stock(t, job)
        raise Refused(f"That takes {needed} aum of {job.material}, and you have {had} to spare.")
    used = menus.choose_stock(t, job)
    if not t.confirm(_proposal(t, job, used)):
        raise Refused("Never mind.")
    if contact.handle(t, job.piece) and contact.handle(t, used[0][0]):
        t.say(job.working.begun)
        if hammer := jobs.hammer(t, job, used):
            say_of(t, hammer, "It helps to have {it}.")
        ids, left = [(item.id, count) for item, count in used], jobs.turns(t, job) - 1
        t.hero.occupation = Forging(job.piece.id, job.number, job.material, ids, left)


def _proposal(t: Context, job: Job, used: Stock) -> str:
    rules, percent = t.catalogue.forging, jobs.chance(t, job, used, as_known=True)
    is_deadly = t.you.hp <= rules.burn.most and not elements.resists(t, t.you, "fire")
    warning = "A burn could kill you. " * bool(is_deadly and rules.burned)
    return f"{warning}The chance is {percent}%, before Luck. Use up {menus.told(t, used)}?"


def work(t: Context, order: Forging) -> None:
    """Nothing is spent until the last turn, so that to be interrupted costs only time."""
    smith = smiths.at_work(t, order.smith) if order.smith else None
    if smith is None:
        _check_the_forge(t)
    attitudes.make_noise(t, t.you.spot, _DIN)
    order.left -= 1
    if order.left > 0:
        return
    t.hero.occupation = None
    job, used = _gathered(t, order)
    if smith:
        smiths.finish(t, smith, job, used)
    else:
        fate = outcomes.attempt(t, job, used)
        forges.spend_heat(t, t.you.spot)
        outcomes.risk_a_burn(t, fate)


def _gathered(t: Context, order: Forging) -> tuple[Job, Stock]:
    """Any of it may have been stolen, eaten or cursed in the meantime."""
    piece = next((item for item in t.you.pack if item.id == order.item), None)
    options = jobs.options(t, piece, order.number) if piece and not jobs.objection(t, piece) else []
    for job in (job for job in options if job.material == order.material):
        counts = dict(order.stock)
        offered = [item for item in stock.on_offer(t, job) if item.id in counts]
        used = [(item, min(item.quantity, counts[item.id])) for item in offered]
        is_supplied = menus.is_supplied(job, by_smith=bool(order.smith))
        if is_supplied or stock.weight(t, used) >= jobs.stock_needed(t, job):
            return job, used
    raise Refused("Something that the work needed is no longer to hand.")
