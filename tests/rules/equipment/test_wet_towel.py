from support.scenes import BESIDE, scene


def test_a_wet_towel_hits_harder_than_a_dry_one():
    def dealt(wetness):
        s = scene(BESIDE, wielding="towel", x="jackal").freeze().toughen().load(lands=True)
        s.item("a").extra.wetness = wetness
        return s.keys("Fl" * 10).dealt

    assert dealt(0) == 10 and 20 < dealt(7) <= 60
