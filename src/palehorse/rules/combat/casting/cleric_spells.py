"""The spells of priests, and of others who have a god's ear."""

from palehorse.rules.combat.casting.spellcraft import (
    CURSE,
    MEND,
    OPEN_WOUNDS,
    Spell,
    is_at_war,
    softened_spell,
)
from palehorse.rules.context import Context
from palehorse.rules.core import harm, status
from palehorse.rules.equipment import erosion
from palehorse.rules.hazards import elements
from palehorse.rules.making import monsters
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.sights import behold
from palehorse.state.creature import Creature


def _confuse(t: Context, caster: Creature, damage: int) -> None:
    if has(t, t.you, "magic-resistance"):
        t.say("You are dizzy for a moment.")
    else:
        status.give(t, t.you, "confused", softened_spell(t, caster.level))


def _paralyse(t: Context, caster: Creature, damage: int) -> None:
    brief = has(t, t.you, "magic-resistance") or has(t, t.you, "free-action")
    status.give(t, t.you, "paralysed", 1 if brief else softened_spell(t, caster.level + 4))


def _blind(t: Context, caster: Creature, damage: int) -> None:
    t.say("Scales cover your eyes!")
    status.give(t, t.you, "blind", softened_spell(t, 200))


def _insects(t: Context, caster: Creature, damage: int) -> None:
    symbol = "a" if monsters.random_species(t, "a") else "S"
    sight = "Insects boil up out of the floor!" if symbol == "a" else "Sticks turn to snakes!"
    behold(t, sight, heard="You hear something being summoned.")
    t.disturbed = True
    for _ in range(max(3, t.dice.die(max(1, caster.level // 2))) + 1):
        if species := monsters.random_species(t, symbol):
            monsters.summon(t, species.name, t.you.spot)


def _smite(t: Context, caster: Creature) -> None:
    harm.hurt(t, t.you, softened_spell(t, t.dice.roll(8, 6)), names.by(t, caster))


def _lightning(t: Context, caster: Creature, damage: int) -> None:
    t.say("Lightning strikes down at you!")
    if has(t, t.you, "reflection"):
        t.say("It glances off.")
        return
    if not elements.resists(t, t.you, "shock"):
        _smite(t, caster)
    elements.ruin_pack(t, t.you, "shock", by=caster)
    status.dazzle(t, t.you, t.dice.die(100))


def _pillar(t: Context, caster: Creature, damage: int) -> None:
    t.say("A pillar of fire comes down around you!")
    if not elements.resists(t, t.you, "fire"):
        _smite(t, caster)
    erosion.erode_armor(t, t.you, "burn")
    elements.ruin_pack(t, t.you, "fire", by=caster)


def _geyser(t: Context, caster: Creature, damage: int) -> None:
    t.say("A geyser slams into you out of nowhere!")
    harm.bruise(t, t.you, t.dice.roll(8, 6), names.by(t, caster))


def _wound_or_geyser(t: Context, caster: Creature, damage: int) -> None:
    (_geyser if t.dice.one_in(3) else OPEN_WOUNDS.work)(t, caster, damage)


LIST: tuple[Spell, ...] = (
    OPEN_WOUNDS,
    MEND,
    *[Spell(_confuse)] * 2,
    *[Spell(_paralyse)] * 2,
    *[Spell(_blind, useful=lambda t, _: not has(t, t.you, "blind"))] * 2,
    Spell(_insects, aimed=False, useful=is_at_war),
    *[CURSE] * 2,
    Spell(_lightning),
    Spell(_pillar),
    Spell(_geyser),
    *[Spell(_wound_or_geyser)] * 2,
)
"""A caster of level n knows the first n."""
