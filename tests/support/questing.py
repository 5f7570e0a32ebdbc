"""Any role's quest, by keys."""

from palehorse.content import catalogue
from palehorse.rules.queries.attributes import role
from palehorse.state.place import Place
from support import wayfaring as way
from support.journeys import DIRECTIONS
from support.scenes import ESC

QUESTS = {name: each.quest for name, each in catalogue.load().roles.items() if each.quest}


def quest_of(s):
    return role(s.game.context()).quest


def pilgrim(name, xl=14, record=20, race="human", **details):
    """Force bolt never fails, since it stands for whatever that role opens locks with."""
    s = way.wayfarer(race, xl, role=name, **details).load(cast_succeeds=True)
    s.hero.faith.record = record
    return s


def through_the_portal(s):
    quest = quest_of(s)
    way.set_down(s, s.world.plan[quest.branch].entered_from)
    way.walk_to(s, way.portal(s, quest.branch))
    assert s.level.place == Place(quest.branch, 1), s.screen
    return way.cleared(s, [quest.leader])


def see_the_leader(s):
    """Who speaks first, unless they have only just done so."""
    leader, history = s.monster(quest_of(s).leader), s.interface.console.history
    home, before = s.level.place, len(history)
    way.walk_to(s, leader.spot, beside=True)
    if s.level.place == home and "speak" not in leader.cooldowns:
        way.press(s, "#chat\n" + DIRECTIONS[leader.spot - s.you.spot] + ESC)
    s.said = " ".join(history[before:])
    return s


def take_the_spoils(s):
    """The artifact and the Bell, wherever the nemesis left them."""

    def is_wanted(item):
        return item.artifact == quest_of(s).artifact or item.kind == way.BELL

    for spot, heap in [each for each in s.level.piles.items() if any(map(is_wanted, each[1]))]:
        heap[:] = filter(is_wanted, heap)
        way.land(way.walk_to(s.keys(""), spot)).keys("," + ".\n" * (len(heap) > 1) + ESC)
    return s


def see_it_through(s, walks_back=True):
    """From the portal to the leader's thanks. The way back may be skipped, to save time."""
    quest = quest_of(s)
    assert see_the_leader(through_the_portal(s)).world.quest.permitted, s.said
    flights = len(s.world.plan[quest.branch].makers) - 1
    for _ in range(flights):
        way.take_stairs(s, ">", sparing=[quest.nemesis])
    take_the_spoils(way.slay(s, quest.nemesis))
    if not walks_back:
        s.world.mode = "debug"
        way.cleared(s.keys("#wizlevelport\nquest\n" + ESC), [quest.leader])
    while s.level.place.floor > 1:
        way.take_stairs(s, "<", sparing=[quest.leader])
    return see_the_leader(s)
