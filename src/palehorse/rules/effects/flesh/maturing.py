"""How monsters gain levels, and grow up."""

from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, forms
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature


def gain_level(t: Context, monster: Creature) -> None:
    """By potion or wraith, which no species' limit holds back."""
    gain = t.dice.die(8)
    monster.max_hp += gain
    monster.hp += gain
    if monster.level < 49:
        _level_up(t, monster)


def grow(t: Context, killer: Creature, victim: Creature) -> None:
    species = t.species(killer)
    adult = t.catalogue.species.get(species.grows_into or "")
    threshold = 8 * killer.level if killer.level else 4
    gain = min(t.dice.die(victim.level + 1), max(0, threshold + 1 - killer.max_hp))
    killer.max_hp += gain
    killer.hp += t.dice.below(gain) if gain else 0
    limit = max(5, 3 * species.level // 2, adult.level if adult else 0)
    if killer.max_hp > threshold and killer.level < min(49, limit):
        _level_up(t, killer)


def _level_up(t: Context, monster: Creature) -> None:
    monster.level += 1
    adult = t.catalogue.species.get(t.species(monster).grows_into or "")
    if adult is None or monster.level < adult.level:
        return
    tell(t, "{A} grows up into {it}.", monster, it=names.to_be(t, monster, adult))
    if adult.name in t.world.genocided:
        death.kill(t, monster, Cause("genocided"))
    else:
        monster.true_form = adult.name if monster.true_form == monster.form else monster.true_form
        forms.assume(t, monster, adult.name)
