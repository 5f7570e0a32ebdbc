"""Remaking a weapon or a piece of armor at a forge."""

from contextlib import suppress
from typing import NamedTuple

from palehorse.content import rulesets
from palehorse.content.grammar import an, capital, listed
from palehorse.dice import Dice
from palehorse.dice.exact import Budget
from palehorse.odds import answers
from palehorse.odds.answers import Answer
from palehorse.odds.refusals import BadQuestion, blaming, public
from palehorse.odds.stage import heroes, outfit, portrait
from palehorse.odds.stage.arena import RUN, Copier, Packs, Riders, edition
from palehorse.odds.stage.heroes import ANYONE, Hero
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.odds.work import USUAL, Effort, solve
from palehorse.rules.context import GameOver
from palehorse.rules.core import items
from palehorse.rules.features.forging import jobs, outcomes
from palehorse.rules.features.forging.jobs import Job
from palehorse.rules.queries import objects, physique
from palehorse.rules.rolls.forging import Fate
from palehorse.scenario.items import one_of
from palehorse.state.item import Item


class _End(NamedTuple):
    fate: Fate
    burned: bool


@public
def forge(
    item: str,
    material: str,
    hero: Hero = ANYONE,
    *,
    hammer: str | None = None,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """One heat, with enough stock. The hero's `skill` is with their hammer."""
    t = heroes.stand(hero, edition(riders, classic), packs)
    if not any(each.forging for each in t.catalogue.materials.values()):
        raise BadQuestion("Forges are among the additions, which the classic game leaves out.")
    job = _job(t, item, material)
    _arm(t, hero, job, hammer)
    cell, place = Copier(t), t.you.pack.index(job.piece)

    def attempt(dice: Dice, budget: Budget) -> _End:
        budget.spend(RUN)
        t = cell.copy(dice)
        fate, hp = outcomes.attempt(t, job._replace(piece=t.you.pack[place]), []), t.you.hp
        with suppress(GameOver):
            outcomes.risk_a_burn(t, fate)
        return _End(fate, t.you.hp != hp)

    ends = solve(effort, attempt)
    figures = {
        "p_success": answers.chance(ends, lambda end: end.fate == "remade"),
        "p_marred": answers.chance(ends, lambda end: end.fate == "marred"),
        "p_spoilt": answers.chance(ends, lambda end: end.fate == "spoilt"),
        "p_destroyed": answers.chance(ends, lambda end: end.fate == "ruined"),
        "p_burned": answers.chance(ends, lambda end: end.burned),
        "stock": answers.amount(jobs.stock_needed(t, job)),
        "smiths_price": answers.amount(jobs.price(t, job)),
    }
    question = f"Remaking {portrait.named(t, job.piece)} in {job.material}"
    notes = (portrait.portrait(t), *_notes(t, job))
    return Answer(question, notes, figures, {}, answers.trials(ends), rules=portrait.whose_rules(t))


def _carry(t: Rehearsal, text: str, field: str) -> Item:
    thing = outfit.conjure(t, text, field)
    if not items.has_free_letter(t):
        raise BadQuestion("The pack has no room for it.", field)
    name, thing.name = thing.name, f"{thing.id}"  # so that it joins no stack
    items.give(t, t.you, thing).name = name
    thing.known.seen = True
    t.world.discoveries.known.append(thing.kind)
    return thing


def _job(t: Rehearsal, text: str, material: str) -> Job:
    piece = _carry(t, text, "item")
    if excuse := jobs.objection(t, piece):
        raise BadQuestion(excuse.replace("Your ", "The ").replace("your ", "the "), "item")
    with blaming("material"):
        wanted = t.catalogue.wish_words.materials.get(material.strip().lower(), material.strip())
        wanted = one_of(wanted, t.catalogue.materials, "material")
    options = {job.material: job for job in jobs.options(t, piece)}
    if wanted not in options:
        fault = f"{capital(an(piece.kind))} can be remade in {listed(list(options), 'or')}."
        already = f"It is {wanted} already, and needs no mending. " * (wanted == piece.material)
        raise BadQuestion(already + fault, "material")
    who = capital(an(t.species(t.you).noun))
    if hated := jobs.unbearable(t, t.you, options[wanted]):
        raise BadQuestion(f"{who} cannot bear to work {hated}.", "material")
    if not physique.has_hands(t, t.you):
        raise BadQuestion(f"{who} has no hands for the tongs.")
    return options[wanted]


def _arm(t: Rehearsal, hero: Hero, job: Job, hammer: str | None) -> None:
    hammers = list(t.catalogue.forging.hammers)
    if hammer and _carry(t, hammer, "hammer").kind not in hammers:
        raise BadQuestion(f"That is no hammer. Try {listed(hammers, 'or')}.", "hammer")
    if (best := jobs.hammer(t, job, [])) and (arms := t.kind(best).weapon):
        heroes.train(t, hero, arms.skill)


def _notes(t: Rehearsal, job: Job) -> list[str]:
    hammer = jobs.hammer(t, job, [])
    notes = [f"Their hammer is {portrait.named(t, hammer)}." if hammer else "They use no hammer."]
    if job.number < job.piece.quantity:
        notes.append(f"One heat does {job.number} of them.")
    if job.material == objects.base_material(t, t.catalogue.objects[t.staples.gold]).name:
        notes.append("A hundred gold pieces weigh 1.")
    return [
        *notes,
        "A marred piece is remade, less a point of enchantment. The stock is used up in any case.",
        "A smith takes no risk. The price includes the stock only if it is a common one.",
    ]
