"""The smith, who forges for a price."""

from random import Random

import pytest

from palehorse.content import catalogue
from palehorse.content.terrain import Terrain
from palehorse.rules.core import attitudes, movement
from palehorse.rules.features.forging import jobs
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects
from palehorse.state import geometry
from support import invariants
from support.bouts import shows
from support.forges import choose, remake, rows
from support.places import drawn, stand
from support.scenes import ESC, scene

SMITHY = """
    --------------
    |.....|......|
    |.@xf.|......|
    |.....+....y.|
    --------------"""
ORDER = "#chat\nla"


def smithy(*things, gold=1000, **details):
    details = {"x": "peaceful blacksmith", "f": "forge", "y": "floor"} | details
    return scene(SMITHY, carrying=[*things, f"{gold} gold pieces"], **details)


def gold(s, who=None):
    return objects.gold_of(s.game.context(), who or s.you)


@shows("smith")
def test_a_smith_supplies_common_stock_takes_no_risk_and_spends_no_heat():
    s = smithy("+2 dagger").load(forging_fate="ruined")
    had = gold(s, s.monster())
    choose(s.keys(ORDER), "copper").keys("y")
    assert (s.item("a").material, s.item("a").enchantment) == ("copper", 2)
    assert gold(s) == 1000 - (75 + 50 + 12 * 2) and gold(s, s.monster()) == had + 149
    assert s.at("f") not in s.level.fixtures


def test_rare_stock_is_the_customers_to_bring():
    assert "Bring me 54 aum" in choose(smithy("long sword").keys(ORDER), "silver").said
    s = choose(smithy("long sword", "5 silver daggers").keys(ORDER), "silver").keys("b\ny")
    assert [item.material for item in s.you.pack] == ["silver", "gold"] and gold(s) == 765


def test_a_vampire_can_have_the_silver_taken_out_of_a_shield():
    s = choose(smithy("shield of reflection", race="vampire").keys(ORDER), "copper").keys("y")
    assert s.item("a").material == "copper" and not s.lost


def test_there_is_no_credit_and_coins_are_not_both_melted_and_spent():
    assert "no credit" in choose(smithy("dagger", gold=100).keys(ORDER), "copper").said
    s = choose(smithy("dagger", gold=1900).keys(ORDER), "gold").keys("$\n")
    assert "besides what goes in the pot" in s.said and gold(s) == 1900


def test_the_menu_has_prices_in_place_of_odds():
    found = rows(smithy("dagger").keys(ORDER))
    assert "supplied $149" in found["copper"] and "%" not in found["silver"]


def test_nothing_plain_can_be_remade_by_a_smith_and_sold_at_a_profit():
    t = scene().game.context()
    for kind in filter(jobs.is_piece, t.catalogue.objects.values()):
        for material in objects.legal_materials(t, kind):
            piece = new_items.plain(t, kind.name)
            piece.material, piece.known.seen = material, True
            for job in (job for job in jobs.options(t, piece) if job.working.supplied_at):
                finished = piece.copy()
                finished.material = job.material
                gain = (objects.worth(t, finished) - objects.worth(t, piece)) / 2
                assert gain < jobs.price(t, job), (kind.name, material, job.material)


def test_a_smith_who_is_angry_asleep_dazed_or_without_a_fire_takes_no_order():
    angry = smithy("dagger")
    attitudes.offend(angry.game.context(), angry.monster())
    asleep, dazed = smithy("dagger"), smithy("dagger")
    asleep.give("asleep", 99, asleep.monster())
    dazed.give("confused", 99, dazed.monster())
    for s, told in (
        (angry, "says"),
        (asleep, "no notice"),
        (dazed, "Not now"),
        (smithy("dagger", f="cold-forge"), "No fire"),
    ):
        assert told in s.keys("#chat\nl").said and not s.game.question


def test_a_smith_keeps_beside_the_forge_and_finds_the_way_back():
    s = smithy("dagger")
    for _ in range(10):
        assert geometry.steps_between(s.keys("s").monster().spot, s.at("f")) == 1
    movement.put(s.game.context(), s.monster(), s.at("y"))
    assert "at the forge" in stand(s, s.at("y") + 1).keys("#chat\nh").said
    assert geometry.steps_between(s.keys("s" * 15).monster().spot, s.at("f")) == 1


def test_only_a_smith_who_cannot_object_lets_the_hero_use_the_fire():
    s = smithy("dagger", "copper bell").load(forging_fate="remade")
    assert "Not at my fire" in stand(s, s.at("f")).keys("#forge\n").said
    s.give("paralysed", 99, s.monster())
    assert remake(s, "a", "copper", "b").item("a").material == "copper"


def test_a_tended_fire_outlasts_water_and_digging_it_up_is_resented():
    s = smithy("potion of water", "wand of digging", flags=["hard-floor"])
    assert "recovers" in stand(s, s.at("f")).keys("#dip\nay").said
    assert s.keys("\nzb>").monster().attitude == "hostile"


def test_work_that_is_broken_off_costs_nothing():
    s = smithy("dagger")
    s.give("stoning", 5)
    choose(s.keys(ORDER), "copper").keys("y")
    assert s.item("a").material == "iron" and gold(s) == 1000


def test_the_watch_avenges_a_smith():
    s = smithy(y="peaceful watchman", flags=["town"]).keys("Fl")
    assert s.monster("watchman").attitude == "hostile"


TOWNS = [name for name, level in catalogue.load().levels.items() if "smithy" in level.regions]


def test_every_town_with_a_watch_may_have_a_smith():
    levels = catalogue.load().levels
    assert [name for name, level in levels.items() if "town" in level.flags] == TOWNS


@pytest.mark.parametrize("town", TOWNS)
def test_a_town_has_both_a_forge_and_a_smith_or_neither(town):
    kinds = set()
    for seed in range(30):
        level = drawn(town, seed).level
        smiths = [who for who in level.monsters.values() if who.form == "blacksmith"]
        assert [who.spot for who in smiths] == level.squares_of(Terrain.FORGE)
        assert all(who.attitude == "peaceful" for who in smiths)
        if len(kinds := kinds | {len(smiths)}) == 2:
            break
    assert kinds == {0, 1}


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 9))]
)
def test_random_orders_at_a_forge_leave_the_world_sound(seed):
    things = ["30 arrows", "9 silver daggers", "chain mail", "club", "bell", "mirror", "40 rocks"]
    s = smithy(*things, gold=9000, seed=seed, wielding="war hammer", at_hero="forge", f="floor")
    dice = Random(seed)
    for _ in range(25):
        s.level.shape(s.you.spot, Terrain.FORGE)
        s.monster().timed, s.monster().stats = dice.choice([{}, {"paralysed": 30}]), None
        s.keys(dice.choice(["#forge\n", *(f"#chat\n{way}" for way in "lkju")]))
        for keys in (dice.choice(["a", "5a", "b", "c", "d", "h"]), dice.choice("ab"), ".\n", "y"):
            if s.game.question:
                s.keys(keys)
        invariants.check(s.keys(ESC * 3).game)


def test_a_foe_that_breaks_off_the_job_is_named_and_nothing_is_spent():
    s = smithy("dagger", y="gnome lord")
    foe = s.monster("gnome lord")
    movement.put(s.game.context(), foe, s.at("y") - 4)
    foe.attitude, foe.pack, foe.mind.guess = "hostile", [], s.you.spot
    choose(s.keys(ORDER), "copper").keys("y")
    assert "with a gnome lord about. Nothing is spent." in s.said
    assert gold(s) == 1000 and s.item("a").material == "iron"
