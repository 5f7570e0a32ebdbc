"""What follows a monster's death, in the order that `reactions` lists."""

from typing import Final

from palehorse.content.schema.species import Rubble, Species
from palehorse.content.terms import SIZE_RANK
from palehorse.rules.combat.harms import grips
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import alter, conduct, growth, harm, items, knowledge, status
from palehorse.rules.effects import blasts
from palehorse.rules.effects.flesh import maturing
from palehorse.rules.making import items as new_items
from palehorse.rules.making import outfits
from palehorse.rules.queries import objects
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import hear, tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.rolls.growth import kill_worth
from palehorse.rules.rolls.riders import dwindled
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_OLD_CORPSE: Final = 100


def leave_remains(t: Context, victim: Creature, cause: Cause) -> None:
    species = t.species(victim)
    if cause.petrifies:
        _leave_statue(t, victim)
        return
    if _drops_treasure(t, victim, cause):
        _treasure(t, victim)
    if not cause.remains and "rider" not in species.traits:
        return
    for line in species.remains:
        for item in outfits.roll_gear(t, (line,), victim):
            item.blessing = item.enchantment = 0
            alter.recast(t, item, line.material or objects.base_material(t, t.kind(item)).name)
            item.quantity = 1 if t.kind(item).food else item.quantity
            if item.kind == t.staples.statue:
                new_items.give_species(t, item, species)
            items.drop(t, victim.spot, item)
    if species.rubble and species.made_of:
        for _ in range(species.rubble.count(t.dice)):
            items.drop(t, victim.spot, _fragment(t, species.rubble, species.made_of))
    if _leaves_corpse(t, victim, species):
        former = t.catalogue.species[species.corpse_of or species.name]
        body = new_items.corpse(t, former, _OLD_CORPSE if species.corpse_of else 0, victim.max_hp)
        body.name, body.remains.was_tame = victim.name, victim.pet is not None
        items.drop(t, victim.spot, body)


def _drops_treasure(t: Context, victim: Creature, cause: Cause) -> bool:
    """Only for the hero's own kills."""
    traits = t.species(victim).traits
    bare = victim.origin.cloned or not traits.isdisjoint(("no-corpse", "empty-handed"))
    bare |= "primitive" in t.level.flags
    spent = "rider" in traits and _is_played_out(t, victim)
    return cause.by is t.you and not bare and not spent and t.dice.one_in(6)


def _is_played_out(t: Context, victim: Creature) -> bool:
    farmable = has(t, victim, "rider") and t.catalogue.rules.revival.farmable
    return (victim.origin.revived or victim.origin.cloned) and not farmable


def _leave_statue(t: Context, victim: Creature) -> None:
    statue = new_items.plain(t, t.staples.statue)
    statue.species, statue.name = victim.form, victim.name
    for item in list(victim.pack):
        loose = items.take(t, victim, item)
        if objects.is_indestructible(t, loose) or loose.kind == t.staples.boulder or loose.lit:
            items.drop(t, victim.spot, loose)
        else:
            items.put_in(t, statue, loose)
    items.drop(t, victim.spot, statue)


def _fragment(t: Context, rubble: Rubble, material: str) -> Item:
    item = new_items.random_item(t)
    kind = t.kind(item)
    too_easy = kind.category in ("potion", "scroll", "spellbook")
    if too_easy or material not in objects.legal_materials(t, kind):
        usual = rubble.usual
        item = new_items.plain(t, t.dice.weighted(list(usual), list(usual.values())))
        item.quantity = rubble.quantity(t.dice) if rubble.quantity else 1
    if material in objects.legal_materials(t, t.kind(item)):
        alter.recast(t, item, material)
    return item


def _treasure(t: Context, victim: Creature) -> None:
    item = new_items.random_item(t)
    unwieldy = objects.weight(t, item) > 30 or objects.tagged(t, item, "bulky")
    if at_least(t, victim, "medium") or not unwieldy:
        items.drop(t, victim.spot, item)


def _leaves_corpse(t: Context, victim: Creature, species: Species) -> bool:
    if "no-corpse" in species.traits or (
        has(t, victim, "no-corpse") and "rider" not in species.traits
    ):
        return False
    if "primitive" in t.level.flags and "rider" not in species.traits:
        return False
    if "graveyard" in t.level.flags and "undead" in species.traits and t.dice.chance(2, 3):
        return False
    keeper = any(shop.keeper == victim.id for shop in t.level.shops)
    if keeper or has(t, victim, "always-corpse"):
        return True
    one_in = corpse_one_in(species, victim.origin.cloned)
    return one_in == 1 or t.dice.one_in(one_in)


def corpse_one_in(species: Species, cloned: bool = False) -> int:
    traits = species.traits
    lasting = "rider" in traits or ("never-rots" in traits and "animal" in traits)
    if lasting or (SIZE_RANK[species.size] >= SIZE_RANK["large"] and not cloned):
        return 1
    return 2 + (species.size == "tiny") + (species.frequency < 2)


def burst(t: Context, victim: Creature, cause: Cause) -> None:
    attack = t.species(victim).attack_by("death-burst")
    if attack is None or cause.petrifies:
        return
    text, damage = names.by(t, victim, "explosion").text, attack.dice(t.dice)
    if cause.swallowed and cause.by:
        tell(t, "There is an explosion inside {a}!", cause.by, unseen="You hear an explosion.")
        harm.bruise(t, cause.by, damage, Cause(text))
    else:
        blasts.explode(t, victim.spot, None, damage, Cause(text, cause.by))


def credit(t: Context, victim: Creature, cause: Cause) -> None:
    t.world.kills[victim.form] = t.world.kills.get(victim.form, 0) + 1
    if has(t, victim, "unique"):
        knowledge.achieve(t, victim.form)
    if cause.by is t.you:
        _reward_hero(t, victim)
    elif cause.by and not cause.by.dead and cause.by is not victim:
        maturing.grow(t, cause.by, victim)


def _reward_hero(t: Context, victim: Creature) -> None:
    conduct.breach(t, "pacifist")
    _judge(t, victim)
    if t.world.bond and t.world.bond.creature == victim.id:
        return  # it always comes back, and would be experience without end
    worth = kill_worth(t.species(victim), victim.level, grips.needs_air(t, t.you))
    if _is_played_out(t, victim):
        worth = dwindled(worth, t.world.kills[victim.form])
    if has(t, t.you, "feeds-on-kills") and t.dice.fold(takes_effect, 1, 2):
        t.say("You draw on what it leaves.")
        harm.heal(t.you, max(5, worth // 8))
    else:
        growth.award(t, worth)


def _judge(t: Context, victim: Creature) -> None:
    innocent = has(t, victim, "human") and not has(t, victim, "always-hostile")
    if innocent and victim.origin.kill_merit <= 0 and t.hero.alignment != "chaotic":
        t.say("You murderer!")
        growth.shift_luck(t, -2)
        status.revoke(t, t.you, "telepathy")
    if victim.pet:
        hear(t, "You hear distant thunder.")
        growth.shift_luck(t, -1)
    elif victim.attitude == "peaceful":
        growth.shift_luck(t, -t.dice.below(2))
    if has(t, victim, "unicorn") and t.species(victim).side == t.hero.alignment:
        t.say("You feel guilty.")
        growth.shift_luck(t, -5)
    if victim.shrine and victim.god == t.hero.alignment:
        t.hero.faith.protection = 0
    growth.shift_record(t, _standing(t, victim))
    growth.shift_record(t, victim.origin.kill_merit)


def _standing(t: Context, victim: Creature) -> int:
    """What killing it does to the hero's record, besides the merit that it was born with."""
    cap = growth.record_cap(t)
    if has(t, victim, "quest-leader"):
        return -(t.hero.faith.record + cap // 2)
    if has(t, victim, "quest-nemesis"):
        return cap // 4
    if has(t, victim, "quest-guardian"):
        return -(cap // 8)
    if victim.shrine:
        return -2 if victim.god == t.hero.alignment else 2
    return -15 if victim.pet else -5 * (victim.attitude == "peaceful")
