"""Monsters are born carrying what they are in NetHack 3.6.7.

Each figure is the share of a species that is born with a class of object, at depth 1, for a
level 1 hero.
"""

from collections import defaultdict

from palehorse.dice import SeededDice
from palehorse.rules.making import monsters
from support.measured import disagreements, figures, sizes
from support.scenes import scene


def classes_by_species():
    asked = defaultdict(list)
    for figure in figures("newborn"):
        category, name = figure.removeprefix("carries ").split(": ")
        asked[name].append(category)
    return asked


def survey(size):
    t, samples = scene(depth=1).game.context(), {}
    for name, categories in classes_by_species().items():
        t.dice = SeededDice(0, name)
        born = (monsters.create(t, t.catalogue.species[name]) for _ in range(size))
        packs = [{t.kind(item).category for item in monster.pack} for monster in born]
        samples |= {f"carries {c}: {name}": [c in pack for pack in packs] for c in categories}
    return samples


@sizes(100, 2000)
def test_monsters_are_born_carrying_what_they_do_in_nethack(size):
    assert disagreements("newborn", survey(size)) == []
