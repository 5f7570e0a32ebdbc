"""Each role's quest can be played through, and has what the story says."""

from typing import get_args

import pytest

from palehorse.content.schema.quests import Occasion
from palehorse.levelgen import crossing
from palehorse.levelgen.build import build_level
from palehorse.state.place import Place
from support import invariants
from support import wayfaring as way
from support.questing import QUESTS, pilgrim, see_it_through

every_role = pytest.mark.parametrize("role", QUESTS)


def seeds(always, in_all):
    soaked = [pytest.param(n, marks=pytest.mark.soak) for n in range(always, in_all)]
    return pytest.mark.parametrize("seed", [*range(always), *soaked])


@every_role
@seeds(1, 6)
def test_from_the_portal_to_the_leaders_thanks(role, seed):
    s = see_it_through(pilgrim(role, seed=seed), walks_back=seed > 0)
    heard = {"home", "greeting", "assign", "middle", "lair", "victory", "prize", "thanks"}
    assert s.world.quest.done and heard <= set(s.world.quest.told)
    prize = next(item for item in s.you.pack if item.artifact == QUESTS[role].artifact)
    assert prize.blessing == 1 and way.carries(s, way.BELL)
    invariants.check(s.game)


@every_role
@seeds(1, 30)
def test_every_floor_can_be_crossed_without_digging(role, seed):
    t, branch = pilgrim(role, seed=100 + seed).game.context(), QUESTS[role].branch
    for floor in range(1, len(t.world.plan[branch].makers) + 1):
        build_level(t, Place(branch, floor))
        assert crossing.cut_off(t, may_dig=False) == [], floor


@every_role
def test_there_is_something_to_say_on_every_occasion(role):
    quest = QUESTS[role]
    never = {"banished", "angered"} if quest.forgiving else set()
    assert quest.guardian and set(quest.lines) == set(get_args(Occasion)) - never
    assert all(len(quest.lines[each]) > 2 for each in ("encourage", "taunt", "guardian"))
    assert all("portal" in line for line in quest.lines["call"] + quest.lines["reminder"])
