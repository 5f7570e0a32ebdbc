"""The weather on the Plane of Air."""

from palehorse.rules.effects.zaps import rays
from palehorse.rules.upkeep import weather
from support.scenes import scene


def test_a_storm_has_two_bolts_on_average(monkeypatch):
    t, bolts = scene(flags=["weightless"]).game.context(), []
    monkeypatch.setattr(rays, "shoot", lambda *bolt: bolts.append(bolt))
    for _ in range(2400):
        weather.pass_turn(t)
    assert 450 < len(bolts) < 750
