"""Monsters' spells."""

from collections.abc import Callable

from palehorse.content.species import Attack
from palehorse.rules.core import harm, status
from palehorse.rules.hazards import curses, elements, erosion
from palehorse.rules.making import monsters
from palehorse.rules.queries import names
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.traits import has
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature

Spell = Callable[[Turn, Creature, int], None]
"""Takes the caster and the damage that its attack rolled."""


def cast(t: Turn, caster: Creature, attack: Attack) -> None:
    if caster.cooldown:
        tell(t, "{A} points at you and curses.", caster)
        return
    caster.cooldown = max(2, 10 - caster.level)
    if t.dice.chance(10 if has(t, caster, "confused") else 2, max(1, caster.level)):
        tell(t, "The air crackles around {a}.", caster)
        return
    tell(t, "{A} casts a spell!", caster, t.you)
    extra = caster.level // 2
    damage = t.dice.roll(extra + (attack.dice.count or 1), attack.dice.sides or 6)
    damage = harm.halved(t, t.you, damage, "half-spell-damage")
    (_choose(t, caster) if attack.harm == "cleric-spell" else _missiles)(t, caster, damage)


def _choose(t: Turn, caster: Creature) -> Spell:
    reach = max(1, caster.level)
    useful = [n for n in range(reach) if n >= len(_CLERIC) or _is_useful(t, caster, _CLERIC[n])]
    number = t.dice.pick(useful)
    while number >= len(_CLERIC):
        number = 0 if t.dice.one_in(16) else t.dice.below(number)
    return _CLERIC[number]


def _is_useful(t: Turn, caster: Creature, spell: Spell) -> bool:
    if spell is _mend:
        return caster.hp < caster.max_hp
    return not (spell is _blind and has(t, t.you, "blind"))


def _missiles(t: Turn, caster: Creature, damage: int) -> None:
    t.say("A shower of missiles strikes you!")
    if has(t, t.you, "magic-resistance"):
        t.say("They bounce off.")
    else:
        harm.hurt(t, t.you, damage, names.by(t, caster))


def _wound(t: Turn, caster: Creature, damage: int) -> None:
    t.say("Wounds open across your body!")
    halved = has(t, t.you, "magic-resistance")
    harm.hurt(t, t.you, (damage + 1) // 2 if halved else damage, names.by(t, caster))


def _mend(t: Turn, caster: Creature, damage: int) -> None:
    tell(t, "{A} looks better.", caster)
    harm.heal(caster, t.dice.roll(3, 6))


def _confuse(t: Turn, caster: Creature, damage: int) -> None:
    if has(t, t.you, "magic-resistance"):
        t.say("You are dizzy for a moment.")
    else:
        status.give(t, t.you, "confused", caster.level)


def _paralyse(t: Turn, caster: Creature, damage: int) -> None:
    brief = has(t, t.you, "magic-resistance") or has(t, t.you, "free-action")
    status.give(t, t.you, "paralysed", 1 if brief else caster.level + 4)


def _blind(t: Turn, caster: Creature, damage: int) -> None:
    t.say("Scales cover your eyes!")
    status.give(t, t.you, "blind", 200)


def _insects(t: Turn, caster: Creature, damage: int) -> None:
    t.say("Insects boil up out of the floor!")
    for _ in range(max(3, t.dice.die(max(1, caster.level // 2))) + 1):
        monsters.spawn(t, monsters.random_species(t, "a"), t.you.spot, "hostile")


def _curse(t: Turn, caster: Creature, damage: int) -> None:
    curses.curse_pack(t)


def _lightning(t: Turn, caster: Creature, damage: int) -> None:
    t.say("Lightning strikes down at you!")
    if has(t, t.you, "reflection"):
        t.say("It glances off.")
        return
    if not elements.resists(t, t.you, "shock"):
        harm.hurt(t, t.you, t.dice.roll(8, 6), names.by(t, caster))
    elements.ruin_pack(t, t.you, "shock", by=caster)
    status.dazzle(t, t.you, t.dice.die(100))


def _pillar(t: Turn, caster: Creature, damage: int) -> None:
    t.say("A pillar of fire comes down around you!")
    if not elements.resists(t, t.you, "fire"):
        harm.hurt(t, t.you, t.dice.roll(8, 6), names.by(t, caster))
    erosion.erode_armor(t, t.you, "burn")
    elements.ruin_pack(t, t.you, "fire", by=caster)


def _geyser(t: Turn, caster: Creature, damage: int) -> None:
    t.say("A geyser slams into you out of nowhere!")
    harm.hurt(t, t.you, t.dice.roll(8, 6), names.by(t, caster))


def _wound_or_geyser(t: Turn, caster: Creature, damage: int) -> None:
    (_geyser if t.dice.one_in(3) else _wound)(t, caster, damage)


# fmt: off
_CLERIC: tuple[Spell, ...] = (
    _wound, _mend, _confuse, _confuse, _paralyse, _paralyse, _blind, _blind, _insects, _curse,
    _curse, _lightning, _pillar, _geyser, _wound_or_geyser, _wound_or_geyser,
)
# fmt: on
