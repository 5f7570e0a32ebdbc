"""Kicking."""

from palehorse.content.terrain import OPEN, STAIRS, Terrain
from palehorse.rules.actions.moving import riding, walking
from palehorse.rules.combat import damage, melee
from palehorse.rules.combat.harms import passives
from palehorse.rules.combat.throwing import flight, missiles
from palehorse.rules.core import harm, items, knowledge, movement, status, tempers, training
from palehorse.rules.effects.potions import breakage
from palehorse.rules.features import sinks, thrones, trees
from palehorse.rules.hazards import contact, petrification, revival, watch
from palehorse.rules.queries import load, objects, physique
from palehorse.rules.queries.attributes import attribute, boost, lucky, plain_strength, vigour
from palehorse.rules.queries.hatred import hatred_of
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import at_least, has, is_helpless, is_sightless
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.religion import altars
from palehorse.rules.terrain import doors, engravings, hurtling
from palehorse.rules.traps import boxes
from palehorse.rules.turn import Cause, Refused, Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import Spot, Step
from palehorse.world.item import Item

_SOLID_FURNITURE = STAIRS | {Terrain.FOUNTAIN, Terrain.GRAVE}


def kick(t: Turn) -> None:
    you, level = t.you, t.level
    if you.mount:
        if not t.confirm("Kick your steed?"):
            raise Refused
        riding.spur(t, you.mount)
        return
    if has(t, you, "limbless") or has(t, you, "serpentine") or physique.is_puny(t, you):
        raise Refused("You have no legs fit for kicking.")
    if has(t, you, "wounded-legs"):
        raise Refused("Your leg is in no shape for kicking.")
    if t.hero.burden >= load.STRESSED:
        raise Refused("Your load is too heavy to balance on one leg.")
    if you.trapped:
        raise Refused("You have no room to kick.")
    step = walking.stagger(t, walking.heading(t))
    spot = you.spot + step
    monster = level.monster_at(spot)
    if monster:
        walking.confirm_attack(t, monster)
    tempers.make_noise(t, you.spot, 20 * you.level)
    engravings.scuff(t, you.spot, 2)
    if monster:
        _kick_monster(t, monster)
    elif spot in level.piles and OPEN[level.terrain[spot]]:
        _kick_item(t, level.piles[spot][-1], spot, step)
    elif not _kick_terrain(t, spot):
        _stub_toe(t)
    knowledge.feel(t, spot)
    if "weightless" in level.flags:
        hurtling.hurtle(t, you, -step, 1)


def _stub_toe(t: Turn) -> None:
    t.say("Ouch! That hurts!")
    if t.dice.one_in(3):
        status.give(t, t.you, "wounded-legs", t.dice.between(6, 10))
    harm.hurt(
        t, t.you, t.dice.die(3 if attribute(t, "con") > 15 else 5), Cause("killed by a bad kick")
    )


def _kick_monster(t: Turn, victim: Creature) -> None:
    you = t.you
    melee.break_faith(t, victim)
    movement.unmask(t, victim)
    if not perceives(t, victim):
        knowledge.mark_unseen(t, victim.spot)
    clumsy = 10 * load.carried(t, you) > 7 * load.capacity(t, you) or has(t, you, "fumbling")
    nimble = (
        t.species(victim).speed >= 12 and not at_least(t, victim, "large") and not victim.trapped
    )
    alert = not is_helpless(t, victim) and not is_sightless(t, victim)
    hit = not (clumsy and t.dice.one_in(3)) and not (nimble and alert and t.dice.one_in(4))
    boots = contact.striking_with(t, you, "kick")
    if hit and damage.passes_through(t, boots, victim):
        tell(t, "Your foot passes harmlessly through {a}.", victim, you)
    elif hit:
        t.say(f"You kick {names.the(t, victim)}.")
        amount, material = damage.bare(t, you, boots, victim, _kick_damage(t, victim, clumsy))
        if material:
            contact.flinch(t, victim, material)
        harm.hurt(t, victim, amount, names.by(t, you))
    else:
        tell(t, "{A} {a:evade} your kick.", victim, you)
    tempers.provoke(t, victim, you)
    passives.answer(t, victim, you, hit, None, "kick")


def _kick_damage(t: Turn, victim: Creature, clumsy: bool) -> int:
    sides = vigour(t) // (10 if clumsy else 5)
    boots = t.you.using("boots")
    martial = has(t, t.you, "martial-kicks")
    sides += 5 * martial
    base = t.dice.die(sides) if sides and not has(t, victim, "thick-skinned") else 0
    base += t.dice.below(attribute(t, "dex") // 2 + 1) if martial and base else 0
    return max(0, base + (boots.enchantment if boots else 0) + boost(t, t.you, "damage"))


def _kick_item(t: Turn, item: Item, spot: Spot, step: Step) -> None:
    reach = plain_strength(t) // 2 - objects.weight(t, item) // item.quantity // 40
    hatred = hatred_of(t, t.you, item.material)
    if hatred and not t.you.using("boots"):
        contact.hurt_by(t, item, hatred.die)
    if petrification.touch(t, t.you, item, "kick"):
        return
    if objects.is_rider_corpse(t, item):
        revival.revive_at(t, item, spot)
    elif objects.tagged(t, item, "lockable"):
        _kick_box(t, item)
    elif objects.is_fragile(t, item):
        breakage.smash(t, items.lift(t, spot, item, 1), spot, t.you)
    elif reach < 2 or item.shackled or not OPEN[t.level.terrain[spot + step]]:
        t.say("Thump!")
        if t.dice.one_in(3):
            _stub_toe(t)
    else:
        kicked = items.lift(t, spot, item, 0 if item.kind == objects.GOLD else 1)
        end = missiles.fly(
            t, t.you, kicked, spot, flight.straight(t, kicked, spot, step, reach - 1)
        )
        if end is not None:
            items.drop(t, end, kicked)


def _kick_box(t: Turn, box: Item) -> None:
    t.say("THUD!")
    for inner in [item for item in box.contents if objects.is_fragile(t, item)]:
        if t.dice.one_in(3):
            t.say("You hear a muffled shatter.")
            items.unstack(t, box.contents, inner, 1)
    if box.locked and t.dice.one_in(5):
        t.say("You break the lock!")
        box.locked, box.lock_broken, box.lock_known = False, True, True
        if box.trapped:
            boxes.spring(t, box)


def _kick_terrain(t: Turn, spot: Spot) -> bool:
    """Returns whether the hero's foot came off well."""
    terrain = t.level.terrain[spot]
    if terrain == Terrain.CLOSED_DOOR:
        return _kick_door(t, spot)
    if terrain in (Terrain.SECRET_DOOR, Terrain.SECRET_CORRIDOR):
        found = t.dice.below(30) < vigour(t) and doors.reveal(t, spot)
        if found:
            t.say("Crash! Your kick uncovers a secret way!")
        return found
    if terrain == Terrain.TREE:
        return trees.kick(t, spot)
    if terrain == Terrain.THRONE:
        return thrones.kick(t, spot)
    if terrain == Terrain.SINK:
        sinks.kick(t, spot)
    elif terrain == Terrain.ALTAR:
        altars.insult(t, spot)
    elif OPEN[terrain] and terrain not in _SOLID_FURNITURE:
        t.say("You kick at empty space.")
    else:
        return False
    return True


def _kick_door(t: Turn, spot: Spot) -> bool:
    if has(t, t.you, "levitation"):
        return False
    training.exercise(t, "dex")
    if lucky(t, 35) >= vigour(t) + attribute(t, "dex") * has(t, t.you, "martial-kicks"):
        t.say("WHAMM!!")
        watch.witness(t, "Stop kicking that door!")
        return True
    if doors.is_trapped(t, spot):
        doors.blow_up(t, t.you, spot)
    else:
        t.say("As you kick the door, it crashes open!")
        doors.become(t, spot, Terrain.BROKEN_DOOR)
    watch.witness(t)
    return True
