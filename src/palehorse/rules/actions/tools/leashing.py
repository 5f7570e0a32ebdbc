"""Putting a pet on a leash, and letting it off."""

from palehorse.content.grammar import capital
from palehorse.content.terms import CURSED
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import alter, attitudes
from palehorse.rules.equipment import leashes
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.words import names
from palehorse.rules.questions import WhichWay
from palehorse.state.creature import Creature
from palehorse.state.geometry import STEP
from palehorse.state.item import Item

_MOST = 2


def fasten(t: Context, leash: Item) -> None:
    direction = t.need(WhichWay())
    pet = t.level.monster_at(t.you.spot + STEP.get(direction, 0))
    if pet is None or not perceives(t, pet):
        raise Refused("There is nobody there to put on a leash.")
    if leash.extra.tether == pet.id:
        if leash.blessing == CURSED:
            leash.known.blessing = True
            raise Refused("The leash will not come off.")
        alter.tie(t, leash, 0)
        t.say(f"You let {names.your(t, pet)} off the leash.")
    else:
        _check(t, leash, pet)
        alter.tie(t, leash, pet.id)
        attitudes.wake(t, pet)
        t.say(f"You slip the leash round {names.your(t, pet)}.")


def _check(t: Context, leash: Item, pet: Creature) -> None:
    if leash.extra.tether:
        raise Refused("This leash is in use.")
    if not pet.pet or ground.is_unsolid(t, pet):
        raise Refused(f"{capital(names.the(t, pet))} can't be leashed.")
    if leashes.leash_on(t, pet):
        raise Refused(f"{capital(names.your(t, pet))} is on a leash already.")
    if sum(item.extra.tether > 0 for item in t.you.pack) >= _MOST:
        raise Refused("You can't manage any more leashes.")
