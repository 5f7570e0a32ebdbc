"""Things that run out: passing traits, corpses, lights and ice."""

from collections.abc import Callable
from functools import partial
from typing import Final

from palehorse.content.terms import CURSED
from palehorse.content.traits import Trait
from palehorse.rules.ailments import petrification, slime
from palehorse.rules.context import Cause, Context, LevelChange
from palehorse.rules.core import death, forms, items, status
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.equipment import wetting
from palehorse.rules.features import fountains
from palehorse.rules.hazards import daylight, revival, risings
from palehorse.rules.making.items import ROTS_AT
from palehorse.rules.queries import objects
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import say_of, show
from palehorse.rules.queries.words.sights import behold_of
from palehorse.rules.religion import prayer
from palehorse.rules.terrain import lava, water
from palehorse.state.creature import Creature
from palehorse.state.item import Item
from palehorse.state.item_parts import Timer
from palehorse.state.place import Place

_NEVER: Final = 1 << 40


def _succumb(trait: Trait, t: Context, who: Creature) -> None:
    cause = Cause(t.hero.ailments.dooms.get(trait, "killed by an illness"))
    if trait == "stoning":
        petrification.turn_to_stone(t, who, cause)
    elif trait == "sliming":
        slime.dissolve(t, cause)
    else:
        t.say("The illness has run its course.")
        death.kill(t, who, cause)


def _leave_the_world(t: Context, who: Creature) -> None:
    branches = t.catalogue.branches.values()
    ether = next(b.name for b in branches if b.entrance and b.entrance.by == "phasing")
    t.hero.birthright.phased_from = t.level.place, who.spot
    t.level_change = LevelChange(Place(ether, 1), "phasing")


def _change_back(t: Context, who: Creature) -> None:
    if has(t, who, "unchanging"):
        status.give(t, who, "polymorphed", t.dice.die(100 * t.species(who).level + 1))
    else:
        forms.revert(t)


_WHEN_IT_ENDS: Final[dict[Trait, Callable[[Context, Creature], None]]] = {
    "ill": partial(_succumb, "ill"),
    "food-poisoned": partial(_succumb, "food-poisoned"),
    "stoning": partial(_succumb, "stoning"),
    "sliming": partial(_succumb, "sliming"),
    "polymorphed": _change_back,
    "phasing-out": _leave_the_world,
    "sinking": lava.go_under,
    "nauseous": lambda t, _: fountains.vomit(t),
    "praying": lambda t, _: prayer.finish(t),
}


_STAGES: Final[dict[Trait, Callable[[Context, int], None]]] = {
    "stoning": petrification.advance,
    "sliming": slime.advance,
}


def count_down(t: Context, who: Creature) -> None:
    for trait in list(who.timed):
        if trait not in who.timed or who.dead or (trait in _STAGES and has(t, who, "invulnerable")):
            continue
        if who.timed[trait] > 1:
            who.timed[trait] -= 1
            if trait in _STAGES:
                _STAGES[trait](t, who.timed[trait] + 1)
        elif trait in _WHEN_IT_ENDS:
            status.lapse(who, trait)
            _WHEN_IT_ENDS[trait](t, who)
        else:
            status.end(t, who, trait)


def fire_due(t: Context) -> None:
    """Objects carry their own timers, so they are searched only when the earliest is due."""
    now = t.world.turn
    if t.level.thaws:
        for thaw in [thaw for thaw in t.level.thaws if thaw.due <= now]:
            water.melt(t, thaw.spot)
    if t.level.risings:
        risings.pass_turn(t)
    if now < t.world.next_timer:
        return
    for due in [item for item, timer in _running(t) if timer.due <= now]:
        # An earlier event may have moved or destroyed it.
        if (where := items.find(t, due.id)) and due.timer:
            _EVENTS[due.timer.event](t, where)
    t.world.next_timer = min((timer.due for _, timer in _running(t)), default=_NEVER)


def _running(t: Context) -> list[tuple[Item, Timer]]:
    return [
        (w.item, w.item.timer)
        for w in items.everything(t)
        if w.item.timer and not w.item.extra.chilled
    ]


def _animate(t: Context, where: Whereabouts) -> None:
    where.item.timer = None
    if where.carrier is t.you and not where.container and where.item.blessing == CURSED:
        revival.animate_figurine(t, where, where.spot)


def _rot(t: Context, where: Whereabouts) -> None:
    if where.carrier is t.you and not where.container:
        say_of(t, where.item, "{It} {it:rot} away.")
    items.remove(t, where)


def _revive(t: Context, where: Whereabouts) -> None:
    body = where.item
    if not revival.revive(t, where):
        rider = objects.is_rider_corpse(t, body)
        body.timer = (
            Timer("revive", t.world.turn + 1) if rider else Timer("rot", body.made + ROTS_AT)
        )


def _tell_of_light(t: Context, where: Whereabouts, template: str, felt: str = "") -> None:
    if where.carrier is t.you:
        t.disturbed |= behold_of(t, where.item, template, felt=felt)
    else:
        show(t, where.spot, template, it=item_names.brief(t, where.item, "a"))


def _flicker(t: Context, where: Whereabouts) -> None:
    light = where.item
    _tell_of_light(t, where, "{It} {it:flicker}.")
    light.timer = Timer("burn-out", (light.timer.due if light.timer else 0) + light.charges)
    light.charges = 0


def _burn_out(t: Context, where: Whereabouts) -> None:
    light = t.kind(where.item).light
    _tell_of_light(t, where, "{It} {it:gutter} and {it:die}.", felt="{It} {it:go} cold.")
    wetting.snuff(t, where.item, None)
    where.item.extra.candles = 0
    if light and light.burns_away:
        items.remove(t, where)


_EVENTS: Final = {
    "rot": _rot,
    "revive": _revive,
    "flicker": _flicker,
    "burn-out": _burn_out,
    "hatch": revival.hatch,
    "animate": _animate,
    "fade": daylight.wear_on_floor,
}
