"""How much damage a blow in melee carries."""

from palehorse.rules.ailments import contact
from palehorse.rules.combat import damage
from palehorse.rules.combat.blow import THRUST, Blow
from palehorse.rules.context import Context
from palehorse.rules.queries import almanac
from palehorse.rules.queries.attributes import role
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def weigh(t: Context, blow: Blow, index: int) -> tuple[int, str, bool] | None:
    """A blow's damage, the material that it touches with and whether it is `solid`.

    None if it passes through.
    """
    attacker, victim, weapon, attack = blow.attacker, blow.victim, blow.weapon, blow.attack
    hand = _which_hand(t, attacker, index)
    touching = [weapon] if weapon else contact.striking_with(t, attacker, attack.method, hand)
    if attack.harm == "physical" and damage.passes_through(t, touching, victim):
        return None
    if weapon:
        amount, solid = _with_weapon(t, blow, weapon)
        return amount, weapon.material, solid
    if _is_a_punch(t, blow):
        return _punch(t, touching, victim)
    amount, material = damage.bare(t, attacker, touching, victim, _natural_damage(t, blow))
    return amount, material, False


def _punch(t: Context, touching: list[Item], victim: Creature) -> tuple[int, str, bool]:
    die = t.dice.die(4 if role(t).fighting.martial_arts else 2)
    amount, material = damage.bare(t, t.you, touching, victim, die)
    skill = damage.exert(t, None) if amount > 1 else 0
    return damage.with_hero_bonuses(t, amount, skill), material, amount > 1


def _with_weapon(t: Context, blow: Blow, weapon: Item) -> tuple[int, bool]:
    """The hero adds strength and skill to it, and a monster its own dice."""
    if blow.attacker is t.you:
        return damage.hero_melee(t, weapon, blow.victim, at_reach=blow.attack is THRUST)
    base = _natural_damage(t, blow) + damage.weapon_damage(t, weapon, blow.victim)
    return damage.with_artifact(t, weapon, blow.victim, base), False


def _is_a_punch(t: Context, blow: Blow) -> bool:
    return blow.attacker is t.you and blow.attack.method == "weapon" and not blow.attack.dice.dice


def _natural_damage(t: Context, blow: Blow) -> int:
    if blow.attack.method == "kick" and has(t, blow.victim, "thick-skinned"):
        return 0
    witching = blow.victim is t.you and has(t, blow.attacker, "undead") and almanac.is_midnight(t)
    return sum(blow.attack.dice(t.dice) for _ in range(1 + witching))


def _which_hand(t: Context, who: Creature, index: int) -> int | None:
    """Of a creature that strikes with both, the right comes first."""
    hands = [n for n, each in enumerate(t.species(who).attacks) if each.method in contact.HANDS]
    return hands.index(index) % 2 if len(hands) > 1 and index in hands else None
