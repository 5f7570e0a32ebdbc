"""Wielding, swapping and readying."""

from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import HAND_SLOTS, WORN_SLOTS
from palehorse.rules.ailments import contact
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items
from palehorse.rules.equipment import two_weapons
from palehorse.rules.queries import choosing, gear, physique
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill, say_of
from palehorse.rules.rolls.combat import draws_slowly
from palehorse.state.item import Item


def _is_weapon(kind: ObjectType) -> bool:
    return kind.weapon is not None and kind.category != "gem"


def _check_grip(t: Context) -> None:
    held = t.you.using("weapon")
    if held and gear.is_welded(t, held):
        held.known.blessing = True
        raise Refused(
            fill("{It} {it:are} welded to your hand!", it=item_names.brief(t, held, "your"))
        )


def _take_up(t: Context, item: Item | None) -> bool:
    """Returns whether the hero could bear to hold it."""
    you = t.you
    if item is None:
        _check_grip(t)
        if held := you.using("weapon"):
            _dim(t)
            items.equip(t, you, held, None)
        t.say("You are empty-handed.")
        return True
    _check_hands(t, item)
    if not contact.handle(t, item):
        return False
    brandish(t, item)
    return True


def _check_hands(t: Context, item: Item) -> None:
    _check_grip(t)
    if excuse := physique.misfit(t, t.you, item, "weapon"):
        raise Refused(excuse)
    if item.slot in WORN_SLOTS:
        raise Refused("You can't wield something that you are wearing.")
    if gear.is_two_handed(t, item) and t.you.using("shield"):
        raise Refused("You can't wield a two-handed weapon while wearing a shield.")


def brandish(t: Context, item: Item) -> None:
    """Wield something that the hero has already laid hands on."""
    if item.slot == "weapon":
        return
    _check_hands(t, item)
    _dim(t)
    items.equip(t, t.you, item, "weapon")
    if gear.is_welded(t, item):
        item.known.blessing = True
        itself = "themselves" if item.quantity > 1 else "itself"
        say_of(t, item, f"{{It}} {{it:weld}} {itself} to your hand!")
    t.say(item_names.entry(t, item))
    if (artifact := t.artifact(item)) and artifact.glow and not has(t, t.you, "blind"):
        say_of(t, item, "{It} {it:begin} to shine.")


def _dim(t: Context) -> None:
    held = t.you.using("weapon")
    if held and (artifact := t.artifact(held)) and artifact.glow and not has(t, t.you, "blind"):
        say_of(t, held, "{It} {it:stop} shining.")


def wield(t: Context) -> None:
    item = choosing.from_pack_or_hands(t, "wield", choosing.suiting(t, _is_weapon))
    if item is t.you.using("weapon"):
        raise Refused("You are already wielding that." if item else "You are already empty-handed.")
    held = t.you.using("weapon")
    if _take_up(t, item) and held and t.world.options.pushweapon:
        items.equip(t, t.you, held, "alternate")


def _spare(t: Context) -> Item | None:
    return t.you.using("offhand") or t.you.using("alternate")


def swap(t: Context) -> None:
    you = t.you
    held, spare = you.using("weapon"), _spare(t)
    if held is None and spare is None:
        raise Refused("You have no weapon to swap.")
    if _take_up(t, spare) and held:
        items.equip(t, you, held, "alternate")
        t.say(item_names.entry(t, held))


def quiver(t: Context) -> None:
    likely = choosing.suiting(t, lambda kind: kind.weapon is not None)
    item, count = choosing.some_from_pack_or_hands(t, "ready", likely)
    if item is None:
        if old := t.you.using("quiver"):
            items.equip(t, t.you, old, None)
        t.say("You now have nothing ready.")
        return
    if not count and item.slot in HAND_SLOTS and item.quantity > 1:
        count = item.quantity - 1
        if not t.confirm(f"You are wielding {item.quantity}. Ready {count} of them?"):
            raise Refused("Never mind.")
    if 0 < count < item.quantity:
        item = _part_to_ready(t, item, count)
    if item.slot in WORN_SLOTS or item.slot in HAND_SLOTS:
        raise Refused("You are using that.")
    items.equip(t, t.you, item, "quiver")
    t.say(item_names.entry(t, item))


def _part_to_ready(t: Context, stack: Item, count: int) -> Item:
    if stack.slot == "weapon":
        _check_grip(t)
    if stack.kind == t.staples.gold:
        raise Refused("You can't ready only part of your gold.")
    if not items.has_free_letter(t):
        raise Refused("Your pack has no room for another stack.")
    return items.split(t, t.you, stack, count)


def put_away(t: Context, item: Item) -> None:
    """A weapon, the spare or what is ready."""
    if item.slot == "weapon":
        _take_up(t, None)
    elif item.slot:
        t.say(f"You put away {item_names.brief(t, item, 'your')}.")
        items.equip(t, t.you, item, None)


def toggle_two_weapons(t: Context) -> None:
    """Only a slow draw takes time, or a weapon that the hero cannot bear to hold."""
    if t.you.using("offhand"):
        items.lower_offhand(t, t.you)
        raise Refused
    second = t.you.using("alternate")
    if (excuse := two_weapons.obstacle(t, second)) or second is None:
        raise Refused(excuse)
    if two_weapons.slips_away(t, second):
        raise Refused
    if not contact.handle(t, second):
        return
    items.equip(t, t.you, second, "offhand")
    t.say("You begin two-weapon combat.")
    if not t.dice.fold(draws_slowly, attribute(t, "dex")):
        raise Refused
