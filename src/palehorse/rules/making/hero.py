"""A new hero: attributes, hit points, kit and pet."""

from palehorse.content.objects import ObjectType
from palehorse.content.roles import KitItem
from palehorse.content.terms import Attribute, Category
from palehorse.rules.core import growth, items, knowledge, tempers
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries import load, objects
from palehorse.rules.queries.attributes import race, role
from palehorse.rules.queries.hatred import hatred_of
from palehorse.rules.rolls.growth import starting_attributes
from palehorse.rules.turn import Turn
from palehorse.world.hero import KnownSpell
from palehorse.world.item import Item

SPELL_MEMORY = 20_000


def deal_appearances(t: Turn) -> None:
    for pool, looks in t.catalogue.appearances.items():
        kinds = [kind.name for kind in t.catalogue.objects.values() if kind.shuffled == pool]
        t.world.discoveries.appearances.update(
            zip(kinds, t.dice.shuffled(list(looks)), strict=False)
        )


def outfit(t: Turn) -> None:
    hero, you, calling, blood = t.hero, t.you, role(t), race(t)
    hero.attributes = starting_attributes(
        t.dice, blood.attribute_total, calling.minima, calling.shares, blood.maxima
    )
    if blood.nimble and hero.attributes["str"] > hero.attributes["dex"]:
        scores = hero.attributes
        scores["str"], scores["dex"] = scores["dex"], scores["str"]
    hero.skills, hero.luck, hero.record = dict(calling.skills), blood.luck, blood.record
    for kind in t.catalogue.objects.values():
        if blood.knows in kind.tags:
            knowledge.discover(t, kind)
    you.hp = you.max_hp = calling.hit_points.start(t.dice) + blood.hit_points.start(t.dice)
    hero.energy = hero.max_energy = calling.energy.start(t.dice) + blood.energy.start(t.dice)
    for line in (*calling.kit, *blood.kit):
        for _ in range(line.count):
            _pack(t, line)
    _brace_for_the_load(t)
    hero.peaks = dict(hero.attributes)
    growth.follow_attributes(t)


def bring_pet(t: Turn) -> None:
    pet = monsters.spawn(t, t.catalogue.species[role(t).pet], t.you.spot, "peaceful")
    if pet:
        tempers.tame(t, pet)


def _pack(t: Turn, line: KitItem) -> None:
    item = _random_kit_item(t, line.category) if line.category else _named_kit_item(t, line)
    item.material = _kit_material(t, t.kind(item))
    knowledge.identify(t, item)
    held = items.give(t, t.you, item)
    if line.slot:
        items.equip(t, t.you, held, line.slot)
    if t.kind(held).spell:
        t.hero.spells.append(KnownSpell(held.kind, SPELL_MEMORY))


def _named_kit_item(t: Turn, line: KitItem) -> Item:
    item = new_items.plain(t, line.kind or t.dice.pick(line.one_of))
    item.enchantment = line.enchantment
    return item


def _random_kit_item(t: Turn, category: Category) -> Item:
    kinds = [kind for kind in new_items.generated(t, category) if _allowed(t, kind)]
    kind = t.dice.weighted(kinds, [kind.probability for kind in kinds])
    if category != "ring":
        return new_items.plain(t, kind.name)
    ring = new_items.make(t, kind.name)
    ring.blessing = max(0, ring.blessing)
    if "enchantable" in kind.tags and ring.enchantment <= 0:
        ring.enchantment = 1
        while ring.enchantment < 3 and t.dice.one_in(3):
            ring.enchantment += 1
    return ring


def _kit_material(t: Turn, kind: ObjectType) -> str:
    base, *others = objects.legal_materials(t, kind)
    swapped = race(t).kit_materials.get(base, base)
    return swapped if swapped in others else base


def _allowed(t: Turn, kind: ObjectType) -> bool:
    if kind.name in role(t).never_in_kit or hatred_of(t, t.you, _kit_material(t, kind)):
        return False
    if kind.spell and kind.spell.level > role(t).highest_kit_spell:
        return False
    traits = {trait for k in (kind, *map(t.kind, t.you.pack)) for trait in k.confers}
    if {"polymorphitis", "polymorph-control"} <= traits:
        return False
    return "stacks" in kind.tags or all(item.kind != kind.name for item in t.you.pack)


def _brace_for_the_load(t: Turn) -> None:
    scores = t.hero.attributes
    names: tuple[Attribute, ...] = ("str", "con")
    for name in names:
        while load.burden(t) and scores[name] < race(t).maxima[name]:
            scores[name] += 1
