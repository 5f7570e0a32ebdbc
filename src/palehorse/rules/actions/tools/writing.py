"""Writing scrolls and spellbooks with a magic marker."""

import re
from typing import Literal, get_args

from palehorse.content.schema.objects import ObjectType
from palehorse.content.suggestions import did_you_mean, nearest
from palehorse.content.terms import Category, School
from palehorse.rules.actions.tools import grooming
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import conduct, items, knowledge
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import choosing
from palehorse.rules.queries.attributes import attribute, luck, role, skill_rank
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.questions import Line
from palehorse.rules.rolls.basic import sign
from palehorse.rules.rolls.casting import ink_needed, writes_unknown
from palehorse.state.item import Item

Result = Literal["written", "botched", "dries out", "too dry"]


def write(t: Context, marker: Item) -> None:
    if has(t, t.you, "slippery"):
        grooming.let_slip(t, marker)
        return
    papers = choosing.suiting(t, lambda kind: kind.category in ("scroll", "spellbook"))
    paper = choosing.from_pack(t, "write on", papers)
    noun = t.kind(paper).category
    if paper not in papers or has(t, t.you, "blind"):
        raise Refused("You can't see to write." if paper in papers else "That will not take ink.")
    if paper.kind != f"{noun} of blank paper":
        raise Refused(f"That {noun} is not blank.")
    knowledge.discover(t, t.kind(paper))
    kind = _subject(t, noun, t.need(Line(f"What type of {noun} do you want to write?")))
    result, ink = attempt(t, kind, marker.charges)
    marker.charges -= ink
    if result == "too dry":
        raise Refused("Your marker is too dry to write that.")
    if result == "dries out":
        t.say("Your marker dries out halfway.")
    elif result == "written":
        _finish(t, marker, paper, kind)
        return
    else:
        t.say("You don't know how to write that, and it shows.")
    t.say("The scroll is ruined." if noun == "scroll" else "The writing fades from the page.")
    if noun == "scroll":
        items.consume(t, t.you, paper)


def attempt(t: Context, kind: ObjectType, charges: int) -> tuple[Result, int]:
    """How it turns out, and the ink that it takes."""
    least = ink_needed(10 * kind.spell.level if kind.spell else kind.ink)
    if charges < least:
        return "too dry", 0
    cost = t.dice.between(least, 2 * least - 1)
    if cost > charges:
        return "dries out", charges
    able = item_names.is_known(t, kind) or t.dice.fold(writes_unknown, _aptitude(t, kind), luck(t))
    return "written" if able else "botched", cost


def _subject(t: Context, noun: Category, text: str) -> ObjectType:
    wanted = re.sub(rf"^({noun}|book)? ?(of|labell?ed)? ", "", " ".join(text.lower().split()))
    wanted = wanted.replace("armour", "armor")
    options = {
        k.name.removeprefix(f"{noun} of "): k for k in new_items.generated(t, noun) if k.effect
    }
    labels = t.world.discoveries.appearances
    if noun == "scroll":
        called = t.world.discoveries.called
        options |= {
            labels[kind.name].lower(): kind
            for kind in options.values()
            if item_names.is_known(t, kind) or kind.name in called
        }
    if wanted not in options:
        raise Refused(f"There is no such {noun}.{did_you_mean(nearest(wanted, options))}")
    return options[wanted]


def _aptitude(t: Context, kind: ObjectType) -> int:
    """Percent, before Luck, to write what the hero has never seen."""
    schooling = 5 * sum(skill_rank(t, school) for school in get_args(School))
    if kind.spell:
        rank, level = skill_rank(t, kind.spell.school), kind.spell.level
        schooling = 5 * rank + (schooling if level <= 2 * rank else -5 * level)
    aptitude = 3 * t.you.level + attribute(t, "int") + attribute(t, "wis") // 2 + schooling
    return aptitude // role(t).writing_divisor


def _finish(t: Context, marker: Item, paper: Item, kind: ObjectType) -> None:
    conduct.breach(t, "illiterate")
    blank = items.consume(t, t.you, paper)
    written = new_items.plain(t, kind.name)
    written.blessing = sign(marker.blessing + blank.blessing)
    knowledge.discover(t, kind)
    items.hand_over(t, written)
