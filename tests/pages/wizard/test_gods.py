"""Sacrifice, conversion, favours and crowning, and the books that come with the crown."""

from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from support.forms import covers
from support.places import stand, visit
from support.scenes import AHEAD, ROOM, scene


def at_altar(god="neutral", corpse="ogre", **details):
    s = scene(at_hero=["altar", god, f"{corpse} corpse"], **details).load(earns_a_gift=False)
    s.hero.faith.prayer_timeout, s.world.turn = 0, 20
    return s


def offer(s):
    return s.keys("#offer\ny")


def test_the_gods_are_egyptian_and_a_chaotic_vampire_has_apep():
    def god(**choices):
        return Game.start(Setup(1, **choices))[1].events[1].text.split()[0]

    assert [god(alignment=side) for side in ("neutral", "chaotic")] == ["Thoth", "Anhur"]
    assert [god(race="vampire", alignment=side) for side in ("neutral", "chaotic")] == [
        "Thoth",
        "Apep",
    ]
    assert "altar to Ptah" in at_altar("lawful").keys(":").said


def test_a_difficulty_11_sacrifice_cuts_the_timeout_by_150_or_adds_2_luck():
    s = at_altar(corpse="xorn")
    s.hero.faith.prayer_timeout = 300
    assert offer(s).hero.faith.prayer_timeout == 149
    assert offer(at_altar(corpse="xorn")).hero.luck == 2


def test_the_first_gift_is_magicbane_once_in_ten_from_level_3():
    def gift(seed, xl=3):
        s = at_altar("chaotic", alignment="chaotic", xl=xl, seed=seed)
        s.game.loaded_rolls.clear()
        return [item.artifact for item in offer(s).floor]

    gifts = [gift(seed) for seed in range(120)]
    assert {name for each in gifts for name in each} == {"Magicbane"} and 5 <= sum(
        map(len, gifts)
    ) <= 21
    assert not offer(at_altar(xl=2).load(earns_a_gift=True)).floor


def test_a_later_gift_is_co_aligned_and_unrestricts_its_skill():
    s = at_altar(xl=3).load(earns_a_gift=True)
    s.world.artifacts += ["Magicbane", "Mjollnir", "Cleaver", "Giantslayer"]
    assert offer(s).floor[0].artifact == "Vorpal Blade" and s.hero.skills.caps["long sword"] == 1
    assert s.hero.faith.prayer_timeout > 0


def test_another_gods_altar_can_be_won_or_can_win_a_hero_who_is_out_of_favour():
    s = offer(at_altar("lawful").load(takes_effect=True))
    assert "altar to Thoth" in s.keys(":").said and s.hero.luck == 1
    assert offer(at_altar("lawful").load(takes_effect=False)).hero.luck == -1
    s = at_altar("lawful")
    s.hero.faith.record = -1
    assert (offer(s).status.alignment, s.hero.luck) == ("lawful", -3)
    s = at_altar("lawful")
    s.hero.faith.record, s.hero.faith.born_to = -1, "chaotic"
    assert (offer(s).status.alignment, s.hero.faith.anger) == ("neutral", 3)


def test_some_sacrifices_give_offence():
    assert "insult" in offer(at_altar(corpse="gray unicorn")).said
    assert offer(at_altar(corpse="white unicorn")).hero.faith.record == 5
    s = offer(at_altar(corpse="human", mode="explore"))
    assert s.level.fixtures[s.you.spot].god == "chaotic" and s.hero.faith.anger >= 3
    s = offer(at_altar("chaotic", "human", alignment="chaotic"))
    assert s.monster().attitude == "peaceful" and s.hero.luck == 2
    s = at_altar(corpse="kitten")
    s.floor[0].remains.was_tame = True
    assert offer(s).has("aggravation")


def favoured(roll, luck=11, done=True, **details):
    s = scene(**details).load(favour=roll)
    s.hero.faith.prayer_timeout, s.hero.faith.record, s.hero.luck, s.world.quest.done = (
        0,
        20,
        luck,
        done,
    )
    return s


def pray(s):
    return s.keys("#pray\ny")


def test_each_favour():
    assert pray(favoured(1, wielding="rusty mace")).item("a").erosion.wear == 0
    assert pray(favoured(2)).you.max_hp == 205
    s = pray(favoured(3))
    assert s.world.tune in s.said
    assert pray(favoured(4, carrying=["cursed apple"])).item("a").blessing == 0
    assert pray(favoured(5)).has("telepathy")
    assert 6 <= pray(favoured(5, traits=["telepathy", "fast", "stealth"])).status.ac <= 8
    assert pray(favoured(6)).floor[0].kind.startswith("spellbook")


def test_crowning_needs_luck_over_ten_and_the_quest_and_gives_the_necronomicon():
    assert (
        not pray(favoured(7, luck=10)).hero.faith.crowned
        and not pray(favoured(7, done=False)).hero.faith.crowned
    )
    s = pray(favoured(7))
    assert "Wizard of Balance" in s.said and s.floor[0].artifact == "The Necronomicon"
    assert all(s.has(f"{kind}-resistance") for kind in ("fire", "cold", "shock", "sleep", "poison"))
    assert '"finger of death"' in s.give("invulnerable").keys(",raa").said


def test_if_the_necronomicon_exists_the_gift_is_the_other_book_and_then_a_blessing():
    s = favoured(7, alignment="chaotic")
    s.world.artifacts.append("The Necronomicon")
    assert (
        "Glory of Chardros" in pray(s).said and s.floor[0].artifact == "The Book of Infinite Spells"
    )
    assert '"drain life"' in s.keys(",ra").said and '"finger of death"' in s.said
    s = favoured(7, wielding="mace")
    s.world.artifacts += ["The Necronomicon", "The Book of Infinite Spells"]
    assert not pray(s).floor and s.item("a").erosion.proof and s.item("a").blessing == 1


def test_apep_crowns_with_stormbringer_and_makes_unholy_water():
    s = pray(
        favoured(
            7, race="vampire", alignment="chaotic", at_hero=["altar", "chaotic", "potion of water"]
        )
    )
    water, sword = s.floor
    assert (
        "Glory of Arioch" in s.said
        and water.blessing == -1
        and s.hero.skills.caps["broadsword"] == 3
    )
    assert (sword.artifact, sword.blessing, sword.enchantment, sword.erosion.proof) == (
        "Stormbringer",
        1,
        1,
        True,
    )


def test_wrath_takes_divine_protection_and_gehennom_hears_no_prayer():
    s = scene(mode="explore")
    s.hero.faith.protection = 3
    assert pray(s).hero.faith.protection == 0
    assert "cannot hear you" in pray(favoured(2, flags=["inferno"])).said


CELL = "---\n|@|\n---"


@covers("The Necronomicon")
def test_the_necronomicon_yields_seven_to_ten_passages_to_long_study():
    s = scene(CELL, carrying=["Necronomicon"], traits=["slow-digestion"]).load(finds_a_passage=True)
    assert s.keys("raS").world.turn == 101
    s.until("raS", lambda s: "all that it will ever" in s.said, most=40)
    assert (
        7 <= len(s.item("a").extra.pages) <= 10 and "search for another" not in s.keys("ra").screen
    )
    dull = scene(CELL, carrying=["Necronomicon"], attributes={"int": 5})
    assert "make nothing of it" in dull.keys("raS").said


def with_passage(passage, picture=ROOM, **details):
    s = scene(picture, carrying=["Necronomicon"], **details)
    s.item("a").extra.pages = [passage]
    return s


def test_the_necronomicons_passages_teach_summon_heal_and_train():
    s = with_passage("spellbook of identify", CELL).keys("raa")
    assert '"identify"' in s.said and s.world.turn == 7
    s = with_passage("oozes").keys("raa")
    assert any(m.pet for m in s.level.monsters.values()) and s.hero.energy <= 81
    for rite in ("demon", "devil"):
        s = with_passage(rite, traits=["invulnerable"]).keys("raa")
        assert s.has("demon", s.monster()) and s.monster().pet
    s = with_passage("health").give("confused", 500)
    assert not s.until("raa", lambda s: not s.has("confused"), most=9).has("confused")
    s = with_passage("combat", CELL, wielding="long sword").keys("raa")
    assert s.hero.skills.caps["long sword"] == 3 and s.hero.max_energy == 80


@covers("The Book of Infinite Spells")
def test_the_book_of_infinite_spells_casts_its_page_free_or_turns_it():
    def opened():
        s = (
            scene(AHEAD, x="wumpus", carrying=["Book of Infinite Spells"])
            .freeze()
            .toughen()
            .load(lands=True)
        )
        s.item("a").extra.pages = ["spellbook of force bolt"]
        return s

    s = opened().keys("#invoke\naal")
    assert s.dealt and s.hero.energy == 100 and "ignoring you" in s.keys("#invoke\na").said
    assert "falls open at" in opened().keys("#invoke\nab").said


def lectured(**hero):
    prayers = (scene(seed=seed, **hero) for seed in range(40))
    for s in prayers:
        s.hero.progress.experience += 5
        s.hero.faith.prayer_timeout = 300
        if "your lessons" in s.keys("#pray\ny").said:
            return s
    raise AssertionError("no god took a level")


def test_an_angry_god_takes_only_experience_from_a_hero_of_the_first_level():
    s = lectured(xl=1)
    assert (s.ending, s.you.level, s.hero.progress.experience) == (None, 1, 0)


def test_an_angry_god_takes_a_level_unless_the_hero_resists_drain():
    assert lectured(xl=5).you.level == 4
    assert lectured(xl=5, traits=["drain-resistance"]).you.level == 5


def test_converting_a_temples_altar_angers_its_priest_but_not_the_watch():
    s = visit("minetown-2", carrying=["jackal corpse"]).load(takes_effect=True)
    priest = next(who for who in s.level.monsters.values() if who.shrine)
    priest.god = s.level.fixture(priest.shrine).god = "lawful"
    stand(s.freeze(), priest.shrine).keys("#offer\na")
    assert s.level.fixture(priest.shrine).god == s.hero.alignment
    assert s.monster(priest.form).attitude == "hostile"
    assert {m.attitude for m in s.level.monsters.values() if m.form == "watchman"} == {"peaceful"}
