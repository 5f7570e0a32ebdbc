"""Wishing: the chance of getting just what was asked for, and what comes instead."""

from typing import NamedTuple

from palehorse.content import rulesets
from palehorse.content.grammar import an, plural
from palehorse.dice import Dice, SeededDice
from palehorse.dice.exact import Budget, ExactDice
from palehorse.dice.spread import Spread
from palehorse.lookup import entries
from palehorse.odds import answers
from palehorse.odds.answers import Answer, Figure, Table
from palehorse.odds.magic import BLESSINGS
from palehorse.odds.refusals import BadQuestion, public, within
from palehorse.odds.stage import heroes, portrait
from palehorse.odds.stage.arena import Copier, Packs, Riders, edition
from palehorse.odds.stage.heroes import ANYONE, Hero
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.odds.work import USUAL, Effort, solve
from palehorse.rules.ailments import contact
from palehorse.rules.effects import wishing
from palehorse.rules.making import items as new_items
from palehorse.rules.making import wish_parser, wishes
from palehorse.rules.making.wish_parser import UnknownWish, Wish
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import luck
from palehorse.rules.queries.words import item_names
from palehorse.state.item import Item

_BLESSINGS = {number: word for word, number in BLESSINGS.items()}
_NOTHING = "nothing"
_ERODED = {"wear": "rusty or burnt", "decay": "corroded or rotted"}
_GRANT = 3
"""The work of making one object."""
_UNKILLABLE = 10_000


class _Gift(NamedTuple):
    name: str
    """It tells only of what the wish spoke of."""
    is_as_asked: bool = False
    blessing: str = _NOTHING
    enchantment: int | None = None
    charges: int | None = None
    quantity: int = 0


@public
def wish(
    wish: str,
    hero: Hero = ANYONE,
    *,
    artifacts: int | None = None,
    exists: bool | None = None,
    wand: bool = False,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """`artifacts` is how many others have been made, and `exists` whether this one has."""
    riders = edition(riders, classic)
    t = heroes.stand(hero, riders, packs)
    asked = _parse(t, wish)
    notes = [_wisher(t, hero), *_census(t, hero, asked, artifacts, exists)]
    if asked.proof and not any(map(objects.is_erodible, asked.kinds)):
        asked.proof = False
        notes.append("It cannot erode, so fixing it is left out.")
    made = t.world.artifacts

    def trial(dice: Dice, budget: Budget) -> _Gift:
        budget.spend(_GRANT)
        t.dice, t.world.artifacts = dice, list(made)
        is_lost = wand and dice.merged(lambda: wishing.is_wasted(t))
        if is_lost or dice.merged(lambda: wishes.is_refused(t, asked)):
            return _Gift(_NOTHING)
        return _appraise(t, asked, _grant(t, asked))

    gifts = solve(effort, trial)
    t.world.artifacts = made
    figures = _figures(t, asked, gifts)
    if asked.artifact and asked.artifact.name not in made and gifts.chance(lambda g: g.quantity):
        figures["p_blasted"], evades = _grasp(t, asked)
        notes += ["It will not be held by you, and falls at your feet."] * evades
    notes += _hopeless(t, asked)
    if wand or luck(t) < 0:
        notes.append(f"It is {'' if wand else 'not '}from a wand, which bad Luck can waste.")
    return Answer(
        f"Wishing for {_wording(t, asked)}",
        tuple(notes),
        figures,
        _tables(asked, gifts),
        answers.trials(gifts),
        rules=portrait.whose_rules(t),
    )


def _parse(t: Rehearsal, text: str) -> Wish:
    """What a look stands for is settled by no question, so it must be one that the hero knows."""
    if wishing.declines(text):
        raise BadQuestion("That declines the wish.", "wish")
    deal = t.world.discoveries.appearances
    try:
        asked = wish_parser.parse(t, text)
    except UnknownWish as error:
        is_quoted = '"' in str(error)  # one of a list must be told from the rest
        fault = str(error) if is_quoted else f"{text[:80]!r} names no object."
        raise BadQuestion(fault, "wish") from error
    t.world.discoveries.appearances = {}
    try:
        is_by_look = wish_parser.parse(t, text).kinds != asked.kinds
    except UnknownWish:
        is_by_look = True
    varies = any(entries.goes_by_look(t, kind) for kind in asked.kinds)
    t.world.discoveries.appearances = deal
    if is_by_look and not all(item_names.is_known(t, kind) for kind in asked.kinds):
        raise BadQuestion("What looks like that differs from game to game. Name it.", "wish")
    if asked.material and varies:
        raise BadQuestion("What that is made of goes by its look, which differs by game.", "wish")
    return asked


def _wisher(t: Rehearsal, hero: Hero) -> str:
    guessed = " The hero cannot know their Luck, so that is assumed."
    who = f"You are a level {t.you.level} {t.hero.race} {t.hero.role}, {t.hero.alignment}"
    return f"{who}, with Luck {luck(t)}." + guessed * bool(hero.game and hero.luck is None)


def _census(
    t: Rehearsal, hero: Hero, asked: Wish, count: int | None, exists: bool | None
) -> list[str]:
    """Settle which artifacts have been made."""
    if asked.artifact is None:
        if count or exists:
            fault = "That tells only on a wish for an artifact."
            raise BadQuestion(fault, "artifacts" if count else "exists")
        return []
    name, world = asked.artifact.name, t.world
    carried = [item.artifact for item in t.you.pack if item.artifact]
    known = [*world.discoveries.artifacts, *carried] if hero.game else world.artifacts
    others = [each for each in t.catalogue.artifacts if each != name]
    within("artifacts", count, 0, len(others))
    made = [each for each in others if each in known] if count is None else others[:count]
    exists = name in known if exists is None else exists
    world.artifacts = made + [name] * exists
    note = f"Other artifacts made so far, seen or not: {len(made)}."
    note += " Those are only the ones that the hero knows of." * bool(hero.game and count is None)
    return [note, f"This one {'exists already' if exists else 'has not been made'}."]


def _grant(t: Rehearsal, asked: Wish) -> Item:
    """`wishes.grant`, less the rolls for contents and the like, of which no wish can speak."""
    kind = wishes.kind_granted(t, asked, unlimited=False)
    item = new_items.rough(t, kind, objects.base_material(t, kind).name)
    if species := wishes.species_granted(t, kind, asked, unlimited=False):
        item.species = species.name
    return wishes.shape(t, item, asked, unlimited=False)


def _appraise(t: Rehearsal, asked: Wish, item: Item) -> _Gift:
    kind = t.kind(item)
    wanted = _adjectives(t, asked, None)
    got = _adjectives(t, asked, item)
    is_itself = kind in asked.kinds and bool(item.artifact) == bool(asked.artifact)
    return _Gift(
        _phrase(got, item.artifact or kind.name, item.quantity),
        is_itself and got == wanted and item.quantity == asked.count,
        _BLESSINGS[item.blessing],
        item.enchantment if "enchantable" in kind.tags else None,
        item.charges if kind.charges and not kind.light else None,
        item.quantity,
    )


def _adjectives(t: Rehearsal, asked: Wish, item: Item | None) -> list[str]:
    """What the wish said, or else what the object is in each of those respects."""
    words = []
    if asked.blessing is not None:
        words.append(_BLESSINGS[item.blessing if item else asked.blessing])
    words += [flag for flag in asked.flags if item is None or _has_flag(t, item, flag)]
    for way, degree in asked.erosion.items():
        is_eroded = item is None or getattr(item.erosion, way) == degree
        words += [_ERODED[way]] * is_eroded
    words += ["fixed"] * (asked.proof and (item is None or item.erosion.proof))
    if asked.enchantment is not None:
        words.append(f"{item.enchantment if item else asked.enchantment:+}")
    if asked.material:
        words.append(t.catalogue.materials[item.material if item else asked.material].adjective)
    if asked.species:
        words.append((item.species or "random") if item else _subject(t, asked))
    if asked.charges is not None:
        is_short = item is not None and item.charges != asked.charges
        words.append("(other charges)" if is_short else f"({asked.charges})")
    return words


def _subject(t: Rehearsal, asked: Wish) -> str:
    """A zombie's corpse is that of what it once was, for anyone."""
    species = wishes.species_granted(t, asked.kinds[0], asked, unlimited=True)
    return species.name if species else asked.species


def _has_flag(t: Rehearsal, item: Item, flag: str) -> bool:
    is_box = objects.tagged(t, item, "lockable")
    return {
        "greased": item.erosion.greased,
        "poisoned": item.extra.poisoned,
        "diluted": item.extra.diluted,
        "historic": item.extra.historic,
        "locked": item.box.locked,
        "unlocked": is_box and not item.box.locked,
        "trapped": item.box.trapped,
        "eaten": item.remains.eaten > 0,
        "wet": item.extra.wetness > 0,
    }.get(flag, True)


def _phrase(adjectives: list[str], noun: str, count: int) -> str:
    before = [word for word in adjectives if word[0] != "(" and not noun.startswith(f"{word} ")]
    after = [word for word in adjectives if word[0] == "("]
    noun = noun.removeprefix("The ") if before else noun
    return " ".join(
        [*[str(count)] * (count > 1), *before, plural(noun) if count > 1 else noun, *after]
    )


def _wording(t: Rehearsal, asked: Wish) -> str:
    kinds = asked.kinds
    slots = {kind.armor.slot if kind.armor else kind.category for kind in kinds}
    noun = f"random {slots.pop() if len(slots) == 1 else kinds[0].category}" if kinds[1:] else ""
    noun = asked.artifact.name if asked.artifact else noun or kinds[0].name
    phrase = _phrase(_adjectives(t, asked, None), noun, asked.count)
    return phrase if asked.artifact or asked.count > 1 else an(phrase)


def _figures(t: Rehearsal, asked: Wish, gifts: Spread[_Gift]) -> dict[str, Figure]:
    figures = {
        "p_success": answers.chance(gifts, lambda gift: gift.is_as_asked),
        "p_nothing": answers.chance(gifts, lambda gift: not gift.quantity),
    }
    kept = {gift: n for gift, n in gifts.weights.items() if gift.quantity}
    come = Spread(kept, sum(kept.values()), gifts.exact)
    if kept and all(gift.enchantment is not None for gift in kept):
        figures["mean_enchantment"] = answers.mean(come, lambda gift: gift.enchantment or 0)
    if asked.count > 1:
        figures["mean_quantity"] = answers.mean(gifts, lambda gift: gift.quantity)
    return figures


def _tables(asked: Wish, gifts: Spread[_Gift]) -> dict[str, Table]:
    """The result, and then whatever its name leaves out."""
    tables = {"result": answers.table(gifts, lambda gift: gift.name)}
    if asked.blessing is None:
        tables["blessing"] = answers.table(gifts, lambda gift: gift.blessing)
    if asked.enchantment is None:
        tables["enchantment"] = answers.table(gifts, lambda gift: _or_none(gift.enchantment))
    tables["charges"] = answers.table(gifts, lambda gift: _or_none(gift.charges))
    return {
        k: table for k, table in tables.items() if k == "result" or set(table) - {"none", _NOTHING}
    }


def _or_none(number: int | None) -> int | str:
    return "none" if number is None else number


def _grasp(t: Rehearsal, asked: Wish) -> tuple[Figure, bool]:
    """The chance that an artifact hurts the hero as it comes, and whether it evades them."""
    t.you.hp = t.you.max_hp = _UNKILLABLE
    t.dice = SeededDice(0)
    item, cell, dice = _grant(t, asked), Copier(t), ExactDice(Budget(USUAL.budget))

    def trial() -> tuple[bool, bool]:
        t = cell.copy(dice)
        return not contact.grasp(t, item), t.you.hp < _UNKILLABLE

    tries = dice.explore(trial)
    return answers.chance(tries, lambda each: each[1]), any(each[0] for each in tries.weights)


def _hopeless(t: Rehearsal, asked: Wish) -> list[str]:
    """Why, where the result does not show it."""
    notes = []
    if asked.artifact and objects.is_own_prize(t, asked.artifact.name):
        notes.append("It is your own quest artifact, which no wish gives.")
    if asked.material:
        notes.append("A wish gives the usual material, whichever is asked for.")
    return notes
