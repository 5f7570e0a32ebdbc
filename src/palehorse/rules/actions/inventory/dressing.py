"""Putting on and taking off armor and accessories."""

from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import (
    ARMOR_SLOTS,
    CURSED,
    HAND_SLOTS,
    RING_SLOTS,
    TORSO_SLOTS,
    WORN_SLOTS,
    Slot,
)
from palehorse.rules.actions.inventory import wielding
from palehorse.rules.ailments import contact
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items, knowledge, status
from palehorse.rules.queries import choosing, gear, objects, physique, sifting
from palehorse.rules.queries.hatred import hates
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill, remark, say_of
from palehorse.rules.queries.words.sights import behold_of
from palehorse.rules.questions import YesNo
from palehorse.state.item import Item
from palehorse.state.occupation import Dressing


def is_accessory(kind: ObjectType) -> bool:
    is_jewellery = objects.fits_a_finger(kind) or kind.category == "amulet"
    return is_jewellery or kind.use in ("blindfold", "towel")


def wear(t: Context) -> None:
    spare = [item for item in t.you.pack if t.kind(item).armor and item.slot not in WORN_SLOTS]
    don(t, choosing.from_pack(t, "wear", spare))


def put_on(t: Context) -> None:
    spare = [item for item in choosing.suiting(t, is_accessory) if item.slot not in WORN_SLOTS]
    don(t, choosing.from_pack(t, "put on", spare))


def don(t: Context, item: Item) -> None:
    if item.slot in WORN_SLOTS:
        raise Refused("You are already wearing that.")
    if gear.is_welded(t, item):
        raise Refused("It is welded to your hand.")
    slot, armor = _slot_for(t, item), t.kind(item).armor
    if excuse := physique.misfit(t, t.you, item, slot):
        raise Refused(excuse)
    if t.you.using(slot):
        raise Refused(
            f"You are already wearing {item_names.brief(t, t.you.using(slot) or item, 'a')}."
        )
    if slot == "shield" and gear.is_two_handed(t, t.you.using("weapon")):
        raise Refused("You can't wear a shield while wielding a two-handed weapon.")
    if slot == "shield" and t.you.using("offhand"):
        raise Refused("You can't wear a shield while fighting with two weapons.")
    _check_access(t, slot)
    if not contact.handle(t, item, "wear"):
        return
    if armor and armor.delay > 1:
        t.hero.occupation = Dressing(item.id, True, armor.delay - 1)
    else:
        _fasten(t, item, slot)


def _slot_for(t: Context, item: Item) -> Slot:
    kind = t.kind(item)
    if kind.armor:
        return kind.armor.slot
    if not is_accessory(kind):
        raise Refused("You can't wear that.")
    if not objects.fits_a_finger(kind):
        return "amulet" if kind.category == "amulet" else "eyes"
    if has(t, t.you, "limbless"):
        raise Refused("You have nothing to put a ring on.")
    fingers = physique.ring_slots(t)
    free = [slot for slot in fingers if not t.you.using(slot)]
    if not free:
        raise Refused("You have no more ring fingers to fill.")
    if len(free) == 1 or len(fingers) > 2:
        return free[0]
    hand = t.need(YesNo("Which ring finger, right or left?", "rl", ""))
    return "right-ring" if hand == "r" else "left-ring"


def check_uncovered(t: Context, item: Item) -> None:
    """Refuse to let the hero get at something that is worn under something else."""
    above: tuple[Slot, ...] = ("gloves",) if item.slot in RING_SLOTS else ()
    if item.slot in TORSO_SLOTS:
        above = TORSO_SLOTS[: TORSO_SLOTS.index(item.slot)]
    for outer in filter(None, map(t.you.using, above)):
        raise Refused(f"You would have to take off {item_names.brief(t, outer, 'your')} first.")


def _check_access(t: Context, slot: Slot) -> None:
    """Refuse if something that will not come off is in the way."""
    you = t.you
    weapon, gloves = you.using("weapon"), you.using("gloves")
    if slot in TORSO_SLOTS:
        for outer in filter(None, map(you.using, TORSO_SLOTS[: TORSO_SLOTS.index(slot)])):
            raise Refused(f"You would have to take off {item_names.brief(t, outer, 'your')} first.")
    in_the_way = slot in ("gloves", "right-ring") or (
        slot in ("left-ring", "body", "shirt") and gear.is_two_handed(t, weapon)
    )
    blocker = weapon if in_the_way and gear.is_welded(t, weapon) else None
    if slot in RING_SLOTS and gloves and gloves.blessing == CURSED:
        blocker = gloves
    if blocker:
        blocker.known.blessing = True
        raise Refused(
            fill("{It} {it:are} cursed, and in the way.", it=item_names.brief(t, blocker, "your"))
        )


def _is_unseen_by_self(t: Context) -> bool:
    you = t.you
    return (
        has(t, you, "invisible") and not has(t, you, "see-invisible") and not has(t, you, "blind")
    )


def _fasten(t: Context, item: Item, slot: Slot) -> None:
    kind = t.kind(item)
    item.known.enchantment |= kind.armor is not None
    said_at = len(t.events)
    was_unseen = _is_unseen_by_self(t)
    felt = items.equip(t, t.you, item, slot)
    if was_unseen and has(t, t.you, "see-invisible"):
        t.say("You can see yourself again, faintly.")
        felt = True
    measurable = item.enchantment and any(
        boost not in ("accuracy", "damage") for boost in kind.boosts
    )
    if felt or measurable or "obvious" in kind.tags:
        knowledge.recognise(t, item)
        item.known.enchantment |= bool(measurable)
    news = t.events[said_at:]
    del t.events[said_at:]
    if kind.armor:
        remark(t, f"You are now wearing {item_names.describe(t, item, in_use=False)}.")
    else:
        t.say(item_names.entry(t, item))
    t.events += news
    if "slick" in kind.tags:
        say_of(t, item, "{It} {it:fit} very tightly.")
    if "curses-itself" in kind.tags:
        behold_of(
            t, item, "{It} {it:glow} black for a moment.", felt="{It} {it:vibrate} for a moment."
        )
        item.blessing, item.known.blessing = CURSED, True
    if has(t, t.you, "unchanging"):
        status.end(t, t.you, "sliming")
    if "changes-sex" in kind.tags:
        t.hero.change_sex()
        manner = "feminine" if t.hero.gender == "female" else "masculine"
        t.say(f"You are suddenly very {manner}! The amulet crumbles.")
        knowledge.recognise(t, items.take(t, t.you, item))


def take_off(t: Context) -> None:
    _doff_one(t, "take off", gear.worn_armor(t.you))


def remove(t: Context) -> None:
    worn = [item for item in t.you.pack if item.slot in WORN_SLOTS and item.slot not in ARMOR_SLOTS]
    _doff_one(t, "remove", worn)


def _doff_one(t: Context, verb: str, worn: list[Item]) -> None:
    doff(t, worn[0] if len(worn) == 1 else choosing.from_pack(t, verb, worn))


def doff(t: Context, item: Item) -> None:
    if item.slot is None or item.slot not in WORN_SLOTS:
        raise Refused("You are not wearing that.")
    _check_access(t, item.slot)
    if item.blessing == CURSED:
        item.known.blessing = True
        raise Refused(
            f"You can't. {'They are' if objects.tagged(t, item, 'paired') else 'It is'} cursed."
        )
    armor = t.kind(item).armor
    if armor and armor.delay > 1:
        t.hero.occupation = Dressing(item.id, False, armor.delay - 1)
    else:
        _unfasten(t, item)


def _unfasten(t: Context, item: Item) -> None:
    remark(t, f"You were wearing {item_names.describe(t, item, in_use=False)}.")
    bared = HAND_SLOTS if item.slot == "gloves" else ()
    if items.equip(t, t.you, item, None):
        knowledge.recognise(t, item)
    for weapon in filter(None, map(t.you.using, bared)):
        if hates(t, t.you, weapon):
            contact.handle(t, weapon)


def take_off_several(t: Context) -> None:
    in_use = [item for item in t.you.pack if item.slot]
    if not in_use:
        raise Refused("You are not wearing anything.")
    picks = [item for item, _ in sifting.several(t, sifting.TAKE_OFF, in_use)]
    if not picks:
        raise Refused
    worn = [item for item in picks if item.slot in WORN_SLOTS]
    # The wielded one first: if it is welded, nothing has yet been done.
    for item in sorted(picks, key=lambda item: item.slot != "weapon"):
        if item not in worn:
            wielding.put_away(t, item)
    worn.sort(key=lambda item: WORN_SLOTS.index(item.slot or "eyes"))
    if worn:
        _doff_in_turn(t, [item.id for item in worn])


def _doff_in_turn(t: Context, ids: list[int]) -> None:
    first = next((item for item in t.you.pack if item.id == ids[0]), None)
    if first is None:
        raise Refused
    doff(t, first)
    if isinstance(t.hero.occupation, Dressing):
        t.hero.occupation.then = ids[1:]
    elif ids[1:]:
        t.hero.occupation = Dressing(first.id, False, 0, ids[1:])


def dress(t: Context, work: Dressing) -> None:
    item = next((item for item in t.you.pack if item.id == work.item), None)
    work.left -= 1
    if item and work.left > 0:
        return
    t.hero.occupation = None
    armor = t.kind(item).armor if item else None
    if work.left < 0:
        _doff_in_turn(t, work.then)
    elif item and armor and work.on:
        _fasten(t, item, armor.slot)
    elif item:
        _unfasten(t, item)
        t.hero.occupation = Dressing(item.id, False, 0, work.then) if work.then else None
