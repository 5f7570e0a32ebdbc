"""Facing a herald, with a kill and without."""

import pytest

from palehorse.rules.context import Cause
from palehorse.rules.core import attitudes, death, forms, items, movement
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import load
from palehorse.state.place import Place
from support.bouts import SURE, shows
from support.omens import HERALDS, OMENS, RACES, before_the_herald, herald, under

REWARDS = {"famine": "lightly-laden", "pestilence": "poison-resistance", "death": "warning"}


def is_won(s, omen):
    feat = f"lifted the shadow of {omen}"
    return s.level.shadow is None and s.has(REWARDS[omen]) and feat in s.world.feats


def struck_down(s):
    herald(s).hp = 1
    return s.load(**SURE).keys("Fl")


@pytest.mark.parametrize("omen", OMENS)
@pytest.mark.parametrize("depth", [3, 8, 20])
def test_killing_the_herald_lifts_the_shadow_for_good(omen, depth):
    s = struck_down(before_the_herald(omen, depth=depth, wielding="long sword"))
    assert is_won(s.reload(), omen)
    assert omen.title() not in s.status.conditions
    assert f"Once under {omen.title()}'s shadow" in "".join(s.game.view.records.overview())
    chronicle = " ".join(s.game.view.records.chronicle())
    assert f"lifted {omen.title()}'s shadow" in chronicle
    assert f"killed the {HERALDS[omen]}." in chronicle


@pytest.mark.parametrize("race", RACES)
def test_every_race_carries_more_for_facing_the_assessor(race):
    s = before_the_herald("famine", race=race, carrying=["2 food rations"])
    before = load.capacity(s.game.context(), s.you)
    s.until("tal", lambda s: s.level.shadow is None, most=2)
    assert load.capacity(s.game.context(), s.you) == before + 100


def test_death_takes_the_hero_for_war_even_if_they_are_deaf():
    s = struck_down(before_the_herald("death", wielding="long sword").give("deaf", 99))
    assert "IT WAS YOU, WAR." in " ".join(s.said.split())


@pytest.mark.parametrize("omen", OMENS)
def test_a_herald_hails_from_afar_and_waits_until_the_hero_is_close(omen):
    s = before_the_herald(omen, away=4).keys("s")
    assert f"The {HERALDS[omen]} says" in s.said
    assert herald(s.keys("20s")).spot == s.level.shadow.post
    s.keys("l").until("s", lambda s: herald(s).spot != s.level.shadow.post, most=30)


@pytest.mark.parametrize("omen", OMENS)
def test_a_hero_with_no_eyes_or_ears_is_warned_of_it(omen):
    s = before_the_herald(omen, away=4).give("blind", 99).give("deaf", 99)
    assert "has been expecting you" in s.keys("s").said


def test_a_herald_that_is_shaken_off_goes_back_to_its_post():
    s = under("death")
    attitudes.rouse(s.game.context(), herald(s))
    movement.put(s.game.context(), herald(s), s.at("y") + 6)
    assert herald(s.keys("ss")).spot == s.level.shadow.post


@pytest.mark.parametrize("omen", OMENS)
def test_a_herald_never_follows(omen):
    s = before_the_herald(omen).keys("s#wizlevelport\n2\n")
    assert s.monster(HERALDS[omen]) is None


@shows("takes-tithes", "lightly-laden")
@pytest.mark.parametrize(
    ("gift", "keys"), [("2 food rations", "taltal"), ("250 gold pieces", "t$l")]
)
def test_the_assessor_goes_when_he_is_paid(gift, keys):
    s = before_the_herald("famine", away=4, carrying=[gift]).keys(keys)
    assert is_won(s, "famine")
    assert (s.pack, s.monster("Assessor")) == ([], None)
    assert "pacifist" not in s.world.breaches


def test_he_says_how_much_is_still_owing():
    s = before_the_herald("famine", away=4, carrying=["food ration"])
    assert "still 200 short" in s.keys("tal").said


def test_his_touch_takes_the_best_food_and_his_death_gives_it_back():
    s = before_the_herald("famine", carrying=["apple", "food ration"], wielding="long sword")
    s.load(**SURE).until("s", lambda s: herald(s).pack)
    assert [item.kind for item in herald(s).pack] == ["food ration"]
    assert "food ration" in struck_down(s).pile("x")


def test_he_takes_it_out_of_a_hero_with_no_food_but_never_the_last():
    s = before_the_herald("famine").load(**SURE)
    s.until("s", lambda s: s.hero.set_nutrition(10) or "takes it out of you" in s.keys("s").said)
    assert -2 <= s.hero.nutrition <= 1


@shows("takes-medicine")
def test_the_piper_goes_when_a_potion_cures_him():
    s = before_the_herald("pestilence", away=4, carrying=["potion of healing"]).keys("tal")
    assert is_won(s, "pestilence")
    assert "pacifist" not in s.world.breaches


def test_the_piper_goes_when_spells_cure_him():
    s = before_the_herald("pestilence", away=4, spells=["healing"], xl=14, role="Healer")
    assert is_won(s.until("Zal", lambda s: s.level.shadow is None, most=12), "pestilence")


@pytest.mark.parametrize(("omen", "symbol"), [("pestilence", "r"), ("death", "Z")])
def test_a_herald_calls_up_no_more_than_three_at_a_time(omen, symbol):
    s = before_the_herald(omen, hp=2000)
    species = s.game.context().species
    for _ in range(90):
        s.keys("s")
    assert [species(who).symbol for who in s.level.monsters.values()].count(symbol) == 3


def test_the_bell_raises_an_old_corpse():
    s = before_the_herald("death", y="lichen corpse", hp=2000)
    assert "rings his bell" in s.until("s", lambda s: s.monster("lichen")).said


def test_a_greater_sexton_digs_under_his_enemy():
    s = before_the_herald("death", depth=8, hp=5000).load(**SURE)
    s.until("s", lambda s: s.you.spot in s.level.traps)


@pytest.mark.parametrize(("body", "filled"), [("kobold corpse", True), ("newt corpse", False)])
def test_the_grave_is_filled_by_a_heavy_enough_corpse(body, filled):
    s = before_the_herald("death", away=4, carrying=[body]).keys("kda")
    assert is_won(s, "death") is filled
    assert (s.at("1") in s.level.traps) is not filled
    assert filled or "wants 290 more" in s.said


def test_the_grave_is_filled_by_a_boulder():
    s = before_the_herald("death", away=4).keys("j")
    t = s.game.context()
    items.place(t, s.at("@"), new_items.plain(t, "boulder"))
    s.level.changed()
    assert is_won(s.keys("k"), "death")


def _stone(t, who):
    death.kill(t, who, Cause("turned to stone", petrifies=True))


def _polymorph_and_kill(t, who):
    forms.change(t, who, t.catalogue.species["newt"])
    death.kill(t, who, Cause("killed"))


@pytest.mark.parametrize(
    ("fate", "rewarded"),
    [
        (_stone, True),
        (_polymorph_and_kill, True),
        (attitudes.adopt, False),
        (death.remove, False),
        (lambda t, who: movement.send_away(t, who, Place("dungeon", 4)), False),
    ],
    ids=["stoned", "polymorphed", "tamed", "genocided", "level-teleported"],
)
@pytest.mark.parametrize("omen", OMENS)
def test_no_fate_of_the_herald_leaves_the_omen_stuck(omen, fate, rewarded):
    s = under(omen)
    fate(s.game.context(), herald(s))
    assert s.keys("s").level.shadow is None
    assert is_won(s, omen) is rewarded
    assert not any(s.world.migrants.values())
