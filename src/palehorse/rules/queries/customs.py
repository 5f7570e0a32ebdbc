"""What follows from the way that the hero's role lives."""

from palehorse.content.schema.customs import Customs
from palehorse.content.schema.staples import Crown
from palehorse.rules.context import Context
from palehorse.rules.queries.attributes import god, race, role
from palehorse.state.item import Item


def customs(t: Context) -> Customs:
    return role(t).customs


def knows_blessing(t: Context, item: Item) -> bool:
    return item.known.blessing or (item.known.seen and customs(t).senses_blessings)


def namesakes(t: Context) -> tuple[str, ...]:
    """The role's own species. It need not exist."""
    return customs(t).namesakes or (t.hero.role.lower(),)


def warning_title(t: Context) -> str:
    """What a warning of hunger or wounds calls the hero, or "" if it calls them nothing."""
    if customs(t).warned_by_title:
        return t.hero.role
    return "Elf" if "elf" in race(t).traits else ""


def crown(t: Context) -> Crown:
    """What the hero's god would crown them with."""
    own, usual = god(t, t.hero.alignment), t.staples.crowns[t.hero.alignment]
    return Crown(title=own.title or usual.title, gifts=own.crown_gifts or usual.gifts)


def is_on_the_quest(t: Context) -> bool:
    quest = role(t).quest
    return quest is not None and t.level.place.branch == quest.branch
