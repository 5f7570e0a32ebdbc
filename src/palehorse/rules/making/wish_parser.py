"""Reading a wish."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache

from palehorse.content import additions
from palehorse.content.grammar import plural
from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.objects import ObjectType
from palehorse.content.suggestions import did_you_mean, nearest
from palehorse.content.terms import CATEGORIES, LONGEST_LABEL, Category
from palehorse.rules.context import Context
from palehorse.rules.queries import artifacts
from palehorse.rules.queries.words import item_names

_BLESSINGS = {"blessed": 1, "holy": 1, "uncursed": 0, "cursed": -1, "unholy": -1}
_PROOFS = (
    *("fixed", "rustproof", "fireproof", "corrodeproof", "rotproof", "erodeproof", "erosionproof"),
    *("tempered", "shatterproof"),
)
_FLAGS = (
    "poisoned",
    "diluted",
    "locked",
    "unlocked",
    "trapped",
    "greased",
    "empty",
    "eaten",
    "wet",
    "historic",
)
_ERODED = {
    **dict.fromkeys(("rusty", "rusted", "burnt", "burned"), "wear"),
    **dict.fromkeys(("corroded", "rotted"), "decay"),
}
_DEGREES = {"very": 2, "thoroughly": 3}
_FILLER = ("a", "an", "the", "some", "pair", "pairs", "set", "sets", "of", "partly")
_OF_SPECIES = (
    r"(?P<of>.+?)(?:'s)? (?P<what>corpse|egg|statue|figurine|tin)s?",
    r"(?P<what>corpse|egg|statue|figurine|tin)s? of (?:an? |the )?(?P<of>.+?)(?: meat)?",
)
MOST = 30_000


class UnknownWish(ValueError):
    """Nothing fits the description. The message may suggest what was meant."""


@dataclass
class Wish:
    kinds: list[ObjectType] = field(default_factory=list)
    """Every type that fits."""
    artifact: Artifact | None = None
    count: int = 1
    blessing: int | None = None
    enchantment: int | None = None
    charges: int | None = None
    recharged: int = 0
    material: str = ""
    species: str = ""
    name: str = ""
    proof: bool = False
    erosion: dict[str, int] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)


def parse(t: Context, text: str) -> Wish:
    wish = Wish()
    text = " ".join(text.split())
    if charges := re.search(r" ?\((?:([0-9]):)?(-?[0-9]{1,4})\)", text):
        wish.recharged, wish.charges = int(charges[1] or 0), int(charges[2])
        text = text.replace(charges[0], "")
    text, *name = re.split(r"(?i) named ", text, maxsplit=1)
    wish.name = "".join(name)[:LONGEST_LABEL]
    spellings = t.catalogue.wish_words.spellings
    words = [spellings.get(word, word) for word in text.lower().replace(",", " ").split()]
    degree = 1
    while words and not _names_something(t, wish, " ".join(words)):
        word = words.pop(0)
        if word in _ERODED:
            wish.erosion[_ERODED[word]] = degree
        elif word not in _DEGREES and not _read_adjective(t, wish, word):
            raise UnknownWish(_no_such_thing(t, text, " ".join([word, *words])))
        degree = _DEGREES.get(word, 1)
    if not wish.kinds:
        raise UnknownWish("That names no object.")
    famous = artifacts.named(t, wish.name)
    if famous and any(kind.name == famous.base for kind in wish.kinds):
        _choose_artifact(t, wish, famous)
    return wish


def _material_words(t: Context) -> dict[str, str]:
    own = {word: m.name for m in t.catalogue.materials.values() for word in (m.name, m.adjective)}
    return own | t.catalogue.wish_words.materials | {name: name for name in t.catalogue.materials}


def _read_adjective(t: Context, wish: Wish, word: str) -> bool:
    materials = _material_words(t)
    if re.fullmatch(r"[0-9]{1,9}", word):
        wish.count = max(1, min(MOST, int(word)))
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


@lru_cache(4096)
def _squashed(name: str) -> str:
    return (
        re.sub(r"^the |[ -]", "", name.lower()).replace("grey", "gray").replace("spellbook", "book")
    )


def _fits(phrase: str, name: str) -> bool:
    """`phrase` is already squashed."""
    return phrase in _spellings(name, phrase[:1])


@lru_cache(1 << 16)
def _spellings(name: str, initial: str) -> tuple[str, ...]:
    """Those with that first letter, which a plural keeps. Launching may wait for these."""
    one = _squashed(name)
    return (one, _squashed(plural(name))) if one[:1] == initial else ()


def _choose_artifact(t: Context, wish: Wish, artifact: Artifact) -> None:
    wish.artifact, wish.kinds, wish.name = artifact, [t.catalogue.objects[artifact.base]], ""


def _names_something(t: Context, wish: Wish, phrase: str) -> bool:
    if water := re.fullmatch(r"(?:potions? of )?(holy|unholy) water", phrase):
        wish.blessing, phrase = _BLESSINGS[water[1]], t.staples.water
    if re.fullmatch(r"(tins? of )?spinach( tins?)?", phrase):
        wish.flags, phrase = [*wish.flags, "spinach"], t.staples.tin
    phrase = _without_species(t, wish, phrase)
    short = _without_alias(t, wish, _squashed(phrase))
    if famous := next((a for a in t.catalogue.artifacts.values() if _fits(short, a.name)), None):
        _choose_artifact(t, wish, famous)
    else:
        wish.kinds = _kinds_called(t, short) or _nicknamed(t, phrase) or _fruit(t, short)
    return bool(wish.kinds)


def _aliases(t: Context) -> dict[str, str]:
    """With every role's own words, and "sake" for a "potion of sake"."""
    words = [each for role in t.catalogue.roles.values() for each in role.customs.words.items()]
    own = {said: true for true, word in words for said in (word, word.rpartition(" of ")[2])}
    return own | t.catalogue.wish_words.aliases


def _without_alias(t: Context, wish: Wish, short: str) -> str:
    for alias, true in _aliases(t).items():
        if _fits(short, alias):
            materials = _material_words(t)
            said = (materials[word] for word in re.split("[ -]", alias) if word in materials)
            wish.material = wish.material or next(said, "")
            return _squashed(true)
    return short


def _without_species(t: Context, wish: Wish, phrase: str) -> str:
    for pattern in _OF_SPECIES:
        if found := re.fullmatch(pattern, phrase):
            wanted = _squashed(found["of"])
            species = t.catalogue.species.values()
            fits = [
                s
                for s in species
                if wanted
                in map(_squashed, (s.name, s.noun, f"human {s.noun}" if s.other_shape else ""))
            ]
            if fits:
                # Of a lycanthrope's two shapes, only the human one leaves a corpse.
                wish.species = min(fits, key=lambda each: "no-corpse" in each.traits).name
                return found["what"]
    return phrase


def _kinds_called(t: Context, phrase: str) -> list[ObjectType]:
    """Every type that fits, trying true names first, then looks, short names and classes."""
    kinds, first = t.catalogue.objects.values(), phrase[:1]
    return (
        [kind for kind in kinds if phrase in _spellings(kind.name, first)]
        or [kind for kind in kinds if phrase in _spellings(item_names.appearance(t, kind), first)]
        or [kind for kind in kinds if phrase in _short_spellings(kind.name, kind.category, first)][
            :1
        ]
        or [
            kind
            for kind in kinds
            if kind.probability
            and phrase in _class_spellings(kind.category, kind.armor.slot if kind.armor else "")
        ]
    )


def _short_names(name: str, category: Category) -> list[str]:
    """A potion of gain level is also "gain level" and a "gain level potion"."""
    head, of, tail = name.partition(" of ")
    if not of:
        return [f"{name} gem", f"{name} stone"] if category == "gem" else []
    return [tail, f"{tail} {head}", f"{head} {tail}"]


@lru_cache(1 << 16)
def _short_spellings(name: str, category: Category, initial: str) -> list[str]:
    return [each for short in _short_names(name, category) for each in _spellings(short, initial)]


@cache
def _class_spellings(category: Category, slot: str) -> frozenset[str]:
    words = (category, slot, "helm" * (slot == "helmet"), "gauntlets" * (slot == "gloves"))
    spelled = (each for word in words if word for each in _spellings(word, word[0]))
    return frozenset((CATEGORIES[category][0], *spelled))


def _nicknamed(t: Context, phrase: str) -> list[ObjectType]:
    noun, called, nickname = phrase.partition(" called ")
    kinds = [
        t.catalogue.objects[name]
        for name, given in t.world.discoveries.called.items()
        if called and given.lower() == nickname
    ]
    return [kind for kind in kinds if _fits(_squashed(noun), item_names.class_noun(t, kind))]


def _fruit(t: Context, short: str) -> list[ObjectType]:
    name = item_names.fruit(t)
    named = short in map(_squashed, ("fruit", "fruits", name, plural(name)))
    return [t.catalogue.objects[t.staples.fruit]] if named else []


def _no_such_thing(t: Context, whole: str, rest: str) -> str:
    content = t.catalogue
    known = {name.lower(): name for name in (*content.objects, *content.artifacts)}
    words = whole.lower().split()
    for name in (" ".join(words[start:]) for start in range(len(words))):
        if name not in known and (why := additions.why_missing(name, "objects", "artifacts")):
            return f'There is no "{name}".{why}'
    known |= {
        n.lower(): k.name
        for k in content.objects.values()
        for n in _short_names(k.name, k.category)
    }
    known |= {alias.lower(): true for alias, true in _aliases(t).items()}
    # A word that looked like a material may have been part of the name.
    with_material = " ".join(whole.lower().split()[-len(rest.split()) - 1 :])
    meant = nearest(with_material, known, 0.87) or nearest(rest, known, 0.7)
    return f'There is no "{rest}".' + did_you_mean(meant and known[meant])
