"""The Dark One's four spells."""

from palehorse.content.terrain import Terrain
from palehorse.rules.ailments import petrification
from palehorse.rules.combat.casting.spellcraft import Spell
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.effects.scrolls import surroundings
from palehorse.rules.effects.use import Use
from palehorse.rules.making import monsters
from palehorse.rules.making import traps as new_traps
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.sights import behold
from palehorse.state.creature import Creature


def _petrify(t: Context, caster: Creature, damage: int) -> None:
    if has(t, t.you, "petrification-resistance"):
        t.say("Something tries to set in you, and fails.")
    petrification.begin(t, t.you, names.by(t, caster, "spell", "petrified"))


def _raise_dead(t: Context, caster: Creature, damage: int) -> None:
    t.alert("The dead get up.")
    monsters.raise_undead(t, caster.spot)


def _darkness(t: Context, caster: Creature, damage: int) -> None:
    surroundings.light(t, Use(caster, "nature"), bright=False)


def _web(t: Context, caster: Creature, damage: int) -> None:
    spot = t.you.spot
    if t.level.terrain[spot] in (Terrain.FLOOR, Terrain.CORRIDOR) and spot not in t.level.traps:
        behold(
            t, "Threads spin themselves out of the dark!", felt="Threads wind themselves round you!"
        )
        new_traps.lay(t, spot, "web")
        movement.settle(t, t.you, "plunge")


LIST: tuple[Spell, ...] = (Spell(_petrify), Spell(_raise_dead), Spell(_darkness), Spell(_web))
