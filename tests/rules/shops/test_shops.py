"""Buying, selling, credit, damage and theft."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palehorse.content.terrain import Terrain
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects, prices
from palehorse.state.level import Trap
from support import invariants
from support.bouts import shows
from support.places import penniless, store
from support.scenes import ESC, KICK

SCROLL = "scroll of confuse monster"  # it costs 100


def quoted(ware, **details):
    return int(re.search(r"To you, (\d+)", store(ware, **details).keys(",").said)[1])


def offered(s, letter="a"):
    return int(re.search(r"offers (\d+)", s.keys(f"d{letter}").screen)[1])


def with_other_numbers(make):
    """A surcharge goes by the number of a lot or a keeper, so use up a few numbers first."""
    return {make(["apple", "pear", "melon", "orange"][:count]) for count in range(4)}


def test_an_unidentified_thing_that_costs_100_is_133_or_178_at_charisma_10():
    assert with_other_numbers(lambda junk: quoted(SCROLL, carrying=junk)) == {133, 178}


def test_an_unidentified_thing_that_costs_100_sells_for_50_or_38():
    assert with_other_numbers(lambda junk: offered(store(carrying=[SCROLL, *junk]))) == {50, 38}


@pytest.mark.parametrize(
    ("charisma", "price"), [(5, 90), (7, 68), (10, 60), (15, 45), (17, 34), (18, 30), (19, 23)]
)
def test_charisma_sets_the_price_of_a_food_ration(charisma, price):
    assert quoted("food ration", attributes={"cha": charisma}) == price


def test_a_visible_shirt_costs_a_third_more_and_fetches_a_third():
    assert quoted("food ration", wearing=["T-shirt"], attributes={"cha": 12}) == 60
    assert offered(store(carrying=["food ration"], wearing=["T-shirt"])) == 15


def test_the_price_follows_the_material_and_the_enchantment():
    wares = ("iron long sword", "silver long sword", "+2 iron long sword")
    assert [quoted(ware, attributes={"cha": 12}) for ware in wares] == [15, 45, 35]


@pytest.mark.parametrize("seed", range(4))
def test_an_unidentified_diamond_and_white_glass_fetch_the_same_token(seed):
    s = store(carrying=["diamond", "worthless piece of white glass"], seed=seed)
    diamond = offered(s)
    assert 3 <= diamond <= 8 and offered(s.keys("n"), "b") == diamond


def test_goods_go_on_the_bill_when_picked_up_and_off_it_when_dropped():
    s = store("food ration").keys(",")
    assert s.pack[-1] == "a food ration (unpaid, 60 zorkmids)" and s.shop().bill == 60
    assert "for sale, 60 zorkmids" in s.keys("da:").said and s.shop().bill == 0


def test_paying_moves_the_gold_and_frees_the_goods():
    s = store("food ration").keys(",")
    till = objects.gold_of(s.game.context(), s.keeper())
    s.reload().keys("p")
    assert (s.gold(), objects.gold_of(s.game.context(), s.keeper()) - till, s.pack[-1]) == (
        940,
        60,
        "a food ration",
    )


def test_a_hero_who_cannot_pay_is_told_the_price():
    s = store("food ration", gold=59).keys(",p")
    assert "don't have the 60 zorkmids" in s.said and s.gold() == 59


def test_what_is_eaten_stays_on_the_bill():
    s = store("food ration").keys(",ea")
    assert s.shop().bill == 60 and s.keys("p").gold() == 940


def test_a_charge_costs_a_quarter_and_the_last_one_the_whole_price():
    for charges, share in ((4, 0.25), (1, 1)):
        s = store(f"wand of light (0:{charges})").keys(",")
        price = s.shop().bill
        assert s.keys("zada").shop().bill == round(price * share + 0.01)


def test_selling_pays_half_and_the_thing_is_then_the_shops():
    s = store(carrying=["2 food rations"]).keys("day")
    assert s.gold() == 1045 and s.keys(",").shop().bill == 120


def test_what_is_not_sold_can_be_taken_back_free():
    s = store(carrying=["food ration"]).keys("dan,")
    assert (s.gold(), s.shop().bill, s.pack[-1]) == (1000, 0, "a food ration")


def test_a_keeper_buys_only_what_he_deals_in():
    assert "uninterested" in store(carrying=["food ration"], trade="armor").keys("da").said


def test_a_keeper_with_no_cash_gives_nine_tenths_in_credit():
    assert penniless(store(carrying=["4 food rations"])).keys("day").shop().credit == 81


def test_dropped_gold_is_credit_which_is_spent_first():
    s = store("food ration").keys(",d50$")
    assert s.shop().credit == 50
    assert (s.keys("p").gold(), s.shop().credit) == (940, 0)


def test_the_keeper_blocks_the_door_to_a_debtor_and_steps_aside_when_paid():
    s = store("food ration").keys(",sss")
    assert s.keeper().spot == s.at("p")
    assert s.keys("pssslll").you.spot == s.at("o")


@pytest.mark.parametrize("details", [{"carrying": ["pick-axe"]}, {"traits": ["invisible"]}])
def test_the_keeper_bars_picks_and_the_invisible(details):
    assert (s := store(**details)).keys("lllsss").keeper().spot == s.at("p")


def steal():
    s = store("food ration", depth=4).keys(",").freeze()
    return s.keys("lll")


@shows("answers-alarms")
def test_theft_angers_the_keeper_and_brings_the_kops():
    s = steal()
    kops = [who for who in s.level.monsters.values() if who.form == "Keystone Kop"]
    assert s.keeper().attitude == "hostile" and 5 <= len(kops) <= 9
    assert "stolen 60 zorkmids' worth" in s.said and s.pack[-1] == "a food ration"


def test_a_robbed_keeper_is_appeased_by_the_loss_and_adds_a_third_ever_after():
    s = steal().freeze()
    s.keeper().timed.clear()
    s.keeper().stats = None
    s.keys("p")
    assert s.keeper().attitude == "peaceful" and s.monster("Keystone Kop") is None
    assert (s.gold(), prices.asking(s.game.context(), s.shop(), s.item("a"))) == (940, 80)


def test_a_broken_door_costs_400_and_is_mended():
    s = store(attributes={"str": 25, "dex": 25, "con": 25}).keys("lllch")
    s.until(KICK + "h", lambda s: s.game.question)
    assert "400 zorkmids" in s.screen and s.keys("y").gold() == 600
    assert s.keys("9s").level.terrain[s.shop().door] == Terrain.CLOSED_DOOR


def test_a_dug_wall_costs_200_and_refusing_angers_the_keeper():
    s = store(carrying=["wand of digging"]).keys("zak")
    assert "200 zorkmids" in s.screen and s.keys("n").keeper().attitude == "hostile"


def test_the_keeper_grabs_the_pack_of_a_debtor_who_digs_down():
    s = store("food ration", carrying=["wand of digging"]).keys(",za>")
    assert s.level.depth == 4 and s.pack == []


def test_a_dead_keepers_goods_are_free():
    s = store("food ration", wielding="+50 long sword").keys(",").freeze().load(lands=True)
    s.keeper().hp = 1
    assert s.keys("Fn" + "yes\n" + ESC).level.shops == [] and "a food ration" in s.pack


def test_goods_in_a_bag_are_still_unpaid():
    s = store("food ration", carrying=["sack"]).keys(",aasb")
    assert s.shop().bill == 60 and "contents unpaid, 60 zorkmids" in s.pack[-1]


WARES = ("3 food rations", "5 darts", "sack", "2 potions of water", "40 gold pieces", "apple")
LOOSE = ("d{}y", "d{}n", "d1{}y", "en{}", "e{}", "ey", "t{}h", "t{}k", "q{}", "#adjust\n1{}z")
GESTURES = st.one_of(
    st.sampled_from([",.\n", ",a\n", ",1b\n", "p", "pn", "d$", "d7$", "h", "l", "s", "#loot\ny"]),
    st.builds(
        str.format,
        st.sampled_from([*LOOSE, "a{}i.\n", "a{}ia\n", "a{}o.\n", "#tip\n{}", "w{}"]),
        st.sampled_from("abcdefg"),
    ),
)


def wealth(s):
    """What the hero would have after paying the bill and selling all that is theirs, singly."""
    t, shop = s.game.context(), s.shop()
    theirs = [
        *objects.nested(s.you.pack),
        *(i for i in objects.nested(s.floor) if i.ownership.yours),
    ]
    own = [item for item in theirs if not item.ownership.lot and item.kind != "gold piece"]
    goods = sum(i.quantity * prices.offer(t, shop, replace(i, quantity=1)) for i in own)
    gold = sum(item.quantity for item in objects.nested(s.you.pack) if item.kind == "gold piece")
    return gold + goods + shop.credit - shop.bill - shop.robbed


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.lists(GESTURES, min_size=6, max_size=25))
def test_no_handling_of_goods_makes_money_or_corrupts_the_bill(gestures):
    s = store(*WARES, carrying=["sack", "2 food rations", "4 darts"], gold=300)
    start = wealth(s)
    for gesture in gestures:
        s.keys(gesture + ESC * 3)
        if s.ending or s.keeper().attitude == "hostile":
            return
        invariants.check(s.game)
        shop, unpaid = s.shop(), [item for item in objects.nested(s.you.pack) if item.ownership.lot]
        goods = sum(item.quantity * shop.lots[item.ownership.lot].quote for item in unpaid)
        assert shop.bill == goods + sum(debt.amount for debt in shop.debts)
        assert all(shop.lots[item.ownership.lot].quote > 0 for item in unpaid) and shop.credit >= 0
        assert wealth(s) <= start


def test_a_keeper_does_not_welcome_an_invisible_hero_by_name():
    s = store().keys("lll").give("invisible", 50).keys("h")
    assert "not welcome" in s.said
    assert "Hello" not in s.said


def test_paying_from_credit_says_so():
    s = store("dagger", gold=0)
    s.shop().credit = 500
    said = s.keys(",p").said
    assert f"Your credit covers {500 - s.shop().credit} zorkmids." in said


def test_a_hero_who_teleports_into_a_shop_is_greeted_before_seeing_a_price():
    s = store("dagger", mode="debug", traits=["teleport-control"]).keys("llll")
    said = s.keys("\x14hhhh.").said
    assert said.index("Welcome") < said.index("You see here")


@pytest.mark.parametrize(("depth", "looks"), [(10, {"!"}), (3, {"!", "]"})])
def test_a_mimic_in_a_shop_poses_as_its_stock_or_a_strange_object(depth, looks):
    def look(seed):
        s = store(trade="potions", seed=seed, depth=depth)
        t = s.game.context()
        monsters.spawn(t, t.catalogue.species["small mimic"], s.at("1"))
        return s.keys(".").symbol("1")

    assert set(map(look, range(20))) == looks


def test_a_djinni_costs_four_thirds_of_the_lamp_which_is_still_for_sale():
    s = store("blessed magic lamp", gold=0).keys(",")
    price = s.shop().bill
    s.until("#rub\na", lambda s: s.item("a").kind == "oil lamp", 30)
    s.keys("nothing\n" if s.game.question else "s")
    assert [debt.amount for debt in s.shop().debts] == [round(price * 4 / 3)] and s.item(
        "a"
    ).ownership.lot


def test_lighting_unpaid_oil_costs_a_fifth_on_top_of_its_price():
    s = store("potion of oil", gold=0).keys(",")
    price = s.shop().bill
    assert s.keys("aa").shop().bill == price + round(price / 5)


def test_a_keeper_mends_a_hole_in_the_floor():
    s = store("apple")
    s.level.traps[s.at("1")] = Trap("hole", seen=True)
    assert "floor is whole" in s.keys("s" * 8).said and not s.level.traps
