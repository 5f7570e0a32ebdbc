"""What objects are called, given what the hero knows of them."""

from typing import Final

from palehorse.content.grammar import Noun, an, counted, plural, singular
from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import ARMOR_SLOTS, RING_SLOTS, Slot, by_blessing
from palehorse.rules.context import Context
from palehorse.rules.queries import artifacts, objects, prices
from palehorse.rules.queries.customs import customs, knows_blessing
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.state.item import Item

_DEGREES: Final = ("", "", "very ", "thoroughly ")
_ERODED: Final = {"rust": "rusty", "burn": "burnt", "corrode": "corroded", "rot": "rotted"}
_PROOFED: Final = {
    "rust": "rustproof",
    "burn": "fireproof",
    "corrode": "corrodeproof",
    "rot": "rotproof",
}
_IN_USE: Final[dict[Slot, str]] = {
    **dict.fromkeys((*ARMOR_SLOTS, "amulet", "eyes"), "being worn"),
    "left-ring": "on left hand",
    "right-ring": "on right hand",
    "alternate": "alternate weapon; not wielded",
    "offhand": "wielded in other hand",
}
_CLASS_NOUNS: Final = ("potion", "scroll", "spellbook", "ring", "wand", "amulet")


def is_known(t: Context, kind: ObjectType) -> bool:
    return "known" in kind.tags or kind.name in t.world.discoveries.known


def appearance(t: Context, kind: ObjectType) -> str:
    """What an unknown object of this type is called once it has been seen."""
    dealt = t.world.discoveries.appearances.get(kind.name)
    look = dealt or kind.appearance
    if look is None:
        return kind.name
    if kind.category == "scroll" and dealt:
        return f"scroll labeled {look}"
    if kind.category == "gem" or (kind.category in _CLASS_NOUNS and look.islower()):
        return f"{look} {'book' if 'fiction' in kind.tags else class_noun(t, kind)}"
    return look


def class_noun(t: Context, kind: ObjectType) -> str:
    if kind.category == "gem":
        return "gem" if objects.is_jewel(kind) else "stone"
    return kind.category if kind.category in _CLASS_NOUNS else appearance(t, kind)


def fruit(t: Context) -> str:
    """What the player calls one slime mold."""
    return singular(t.world.options.fruit) or t.staples.fruit


def type_name(t: Context, item: Item) -> str:
    """One of its kind, with nothing about this one but what it is made of."""
    if artifact := known_artifact(t, item):
        return artifact.name.removeprefix("The ")
    kind = t.kind(item)
    name = _bare_name(t, item, kind)
    name = fruit(t) if name == t.staples.fruit else name
    if item.known.seen and _shows_material(t, item, kind, name):
        name = f"{t.material(item).adjective} {name}"
    return name


def with_material(t: Context, item: Item) -> Noun:
    """Such as "the iron broadsword", even where the material would go without saying."""
    kind, adjective = t.kind(item), t.material(item).adjective
    name = _bare_name(t, item, kind)
    name = fruit(t) if name == t.staples.fruit else name
    name = name if adjective in name.split() else f"{adjective} {name}"
    many = item.quantity > 1
    return Noun(f"the {plural(name) if many else name}", many or _is_several(kind))


def _is_several(kind: ObjectType) -> bool:
    return "paired" in kind.tags or "plural" in kind.tags


def known_artifact(t: Context, item: Item) -> Artifact | None:
    known = item.artifact in t.world.discoveries.artifacts and item.known.enchantment
    return t.artifact(item) if known else None


def _bare_name(t: Context, item: Item, kind: ObjectType) -> str:
    if kind.of_species:
        return _name_by_species(t, item, kind.of_species)
    if not item.known.seen and "known" not in kind.tags and kind.category != "coin":
        return kind.felt or class_noun(t, kind)
    if "false-amulet" in kind.tags and not item.known.enchantment:
        return appearance(t, kind)
    if is_known(t, kind) or kind.category == "coin":
        return _true_name(t, item, kind)
    if called := t.world.discoveries.called.get(kind.name):
        return f"{class_noun(t, kind)} called {called}"
    return appearance(t, kind)


def _true_name(t: Context, item: Item, kind: ObjectType) -> str:
    if kind.liquid == "water" and knows_blessing(t, item) and item.blessing:
        return f"potion of {'holy' if item.blessing > 0 else 'unholy'} water"
    if kind.use == "towel" and item.extra.wetness:
        return f"{'wet' if item.extra.wetness > 2 else 'moist'} {kind.name}"
    if item.extra.extra_weight:
        return f"very {kind.name}"
    usual = f"{kind.name} stone" if "called-stone" in kind.tags else kind.name
    return customs(t).words.get(kind.name, usual)


def in_both_tongues(t: Context, name: str) -> str:
    """A type's name among the discoveries: "wakizashi [short sword]"."""
    own = customs(t).words.get(name)
    return f"{own} [{name}]" if own else name


def knows_filling(t: Context, item: Item) -> bool:
    """Whether the name of a corpse, an egg or the like says whose it is."""
    sealed = objects.tagged(t, item, "sealed")
    return not sealed or item.known.contents or _is_familiar_egg(t, item)


def _name_by_species(t: Context, item: Item, template: str) -> str:
    if not knows_filling(t, item):
        return item.kind
    if not item.species:
        return f"{item.kind} of spinach" if objects.tagged(t, item, "tinned") else item.kind
    species = t.catalogue.species[item.species]
    proper = "proper-name" in species.traits
    name = template.format(
        species=f"{species.noun}'s" if proper else species.noun,
        one=names.species_with_article(species),
    )
    name = name.removesuffix(" meat") if "plant" in species.traits else name
    styled = item.remains.style in ("homemade", "drained")
    return _owner_first(t, item, f"{item.remains.style} {name}") if styled else name


def _owner_first(t: Context, item: Item, words: str) -> str:
    """Adjectives follow a proper name: "Medusa's uncursed corpse"."""
    owner = f"{item.species}'s "
    if item.kind != t.staples.corpse or owner not in words:
        return words
    return owner + words.replace(owner, "", 1)


def _is_familiar_egg(t: Context, item: Item) -> bool:
    return objects.tagged(t, item, "hatches") and item.species in t.world.discoveries.eggs


def _shows_material(t: Context, item: Item, kind: ObjectType, name: str) -> bool:
    if item.material != objects.base_material(t, kind).name:
        return True
    return "shows-material" in kind.tags and name.startswith(kind.name)


def describe(
    t: Context, item: Item, count: int | None = None, in_use: bool = True, explicit: bool = False
) -> str:
    """The full name, as an inventory lists it. `explicit` never leaves "uncursed" implied."""
    kind, famous = t.kind(item), known_artifact(t, item)
    count = item.quantity if count is None else count
    name = type_name(t, item)
    if _is_several(kind) and not famous:
        name = f"{'pair' if 'paired' in kind.tags else 'set'} of {name}"
    words = " ".join([*_adjectives(t, item, kind, explicit), plural(name) if count > 1 else name])
    words = _owner_first(t, item, words) if item.species else words
    if item.name and item.known.seen and not famous:
        words += f" named {item.name}"
    notes = [*_state(t, item, kind), *(_use(t, item) if in_use else ())]
    notes += prices.tag(t, item) if in_use and t.level.shops else ()
    words = f"the {words}" if famous else _with_article(t, item, words, count)
    return words + "".join(f" ({note})" for note in notes)


def _with_article(t: Context, item: Item, words: str, count: int) -> str:
    if count > 1:
        return f"{count} {words}"
    if item.species and words.startswith(f"{item.species}'s"):
        return words
    # The fake Amulet must be introduced exactly as the real one is.
    kind = t.kind(item)
    is_amulet = not kind.tags.isdisjoint(("the-amulet", "false-amulet"))
    if is_amulet and words.endswith(appearance(t, kind)) and "imitation" not in words:
        return f"the {words}"
    famous = "unique" in kind.tags and item.known.seen and is_known(t, kind)
    return f"the {words}" if famous else an(words)


def _adjectives(t: Context, item: Item, kind: ObjectType, explicit: bool) -> list[str]:
    empty = item.known.contents and kind.use == "container" and not item.contents
    words = ["empty"] * empty
    if knows_blessing(t, item) and (explicit or _says_blessing(t, item, kind)):
        words.append(by_blessing(("blessed", "uncursed", "cursed"), item.blessing))
    if item.known.lock:
        words.append("broken" if item.box.broken else "locked" if item.box.locked else "unlocked")
    words += (
        ["greased"] * item.erosion.greased
        + ["poisoned"] * item.extra.poisoned
        + _condition(t, item)
    )
    if item.remains.eaten and item.remains.style != "drained":
        words.append("partly eaten")
    if "candle" in kind.tags and kind.charges and not item.lit and item.charges < kind.charges.most:
        words.append("partly used")
    if item.known.enchantment and "enchantable" in kind.tags and _shows_plus(t, kind):
        words.append(f"{item.enchantment:+}")
    if item.extra.diluted and item.known.seen:
        words.append("diluted")
    if item.extra.historic and "defacing" in customs(t).scruples:
        words.append("historic")
    return words


def _shows_plus(t: Context, kind: ObjectType) -> bool:
    return kind.category != "ring" or is_known(t, kind)


def _says_blessing(t: Context, item: Item, kind: ObjectType) -> bool:
    if kind.category == "coin":
        return False
    if item.blessing:
        return not (kind.liquid == "water" and item.known.seen and is_known(t, kind))
    if not t.world.options.implicit_uncursed:
        return True
    if customs(t).senses_blessings:
        return False
    # Known charges or a weapon's known enchantment imply that its blessing is known too.
    has_figure = kind.weapon or (kind.charges and not kind.light)
    implied = has_figure and kind.category in ("weapon", "wand", "tool")
    return not (item.known.enchantment and implied) and "unique" not in kind.tags


def _condition(t: Context, item: Item) -> list[str]:
    ways = t.material(item).erodes
    words = [_DEGREES[item.erosion.faded] + "faded"] if item.erosion.faded else []
    for way in ways:
        if degree := item.erosion.wear if way in ("rust", "burn") else item.erosion.decay:
            words.append(_DEGREES[degree] + _ERODED[way])
    if item.erosion.proof and item.known.proof:
        words.append(
            _PROOFED[ways[0]] if ways else "tempered" if t.material(item).brittle else "fixed"
        )
    return words


def _state(t: Context, item: Item, kind: ObjectType) -> list[str]:
    if kind.use == "candelabrum":
        candles = counted(item.extra.candles, "candle") if item.extra.candles else "no candles"
        return [f"{candles}, lit" if item.lit else f"{candles} attached"]
    if item.lit:
        return ["lit"]
    if item.extra.shackled:
        return ["chained to you" if kind.category == "ball" else "attached to you"]
    if item.extra.tether:
        return ["in use"]
    if item.extra.doses and item.known.seen:
        return [f"black signet, {counted(item.extra.doses, 'dose')} of sleep"]
    if kind.charges and not kind.light and item.known.enchantment:
        return [f"{item.extra.recharged}:{item.charges}"]
    return []


def _use(t: Context, item: Item) -> list[str]:
    weapon = t.kind(item).weapon
    if item.slot == "weapon":
        if weapon is None or item.quantity > 1 or weapon.use in ("ammunition", "missile"):
            return ["wielded"]
        return ["weapon in hands" if weapon.hands == 2 else "weapon in hand"]
    if item.slot == "quiver":
        if weapon is None or weapon.use != "ammunition":
            return ["at the ready"]
        return ["in quiver" if weapon.skill == "bow" else "in quiver pouch"]
    if item.slot in RING_SLOTS and has(t, t.you, "many-armed"):
        return ["on a tentacle"]
    return [_IN_USE.get(item.slot, "being worn")] if item.slot else []


def entry(t: Context, item: Item, count: int | None = None) -> str:
    return f"{item.letter} - {describe(t, item, count)}."


def brief(t: Context, item: Item, article: str = "the", count: int | None = None) -> Noun:
    """A short name for messages: "the darts", "your cloak", "a dagger"."""
    many = (item.quantity if count is None else count) > 1
    name = plural(type_name(t, item)) if many else type_name(t, item)
    many = many or _is_several(t.kind(item))
    if item.known.seen and (artifact := t.artifact(item)):
        return Noun(artifacts.title(artifact), many)
    if item.species and name.startswith(f"{item.species}'s"):
        return Noun(name)
    if article == "a":
        return Noun(f"some {name}" if many else an(name), many)
    return Noun(f"{article} {name}", many)
