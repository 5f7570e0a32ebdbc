"""Traps that work by magic or by fire."""

from palehorse.rules.ailments import slime
from palehorse.rules.context import Cause, Context, LevelChange
from palehorse.rules.core import attitudes, growth, harm, movement, status
from palehorse.rules.effects.flesh import polymorph
from palehorse.rules.equipment import curses, erosion
from palehorse.rules.hazards import elements, revival, teleport
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects, sorts
from palehorse.rules.queries.physique import substance
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.rules.rolls.traps import magic_trap_fate
from palehorse.rules.terrain import weathering
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.item import Item
from palehorse.state.level import Trap

_HOWLING = "You hear distant howling."
_OMENS = (
    "A shiver runs down your spine.",
    _HOWLING,
    "You miss home, briefly.",
    "Your pack shakes.",
    "You smell something burning.",
    "You feel tired.",
)


def fire(t: Context, who: Creature, trap: Trap | None = None) -> None:
    tell_seen(t, "A tower of flame erupts around {a}!", who)
    spot, form, resists = who.spot, who.form, elements.withstands(t, who, "fire")
    damage = _singeing(t, who) if resists else max(t.dice.roll(2, 4), _kindling(t, who))
    slime.burn_away(t, who)
    harm.hurt(t, who, damage, sorts.through("fire", Cause("killed by a tower of flame")))
    if not resists and not who.dead and who.form == form:
        harm.wither(who, t.dice.below(damage + 1), who.level)
    if not who.dead and (erosion.erode_armor(t, who, "burn") or t.dice.chance(2, 3)):
        elements.ruin_pack(t, who, "fire")
    weathering.sweep(t, spot, "fire")


def _singeing(t: Context, who: Creature) -> int:
    """Resistance spares a monster wholly, and the hero nearly."""
    return t.dice.below(2) if who is t.you else 0


def _kindling(t: Context, who: Creature) -> int:
    """The least that fire does to a body which burns."""
    stuff = substance(t, who)
    share = (stuff.burns_one_part_in if stuff else 0) or 2 * has(t, who, "flammable")
    return who.max_hp // share if share else 0


def _use_up(t: Context, who: Creature) -> None:
    """A trap that works once is not spent on a monster."""
    if who is t.you:
        del t.level.traps[who.spot]


def _resisted(t: Context, who: Creature) -> bool:
    resisted = who is t.you and has(t, who, "magic-resistance")
    if sparkle(t, who, resisted):
        t.say("Something tugs at you, and lets go.")
    return resisted


def teleporter(t: Context, who: Creature, trap: Trap, willing: bool = False) -> None:
    if not willing and _resisted(t, who):
        return
    if trap.target and ground.is_vacant(t, who, trap.target):
        _use_up(t, who)
        teleport.vanish(t, who)
        movement.arrive(t, who, trap.target, "jump")
    else:
        teleport.teleport(t, who)


def level_teleporter(t: Context, who: Creature, trap: Trap, willing: bool = False) -> None:
    if willing or not _resisted(t, who):
        if who is t.you:
            behold(t, "There is a flash of light.", felt="You lose all sense of where you are.")
            del t.level.traps[who.spot]
        teleport.level_teleport(t, who)


def portal(t: Context, who: Creature, trap: Trap) -> None:
    if who is t.you and "endgame" in t.level.flags and not objects.has_amulet(t, who):
        t.say("There is a portal here, but it does not open for you.")
    elif who is t.you and trap.leads_to:
        t.say("You set off a magic portal!")
        t.level_change = LevelChange(trap.leads_to, "portal")
    elif trap.leads_to and _portal_takes(t, who):
        trap.seen |= tell_seen(t, "{A} steps out of the world.", who)
        movement.send_away(t, who, trap.leads_to)


def _portal_takes(t: Context, monster: Creature) -> bool:
    if "endgame" not in t.level.flags:
        return True
    design = depths.design(t, t.level.place)
    at_home = design is not None and design.home_of == monster.form
    return not at_home and not objects.has_amulet(t, monster) and t.dice.one_in(7)


def statue(t: Context, who: Creature, trap: Trap) -> None:
    if who is t.you:
        del t.level.traps[who.spot]
        revival.animate_statue(t, who.spot)


def magic(t: Context, who: Creature, trap: Trap) -> None:
    """A monster risks nothing but the fire."""
    if who is t.you:
        _try_the_heros_luck(t)
    elif t.dice.one_in(21):
        fire(t, who)


def _try_the_heros_luck(t: Context) -> None:
    who = t.you
    fate = t.dice.fold(magic_trap_fate)
    if fate == 0:
        t.say("The trap blows up in your face, and some of it soaks in.")
        del t.level.traps[who.spot]
        harm.hurt(t, who, t.dice.die(10), Cause("killed by a magical explosion"))
        t.hero.max_energy += 2
        t.hero.energy = t.hero.max_energy
    elif fate <= 9:
        _flash_and_roar(t)
    elif fate == 12:
        fire(t, who)
    elif fate == 19:
        growth.shift_attribute(t, "cha", 1)
        for neighbour in ground.everyone_in(t, geometry.around(who.spot)):
            attitudes.tame(t, neighbour)
    elif fate == 20:
        t.say("You feel that someone is helping you.")
        curses.lift_curses(t, t.you, whole_pack=False)
    elif fate > 12 and not (_OMENS[fate - 13] == _HOWLING and has(t, who, "deaf")):
        t.say(_OMENS[fate - 13])


def _flash_and_roar(t: Context) -> None:
    if has(t, t.you, "deaf"):
        behold(t, "There is a flash!", felt="The air shudders.")
    else:
        behold(t, "There is a flash, and a deafening roar!", heard="There is a deafening roar!")
    status.give(t, t.you, "blind", t.dice.between(10, 14))
    status.give(t, t.you, "deaf", t.dice.between(30, 49))
    for _ in range(t.dice.die(4)):
        monsters.spawn_any(t, t.you.spot)


def anti_magic(t: Context, who: Creature, trap: Trap) -> None:
    if has(t, who, "magic-resistance"):
        trap.seen |= tell_seen(t, "{A} {a:sag} under a great weight.", who)
        harm.hurt(t, who, _crushing(t, who), Cause("killed by an anti-magic field"))
    elif who is t.you:
        growth.drain_energy(t, t.dice.die(who.level) + 1)
    elif any(attack.method in ("cast", "breath") for attack in t.species(who).attacks):
        status.exhaust(who, t.dice.roll(2, 2))


def _is_own_quest_artifact(t: Context, who: Creature, item: Item) -> bool:
    return who is t.you and objects.coveted_as(t, item) == "covets-quest-artifact"


def _crushing(t: Context, who: Creature) -> int:
    """The field bears down harder for each further protection that it meets."""
    halves = has(t, who, "half-physical-damage") or has(t, who, "half-spell-damage")
    blade = t.artifact(who.using("weapon"))
    wielded = blade is not None and "magic-resistance" in blade.in_use
    carried = any(
        "magic-resistance" in artifact.carried
        for item in who.pack
        if (artifact := t.artifact(item)) and not _is_own_quest_artifact(t, who, item)
    )
    damage = t.dice.roll(1 + halves + wielded + carried, 4)
    return (damage + 3) // 4 if has(t, who, "phases") else damage


def polymorph_trap(t: Context, who: Creature, trap: Trap) -> None:
    if who is t.you:
        _change_hero(t)
        return
    if who.mount:
        _change_monster(t, who.mount)
    if movement.is_here(t, who):
        _change_monster(t, who)


def _change_hero(t: Context) -> None:
    """A hero who resists shields their mount too."""
    you = t.you
    if has(t, you, "magic-resistance") or has(t, you, "unchanging"):
        sparkle(t, you)
        t.say("You feel different for a moment.")
        return
    del t.level.traps[you.spot]
    if you.mount:
        _change_monster(t, you.mount)
    t.say("You feel a change coming over you.")
    polymorph.change_hero(t)


def _change_monster(t: Context, who: Creature) -> None:
    if not sparkle(t, who, has(t, who, "magic-resistance")) and not attitudes.shrugs_off(
        t, who, attitudes.WAND
    ):
        polymorph.change_monster(t, who)
