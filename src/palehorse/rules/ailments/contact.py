"""The touch of a hated material, and of an artifact that objects to its holder."""

from typing import Final, Literal

from palehorse.content.grammar import an
from palehorse.content.schema.species import Method
from palehorse.content.terms import HAND_SLOTS, RING_SLOTS, WORN_SLOTS, Slot
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import harm, items
from palehorse.rules.queries import artifacts, gear
from palehorse.rules.queries.hatred import hates, hatred_of
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill, say_of, tell
from palehorse.state.creature import Creature
from palehorse.state.item import Item

Handling = Literal["hold", "wear", "eat"]
"""Holding is wielding, throwing, applying, rubbing or invoking."""

_UNDERNEATH: Final[dict[Slot, tuple[Slot, ...]]] = {"body": ("shirt",), "cloak": ("shirt", "body")}
HANDS: Final = ("weapon", "claw", "touch")


def searing(t: Context, victim: Creature, material: str) -> int:
    """The extra damage that a material does to whoever it touches."""
    hatred = hatred_of(t, victim, material)
    return t.dice.die(hatred.die) if hatred else 0


def flinch(t: Context, victim: Creature, material: str) -> None:
    if hatred_of(t, victim, material):
        tell(t, f"{{A}} {{a:flinch}} at the touch of {material}!", victim)


def sear(t: Context, victim: Creature, material: str) -> int:
    """Both of those, for a touch that has no message of its own to wait for."""
    flinch(t, victim, material)
    return searing(t, victim, material)


def worst(t: Context, victim: Creature, materials: list[str]) -> tuple[int, str]:
    """Of several that touch at once, only the best single roll counts."""
    return max(((searing(t, victim, each), each) for each in materials), default=(0, ""))


def striking_with(t: Context, who: Creature, method: Method, hand: int | None = None) -> list[Item]:
    """What lies between an unarmed blow and its victim. `hand` is 0 or 1, of two blows."""
    gloves = who.using("gloves")
    rings = [who.using(slot) for n, slot in enumerate(RING_SLOTS) if hand in (None, n)]
    hands: list[Item | None] = [gloves] if gloves else rings
    by_method: dict[str, list[Item | None]] = {
        **dict.fromkeys(HANDS, hands),
        "kick": [who.using("boots")],
        "butt": [who.using("helmet")],
        "hug": [*hands, gear.outermost(who)],
    }
    return [item for item in by_method.get(method, ()) if item]


def handle(t: Context, item: Item, how: Handling = "hold") -> bool:
    """The hero puts an object to use. Returns whether they manage it."""
    if not grasp(t, item):
        return False
    hatred = hatred_of(t, t.you, item.material)
    if hatred is None or (not hatred.unbearable and _is_covered(t, item, how)):
        return True
    hurt_by(t, item, hatred.die // 2)
    if hatred.unbearable:
        # Or the player would think that the game could not be won.
        rite = t.kind(item).use == "opening-bell"
        t.say("You can't bear it." + " You could, where the floor vibrates." * rite)
    return not hatred.unbearable


def _is_covered(t: Context, item: Item, how: Handling) -> bool:
    armor = t.kind(item).armor
    slots: tuple[Slot, ...] = ("gloves",) if how == "hold" else ()
    if how == "wear" and armor:
        slots = _UNDERNEATH.get(armor.slot, ())
    return any(map(t.you.using, slots))


def hurt_by(t: Context, item: Item, sides: int) -> None:
    t.say(fill("{It} {it:hurt} to touch!", it=item_names.with_material(t, item)))
    what = an(f"{t.material(item).adjective} {item.kind.removeprefix(item.material + ' ')}")
    harm.hurt(t, t.you, t.dice.die(sides), Cause(f"killed by handling {what}"))


def grasp(t: Context, item: Item) -> bool:
    """The hero lays hands on an object. Returns whether it lets itself be held."""
    artifact, you = t.artifact(item), t.you
    if petrification.touch(t, you, item):
        return False
    if artifact is None:
        return True
    willed = "self-willed" in artifact.quirks
    misaligned = artifacts.is_misaligned(t, artifact, you)
    outsider = artifacts.is_wrong_role(t, artifact, you)
    name = item_names.brief(t, item)
    if outsider or (misaligned and (willed or t.dice.one_in(4))):
        t.say(fill("{It} {it:blast} you with power!", it=name))
        damage = t.dice.roll(2 if has(t, you, "magic-resistance") else 4, 10 if willed else 4)
        harm.hurt(t, you, damage, Cause(f"killed by touching {artifacts.title(artifact)}"))
    if outsider and misaligned:
        t.say(fill("{It} will not be held by you.", it=name))
    return not (outsider and misaligned)


def review(t: Context, who: Creature) -> None:
    """After a change of nature, whatever is in use is touched afresh."""
    for item in [item for item in who.pack if item.slot in HAND_SLOTS + WORN_SLOTS]:
        if item not in who.pack or not hates(t, who, item):
            continue
        if not _keeps(t, who, item):
            items.equip(t, who, item, None)
    petrification.mind_weapon(t, who)


def _keeps(t: Context, who: Creature, item: Item) -> bool:
    """A monster will not use what it hates. The hero does, if it can be borne."""
    if who is not t.you:
        return False
    if handle(t, item, "hold" if item.slot in HAND_SLOTS else "wear") or item not in who.pack:
        return True
    say_of(t, item, "You shed {it}.")
    return False
