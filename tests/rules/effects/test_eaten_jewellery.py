import pytest

from palehorse.rules.queries.attributes import boost
from support.scenes import scene

GAINS = {
    "+2 ring of gain constitution": (lambda s: s.hero.attributes["con"] - 12, 2),
    "+2 ring of protection": (lambda s: s.hero.faith.protection, 2),
    "+2 ring of increase damage": (lambda s: boost(s.game.context(), s.you, "damage"), 2),
    "-2 ring of increase accuracy": (lambda s: boost(s.game.context(), s.you, "accuracy"), -2),
    "amulet of change": (lambda s: int(s.hero.gender == "male"), 1),
}


@pytest.mark.parametrize("thing", GAINS)
def test_an_eaten_ring_or_amulet_may_leave_its_power(thing):
    measure, gain = GAINS[thing]
    s = scene(mode="debug").keys("#polyself\nxorn\n")

    def eat(s):
        s.hero.set_nutrition(500)
        s.keys(f"#wizwish\niron {thing}\n").keys(f"e{s.you.pack[-1].letter}")
        return measure(s)

    assert measure(s.until("", eat, most=40).reload()) == gain
