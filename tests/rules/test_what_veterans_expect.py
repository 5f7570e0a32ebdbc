"""Small things that NetHack 3.6.7 does, and that a veteran expects."""

import pytest

from palehorse.rules.core import forms
from palehorse.rules.making import guises
from support import invariants
from support.places import store
from support.scenes import AHEAD, BESIDE, ESC, first, scene

ADORNMENT = "ring of adornment"
PASSAGE = """
    -----------
    |@.x..y...|
    -----------"""


@pytest.mark.parametrize(
    ("beast", "food", "attitude"),
    [
        ("monkey", "banana", "tame"),
        ("ape", "banana", "tame"),
        ("monkey", "apple", "hostile"),
        ("ape", "tripe ration", "hostile"),
        ("carnivorous ape", "banana", "hostile"),
        ("yeti", "banana", "hostile"),
    ],
)
def test_only_a_banana_wins_over_a_monkey_or_an_ape(beast, food, attitude):
    s = scene(AHEAD, x=beast, carrying=[food]).freeze().toughen().keys("tal")
    assert s.monster().attitude == attitude and ("devours" in s.said) == (attitude == "tame")


@pytest.mark.parametrize("food", ["apple", "meatball"])
def test_a_pet_that_eats_anything_catches_fruit_and_meat(food):
    assert "devours" in scene(AHEAD, x="tame ape", carrying=[food]).freeze().keys("tal").said


def test_a_meat_ring_is_put_on_removed_and_eaten_off_the_finger():
    s = scene(carrying=["meat ring"]).keys("Pal")
    assert "on left hand" in s.pack[0]
    assert not s.keys("R").you.using("left-ring")
    assert not s.keys("Parea").you.pack
    assert scene(wearing=["meat ring"]).you.using("right-ring")


def courted(demon, charisma=3, **gear):
    """By one of the other sex, who asks first with a chance of Charisma in 20."""

    def visit(seed):
        s = scene(BESIDE, x=demon, seed=seed, attributes={"cha": charisma}, **gear)
        s.hero.gender = "male" if demon == "succubus" else "female"
        return s.until("s", lambda s: "good company" in s.said)

    return first(visit, lambda s: bool(s.game.question) == (charisma == 20))


@pytest.mark.parametrize("how", ["carrying", "wearing"])
def test_a_succubus_takes_a_ring_of_adornment(how):
    s = courted("succubus", **{how: [ADORNMENT]})
    assert ADORNMENT in [item.kind for item in s.monster().pack]
    assert not s.you.pack and s.knows(ADORNMENT)


@pytest.mark.parametrize(
    ("worn", "finger"),
    [
        ([], "right-ring"),
        (["ring of warning"], "left-ring"),
        (["cursed ring of warning", "ring of searching"], "right-ring"),
        ([ADORNMENT, "ring of searching"], "left-ring"),
        ([ADORNMENT, ADORNMENT], None),
        (["leather gloves"], "right-ring"),
    ],
)
def test_an_incubus_puts_a_ring_of_adornment_on_the_hero(worn, finger):
    s = courted("incubus", carrying=[ADORNMENT], wearing=worn)
    assert s.item("a").slot == finger
    invariants.check(s.game)


@pytest.mark.parametrize("demon", ["succubus", "incubus"])
def test_the_charming_are_asked_about_the_ring_and_may_refuse(demon):
    s = courted(demon, 20, carrying=[ADORNMENT])
    assert " ring" in s.top
    assert "Some time passes" in s.keys("n").said and not s.item("a").slot and s.knows(ADORNMENT)


@pytest.mark.parametrize(
    ("demon", "carried", "worn"), [("succubus", [], [ADORNMENT]), ("incubus", [ADORNMENT], [])]
)
def test_gloves_that_stay_on_keep_a_foocubus_from_the_fingers(demon, carried, worn):
    s = courted(demon, 20, carrying=carried, wearing=[*worn, "leather gloves"])
    assert "gloves" in s.top
    assert "Some time passes" in s.keys("n").said and bool(s.item("a").slot) == bool(worn)


@pytest.mark.parametrize(
    ("guise", "beyond"),
    [("boulder", " "), ("closed-door", " "), ("wall", " "), ("fountain", "d"), ("chest", "d")],
)
def test_a_mimic_blocks_sight_as_what_it_poses_as_would(guise, beyond):
    s = scene(PASSAGE, x=f"giant mimic as {guise}", y="jackal").freeze().keys("s")
    assert s.symbol("y") == beyond == s.reload().keys("s").symbol("y")
    assert s.keys("lFl").symbol("y") == "d"


def test_a_mimic_that_hides_again_blocks_sight_again():
    s = scene(PASSAGE, x=["corridor", "small mimic"], y="jackal", mode="debug").freeze().keys("s")
    assert s.symbol("y") == "d"
    guises.disguise(s.game.context(), s.monster("small mimic"))
    assert s.keys("s").symbol("y") != "d"


def test_a_monster_that_burns_in_lava_dies_in_one_sentence():
    s = scene(AHEAD, x=["lava", "raven"], carrying=["wand of polymorph"]).freeze()
    t = s.game.context()
    forms.become(t, s.monster(), t.catalogue.species["jackal"])
    said = " ".join(event.text for event in t.events if hasattr(event, "text"))
    assert "to a crisp" in said and "killed" not in said and not s.monster()


def candelabrum():
    return scene(carrying=["Candelabrum of Invocation", "4 wax candles", "3 tallow candles"])


def test_lit_candles_go_out_as_they_are_attached_and_keep_their_fuel():
    s = candelabrum().keys("abn").keys(ESC + "aby")
    assert "go out" in s.said and s.item("a").extra.candles == 4 and not s.item("a").lit
    assert s.keys("aa").keys("390s").item("a").lit


def test_candles_catch_from_a_lit_candelabrum_which_burns_as_long_as_the_shortest():
    s = candelabrum().keys("abyaa").keys("acy")
    assert s.item("a").extra.candles == 7 and s.item("a").lit
    began = s.world.turn
    s.until("20s", lambda s: not s.item("a").lit, most=30)
    assert 195 <= s.world.turn - began <= 221
    invariants.check(s.game)


def test_lighting_an_unpaid_magic_lamp_costs_the_base_price_of_an_oil_lamp_each_time():
    s = store("magic lamp", gold=0).keys(",aassaaaa")
    assert [debt.amount for debt in s.shop().debts] == [10, 10]


@pytest.mark.parametrize("lamp", ["oil lamp", "brass lantern"])
def test_lighting_any_other_unpaid_lamp_costs_its_price(lamp):
    s = store(lamp, gold=0).keys(",")
    price = s.shop().bill
    assert [debt.amount for debt in s.keys("aassaa").shop().debts] == [price]


@pytest.mark.parametrize(
    ("thing", "keys"), [("scroll of taming", "ra"), ("wand of polymorph", "zal")]
)
def test_a_hero_is_told_of_coming_out_of_an_engulfer_that_is_tamed_or_changed(thing, keys):
    def use(seed):
        s = scene(BESIDE, x="dust vortex", carrying=[thing], seed=seed).load(resists=False)
        return s.until("s", lambda s: s.you.engulfed).freeze().keys(keys)

    s = first(use, lambda s: s.monster())
    assert "You are expelled!" in s.said and not s.you.engulfed
