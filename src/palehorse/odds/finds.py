"""What the dungeon makes: materials, heroes, and goods at a price."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from operator import itemgetter

from palehorse.content import rulesets
from palehorse.content.grammar import an
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import ATTRIBUTES, CATEGORIES
from palehorse.dice import Dice
from palehorse.dice.exact import Budget
from palehorse.dice.spread import Spread
from palehorse.engine import new_game
from palehorse.lookup import entries
from palehorse.odds import answers
from palehorse.odds.answers import Answer, Figure, Table
from palehorse.odds.refusals import BadQuestion, blaming, public, within
from palehorse.odds.stage import portrait, typical
from palehorse.odds.stage.arena import Packs, Riders, edition, find
from palehorse.odds.work import USUAL, Effort, sample, solve
from palehorse.rules.context import Context
from palehorse.rules.making import hero as new_hero
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import prices
from palehorse.rules.queries.prices import Terms
from palehorse.rules.queries.words import item_names
from palehorse.state.item import Item


def _materials(t: Context, kind: ObjectType, effort: Effort) -> Spread[str]:
    def trial(dice: Dice, budget: Budget) -> str:
        t.dice = dice
        return new_items.random_material(t, kind)

    return solve(effort, trial)


@public
def material(
    item: str,
    *,
    gehennom: bool = False,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    riders = edition(riders, classic)
    t = entries.study(find(riders, packs))
    t.level.flags += ["inferno"] if gehennom else []
    with blaming("item"):
        found = entries.find_item(t, item)
    kind = t.kind(found)
    if entries.goes_by_look(t, kind):
        fault = f"What {an(kind.name)} is made of goes by its look, which is shuffled."
        raise BadQuestion(fault, "item")
    made = Spread.certain(found.material) if found.artifact else _materials(t, kind, effort)
    question = f"The material of {found.artifact or an(kind.name)}{' in Gehennom' * gehennom}"
    tables = {"material": answers.table(made, str)}
    return Answer(question, tables=tables, rules=portrait.whose_rules(t, hero=False))


@public
def attributes(
    race: str | None = None,
    *,
    role: str | None = None,
    descendant: bool = False,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """Some thirty points are dealt one at a time, which is always too many paths to follow."""
    riders = edition(riders, classic)
    t = entries.study(find(riders, packs))
    setup = new_game.Setup(0, race=race, riders=t.world.ruleset, role=role)
    chosen = new_game.new_hero_record(typical.choices(setup))
    t.hero.race, t.hero.role = chosen.race, chosen.role
    t.hero.birthright.heirloom = "any" * descendant

    def trial(dice: Dice, budget: Budget) -> tuple[int, ...]:
        budget.spend(12)
        t.dice = dice
        rolled = new_hero.roll_attributes(t)
        return tuple(entries.plain_score(name, rolled[name]) for name in ATTRIBUTES)

    heroes = sample(effort, trial)
    scores = {name: itemgetter(index) for index, name in enumerate(ATTRIBUTES)}
    return Answer(
        f"The starting attributes of {an(chosen.race)} {chosen.role}{' descendant' * descendant}",
        ("As rolled, before any boost to carry the kit.",),
        {f"mean_{name}": answers.mean(heroes, score) for name, score in scores.items()},
        {name: answers.table(heroes, score) for name, score in scores.items()},
        heroes.total,
        rules=portrait.whose_rules(t),
    )


def _tempers(t: Context, kind: ObjectType, effort: Effort) -> Spread[tuple[int, int]]:
    """The enchantment and the blessing, as far as either can change a price."""

    def trial(dice: Dice, budget: Budget) -> tuple[int, int]:
        t.dice = dice
        new_items.temper(t, item := new_items.plain(t, kind.name), kind)
        return max(0, item.enchantment), item.blessing * is_water

    is_water = kind.name == t.staples.water
    varies = is_water or kind.category in ("weapon", "armor")
    return solve(effort, trial) if varies else Spread.certain((0, 0))


def _wares(t: Context, kind: ObjectType, effort: Effort) -> Iterator[tuple[Item, Fraction]]:
    plain = new_items.plain(t, kind.name)
    made, tempers = _materials(t, kind, effort), _tempers(t, kind, effort)
    if not (made.exact and tempers.exact):
        raise BadQuestion("must be larger, since a price is only worked out exactly.", "budget")
    for name, n in made.weights.items():
        for (points, blessing), m in tempers.weights.items():
            ware = plain.as_seen()
            ware.material, ware.enchantment, ware.blessing = name, points, blessing
            ware.known.blessing = True
            yield ware, Fraction(kind.probability * n * m, made.total * tempers.total)


@public
def price(
    amount: int,
    category: str,
    *,
    cha: int = 10,
    sell: bool = False,
    dupe: bool = False,
    riders: Riders = rulesets.DEFAULT,
    packs: Packs = (),
    classic: bool = False,
    effort: Effort = USUAL,
) -> Answer:
    """What an unidentified thing may be, if a shop asks or offers so much for one."""
    riders = edition(riders, classic)
    within("price", amount, 1, 10_000_000)
    within("cha", cha, 3, 25)
    t, classes = (
        entries.study(find(riders, packs)),
        [name for name in CATEGORIES if name != "coin"],
    )
    by_symbol = {CATEGORIES[name][0]: name for name in classes}
    with blaming("class"):
        category = by_symbol.get(category) or new_game.choose("class", category, classes)
    if category == "gem":
        fault = "Glass is priced as a gem and gems fetch a token, so a price tells nothing."
        raise BadQuestion(fault, "class")
    quote = prices.price_offered if sell else prices.price_asked
    weights: dict[str, Fraction] = defaultdict(Fraction)
    for kind in new_items.generated(t, category):
        surcharged = Fraction(0 if "known" in kind.tags else 1, prices.SURCHARGE_ONE_IN)
        for item, share in _wares(t, kind, effort):
            name = f"+{item.enchantment} " * bool(item.enchantment) + item_names.type_name(t, item)
            for surcharge, p in ((False, 1 - surcharged), (True, surcharged)):
                if p and quote(prices.worth(t, item), Terms(cha, dupe, surcharge)) == amount:
                    weights[name] += share * p
    total = sum(weights.values())
    likeliest = sorted(weights, key=lambda name: -weights[name])
    found: Table = {name: Figure(weights[name] / total) for name in likeliest}
    terms = f"offered{' to a dupe' * dupe}"
    terms = terms if sell else f"asked{' of a dupe' * dupe} at Charisma {cha}"
    notes = ["Each is weighted by how often it is made." if found else "Nothing has that price."]
    notes += ["Charisma does not change an offer."] * sell
    question = f"{CATEGORIES[category][1]} for which {amount} is {terms}"
    rules = portrait.whose_rules(t, hero=False)
    return Answer(question, tuple(notes), tables={"candidates": found}, rules=rules)
