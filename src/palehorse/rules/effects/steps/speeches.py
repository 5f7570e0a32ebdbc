"""A voice that notices who is listening."""

from collections.abc import Sequence

from palehorse.content.schema.effects import Recite
from palehorse.content.schema.stories import Passage
from palehorse.rules.context import Context
from palehorse.rules.effects import conditions
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.words import particulars
from palehorse.rules.queries.words.pages import show_page


def recite(t: Context, step: Recite, use: Use) -> bool:
    if use.target is not t.you or t.rehearsal:
        return False
    speech = t.catalogue.speeches[step.speech]
    told = [particulars.fill(t, each.text) for each in chosen(t, speech.passages)]
    return _tell(t, speech.title, told)


def _tell(t: Context, title: str, paragraphs: list[str]) -> bool:
    if title and paragraphs:
        show_page(t, title, paragraphs)
    for each in () if title else paragraphs:
        t.alert(each)
    return bool(paragraphs)


def chosen(t: Context, passages: Sequence[Passage]) -> list[Passage]:
    found: list[Passage] = []
    for each in passages:
        is_covered = each.topic and any(other.topic == each.topic for other in found)
        if not is_covered and _fits(t, each):
            found.append(each)
    return found


def _fits(t: Context, passage: Passage) -> bool:
    hero = t.hero
    return (
        hero.role in (passage.roles or (hero.role,))
        and hero.race in (passage.races or (hero.race,))
        and passage.conduct not in t.world.breaches
        and conditions.is_time(t, passage.since, passage.until)
        and conditions.hold(t, passage.only, passage.unless, Use(t.you, "nature"))
    )
