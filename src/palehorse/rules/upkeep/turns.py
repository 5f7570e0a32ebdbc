"""One turn passing."""

from typing import Final

from palehorse.content.groups import RESTLESS
from palehorse.content.terms import CURSED, RING_SLOTS
from palehorse.rules.ailments import lycanthropy, petrification
from palehorse.rules.combat import engulfing
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, death, growth, items, status
from palehorse.rules.effects import detection, stunts, trampling, triggers
from palehorse.rules.effects.flesh import polymorph
from palehorse.rules.effects.potions.body import protection_interval
from palehorse.rules.effects.scrolls import clouds
from palehorse.rules.effects.steps import companions
from palehorse.rules.equipment import saddles, two_weapons
from palehorse.rules.features import vault_guard
from palehorse.rules.hazards import daylight, teleport
from palehorse.rules.making import monsters
from palehorse.rules.queries import almanac, load, objects
from palehorse.rules.queries.attributes import attribute, luck_baseline, luckstones
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has, has_any, is_airborne, is_helpless, traits_of
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.queries.words.sights import behold, behold_of, behold_self
from palehorse.rules.rolls.basic import sign
from palehorse.rules.terrain import engravings
from palehorse.rules.upkeep import (
    ambience,
    fitness,
    harassment,
    hunger,
    recovery,
    searching,
    shifting,
    speed,
    timers,
    weather,
)
from palehorse.state.creature import Creature
from palehorse.state.item_parts import Timer

_TURNING_BLUE: Final = "You're turning blue."
_CHOKING: Final = (
    "You find it hard to breathe.",
    "You're gasping for air.",
    "You can no longer breathe.",
    _TURNING_BLUE,
    "Your consciousness is fading.",
)
_HEAVIER: Final = (
    "",
    "Your load slows you a little.",
    "You shift your load. Moving is hard work.",
    "You stagger under your load.",
    "You can barely move under this load.",
    "You can't move under this load.",
)


def pass_turn(t: Context) -> None:
    monsters_recover(t)
    if t.dice.one_in(25 if t.world.harassed_at else 50 if "inferno" in t.level.flags else 70):
        monsters.spawn_out_of_sight(t)
    live_through(t)
    ambience.listen(t)
    take_stock(t)


def live_through(t: Context) -> None:
    """All that a turn does to the hero and the place."""
    you, hero = t.you, t.hero
    hero_recovers(t)
    recovery.restore_energy(t)
    hunger.burn(t)
    if hero.hunger == "Fainting" and hero.nutrition <= 0:
        hunger.starve(t)
    if hero.faith.prayer_timeout and "timeless" not in t.level.flags:
        hero.faith.prayer_timeout -= 1
    if t.world.turn % 10 == 0:
        fitness.every_ten_turns(t)
    if stats_of(t, you).fades:
        daylight.wear_on_pack(t)
    _fade(t)
    triggers.fire(t, "turn", you)
    if you.mind.aim:
        stunts.carry_on(t, you)
    if has_any(t, you, RESTLESS):
        _involuntary(t)
    _surroundings(t)


def _surroundings(t: Context) -> None:
    level = t.level
    if level.clouds:
        clouds.drift(t)
    if level.stampede:
        trampling.draw_near(t, level.stampede)
    if t.world.bond:
        companions.keep(t, t.world.bond)
    if level.vault:
        vault_guard.make_rounds(t, level.vault)
    if "endgame" in level.flags:
        weather.pass_turn(t)
        harassment.feel_for_portals(t)
    if 0 < t.world.harassed_at <= t.world.turn and not has(t, t.you, "invulnerable"):
        harassment.harass(t)


def hero_recovers(t: Context) -> None:
    t.you.movement += speed.hero_points(t)
    t.world.turn += 1
    if t.you.cooldowns:
        _cool_down(t.you)
    if t.you.timed:
        timers.count_down(t, t.you)
    timers.fire_due(t)
    recovery.heal_hero(t)


def monsters_recover(t: Context) -> None:
    if t.you.mount:
        _recover(t, t.you.mount)
    for who in list(t.level.monsters.values()):
        who.movement += speed.monster_points(t, who)
        if who.mount:
            _recover(t, who.mount)
        _recover(t, who)
    for who in list(t.level.swallowed):
        who.movement += speed.monster_points(t, who)
        _recover(t, who)
        engulfing.churn(t, who)


def _cool_down(who: Creature) -> None:
    who.cooldowns = {name: left - 1 for name, left in who.cooldowns.items() if left > 1}


def _recover(t: Context, who: Creature) -> None:
    if who.dead:
        return
    if who.cooldowns:
        _cool_down(who)
    if who.hp < who.max_hp:
        recovery.heal_monster(t, who)
    if who.timed:
        timers.count_down(t, who)
    if (who.stats or stats_of(t, who)).triggers:
        triggers.fire(t, "turn", who)
    if who.mind.aim:
        stunts.carry_on(t, who)
    if who.pet:
        hunger.starve_pet(t, who, who.pet)
    if who.true_form and not who.dead:
        shifting.shift(t, who)
    elif t.species(who).other_shape and not who.dead:
        lycanthropy.wax_and_wane(t, who)


def _change_unbidden(t: Context) -> None:
    if has(t, t.you, "unchanging"):
        return
    if has(t, t.you, "polymorphitis") and t.dice.one_in(100):
        polymorph.change_hero(t)
    elif not t.hero.own_body and t.dice.one_in(60 if almanac.is_night(t) else 80):
        lycanthropy.bring_on(t)


def _fade(t: Context) -> None:
    hero, turn = t.hero, t.world.turn
    if turn % 300 == 0 and (turn % 600 == 0 or hero.faith.anger or objects.has_amulet(t, t.you)):
        stones, drift = luckstones(t), sign(luck_baseline(t) - hero.luck)
        if not stones or sign(sum(stones)) == drift:
            growth.shift_luck(t, drift)
    if hero.charms.protection and turn >= hero.charms.protection_fades_at:
        hero.charms.protection -= 1
        hero.charms.protection_fades_at = turn + protection_interval(t)
        behold(
            t, "The golden haze thins." if hero.charms.protection else "The golden haze is gone."
        )
    if t.you.spot in t.level.engravings and t.dice.one_in(40 + 3 * attribute(t, "dex")):
        engravings.scuff(t, t.you.spot, t.dice.die(3))


def _involuntary(t: Context) -> None:
    you, traits = t.you, traits_of(t, t.you)
    if "invulnerable" in traits:
        return
    if "strangled" in traits:
        _choke(t)
    if "teleportitis" in traits and t.dice.one_in(85):
        teleport.teleport(t, you)
    _change_unbidden(t)
    if "slippery" in traits:
        _lose_grip(t)
    if "clairvoyant" in traits and t.world.turn % 15 == 0 and t.dice.one_in(2):
        detection.sense_surroundings(t)
    if is_helpless(t, you):
        return
    if "searching" in traits:
        searching.search(t, deliberate=False)
    if "sleepy" in traits and t.dice.one_in(50):
        status.put_to_sleep(t, you, t.dice.die(20))
    if "fumbling" in traits and t.walked and not is_airborne(t, you) and t.dice.one_in(10):
        _fumble(t)


def _fumble(t: Context) -> None:
    you = t.you
    if you.mount:
        t.alert("You lose your stirrups.")
        saddles.throw(t, you)
    else:
        t.alert("You trip over your own feet.")
        petrification.trip(t, you)
    status.give(t, you, "occupied", 2)
    attitudes.make_noise(t, you.spot, 20 * you.level)


def _lose_grip(t: Context) -> None:
    you = t.you
    two_weapons.review(t)
    rings = [] if you.using("gloves") else [you.using(slot) for slot in RING_SLOTS]
    for item in filter(None, (you.using("weapon"), *rings)):
        if item.blessing != CURSED:
            t.disturbed = True
            say_of(t, item, "{It} {it:slip} from your fingers.")
            items.drop(t, you.spot, items.take(t, you, item))


def _choke(t: Context) -> None:
    if has(t, t.you, "headless") or (has(t, t.you, "mindless") and has(t, t.you, "breathless")):
        return
    t.hero.ailments.choked_for += 1
    if t.hero.ailments.choked_for > len(_CHOKING):
        t.say("You suffocate.")
        death.kill(t, t.you, Cause("killed by strangulation"))
    elif (stage := _CHOKING[t.hero.ailments.choked_for - 1]) == _TURNING_BLUE:
        t.disturbed = True
        behold_self(t, stage, felt="You're turning numb.")
    else:
        t.alert(stage)


def _mind_the_blade(t: Context) -> None:
    """A weapon that warns of some kind of creature glows while any is on the level."""
    quarry, blade = stats_of(t, t.you).warned_of, t.you.using("weapon")
    glows = quarry is not None and any(has(t, who, quarry) for who in t.level.monsters.values())
    if glows != t.hero.lately.blade_glows and blade and quarry:
        sight = "{It} {it:glow} pale blue." if glows else "{It} {it:stop} glowing."
        behold_of(t, blade, sight, felt="{It} {it:quiver}." if glows else "{It} {it:are} still.")
    t.hero.lately.blade_glows = glows


def take_stock(t: Context) -> None:
    """Bring hunger, load and the maxima that follow attributes into line with recent changes."""
    hero, you = t.hero, t.you
    hunger.notice(t)
    daylight.mind_eyes(t, you)
    stats = stats_of(t, you)
    if stats.warned_of or hero.lately.blade_glows:
        _mind_the_blade(t)
    if stats.settled:
        return
    stats.settled = True
    two_weapons.review(t)
    growth.follow_attributes(t)
    petrification.mind_weapon(t, you)
    if you.mount and not you.mount.pet:
        saddles.throw(t, you)
    elif you.mount and has(t, you, "levitation"):
        t.say("You float up out of the saddle.")
        saddles.part(t, you)
    for item in you.pack:
        if item.blessing == CURSED and item.timer is None and t.kind(item).use == "figurine":
            items.set_timer(t, item, Timer("animate", t.world.turn + 200 + t.dice.die(9000)))
    if "strangled" not in traits_of(t, you):
        hero.ailments.choked_for = 0
    before, hero.burden = hero.burden, load.burden(t)
    if hero.burden > before:
        t.disturbed |= t.walked  # it ends a run, and not a meal
        t.say(_HEAVIER[hero.burden])
    elif hero.burden < before:
        t.say("Your load is lighter." if hero.burden else "You move freely again.")
