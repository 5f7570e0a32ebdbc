"""Turning undead, the knight's move, the whip, and artifacts in their owners' hands."""

import pytest

from palehorse.content.terrain import Terrain
from support.bodies import become
from support.fighters import dealt, fighter
from support.scenes import AHEAD, BESIDE, ESC, scene

TURN = "#turn\n"


def turner(target, xl=1, role="Priest", alignment="lawful", **details):
    s = fighter(role, target, details.pop("picture", AHEAD), xl=xl, alignment=alignment, **details)
    return s.load(resists=False)


def fate(s):
    who = s.monster()
    return "gone" if not who else "flees" if s.has("fleeing", who) else who.attitude


@pytest.mark.parametrize(
    ("target", "xl"),
    [
        ("elf zombie", 6),
        ("elf mummy", 8),
        ("wraith", 10),
        ("vampire", 12),
        ("ghost", 14),
        ("lich", 16),
    ],
)
def test_turning_routs_the_undead_and_from_a_level_destroys_them(target, xl):
    assert [fate(turner(target, level).keys(TURN)) for level in (xl - 1, xl)] == ["flees", "gone"]


def test_turning_reaches_demons_from_level_16_and_never_the_living_or_peaceful():
    assert [fate(turner("vrock", xl, "Knight").keys(TURN)) for xl in (15, 16)] == [
        "hostile",
        "flees",
    ]
    assert fate(turner("jackal", 20).keys(TURN)) == "hostile"
    assert fate(turner("peaceful elf zombie", 20).keys(TURN)) == "peaceful"


def test_a_chaotic_makes_peace_instead_and_a_resister_is_only_woken():
    assert fate(turner("elf zombie", 6, alignment="chaotic").keys(TURN)) == "peaceful"
    s = turner("elf zombie", 6).load(resists=True)
    s.give("asleep", who=s.monster()).keys(TURN)
    assert fate(s) == "hostile" and not s.has("asleep", s.monster())


@pytest.mark.parametrize(
    ("row", "xl", "heard"),
    [("@.......x", 4, True), ("@........x", 4, False), ("@........x", 5, True), ("@|x", 5, False)],
)
def test_turning_carries_eight_squares_and_more_with_level_in_line_of_sight(row, xl, heard):
    s = turner("elf zombie", xl, picture=row, lit=False).keys(TURN)
    assert (fate(s) == "flees") == heard and "zombie" not in s.said


@pytest.mark.parametrize(("xl", "turns"), [(1, 5), (7, 4), (30, 1)])
def test_turning_leaves_the_hero_helpless_and_is_no_atheists_act(xl, turns):
    s = turner("jackal", xl)
    start = s.world.turn
    assert s.keys(TURN).world.turn - start == turns and s.world.breaches["atheist"]


def test_a_confused_chant_only_rouses_them():
    s = turner("elf zombie", 20).give("confused", 50)
    s.give("fleeing", who=s.monster()).keys(TURN)
    assert fate(s) == "hostile" and "falters" in s.said


@pytest.mark.parametrize("why", ["Gehennom", "anger", "form"])
def test_a_god_that_will_not_hear_only_aggravates(why):
    s = turner("elf zombie", 20, flags=["inferno"] * (why == "Gehennom"))
    s.hero.faith.anger = 7 * (why == "anger")
    s = become(s, "vampire") if why == "form" else s
    s.give("asleep", who=s.monster()).keys(TURN)
    assert fate(s) == "hostile" and not s.has("asleep", s.monster())


def test_another_role_needs_the_spell_to_turn():
    assert "don't know how" in turner("elf zombie", role="Monk").keys(TURN).said


def lands_at(s, way):
    assert s.keys("#jump\n").game.question
    return s.keys(f"{way}.").you.spot - s.at("@")


@pytest.mark.parametrize(("way", "step"), [("llj", 82), ("hkk", -161), ("ll", 0), ("lljj", 0)])
def test_a_knight_jumps_only_as_in_chess(way, step):
    assert lands_at(scene(role="Knight"), way) == step


def test_boots_free_a_knight_from_that():
    assert lands_at(scene(role="Knight", wearing=["jumping boots"]), "ll") == 2


@pytest.mark.parametrize(
    "bar", ["levitation", "wounded-legs", "blind", "hungry", "weak", "burdened", "walled"]
)
def test_a_knight_cannot_jump_when_hampered(bar):
    load = ["boulder"] * (bar == "burdened")
    s = scene(role="Knight", attributes={"str": 5 if bar == "weak" else 14}, carrying=load)
    s.hero.set_nutrition(100 if bar == "hungry" else 900)
    if bar in ("levitation", "wounded-legs", "blind"):
        s.give(bar, 50)
    for step in (1, 81) * (bar == "walled"):
        s.level.shape(s.you.spot + step, Terrain.BARS)
    assert "very far" not in s.keys("#jump\n").said
    assert (s.keys("llj.") if s.game.question else s).you.spot == s.at("@")


@pytest.mark.parametrize(("trap", "lamed", "left"), [("bear trap", True, 1), ("web", False, 0)])
def test_a_jump_frees_a_knight_from_a_trap(trap, lamed, left):
    s = scene(role="Knight", at_hero=trap)
    s.you.trapped = 5
    assert lands_at(s, "llj") == 82 and len(s.level.traps) == left
    assert s.has("wounded-legs") == lamed == bool(s.lost)


@pytest.mark.parametrize(("role", "disarms"), [("Archeologist", True), ("Ranger", False)])
def test_an_archeologist_disarms_with_no_great_dexterity(role, disarms):
    s = fighter(role, "hobgoblin", wielding="bullwhip").arm("mace").keys("aal")
    assert s.pile("x") == ["mace"] * disarms


@pytest.mark.parametrize("holds", [True, False])
@pytest.mark.parametrize("anchor", ["boulder", "fountain", "mumak"])
def test_a_whip_may_haul_the_hero_out_of_a_pit(anchor, holds):
    s = fighter("Archeologist", anchor, wielding="bullwhip", at_hero="pit").load(hauls_out=holds)
    s.you.trapped = 5
    assert (not s.keys("aal").you.trapped) == holds


MIRROR = "The Magic Mirror of Merlin"


@pytest.mark.parametrize(
    ("magic", "target", "doubled"),
    [
        ("wand of striking", "mumak", True),
        ("wand of undead turning", "elf zombie", True),
        ("force bolt", "mumak", True),
        ("drain life", "mumak", True),
        ("magic missile", "mumak", True),
        ("wand of magic missile", "mumak", False),
    ],
)
def test_the_mirror_doubles_a_knights_spells(magic, target, doubled):
    def damage(role, mirror):
        wand = magic.startswith("wand")
        things = [magic] * wand + [mirror]
        lane = "@x" + "." * 15
        s = fighter(
            role, target, lane, carrying=things, spells=[magic] * (not wand), attributes={"int": 12}
        )
        s.load(resists=False, ray_hits=True, cast_succeeds=True).keys("zal" if wand else "Zal")
        return 5000 - s.monster().hp

    assert damage("Knight", MIRROR) == damage("Knight", "mirror") * (1 + doubled) > 0
    assert damage("Priest", MIRROR) == damage("Priest", "mirror")


@pytest.mark.parametrize(
    ("role", "foe", "halved"),
    [("Priest", "giant zombie", True), ("Priest", "mumak", False), ("Monk", "giant zombie", False)],
)
def test_the_mitre_halves_the_blows_of_the_unholy_on_a_priest(role, foe, halved):
    def lost(hat):
        s = scene(BESIDE, role=role, x=foe, wearing=[hat], hp=2000).load(lands=True)
        return s.keys("ssss").lost

    ratio = lost("The Mitre of Holiness") / lost("silver helm of brilliance")
    assert (0.5 <= ratio < 0.7) if halved else ratio > 0.9


@pytest.mark.parametrize(
    ("role", "weapon", "target", "least", "most"),
    [
        ("Knight", "Excalibur", "jackal", 2, 18),
        ("Samurai", "Snickersnee", "jackal", 2, 18),
        ("Samurai", "The Tsurugi of Muramasa", "jackal", 2, 24),
        ("Barbarian", "Cleaver", "jackal", 3, 18),
        ("Caveman", "The Sceptre of Might", "hobgoblin", 4, 14),
        ("Healer", "The Staff of Aesculapius", "mumak", 3, 20),
    ],
)
def test_an_artifact_serves_its_owner_unblasted(role, weapon, target, least, most):
    s = fighter(role, target, carrying=[weapon]).load(attack_roll=5)
    s.hero.skills.ranks = dict.fromkeys(s.hero.skills.caps, 1)
    s.monster().level = 40
    amounts = dealt(s.keys("wa"), times=20)
    assert not s.lost and least <= min(amounts) and most // 2 < max(amounts) <= most


def test_the_tsurugi_kills_any_engulfer_on_a_1():
    s = scene(BESIDE, role="Samurai", x="purple worm", wielding="The Tsurugi of Muramasa", hp=999)
    s.toughen().load(lands=True, attack_roll=1).until("s", lambda s: s.you.engulfed)
    assert s.keys("Fl").monster() is None


@pytest.mark.parametrize(("role", "hurt"), [("Healer", False), ("Priest", True)])
def test_a_nurse_never_hurts_a_healer(role, hurt):
    s = scene(BESIDE, role=role, x="nurse", wearing=["robe"]).load(lands=True).keys("s" * 12)
    assert bool(s.lost) == hurt != ("doctor" in s.said)


def test_the_undead_seldom_leave_corpses_on_a_priests_quest():
    s = scene(role="Priest", mode="debug").keys(f"#wizlevelport\nquest\n{ESC}")
    assert s.level.place.branch == "priest-quest" and "graveyard" in s.level.flags
