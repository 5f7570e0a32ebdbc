from typing import get_args

from palehorse.content import catalogue
from palehorse.content.schema.species import Harm, Method
from palehorse.content.traits import Habit
from support.bouts import SHOWN
from support.forms import import_tests


def test_every_attack_method_effect_and_trait_has_a_scene():
    import_tests("rules", "pages", "levelgen", "levels", "additions")
    traits = {trait for species in catalogue.load().species.values() for trait in species.traits}
    needed = {*get_args(Method), *get_args(Harm), *get_args(Habit), *traits}
    assert sorted(needed - SHOWN) == []
