"""Small rules of attacks and riding."""

import pytest

from support.bouts import SURE, attacked_by, facing, hit_as, in_form, tally
from support.postures import mount
from support.scenes import AHEAD, BESIDE, ROOM, scene


@pytest.mark.parametrize("name", ["gelatinous cube", "homunculus"])
def test_a_helpless_hero_is_not_knocked_out_afresh(name):
    s = facing(name).give("occupied", 12)
    s.keys("s")
    assert s.lost and "can't move" not in s.said and "fall asleep" not in s.said


def test_a_cancelled_xan_wounds_nobody():
    s = facing("xan")
    s.give("cancelled", who=s.monster()).keys("ssss")
    assert not s.has("wounded-legs") and not s.lost


def test_a_new_leg_wound_replaces_the_time_left_of_the_old():
    s = facing("xan").give("wounded-legs", 500).keys("sss")
    assert s.lost and s.you.timed.get("wounded-legs", 0) <= 60 - 14


def test_a_hug_hurts_in_the_round_that_it_grabs():
    rounds = [attacked_by("rope golem", seed=seed) for seed in range(8)]
    assert all(s.lost >= 8 for s in rounds) and any(s.you.held_by for s in rounds)


def test_a_drained_monster_loses_2d6_in_place_of_the_blow():
    for seed in range(6):
        s = hit_as("wraith", "mumak", seed=seed)
        assert 2 <= 500 - s.monster().max_hp <= 12 and s.dealt == 0


def test_a_monster_is_clawed_blind_for_127_turns_at_most():
    s = in_form("raven", BESIDE, x="mumak").toughen(5000).keys("Fl" * 50)
    assert 100 < s.monster().timed["blind"] <= 127


def test_a_hero_in_a_mindless_form_still_has_a_brain_to_lose():
    s = facing("mind flayer", traits=["mindless"])
    assert s.until("s", lambda s: "Your brain is eaten" in s.said, most=5)


def test_medusa_gazes_even_as_she_steps_up():
    s = facing("Medusa", ROOM.replace("@..", "@.x"))
    s.monster().pack = []
    s.until("s", lambda s: s.ending, most=4)
    assert s.ending.petrified and "hits" not in s.said


def test_a_leprechaun_with_all_the_gold_backs_away():
    def backs_off(seed):
        s = facing("leprechaun", seed=seed)
        s.monster().intrinsics = []
        return not s.arm("50 gold pieces").keys("ss").lost

    assert tally(backs_off, 6) == 6


def test_a_tengu_blinks_only_when_it_is_not_fighting():
    def stays(picture, seed):
        s = facing("tengu", picture, seed=seed)
        s.monster().attitude = "hostile"
        return s.keys("s" * 8).monster().spot == s.you.spot + 1

    assert tally(lambda seed: stays(BESIDE, seed), 10) == 10
    assert tally(lambda seed: stays(AHEAD, seed), 20) < 20


def test_an_angel_casts_its_missiles_in_every_round():
    s = facing("Angel", traits=["magic-resistance"], hp=5000)
    s.monster().attitude, s.monster().pack = "hostile", []
    said = s.keys("s" * 6).said
    assert said.count("shower of missiles") >= 3 and "and curses" not in said


def test_a_peaceful_caster_heals_itself():
    s = scene(AHEAD, x="peaceful gnomish wizard").toughen(90).load(**SURE, spell_number=1)
    s.monster().hp = 50
    assert "looks better" in s.keys("ssss").said


def test_blinding_venom_is_no_less_sure_from_far_off():
    def blinds(seed):
        s = scene("----------\n|@......x|\n----------", seed=seed, x="cobra", hp=999)
        s.load(takes_effect=True).until("s", lambda s: "spits" in s.said, most=9)
        return "misses" not in s.said.split("spits")[1]

    assert tally(blinds, 60) >= 45  # AC 10 + 8 beats 17 rolls in 20


def lancer(seed, skills, **details):
    s = mount(scene(BESIDE, seed=seed, x="mumak", wielding="lance", **details))
    s.hero.skills.ranks.update(skills)
    return s.freeze().toughen().load(lands=True)


@pytest.mark.parametrize(("rank", "least", "most"), [(0, 4, 20), (1, 17, 33), (3, 40, 56)])
def test_each_rank_with_the_lance_adds_a_fifth_to_the_jousts(rank, least, most):
    jousts = tally(lambda seed: "knocked back" in lancer(seed, {"lance": rank}).keys("Fl").said)
    assert least <= jousts <= most


def test_a_fumbling_rider_never_jousts():
    s = lancer(0, {"lance": 3}, traits=["fumbling"]).load(**SURE)
    assert "knocked back" not in s.keys("Fl").said


@pytest.mark.parametrize(("rank", "bonus"), [(1, 0), (2, 1), (3, 2)])
def test_a_skilled_rider_hits_harder(rank, bonus):
    def dealt(rank):
        s = mount(scene(BESIDE, x="mumak", wielding="+5 mace")).freeze().toughen().load(lands=True)
        s.hero.skills.ranks["riding"] = rank
        return s.keys("Fl").dealt

    assert dealt(rank) - dealt(0) == bonus


@pytest.mark.parametrize(("own", "left"), [(True, 0), (False, 4)])
def test_killing_a_priest_of_ones_own_god_forfeits_protection(own, left):
    s = scene(BESIDE, x="aligned priest", wielding="+50 mace").freeze().load(lands=True)
    priest, s.hero.faith.protection = s.monster(), 4
    priest.hp, priest.attitude, priest.shrine = 1, "hostile", priest.spot
    priest.god = s.hero.alignment if own else "unaligned"
    assert s.keys("Fl").hero.faith.protection == left
