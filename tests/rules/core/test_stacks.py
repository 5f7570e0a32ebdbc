"""What goes together in one stack, and what a stack remembers."""

import pytest

from palehorse.content import catalogue
from palehorse.rules.core import items
from palehorse.rules.making import items as new_items
from support.scenes import BESIDE, ROOM, scene

STACKING = [
    kind.name
    for kind in catalogue.load().objects.values()
    if "stacks" in kind.tags and not kind.of_species and kind.category not in ("coin", "venom")
]


def lay(s, species, *ages):
    s.world.turn = max(s.world.turn, 1000)
    t = s.game.context()
    bodies = [new_items.corpse(t, t.catalogue.species[species], age) for age in ages]
    for body in bodies:
        items.place(t, s.you.spot, body)
    return s


def test_three_lizards_killed_in_turn_are_picked_up_as_one_stack():
    s = scene(wielding="+20 long sword", xl=14, mode="debug")
    for _ in range(3):
        s.keys("#wizgenesis\nhostile lizard\n").freeze()
        s.level.monsters = {s.you.spot + 1: s.monster()}
        s.monster().spot = s.you.spot + 1
        s.until("Fl", lambda s: not s.monster(), most=10)
    s.level.piles[s.you.spot + 1] = [each for each in s.floor if each.kind == "corpse"]
    assert "3 lizard corpses" in s.keys("l,").pack


def test_a_stack_of_corpses_has_their_mean_age_and_rots_by_it():
    s = lay(scene(), "newt", 200, 200).keys(",")
    lay(s, "newt", 21).keys(",")
    assert s.pack == ["3 newt corpses"] and s.item("a").made == 860
    s.world.turn = 1105
    assert s.keys("s").pack and not s.keys("5s").pack


def test_other_food_has_its_mean_age_too():
    s = scene(carrying=["apple"], at_hero="apple")
    s.item("a").made, s.floor[0].made, s.floor[0].known.blessing = 100, 300, True
    s.item("a").known.blessing = True
    assert [(each.quantity, each.made) for each in s.keys(",").you.pack] == [(2, 200)]


@pytest.mark.parametrize("species", ["troll", "Medusa"])
def test_the_unique_and_those_that_may_rise_never_stack(species):
    assert len(lay(scene(), species, 0, 0, 0).floor) == 3


def test_a_former_pet_is_not_lost_among_its_kind():
    s = lay(scene(), "kitten", 0)
    s.floor[0].remains.was_tame = True
    assert len(lay(s, "kitten", 0).floor) == 2


def test_time_in_an_ice_box_is_left_out_of_the_mean():
    s = lay(scene(carrying=["empty ice box"], traits=["giant-strength"]), "newt", 10)
    t, box = s.game.context(), s.item("a")
    items.put_in(t, box, items.lift(t, s.you.spot, s.floor[0]))
    s.world.turn += 500
    items.put_in(t, box, items.lift(t, s.you.spot, lay(s, "newt", 30).floor[0]))
    s.keys("aao.\n")
    assert (s.item("b").quantity, s.item("b").made) == (2, 1480)


def test_one_corpse_of_a_stack_is_eaten_or_offered():
    assert lay(scene(), "lichen", 0, 0, 0).load(spoils=False).keys("ey").floor[0].quantity == 2
    s = scene(at_hero="neutral", alignment="neutral")
    assert lay(s, "jackal", 0, 0, 0).keys("#offer\ny").floor[0].quantity == 2


def test_two_of_any_type_with_the_same_name_stack_however_they_were_identified():
    s, apart = scene(), []
    for name in STACKING:
        t = s.game.context()
        known, tested = new_items.plain(t, name), new_items.plain(t, name)
        for each in (known, tested):
            each.known.seen = each.known.blessing = True
        known.known.enchantment = known.known.proof = known.known.contents = True
        tested.known.enchantment = "enchantable" in t.kind(tested).tags
        apart += [name] * (not items.merges(t, known, tested))
    assert STACKING and not apart


def test_what_looks_different_stays_apart():
    s = scene(carrying=["+2 dagger"], at_hero="+2 dagger")
    s.item("a").known.enchantment = True
    assert len(s.keys(",").pack) == 2


@pytest.mark.parametrize(("fuel", "stacks"), [((390, 380), 1), ((400, 399), 2), ((390, 100), 2)])
def test_candles_that_are_about_as_long_stack(fuel, stacks):
    s = scene(carrying=["wax candle"], at_hero="wax candle")
    s.item("a").charges, s.floor[0].charges = fuel
    s.floor[0].known.blessing = s.item("a").known.blessing
    assert len(s.keys(",").pack) == stacks


def test_what_was_picked_up_blind_is_seen_when_sight_returns():
    s = scene(carrying=["blindfold"], at_hero="potion of speed").looks("potion of speed", "ruby")
    s.keys("Pa").floor[0].known.seen = False
    assert "a potion" in s.keys(",").pack
    assert "a ruby potion" in s.keys("R").pack


def test_adjust_splits_a_stack_by_a_count_and_gathers_it_again():
    s = scene(carrying=["5 darts"]).keys("#adjust\n2ax")
    assert [(each.letter, each.quantity) for each in s.you.pack] == [("a", 3), ("x", 2)]
    assert [(each.letter, each.quantity) for each in s.keys("#adjust\nxx").you.pack] == [("x", 5)]


def test_adjust_does_not_free_a_welded_weapon():
    s = scene(wielding="2 cursed daggers").keys("#adjust\n1ax")
    assert len(s.pack) == 1 and "welded" in s.said


def test_part_of_a_wielded_stack_can_be_made_ready():
    s = scene(wielding="5 daggers").keys("Q4a")
    assert [(each.slot, each.quantity) for each in s.you.pack] == [("weapon", 1), ("quiver", 4)]


def fetch(s):
    s.you.spot = next(iter(s.level.piles))
    return s.keys(",")


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("missile", ["dagger", "dart", "arrow", "rock", "spear"])
def test_a_missile_comes_back_to_the_quiver_under_its_letter(missile, count):
    s = scene(carrying=["apple", f"{count} {missile}", "pear"]).keys("Qb" + "fh" * count)
    assert len(s.pack) == 2
    back = fetch(s).item("b")
    assert (back.slot, back.quantity) == ("quiver", count)


@pytest.mark.parametrize("way", "<>")
def test_so_does_one_that_is_fired_up_or_down(way):
    assert scene(carrying=["dagger"]).keys(f"Qaf{way},").item("a").slot == "quiver"


def test_autopickup_refills_the_quiver():
    assert scene(carrying=["dagger"]).keys("Qafhhh").item("a").slot == "quiver"


def test_a_full_quiver_is_left_alone_and_a_dropped_thing_does_not_fill_it():
    s = fetch(scene(carrying=["dagger", "dart"]).keys("Qbtah"))
    assert (s.item("a").slot, s.item("b").slot) == (None, "quiver")
    assert scene(carrying=["dagger"]).keys("Qada,").item("a").slot is None


@pytest.mark.parametrize("thing", ["mace", "aklys"])
def test_only_a_missile_fills_the_quiver(thing):
    assert fetch(scene(carrying=[thing]).keys("tah")).item("a").slot is None


@pytest.mark.parametrize(("keys", "slot"), [("Qaf", "quiver"), ("wata", "weapon"), ("ta", None)])
def test_a_caught_boomerang_is_where_it_was(keys, slot):
    hall = "\n".join(["-" * 13, *["|...........|"] * 4, "|.....@.....|", *["|...........|"] * 4])
    s = scene(f"{hall}\n{'-' * 13}", carrying=["boomerang"], attributes={"dex": 20})
    assert "catch" in s.keys(f"{keys}l").said and s.item("a").slot == slot


@pytest.mark.parametrize("keys", ["da", "tah", "ta>"])
def test_a_loadstone_curses_itself_however_it_leaves_the_pack(keys):
    assert scene(ROOM, carrying=["loadstone"]).keys(keys).floor[0].blessing == -1


def test_gold_is_thrown_all_at_once_even_when_levitating():
    s = scene(BESIDE.replace("x", "."), carrying=["50 gold"], traits=["levitation"]).keys("t$l")
    assert not s.pack and s.floor[0].quantity == 50
