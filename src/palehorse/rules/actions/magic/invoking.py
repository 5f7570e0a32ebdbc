"""Calling on an artifact's power."""

from collections.abc import Callable

from palehorse.content.schema.artifacts import Invocation
from palehorse.content.terms import CURSED
from palehorse.rules.actions import trapping
from palehorse.rules.actions.magic import grimoires
from palehorse.rules.actions.tools import optics
from palehorse.rules.ailments import contact
from palehorse.rules.context import Context, LevelChange, Refused
from palehorse.rules.core import growth, harm, holds, items, rumours, status
from palehorse.rules.effects.potions import body
from palehorse.rules.effects.scrolls import recharging
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import teleport
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import artifacts, choosing, objects
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.questions import Menu, Row
from palehorse.rules.rolls.basic import spread
from palehorse.state.creature import ACTION
from palehorse.state.item import Item
from palehorse.state.place import Place

_HEAD_START = 7


def invoke(t: Context) -> None:
    likely = [item for item in t.you.pack if item.artifact or t.kind(item).use == "crystal-ball"]
    item = choosing.from_pack(t, "invoke", likely or t.you.pack)
    if item.slot is None and not contact.handle(t, item):
        return
    artifact = t.artifact(item)
    if artifact is None or not (artifact.invoked or artifact.toggles):
        if t.kind(item).use == "crystal-ball":
            optics.crystal_ball(t, item)
        else:
            t.say("Nothing happens.")
    elif item.extra.invoked:
        _rest(t, item)
        _toggle(t, item, on=False)
    elif item.extra.rests_until > t.world.turn:
        say_of(t, item, "You feel that {it} {it:are} ignoring you.")
        item.extra.rests_until += t.dice.roll(3, 10)
    elif artifact.invoked:
        _POWERS[artifact.invoked](t, item)
        _rest(t, item)
    else:
        _toggle(t, item, on=True)


def _rest(t: Context, item: Item) -> None:
    rests = t.catalogue.artifacts[item.artifact].rests
    item.extra.rests_until = t.world.turn + spread(t.dice, rests, t.you.level)


def _toggle(t: Context, item: Item, on: bool) -> None:
    if not items.switch(t, t.you, item, on):
        t.say("You feel a surge of power." if on else "You feel the power drain away.")


def whisper(t: Context, item: Item) -> None:
    if artifacts.has_quirk(t, item, "speaks") and item in t.you.pack:
        say_of(t, item, "{It} whispers:")
        t.say(f'"{rumours.learn(t, item.blessing)}"')


def _heal(t: Context, item: Item) -> None:
    t.say("You feel better.")
    harm.heal(t.you, (t.you.max_hp + 1 - t.you.hp) // 2)
    status.end(t, t.you, "ill", "food-poisoned", "sliming", "blind")


def _energise(t: Context, item: Item) -> None:
    missing = t.hero.max_energy - t.hero.energy
    half = (missing + 1) // 2
    growth.shift_energy(t, missing if half < 12 else min(120, half))
    t.say("You feel re-energized." if missing else "You feel a surge of power, to no purpose.")


def _outrun(t: Context, item: Item) -> None:
    """Nothing else is dealt a move while the hero still has one."""
    t.say(f"Everything stands still but you. You have {_HEAD_START} moves.")
    status.end(t, t.you, "wounded-legs")
    for who in filter(None, (t.you, t.you.mount)):
        if not who.engulfed:
            holds.free(t, who)
    for monster in (*t.level.monsters.values(), *t.level.swallowed):
        monster.movement = 0
    t.you.movement = ACTION * (1 + _HEAD_START)


def _make_arrows(t: Context, bow: Item) -> None:
    arrows = new_items.make(t, t.staples.arrow)
    arrows.material = objects.base_material(t, t.kind(arrows)).name
    arrows.blessing, arrows.known.blessing = bow.blessing, bow.known.blessing
    if bow.blessing == CURSED:
        arrows.enchantment = min(0, arrows.enchantment)
    else:
        arrows.enchantment = max(0, arrows.enchantment) if bow.blessing else arrows.enchantment
        arrows.quantity += t.dice.die(10 if bow.blessing else 5)
    items.hand_over(t, arrows)


def _charge(t: Context, card: Item) -> None:
    blessing = card.blessing if artifacts.serves_the_role(t, card) else min(0, card.blessing)
    if not recharging.charge_something(t, Use(t.you, "tool", blessing=blessing)):
        raise Refused("Never mind.")


def _open_portal(t: Context, eye: Item) -> None:
    here = t.level.place
    visited = [Place(key.split(":")[0], int(key.split(":")[1])) for key in t.world.dormant]
    been = {place.branch for place in visited} - {here.branch}
    ways = {name: branch.entrance for name, branch in t.catalogue.branches.items()}
    branches = [b for b, way in ways.items() if b in been and not (way and way.by == "phasing")]
    if not branches or objects.has_amulet(t, t.you) or "endgame" in t.level.flags:
        t.say("You feel very disoriented for a moment.")
        return
    rows = tuple(Row(t.catalogue.branches[name].title) for name in branches)
    picks = t.need(Menu("Open a portal to which dungeon?", rows))
    if not picks:
        raise Refused("Never mind.")
    branch = branches[picks[0][0]]
    floors = [place.floor for place in visited if place.branch == branch]
    floor = 1 if t.world.plan[branch].top >= t.level.depth else max(floors)
    behold(t, "A shimmering sphere closes round you.", felt="You feel weightless for a moment.")
    t.level_change = LevelChange(Place(branch, floor), "teleport")


_POWERS: dict[Invocation, Callable[[Context, Item], object]] = {
    "healing": _heal,
    "enlightenment": lambda t, _: body.enlightenment(t, Use(t.you, "tool")),
    "energy": _energise,
    "outrun": _outrun,
    "arrows": _make_arrows,
    "untrap": lambda t, _: trapping.untrap(t, infallible=True),
    "charging": _charge,
    "level-teleport": lambda t, _: teleport.level_teleport(t, t.you),
    "branch-portal": _open_portal,
    "open-page": grimoires.invoke,
}
