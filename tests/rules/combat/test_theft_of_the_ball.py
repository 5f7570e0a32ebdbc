"""A thief, and the ball of a punished hero."""

import pytest

from palehorse.rules.core import items
from palehorse.rules.equipment import shackles
from support import invariants
from support.scenes import BESIDE, scene


@pytest.mark.parametrize(
    ("thief", "carried", "freed"),
    [("wood nymph", True, True), ("wood nymph", False, False), ("monkey", True, False)],
)
def test_a_nymph_frees_one_whose_ball_she_takes_from_their_hands(thief, carried, freed):
    s = scene(BESIDE, x=thief, hp=500)
    t = s.game.context()
    shackles.punish(t)
    if carried:
        ball = next(w for w in items.everything(t) if w.item.kind == "heavy iron ball")
        items.give(t, s.you, items.remove(t, ball))
    s.until("ms", lambda s: any(word in s.said for word in ("stole", "gives up", "nothing on")))
    assert s.hero.ailments.punished != freed and ("iron chain" in s.pile("@")) != freed
    invariants.check(s.game)
