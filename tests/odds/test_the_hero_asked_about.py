"""The hero and the monster of an answer are the ones in the question, and it says who they are."""

import re
from fractions import Fraction

import pytest

from palehorse import odds
from palehorse.content import catalogue, rulesets
from palehorse.engine import new_game
from palehorse.odds import BadQuestion, Effort, Foe, Hero
from palehorse.odds.asking.forms import FORMS
from palehorse.odds.asking.given import Library
from palehorse.odds.asking.report import ask
from palehorse.odds.stage import foes, heroes, portrait
from support import packs
from support.scenes import scene

CONTENT = catalogue.load()
EVERYONE = [
    pytest.param(role.name, race, marks=() if race == "human" else pytest.mark.soak)
    for role in new_game.playable_roles(CONTENT)
    for race in dict.fromkeys(each.race for each in CONTENT.heroes(role))
]


def told(**hero):
    return portrait.portrait(heroes.stand(Hero(**hero), rulesets.DEFAULT))


def rules(riders=rulesets.DEFAULT, folders=(), **hero):
    return portrait.whose_rules(heroes.stand(Hero(**hero), riders, folders))


def met(foe, riders=rulesets.DEFAULT, **hero):
    t = heroes.stand(hero := Hero(**hero), riders)
    return foes.bring(t, foe, hero, Effort())[1]


def test_a_wizards_figure_is_said_to_be_dnethacks_whatever_the_ruleset():
    assert "The hero is dNetHack's Wizard (" in rules() and "every 2 levels" in rules()
    assert "The ruleset nethack-3.6.7 sets only the Riders." in rules()


def test_another_role_is_nethacks_but_for_materials_and_magicbane():
    assert rules("dnethack", role="val") == (
        "Rules: NetHack 3.6.7's, with xNetHack's materials. "
        "The ruleset dnethack sets only the Riders."
    )
    assert "dNetHack's Magicbane" in rules(role="val", wielding="Magicbane")


def test_a_pack_and_a_ruleset_of_ones_own_are_owned_up_to(tmp_path):
    text = '[roles.Valkyrie]\ncutoff = 5\n[roles.Monk]\nsummary = "Calm."\n'
    folder = packs.write(tmp_path / "mine", text)
    assert "Valkyrie, as a pack has changed it" in rules(folders=[folder], role="val")
    assert "Knight" not in rules(folders=[folder], role="knight")
    assert "The pack mine may change" in rules(folders=[folder], role="knight")
    assert "a pack's Lamplighter, on" in rules(folders=[packs.EXAMPLE], role="lamplighter")
    (file := tmp_path / "slow.toml").write_text("[monsters.newt]\nspeed = 1\n")
    assert "slow is your own" in rules(file)


def test_a_question_with_no_hero_claims_no_role():
    for answer in (odds.material("dagger"), odds.price(100, "ring"), odds.revive()):
        assert "Wizard" not in answer.rules and "xNetHack's materials" in answer.rules


@pytest.mark.parametrize(("role", "race"), EVERYONE)
def test_a_kit_is_the_same_whatever_else_is_asked_and_has_nothing_random(role, race):
    def kit(**more):
        t = heroes.stand(Hero(role=role, race=race, kit=True, **more), rulesets.DEFAULT)
        assert f"{race} {role}," in portrait.portrait(t) and "blind" not in portrait.portrait(t)
        return [(each.kind, each.quantity, each.blessing, each.slot) for each in t.you.pack]

    assert kit() == kit(xl=20, luck=5, ac=-5)
    assert all(CONTENT.objects[kind].category != "ring" for kind, *_ in kit())


def test_wearing_displaces_only_what_is_in_the_same_slot():
    text = told(kit=True, wearing=["speed boots"])
    assert "Wearing a +0 cloak of magic resistance and a +0 pair of speed boots." in text
    assert "taken off a +0 pair of low boots." in text
    assert "MC 1" in text and "Resists magic. Also: very fast." in text


def test_a_ring_takes_a_free_finger_before_anothers_place():
    one = told(scenario="astral", wearing=["ring of conflict"])
    two = told(scenario="astral", wearing=["ring of conflict", "ring of warning"])
    assert "taken off" not in one and "taken off a ring of free action." in two


def test_a_kits_shield_gives_way_to_a_weapon_that_needs_the_hand():
    for hands in ({"wielding": "two-handed sword"}, {"offhand": "dagger"}):
        text = told(role="val", kit=True, **hands)
        assert "AC 10" in text and "put down a +3 small shield" in text
    assert "Wielding" not in told(kit=True, wielding="hands", wearing=["small shield"])


def test_a_load_that_slows_the_hero_is_told():
    assert "Burdened" in told(wearing=["plate mail"], attributes={"str": 6, "con": 6})


def test_hit_points_are_the_mean_for_the_level():
    # A Valkyrie has 14 + 2, then d8 + d2 up to level 10, then 2 + 1; and 3 more a level at Con 18.
    assert "HP 70/70" in told(role="val", xl=10)
    assert "HP 76/76" in told(role="val", xl=12, wearing=["robe"], attributes={"wis": 18})
    assert "HP 97/97" in told(role="val", xl=10, attributes={"con": 18})


def test_armor_class_and_magic_cancellation_are_each_what_was_given():
    assert "AC -10, MC 0," in told(ac=-10)
    assert "AC 10, MC 3," in told(mc=3)
    assert "AC 10, MC 0," in told(wearing=["cloak of protection"], ac=10, mc=0)
    assert "AC 10, MC 2," in told(scenario="astral", ac=10)


def test_magic_cancellation_is_felt_in_a_fight():
    def lost(mc):
        hero = Hero(hp=50, mc=mc, kit=False)
        return odds.fight(Foe("grid bug", hp=99), hero, turns=1)["mean_hp_lost"]

    assert lost(3) == lost(0) / 10 > 0


@pytest.mark.parametrize(
    ("given", "shown", "bonus"),
    [
        (18, "18", 2),
        ("18/01", "18/01", 3),
        ("18/50", "18/50", 3),
        ("18/100", "18/**", 6),
        ("18/**", "18/**", 6),
        (19, "19", 6),
    ],
)
def test_strength_runs_past_18(given, shown, bonus):
    answer = odds.hit("dagger", Foe("newt", hp=1), Hero(attributes={"str": given}))
    assert f"St:{shown} " in answer.notes[0]
    assert answer["mean_damage_on_hit"] == Fraction(5, 2) + bonus


def test_what_is_given_outweighs_a_scenario():
    text = told(scenario="astral", align="chaotic", luck=5, hp=90, attributes={"str": 25, "cha": 3})
    assert re.search(r"Wizard, chaotic: HP 90/240, .* St:25 .* Ch:3, Luck 5\.", text)
    assert "changes the Intelligence 10" in told(scenario="astral", attributes={"int": 10})


def test_a_fight_does_not_force_a_kit_on_a_scenario():
    assert Hero(scenario="astral").for_a_fight().kit is None and Hero().for_a_fight().kit


def test_a_saved_hero_can_try_things_on():
    game = scene(wearing=["robe"]).game
    text = told(game=game, wearing=["cloak of protection"], attributes={"dex": 18})
    assert "AC 7, MC 3," in text and "Dx:18" in text and "taken off a +0 robe" in text


def test_a_saved_hero_has_what_the_status_line_shows_and_no_more():
    text = told(game=scene(wearing=["gauntlets of power", "+3 ring of protection"]).game)
    assert "AC 6, MC 0, St:25" in text and "power" not in text and "protection" not in text


@pytest.mark.parametrize(
    ("foe", "hero", "level"),
    [
        # Its base level, a fifth of the depth past that and a quarter of the hero's level past it.
        (Foe("troll"), {}, 7),
        (Foe("troll", depth=17), {}, 9),
        (Foe("troll", depth=17), {"xl": 11}, 10),
        (Foe("troll", level=20), {}, 20),
        # The Planes are as the Sanctum's depth, 45 to 53, and half the hero's level.
        (Foe("Death"), {"scenario": "astral"}, 36),
        (Foe("Death", depth=40), {"scenario": "astral"}, 32),
    ],
)
def test_a_monster_has_the_level_of_its_place(foe, hero, level):
    assert f"It is level {level}," in met(foe, **hero)


def test_a_saved_games_monster_is_as_deep_as_the_amulet_has_been():
    s = scene(depth=2, carrying=["Amulet of Yendor"])
    s.world.deepest = 17
    assert "level 9," in met("troll", game=s.game)
    assert "level 6," in met("troll", game=scene(depth=2).game)


def test_a_dragon_on_the_planes_has_eight_hit_points_a_level():
    assert "level 22, with HP 176," in met("red dragon", scenario="astral")


def test_a_sleeper_is_easier_to_hit_by_two():
    awake, asleep = (odds.hit("dagger", Foe("jackal", hp=2, asleep=each)) for each in (False, True))
    assert asleep["p_hit"] - awake["p_hit"] == Fraction(2, 20)


def test_rounds_are_against_death_as_the_planes_have_him():
    def notes(**more):
        answer = odds.touch(Hero(xl=30), rounds=1, effort=Effort(1, samples=20), **more)
        return " ".join(answer.notes)

    assert "Death is level 36," in notes() and "Death is level 5." in notes(monster_level=5)
    assert "rides the Pale Horse" in notes(riders="evilhack")


def test_a_touch_that_only_ends_a_form_is_no_death():
    s = scene(mode="debug", traits=["magic-resistance"]).keys("#polyself\njackal\n")
    assert odds.touch(Hero(game=s.game))["p_death"] == 0
    assert odds.touch(Hero(game=s.game, traits=["unchanging"]))["p_death"] > 0.7


def test_every_ring_is_as_likely_as_another():
    chances = odds.price(100, "ring", cha=11).tables["candidates"].values()
    assert {each.value for each in chances} == {Fraction(1, 7)}


def test_holy_water_is_among_the_potions_at_100():
    found = odds.price(100, "potion", cha=11).tables["candidates"]
    # 92 potions in 1,000 are water, an eighth of them holy; 57 are healing.
    ratio = found["potion of holy water"].value / found["potion of healing"].value
    assert ratio == Fraction(92, 8 * 57)


class Saves(Library):
    def game(self, name):
        return scene(riders="evilhack").game


def asked(form, **typed):
    texts = {k.replace("_", "-"): v if isinstance(v, list) else [v] for k, v in typed.items()}
    return ask(FORMS[form], texts, Saves(rulesets.USUAL))


def test_a_saved_game_is_answered_under_its_own_ruleset():
    assert "ruleset evilhack" in asked("touch", save="A").rows[0].answer.rules


@pytest.mark.parametrize(
    ("typed", "field", "why"),
    [
        ({"wielding": "mithril quarterstaff"}, "wielding", "never mithril. It can be wood"),
        ({"wielding": "sword"}, "wielding", "could be .* such as short sword"),
        ({"wielding": "poisoned mace"}, "wielding", "cannot be poisoned"),
        ({"wielding": "cockatrice corpse"}, "wielding", "to stone"),
        ({"wielding": "silver saber", "race": "vampire"}, "wielding", "cannot bear"),
        ({"wielding": "The Sceptre of Might"}, "wielding", "held by a neutral Wizard"),
        ({"wearing": "ring"}, "wearing", "could be"),
        ({"wearing": "ruby ring"}, "wearing", "There is no"),
        ({"wearing": "paper plate mail"}, "wearing", "never paper"),
        ({"wearing": "+3 amulet of reflection"}, "wearing", "no enchantment"),
        ({"wearing": "dagger"}, "wearing", "cannot be worn"),
        ({"wearing": ["robe", "oilskin cloak"]}, "wearing", "as well as a [+]0 robe"),
        ({"wearing": ["ring of warning"] * 3}, "wearing", "as well as"),
        ({"wearing": "small shield"}, "wearing", "both hands full"),
        ({"wearing": "low boots", "race": "salamander"}, "wearing", "kind of body"),
        ({"offhand": "dagger"}, "offhand", "never taught"),
        ({"offhand": "cursed dagger", "role": "val"}, "offhand", "cursed"),
        ({"monster_gear": "mithril quarterstaff"}, "monster-gear", "never mithril"),
        ({"monster_gear": "plate mail"}, "monster-gear", "will not wear"),
        ({"monster_gear": "mace"}, "monster-gear", "will not use"),
        ({"monster": "nwet"}, "monster", "newt"),
        ({"monster_level": "5", "depth": "5"}, "depth", "given too"),
        ({"str": "18/101"}, "str", "18/01 to 18/[*][*]"),
        ({"str": "17/50"}, "str", "18/01"),
        ({"mc": "4"}, "mc", "0 to 3"),
        ({"cha": "26"}, "cha", "3 to 25"),
        ({"role": "plumber"}, "role", "not an available role"),
        ({"role": "random"}, "role", "one role"),
        ({"role": "knight", "race": "orc"}, "race", "no orc Knight"),
        ({"align": "lawful"}, "align", "no lawful Wizard"),
        ({"skill": "master"}, "skill", "expert"),
        ({"trait": "shiny"}, "trait", "there is no"),
        ({"scenario": "astrl"}, "scenario", "astral"),
        ({"save": "A", "xl": "5"}, "xl", "its own level"),
        ({"save": "A", "role": "val"}, "role", "its own role"),
        ({"save": "A", "align": "chaotic"}, "align", "its own"),
        ({"save": "A", "kit": "no"}, "kit", "its own"),
        ({"save": "A", "scenario": "astral"}, "scenario", "its own"),
        ({"save": "A", "riders": "nethack-3.6.7"}, "riders", "which is evilhack"),
    ],
)
def test_what_cannot_be_is_refused_in_the_name_of_its_field(typed, field, why):
    with pytest.raises(BadQuestion, match=why) as caught:
        asked("fight", **{"monster": "jackal", "samples": "20"} | typed)
    assert caught.value.field == field
