import pytest
from msgspec.structs import replace

from palehorse.content import catalogue
from palehorse.content.schema.materials import Hatred
from support.blows import damages, span
from support.scenes import AHEAD, BESIDE, KICK, ROOM, outcomes, scene


@pytest.mark.parametrize(
    ("material", "species", "die"),
    [
        *(("silver", name, 20) for name in ("vampire", "water demon", "imp", "quasit")),
        *(("iron", name, 6) for name in ("Woodland-elf", "wood nymph", "manes", "tengu")),
        *(("copper", name, 6) for name in ("lichen", "shrieker", "brown pudding", "Pestilence")),
        ("silver", "tengu", 0),
        ("silver", "Woodland-elf", 0),
        ("iron", "elf zombie", 0),
        ("iron", "elf mummy", 0),
        ("iron", "leprechaun", 0),
        ("metal", "Woodland-elf", 0),
        ("copper", "jackal", 0),
    ],
)
def test_a_hated_material_adds_its_die_to_a_blow(material, species, die):
    least, most = span(damages(f"{material} scalpel", species, times=200 if die else 30))
    assert most == 3 + die and least in ((2, 3) if die else (1,))


def test_an_iron_dagger_does_d4_and_d6_to_an_elf():
    assert damages("dagger", "Green-elf", times=200) == set(range(2, 11))


def test_the_messages_name_the_monster_the_material_and_the_object():
    s = scene(BESIDE, x="wood nymph", wielding="dagger").freeze().toughen().load(lands=True)
    assert "The wood nymph flinches at the touch of iron!" in s.keys("Fl").said
    s = scene(carrying=["broadsword"], race="elf").keys("wa")
    assert "The iron broadsword hurts to touch!" in s.said


def test_any_trait_can_be_made_to_hate_any_material(monkeypatch):
    materials = catalogue.load().materials
    hatred = Hatred(by=frozenset({"animal"}), who="animals", die=50)
    monkeypatch.setitem(materials, "gold", replace(materials["gold"], hatred=hatred))
    assert max(damages("gold dagger", "jackal")) > 40


HANDLINGS = {
    "wield": ("{} dagger", "wa"),
    "throw": ("{} dagger", "tal"),
    "apply": ("{} pea whistle", "aa"),
    "rub": ("{} oil lamp", "#rub\na"),
    "invoke": ("{} dagger", "#invoke\na"),
    "wear": ("{} helmet", "Wa"),
    "put on": ("{} amulet of ESP", "Pa"),
    "hold up": ("{} large shield", "Wa"),
    "eat": ("{} apple", "ea"),
}


def handled(how, material, race, wearing=(), games=25):
    thing, keys = HANDLINGS[how]
    carrying = [thing.format(material)]
    return [
        scene(carrying=carrying, wearing=wearing, race=race, seed=n).keys(keys)
        for n in range(games)
    ]


@pytest.mark.parametrize("how", HANDLINGS)
def test_an_elf_takes_d3_for_handling_iron_and_goes_through_with_it(how):
    scenes = handled(how, "iron", "elf")
    assert {s.lost for s in scenes} == {1, 2, 3}
    assert not any("can't bear" in s.said for s in scenes)
    if how in ("wield", "wear", "put on"):
        assert all(s.item("a").slot for s in scenes)


@pytest.mark.parametrize("how", HANDLINGS)
def test_gloves_cover_what_the_hands_hold_but_not_what_is_worn_or_eaten(how):
    covered = how in ("wield", "throw", "apply", "rub", "invoke")
    assert all((s.lost == 0) == covered for s in handled(how, "iron", "elf", ["gloves"], 3))


@pytest.mark.parametrize("how", [how for how in HANDLINGS if how != "eat"])
@pytest.mark.parametrize("wearing", [[], ["gloves"]], ids=["bare", "gloved"])
def test_a_vampire_cannot_handle_silver_even_in_gloves(how, wearing):
    scenes = handled(how, "silver", "vampire", wearing)
    assert all("hurts to touch" in s.said and s.item("a").slot is None for s in scenes)
    assert 6 < max(s.lost for s in scenes) <= 10


def test_metal_is_not_iron_and_iron_is_nothing_to_a_human():
    assert not any(s.lost for s in handled("wield", "metal", "elf", games=3))
    assert not any(s.lost for s in handled("wield", "iron", "human", games=3))


def test_holding_iron_costs_nothing_after_the_first_touch():
    s = scene(carrying=["dagger"], race="elf").keys("wa")
    assert "hurts" not in s.keys("sssss").said


@pytest.mark.parametrize(("race", "thing"), [("elf", "dagger"), ("vampire", "silver dagger")])
def test_picking_up_a_hated_object_never_hurts(race, thing):
    s = scene(at_hero=thing, race=race).keys(",")
    assert len(s.pack) == 1 and "hurts" not in s.said


@pytest.mark.parametrize(
    ("piece", "under", "hurts"),
    [
        ("ring mail", [], True),
        ("ring mail", ["T-shirt"], False),
        ("iron plain cloak", [], True),
        ("iron plain cloak", ["jacket"], False),
    ],
)
def test_a_shirt_keeps_iron_armor_off_the_skin(piece, under, hurts):
    s = scene(carrying=[piece], wearing=under, race="elf").keys("Wa")
    assert ("hurts" in s.said, s.item("a").slot is not None) == (hurts, True)


def test_a_shirt_is_no_help_against_silver():
    s = scene(carrying=["silver ring mail"], wearing=["T-shirt"], race="vampire").keys("Wa")
    assert s.item("a").slot is None


def test_taking_off_gloves_puts_the_weapon_against_the_skin():
    s = scene(wielding="dagger", wearing=["gloves"], race="elf").keys("T")
    assert "The iron dagger hurts to touch!" in s.said and s.item("a").slot == "weapon"


def test_a_monster_will_not_pick_up_wield_or_wear_what_it_hates():
    def keeps(thing):
        s = scene(ROOM.replace("@.....", "@....x"), x=["Woodland-elf", thing])
        return bool(s.give("invisible").keys("ss").monster().pack)

    assert (keeps("helmet"), keeps("copper helmet")) == (False, True)
    s = scene(BESIDE, x="Woodland-elf").arm("dagger")
    s.monster().pack[0].slot = None
    assert s.keys("sss").monster().using("weapon") is None


def test_a_silver_ring_sears_unless_gloves_cover_it_and_silver_gloves_sear():
    def worst(*wearing):
        return max(damages(None, "water demon", wearing=wearing, times=60))

    ring = "silver ring of stealth"
    assert worst(ring) > 15 and worst(ring, "gloves") == 2 and worst(ring, "silver gloves") > 15


def test_two_rings_give_the_better_roll_not_the_sum():
    rings = ["iron ring of stealth", "iron ring of warning"]
    assert max(damages(None, "wood nymph", wearing=rings)) == 2 + 6


def test_a_monster_with_two_blows_strikes_with_its_right_ring_and_then_its_left():
    s = scene(BESIDE, x="ape", race="elf").arm("iron ring of stealth").load(lands=True)
    assert s.keys("s").said.count("flinch") == 1


def test_boots_carry_their_material_into_a_kick():
    assert max(damages(None, "wood nymph", KICK + "l", wearing=["dwarvish boots"])) == 2 + 6


@pytest.mark.parametrize(
    ("species", "gear", "message"),
    [
        ("mumak", "helmet", "butts"),
        ("pony", "dwarvish boots", "kicks"),
        ("owlbear", "ring mail", "squeezes"),
    ],
)
def test_a_butt_a_kick_and_a_hug_bring_their_armor_to_bear(species, gear, message):
    s = scene(BESIDE, x=species, race="elf", hp=2000).arm(gear).load(lands=True)
    s.until("s", lambda s: "flinch" in s.said)
    assert message in s.said.split("You flinch")[0].rsplit("The ", 1)[-1]


def test_an_iron_golems_bare_hand_is_iron():
    said = [
        scene(BESIDE, x=g, race="elf").load(lands=True).keys("s").said
        for g in ("iron golem", "stone golem")
    ]
    assert ["You flinch at the touch of iron!" in text for text in said] == [True, False]


def test_thrown_and_fired_iron_sears_whatever_armor_is_worn():
    assert (
        max(damages(None, "wood nymph", "tal", picture=AHEAD, carrying=["90 darts"], times=80)) == 9
    )
    s = scene(BESIDE, x="arrow trap", race="elf", wearing=["copper plate mail"]).load(lands=True)
    assert "You flinch at the touch of iron!" in s.keys("l").said


def test_a_falling_object_sears():
    s = scene(carrying=["skeleton key"], wearing=["gloves", "elven helm"], race="elf").keys("ta<")
    assert "You flinch at the touch of iron!" in s.said


def test_kicking_iron_barefoot_does_d6():
    def kick(seed, wearing=()):
        return scene(BESIDE, x="item dagger", race="elf", wearing=wearing, seed=seed).keys(
            KICK + "l"
        )

    assert set(outcomes(kick, lambda s: s.lost, 40)) == set(range(1, 7))
    assert kick(0, ["low boots"]).lost == 0


@pytest.mark.parametrize(
    ("race", "material", "most"), [("elf", "iron", 3), ("vampire", "silver", 20)]
)
def test_looting_a_hated_box_bare_handed_hurts(race, material, most):
    def loot(seed, wearing=()):
        s = scene(at_hero=f"unlocked {material} chest", race=race, wearing=wearing, seed=seed)
        return s.keys("#loot\nyq")

    assert max(outcomes(loot, lambda s: s.lost, 70)) == most
    assert loot(0, ["gloves"]).lost == 0


def test_iron_spikes_and_iron_bars_sear_an_elf():
    assert "flinch" in scene(BESIDE, x="spiked pit", race="elf").keys("l").said
    assert "flinch" not in scene(BESIDE, x="spiked pit").keys("l").said
    s = scene(ROOM.replace(".@", "F@"), carrying=["rock"], traits=["levitation"], race="elf")
    assert "crash into the iron bars! You flinch" in s.keys("tal").said
