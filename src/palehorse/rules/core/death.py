"""Dying, being spared, and the end of the game."""

from typing import NoReturn

from palehorse.content.traits import Trait
from palehorse.rules.core import items, knowledge, movement, status
from palehorse.rules.queries import names
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.traits import has
from palehorse.rules.turn import Cause, GameOver, Turn
from palehorse.world.creature import Creature
from palehorse.world.world import Ending, Outcome

_WHILE: dict[Trait, str] = {
    "asleep": "sleeping",
    "paralysed": "paralysed",
    "fainted": "fainted from lack of food",
    "occupied": "helpless",
    "praying": "praying",
}


def kill(t: Turn, victim: Creature, cause: Cause) -> None:
    """If the victim is the hero, this returns only when something has saved them."""
    if victim.dead:
        return
    if victim is t.you:
        _kill_hero(t, cause)
    else:
        _kill_monster(t, victim, cause)


def _kill_monster(t: Turn, victim: Creature, cause: Cause) -> None:
    verb = "destroy" if has(t, victim, "nonliving") else "kill"
    if cause.by is t.you:
        name = names.the(t, victim)
        t.say(f"You {verb} {name.replace('the ', 'the poor ', 1) if victim.pet else name}!")
    elif not tell(t, f"{{A}} is {verb}ed!", victim) and victim.pet:
        t.say("A pang of loss comes and goes.")
    victim.hp = min(0, victim.hp)
    remove(t, victim)
    for reaction in t.reactions.killed:
        reaction(t, victim, cause)


def remove(t: Turn, monster: Creature) -> None:
    """Take a monster out of play for good, leaving what it carried."""
    monster.dead = True
    movement.lift_off(t, monster)
    if monster.spot in t.level.memory.unseen:
        t.level.memory.unseen.remove(monster.spot)
    for item in list(monster.pack):
        items.drop(t, monster.spot, items.take(t, monster, item))


def _kill_hero(t: Turn, cause: Cause) -> None:
    you = t.you
    you.hp = 0
    t.alert("You die...")
    amulet = you.using("amulet")
    if amulet and has(t, you, "life-saving"):
        t.say("Not quite. Your amulet flares, and crumbles to dust.")
        knowledge.discover(t, t.kind(amulet))
        items.take(t, you, amulet)
        t.hero.attributes["con"] = max(3, t.hero.attributes["con"] - 1)
    elif t.world.mode != "normal" and not t.confirm("Die?"):
        t.say("Very well, you don't.")
    else:
        helpless = next((text for trait, text in _WHILE.items() if has(t, you, trait)), "")
        end_game(t, "died", cause.text, helpless)
    _restore(t)


def _restore(t: Turn) -> None:
    you = t.you
    you.max_hp = max(you.max_hp, 10, 2 * you.level)
    you.hp = you.max_hp
    if t.hero.nutrition < 500:
        t.hero.nutrition = 900
    t.hero.choked_for = 0
    t.hero.held_by = 0
    you.changed()
    status.end(t, you, "ill", "food-poisoned", "asleep", "paralysed", "fainted")


def end_game(t: Turn, outcome: Outcome, cause: str, helpless: str = "") -> NoReturn:
    t.world.ending = Ending(outcome, cause, helpless)
    t.hero.occupation = None
    raise GameOver
