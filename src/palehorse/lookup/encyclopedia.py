"""An entry: prose, and then facts. It draws on no game, so it gives nothing away."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from palehorse.content import catalogue, lore
from palehorse.content.contents import Catalogue
from palehorse.content.lore import Subject
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.terms import CATEGORIES
from palehorse.lookup import entries, facts, naming
from palehorse.lookup.facts import Fact


class Kind(NamedTuple):
    one: str
    heading: str


KINDS = {
    "monsters": Kind("monster", "Monsters"),
    "objects": Kind("object", "Objects"),
    "looks": Kind("class or look", "Classes and looks"),
    "artifacts": Kind("artifact", "Artifacts"),
    "materials": Kind("material", "Materials"),
    "traps": Kind("trap", "Traps"),
    "terrain": Kind("terrain", "Terrain"),
    "roles": Kind("role", "Roles"),
    "races": Kind("race", "Races"),
    "gods": Kind("god", "Gods"),
    "places": Kind("place", "Places"),
    "omens": Kind("omen", "Omens"),
}


class Entry(NamedTuple):
    subject: Subject
    title: str
    prose: list[str]
    facts: list[Fact]

    @property
    def heading(self) -> str:
        return f"{self.title} ({KINDS[self.subject.kind].one})"


class Shelf(NamedTuple):
    """A part of the index."""

    symbol: str
    heading: str
    subjects: list[Subject]


def entry(ruleset: RulesetFiles, subject: Subject) -> Entry:
    t = entries.study(ruleset)
    title = naming.title(t.catalogue, subject)
    return Entry(subject, title, lore.of(ruleset, *subject), facts.about(t, *subject))


def title(ruleset: RulesetFiles, subject: Subject) -> str:
    return naming.title(catalogue.load(ruleset), subject)


def titles(ruleset: RulesetFiles, subjects: Sequence[Subject]) -> list[str]:
    """For naming them in a sentence."""
    return list(dict.fromkeys(title(ruleset, each) for each in subjects))


def contents(ruleset: RulesetFiles) -> dict[str, list[Subject]]:
    """By kind, less any that this game has none of."""
    found = lore.subjects(catalogue.load(ruleset))
    return {kind: [Subject(kind, name) for name in found[kind]] for kind in KINDS if found[kind]}


def shelves(ruleset: RulesetFiles, kind: str) -> list[Shelf]:
    """Monsters and objects are parted by class, and any other kind is one shelf."""
    content = catalogue.load(ruleset)

    def order(subject: Subject) -> tuple[bool, str, str, str]:
        symbol, _ = _class_of(content, subject)
        name = lore.place_name(naming.title(content, subject)).lower()
        return not symbol.isalpha(), symbol.lower(), symbol.swapcase(), name

    subjects = sorted(contents(ruleset)[kind], key=order)
    classes = groupby(subjects, lambda each: _class_of(content, each))
    return [Shelf(symbol, heading, list(members)) for (symbol, heading), members in classes]


def _class_of(content: Catalogue, subject: Subject) -> tuple[str, str]:
    if subject.kind == "objects":
        return CATEGORIES[content.objects[subject.name].category]
    if subject.kind == "monsters":
        symbol = content.species[subject.name].symbol
        nouns = list(dict.fromkeys(each.noun for each in content.classes[symbol]))
        return symbol, ", ".join(nouns[:3]) + ", ..." * bool(nouns[3:])
    return "", KINDS[subject.kind].heading
