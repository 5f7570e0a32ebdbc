"""Fire, cold and shock: who resists them, and what they destroy."""

from palehorse.content.effects import does, first
from palehorse.content.schema.effects import Ray
from palehorse.content.terms import Category, Element
from palehorse.content.traits import RESISTED_BY
from palehorse.dice import Dice
from palehorse.rules.ailments import slime
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import harm, items
from palehorse.rules.queries import objects
from palehorse.rules.queries.traits import has, is_unholy
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import fill, is_plain, owned, show
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item

# What each element does to each class: the message, the sides of the damage die, and the killer.
_RUIN: dict[Element, dict[Category, tuple[str, int, str]]] = {
    "fire": {
        "potion": ("{It} {it:boil} and {it:burst}!", 6, "a boiling potion"),
        "scroll": ("{It} {it:catch} fire and {it:burn}!", 1, "a burning scroll"),
        "spellbook": ("{It} {it:catch} fire and {it:burn}!", 1, "a burning book"),
    },
    "cold": {"potion": ("{It} {it:freeze} and {it:shatter}!", 4, "a shattered potion")},
    "shock": {
        "wand": ("{It} {it:split} and {it:explode}!", 10, "an exploding wand"),
        "ring": ("{It} {it:turn} to dust!", 0, ""),
    },
}
GLANCING = (1, 3)
"""The odds that a ray reaches each class."""
_FOR_BOOKS = {3: 5, 20: 25}
"""Bound pages are harder to reach than loose ones: a ray's odds, and a blow's, are longer."""


def resists(t: Context, who: Creature, element: Element) -> bool:
    return has(t, who, RESISTED_BY[element])


def withstands(t: Context, who: Creature, element: Element) -> bool:
    """`resists`, of an attack that has landed, so that it shows."""
    return sparkle(t, who, resists(t, who, element))


def is_immune(t: Context, who: Creature, element: Element) -> bool:
    return resists(t, who, element) or (element == "death" and is_lifeless(t, who))


def is_lifeless(t: Context, who: Creature) -> bool:
    """It has no life for death magic to take."""
    return has(t, who, "nonliving") or has(t, who, "death-resistance") or is_unholy(t, who)


def ruin_pack(
    t: Context,
    who: Creature,
    element: Element,
    odds: tuple[int, int] = (1, 1),
    by: Creature | None = None,
) -> None:
    """With the given odds for each class that the element harms, expose those objects to it."""
    if element == "fire":
        slime.burn_away(t, who)
    for category in _RUIN.get(element, {}):
        hits, tries = odds
        tries = _FOR_BOOKS.get(tries, tries) if category == "spellbook" else tries
        exposed = [item for item in who.pack if t.kind(item).category == category]
        if t.dice.fold(_gets_at, hits, tries, bool(exposed)):
            for item in exposed:
                if item in who.pack and not is_proof(t, item, element):
                    _ruin(t, who, item, element, by)


def _gets_at(dice: Dice, hits: int, tries: int, anything: bool) -> bool:
    return dice.chance(hits, tries) and anything


def is_proof(t: Context, item: Item, element: Element) -> bool:
    """A thing is proof against the element that it holds or wards off."""
    kind = t.kind(item)
    ray, fiery = (
        first(t.catalogue, kind.effect, Ray),
        does(t.catalogue, kind.effect, "fire", "fireball"),
    )
    holds = ray.element if ray else "fire" if fiery else None
    return (
        holds == element
        or RESISTED_BY[element] in kind.confers
        or (element == "cold" and "unfreezing" in kind.tags)
        or bool(item.artifact)
        or objects.is_indestructible(t, item)
    )


def _ruin(t: Context, who: Creature, item: Item, element: Element, by: Creature | None) -> None:
    lost = sum(t.dice.one_in(3) for _ in range(item.quantity))
    if not lost:
        return
    category = t.kind(item).category
    template, sides, killer = _RUIN[element][category]
    if is_plain(t, who):
        name = owned(t, who, item)
        if lost < item.quantity:
            name.text, name.bare_verbs = (
                f"{'one' if lost == 1 else 'some'} of {name.text}",
                lost > 1,
            )
        t.say(fill(template, it=name))
    gone = items.take(t, who, item, lost)
    if element == "fire" and category == "potion":
        _boil_off(t, who, gone)
    if sides and (category == "potion" or not resists(t, who, element)):
        harm.hurt(t, who, _burst_damage(t, who, sides), Cause(f"killed by {killer}", by))


def _boil_off(t: Context, who: Creature, potion: Item) -> None:
    if who is t.you:
        for reaction in t.reactions.inhaled:
            reaction(t, potion)


def _burst_damage(t: Context, who: Creature, sides: int) -> int:
    """A monster is hardly hurt by what bursts in its pack."""
    return t.dice.die(sides) if who is t.you else 1


def burn_floor(t: Context, spot: Spot) -> None:
    for item in items.pile_at(t, spot):
        if t.kind(item).category in ("scroll", "spellbook") and not is_proof(t, item, "fire"):
            lost = sum(t.dice.one_in(3) for _ in range(item.quantity))
            if lost:
                show(t, spot, "{It} {it:burn}.", it=item_names.brief(t, item, "a", lost))
                items.lift(t, spot, item, lost)
