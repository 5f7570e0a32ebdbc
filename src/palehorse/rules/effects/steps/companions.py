"""The companion that grows with the hero, and always comes back."""

from typing import Final

from palehorse.content.schema.effects import Bind
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, holds, movement, status
from palehorse.rules.effects.use import Use
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell
from palehorse.state import codec
from palehorse.state.creature import Creature
from palehorse.state.level import Level
from palehorse.state.world import Bond

_LEVELS_AHEAD: Final = 2
_HP_A_LEVEL: Final = 8
_DEVOTED: Final = 20
_SKILLED: Final = 2


def bind(t: Context, step: Bind, use: Use) -> bool:
    if use.target is not t.you:
        return False
    bond = t.world.bond
    if bond is None or bond.species != step.monster:
        bond = t.world.bond = _begin(t, step)
    return _call(t, bond, step)


def _begin(t: Context, step: Bind) -> Bond:
    if "steed" in t.catalogue.species[step.monster].traits:
        for table in (t.hero.skills.caps, t.hero.skills.ranks):
            table["riding"] = max(_SKILLED, table.get("riding", 0))
    own = next((who.id for who in t.level.monsters.values() if who.form == step.monster), 0)
    return Bond(step.monster, step.returns, creature=own)


def _call(t: Context, bond: Bond, step: Bind) -> bool:
    bond.traits = list(dict.fromkeys([*bond.traits, *step.traits]))
    who = ground.by_id(t, bond.creature)
    if who is None:
        _come_back(t, bond)
        return True
    if not who.ridden and not who.engulfed and (spot := ground.vacancy_near(t, who, t.you.spot)):
        holds.end_all(t, who)
        movement.put(t, who, spot)
    _tend(t, bond, who)
    return True


def keep(t: Context, bond: Bond) -> None:
    """Once a turn."""
    if who := ground.by_id(t, bond.creature):
        _tend(t, bond, who)
    elif not bond.due:
        bond.due = t.world.turn + bond.returns
    elif bond.due <= t.world.turn and not t.level_change and not t.you.engulfed:
        _come_back(t, bond)


def _tend(t: Context, bond: Bond, who: Creature) -> None:
    bond.due, bond.name = 0, who.name
    if who.pet is None:
        attitudes.rouse(t, who)
        attitudes.adopt(t, who)
    if pet := who.pet:
        pet.tameness, pet.loyal = _DEVOTED, True
        pet.hungry_at = max(pet.hungry_at, t.world.turn + 1)
    who.level = max(who.level, t.you.level + _LEVELS_AHEAD)
    growth = max(0, _HP_A_LEVEL * who.level - who.max_hp)
    who.max_hp += growth
    who.hp += growth
    for trait in bond.traits:
        if not has(t, who, trait):
            status.give(t, who, trait)


def _come_back(t: Context, bond: Bond) -> None:
    """If there is no safe square near the hero, it tries again next turn."""
    species = t.catalogue.species[bond.species]
    if species.name in t.world.genocided:
        t.world.bond = None
        return
    stand_in = Creature(0, species.name, "tame", 0, 1, 1)
    spot = ground.vacancy_near(t, stand_in, t.you.spot, within=3)
    if spot is None:
        return
    who = _fetch(t, bond.creature) or monsters.create(t, species, "peaceful", equipped=False)
    who.name, who.hp = bond.name, who.max_hp
    who.timed.clear()
    status.forget_stats(who)
    bond.creature = who.id
    movement.put(t, who, spot)
    _tend(t, bond, who)
    t.disturbed = True
    if not tell(t, "{A} comes back to you, and does not say from where.", who):
        t.say("Something familiar nudges your shoulder.")


def _fetch(t: Context, number: int) -> Creature | None:
    """From whichever other level it is on, if it is alive."""
    for party in t.world.migrants.values():
        for who in party:
            if who.id == number:
                party.remove(who)
                return who
    for key, stored in reversed(t.world.dormant.items()):
        level = codec.unstow(stored)
        if found := _lift(level, number):
            t.world.dormant[key] = codec.stow(level)
            return found
    return None


def _lift(level: Level, number: int) -> Creature | None:
    """`core` reaches only the level that the hero is on."""
    everyone = [*level.monsters.values(), *level.swallowed]
    who = next((each for each in everyone if each.id == number), None)
    if who is None:
        return None
    if who in level.swallowed:
        level.swallowed.remove(who)
    else:
        del level.monsters[who.spot]
    for spot in who.tail:
        del level.tails[spot]
    level.swallowed = [each for each in level.swallowed if each.held_by != number]
    for other in everyone:
        other.holding = 0 if other.holding == number else other.holding
        other.held_by = 0 if other.held_by == number else other.held_by
    who.held_by = who.holding = who.engulfed = 0
    who.tail = []
    return who
