"""The level that a dead hero leaves for a later one to find."""

from collections.abc import Iterator

import msgspec

from palehorse.content.packs import fingerprint
from palehorse.content.terms import CURSED
from palehorse.content.terrain import Terrain
from palehorse.dice import SeededDice
from palehorse.levels import bones_plan
from palehorse.levels.mechanisms import shapes
from palehorse.rules.context import Context
from palehorse.rules.core import alter, death, holds, items, movement, status
from palehorse.rules.making import changes, monsters, outfits
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects, vitals
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.shops import ledger, pursuit, theft
from palehorse.state import codec
from palehorse.state.creature import Creature
from palehorse.state.ending import Ending
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.level import Engraving, Level, Memory, Room
from palehorse.state.place import Place

_FOUND_ONE_IN = 3
_NEVER_LEFT = frozenset(
    {"harasses", "stony-gaze", "quest-leader", "quest-nemesis", "covets-candelabrum"}
)


class Bones(msgspec.Struct):
    level: Level
    turn: int
    design: str | None = None
    """The drawn level that it is, or nothing. Older bones do not say."""


def name_of(t: Context, place: Place) -> str | None:
    """What this game's bones from a place are filed under, if it can have any."""
    site = _site(t, place)
    return site and _shelves(t, site)[0]


def _site(t: Context, place: Place) -> str | None:
    plan, branch = t.world.plan[place.branch], t.catalogue.branches[place.branch]
    design, left = depths.design(t, place), len(plan.makers) - place.floor
    flags = (*branch.flags, *(design.flags if design else ()))
    forks = any(other.entered_from == place for other in t.world.plan.values())
    way_in = branch.entrance if place.floor == 1 else None
    portal = (design and design.portal_to) or (way_in and way_in.by == "portal")
    if left <= branch.sealed or branch.rises or forks or portal or "no-bones" in flags:
        return None
    if place.floor in plan.omens:
        return None
    landmark = next((name for name, floor in plan.names.items() if floor == place.floor), None)
    return f"{place.branch}-{landmark or place.floor}"


def _shelves(t: Context, site: str) -> list[str]:
    """Where this game may find bones, its own first. Any game can use the classic game's."""
    ruleset = t.world.ruleset
    names = [f"additions-{site}", site] if ruleset.additions else [site]
    # They may hold what only those packs have; and a pack's names need not suit a file.
    return [f"packs-{fingerprint(ruleset.packs, n)}" if ruleset.packs else n for n in names]


def leave(t: Context) -> tuple[str, bytes] | None:
    """Given a copy of a world whose hero has just died."""
    world, ending, name = t.world, t.world.ending, name_of(t, t.level.place)
    if not world.leaves_bones or ending is None or ending.outcome != "died" or name is None:
        return None
    if t.you.engulfed or "genocide" in ending.cause or t.dice.one_in(1 + t.level.depth // 4):
        return None
    for who in ground.everyone(t):  # ids mean nothing in another game
        holds.end_all(t, who)
        who.mind.target = 0
    _lay_out_the_dead(t, ending)
    _let_time_pass(t)
    design = depths.design(t, t.level.place)
    return name, codec.encode(Bones(t.level, world.turn, design.name if design else ""))


def _lay_out_the_dead(t: Context, ending: Ending) -> None:
    you, spot, heir = t.you, t.you.spot, theft.heir(t)
    goods, you.pack, you.spot = you.pack, [], 0
    for item in goods:
        item.slot, item.extra.invoked, item.extra.tether = None, False, 0
        item.blessing = (
            CURSED if item.kind != t.staples.gold and t.dice.chance(4, 5) else item.blessing
        )
    if heir:
        for item in goods if heir.floor else ():  # a keeper who is far from home takes them there
            items.place(t, spot if spot in heir.floor else heir.post, item)
        goods = []
    if ending.petrified:
        statue = items.place(t, spot, new_items.plain(t, t.staples.statue))
        statue.species, statue.name, statue.contents = t.staples.human, t.hero.name, goods
    else:
        _raise_the_dead(t, ending, spot, goods)
    if (steed := movement.unhorse(you)) and (room := ground.vacancy_near(t, steed, spot)):
        movement.put(t, steed, room)


def _raise_the_dead(t: Context, ending: Ending, spot: Spot, goods: list[Item]) -> None:
    you, risen = t.you, _risen_form(t, ending)
    shade = monsters.spawn(
        t, t.catalogue.species[risen or t.staples.ghost], spot, "hostile", equipped=False
    )
    if shade:
        shade.name = t.hero.name if risen else f"{t.hero.name}'s ghost"
        shade.level, shade.hp, shade.max_hp = you.level, you.max_hp, you.max_hp
        status.give(t, shade, "asleep")
    for item in goods:
        if shade and risen:
            outfits.put_to_use(t, shade, item)
        else:
            items.place(t, spot, item)
    body = t.catalogue.species.get(race(t).kin or "")
    if not risen and body and ground.has_floor(t, spot):
        items.place(t, spot, new_items.corpse(t, body)).name = t.hero.name
    if t.level.terrain[spot] == Terrain.FLOOR and spot not in t.level.traps:
        t.level.terrain[spot] = Terrain.GRAVE
        t.level.engravings[spot] = Engraving(f"{t.hero.name}, {ending.cause}", "headstone")


def _risen_form(t: Context, ending: Ending) -> str:
    killer = t.catalogue.species.get(ending.killer)
    if "slime" in ending.cause and "turned" in ending.cause:
        return t.staples.slime
    if killer is None or "undead" not in killer.traits:
        return ""
    open_to_race = (each for each in t.staples.risings if each.kin in {None, race(t).kin})
    return next((each.form for each in open_to_race if killer.is_among([each.killer])), "")


def _let_time_pass(t: Context) -> None:
    level, companion = t.level, t.world.bond.creature if t.world.bond else 0
    for who in list(level.monsters.values()):
        own = t.catalogue.species[who.true_form or who.form]
        shop = pursuit.shop_of(t, who)
        if shop and shop.home:
            level.shops.remove(shop)
            movement.lift_off(t, who)
        elif not _NEVER_LEFT.isdisjoint(own.traits) or who.id == companion:
            death.remove(t, who)
        elif who.pet:
            who.pet, who.attitude = None, "hostile"
    for shop in level.shops:
        shop.lots, shop.debts, shop.credit, shop.robbed = {}, [], 0, 0
        shop.grudge = shop.visited = shop.has_customer = False
    for item in _everything(level):
        _estrange(t, item)
    for trap in level.traps.values():
        trap.seen, trap.own = t.catalogue.traps[trap.kind].obvious, False
    for room in level.rooms:
        room.spent |= room.staged and room.entered and _is_spent(t, room)
        room.entered = False
    for works in level.works:
        shapes.relent(t, works)
        works.declined = []
    for thaw in level.thaws:
        if thaw.dry and level.terrain[thaw.spot] == Terrain.ICE:
            level.shape(thaw.spot, Terrain.FLOOR)
    level.stampede, level.risings = None, []
    level.memory, level.clouds, level.thaws, level.escort, level.warned = (
        Memory(),
        [],
        [],
        None,
        False,
    )


def _is_spent(t: Context, room: Room) -> bool:
    """One of its mechanisms has worked, or the monsters that it began with are all gone."""
    design = t.catalogue.themed_rooms[room.theme]
    worked = {name for each in t.level.works if each.design == room.theme for name in each.worked}
    if any(name in worked and each.when != "dealt" for name, each in design.mechanisms.items()):
        return True
    cast = {name for each in design.place for name in each.monster}
    left = {who.true_form or who.form for who in t.level.monsters.values() if who.spot in room}
    return bool(cast) and cast <= t.catalogue.species.keys() and cast.isdisjoint(left)


def _creatures(level: Level) -> list[Creature]:
    return [each for who in level.monsters.values() for each in (who, who.mount) if each]


def _heaps(level: Level) -> list[list[Item]]:
    return [*level.piles.values(), *level.buried.values(), *(who.pack for who in _creatures(level))]


def _everything(level: Level) -> Iterator[Item]:
    disguises = [who.disguise for who in level.monsters.values() if who.disguise]
    return (item for heap in (*_heaps(level), disguises) for item in objects.nested(heap))


def _estrange(t: Context, item: Item) -> None:
    """Nothing is known about it, and it is nobody's."""
    item.known.seen = item.known.blessing = item.known.enchantment = item.known.proof = False
    item.known.lock = item.known.contents = item.ownership.yours = item.ownership.thrown = (
        item.extra.shackled
    ) = False
    item.ownership.lot, item.letter, item.ownership.feat = 0, "", ""
    kind = t.kind(item)
    if "unique" in kind.tags and kind.lookalike:
        changes.become(t, item, kind.lookalike)
        item.blessing, item.lit, item.timer, item.extra.candles = CURSED, False, None, 0


def unearth(t: Context, place: Place) -> bool:
    """Make waiting bones the current level, if there are any. Returns whether there were."""
    world = t.world
    site = _site(t, place) if world.leaves_bones else None
    if site is None or (bones := _claim(t, _shelves(t, site))) is None:
        return False
    t.level = world.level = bones.level
    t.you.spot = 0
    _drop_the_unknown(t)
    _resite(t, place)
    bones_plan.fit_in(t, bones.design)
    _renumber(t, world.turn - bones.turn)
    _meet_afresh(t)
    ledger.take_stock(t, by_hero=False)
    return True


def _claim(t: Context, names: list[str]) -> Bones | None:
    """Any that are claimed and not used go back when the game ends."""
    if t.claim_bones is None or not SeededDice(t.world.seed, names[-1]).one_in(_FOUND_ONE_IN):
        return None
    for name in names:
        if (body := t.claim_bones(name)) is not None:
            bones = msgspec.msgpack.decode(body, type=Bones, dec_hook=codec.afresh)
            if not bones_plan.repeats_a_room(t, bones.level):
                t.world.bones_found.append(name)
                return bones
    return None


def _drop_the_unknown(t: Context) -> None:
    """The dead hero may have had another ruleset."""
    content, level = t.catalogue, t.level
    for who in list(level.monsters.values()):
        known = all(form in content.species for form in (who.form, who.true_form or who.form))
        if who.mount and who.mount.form not in content.species:
            movement.unhorse(who)
        if not known or ("unique" in t.species(who).traits and who.form in t.world.births):
            movement.lift_off(t, who)
    for heap in [*_heaps(level), *(item.contents for item in _everything(level))]:
        heap[:] = [
            i
            for i in heap
            if i.kind in content.objects and (not i.species or i.species in content.species)
        ]
    level.piles = {spot: pile for spot, pile in level.piles.items() if pile}


def _resite(t: Context, place: Place) -> None:
    level, was = t.level, t.level.place
    for spot, to in level.stairs.items():
        within = to is not None and to.branch == was.branch
        moved = Place(place.branch, place.floor + to.floor - was.floor) if to and within else None
        level.stairs[spot] = moved or t.world.plan[place.branch].entered_from
    level.place, level.depth = place, depths.depth_of(t, place)


def _renumber(t: Context, delay: int) -> None:
    world, level = t.world, t.level
    keepers = {shop.keeper: shop for shop in level.shops}
    for who in _creatures(level):
        shop, who.id = keepers.get(who.id), world.new_id()
        world.births[who.form] = world.births.get(who.form, 0) + 1
        if shop:
            shop.keeper, shop.breaches = who.id, {}
    for works in level.works:
        works.worked_at += delay
    for item in _everything(level):
        item.id, item.made, item.extra.chilled = (
            world.new_id(),
            item.made + delay,
            world.turn * bool(item.extra.chilled),
        )
        if item.timer:
            item.timer.due += delay
        _naturalise(t, item)


def _meet_afresh(t: Context) -> None:
    """Friendships and grudges were with the dead hero, who may have had another race and god."""
    for who in _creatures(t.level):
        own = t.catalogue.species[who.true_form or who.form]
        who.attitude = "peaceful" if monsters.born_peaceful(t, own) else "hostile"
        who.attitude = bones_plan.cast_as(t, who) or who.attitude
        who.origin.kill_merit = vitals.kill_merit(t, who)


def _naturalise(t: Context, item: Item) -> None:
    """Looks are dealt afresh each game, and there is only one of each artifact."""
    kind, artifact = t.kind(item), t.artifact(item)
    if kind.shuffled and not kind.materials:
        alter.recast(t, item, objects.base_material(t, kind).name)
    if artifact and (artifact.name in t.world.artifacts or objects.coveted_as(t, item)):
        item.artifact = item.name = ""
    elif artifact:
        t.world.artifacts.append(artifact.name)
