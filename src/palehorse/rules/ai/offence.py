"""A monster using its supplies against the hero."""

from palehorse.content.effects import does, first
from palehorse.content.schema.effects import Grant, Ray
from palehorse.content.traits import HELPLESS
from palehorse.rules.ai import supplies
from palehorse.rules.combat.throwing import missiles
from palehorse.rules.context import Context
from palehorse.rules.effects import chains
from palehorse.rules.queries import gear
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent, direction_of, step_toward
from palehorse.state.item import Item


def attack(t: Context, who: Creature) -> bool:
    """Returns whether it used something."""
    arsenal = supplies.at_hand(t, who, t.catalogue.bestiary.offence)
    arsenal = [item for item in who.pack if supplies.horn_blast(t, who, item)] + arsenal
    if not arsenal or not supplies.can_use(t, who) or t.you.engulfed:
        return False
    if not ground.clear_shot(t, who.spot, who.mind.guess) or has(t, t.you, "invulnerable"):
        return False
    wary = has(t, t.you, "reflection") and t.dice.one_in(2)
    item = next((item for item in arsenal if _is_apt(t, who, item, wary)), None)
    if item is None:
        return False
    kind, step = t.kind(item), step_toward(who.spot, who.mind.guess)
    t.disturbed = True
    if kind.category == "potion":
        missiles.volley(t, who, item, step, 1)
    elif element := supplies.horn_blast(t, who, item):
        blast = Ray(element, t.dice.between(6, 11))
        chains.work(t, blast, supplies.spend(t, who, item, direction_of(step)))
    else:
        chains.work(t, kind.effect, supplies.spend(t, who, item, direction_of(step)))
    return True


def _is_apt(t: Context, who: Creature, item: Item, wary: bool) -> bool:
    effect = t.kind(item).effect
    if does(t.catalogue, effect, "earth"):
        return adjacent(who.spot, who.mind.guess) and gear.has_hard_helmet(t, who)
    if t.kind(item).instrument:
        return not wary
    if ray := first(t.catalogue, effect, Ray):
        return not wary and not (ray.element == "sleep" and is_helpless(t, t.you))
    drug = first(t.catalogue, t.kind(item).splash, Grant)
    return drug is None or drug.trait not in HELPLESS or not is_helpless(t, t.you)
