"""Checks that every entry which names another names one that exists, and that looks go round."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from palehorse.content.reading import ContentError
from palehorse.content.schema.places import Placement, SpecialLevel
from palehorse.content.suggestions import hint
from palehorse.content.terms import CATEGORIES

if TYPE_CHECKING:
    from palehorse.content.catalogue import Catalogue

Reference = tuple[str, str | None, Collection[str]]
"""Who names it, the name, and where it must be."""


def check(c: "Catalogue") -> None:
    for where, name, table in _references(c):
        if name and name not in table:
            raise ContentError(f"{where} names {name!r}, which does not exist.{hint(name, table)}")
    for pool, looks in c.appearances.items():
        kinds = sum(kind.shuffled == pool for kind in c.objects.values())
        if kinds > len(looks):
            raise ContentError(f"appearances.toml, {pool}: {kinds} types share {len(looks)} looks.")


def _references(c: "Catalogue") -> Iterator[Reference]:
    yield "escort.role", c.rules.escort.role, c.roles
    yield from _monster_references(c)
    yield from _object_references(c)
    for role in c.roles.values():
        yield role.name, role.pet, c.species
        yield from ((role.name, item.kind, c.objects) for item in role.kit)
        yield from ((role.name, name, c.objects) for name in role.never_in_kit)
        gifts = (name for god in role.gods.values() for name in god.crown_gifts)
        yield from ((role.name, name, c.artifacts) for name in gifts)
    for race in c.races.values():
        yield race.name, race.kin, c.species
        yield race.name, race.spell, c.objects
        kits = (race.kit, *(sex.kit for sex in race.sexes.values()))
        yield from ((race.name, item.kind, c.objects) for kit in kits for item in kit)
    yield from _place_references(c)
    yield from _victim_references(c)
    yield from _trap_references(c)


def _victim_references(c: "Catalogue") -> Iterator[Reference]:
    victims = c.dungeon.victims
    yield from (("victims", name, c.species) for name in (*victims.species, *victims.keepsakes))
    for things in (*victims.traps.values(), *victims.keepsakes.values()):
        yield from (("victims", name, c.objects) for name in things)


def _trap_references(c: "Catalogue") -> Iterator[Reference]:
    symbols = {species.symbol for species in c.species.values()}
    for trap in c.traps.values():
        yield trap.name, trap.tenant, c.species
        yield from ((trap.name, name, [*c.species, *symbols]) for name in trap.torn_by)


def _monster_references(c: "Catalogue") -> Iterator[Reference]:
    for species in c.species.values():
        kin = (species.grows_into, species.corpse_of, species.hatches_as, species.other_shape)
        for other in (*kin, species.part_of, *species.shapes, *species.pack):
            yield species.name, other, c.species
        yield species.name, species.gear, c.gear
        yield from ((species.name, name, c.objects) for name in species.holding)
        yield species.name, species.made_of, c.materials
        yield species.name, species.voice, c.voices
        if species.rubble:
            yield from ((species.name, name, c.objects) for name in species.rubble.usual)
    things = {*c.objects, *c.artifacts, *CATEGORIES}
    remains = [(species.name, species.remains) for species in c.species.values()]
    for where, kit in (*remains, *c.gear.items()):
        yield from ((where, gear.material, c.materials) for gear in kit)
        yield from ((where, name, c.dungeon.branches) for g in kit for name in g.odds_if_settled)
        yield from ((where, gear.shut_in, c.species) for gear in kit)
        for name in (name for gear in kit for choice in gear.one_of for name in choice):
            material, _, rest = name.partition(" ")
            yield where, rest if material in c.materials and rest in things else name, things
    lists = c.bestiary
    yield from (("bestiary.toml", name, c.species) for name in lists.nasties)
    for supply in (*lists.offence, *lists.defence, *lists.advantage):
        yield "bestiary.toml", supply.item, c.objects


def _object_references(c: "Catalogue") -> Iterator[Reference]:
    for kind in c.objects.values():
        yield kind.name, kind.material, c.materials
        yield kind.name, kind.materials, c.material_lists
        yield kind.name, kind.shuffled, c.appearances
        yield kind.name, kind.sets, c.traps
        yield kind.name, kind.flesh_of, c.species
        yield kind.name, kind.spell.also_teaches if kind.spell else None, c.objects
        yield kind.name, kind.recharge, c.recharging
        for other in (kind.hardens_into, kind.softens_into, kind.lookalike):
            yield kind.name, other, c.objects
    for artifact in c.artifacts.values():
        yield artifact.name, artifact.base, c.objects
        yield artifact.name, artifact.material, c.materials
    for name, odds in c.material_lists.items():
        yield from ((name, material, ["base", *c.materials]) for material in odds)
    for mixture in c.alchemy.mixtures:
        for name in (*mixture.these, *mixture.those, *mixture.gives):
            yield "alchemy.toml", name, ["chance", *c.objects]
    wishable = {*c.objects, *c.artifacts}
    yield from (("wishes.toml", name, wishable) for name in c.wish_words.aliases.values())


def _place_references(c: "Catalogue") -> Iterator[Reference]:
    monsters = {"random", *c.species, *(species.symbol for species in c.species.values())}
    items = {"random", *c.objects, *c.artifacts, *CATEGORIES}
    stocks = {"maze-stock": c.dungeon.maze_stock}
    stocks |= {name: level.place for name, level in c.levels.items()}
    for lair in c.lairs.values():
        stocks[lair.name] = lair.each
        yield from ((lair.name, n, monsters) for n in (*lair.tenants, *lair.graded, *lair.rulers))
        for other in lair.intruders:
            yield lair.name, other.monster, monsters
            yield lair.name, other.instead_of, lair.tenants
    for trade in c.trades.values():
        yield from ((trade.name, name, {"vegetarian", *items}) for name in trade.stock)
    for branch in c.dungeon.branches.values():
        stocks[branch.name] = branch.stock
        yield branch.name, branch.entrance.branch if branch.entrance else None, c.dungeon.branches
        for mark in branch.landmarks:
            yield from ((branch.name, name, c.levels) for name in (*mark.level, *mark.then))
    for level in c.levels.values():
        yield level.name, level.portal_to, c.levels
        yield level.name, level.home_of, c.species
        yield from ((level.name, each.lair, c.lairs) for each in level.regions.values())
        yield from (
            (level.name, each.shop, ["random", *c.trades]) for each in level.regions.values()
        )
    for where, stock in stocks.items():
        for each in _nested(stock):
            things = [name for name in (*each.item, *each.holding) if not name.startswith("wish: ")]
            yield from ((where, at, _marks(c.levels.get(where))) for at in each.marks)
            yield from ((where, name, monsters) for name in each.monster)
            yield from ((where, name, items) for name in things)
            yield where, each.kit, c.gear


def _nested(placements: tuple[Placement, ...]) -> Iterator[Placement]:
    for each in placements:
        yield each
        yield from _nested(each.then + each.inside)


def _marks(level: SpecialLevel | None) -> list[str]:
    if level is None:
        return []
    return [
        "up",
        "down",
        "landing",
        "outside",
        *level.regions,
        *(s.mark or "" for s in level.legend.values()),
    ]
