"""The calculator's page as data. It is worked out in another process, and opens no files."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from palehorse import odds
from palehorse.content import catalogue, rulesets
from palehorse.content.reading import ContentError
from palehorse.content.rulesets import RulesetFiles
from palehorse.lookup import comparison, entries
from palehorse.lookup.encyclopedia import item_facts, monster_facts
from palehorse.odds import Answer, Figure, wording

Query = dict[str, str]
FIELDS = ("about", "item", "monster", "riders", "role", "race", "xl", "hp", "ac", "mr")
_ROUNDS = 5
_EFFORT = odds.Effort(budget=40_000)


@dataclass
class Bar:
    label: str
    share: float
    """Of the longest."""
    text: str
    colour: str = "lightblue"


@dataclass
class Section:
    title: str
    notes: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    charts: dict[str, list[Bar]] = field(default_factory=dict)


def answer(query: Query, hosts: RulesetFiles) -> list[Section] | str:
    """The page's sections, or what is wrong with the question."""
    try:
        rules = hosts.under(query.get("riders") or rulesets.DEFAULT)
        return list(SUBJECTS[subject(query)](query, rules))
    except (ContentError, entries.NotFound, odds.BadQuestion) as error:
        return str(error)


def subject(query: Query) -> str:
    if query.get("about") in SUBJECTS:
        return query["about"]
    named = (name for name in ("monster", "item") if query.get(name))
    return next(named, "ruleset" if query.get("riders") else "item")


def _number(query: Query, name: str) -> int | None:
    text = query.get(name, "").strip()
    if text and not re.fullmatch(r"-?[0-9]{1,6}", text):
        raise odds.BadQuestion(f"{name.upper()} must be a whole number, not {text!r}.")
    return int(text) if text else None


def _hero(query: Query, usual_level: int) -> odds.Hero:
    level, hp = _number(query, "xl"), _number(query, "hp")
    return odds.Hero(
        role=query.get("role") or None,
        race=query.get("race") or None,
        xl=usual_level if level is None else level,
        hp=hp,
        max_hp=hp,
        ac=_number(query, "ac"),
        traits=["magic-resistance"] * bool(query.get("mr")),
    )


def _bars(figures: list[tuple[str, Figure]]) -> list[Bar]:
    tallest = max((figure.value for _, figure in figures), default=1) or 1
    return [Bar(name, float(f.value / tallest), wording.decimal(f)) for name, f in figures]


def _section(found: Answer) -> Section:
    rows = [
        [wording.label(n), wording.decimal(f), wording.detail(f)] for n, f in found.figures.items()
    ]
    charts = {wording.label(n): _bars(wording.bars(n, t)) for n, t in found.tables.items() if t}
    return Section(found.question, [*found.notes, wording.verdict(found)], [], rows, charts)


def _about_an_item(query: Query, rules: RulesetFiles) -> Iterator[Section]:
    title, goes_by_look, variants, colours, notes = item_facts(
        rules, query.get("item") or "chain mail"
    )
    if goes_by_look:
        yield Section(title, ["What it is made of goes by its look, which is shuffled."])
        return
    headings = ["Material", "Odds", "Weight", "Price", "AC", "MC", "Small / large", "Notes"]
    rows = [
        [
            v.figures.material,
            f"{v.percent}%",
            *v.figures[2:],
            v.cancellation or None,
            v.damage,
            ", ".join(v.notes),
        ]
        for v in variants
    ]
    used = [n for n in range(len(headings)) if any(row[n] not in ("", None) for row in rows)]

    def chart(values: list[int], unit: str = "") -> list[Bar]:
        pairs = zip(colours, values, strict=True)
        return [Bar(m, n / (max(values) or 1), f"{n}{unit}", colours[m]) for m, n in pairs]

    yield Section(
        title,
        notes,
        [headings[n] for n in used],
        [["" if row[n] is None else str(row[n]) for n in used] for row in rows],
        {
            "How often it is made of each": chart([v.percent for v in variants], "%"),
            "Weight": chart([v.figures.weight for v in variants]),
        },
    )


def _about_a_monster(query: Query, rules: RulesetFiles) -> Iterator[Section]:
    name, lines = monster_facts(rules, query.get("monster") or "soldier ant")
    yield Section(name, lines)
    hero = replace(_hero(query, 8), wielding=query.get("item") or "+1 quarterstaff")
    yield _section(odds.hit(None, name, hero, riders=rules, effort=_EFFORT))
    yield _section(odds.fight(name, hero, riders=rules, effort=_EFFORT))


def _about_a_ruleset(query: Query, rules: RulesetFiles) -> Iterator[Section]:
    hero, content = _hero(query, 30), catalogue.load(rules)
    yield _section(odds.touch(hero, riders=rules, rounds=_ROUNDS, effort=_EFFORT))
    touches = {name: odds.touch(hero, riders=rules.under(name)) for name in rulesets.NAMES}
    charts = {
        wording.label(figure): _bars([(n, each.figures[figure]) for n, each in touches.items()])
        for figure in ("p_death", "mean_damage", "mean_max_hp_loss")
    }
    yield Section("The same touch, under every ruleset", charts=charts)
    column = comparison.column(content)
    rows = [[label, column[key]] for key, label in comparison.LABELS.items() if column[key]]
    yield Section(f"The Riders of {content.rules.name}", [content.rules.summary], [], rows)


SUBJECTS: dict[str, Callable[[Query, RulesetFiles], Iterator[Section]]] = {
    "item": _about_an_item,
    "monster": _about_a_monster,
    "ruleset": _about_a_ruleset,
}
