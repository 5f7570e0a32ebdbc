"""#enhance: spending slots on the skills that have had the practice."""

from collections.abc import Iterator
from itertools import groupby

from palehorse.content.grammar import counted
from palehorse.rules.context import Context
from palehorse.rules.core import training
from palehorse.rules.events import Page
from palehorse.rules.queries import skills
from palehorse.rules.queries.attributes import skill_rank
from palehorse.rules.questions import Menu, Row
from palehorse.rules.rolls.growth import practice_for


def enhance(t: Context) -> None:
    ordered = sorted(t.hero.skills.caps, key=lambda skill: skills.group(skill))
    ready = [skill for skill in ordered if skills.can_advance(t, skill)]
    slots = counted(skills.free_slots(t), "free slot")
    if not ready:
        t.events.append(Page(f"Your skills, with {slots}:", tuple(_listing(t, ordered))))
        return
    rows = tuple(Row(_line(t, skill), skills.group(skill)) for skill in ready)
    for index, _ in t.ask(Menu(f"Pick a skill to advance ({slots}):", rows)) or ():
        training.advance(t, ready[index])


def _listing(t: Context, ordered: list[str]) -> Iterator[str]:
    for heading, group in groupby(ordered, skills.group):
        yield heading
        yield from (f"  {_line(t, skill)}" for skill in group)


def _line(t: Context, skill: str) -> str:
    rank, cap = skill_rank(t, skill), t.hero.skills.caps[skill]
    line = f"{skills.name(t, skill):<20}{skills.RANKS[rank]:<12} of {skills.RANKS[cap]:<13}"
    if rank >= cap:
        return line.rstrip()
    practice = f"{t.hero.skills.practice.get(skill, 0)}/{practice_for(rank + 1)}"
    return f"{line}{practice:>8}, {counted(skills.cost(skill, rank + 1), 'slot')}"
