"""Every way of touching a cockatrice, alive or dead, and what keeps it off the skin."""

import pytest

from palehorse.content import catalogue
from palehorse.content.schema.species import CONTACT_METHODS
from palehorse.rules.core import forms
from support.bouts import SURE, facing, hit_as, in_form, pitted
from support.postures import mount
from support.scenes import AHEAD, BESIDE, KICK, ROOM, scene

SPECIES = catalogue.load().species
STONERS = [name for name, each in SPECIES.items() if "petrifies" in each.traits]
CORPSE, GLOVES = "cockatrice corpse", "leather gloves"
BY_A_WALL = "------\n|@x..|\n------"


def stoned(s):
    """In debug mode the game waits to ask "Die?"."""
    return s.ending.petrified if s.ending else "You turn to stone. You die" in s.said


def statues(s):
    return [item.species for item in s.floor if item.kind == "statue"]


def recoil(name="cockatrice", **details):
    s = scene(BESIDE, x=name, carrying=["mace"], **{"traits": ["levitation"]} | details)
    return s.freeze().keys("tah")


@pytest.mark.parametrize("name", STONERS)
@pytest.mark.parametrize(
    ("wearing", "fatal"),
    [
        ([], True),
        ([GLOVES, "low boots"], True),
        (["T-shirt"], False),
        (["leather armor"], False),
        (["robe"], False),
    ],
)
def test_recoiling_into_one_stones_a_hero_with_a_bare_torso(name, wearing, fatal):
    s = recoil(name, wearing=wearing)
    assert stoned(s) == fatal
    assert not fatal or s.ending.cause == f"petrified by bumping into a {name}"


def test_recoil_spares_the_resistant_and_marks_what_a_blind_hero_hit():
    s = recoil(traits=["levitation", "petrification-resistance", "blind"])
    assert not s.ending and s.at("x") in s.level.memory.unseen


def test_kicking_a_wall_in_weightless_air_can_send_the_hero_into_one():
    s = scene(BY_A_WALL, x="cockatrice", flags=["weightless"]).freeze()
    assert stoned(s.keys(KICK + "h"))


@pytest.mark.parametrize(("gear", "left"), [((), ["soldier"]), (("leather armor",), [])])
def test_a_hero_in_that_form_stones_whoever_they_recoil_into(gear, left):
    s = in_form("cockatrice", BY_A_WALL, x="soldier", flags=["weightless"])
    s.monster().pack = []
    assert statues(s.arm(*gear).keys(KICK + "h")) == left


def test_a_joust_knocks_its_victim_into_one():
    s = scene(BESIDE.replace("x.", "xc"), x="jackal", c="cockatrice", wielding="lance")
    assert statues(mount(s).freeze().toughen().load(**SURE).keys("Fl")) == ["jackal"]


def test_a_mount_that_turns_into_one_stones_an_unlucky_rider():
    s = mount(scene(carrying=["wand of polymorph"])).load(resists=False, luck_roll=1)
    s.you.mount.true_form = "chameleon"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("palehorse.rules.making.guises.next_shape", lambda *_: SPECIES["cockatrice"])
        s.keys("za>")
    assert s.ending.cause.startswith("petrified by falling off")


def test_swapping_places_with_a_tame_one_and_stumbling_on_an_unseen_one_are_safe():
    s = scene(BESIDE, x="tame cockatrice").freeze()
    assert not s.until("l", lambda s: s.you.spot == s.at("x"), most=10).ending
    s = scene(BESIDE, x="cockatrice", traits=["blind"]).freeze().load(**SURE)
    assert not s.keys("l").ending and stoned(s.keys("l"))


def first_to_strike_with(method):
    """A species that opens with it, and has no defence of its own."""
    for name, each in SPECIES.items():
        plain = each.traits.isdisjoint(("petrification-resistance", "golem", "inimitable"))
        if plain and each.speed and each.attacks and each.attacks[0].method == method:
            return name
    return None


STRIKERS = [name for m in (*CONTACT_METHODS, "engulf") if (name := first_to_strike_with(m))]


@pytest.mark.parametrize("name", STRIKERS)
def test_any_bare_blow_stones_the_hero_or_the_monster_that_lands_it(name):
    assert stoned(hit_as(name, "cockatrice"))
    s = in_form("cockatrice", BESIDE, x=name)
    foe = s.monster()
    foe.pack, foe.timed, foe.intrinsics, foe.attitude = [], {}, [], "hostile"
    foe.stats = None
    assert s.until("s", statues, most=40).monster() is None


def test_the_blow_that_ends_the_heros_form_still_stones_its_dealer():
    s = in_form("cockatrice", BESIDE, x="jackal").wounded()
    s.monster().timed = {}
    s.monster().stats = None
    assert statues(s.until("s", lambda s: not s.hero.own_body, most=9)) == ["jackal"]


@pytest.mark.parametrize(("gear", "lives"), [([GLOVES], False), ([GLOVES, "robe"], True)])
def test_a_hug_needs_a_cloak_as_well_as_gloves(gear, lives):
    s = scene(BESIDE, x="carnivorous ape").load(**SURE)
    t = s.game.context()
    forms.become(t, s.you, SPECIES["cockatrice"])
    s.you.hp = s.you.max_hp = 500
    assert bool(s.arm(*gear).keys("sss").monster()) == lives


def test_eating_medusas_brain_is_eating_medusa():
    s = in_form("mind flayer", BESIDE, x="Medusa", traits=["blind"]).toughen()
    assert stoned(s.keys("Fl"))


def test_whoever_shoulders_one_aside_touches_it():
    s = scene("-------\n|@.cx.|\n-------", c="cockatrice", x="jackal").load(shoves_aside=True)
    s.give("occupied", 99, s.monster("cockatrice")).give("displaces", who=s.monster("jackal"))
    assert statues(s.keys("sss")) == ["jackal"]


@pytest.mark.parametrize("gloved", [False, True])
@pytest.mark.parametrize(
    ("keys", "details"),
    [
        (",", {"at_hero": CORPSE}),
        ("l", {"x": CORPSE, "traits": ["blind"]}),
        (":", {"at_hero": CORPSE, "traits": ["blind"]}),
        ("wa", {"carrying": [CORPSE]}),
        ("tal", {"carrying": [CORPSE]}),
        ("aay", {"carrying": ["tinning kit"], "at_hero": CORPSE}),
        ("#offer\ny", {"at_hero": ["neutral", CORPSE]}),
    ],
    ids=["lift", "step-blind", "feel", "wield", "throw", "tin", "offer"],
)
def test_a_corpse_stones_bare_hands_only(keys, details, gloved):
    s = scene(BESIDE if "x" in details else ROOM, wearing=[GLOVES] * gloved, **details)
    assert stoned(s.keys(keys)) != gloved


@pytest.mark.parametrize(("wearing", "fatal"), [([GLOVES], True), (["low boots"], False)])
def test_a_kicked_corpse_stones_a_bare_foot(wearing, fatal):
    assert stoned(scene(BESIDE, x=CORPSE, wearing=wearing).keys(KICK + "l")) == fatal


def test_a_thrown_corpse_stones_nobody():
    s = scene(AHEAD, x="jackal", carrying=[CORPSE], wearing=[GLOVES]).freeze().load(**SURE)
    assert s.keys("tal").monster() and not statues(s)


@pytest.mark.parametrize("trap", ["pit", "spiked pit"])
def test_a_wielder_who_falls_into_a_pit_lands_on_the_corpse(trap):
    assert stoned(scene(BESIDE, x=trap, wielding=CORPSE, wearing=[GLOVES]).keys("l"))
    s = scene("-------\n|@.px.|\n-------", p=trap, x="soldier").toughen()
    s.monster().pack = []
    s.arm(GLOVES, CORPSE).monster().pack[-1].slot = "weapon"
    assert statues(s.until("s", statues, most=10)) == ["soldier"]


def test_a_wielder_whose_gloves_are_stolen_is_stoned():
    s = pitted("monkey", "soldier")
    soldier = s.monster("soldier")
    soldier.pack = []
    s.arm(GLOVES, CORPSE, who=soldier)
    soldier.pack[-1].slot = "weapon"
    assert statues(s.until("s", statues, most=30))


def test_a_thrown_egg_starts_the_hero_stoning():
    s = facing("hobgoblin", AHEAD)
    s.monster().pack = []
    assert s.arm("cockatrice egg").until("s", lambda s: s.has("stoning"), most=4)
