"""Bags and boxes."""

from palehorse.content.schema.objects import ObjectType
from palehorse.rules.actions.inventory import floor
from palehorse.rules.actions.moving import riding
from palehorse.rules.actions.tools import conjuring
from palehorse.rules.ailments import contact, petrification
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import harm, items, knowledge
from palehorse.rules.equipment import wetting
from palehorse.rules.events import Page
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries import choosing, gear, objects, sifting, sorting
from palehorse.rules.queries.hatred import hatred_of
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill, tell
from palehorse.rules.questions import Menu, Row
from palehorse.rules.traps import boxes
from palehorse.state import geometry
from palehorse.state.item import Item

_THE_CAT = "Schroedinger's Cat"
_CHOICES = (
    Row("Look inside", letter=":"),
    Row("Take something out", letter="o"),
    Row("Put something in", letter="i"),
    Row("Both: take out, then put in", letter="b"),
    Row("Reversed: put in, then take out", letter="r"),
    Row("Stash one item", letter="s"),
    Row("Do nothing", letter="q"),
)


def loot(t: Context) -> None:
    found = [item for item in items.pile_at(t, t.you.spot) if is_container(t.kind(item))]
    beside = ground.everyone_in(t, geometry.around(t.you.spot))
    if not found and any(who.using("saddle") for who in beside):
        riding.unsaddle(t)
        return
    ground.insist_on_floor(t)
    for container in found:
        if t.offer_lying(f"There is {item_names.describe(t, container)} here. Loot it?", container):
            _open_on_floor(t, container)
            return
    raise Refused("" if found else "There is nothing here to loot.")


def is_container(kind: ObjectType) -> bool:
    return kind.use in ("container", "tricks")


def _open_on_floor(t: Context, container: Item) -> None:
    hatred = hatred_of(t, t.you, container.material)
    seared = hatred is not None and not t.you.using("gloves")
    if hatred and seared:
        contact.hurt_by(t, container, hatred.die if hatred.unbearable else hatred.die // 2)
    if t.kind(container).use == "tricks":
        t.say("The bag grows teeth, and bites you!")
        knowledge.recognise(t, container)
        harm.bruise(t, t.you, t.dice.die(10), Cause("killed by a carnivorous bag"))
    else:
        rummage(t, container)


def tip(t: Context) -> None:
    floor_ = [item for item in items.pile_at(t, t.you.spot) if is_container(t.kind(item))]
    carried = choosing.suiting(t, lambda kind: is_container(kind) or kind.use == "plenty")
    container = choosing.from_floor_or_pack(t, "tip", floor_, carried)
    kind = t.kind(container)
    if not is_container(kind) and kind.use != "plenty":
        raise Refused("Nothing would come out of that.")
    if kind.use == "container":
        _pour_out(t, container)
    elif container.charges <= 0:
        t.say("Nothing happens.")
    while kind.use == "tricks" and container.charges > 0:
        conjuring.bag_of_tricks(t, container)
    while kind.use == "plenty" and container.charges > 0:
        _spill(t, conjuring.bounty(t, container))


def _pour_out(t: Context, container: Item) -> None:
    if not _opens(t, container):
        return
    _leak(t, container)
    observed = _observe(t, container)
    container.known.contents = True
    if not container.contents and not observed:
        t.say(fill("{It} is empty.", it=item_names.brief(t, container)))
    for item in list(container.contents):
        _spill(t, items.take_out(t, container, item))


def _spill(t: Context, item: Item) -> None:
    item.known.seen |= not has(t, t.you, "blind")
    t.say(f"Out {'fall' if item.quantity > 1 else 'falls'} {item_names.describe(t, item)}.")
    floor.set_down(t, item)


def _opens(t: Context, container: Item) -> bool:
    if not gear.has_free_hand(t, t.you) or has(t, t.you, "handless"):
        raise Refused("You have no free hand.")
    if container.box.locked:
        container.known.lock = True
        raise Refused(fill("{It} is locked.", it=item_names.brief(t, container)))
    if container.box.trapped:
        boxes.spring(t, container)
        return False
    return True


def rummage(t: Context, container: Item) -> None:
    name = item_names.brief(t, container, "your" if container in t.you.pack else "the")
    if not _opens(t, container):
        return
    changed = _leak(t, container) | _observe(t, container)
    picks = t.ask(Menu(f"Do what with {name}?", _CHOICES, is_for_looting=True))
    choice = _CHOICES[picks[0][0]].letter if picks else "q"
    if choice == "r":
        changed |= _put_in(t, container, one=False)
        choice = "o" if items.find(t, container.id) else "q"
    container.known.contents |= choice in ":ob"
    for item in container.contents:
        item.known.seen |= choice in ":ob" and not has(t, t.you, "blind")
    if choice in ":ob" and not container.contents:
        t.say(fill("{It} is empty.", it=name))
    elif choice == ":":
        inside = sorting.in_order(t, container.contents)
        t.events.append(
            Page(f"Contents of {name}:", tuple(item_names.describe(t, i) for i in inside))
        )
    elif choice in "ob":
        changed |= _take_out(t, container)
    if choice in "ibs":
        changed |= _put_in(t, container, one=choice == "s")
    if not changed and choice != ":":
        raise Refused


def _observe(t: Context, box: Item) -> bool:
    """Settle whether what is shut in a box is alive. Returns whether that was in doubt."""
    doubtful, box.box.undecided = box.box.undecided and bool(box.contents), False
    if not doubtful:
        return False
    body = box.contents[0]
    species = t.catalogue.species[body.species]
    if t.dice.one_in(2):
        body.name, body.made = _THE_CAT, t.world.turn
        new_items.give_species(t, body, species)
        t.say(f"The {species.noun} in the box is dead.")
        return True
    items.take_out(t, box, body)
    if cat := monsters.spawn(t, species, t.you.spot, "peaceful", equipped=False):
        tell(
            t, "{A} is alive, and steps out of the box!", cat, unseen="Something brushes past you."
        )
        cat.name = _THE_CAT
    return True


def _leak(t: Context, bag: Item) -> bool:
    if bag.blessing >= 0 or not objects.tagged(t, bag, "holding"):
        return False
    lost = [item for item in bag.contents if t.dice.one_in(13)]
    for item in lost:
        t.say(fill("{It} {it:have} vanished!", it=item_names.brief(t, item, "a")))
        items.unstack(t, bag.contents, item)
    return bool(lost)


def _take_out(t: Context, container: Item) -> bool:
    taken = False
    for item, count in sifting.several(t, sifting.TAKE_OUT, container.contents):
        carried = container in t.you.pack and items.has_room(t, item)
        if (carried or floor.can_carry(t, item, min(count, item.quantity))) and contact.grasp(
            t, item
        ):
            items.hand_over(t, items.take_out(t, container, item, count))
            taken = True
    return taken


def _put_in(t: Context, container: Item, one: bool) -> bool:
    others = [item for item in t.you.pack if item is not container]
    if not others:
        t.say("You have nothing to put in.")
        return False
    picks = _pick_one(t, others) if one else sifting.several(t, sifting.PUT_IN, others)
    stowed = False
    for item, count in picks:
        stowed |= _stow(t, container, item, count)
        if not items.find(t, container.id):
            break
    return stowed


def _pick_one(t: Context, likely: list[Item]) -> list[tuple[Item, int]]:
    try:
        return [choosing.some_from_pack(t, "stash", likely)]
    except Refused:  # opening the bag may already have cost something
        return []


def _stow(t: Context, container: Item, item: Item, count: int) -> bool:
    excuse = floor.refuse_to_part(t, item, "put away")
    if item is container:
        excuse = "That would be a topological feat."
    elif (
        objects.tagged(t, item, "unique")
        or item.extra.shackled
        or objects.tagged(t, item, "rigid")
        or t.kind(item).category == "boulder"
    ):
        excuse = fill("{It} will not go in.", it=item_names.brief(t, item))
    if excuse:
        t.say(excuse)
        return False
    if petrification.touch(t, t.you, item):
        return True
    loose = floor.let_go(t, item, count)
    if loose.lit:
        wetting.snuff(t, loose, t.you)
    t.say(f"You put {item_names.describe(t, loose)} into {item_names.brief(t, container)}.")
    items.put_in(t, container, loose)
    if objects.tagged(t, container, "holding") and _tears_space(t, loose, 0):
        _explode(t, container)
    return True


def _tears_space(t: Context, item: Item, depth: int) -> bool:
    if objects.tagged(t, item, "tears-space") and (item.charges > 0 or not t.kind(item).charges):
        return t.dice.chance(min(depth, 7) + 1, 2 ** min(depth, 7))
    return any(_tears_space(t, inner, depth + 1) for inner in item.contents)


def _explode(t: Context, bag: Item) -> None:
    t.say("The two magics disagree, explosively!")
    knowledge.recognise(t, bag)
    if where := items.find(t, bag.id):
        items.remove(t, where)
    harm.hurt(t, t.you, t.dice.roll(6, 6), Cause("killed by a magical explosion"))
