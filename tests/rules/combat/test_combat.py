from statistics import mean

import pytest

from palehorse.rules.combat import to_hit
from support.scenes import AHEAD, BESIDE, KICK, ROOM, outcomes, scene


def blows(s, keys="Fl", count=300):
    """The damage that each of many attacks does to the one monster."""
    dealt = []
    for _ in range(count):
        s.toughen(500).hero.set_nutrition(900)
        s.world.turn = 1
        dealt.append(500 - s.keys(keys).monster().hp)
    return dealt


def swordsman():
    s = scene(
        BESIDE, x="leocrotta", xl=10, wielding="+1 long sword", attributes={"str": 17, "dex": 15}
    )
    s.hero.luck, s.hero.skills.ranks["long sword"] = 2, 2
    return s.freeze()


def test_the_melee_target_adds_up_as_in_the_worked_example():
    # Luck 2, a level term of 5, AC 4, Str 17, Dex 15, a +1 weapon and Skilled make 17.
    s = swordsman()
    assert to_hit.hero_melee(s.game.context(), s.monster(), s.item("a")) == 17
    assert mean(map(bool, blows(s, count=500))) == pytest.approx(0.80, abs=0.05)


def test_melee_damage_adds_enchantment_strength_and_skill():
    s = swordsman().load(lands=True)
    s.monster().form = "jackal"
    assert set(blows(s)) == set(range(4, 12))


def test_a_large_monster_takes_the_large_dice():
    assert max(blows(swordsman().load(lands=True))) == 12 + 3


def test_a_blessed_weapon_does_d4_more_to_the_undead():
    def hardest(weapon):
        s = scene(BESIDE, x="human zombie", wielding=weapon).freeze().load(lands=True)
        return max(blows(s))

    assert (hardest("dagger"), hardest("blessed dagger")) == (4, 8)


def test_negative_armor_class_softens_blows_but_never_to_nothing():
    s = scene(BESIDE, x="jackal", wearing=["+7 plate mail"]).load(lands=True)
    s.keys("." * 10)
    assert s.status.ac == -4 and s.lost == 10


def test_a_level_6_monster_hits_armor_class_minus_4_five_times_in_eight():
    s = scene(BESIDE, x="jackal", wearing=["+7 plate mail"], hp=5000)
    s.monster().level = 6
    hits = ["bites" in s.keys(".").said for _ in range(600)]
    assert mean(hits) == pytest.approx(0.625, abs=0.05)


@pytest.mark.parametrize(("name", "level", "points"), [("soldier ant", 3, 22), ("newt", 0, 1)])
def test_a_kill_gives_experience_by_the_table(name, level, points):
    s = scene(BESIDE, x=name, xl=5).load(lands=True)
    s.monster().level, s.monster().hp, before = level, 1, s.hero.progress.experience
    assert f"You kill the {name}!" in s.keys("l").said
    assert s.hero.progress.experience - before == points


def test_one_kill_raises_at_most_one_level():
    s = scene(BESIDE, x="mastodon").load(lands=True)
    s.monster().hp = 1
    assert "level 2" in s.keys("l").said and (s.you.level, s.hero.progress.experience) == (2, 39)


def test_the_hero_dies_and_the_cause_names_the_killer():
    s = scene(BESIDE, x="jackal", hp=1).load(lands=True).keys("s")
    assert (s.ending.outcome, s.ending.cause, s.ending.helpless) == (
        "died",
        "killed by a jackal",
        "",
    )
    assert "killed by a jackal" in s.keys("q").screen and "HERE LIES" in s.screen


def test_explore_mode_asks_before_dying_even_across_a_save():
    s = scene(BESIDE, x="jackal", hp=1, mode="explore").load(lands=True).keys("s")
    assert "Die? [yn] (n)" in s.reload().top
    assert s.keys("n").ending is None and s.you.hp == 10


def test_life_saving_spends_the_amulet_and_a_point_of_constitution():
    s = scene(BESIDE, x="jackal", hp=1, wearing=["amulet of life saving"]).load(lands=True)
    s.keys("s")
    assert s.ending is None and s.pack == [] and s.status.attributes["con"] == 11
    assert s.knows("amulet of life saving")


def test_attacking_a_peaceful_asks_first():
    s = scene(BESIDE, x="peaceful hobbit").toughen()
    assert "Really attack the hobbit?" in s.keys("l").top
    assert s.keys("n").world.turn == 1
    assert s.keys("ly").monster().attitude == "hostile"


def test_a_floating_eye_freezes_one_who_sees_it():
    def turns_taken(seed, **how):
        s = scene(BESIDE, x="floating eye", seed=seed, **how).toughen()
        return s.keys("Fl").world.turn - 1

    assert max(outcomes(turns_taken, int, 10)) > 20
    assert set(outcomes(lambda seed: turns_taken(seed, wearing=["blindfold"]), int, 10)) == {1}


def test_a_gas_spore_bursts_when_killed():
    s = scene(BESIDE, x="gas spore").load(lands=True).toughen(1).keys("l")
    assert 4 <= s.lost <= 24


def test_a_yellow_light_blinds_and_is_gone():
    s = scene(BESIDE, x="yellow light").until("s", lambda s: not s.monster())
    assert "Blind" in s.status.conditions


def test_a_lichen_holds_on():
    s = scene(BESIDE, x="lichen", seed=1).load(lands=True).keys("s")
    assert "cannot escape from the lichen" in s.keys("h").said


def test_a_nymph_steals_and_vanishes_and_drops_it_when_killed():
    s = scene(BESIDE, x="wood nymph", carrying=["long sword"], spells=["finger of death"])
    s.load(lands=True).keys("s")
    assert s.pack == [] and [item.kind for item in s.monster().pack] == ["long sword"]
    assert s.monster().spot != s.at("x")


def test_a_leprechaun_takes_a_small_purse_whole():
    s = scene(BESIDE, x="leprechaun", carrying=["40 gold"]).load(lands=True).keys("s")
    assert s.status.gold == 0


@pytest.mark.parametrize(("wearing", "deadly"), [([], True), (["amulet versus poison"], False)])
def test_a_poisoned_sting_can_kill_the_unresistant(wearing, deadly):
    s = scene(BESIDE, x="killer bee", wearing=wearing, hp=999)
    s.load(lands=True, poison_outcome="death").until("s", lambda s: "poisoned" in s.said)
    assert (s.ending is not None) == deadly


def test_magic_cancellation_stops_a_wraith_draining_levels():
    def level_after(stopped):
        s = scene(BESIDE, x="wraith", xl=9, hp=999).load(lands=True, side_effect_stopped=stopped)
        return s.keys("s" * 12).you.level

    assert level_after(False) < level_after(True) == 9


def test_a_troll_usually_rises_again():
    def rises(seed):
        s = scene(BESIDE, x="troll", seed=seed, hp=999).load(lands=True).toughen(1).keys("l")
        return s.keys("55s").monster() is not None

    assert mean(outcomes(rises, bool, 80)) == pytest.approx(0.74, abs=0.15)


def test_a_dragon_breathes_down_a_line_and_reflection_turns_it():
    far = ROOM.replace("@......", "@.....x")
    s = scene(far, x="red dragon", wearing=["amulet of reflection"], hp=999).load(ray_hits=True)
    s.monster().trapped = 99
    s.level.traps[s.at("x")] = scene(at_hero="pit").level.traps.popitem()[1]
    s.until("s", lambda s: "breathes" in s.said)
    assert "reflects off" in s.said and s.lost == 0 and s.knows("amulet of reflection")


def test_a_monster_wields_its_weapon_and_throws_its_darts():
    s = scene(ROOM.replace("@......", "@.....x"), x="kobold", carrying=["9 darts", "scimitar"])
    s.monster().pack, s.you.pack = s.you.pack, []
    s.until("s", lambda s: "throws a dart" in s.said)
    s.until("s", lambda s: "wields" in s.said)
    assert s.monster().using("weapon").kind == "scimitar"


def test_a_thrown_dagger_hits_lands_and_is_picked_up_again():
    s = scene(AHEAD, x="newt", carrying=["3 daggers"]).toughen(1).freeze().load(lands=True)
    assert "You kill the newt" in s.keys("tal").said and s.pack == ["2 daggers"]
    assert s.keys("lll").pack == ["3 daggers"]


@pytest.mark.parametrize(("wielding", "squares"), [(None, 3), ("bow", 8)])
def test_an_arrow_flies_further_from_a_bow(wielding, squares):
    s = scene("-" * 14 + "\n|@...........|\n" + "-" * 14, carrying=["arrow"], wielding=wielding)
    assert list(s.keys("Qafl").level.piles) == [s.you.spot + squares]


def test_a_thrown_potion_works_on_its_target():
    s = scene(AHEAD, x="jackal", carrying=["3 potions of paralysis"], attributes={"dex": 25})
    s.monster().movement = 0
    s.until("tal", lambda s: s.has("paralysed", s.monster()), most=3)


def test_a_kick_hurts_a_monster_unless_it_is_thick_skinned():
    def hardest(name):
        return max(blows(scene(BESIDE, x=name).freeze(), KICK + "l", 40))

    assert (hardest("jackal"), hardest("crocodile")) == (2, 0)


def test_displacement_draws_blows_aside():
    s = scene(BESIDE, x="jackal", wearing=["cloak of displacement"])
    s.until("hkjl", lambda s: "displaced image" in s.said)
    assert "displaced image" in s.said


def test_stealth_lets_sleepers_lie():
    def wakes(**how):
        s = scene(AHEAD, x="jackal", **how)
        return not s.give("asleep", who=s.monster()).keys("sss").has("asleep", s.monster())

    assert wakes() and not wakes(wearing=["elven boots"])


def test_conflict_sets_monsters_on_each_other():
    s = scene(ROOM.replace("@......", "@....xx"), x="hill orc", wearing=["ring of conflict"])
    assert "the hill orc" in s.toughen().keys("s").said
