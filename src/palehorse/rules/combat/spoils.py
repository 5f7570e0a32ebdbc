"""What follows a monster's death, in the order that `reactions` lists."""

from palehorse.content.species import Rubble, Species
from palehorse.content.terms import ALIGNMENT_SIGN
from palehorse.rules.combat.hits import can_drown
from palehorse.rules.core import growth, items
from palehorse.rules.effects import blasts
from palehorse.rules.making import changes, monsters
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import names, objects
from palehorse.rules.queries.messages import hear, tell
from palehorse.rules.queries.traits import at_least, has
from palehorse.rules.rolls.basic import sign
from palehorse.rules.rolls.growth import kill_worth
from palehorse.rules.turn import Cause, Turn
from palehorse.world.creature import Creature
from palehorse.world.item import Item

_OLD_CORPSE = 100


def leave_remains(t: Turn, victim: Creature, cause: Cause) -> None:
    species = t.species(victim)
    if cause.by is t.you and "no-corpse" not in species.traits and t.dice.one_in(6):
        _treasure(t, victim)
    if not cause.remains and "rider" not in species.traits:
        return
    for item in monsters.roll_gear(t, species.remains):
        item.blessing = item.enchantment = 0
        item.material = objects.base_material(t, t.kind(item)).name
        if item.kind == objects.STATUE:
            new_items.give_species(t, item, species)
        items.drop(t, victim.spot, item)
    if species.rubble and species.made_of:
        for _ in range(species.rubble.count(t.dice)):
            items.drop(t, victim.spot, _fragment(t, species.rubble, species.made_of))
    if _leaves_corpse(t, victim, species):
        former = t.catalogue.species[species.corpse_of or species.name]
        age = _OLD_CORPSE if species.corpse_of else 0
        items.drop(t, victim.spot, new_items.corpse(t, former, age, victim.max_hp))


def _fragment(t: Turn, rubble: Rubble, material: str) -> Item:
    item = new_items.random_item(t)
    kind = t.kind(item)
    too_easy = kind.category in ("potion", "scroll", "spellbook")
    if too_easy or material not in objects.legal_materials(t, kind):
        usual = {k: n for k, n in rubble.usual.items() if not t.catalogue.objects[k].waits_for}
        item = new_items.plain(t, t.dice.weighted(list(usual), list(usual.values())))
        item.quantity = rubble.quantity(t.dice) if rubble.quantity else 1
    if material in objects.legal_materials(t, t.kind(item)):
        changes.recast(t, item, material)
    return item


def _treasure(t: Turn, victim: Creature) -> None:
    item = new_items.random_item(t)
    unwieldy = objects.weight(t, item) > 30 or objects.tagged(t, item, "bulky")
    if at_least(t, victim, "medium") or not unwieldy:
        items.drop(t, victim.spot, item)


def _leaves_corpse(t: Turn, victim: Creature, species: Species) -> bool:
    if "no-corpse" in species.traits:
        return False
    always = "rider" in species.traits or (
        "never-rots" in species.traits and "animal" in species.traits
    )
    if always or at_least(t, victim, "large"):
        return True
    return t.dice.one_in(2 + (species.size == "tiny") + (species.frequency < 2))


def burst(t: Turn, victim: Creature, cause: Cause) -> None:
    for attack in t.species(victim).attacks:
        if attack.method == "death-burst":
            text = names.by(t, victim, "explosion").text
            blasts.explode(t, victim.spot, None, attack.dice(t.dice), Cause(text, cause.by))


def credit(t: Turn, victim: Creature, cause: Cause) -> None:
    t.world.kills[victim.form] = t.world.kills.get(victim.form, 0) + 1
    if cause.by is t.you:
        _judge(t, victim)
        growth.award(t, kill_worth(t.species(victim), victim.level, can_drown(t)))
    elif cause.by and not cause.by.dead and cause.by is not victim:
        grow(t, cause.by, victim)


def _judge(t: Turn, victim: Creature) -> None:
    murder = (
        has(t, victim, "human") and not has(t, victim, "always-hostile") and victim.kill_merit < 0
    )
    if murder and t.hero.alignment != "chaotic":
        t.say("You murderer!")
        growth.shift_luck(t, -2)
    if victim.pet:
        hear(t, "You hear distant thunder.")
        growth.shift_luck(t, -1)
        growth.shift_record(t, -15)
    elif victim.attitude == "peaceful":
        growth.shift_luck(t, -t.dice.below(2))
        growth.shift_record(t, -5)
    if (
        has(t, victim, "unicorn")
        and sign(t.species(victim).alignment) == ALIGNMENT_SIGN[t.hero.alignment]
    ):
        t.say("You feel guilty.")
        growth.shift_luck(t, -5)
    growth.shift_record(t, victim.kill_merit)


def grow(t: Turn, killer: Creature, victim: Creature) -> None:
    species = t.species(killer)
    adult = t.catalogue.species.get(species.grows_into or "")
    threshold = 8 * killer.level if killer.level else 4
    gain = min(t.dice.die(victim.level + 1), max(0, threshold + 1 - killer.max_hp))
    killer.max_hp += gain
    killer.hp += t.dice.below(gain) if gain else 0
    limit = max(5, 3 * species.level // 2, adult.level if adult else 0)
    if killer.max_hp > threshold and killer.level < min(49, limit):
        killer.level += 1
        if adult and killer.level >= adult.level:
            tell(t, f"{{A}} grows up into {names.species_with_article(adult)}.", killer)
            killer.form = adult.name
            killer.changed()
