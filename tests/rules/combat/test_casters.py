"""Monsters' spells, and the help that they call."""

import pytest

from support.bouts import LANE, born, facing, shows
from support.scenes import ESC, scene


def cast(caster, number, **details):
    s = facing(caster, **details).load(lands=False, spell_number=number)
    s.monster().level = 30
    s.monster().hp -= 1
    return s.until("s", lambda s: "casts a spell" in s.said)


def mage(number, **details):
    return cast("kobold shaman", number, **details)


def cleric(number, **details):
    return cast("acolyte", number, **details)


MR = {"traits": ["magic-resistance"]}
TURNED = {
    "stun": (mage, 3, lambda s: s.you.timed.get("stunned", 0) > 1),
    "weaken": (mage, 6, lambda s: s.hero.attributes["str"] < 14),
    "destroy armor": (mage, 8, lambda s: not s.pack),
    "touch of death": (mage, 20, lambda s: s.ending),
    "confuse": (cleric, 2, lambda s: s.has("confused")),
}


@shows("cast", "mage-spell", "cleric-spell")
@pytest.mark.parametrize("spell", TURNED)
def test_a_spell_that_magic_resistance_turns(spell):
    caster, number, worked = TURNED[spell]

    assert worked(caster(number, wearing=["helmet"]))
    assert not worked(caster(number, wearing=["helmet"], **MR))


def test_the_touch_of_death_spares_the_hallucinating_and_the_nonliving():
    assert "out of body" in mage(20, traits=["hallucinating"]).said
    assert "no deader" in mage(20, race="vampire").said
    assert "Pain splits" in mage(23, **MR).said


def test_the_first_spell_does_dice_by_level_which_resistance_halves():
    assert 16 <= mage(0).lost <= 96 and 8 <= cleric(0, **MR).lost <= 48


def test_casters_help_themselves():
    assert "looks better" in mage(1).said and "looks better" in cleric(1).said
    s = mage(2)
    assert s.has("fast", s.monster())
    assert mage(4).game.view.monsters() == []


def test_curses_blindness_and_the_elements():
    assert mage(10, carrying=["apple"]).item("a").blessing == -1
    assert cleric(6).you.timed["blind"] > 190
    assert cleric(11).has("blind") and cleric(11, traits=["reflection"]).lost == 0
    assert cleric(12).lost >= 8 and cleric(12, traits=["fire-resistance"]).lost == 0
    assert 8 <= cleric(13).lost <= 48


def test_summoning_brings_insects_or_nasties():
    ants = [m for m in cleric(8).level.monsters.values() if "ant" in m.form or "bee" in m.form]
    assert len(ants) >= 4
    s = mage(15, xl=12, mode="explore")
    called = set(s.world.births) - {"kobold shaman"}
    assert called and called <= set(s.game.context().catalogue.bestiary.nasties)


@shows("casts-spells")
def test_from_a_distance_a_caster_uses_only_what_needs_no_target():
    assert "speeds up" in facing("lich", LANE).load(spell_number=2).keys("s").said
    assert "casts" not in facing("lich", LANE).load(spell_number=0).keys("s").said


def test_a_low_level_caster_knows_only_the_first_spells():
    s = facing("gnomish wizard").load(lands=False)
    s.monster().level = 1
    assert "speeds up" not in s.keys("s" * 60).said and "Pain splits" in s.said


@shows("clones")
def test_only_a_lone_wizard_of_yendor_doubles():
    s = facing("Wizard of Yendor").load(lands=False, spell_number=18).keys("s" * 8)
    assert s.world.births["Wizard of Yendor"] == 2
    assert len(facing("lich").load(lands=False, spell_number=18).keys("ssss").level.monsters) == 1


@shows("gates")
def test_a_demon_gates_in_another_unless_demonbane_is_wielded():
    def demons(name, **details):
        return len(facing(name, **details).load(calls_for_help=True).keys("s").level.monsters)

    assert demons("vrock") > 1
    assert demons("vrock", wielding="Demonbane") == demons("succubus") == 1


def test_a_werewolf_calls_wolves():
    s = facing("werewolf (human)").load(calls_for_help=True, lands=False).keys("s")
    assert {"wolf", "warg", "winter wolf"} & set(s.world.births)


@shows("shrieks")
def test_a_shrieker_wakes_the_level():
    s = facing("shrieker", "--------\n|@x|..y|\n--------", y="jackal")
    s.give("asleep", who=s.monster("jackal")).keys("s")
    assert not s.has("asleep", s.monster("jackal"))


@shows("mind-blast", "telepathy", "mindless")
def test_a_mind_flayer_blasts_through_walls_and_telepathy_senses_only_minds():
    walled = "---------\n|@|x|y|z|\n---------"
    s = facing("mind flayer", walled, y="lichen", traits=["telepathy", "blind"], z="floor")
    assert [m.name for m in s.game.view.monsters()] == ["mind flayer"]
    assert 1 <= s.until("s", lambda s: "locks on" in s.said).lost <= 15


@shows("takes-bribes")
def test_a_demon_prince_leaves_if_paid_and_fights_if_not():
    def met(**details):
        s = scene(mode="debug", hp=1000, **details).keys("#wizgenesis\nAsmodeus\n")
        return s.until(".", lambda s: s.said)

    s = met(carrying=["1000 gold"])
    assert "safe passage" in s.said and s.keys("1000\n").monster() is None and s.status.gold == 0
    assert met(carrying=["1000 gold"]).keys(ESC).monster("Asmodeus").attitude == "hostile"
    assert met().monster("Asmodeus").attitude == "hostile"
    assert born("Asmodeus", wielding="Excalibur").attitude == "hostile"


def test_a_clerics_paralysis_lasts_its_level_and_four_or_one_turn_against_resistance():
    for details, turns in (({}, 5), (MR, 1)):
        s = facing("acolyte", **details).load(lands=False, spell_number=4)
        s.monster().level = 1
        assert "You can't move" in s.keys("s").said and s.world.turn == 1 + turns
