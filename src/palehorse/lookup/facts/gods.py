"""A god: whose, of which alignment, and with what to give or to send."""

from palehorse.content.contents import Catalogue
from palehorse.content.schema.roles import God, Race, Role
from palehorse.content.terms import Alignment
from palehorse.lookup.facts import words
from palehorse.lookup.facts.fact import Fact, labelled
from palehorse.rules.context import Context
from palehorse.rules.religion.crowning import GRANTED

_WRATH = "A lost level, a ball and chain, curses, a minion ({}), or lightning and disintegration."


def about(t: Context, name: str) -> list[Fact]:
    content = t.catalogue
    if name == content.rules.outsider:
        return labelled(words.glossary().topics["outsider"])
    peoples: list[Role | Race] = [*content.roles.values(), *content.races.values()]
    served = [
        (who, side, god) for who in peoples for side, god in who.gods.items() if god.name == name
    ]
    people, side, god = served[0]
    if side == "unaligned":
        return labelled(words.glossary().topics["unaligned"])
    lent = [role.name for role in content.roles.values() if role.borrows_gods]
    lent = lent if isinstance(people, Role) and not people.scenario_only else []
    whose = words.series(who.name for who, _, _ in served)
    closed = isinstance(people, Role) and all(
        each.alignment != side for each in content.heroes(people)
    )
    standing = [
        f"The {side} {'goddess' if god.goddess else 'god'} of the {whose}",
        f"No {people.name} starts in that service" * closed,
        f"The {words.series(lent)} may be dealt the same gods" * bool(lent),
    ]
    minions = words.series(
        (words.one(content, x) for x in content.staples.minions.get(side, ())), "or"
    )
    return [
        Fact("Worship", words.prose(standing)),
        Fact("Gifts", _gifts(content, people, side, closed)),
        Fact("Crowning", _crowning(content, people, side, god)),
        Fact("Wrath", _WRATH.format(minions or "a demon")),
    ]


def _gifts(content: Catalogue, people: Role | Race, side: Alignment, closed: bool) -> str:
    given = [each for each in content.artifacts.values() if "never-random" not in each.quirks]
    own = [] if closed else [each.name for each in given if each.role == people.name]
    rest = [each.name for each in given if each.alignment == side and each.name not in own]
    first = f"first {words.series(own, 'or')}, and then " * bool(own)
    if rest and not own:
        return f"For sacrifice: {words.series(rest, 'or')}. Later gifts may be unaligned."
    return f"For sacrifice: {first}{words.series([*rest, 'an unaligned artifact'], 'or')}."


def _crowning(content: Catalogue, people: Role | Race, side: Alignment, god: God) -> str:
    usual = content.staples.crowns[side]
    names = god.crown_gifts or usual.gifts
    gifts = words.series((words.one(content, each) for each in names), "or failing that")
    made = all("from-fountains" in content.artifacts[each].quirks for each in names)
    gifts += (
        f", made from {words.one(content, content.artifacts[names[0]].base)} in your hand"
        if names and made
        else ""
    )
    book = people.customs.crowning_book if isinstance(people, Role) else None
    return words.prose(
        [
            f"The title is {god.title or usual.title}",
            gifts and f"The gift is {gifts}",
            f"The {people.name} usually gets {words.one(content, book)} instead" if book else "",
            f"It brings {_granted()}, and longer waits between prayers",
        ]
    )


def _granted() -> str:
    resisted = words.series(words.trait(each).resists for each in GRANTED)
    others = [words.noun(each) for each in GRANTED if not words.trait(each).resists]
    return ", ".join([*others, f"resistance to {resisted}"])
