"""The two artifact books: one of passages to be found, and one that lies open at a spell."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.species import Species
from palehorse.content.terms import UNCURSED, Alignment
from palehorse.rules.actions.magic import casting
from palehorse.rules.actions.tools import medicine
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import attitudes, growth, training
from palehorse.rules.effects import summoning
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.spells import spell_name
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import bestiary, names
from palehorse.rules.queries.words.messages import say_of, tell
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.questions import Menu, Row
from palehorse.rules.rolls.casting import finds_a_passage
from palehorse.state.item import Item
from palehorse.state.occupation import Perusing

_PASSAGES, _STUDY_TURNS = 27, 100
_TURNS_BY_LEVEL = (0, 1, 2, 6, 12, 25, 36, 56)


class Rite(NamedTuple):
    title: str
    turns: int
    energy: int
    work: Callable[[Context], None]


def read(t: Context, book: Item, artifact: Artifact) -> None:
    if not artifact.passages:
        training.learn_with_related(t, _open_page(t, book))
        _riffle(t, book)
        return
    rows = [Row(_title(passage)) for passage in book.extra.pages]
    rows += [Row("search for another passage", letter="S")] * (not book.extra.readings)
    picks = t.need(Menu("Which passage do you read?", tuple(rows)))
    if not picks:
        raise Refused("Never mind.")
    passage = [*book.extra.pages, ""][picks[0][0]]
    if passage in _RITES and t.hero.energy < _RITES[passage].energy:
        raise Refused(f"You lack the energy: that takes {_RITES[passage].energy}.")
    work = t.hero.occupation = Perusing(book.id, _turns(t, passage), passage)
    peruse(t, work)


def _title(passage: str) -> str:
    return _RITES[passage].title if passage in _RITES else f"learn {spell_name(passage)}"


def _turns(t: Context, passage: str) -> int:
    if passage in _RITES:
        return _RITES[passage].turns
    spell = t.catalogue.objects[passage].spell if passage else None
    return _TURNS_BY_LEVEL[spell.level] if spell else _STUDY_TURNS


def peruse(t: Context, work: Perusing) -> None:
    book = next((item for item in t.you.pack if item.id == work.item), None)
    artifact = t.artifact(book)
    if book is None or artifact is None or has(t, t.you, "blind"):
        raise Refused("You lose your place.")
    work.left -= 1
    if work.left > 0:
        return
    t.hero.occupation = None
    if rite := _RITES.get(work.passage):
        growth.shift_energy(t, -rite.energy)
        rite.work(t)
    elif work.passage:
        training.learn(t, work.passage)
    else:
        _search(t, book, artifact)


def _search(t: Context, book: Item, artifact: Artifact) -> None:
    if not t.dice.fold(finds_a_passage, attribute(t, "int"), len(book.extra.pages)):
        t.say("You make nothing of it, which may be for the best.")
        return
    passage = [*artifact.passages, *[""] * _PASSAGES][t.dice.below(_PASSAGES)]
    if not passage or passage in book.extra.pages:
        t.say(
            "You find a passage that you have read." if passage else "You find a passage of no use."
        )
        return
    book.extra.pages += (passage,)
    t.say(f"You find how to {_title(passage)}.")
    if len(book.extra.pages) > t.dice.between(6, 9):
        t.say("That is all that it will ever tell you.")
        book.extra.readings = 1


def _summon(t: Context, options: list[Species], count: int) -> None:
    """The more that already answer to the hero, the less likely that one more will."""
    for _ in range(count if options else 0):
        bound = sum(m.level for m in t.level.monsters.values() if m.origin.summoned and m.pet)
        if ally := monsters.summon(t, t.dice.pick(options).name, t.you.spot):
            ally.origin.summoned, grip = True, t.you.level + 10
            if t.dice.chance(grip, grip + bound):
                attitudes.adopt(t, ally)
            mood = "and awaits your word" if ally.pet else "and is not pleased"
            tell(t, f"{{It}} comes, {mood}.", ally, it=names.a(t, ally))


def _oozes(t: Context) -> None:
    tamer = [species for species in bestiary.of_class(t, "P") if not species.deals("slime")]
    _summon(t, tamer, max(1, t.dice.die(10) - 2))


def _fiend(side: Alignment, t: Context) -> None:
    _summon(t, [each for each in summoning.demons(t, "common", None) if each.side == side], 1)


def _combat(t: Context) -> None:
    weapon = t.you.using("weapon")
    if weapon is None or not t.kind(weapon).weapon:
        t.say("The passage assumes that you are holding a weapon.")
        return
    say_of(t, weapon, "You see how {it} could be mastered.")
    training.unrestrict(t, weapon, cap=3)
    t.hero.max_energy = max(0, t.hero.max_energy - 20)
    growth.shift_energy(t, 0)


_RITES = {
    "oozes": Rite("summon oozes", 1, 20, _oozes),
    "demon": Rite("summon a demon", 6, 45, partial(_fiend, "chaotic")),
    "devil": Rite("summon a devil", 9, 60, partial(_fiend, "lawful")),
    "health": Rite("restore your health", 1, 0, lambda t: medicine.purify(t, UNCURSED)),
    "combat": Rite("master your weapon", 100, 100, _combat),
}


def _open_page(t: Context, book: Item) -> str:
    if not book.extra.pages:
        _turn_page(t, book)
    return book.extra.pages[0]


def _turn_page(t: Context, book: Item) -> None:
    spells = [kind.name for kind in new_items.generated(t, "spellbook") if kind.spell]
    book.extra.pages = (t.dice.pick(spells),)
    sight = 'The book falls open at "{it}".'
    behold(t, sight, felt="The book falls open at a new page.", it=spell_name(book.extra.pages[0]))


def _riffle(t: Context, book: Item) -> None:
    if t.dice.one_in(20):
        _turn_page(t, book)


def invoke(t: Context, book: Item) -> None:
    page = _open_page(t, book)
    rows = (Row(f"cast {spell_name(page)}"), Row("turn the page"))
    picks = t.need(Menu("What do you ask of the book?", rows))
    if not picks:
        raise Refused("Never mind.")
    if picks[0][0]:
        _turn_page(t, book)
    else:
        kind = t.catalogue.objects[page]
        casting.release(t, kind, casting.aim(t, kind))
        _riffle(t, book)
