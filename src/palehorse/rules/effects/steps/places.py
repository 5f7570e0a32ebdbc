"""Steps that work on the squares round the target."""

from palehorse.content.schema.effects import Blast, Frost, Lay, Light, Miasma, Summon
from palehorse.content.terrain import BARE, Terrain
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, harm, movement
from palehorse.rules.effects import blasts
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import wetting
from palehorse.rules.making import monsters
from palehorse.rules.making import traps as new_traps
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.places.sight import has_line
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import bestiary
from palehorse.rules.queries.words.messages import by_ear, show, tell
from palehorse.rules.terrain import water
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.level import Cloud, Thaw


def summon(t: Context, step: Summon, use: Use) -> bool:
    made = [_summon_one(t, step, use) for _ in range(use.roll(t, step.count))]
    return any(who and perceives(t, who) for who in made)


def _summon_one(t: Context, step: Summon, use: Use) -> Creature | None:
    near = use.target.spot
    if step.monsters:
        species = t.catalogue.species[t.dice.pick(step.monsters)]
        who = None if bestiary.is_gone(t, species) else monsters.spawn(t, species, near)
    else:
        who = monsters.spawn_any(t, near)
    if who and step.side != "own":
        _enlist(t, who, "hostile" if step.side == "hostile" else use.source.attitude)
    return who


def _enlist(t: Context, who: Creature, side: str) -> None:
    attitudes.rouse(t, who)
    if side == "hostile":
        attitudes.turn_on_hero(t, who)
    elif side == "peaceful":
        attitudes.pacify(t, who)
    else:
        attitudes.tame(t, who)


def is_bare(t: Context, who: Creature) -> bool:
    plain = t.level.terrain[who.spot] in BARE
    return plain and who.spot not in t.level.traps


def lay(t: Context, step: Lay, use: Use) -> bool:
    new_traps.lay(t, use.target.spot, step.trap).tough = step.tough
    movement.settle(t, movement.rider_of(t, use.target) or use.target, "plunge")
    return False


def light(t: Context, step: Light, use: Use) -> bool:
    who, bright = use.target, not step.dark
    noticed = _spread(t, who, "Light" if bright else "Darkness")
    near = geometry.disc(who.spot, use.roll(t, step.radius))
    spots = [spot for spot in near if has_line(t, who.spot, spot)]
    t.level.illuminate(spots, bright)
    for each in ground.everyone_in(t, spots) if bright else ():
        glare(t, each, t.dice.die(5), use.source)
    for item in who.pack:
        if item.lit and not bright:
            wetting.snuff(t, item, who)
    return noticed


def _spread(t: Context, who: Creature, what: str) -> bool:
    if who is not t.you:
        return show(t, who.spot, f"{what} spreads.")
    if has(t, who, "blind") and not has(t, who, "light-blind"):
        return False
    t.say(f"{what} spreads around you.")
    return True


def glare(t: Context, who: Creature, damage: int, by: Creature) -> None:
    if has(t, who, "hates-light"):
        tell(t, by_ear(t, "{A} {a:cry} out in pain!", "{A} {a:writhe} in pain!"), who)
        harm.hurt(t, who, damage, Cause("killed by a bright light", by))
        attitudes.provoke(t, who, by)


def blast(t: Context, step: Blast, use: Use) -> bool:
    cause = (
        Cause(f"killed by {step.killer}", use.source) if step.killer else use.cause(t, "explosion")
    )
    blasts.explode(t, use.target.spot, step.element, use.roll(t, step.dice), cause, use.power)
    return False


def frost(t: Context, step: Frost, use: Use) -> bool:
    level, here = t.level, use.target.spot
    for spot in geometry.around(here):
        if level.terrain[spot] == Terrain.WATER:
            water.freeze(t, spot)
    if level.terrain[here] == Terrain.FLOOR and here not in level.traps:
        level.shape(here, Terrain.ICE)
        level.thaws.append(Thaw(here, t.world.turn + use.roll(t, step.turns), dry=True))
    return False


def miasma(t: Context, step: Miasma, use: Use) -> bool:
    strength, turns = max(1, use.roll(t, step.strength)), use.roll(t, step.turns)
    cloud = Cloud(use.target.spot, step.reach, strength, turns, mild=True, gathering=True)
    t.level.clouds.append(cloud)
    t.disturbed |= t.you.spot in cloud.spots()
    return False
