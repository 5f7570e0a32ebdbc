"""What the hero's way of life does to their attributes."""

from typing import Final

from palehorse.content.terms import Attribute
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import training
from palehorse.rules.queries import load
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.traits import has, is_helpless

_BY_HUNGER: Final[dict[str, tuple[Attribute, bool]]] = {
    "Satiated": ("dex", False),
    "": ("con", True),
    "Weak": ("str", False),
    "Fainting": ("con", False),
}
_BY_FASTING: Final[dict[str, tuple[Attribute, bool]]] = {
    "Satiated": ("wis", False),
    "Weak": ("wis", True),
}
_BY_BURDEN: Final[dict[int, tuple[tuple[Attribute, bool], ...]]] = {
    load.STRESSED: (("str", True),),
    load.STRAINED: (("str", True), ("dex", False)),
    load.OVERTAXED: (("dex", False), ("con", False)),
}
_BY_STATE: Final[dict[Trait, tuple[Attribute, bool]]] = {
    "clairvoyant": ("wis", True),
    "ill": ("con", False),
    "nauseous": ("con", False),
    "confused": ("wis", False),
    "hallucinating": ("wis", False),
    "wounded-legs": ("dex", False),
    "stunned": ("dex", False),
}


def every_ten_turns(t: Context) -> None:
    hero = t.hero
    habits = [habit for trait, habit in _BY_STATE.items() if has(t, t.you, trait)]
    habits += _BY_BURDEN.get(hero.burden, ())
    habits += [_BY_HUNGER[hero.hunger]] if hero.hunger in _BY_HUNGER else []
    if hero.hunger in _BY_FASTING and customs(t).fasts:
        habits.append(_BY_FASTING[hero.hunger])
    for name, good in habits:
        (training.exercise if good else training.abuse)(t, name)
    if t.world.turn >= hero.progress.exercise_due and not is_helpless(t, t.you):
        training.take_effect(t)
