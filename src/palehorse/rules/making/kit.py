"""What a new hero carries."""

from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.roles import KitItem
from palehorse.content.terms import BLESSED, Category
from palehorse.rules.context import Context
from palehorse.rules.core import items, knowledge, training
from palehorse.rules.core.training import SPELL_MEMORY
from palehorse.rules.making import changes
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects, physique
from palehorse.rules.queries.attributes import race, role
from palehorse.rules.queries.hatred import hatred_of
from palehorse.state.hero import KnownSpell
from palehorse.state.item import Item


def pack(t: Context) -> None:
    racial = (*race(t).kit, *race(t).sex(t.hero.gender).kit)
    swaps = {line.replaces: line for line in racial if line.replaces}
    lines = [swaps.get(line.kind or "", line) for line in role(t).kit]
    for line in (*lines, *(line for line in racial if not line.replaces)):
        for _ in range(line.count):
            _stow(t, _random(t, line.category) if line.category else _named(t, line), line)
    if t.world.mode == "explore":
        _stow(t, _explorers_wand(t), KitItem())
    if t.hero.birthright.heirloom:
        _inherit(t, t.catalogue.artifacts[t.hero.birthright.heirloom])


def _stow(t: Context, item: Item, line: KitItem) -> None:
    kind = t.kind(item)
    item.material = _material(t, kind)
    item.blessing = BLESSED if line.blessed else item.blessing
    item.erosion.mends = "shadowsteel" in kind.tags
    knowledge.identify(t, item)
    held = items.give(t, t.you, item)
    if line.slot and not physique.misfit(t, t.you, held, line.slot):
        items.equip(t, t.you, held, line.slot)
    if kind.spell:
        t.hero.spells.append(KnownSpell(held.kind, SPELL_MEMORY))


def _explorers_wand(t: Context) -> Item:
    wand = new_items.plain(t, t.staples.explorers_wand)
    wand.charges = 3
    return wand


def _inherit(t: Context, artifact: Artifact) -> None:
    heirloom = new_items.plain(t, artifact.base)
    changes.exalt(t, heirloom, artifact)
    knowledge.identify(t, heirloom)
    training.unrestrict(t, items.give(t, t.you, heirloom), cap=3)


def _named(t: Context, line: KitItem) -> Item:
    item = new_items.plain(t, line.kind or t.dice.pick(line.one_of), line.quantity)
    item.enchantment = line.enchantment
    if charges := t.kind(item).charges:
        item.charges = charges(t.dice)
    return item


def _random(t: Context, category: Category) -> Item:
    kinds = [kind for kind in new_items.generated(t, category) if _allowed(t, kind)]
    if category == "ring":
        return _ring(t, kinds)
    return new_items.plain(t, t.dice.weighted(kinds, [kind.probability for kind in kinds]).name)


def _ring(t: Context, kinds: list[ObjectType]) -> Item:
    owed = race(t).signet_doses and not any(item.extra.doses for item in t.you.pack)
    if owed:
        kinds = [kind for kind in kinds if objects.is_signet(t, kind)]
    kind = t.dice.weighted(kinds, [kind.probability for kind in kinds])
    ring = new_items.make(t, kind.name)
    ring.blessing, ring.extra.doses = max(0, ring.blessing), race(t).signet_doses if owed else 0
    if "enchantable" in kind.tags and ring.enchantment <= 0:
        ring.enchantment = 1
        while ring.enchantment < 3 and t.dice.one_in(3):
            ring.enchantment += 1
    return ring


def _material(t: Context, kind: ObjectType) -> str:
    base = objects.base_material(t, kind).name
    swapped = race(t).kit_materials.get(base)
    return swapped if swapped and swapped in objects.legal_materials(t, kind) else base


def _allowed(t: Context, kind: ObjectType) -> bool:
    if kind.name in role(t).never_in_kit:
        return False
    if kind.spell and kind.spell.level > role(t).highest_kit_spell:
        return False
    promised = [line.kind for line in race(t).kit] + [item.kind for item in t.you.pack]
    if "stacks" not in kind.tags and kind.name in promised:
        return False
    traits = (
        {trait for k in (kind, *map(t.kind, t.you.pack)) for trait in k.confers}
        if kind.confers
        else set()
    )
    clashes = {"polymorphitis", "polymorph-control"} <= traits
    return not clashes and not hatred_of(t, t.you, _material(t, kind))
