"""Carries out the placements of a drawn level or a branch."""

from itertools import product

from palehorse.content.places import Placement
from palehorse.content.terms import CATEGORIES, Alignment
from palehorse.content.terrain import LIQUIDS, OPEN
from palehorse.dungeon import masonry, stock
from palehorse.dungeon.special import Marks
from palehorse.rules.core import items, status
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters, outfits, traps
from palehorse.rules.turn import Turn
from palehorse.world.geometry import Spot
from palehorse.world.item import Item
from palehorse.world.level import Engraving


def follow(t: Turn, placements: tuple[Placement, ...], marks: Marks) -> None:
    for placement in placements:
        if placement.floors and t.level.place.floor not in placement.floors:
            continue
        gods: tuple[Alignment | None, ...] = placement.gods or (None,)
        for mark, god in product(placement.marks or ("",), gods):
            if t.dice.chance(placement.percent, 100):
                _carry_out(t, placement, marks.get(mark, []) if mark else None, god)


def _carry_out(t: Turn, placement: Placement, at: list[Spot] | None, god: Alignment | None) -> None:
    options = placement.monster or placement.item or placement.trap or ("",)
    if placement.deal:
        for choice, spot in zip(t.dice.shuffled(options), at or (), strict=False):
            _put(t, placement, choice, spot, god)
        return
    for _ in range(placement.count(t.dice) if placement.count else 1):
        if spots := _candidates(t, placement, at):
            _put(t, placement, t.dice.pick(options), t.dice.pick(spots), god)


def _candidates(t: Turn, placement: Placement, at: list[Spot] | None) -> list[Spot]:
    level = t.level
    if at is None:
        return [spot for spot in masonry.bare_floor(level) if spot not in level.landing]
    if placement.trap:
        return masonry.bare_floor(level, at)
    if placement.monster:
        return [spot for spot in at if spot not in level.monsters] or at
    return [spot for spot in at if OPEN[level.terrain[spot]] and level.terrain[spot] not in LIQUIDS]


def _put(t: Turn, placement: Placement, choice: str, spot: Spot, god: Alignment | None) -> None:
    if placement.monster:
        _put_monster(t, placement, choice, spot, god)
    elif placement.item:
        item = _item(t, choice)
        if item.kind != "boulder" or spot not in t.level.monsters:
            items.place(t, spot, item)
    elif placement.trap:
        kind = traps.random_trap(t) if choice == "random" else t.catalogue.traps[choice].name
        traps.lay(t, spot, kind)
    if placement.engraving:
        t.level.engravings[spot] = Engraving(placement.engraving, "burned")


def _put_monster(
    t: Turn, placement: Placement, choice: str, spot: Spot, god: Alignment | None
) -> None:
    species = t.catalogue.species.get(choice) or monsters.random_species(
        t, None if choice == "random" else choice
    )
    attitude = placement.attitude
    if attitude == "by-faith":
        attitude = "peaceful" if god == t.hero.alignment else "hostile"
    monster = monsters.spawn(t, species, spot, attitude, equipped=placement.kit is None)
    if monster is None:
        return
    monster.god = god
    stock.settle_in(t, monster)
    if placement.level:
        monsters.season(t, monster, placement.level(t.dice))
    if placement.kit:
        outfits.issue_kit(t, monster, t.catalogue.gear[placement.kit])
    for name in placement.holding:
        items.give(t, monster, _item(t, name))
    if placement.asleep:
        status.give(t, monster, "asleep")
    if placement.company and t.dice.chance(placement.company, 100):
        monsters.spawn(t, monsters.random_species(t), spot, "hostile")


def _item(t: Turn, choice: str) -> Item:
    if choice in t.catalogue.artifacts:
        return outfits.named(t, choice)
    if choice in t.catalogue.objects:
        return new_items.make(t, choice)
    return new_items.random_find(t, next((c for c in CATEGORIES if c == choice), None))
