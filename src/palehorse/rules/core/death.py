"""Dying, being spared, and the end of the game."""

from typing import Final, NoReturn

from palehorse.content.traits import Trait
from palehorse.rules.context import Cause, Context, GameOver
from palehorse.rules.core import forms, holds, items, knowledge, movement, status
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.queries.words.sights import behold
from palehorse.state.creature import Creature
from palehorse.state.ending import Ending, Outcome
from palehorse.state.occupation import Dressing

_WHILE: Final[dict[Trait, str]] = {
    "asleep": "sleeping",
    "paralysed": "paralysed",
    "fainted": "fainted from lack of food",
    "occupied": "helpless",
    "praying": "praying",
    "gilded": "pretending to be a pile of gold",
    "phasing-out": "phasing out",
}
_KNOCKED_OUT: Final[tuple[Trait, ...]] = ("asleep", "paralysed", "fainted")
_ILLNESSES: Final[tuple[Trait, ...]] = ("ill", "food-poisoned")


def kill(t: Context, victim: Creature, cause: Cause) -> None:
    """If the victim is the hero, this returns only when something has saved them."""
    if victim.dead:
        return
    if victim is t.you:
        _kill_hero(t, cause)
    else:
        _kill_monster(t, victim, cause)


def kill_for_good(t: Context, cause: Cause, why: str, again: bool = False) -> None:
    """Kill the hero in a way that life saving only delays. With `again`, by a second death."""
    _fall(t)
    if _amulet_works(t):
        t.say(why)
        t.hero.history.deaths += again
    _end_unless_declined(t, cause)
    _restore(t)


def _kill_monster(t: Context, victim: Creature, cause: Cause) -> None:
    _announce(t, victim, cause)
    if _is_saved(t, victim) or _rises_again(t, victim):
        return
    victim.hp = min(0, victim.hp)
    if cause.petrifies:
        _take_off_the_map(t, victim)  # its statue will hold what it carried
    else:
        remove(t, victim)
        victim.form = forms.own_form(t, victim)
        victim.stats = None
    for reaction in t.reactions.killed:
        reaction(t, victim, cause)


def _announce(t: Context, victim: Creature, cause: Cause) -> None:
    verb = "destroy" if has(t, victim, "nonliving") else "kill"
    if cause.by is t.you and not cause.petrifies:
        name = names.the(t, victim)
        is_pitied = victim.pet is not None and name.startswith("the ")
        t.say(f"You {verb} {'the poor ' + name[4:] if is_pitied else name}!")
        return
    template = "{A} turns to stone!" if cause.petrifies else f"{{A}} is {verb}ed!"
    if not cause.shown and not tell(t, cause.told or template, victim) and victim.pet:
        t.say("A pang of loss comes and goes.")


def _is_saved(t: Context, monster: Creature) -> bool:
    amulet = monster.using("amulet")
    if amulet is None or not has(t, monster, "life-saving") or has(t, monster, "nonliving"):
        return False
    if tell_seen(t, "Not quite. {A:'s} amulet flares, and crumbles to dust.", monster):
        knowledge.discover(t, t.kind(amulet))
    items.take(t, monster, amulet)
    monster.hp = monster.max_hp = max(10, monster.max_hp)
    status.end(t, monster, *_KNOCKED_OUT)
    holds.free(t, monster)
    return True


def _rises_again(t: Context, monster: Creature) -> bool:
    """A vampire that is killed in another shape only loses the shape."""
    own = t.catalogue.species.get(monster.true_form)
    if own is None or own.shifts != "vampire" or monster.form == own.name:
        return False
    if own.name in t.world.genocided:
        return False
    monster.hp = monster.max_hp
    tell(t, "{A} gathers itself up, and rises as {it}!", monster, it=names.to_be(t, monster, own))
    forms.become(t, monster, own)
    return True


def remove(t: Context, monster: Creature) -> None:
    """Take a monster out of play for good, leaving what it carried."""
    _take_off_the_map(t, monster)
    for item in list(monster.pack):
        items.drop(t, monster.spot, items.take(t, monster, item))


def _take_off_the_map(t: Context, monster: Creature) -> None:
    monster.dead = True
    rider, mount = movement.rider_of(t, monster), movement.unhorse(monster)
    movement.lift_off(t, monster)
    if monster.spot in t.level.memory.unseen:
        t.level.memory.unseen.remove(monster.spot)
    if mount:
        movement.put(t, mount, monster.spot)
    holds.let_go(t, monster)
    if rider:
        tell(t, "{A} {a:are} on foot again.", rider)
        movement.settle(t, rider, "careful")


def _kill_hero(t: Context, cause: Cause) -> None:
    _fall(t)
    if not _amulet_works(t):
        _end_unless_declined(t, cause)
    _restore(t)


def _fall(t: Context) -> None:
    t.you.hp = 0
    t.hero.history.deaths += 1
    t.alert("You die...")


def _amulet_works(t: Context) -> bool:
    amulet = t.you.using("amulet")
    if amulet is None or not has(t, t.you, "life-saving"):
        return False
    behold(
        t,
        "Not quite. Your amulet flares, and crumbles to dust.",
        felt="Not quite. Your amulet grows warm, and crumbles to dust.",
    )
    knowledge.discover(t, t.kind(amulet))
    items.take(t, t.you, amulet)
    t.hero.attributes["con"] = max(3, t.hero.attributes["con"] - 1)
    return True


def _end_unless_declined(t: Context, cause: Cause) -> None:
    progress = t.world.scenario
    if progress and progress.goal and progress.goal.safe and not (progress.met or t.rehearsal):
        t.say("In a real game, that would be the end. Here, you get up again.")
        return
    if t.world.mode == "normal" or t.confirm("Die?", "die"):
        killer = cause.by.form if cause.by and cause.by is not t.you else ""
        _end(t, Ending("died", cause.text, _helplessness(t, cause), killer, cause.petrifies))
    t.say("Very well, you don't.")


def _helplessness(t: Context, cause: Cause) -> str:
    """What kept the hero from acting, less whatever the cause of death already says."""
    work = t.hero.occupation
    trait = next((trait for trait in _WHILE if has(t, t.you, trait)), None)
    if trait is None and isinstance(work, Dressing):
        return "dressing up" if work.on else "disrobing"
    if trait == "fainted" and "starvation" in cause.text:
        return "fainted"
    if trait == "occupied" and cause.text == t.hero.ailments.dooms.get("stoning"):
        return ""
    if trait == "occupied" and has(t, t.you, "stoning"):
        return "getting stoned"
    return _WHILE[trait] if trait else ""


def _restore(t: Context) -> None:
    you = t.you
    you.max_hp = max(you.max_hp, 10, 2 * you.level)
    you.hp = you.max_hp
    if own := t.hero.own_body:
        own.hp = own.max_hp = max(own.max_hp, 10, 2 * you.level)
    if t.hero.nutrition < 500 * race(t).stomach:
        t.hero.set_nutrition(900 * race(t).stomach)
    t.hero.ailments.choked_for = 0
    holds.free(t, you)
    you.stats = None
    # A death that is still on its way goes on coming, unless there is no time left to treat it.
    imminent = [illness for illness in _ILLNESSES if you.timed.get(illness) == 1]
    status.end(t, you, *imminent, *_KNOCKED_OUT)


def end_game(t: Context, outcome: Outcome, cause: str) -> NoReturn:
    _end(t, Ending(outcome, cause))


def _end(t: Context, ending: Ending) -> NoReturn:
    t.world.ending = ending
    t.hero.occupation = None
    raise GameOver
