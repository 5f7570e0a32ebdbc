"""Magic that takes magic away, and magic that turns stone to flesh."""

from palehorse.content.schema.species import Species
from palehorse.content.terms import UNCURSED
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import alter, attitudes, death, forms, items, scruples, status
from palehorse.rules.core.items import Whereabouts
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import wetting
from palehorse.rules.laws import sokoban
from palehorse.rules.making import changes, monsters
from palehorse.rules.making import items as new_items
from palehorse.rules.queries.stats import conferred
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import show, tell, tell_seen
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item


def cancel_creature(t: Context, use: Use) -> None:
    """It takes a monster's powers, and the hero's belongings."""
    who = use.target
    if who is t.you:
        _cancel_hero(t)
        return
    attitudes.provoke(t, who, use.source)
    if not sparkle(t, who, attitudes.shrugs_off(t, who, use.power)):
        cancel_monster(t, who, use.cause(t, "cancellation"))


def _cancel_hero(t: Context) -> None:
    seen = "You are covered in sparkles, and feel very ordinary."
    behold(t, seen, felt="You feel very ordinary.")
    for item in list(t.you.pack):
        _cancel_item(t, item)
    if t.hero.own_body and not has(t, t.you, "unchanging"):
        forms.revert(t)


def cancel_monster(t: Context, who: Creature, cause: Cause) -> None:
    status.give(t, who, "cancelled")
    forms.unshift(t, who)
    if has(t, who, "spellbound"):
        tell_seen(t, "Some writing fades from {a:'s} head.", who)
        death.kill(t, who, cause)


def cancel_square(t: Context, use: Use, spot: Spot) -> None:
    for item in items.pile_at(t, spot):
        _cancel_item(t, item)


def _cancel_item(t: Context, item: Item) -> None:
    kind = t.kind(item)
    alter.bless(t, item, UNCURSED)
    alter.enchant(t, item, -item.enchantment)
    if "resists-cancellation" in kind.tags:
        return
    if kind.category == "wand":
        item.charges = -1
    elif kind.category in ("scroll", "spellbook"):
        wetting.blank(t, item)
    elif kind.category == "potion":
        plain = t.staples.water if "magical" in kind.tags else item.kind
        if (left := t.catalogue.alchemy.cancelled.get(item.kind, plain)) != item.kind:
            changes.become(t, item, left)
    elif "magical" in kind.tags and not kind.light:
        item.charges = 0


def disenchant(t: Context, item: Item) -> bool:
    """Take one positive point or charge, as a drain does. Returns whether it lost one."""
    kind = t.kind(item)
    charged = kind.category == "wand" or (kind.recharge is not None and "magical" in kind.tags)
    if (item.charges if charged else item.enchantment) <= 0:
        return False
    if "drain-resistance" in conferred(t, item) or t.dice.chance(9 if item.artifact else 1, 10):
        return False
    if charged:
        item.charges -= 1
    else:
        alter.enchant(t, item, -1)
    return True


def drain_square(t: Context, use: Use, spot: Spot) -> None:
    for item in items.pile_at(t, spot):
        disenchant(t, item)


def soften_creature(t: Context, use: Use) -> None:
    who = use.target
    if flesh := _in_the_flesh(t, t.species(who)):
        tell(t, "{A} {a:turn} to flesh!", who)
        forms.assume(t, who, flesh)
    if who is t.you:
        status.end(t, who, "stoning")
        for item in list(who.pack):
            _soften(t, items.carried(who, item), use.source)


def _in_the_flesh(t: Context, species: Species) -> str | None:
    """What a body of stone becomes."""
    materials = t.catalogue.materials
    is_stone = species.made_of and materials[species.made_of].stony
    return materials[t.staples.flesh].golem if is_stone else None


def soften_square(t: Context, use: Use, spot: Spot) -> None:
    for item in items.pile_at(t, spot):
        _soften(t, Whereabouts(item, t.level.piles[spot], spot), use.source)


def _soften(t: Context, where: Whereabouts, by: Creature) -> None:
    item, kind = where.item, t.kind(where.item)
    if not t.material(item).stony or item.artifact:
        return
    if item.species:
        _quicken(t, where, by)
    elif meat := t.staples.meats.get(kind.category):
        blessing, old = item.blessing, items.remove(t, where)
        if old.kind == t.staples.boulder:
            sokoban.cheat(t)
        new = new_items.plain(t, meat, old.quantity)
        new.blessing, new.letter = blessing, old.letter
        if where.carrier:
            items.give(t, where.carrier, new)
        else:
            items.place(t, where.spot, new)
        show(t, where.spot, "You smell a butcher's shop.")


def _quicken(t: Context, where: Whereabouts, by: Creature) -> None:
    likeness = t.catalogue.species[where.item.species]
    species = t.catalogue.species[_in_the_flesh(t, likeness) or likeness.name]
    if woken := monsters.spawn(t, species, where.spot, equipped=False):
        tell_seen(t, "{It} comes to life!", woken, it=item_names.brief(t, where.item))
        woken.name = where.item.name
        scruples.deface(t, where.item, by)
        for inner in items.remove(t, where).contents:
            items.give(t, woken, inner)
