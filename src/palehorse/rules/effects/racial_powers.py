"""The odder powers that a race has in its own body."""

from palehorse.content.roll import Roll
from palehorse.content.terrain import OPEN, Terrain
from palehorse.rules.context import Context, LevelChange, Refused
from palehorse.rules.core import attitudes, harm, items, movement, status
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import rays
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import figments, names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.questions import Where
from palehorse.rules.terrain import water
from palehorse.state.geometry import STEP, Step, squared

_LAVA_DAMAGE, _LAVA_RANGE = Roll("4d6"), 8


def breathe(t: Context, use: Use) -> None:
    element, level = t.hero.birthright.breath, t.you.level
    if element is None:
        raise Refused("You have no breath of that kind.")
    breath, step = race(t).breaths[element], _heading(use)
    dice = 1 + level // 3 + breath.extra_dice * (level >= breath.gift_level - 1)
    t.say(f"You breathe a {rays.NAMES[element]}!")
    rays.shoot(t, element, dice, Use(t.you, "nature", sleep_die=24), step)


def phase(t: Context, use: Use) -> None:
    if "timeless" in t.level.flags:
        way_back = t.hero.birthright.phased_from
        t.say("The world comes back, thick and loud.")
        t.level_change = LevelChange(
            way_back[0] if way_back else depths.place_at_depth(t, 1), "phasing"
        )
    elif objects.has_amulet(t, t.you) or "endgame" in t.level.flags:
        raise Refused("Something holds you in the world.")
    else:
        t.say("You begin to fade.")
        status.give(t, t.you, "phasing-out", 2)


def warp_to_gold(t: Context, use: Use) -> None:
    if "no-teleport" in t.level.flags:
        raise Refused("Something here holds you in place.")
    here, known = t.you.spot, t.level.memory.items
    heaps = sorted(
        (s for s in known if known[s].kind == t.staples.gold), key=lambda s: squared(s, here)
    )
    spot = t.need(
        Where("Which gold do you want to go to?", next((s for s in heaps if s != here), None))
    )
    if all(item.kind != t.staples.gold for item in items.pile_at(t, spot)):
        t.say("There is no gold lying there to take hold of.")
    elif not ground.is_vacant(t, t.you, spot):
        t.say("There is no room there.")
    else:
        movement.arrive(t, t.you, spot, "jump")


def make_lava(t: Context, use: Use) -> None:
    you, terrain = t.you, t.level.terrain[t.you.spot]
    trap = t.level.traps.get(you.spot)
    meltable = terrain in (Terrain.FLOOR, Terrain.CORRIDOR, Terrain.DOORWAY, Terrain.ICE)
    if not meltable or (trap and trap.leads_to) or not ground.reaches_floor(t):
        raise Refused("You can't melt what is under you.")
    t.say("You pour your own heat into the floor, and it runs.")
    you.hp -= you.hp // 2
    water.flood(t, you.spot, Terrain.LAVA)


def throw_lava(t: Context, use: Use) -> None:
    you, here = t.you, t.you.spot
    step = _heading(use)
    t.say(figments.pour(t, "You scoop up the lava and throw it!"))
    t.level.shape(here, Terrain.FLOOR)
    for spot in range(here + step, here + step * (_LAVA_RANGE + 1), step):
        if not OPEN[t.level.terrain[spot]]:
            return
        if victim := t.level.monster_at(spot):
            tell(t, figments.pour(t, "The lava splashes over {a}!"), victim)
            if not has(t, victim, "fire-resistance"):
                harm.hurt(t, victim, _LAVA_DAMAGE(t.dice), names.by(t, you))
            attitudes.provoke(t, victim, you)
            return


def _heading(use: Use) -> Step:
    if use.direction not in STEP:
        raise Refused("Pick one of the eight directions.")
    return STEP[use.direction]
