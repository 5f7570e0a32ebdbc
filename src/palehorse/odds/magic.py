"""Casting a spell, studying its book, and writing a book or a scroll."""

from fractions import Fraction
from typing import get_args

from palehorse.content import rulesets
from palehorse.content.grammar import an, capital, listed
from palehorse.content.schema.objects import ObjectType
from palehorse.content.suggestions import hint
from palehorse.content.terms import ATTRIBUTE_NAMES, School
from palehorse.dice import Dice
from palehorse.dice.exact import Budget
from palehorse.odds import answers
from palehorse.odds.answers import Answer
from palehorse.odds.refusals import BadQuestion, public, within
from palehorse.odds.stage import foes, heroes, portrait
from palehorse.odds.stage.arena import RUN, Copier, Packs, Riders, edition
from palehorse.odds.stage.heroes import ANYONE, Hero
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.odds.work import USUAL, Effort, solve
from palehorse.rules.actions.magic import casting, studying
from palehorse.rules.actions.tools import writing
from palehorse.rules.context import Refused
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import attributes, skills, spells
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names

_PLENTY = 1000
_STUDY = (
    "It is not the dull spellbook, which may send you to sleep first. "
    "Speed shortens a study, and nothing interrupts it."
)
BLESSINGS = {"blessed": 1, "uncursed": 0, "cursed": -1}


def _find(t: Rehearsal, text: str, scrolls: bool = False) -> ObjectType:
    """A bare name is a scroll's before it is a spell's."""
    books = [kind for kind in t.catalogue.objects.values() if kind.spell]
    papers = [kind for kind in new_items.generated(t, "scroll") if scrolls and kind.effect]
    named = {kind.name.partition(" of ")[2]: kind for kind in (*books, *papers)}
    options = named | {kind.name: kind for kind in (*books, *papers)}
    if (wanted := " ".join(text.lower().split())) not in options:
        what = "scroll or spellbook" if scrolls else "spell"
        raise BadQuestion(f"There is no {what} {text[:80]!r}.{hint(wanted, named)}")
    return options[wanted]


def _prepare(
    hero: Hero, riders: Riders, packs: Packs, text: str, scrolls: bool = False
) -> tuple[Rehearsal, ObjectType]:
    t = heroes.stand(hero, riders, packs)
    kind = _find(t, text, scrolls)
    if kind.spell:
        heroes.train(t, hero, kind.spell.school)
    return t, kind


@public
def cast(
    spell: str,
    hero: Hero = ANYONE,
    *,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    riders = edition(riders, classic)
    t, book = _prepare(hero, riders, packs, spell)
    assert book.spell is not None
    notes = [portrait.portrait(t), _schooling(t, book), *_wants(t, hero, book)]
    cell, level = Copier(t), book.spell.level

    def trial(dice: Dice, budget: Budget) -> tuple[bool, int, int]:
        budget.spend(RUN)
        t = cell.copy(dice)
        casting.pay(t, book, works := casting.succeeds(t, book))
        hunger = 0 if t.hero.lives_on_energy else _PLENTY - t.hero.nutrition
        return works, _PLENTY - t.hero.energy, hunger

    casts = solve(effort, trial)
    figures = {
        "p_success": answers.chance(casts, lambda each: each[0]),
        "p_failure": answers.chance(casts, lambda each: not each[0]),
        "mean_energy": answers.mean(casts, lambda each: each[1]),
        "hunger": answers.mean(casts, lambda each: each[2]),
    }
    question = f"Casting {spells.spell_name(book.name)}, a level {level} spell"
    tables = {"energy": answers.table(casts, lambda each: each[1])}
    return Answer(
        question,
        tuple(notes),
        figures,
        tables,
        answers.trials(casts),
        rules=portrait.whose_rules(t),
    )


def _schooling(t: Rehearsal, book: ObjectType) -> str:
    assert book.spell is not None
    role = attributes.role(t)
    wits = ATTRIBUTE_NAMES[role.casting.attribute].capitalize()
    special = ", and this is their special spell" * (book.name == role.special_spell)
    casts = f"{capital(an(role.name))} casts by {wits}{special}."
    return f"{foes.skill_note(t, book.spell.school)} {casts}"


def _obstacle(t: Rehearsal, book: ObjectType) -> str:
    try:
        casting.check_able(t, book)
    except Refused as refusal:
        return str(refusal)
    return ""


def _wants(t: Rehearsal, hero: Hero, book: ObjectType) -> list[str]:
    """Make good what the hero lacks for a while, and say so. Anything else is refused."""
    lack = _obstacle(t, book)
    t.hero.energy = t.hero.max_energy = t.hero.food = _PLENTY
    if obstacle := _obstacle(t, book):
        raise BadQuestion(f"This hero cannot cast it. {obstacle}")
    notes = [f"{lack} The figures are for when that is put right."] * bool(lack)
    fresh = [each.book for each in t.hero.spells if t.home and each.forgotten_at > t.home.turn]
    if (hero.game or hero.scenario) and book.name not in fresh:
        notes.append("You would have to learn it first.")
    if t.hero.lives_on_energy:
        notes.append("You live on energy, so any hunger is paid in that, and counted with it.")
    return notes


@public
def read(
    spell: str,
    hero: Hero = ANYONE,
    *,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """Studying a book. The name may begin with blessed or cursed."""
    riders = edition(riders, classic)
    first, _, rest = spell.strip().lower().partition(" ")
    name = rest if first in BLESSINGS else spell.strip().lower()
    t, kind = _prepare(hero, riders, packs, name, scrolls=name.startswith("scroll"))
    if kind.spell is None:
        sure = {"p_success": answers.Figure(Fraction(1)), "turns": answers.amount(1)}
        return Answer(
            f"Reading a {kind.name}",
            ("A scroll never fails.",),
            sure,
            rules=portrait.whose_rules(t),
        )
    if has(t, t.you, "blind"):
        raise BadQuestion("A blind hero cannot study a book.")
    book = new_items.plain(t, kind.name)
    book.blessing = BLESSINGS.get(first, 0)
    ability = studying.grasp(t, book, kind.spell)

    def trial(dice: Dice, budget: Budget) -> bool:
        t.dice = dice
        return studying.understands(t, ability)

    tries = solve(effort, trial)
    figures = {
        "p_success": answers.chance(tries, bool),
        "turns": answers.amount(studying.study_time(t, kind.spell)),
    }
    tables = {"outcome": answers.table(tries, lambda works: "learned" if works else "botched")}
    question = f"Studying {'a ' + first if book.blessing else 'an uncursed'} {kind.name}"
    return Answer(
        question,
        (portrait.portrait(t), _STUDY),
        figures,
        tables,
        answers.trials(tries),
        rules=portrait.whose_rules(t),
    )


def _ranks(t: Rehearsal) -> str:
    """Every school counts toward writing what is unknown."""
    ranks = {school: attributes.skill_rank(t, school) for school in get_args(School)}
    had = [f"{skills.RANKS[rank]} in {school}" for school, rank in ranks.items() if rank]
    return f"You are {listed(had)} spells." if had else "You have no skill in any school of magic."


@public
def write(
    subject: str,
    hero: Hero = ANYONE,
    *,
    known: bool = False,
    charges: int = 99,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    riders = edition(riders, classic)
    within("charges", charges, 0, 127)
    t, kind = _prepare(hero, riders, packs, subject, scrolls=True)
    if kind not in new_items.generated(t, kind.category):
        raise BadQuestion(f"No marker can write {an(kind.name)}.", "subject")
    if has(t, t.you, "blind") or has(t, t.you, "slippery"):
        raise BadQuestion("Nobody can write while blind, or with slippery fingers.")
    t.world.discoveries.known += [kind.name] * known

    def trial(dice: Dice, budget: Budget) -> tuple[str, int]:
        t.dice = dice
        return writing.attempt(t, kind, charges)

    tries = solve(effort, trial)
    figures = {
        "p_success": answers.chance(tries, lambda each: each[0] == "written"),
        "mean_ink": answers.mean(tries, lambda each: each[1]),
    }
    tables = {
        "outcome": answers.table(tries, lambda each: each[0]),
        "ink": answers.table(tries, lambda each: each[1]),
    }
    familiar = "have" if item_names.is_known(t, kind) else "have not"
    notes = (
        portrait.portrait(t),
        f"You {familiar} identified it, and the marker has {charges} charges.",
        _ranks(t)
        + " A scroll has no school to be skilled in." * bool(hero.skill and not kind.spell),
        "Writing goes by dNetHack's rule, whatever the role.",
    )
    return Answer(
        f"Writing a {kind.name}",
        notes,
        figures,
        tables,
        answers.trials(tries),
        rules=portrait.whose_rules(t),
    )
