"""New monsters: their species, level, temper and gear."""

from palehorse.content.species import Gear, Species
from palehorse.content.terms import ALIGNMENT_SIGN
from palehorse.rules.core import items, movement
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import depths, ground, objects
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.hatred import hates, hatred_of
from palehorse.rules.queries.sight import can_see
from palehorse.rules.rolls.basic import sign
from palehorse.rules.turn import Turn
from palehorse.world.creature import Attitude, Creature
from palehorse.world.geometry import Spot
from palehorse.world.item import Item

_BIRTH_LIMIT = 120


def random_species(t: Turn, symbol: str | None = None) -> Species | None:
    """One that suits the depth and the hero's level. A class is stretched to fit."""
    depth = depths.difficulty(t)
    easiest, hardest = depth // 6, (depth + t.you.level) // 2
    living = [
        species
        for species in t.catalogue.species.values()
        if species.frequency
        and t.world.births.get(species.name, 0) < _BIRTH_LIMIT
        and species.name not in t.world.genocided
    ]
    if symbol is not None:
        kin = [species for species in living if species.symbol == symbol]
        hardest = max(hardest, min((species.difficulty for species in kin), default=0))
        living, easiest = kin, 0
    eligible = [species for species in living if easiest <= species.difficulty <= max(1, hardest)]
    if not eligible:
        return None
    return t.dice.weighted(eligible, [s.frequency + _local_bias(t, s) for s in eligible])


def _local_bias(t: Turn, species: Species) -> int:
    match t.catalogue.dungeon.branches[t.level.place.branch].alignment:
        case "lawful":
            return (species.alignment + 20) // 8
        case "neutral":
            return (20 - abs(species.alignment)) // 4
        case "chaotic":
            return (20 - species.alignment) // 8
    return 0


def level_for(t: Turn, species: Species) -> int:
    base, depth = species.level, depths.difficulty(t)
    level = base - 1 if depth < base else base + (depth - base) // 5
    level += max(0, t.you.level - base) // 4
    return max(0, min(level, 49, 3 * base // 2))


def create(
    t: Turn, species: Species, attitude: Attitude | None = None, equipped: bool = True
) -> Creature:
    """A monster that is not yet anywhere."""
    level = level_for(t, species)
    if species.hit_points:
        hp = species.hit_points(t.dice)
    else:
        hp = t.dice.roll(level, 8) if level else t.dice.die(4)
    attitude = attitude or ("peaceful" if _born_peaceful(t, species) else "hostile")
    monster = Creature(t.world.new_id(), species.name, attitude, level, hp, hp)
    monster.kill_merit = _kill_merit(t, species, attitude != "hostile")
    t.world.births[species.name] = t.world.births.get(species.name, 0) + 1
    if equipped:
        _equip(t, monster, species)
    if "heavy-sleeper" in species.traits and (
        "likes-gold" in species.traits or t.dice.chance(4, 5)
    ):
        monster.intrinsics.append("asleep")
        monster.changed()
    return monster


def spawn(
    t: Turn,
    species: Species | None,
    near: Spot,
    attitude: Attitude | None = None,
    *,
    equipped: bool = True,
) -> Creature | None:
    """Create a monster on or beside a spot, if there is one to make and room for it."""
    if species is None or species.name in t.world.genocided:
        return None
    spot = ground.vacancy_near(t, _stand_in(species), near)
    if spot is None:
        return None
    monster = create(t, species, attitude, equipped)
    movement.put(t, monster, spot)
    return monster


def summon(
    t: Turn, name: str, near: Spot, attitude: Attitude | None = "hostile"
) -> Creature | None:
    """Spawn a named species, wide awake."""
    monster = spawn(t, t.catalogue.species[name], near, attitude)
    if monster:
        monster.intrinsics.clear()
        monster.changed()
    return monster


def spawn_with_company(t: Turn, species: Species | None, near: Spot) -> list[Creature]:
    leader = spawn(t, species, near)
    if leader is None or species is None:
        return []
    # A band is never part peaceful, so those who would have been stay away.
    hostile = sum(not _born_peaceful(t, species) for _ in range(_companions(t, species)))
    others = [spawn(t, species, leader.spot, "hostile") for _ in range(hostile)]
    return [leader, *filter(None, others)]


def raise_undead(t: Turn, near: Spot) -> None:
    for _ in range((depths.difficulty(t) + 1) // 10 + t.dice.die(5)):
        spawn(t, random_species(t, t.dice.pick("ZZZMWV")), near, "hostile")


def spawn_out_of_sight(t: Turn) -> None:
    species = random_species(t)
    if species is None:
        return
    spots = [spot for spot in ground.vacancies(t, _stand_in(species)) if not can_see(t, spot)]
    if spots:
        spawn_with_company(t, species, t.dice.pick(spots))


def _stand_in(species: Species) -> Creature:
    """A body for asking where one of the species could stand."""
    return Creature(0, species.name, "hostile", 0, 1, 1)


def _companions(t: Turn, species: Species) -> int:
    if species.group is None or (species.group == "small" and t.dice.one_in(2)):
        return 0
    count = t.dice.die(10 if species.group == "large" and t.dice.chance(2, 3) else 3)
    level = t.you.level
    return max(1, count // (4 if level < 3 else 2 if level < 5 else 1))


def _is_coaligned(t: Turn, species: Species) -> bool:
    return sign(species.alignment) == ALIGNMENT_SIGN[t.hero.alignment]


def _born_peaceful(t: Turn, species: Species) -> bool:
    traits = species.traits
    if "always-peaceful" in traits or ("unicorn" in traits and _is_coaligned(t, species)):
        return True
    if "always-hostile" not in traits and not traits.isdisjoint(race(t).friendly):
        return True
    if "always-hostile" in traits or not traits.isdisjoint(race(t).hostile):
        return False
    if not _is_coaligned(t, species) or (species.alignment < 0 and objects.has_amulet(t, t.you)):
        return False
    if "minion" in traits:
        return t.hero.record >= 0
    trusts = not t.dice.one_in(16 + max(t.hero.record, -15))
    return trusts and not t.dice.one_in(2 + abs(species.alignment))


def _kill_merit(t: Turn, species: Species, peaceful: bool) -> int:
    zeal = abs(species.alignment)
    if "always-peaceful" in species.traits:
        return (-3 if peaceful else 3) * max(5, zeal)
    if "always-hostile" in species.traits:
        return 0 if _is_coaligned(t, species) else max(5, zeal)
    if _is_coaligned(t, species):
        return (-3 if peaceful else 1) * max(3, zeal)
    return zeal


def roll_gear(t: Turn, kit: tuple[Gear, ...]) -> list[Item]:
    chosen = [gear for gear in kit if t.dice.chance(*gear.odds)]
    return [_piece(t, name, gear) for gear in chosen for name in t.dice.pick(gear.one_of)]


def _piece(t: Turn, name: str, gear: Gear) -> Item:
    item = new_items.make(t, name)
    item.material = gear.material or item.material
    if gear.quantity:
        item.quantity = gear.quantity(t.dice)
    elif (weapon := t.kind(item).weapon) and weapon.use in ("ammunition", "missile"):
        item.quantity = t.dice.between(3, 14)
    return item


def _suit_to(t: Turn, monster: Creature, item: Item) -> None:
    """A monster is not born with gear that it cannot bear to use."""
    kind = t.kind(item)
    if hates(t, monster, item) and (kind.weapon or kind.category in ("armor", "amulet")):
        odds = objects.material_odds(t, kind)
        bearable = [name for name in odds if odds[name] and not hatred_of(t, monster, name)]
        if bearable:
            item.material = t.dice.weighted(bearable, [odds[name] for name in bearable])


def _equip(t: Turn, monster: Creature, species: Species) -> None:
    for item in roll_gear(t, t.catalogue.gear[species.gear]) if species.gear else ():
        _suit_to(t, monster, item)
        held = items.give(t, monster, item)
        armor = t.kind(held).armor
        if armor and not monster.using(armor.slot) and not hates(t, monster, held):
            items.equip(t, monster, held, armor.slot)
    depth = max(1, depths.difficulty(t))
    if any(attack.harm == "steal-gold" for attack in species.attacks):
        items.give(t, monster, new_items.gold(t, t.dice.roll(depth, 30)))
    elif "likes-gold" in species.traits and t.dice.one_in(5):
        items.give(t, monster, new_items.gold(t, t.dice.roll(depth, 5 if monster.pack else 10)))
