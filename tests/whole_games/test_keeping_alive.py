"""Every race can eat, heal and handle the invocation's tools, from first to last."""

from itertools import product

import pytest

from palehorse.rules.making import items as new_items
from support import wayfaring as way
from support.heroes import RACES
from support.scenes import AHEAD, BESIDE, ESC, scene
from support.wayfaring import BELL, BOOK, CANDELABRUM, LEVELS

EVERYONE = pytest.mark.parametrize(("race", "xl"), list(product(RACES, LEVELS)))
NEVER_EATS = "etherealoid"


def hungry(s, nutrition):
    s.hero.set_nutrition(nutrition)
    return s.keys("s")


@EVERYONE
def test_gehennom_has_a_meal_for_everyone(race, xl):
    """No god answers there, so it has to be something killed or found."""
    s = scene(race=race, xl=xl, flags=["inferno"], at_hero=["horse corpse", "+1 long sword"])
    before = hungry(s.load(spoils=False), 100).hero.nutrition
    s.keys("ey" + ESC)
    assert s.hero.nutrition > before + 50 if race != NEVER_EATS else s.hero.hunger == ""


@EVERYONE
def test_prayer_feeds_the_starving_whatever_they_live_on(race, xl):
    s = hungry(scene(race=race, xl=xl), 40)
    s.hero.faith.prayer_timeout, s.hero.luck, s.hero.faith.record = 0, 0, 10
    assert s.keys("#pray\ny" + ESC).hero.hunger in ("", "Satiated")


@EVERYONE
@pytest.mark.parametrize("keys", ["qa", "Za."])
def test_potions_and_spells_heal_everyone(race, xl, keys):
    s = scene(race=race, xl=xl, carrying=["potion of healing"], spells=["healing"]).wounded(10)
    assert s.load(cast_succeeds=True).keys(keys).you.hp >= 16


@EVERYONE
def test_everyone_heals_without_supplies_by_resting_or_by_killing(race, xl):
    s = scene(BESIDE, race=race, xl=xl, x="newt").freeze().toughen(1).wounded(10)
    s.load(lands=True, takes_effect=True).keys("Fl")
    assert s.until("20s", lambda s: s.you.hp > 10, most=30)


@pytest.mark.parametrize(
    ("kind", "material"), [(BELL, "silver"), (CANDELABRUM, "gold"), (BOOK, "paper")]
)
def test_the_tools_are_always_of_one_material(kind, material):
    t = scene().game.context()
    made = {new_items.make(t, kind).material for _ in range(300)}
    assert made == {material}


@pytest.mark.parametrize("race", RACES)
def test_everyone_can_lift_a_curse_from_the_bell_and_charge_it(race):
    pack = [f"cursed {BELL}", "holy water", "uncursed scroll of charging"]
    s = scene(race=race, carrying=pack, lit=False)
    s.item("a").charges = 0
    s.keys("#dip\nab" + ESC + "rca" + ESC)
    assert s.item("a").blessing == 0 and s.item("a").charges > 0 and not s.lost


@pytest.mark.parametrize("race", RACES)
def test_a_blindfold_saves_everyone_from_medusas_gaze(race):
    s = scene(AHEAD, race=race, x="Medusa", wearing=["blindfold"]).load(lands=False)
    assert not s.keys("sss").ending and not s.has("stoning")


@pytest.mark.parametrize("form", ["vampire lord", "marilith"])
def test_a_form_that_hates_silver_still_rings_the_bell_on_the_square(form):
    s = way.at_the_square("human", 30, mode="debug").keys(f"#polyself\n{form}\n{ESC}")
    assert s.hero.own_body and way.perform_the_rite(s).world.invoked
