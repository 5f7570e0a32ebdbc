"""Effects on whatever is near the hero."""

from palehorse.content.terrain import OPEN
from palehorse.rules.ailments import slime
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, status
from palehorse.rules.effects import aiming, blasts
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import shackles, wetting
from palehorse.rules.hazards import falling
from palehorse.rules.hazards import teleport as teleporting
from palehorse.rules.laws import sokoban
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries.attributes import role
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives, sees
from palehorse.rules.queries.places.sight import can_see, in_line_of_sight
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import by_ear, hear, tell
from palehorse.rules.queries.words.sights import behold, behold_self
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, squared


def confuse_monster(t: Context, use: Use) -> None:
    you = t.you
    if t.hero.own_body and t.species(you).symbol != "@":
        t.say("You feel confused.")
        status.give(t, you, "confused", t.dice.die(100))
    elif use.confused and use.blessed:
        behold(t, "A red glow surrounds your head.", felt="A faint buzz surrounds your head.")
        status.end(t, you, "confused")
    elif use.confused or use.cursed:
        behold_self(t, "Your hands glow purple.", felt="Your hands tingle unpleasantly.")
        status.give(t, you, "confused", t.dice.die(100))
    else:
        behold_self(t, "Your hands begin to glow red.", felt="Your hands tingle.")
        t.hero.charms.confusing_hits += t.dice.between(2, 9) if use.blessed else 1


def scare_monster(t: Context, use: Use) -> None:
    backfires = use.cursed or use.confused
    if use.source == "scroll":
        hear(t, f"You hear {'sad wailing' if backfires else 'wild laughter'}.")
    for who in list(t.level.monsters.values()):
        if not can_see(t, who.spot):
            continue
        if backfires:
            status.end(t, who, "fleeing", "asleep", "paralysed")
        elif not who.pet and not attitudes.shrugs_off(t, who, use.power):
            attitudes.scare(t, who, None)


def create_monster(t: Context, use: Use) -> None:
    if use.source == "wand":
        count = t.dice.between(2, 8) if t.dice.one_in(23) else 1
    else:
        count = 13 if use.cursed or use.confused else 1
        count += t.dice.die(4) if not use.blessed and t.dice.one_in(73) else 0
    for _ in range(count):
        blob, near = t.catalogue.species["acid blob"], t.you.spot
        made = monsters.spawn(t, blob, near) if use.confused else monsters.spawn_any(t, near)
        use.reveal(t, made is not None and perceives(t, made))


def create_familiar(t: Context, use: Use) -> None:
    usual = t.catalogue.species[role(t).pet]
    species = usual if t.dice.one_in(3) else monsters.random_species(t)
    if familiar := monsters.spawn(t, species, t.you.spot, "peaceful", equipped=False):
        attitudes.wake(t, familiar)
        attitudes.tame(t, familiar)


def taming(t: Context, use: Use) -> None:
    seen = False
    for who in ground.everyone_in(t, geometry.block(t.you.spot, 5 if use.confused else 1)):
        before = who.attitude
        if use.cursed and before == "peaceful":
            attitudes.provoke(t, who, t.you)
        elif who is not t.you and not use.cursed and not attitudes.shrugs_off(t, who, use.power):
            attitudes.tame(t, who)
        seen |= who.attitude != before and perceives(t, who)
    use.reveal(t, seen)
    mood = "less" if use.cursed else "more"
    t.say(f"The neighbourhood is {mood} friendly." if seen else "Nothing seems to happen.")


def light(t: Context, use: Use, bright: bool = True) -> None:
    if use.confused and t.dice.one_in(5):
        wisp = monsters.summon(t, "black light" if use.cursed else "yellow light", t.you.spot)
        use.reveal(t, wisp is not None and sees(t, wisp))
        return
    bright &= use.source != "scroll" or not (use.cursed or use.confused)
    if not has(t, t.you, "blind") or has(t, t.you, "light-blind"):
        use.reveal(t)
        t.say("Light spreads around you." if bright else "Darkness spreads around you.")
    radius = 9 if bright and use.blessed and use.source == "scroll" else 5
    near = geometry.disc(t.you.spot, radius)
    t.level.illuminate([spot for spot in near if in_line_of_sight(t, spot)], bright)
    for who in ground.everyone_in(t, geometry.disc(t.you.spot, radius)) if bright else ():
        if in_line_of_sight(t, who.spot):
            glare(t, who, t.dice.die(5), use.user)
    for item in t.you.pack:
        if item.lit and not bright:
            wetting.snuff(t, item, t.you)


def glare(t: Context, who: Creature, damage: int, by: Creature) -> None:
    if has(t, who, "hates-light"):
        tell(t, by_ear(t, "{A} {a:cry} out in pain!", "{A} {a:writhe} in pain!"), who)
        harm.hurt(t, who, damage, Cause("killed by a bright light", by))
        attitudes.provoke(t, who, by)


def teleport(t: Context, use: Use) -> None:
    start = t.you.spot
    if use.cursed or use.confused:
        use.reveal(t, teleporting.level_teleport(t, t.you))
    elif not use.blessed or teleporting.steers(t) or t.confirm("Do you wish to teleport?"):
        use.reveal(t, use.blessed or teleporting.steers(t))
        teleporting.teleport(t, t.you)
        use.reveal(t, plainly_moved(t, start))


def plainly_moved(t: Context, start: Spot) -> bool:
    """A short hop within sight, which the hero did not choose, may pass for something else."""
    far = squared(start, t.you.spot) >= 16 or not in_line_of_sight(t, start)
    return far or teleporting.steers(t)


def fire(t: Context, use: Use) -> None:
    use.reveal(t)
    you, cause = t.you, Cause("killed by a scroll of fire", t.you)
    if use.confused:
        t.say("The scroll catches fire in your hand.")
        slime.burn_away(t, you)
        harm.hurt(t, you, int(not has(t, you, "fire-resistance")), cause)
        return
    centre, damage = you.spot, t.dice.pick((1, 1, 2) if use.cursed else (2, 3, 3))
    if use.blessed:
        damage = t.dice.pick((15, 20, 25))
        centre = aiming.within_reach(t, "This is a scroll of fire. Where do you want it?") or centre
    t.say("The scroll goes up in a tower of flame!")
    blasts.explode(t, centre, "fire", damage, cause, use.power)


def earth(t: Context, use: Use) -> None:
    if "endgame" in t.level.flags and "caving" not in t.level.flags:
        t.say("There is no ceiling here to bring down.")
        return
    use.reveal(t)
    hear(t, "The ceiling rumbles!", "The ceiling shakes!")
    if use.user is t.you:
        sokoban.cheat(t)
    here = use.user.spot
    targets = [] if use.cursed else geometry.around(here)
    for spot in [*targets, *([] if use.blessed else [here])]:
        if not OPEN[t.level.terrain[spot]]:
            continue
        count = t.dice.between(2, 6) if use.confused else 1
        stone = new_items.plain(t, "rock" if use.confused else "boulder", count)
        damage = t.dice.roll(count, 3 if use.confused else 20)
        falling.fall_on(t, stone, spot, damage, use.user, blunted=not use.cursed)


def punishment(t: Context, use: Use) -> None:
    use.reveal(t)
    if use.blessed or use.confused:
        t.say("You feel guilty.")
    else:
        t.say("You are being punished, and you know what for.")
        shackles.punish(t)
