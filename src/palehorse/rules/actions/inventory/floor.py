"""Looking at, picking up and dropping things."""

from typing import Final

from palehorse.content import patterns
from palehorse.content.grammar import an, plural
from palehorse.content.terms import WORN_SLOTS
from palehorse.content.terrain import DOOR_FRAMES, GROUND, Terrain
from palehorse.rules.ailments import contact, petrification
from palehorse.rules.combat.throwing import missiles
from palehorse.rules.context import Context, Manner, Refused
from palehorse.rules.core import items, knowledge
from palehorse.rules.events import Page
from palehorse.rules.features import sinks
from palehorse.rules.hazards import revival
from palehorse.rules.laws import sokoban
from palehorse.rules.queries import almanac, choosing, gear, load, objects, physique, sifting
from palehorse.rules.queries.attributes import attribute, race, role
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill
from palehorse.rules.queries.words.sights import see_or_feel
from palehorse.rules.religion import altars
from palehorse.rules.shops import premises, selling
from palehorse.rules.terrain import engravings
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item

_ANNOUNCED: Final = frozenset({Terrain.ALTAR, Terrain.FORGE})
_LIFTING: Final = ("", "a little trouble", "trouble", "much trouble", "extreme difficulty")


def _fixture_here(t: Context, thorough: bool) -> str:
    spot = t.you.spot
    terrain = t.level.terrain[spot]
    if terrain == Terrain.ALTAR:
        return f"There is {an(altars.describe(t, spot))} here."
    if terrain == Terrain.FORGE and t.level.is_burning_low(spot):
        return "There is a forge here, burning low."
    if GROUND[terrain].notable or (thorough and terrain in DOOR_FRAMES):
        return f"There is {an(GROUND[terrain].name)} here."
    return ""


def look_here(t: Context) -> None:
    if engulfer := ground.engulfer(t):
        _look_inside(t, engulfer)
        return
    trap = t.level.traps.get(t.you.spot)
    told = len(t.events)
    if text := _fixture_here(t, thorough=True):
        t.say(text)
    if trap and trap.seen:
        t.say(f"There is {an(trap.kind)} here.")
    engravings.read_here(t)
    if "open-sky" in t.level.flags and not has(t, t.you, "blind"):
        _look_up(t)
    _describe_pile(t, briefly=False)
    blind = has(t, t.you, "blind")
    if blind and not ground.reaches_floor(t):
        t.say("You can't reach the floor.")
    elif len(t.events) == told:
        t.say(f"You {see_or_feel(t)} no objects here.")


def _swallowed(t: Context, engulfer: Creature) -> list[Item]:
    things = [item for item in engulfer.pack if not item.slot]
    for item in things:
        item.known.seen |= not has(t, t.you, "blind")
    return things


def _look_inside(t: Context, engulfer: Creature) -> None:
    if things := _swallowed(t, engulfer):
        lines = tuple(item_names.describe(t, item) for item in things)
        t.events.append(Page("Things that are in here with you:", lines))
    else:
        t.say("There is nothing in here but you.")


def _look_up(t: Context) -> None:
    if attribute(t, "int") < role(t).stargazing + race(t).stargazing:
        t.say("There are stars overhead, in no order that you can see.")
    else:
        figures = t.catalogue.writings.constellations
        t.say(f"Overhead you make out {figures[almanac.hour(t) % len(figures)]}.")


def _describe_pile(t: Context, briefly: bool) -> None:
    pile, blind = items.pile_at(t, t.you.spot), has(t, t.you, "blind")
    if blind and not ground.reaches_floor(t):
        return
    for item in pile:
        item.known.seen |= not blind
    if blind and any(petrification.touch(t, t.you, item) for item in pile):
        return
    if len(pile) == 1:
        t.say(f"You {see_or_feel(t)} here {item_names.describe(t, pile[0])}.")
    elif briefly and len(pile) >= t.world.options.pile_limit > 0:
        t.say(f"There are {'several' if len(pile) < 10 else 'many'} objects here.")
    elif pile:
        title = "Things that you feel here:" if blind else "Things that are here:"
        t.events.append(Page(title, tuple(item_names.describe(t, item) for item in pile)))


def notice(t: Context, who: Creature, manner: Manner) -> None:
    """What the hero does unasked on reaching a square."""
    level, spot = t.level, who.spot
    if spot in level.engravings:
        engravings.read_here(t)
    if level.terrain[spot] in _ANNOUNCED or (
        (spot in level.piles or t.world.options.mention_decor)
        and GROUND[level.terrain[spot]].notable
    ):
        t.say(_fixture_here(t, thorough=False))
    if spot not in level.piles:
        return
    if level.shops:
        premises.greet_newcomer(t)
    if manner != "careful" and t.world.options.autopickup and not out_of_reach(t):
        for item in items.pile_at(t, spot):
            wanted, most = _is_wanted(t, item), max(t.hero.burden, t.world.options.pickup_burden)
            light = load.burden(t, objects.weight(t, item)) <= most
            safe = not item.extra.shackled and not physique.would_be_stoned_by(t, who, item)
            safe &= not objects.is_rider_corpse(t, item)
            safe &= item.ownership.yours or not level.shop_at(spot)
            if wanted and light and safe and items.has_room(t, item):
                _lift(t, item, 0)
    _describe_pile(t, briefly=True)


def _is_wanted(t: Context, item: Item) -> bool:
    options = t.world.options
    if item.ownership.thrown and options.pickup_thrown:
        return True
    item.known.seen |= not has(t, t.you, "blind")
    if rules := options.pickup_exceptions:
        found = patterns.last_match(tuple(rule[1:] for rule in rules), *_spellings(t, item))
        if found is not None:
            return rules[found][0] == "<"
    return objects.symbol(t, item) in options.pickup_types or not options.pickup_types


def _spellings(t: Context, item: Item) -> tuple[str, ...]:
    """NetHack matches "5 arrow". Whoever wrote "arrows" means them too."""
    name = item_names.describe(t, item, in_use=False)
    if item.quantity == 1:
        return (name,)
    one = item_names.describe(t, item, 1, in_use=False)
    return name, f"{item.quantity} {one.removeprefix('an ').removeprefix('a ')}"


def out_of_reach(t: Context) -> str:
    if has(t, t.you, "cannot-pick-up"):
        return "You have nothing to pick things up with."
    if not ground.reaches_floor(t):
        return "You can't reach the floor."
    if ground.stands_at_pit_edge(t):
        return "You can't reach the bottom of the pit. Climb down with >."
    swimming = ground.walks_on_water(t, t.you) and not ground.has_floor(t, t.you.spot)
    return "You can't reach the bottom." if swimming else ""


def pick_up(t: Context) -> None:
    if engulfer := ground.engulfer(t):
        _pick_from_inside(t, engulfer)
        return
    pile = items.pile_at(t, t.you.spot)
    if pile and (excuse := out_of_reach(t)):
        raise Refused(excuse)
    taken = [
        _try_to_lift(t, item, count)
        for item, count in _picks(t, pile)
        if item in items.pile_at(t, t.you.spot)
    ]
    if not any(taken):
        raise Refused


def _picks(t: Context, pile: list[Item]) -> sifting.Chosen:
    if not pile:
        raise Refused("There is nothing here to pick up.")
    return [(pile[0], 0)] if len(pile) == 1 else sifting.several(t, sifting.PICK_UP, pile)


def _pick_from_inside(t: Context, engulfer: Creature) -> None:
    if has(t, t.you, "cannot-pick-up"):
        raise Refused(out_of_reach(t))
    tried = False
    for item, count in _picks(t, _swallowed(t, engulfer)):
        if can_carry(t, item, min(count, item.quantity)):
            tried = True
            if contact.grasp(t, item):
                _pocket(t, items.take(t, engulfer, item, count))
    if not tried:
        raise Refused


def can_carry(t: Context, item: Item, count: int) -> bool:
    """Says why not, or asks whether the hero really wants the load."""
    name = item_names.describe(t, item, count or None)
    if not items.has_room(t, item):
        t.say("Your pack has no room for anything more.")
        return False
    burden = load.burden(t, objects.weight(t, item) * (count or item.quantity) // item.quantity)
    heaves = item.kind == t.staples.boulder and has(t, t.you, "throws-boulders")
    if (
        heaves
        or objects.tagged(t, item, "clings-when-cursed")
        or burden <= max(t.hero.burden, load.BURDENED)
    ):
        return True
    if burden >= load.OVERLOADED:
        t.say(f"You can't lift {name}.")
        return False
    return t.confirm(f"You have {_LIFTING[burden]} lifting {name}. Continue?")


def _try_to_lift(t: Context, item: Item, count: int) -> bool:
    if objects.is_rider_corpse(t, item):
        t.say("At your touch, the corpse stirs.")
        revival.revive_at(t, item, t.you.spot)
        return True
    if item.kind == t.staples.boulder and sokoban.rules_hold(t):
        t.say("You can't get a grip on it here.")
        return False
    if item.extra.shackled and t.kind(item).category == "chain":
        t.say("It is attached to you.")
        return False
    if not can_carry(t, item, min(count, item.quantity)):
        return False
    if contact.grasp(t, item):
        _lift(t, item, count)
    return True


def snatch(t: Context, item: Item, spot: Spot) -> bool:
    """Fetch one object from a square without bending down. Returns whether it came."""
    if objects.is_rider_corpse(t, item):
        return bool(revival.revive_at(t, item, spot))
    if item.extra.shackled or not can_carry(t, item, 1) or not contact.grasp(t, item):
        return False
    _pocket(t, items.lift(t, spot, item, 1))
    knowledge.note_items(t, spot)
    return True


def _lift(t: Context, item: Item, count: int) -> None:
    _pocket(t, items.lift(t, t.you.spot, item, count))
    knowledge.note_items(t, t.you.spot)


def _pocket(t: Context, lifted: Item) -> None:
    if objects.tagged(t, lifted, "scares"):
        if lifted.blessing < 0 or (lifted.ownership.handled and not lifted.blessing):
            noun, is_one = item_names.class_noun(t, t.kind(lifted)), lifted.quantity == 1
            lost, them = (f"{noun} turns", "it") if is_one else (f"{plural(noun)} turn", "them")
            t.say(f"The {lost} to dust as you pick {them} up.")
            knowledge.wonder_about(t, lifted)
            return
        lifted.ownership.handled, lifted.blessing = not lifted.blessing, 0
    items.hand_over(t, lifted)


def refuse_to_part(t: Context, item: Item, verb: str) -> str:
    """Why the hero cannot let go of something, or "" if they can."""
    if item.slot in WORN_SLOTS:
        return f"You can't {verb} something that you are wearing."
    if item.extra.tether:
        return "The leash is tied round your hand."
    if gear.clings(t, item):
        item.known.blessing = True
        return fill("{It} will not leave your hand.", it=item_names.brief(t, item))
    return ""


def let_go(t: Context, item: Item, count: int) -> Item:
    return items.take(t, t.you, item, count)


def drop(t: Context) -> None:
    if not _drop(t, *choosing.some_from_pack(t, "drop", t.you.pack)):
        raise Refused


def _drop(t: Context, item: Item, count: int) -> bool:
    if excuse := refuse_to_part(t, item, "drop"):
        t.say(excuse)
        return False
    spot, dropped = t.you.spot, let_go(t, item, count)
    if t.level.terrain[spot] == Terrain.SINK and t.kind(dropped).sink:
        sinks.drop_ring(t, dropped)
        return True
    is_tested = t.level.terrain[spot] == Terrain.ALTAR and not has(t, t.you, "blind")
    if t.world.options.verbose and not is_tested:
        t.say(f"You drop {item_names.describe(t, dropped)}.")
    if t.level.shops:
        selling.offer(t, dropped)
    set_down(t, dropped)
    return True


def set_down(t: Context, item: Item) -> None:
    """From the height of levitation, it may break."""
    if not has(t, t.you, "levitation"):
        items.drop(t, t.you.spot, item)
    else:
        missiles.land(t, item, t.you.spot, t.you)


def drop_several(t: Context) -> None:
    if not t.you.pack:
        raise Refused("You have nothing to drop.")
    picks = sifting.several(t, sifting.DROP, t.you.pack)
    if not sum(_drop(t, item, count) for item, count in picks if item in t.you.pack):
        raise Refused
