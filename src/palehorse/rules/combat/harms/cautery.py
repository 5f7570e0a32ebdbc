"""A monster burning green slime off itself before it takes hold."""

from palehorse.content.effects import does, first
from palehorse.content.schema.effects import Ray
from palehorse.rules.ailments import slime
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import harm, items, knowledge
from palehorse.rules.hazards import elements
from palehorse.rules.queries.places.senses import sees
from palehorse.rules.queries.traits import has, is_helpless, is_intelligent, is_sightless
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def burns_off_slime(t: Context, who: Creature) -> bool:
    """Returns whether it had the fire for that. It may not survive the cure."""
    if who is t.you or is_helpless(t, who) or slime.is_proof(t, who):
        return False
    if _breathes_fire(t, who):
        tell_seen(t, "{A} breathes fire over itself, and the slime burns away.", who)
        who.cooldowns["breath"] = t.dice.between(5, 14)
    elif source := next((item for item in who.pack if _kindles(t, who, item)), None):
        _spend(t, who, source)
    else:
        return False
    if not elements.resists(t, who, "fire"):
        harm.hurt(t, who, t.dice.roll(2, 6), Cause("killed by fire"))
    return True


def _breathes_fire(t: Context, who: Creature) -> bool:
    breath = t.species(who).attack_by("breath")
    ready = "breath" not in who.cooldowns and not has(t, who, "cancelled")
    return ready and breath is not None and breath.harm == "fire"


def _kindles(t: Context, who: Creature, item: Item) -> bool:
    kind = t.kind(item)
    if not is_intelligent(t, who) or has(t, who, "handless"):
        return False
    if kind.category == "scroll":
        return does(t.catalogue, kind.effect, "fire") and not is_sightless(t, who)
    if kind.instrument:
        return kind.instrument.magic == "flame" and item.charges > 0
    ray = first(t.catalogue, kind.effect, Ray)
    fiery = ray is not None and ray.element == "fire"
    return fiery and kind.category == "wand" and item.charges > 0


def _spend(t: Context, who: Creature, source: Item) -> None:
    source.known.seen |= sees(t, who)
    name = item_names.brief(t, source, "a", 1)
    if tell_seen(t, "{A} turns {it} on itself, and the slime burns away.", who, it=name):
        knowledge.recognise(t, source)
    if t.kind(source).category == "scroll":
        items.consume(t, who, source)
    else:
        source.charges -= 1
