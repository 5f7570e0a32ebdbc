"""Beams: unseen magic that acts on each creature and square in a line."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from palehorse.content.terrain import CLEAR, OPEN, Terrain
from palehorse.rules.ailments import poison
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, harm, holds, items, knowledge, movement, status
from palehorse.rules.effects.flesh import polymorph
from palehorse.rules.effects.potions import breakage, splashes
from palehorse.rules.effects.scrolls import surroundings
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import cancellation, transmuting
from palehorse.rules.equipment import saddles, shackles
from palehorse.rules.events import Page
from palehorse.rules.hazards import revival, teleport
from palehorse.rules.laws import watch
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import insight, item_names
from palehorse.rules.queries.words.messages import hear, show, tell, tell_seen
from palehorse.rules.rolls.combat import lands
from palehorse.rules.terrain import boulders, bridges, doors
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot, Step
from palehorse.state.item import Item

OnCreature = Callable[[Context, Use, Creature], None]
OnSquare = Callable[[Context, Use, Spot], None]


class Beam(NamedTuple):
    on_creature: OnCreature | None = None
    on_square: OnSquare | None = None
    on_writing: Literal["erases", "moves", "rewrites"] | None = None
    """When it is aimed down, or engraved with."""


def send(t: Context, beam: Beam, use: Use, step: Step) -> None:
    if use.user is t.you and (engulfer := ground.engulfer(t)):
        if beam.on_creature:
            beam.on_creature(t, use, engulfer)
        return
    spot, reach = use.user.spot, t.dice.between(6, 13)
    while reach > 0:
        spot += step
        reach -= 1 + (3 if ground.creature_at(t, spot) else 0)
        reach -= beam.on_square is not None and spot in t.level.piles
        touch(t, beam, use, spot)
        if not OPEN[t.level.terrain[spot]] and not CLEAR[t.level.terrain[spot]]:
            return


def touch(t: Context, beam: Beam, use: Use, spot: Spot) -> None:
    # The creature comes first, so that one which the square's magic brings to life is not hit too.
    victim = ground.creature_at(t, spot)
    if victim and beam.on_creature:
        beam.on_creature(t, use, victim)
    if beam.on_square:
        beam.on_square(t, use, spot)


def _strike(t: Context, use: Use, victim: Creature) -> None:
    name = "spell" if use.source == "spell" else "wand"
    attitudes.provoke(t, victim, use.user)
    if has(t, victim, "magic-resistance"):
        use.reveal(t, tell(t, "Boing!", victim))
    elif victim is use.user or t.dice.fold(lands, 10 + gear.armor_class(t, victim)):
        damage = use.empower(t, t.dice.roll(2, 12))
        if attitudes.shrugs_off(t, victim, use.power):
            damage = (damage + 1) // 2
        use.reveal(t, tell(t, f"The {name} hits {{a}}{'!' if damage > 4 else '.'}", victim))
        damage = harm.halved(t, victim, damage, "half-spell-damage")
        harm.hurt(t, victim, damage, use.cause(t, "force bolt"))
    else:
        use.reveal(t, tell(t, f"The {name} misses {{a}}.", victim))


def _smash(t: Context, use: Use, spot: Spot) -> None:
    if (span := bridges.span_at(t, spot)) is not None:
        use.reveal(t, bridges.wreck(t, span, use.user))
    if use.user is t.you and t.level.terrain[spot] == Terrain.CLOSED_DOOR:
        watch.witness(t)
    use.reveal(t, doors.batter(t, spot) | boulders.smash(t, spot, use.user))
    for item in items.pile_at(t, spot):
        if objects.is_fragile(t, item) and item in items.pile_at(t, spot):
            use.reveal(t, can_see(t, spot))
            breakage.smash(t, items.lift(t, spot, item), spot, use.user)
    trap = t.level.traps.get(spot)
    if trap and trap.kind == "trap door" and spot == use.user.spot:
        trap.kind, trap.seen = "hole", True
        use.reveal(t, show(t, spot, "The trap door shatters."))


def _slow(t: Context, use: Use, victim: Creature) -> None:
    attitudes.provoke(t, victim, use.user)
    if not attitudes.shrugs_off(t, victim, use.power):
        use.reveal(t, slow_down(t, victim))


def slow_down(t: Context, who: Creature) -> bool:
    """One step slower. Returns whether the hero noticed."""
    if who is t.you:
        return status.end(t, who, "very-fast") | status.revoke(t, who, "fast")
    if has(t, who, "slow"):
        return False
    if has(t, who, "fast"):
        status.end(t, who, "fast")
    else:
        status.give(t, who, "slow")
    return _shows_pace(t, who) and tell_seen(t, "{A} slows down.", who)


def _shows_pace(t: Context, who: Creature) -> bool:
    still = has(t, who, "asleep") or has(t, who, "paralysed")
    return t.species(who).speed > 0 and not still


def _haste(t: Context, use: Use, who: Creature) -> None:
    if who is t.you:
        use.reveal(t, status.give(t, who, "fast"))
    elif not has(t, who, "fast") and not attitudes.shrugs_off(t, who, use.power):
        attitudes.wake(t, who)
        if has(t, who, "slow"):
            status.end(t, who, "slow")
        else:
            status.give(t, who, "fast")
        use.reveal(t, _shows_pace(t, who) and tell_seen(t, "{A} speeds up.", who))


def _make_invisible(t: Context, use: Use, who: Creature) -> None:
    if who is t.you:
        use.reveal(t, status.give(t, who, "invisible"))
    else:
        movement.unmask(t, who)
        use.reveal(t, splashes.fade(t, who))


def _teleport_away(t: Context, use: Use, who: Creature) -> None:
    start = who.spot
    moved = teleport.teleport(t, who, forced=True)
    use.reveal(t, moved and who is t.you and surroundings.plainly_moved(t, start))


def _scatter(t: Context, use: Use, spot: Spot) -> None:
    if not revival.rouse_riders(t, spot):
        for item in items.pile_at(t, spot):
            teleport.scatter(t, item, spot)


def erase(t: Context, beam: Beam, spot: Spot) -> bool:
    """What a beam does to the writing on a square. Returns whether the writing is gone."""
    writing = t.level.engravings.get(spot)
    if writing is None or writing.medium == "headstone" or beam.on_writing is None:
        return False
    if beam.on_writing == "rewrites":
        writing.text = t.dice.pick(t.catalogue.dungeon.graffiti)
        show(t, spot, "The writing rearranges itself.")
        return False
    del t.level.engravings[spot]
    if beam.on_writing == "moves" and (spots := ground.vacancies(t, t.you)):
        t.level.engravings.setdefault(t.dice.pick(spots), writing)
    return True


def _snare(t: Context, use: Use, who: Creature) -> None:
    trap = t.level.traps.get(who.spot)
    if trap and trap.kind in ("bear trap", "web") and not who.trapped:
        use.reveal(t, perceives(t, who))
        movement.settle(t, who, "plunge")


def _free(t: Context, use: Use, who: Creature) -> None:
    use.reveal(t, who is t.you and shackles.release(t))
    if captive := ground.captive(t, who):
        holds.free(t, captive)
        use.reveal(t, tell(t, "{A} {a:let} go of {b}.", who, captive))
    use.reveal(t, saddles.unsaddle(t, who))
    trap = t.level.traps.get(who.spot)
    if who.trapped and trap and trap.kind in ("bear trap", "web"):
        who.trapped = 0
        use.reveal(t, tell(t, f"The {trap.kind} lets go of {{a}}.", who))


def _work_locks(t: Context, use: Use, spot: Spot, locked: bool) -> None:
    for box in items.pile_at(t, spot):
        if objects.tagged(t, box, "lockable") and box.box.locked != locked:
            box.box.locked, box.box.broken, box.known.lock = locked, False, False
            hear(t, "Klunk!" if locked else "Klick!")
            use.reveal(t, not has(t, t.you, "deaf"))


def _open(t: Context, use: Use, spot: Spot) -> None:
    if (span := bridges.span_at(t, spot)) is not None:
        use.reveal(t, bridges.lower(t, span, use.user))
    use.reveal(t, doors.knock(t, spot))
    _work_locks(t, use, spot, locked=False)


def _lock(t: Context, use: Use, spot: Spot) -> None:
    span = bridges.span_at(t, spot)
    use.reveal(t, doors.seal(t, spot) if span is None else bridges.hoist(t, span, use.user))
    _work_locks(t, use, spot, locked=True)
    trap = t.level.traps.get(spot)
    if trap and trap.kind == "hole" and spot == use.user.spot:
        trap.kind = "trap door"
        use.reveal(t, show(t, spot, "A trap door closes over the hole."))


def _probe(t: Context, use: Use, who: Creature) -> None:
    use.reveal(t)
    t.say(insight.vital_signs(t, who))
    if who is t.you:
        return
    movement.unmask(t, who)
    if not perceives(t, who):
        knowledge.mark_unseen(t, who.spot)
    for item in who.pack:
        item.known.seen = True
    if who.pack:
        t.events.append(Page("It carries:", tuple(item_names.describe(t, i) for i in who.pack)))


def _probe_square(t: Context, use: Use, spot: Spot) -> None:
    for box in items.pile_at(t, spot):
        if box.contents or t.kind(box).use == "container":
            box.known.contents = True
            _show_cache(t, use, f"In {item_names.brief(t, box)}:", box.contents)
    if spot == use.user.spot and t.level.buried.get(spot):
        _show_cache(t, use, "Buried here:", t.level.buried[spot])


def _show_cache(t: Context, use: Use, title: str, hidden: list[Item]) -> None:
    use.reveal(t)
    for item in hidden:
        item.known.seen = True
    t.events.append(Page(title, tuple(item_names.describe(t, i) for i in hidden) or ("nothing",)))


def _turn_undead(t: Context, use: Use, who: Creature) -> None:
    for egg in who.pack:
        _quicken_egg(t, egg)
    use.reveal(t, who is t.you)
    if who is t.you and has(t, who, "undead"):
        t.say("You are filled with dread of yourself.")
        status.give(t, who, "stunned", t.dice.die(30))
    elif who is t.you:
        t.say("A shudder of dread goes through you.")
    elif has(t, who, "undead"):
        attitudes.provoke(t, who, use.user)
        resisted = attitudes.shrugs_off(t, who, use.power)
        damage = use.empower(t, t.dice.die(8))
        harm.hurt(t, who, (damage + 1) // 2 if resisted else damage, use.cause(t, "turning"))
        if not resisted and not who.dead and who is not t.you:
            attitudes.scare(t, who, None)
    for body in [item for item in who.pack if item.kind == objects.CORPSE]:
        revival.revive(t, items.Whereabouts(body, who.pack, who.spot, who))


def _quicken_egg(t: Context, egg: Item) -> None:
    if egg.kind == "egg" and egg.species and egg.timer is None:
        egg.made = t.world.turn
        new_items.give_species(t, egg, t.catalogue.species[egg.species])


def _raise_dead(t: Context, use: Use, spot: Spot) -> None:
    for body in items.pile_at(t, spot):
        _quicken_egg(t, body)
        if body.kind == objects.CORPSE and (risen := revival.revive_at(t, body, spot)):
            use.reveal(t, perceives(t, risen))


def _drain_life(t: Context, use: Use, victim: Creature) -> None:
    attitudes.provoke(t, victim, use.user)
    if has(t, victim, "drain-resistance"):
        tell(t, "{A} {a:are} unharmed.", victim)
        return
    damage, cause = use.empower(t, t.dice.die(8)), use.cause(t, "life-draining spell")
    resisted = attitudes.shrugs_off(t, victim, use.power)
    harm.hurt(t, victim, (damage + 1) // 2 if resisted else damage, cause)
    if not resisted:
        poison.drain_level(t, victim, damage, cause)


BEAMS: dict[str, Beam] = {
    "striking": Beam(_strike, _smash),
    "slow": Beam(_slow),
    "haste": Beam(_haste),
    "make-invisible": Beam(_make_invisible, on_writing="erases"),
    "teleport-away": Beam(_teleport_away, _scatter, "moves"),
    "opening": Beam(_free, _open),
    "locking": Beam(_snare, _lock),
    "probing": Beam(_probe, _probe_square),
    "turn-undead": Beam(_turn_undead, _raise_dead),
    "drain-life": Beam(_drain_life, cancellation.drain_square),
    "cancellation": Beam(cancellation.cancel_creature, cancellation.cancel_square, "erases"),
    "stone-to-flesh": Beam(cancellation.soften_creature, cancellation.soften_square),
    "polymorph": Beam(polymorph.touch, transmuting.square, "rewrites"),
    "nothing": Beam(),
}
