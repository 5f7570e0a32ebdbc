"""Effects on whatever is near their target."""

from palehorse.content.terrain import OPEN
from palehorse.rules.ailments import slime
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, status
from palehorse.rules.effects import aiming, blasts
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import shackles
from palehorse.rules.hazards import falling
from palehorse.rules.hazards import teleport as teleporting
from palehorse.rules.laws import sokoban
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.making.hero import usual_pet
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import hear, tell, tell_seen
from palehorse.rules.queries.words.sights import behold, behold_self
from palehorse.state import geometry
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


def create_familiar(t: Context, use: Use) -> None:
    usual = t.catalogue.species[usual_pet(t)]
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


def teleport(t: Context, use: Use) -> None:
    """Of the target's own will."""
    if use.target is t.you:
        _teleport_the_hero(t, use)
    elif teleporting.loses_bearings(t, use.target):
        tell_seen(t, "{A} seems disoriented for a moment.", use.target)
    else:
        use.reveal(t, teleporting.teleport(t, use.target))


def _teleport_the_hero(t: Context, use: Use) -> None:
    start = t.you.spot
    if not use.blessed or teleporting.steers(t) or t.confirm("Do you wish to teleport?"):
        use.reveal(t, use.blessed or teleporting.steers(t))
        teleporting.teleport(t, t.you)
        use.reveal(t, plainly_moved(t, start))


def plainly_moved(t: Context, start: Spot) -> bool:
    """A short hop within sight, which the hero did not choose, may pass for something else."""
    far = squared(start, t.you.spot) >= 16 or not in_line_of_sight(t, start)
    return far or teleporting.steers(t)


def fire(t: Context, use: Use) -> None:
    who, cause = use.target, Cause("killed by a scroll of fire", use.source)
    if use.confused:
        use.reveal(t, tell_seen(t, "The scroll catches fire in {a:'s} hand.", who))
        slime.burn_away(t, who)
        harm.hurt(t, who, int(not has(t, who, "fire-resistance")), cause)
        return
    centre, damage = who.spot, t.dice.pick((1, 1, 2) if use.cursed else (2, 3, 3))
    if use.blessed:
        centre, damage = _aim_fire(t, use) or centre, t.dice.pick((15, 20, 25))
    use.reveal(t, tell_seen(t, "The scroll goes up in a tower of flame!", who))
    blasts.explode(t, centre, "fire", damage, cause, use.power)


def _aim_fire(t: Context, use: Use) -> Spot | None:
    if use.source is not t.you:
        return None
    use.reveal(t)
    return aiming.within_reach(t, "This is a scroll of fire. Where do you want it?")


def earth(t: Context, use: Use) -> None:
    if "endgame" in t.level.flags and "caving" not in t.level.flags:
        tell(t, "There is no ceiling here to bring down.", use.target)
        return
    use.reveal(t)
    hear(t, "The ceiling rumbles!", "The ceiling shakes!")
    sokoban.judge(t, use.source)
    here = use.target.spot
    targets = [] if use.cursed else geometry.around(here)
    for spot in [*targets, *([] if use.blessed else [here])]:
        if not OPEN[t.level.terrain[spot]]:
            continue
        count = t.dice.between(2, 6) if use.confused else 1
        stone = new_items.plain(t, t.staples.rock if use.confused else t.staples.boulder, count)
        damage = t.dice.roll(count, 3 if use.confused else 20)
        falling.fall_on(t, stone, spot, damage, use.source, blunted=not use.cursed)


def punishment(t: Context, use: Use) -> None:
    use.reveal(t)
    if use.blessed or use.confused:
        t.say("You feel guilty.")
    else:
        t.say("You are being punished, and you know what for.")
        shackles.punish(t)
