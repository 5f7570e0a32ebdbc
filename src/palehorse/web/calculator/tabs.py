"""The page's tabs: one for each of the calculator's forms, and three that look things up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from palehorse.content import rulesets
from palehorse.odds.asking import fields
from palehorse.odds.asking.fields import CLASSIC, MONSTER, Field
from palehorse.odds.asking.forms import FORMS, Form

Typed = dict[str, tuple[str, ...]]
"""By field, the text of each time that it was given."""
RIDERS = replace(fields.RIDERS, usual=rulesets.DEFAULT, help="Whose Riders.")
"""No saved game can bring another here, so the form can say which it is."""


class Question(NamedTuple):
    """One piece of work. A page shows the answers to one or more."""

    about: str
    typed: tuple[tuple[str, tuple[str, ...]], ...]
    """In order of name, so that the same question is equal however it was put."""
    is_lookup: bool = False


@dataclass(frozen=True)
class Tab:
    name: str
    summary: str
    groups: Mapping[str, tuple[Field, ...]]
    own: tuple[Field, ...]
    hero: tuple[Field, ...] = ()
    example: Mapping[str, str] = field(default_factory=dict)
    looks_up: tuple[Field, ...] = ()
    """Of a lookup: the fields that its entry depends on."""
    follow_ups: Callable[[Typed], list[Question]] = lambda _: []
    """Of a lookup: what is worked out beside its entry."""
    entry_leads: bool = True
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Other names for its fields, in an old address or in a follow-up."""

    @cached_property
    def fields(self) -> dict[str, Field]:
        """Those that a visitor is offered."""
        return {f.name: f for group in self.groups.values() for f in group if not f.private}

    def takes_from(self, other: "Tab") -> list[str]:
        """Which of the other's own fields mean the same here. A monster does, but turns do not."""
        subjects = {(f.name, f.options, f.usual) for f in self.own if f.subject}
        return [f.name for f in other.own if f.subject and (f.name, f.options, f.usual) in subjects]

    def questions(self, typed: Typed, is_sent: bool) -> list[Question]:
        """Until its form is sent, a tab does only what costs nothing."""
        if not self.looks_up:
            return [_question(self.name, typed)] * is_sent
        names = {f.name: typed[f.name] for f in self.looks_up if f.name in typed}
        entry = _question(self.name, names, is_lookup=True)
        rest = self.follow_ups(typed) if is_sent else []
        return [entry, *rest] if self.entry_leads else [*rest, entry]


def _question(about: str, typed: Typed, is_lookup: bool = False) -> Question:
    return Question(about, tuple(sorted(typed.items())), is_lookup)


def _for_form(form: Form) -> Tab:
    groups = {
        title: tuple(RIDERS if each is fields.RIDERS else each for each in group)
        for title, group in form.groups.items()
    }
    return Tab(form.name, form.summary, groups, form.own, form.hero, form.example)


# Addresses that were shared before each question had a tab expect these beside an entry.
_HIT, _FIGHT, _TOUCH = FORMS["hit"], FORMS["fight"], FORMS["touch"]
_ITEM = fields.subject("item", "Item", "As you would wish for it.", fields.objects)
_FIGHTER = tuple(f for f in _FIGHT.hero if f.name in _HIT.fields)


def _against_the_monster(typed: Typed) -> list[Question]:
    if not any(f.name in typed for f in _FIGHTER):
        return []
    blow = {"weapon" if name == "wielding" else name: texts for name, texts in typed.items()}
    return [_question(_HIT.name, blow)] * ("weapon" in blow) + [_question(_FIGHT.name, typed)]


def _under_the_ruleset(typed: Typed) -> list[Question]:
    if "," in "".join(typed.get(RIDERS.name, ())):
        return [_question(_TOUCH.name, typed)]
    one_touch = {k: texts for k, texts in typed.items() if all(k != f.name for f in _TOUCH.own)}
    asked = (typed, one_touch | {RIDERS.name: ("all",)})
    return list(dict.fromkeys(_question(_TOUCH.name, each) for each in asked))


_RULESET = replace(RIDERS, subject=True)
_LOOKUPS = (
    Tab(
        "item",
        "An object's weight and price, in each material that it can be made of.",
        {"The item": (_ITEM, RIDERS, CLASSIC)},
        (_ITEM,),
        example={_ITEM.name: "chain mail"},
        looks_up=(_ITEM, RIDERS, CLASSIC),
    ),
    Tab(
        "monster",
        "A monster's entry. Describe a hero, and it is followed by a fight between them.",
        {
            "The monster": (MONSTER,),
            "The hero": _FIGHTER,
            "The answer": (RIDERS, CLASSIC, fields.SAMPLES),
        },
        (MONSTER,),
        example={MONSTER.name: "soldier ant"},
        looks_up=(MONSTER, RIDERS, CLASSIC),
        follow_ups=_against_the_monster,
        aliases={"item": "wielding", "weapon": "wielding"},
    ),
    Tab(
        "ruleset",
        "A ruleset's Riders, and its touch of Death beside those of the others.",
        {
            "The ruleset": (_RULESET, *_TOUCH.own),
            "The hero": _TOUCH.hero,
            "The answer": (CLASSIC, fields.SAMPLES),
        },
        _TOUCH.own,
        _TOUCH.hero,
        looks_up=(RIDERS,),
        follow_ups=_under_the_ruleset,
        entry_leads=False,
    ),
)
TABS = {tab.name: tab for tab in (*map(_for_form, FORMS.values()), *_LOOKUPS)}
FIELDS = {name: each for tab in reversed(TABS.values()) for name, each in tab.fields.items()}
"""Every field that any tab offers."""
SHARED = {name for tab in TABS.values() for name, f in tab.fields.items() if f not in tab.own}
"""The hero, the monster's gear and the ruleset, which go with a visitor from tab to tab."""
