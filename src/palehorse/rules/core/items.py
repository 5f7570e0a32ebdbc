"""Moving, splitting and merging objects. An object is in exactly one list at a time."""

from collections.abc import Iterator
from string import ascii_letters
from typing import NamedTuple

from msgspec.structs import replace

from palehorse.content.terms import CURSED, WORN_SLOTS, Slot
from palehorse.rules.context import Context
from palehorse.rules.core import growth, knowledge, letters, status
from palehorse.rules.queries import artifacts, objects, stacking
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has, traits_of
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import show
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.item_parts import Timer
from palehorse.state.place import Place


class Whereabouts(NamedTuple):
    item: Item
    among: list[Item]
    spot: Spot
    carrier: Creature | None = None
    container: Item | None = None


def merges(t: Context, a: Item, b: Item) -> bool:
    if a.kind != b.kind or not objects.tagged(t, a, "stacks"):
        return False
    return a.kind == t.staples.gold or stacking.are_alike(t, a, b)


def absorb(stack: Item, item: Item) -> None:
    """Add a loose object to a stack that it merges with. Age and fuel become the mean."""
    total = stack.quantity + item.quantity

    def mean(old: int, new: int) -> int:
        return (old * stack.quantity + new * item.quantity) // total

    stack.made, stack.charges = mean(stack.made, item.made), mean(stack.charges, item.charges)
    if stack.timer and item.timer:
        stack.timer = Timer(stack.timer.event, mean(stack.timer.due, item.timer.due))
    stack.quantity, stack.letter = total, stack.letter or item.letter
    stack.ownership.thrown |= item.ownership.thrown
    stack.ownership.yours |= item.ownership.yours
    stack.known.seen |= item.known.seen
    stack.known.enchantment |= item.known.enchantment
    stack.known.proof |= item.known.proof
    stack.known.contents |= item.known.contents


def _stack(t: Context, among: list[Item], item: Item) -> Item:
    """Add an object to a list, and return the stack that it is now part of."""
    alike = [other for other in among if merges(t, other, item)]
    if not alike:
        among.append(item)
        return item
    stack = next((other for other in alike if other.slot == "quiver"), alike[0])
    absorb(stack, item)
    return stack


def unstack(t: Context, among: list[Item], item: Item, count: int = 0) -> Item:
    """Take `count` of a stack out of a list; 0 takes it all."""
    if 0 < count < item.quantity:
        item.quantity -= count
        # It keeps the letter, to go back under it if the rest of the stack has gone by then.
        part = item.copy()
        part.id, part.quantity = t.world.new_id(), count
        part.timer = replace(item.timer) if item.timer else None
        return part
    among.remove(item)
    return item


def has_room(t: Context, item: Item) -> bool:
    if item.kind == t.staples.gold or any(merges(t, held, item) for held in t.you.pack):
        return True
    return has_free_letter(t)


def has_free_letter(t: Context) -> bool:
    return sum(held.kind != t.staples.gold for held in t.you.pack) < len(ascii_letters)


def give(t: Context, who: Creature, item: Item) -> Item:
    """Put a loose object in a pack. For the hero's, check `has_room` first."""
    was_thrown, item.ownership.thrown = item.ownership.thrown, False
    held = _pocket(t, item, was_thrown) if who is t.you else _stack(t, who.pack, item)
    if item.lit:
        t.level.changed()
    who.stats = None
    return held


def _pocket(t: Context, item: Item, was_thrown: bool) -> Item:
    """The hero looks at a new thing, gives it a letter, and quivers it if it was theirs to fire."""
    you = t.you
    item.known.seen |= not has(t, you, "blind")
    if item.ownership.feat or objects.tagged(t, item, "unique"):
        knowledge.achieve(t, item.ownership.feat or item.kind)
        item.ownership.feat = ""
    held = _stack(t, you.pack, item)
    if held is item:
        letters.assign(t, item)
        if was_thrown and not you.using("quiver") and _is_for_firing(t, item):
            item.slot = "quiver"
    return held


def _is_for_firing(t: Context, item: Item) -> bool:
    arms = t.kind(item).weapon
    # These two come back only when they are thrown from the hand.
    if objects.tagged(t, item, "tethered") or artifacts.has_quirk(t, item, "hard-to-throw"):
        return False
    return arms is not None and (arms.throwable or arms.use in ("missile", "ammunition"))


def set_apart(t: Context, where: Whereabouts) -> Item:
    """Make one of a stack a stack of its own, in the same place if there is room."""
    if where.item.quantity == 1:
        return where.item
    one = remove(t, where, 1)
    one.name += " "  # keeps it from merging straight back
    if where.carrier and has_room(t, one):
        give(t, where.carrier, one)
    else:
        place(t, where.spot, one)
    one.name = one.name[:-1]
    return one


def split(t: Context, who: Creature, stack: Item, count: int, letter: str = "") -> Item:
    """Make part of a carried stack a stack of its own. There must be a letter free for it."""
    part = unstack(t, who.pack, stack, count)
    part.letter = letter
    who.pack.append(part)
    letters.assign(t, part)
    who.stats = None
    return part


def carried(who: Creature, item: Item) -> Whereabouts:
    return Whereabouts(item, who.pack, who.spot, who)


def hand_over(t: Context, item: Item) -> None:
    """Give the hero a new object and say so, or drop it if the pack is full."""
    item.known.seen = item.known.seen or not has(t, t.you, "blind")
    if has_room(t, item) and (item.kind != t.staples.boulder or has(t, t.you, "throws-boulders")):
        count = item.quantity
        t.say(item_names.entry(t, give(t, t.you, item), count))
    else:
        t.say(f"You have no way to carry {item_names.describe(t, item)}.")
        drop(t, t.you.spot, item)


def receive(t: Context, who: Creature, item: Item) -> None:
    """Give a loose object to hero or monster."""
    if who is t.you:
        hand_over(t, item)
    else:
        give(t, who, item)


def at_hand(t: Context, item: Item) -> Whereabouts:
    """Of something that the hero carries or stands on."""
    spot = t.you.spot
    return (
        carried(t.you, item) if item in t.you.pack else Whereabouts(item, t.level.piles[spot], spot)
    )


def take(t: Context, who: Creature, item: Item, count: int = 0) -> Item:
    """Take some or all of a stack out of a pack, and so out of use."""
    if item.extra.invoked:
        switch(t, who, item, on=False)
    if item.slot and not 0 < count < item.quantity:
        equip(t, who, item, None)
    # Taking it off can be the end of it, as when levitation ends over lava.
    taken = unstack(t, who.pack, item, count) if item in who.pack else item
    taken.extra.tether = 0
    if taken.lit:
        t.level.changed()
    _leaves_hands(t, who, taken)
    who.stats = None
    return taken


def _leaves_hands(t: Context, who: Creature, item: Item) -> None:
    """What the hero lets go of is still theirs to a shopkeeper, and a loadstone resents it."""
    if who is t.you:
        for each in objects.nested([item]):
            each.ownership.yours = not each.ownership.lot
        if objects.tagged(t, item, "clings-when-cursed"):
            item.blessing = CURSED


def switch(t: Context, who: Creature, artifact: Item, on: bool) -> bool:
    """Turn an artifact's power on or off. Returns whether the hero felt a difference."""
    before = traits_of(t, who)
    artifact.extra.invoked = on
    who.stats = None
    return status.notice_change(t, who, before)


def consume(t: Context, who: Creature, item: Item) -> Item:
    return take(t, who, item, 1)


def equip(t: Context, who: Creature, item: Item, slot: Slot | None) -> bool:
    """Put a carried object to use, or out of it. Returns whether the hero felt a difference."""
    before = traits_of(t, who)
    if slot == "alternate" or (slot == "weapon" and who.using("weapon")):
        lower_offhand(t, who)
    if slot and (replaced := who.using(slot)):
        replaced.slot = None
    was_worn, item.slot = item.slot in WORN_SLOTS, slot
    who.stats = None
    if who is t.you and objects.tagged(t, item, "converts") and was_worn != (slot in WORN_SLOTS):
        growth.turn_coat(t, away=not was_worn)
    return status.notice_change(t, who, before)


def lower_offhand(t: Context, who: Creature) -> None:
    """Stop fighting with two weapons. The second is the alternate again."""
    if second := who.using("offhand"):
        second.slot, who.stats = "alternate", None
        t.say("You stop fighting with two weapons.")


def put_in(t: Context, container: Item, item: Item) -> None:
    if objects.tagged(t, container, "chills"):
        # What is already inside is brought up to date, so that ages can be averaged.
        for each in [*container.contents, item]:
            _thaw(t, each)
            each.extra.chilled = t.world.turn
    _stack(t, container.contents, item)


def take_out(t: Context, container: Item, item: Item, count: int = 0) -> Item:
    taken = unstack(t, container.contents, item, count)
    _thaw(t, taken)
    return taken


def _thaw(t: Context, item: Item) -> None:
    if item.extra.chilled:
        stay, item.extra.chilled = t.world.turn - item.extra.chilled, 0
        item.made += stay
        if item.timer:
            set_timer(t, item, Timer(item.timer.event, item.timer.due + stay))


def place(t: Context, spot: Spot, item: Item) -> Item:
    """Set a loose object on a square, with no consequences."""
    pile = t.level.piles.setdefault(spot, [])
    placed = _stack(t, pile, item)
    pile.sort(key=lambda each: each.kind == t.staples.boulder)
    if item.lit or item.kind == t.staples.boulder:
        t.level.changed()
    return placed


def drop(t: Context, spot: Spot, item: Item) -> None:
    """Let a loose object come to rest on a square, whatever is there."""
    if spot == t.you.spot and not item.extra.shackled and (engulfer := ground.engulfer(t)):
        if not any(reaction(t, engulfer, item) for reaction in t.reactions.swallowed):
            give(t, engulfer, item)
    elif not any(reaction(t, item, spot) for reaction in t.reactions.landed):
        place(t, spot, item)


def lift(t: Context, spot: Spot, item: Item, count: int = 0) -> Item:
    lifted = unstack(t, t.level.piles[spot], item, count)
    if not t.level.piles[spot]:
        del t.level.piles[spot]
    if item.lit or item.kind == t.staples.boulder:
        t.level.changed()
    return lifted


def bury(t: Context, spot: Spot, item: Item) -> None:
    if objects.is_indestructible(t, item):
        return
    t.level.buried.setdefault(spot, []).append(lift(t, spot, item))
    if "rot" in t.material(item).erodes and not (item.timer or item.erosion.proof or item.artifact):
        item.timer = Timer("rot", t.world.turn + t.dice.between(251, 500))


def bury_pile(t: Context, spot: Spot) -> None:
    for item in pile_at(t, spot):
        bury(t, spot, item)


def unearth(t: Context, spot: Spot) -> None:
    for item in t.level.buried.pop(spot, []):
        rotting = item.timer is not None and item.timer.event == "rot"
        rotted = rotting and item.timer is not None and item.timer.due <= t.world.turn
        if rotting and item.kind != t.staples.corpse:
            item.timer = None
        for left in item.contents if rotted else [item]:
            place(t, spot, left)
        t.world.next_timer = 0


def send_below(t: Context, item: Item, spot: Spot) -> None:
    """Lose a loose object down a hole, to be found on the next level."""
    show(t, spot, "{It} {it:fall} through the floor.", it=item_names.brief(t, item))
    send_to(t, item, depths.below(t) or t.level.place)


def send_to(t: Context, item: Item, place: Place) -> None:
    for each in objects.nested([item]):
        each.ownership.lot = 0
    t.world.fallen.setdefault(place.key, []).append(item)


def pile_at(t: Context, spot: Spot) -> list[Item]:
    """A copy, topmost first, that is safe to loop over while things are moved."""
    return t.level.piles.get(spot, [])[::-1]


def everything(t: Context) -> Iterator[Whereabouts]:
    for who in ground.everyone(t):
        yield from _within(who.pack, who.spot, who, None)
    for spot, pile in t.level.piles.items():
        yield from _within(pile, spot, None, None)


def _within(
    among: list[Item], spot: Spot, carrier: Creature | None, container: Item | None
) -> Iterator[Whereabouts]:
    for item in among:
        yield Whereabouts(item, among, spot, carrier, container)
        if item.contents:
            yield from _within(item.contents, spot, carrier, item)


def find(t: Context, item_id: int) -> Whereabouts | None:
    return next((where for where in everything(t) if where.item.id == item_id), None)


def remove(t: Context, where: Whereabouts, count: int = 0) -> Item:
    if where.container:
        if where.carrier:
            where.carrier.stats = None
        return take_out(t, where.container, where.item, count)
    if where.carrier:
        return take(t, where.carrier, where.item, count)
    return lift(t, where.spot, where.item, count)


def set_timer(t: Context, item: Item, timer: Timer) -> None:
    item.timer = timer
    t.world.next_timer = min(t.world.next_timer, timer.due)


def join(t: Context, stack: Item, item: Item, count: int) -> Item:
    """Move some of one of the hero's stacks to another."""
    part = unstack(t, t.you.pack, item, count)
    # Whichever was in the hand stays there, or a welded weapon could be shuffled free.
    stack.slot = "weapon" if part.slot == "weapon" else stack.slot or part.slot
    absorb(stack, part)
    t.you.stats = None
    return stack


def empty_pack(who: Creature) -> None:
    """Its things never were."""
    who.pack, who.stats = [], None


def carry_off(t: Context, who: Creature) -> None:
    """It is leaving the game, with all of its pack that the game can spare."""
    who.pack, who.stats = [item for item in who.pack if objects.is_indestructible(t, item)], None


def fit(who: Creature, item: Item, slot: Slot | None) -> None:
    """`equip`, with nothing felt and nothing set off."""
    item.slot, who.stats = slot, None
