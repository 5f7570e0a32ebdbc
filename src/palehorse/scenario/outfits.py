"""Finds the mistakes in a scenario's tables for the roles that are not being played."""

from palehorse.content.grammar import an
from palehorse.content.scenarios import Outfit, Scenario
from palehorse.content.schema.roles import Role
from palehorse.rules.context import Context
from palehorse.scenario.hero import books_for, skill_named, slots_for
from palehorse.scenario.items import MOST_WORDS, ScenarioError, read_wish, words_in
from palehorse.scenario.roles import role_named


def check(t: Context, scenario: Scenario) -> None:
    """It makes nothing and rolls no dice."""
    wishes: dict[tuple[str, bool], str] = {}
    for name, outfit in scenario.roles.items():
        calling = t.catalogue.roles[role_named(name, t.catalogue, "roles")]
        books_for(t, outfit.spells, f"roles.{name}.spells")
        _check_skills(t, calling, outfit, f"roles.{name}")
        for field, text in _things(outfit):
            wishes.setdefault((text, field == "wearing"), f"roles.{name}.{field}")
    if (words := sum(words_in(text) for text, _ in wishes)) > MOST_WORDS:
        raise ScenarioError(
            "roles", f"the wishes have {words:,} words; the limit is {MOST_WORDS:,}."
        )
    for (text, is_worn), key in wishes.items():
        kinds = read_wish(t, text, key).kinds
        if is_worn and kinds and not any(slots_for(t, kind) for kind in kinds):
            raise ScenarioError(key, f"{an(kinds[0].name)} cannot be worn.")


def _things(outfit: Outfit) -> list[tuple[str, str]]:
    things = [
        *(("instead", text) for text in outfit.instead.values()),
        *((key, getattr(outfit, key)) for key in ("wielding", "alternate", "offhand", "quiver")),
        *(("wearing", text) for text in outfit.wearing),
    ]
    return [(field, text) for field, text in things if text]


def _check_skills(t: Context, calling: Role, outfit: Outfit, key: str) -> None:
    """A skill that some race would add passes, since the race is not known."""
    races = t.catalogue.races.values()
    open_to = [*calling.skill_caps, *(skill for race in races for skill in race.skill_caps)]
    open_to += [skill for race in races for sex in race.sexes.values() for skill in sex.skill_caps]
    for name in outfit.skills:
        skill_named(t, name, calling, open_to, f"{key}.skills")
    if outfit.offhand:
        skill_named(t, "two weapons", calling, open_to, f"{key}.offhand")
