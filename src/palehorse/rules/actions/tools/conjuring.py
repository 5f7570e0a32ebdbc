"""Tools that something comes out of."""

from palehorse.content.terrain import OPEN
from palehorse.rules.actions.inventory import wielding
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import flames, items, knowledge
from palehorse.rules.effects import wishing
from palehorse.rules.hazards import revival
from palehorse.rules.making import changes, monsters
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.questions import WhichWay
from palehorse.state.geometry import STEP
from palehorse.state.item import Item


def bag_of_tricks(t: Context, bag: Item) -> None:
    if bag.charges <= 0:
        t.say("Nothing happens.")
        return
    bag.charges -= 1
    for _ in range(1 + (t.dice.die(7) if t.dice.one_in(23) else 0)):
        made = monsters.spawn_any(t, t.you.spot)
        if made and tell(t, "{It} comes out of the bag.", made, it=names.a(t, made)):
            knowledge.recognise(t, bag)


def horn_of_plenty(t: Context, horn: Item) -> None:
    if horn.charges <= 0:
        t.say("Nothing happens.")
        return
    t.say("Something spills out.")
    items.hand_over(t, bounty(t, horn))


def bounty(t: Context, horn: Item) -> Item:
    """Spend one of a horn of plenty's charges."""
    horn.charges -= 1
    knowledge.recognise(t, horn)
    if t.dice.one_in(13):
        drinks = [k for k in new_items.generated(t, "potion") if "magical" not in k.tags]
        gift = new_items.make(t, t.dice.weighted(drinks, [k.probability for k in drinks]).name)
    else:
        gift = new_items.random_item(t, "food")
        if gift.kind in t.staples.plenty_treats and t.dice.one_in(7):
            changes.become(t, gift, t.staples.plenty_treats[gift.kind])
    gift.blessing = horn.blessing
    return gift


def figurine(t: Context, model: Item) -> None:
    spot = t.you.spot + STEP.get(t.need(WhichWay()), 0)
    if not OPEN[t.level.terrain[spot]] or t.level.has_boulder(spot):
        raise Refused("There is no room for it there.")
    if not revival.animate_figurine(t, items.carried(t.you, model), spot):
        t.say("The figurine twitches, and lies still.")


def rub_lamp(t: Context, lamp: Item) -> None:
    wielding.brandish(t, lamp)
    kind = t.kind(lamp)
    if "haunted" not in kind.tags or kind.lookalike is None:
        t.say("Nothing happens.")
    elif t.dice.one_in(3):
        knowledge.recognise(t, lamp)
        changes.become(t, lamp, kind.lookalike)
        lamp.charges = new_items.make(t, lamp.kind).charges
        if lamp.lit:
            flames.kindle(t, lamp)
        wishing.free_djinni(t, lamp.blessing)
    elif t.dice.one_in(2):
        behold(t, "You see a puff of smoke.", felt="You smell smoke.")
    else:
        t.say("Nothing happens.")
