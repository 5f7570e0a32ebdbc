"""A temple goes on as usual under an omen."""

import pytest

from palehorse.rules.context import Cause
from palehorse.rules.core import death
from support.omens import HALLS, OMENS, plain
from support.places import room_between
from support.scenes import ESC

NAVE = HALLS.replace("@x.y", "@xAy")


def temple(omen, **details):
    s = plain(NAVE, x="peaceful aligned priest", A="neutral", alignment="neutral", **details)
    s.level.rooms.append(room_between(s, "1", "y", temple=True))
    s.monster().god, s.monster().shrine = "neutral", s.at("A")
    return s.keys(f"#wizomen\n{omen}\n" + ESC)


@pytest.mark.parametrize("omen", OMENS)
def test_a_donation_buys_protection(omen):
    s = temple(omen, carrying=["400 gold pieces"])
    s.hero.faith.record, before = 5, s.status.ac
    assert s.keys("#chat\nl400\n").status.ac < before


@pytest.mark.parametrize("omen", OMENS)
def test_the_priest_blames_nobody_for_what_comes_of_a_kill_beside_him(omen):
    s = temple(omen, y="jackal")
    s.give("occupied", 30, s.monster("aligned priest"))
    death.kill(s.game.context(), s.monster("jackal"), Cause("killed", s.you))
    for _ in range(25):
        s.keys("ms" + ESC)
    assert s.monster("aligned priest").attitude == "peaceful"


def test_a_priest_who_gets_up_again_can_be_spoken_to():
    s = temple("death")
    death.kill(s.game.context(), s.monster("aligned priest"), Cause("killed"))
    s.until("ms" + ESC, lambda s: s.monster("aligned priest"), most=25).freeze()
    assert s.monster("aligned priest").attitude == "peaceful"
    assert s.keys("#chat\nl").said and s.ending is None
