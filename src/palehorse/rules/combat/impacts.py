"""What a blow, a kick or a missile is, for a victim that minds."""

from typing import Final

from palehorse.content.schema.impacts import ENERGIES
from palehorse.content.schema.species import Attack, Method
from palehorse.rules.ailments import contact
from palehorse.rules.context import Context, Impact
from palehorse.rules.core import hides
from palehorse.rules.queries import sorts
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import at_least
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_POINTED: Final[tuple[Method, ...]] = ("claw", "bite", "sting", "shoot")
_BLUNT: Final[tuple[Method, ...]] = ("weapon", "kick", "butt", "hug")


def minds(t: Context, victim: Creature) -> bool:
    """Most do not, and are spared the working out."""
    return bool(t.species(victim).hide or stats_of(t, victim).triggers)


def of_blow(t: Context, who: Creature, attack: Attack, weapon: Item | None, way: str) -> Impact:
    words = [way, *["mighty"] * at_least(t, who, "large")]
    if attack.harm in ENERGIES:
        words.append(attack.harm)
    if weapon:
        return Impact(frozenset(words + _of_weapon(t, weapon)), weapon, weapon.material)
    materials = [item.material for item in contact.striking_with(t, who, attack.method)]
    if not materials and (body := t.species(who).made_of):
        materials.append(body)
    words += [word for each in materials for word in sorts.of_material(t, each)]
    words += ["unarmed", *["sharp"] * (attack.method in _POINTED)]
    words += ["blunt"] * (attack.method in _BLUNT)
    return Impact(frozenset(words), None, materials[0] if materials else "")


def of_missile(t: Context, item: Item) -> Impact:
    return Impact(frozenset(["missile", *_of_weapon(t, item)]), item, item.material)


def _of_weapon(t: Context, item: Item) -> list[str]:
    """Whatever was not made to be one is blunt."""
    words, artifact = sorts.of_item(t, item), t.artifact(item)
    if artifact and artifact.harm in ENERGIES:
        words.append(str(artifact.harm))
    return words if t.kind(item).weapon else [*words, "blunt"]


def draws(t: Context, victim: Creature, missile: Item) -> bool:
    """Whether that cannot miss it."""
    line = hides.meeting(t, victim, of_missile(t, missile)) if t.species(victim).hide else None
    return line is not None and line.draws


def is_futile(t: Context, who: Creature, foe: Creature) -> bool:
    """Whether none of a monster's attacks could get through the other's hide."""
    if not t.species(foe).hide:
        return False
    for attack in t.species(who).attacks:
        weapon = who.using("weapon") if attack.method == "weapon" else None
        line = hides.meeting(t, foe, of_blow(t, who, attack, weapon, "melee"))
        if line is None or line.percent:
            return False
    return True
