"""Changing one body for another."""

from palehorse.content.schema.species import Species
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import conduct, death, holds, movement, status
from palehorse.rules.queries import vitals
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.traits import traits_of
from palehorse.rules.queries.words import bestiary, names
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature
from palehorse.state.hero import OwnBody


def become(t: Context, who: Creature, species: Species) -> None:
    """Take a form, with new hit points. A hero's own wait until it ends."""
    if who is t.you:
        _lend_hero(t, species)
    else:
        who.level = vitals.level_for(t, species)
        whole = vitals.hit_points(t, species, who.level)
        who.hp, who.max_hp = max(1, who.hp * whole // who.max_hp), whole
    assume(t, who, species.name)


def _lend_hero(t: Context, species: Species) -> None:
    conduct.breach(t, "polyselfless")
    you, turns = t.you, t.dice.between(500, 999)
    t.hero.own_body = t.hero.own_body or OwnBody(you.hp, you.max_hp)
    you.hp = you.max_hp = vitals.hit_points(t, species, species.level)
    you.timed["polymorphed"] = (
        turns * min(you.level, species.level) // max(1, species.level) or turns
    )


def assume(t: Context, who: Creature, form: str) -> None:
    """Change the body alone. It may be dead or elsewhere afterwards."""
    before = traits_of(t, who)
    holds.relent(t, who)
    if not who.engulfed:
        holds.free(t, who)
    movement.unmask(t, who)
    movement.lay_tail(t, who, [])
    who.form, who.length = form, 0
    who.stats = None
    status.notice_change(t, who, before)
    for reaction in t.reactions.reshaped:
        if not who.dead:
            reaction(t, who)


def revert(t: Context) -> None:
    """The hero's own body comes back."""
    you, own = t.you, t.hero.own_body
    if own is None:
        return
    t.alert(f"You return to {race(t).name} form!")
    t.hero.own_body, you.hp, you.max_hp = None, own.hp, own.max_hp
    you.timed.pop("polymorphed", None)
    assume(t, you, race(t).body)
    if any(bestiary.is_own_kind(t, name) for name in t.world.genocided):
        death.kill_for_good(t, Cause("killed by self-genocide"), "There is no such form any more.")


def unshift(t: Context, who: Creature) -> bool:
    """Force a shapeshifter or a beast-shaped lycanthrope into its own form, if it is out of it."""
    own = own_form(t, who)
    if own == who.form or own in t.world.genocided:
        return False
    change(t, who, t.catalogue.species[own])
    return True


def own_form(t: Context, monster: Creature) -> str:
    species = t.species(monster)
    beast = species.other_shape and "human" not in species.traits
    return (species.other_shape if beast else monster.true_form) or monster.form


def change(t: Context, who: Creature, species: Species) -> None:
    """`become`, with a word to a hero who is watching."""
    announce(t, who, species)
    become(t, who, species)


def announce(t: Context, who: Creature, species: Species) -> None:
    name = names.to_be(t, who, species)
    t.disturbed |= tell(t, "{A} {a:turn} into {it}!", who, it=name) and who is t.you
