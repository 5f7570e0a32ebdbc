"""Reading a wish, and granting as much of it as the rules allow."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from palehorse.content.objects import ObjectType
from palehorse.content.terms import CATEGORIES, CURSED
from palehorse.rules.core.knowledge import LONGEST_NAME
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries import item_names, objects
from palehorse.rules.queries.attributes import luck
from palehorse.rules.queries.grammar import plural
from palehorse.rules.turn import Turn
from palehorse.world.item import Item

_BLESSINGS = {"blessed": 1, "holy": 1, "uncursed": 0, "cursed": -1, "unholy": -1}
_PROOFS = ("fixed", "rustproof", "fireproof", "corrodeproof", "rotproof", "erodeproof", "tempered")
_FLAGS = ("poisoned", "diluted", "locked", "unlocked", "trapped")
_ERODED = {"rusty": "wear", "burnt": "wear", "corroded": "decay", "rotted": "decay"}
_DEGREES = {"very": 2, "thoroughly": 3}
_FILLER = ("a", "an", "the", "some", "pair", "pairs", "set", "sets", "of")
_SPELLINGS = {"grey": "gray", "armour": "armor", "labelled": "labeled", "book": "spellbook"}
_ALIASES = {
    "leather armor": "light armor",
    "studded leather armor": "studded armor",
    "leather jacket": "jacket",
    "leather gloves": "gloves",
    "leather cloak": "plain cloak",
    "iron shoes": "dwarvish boots",
    "brass lantern": "lantern",
    "tin whistle": "pea whistle",
    "flint stone": "flint",
    "gold": "gold piece",
    "zorkmid": "gold piece",
    "blank scroll": "scroll of blank paper",
    "bear trap": "beartrap",
}
_MOST = 30_000


class UnknownWish(ValueError):
    """Nothing fits the description. The message may suggest what was meant."""


@dataclass
class Wish:
    kinds: list[ObjectType] = field(default_factory=list)
    count: int = 1
    blessing: int | None = None
    enchantment: int | None = None
    charges: int | None = None
    material: str = ""
    species: str = ""
    name: str = ""
    proof: bool = False
    erosion: dict[str, int] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)


def parse(t: Turn, text: str) -> Wish:
    wish = Wish()
    text = " ".join(text.split())
    if charges := re.search(r" ?\((?:\d{1,3}:)?(-?\d{1,3})\)", text):
        wish.charges, text = int(charges[1]), text.replace(charges[0], "")
    text, *name = re.split(r"(?i) named ", text, maxsplit=1)
    wish.name = "".join(name)[:LONGEST_NAME]
    words = [_SPELLINGS.get(word, word) for word in text.lower().split()]
    degree = 1
    while words and not _names_something(t, wish, " ".join(words)):
        word = words.pop(0)
        if word in _ERODED:
            wish.erosion[_ERODED[word]] = degree
        elif word not in _DEGREES and not _read_adjective(t, wish, word):
            raise UnknownWish(_no_such_thing(t, " ".join([word, *words])))
        degree = _DEGREES.get(word, 1)
    if not wish.kinds:
        raise UnknownWish("That names no object.")
    return wish


def _read_adjective(t: Turn, wish: Wish, word: str) -> bool:
    materials = {
        key: m.name for m in t.catalogue.materials.values() for key in (m.name, m.adjective)
    }
    if re.fullmatch(r"[0-9]{1,9}", word):
        wish.count = max(1, min(_MOST, int(word)))
    elif re.fullmatch(r"[+-][0-9]{1,9}", word):
        wish.enchantment = max(-99, min(99, int(word)))
    elif word in _BLESSINGS:
        wish.blessing = _BLESSINGS[word]
    elif word in _PROOFS:
        wish.proof = True
    elif word in _FLAGS:
        wish.flags.append(word)
    elif word in materials:
        wish.material = materials[word]
    else:
        return word in _FILLER
    return True


def _names_something(t: Turn, wish: Wish, phrase: str) -> bool:
    if water := re.fullmatch(r"(?:potions? of )?(holy|unholy) water", phrase):
        wish.blessing, phrase = _BLESSINGS[water[1]], "potion of water"
    body = re.fullmatch(r"(?P<of>.+?)(?:'s)? (?P<what>corpse)s?", phrase)
    body = body or re.fullmatch(r"(?P<what>corpse|statue) of (?:an? |the )?(?P<of>.+)", phrase)
    species = {name.lower(): name for name in t.catalogue.species}
    if body and body["of"] in species:
        wish.species, phrase = species[body["of"]], body["what"]
    wish.kinds = _kinds_called(t, phrase)
    return bool(wish.kinds)


def _kinds_called(t: Turn, phrase: str) -> list[ObjectType]:
    """Every type that fits, trying true names first, then looks, short names and classes."""

    def fits(name: str) -> bool:
        return phrase in (name.lower(), plural(name).lower())

    kinds = t.catalogue.objects.values()
    alias = next((name for other, name in _ALIASES.items() if fits(other)), None)
    return (
        [kind for kind in kinds if fits(kind.name) or kind.name == alias]
        or [kind for kind in kinds if fits(item_names.appearance(t, kind))]
        or [kind for kind in kinds if " of " in kind.name and fits(kind.name.split(" of ", 1)[1])][
            :1
        ]
        or [
            k
            for k in kinds
            if k.probability and (fits(k.category) or phrase == CATEGORIES[k.category][0])
        ]
    )


def _no_such_thing(t: Turn, phrase: str) -> str:
    names = {name.lower(): name for name in t.catalogue.objects}
    close = get_close_matches(phrase, names, n=1, cutoff=0.7)
    return f'There is no "{phrase}".' + (f' Did you mean "{names[close[0]]}"?' if close else "")


def grant(t: Turn, wish: Wish, unlimited: bool) -> Item:
    """`unlimited` is debug mode, where a wish gets just what it says."""
    kind = t.dice.weighted(wish.kinds, [kind.probability + 1 for kind in wish.kinds])
    if "the-amulet" in kind.tags and not unlimited:
        kind = next(k for k in t.catalogue.objects.values() if "false-amulet" in k.tags)
    item = _raw(t, kind, wish, unlimited)
    item.name, item.proof = wish.name, wish.proof and (unlimited or luck(t) >= 0)
    item.material = objects.base_material(t, kind).name
    if unlimited and wish.material:
        item.material = wish.material
    item.quantity = _quantity(t, kind, wish.count, unlimited)
    if wish.blessing is not None:
        item.blessing = wish.blessing if unlimited or luck(t) >= 0 else CURSED
    _enchant(t, item, wish, unlimited)
    _weather(t, item, wish)
    return item


def _raw(t: Turn, kind: ObjectType, wish: Wish, unlimited: bool) -> Item:
    if kind.name not in (objects.CORPSE, "statue"):
        return new_items.make(t, kind.name)
    species = t.catalogue.species.get(wish.species)
    if species is None or ("unique" in species.traits and not unlimited):
        species = monsters.random_species(t) or t.species(t.you)
    if kind.name == "statue":
        return new_items.statue(t, species)
    return new_items.corpse(t, t.catalogue.species[species.corpse_of or species.name])


def _quantity(t: Turn, kind: ObjectType, count: int, unlimited: bool) -> int:
    if "stacks" not in kind.tags:
        return 1
    if kind.category == "coin":
        return count if unlimited else min(count, 5000)
    missiles = kind.weapon and kind.weapon.use != "melee" and kind.quantity and count <= 20
    return (
        count
        if unlimited or missiles or (kind.light and count <= 7) or count < t.dice.die(6)
        else 1
    )


def _enchant(t: Turn, item: Item, wish: Wish, unlimited: bool) -> None:
    kind = t.kind(item)
    if wish.enchantment is not None and "enchantable" in kind.tags:
        asked = wish.enchantment
        if not unlimited and asked > max(t.dice.die(5), item.enchantment):
            asked = 0
        item.enchantment = -asked if not unlimited and asked > 2 and luck(t) < 0 else asked
    if wish.charges is not None and kind.charges:
        item.charges = max(0, wish.charges if unlimited else min(wish.charges, item.charges))
    if kind.effect == "wish" and not unlimited:
        item.charges, item.recharged = 0, 1


def _weather(t: Turn, item: Item, wish: Wish) -> None:
    kind, ways = t.kind(item), t.material(item).erodes
    if kind.armor or (kind.weapon and kind.category != "gem"):
        item.wear = wish.erosion.get("wear", 0) if "rust" in ways or "burn" in ways else 0
        item.decay = wish.erosion.get("decay", 0) if "corrode" in ways or "rot" in ways else 0
    item.poisoned = "poisoned" in wish.flags and kind.category == "weapon" and bool(kind.quantity)
    item.diluted = "diluted" in wish.flags and kind.category == "potion" and kind.effect != "water"
    if "lockable" in kind.tags:
        item.locked = "locked" in wish.flags or (item.locked and "unlocked" not in wish.flags)
        item.trapped = "trapped" in wish.flags
