"""What an artifact does besides damage, once its blow has been told."""

from typing import Final

from palehorse.content.grammar import Noun
from palehorse.content.terms import Element
from palehorse.content.traits import Trait
from palehorse.rules.ailments import poison
from palehorse.rules.combat.blow import Blow
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, growth, harm, hides, status
from palehorse.rules.effects.zaps import cancellation
from palehorse.rules.hazards import elements
from palehorse.rules.queries import artifacts
from palehorse.rules.queries.physique import substance
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.queries.words import insight, item_names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.queries.words.sights import glimpsed
from palehorse.rules.rolls.combat import attack_roll
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_FLAVOURS: Final[dict[str, tuple[Element, str]]] = {
    "fire": ("fire", "The blade burns {a}!"),
    "cold": ("cold", "The blade freezes {a}!"),
    "shock": ("shock", "Lightning strikes {a}!"),
}


def strike(t: Context, blow: Blow, weapon: Item) -> None:
    """It may change the blow's damage, or kill the victim outright."""
    artifact, victim = t.artifact(weapon), blow.victim
    if artifact is None:
        return
    if artifact.harm == "magic":
        _unravel(t, blow, weapon)
    elif artifact.harm in _FLAVOURS and artifacts.tells_on(t, artifact, victim):
        element, text = _FLAVOURS[artifact.harm]
        tell(t, text, victim)
        elements.ruin_pack(t, victim, element, (1, 5 if element == "shock" else 4), blow.attacker)
        blow.remains = not (element == "fire" and _is_kindling(t, victim))
    elif artifact.harm == "drain-level":
        _drink(t, blow, weapon)
    elif "beheads" in artifact.quirks:
        _behead(t, blow, weapon)
    elif "bisects" in artifact.quirks and blow.roll(t) == 1:
        _bisect(t, blow)


def _bisect(t: Context, blow: Blow) -> None:
    """From inside, nothing is too large."""
    victim, inside = blow.victim, blow.attacker.engulfed > 0
    large = at_least(t, victim, "large") and not inside
    tell(t, "The blade cuts deep into {a}!" if large else "The blade cuts {a} in two!", victim)
    blow.damage = 2 * blow.damage if large else _fatal(victim)


def _fatal(victim: Creature) -> int:
    """Enough, after any armor and any halving."""
    return 2 * (victim.hp + hides.OVERWHELMING) + 1000


def _is_kindling(t: Context, who: Creature) -> bool:
    stuff = substance(t, who)
    return has(t, who, "flammable") or (stuff is not None and stuff.kindling)


def _name(t: Context, blow: Blow, weapon: Item) -> Noun:
    if blow.attacker is t.you:
        return item_names.brief(t, weapon)
    return glimpsed(t, weapon, blow.victim.spot)


def _drink(t: Context, blow: Blow, weapon: Item) -> None:
    victim, drained = blow.victim, t.dice.die(8)
    if has(t, victim, "drain-resistance"):
        return
    tell(t, "{It} {it:draw} the life from {a}!", victim, it=_name(t, blow, weapon))
    if poison.drain_level(t, victim, drained, blow.cause(t, "drained of life")):
        harm.heal(blow.attacker, drained // 2)


def _behead(t: Context, blow: Blow, weapon: Item) -> None:
    victim, name = blow.victim, _name(t, blow, weapon)
    if not has(t, victim, "long-necked") and blow.roll(t) != 1:
        return
    if has(t, victim, "headless"):
        tell(t, "{It} {it:sweep} through where {a:'s} head would be.", victim, it=name)
        blow.damage = 0
    elif ground.is_unsolid(t, victim):
        tell(t, "{It} {it:pass} through {a:'s} neck.", victim, it=name)
    else:
        tell(t, "{It} {it:behead} {a}!", victim, it=name)
        blow.damage = _fatal(victim)


def _unravel(t: Context, blow: Blow, weapon: Item) -> None:
    victim, plus = blow.victim, max(0, weapon.enchantment)
    trick, extra = t.dice.merged(lambda: _choose_trick(t, blow, plus))
    if not trick:
        return
    blow.damage += extra
    tell(t, f"The magic-absorbing blade {trick}s {{a}}!", victim)
    _play_trick(t, blow, trick, plus)
    if t.dice.one_in(12) and not victim.dead:
        _daze(t, victim, "confused", 4)


def _choose_trick(t: Context, blow: Blow, plus: int) -> tuple[str, int]:
    """Magicbane's, and its damage. Each is rarer than the last, and more so as it is enchanted."""
    warded = has(t, blow.victim, "magic-resistance")
    roll = (blow.shown or t.dice.fold(attack_roll, blow.target)) - 2 * warded
    if roll > 8:
        return "", 0
    keenness = 4 >> (plus // 3)
    stuns = t.dice.merged(lambda: plus < t.dice.below(7 if warded else 11))
    holds = (stuns, roll <= keenness, roll <= keenness // 2)
    extra = t.dice.roll(6 * (1 + sum(holds)), 6) if warded else t.dice.roll(1 + sum(holds), 4)
    tricks = [verb for verb, held in zip(("stun", "scare", "cancel"), holds, strict=True) if held]
    return tricks[-1] if tricks else "probe", extra


def _play_trick(t: Context, blow: Blow, trick: str, plus: int) -> None:
    if trick == "stun":
        _daze(t, blow.victim, "stunned", 3)
    elif trick == "scare":
        _frighten(t, blow.victim)
    elif trick == "cancel":
        _cancel(t, blow)
    else:
        _probe(t, blow, plus)


def _daze(t: Context, victim: Creature, trait: Trait, turns: int) -> None:
    """A monster's wears off by chance."""
    status.give(t, victim, trait, turns if victim is t.you else None)


def _frighten(t: Context, victim: Creature) -> None:
    """Nothing makes the hero run, so they freeze."""
    if victim is t.you:
        status.give(t, victim, "occupied", 3)
    else:
        attitudes.scare(t, victim, 3)


def _cancel(t: Context, blow: Blow) -> None:
    """Only the hero has energy, to lose or to gain."""
    if blow.victim is t.you:
        growth.shift_energy(t, -t.hero.energy // 2)
        return
    if blow.attacker is t.you and t.species(blow.victim).attack_by("cast"):
        t.say("You absorb magical energy!")
        t.hero.max_energy += 1
        growth.shift_energy(t, 1)
    cancellation.cancel_monster(t, blow.victim, blow.cause(t))


def _probe(t: Context, blow: Blow, plus: int) -> None:
    if blow.attacker is t.you and (plus == 0 or t.dice.one_in(3 * plus)):
        t.say(insight.vital_signs(t, blow.victim))
