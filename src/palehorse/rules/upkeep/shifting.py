"""Shapeshifters changing of their own accord."""

from palehorse.rules.context import Context
from palehorse.rules.core import forms
from palehorse.rules.making import guises
from palehorse.rules.queries import objects
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has
from palehorse.state.creature import Creature


def shift(t: Context, who: Creature) -> None:
    own = t.catalogue.species[who.true_form]
    if has(t, t.you, "pins-shapes"):
        forms.unshift(t, who)
    elif has(t, who, "cancelled") or has(t, who, "waiting") or who.holding:
        return
    elif own.shifts == "vampire":
        _shift_vampire(t, who)
    elif t.dice.one_in(6):
        _take_next_shape(t, who)


def _shift_vampire(t: Context, who: Creature) -> None:
    shifted = who.form != who.true_form
    if shifted and 6 * who.hp <= who.max_hp:
        if t.dice.chance(3, 4):
            forms.unshift(t, who)
        return
    restless = not shifted or t.species(who).speed <= 1  # fog is for getting under doors
    guarding = any(objects.is_indestructible(t, item) for item in who.pack)
    fit = 10 * who.hp >= 9 * who.max_hp
    if restless and fit and not guarding and not perceives(t, who) and t.dice.one_in(6):
        _take_next_shape(t, who)


def _take_next_shape(t: Context, who: Creature) -> None:
    shape = guises.next_shape(t, who)
    if shape.name != who.form:
        forms.change(t, who, shape)
