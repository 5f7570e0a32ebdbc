"""Hit points and energy coming back."""

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import growth, harm
from palehorse.rules.queries import load
from palehorse.rules.queries.attributes import attribute, by_dnethack, race, role, wizards_hat
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature


def heal_hero(t: Context) -> None:
    you = t.you
    if you.hp < you.max_hp and not has(t, you, "unmending"):
        straining = t.walked and t.hero.burden >= load.STRESSED
        regenerates = has(t, you, "regeneration")
        natural = 0 if straining and not regenerates else _natural_healing(t)
        harm.heal(you, max(natural, int(regenerates)))
        t.rested |= you.hp == you.max_hp


def _natural_healing(t: Context) -> int:
    level, constitution = t.you.level, attribute(t, "con")
    if not t.hero.own_body and has(t, t.you, "feeds-on-kills"):
        return 0
    if not t.hero.own_body and t.hero.lives_on_energy:
        return _mend_with_energy(t)
    if not is_due(t, t.you):
        return 0
    plain = t.hero.own_body or level < 10 or constitution <= 12
    return 1 if plain else min(t.dice.die(constitution), level - 9)


def is_due(t: Context, who: Creature) -> bool:
    """Whether this is one of the turns on which it heals by nature."""
    if who is not t.you or t.hero.own_body:
        return t.world.turn % 20 == 0
    return t.world.turn % (42 // (who.level + 2) + 1 if who.level < 10 else 3) == 0


def heal_monster(t: Context, who: Creature) -> None:
    stranded = has(t, who, "aquatic") and t.level.terrain[who.spot] != Terrain.WATER
    if not stranded and (is_due(t, who) or has(t, who, "regeneration")):
        who.hp += 0 if has(t, who, "unmending") else 1


def energy_rate(t: Context) -> int:
    """Points in 90 turns. Under NetHack's formulas, that is an average."""
    hero, gift = t.hero, 90 * has(t, t.you, "energy-regeneration")
    if not by_dnethack(t):
        turns = _turns_to_a_surge(t)
        return 45 * (_surge(t) + 1) // turns if turns else 0
    if hero.burden >= load.STRESSED or hero.lives_on_energy:
        return gift
    calling, hat = role(t), wizards_hat(t)
    rate = (
        calling.energy_factor * max(1, t.you.level + attribute(t, "wis") - 10) + calling.energy_rate
    )
    rate += race(t).energy_rate + race(t).sex(hero.gender).energy_rate
    rate += hat.enchantment if hat else 0
    upkeep = 10 + 2 * hero.charms.protection if hero.charms.protection else 0
    return max(1, rate - upkeep) + gift


def _turns_to_a_surge(t: Context) -> int:
    """0 if none comes."""
    if has(t, t.you, "energy-regeneration"):
        return 1
    is_dry = t.hero.burden >= load.STRESSED or t.hero.lives_on_energy
    return 0 if is_dry else (38 - t.you.level) * 4 // 6


def _surge(t: Context) -> int:
    """The sides of its die."""
    return (attribute(t, "wis") + attribute(t, "int")) // 15 + 1


def _energy_due(t: Context) -> int:
    turn = t.world.turn
    if by_dnethack(t):
        rate = energy_rate(t)
        return turn * rate // 90 - (turn - 1) * rate // 90
    turns = _turns_to_a_surge(t)
    return t.dice.die(_surge(t)) if turns and turn % turns == 0 else 0


def _mend_with_energy(t: Context) -> int:
    trades = min(t.hero.energy, sum(t.dice.one_in(90) for _ in range(t.you.level // 5 + 1)))
    t.hero.energy -= trades
    return 5 * trades


def restore_energy(t: Context) -> None:
    hero = t.hero
    if hero.energy < hero.max_energy and "timeless" not in t.level.flags:
        growth.shift_energy(t, _energy_due(t))
        t.rested |= hero.energy == hero.max_energy
