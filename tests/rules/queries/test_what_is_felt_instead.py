"""What a hero without sound eyes is told in place of a sight, and what they learn by it."""

import pytest

from palehorse.engine.command import Command
from palehorse.rules.events import Flight
from palehorse.state.item_parts import Timer
from support.places import store
from support.scenes import AHEAD, BESIDE, ESC, ROOM, first, scene
from support.senses import act, assert_discreet, impaired, told


def armed(state, thing, picture=AHEAD, **details):
    s = impaired(state, picture, x="hostile hobgoblin", **details)
    s.monster().pack.clear()
    s.arm(thing).monster().pack[0].slot = None
    return s


@pytest.mark.parametrize("seen_before", [False, True])
@pytest.mark.parametrize("thing", ["5 orcish daggers", "5 potions of confusion"])
@pytest.mark.parametrize("lands", [False, True])
def test_a_blind_hero_is_not_told_what_is_thrown_at_them(thing, seen_before, lands):
    s = armed("blind", thing).load(lands=lands)
    s.monster().pack[0].known.seen = seen_before
    act(s, "s")
    hit = "The bottle breaks" if "potion" in thing else "Something hits you"
    assert (hit if lands else "Something misses you.") in told(s)
    assert "dagger" not in told(s) and "potion" not in told(s)


def test_a_blind_hero_knows_what_they_have_thrown_themselves():
    s = impaired("telepathic", AHEAD, x="jackal", carrying=["dagger"]).freeze().load(lands=False)
    assert "The dagger misses the jackal." in s.keys("tal").said


def test_a_volley_does_not_show_the_blind_what_they_are_throwing():
    def shoot(seed):
        s = impaired("blind", seed=seed, carrying=["30 shuriken"])
        s.hero.skills.ranks["shuriken"] = 3
        return s.keys("tal")

    volleys = [s for s in map(shoot, range(8)) if "You throw" in s.said]
    assert volleys and not any(s.item("a").known.seen for s in volleys)


@pytest.mark.parametrize("state", ["blind", "invisible"])
def test_hands_that_cannot_be_seen_tingle_from_first_to_last(state):
    s = impaired(state, BESIDE, x="jackal", carrying=["scroll of confuse monster"])
    s.freeze().toughen().load(lands=True).item("a").known.seen = True
    act(s, "ra" + ESC + "Fl" * 6)
    assert "Your hands tingle." in told(s) and "Your hands stop tingling." in told(s)


def test_an_invisible_hero_who_sees_invisible_watches_their_hands_glow():
    s = impaired("invisible", traits=["see-invisible"], carrying=["scroll of confuse monster"])
    assert "Your hands begin to glow red." in s.keys("ra").said


@pytest.mark.parametrize("state", ["blind", "hallucinating", "invisible"])
@pytest.mark.parametrize(
    ("doom", "cue"), [("sliming", "turning a little"), ("strangled", "turning")]
)
def test_a_slow_death_gives_its_warning_without_the_colour(state, doom, cue):
    def make():
        s = impaired(state, wearing=["amulet of strangulation"] * (doom == "strangled"))
        s.hero.ailments.dooms["sliming"] = "turned to slime"
        return s.give("sliming", 10) if doom == "sliming" else s

    assert cue in told(assert_discreet(make, "ssss"))


def test_a_hallucinating_hero_mistakes_what_they_are_turning_into():
    s = impaired("hallucinating").give("sliming", 5)
    assert "You are turning into" in s.keys("sss").said and "green slime" not in s.said


@pytest.mark.parametrize(
    ("state", "water", "known"),
    [("hallucinating", True, False), ("blind", False, False), ("blind", True, True)],
)
def test_holy_water_shows_nothing_to_unsound_eyes(state, water, known):
    """But whoever knew both how the thing stood and what the water was can work it out."""
    s = impaired(state, carrying=["cursed mace", "holy water"])
    s.item("a").known.blessing = True
    s.item("b").known.seen = s.item("b").known.blessing = water
    act(s, "#dip\nab")
    assert (s.item("a").blessing, s.item("a").known.blessing) == (0, known)


@pytest.mark.parametrize("state", ["blind", "hallucinating"])
def test_water_that_is_prayed_over_is_not_known_to_be_holy(state):
    s = impaired(state, alignment="neutral", at_hero=["altar", "neutral", "potion of water"])
    s.hero.faith.prayer_timeout = 0
    s.floor[0].known.blessing = False
    act(s, "#pray\ny")
    assert (s.floor[0].blessing, s.floor[0].known.blessing) == (1, False)


@pytest.mark.parametrize("state", ["blind", "hallucinating"])
def test_a_curse_that_prayer_lifts_is_not_seen_to_go(state):
    def make():
        s = impaired(state, wearing=["cursed ring of levitation"])
        s.hero.faith.prayer_timeout, s.hero.faith.record = 0, 10
        return s

    ring = assert_discreet(make, "#pray\ny").item("a")
    assert (ring.blessing, ring.known.blessing) == (0, False)


def test_a_blindfold_is_seen_to_glow_by_the_one_who_wears_it():
    s = scene(wearing=["cursed blindfold"])
    s.hero.faith.prayer_timeout, s.hero.faith.record = 0, 10
    assert "glows amber" in s.keys("#pray\ny").said and s.item("a").known.blessing


def test_a_reflection_that_is_not_seen_does_not_identify_the_amulet():
    s = armed("blind", "wand of fire", wearing=["amulet of reflection"]).load(ray_hits=True)
    s.item("a").known.seen = True
    assert "glances off" in s.keys("s").said and not s.knows("amulet of reflection")


def test_a_ray_that_misses_the_blind_is_only_felt():
    s = armed("blind", "wand of sleep").load(ray_hits=False)
    assert "whizzes past you" in s.keys("s").said and "sleep" not in s.said


@pytest.mark.parametrize(
    ("ring", "asked"), [("ring of warning", False), ("ring of shock resistance", True)]
)
def test_a_sink_tells_the_blind_only_of_rings_that_can_be_heard_or_felt(ring, asked):
    s = impaired("blind", at_hero="sink", carrying=[ring])
    s.item("a").known.seen = True
    s.keys("da")
    assert (s.game.question is not None, "rattle away" in s.said) == (asked, not asked)


@pytest.mark.parametrize(
    ("thing", "felt"),
    [
        ("elven shield", "shield"),
        ("Uruk-hai shield", "shield"),
        ("orcish shield", "shield"),
        ("shield of reflection", "smooth shield"),
        ("orcish dagger", "crude dagger"),
    ],
)
def test_touch_tells_a_shape_and_never_a_colour(thing, felt):
    assert impaired("blind", at_hero=thing).keys(":").said == f"You feel here a {felt}."


def test_a_potion_that_changes_unseen_has_to_be_seen_again():
    s = impaired("blind", carrying=["unicorn horn", "potion of sickness"])
    s.item("b").known.seen = True
    act(s, "#dip\nab")
    assert s.item("b").kind == "potion of fruit juice" and not s.item("b").known.seen


def test_a_hallucinating_hero_cannot_tell_a_tin_by_its_smell():
    s = impaired("hallucinating", carrying=["blessed tin of newt meat"])
    assert "It smells of" in s.keys("ea").said and "newts" not in s.said


@pytest.mark.parametrize("keys", ["aal", "zbl"])
def test_a_hallucinating_hero_takes_the_pulse_of_something_else(keys):
    s = impaired("hallucinating", BESIDE, x="newt", carrying=["stethoscope", "wand of probing"])
    assert "Status of" in s.freeze().keys(keys).said and "newt" not in s.said


def test_a_hallucinating_hero_learns_nothing_from_a_touchstone():
    s = impaired("hallucinating", carrying=["blessed touchstone", "ruby"])
    act(s, "aab")
    assert "streaks" in told(s) and not s.knows("ruby")


def test_a_hallucinating_hero_wastes_a_charge_of_a_crystal_ball():
    s = impaired("hallucinating", carrying=["crystal ball (0:3)"], attributes={"int": 20})
    s.keys("aa")
    assert (s.game.question, s.item("a").charges, s.knows("crystal ball")) == (None, 2, False)


def test_a_hallucinating_hero_does_not_see_a_missile_as_it_is():
    s = impaired("hallucinating", carrying=["20 daggers"])
    events = [e for _ in range(5) for e in s.game.step(Command("throw", ("a", "e"))).events]
    assert {m.symbol for e in events if isinstance(e, Flight) for m in e.marks} - {")"}


def test_a_hallucinating_customer_gets_the_keepers_name_wrong():
    s = store("apple", traits=["hallucinating"])
    s.state, s.heard, s.met = "hallucinating", [], set()
    act(s, ",pyda")
    assert "says" in told(s) and s.shop().name not in told(s)


def test_a_vampire_that_rises_again_is_not_named_to_the_hallucinating():
    s = impaired("hallucinating", BESIDE, x="vampire bat", wielding="+20 mace").freeze()
    s.monster().true_form, s.monster().hp = "vampire lord", 1
    assert "rises as" in s.load(lands=True).keys("Fl").said and "vampire lord" not in s.said


def test_telepathy_cannot_follow_a_mind_into_a_shape_that_has_none():
    def zap(seed):
        s = impaired("telepathic", AHEAD, x="jackal", carrying=["wand of polymorph"], seed=seed)
        return s.freeze().keys("zal")

    mindless = first(zap, lambda s: s.monster() and s.has("mindless", s.monster()), 300)
    zapped = [mindless, *(s for s in map(zap, range(20)) if s.monster())]
    lost = [s.has("mindless", s.monster()) for s in zapped]
    assert any(lost) and ["into something else" in s.said for s in zapped] == lost


@pytest.mark.parametrize("state", ["blind", "hallucinating"])
@pytest.mark.parametrize("look", ["smoky", "milky"])
def test_whoever_is_in_a_bottle_comes_out_unnamed(state, look):
    def make():
        s = impaired(state, carrying=["cursed potion of healing"])
        return s.looks("potion of healing", look).load(is_occupied=True)

    assert ("smoke" if look == "smoky" else "bottle") in told(assert_discreet(make, "qa"))


@pytest.mark.parametrize("state", ["blind", "hallucinating"])
def test_an_officer_of_the_watch_is_heard_and_not_named(state):
    def make():
        s = impaired(state, AHEAD, x="peaceful watchman", at_hero="fountain", flags=["town"])
        return s.load(fountain_fate=1, dries_up=True)

    assert "shouts" in told(assert_discreet(make, "qy"))


def test_the_blind_feel_a_lamp_go_out_and_do_not_see_it_flicker():
    def make():
        s = impaired("blind", carrying=["oil lamp"])
        s.item("a").charges = 52
        return s

    assert "Your lamp goes cold." in told(assert_discreet(make, "aa" + "s" * 55))


def test_the_blind_feel_an_egg_hatch():
    s = impaired("blind", carrying=["pyrolisk egg"])
    s.item("a").timer = Timer("hatch", s.world.turn + 1)
    assert "Something drops out of your pack." in told(act(s, "ss"))


def test_the_blind_feel_a_blade_warn_of_its_quarry():
    s = impaired("blind", AHEAD, x="hill orc", carrying=["Sting"]).freeze()
    assert "quivers" in s.keys("was").said and "glow" not in s.said


def test_an_amulet_that_saves_the_blind_grows_warm():
    s = impaired("blind", carrying=["wand of death"], wearing=["amulet of life saving"])
    assert "grows warm" in s.keys("za.").said and s.knows("amulet of life saving")


def test_the_blind_do_not_watch_an_engraving_fade():
    s = scene(BESIDE, x="gnome", carrying=["wand of digging"]).freeze().toughen()
    s.keys("EaElbereth\n").give("blind", 50).keys("Fl")
    assert "hypocrite" in s.said and "fades" not in s.said


@pytest.mark.parametrize(("keys", "what"), [("ol", "door"), ("cl", "door"), ("aal", "closed door")])
def test_the_blind_feel_for_a_door(keys, what):
    assert impaired("blind", carrying=["key"]).keys(keys).said == f"You feel no {what} there."


@pytest.mark.parametrize(
    ("thing", "keys"), [("scroll of scare monster", "ra"), ("apple", "hl")], ids=["scroll", "trap"]
)
def test_the_deaf_hear_nothing(thing, keys):
    s = scene(ROOM, at_hero="magic trap", traits=["deaf"], carrying=[thing])
    assert "hear" not in s.load(magic_trap_fate=14, sidesteps=False).keys(keys).said
