"""The glossary, and the small pieces of English that every kind of fact is made of."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache

from msgspec import NODEFAULT, Struct
from msgspec.structs import asdict, fields

from palehorse.content import packs, reading
from palehorse.content.contents import Catalogue
from palehorse.content.draft import Draft, Section
from palehorse.content.grammar import an, capital, listed, plural
from palehorse.content.roll import Roll
from palehorse.content.schema.glossary import Glossary, Labelled, TraitGloss
from palehorse.content.terms import ATTRIBUTE_NAMES, Attribute
from palehorse.lookup.facts.fact import Fact
from palehorse.rules.queries.words import names

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@cache
def glossary() -> Glossary:
    draft = Draft([Section("glossary", Glossary, "glossary", single=True)])
    paths = sorted((reading.SHIPPED / "lore" / "glossary").glob("*.toml"))
    draft.lay([packs.content_of(reading.shipped(path)) for path in paths])
    found: Glossary = draft.records()["glossary"]
    draft.refuse_if_wrong()
    return found


@cache
def _traits() -> dict[str, TraitGloss]:
    return {str(name): gloss for name, gloss in glossary().traits.items()}


def trait(name: str) -> TraitGloss:
    return _traits().get(name) or TraitGloss()


def in_order(traits: Iterable[str]) -> list[str]:
    """As the glossary has them, since a set has no order of its own."""
    wanted = set(traits)
    return [name for name in _traits() if name in wanted]


def noun(name: str) -> str:
    return trait(name).noun or name.replace("-", " ")


def people(name: str) -> str:
    """Those who have a trait."""
    gloss = trait(name)
    return gloss.kind or (
        f"whatever is {gloss.state}" if gloss.state else f"those with {noun(name)}"
    )


def gift(name: str) -> str:
    """A trait, and what it does for the hero."""
    return f"{capital(noun(name))}. {trait(name).you}".rstrip()


def attribute(name: Attribute) -> str:
    return capital(ATTRIBUTE_NAMES[name])


def dice(roll: Roll | str) -> str:
    text = re.sub(r"\b(\d+)d1\b", r"\1", roll if isinstance(roll, str) else roll.text)
    return re.sub(r"(?<![\d)])1d", "d", text)


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def several(count: int, thing: str) -> str:
    return f"{number(count)} {thing if count == 1 else plural(thing)}"


def times(chances: int, out_of: int) -> str:
    odds = Fraction(chances, out_of)
    if odds == Fraction(1, 2):
        return "half the time"
    return f"{several(odds.numerator, 'time')} in {number(odds.denominator)}"


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.095 else f"{100 * share:.2g}%"


def lower(text: str) -> str:
    return text[:1].lower() + text[1:]


def sentence(text: str) -> str:
    opening = text if re.match(r"d\d", text) else capital(text)
    return opening + "." * (text[-1] not in ".!?") if text else ""


def prose(texts: Iterable[str]) -> str:
    return " ".join(sentence(text) for text in texts if text)


def series(texts: Iterable[str], joiner: str = "and") -> str:
    return listed(list(dict.fromkeys(filter(None, texts))), joiner)


def commas(texts: Iterable[str]) -> str:
    """A list that is a sentence of its own."""
    return sentence(", ".join(dict.fromkeys(filter(None, texts))))


def sorts(words: Iterable[str]) -> str:
    return series((glossary().sorts.get(word, word) for word in words), "or")


def one(content: Catalogue, name: str) -> str:
    """A species, an object or an artifact, with whatever article it takes."""
    if name in content.species:
        return names.species_with_article(content.species[name])
    if name in content.artifacts:
        return re.sub("^The ", "the ", name)
    tags = content.objects[name].tags if name in content.objects else frozenset()
    if not tags.isdisjoint(("paired", "plural")) or name.endswith(("armor", " mail")):
        return name
    return f"the {name}" if "unique" in tags else an(name)


def of_class(content: Catalogue, symbol: str) -> str:
    """Classes have no names here, so each goes by the commonest word among its members'."""
    nouns = Counter(each.noun.split()[-1] for each in content.classes.get(symbol, ()))
    name = plural(nouns.most_common(1)[0][0]) if nouns else "monsters"
    return f"{name} ({symbol})" if symbol.strip() else name


def monsters(content: Catalogue, name: str) -> str:
    """A species or a class, as many or as its only one."""
    species = content.species.get(name)
    if species is None:
        return "monsters of any kind" if name == "random" else of_class(content, name)
    return one(content, name) if "unique" in species.traits else plural(species.noun)


class Value:
    """A field in a gloss: `{it}` as it is, `{it:a}` with articles, and `{it:s}` as plurals."""

    def __init__(self, content: Catalogue, value: object) -> None:
        self._content = content
        self._words = list(map(str, value if isinstance(value, tuple | Mapping) else [value]))

    def __format__(self, spec: str) -> str:
        if spec == "a":
            return series((one(self._content, word) for word in self._words), "or")
        if spec == "s":
            return series((plural(word) for word in self._words if len(word) > 1), "or")
        return series(re.sub("^The ", "the ", word) for word in self._words)


def of_fields(content: Catalogue, record: Struct, table: str) -> list[str]:
    """What the glossary says of each field that is not at its default."""
    glosses = glossary().fields[table]
    return [
        glosses[field.encode_name].format(it=Value(content, value))
        for field in fields(record)
        if field.encode_name in glosses
        if (value := getattr(record, field.name))
        if field.default is NODEFAULT or value != field.default
    ]


def with_staples(content: Catalogue, texts: Labelled) -> list[Fact]:
    staples = {name: Value(content, each) for name, each in asdict(content.staples).items()}
    return [Fact(label, text.format_map(staples)) for label, text in texts.items()]
