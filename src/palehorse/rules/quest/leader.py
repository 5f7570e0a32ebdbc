"""The leader's call and test, the nemesis, and the prize."""

from palehorse.content.schema.quests import Quest, Speech
from palehorse.rules.context import Cause, Context, LevelChange, Refused
from palehorse.rules.core import knowledge
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import own_god, race, role
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.places.senses import perceives, sees_hero
from palehorse.state.creature import Creature
from palehorse.state.place import Place


def _recite(t: Context, quest: Quest, key: Speech, once: bool = False) -> None:
    if once and key in t.world.quest.told:
        return
    t.world.quest.told += [key] * (key not in t.world.quest.told)
    for line in _lines(t, quest, key):
        t.alert(line)


def _lines(t: Context, quest: Quest, key: Speech) -> list[str]:
    words = {
        "name": t.hero.name,
        "god": own_god(t),
        "level": quest.level,
        "record": _standing(t, quest),
    }
    return [line.format(**words) for line in quest.lines[key]]


def _standing(t: Context, quest: Quest) -> int:
    return race(t).quest_record or quest.record


def on_arrival(t: Context) -> None:
    """The leader calls from the level of the portal, until the hero has been through it."""
    quest, told = role(t).quest, t.world.quest.told
    if quest is None or t.world.plan[quest.branch].entered_from != t.level.place:
        return
    if Place(quest.branch, 1).key not in t.world.dormant:
        _recite(t, quest, "reminder" if "call" in told else "call")


def is_leader(t: Context, who: Creature) -> bool:
    quest = role(t).quest
    at_home = quest is not None and t.level.place == Place(quest.branch, 1)
    return at_home and quest is not None and who.form == quest.leader and who.attitude != "hostile"


def audience(t: Context) -> None:
    quest, progress = role(t).quest, t.world.quest
    assert quest is not None
    if progress.done:
        _recite(t, quest, "afterwards")
    elif _has_prize(t):
        progress.done = progress.permitted = True
        _recite(t, quest, "thanks")
        for item in t.you.pack:
            if objects.coveted_as(t, item) == "covets-quest-artifact":
                knowledge.identify(t, item)
    elif progress.permitted:
        _recite(t, quest, "encourage")
    elif failing := _failing(t, quest):
        _recite(t, quest, failing)
        t.say(" ".join(_lines(t, quest, "dismissal")))
        t.level_change = LevelChange(
            t.world.plan[quest.branch].entered_from or t.level.place, "portal"
        )
    else:
        progress.permitted = True
        _recite(t, quest, "assign")


def _failing(t: Context, quest: Quest) -> Speech | None:
    hero, needed = t.hero, _standing(t, quest)
    if hero.alignment != hero.first_alignment:
        return "apostate"
    if t.you.level < quest.level:
        return "too-green"
    if (
        hero.faith.record < needed
        and t.world.mode == "debug"
        and t.confirm("Adjust your standing?")
    ):
        hero.faith.record = needed
    return "impure" if hero.faith.record < needed else None


def _has_prize(t: Context) -> bool:
    return any(objects.coveted_as(t, item) == "covets-quest-artifact" for item in t.you.pack)


def refuse_descent(t: Context, place: Place) -> None:
    if (quest := role(t).quest) and depths.is_barred(t, place):
        raise Refused(" ".join(_lines(t, quest, "barred")))


def watch(t: Context) -> None:
    """After each action on the quest's own levels."""
    quest = role(t).quest
    if quest is None or t.level.place.branch != quest.branch:
        return
    if any(
        m.form == quest.nemesis and perceives(t, m) and sees_hero(t, m)
        for m in t.level.monsters.values()
    ):
        _recite(t, quest, "nemesis", once=True)
    if _has_prize(t):
        _recite(t, quest, "prize", once=True)


def mourn_nemesis(t: Context, victim: Creature, cause: Cause) -> None:
    if (quest := role(t).quest) and victim.form == quest.nemesis:
        _recite(t, quest, "victory", once=True)
