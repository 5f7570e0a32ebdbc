"""Molten lava."""

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, harm, items, movement, status
from palehorse.rules.hazards import elements
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import figments, item_names
from palehorse.rules.queries.words.messages import owned, show, tell_seen
from palehorse.rules.terrain import water
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item

_BURNED = Cause("burned by molten lava", remains=False)


def _burns_up(t: Context, item: Item) -> bool:
    kind = t.kind(item)
    if (
        item.erosion.proof
        or item.artifact
        or "fire-resistance" in kind.confers
        or objects.is_indestructible(t, item)
    ):
        return False
    return t.material(item).organic or kind.category == "potion"


def plunge(t: Context, who: Creature) -> None:
    if has(t, who, "lava-proof"):
        return
    boots = who.using("boots")
    if boots and _burns_up(t, boots):
        tell_seen(t, "{It} {it:burst} into flame!", who, it=owned(t, who, boots))
        boots.slot = None
        items.take(t, who, boots)
    if has(t, who, "water-walking"):
        if not has(t, who, "fire-resistance"):
            tell_seen(t, figments.pour(t, "The lava scorches {a}!"), who)
            harm.hurt(t, who, t.dice.roll(6, 6), _BURNED)
    elif has(t, who, "fire-resistance"):
        _wallow(t, who)
    else:
        _incinerate(t, who)
    if not who.dead:
        elements.ruin_pack(t, who, "fire")


def _wallow(t: Context, who: Creature) -> None:
    """Of those who resist fire, only the hero sticks fast."""
    (_mire if who is t.you else _singe)(t, who)


def _mire(t: Context, who: Creature) -> None:
    if not who.trapped:
        tell_seen(t, figments.pour(t, "{A} {a:sink} into the lava, which is merely warm."), who)
        who.trapped = t.dice.between(4, 7)
        turns = t.dice.between(12, 15)
        status.give(t, who, "sinking", 0 if "sinking" in who.timed else turns)


def _singe(t: Context, monster: Creature) -> None:
    """A monster wastes no time in getting out."""
    tell_seen(t, figments.pour(t, "{A} smoulders in the lava."), monster)
    harm.hurt(t, monster, 1, _BURNED)
    if not monster.dead and (bank := ground.vacancy_near(t, monster, monster.spot)):
        movement.arrive(t, monster, bank, "jump")


def go_under(t: Context, who: Creature) -> None:
    """The end of sinking, for one who has not pulled free."""
    if who.trapped and t.level.terrain[who.spot] == Terrain.LAVA:
        shown = tell_seen(t, figments.pour(t, "The lava closes over {a}."), who)
        death.kill(t, who, Cause("dissolved in molten lava", remains=False, shown=shown))
        water.wash_ashore(t, who)


def _incinerate(t: Context, who: Creature) -> None:
    shown = tell_seen(
        t, figments.pour(t, "{A} {a:fall} into the lava and {a:burn} to a crisp."), who
    )
    for item in [item for item in who.pack if _burns_up(t, item)]:
        item.slot = None
        items.take(t, who, item)
    death.kill(t, who, _BURNED._replace(shown=shown))
    water.wash_ashore(t, who)


def sink(t: Context, item: Item, spot: Spot) -> bool:
    if not _burns_up(t, item):
        return False
    show(t, spot, "{It} {it:burn} up.", it=item_names.brief(t, item))
    return True
