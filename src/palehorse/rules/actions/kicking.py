"""Kicking."""

from palehorse.content.roll import Roll
from palehorse.content.schema.species import Attack
from palehorse.content.terrain import OPEN, Terrain
from palehorse.rules.actions import kicked_terrain
from palehorse.rules.actions.moving import riding, walking
from palehorse.rules.ailments import contact, petrification
from palehorse.rules.combat import damage, honour, impacts, knocking, melee
from palehorse.rules.combat.harms import passives
from palehorse.rules.combat.throwing import flight, missiles
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import attitudes, harm, items, knowledge, movement, status, training
from palehorse.rules.effects import triggers
from palehorse.rules.effects.potions import breakage
from palehorse.rules.hazards import revival
from palehorse.rules.queries import load, objects, physique
from palehorse.rules.queries.attributes import attribute, boost, plain_strength, vigour
from palehorse.rules.queries.hatred import hatred_of
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.places.sight import PITS, is_in_pit
from palehorse.rules.queries.traits import at_least, from_gear, has, is_helpless, is_sightless
from palehorse.rules.queries.words import figments, names
from palehorse.rules.queries.words.messages import hear, tell
from palehorse.rules.rolls.traps import strains
from palehorse.rules.terrain import engravings, hurtling
from palehorse.rules.traps import boxes
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, Step
from palehorse.state.item import Item

_KICK = Attack("kick", "physical", Roll("0"))
_HOLDS_THINGS = (*PITS, "web")


def hindrance(t: Context) -> str:
    """Why a hero on foot cannot kick, or ""."""
    you = t.you
    if has(t, you, "limbless") or has(t, you, "serpentine") or physique.is_puny(t, you):
        return "You have no legs fit for kicking."
    if has(t, you, "wounded-legs"):
        return "Your leg is in no shape for kicking."
    if t.hero.burden >= load.STRESSED:
        return "Your load is too heavy to balance on one leg."
    is_stuck = you.trapped and not (is_in_pit(t) and has(t, you, "phases"))
    return "You have no room to kick." if is_stuck else ""


def kick(t: Context) -> None:
    you, level = t.you, t.level
    if you.mount:
        if not t.confirm("Kick your steed?"):
            raise Refused
        riding.spur(t, you.mount)
        return
    if excuse := hindrance(t):
        raise Refused(excuse)
    step = walking.stagger(t, walking.heading(t))
    spot = you.spot + step
    monster = level.monster_at(spot)
    if monster:
        walking.confirm_attack(t, monster)
        honour.judge_attack(t, monster)
    attitudes.make_noise(t, you.spot, 20 * you.level)
    engravings.scuff(t, you.spot, 2)
    recoil = _kick_at(t, spot, step)
    knowledge.feel(t, spot)
    if recoil and t.level_change is None and (has(t, you, "levitation") or _is_weightless(t)):
        hurtling.hurtle(t, you, -step, recoil)


def _is_weightless(t: Context) -> bool:
    return "weightless" in t.level.flags


def _kick_at(t: Context, spot: Spot, step: Step) -> int:
    """Returns how far it would send a hero who has nothing to stand on."""
    level = t.level
    if monster := level.monster_at(spot):
        heft = t.species(t.you).weight + load.carried(t, t.you)
        recoil = max(1, 3 * t.species(monster).weight // max(1, heft))
        _kick_monster(t, monster)
        return recoil
    in_reach = not has(t, t.you, "levitation") or _is_weightless(t) or level.has_boulder(spot)
    if level.terrain[spot] == Terrain.WATER and level.terrain[t.you.spot] != Terrain.WATER:
        t.say(figments.pour(t, "You splash some water about."))
        return 0
    if spot in level.piles and OPEN[level.terrain[spot]] and in_reach:
        return 1 if _kick_item(t, level.piles[spot][-1], spot, step) else _stub_toe(t)
    if kicked_terrain.is_empty_space(t, spot):
        return _kick_air(t)
    return 0 if kicked_terrain.kick(t, spot) else _stub_toe(t)


def _kick_air(t: Context) -> int:
    training.abuse(t, "dex")
    if not has(t, t.you, "martial-kicks") and t.dice.fold(strains, attribute(t, "dex")):
        t.say("You kick at nothing, and strain a muscle.")
        training.abuse(t, "str")
        status.give(t, t.you, "wounded-legs", t.dice.between(6, 10))
    else:
        t.say("You kick at empty space.")
    return t.dice.below(2)


def _stub_toe(t: Context) -> int:
    t.say("Ouch! That hurts!")
    training.abuse(t, "dex")
    training.abuse(t, "str")
    if t.dice.one_in(3):
        status.give(t, t.you, "wounded-legs", t.dice.between(6, 10))
    damage = t.dice.die(3 if attribute(t, "con") > 15 else 5)
    harm.bruise(t, t.you, damage, Cause("killed by a bad kick"))
    return t.dice.between(4, 5)


def _kick_monster(t: Context, victim: Creature) -> None:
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
    martial = has(t, you, "martial-kicks")
    botched = clumsy and t.dice.one_in(6 if martial else 3)
    hit = not botched and not (nimble and alert and t.dice.one_in(4))
    boots = contact.striking_with(t, you, "kick")
    if hit and damage.passes_through(t, boots, victim):
        tell(t, "Your foot passes harmlessly through {a}.", victim, you)
    elif hit:
        t.say(f"You kick {names.the(t, victim)}.")
        amount, material = damage.bare(t, you, boots, victim, _kick_damage(t, victim, clumsy))
        if material:
            contact.flinch(t, victim, material)
        impact = impacts.of_blow(t, you, _KICK, None, "melee")
        harm.hurt(t, victim, amount, names.by(t, you)._replace(impact=impact))
        triggers.answer(t, victim, you, impact)
        if martial:
            knocking.boot(t, you, victim)
    else:
        tell(t, "{A} {a:evade} your kick.", victim, you)
    attitudes.provoke(t, victim, you)
    passives.answer(t, victim, you, hit, None, "kick")


def _kick_damage(t: Context, victim: Creature, clumsy: bool) -> int:
    sides = vigour(t) // (10 if clumsy else 5)
    boots = t.you.using("boots")
    martial = has(t, t.you, "martial-kicks")
    sides += 5 * from_gear(t, t.you, "martial-kicks")
    base = t.dice.die(sides) if sides and not has(t, victim, "thick-skinned") else 0
    if martial and base > 1:
        training.practise(t, "bare hands")
    base += t.dice.below(attribute(t, "dex") // 2 + 1) if martial and base else 0
    return max(0, base + (boots.enchantment if boots else 0) + boost(t, t.you, "damage"))


def _kick_item(t: Context, item: Item, spot: Spot, step: Step) -> bool:
    """Returns whether the hero's foot came off well."""
    trap = t.level.traps.get(spot)
    if item.kind == t.staples.boulder or item.extra.shackled:
        return False
    if trap and trap.kind in _HOLDS_THINGS:
        trap.seen = True
        t.say(f"You can't kick anything out of the {trap.kind}.")
        return True
    if trap and trap.kind == "statue trap":
        del t.level.traps[spot]
        revival.animate_statue(t, spot)
        return True
    hatred = hatred_of(t, t.you, item.material)
    if hatred and not t.you.using("boots"):
        contact.hurt_by(t, item, hatred.die)
    if petrification.touch(t, t.you, item, "kick"):
        return True
    if objects.is_rider_corpse(t, item):
        revival.revive_at(t, item, spot)
    elif objects.tagged(t, item, "lockable"):
        _kick_box(t, item)
    elif objects.is_fragile(t, item):
        breakage.smash(t, items.lift(t, spot, item, 1), spot, t.you)
    else:
        return _send_sliding(t, item, spot, step)
    return True


def _send_sliding(t: Context, item: Item, spot: Spot, step: Step) -> bool:
    martial = has(t, t.you, "martial-kicks")
    slick = t.level.terrain[spot] == Terrain.ICE or _is_weightless(t)
    reach = plain_strength(t) // 2 - objects.weight(t, item) // item.quantity // 40
    reach += t.dice.roll(martial + slick + item.erosion.greased, 3)
    if reach < 2 or not OPEN[t.level.terrain[spot + step]]:
        t.say("Thump!")
        return martial or t.dice.one_in(3)
    kicked = items.lift(t, spot, item, 0 if item.kind == t.staples.gold else 1)
    end = missiles.fly(t, t.you, kicked, spot, flight.straight(t, kicked, spot, step, reach - 1))
    if end is not None:
        items.drop(t, end, kicked)
    return True


def _kick_box(t: Context, box: Item) -> None:
    t.say("THUD!")
    for inner in [item for item in box.contents if objects.is_fragile(t, item)]:
        if t.dice.one_in(3):
            hear(t, "You hear a muffled shatter.")
            items.unstack(t, box.contents, inner, 1)
    martial = has(t, t.you, "martial-kicks") and t.dice.one_in(2)
    if not (martial or t.dice.one_in(5 if box.box.locked else 3)):
        return
    t.say("You break the lock!" if box.box.locked else "The lid jumps, and falls shut.")
    box.box.broken |= box.box.locked
    box.box.locked, box.known.lock = False, True
    if box.box.trapped:
        boxes.spring(t, box)
