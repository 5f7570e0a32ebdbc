"""At a lock a person is offered their key, or told what else they have that would serve."""

import pytest

from palehorse.state.level import Engraving
from support.configured import configured
from support.postures import mount
from support.scenes import BESIDE, scene
from support.tapping import control, is_free

KEYS = ["skeleton key", "lock pick", "credit card"]
KICK_IT = "Press Ctrl-D to kick it down"


def door(rc="", picture=BESIDE, **details):
    return configured(rc, picture, pauses=True, x="locked", **details)


def chest(rc="", **details):
    s = configured(rc, pauses=True, at_hero="chest", **details)
    s.floor[0].box.locked, s.floor[0].box.trapped = True, False
    return s


def knowing(s, *kinds):
    s.world.discoveries.known += kinds
    for item in s.you.pack:
        item.known.seen = True
    return s


@pytest.mark.parametrize("tool", KEYS)
def test_each_kind_of_key_is_offered_at_a_door_and_at_a_box(tool):
    s = door(carrying=[tool], attributes={"dex": 18}).keys("l")
    assert control(s).text.startswith("Unlock the door with your")
    assert not s.keys("y").level.is_locked(s.at("x"))
    s = chest(carrying=[tool], attributes={"dex": 18}).keys("#loot\ny")
    assert control(s).text.startswith("Unlock the chest with your")
    assert is_free(s.keys("n")) and s.floor[0].box.locked and s.status.turn == 1


def test_looting_goes_on_once_the_box_is_unlocked():
    s = chest(carrying=["skeleton key"]).keys("#loot\nyy")
    assert "You unlock the chest." in s.said
    assert "Do what with the chest?" in s.keys(" ").screen


def test_the_key_is_offered_for_tipping_too_and_not_again_when_it_is_applied():
    assert "Unlock the chest" in chest(carrying=["skeleton key"]).keys("#tip\ny").top
    s = chest(carrying=["skeleton key"])
    s.floor[0].box.locked = False
    assert is_free(s.keys("aa.y")) and s.floor[0].box.locked


def test_a_script_is_asked_nothing_at_a_locked_box():
    s = scene(at_hero="chest", carrying=["skeleton key"])
    s.floor[0].box.locked = True
    assert s.keys("#loot\ny").said.endswith("The chest is locked.") and is_free(s)


@pytest.mark.parametrize(
    ("details", "known", "told"),
    [
        ({}, "", f"{KICK_IT}."),
        ({"carrying": ["pick-axe"]}, "", "or press a to dig through with your pick-axe."),
        ({"carrying": ["axe"]}, "", "or press a to chop through with your axe."),
        ({"spells": ["knock"]}, "", "Press Z to cast knock, or press Ctrl-D"),
        ({"spells": ["force bolt", "healing"]}, "", "or press Z to cast force bolt."),
        ({"carrying": ["wand of digging"]}, "wand of digging", "z to zap your wand of digging."),
        ({"carrying": ["wand of opening"]}, "wand of opening", "z to zap your wand of opening,"),
        ({"traits": ["levitation"]}, "", "You would need a key, a lock pick or a credit card."),
        ({"traits": ["wounded-legs"]}, "", "You would need a key"),
    ],
)
def test_with_no_key_the_other_ways_are_named_and_cost_no_key(details, known, told):
    s = knowing(door(**details), *[known] * bool(known)).keys("l")
    assert told in s.said and is_free(s) and s.top.startswith("This door is locked.")


def test_a_wand_that_is_unknown_or_known_to_be_empty_is_not_named():
    s = door(carrying=["wand of opening", "wand of striking"])
    s.world.discoveries.known[:] = ["wand of striking"]
    s.item("b").charges, s.item("b").known.enchantment = 0, True
    assert knowing(s).keys("l").said == f"This door is locked. {KICK_IT}."


def test_a_rider_is_not_told_to_kick():
    assert "kick" not in mount(door()).keys("l").said


def test_a_box_has_ways_of_its_own_and_they_work():
    s = chest("OPTIONS=number_pad", wielding="dagger", spells=["knock"], xl=10).keys("ly")
    assert "Z to cast knock downward, or type #force and Enter to pry it open with your" in s.said
    assert "press k to kick it from the next square" in s.said
    assert not s.until("Za>\x1b", lambda s: not s.floor[0].box.locked, most=9).floor[0].box.locked


def test_a_carried_box_has_to_be_put_down():
    s = configured(pauses=True, carrying=["chest", "skeleton key"])
    s.item("a").box.locked = True
    assert "Press d to put it down" in s.keys("aa").said and is_free(s)


def test_the_watch_is_pointed_out_before_a_lock_is_touched():
    picture = BESIDE.replace("|.", "|w", 1)
    s = door(picture=picture, w="peaceful watchman", carrying=["lock pick"])
    assert s.keys("l").top.startswith("The watch is looking. Unlock the door")
    assert door(picture=picture, w="peaceful watchman").keys("l").said.endswith("is looking.")


def test_a_shop_that_is_posted_as_closed_is_pointed_out():
    street = """
        --------
        |s..|..|
        |...x@.|
        --------"""
    s = door(picture=street, s="empty shop")
    s.level.engravings[s.you.spot] = Engraving("Closed for inventory", "dust")
    assert s.keys("h").said.endswith("The shopkeeper will not forgive a broken door.")


def test_autounlock_may_ask_to_check_for_traps_and_to_use_force():
    s = door("OPTIONS=autounlock:untrap+apply-key+kick")
    assert s.keys("l").top.startswith("Check the door for traps?")
    assert s.keys("n").top.startswith("Kick it down?") and s.keys("y").status.turn == 2
    s = chest("OPTIONS=autounlock:force", wielding="dagger").keys("#loot\ny")
    assert s.top.startswith("Pry it open with your dagger?")
    assert "You work your blade" in s.keys("y").said
