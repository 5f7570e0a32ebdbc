"""What each omen does to everybody on its level."""

import pytest

from palehorse.rules.context import Cause
from palehorse.rules.core import death, items
from support.bouts import SURE, shows
from support.omens import HALLS, OMENS, RACES, herald, plain, under


def slay(s, who, **cause):
    death.kill(s.game.context(), who, Cause("killed", **cause))
    return s


def burnt(s, turns=30):
    before, start = s.hero.nutrition, s.world.turn
    s.until("s", lambda s: s.world.turn >= start + turns)
    return before - s.hero.nutrition


@shows("famished")
@pytest.mark.parametrize("race", RACES)
def test_famine_trebles_each_races_own_hunger(race):
    usual = burnt(plain(race=race))
    assert burnt(under("famine", race=race)) == pytest.approx(3 * usual, abs=9)


def test_the_weak_starve_at_the_usual_pace():
    s = under("famine")
    s.hero.set_nutrition(45)
    assert burnt(s.keys("s"), 20) == 20


def test_a_pet_hungers_three_times_as_fast():
    s = under("famine", y="tame kitten").freeze()
    left = s.monster("kitten").pet.hungry_at - s.world.turn
    s.keys("10s")
    assert s.monster("kitten").pet.hungry_at - s.world.turn == left - 30


@pytest.mark.parametrize("name", ["rothe", "lizard", "troll"])
def test_famine_leaves_no_corpse(name):
    s = under("famine", x=name)
    assert "corpse" not in slay(s, s.monster(name)).pile("x")


def test_a_rider_leaves_its_corpse_even_under_famine():
    s = under("famine", x="Death")
    assert "corpse" in slay(s, s.monster("Death")).pile("x")


@pytest.mark.parametrize(
    ("beast", "food", "attitude"),
    [
        ("jackal", "tripe ration", "tame"),
        ("jackal", "food ration", "tame"),
        ("jackal", "apple", "hostile"),
        ("tiger", "tripe ration", "peaceful"),
        ("hill orc", "food ration", "hostile"),
    ],
)
def test_a_starving_beast_is_bought_off_with_what_it_eats(beast, food, attitude):
    s = under("famine", y=f"hostile {beast}", carrying=[food], xl=3).toughen().keys("tal")
    assert s.monster(beast).attitude == attitude


def test_a_fed_beast_takes_no_such_bribe():
    s = plain(y="jackal", carrying=["tripe ration"]).toughen().keys("tal")
    assert s.monster().attitude == "hostile"


@shows("unmending")
@pytest.mark.parametrize("race", RACES)
def test_no_race_mends_under_pestilence(race):
    assert under("pestilence", race=race, xl=12).wounded(5).keys("25s").you.hp == 5


def test_a_troll_stays_wounded_even_while_the_hero_is_away():
    s = under("pestilence", y="troll").freeze()
    s.monster("troll").hp = 1
    s.keys("20shh<")
    s.world.turn += 200
    assert s.keys(">").monster("troll").hp == 1


def test_a_potion_still_heals():
    assert under("pestilence", carrying=["potion of healing"]).wounded().keys("qa").you.hp > 1


def killed_beside(name="jackal", **details):
    s = under("pestilence", x=name, wielding="long sword", **details).load(**SURE)
    s.monster(name).hp = 1
    return s.keys("Fl")


def test_a_miasma_gives_one_turn_to_step_out():
    s = killed_beside()
    assert "miasma gathers" in s.said
    assert s.keys("h5s").lost == 0
    assert killed_beside().keys("s").lost > 0


def test_a_miasma_takes_nobody_below_half_health():
    s = killed_beside("tiger", xl=20).wounded(101).keys("sssss")
    assert s.you.hp == 100
    assert not s.level.clouds


@pytest.mark.parametrize("trait", ["breathless", "poison-resistance", "sickness-resistance"])
def test_some_can_stand_in_a_miasma(trait):
    assert killed_beside(traits=[trait]).keys("sss").lost == 0


def test_a_miasma_sickens_monsters_and_comes_even_from_the_cancelled():
    s = under("pestilence", HALLS.replace("x.y", "xy."), x="jackal", y="rothe").freeze().toughen()
    s.give("cancelled", who=s.monster("jackal"))
    assert slay(s, s.monster("jackal")).keys("sss").monster("rothe").hp < 500


def test_the_unliving_leave_no_miasma():
    assert not killed_beside("kobold zombie").level.clouds


def test_a_statue_leaves_no_miasma():
    s = under("pestilence", x="jackal")
    assert not slay(s, s.monster("jackal"), petrifies=True).level.clouds


def fallen(*words, **details):
    s = under("death", y=" ".join(words), **details)
    who = s.monster(words[-1])
    who.hp = who.max_hp = 20
    return slay(s, who)


def wait(s, turns=20):
    start, said = s.world.turn, ""
    while s.world.turn < start + turns:
        said += s.keys("s").said
    return said


@shows("always-corpse")
@pytest.mark.parametrize("name", ["newt", "kobold zombie", "lichen", "floating eye"])
def test_the_dead_stir_and_then_get_up_once_with_half_their_hit_points(name):
    s = fallen("hostile", name).reload()
    said = wait(s)
    assert 0 <= said.index("corpse stirs") < said.index("gets up again")
    assert (s.monster(name).max_hp, s.monster(name).attitude) == (10, "hostile")
    wait(slay(s, s.monster(name)))
    assert s.monster(name) is None


def test_a_pet_gets_up_as_a_pet():
    s = fallen("tame", "kitten")
    wait(s)
    assert s.monster("kitten").pet


@pytest.mark.parametrize("keys", ["lll,", "llley"], ids=["carried", "eaten"])
def test_a_corpse_that_is_dealt_with_stays_dead(keys):
    s = fallen("jackal").load(spoils=False).keys(keys)
    wait(s)
    assert s.monster("jackal") is None


@pytest.mark.parametrize("cause", [{"petrifies": True}, {"remains": False}])
def test_nothing_gets_up_without_a_body(cause):
    s = under("death", y="jackal")
    wait(slay(s, s.monster("jackal"), **cause))
    assert s.monster("jackal") is None


@pytest.mark.parametrize("traits", [["blind"], ["blind", "deaf"]])
def test_a_corpse_stirring_underfoot_is_noticed_without_eyes(traits):
    s = fallen("jackal").keys("lll")
    for trait in traits:
        s.give(trait, 100)
    assert "shift" in wait(s, 15)


@pytest.mark.parametrize("riders", ["nethack-3.6.7", "nethack-3.4.3", "dnethack"])
def test_a_rider_rises_by_its_own_rule_alone(riders):
    s = under("death", y="Famine", riders=riders)
    assert not slay(s, s.monster("Famine")).level.risings


def test_the_hero_does_not_get_up():
    s = under("death", x="minotaur", hp=1).load(**SURE)
    s.world.mode = "normal"
    assert s.until("s", lambda s: s.ending).ending.outcome == "died"


@pytest.mark.parametrize("omen", OMENS)
def test_no_rule_follows_hero_or_pet_off_the_level(omen):
    lent = {"famine": "famished", "pestilence": "unmending", "death": "always-corpse"}[omen]
    s = under(omen, HALLS.replace("<.@x", "x@<."), x="tame pony").freeze()
    assert s.has(lent, s.monster("pony"))
    s.monster("pony").timed.clear()
    s.monster("pony").stats = None
    s.keys("#wizlevelport\n2\n")
    assert not s.has(lent)
    assert not s.has(lent, s.monster("pony"))
    assert s.keys("#wizlevelport\n3\n").has(lent)
    assert herald(s)


def test_a_polymorphed_hero_is_governed_too():
    s = under("pestilence").keys("#polyself\ntroll\n").wounded(5)
    assert s.keys("10s").you.hp == 5


def test_corpses_of_one_stack_each_get_up():
    s = fallen("lichen")
    t = s.game.context()
    s.level.risings += s.level.risings[:1]
    items.pile_at(t, s.at("y"))[0].quantity = 2
    wait(s)
    assert sum(who.form == "lichen" for who in s.level.monsters.values()) == 2
