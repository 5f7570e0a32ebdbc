"""Shops and hidden monsters in a scenario's legend."""

import pytest

from palehorse.content import catalogue
from palehorse.scenario.items import ScenarioError
from support.scenes import AHEAD, scene

CONTENT = catalogue.load()
MIMICS = [name for name, species in CONTENT.species.items() if "mimics" in species.traits]
STREET = """
    ----------
    |s...|...|
    |x...+.@.|
    |....|...|
    ----------"""


@pytest.mark.parametrize("name", MIMICS)
def test_a_placed_mimic_is_disguised(name):
    s = scene(AHEAD, x=name, bare=False)
    assert s.game.view.monsters() == [] and s.symbol("x") not in "m."
    assert name in s.keys("lll").said


@pytest.mark.parametrize(("guise", "symbol"), [("long sword", ")"), ("fountain", "{")])
def test_a_mimic_can_be_told_what_to_pass_for(guise, symbol):
    assert scene(AHEAD, x=f"large mimic as {guise}").reload().symbol("x") == symbol


@pytest.mark.parametrize("x", ["hidden trapper", "hidden small mimic", ["dagger", "hidden cobra"]])
def test_whatever_can_hide_can_start_hidden(x):
    assert scene(AHEAD, x=x).game.view.monsters() == []


@pytest.mark.parametrize(
    "how",
    [
        {"x": "tame small mimic"},
        {"x": "small mimic", "wearing": ["ring of protection from shape changers"]},
    ],
)
def test_a_mimic_that_could_not_keep_a_disguise_has_none(how):
    assert scene(AHEAD, bare=False, **how).symbol("x") == "m"


@pytest.mark.parametrize("trade", ["random", *CONTENT.trades])
def test_a_legend_can_ask_for_any_shop(trade):
    s = scene(STREET, s=f"{trade} shop", x="floor", depth=1, bare=False)
    (shop,) = s.level.shops
    assert trade in ("random", shop.trade) and s.monster("shopkeeper").spot == shop.post
    assert len(s.floor) >= 7 and all(
        item.ownership.lot or item.kind == "gold piece" for item in s.floor
    )


def test_an_empty_shop_sells_what_the_legend_puts_in_it():
    picture = STREET.replace("x...+", "..x.'")
    s = scene(picture, s="empty shop", x="long sword", carrying=["100 gold pieces"])
    assert [item.kind for item in s.floor] == ["long sword"]
    assert "Welcome to" in s.keys("hh").said
    s.until("h", lambda s: s.you.spot == s.at("x"), 6).keys(",")
    assert "unpaid" in s.pack[-1] and "You pay" in s.reload().keys("p").said


def test_a_hero_may_start_inside_a_shop():
    s = scene(STREET.replace("@", ".").replace("x", "@"), s="empty shop", at_hero="long sword")
    assert "unpaid" in s.keys(",").pack[0]


@pytest.mark.parametrize(
    ("picture", "legend", "fault"),
    [
        (STREET.replace("+", "|"), {}, "one door, and this room has 0"),
        (STREET.replace("s...|", "s...+"), {}, "one door, and this room has 2"),
        (STREET.replace("|....|", "|...||"), {}, "rectangular"),
        (STREET.replace("x...+", "...x+"), {"x": "newt"}, "left free for its keeper"),
        (STREET, {"s": "wand shop"}, "wands"),
        (STREET, {"x": "rings shop"}, "cannot be both"),
        (STREET, {"x": "newt as boulder"}, "only a mimic can"),
        (STREET, {"x": "hidden newt"}, "a newt cannot hide"),
        (STREET, {"x": "small mimic as xyzzy"}, "xyzzy"),
    ],
)
def test_what_cannot_be_staged_is_refused_with_its_cause(picture, legend, fault):
    with pytest.raises(ScenarioError, match=rf"start\.legend\..*{fault}"):
        scene(picture, **{"s": "shop", "x": "floor"} | legend)
