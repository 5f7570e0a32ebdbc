"""A leash pulled tight."""

from palehorse.content.terms import CURSED
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import alter, harm
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature
from palehorse.state.geometry import steps_between
from palehorse.state.item import Item

_TUGS_AT, _SNAPS_AT = 3, 5


def leash_on(t: Context, pet: Creature) -> Item | None:
    return next((item for item in t.you.pack if item.extra.tether == pet.id), None)


def take_the_strain(t: Context) -> None:
    pets = {who.id: who for who in t.level.monsters.values() if who.pet}
    for leash in [item for item in t.you.pack if item.extra.tether]:
        pet = pets.get(leash.extra.tether)
        if pet is None:
            _let_go(t, leash, "Your leash goes slack.")
        elif t.walked or steps_between(pet.spot, t.you.spot) > _SNAPS_AT:
            _pull(t, leash, pet, steps_between(pet.spot, t.you.spot))


def _pull(t: Context, leash: Item, pet: Creature, length: int) -> None:
    if length <= _TUGS_AT:
        return
    if leash.blessing == CURSED and not has(t, pet, "breathless"):
        tell(t, "Your leash chokes {a}!", pet, t.you)
        damage = pet.hp if length > _SNAPS_AT else t.dice.die(2)
        harm.hurt(t, pet, damage, Cause("choked by a leash", t.you))
    elif length > _SNAPS_AT:
        _let_go(t, leash, "Your leash snaps loose!")
    else:
        t.say("You pull on the leash.")


def _let_go(t: Context, leash: Item, text: str) -> None:
    t.alert(text)
    alter.tie(t, leash, 0)
