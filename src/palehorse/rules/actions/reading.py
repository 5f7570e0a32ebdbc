"""Reading scrolls and studying books."""

from palehorse.content.objects import Spell
from palehorse.content.terms import BLESSED, CURSED
from palehorse.rules.actions import grimoires
from palehorse.rules.core import conduct, growth, harm, items, knowledge, status, tempers, training
from palehorse.rules.core.training import SPELL_MEMORY
from palehorse.rules.effects import nourishment, table
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import erosion, teleport, wetting
from palehorse.rules.making import monsters
from palehorse.rules.queries import choosing, objects
from palehorse.rules.queries.attributes import attribute, has_perk
from palehorse.rules.queries.sight import can_see
from palehorse.rules.queries.spells import spell_name
from palehorse.rules.queries.traits import has
from palehorse.rules.quest import invocation
from palehorse.rules.rolls.casting import reading_ability, study_succeeds
from palehorse.rules.turn import Cause, Refused, Turn
from palehorse.world.hero import KnownSpell
from palehorse.world.item import Item
from palehorse.world.occupation import Studying

READINGS = 4
_STILL_FRESH = SPELL_MEMORY // 10


def read(t: Turn) -> None:
    legible = choosing.suiting(t, lambda kind: kind.category in ("scroll", "spellbook"))
    legible += choosing.suiting(t, lambda kind: "slogan" in kind.tags or kind.effect == "fortune")
    item = choosing.from_pack(t, "read", legible)
    kind = t.kind(item)
    if item not in legible:
        raise Refused("There is nothing on that to read.")
    if has(t, t.you, "blind") and (kind.category != "scroll" or not item.seen):
        raise Refused("You can't read that without seeing it.")
    if "necromantic" not in kind.tags and "blank" not in kind.name:
        conduct.breach(t, "illiterate")
    if (artifact := t.artifact(item)) and kind.category == "spellbook":
        grimoires.read(t, item, artifact)
    elif kind.effect is None or kind.category == "food":
        _browse(t, item)
    elif kind.spell:
        _open_book(t, item, kind.spell)
    else:
        scroll, confused = items.consume(t, t.you, item), has(t, t.you, "confused")
        t.say("As you read the scroll, it disappears.")
        training.exercise(t, "wis")
        if confused:
            t.say("Being confused, you get the words wrong.")
        table.work(t, kind.effect, Use(t.you, "scroll", scroll, scroll.blessing, confused))
        knowledge.wonder_about(t, scroll)


def _browse(t: Turn, item: Item) -> None:
    """Reading that is neither a scroll's magic nor a spell."""
    kind, writings = t.kind(item), t.catalogue.writings
    if kind.category == "food":
        t.say("You break the cookie open.")
        nourishment.fortune(t, Use(t.you, "food", items.consume(t, t.you, item)))
    elif "slogan" in kind.tags:
        t.say(f'It says: "{writings.slogans[item.id % len(writings.slogans)]}".')
    elif "fiction" in kind.tags:
        t.say("You read a chapter, footnotes and all.")
        growth.award(t, 0 if t.hero.read_a_novel else 20)
        t.hero.read_a_novel = True
    elif "necromantic" in kind.tags:
        _address_the_dead(t, item)
    else:
        t.say(f"This {kind.category} is blank.")
    knowledge.recognise(t, item)


def _address_the_dead(t: Turn, book: Item) -> None:
    t.say("You turn the pages of the Book of the Dead...")
    if invocation.is_on_the_square(t):
        invocation.read_the_book(t, book)
    elif book.blessing == CURSED:
        t.say("The dead get up.")
        monsters.raise_undead(t, t.you.spot)
    elif book.blessing == BLESSED:
        for who in list(t.level.monsters.values()):
            if has(t, who, "undead") and can_see(t, who.spot):
                tempers.pacify(t, who)
    else:
        t.say("Your ancestors are annoyed with you.")


def _nods_off(t: Turn, book: Item, spell: Spell) -> bool:
    look = objects.dealt_appearance(t, t.kind(book))
    dullness = t.dice.die(25) - attribute(t, "wis") if look and look.dull else 0
    if dullness <= 0 or has(t, t.you, "sleep-resistance"):
        return False
    t.say("This book is too dull to stay awake for.")
    return status.put_to_sleep(t, t.you, dullness + t.dice.die(2 * spell.level))


def _known(t: Turn, book: Item) -> KnownSpell | None:
    return next((spell for spell in t.hero.spells if spell.book == book.kind), None)


def grasp(t: Turn, book: Item, spell: Spell) -> int:
    ability = reading_ability(attribute(t, "int"), t.you.level, spell.level, book.blessing)
    return ability + 2 * has(t, t.you, "keen-eyed")


def understands(t: Turn, ability: int) -> bool:
    return not has(t, t.you, "confused") and t.dice.fold(study_succeeds, ability)


def study_time(spell: Spell) -> int:
    return 10 * spell.level


def _open_book(t: Turn, book: Item, spell: Spell) -> None:
    known, turns = _known(t, book), study_time(spell)
    fresh = known is not None and known.forgotten_at - t.world.turn > _STILL_FRESH
    if fresh and not t.confirm(
        f'You know "{spell_name(book.kind)}" well already. Study it anyway?'
    ):
        raise Refused
    if _nods_off(t, book, spell):
        return
    paused = t.hero.unfinished_study
    if paused and paused.item == book.id and not has(t, t.you, "confused"):
        t.say("You find your place and read on.")
        t.hero.occupation = Studying(book.id, paused.left)
        return
    ability = grasp(t, book, spell)
    if ability < 20 and has_perk(t, "study-warning") and not has(t, t.you, "confused"):
        very = "very " if ability < 12 else ""
        if not t.confirm(f"This spellbook is {very}difficult to comprehend. Continue?"):
            raise Refused
    if not understands(t, ability):
        botch(t, book, spell.level, turns)
    else:
        t.say("You begin to memorize the runes.")
        t.hero.occupation = Studying(book.id, turns - 1)


def study(t: Turn, work: Studying) -> None:
    book = next((item for item in t.you.pack if item.id == work.item), None)
    if (
        book is None
        or not t.kind(book).spell
        or has(t, t.you, "blind")
        or has(t, t.you, "confused")
    ):
        raise Refused("You lose your place.")
    work.left -= 1
    t.hero.unfinished_study = Studying(book.id, work.left)
    if work.left > 0:
        return
    t.hero.occupation = t.hero.unfinished_study = None
    knowledge.recognise(t, book)
    training.learn_with_related(t, book.kind)
    training.exercise(t, "wis")
    book.readings += 1
    if book.readings >= READINGS:
        t.say("The last of the ink fades from its pages.")
        wetting.blank(t, book)


def botch(t: Turn, book: Item, level: int, turns: int) -> None:
    destroyed = t.dice.one_in(3)
    if has(t, t.you, "confused"):
        t.say("You read the same line over and over.")
    else:
        destroyed |= _backfire(t, t.dice.below(level))
    if destroyed and book in t.you.pack:
        t.say("The spellbook crumbles to dust!")
        knowledge.wonder_about(t, items.take(t, t.you, book))
    status.give(t, t.you, "occupied", turns)


def _backfire(t: Turn, severity: int) -> bool:
    """Returns whether it destroyed the book."""
    you = t.you
    match severity:
        case 0:
            t.say("Something wrenches at you.")
            teleport.teleport(t, you)
        case 1:
            t.say("You feel threatened.")
            tempers.aggravate(t)
        case 2:
            status.give(t, you, "blind", t.dice.between(250, 349))
        case 3:
            t.say("You notice that you have no gold.")
            if purse := objects.purse(you):
                items.take(t, you, purse)
        case 4:
            status.give(t, you, "confused", t.dice.between(16, 22))
        case 5:
            _contact_poison(t)
        case _:
            t.say("The book explodes in your face!")
            if not has(t, you, "magic-resistance"):
                harm.hurt(t, you, 2 * t.dice.die(10) + 5, Cause("killed by an exploding rune"))
            return True
    return False


def _contact_poison(t: Turn) -> None:
    t.say("The pages are coated with poison!")
    if gloves := t.you.using("gloves"):
        erosion.erode(t, gloves, "corrode", t.you)
        return
    resistant, cause = has(t, t.you, "poison-resistance"), Cause("killed by a poisoned spellbook")
    growth.sap_strength(t, t.dice.die(2) if resistant else t.dice.between(3, 6), cause)
    harm.hurt(t, t.you, t.dice.die(6 if resistant else 10), cause)
