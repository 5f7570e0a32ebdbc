"""What each beam does to a creature, and to a square."""

from palehorse.content.terrain import Terrain
from palehorse.rules.ailments import poison
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, harm, holds, items, knowledge, movement, status
from palehorse.rules.effects.potions import breakage
from palehorse.rules.effects.scrolls import surroundings
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import saddles, shackles
from palehorse.rules.events import Page
from palehorse.rules.hazards import revival, teleport
from palehorse.rules.laws import watch
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import gear, objects, sorts
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import insight, item_names
from palehorse.rules.queries.words.messages import feel, hear, show, tell
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.rules.rolls.combat import lands
from palehorse.rules.terrain import boulders, bridges, doors
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item


def strike(t: Context, use: Use) -> None:
    victim = use.target
    name = "spell" if use.means == "spell" else "wand"
    attitudes.provoke(t, victim, use.source)
    if has(t, victim, "magic-resistance"):
        t.witness("immune", victim)
        sparkle(t, victim)
        use.reveal(t, tell(t, "Boing!", victim))
    elif _cannot_miss(use) or t.dice.fold(lands, 10 + gear.armor_class(t, victim)):
        damage = _force(t, use, t.dice.roll(2, 12))
        if sparkle(t, victim, attitudes.shrugs_off(t, victim, use.power)):
            damage = (damage + 1) // 2
        use.reveal(t, tell(t, f"The {name} hits {{a}}{'!' if damage > 4 else '.'}", victim))
        damage = harm.halved(t, victim, damage, "half-spell-damage")
        harm.hurt(t, victim, damage, sorts.through("force", use.cause(t, "force bolt")))
    else:
        t.witness("missed", victim)
        use.reveal(t, tell(t, f"The {name} misses {{a}}.", victim))


def _force(t: Context, use: Use, rolled: int) -> int:
    """A focus doubles a wand's beam as it does a spell's, but not against its own bearer."""
    focused = use.target is not use.source and gear.doubles_spells(t, use.source)
    return use.empower(t, 2 * rolled if focused else rolled)


def _cannot_miss(use: Use) -> bool:
    return use.target is use.source or bool(use.source.engulfed or use.target.engulfed)


def smash(t: Context, use: Use, spot: Spot) -> None:
    if (span := bridges.span_at(t, spot)) is not None:
        use.reveal(t, bridges.wreck(t, span, use.source))
    if t.level.terrain[spot] == Terrain.CLOSED_DOOR:
        watch.judge(t, use.source)
    use.reveal(t, doors.batter(t, spot) | boulders.smash(t, spot, use.source))
    for item in items.pile_at(t, spot):
        if objects.is_fragile(t, item) and item in items.pile_at(t, spot):
            use.reveal(t, can_see(t, spot))
            breakage.smash(t, items.lift(t, spot, item), spot, use.source)
    trap = t.level.traps.get(spot)
    if trap and trap.kind == "trap door" and spot == use.source.spot:
        trap.kind, trap.seen = "hole", True
        use.reveal(t, show(t, spot, "The trap door shatters."))


def send_away(t: Context, use: Use) -> None:
    who = use.target
    start = who.spot
    moved = teleport.teleport(t, who, forced=True)
    use.reveal(t, moved and who is t.you and surroundings.plainly_moved(t, start))


def scatter(t: Context, use: Use, spot: Spot) -> None:
    if not revival.rouse_riders(t, spot):
        for item in items.pile_at(t, spot):
            teleport.scatter(t, item, spot)


def snare(t: Context, use: Use) -> None:
    who = use.target
    trap = t.level.traps.get(who.spot)
    if trap and trap.kind in ("bear trap", "web") and not who.trapped:
        use.reveal(t, perceives(t, who))
        movement.settle(t, who, "plunge")


def free(t: Context, use: Use) -> None:
    who = use.target
    use.reveal(t, who is t.you and shackles.release(t))
    if captive := ground.captive(t, who):
        how = "{A} {a:let} {b} out." if captive.engulfed else "{A} {a:let} go of {b}."
        holds.free(t, captive)
        use.reveal(t, tell(t, how, who, captive))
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


def open_locks(t: Context, use: Use, spot: Spot) -> None:
    if (span := bridges.span_at(t, spot)) is not None:
        use.reveal(t, bridges.lower(t, span, use.source))
    use.reveal(t, doors.knock(t, spot))
    _work_locks(t, use, spot, locked=False)


def close_locks(t: Context, use: Use, spot: Spot) -> None:
    span = bridges.span_at(t, spot)
    use.reveal(t, doors.seal(t, spot) if span is None else bridges.hoist(t, span, use.source))
    _work_locks(t, use, spot, locked=True)
    trap = t.level.traps.get(spot)
    if trap and trap.kind == "hole" and spot == use.source.spot:
        trap.kind = "trap door"
        use.reveal(t, show(t, spot, "A trap door closes over the hole."))


def probe(t: Context, use: Use) -> None:
    use.reveal(t)
    t.say(insight.vital_signs(t, use.target))
    if use.target is not t.you:
        _lay_bare(t, use.target)


def _lay_bare(t: Context, who: Creature) -> None:
    movement.unmask(t, who)
    if not perceives(t, who):
        knowledge.mark_unseen(t, who.spot)
    for item in who.pack:
        item.known.seen = True
    if who.pack:
        t.events.append(Page("It carries:", tuple(item_names.describe(t, i) for i in who.pack)))


def probe_square(t: Context, use: Use, spot: Spot) -> None:
    for box in items.pile_at(t, spot):
        if box.contents or t.kind(box).use == "container":
            box.known.contents = True
            _show_cache(t, use, f"In {item_names.brief(t, box)}:", box.contents)
    if spot == use.source.spot and t.level.buried.get(spot):
        _show_cache(t, use, "Buried here:", t.level.buried[spot])


def _show_cache(t: Context, use: Use, title: str, hidden: list[Item]) -> None:
    use.reveal(t)
    for item in hidden:
        item.known.seen = True
    t.events.append(Page(title, tuple(item_names.describe(t, i) for i in hidden) or ("nothing",)))


def turn_undead(t: Context, use: Use) -> None:
    who = use.target
    for egg in who.pack:
        _quicken_egg(t, egg)
    _fill_with_dread(t, use, who)
    for body in [item for item in who.pack if item.kind == t.staples.corpse]:
        revival.revive(t, items.Whereabouts(body, who.pack, who.spot, who))


def _fill_with_dread(t: Context, use: Use, who: Creature) -> None:
    """An undead hero is stunned, where a monster is hurt and put to flight."""
    use.reveal(t, who is t.you)
    if not has(t, who, "undead"):
        feel(t, who, "A shudder of dread goes through you.")
    elif who is t.you:
        t.say("You are filled with dread of yourself.")
        status.give(t, who, "stunned", t.dice.die(30))
    else:
        _rout(t, use, who)


def _rout(t: Context, use: Use, who: Creature) -> None:
    attitudes.provoke(t, who, use.source)
    resisted = attitudes.shrugs_off(t, who, use.power)
    damage = _force(t, use, t.dice.die(8))
    harm.hurt(t, who, (damage + 1) // 2 if resisted else damage, use.cause(t, "turning"))
    if not resisted and not who.dead:
        attitudes.scare(t, who, None)


def _quicken_egg(t: Context, egg: Item) -> None:
    if objects.tagged(t, egg, "hatches") and egg.species and egg.timer is None:
        egg.made = t.world.turn
        new_items.give_species(t, egg, t.catalogue.species[egg.species])


def raise_dead(t: Context, use: Use, spot: Spot) -> None:
    for body in items.pile_at(t, spot):
        _quicken_egg(t, body)
        if body.kind == t.staples.corpse and (risen := revival.revive_at(t, body, spot)):
            use.reveal(t, perceives(t, risen))


def drain_life(t: Context, use: Use) -> None:
    victim = use.target
    attitudes.provoke(t, victim, use.source)
    if has(t, victim, "drain-resistance"):
        t.witness("immune", victim)
        sparkle(t, victim)
        tell(t, "{A} {a:are} unharmed.", victim)
        return
    damage, cause = _force(t, use, t.dice.die(8)), use.cause(t, "life-draining spell")
    resisted = attitudes.shrugs_off(t, victim, use.power)
    harm.hurt(t, victim, (damage + 1) // 2 if resisted else damage, cause)
    if not resisted:
        poison.drain_level(t, victim, damage, cause)
