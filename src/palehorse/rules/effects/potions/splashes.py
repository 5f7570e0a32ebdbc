"""What a potion, a pie, an egg or venom does to whoever it breaks over."""

from palehorse.rules.ailments import petrification
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, knowledge, status
from palehorse.rules.effects import chains
from palehorse.rules.effects.potions import breakage, liquids, vapours
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import objects, physique
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.queries.words.sights import missile
from palehorse.state.creature import Creature
from palehorse.state.geometry import squared
from palehorse.state.item import Item


def burst_on(t: Context, item: Item, victim: Creature, by: Creature) -> None:
    """A potion, pie, egg or venom hits, and is gone."""
    kind, name = t.kind(item), missile(t, item, victim, by)
    if kind.category == "potion":
        _drench(t, item, victim, by)
        return
    tell(t, "{It} {it:catch} {a} full on!", victim, it=name)
    exposed = not has(t, victim, "eyeless") and not physique.shields_eyes(t, victim)
    breakage.mourn(t, item, by)
    if objects.is_petrifying(t, item):
        petrification.begin(t, victim, names.by(t, by, item.kind, "petrified"))
    elif kind.impact == "blind" and exposed:
        _blind(t, item, victim)
    elif kind.impact == "acid" and kind.impact_damage and not has(t, victim, "acid-resistance"):
        harm.bruise(t, victim, kind.impact_damage(t.dice), names.by(t, by, item.kind))
    elif kind.impact == "splat":
        _splat(t, item, victim, by)
    attitudes.provoke(t, victim, by)


def _blind(t: Context, item: Item, victim: Creature) -> None:
    """A pie stays longer on a monster's face."""
    brief = victim is t.you or t.kind(item).category == "venom"
    turns = t.dice.die(25) if brief else t.dice.between(21, 45)
    if victim is not t.you and not has(t, victim, "blind"):
        tell_seen(t, "{A} gets it in the face, and is blinded.", victim)
    status.give(t, victim, "creamed", turns)


def _splat(t: Context, item: Item, victim: Creature, by: Creature) -> None:
    """An egg does the hero no harm."""
    if victim is not t.you:
        harm.hurt(t, victim, 1, names.by(t, by, item.kind))


def _drench(t: Context, potion: Item, victim: Creature, thrower: Creature) -> None:
    kind = t.kind(potion)
    if text := next((text for trait, text in kind.lost_on.items() if has(t, victim, trait)), ""):
        tell(t, text, thrower, victim)
        return
    breakage.lose_track(t, potion, thrower)
    target = "{a}" if has(t, victim, "headless") else "{a:'s} head"
    tell(t, f"The bottle breaks over {target}.", victim, unseen="Crash!")
    _cut(t, victim, names.by(t, thrower, "thrown potion"))
    welcome = kind.liquid == "water" and potion.blessing < 0 and liquids.is_profane(t, victim)
    chains.work(t, kind.splash, Use(thrower, "splash", potion, potion.blessing, other=victim))
    if "kindly" not in kind.tags and not welcome:
        attitudes.provoke(t, victim, thrower)
    inhaled = _reaches_the_hero(t, victim) and vapours.breathe(t, potion)
    if not inhaled and can_see(t, victim.spot):
        knowledge.wonder_about_splash(t, potion)


def _cut(t: Context, victim: Creature, cause: Cause) -> None:
    if victim is t.you:
        harm.bruise(t, victim, t.dice.die(2), cause)
    elif victim.hp > 1 and t.dice.chance(4, 5):
        harm.hurt(t, victim, 1, cause)


def _reaches_the_hero(t: Context, victim: Creature) -> bool:
    return victim is t.you or (squared(victim.spot, t.you.spot) <= 2 and t.dice.chance(4, 5))
