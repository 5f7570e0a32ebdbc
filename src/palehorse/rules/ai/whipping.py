"""A monster with a whip in its hand, going for its foe's weapon."""

from palehorse.rules.ailments import petrification
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.queries import gear
from palehorse.rules.queries.hatred import will_touch
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import owned, tell, tell_seen
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent
from palehorse.state.item import Item


def disarm(t: Context, who: Creature, foe: Creature) -> bool:
    """Returns whether it tried."""
    lash, prize = who.using("weapon"), foe.using("weapon")
    if lash is None or prize is None or t.kind(lash).use != "whip":
        return False
    if not adjacent(who.spot, foe.spot) or not t.dice.fold(takes_effect, 1, 5):
        return False
    _flick(t, who, foe, lash, prize)
    fast = gear.clings(t, prize) or prize.extra.tether or t.kind(prize).category == "ball"
    if fast or t.dice.one_in(4):
        tell_seen(t, "The whip slips free.", foe)
    else:
        _yank(t, who, foe, prize)
    return True


def _flick(t: Context, who: Creature, foe: Creature, lash: Item, prize: Item) -> None:
    whip = item_names.brief(t, lash, "a")
    tell(t, "{A} flicks {whip} towards {it}!", who, foe, whip=whip, it=owned(t, foe, prize))
    if foe is t.you:
        t.disturbed = True
        prize.known.blessing |= gear.is_welded(t, prize)


def _yank(t: Context, who: Creature, foe: Creature, prize: Item) -> None:
    """Evenly to its own feet, its foe's, or its hand."""
    way, name = t.dice.pick(("away", "down", "caught")), owned(t, foe, prize)
    if way == "caught" and will_touch(t, who, prize):
        tell(t, "{A} snatches {it}!", who, foe, it=name)
        petrification.touch(t, who, items.give(t, who, items.take(t, foe, prize)))
    else:
        tell_seen(t, "{B} yanks {it} from {a:'s} hand!", foe, who, it=name)
        items.drop(t, who.spot if way == "away" else foe.spot, items.take(t, foe, prize))
