"""#forge. The figures are those of docs/materials.md."""

import pytest

from palehorse import odds
from palehorse.content import catalogue
from palehorse.content.terrain import Terrain
from palehorse.rules.core import items
from support.forges import at_forge, choose, remake, rows
from support.scenes import ESC, ROOM

SILVER = ("long sword", "6 silver daggers")


def sure(*things, fate="remade", burn=0, **details):
    return at_forge(*things, **details).load(forging_fate=fate, forging_burn=burn)


def unidentified(s):
    s.world.discoveries.known.clear()
    for item in s.you.pack:
        item.known.enchantment = False
    return s


def menu(*things, **details):
    return rows(at_forge(*things, **details).keys("#forge\na"))


def test_a_sword_is_remade_in_silver_with_all_that_was_in_it_and_none_of_what_was_on_it():
    s = sure("blessed greased very rusty +3 long sword named Thirst", "6 silver daggers")
    began = s.world.turn
    sword = remake(s, "a", "silver", "b").item("a")
    assert (sword.material, sword.enchantment, sword.blessing) == ("silver", 3, 1)
    assert (sword.name, sword.erosion.wear, sword.erosion.greased) == ("Thirst", 0, False)
    assert s.item("b").quantity == 1  # 45 and a fifth is 54, which is five at 11
    assert s.world.turn - began == 11


def test_proofing_carries_over_and_tempers_glass():
    s = remake(sure("rustproof dagger", "mirror"), "a", "glass", "b")
    assert s.item("a").erosion.proof and len(s.you.pack) == 1


@pytest.mark.parametrize(
    ("fate", "left"),
    [
        ("remade", [("silver", 0)]),
        ("marred", [("silver", -1)]),
        ("spoilt", [("iron", 0)]),
        ("ruined", []),
    ],
)
def test_each_outcome_uses_up_the_stock(fate, left):
    s = remake(sure("long sword", "5 silver daggers", fate=fate), "a", "silver", "b")
    assert [(item.material, item.enchantment) for item in s.you.pack] == left


@pytest.mark.parametrize(
    ("fate", "traits", "burned"),
    [("spoilt", (), True), ("remade", (), False), ("spoilt", ("fire-resistance",), False)],
)
def test_only_a_failure_burns_and_only_those_who_can_be(fate, traits, burned):
    s = remake(sure(*SILVER, fate=fate, burn=8, traits=traits), "a", "silver", "b")
    assert (s.lost > 0) == burned


def test_a_hero_whom_a_burn_could_kill_is_told_so():
    s = choose(at_forge(*SILVER).wounded(8).keys("#forge\na"), "silver").keys("b\n")
    assert s.game.question.prompt.startswith("A burn could kill you.")


def test_the_menu_has_the_legal_materials_and_what_each_would_make():
    found = menu("chain mail", "mithril helmet")
    assert set(found) == {
        *("wood", "copper", "silver", "mithril", "gold", "bone", "glass", "platinum", "plastic")
    }
    # 70, 8 for Dexterity 14, less 35 for mithril and 12 for a weight of 300.
    assert found["mithril"].startswith("mithril 187 aum AC 6 needs 225, have 18 31% MC 2")
    assert "hampers spells" in found["copper"] and "hampers" not in found["wood"]
    assert "iron" not in menu("elven dagger") and "glass" not in menu("pick-axe")
    assert "d4+3/d3+3" in menu("dagger")["glass"]


@pytest.mark.parametrize(
    ("details", "percent"),
    [
        ({}, 62),
        ({"attributes": {"dex": 18}}, 70),
        ({"race": "dwarf", "role": "Caveman"}, 77),
        ({"race": "gnome"}, 67),
        ({"wielding": "war hammer"}, 77),
        ({"at_hero": ["forge", "mace"]}, 70),
        ({"traits": ["confused"]}, 37),
        ({"traits": ["confused", "stunned", "fumbling"]}, 5),
        ({"wielding": "war hammer", "attributes": {"dex": 25}}, 95),
    ],
)
def test_the_odds_go_by_the_hero_and_their_hammer(details, percent):
    assert f" {percent}%" in menu("long sword", **details)["silver"]


def test_a_hammer_is_no_help_with_itself_or_as_its_own_stock():
    assert " 61%" in menu("war hammer")["silver"]
    s = choose(at_forge("copper dagger", "war hammer").keys("#forge\na"), "iron").keys("b\n")
    assert "is 78%" in s.game.question.prompt


def test_the_menu_gives_away_neither_luck_nor_what_a_thing_is():
    def shown(helm, luck):
        s = unidentified(at_forge(helm))
        s.hero.luck = luck
        return rows(s.keys("#forge\na"))

    assert shown("helmet", 0) == shown("+3 helm of telepathy", 9)


def test_an_unknown_gem_passes_for_glass_and_a_known_one_does_not():
    assert "have 9" in rows(unidentified(at_forge("dagger", "9 rubies")).keys("#forge\na"))["glass"]
    s = at_forge("dagger", "9 rubies")
    s.world.discoveries.known.append("ruby")
    assert "have 0" in rows(s.keys("#forge\na"))["glass"]


def test_gold_pieces_count_by_weight_and_only_so_many_are_taken():
    s = remake(sure("dagger", "5000 gold pieces"), "a", "gold", "$")
    assert s.item("a").material == "gold" and s.item("$").quantity == 5000 - 1800


def test_stock_can_lie_on_the_square_and_be_of_several_things():
    s = sure("long sword", "4 silver daggers", at_hero=["forge", "silver bell"])
    assert remake(s, "a", "silver", ".").item("a").material == "silver"
    assert not s.floor and s.item("b").quantity == 1


def test_too_little_stock_costs_nothing():
    s = choose(at_forge("long sword", "silver dagger").keys("#forge\na"), "silver")
    assert "takes 54 aum of silver, and you have 11" in s.said
    s = choose(at_forge(*SILVER).keys("#forge\na"), "silver").keys("2b\n")
    assert "comes to 22 aum" in s.said and s.item("b").quantity == 6 and not s.game.view.moves


@pytest.mark.parametrize("keys", [ESC, f"a{ESC}", "a\n", f"aa{ESC}", "aa\n", "aab\nn"])
def test_backing_out_at_any_question_takes_no_time(keys):
    s = at_forge(*SILVER).keys(f"#forge\n{keys}")
    assert not s.game.question and not s.game.view.moves and s.item("b").quantity == 6


@pytest.mark.parametrize(
    ("material", "details"),
    [
        ("silver", {"carrying": ["Grayswandir"]}),
        ("silver", {"carrying": ["Bell of Opening"]}),
        ("mithril", {"carrying": ["Amulet of Yendor"]}),
        ("plastic", {"carrying": ["cheap plastic imitation of the Amulet of Yendor"]}),
        ("glass", {"carrying": ["potion of water"]}),
        ("silver", {"wearing": ["shield of reflection"]}),
        ("silver", {"wielding": "cursed silver saber"}),
    ],
)
def test_some_things_are_never_stock(material, details):
    details = dict(details)
    assert "have 0" in menu("dagger", *details.pop("carrying", ()), **details)[material]


def test_a_box_is_stock_only_when_it_is_known_to_be_empty():
    s = at_forge("chain mail", "empty wooden large box", "apple")
    s.item("b").known.contents = False
    assert "have 0" in rows(s.keys("#forge\na"))["wood"]
    s.keys(ESC).item("b").known.contents = True
    assert "have 350" in rows(s.keys("#forge\na"))["wood"]
    t = s.keys(ESC).game.context()
    items.put_in(t, s.item("b"), items.take(t, s.you, s.item("c")))
    assert "have 0" in rows(s.keys("#forge\na"))["wood"]


def test_what_is_unpaid_is_neither_piece_nor_stock():
    s = at_forge(*SILVER)
    s.item("b").ownership.lot = 99
    assert "have 0" in rows(s.keys("#forge\na"))["silver"]
    assert "pay for that" in s.keys(f"{ESC}#forge\nb").said


@pytest.mark.parametrize(
    ("details", "excuse"),
    [
        ({"carrying": ["Excalibur"]}, "No such fire"),
        ({"carrying": ["gray dragon scale mail"]}, "nothing else"),
        ({"carrying": ["apple", "dagger"]}, "Only a weapon"),
        ({"wearing": ["helmet"]}, "take off"),
        ({"wielding": "cursed mace"}, "can't let go"),
    ],
)
def test_some_things_cannot_be_remade(details, excuse):
    details = dict(details)
    assert excuse in at_forge(*details.pop("carrying", ()), **details).keys("#forge\na").said


def test_a_piece_can_be_mended_in_its_own_material():
    s = remake(sure("thoroughly rusty mace", "iron chain"), "a", "iron", "b")
    assert s.item("a").erosion.wear == 0 and "iron" not in menu("mace")


def test_one_heat_does_twenty_arrows_or_as_few_as_are_asked_for():
    s = remake(sure("50 +2 arrows", "3 silver daggers"), "a", "silver", "b")
    assert [(i.quantity, i.material) for i in s.you.pack] == [(30, "iron"), (20, "silver")]
    s = remake(sure("50 arrows", "silver dagger", fate="ruined"), "5a", "silver", "b")
    assert [item.quantity for item in s.you.pack] == [45]


def test_an_elf_is_stung_by_the_iron_that_she_is_getting_rid_of():
    s = remake(sure("dagger", "copper bell", race="elf"), "a", "copper", "b")
    assert "to touch" in s.said and s.item("a").material == "copper"


def test_an_elf_puts_away_a_weapon_that_she_has_made_iron():
    s = remake(sure("iron chain", wielding="club", race="elf"), "b", "iron", "a")
    assert s.item("b").material == "iron" and s.item("b").slot is None


@pytest.mark.parametrize(("piece", "material"), [("dagger", "silver"), ("silver dagger", "iron")])
def test_a_vampire_cannot_work_silver_into_or_out_of_anything(piece, material):
    s = choose(at_forge(piece, race="vampire").keys("#forge\na"), material)
    assert "couldn't bear" in s.said and not s.lost


@pytest.mark.parametrize("role", catalogue.load().roles)
def test_every_role_can_forge(role):
    s = remake(sure("dagger", "copper bell", role=role), "a", "copper", "b")
    assert s.item("a").material == "copper"


@pytest.mark.parametrize("race", catalogue.load().races)
def test_every_race_can_forge(race):
    roles = catalogue.load().roles.values()
    role = next((role.name for role in roles if race in role.races), "Wizard")
    s = remake(sure("wooden dagger", "bone tooled horn", race=race, role=role), "a", "bone", "b")
    assert s.item("a").material == "bone"


@pytest.mark.parametrize("trait", ["blind", "deaf", "hallucinating", "flies", "stunned"])
def test_no_impairment_forbids_it(trait):
    s = remake(sure(*SILVER).give(trait), "a", "silver", "b")
    assert s.item("a").material == "silver"


def test_it_takes_a_lit_forge_within_reach_and_hands():
    assert "standing at a forge" in at_forge("dagger", at_hero="floor").keys("#forge\n").said
    assert "is cold" in at_forge("dagger", at_hero="cold-forge").keys("#forge\n").said
    assert "reach" in at_forge("dagger").give("levitation").keys("#forge\n").said
    assert "no hands" in at_forge(mode="debug").keys("#polyself\njackal\n#forge\n").said
    s = at_forge("dagger", picture=ROOM.replace("@.", "@x"), x="tame pony")
    s.you.mount, s.you.stats = s.level.monsters.pop(s.at("x")), None
    s.you.mount.ridden = True
    assert "saddle" in s.keys("#forge\n").said


def test_the_noise_wakes_a_sleeper_and_an_interruption_costs_only_time():
    s = sure(*SILVER, picture=ROOM.replace("@...", "@..x"), x="asleep jackal", traits=["stealth"])
    remake(s, "a", "silver", "b")
    assert "You stop the work" in s.said and s.item("a").material == "iron"
    assert s.item("b").quantity == 6 and s.you.spot not in s.level.fixtures


def test_a_forge_warns_of_its_last_heat_and_then_goes_cold():
    s, said = sure("dagger", "30 silver daggers", fate="spoilt"), []
    while s.terrain("@") == Terrain.FORGE:
        said.append(remake(s, "a", "silver", "b").said)
        assert ("burning low" in s.reload().keys(":").said) == ("one more heat" in said[-1])
    assert 2 <= len(said) <= 4 and "one more heat" in said[-2] and "goes cold" in said[-1]
    assert "There is a cold forge here." in s.keys(":").said


def test_the_calculator_gives_the_manuals_figures():
    answer = odds.forge("long sword", "silver", odds.Hero(luck=2), hammer="war hammer")
    assert answer.exact and (answer["stock"], answer["smiths_price"]) == (54, 235)
    assert answer.as_json()["p_success"] == "77/100"
    assert answer.as_json()["p_destroyed"] == "23/1000"


@pytest.mark.parametrize(
    ("item", "material", "more", "fault"),
    [
        ("elven dagger", "iron", {}, "can be remade in"),
        ("dagger", "iron", {}, "already"),
        ("dagger", "sliver", {}, "silver"),
        ("Excalibur", "silver", {}, "No such fire"),
        ("dagger", "silver", {"hammer": "apple"}, "no hammer"),
        ("dagger", "silver", {"hero": odds.Hero(race="vampire")}, "cannot bear"),
        ("dagger", "silver", {"classic": True}, "classic"),
    ],
)
def test_the_calculator_refuses_what_the_game_would(item, material, more, fault):
    with pytest.raises(odds.BadQuestion, match=fault):
        odds.forge(item, material, **more)
