"""Getting through a crowd, by shooting down the line that the hero means to walk."""

from palehorse.bot.reference import spoilers
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Foe, Now
from palehorse.state.geometry import DIRECTION, Step

_LENGTH, _STOUT, _WORTH_A_CHARM = 7, 10, 2.2
_DEATHLESS = ("magic-resistance", "nonliving", "demon", "undead", "reflection")


def foes_in(now: Now, step: Step) -> list[Foe]:
    lane = range(now.spot + step, now.spot + (_LENGTH + 1) * step, step)
    return [foe for foe in now.foes if foe.spot in lane]


def is_mortal(foe: Foe) -> bool:
    """To a death ray."""
    return foe.species is not None and not any(map(foe.has, _DEATHLESS))


def death_ray(now: Now, step: Step, chance: int = 40) -> Plans:
    if any(foe.species and foe.species.deals("death-touch") for foe in foes_in(now, step)):
        return  # it would do him good
    due = now.mortal or any(foe.has("clones") for foe in foes_in(now, step))
    if due and (wand := now.charged("wand of death")):
        yield Plan("zap", "zapping a death ray", wand.letter, DIRECTION[step])
    yield from now.cast("finger of death", "casting a death ray", DIRECTION[step], chance)


def clear(now: Now, step: Step) -> Plans:
    foes, way = foes_in(now, step), DIRECTION[step]
    if not foes or foes[0].distance > 1:
        return
    stout = foes[0].species is not None and foes[0].species.level >= _STOUT
    if stout and not any(foe.has("rider") for foe in foes):
        if now.on_the_planes and (wand := now.charged("wand of teleportation")):
            yield Plan("zap", "clearing a lane", wand.letter, way)
        yield from now.cast("teleport away", "clearing a lane", way, 70)
    # An immortal has time, and keeps energy for whoever holds the Amulet.
    spare = now.mortal or now.status.energy > 110
    if stout and is_mortal(foes[0]) and spare:
        yield from death_ray(now, step)
    if (stout or len(foes) > 1) and (spare or now.status.energy > 60):
        yield from now.cast("magic missile", "clearing a lane", way)


def charm_the_crowd(now: Now) -> Plans:
    """One cast turns a ring of foes into a ring of pets, who can be walked through."""
    near = [foe for foe in now.foes if foe.distance == 1]
    if any(foe.has("clones") for foe in near) and now.charged("wand of death"):
        return
    spare = now.status.energy >= (50 if now.notes.invoked or now.notes.in_tower else 15)
    if spare and sum(map(_weakness_to_charm, near)) >= _WORTH_A_CHARM:
        yield from now.cast("charm monster", "charming the crowd", chance=60)


def _weakness_to_charm(foe: Foe) -> float:
    if foe.species is None:
        return 0.4
    if foe.has("untameable"):
        return 0
    return (1 - foe.species.mr / 110) * min(1, foe.species.level / 6)


def thin_the_crowd(now: Now) -> Plans:
    crowd = sum(foe.distance == 1 for foe in now.foes)
    if crowd >= 5 and (scroll := now.carrying("scroll of taming")):
        yield Plan("read", "taming the crowd", scroll.letter)


def sow_conflict(now: Now) -> Plans:
    ring = now.carrying(spoilers.CONFLICT)
    crowd = sum(foe.distance <= 1 + (not now.mortal) for foe in now.foes)
    enough = 3 if now.is_running_the_gauntlet else 6 if now.place.branch == "gehennom" else 99
    if ring and not ring.slot and crowd >= enough:
        yield Plan("puton", "sowing conflict", ring.letter, pause=50)


def hasten(now: Now) -> Plans:
    """A gap in a crowd closes unless the hero has two moves running."""
    due = now.turn >= now.notes.hasted_until and (now.notes.invoked or now.on_the_planes)
    spare = now.page.landmark == "Astral Plane" or now.status.energy > 130
    if due and spare and not any(foe.has("clones") for foe in now.foes):
        yield from now.cast("haste self", "casting haste", chance=40)
