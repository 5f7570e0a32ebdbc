"""The quest artifacts' powers in their owners' hands, and whom they will not suffer."""

import pytest

from palehorse.content import catalogue
from palehorse.rules.queries.attributes import luck
from support.scenes import BESIDE, scene

KEY, CARD = "The Master Key of Thievery", "The Platinum Yendorian Express Card"
HALF_SPELL, HALF_PHYSICAL = "half-spell-damage", "half-physical-damage"
PRIZES = {
    "Archeologist": ("The Orb of Detection", "", ["telepathy", HALF_SPELL, "magic-resistance"], []),
    "Barbarian": ("The Heart of Ahriman", "", ["stealth"], []),
    "Caveman": ("The Sceptre of Might", "wa", [], ["magic-resistance"]),
    "Healer": ("The Staff of Aesculapius", "wa", [], ["regeneration", "drain-resistance"]),
    "Knight": ("The Magic Mirror of Merlin", "", ["telepathy", "magic-resistance"], []),
    "Monk": ("The Eyes of the Overworld", "Pa", [], ["x-ray-vision", "magic-resistance"]),
    "Priest": ("The Mitre of Holiness", "Wa", ["fire-resistance"], ["protection"]),
    "Ranger": ("The Longbow of Diana", "wa", ["telepathy"], ["reflection"]),
    "Rogue": (KEY, "", ["warning", HALF_PHYSICAL, "teleport-control"], []),
    "Samurai": ("The Tsurugi of Muramasa", "wa", [], ["protection"]),
    "Tourist": (CARD, "", ["telepathy", HALF_SPELL, "magic-resistance"], []),
    "Valkyrie": ("The Orb of Fate", "", ["warning", HALF_SPELL, HALF_PHYSICAL], []),
}
OWNERS = [(role, side) for role in PRIZES for side in catalogue.load().roles[role].alignments]


@pytest.mark.parametrize(("role", "alignment"), OWNERS)
def test_a_prize_serves_its_own_role_of_any_alignment(role, alignment):
    name, keys, carried, in_use = PRIZES[role]
    s = scene(role=role, alignment=alignment, at_hero=name).keys(",")
    assert all(map(s.has, carried)) and not any(map(s.has, in_use))
    assert all(map(s.keys(keys).has, in_use)) and not s.lost
    assert luck(s.game.context()) == 3 * (role in ("Barbarian", "Samurai", "Valkyrie"))


def test_a_prize_blasts_an_owner_who_has_sinned_but_stays():
    s = scene(role="Valkyrie", at_hero="The Orb of Fate")
    s.hero.faith.record = -1
    assert "blasts you" in s.keys(",").said and s.pack


def test_another_roles_prize_blasts_and_unless_co_aligned_evades():
    s = scene(role="Knight", at_hero="The Sceptre of Might").keys(",")
    assert s.lost and s.pack
    s = scene(role="Knight", at_hero="The Orb of Fate").keys(",")
    assert s.lost and not s.pack


def test_a_wish_gets_another_roles_prize_and_never_ones_own():
    def wished(role):
        s = scene(role=role, alignment="neutral", carrying=["wand of wishing (0:1)"])
        return s.keys("zathe Orb of Fate\n").world.artifacts

    assert wished("Tourist") == ["The Orb of Fate"]
    assert wished("Valkyrie") == []


def test_the_staff_cures_sliming():
    s = scene(role="Healer", wielding="The Staff of Aesculapius").give("sliming", 9)
    assert not s.keys("#invoke\na").has("sliming")


@pytest.mark.parametrize(("role", "charges"), [("Tourist", 1500), ("Healer", 750)])
def test_only_a_tourist_gets_blessed_charging_from_the_card(role, charges):
    s = scene(role=role, carrying=[f"blessed {CARD}", "oil lamp (0:0)"])
    assert s.keys("#invoke\nab").item("b").charges == charges


@pytest.mark.parametrize(
    ("role", "blessing", "works"),
    [
        ("Rogue", "uncursed", True),
        ("Rogue", "cursed", False),
        ("Barbarian", "uncursed", False),
        ("Barbarian", "blessed", True),
    ],
)
def test_the_master_key_stops_short_of_a_trap(role, blessing, works):
    key = f"{blessing} {KEY}"
    s = scene(role=role, alignment="chaotic", carrying=[key], at_hero="locked trapped chest")
    chest = s.load(box_trap_fate=-1).keys("aa.y").floor[0]
    assert ("stops short" in s.screen) == works
    if works:
        chest = s.keys("y").floor[0]
        assert chest.box.locked and not chest.box.trapped


def test_a_rogue_who_carries_the_key_finds_and_disarms_any_door():
    s = scene(BESIDE, role="Rogue", carrying=[KEY], x="locked")
    s.level.fixture(s.at("x")).trapped = True
    assert "You disarm it" in s.keys("#untrap\nly").said


@pytest.mark.parametrize(("thief", "takes"), [("Ashikaga Takauji", True), ("soldier", False)])
def test_only_the_covetous_can_wield_a_prize_against_its_owner(thief, takes):
    s = scene(BESIDE, role="Samurai", x=thief, hp=5000).load(lands=False)
    s.arm("The Tsurugi of Muramasa").monster().pack[0].slot = None
    s.monster().stats = None
    assert bool(s.keys("ssss").monster().using("weapon")) == takes
