"""No trap, furniture or god tells the hero what they could not perceive."""

import pytest

from support.scenes import BESIDE, KICK, ROOM
from support.senses import CONTENT, STATES, assert_discreet, impaired, told

EVERY_STATE = pytest.mark.parametrize("state", STATES)
TRAPS = list(CONTENT.traps)
RINGS = [name for name, kind in CONTENT.objects.items() if kind.sink]
GANGWAY = """
    -------
    |@..xm|
    -------"""


@EVERY_STATE
@pytest.mark.parametrize("trap", TRAPS)
def test_a_trap_tells_only_what_is_perceived(trap, state):
    assert_discreet(lambda: impaired(state, BESIDE, x=trap), "lss")


@pytest.mark.parametrize("trap", TRAPS)
def test_telepathy_does_not_show_the_trap_that_a_monster_walks_into(trap):
    s = assert_discreet(lambda: impaired("telepathic", GANGWAY, x=trap, m="hobgoblin"), "ss")
    assert not any(each.seen for each in s.level.traps.values())
    for word in ("trap", "pit", "web", "hatch", "flame", "gas", "water", "arrow", "dart", "rock"):
        assert f" {word}" not in told(s)


def at(state, furniture, **details):
    return impaired(state, ROOM, at_hero=furniture, **details)


@EVERY_STATE
@pytest.mark.parametrize(
    ("furniture", "keys", "roll", "fates"),
    [
        ("fountain", "qy", "fountain_fate", range(19, 31)),
        ("fountain", "#dip\nay", "fountain_fate", range(16, 31)),
        ("sink", "qy", "sink_fate", range(12)),
        ("throne", "#sit\n", "throne_fate", range(1, 14)),
        ("magic trap", "hl", "magic_trap_fate", [0, 1, *range(10, 21)]),
    ],
    ids=["drinking", "dipping", "sink", "throne", "magic trap"],
)
def test_each_fate_tells_only_what_is_perceived(state, furniture, keys, roll, fates):
    for fate in fates:

        def make(fate=fate):
            s = at(state, furniture, carrying=["cursed rock"])
            return s.load(**{roll: fate}, sidesteps=False)

        assert_discreet(make, keys)


@EVERY_STATE
@pytest.mark.parametrize("furniture", ["sink", "throne", "fountain", "tree", "grave", "altar"])
def test_kicked_furniture_tells_only_what_is_perceived(furniture, state):
    assert_discreet(lambda: impaired(state, BESIDE, x=furniture), (KICK + "l") * 30)


@pytest.mark.parametrize("state", ["blind", "hallucinating"])
@pytest.mark.parametrize("ring", RINGS)
def test_a_ring_down_a_sink_tells_only_what_is_perceived(ring, state):
    assert_discreet(lambda: at(state, "sink", carrying=[ring]), "da")


def devout(state, side="neutral", **details):
    s = at(state, ["altar", side], alignment="neutral", xl=10, **details)
    s.hero.faith.prayer_timeout, s.hero.faith.record, s.hero.luck = 0, 20, 13
    return s


@EVERY_STATE
@pytest.mark.parametrize("favour", range(9))
def test_an_answered_prayer_tells_only_what_is_perceived(favour, state):
    def make():
        s = devout(state, carrying=["potion of water"], wielding="mace").load(favour=favour)
        s.world.quest.done = True
        return s

    assert_discreet(make, "da#pray\ny")


@EVERY_STATE
@pytest.mark.parametrize("seed", range(6))
def test_an_angry_god_tells_only_what_is_perceived(seed, state):
    def make():
        s = devout(state, seed=seed, wearing=["chain mail"])
        s.hero.faith.anger, s.hero.luck = 2 * seed + 1, -seed
        return s

    assert_discreet(make, "#pray\ny")


@EVERY_STATE
@pytest.mark.parametrize("side", ["neutral", "lawful", "chaotic"])
@pytest.mark.parametrize("body", ["troll corpse", "human corpse"])
@pytest.mark.parametrize("gift", [False, True])
def test_a_sacrifice_tells_only_what_is_perceived(state, side, body, gift):
    def make():
        return devout(state, side, carrying=[body]).load(earns_a_gift=gift, takes_effect=True)

    assert_discreet(make, "#offer\na")
