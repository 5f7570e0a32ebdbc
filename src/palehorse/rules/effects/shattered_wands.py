"""What comes out of a wand that is snapped in two."""

from palehorse.content.effects import does, first
from palehorse.content.schema.effects import Beam, Effect, Ray, Summon
from palehorse.content.terms import Element
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, status
from palehorse.rules.effects import blasts, chains
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import beams
from palehorse.rules.making import monsters
from palehorse.rules.queries.attributes import role
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.terrain import digging
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import INSIDE, Spot
from palehorse.state.item import Item

QUIET = ("wish", "nothing", "locking", "opening", "probing", "enlightenment", "detect-unseen")
DAMAGE_A_CHARGE: dict[Element, int] = {
    "magic-missile": 4,
    "fire": 8,
    "cold": 8,
    "shock": 16,
    "death": 16,
}


def release(t: Context, wand: Item) -> None:
    effect, charges, here = t.kind(wand).effect, wand.charges, t.you.spot
    if charges <= 0 or not effect or does(t.catalogue, effect, *QUIET):
        t.say("Nothing else happens.")
        return
    use, cause = Use(t.you, "wand", wand), Cause("killed by breaking a wand", t.you)
    divisor = role(t).wand_blast_divisor
    if (ray := first(t.catalogue, effect, Ray)) and ray.element in DAMAGE_A_CHARGE:
        use.reveal(t)
        damage = DAMAGE_A_CHARGE[ray.element] * charges
        blasts.explode(t, here, ray.element, damage, cause, use.power, divisor)
        return
    blasts.explode(t, here, "magic-missile", t.dice.die(4 * charges), cause, use.power, divisor)
    # The hero's own square comes last, since the magic may move them.
    for spot in [*filter(INSIDE.__getitem__, geometry.around(here)), here]:
        _spill(t, effect, use, spot, charges)


def _spill(t: Context, effect: Effect, use: Use, spot: Spot, charges: int) -> None:
    victim, at_hand = ground.creature_at(t, spot), spot == use.source.spot
    if first(t.catalogue, effect, Ray):
        if victim and not attitudes.shrugs_off(t, victim, use.power):
            status.put_to_sleep(t, victim, _nap(t, victim, charges))
    elif does(t.catalogue, effect, "digging"):
        if digging.is_diggable(t, spot):
            digging.dig_through(t, spot)
        else:
            digging.open_pit(t, spot, right_through=t.dice.below(charges) >= 3)
    elif first(t.catalogue, effect, Summon):
        monsters.spawn_any(t, spot)
    elif does(t.catalogue, effect, "strike") and at_hand:
        if not has(t, t.you, "magic-resistance"):
            harm.bruise(t, t.you, t.dice.roll(charges + 1, 6), Cause("killed by breaking a wand"))
    elif beam := first(t.catalogue, effect, Beam):
        beams.touch(t, chains.beam_of(beam), use, spot)
    elif at_hand:
        chains.work(t, effect, use)


def _nap(t: Context, victim: Creature, charges: int) -> int:
    """The hero's does not grow with the charges."""
    return t.dice.die(50) if victim is t.you else t.dice.roll(charges + 1, 12)
