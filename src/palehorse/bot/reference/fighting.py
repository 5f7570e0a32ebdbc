"""Choosing a foe, and what to hit it with."""

from palehorse.bot.reference import lanes, paths, spoilers, walking
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Foe, Now
from palehorse.content.groups import COVETOUS
from palehorse.content.terrain import OPEN
from palehorse.state.geometry import DIRECTION, in_line, step_toward

_REACH, _STANDOFF = 6, 12
_HANDS = ("quiver", "weapon")
_ATTACK_WANDS = tuple(
    f"wand of {name}" for name in ("striking", "magic missile", "fire", "cold", "lightning")
)


def is_boss(foe: Foe) -> bool:
    if foe.species is None:
        return False
    return not COVETOUS.traits.isdisjoint(foe.species.traits) or foe.species.name == "high priest"


def _priority(foe: Foe, blind: bool) -> tuple[bool, int, int]:
    blows = spoilers.worst_blows(foe.species) if foe.species else 0
    return (
        not is_boss(foe) and (foe.species is not None or blind),  # the unseen are often casters
        foe.distance,
        -blows - 100 * foe.is_a_pest - 200 * foe.has("casts-spells"),
    )


def fight(now: Now) -> Plans:
    if (holder := now.view.holder) is not None and holder - now.spot in DIRECTION:
        yield from _strike(now, Foe(holder, 1, now.view.chart.species_at(holder)))
    yield from _silence_summoners(now)
    near = [foe for foe in now.foes if foe.distance <= _REACH]
    if now.is_running_the_gauntlet:
        near = [foe for foe in near if _bars_the_way(now, foe)]
    for foe in sorted(near, key=lambda foe: _priority(foe, now.shows("Blind")))[:3]:
        yield from _strike(now, foe)


def _bars_the_way(now: Now, foe: Foe) -> bool:
    if now.mortal or foe.has("rider"):
        return foe.has("clones")
    if is_boss(foe) and _would_bolt(now, foe):
        return False
    if is_boss(foe):
        return (
            foe.distance == 1
            or (lanes.is_mortal(foe) and not now.on_the_planes)
            or foe.has("clones")
        )
    return (
        foe.distance == 1 and not now.on_the_planes and (foe.has("casts-spells") or foe.is_a_pest)
    )


def _would_bolt(now: Now, foe: Foe) -> bool:
    """A demon prince who is hurt takes the Amulet upstairs, unless the hero is standing there."""
    robbed = spoilers.AMULET in now.notes.lost and foe.has("demon")
    return robbed and bool(now.ways_up) and now.spot not in now.ways_up


def _strike(now: Now, foe: Foe) -> Plans:
    species = foe.species
    unsafe, futile = species is not None and spoilers.is_unsafe_to_hit(species), now.is_futile(foe)
    way = _line_to(now, foe)
    if species and way:
        yield from _shoot(now, foe, way, unsafe or futile)
        yield from () if now.is_futile(foe, "fire") else _throw(now, foe, way)
    elif way and not now.mortal and now.status.energy > 0.8 * now.status.max_energy:
        yield from now.cast("magic missile", "fighting", way, 70)
    harmless = species is not None and not spoilers.worst_blows(species)
    if foe.distance == 1 and not futile and not (unsafe and (harmless or foe.is_rooted)):
        yield Plan("fight", "fighting", way=DIRECTION[foe.spot - now.spot])


def _throw(now: Now, foe: Foe, way: str) -> Plans:
    """Whatever is quivered, if it needs no launcher or has that in hand."""
    quivered, held = (spoilers.facts(each) if each else None for each in map(now.using, _HANDS))
    if quivered and quivered.weapon and (foe.distance > 1 or not held):
        fits = held and held.weapon and held.weapon.skill == quivered.weapon.skill
        if fits or quivered.weapon.use != "ammunition":
            yield Plan("fire", "fighting", way=way)


def _line_to(now: Now, foe: Foe) -> str:
    """The direction of a clear line, with no friend on it or beyond."""
    if not in_line(now.spot, foe.spot) or now.view.in_shop:
        return ""
    step = step_toward(now.spot, foe.spot)
    friends = {who.spot for who in now.monsters if who.attitude != "hostile"}
    if not now.is_clear_to(foe.spot):
        return ""
    careful = not now.on_the_planes and not (is_boss(foe) and now.place.branch != "quest")
    if careful and any(now.spot + n * step in friends for n in range(1, 14)):
        return ""
    return DIRECTION[step]


def _shoot(now: Now, foe: Foe, way: str, unsafe: bool) -> Plans:
    species, status = foe.species, now.status
    assert species is not None
    blows = spoilers.worst_blows(species)
    if species.attack_by("death-burst") and foe.distance == 1:
        return
    slight = species.level * (3 if status.energy < status.max_energy // 2 else 5) < status.level
    trivial = (slight or blows <= 3) and not unsafe and now.health() > 0.6
    reserve = 0.8 if spoilers.BOOK in now.notes.held or now.notes.in_tower else 0.5
    saving = not now.mortal and status.energy < reserve * status.max_energy
    urgent = (foe.is_a_pest and reserve < 0.8) or (
        species.level >= 10 and species.deals("mage-spell")
    )
    if (trivial or saving) and not (is_boss(foe) or urgent):
        return
    if _is_worth_a_death_ray(now, foe):
        yield from lanes.death_ray(now, step_toward(now.spot, foe.spot), 10 if is_boss(foe) else 40)
    if foe.has("clones") and now.knows("finger of death", 10) and not now.mortal:
        return  # the energy is better saved
    if not foe.has("magic-resistance"):
        if species.level >= 7 and _has_room(now, foe):
            yield from now.cast("magic missile", "fighting", way, 70)
        yield from now.cast("force bolt", "fighting", way)
    if (2 * blows >= status.hp or is_boss(foe)) and not unsafe and _has_room(now, foe):
        for wand in now.pack:
            known = wand.kind in _ATTACK_WANDS or now.notes.wands.get(wand.look) == "attack"
            if known and now.works(wand) and now.mortal:
                yield Plan("zap", "fighting", wand.letter, way)
        if now.view.race == "half-dragon":
            yield Plan("monster", "breathing", way=way)


def _is_worth_a_death_ray(now: Now, foe: Foe) -> bool:
    if foe.species is None or not lanes.is_mortal(foe) or not _has_room(now, foe):
        return False
    flush = now.status.energy > 0.8 * now.status.max_energy
    return is_boss(foe) or (
        foe.species.level >= 12 and (flush or foe.has("casts-spells") or now.mortal)
    )


def _has_room(now: Now, foe: Foe) -> bool:
    """Whether a ray would spend itself before it came back."""
    if not now.mortal or now.carrying(spoilers.EYE):
        return True
    step = step_toward(now.spot, foe.spot)
    return all(OPEN[now.squares[now.spot + n * step]] for n in range(1, 7))


def meet(now: Now) -> Plans:
    """Let a foe close, so as to have the first blow. Go to one that will not."""
    if (
        spoilers.BELL in now.notes.held
        or now.is_running_the_gauntlet
        or (now.turn - now.notes.struck_at) % 60 > _STANDOFF
    ):
        return
    for foe in now.foes[:3]:
        unsafe = foe.species is None or spoilers.is_unsafe_to_hit(foe.species) or now.is_futile(foe)
        if foe.distance > _REACH or foe.is_rooted or unsafe or now.view.in_shop:
            continue
        if now.mortal and foe.distance <= 3 and now.turn % 4:
            yield Plan("search", "letting it come")
        elif paths.of(now).steps.flat[foe.spot] <= 2 * _REACH and now.health() > 0.6 * now.mortal:
            yield from walking.go(now, foe.spot, "closing in")


def _silence_summoners(now: Now) -> Plans:
    """What they bring is not worth fighting while they can bring more."""
    if now.mortal or now.on_the_planes or any(map(is_boss, now.foes)):
        return
    for foe in now.foes:
        mighty = foe.species and foe.species.level >= 10 and foe.species.deals("mage-spell")
        if mighty and foe.distance <= 2 * _REACH:
            yield from _strike(now, foe) if foe.distance <= _REACH else ()
            if paths.of(now).steps.flat[foe.spot] <= 5 * _REACH:
                yield from walking.go(now, foe.spot, "going for the summoner")
            return


def lash_out(now: Now) -> Plans:
    """With nothing better to do."""
    for foe in (foe for foe in now.foes if foe.distance == 1):
        yield from _strike(now, foe)
