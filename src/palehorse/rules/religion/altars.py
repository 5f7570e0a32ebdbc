"""What an altar shows, and what it resents."""

from palehorse.content.terms import Alignment
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import conduct, growth
from palehorse.rules.queries.attributes import god_name
from palehorse.rules.queries.places.senses import trusts_eyes
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import figments, item_names
from palehorse.rules.queries.words.messages import fill
from palehorse.rules.queries.words.sights import behold
from palehorse.state.geometry import Spot
from palehorse.state.item import Item


def god_of(t: Context, spot: Spot) -> Alignment | None:
    if t.level.terrain[spot] != Terrain.ALTAR:
        return None
    return t.level.fixtures[spot].god


def patron(t: Context, spot: Spot) -> str:
    """The name of the god who is addressed from a square."""
    side = god_of(t, spot)
    return (side and t.level.fixtures[spot].outsider) or god_name(t, side or t.hero.alignment)


def describe(t: Context, spot: Spot) -> str:
    altar = t.level.fixtures[spot]
    god = altar.god or "unaligned"
    return f"{'high ' if altar.high else ''}altar to {figments.god(t, patron(t, spot))} ({god})"


def show_blessing(t: Context, item: Item, spot: Spot) -> bool:
    """An object that lands on the hero's altar shows how it stands. It is never lost."""
    if spot != t.you.spot or god_of(t, spot) is None or has(t, t.you, "blind"):
        return False
    name = item_names.brief(t, item)
    if item.kind != t.staples.gold:
        conduct.breach(t, "atheist")
    if item.blessing and item.kind != t.staples.gold:
        flash = "an amber" if item.blessing > 0 else "a black"
        behold(t, f"There is {flash} flash as {{it}} {{it:hit}} the altar.", it=name)
    else:
        t.say(fill("{It} {it:land} on the altar.", it=name))
    item.known.blessing |= trusts_eyes(t) and item.kind != t.staples.gold
    return False


def insult(t: Context, spot: Spot) -> None:
    """For sitting on, kicking or engraving an altar."""
    god = god_of(t, spot) or "unaligned"
    name = figments.god(t, patron(t, spot))
    if god == t.hero.alignment:
        t.say(f'The voice of {name} says: "That is my altar."')
        growth.shift_attribute(t, "wis", -1)
        growth.shift_record(t, -1)
    else:
        t.say(f'The voice of {name} whispers: "I shall remember that."')
        if t.hero.luck > -5 and t.dice.below(t.hero.luck + 6):
            growth.shift_luck(t, -1)
