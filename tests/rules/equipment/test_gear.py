import pytest
from pytest import approx

from palehorse.content import catalogue
from palehorse.content.terrain import Terrain
from palehorse.state.level import Trap
from support.blows import damages, span
from support.forms import covers, each
from support.scenes import AHEAD, BESIDE, ESC, KICK, ROOM, scene

WALLED = ROOM + "\n    |x|\n    ---"


@each(
    ("thing", "reading", "value"),
    ("ring of adornment", "cha", 13),
    ("ring of gain strength", "str", 17),
    ("ring of gain constitution", "con", 15),
    ("gauntlets of dexterity", "dex", 17),
    ("gauntlets of power", "str", 125),
    ("helm of brilliance", "wis", 15),
    ("dunce cap", "int", 6),
    ("cornuthaum", "cha", 11),
)
def test_gear_moves_an_attribute_and_so_gives_itself_away(thing, reading, value):
    s = scene(carrying=[f"+3 {thing}"]).keys("Par" if "ring of" in thing else "Wa")
    assert s.status.attributes[reading] == value and s.knows(thing)


@covers(
    "ring of increase damage",
    "ring of increase accuracy",
    "ring of protection",
    "cloak of protection",
)
def test_rings_of_damage_accuracy_and_protection_add_their_enchantment():
    assert span(damages("dagger", wearing=["+3 ring of increase damage"], times=40)) == (4, 7)
    s = scene(BESIDE, x="jackal", wearing=["+20 ring of increase accuracy"]).freeze().toughen()
    assert "miss" not in s.keys("Fl" * 20).said
    assert scene(wearing=["+3 ring of protection", "cloak of protection"]).status.ac == 4


def harmed_by(element, wearing):
    trials = {
        "fire": lambda s: s.keys("za.").lost,
        "cold": lambda s: s.keys("za.").lost,
        "lightning": lambda s: s.keys("za.").lost > 10,
        "magic missile": lambda s: s.keys("za.").lost,
        "sleep": lambda s: s.keys("za.").world.turn > 2,
    }
    if element in trials:
        return bool(
            trials[element](scene(carrying=[f"wand of {element}"], wearing=wearing, seed=1))
        )
    s = scene(carrying=[f"potion of {element}"], wearing=wearing, seed=1).keys(f"qa{ESC}")
    return {
        "acid": s.lost,
        "sickness": 80 - sum(s.hero.attributes.values()) > 1,
        "paralysis": s.world.turn > 2,
    }[element] > 0


def dragon(colour, harm):
    return [(f"{colour} dragon {form}", harm) for form in ("scales", "scale mail")]


@each(
    ("thing", "harm"),
    ("ring of fire resistance", "fire"),
    ("ring of cold resistance", "cold"),
    ("ring of shock resistance", "lightning"),
    ("ring of poison resistance", "sickness"),
    ("ring of sustain ability", "sickness"),
    ("ring of free action", "paralysis"),
    ("amulet versus poison", "sickness"),
    ("cloak of magic resistance", "magic missile"),
    ("alchemy smock", "acid"),
    *dragon("red", "fire"),
    *dragon("white", "cold"),
    *dragon("blue", "lightning"),
    *dragon("gray", "magic missile"),
    *dragon("orange", "sleep"),
    *dragon("green", "sickness"),
    *dragon("yellow", "acid"),
)
def test_gear_wards_off_its_harm(thing, harm):
    assert (harmed_by(harm, []), harmed_by(harm, [thing])) == (True, False)


@each(
    "thing",
    "amulet of reflection",
    "shield of reflection",
    "silver dragon scales",
    "silver dragon scale mail",
)
def test_reflection_turns_a_ray_and_is_known_by_it(thing):
    s = scene(carrying=["wand of death"], wearing=[thing]).load(ray_hits=True).keys("zah")
    assert "reflects" in s.said and s.ending is None and (s.knows(thing) or "dragon" in thing)


@each("thing", "black dragon scales", "black dragon scale mail")
def test_black_scales_stand_up_to_disintegration(thing):
    s = scene(ROOM.replace("@.....", "@....x"), x="black dragon", wearing=[thing], hp=900)
    s.monster().trapped, s.level.traps[s.at("x")] = 999, Trap("web")
    s.load(ray_hits=True, lands=False).until("s", lambda s: "unharmed" in s.said)
    assert s.you.using("body")


def after(turns, *wearing, picture=ROOM, keys=".", **details):
    s = scene(picture, wearing=wearing, **details).freeze().load(lands=False).wounded(100)
    return s.keys(keys * turns)


@covers("ring of regeneration", "ring of hunger", "ring of slow digestion")
def test_rings_that_change_healing_and_hunger():
    assert after(10, "ring of regeneration").you.hp == 110
    eaten = [
        900 - after(10, *rings).hero.nutrition
        for rings in ([], ["ring of hunger"], ["ring of slow digestion"])
    ]
    assert eaten == [10, 15, 0]


@covers("ring of searching", "lenses")
def test_searching_finds_unasked_and_lenses_sharpen_it():
    assert (
        after(40, "ring of searching", picture=BESIDE, x="secret-door").terrain("x")
        == Terrain.CLOSED_DOOR
    )

    def found(*wearing):
        looks = (
            after(1, *wearing, picture=BESIDE, keys="s", x="secret-door", seed=n)
            for n in range(400)
        )
        return sum("hidden door" in s.said for s in looks)

    assert found("lenses") > found() + 5


@each(
    ("thing", "wakes"),
    ("ring of stealth", 0),
    ("elven cloak", 0),
    ("elven boots", 0),
    ("ring of aggravate monster", 1),
)
def test_stealth_lets_sleepers_lie_and_aggravation_wakes_them_at_once(thing, wakes):
    s = scene(AHEAD, x="hill orc", wearing=[thing])
    s.give("asleep", who=s.monster()).keys("." * (1 if wakes else 30))
    assert s.has("asleep", s.monster()) != wakes


@each("thing", "ring of levitation", "levitation boots", "water walking boots")
def test_levitation_and_water_walking_cross_a_pool(thing):
    s = scene(BESIDE, x="water", wearing=[thing]).keys("l")
    assert s.you.spot == s.at("x") and s.said == ""


@covers("ring of conflict")
def test_conflict_sets_monsters_on_each_other():
    s = scene(
        AHEAD.replace("x.", "xy"),
        x="peaceful gnome",
        y="peaceful hobbit",
        wearing=["ring of conflict"],
    )
    s.toughen().load(lands=True, resists=False).until(".", lambda s: s.dealt, most=10)


@covers("ring of warning", "amulet of ESP", "helm of telepathy")
def test_warning_and_telepathy_sense_through_walls():
    shown = [
        scene(WALLED, x="troll", wearing=[thing]).symbol("x")
        for thing in ("ring of warning", "amulet of ESP", "helm of telepathy", "fedora")
    ]
    assert shown == ["1", "T", "T", " "]


@covers("ring of teleportation", "ring of teleport control")
def test_teleportitis_strikes_unasked_and_control_picks_the_square():
    s = scene(wearing=["ring of teleportation", "ring of teleport control"])
    s.load(lands=False).until(".", lambda s: s.game.question, most=600).keys("l.")
    assert s.you.spot == s.at("@") + 1


@each("thing", "ring of invisibility", "cloak of invisibility", "cloak of displacement")
def test_monsters_misjudge_an_invisible_or_displaced_hero(thing):
    said = scene(AHEAD, x="jackal", wearing=[thing], hp=900).keys("hhs.jjlkk." * 30).said
    assert ("displaced image" if "displacement" in thing else "wildly") in said


@covers("ring of see invisible", "mummy wrapping")
def test_see_invisible_shows_the_unseen_and_a_wrapping_hides_invisibility():
    shown = [
        scene(AHEAD, x="black light", wearing=rings).symbol("x")
        for rings in ([], ["ring of see invisible"])
    ]
    assert shown == [".", "y"]
    shown = [
        scene(traits=["invisible"], wearing=cloak).symbol("@") for cloak in ([], ["mummy wrapping"])
    ]
    assert shown == [".", "@"]


@covers("amulet of life saving", "amulet of strangulation")
def test_strangulation_kills_in_six_turns_and_life_saving_is_spent_once():
    s = scene(carrying=["amulet of strangulation"]).keys("Pa....")
    assert s.ending is None and s.keys(".").ending.cause == "killed by strangulation"
    s = scene(carrying=["wand of death"], wearing=["amulet of life saving"]).keys("za.")
    assert s.ending is None and s.hero.attributes["con"] == 11 and s.keys("za.").ending


@covers("amulet of restful sleep", "amulet of change", "amulet of magical breathing")
def test_the_other_amulets():
    scene(wearing=["amulet of restful sleep"]).load(lands=False).until(
        ".", lambda s: "asleep" in s.said, most=400
    )
    s = scene(carrying=["amulet of change"]).keys("Pa")
    assert (s.hero.gender, s.pack) == ("male", [])
    assert (
        "wade along the bottom"
        in scene(BESIDE, x="water", wearing=["amulet of magical breathing"]).keys("ml").said
    )


@each("thing", "fumble boots", "gauntlets of fumbling")
def test_fumbling_trips_a_walker(thing):
    assert "trip" in after(30, thing, keys="hl").said


@covers("speed boots", "jumping boots", "kicking boots")
def test_boots_of_speed_jumping_and_kicking():
    assert after(60, "speed boots").world.turn == approx(37, abs=5)
    s = scene(wearing=["jumping boots"])
    assert "too far" in s.keys("#jump\nllll.").said
    assert s.keys("#jump\nlll.").you.spot == s.at("@") + 3
    assert "can't jump" in scene().keys("#jump\n").said
    assert max(damages(None, "jackal", KICK + "l", wearing=["kicking boots"], times=40)) > 7


@covers("helm of opposite alignment")
def test_a_helm_of_opposite_alignment_converts_its_wearer_until_it_comes_off():
    s = scene(carrying=["helm of opposite alignment", "holy water"], alignment="chaotic").keys("Wa")
    assert (s.status.alignment, s.item("a").blessing) == ("lawful", -1)
    assert s.keys(f"#dip\nab{ESC}T").status.alignment == "chaotic"


def test_a_cornuthaum_maps_the_surroundings_and_feeds_energy():
    assert after(120, "cornuthaum", picture=WALLED, x="fountain").symbol("x") == "{"

    def regained(hat):
        s = scene(wearing=[hat]).load(lands=False)
        s.hero.energy = 0
        return s.keys("." * 90).hero.energy

    assert regained("+5 cornuthaum") == regained("fedora") + 5


@covers("oilskin cloak")
@pytest.mark.parametrize(
    ("cloak", "held"), [("oilskin cloak", False), ("greased robe", False), ("robe", True)]
)
def test_oilskin_and_grease_shed_a_grab(cloak, held):
    s = scene(BESIDE, x="owlbear", wearing=[cloak], hp=900).load(lands=True)
    s.until(".", lambda s: "slips off" in s.said or s.you.held_by)
    assert bool(s.you.held_by) == held


@covers("T-shirt", "novel")
def test_a_shirt_has_a_slogan_and_the_first_novel_is_an_education():
    assert "It says" in scene(carrying=["T-shirt"]).keys("ra").said
    assert scene(carrying=["novel"]).keys("rara").hero.progress.experience == 20


@pytest.mark.parametrize(
    "ring",
    [k for k in catalogue.load().objects.values() if k.category == "ring"],
    ids=lambda k: k.name,
)
def test_each_ring_has_a_cue_of_its_own_in_a_sink(ring):
    others = [k.sink for k in catalogue.load().objects.values() if k.sink and k is not ring]
    s = scene(at_hero=["sink", "rock"], carrying=[ring.name]).keys(f"da{ESC}")
    assert ring.sink not in others and ring.sink.split("{")[0] in s.said
