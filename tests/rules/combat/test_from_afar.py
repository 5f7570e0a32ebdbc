"""Passives, gazes, breath, spit, explosions and engulfing."""

import pytest

from support.bouts import (
    LANE,
    SURE,
    attacked_by,
    facing,
    hit_as,
    in_form,
    killed,
    pitted,
    shows,
    table,
    victim,
)
from support.scenes import AHEAD, KICK, scene


def striking(name, **details):
    return facing(name, **details).freeze().toughen().keys("Fl")


@table(
    ("name", "cue", "ward"),
    ("passive", "red mold", "very hot", "fire-resistance"),
    ("cold", "brown mold", "very cold", "cold-resistance"),
    ("shock", "energy vortex", "jolted", "shock-resistance"),
    ("magic-missile magic-resistance", "Oracle", "hail of missiles answers", "magic-resistance"),
)
def test_a_passive_hurts_whoever_strikes_and_does_not_resist(name, cue, ward):
    s = striking(name)
    assert cue in s.said and s.lost > 0
    assert striking(name, traits=[ward]).lost == 0


@shows("acid", "acid-resistance")
def test_a_jelly_splashes_and_corrodes():
    s = facing("spotted jelly", wielding="iron mace").freeze().toughen(5000).keys("Fl" * 25)
    assert s.lost > 0 and "corroded" in s.pack[0]
    assert (
        facing("spotted jelly", traits=["acid-resistance"]).freeze().toughen().keys("Fl" * 9).lost
        == 0
    )


def test_a_polymorphed_heros_body_answers_too():
    s = in_form("brown mold", xl=10, traits=["detects-monsters"])
    s.you.hp = s.you.max_hp = 15
    assert "The newt is suddenly very cold" in s.keys("#wizgenesis\nnewt\ns").said


def test_a_floating_eye_freezes_only_one_who_meets_its_gaze():
    assert "frozen by the floating eye's gaze" in striking("floating eye").said
    for ward in ("blind", "reflection", "free-action"):
        assert "frozen" not in striking("floating eye", traits=[ward]).said


def test_a_gelatinous_cube_freezes_even_the_blind():
    assert "You can't move" in striking("gelatinous cube", traits=["blind"]).said


@pytest.mark.parametrize(
    ("keys", "gear", "stoned"),
    [
        ("Fl", {}, True),
        ("Fl", {"wearing": ["gloves"]}, False),
        ("Fl", {"wielding": "dagger"}, False),
        (KICK + "l", {"wearing": ["gloves"]}, True),
        (KICK + "l", {"wearing": ["low boots"]}, False),
    ],
)
def test_striking_a_cockatrice_with_bare_skin_is_instantly_fatal(keys, gear, stoned):
    assert bool(facing("cockatrice", **gear).freeze().toughen().keys(keys).ending) == stoned


@shows("gaze")
@pytest.mark.parametrize(
    ("name", "cue"),
    [
        ("umber hulk", "muddles"),
        ("pyrolisk", "fiery gaze"),
        ("Baalzebub", "staggers"),
        ("Archon", "radiance"),
    ],
)
def test_a_gaze_works_from_afar_on_one_who_can_see(name, cue):
    assert cue in facing(name, LANE).load(spell_fizzles=True).keys("ss").said
    assert cue not in facing(name, LANE, traits=["blind"]).load(spell_fizzles=True).keys("s").said


def test_a_gaze_works_for_the_hero_and_between_monsters():
    s = in_form("umber hulk", AHEAD, x="jackal").keys("#monster\n")
    assert s.has("confused", s.monster()) and s.hero.energy <= 86
    assert "fixes the jackal with a fiery gaze" in pitted("pyrolisk").said


@shows("stony-gaze")
def test_medusa_stones_one_who_looks_and_is_stoned_by_her_reflection():
    assert facing("Medusa", LANE).keys("s").ending.cause == "petrified by Medusa"
    assert facing("Medusa", LANE, wearing=["blindfold"]).keys("s").ending is None
    assert "Medusa turns to stone" in facing("Medusa", LANE, traits=["reflection"]).keys("s").said
    assert "Medusa turns to stone" in facing("Medusa", LANE, carrying=["mirror"]).keys("aal").said


@shows("breath")
def test_breath_comes_from_a_distance_and_never_from_beside():
    assert "breathes a bolt of cold" in facing("white dragon", LANE).keys("s").said
    assert "breathes" not in facing("white dragon").keys("sss").said
    s = in_form("red dragon", AHEAD, x="jackal").load(ray_hits=True).keys("#monster\nl")
    assert "You breathe a bolt of fire" in s.said and s.monster() is None and s.hero.energy <= 86


def test_a_pet_breathes_at_an_enemy_but_not_along_the_heros_line():
    def breathes(picture):
        s = scene(picture, a="tame red dragon", x="lichen").load(**SURE)
        return "breathes" in s.give("occupied", 99, s.monster("lichen")).keys("s").said

    assert breathes("--------\n|@.....|\n|.a...x|\n--------")
    assert not breathes("--------\n|@a...x|\n--------")


@shows("disintegration", "disintegration-resistance")
def test_black_dragon_breath_takes_the_shield_and_then_the_hero():
    def breathed(**details):
        return (
            facing("black dragon", "-" * 22 + "\n|" + "." * 14 + "@....x|\n" + "-" * 22, **details)
            .load(ray_hits=True)
            .keys("s")
        )

    assert breathed(wearing=["small shield"]).pack == []
    assert breathed(traits=["magic-resistance"]).ending
    assert breathed(traits=["disintegration-resistance"]).ending is None


@shows("random-breath")
def test_the_chromatic_dragon_breathes_every_kind():
    def breath(seed):
        s = facing("Chromatic Dragon", LANE, seed=seed, traits=["reflection"]).load(spell_number=0)
        return s.keys("s").said.partition("breathes a ")[2].partition("!")[0]

    seen = set()
    assert any(len((seen := seen | {breath(seed)}) - {""}) == 8 for seed in range(300))


@shows("spit")
def test_spit_blinds_or_burns_and_leaves_nothing_behind():
    far = "-----------\n|@......x.|\n-----------"
    s = facing("cobra", far).keys("s")
    assert s.has("blind") and not s.floor
    assert not facing("cobra", far, wearing=["lenses"]).keys("s").has("blind")
    assert 2 <= facing("black naga", far).until("s", lambda s: "spits" in s.said).lost <= 24
    s = in_form("cobra", AHEAD, x="jackal", attributes={"dex": 25}).keys("#monster\nal")
    assert "You spit venom" in s.said and s.has("blind", s.monster())


@shows("explode", "hallucinate", "death-burst")
def test_exploders_spend_themselves():
    s = attacked_by("freezing sphere")
    assert s.monster() is None and 2 <= s.lost <= 24
    assert attacked_by("freezing sphere", traits=["cold-resistance"]).lost == 0
    assert attacked_by("black light").has("hallucinating")
    assert not attacked_by("black light", traits=["blind"]).has("hallucinating")
    s = hit_as("yellow light")
    assert s.has("blind", s.monster()) and not s.hero.own_body
    assert 4 <= killed("gas spore").lost <= 24


@shows("engulf", "digest")
def test_a_purple_worm_swallows_shows_only_its_inside_and_digests():
    s = facing("purple worm").until("s", lambda s: s.you.engulfed)
    assert "/-\\" in s.screen and "|@|" in s.screen and "....." not in s.screen
    assert s.reload().until("s", lambda s: s.ending).ending.cause == "digested by a purple worm"
    s = facing("purple worm", wearing=["ring of slow digestion"])
    assert not s.until("s", lambda s: "does not like your taste" in s.said).you.engulfed


@pytest.mark.parametrize("keys", ["h", "Fk", "zaj", "tbh", KICK + "y", "Zak"])
def test_from_inside_every_direction_reaches_the_engulfer(keys):
    s = facing("trapper", carrying=["wand of fire", "dagger"], spells=["force bolt"]).toughen()
    s.until("s", lambda s: s.you.engulfed).freeze().load(cast_succeeds=True)
    del s.game.loaded_rolls["lands"]
    assert s.until(keys, lambda s: s.dealt, most=4).you.engulfed


def test_digging_killing_and_opening_each_get_the_hero_out():
    for wand in ("digging", "death", "opening"):
        s = facing("trapper", carrying=[f"wand of {wand}", "apple"])
        s.until("s", lambda s: s.you.engulfed).freeze().keys("db")
        assert s.monster().pack[0].kind == "apple"
        assert not s.keys("zal").you.engulfed


@shows("whirly")
def test_digging_does_nothing_to_a_vortex():
    s = facing("dust vortex", carrying=["wand of digging"]).until("s", lambda s: s.you.engulfed)
    s.you.engulfed = 9
    assert s.has("blind") and s.keys("zal").you.engulfed


@shows("drain-energy")
def test_an_energy_vortex_drains_energy_and_lets_go_in_time():
    s = facing("energy vortex", traits=["shock-resistance"]).until(
        "s", lambda s: "expelled" in s.said
    )
    assert s.hero.energy < 100 and s.lost == 0
    s = facing("energy vortex", traits=["shock-resistance"]).load(side_effect_stopped=True)
    assert s.keys("sss").hero.energy == 100


def test_an_engulfer_gives_a_monster_one_dose_and_digests_it_outright():
    assert "lets the jackal out" in pitted("ochre jelly").said
    for s in (pitted("trapper"), hit_as("trapper")):
        assert victim(s) is None and "corpse" not in s.pile("x")
    assert "engulf" not in hit_as("trapper", "red dragon").said
