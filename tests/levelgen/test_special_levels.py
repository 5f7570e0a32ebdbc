"""What makes each drawn level itself."""

from collections import Counter

import pytest

from palehorse.content import catalogue
from palehorse.content.terrain import Terrain
from palehorse.rules.queries import objects
from support import invariants
from support.places import LANDMARKS, drawn, emptied, stand, things, visit
from support.scenes import ESC


def cast(level):
    return Counter(who.true_form or who.form for who in level.monsters.values())


def loot(level):
    return Counter(item.kind for item in things(level) for _ in range(min(9, item.quantity)))


def traps(level):
    return Counter(trap.kind for trap in level.traps.values())


def test_every_drawn_level_has_a_place_in_the_dungeon():
    assert set(LANDMARKS) == set(catalogue.load().levels)


@pytest.mark.parametrize("name", LANDMARKS)
def test_a_level_can_be_entered_saved_and_waited_on(name):
    s = visit(name, hp=5000, traits=["flies", "breathless"]).give("invulnerable")
    invariants.check(s.keys(("s" + ESC) * 3).reload().game)


@pytest.mark.parametrize(
    ("name", "monsters", "goods"),
    [
        ("oracle", {"Oracle": 1}, {"statue": 8}),
        ("mines-end-1", {}, {"luckstone": 1}),
        ("mines-end-2", {}, {"luckstone": 1, "potion of booze": 2}),
        ("mines-end-3", {}, {"luckstone": 1}),
        ("medusa-1", {"Medusa": 1}, {"statue": 4}),
        ("medusa-2", {"Medusa": 1, "titan": 1}, {}),
        ("medusa-3", {"Medusa": 1, "raven": 30}, {}),
        ("medusa-4", {"Medusa": 1, "yellow dragon": 1}, {}),
        ("castle", {"soldier": 16, "lieutenant": 1, "giant eel": 4, "shark": 4}, {}),
        ("valley", {"ghost": 6, "vampire bat": 3, "aligned priest": 1}, {"corpse": 22}),
        ("asmodeus", {"Asmodeus": 1}, {"wand of cold": 1, "wand of fire": 1}),
        ("baalzebub", {"Baalzebub": 1, "ghost": 1}, {}),
        ("juiblex", {"Juiblex": 1, "lemure": 1}, {}),
        ("orcus", {"Orcus": 1, "shade": 6, "skeleton": 5}, {"wand of death": 1}),
        ("vlad-middle", {"hell hound pup": 2, "winter wolf": 1}, {"amulet of life saving": 1}),
        ("vlad-top", {"Vlad the Impaler": 1}, {"Candelabrum of Invocation": 1, "chest": 7}),
        ("wizard-top", {"Wizard of Yendor": 1, "kraken": 4}, {"Book of the Dead": 1}),
        ("wizard-bottom", {"queen bee": 1}, {}),
        ("false-tower-1", {"kraken": 1, "vampire lord": 1}, {}),
        ("false-tower-2", {"kraken": 1, "vampire lord": 1}, {}),
        ("sanctum", {"high priest": 1, "aligned priest": 9}, {"Amulet of Yendor": 1}),
        ("earth", {"earth elemental": 8}, {}),
        ("air", {"air elemental": 8}, {}),
        ("fire", {"fire elemental": 8}, {}),
        ("water", {"water elemental": 8}, {}),
    ],
)
def test_a_level_has_its_inhabitants_and_loot(name, monsters, goods):
    level = drawn(name).level
    assert Counter(monsters) <= cast(level) and Counter(goods) <= loot(level)


def test_the_oracle_has_four_fountains_round_her():
    level = drawn("oracle").level
    oracle = next(spot for spot, who in level.monsters.items() if who.form == "Oracle")
    near = [oracle + x + 80 * y for x in range(-4, 5) for y in range(-3, 4)]
    assert [level.terrain[spot] for spot in near].count(Terrain.FOUNTAIN) == 4


@pytest.mark.parametrize("number", range(1, 7))
def test_a_town_has_a_temple_a_lighting_shop_and_a_watch(number):
    level = drawn(f"minetown-{number}").level
    assert Counter({"watchman": 4, "watch captain": 1, "aligned priest": 1}) <= cast(level)
    assert "Izchak" in [shop.name for shop in level.shops] and len(level.shops) >= 3


def test_the_sacked_town_has_orcs_and_candles_but_no_priest_shop_or_watch():
    level = drawn("minetown-7").level
    assert cast(level)["orc-captain"] and not {"watchman", "aligned priest"} & set(cast(level))
    assert level.shops == [] and loot(level)["wax candle"] + loot(level)["tallow candle"] >= 7


def test_one_luckstone_lies_among_mimics_and_another_on_a_level_teleporter():
    assert any(who.disguise for who in drawn("mines-end-1").level.monsters.values())
    level = drawn("mines-end-3").level
    spot = next(s for s, pile in level.piles.items() if any(item.ownership.feat for item in pile))
    assert level.traps[spot].kind == "level teleporter"


def test_perseus_usually_has_a_cursed_shield_of_reflection():
    def has_shield(seed):
        statue = next(i for i in things(drawn("medusa-1", seed).level) if i.name == "Perseus")
        return any((i.kind, i.blessing) == ("shield of reflection", -1) for i in statue.contents)

    assert 16 <= sum(map(has_shield, range(30))) <= 28


def test_the_castle_has_a_drawbridge_and_a_guarded_wand():
    level = drawn("castle").level
    ((spot, engraving),) = level.engravings.items()
    found = [item.kind for item in objects.nested(level.piles[spot])]
    assert {"chest", "wand of wishing", "scroll of scare monster"} <= set(found)
    assert engraving.text == "Elbereth" and Terrain.RAISED_BRIDGE in level.terrain
    assert traps(level)["trap door"] == 5 and Terrain.DOWN_STAIRS not in level.terrain


def test_the_castles_trap_doors_lead_to_the_valley():
    s = emptied(visit("castle"))
    door = next(spot for spot, trap in s.level.traps.items() if trap.kind == "trap door")
    assert stand(s, door - 1).keys("l").level.place.key == "gehennom:1"


@pytest.mark.parametrize(
    ("name", "rooms"),
    [
        ("castle", {"barracks": 2}),
        ("valley", {"morgue": 3, "temple": 1}),
        ("orcus", {"morgue": 1, "shop": 2}),
        ("wizard-middle", {"zoo": 1}),
        ("sanctum", {"morgue": 1, "temple": 1}),
    ],
)
def test_a_level_has_its_special_rooms(name, rooms):
    level = drawn(name).level
    kinds = Counter("temple" if r.temple else "shop" if r.trade else r.lair for r in level.rooms)
    assert Counter(rooms) <= kinds and level.shops == []


def test_killing_the_high_priest_who_turns_on_the_hero_is_no_murder():
    s = visit("sanctum")
    priest = s.monster("high priest")
    s.level.monsters = {priest.spot: priest}
    s.hero.alignment = "neutral"
    s.freeze().toughen().load(lands=True)
    assert "turns round" in stand(s, priest.spot - 2).keys("l").said
    s.monster("high priest").hp = 1
    assert "You kill the high priest" in s.keys("Fl").said and "murderer" not in s.said
    assert s.hero.luck == 0


def test_juiblex_has_three_false_fountains_and_the_sanctum_a_ring_of_fire():
    facades = [who.facade for who in drawn("juiblex").level.monsters.values()]
    assert facades.count(Terrain.FOUNTAIN) == 3 and traps(drawn("sanctum").level)["fire trap"] >= 34


def test_vlads_tower_has_bait_below_and_candles_above():
    level = drawn("vlad-bottom").level
    assert sum(spot in level.piles for spot in level.traps) >= 4
    candles = loot(drawn("vlad-top").level)
    assert candles["wax candle"] >= 4 and candles["tallow candle"] >= 4


def test_the_false_towers_portal_leads_inside_the_true_one():
    s = emptied(visit("false-tower-1"))
    portal = next(spot for spot, trap in s.level.traps.items() if trap.leads_to)
    stand(s, portal - 1).keys("l")
    assert s.level.place.floor == s.world.plan["gehennom"].names["wizard-bottom"]
    assert s.level.is_in_keep(s.you.spot)


@pytest.mark.parametrize("seed", range(5))
def test_no_level_teleport_lands_inside_the_wizards_tower(seed):
    s = visit("valley", seed=seed).keys("#wizlevelport\nwizard-top\n")
    assert not s.level.is_in_keep(s.you.spot)


def test_gehennom_mixes_mazes_caves_lava_and_ruins():
    plans = [drawn("valley", seed).world.plan["gehennom"] for seed in range(2)]
    assert {maker for plan in plans for maker in plan.makers} == {"maze", "cave", "lava", "ruins"}


def test_the_overview_lists_where_the_hero_has_been_and_what_was_there():
    s = visit("oracle").keys("\x06#annotate\nstash\n#wizlevelport\nmines\n\x0f")
    assert 'the Oracle "stash"' in s.screen and "fountains" in s.screen
    assert "The Gnomish Mines" in s.screen and "you are here" in s.screen
