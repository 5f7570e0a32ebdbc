"""One sentence for every point of view."""

from palehorse.content.grammar import Noun
from palehorse.rules.context import Context
from palehorse.rules.events import Message
from palehorse.rules.queries.places.senses import perceives, sees, senses
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names, names
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item

Word = Noun | str | Item
"""An object is given its full name, but only if the message is told."""


def tell(
    t: Context,
    template: str,
    a: Creature,
    b: Creature | None = None,
    *,
    unseen: str = "",
    **words: Word,
) -> bool:
    """Say what happens to `a` and `b` if the hero perceives either, and return whether so.

    `{A} {a:hit} {b}.` yields "You hit the newt." or "It hits you."
    """
    if t.rehearsal:
        return False
    outside = t.you.engulfed and b and t.you not in (a, b) and not senses(t, a)
    if (
        outside
        or (t.level.swallowed and _is_within(t, a, b))
        or not (_is_noticed(t, a) or (b and _is_noticed(t, b)))
    ):
        if unseen:
            hear(t, unseen)
        return False
    words["a"] = names.noun(t, a)
    if b:
        words["b"] = names.noun(t, b)
    t.say(fill(template, **_named(t, words)))
    return True


def _is_noticed(t: Context, who: Creature) -> bool:
    """It takes no eyes to know how it is with what one has swallowed."""
    return perceives(t, who) or (who.engulfed > 0 and who.held_by == t.you.id)


def _is_within(t: Context, a: Creature, b: Creature | None) -> bool:
    """What goes on inside a monster does not show."""
    inner = [who for who in t.level.swallowed if who in (a, b) and who.held_by != t.you.id]
    return not all(perceives(t, who) for who in inner)


def tell_seen(
    t: Context,
    template: str,
    a: Creature,
    b: Creature | None = None,
    *,
    unseen: str = "",
    **words: Word,
) -> bool:
    """`tell`, for what takes eyes to notice: telepathy shows a mind, and not what it holds."""
    if is_plain(t, a):
        return tell(t, template, a, b, unseen=unseen, **words)
    if unseen and not t.rehearsal:
        hear(t, unseen)
    return False


def remark(t: Context, text: str) -> None:
    """Say what a player who has turned off `verbose` can do without."""
    if t.world.options.verbose:
        t.say(text)


def feel(t: Context, who: Creature, text: str) -> None:
    """Say what a creature feels and no onlooker could tell, if that is the hero."""
    if who is t.you:
        t.say(text)


def feel_or_see(t: Context, who: Creature, felt: str, seen: str) -> None:
    """For what is worded one way from inside, and another by an onlooker."""
    tell_seen(t, felt if who is t.you else seen, who)


def is_plain(t: Context, who: Creature) -> bool:
    """The hero needs no eyes to know how it is with them, or with what they sit on."""
    return who is t.you or who is t.you.mount or sees(t, who)


def show(t: Context, spot: Spot, template: str, *, unseen: str = "", **words: Word) -> bool:
    """Say what happens on a square if the hero can see it, and return whether so."""
    if not can_see(t, spot):
        if unseen:
            hear(t, unseen)
        return False
    t.say(fill(template, **_named(t, words)))
    return True


def show_once(t: Context, spot: Spot, text: str, *, unseen: str = "") -> None:
    """`show`, for what one command may do to many squares."""
    line = text if can_see(t, spot) else unseen
    if Message(line) not in t.events:
        show(t, spot, text, unseen=unseen)


def hear(t: Context, text: str, deaf: str = "") -> None:
    """`deaf` is what a hero who cannot hear notices instead, if anything."""
    line = by_ear(t, text, deaf)
    if not t.world.options.acoustics and line.startswith("You hear"):
        return
    if line and not (has(t, t.you, "asleep") or has(t, t.you, "fainted")):
        t.say(line)


def by_ear(t: Context, text: str, deaf: str) -> str:
    return deaf if has(t, t.you, "deaf") else text


def _named(t: Context, words: dict[str, Word]) -> dict[str, Noun | str]:
    return {
        key: item_names.describe(t, word) if isinstance(word, Item) else word
        for key, word in words.items()
    }


def fill(template: str, **words: Noun | str) -> str:
    """Each word is also offered capitalised, under its capitalised name."""
    nouns: dict[str, Noun] = {}
    for key, word in words.items():
        nouns[key] = noun = Noun(word) if isinstance(word, str) else word
        if "{" + key.capitalize() in template:
            nouns[key.capitalize()] = noun.capitalised()
    return template.format_map(nouns)


def owned(t: Context, owner: Creature, item: Item, count: int | None = None) -> Noun:
    """Such as "your cloak" or "the gnome's darts", but only "something" in unseen hands."""
    if not is_plain(t, owner):
        return Noun("something")
    return item_names.brief(t, item, format(names.noun(t, owner), "'s"), count)


def say_of(t: Context, item: Item, template: str, count: int | None = None) -> None:
    """Say something about one of the hero's things: `{It} {it:glow}.`"""
    t.say(fill(template, it=item_names.brief(t, item, "your", count)))
