"""Saying a quest's lines."""

from palehorse.content.grammar import capital
from palehorse.content.schema.quests import Occasion, Quest
from palehorse.rules.context import Context
from palehorse.rules.queries.attributes import god_name, race
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.words import names, particulars
from palehorse.rules.queries.words.pages import show_page

_OF_THE_PLACE = ("home", "middle", "lair", "prize", "guardian")
_OF_THE_NEMESIS = ("nemesis", "taunt", "victory")


def record_needed(t: Context, quest: Quest) -> int:
    return race(t).quest_record or quest.record


def paragraphs(t: Context, quest: Quest, occasion: Occasion) -> list[str]:
    """Of one of the occasion's texts, if it has any, with the hero's particulars filled in."""
    texts = quest.lines.get(occasion)
    if not texts:
        return []
    text = t.dice.pick(texts) if len(texts) > 1 else texts[0]
    words = {
        "god": god_name(t, t.hero.first_alignment),
        "level": str(quest.level),
        "record": str(record_needed(t, quest)),
    }
    return particulars.paragraphs(t, text, words)


def recite(t: Context, quest: Quest, occasion: Occasion) -> None:
    if occasion not in t.world.quest.told:
        t.world.quest.told.append(occasion)
    parts = paragraphs(t, quest, occasion)
    if len(parts) == 1:
        t.alert(parts[0])
    elif parts:
        show_page(t, _heading(t, quest, occasion), parts)


def recite_once(t: Context, quest: Quest, occasion: Occasion) -> None:
    if occasion not in t.world.quest.told:
        recite(t, quest, occasion)


def _heading(t: Context, quest: Quest, occasion: Occasion) -> str:
    if occasion.startswith(_OF_THE_PLACE):
        design = depths.design(t, t.level.place)
        return capital((design and design.label) or t.catalogue.branches[quest.branch].title)
    speaker = quest.nemesis if occasion.startswith(_OF_THE_NEMESIS) else quest.leader
    return capital(names.species_with_article(t.catalogue.species[speaker]))
