"""A monster using its supplies against its foe."""

from palehorse.content.effects import does, first
from palehorse.content.groups import HELPLESS
from palehorse.content.schema.effects import Grant, Ray
from palehorse.rules.ai import supplies
from palehorse.rules.combat.throwing import missiles
from palehorse.rules.context import Context
from palehorse.rules.effects import chains
from palehorse.rules.queries import gear
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, Step, adjacent, direction_of, step_toward
from palehorse.state.item import Item


def arsenal(t: Context, who: Creature) -> list[Item]:
    """In order of preference."""
    if not who.pack or not supplies.can_use(t, who):
        return []
    horns = [item for item in who.pack if supplies.horn_blast(t, who, item)]
    return horns + supplies.at_hand(t, who, t.catalogue.bestiary.offence)


def attack(t: Context, who: Creature, foe: Creature, aim: Spot) -> bool:
    """Returns whether it used something."""
    if not ground.clear_shot(t, who.spot, aim) or not (stock := arsenal(t, who)):
        return False
    wary = has(t, foe, "reflection") and t.dice.one_in(2)
    item = next((item for item in stock if _is_apt(t, who, foe, aim, item, wary)), None)
    if item:
        t.disturb(foe)
        _use(t, who, item, step_toward(who.spot, aim))
    return item is not None


def _use(t: Context, who: Creature, item: Item, step: Step) -> None:
    kind = t.kind(item)
    if kind.category == "potion":
        missiles.volley(t, who, item, step, 1)
    elif element := supplies.horn_blast(t, who, item):
        blast = Ray(element, t.dice.between(6, 11))
        chains.work(t, blast, supplies.spend(t, who, item, direction_of(step)))
    else:
        chains.work(t, kind.effect, supplies.spend(t, who, item, direction_of(step)))


def _is_apt(t: Context, who: Creature, foe: Creature, aim: Spot, item: Item, wary: bool) -> bool:
    effect = t.kind(item).effect
    if does(t.catalogue, effect, "earth"):
        return adjacent(who.spot, aim) and gear.has_hard_helmet(t, who)
    if t.kind(item).instrument:
        return not wary
    if ray := first(t.catalogue, effect, Ray):
        return not wary and not (ray.element == "sleep" and is_helpless(t, foe))
    drug = first(t.catalogue, t.kind(item).splash, Grant)
    return drug is None or drug.trait not in HELPLESS.traits or not is_helpless(t, foe)
