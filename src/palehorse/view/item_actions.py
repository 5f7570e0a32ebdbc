"""The commands that suit a carried object, going only by what the hero can tell of it."""

from collections.abc import Iterator

from palehorse.content.schema.objects import ObjectType, ToolUse
from palehorse.content.terms import ARMOR_SLOTS, HAND_SLOTS, WORN_SLOTS
from palehorse.rules.actions import engraving
from palehorse.rules.actions.inventory import containers, dressing, throwing
from palehorse.rules.actions.magic import reading
from palehorse.rules.context import Context
from palehorse.rules.equipment import two_weapons
from palehorse.rules.features.forging import jobs
from palehorse.rules.queries import objects, physique
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.questions import FIXTURE, HANDS
from palehorse.state.item import Item
from palehorse.view import here_actions, means
from palehorse.view.action import Action

_APPLYING: dict[ToolUse, str] = {
    "key": "Lock or unlock something with it",
    "dig": "Dig or chop with it",
    "set-trap": "Set it",
    "tin-opener": "Open a tin with it",
    "tinning-kit": "Tin a corpse with it",
    "stethoscope": "Listen with it",
    "camera": "Take a picture",
    "mirror": "Hold it up to something",
    "crystal-ball": "Gaze into it",
    "marker": "Write a scroll or a book with it",
    "towel": "Wipe yourself with it",
    "grease": "Grease something with it",
    "pie": "Put your face in it",
    "leash": "Put it on a pet, or take it off",
    "saddle": "Saddle a steed with it",
    "polearm": "Hit something two squares off",
    "whip": "Crack it",
    "hook": "Hook something with it",
    "touchstone": "Rub something on it",
}
_NEED_WIELDING: tuple[ToolUse, ...] = ("dig", "polearm", "whip", "hook", "tin-opener")


def of(t: Context, item: Item) -> Iterator[Action]:
    yield from _paying(t, item)
    yield from here_actions.offering(t, item)
    if item.kind == t.staples.gold:
        yield from _parting(t, item)
        yield from _stowing(t, item)
        return
    for part in (_consuming, _dressing, _applying, _arming, _writing, _forging, _dipping):
        yield from part(t, item)
    if item.slot not in WORN_SLOTS and not item.extra.tether:
        yield from _parting(t, item)
        yield from _stowing(t, item)
    yield from _labelling(t, item)


def _paying(t: Context, item: Item) -> Iterator[Action]:
    is_unpaid = any(each.ownership.lot for each in objects.nested([item]))
    if (is_unpaid or item.kind == t.staples.gold) and means.is_owed(t.level.shop_at(t.you.spot)):
        yield Action("pay", "Pay your bill")


def _consuming(t: Context, item: Item) -> Iterator[Action]:
    kind, it = t.kind(item), (item.letter,)
    if means.can_eat(t, item):
        yield Action("eat", "Eat", it)
    if kind.category == "potion":
        yield Action("quaff", "Quaff", it)
    if means.surely(t, item, lambda kind: _can_read(t, kind, item.known.seen)):
        yield Action("read", "Read", it)
    if kind.category == "wand":
        yield Action("zap", "Zap", it)


def _can_read(t: Context, kind: ObjectType, is_seen: bool) -> bool:
    is_dark = has(t, t.you, "blind") and reading.needs_eyes(kind, is_seen)
    return not is_dark and reading.is_legible(t, kind)


def _dressing(t: Context, item: Item) -> Iterator[Action]:
    kind, it = t.kind(item), (item.letter,)
    if item.slot in WORN_SLOTS:
        is_armor = item.slot in ARMOR_SLOTS
        yield Action("takeoff", "Take off", it) if is_armor else Action("remove", "Remove", it)
        if sum(each.slot in WORN_SLOTS for each in t.you.pack) > 1:
            yield Action("takeoffall", "Take off several things")
    elif kind.armor and not physique.misfit(t, t.you, item, kind.armor.slot):
        yield Action("wear", "Wear", it)
    elif dressing.is_accessory(kind) and not (
        objects.fits_a_finger(kind) and has(t, t.you, "limbless")
    ):
        yield Action("puton", "Put on", it)


def _applying(t: Context, item: Item) -> Iterator[Action]:
    kind, it = t.kind(item), (item.letter,)
    if means.is_for(t, item, "container", "tricks"):
        yield from _opening(t, item)
    elif kind.category == "wand" and not has(t, t.you, "handless"):
        yield Action("apply", "Break it", it)
    elif means.is_for(t, item, "light", "candelabrum"):
        yield Action("apply", "Put it out" if item.lit else _lighting(t, kind), it)
    elif _is_usable(t, item):
        uses = (label for use, label in _APPLYING.items() if means.is_for(t, item, use))
        yield Action("apply", next(uses, "Apply"), it)
    if means.is_for(t, item, "plenty"):
        yield Action("tip", "Tip it out", it)
    if means.surely(t, item, lambda kind: "rubbed" in kind.tags) and means.can_wield(t, item):
        yield Action("rub", "Rub", it)
    artifact = t.artifact(item) if item.known.seen else None
    if artifact and (artifact.invoked or artifact.toggles):
        yield Action("invoke", "Invoke", it)


def _is_usable(t: Context, item: Item) -> bool:
    is_handy = t.kind(item).use not in _NEED_WIELDING or means.can_wield(t, item)
    return is_handy and means.surely(t, item, lambda kind: kind.use not in (None, "blindfold"))


def _lighting(t: Context, kind: ObjectType) -> str:
    can_attach = "candle" in kind.tags and means.tool(t, "candelabrum") is not None
    return "Attach it, or light it" if can_attach else "Light it"


def _opening(t: Context, bag: Item) -> Iterator[Action]:
    if not here_actions.can_open(t, bag):
        return
    it = (bag.letter,)
    yield Action("apply", "Open it", it)
    if means.is_for(t, bag, "container"):
        yield Action("apply", "Take something out", it, row="o")
        yield Action("apply", "Put something in", it, row="i")
    yield Action("tip", "Tip it out", it)


def _arming(t: Context, item: Item) -> Iterator[Action]:
    kind, it = t.kind(item), (item.letter,)
    if item is throwing.readied(t):
        yield Action("fire", "Fire")
    if item.slot == "weapon":
        yield Action("wield", "Unwield", (HANDS,))
    elif item.slot not in WORN_SLOTS and means.can_wield(t, item):
        yield Action("wield", "Wield", it)
    if item.slot == "quiver":
        yield Action("quiver", "Stop keeping it ready", (HANDS,))
    elif kind.weapon and (item.slot not in HAND_SLOTS or item.quantity > 1):
        yield Action("quiver", "Make ready to fire", it)
    if item.slot in ("weapon", "offhand", "alternate"):
        yield from _pairing(t)


def _pairing(t: Context) -> Iterator[Action]:
    second = t.you.using("offhand") or t.you.using("alternate")
    if second is None:
        yield Action("swap", "Make it your alternate weapon")
    elif means.can_wield(t, second):
        yield Action("swap", "Swap weapons")
    if t.you.using("offhand"):
        yield Action("twoweapon", "Stop fighting with two weapons")
    elif not two_weapons.obstacle(t, second):
        yield Action("twoweapon", "Fight with two weapons")


def _writing(t: Context, item: Item) -> Iterator[Action]:
    kind = t.kind(item)
    if not (engraving.is_stylus(kind) and here_actions.can_engrave(t)):
        return
    if kind.use != "towel":
        yield Action("engrave", "Engrave with it", (item.letter,))
    elif t.you.spot in t.level.engravings and not has(t, t.you, "blind"):
        yield Action("engrave", "Wipe the floor with it", (item.letter,))


def _forging(t: Context, item: Item) -> Iterator[Action]:
    if here_actions.can_forge(t) and not jobs.objection(t, item):
        yield Action("forge", "Remake it at the forge", (item.letter,))


def _dipping(t: Context, item: Item) -> Iterator[Action]:
    others = [each for each in t.you.pack if each is not item and each.kind != t.staples.gold]
    if ground.underfoot(t) in here_actions.DIPPED_INTO:
        water = ground.surface(t, t.you.spot)
        yield Action("dip", f"Dip it into the {water}", (item.letter,), lying=FIXTURE)
    if any(t.kind(each).category == "potion" for each in others):
        yield Action("dip", "Dip it into a potion", (item.letter, ""))
    if others and t.kind(item).category == "potion":
        yield Action("dip", "Dip something into it", ("", item.letter))


def _parting(t: Context, item: Item) -> Iterator[Action]:
    it = (item.letter,)
    is_for_sale = t.level.shop_at(t.you.spot) is not None and item.kind != t.staples.gold
    trade = "Put it back" if item.ownership.lot else "Drop it, to sell"
    yield Action("throw", "Throw", it)
    yield Action("drop", trade if is_for_sale else "Drop", it)
    if item.quantity > 1:
        yield Action("drop", "Drop some of them", it, times=0)


def _stowing(t: Context, item: Item) -> Iterator[Action]:
    if means.surely(t, item, _will_not_go_in) and not means.is_amulet(t.kind(item)):
        return
    for bag in means.tools(t, "container", "tricks"):
        if bag is not item and _takes_things(t, bag):
            label = f"Put it into {means.your(t, bag)}"
            yield Action("apply", label, (bag.letter, item.letter), row="s")
    for place, box in here_actions.within_reach(t):
        if containers.is_container(t.kind(box)) and _takes_things(t, box):
            label = f"Put it into {item_names.brief(t, box)} here"
            yield Action("loot", label, (item.letter,), lying=place, row="s")


def _will_not_go_in(kind: ObjectType) -> bool:
    return kind.category == "boulder" or not kind.tags.isdisjoint(("unique", "rigid"))


def _takes_things(t: Context, bag: Item) -> bool:
    return here_actions.can_open(t, bag) and not means.is_for(t, bag, "tricks")


def _labelling(t: Context, item: Item) -> Iterator[Action]:
    it = (item.letter,)
    is_titled = item.artifact or objects.tagged(t, item, "fiction")
    if not (is_titled and item.known.seen):
        yield Action("name", "Name it", it, row="i")
    if here_actions.can_call(t, item):
        yield Action("call", "Name its type", it, row="o")
    yield Action("adjust", "Change its letter", it)
