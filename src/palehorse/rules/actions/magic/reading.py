"""Reading scrolls, and whatever else has words on it."""

from palehorse.content.effects import does
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import BLESSED, CURSED
from palehorse.rules.actions.magic import grimoires, studying
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import attitudes, conduct, growth, items, knowledge, training
from palehorse.rules.effects import chains
from palehorse.rules.effects.flesh import nourishment
from palehorse.rules.effects.use import Use
from palehorse.rules.making import monsters
from palehorse.rules.queries import choosing
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.quest import invocation
from palehorse.state.item import Item


def is_legible(t: Context, kind: ObjectType) -> bool:
    is_writing = kind.category in ("scroll", "spellbook") or "slogan" in kind.tags
    return is_writing or does(t.catalogue, kind.effect, "fortune")


def needs_eyes(kind: ObjectType, is_seen: bool) -> bool:
    # The Book of the Dead needs none, or the Candelabrum's light would bar a drow from the rite.
    return not ("necromantic" in kind.tags or (kind.category == "scroll" and is_seen))


def read(t: Context) -> None:
    legible = choosing.suiting(t, lambda kind: is_legible(t, kind))
    item = choosing.from_pack(t, "read", legible)
    kind = t.kind(item)
    if item not in legible:
        raise Refused("There is nothing on that to read.")
    if has(t, t.you, "blind") and needs_eyes(kind, item.known.seen):
        raise Refused("You can't read that without seeing it.")
    if "necromantic" not in kind.tags and "blank" not in kind.name:
        conduct.breach(t, "illiterate")
    if (artifact := t.artifact(item)) and kind.category == "spellbook":
        grimoires.read(t, item, artifact)
    elif not kind.effect or kind.category == "food":
        _browse(t, item)
    elif kind.spell:
        studying.open_book(t, item, kind.spell)
    else:
        scroll, confused = items.consume(t, t.you, item), has(t, t.you, "confused")
        behold(
            t,
            "As you read the scroll, it disappears.",
            felt="As you recite the scroll, it disappears.",
        )
        training.exercise(t, "wis")
        if confused:
            t.say("Being confused, you get the words wrong.")
        chains.work(t, kind.effect, Use(t.you, "scroll", scroll, scroll.blessing, confused))
        knowledge.wonder_about(t, scroll)


def _browse(t: Context, item: Item) -> None:
    """Reading that is neither a scroll's magic nor a spell."""
    kind, writings = t.kind(item), t.catalogue.writings
    if kind.category == "food":
        t.say("You break the cookie open.")
        cookie = items.consume(t, t.you, item)
        nourishment.fortune(t, Use(t.you, "food", cookie, cookie.blessing))
    elif "slogan" in kind.tags:
        t.say(f'It says: "{writings.slogans[item.id % len(writings.slogans)]}".')
    elif "fiction" in kind.tags:
        t.say("You read a chapter, footnotes and all.")
        growth.award(t, 0 if t.hero.history.read_a_novel else 20)
        t.hero.history.read_a_novel = True
    elif "necromantic" in kind.tags:
        _address_the_dead(t, item)
    else:
        t.say(f"This {kind.category} is blank.")
    knowledge.recognise(t, item)


def _address_the_dead(t: Context, book: Item) -> None:
    t.say("You turn the pages of the Book of the Dead...")
    if invocation.is_on_the_square(t):
        invocation.read_the_book(t, book)
    elif book.blessing == CURSED:
        t.say("The dead get up.")
        monsters.raise_undead(t, t.you.spot)
    elif book.blessing == BLESSED:
        for who in list(t.level.monsters.values()):
            if has(t, who, "undead") and can_see(t, who.spot):
                attitudes.pacify(t, who)
    else:
        t.say("Your ancestors are annoyed with you.")
