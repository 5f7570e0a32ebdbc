from statistics import mean

import pytest

from palehorse.content import catalogue
from palehorse.dice.loaded import HighestDice
from palehorse.rules.rolls.growth import kill_worth
from palehorse.rules.rolls.riders import revival_delay
from palehorse.state.geometry import adjacent
from support.bouts import in_form, pitted, shows, tally
from support.riders import FILE, facing_death, in_the_way, slain, touching_a_monster
from support.scenes import AHEAD, BESIDE, ESC, ROOM, outcomes, scene


def test_death_has_its_published_figures():
    death = catalogue.load().species["Death"]
    figures = (death.symbol, death.difficulty, death.level, death.speed, death.ac, death.mr)
    assert figures == ("&", 34, 30, 12, -5, 100)
    assert (death.size, death.weight, death.nutrition, death.alignment) == ("medium", 1450, 1, 0)
    assert kill_worth(death, 30) == 1431
    resisted = {
        f"{what}-resistance" for what in ("fire", "cold", "sleep", "shock", "poison", "drain")
    }
    gifts = {"strong", "flies", "regeneration", "see-invisible", "infravision", "warm-bodied"}
    assert resisted | gifts | {"unique", "always-hostile"} <= death.traits


def test_death_starts_with_ten_d8_hit_points():
    rolled = outcomes(lambda seed: facing_death(seed=seed), lambda s: s.monster().max_hp, 100)
    assert min(rolled) >= 10 and max(rolled) <= 80 and mean(rolled) == pytest.approx(45, abs=2.5)


def test_death_cannot_be_drained():
    s = facing_death(spells=["drain life"]).freeze().toughen(50).load(cast_succeeds=True)
    assert s.keys("Zal").monster().max_hp == 50


def test_death_touches_twice_for_8d8_each():
    def lost(seed):
        return facing_death(seed=seed, hp=900).load(touch_outcome="drain").keys("s")

    losses = outcomes(lost, lambda s: 900 - s.you.hp, 80)
    assert mean(losses) == pytest.approx(72, abs=3.5)


def test_a_quarter_of_touches_fail_and_three_in_twenty_kill():
    s = facing_death(mode="explore", hp=10**6, xl=30)
    said = " ".join(s.keys("s" + ESC * 2).said for _ in range(600))
    touches = said.count("deadly touch")
    assert said.count("didn't work") / touches == pytest.approx(1 / 4, abs=0.04)
    assert said.count("You die") / touches == pytest.approx(3 / 20, abs=0.035)


def test_the_killing_touch_works_on_the_hallucinating_and_names_death():
    s = facing_death(hp=900).give("hallucinating", 99).load(touch_outcome="kill").keys("s")
    assert s.ending.cause == "killed by Death's deadly touch"


def test_magic_resistance_turns_the_killing_touch_into_a_drain():
    s = facing_death(hp=900, wearing=["cloak of magic resistance"]).load(touch_outcome="kill")
    assert s.keys("s").ending is None and s.you.max_hp < 900


def test_an_undead_hero_takes_only_the_damage():
    s = facing_death(hp=900, traits=["undead"]).load(touch_outcome="kill").keys("s")
    assert s.you.max_hp == 900 and s.lost >= 16


@pytest.mark.parametrize(
    ("xl", "hp", "least", "most"),
    [(30, 140, 0, 20), (10, 400, 40, 40), (30, 400, 20, 40), (30, 290, 10, 30)],
)
def test_the_drain_depends_on_hit_points_for_the_level(xl, hp, least, most):
    def drained(seed):
        s = facing_death(seed=seed, xl=xl, hp=hp).load(touch_outcome="drain", softened=20)
        return hp - s.keys("s").you.max_hp

    losses = outcomes(drained, int, 60)
    assert least <= min(losses) <= least + 4 and most - 4 <= max(losses) <= most


def test_the_drain_stops_at_the_heros_level():
    s = facing_death(xl=30, hp=35).load(touch_outcome="drain", softened=1, life_drained=50)
    assert s.keys("s").you.max_hp == 30


def test_against_a_monster_only_the_second_touch_tells_and_it_stuns():
    s = touching_a_monster().keys("s")
    mastodon = s.monster("mastodon")
    assert 8 <= 500 - mastodon.hp <= 64 and s.has("stunned", mastodon) and mastodon.max_hp == 500


def test_death_is_neither_a_form_to_take_nor_a_species_to_wipe_out():
    s = scene(carrying=["scroll of genocide"], mode="debug")
    assert "Not those" in s.keys("raDeath\nnone\n").said
    assert "can't become Death" in s.keys("#polyself\nDeath\n" + ESC).said


def test_a_polymorphed_hero_loses_the_whole_damage_from_the_form():
    s = in_form("titanothere", BESIDE, x="Death", xl=30).load(touch_outcome="drain", softened=5)
    before = s.you.max_hp
    s.monster().timed.clear()
    s.monster().stats = None
    assert s.keys("s").you.max_hp == before - 10 and s.hero.own_body.max_hp == 200


def test_hallucination_stops_the_spell_though_not_the_touch():
    s = scene(BESIDE, x="arch-lich", hp=900, traits=["cold-resistance"]).give("hallucinating", 99)
    s.monster().level = 30
    s.load(spell_number=20, spell_fizzles=False, takes_effect=True, lands=False)
    assert s.until("s", lambda s: "out of body" in s.said).ending is None


def test_a_teleported_rider_lands_beside_the_hero_twelve_times_in_thirteen():
    def is_beside(seed):
        s = facing_death(AHEAD, seed=seed, carrying=["wand of teleportation"]).freeze()
        return adjacent(s.keys("zal").monster().spot, s.you.spot)

    assert 114 <= tally(is_beside, 130) < 130


def test_a_teleport_beam_keeps_its_line_and_leaves_a_rider_who_is_off_it():
    picture = ROOM.replace("@......|\n    |....", "@.a.b..|\n    |...x")
    s = scene(picture, a="dart", b="apple", x="Famine", carrying=["wand of teleportation"]).freeze()
    s.keys("zal")
    assert s.monster().spot == s.at("x") and not s.pile("a") and not s.pile("b")


@pytest.mark.parametrize("ward", ["sign: Elbereth", "scroll of scare monster"])
def test_nothing_on_the_floor_keeps_death_off(ward):
    s = facing_death(at_hero=ward, hp=900).load(touch_outcome="nothing")
    assert s.keys("s").said.count("deadly touch") == 2


def test_death_unlocks_a_door_with_no_tool():
    s = scene(FILE, a="locked", x="Death").keys("s")
    assert s.terrain("a").name == "OPEN_DOOR"


def test_death_changes_places_with_a_monster_in_its_way_six_times_in_seven():
    def passes(seed):
        s = scene(FILE, seed=seed, a="brown mold", x="Death").keys("s")
        return s.monster("Death").spot == s.at("a")

    assert 110 <= tally(passes, 140) <= 130


def test_death_displaces_neither_a_rider_nor_a_trapped_monster():
    assert in_the_way("Famine").monster("Death").spot == in_the_way("Famine").at("x")
    s = scene(FILE, a=["bear trap", "rothe"], x="Death").load(shoves_aside=True)
    s.give("occupied", 99, s.monster("rothe")).monster("rothe").trapped = 9
    assert s.keys("s").monster("Death").spot == s.at("x")


def test_the_corpse_is_back_by_turn_500_whatever_the_dice_say():
    rule = catalogue.load().rules.revival
    assert revival_delay(HighestDice(), rule.earliest, rule.latest, rule.one_in) == 500


def test_a_corpse_with_no_room_to_rise_waits_and_never_rots():
    s = scene("---\n|@|\n---", at_hero="Death corpse", traits=["slow-digestion"])
    assert s.keys("300s").keys("300s").pile("@") == ["corpse"] and s.world.turn > 300


def test_a_corpse_that_has_no_room_to_rise_is_eaten_for_teleport_control():
    s = scene("---\n|@|\n---", at_hero="Death corpse", wearing=["amulet of life saving"]).keys("ey")
    assert s.has("teleport-control") and not s.pile("@") and not s.monster()


def test_a_bitten_corpse_rises_even_if_the_eater_is_saved_and_is_not_also_eaten():
    s = scene(at_hero="Death corpse", wearing=["amulet of life saving"])
    s.load(touch_outcome="nothing").level.piles[s.at("@")][0].timer.due = s.world.turn + 1
    s.keys("ey")
    assert [m.form for m in s.level.monsters.values()] == ["Death"] and not s.pile("@")
    assert not s.has("teleport-control") and s.ending is None


@pytest.mark.parametrize(
    ("keys", "thing"),
    [
        ("aay", "tinning kit"),
        ("#offer\ny", "apple"),
        ("za>", "wand of undead turning"),
        ("za>", "wand of polymorph"),
        ("za>", "wand of digging"),
        ("ra", "scroll of fire"),
        ("ra", "cursed scroll of earth"),
    ],
)
def test_nothing_that_uses_up_a_corpse_is_rid_of_a_rider(keys, thing):
    s = scene(at_hero=["neutral", "Death corpse"], carrying=[thing], hp=900)
    s.load(touch_outcome="nothing").keys(keys + ESC * 2)
    assert s.until("s", lambda s: s.monster("Death"))


def test_a_drawbridge_raises_a_rider_that_it_would_crush():
    picture = "-------\n|@.aB.|\n-------"
    s = scene(picture, a=["water", "Death corpse"], carrying=["wand of opening"])
    assert "Death rises" in s.load(touch_outcome="nothing").keys("zal").said


def test_a_monster_on_the_corpse_is_moved_off_and_does_not_hasten_it():
    s = scene(AHEAD, x=["Death corpse", "lichen"]).freeze()
    s.until("s", lambda s: s.monster("Death"))
    assert s.world.turn > 12 and s.monster("lichen").spot != s.at("x")


def test_digesting_death_kills_hero_and_monster_alike():
    s = in_form("purple worm", BESIDE, x="Death", traits=["detects-monsters"]).toughen()
    assert "instantly fatal" in s.keys("Fl").said and "Die?" in s.top
    s = pitted("purple worm", "Death")
    assert "The purple worm vomits violently and drops dead!" in s.said
    assert [m.form for m in s.level.monsters.values()] == ["Death"]


def test_eating_or_digesting_death_abuses_wisdom():
    def eats(seed):
        s = scene(seed=seed, at_hero="Death corpse", wearing=["amulet of life saving"])
        return s.load(touch_outcome="nothing").keys("ey").hero.progress.exercise.get("wis", 0) < 0

    def digests(seed):
        s = in_form("purple worm", BESIDE, seed=seed, x="Death", traits=["detects-monsters"])
        return s.toughen().keys("Fln").hero.progress.exercise.get("wis", 0) < 0

    assert 4 <= tally(eats, 20) <= 16 and 4 <= tally(digests, 20) <= 16


def test_the_finger_of_death_strengthens_it_too_up_to_999():
    s = facing_death(spells=["finger of death"]).freeze().toughen(800)
    assert s.load(ray_hits=True, cast_succeeds=True).keys("Zal").monster().max_hp == 999


def test_a_death_ray_kills_the_other_riders():
    s = facing_death(x="Famine", carrying=["wand of death"]).load(ray_hits=True)
    assert "You kill Famine!" in s.give("magic-resistance").keys("zal").said


def test_a_broken_wand_of_death_hurts_death_for_16_a_charge():
    s = facing_death(carrying=["wand of death (0:3)"]).freeze().toughen().load(resists=False)
    assert s.keys("aay").dealt == 48 - 1  # it regenerates


def test_disintegrated_it_is_whole_again_at_once():
    s = in_form("black dragon", AHEAD, x="Death").toughen(70).load(ray_hits=True)
    s.monster().hp = 5
    assert "whole again" in s.keys("#monster\nl").said and s.monster().hp == 70


def test_a_camera_blinds_death_and_three_times_in_four_scares_it():
    def flees(seed):
        s = facing_death(seed=seed, carrying=["expensive camera"]).freeze().keys("aal")
        assert s.has("blind", s.monster())
        return "turns to flee" in s.said

    assert 50 <= tally(flees, 80) <= 70


@pytest.mark.parametrize("keys", ["Zal", "tal", "Zah"])
def test_missiles_and_magic_missile_kill_death_even_on_the_rebound(keys):
    s = facing_death(carrying=["9 +9 darts"], spells=["magic missile"], xl=13).freeze().toughen(3)
    s.load(ray_hits=True, cast_succeeds=True).give("magic-resistance")
    assert "You kill Death!" in s.keys(keys).said


@shows("untameable")
def test_no_magic_tames_a_rider():
    s = facing_death(carrying=["scroll of taming"]).freeze().load(resists=False)
    assert s.keys("ra" + ESC).monster().attitude == "hostile"


def chat(*carrying, **how):
    s = facing_death(carrying=carrying, **how).load(touch_outcome="nothing", lands=False)
    return s.load(takes_effect=False).keys("#chat\nl")


@shows("speaks-in-capitals")
def test_death_asks_after_war_in_capitals_and_the_others_in_quotation_marks():
    assert chat().said.startswith("WHO DO YOU THINK YOU ARE, WAR?")
    assert 'Famine says: "Who do you think you are, War?"' in chat(x="Famine").said


def test_one_time_in_ten_death_is_busy_reading():
    def reads(seed):
        s = facing_death(seed=seed).load(lands=False).keys("#chat\nl")
        return "Death is busy reading a copy of Sandman #8." in s.said

    assert 8 <= tally(reads, 150) <= 23


@shows("reads-novels")
def test_death_names_each_novel_and_has_its_own_word_on_it():
    novels = catalogue.load().writings.novels
    heard = {title: chat(f"novel named {title}").said for title in novels}
    for title, said in heard.items():
        assert f"AH, SO YOU HAVE A COPY OF {title.upper()}" in said and '"' not in said
    misquoted = [title for title in novels if "I MAY HAVE BEEN MISQUOTED THERE." in heard[title]]
    assert misquoted == ["The Wee Free Men", "Snuff"] and len(set(novels.values())) == 40


def test_a_novel_in_a_bag_is_not_noticed():
    s = facing_death(carrying=["sack", "novel named Mort"]).load(lands=False, takes_effect=False)
    assert "WAR?" in s.keys("aasb").keys("#chat\nl").said


def test_the_encyclopedia_retells_revelation_and_credits_pratchett():
    s = facing_death().keys("//m.")
    text = s.screen + s.keys(" ").screen
    assert "Revelation" in s.keys(ESC + "/mfamine\n").screen + s.keys(" ").screen
    assert all(part in text for part in ("Revelation 6", "Pratchett", "3.1.0", "3.4.0"))


@shows("thrives-on-sickness")
def test_sickness_heals_pestilence_and_healing_hurts_it():
    s = facing_death(AHEAD, x="Pestilence", carrying=["potion of sickness"], spells=["healing"])
    s.freeze().toughen(60).load(cast_succeeds=True).hero.attributes["dex"] = 25
    assert s.keys("Zal").dealt > 0
    s.monster().hp = 9
    assert s.keys("tal").dealt == 0


def test_pestilence_carries_a_potion_of_sickness_and_drinks_it_when_hurt():
    s = facing_death(x="Pestilence", bare=False).toughen(60)
    s.monster().hp = 2
    assert "drinks" in s.keys("s").said and s.dealt == 0


def test_a_lesser_riders_second_touch_stuns_instead():
    s = facing_death(x="Famine", hp=900).load(takes_effect=True).keys("s")
    assert s.said.count("withers") == 1 and s.has("stunned")


def test_death_always_leaves_a_corpse_and_rises_with_the_hit_points_it_had():
    for seed in range(8):
        s = slain(seed)
        assert "corpse" in s.pile("x")
        assert s.until("s", lambda s: s.monster("Death")).monster("Death").max_hp == 77


def test_death_rises_from_turn_12_at_one_in_three_a_turn():
    def delay(s):
        return s.until("s", lambda s: s.monster("Death")).world.turn - 1

    delays = outcomes(slain, delay, 150)
    assert min(delays) == 12
    assert mean(d <= 14 for d in delays) == pytest.approx(19 / 27, abs=0.11)


@pytest.mark.parametrize("meddling", ["l,.\n", "\x04l", "zal", "leyn"])
def test_meddling_with_the_corpse_raises_it_at_once(meddling):
    s = slain(carrying=["wand of teleportation"], mode="explore")
    s.level.piles[s.at("x")][:-1] = []
    s.load(touch_outcome="nothing").keys(meddling)
    assert s.monster("Death") and s.world.turn < 6


def test_pushing_a_boulder_onto_the_corpse_raises_it():
    s = scene(ROOM.replace("@...", "@bx."), b="boulder", x="Death corpse").keys("l")
    assert s.monster("Death") and s.pile("b") == ["boulder"]


def test_eating_death_is_fatal():
    assert scene(at_hero="Death corpse").keys("ey").ending.cause == "unwisely ate the body of Death"


def test_a_death_ray_strengthens_death():
    s = facing_death(carrying=["wand of death"]).freeze().toughen(60).load(ray_hits=True)
    s.monster().hp = 1
    assert s.keys("zal").monster().hp == s.monster().max_hp == 90


def test_pestilence_sickens_and_famine_starves():
    assert scene(BESIDE, x="Pestilence").load(lands=True).keys("s").status.fatal == ("TermIll",)
    assert 820 <= scene(BESIDE, x="Famine").load(lands=True).keys("s").hero.nutrition <= 859


@pytest.mark.parametrize(("god", "outcome"), [("neutral", "ascended"), ("chaotic", "escaped")])
def test_only_the_heros_own_high_altar_wins(god, outcome):
    s = scene(at_hero=["altar", god, "high"], carrying=["Amulet of Yendor"])
    assert s.keys("#offer\na").ending.outcome == outcome


def test_neither_a_lesser_altar_nor_a_fake_amulet_wins():
    s = scene(at_hero=["altar", "neutral"], carrying=["Amulet of Yendor"]).keys("#offer\na")
    assert s.ending is None and s.pack == ["the Amulet of Yendor"]
    fake = "cheap plastic imitation of the Amulet of Yendor"
    s = scene(at_hero=["altar", "neutral", "high"], carrying=[fake])
    assert s.pack == ["the Amulet of Yendor"]
    assert s.keys("#offer\na").ending is None and s.hero.luck == -1 and "imitation" in s.pack[0]


def test_leaving_without_the_amulet_ends_the_game():
    assert scene(at_hero="up-stairs", depth=1).keys("<y").ending.outcome == "escaped"


def test_leaving_with_the_amulet_leads_to_three_riders_and_three_high_altars():
    s = scene(at_hero="up-stairs", depth=1, carrying=["Amulet of Yendor"]).keys("<")
    assert (s.status.branch, s.status.place) == ("planes", "Plane of Earth")
    s.world.mode = "debug"
    assert s.keys("#wizlevelport\nastral\n").status.place == "Astral Plane"
    forms = [m.form for m in s.level.monsters.values()]
    assert [forms.count(rider) for rider in ("Death", "Pestilence", "Famine")] == [1, 1, 1]
    gods = [altar.god for altar in s.level.fixtures.values() if altar.high]
    assert sorted(gods) == ["chaotic", "lawful", "neutral"]
