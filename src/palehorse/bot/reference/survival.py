"""Staying alive: cures, prayer, Elbereth and rest."""

import numpy as np

from palehorse.api import Terrain
from palehorse.bot.reference import handling, spoilers
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.state.geometry import squared

_HEALING = ("potion of full healing", "potion of extra healing", "potion of healing")
_SAFE_GAP, _DESPERATE_GAP = 850, 300


def pray(now: Now, gap: int = _SAFE_GAP) -> Plans:
    """An immortal has more to lose by an angry god than to gain by haste."""
    gap = gap if now.mortal else 1100
    if now.turn - now.notes.prayed >= gap and now.place.branch != "gehennom":
        yield Plan("pray", "praying", agree=("want to pray",))


def cure(now: Now) -> Plans:
    fatal = now.status.fatal
    if "Stone" in fatal:
        for corpse in (thing for thing in now.pack if thing.species == "lizard"):
            yield Plan("eat", "stopping the stone", corpse.letter)
    # An immortal is cured by dying, and has better uses for a turn in a fight.
    sick = ("TermIll" in fatal or "FoodPois" in fatal) and (now.mortal or not now.pressed(1))
    if sick:
        yield from now.cast("cure sickness", "curing sickness", chance=80)
    leisure = not (now.mortal and now.pressed(1))
    muddled = now.shows("Stun") or (leisure and now.shows("Conf", "Blind", "Hallu"))
    unfussed = "darksight" in now.body.traits or (now.carrying(spoilers.ESP) and now.pressed(1))
    dazzled = unfussed and not now.shows("Conf", "Stun", "Hallu")
    if now.status.attributes["int"] < now.notes.wits and now.turn % 20 == 0:
        muddled = not now.pressed(2)
    if (sick or (muddled and not dazzled)) and now.horns:
        pause = 0 if sick or now.shows("Stun") else 1 + now.pressed(1)
        yield Plan("apply", "using the horn", now.horns[0].letter, pause=pause)
    if fatal:
        yield from pray(now, _DESPERATE_GAP)
    if now.notes.feverish:
        if herb := now.carrying("sprig of wolfsbane"):
            yield Plan("eat", "curing the fever", herb.letter)
        yield from pray(now)
    if "Strngl" in fatal and (amulet := now.using("amulet")):
        yield Plan("remove", "choking", amulet.letter)


def _danger(now: Now) -> int:
    """What the monsters at hand could do in a turn."""
    near = [foe for foe in now.foes if foe.distance <= 2 and not foe.is_rooted]
    return sum(spoilers.worst_blows(foe.species) if foe.species else 10 for foe in near)


def escape_death(now: Now) -> Plans:
    hp, most = now.status.hp, now.status.max_hp
    if not now.mortal or (5 * hp > 3 * most and hp > 5):
        return
    if hp <= 5 or hp * (5 + now.status.level // 7) <= min(most, 15 * now.status.level):
        yield from pray(now) if hp < most and now.pressed(7) else ()
    dire = now.pressed(2) and (3 * hp <= most or (2 * hp <= _danger(now) and hp < 100))
    if dire:
        yield from _heal(now)
        yield from _flee(now)
    if now.pressed(4) and (2 * hp <= most or hp <= _danger(now)):
        yield from _shelter(now)
    if dire and hp <= 5:
        yield from pray(now, _DESPERATE_GAP)


def _heal(now: Now) -> Plans:
    if potion := now.carrying(*_HEALING):
        yield Plan("quaff", "healing", potion.letter)
    yield from now.cast("extra healing", "healing", "self", 75)
    yield from now.cast("healing", "healing", "self", 75)


def _flee(now: Now) -> Plans:
    if now.on_the_planes:
        return
    if now.squares[now.spot] == Terrain.UP_STAIRS and now.status.depth > 1:
        yield Plan("up", "fleeing")
    if scroll := now.carrying("scroll of teleportation"):
        yield Plan("read", "fleeing", scroll.letter)
    if wand := now.charged("wand of digging"):
        yield Plan("zap", "fleeing", wand.letter, "down", pause=20)
    if "teleports" in now.body.traits:
        yield Plan("teleport", "fleeing", pause=3)


def _is_heeded(now: Now) -> bool:
    deaf = (f for f in now.foes if f.has("ignores-elbereth") or f.has("fearless"))
    holy = now.place.branch not in ("gehennom", "planes")
    return holy and all(foe.distance > 2 for foe in deaf) and now.view.holder is None


def _shelter(now: Now) -> Plans:
    if now.notes.shelter != now.spot and _is_heeded(now) and not now.shows("Conf", "Stun"):
        yield Plan("engrave", "writing Elbereth", "-", text="Elbereth")


def stay_sheltered(now: Now) -> Plans:
    if now.notes.shelter != now.spot or not _is_heeded(now):
        return
    if now.notes.unread and not now.shows("Blind"):
        yield Plan("look", "reading it over")
    if now.health() < 0.75 and _can_heal(now) and not now.shows("Weak", "Fainting"):
        yield now.rest("resting on Elbereth", 5)


def _can_heal(now: Now) -> bool:
    is_plagued = now.omen is not None and "unmending" in now.omen.traits
    return "feeds-on-kills" not in now.body.traits and not is_plagued


def darken(now: Now) -> Plans:
    """A drow is blind on a lit square."""
    if "darksight" in now.body.traits and now.shows("Blind") and not now.pressed(1):
        yield Plan("monster", "putting out the light", pause=30)
        if now.status.energy < 10 and (wand := now.charged("wand of darkness")):
            yield Plan("zap", "putting out the light", wand.letter, pause=30)
        if now.status.energy < 10 <= now.status.max_energy:
            yield now.rest("gathering energy")


def recover(now: Now) -> Plans:
    if now.shows("Conf", "Stun") and not now.pressed(1) and not now.on_the_planes:
        yield now.rest("waiting for a clear head", 3)
    if not now.mortal or now.pressed(3) or now.shows("Hungry", "Weak", "Fainting"):
        return
    if now.health() < 0.7 and now.status.energy >= 15:
        yield from now.cast("extra healing", "healing", "self", 60)
        yield from now.cast("healing", "healing", "self", 60)
    drained = now.status.energy < min(15, now.status.max_energy // 2)
    if not now.on_the_planes and (drained or (now.health() < 0.7 and _can_heal(now))):
        yield now.rest("resting", 20)


def break_out(now: Now) -> Plans:
    """Of a mob that grows faster than it can be killed. The Wizard will follow, and alone."""
    patience = 10 if now.notes.invoked or any(foe.has("clones") for foe in now.foes) else 40
    crowd = sum(foe.distance <= 2 for foe in now.foes)
    if now.mortal or crowd < 8 or now.turn - now.notes.calm_at < patience:
        return
    cornered = any(foe.has("clones") and foe.distance == 1 for foe in now.foes)
    armed = now.charged("wand of death") or (
        now.knows("finger of death") and now.status.energy > 35
    )
    if not now.on_the_planes and not (cornered and armed):
        yield from () if now.page.holds_fast else _teleport_out(now)
        yield from _dig_out(now)


def _dig_out(now: Now) -> Plans:
    """Only while down is the way to go."""
    bound_down = not (now.notes.invoked or now.notes.lost or now.notes.in_tower)
    demons = sum(foe.has("demon") and foe.distance <= 2 for foe in now.foes)
    if bound_down and demons >= 5 and (wand := now.charged("wand of digging")):
        yield Plan("zap", "breaking out", wand.letter, "down", pause=100)


def _teleport_out(now: Now) -> Plans:
    far = max(np.flatnonzero(now.trodden).tolist(), key=lambda spot: squared(spot, now.spot))
    if now.carrying(spoilers.AMULET) and now.ways_up and not now.notes.bereft:
        far = now.ways_up[0]
    if far != now.spot:
        yield from handling.teleport(now, far, "breaking out")
        if wand := now.charged("wand of teleportation"):
            yield Plan("zap", "breaking out", wand.letter, "self", far)
