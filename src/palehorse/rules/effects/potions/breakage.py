"""Loose objects that break, and the fragile ones that do their work by breaking."""

from palehorse.rules.ailments import petrification
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, growth, harm, status
from palehorse.rules.effects.potions import splashes
from palehorse.rules.hazards import vapours
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects, physique
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names, names
from palehorse.rules.queries.words.messages import show, tell, tell_seen
from palehorse.rules.queries.words.sights import missile
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, squared
from palehorse.state.item import Item


def smash(t: Context, item: Item, spot: Spot, by: Creature | None) -> None:
    """Destroy a loose, fragile object on a square."""
    kind, name = t.kind(item), item_names.brief(t, item)
    if kind.category in ("food", "venom"):
        show(t, spot, "Splat!" if kind.food else "Splash!")
        _mourn(t, item, by)
        return
    show(t, spot, "{It} {it:shatter}!", it=name, unseen="You hear glass break.")
    if item.lit and kind.splash == "oil":
        splashes.ignite(t, item, spot, by)
    elif kind.category == "potion" and squared(spot, t.you.spot) <= 2:
        splashes.lose_track(t, item, by)
        vapours.breathe(t, item)
    elif kind.use == "mirror" and by is t.you:
        t.say("That will cost you.")
        growth.shift_luck(t, -2)
    elif kind.use == "camera" and t.dice.one_in(3):
        painter = monsters.summon(t, "imp" if t.dice.one_in(3) else "homunculus", spot, None)
        if painter:
            sober = "the demon that painted the pictures"
            who = names.a(t, painter) if has(t, t.you, "hallucinating") else sober
            tell(t, "{It} gets out!", painter, it=who)


def _mourn(t: Context, egg: Item, by: Creature | None) -> None:
    if egg.remains.laid and by is t.you:
        growth.shift_luck(t, -min(5, egg.quantity))


def breaks_on_impact(t: Context, item: Item) -> bool:
    """Glass always does; an egg or a camera, nearly always."""
    if objects.is_brittle(t, item) or t.kind(item).category == "venom":
        return True
    return objects.tagged(t, item, "fragile") and t.dice.chance(99, 100)


def is_spent_by_hitting(t: Context, item: Item) -> bool:
    kind = t.kind(item)
    return kind.category == "potion" or (kind.impact is not None and "fragile" in kind.tags)


def burst_on(t: Context, item: Item, victim: Creature, by: Creature) -> None:
    """A potion, pie, egg or venom hits, and is gone."""
    kind, name = t.kind(item), missile(t, item, victim, by)
    if kind.category == "potion":
        splashes.hit(t, item, victim, by)
        return
    tell(t, "{It} {it:catch} {a} full on!", victim, it=name)
    exposed = not has(t, victim, "eyeless") and not physique.shields_eyes(t, victim)
    _mourn(t, item, by)
    if objects.is_petrifying(t, item):
        petrification.begin(t, victim, names.by(t, by, "egg", "petrified"))
    elif kind.impact == "blind" and exposed:
        turns = (
            t.dice.die(25)
            if victim is t.you or kind.category == "venom"
            else t.dice.between(21, 45)
        )
        if victim is not t.you and not has(t, victim, "blind"):
            tell_seen(t, "{A} gets it in the face, and is blinded.", victim)
        status.give(t, victim, "creamed", turns)
    elif kind.impact == "acid" and kind.impact_damage and not has(t, victim, "acid-resistance"):
        harm.bruise(t, victim, kind.impact_damage(t.dice), names.by(t, by, item.kind))
    elif kind.impact == "splat" and victim is not t.you:
        harm.hurt(t, victim, 1, names.by(t, by, item.kind))
    attitudes.provoke(t, victim, by)
