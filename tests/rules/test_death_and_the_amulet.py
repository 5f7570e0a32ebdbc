from statistics import mean

import pytest

from palehorse.content import catalogue
from palehorse.rules.rolls.growth import kill_worth
from support.scenes import BESIDE, ESC, ROOM, outcomes, scene


def facing_death(**how):
    return scene(BESIDE, x="Death", **how).load(lands=True)


def slain(seed=0, **how):
    s = facing_death(seed=seed, xl=30, **how)
    s.monster().hp, s.monster().max_hp = 1, 77
    return s.keys("l")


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
    picture = ROOM.replace("@......", "@....xy")
    s = scene(picture, x="Death", y="mastodon", wearing=["ring of conflict"]).toughen()
    s.give("occupied", 9, s.monster("mastodon")).load(lands=True, resists=False).keys("s")
    mastodon = s.monster("mastodon")
    assert 8 <= 500 - mastodon.hp <= 64 and s.has("stunned", mastodon) and mastodon.max_hp == 500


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
    assert (s.status.branch, s.status.place) == ("planes", "Astral Plane")
    forms = [m.form for m in s.level.monsters.values()]
    assert [forms.count(rider) for rider in ("Death", "Pestilence", "Famine")] == [1, 1, 1]
    gods = [altar.god for altar in s.level.fixtures.values() if altar.high]
    assert sorted(gods) == ["chaotic", "lawful", "neutral"]
