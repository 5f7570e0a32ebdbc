"""Every command that the hero can be given, and how occupations go on."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from palehorse.rules.actions import (
    abilities,
    applying,
    bookkeeping,
    chatting,
    debug,
    dipping,
    engraving,
    enhancing,
    forging,
    idling,
    kicking,
    locks,
    pray,
    trapping,
)
from palehorse.rules.actions.food import drinking, eating, tins
from palehorse.rules.actions.inventory import containers, dressing, floor, throwing, wielding
from palehorse.rules.actions.magic import casting, grimoires, invoking, reading, studying, zapping
from palehorse.rules.actions.moving import climbing, doorways, mining, riding, roaming, walking
from palehorse.rules.actions.tools import grooming
from palehorse.rules.context import Context, Refused
from palehorse.rules.queries.traits import is_helpless
from palehorse.rules.shops import paying
from palehorse.state import occupation


class Verb(NamedTuple):
    act: Callable[[Context], None]
    help: str
    free: bool = False
    debug: bool = False
    needs_hands: bool = False


class Task(NamedTuple):
    tick: Callable[[Context, Any], None]
    doing: str = ""
    """For "You stop ...", if being interrupted is worth a message."""
    firm: bool = False
    """Nothing interrupts it."""
    solace: str = ""
    """For one with much at stake: said after that message, which then names any newcomer."""


TASKS: dict[type, Task] = {
    occupation.Repeating: Task(idling.repeat),
    occupation.Running: Task(roaming.run),
    occupation.Travelling: Task(roaming.travel),
    occupation.Eating: Task(eating.chew, "eating"),
    occupation.Studying: Task(studying.study, "studying"),
    occupation.Perusing: Task(grimoires.peruse, "reading"),
    occupation.Dressing: Task(dressing.dress, firm=True),
    occupation.Unlocking: Task(locks.unlock, "working at the lock"),
    occupation.Digging: Task(mining.dig, "digging"),
    occupation.OpeningTin: Task(tins.prise, "opening the tin"),
    occupation.SettingTrap: Task(trapping.set_trap, "setting the trap"),
    occupation.Forging: Task(forging.work, "the work at the forge", solace="Nothing is spent."),
}


def _carry_on(t: Context) -> None:
    work = t.hero.occupation
    if is_helpless(t, t.you):
        return
    if work is None:
        raise Refused("You are not in the middle of anything.")
    TASKS[type(work)].tick(t, work)


VERBS: dict[str, Verb] = {
    "continue": Verb(_carry_on, "go on with what you were doing"),
    "move": Verb(mining.move_or_dig, "step, or attack what is there"),
    "step": Verb(walking.move_carefully, "step without picking up or attacking"),
    "fight": Verb(walking.fight, "attack a square"),
    "run": Verb(partial(roaming.start_run, stops="obstacles"), "run until something is in the way"),
    "rush": Verb(partial(roaming.start_run, stops="notable"), "run until something is notable"),
    "go": Verb(partial(roaming.start_run, stops="forks"), "run, stopping also at forks"),
    "stride": Verb(
        partial(roaming.start_run, stops="obstacles", picks_nothing_up=True),
        "run without picking up",
    ),
    "travel": Verb(roaming.start_travel, "travel to a place on the map"),
    "explore": Verb(roaming.start_exploring, "explore until something turns up"),
    "up": Verb(climbing.go_up, "go up a staircase"),
    "down": Verb(climbing.go_down, "go down a staircase, hole or pit"),
    "wait": Verb(idling.wait, "rest for a turn"),
    "search": Verb(idling.search, "search for secret doors and traps"),
    "sit": Verb(idling.sit, "sit down"),
    "chat": Verb(chatting.chat, "talk to someone"),
    "monster": Verb(abilities.use_ability, "use your form's special ability"),
    "ride": Verb(riding.ride, "mount a saddled pet, or dismount", needs_hands=True),
    "open": Verb(doorways.open_door, "open a door"),
    "close": Verb(doorways.close_door, "close a door", needs_hands=True),
    "kick": Verb(kicking.kick, "kick something"),
    "force": Verb(locks.force, "force a box's lock with your weapon"),
    "untrap": Verb(
        trapping.untrap, "disarm a trap, or check a door or box for one", needs_hands=True
    ),
    "look": Verb(floor.look_here, "look at what is here", free=True),
    "pickup": Verb(floor.pick_up, "pick things up"),
    "drop": Verb(floor.drop, "drop something"),
    "droptype": Verb(floor.drop_several, "drop several things, by type"),
    "pay": Verb(paying.pay, "pay a shopkeeper"),
    "loot": Verb(containers.loot, "open a container on the floor"),
    "wield": Verb(wielding.wield, "wield a weapon"),
    "swap": Verb(wielding.swap, "swap wielded and alternate weapons"),
    "quiver": Verb(wielding.quiver, "ready something to fire", free=True),
    "throw": Verb(throwing.throw, "throw something", needs_hands=True),
    "fire": Verb(throwing.fire, "fire what is ready", needs_hands=True),
    "wear": Verb(dressing.wear, "wear armor"),
    "takeoff": Verb(dressing.take_off, "take off armor"),
    "takeoffall": Verb(dressing.take_off_several, "take off several things"),
    "puton": Verb(dressing.put_on, "put on a ring, amulet or blindfold"),
    "remove": Verb(dressing.remove, "remove a ring, amulet or blindfold"),
    "eat": Verb(eating.eat, "eat something"),
    "quaff": Verb(drinking.quaff, "drink something"),
    "dip": Verb(dipping.dip, "dip something into a potion or fountain"),
    "forge": Verb(
        forging.forge, "remake a weapon or armor in another material, at a forge", needs_hands=True
    ),
    "read": Verb(reading.read, "read a scroll or spellbook"),
    "zap": Verb(zapping.zap, "zap a wand"),
    "cast": Verb(casting.cast, "cast a spell"),
    "turn": Verb(abilities.turn_undead, "turn undead, by calling on your god or by the spell"),
    "twoweapon": Verb(wielding.toggle_two_weapons, "start or stop fighting with two weapons"),
    "teleport": Verb(zapping.teleport_at_will, "teleport, if you can"),
    "apply": Verb(applying.apply, "use a tool"),
    "rub": Verb(applying.rub, "rub a lamp, or something on a stone"),
    "invoke": Verb(invoking.invoke, "call on an artifact's power"),
    "tip": Verb(containers.tip, "empty a container"),
    "wipe": Verb(grooming.wipe, "wipe your face"),
    "jump": Verb(walking.jump, "jump, if you can"),
    "engrave": Verb(engraving.engrave, "write on the floor", needs_hands=True),
    "pray": Verb(pray.pray, "pray to your god"),
    "offer": Verb(pray.offer, "make an offering at an altar"),
    "enhance": Verb(enhancing.enhance, "list your skills, or advance one", free=True),
    "name": Verb(bookkeeping.name, "name a monster, an object or a type", free=True),
    "call": Verb(bookkeeping.name, "the same as #name", free=True),
    "annotate": Verb(bookkeeping.annotate, "add a note to this level's overview", free=True),
    "adjust": Verb(bookkeeping.adjust, "change an inventory letter", free=True),
    "autopickup": Verb(bookkeeping.toggle_autopickup, "turn autopickup on or off", free=True),
    "quit": Verb(bookkeeping.quit_game, "give up this game for good", free=True),
    "exploremode": Verb(bookkeeping.explore_mode, "play on unscored, and die by choice", free=True),
    "wizwish": Verb(debug.wish, "wish for an object", free=True, debug=True),
    "wizgenesis": Verb(debug.genesis, "create a monster", free=True, debug=True),
    "levelchange": Verb(debug.change_level, "set your experience level", free=True, debug=True),
    "wizlevelport": Verb(debug.level_port, "go to any level", free=True, debug=True),
    "polyself": Verb(debug.polymorph_self, "take any form", free=True, debug=True),
    "wizomen": Verb(debug.omen, "lay an omen over the level", free=True, debug=True),
    "wizdetect": Verb(debug.detect, "find what is hidden near by", free=True, debug=True),
    "wizmap": Verb(debug.map_level, "map the level", free=True, debug=True),
    "wizidentify": Verb(debug.identify, "identify all that you carry", free=True, debug=True),
}
