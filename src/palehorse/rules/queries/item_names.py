"""What objects are called, given what the hero knows of them."""

from palehorse.content.objects import ObjectType
from palehorse.content.terms import ARMOR_SLOTS, Slot, by_blessing
from palehorse.rules.queries import objects
from palehorse.rules.queries.grammar import Noun, an, plural
from palehorse.rules.turn import Turn
from palehorse.world.item import Item

_DEGREES = ("", "", "very ", "thoroughly ")
_ERODED = {"rust": "rusty", "burn": "burnt", "corrode": "corroded", "rot": "rotted"}
_PROOFED = {"rust": "rustproof", "burn": "fireproof", "corrode": "corrodeproof", "rot": "rotproof"}
_IN_USE: dict[Slot, str] = {
    **dict.fromkeys((*ARMOR_SLOTS, "amulet", "eyes"), "being worn"),
    "left-ring": "on left hand",
    "right-ring": "on right hand",
    "alternate": "alternate weapon; not wielded",
}
_CLASS_NOUNS = ("potion", "scroll", "spellbook", "ring", "wand", "amulet")


def is_known(t: Turn, kind: ObjectType) -> bool:
    return "known" in kind.tags or kind.name in t.world.discoveries.known


def appearance(t: Turn, kind: ObjectType) -> str:
    """What an unknown object of this type is called once it has been seen."""
    look = t.world.discoveries.appearances.get(kind.name) or kind.appearance or kind.name
    if kind.category == "scroll" and kind.shuffled:
        return f"scroll labeled {look}"
    if kind.category == "gem" or (kind.category in _CLASS_NOUNS and look.islower()):
        return f"{look} {class_noun(t, kind)}"
    return look


def class_noun(t: Turn, kind: ObjectType) -> str:
    if kind.category == "gem":
        return "stone" if kind.material == "mineral" else "gem"
    return kind.category if kind.category in _CLASS_NOUNS else appearance(t, kind)


def type_name(t: Turn, item: Item) -> str:
    """One of its kind, with nothing about this one but what it is made of."""
    kind = t.kind(item)
    name = _bare_name(t, item, kind)
    if item.seen and _shows_material(t, item, kind, name):
        name = f"{t.material(item).adjective} {name}"
    return name


def _bare_name(t: Turn, item: Item, kind: ObjectType) -> str:
    if item.species:
        return _body_name(t, item)
    if not item.seen and "known" not in kind.tags and kind.category != "coin":
        return class_noun(t, kind)
    if "false-amulet" in kind.tags and not item.enchantment_known:
        return appearance(t, kind)
    if is_known(t, kind) or kind.category == "coin":
        if kind.effect == "water" and item.blessing_known and item.blessing:
            return f"potion of {'holy' if item.blessing > 0 else 'unholy'} water"
        return f"{kind.name} stone" if kind.name == "flint" else kind.name
    if called := t.world.discoveries.called.get(kind.name):
        return f"{class_noun(t, kind)} called {called}"
    return appearance(t, kind)


def _body_name(t: Turn, item: Item) -> str:
    species = t.catalogue.species[item.species]
    proper = "proper-name" in species.traits
    if item.kind != objects.CORPSE:
        return f"{item.kind} of {species.name if proper else an(species.name)}"
    return f"{species.name}'s corpse" if proper else f"{species.name} corpse"


def _shows_material(t: Turn, item: Item, kind: ObjectType, name: str) -> bool:
    if item.material != objects.base_material(t, kind).name:
        return True
    return "shows-material" in kind.tags and name.startswith(kind.name)


def describe(t: Turn, item: Item, count: int | None = None, in_use: bool = True) -> str:
    """The full name, as an inventory lists it."""
    kind = t.kind(item)
    count = item.quantity if count is None else count
    name = type_name(t, item)
    if "paired" in kind.tags or "plural" in kind.tags:
        name = f"{'pair' if 'paired' in kind.tags else 'set'} of {name}"
    words = " ".join([*_adjectives(t, item, kind), plural(name) if count > 1 else name])
    if item.name:
        words += f" named {item.name}"
    notes = [*_state(t, item, kind), *(_use(t, item) if in_use else ())]
    return _with_article(t, item, words, count) + "".join(f" ({note})" for note in notes)


def _with_article(t: Turn, item: Item, words: str, count: int) -> str:
    if count > 1:
        return f"{count} {words}"
    if item.species and "proper-name" in t.catalogue.species[item.species].traits:
        return words if words.startswith(item.species) else an(words)
    # The fake Amulet must be introduced exactly as the real one is.
    if words.endswith("Amulet of Yendor") and "imitation" not in words:
        return f"the {words}"
    return an(words)


def _adjectives(t: Turn, item: Item, kind: ObjectType) -> list[str]:
    words = []
    if item.blessing_known and _says_blessing(t, item, kind):
        words.append(by_blessing(("blessed", "uncursed", "cursed"), item.blessing))
    if item.lock_known:
        words.append("broken" if item.lock_broken else "locked" if item.locked else "unlocked")
    if item.poisoned:
        words.append("poisoned")
    words += _condition(t, item)
    if item.eaten:
        words.append("partly eaten")
    if item.enchantment_known and "enchantable" in kind.tags and _shows_plus(t, kind):
        words.append(f"{item.enchantment:+}")
    if item.diluted and item.seen:
        words.append("diluted")
    return words


def _shows_plus(t: Turn, kind: ObjectType) -> bool:
    return kind.category != "ring" or is_known(t, kind)


def _says_blessing(t: Turn, item: Item, kind: ObjectType) -> bool:
    if kind.category == "coin":
        return False
    if item.blessing:
        return not (kind.effect == "water" and item.seen and is_known(t, kind))
    # Known charges or a weapon's known enchantment imply that its blessing is known too.
    implied = kind.category in ("weapon", "wand") or (kind.category == "tool" and kind.weapon)
    return not (item.enchantment_known and implied) and "unique" not in kind.tags


def _condition(t: Turn, item: Item) -> list[str]:
    ways = t.material(item).erodes
    words = []
    for way in ways:
        if degree := item.wear if way in ("rust", "burn") else item.decay:
            words.append(_DEGREES[degree] + _ERODED[way])
    if item.proof and item.proof_known:
        words.append(
            _PROOFED[ways[0]] if ways else "tempered" if item.material == "glass" else "fixed"
        )
    return words


def _state(t: Turn, item: Item, kind: ObjectType) -> list[str]:
    if item.lit:
        return ["lit"]
    if kind.charges and not kind.light and item.enchantment_known:
        return [f"{item.recharged}:{item.charges}"]
    return []


def _use(t: Turn, item: Item) -> list[str]:
    weapon = t.kind(item).weapon
    if item.slot == "weapon":
        if weapon is None or item.quantity > 1 or weapon.use in ("ammunition", "missile"):
            return ["wielded"]
        return ["weapon in hands" if weapon.hands == 2 else "weapon in hand"]
    if item.slot == "quiver":
        if weapon is None or weapon.use != "ammunition":
            return ["at the ready"]
        return ["in quiver" if weapon.skill == "bow" else "in quiver pouch"]
    return [_IN_USE[item.slot]] if item.slot else []


def entry(t: Turn, item: Item, count: int | None = None) -> str:
    return f"{item.letter} - {describe(t, item, count)}."


def brief(t: Turn, item: Item, article: str = "the", count: int | None = None) -> Noun:
    """A short name for messages: "the darts", "your cloak", "a dagger"."""
    many = (item.quantity if count is None else count) > 1
    name = plural(type_name(t, item)) if many else type_name(t, item)
    many = many or objects.tagged(t, item, "paired") or objects.tagged(t, item, "plural")
    if item.species and name.startswith(f"{item.species}'s"):
        return Noun(name)
    if article == "a":
        return Noun(f"some {name}" if many else an(name), many)
    return Noun(f"{article} {name}", many)
