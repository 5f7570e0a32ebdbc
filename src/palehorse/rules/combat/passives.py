"""What a defender's body does to whoever attacks it."""

from palehorse.content.species import Attack
from palehorse.content.terms import Element
from palehorse.rules.core import harm, status
from palehorse.rules.hazards import elements, erosion
from palehorse.rules.making import monsters
from palehorse.rules.queries import names
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.senses import sees
from palehorse.rules.queries.traits import has, is_sightless
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature
from palehorse.world.item import Item

_CHILLS: dict[str, tuple[Element, str, str]] = {
    "fire": ("fire", "{A} {a:are} suddenly very hot!", "{A} {a:are} pleasantly warm."),
    "cold": ("cold", "{A} {a:are} suddenly very cold!", "{A} {a:are} a little cool."),
    "shock": ("shock", "{A} {a:are} jolted!", "{A} {a:tingle}."),
}
_LONGEST_FREEZE = 127


def answer(t: Turn, defender: Creature, attacker: Creature, hit: bool, weapon: Item | None) -> None:
    for passive in t.species(defender).attacks:
        if passive.method == "passive" and not attacker.dead:
            amount = t.dice.roll(passive.dice.count or defender.level + 1, passive.dice.sides)
            if hit:
                _on_contact(t, passive, defender, attacker, amount, weapon)
            able = not defender.dead and not has(t, defender, "cancelled")
            if able and not attacker.dead and t.dice.chance(2, 3):
                _while_alive(t, passive, defender, attacker, amount)


def _on_contact(
    t: Turn,
    passive: Attack,
    defender: Creature,
    attacker: Creature,
    amount: int,
    weapon: Item | None,
) -> None:
    if passive.harm == "rust":
        erosion.erode(t, weapon, "rust", attacker)
    elif passive.harm == "fire" and t.dice.one_in(6):
        erosion.erode(t, weapon, "burn", attacker)
    elif passive.harm == "acid":
        if t.dice.one_in(6):
            erosion.erode(t, weapon, "corrode", attacker)
        if t.dice.one_in(2):
            tell(t, "{A} {a:are} splashed with acid!", attacker)
            if t.dice.one_in(30):
                erosion.erode_armor(t, attacker, "corrode")
            if not has(t, attacker, "acid-resistance"):
                harm.hurt(t, attacker, amount, names.by(t, defender))


def _while_alive(
    t: Turn, passive: Attack, defender: Creature, attacker: Creature, amount: int
) -> None:
    if passive.harm in _CHILLS:
        element, felt, shrugged = _CHILLS[passive.harm]
        resisted = elements.resists(t, attacker, element)
        tell(t, shrugged if resisted else felt, attacker)
        if not resisted:
            harm.hurt(t, attacker, amount, names.by(t, defender))
            if element == "cold":
                _feed_on_warmth(t, defender, amount // 2)
    elif passive.harm == "stun" and not has(t, attacker, "stunned"):
        status.give(t, attacker, "stunned", amount)
    elif passive.harm == "paralyse":
        _transfix(t, defender, attacker, amount)


def _feed_on_warmth(t: Turn, mold: Creature, gain: int) -> None:
    mold.hp += gain
    mold.max_hp = max(mold.max_hp, mold.hp)
    if mold.max_hp > 8 * (mold.level + 1) and (
        bud := monsters.spawn(t, t.species(mold), mold.spot)
    ):
        tell(t, "{A} divides in the warmth!", mold)
        bud.level, bud.attitude = mold.level, mold.attitude if not mold.pet else "peaceful"
        bud.hp = bud.max_hp = max(1, mold.hp // 2)
        mold.hp = mold.max_hp = max(1, mold.hp - bud.hp)


def _transfix(t: Turn, eye: Creature, attacker: Creature, turns: int) -> None:
    if has(t, eye, "eyeless"):
        status.paralyse(t, attacker, turns)
        return
    looks = sees(t, eye) if attacker is t.you else not is_sightless(t, attacker)
    if (
        not looks
        or has(t, eye, "blind")
        or (has(t, attacker, "hallucinating") and t.dice.chance(3, 4))
    ):
        return
    if has(t, attacker, "reflection"):
        tell(t, "{A:'s} gaze is reflected.", eye)
        return
    if attacker is t.you and attribute(t, "wis") <= 12 and t.dice.one_in(4):
        turns = _LONGEST_FREEZE
    if not has(t, attacker, "free-action"):
        tell(t, "{A} {a:are} frozen by {b:'s} gaze!", attacker, eye)
    status.paralyse(t, attacker, turns if attacker is t.you else min(turns, _LONGEST_FREEZE))
