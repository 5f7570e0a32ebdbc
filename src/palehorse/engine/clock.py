"""One command: the hero acts, then everything else does until the hero is due again."""

from typing import Final

from palehorse.engine.command import Command
from palehorse.levels import level_change
from palehorse.levels.mechanisms import working
from palehorse.levels.omens import lifting
from palehorse.rules.actions.verbs import TASKS, VERBS, Task, Verb
from palehorse.rules.ai import monsters, pets
from palehorse.rules.context import Blocked, Context, GameOver, Refused
from palehorse.rules.core import knowledge, letters, stashes
from palehorse.rules.equipment import leashes, shackles
from palehorse.rules.queries import physique
from palehorse.rules.queries.places.senses import threats
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import is_helpless
from palehorse.rules.queries.words import names
from palehorse.rules.quest import goals, leader, lessons
from palehorse.rules.shops import premises, theft
from palehorse.rules.upkeep import turns
from palehorse.rules.upkeep.speed import up_next
from palehorse.state.creature import ACTION, Creature
from palehorse.state.geometry import STEP, adjacent
from palehorse.state.occupation import Repeating, Running, Travelling

_ON_THE_MOVE: Final = (Running, Travelling)
_NEVER_MIND: Final = "Never mind."


def run(t: Context, command: Command) -> bool:
    """Returns whether the command took time."""
    took_time = True
    try:
        took_time = _act(t, command)
        if t.idle:
            return False
        progress = t.world.scenario
        if progress and progress.course and (took_time or VERBS[command.verb].free):
            lessons.watch(t, progress.course, command.verb)
        if t.level.shops:
            premises.mind(t, by_hero=True)
        _settle(t)
        if stats_of(t, t.you).leads:
            leashes.take_the_strain(t)
        if took_time:
            _wait_for_hero(t)
        if t.hero.occupation is not None:
            _mind_interruptions(t)
    except GameOver:
        if t.world.ending and t.world.ending.outcome == "died":
            theft.inherit(t)
    if not t.world.options.fixinv:
        letters.close_ranks(t)
    knowledge.look_around(t)
    stashes.note_here(t)
    return took_time


def _act(t: Context, command: Command) -> bool:
    hero, verb = t.hero, VERBS[command.verb]
    was_free = hero.occupation is None
    try:
        if command.verb != "continue":
            _begin(t, verb, command)
        verb.act(t)
    except Refused as refusal:
        if str(refusal) and (t.world.options.verbose or str(refusal) != _NEVER_MIND):
            t.say(str(refusal))
        if not _must_continue(t):
            hero.occupation = None
        t.idle = isinstance(refusal, Blocked) and was_free and not (t.dice.used or t.events)
        return False
    if hero.occupation is not None:
        if command.verb != "continue":
            hero.watching = [who.id for who in threats(t)]
        # What a task does to the hero is no reason to break it off, but a trap underfoot is.
        t.disturbed &= isinstance(hero.occupation, (*_ON_THE_MOVE, Repeating))
    if not t.walked:
        stats_of(t, t.you).settled = False  # what is in a bag, or half eaten, weighs too
    return not verb.free


def _must_continue(t: Context) -> bool:
    work = t.hero.occupation
    return is_helpless(t, t.you) or (work is not None and TASKS[type(work)].firm)


def _begin(t: Context, verb: Verb, command: Command) -> None:
    if _must_continue(t):
        raise Refused("You can do nothing but wait.")
    if verb.debug and t.world.mode != "debug":
        raise Refused(f"#{command.verb} works only in debug mode.")
    if verb.needs_hands and not physique.has_hands(t, t.you):
        raise Refused("You have no hands fit for that.")
    t.hero.occupation = None
    if command.count > 1 and command.verb in ("search", "wait"):
        t.hero.occupation = Repeating(
            "search" if command.verb == "search" else "wait", command.count - 1
        )
    elif command.count > 1 and command.verb == "move":
        direction = next((name for name in STEP if (name,) == command.answers), None)
        t.hero.occupation = Repeating("move", command.count - 1, direction)


def _settle(t: Context) -> None:
    if t.level.works:
        working.watch(t)
    if shadow := t.level.shadow:
        lifting.watch(t, shadow)
    while t.level_change:
        level_change.travel(t, t.level_change)
    if t.hero.ailments.punished:
        shackles.keep_up(t)
    turns.take_stock(t)
    leader.watch(t)
    if t.world.scenario:
        goals.watch(t, t.world.scenario)


def _wait_for_hero(t: Context) -> None:
    you = t.you
    you.movement -= ACTION
    phase = up_next(you, monsters_due=True, hero_just_acted=True)
    while phase != "hero":
        if up_next(you, monsters_due=_monsters_act(t)) == "time":
            turns.pass_turn(t)
            if you.mount and not t.level_change:
                pets.bear_rider(t, you, you.mount)
        if t.level.shops and (t.level_change or you.movement >= ACTION):
            premises.mind(t, by_hero=False)
        if t.level_change:
            _settle(t)
        phase = up_next(you, monsters_due=True)
    _settle(t)


def _monsters_act(t: Context) -> bool:
    """One action for each monster that has one. Returns whether any has another."""
    level, more = t.level, False
    for who in list(level.monsters.values()):
        if who.movement >= ACTION and level.monsters.get(who.spot) is who and not t.level_change:
            who.movement -= ACTION
            monsters.act(t, who)
            more = more or who.movement >= ACTION
    for who in list(level.swallowed):
        if who.movement >= ACTION and who in level.swallowed and not t.level_change:
            who.movement -= ACTION
            monsters.act(t, who)
            more = more or who.movement >= ACTION
    return more


def _mind_interruptions(t: Context) -> None:
    hero, work = t.hero, t.hero.occupation
    if work is None or TASKS[type(work)].firm:
        return
    seen = threats(t)
    alarmed = any(who.id not in hero.watching for who in seen)
    if isinstance(work, _ON_THE_MOVE):
        alarmed |= any(adjacent(who.spot, t.you.spot) and t.species(who).speed > 1 for who in seen)
    rested = t.rested and isinstance(work, Repeating) and work.verb != "move"
    if alarmed or rested or t.disturbed or is_helpless(t, t.you):
        hero.occupation = None
        _say_why_stopped(t, TASKS[type(work)], seen)


def _say_why_stopped(t: Context, task: Task, seen: list[Creature]) -> None:
    newcomers = [who for who in seen if who.id not in t.hero.watching] if task.solace else []
    if task.doing:
        why = f", with {names.a(t, newcomers[0])} about" if newcomers else ""
        t.say(f"You stop {task.doing}{why}. {task.solace}".rstrip())
