"""The ball and chain."""

from palehorse.content.terms import Category
from palehorse.content.terrain import OPEN
from palehorse.rules.context import Context
from palehorse.rules.core import alter, items, knowledge
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.places import ground
from palehorse.state import geometry
from palehorse.state.creature import ACTION
from palehorse.state.geometry import Spot, adjacent, step_toward, steps_between
from palehorse.state.item import Item

_HEAVIER_BY = 160


def _parts(t: Context) -> dict[Category, Whereabouts]:
    return {t.kind(w.item).category: w for w in items.everything(t) if w.item.extra.shackled}


def punish(t: Context) -> None:
    if t.hero.ailments.punished and (ball := _parts(t).get("ball")):
        t.say("Your iron ball gets heavier.")
        alter.weigh_down(t, ball.item, _HEAVIER_BY)
        return
    t.say("You are fitted with a ball and chain.")
    if ground.is_unsolid(t, t.you):
        t.say("It finds nothing to hold on to, and falls away.")
        items.drop(t, t.you.spot, new_items.plain(t, t.staples.ball))
        return
    t.hero.ailments.punished = True
    for name in (t.staples.chain, t.staples.ball):
        part = new_items.plain(t, name)
        part.extra.shackled = part.known.seen = True
        items.place(t, t.you.spot, part)


def release(t: Context) -> bool:
    """The chain goes and the ball stays. Returns whether the hero was punished."""
    if not t.hero.ailments.punished:
        return False
    t.hero.ailments.punished = False
    t.say("Your chain falls away.")
    for category, where in _parts(t).items():
        where.item.extra.shackled = False
        if category == "chain":
            items.remove(t, where)
    return True


def gather(t: Context) -> list[Item]:
    """Lift them off the floor, to go with the hero to another level."""
    parts = _parts(t).values() if t.hero.ailments.punished else ()
    return [items.remove(t, where) for where in parts if where.carrier is None]


def keep_up(t: Context) -> None:
    """Bring them along, wherever the hero has got to."""
    parts, here = _parts(t), t.you.spot
    ball, chain = parts.get("ball"), parts.get("chain")
    if ball is None or chain is None or ball.carrier not in (None, t.you) or chain.carrier:
        release(t)
        return
    behind = t.hero.track[-1] if t.walked and t.hero.track else here
    toward = here + step_toward(here, ball.spot)
    links = (
        [chain.spot, behind, toward, *geometry.block(here, 1)] if ball.carrier is None else [here]
    )
    link = next((spot for spot in links if _joins(t, spot, here, ball.spot)), None)
    if link is None and adjacent(behind, here) and steps_between(chain.spot, behind) <= 1:
        link = behind
        _move(t, ball, chain.spot)
        t.you.movement -= ACTION  # dragging it takes a second turn
    elif link is None:
        link = here
        _move(t, ball, here)
    _move(t, chain, link)


def _joins(t: Context, link: Spot, hero: Spot, ball: Spot) -> bool:
    taut = max(steps_between(link, hero), steps_between(link, ball)) > 1
    return not taut and (link in (hero, ball) or bool(OPEN[t.level.terrain[link]]))


def _move(t: Context, where: Whereabouts, spot: Spot) -> None:
    if where.spot != spot:
        items.place(t, spot, items.remove(t, where))
        knowledge.note_items(t, where.spot)
