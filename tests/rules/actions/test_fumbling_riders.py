from support.scenes import scene

TRACK = "------\n|@x..|\n------"


def test_a_fumbling_rider_falls_off_and_does_not_trip():
    s = scene(TRACK, x="tame warhorse", carrying=["saddle"], xl=10).load(keeps_seat=True)
    s.monster().movement = -1000
    s.keys("aal#ride\nl").you.mount.movement = 0
    s.give("fumbling").until("lh", lambda s: "thrown" in s.said or "trip" in s.said)
    assert "stirrups" in s.said and s.you.mount is None and s.lost > 0
