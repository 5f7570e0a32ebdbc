"""A monster with a whip in its hand, going for the hero's weapon."""

from palehorse.rules.ailments import petrification
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.queries import gear
from palehorse.rules.queries.hatred import will_touch
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import say_of, tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent
from palehorse.state.item import Item


def disarm(t: Context, who: Creature) -> bool:
    """Returns whether it tried."""
    you, lash, prize = t.you, who.using("weapon"), t.you.using("weapon")
    if lash is None or prize is None or t.kind(lash).use != "whip":
        return False
    in_reach = who.mind.guess == you.spot and adjacent(who.spot, you.spot) and not t.you.engulfed
    if not in_reach or has(t, you, "invulnerable") or not t.dice.fold(takes_effect, 1, 5):
        return False
    t.disturbed = True
    tell(t, "{A} flicks a whip at {it}!", who, you, it=item_names.brief(t, prize, "your"))
    prize.known.blessing |= gear.is_welded(t, prize)
    fast = gear.clings(t, prize) or prize.extra.tether or t.kind(prize).category == "ball"
    if fast or t.dice.one_in(4):
        t.say("The whip slips free.")
    else:
        _yank(t, who, prize)
    return True


def _yank(t: Context, who: Creature, prize: Item) -> None:
    """Evenly to its own feet, the hero's, or its hand."""
    way = t.dice.pick(("away", "down", "caught"))
    if way == "caught" and will_touch(t, who, prize):
        tell(t, "{A} snatches {it}!", who, t.you, it=item_names.brief(t, prize, "your"))
        petrification.touch(t, who, items.give(t, who, items.take(t, t.you, prize)))
    else:
        say_of(t, prize, "{It} {it:are} yanked from your hand!")
        items.drop(t, who.spot if way == "away" else t.you.spot, items.take(t, t.you, prize))
