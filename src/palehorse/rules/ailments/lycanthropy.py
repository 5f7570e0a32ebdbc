"""Catching lycanthropy, changing with it, and being cured."""

from palehorse.content.grammar import an
from palehorse.content.schema.species import Species
from palehorse.rules.ailments import contact
from palehorse.rules.context import Context
from palehorse.rules.core import forms, harm, status
from palehorse.rules.queries import almanac
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import hear
from palehorse.state.creature import Creature


def _beast(t: Context, species: Species) -> Species:
    human = "human" in species.traits and species.other_shape
    return t.catalogue.species[human] if human else species


def infect(t: Context, species: Species) -> None:
    if species.other_shape and not has(t, t.you, "wards-lycanthropy"):
        t.alert("You feel feverish.")
        t.hero.ailments.lycanthropy = _beast(t, species).name
        status.give(t, t.you, "lycanthrope")
        contact.review(t, t.you)


def cure(t: Context) -> bool:
    beast, t.hero.ailments.lycanthropy = t.hero.ailments.lycanthropy, ""
    if beast:
        t.say("You feel purified.")
        status.revoke(t, t.you, "lycanthrope")
        if t.you.form == beast and not has(t, t.you, "unchanging"):
            forms.revert(t)
    return bool(beast)


def bring_on(t: Context) -> None:
    """An infected hero takes the beast's shape."""
    you, beast = t.you, t.catalogue.species.get(t.hero.ailments.lycanthropy)
    if beast is None or you.form == beast.name or has(t, you, "unchanging"):
        return
    asked = has(t, you, "polymorph-control") and not has(t, you, "stunned")
    prompt = f"Do you want to change into {an(beast.noun.removeprefix('were'))}?"
    if not asked or t.confirm(prompt, "were-change"):
        forms.change(t, you, beast)


def wax_and_wane(t: Context, were: Creature) -> None:
    """A turn's chance for a monster to change."""
    pinned = has(t, t.you, "pins-shapes")
    if not has(t, were, "human"):
        if pinned or t.dice.one_in(30):
            turn_over(t, were)
    elif not pinned:
        by_day, by_night = (10, 3) if almanac.is_full_moon(t) else (50, 30)
        if t.dice.one_in(by_night if almanac.is_night(t) else by_day):
            if not perceives(t, were) and t.dice.one_in(4):
                hear(t, "You hear something howl at the moon.")
            turn_over(t, were)


def turn_over(t: Context, were: Creature) -> None:
    other = t.catalogue.species.get(t.species(were).other_shape or "")
    if other and other.name not in t.world.genocided:
        forms.announce(t, were, other)
        harm.heal(were, (were.max_hp - were.hp) // 4)
        forms.assume(t, were, other.name)
