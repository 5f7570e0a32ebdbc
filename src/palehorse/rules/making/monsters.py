"""New monsters: their species, temper and first shape."""

from typing import Final

from palehorse.content.schema.rooms import Lair
from palehorse.content.schema.species import Species
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, movement, status
from palehorse.rules.making import guises, natives, outfits
from palehorse.rules.queries import artifacts, objects, vitals
from palehorse.rules.queries.attributes import race
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import bestiary
from palehorse.state.creature import Attitude, Creature
from palehorse.state.geometry import Spot

_WELL_MEANING: Final[frozenset[Trait]] = frozenset(
    {"always-peaceful", "quest-leader", "quest-guardian"}
)


def random_species(t: Context, symbol: str | None = None) -> Species | None:
    """One that suits the depth and the hero's level. A class may give one that is harder."""
    own = t.catalogue.branches[t.level.place.branch].natives
    if own and symbol is None:
        choice = t.dice.weighted(list(own), list(own.values()))
        named = t.catalogue.species.get(choice)
        if named and not bestiary.is_gone(t, named):
            return named
        symbol = named.symbol if named else None if choice == "random" else choice
    if symbol:
        return natives.of_class(t, symbol)
    options = natives.eligible(t)
    if "primitive" in t.level.flags:
        options = [species for species in options if species.symbol.isupper()]
    return natives.draw(t, options)


def species_like(t: Context, choice: str) -> Species | None:
    """By name, by class symbol, or "random"."""
    if choice == "random":
        return random_species(t)
    return t.catalogue.species.get(choice) or random_species(t, choice) or _never_random(t, choice)


def _never_random(t: Context, symbol: str) -> Species | None:
    """A class that never turns up by chance, such as the fish, can still be asked for."""
    kin = [s for s in bestiary.of_class(t, symbol) if not bestiary.is_gone(t, s)]
    common = [s for s in kin if "unique" not in s.traits and not s.part_of]
    is_unborn = not any(s.frequency for s in bestiary.of_class(t, symbol))
    return t.dice.pick(common) if common and is_unborn else None


def tenant(t: Context, lair: Lair) -> str:
    """Who might live in such a room, as `species_like` takes it."""
    depth = max(1, depths.difficulty(t))
    if lair.graded:
        roll = t.dice.below(60) + t.dice.below(3 * depth)
        return next(name for name, least in lair.graded.items() if roll >= least)
    usual = t.dice.weighted(list(lair.tenants), list(lair.tenants.values()))
    for other in [each for each in lair.intruders if each.instead_of == usual]:
        if t.dice.below(depth) > other.beyond and t.dice.chance(other.percent, 100):
            return other.monster
    return usual


def create(
    t: Context, species: Species, attitude: Attitude | None = None, equipped: bool = True
) -> Creature:
    """A monster that is not yet anywhere."""
    level = vitals.level_for(t, species)
    hp = vitals.hit_points(t, species, level)
    attitude = attitude or ("peaceful" if born_peaceful(t, species) else "hostile")
    monster = Creature(t.world.new_id(), species.name, attitude, level, hp, hp)
    monster.origin.kill_merit = vitals.kill_merit(t, monster)
    status.start_afresh(monster, *_first_state(t, species, attitude))
    monster.true_form = species.name if "shapeshifter" in species.traits else ""
    monster.length = t.dice.below(5) if "segmented" in species.traits else 0
    monster.mind.known_traps = ["pit", "hole"] if "sokoban" in t.level.flags else []
    t.world.births[species.name] = t.world.births.get(species.name, 0) + 1
    if equipped and "primitive" not in t.level.flags:
        outfits.equip(t, monster, species)
    if equipped and species.rides:
        steed = t.catalogue.species[species.rides]
        movement.seat(t, monster, create(t, steed, attitude, equipped=False))
    return monster


def _first_state(t: Context, species: Species, attitude: Attitude) -> list[Trait]:
    traits = species.traits
    state: list[Trait] = []
    if "inferno" in t.level.flags and species.symbol == "B":
        state.append("fast")
    if "heavy-sleeper" in traits and ("miserly" in traits or t.dice.chance(4, 5)):
        state.append("asleep")
    if "waits-to-see" in traits or "waits-to-talk" in traits:
        state.append("waiting")
    if "takes-bribes" in traits and attitude == "peaceful":
        state.append("invisible")
    return state


def spawn(
    t: Context,
    species: Species | None,
    near: Spot,
    attitude: Attitude | None = None,
    *,
    equipped: bool = True,
) -> Creature | None:
    """Create a monster on or beside a spot, if there is one to make and room for it."""
    if species and species.part_of:
        species = t.catalogue.species[species.part_of]
    if species is None or species.name in t.world.genocided:
        return None
    spot = ground.vacancy_near(t, _stand_in(species), near)
    if spot is None:
        return None
    monster = create(t, species, attitude, equipped)
    movement.put(t, monster, spot)
    if equipped:
        guises.put_on_first(t, monster)
    bring_escort(t, monster)
    return monster


def summon(
    t: Context, name: str, near: Spot, attitude: Attitude | None = "hostile"
) -> Creature | None:
    """Spawn a named species, wide awake and in plain sight."""
    monster = spawn(t, t.catalogue.species[name], near, attitude)
    if monster:
        attitudes.rouse(t, monster)
        monster.mind.guess = t.you.spot
    return monster


def divide(t: Context, parent: Creature, near: Spot = 0) -> Creature | None:
    """Split off a copy, which takes half of the parent's present hit points."""
    species = t.species(parent)
    if parent.hp <= 1 or parent.dead or bestiary.is_gone(t, species):
        return None
    mood: Attitude = "hostile" if parent.attitude == "hostile" else "peaceful"
    copy = spawn(t, species, near or parent.spot, mood, equipped=False)
    if copy:
        copy.level, copy.max_hp, copy.origin.cloned = (
            vitals.bodily_level(t, parent),
            parent.max_hp,
            True,
        )
        copy.hp = parent.hp // 2
        parent.hp -= copy.hp
        if _is_on_the_heros_side(t, parent):
            attitudes.tame(t, copy)
    return copy


def spawn_with_company(t: Context, species: Species | None, near: Spot) -> list[Creature]:
    leader = spawn(t, species, near)
    return [leader, *bring_company(t, leader)] if leader else []


def spawn_any(t: Context, near: Spot) -> Creature | None:
    """Whatever comes, with its band if it has one."""
    return next(iter(spawn_with_company(t, random_species(t), near)), None)


def bring_company(t: Context, leader: Creature) -> list[Creature]:
    species = t.catalogue.species[leader.true_form or leader.form]
    # A band is never part peaceful, so those who would have been stay away.
    hostile = sum(not born_peaceful(t, species) for _ in range(_companions(t, species)))
    others = [spawn(t, species, leader.spot, "hostile") for _ in range(hostile)]
    for name in species.retinue if leader.attitude == "hostile" else ():
        if not bestiary.is_gone(t, follower := t.catalogue.species[name]):
            others.append(spawn(t, follower, leader.spot, "hostile"))
    return list(filter(None, others))


def raise_undead(t: Context, near: Spot) -> None:
    for _ in range((depths.difficulty(t) + 1) // 10 + t.dice.die(5)):
        spawn(t, random_species(t, t.dice.pick("ZZZMWV")), near, "hostile")


def spawn_out_of_sight(t: Context) -> None:
    is_closed = "timeless" in t.level.flags or "no-wanderers" in t.level.flags
    species = None if is_closed else random_species(t)
    if species and (spot := ground.unseen_vacancy(t, _stand_in(species))):
        spawn_with_company(t, species, spot)


def _stand_in(species: Species) -> Creature:
    """A body for asking where one of the species could stand."""
    return Creature(0, species.name, "hostile", 0, 1, 1)


def _companions(t: Context, species: Species) -> int:
    if species.group is None or (species.group == "small" and t.dice.one_in(2)):
        return 0
    count = t.dice.die(10 if species.group == "large" and t.dice.chance(2, 3) else 3)
    level = t.you.level
    return max(1, count // (4 if level < 3 else 2 if level < 5 else 1))


def born_peaceful(t: Context, species: Species) -> bool:
    traits, coaligned = species.traits, species.side == t.hero.alignment
    if "takes-bribes" in traits:
        return not artifacts.has_quirk(t, t.you.using("weapon"), "galls-demons")
    if not _WELL_MEANING.isdisjoint(traits) or ("unicorn" in traits and coaligned):
        return True
    if "always-hostile" in traits or "quest-nemesis" in traits or has(t, t.you, "dreaded"):
        return False
    if not traits.isdisjoint(race(t).friendly):
        return True
    if not coaligned or not traits.isdisjoint(race(t).hostile):
        return False
    if species.alignment < 0 and objects.has_amulet(t, t.you):
        return False
    if "minion" in traits:
        return t.hero.faith.record >= 0
    trusts = not t.dice.one_in(16 + max(t.hero.faith.record, -15))
    return trusts and not t.dice.one_in(2 + abs(species.alignment))


def bring_escort(t: Context, rider: Creature) -> None:
    escort = t.catalogue.rules.escort
    species = t.catalogue.species.get(escort.monster)
    due = escort.role == t.hero.role and has(t, rider, "rider")
    for _ in range(escort.count if due and species and "rider" not in species.traits else 0):
        spawn(t, species, rider.spot, "hostile")


def set_level(t: Context, monster: Creature, level: int) -> None:
    """Make a champion of it."""
    monster.level = level
    monster.hp = monster.max_hp = t.dice.roll(level, 10) + 30 + t.dice.die(30)


def _is_on_the_heros_side(t: Context, who: Creature) -> bool:
    return who.pet is not None or who is t.you
