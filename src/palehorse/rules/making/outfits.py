"""What a monster is born carrying."""

from palehorse.content.schema.species import Gear, Species
from palehorse.content.terms import CATEGORIES
from palehorse.rules.context import Context
from palehorse.rules.core import items
from palehorse.rules.making import changes
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import gear, objects, physique
from palehorse.rules.queries.hatred import hates, hatred_of
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.traits import is_intelligent
from palehorse.state.creature import Creature
from palehorse.state.item import Item


def roll_gear(t: Context, kit: tuple[Gear, ...], owner: Creature) -> list[Item]:
    found = []
    for line in kit:
        odds = _odds(t, line, owner)
        times = t.dice.below(max(1, owner.level // line.per_levels)) if line.per_levels else 1
        for _ in range(times if t.dice.chance(*odds) else 0):
            choice = t.dice.weighted(line.one_of, line.weights or [1] * len(line.one_of))
            found += [_piece(t, name, line) for name in choice]
    return found


def _odds(t: Context, line: Gear, owner: Creature) -> tuple[int, int]:
    if owner.origin.revived and line.odds_if_revived:
        return line.odds_if_revived
    being_made = not t.you.spot  # the hero is on no square until the level is finished
    return line.odds_if_settled.get(t.level.place.branch, line.odds) if being_made else line.odds


def _piece(t: Context, name: str, line: Gear) -> Item:
    if line.shut_in:
        return _experiment(t, name, t.catalogue.species[line.shut_in])
    item = named(t, name)
    item.material = line.material or item.material
    item.blessing = item.blessing if line.blessing is None else line.blessing
    item.enchantment = line.enchantment(t.dice) if line.enchantment else item.enchantment
    if line.quantity:
        item.quantity = line.quantity(t.dice)
    elif (weapon := t.kind(item).weapon) and weapon.use in ("ammunition", "missile"):
        item.quantity = t.dice.between(3, 14) if name != "gem" else item.quantity
    item.extra.poisoned |= "envenomed" in t.kind(item).tags
    return item


def _experiment(t: Context, name: str, subject: Species) -> Item:
    box, body = new_items.plain(t, name), new_items.corpse(t, subject)
    box.contents, box.box.undecided, body.timer = [body], True, None
    return box


def named(t: Context, name: str) -> Item:
    """A type, perhaps after a material; one of a class; or an artifact, if it is yet to be made."""
    if name in t.catalogue.objects:
        return new_items.make(t, name)
    if category := next((each for each in CATEGORIES if each == name), None):
        return new_items.random_item(t, category)
    artifact, (material, _, rest) = t.catalogue.artifacts.get(name), name.partition(" ")
    item = new_items.make(t, artifact.base if artifact else rest)
    if artifact is None:
        item.material = material
    elif name not in t.world.artifacts:
        changes.exalt(t, item, artifact)
        item.blessing = 1 if "quest" in artifact.quirks else item.blessing
    return item


def equip(t: Context, monster: Creature, species: Species) -> None:
    own = t.catalogue.gear[species.gear] if species.gear else ()
    issue_kit(t, monster, own + _odd_weapon(t, species))
    if {"steed", "domestic"} <= species.traits and t.dice.one_in(100):
        items.equip(
            t, monster, items.give(t, monster, new_items.make(t, t.staples.saddle)), "saddle"
        )
    for name in species.holding:
        _issue(t, monster, new_items.make(t, name))
    for line in t.catalogue.gear["army-armor"] if species.armored_to is not None else ():
        if gear.armor_class(t, monster) > (species.armored_to or 0):
            issue_kit(t, monster, (line,))
    if is_intelligent(t, monster) and "empty-handed" not in species.traits:
        _supply(t, monster, species)
    depth = max(1, depths.difficulty(t))
    if "miserly" in species.traits:
        items.give(t, monster, new_items.gold(t, t.dice.roll(depth, 30)))
    elif "likes-gold" in species.traits and t.dice.one_in(5):
        items.give(t, monster, new_items.gold(t, t.dice.roll(depth, 5 if monster.pack else 10)))


def issue_kit(t: Context, monster: Creature, kit: tuple[Gear, ...]) -> None:
    for item in roll_gear(t, kit, monster):
        _issue(t, monster, item)


def _odd_weapon(t: Context, species: Species) -> tuple[Gear, ...]:
    traits = species.traits
    provided = "human" in traits or (species.gear and traits.isdisjoint(("demon", "gnome")))
    rank = ("lord" in traits) + 2 * ("prince" in traits) + ("nasty" in traits)
    if provided or not species.attack_by("weapon") or not t.dice.chance(5, 14 - 2 * rank):
        return ()
    return t.catalogue.gear["strong" if "strong" in traits else "weak"]


def _supply(t: Context, monster: Creature, species: Species) -> None:
    lists = t.catalogue.bestiary
    offence = lists.offence if species.attack_by("weapon") else ()
    draws = [(offence, 75)]
    if "ill-supplied" not in species.traits or t.dice.one_in(13):
        draws += [(lists.defence, 50), (lists.advantage, 100)]
    for supplies, out_of in draws:
        fitting = [
            each
            for each in supplies
            if each.from_difficulty <= species.difficulty < each.below_difficulty
        ]
        if fitting and t.dice.chance(monster.level, out_of):
            chosen = t.dice.weighted(fitting, [each.weight for each in fitting])
            _issue(t, monster, new_items.make(t, chosen.item))


def _issue(t: Context, monster: Creature, item: Item) -> None:
    """A monster is not born with gear that it cannot bear to use."""
    kind = t.kind(item)
    if hates(t, monster, item) and (kind.weapon or kind.category in ("armor", "amulet", "wand")):
        odds = objects.material_odds(t, kind)
        bearable = [name for name in odds if odds[name] and not hatred_of(t, monster, name)]
        if not bearable and kind.category != "armor" and not kind.weapon:
            return
        if bearable:
            item.material = t.dice.weighted(bearable, [odds[name] for name in bearable])
    put_to_use(t, monster, item)


def put_to_use(t: Context, monster: Creature, item: Item) -> None:
    """Give it something, which it wears or wields if it can."""
    held = items.give(t, monster, item)
    if (slot := physique.place_for(t, monster, held)) and not monster.using(slot):
        items.equip(t, monster, held, slot)
