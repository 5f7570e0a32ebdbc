"""What must be true of any game between two keys."""

from dataclasses import replace
from string import ascii_letters

from palehorse.content.terrain import OPEN
from palehorse.rules.queries import objects, stats
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import traits_of
from palehorse.state import codec
from palehorse.state.geometry import INSIDE, adjacent
from palehorse.state.stats import Stats
from palehorse.ui.picture import Picture
from palehorse.ui.screen import Screen
from palehorse.view.view import View

_STATS = [name for name in dir(Stats) if name[0] != "_" and name != "settled"]


def check(game):
    if game.question or game.world.ending:
        return  # the world is part-way through a command
    t = game.context()
    creatures = ground.everyone(t)
    tails = {spot: who.spot for who in creatures for spot in who.tail}
    assert tails == t.level.tails and not any(who.spot in tails for who in creatures)
    assert all(who.mount.spot == who.spot and who.mount.ridden for who in creatures if who.mount)
    assert not any(who.ridden for who in t.level.monsters.values())
    assert (
        bool(t.hero.own_body)
        == (t.you.form in t.catalogue.species)
        == ("polymorphed" in t.you.timed)
    )
    _check_holds(t, creatures)
    assert t.you.spot not in t.level.monsters
    assert all(who.spot == spot for spot, who in t.level.monsters.items())
    for who in creatures:
        _check_creature(t, who)
    heaps = [*(who.pack for who in creatures), *t.level.piles.values(), *t.level.buried.values()]
    items = [item for heap in heaps for item in objects.nested(heap)]
    ids = [thing.id for thing in (*creatures, *items)]
    assert len(ids) == len(set(ids)), "an id is used twice"
    assert all(item.quantity > 0 for item in items)
    assert all(t.level.piles.values()), "an empty pile is kept"
    assert not any(item.slot for pile in t.level.piles.values() for item in pile)
    letters = [item.letter for item in t.you.pack]
    assert len(letters) == len(set(letters)) and set(letters) <= {*ascii_letters, "$"}
    assert 0 <= t.hero.energy <= t.hero.max_energy


def _check_holds(t, creatures):
    inside = [who for who in creatures if who.engulfed and who is not t.you]
    assert inside == t.level.swallowed
    for who in creatures:
        assert who.held_by or not who.engulfed
        if who.holding:
            assert ground.captive(t, who).held_by == who.id and who.held_by != who.holding
        if who.held_by:
            holder = ground.holder(t, who)
            assert holder.holding == who.id and not holder.engulfed
            assert holder.spot == who.spot if who in inside else adjacent(holder.spot, who.spot)
        if who.engulfed:
            assert not (who.mount or who.ridden or who.holding)


def _check_creature(t, who):
    assert not who.dead and 0 < who.hp <= who.max_hp, (who.form, who.hp, who.max_hp)
    assert INSIDE[who.spot]
    cached = traits_of(t, who)
    unhindered = not cached.isdisjoint(
        {"phases", "amorphous", "insubstantial", "serpentine", "whirly"}
    )
    slight = t.species(who).size == "tiny" or t.catalogue.rules.displaces_anywhere
    carried = who.ridden or who in t.level.swallowed
    assert OPEN[t.level.terrain[who.spot]] or carried or unhindered or slight, who.form
    kept = who.stats
    fresh, who.stats = stats.build(t, who), kept
    stale = [name for name in _STATS if getattr(kept, name) != getattr(fresh, name)]
    assert not stale, f"{who.form} was changed by no door"
    slots = [item.slot for item in who.pack if item.slot]
    assert len(slots) == len(set(slots))


def check_view(interface):
    """What is kept from one screen to the next is what a new view would work out."""
    game, look = interface.game, interface.console.look
    if game.question or game.world.ending:
        return
    fresh, kept, new = View(game.context()), Screen(), Screen()
    assert game.view.inventory() == fresh.inventory()
    assert game.view.chart.glyphs(look) == fresh.chart.glyphs(replace(look))
    interface.picture.draw(kept, interface.console, game.view)
    Picture().draw(new, interface.console, fresh)
    assert kept.cells == new.cells


def check_replay(game):
    """Running the journal again from the last checkpoint gives the very same world."""
    if not game.question and not game.world.ending:
        assert codec.encode(game._replayed()) == codec.encode(game.world)
