"""Each of the added species fights in its own way."""

import pytest

from palehorse.content import catalogue, rulesets
from palehorse.content.reading import ContentError
from palehorse.content.terrain import Terrain
from palehorse.rules.making import monsters, natives
from palehorse.rules.queries import objects
from palehorse.state.geometry import steps_between
from support import packs
from support.bouts import LANE, SURE, facing, hit_as, in_form, killed, pitted, shows, victim
from support.places import store
from support.scenes import AHEAD, BESIDE, KICK, ROOM, scene

SPECIES = catalogue.load().species
NEW = [name for name, each in SPECIES.items() if each.note and each.frequency]
HALL = """
    -------------
    |...........|
    |.@...x.....|
    |...........|
    -------------"""


def still(name, picture=BESIDE, **details):
    """It has hit points to spare, and does not act."""
    return facing(name, picture, **details).freeze().toughen()


def said_over(s, keys, times):
    return " ".join(s.keys(keys).said for _ in range(times))


# Hides


@pytest.mark.parametrize(
    ("name", "weapon", "hurts"),
    [
        ("redcap", "iron long sword", True),
        ("redcap", "silver long sword", False),
        ("redcap", None, False),
        ("church grim", "silver long sword", True),
        ("church grim", "iron long sword", False),
        ("church grim", "Fire Brand", True),
        ("thorn warden", "wooden club", True),
        ("thorn warden", "iron axe", True),
        ("thorn warden", "iron mace", False),
    ],
)
def test_only_the_right_weapon_hurts_and_the_wrong_one_is_told_so(name, weapon, hurts):
    s = still(name, wielding=weapon).keys("Fl")
    assert (s.dealt > 0, "Only" in s.said) == (hurts, not hurts)


@pytest.mark.parametrize(("material", "hurts"), [("iron", True), ("copper", False)])
def test_a_missile_a_polearm_and_a_boot_count_by_their_material(material, hurts):
    thrown = still("redcap", AHEAD, carrying=[f"{material} dagger"]).keys("tal")
    reach = ROOM.replace("@..", "@.x")
    thrust = still("redcap", reach, wielding=f"{material} halberd").keys("aa.")
    kicked = still("redcap", wearing=[f"+3 {material} kicking boots"]).keys(f"{KICK}l")
    assert [s.dealt > 0 for s in (thrown, thrust, kicked)] == [hurts] * 3


@pytest.mark.parametrize("name", ["redcap", "church grim", "thorn warden", "ash revenant"])
def test_a_proof_hide_yields_to_magic_and_to_cancelling(name):
    s = still(name, AHEAD, carrying=["wand of striking"]).keys("zal")
    cancelled = still(name, wielding="copper mace")
    assert s.dealt and cancelled.give("cancelled", who=cancelled.monster()).keys("Fl").dealt


@pytest.mark.parametrize("name", ["redcap", "church grim", "thorn warden"])
def test_what_cannot_be_hurt_gives_way_in_a_passage(name):
    s = still(name, LANE.replace("@...x", "@x..."), wielding="copper mace").keys("Fl")
    assert s.you.spot == s.at("x")


def test_a_hero_in_a_redcaps_form_is_hurt_by_a_large_beast_and_not_by_a_small_one():
    def loses_to(name):
        s = in_form("redcap", BESIDE, x=name)
        s.monster().timed.clear()
        s.monster().stats, s.you.hp, s.you.max_hp = None, 500, 500
        return s.keys("sss").lost

    assert (loses_to("jackal"), loses_to("tiger") > 0) == (0, True)


@shows("fey")
def test_a_redcap_hates_the_iron_that_hurts_it():
    assert "flinches at the touch of iron" in still("redcap", wielding="iron mace").keys("Fl").said


def test_a_pet_leaves_alone_what_it_cannot_hurt():
    s = scene("-----\n|@ax|\n-----", a="tame large dog", x="redcap").load(**SURE)
    s.monster("large dog").level, s.monster("redcap").movement = 20, -1000
    assert "bites" not in said_over(s, "s", 5)


def test_an_edge_does_a_fifth_to_a_glass_snail_and_a_mace_triple():
    edge, mace = (still("glass snail", wielding=f"+9 iron {w}").keys("Fl") for w in ("axe", "mace"))
    assert edge.dealt <= 3 and "skids off" in edge.said
    assert mace.dealt >= 33 and mace.dealt % 3 == 0


@pytest.mark.parametrize(("name", "factor"), [("magpie", 8), ("mirror shade", 10)])
def test_a_thrown_rock_tells_many_times_over(name, factor):
    dealt = still(name, AHEAD, carrying=["rock"]).keys("tal").dealt
    assert dealt and dealt % factor == 0


@shows("reflection")
def test_a_mirror_shade_turns_a_ray_back():
    s = still("mirror shade", AHEAD, carrying=["wand of magic missile"]).load(ray_hits=True)
    assert "reflects off the mirror shade" in s.keys("zal").said


def test_an_ash_revenant_is_proof_for_three_turns_against_what_last_hurt_it():
    s = still("ash revenant", wielding="iron mace")
    assert ["ash parts" in s.keys("Fl").said for _ in range(5)] == [False, True, True, True, False]


def test_another_material_gets_through_to_an_ash_revenant_at_once():
    s = still("ash revenant", wielding="iron mace", carrying=["5 copper daggers"])
    assert "ash parts" not in said_over(s, "Fltal", 3)


# What is struck answers


@pytest.mark.parametrize(("material", "rots"), [("wooden", True), ("iron", False)])
def test_a_woodworm_rots_a_wooden_weapon_and_never_destroys_it(material, rots):
    s = still("woodworm", wielding=f"{material} quarterstaff")
    said_over(s, "Fl", 40)
    assert s.item("a").erosion.decay == 3 * rots


@pytest.mark.parametrize(
    ("weapon", "keys", "pricked"),
    [(None, "Fl", True), ("dagger", "Fl", True), ("mace", f"{KICK}l", True), ("mace", "Fl", False)],
)
def test_a_porcupine_pricks_whoever_comes_close(weapon, keys, pricked):
    assert ("quills" in still("porcupine", wielding=weapon).keys(keys).said) == pricked


def test_a_woodworm_eats_wood_off_the_floor():
    s = scene(HALL.replace("x..", "xc."), x="woodworm", c=["wooden club", "iron mace"])
    assert s.keys("s" * 25).pile("c") == ["mace"]


def test_a_porcupine_pricks_a_pet():
    assert "kitten gets too near the quills" in pitted("kitten", "porcupine").said


def test_an_iron_weapon_sticks_to_a_lodestone_crab_until_it_dies():
    s = still("lodestone crab", wielding="iron mace").until("Fl", lambda s: not s.you.pack)
    s.monster().hp = 1
    assert "mace" in s.keys("Fl").pile("x")


@pytest.mark.parametrize("weapon", ["copper mace", "cursed iron mace", "Mjollnir"])
def test_a_lodestone_crab_cannot_take_other_metal_a_welded_weapon_or_an_artifact(weapon):
    s = still("lodestone crab", wielding=weapon, alignment="neutral")
    assert "stick" not in said_over(s, "Fl", 12) and s.you.using("weapon")


@pytest.mark.parametrize(("material", "hits"), [("iron", True), ("copper", False)])
def test_an_iron_missile_cannot_miss_a_lodestone_crab(material, hits):
    s = still("lodestone crab", AHEAD, carrying=[f"{material} dagger"]).load(lands=False)
    assert (s.keys("tal").dealt > 0) == hits


@pytest.mark.parametrize(("material", "shocks"), [("iron", True), ("wooden", False)])
def test_a_verdigris_knight_shocks_through_metal_both_ways(material, shocks):
    struck = still("verdigris knight", wielding=f"{material} quarterstaff").keys("Fl").said
    striking = said_over(facing("verdigris knight", wielding=f"{material} quarterstaff"), "s", 4)
    assert ["A shock runs up" in text for text in (struck, striking)] == [shocks] * 2


@pytest.mark.parametrize(("material", "count"), [("iron", 2), ("wooden", 1)])
def test_quicksilver_splits_under_metal(material, count):
    s = still("quicksilver", wielding=f"{material} quarterstaff").keys("Fl")
    assert len(s.level.monsters) == count


def test_pitch_slows_whoever_strikes_it_for_a_while():
    s = still("pitch ooze", wielding="mace").keys("Fl")
    assert s.has("slow") and not s.keys("ssssssss").has("slow")


# What is felled


def test_fire_makes_a_pitch_ooze_explode_and_the_kill_is_the_heros():
    s = facing("pitch ooze", HALL, carrying=["wand of fire"]).freeze().load(ray_hits=True)
    assert "sheet of flame" in s.keys("zal").said and "You kill the pitch ooze" in s.said


def test_a_puffball_bursts_only_when_struck_from_beside():
    beside = facing("puffball", wielding="mace").keys("Fl")
    afar = facing("puffball", AHEAD, carrying=["dagger"]).keys("tal")
    assert (beside.has("confused"), beside.monster()) == (True, None)
    assert ("spores!" in afar.said, afar.monster()) == (False, None)


@pytest.mark.parametrize(
    ("keys", "weapon", "ends"),
    [("Fl", "axe", False), ("Fl", "mace", True), (f"{KICK}l", "axe", True), ("zal", "axe", True)],
)
def test_rattlebones_gets_up_unless_something_blunt_or_magic_fells_it(keys, weapon, ends):
    s = facing("rattlebones", carrying=["wand of striking"], wielding=weapon).freeze()
    s.monster().hp = 1
    assert (s.keys(keys).monster() is None) == ends


def test_a_hero_as_rattlebones_gets_up_once():
    s = in_form("rattlebones", BESIDE, x="wolf")
    s.monster().timed.clear()
    s.monster().stats = None
    s.wounded().until("s", lambda s: "pull yourself together" in s.said, most=3)
    assert s.wounded().until("s", lambda s: s.you.form != "rattlebones", most=3)


@pytest.mark.parametrize(
    ("name", "material"),
    [
        ("glass snail", "glass"),
        ("tallow imp", "wax"),
        ("mithril spider", "mithril"),
        ("verdigris knight", "copper"),
        ("obsidian sentinel", "glass"),
    ],
)
def test_it_leaves_something_of_its_material(name, material):
    s = killed(name)
    t = s.game.context()
    assert material in [item.material for item in s.floor]
    assert all(item.material in objects.legal_materials(t, t.kind(item)) for item in s.floor)


# What it does to gear


def test_a_clothes_moth_does_no_damage_and_rots_only_cloth():
    s = facing("clothes moth", wearing=["cloth robe", "leather gloves"])
    s.until("s", lambda s: s.item("a").erosion.decay == 3, most=400)
    assert (s.lost, s.item("b").erosion.decay) == (0, 0)


@shows("forages")
def test_a_clothes_moth_leaves_the_hero_for_a_light():
    s = facing("clothes moth", ROOM.replace("@....", "@x..c"), c="tallow candle")
    candle = s.floor[0]
    candle.lit = True
    s.keys("s" * 8)
    assert s.monster().spot == s.at("c") and "bites" not in said_over(s, "s", 5)


def test_a_magpie_takes_one_shiny_thing_and_flies():
    s = facing("magpie", carrying=["3 rubies", "dagger"], wearing=["ring of warning"])
    s.until("s", lambda s: "snatches" in s.said, most=3)
    assert s.has("fleeing", s.monster())
    s.keys("s" * 60)
    assert [item.quantity for item in s.you.pack] == [2, 1, 1]


def test_a_hero_as_a_magpie_snatches_too():
    s = in_form("magpie", BESIDE, x="gnome").toughen().arm("gold piece").keys("Fl")
    assert [item.kind for item in s.you.pack] == ["gold piece"]


@pytest.mark.parametrize(("name", "material"), [("gilding newt", "gold"), ("vitrifier", "glass")])
def test_gear_is_recast_only_into_what_it_can_be(name, material):
    s = facing(name, wielding="Excalibur", wearing=["iron helmet", "cloth robe"], hp=5000)
    s.until("s", lambda s: s.item("b").material == material)
    s.keys("s" * 15)
    assert [item.material for item in s.you.pack] == ["iron", material, "cloth"]


@pytest.mark.parametrize(
    ("name", "warning"),
    [("gilding newt", "turns to gold"), ("vitrifier", "turns to glass"), ("smelter", "molten")],
)
def test_what_ruins_gear_shows_so_from_a_distance(name, warning):
    assert warning in scene(HALL, x=name).keys("s").said


def test_a_shop_bills_for_what_is_gilded_in_the_heros_hands():
    s = store("iron mace", hp=5000).keys(",").load(**SURE)
    s.you.pack[-1].slot, s.you.stats = "weapon", None
    monsters.summon(s.game.context(), "gilding newt", s.you.spot)
    s.until("s", lambda s: s.you.using("weapon").material == "gold", most=60)
    assert len(s.shop().debts) == 1


def test_a_tame_newt_gilds_its_foes_gear():
    s = pitted("gilding newt", "soldier", gear=["iron helmet"])
    s.until("s", lambda s: victim(s).using("helmet").material == "gold", most=60)


def test_a_smelter_eats_armor_a_point_at_a_time_and_heals():
    s = facing("smelter", wearing=["+0 iron helmet"], traits=["fire-resistance"], hp=5000)
    s.monster().hp, s.monster().max_hp, seen = 1, 500, set()
    s.until("s", lambda s: seen.update(i.enchantment for i in s.you.pack) or not s.you.pack)
    assert -2 in seen and min(seen) == -2 and s.monster().hp >= 13


@pytest.mark.parametrize(
    ("wearing", "traits", "burns"),
    [
        ("iron helmet", [], True),
        ("wooden helmet", [], False),
        ("helmet", ["fire-resistance"], False),
    ],
)
def test_a_slag_hound_heats_metal_armor_from_two_squares(wearing, traits, burns):
    s = scene(ROOM.replace("@..", "@.x"), x="slag hound", wearing=[wearing], traits=traits)
    s.monster().movement = -1000
    assert ("scalding" in s.keys("s").said) == burns


@pytest.mark.parametrize(("weapon", "lost"), [("iron mace", True), ("rustproof iron mace", False)])
def test_rime_makes_metal_shatter(weapon, lost):
    s = facing("rime wight", wielding=weapon).toughen().load(shatters=True)
    s.until("s", lambda s: "Metal so cold could shatter" in s.said, most=4).keys("Fl")
    assert (not s.you.pack) == lost


def test_a_rime_wights_frost_melts_back_to_floor():
    s = scene(HALL, x="rime wight")
    s.monster().movement = -1000
    assert s.keys("s").terrain("x") == Terrain.ICE
    assert s.freeze().keys("s" * 31).terrain("x") == Terrain.FLOOR


def test_a_mithril_web_holds_even_a_giants_strength():
    s = facing("mithril spider", traits=["poison-resistance"], attributes={"str": 118})
    s.until("s", lambda s: s.you.trapped, most=3).freeze()
    assert s.keys("hh").you.spot == s.at("@") != s.keys("hhhh").you.spot


def test_roots_hold_for_a_few_turns_and_then_let_the_hero_walk_away():
    s = facing("thorn warden").until("s", lambda s: s.has("rooted"), most=20)
    assert s.keys("h").you.spot == s.at("@") != s.keys("hhh").you.spot


# Stunts


def pawing(**details):
    return scene(HALL, x="mountain ram", **details).until("s", lambda s: s.monster().mind.aim, 1)


@shows("winds-up")
def test_a_ram_warns_and_then_knocks_back_whoever_stays_in_line():
    s = pawing()
    assert "paws the ground" in s.said and not s.lost
    assert "slams into you" in s.keys("s").said and s.you.spot == s.at("@") - 1


def test_a_ram_that_is_dodged_dazes_itself_on_the_wall():
    s = pawing().keys("k")
    assert not s.lost and "dazed" in s.said and s.has("occupied", s.monster())


@pytest.mark.parametrize(
    ("traits", "warning"), [(["blind"], "hoof paw"), (["blind", "deaf"], "gather itself")]
)
def test_a_wind_up_is_told_to_the_blind_and_the_deaf(traits, warning):
    assert warning in pawing(traits=traits).said


def test_a_ram_never_knocks_anyone_into_lava():
    s = scene(HALL.replace(".@", "L@"), x="mountain ram").keys("ss")
    assert s.lost and s.you.spot == s.at("@")


def test_a_charge_goes_on_after_a_save():
    assert "slams into you" in pawing().reload().keys("s").said


def test_a_hero_as_a_ram_charges():
    s = in_form("mountain ram", HALL, x="jackal").toughen().keys("#monster\nl")
    assert s.dealt and (s.you.spot, s.monster().spot) == (s.at("x") - 1, s.at("x") + 2)


def test_a_tame_ram_charges_a_foe():
    s = scene(HALL.replace(".@...x.", "@.a...x"), a="tame mountain ram", x="jackal").toughen()
    s.monster("jackal").movement = -1000
    assert "slams into the jackal" in s.keys("ss").said


@pytest.mark.parametrize(("keys", "left"), [("ss", 2), ("hh", 3)])
def test_a_bell_toad_breaks_one_glass_thing_on_whoever_stays_near(keys, left):
    s = scene(BESIDE, x="bell toad", carrying=["3 potions of water"])
    s.until("s", lambda s: "swells" in s.said, most=20)
    assert s.keys(keys).item("a").quantity == left


def test_a_sentinels_crossed_blades_cut_whoever_strikes_and_a_step_back_avoids_the_sweep():
    s = facing("obsidian sentinel", wielding="mace")
    s.until("s", lambda s: "crosses" in s.said, most=20).keys("Fl")
    assert not s.dealt and "cut on them" in s.said
    assert "sweep apart" in s.keys("h").said and "slash you" not in s.said


# Habits


@shows("moves-unseen")
@pytest.mark.parametrize(("traits", "moves"), [([], False), (["blind"], True)])
def test_a_scarecrow_moves_only_unseen(traits, moves):
    s = scene(HALL, x="scarecrow", traits=traits).keys("sss")
    assert (s.monster().spot != s.at("x")) == moves


def test_a_hero_as_a_scarecrow_cannot_walk_under_a_foes_eye():
    s = in_form("scarecrow", HALL, x="gnome")
    s.monster().timed.clear()
    s.monster().stats = None
    assert "while you are watched" in s.keys("k").said and s.you.spot == s.at("@")


@shows("haunts")
def test_a_church_grim_goes_four_squares_from_its_ground_and_no_further():
    s = scene(HALL.replace(".@...x.....", "@.........x"), x="church grim").keys("s" * 15)
    assert steps_between(s.monster().spot, s.at("x")) <= 4 and not s.lost


def test_a_barrow_hound_leaves_the_hero_for_a_corpse_and_grows():
    s = facing("barrow hound", ROOM.replace("@...", "@x.c"), c="jackal corpse")
    level = s.monster().level
    assert "grows larger" in s.keys("ssss").said and s.monster().level == level + 1


def test_a_hero_as_a_barrow_hound_eats_bone_and_gains_no_experience_level():
    s = in_form("barrow hound", carrying=["bone dagger"])
    before = s.you.max_hp
    assert s.keys("ea").you.max_hp > before and s.you.level == 1


def test_a_tallow_imp_burns_itself_out_in_sight_of_a_foe():
    s = scene(HALL, x="tallow imp").freeze().keys("s" * 20)
    assert s.monster() is None and s.pile("x") == ["tallow candle"]


@shows("blocks-missiles")
@pytest.mark.parametrize(("shield", "blocked"), [(["small shield"], True), ([], False)])
def test_a_shieldbearer_covers_the_friend_beside_it(shield, blocked):
    picture = HALL.replace("x.", "xk")
    s = still("jackal", picture, k="kobold shieldbearer", carrying=["dagger"])
    guard = s.monster("kobold shieldbearer")
    guard.timed.clear()
    guard.pack, guard.movement = [], -1000
    assert (s.arm(*shield, who=guard).keys("tal").dealt == 0) == blocked


def test_a_standard_bearer_hastes_its_side_and_they_flee_when_it_falls():
    s = facing("standard bearer", ROOM.replace("@...", "@x.o"), o="hill orc", wielding="+50 mace")
    orc = s.monster("hill orc")
    orc.movement = -1000
    assert s.keys("s").has("fast", orc) and not s.has("fast")
    s.monster("standard bearer").hp = 1
    assert s.keys("Fl").has("fleeing", orc) and not s.keys("sss").has("fast", orc)


def test_a_standard_bearer_comes_with_its_band():
    s = scene()
    band = monsters.spawn_with_company(s.game.context(), SPECIES["standard bearer"], s.you.spot)
    assert [who.form for who in band] == ["standard bearer", *["hill orc"] * 3]


@shows("classless")
def test_a_level_that_asks_for_a_class_gets_none_that_only_shares_its_letter():
    t = scene(depth=25).game.context()
    assert {natives.of_class(t, "R").name for _ in range(40)} <= {"rust monster", "disenchanter"}


# All of them


def difficulty(species):
    """NetHack's formula."""
    n = bool(species.retinue) + (species.ac < 4) + (species.ac < 0) + (species.speed >= 18)
    n += species.attack_by("weapon") is not None
    for each in species.attacks:
        n += 1 + (each.method == "weapon" and "strong" in species.traits) + (each.dice.most > 23)
        n += 2 if each.harm.startswith("poison") else each.harm != "physical"
    return max(1, species.level + (-1 if n == 0 else n // 2 if n >= 6 else n // 3 + 1))


@pytest.mark.parametrize("name", NEW)
def test_its_difficulty_is_by_the_formula_and_its_colour_is_its_own(name):
    species = SPECIES[name]
    kin = [s for s in SPECIES.values() if s.symbol == species.symbol and s.frequency]
    assert species.difficulty == difficulty(species)
    assert [s.name for s in kin if s.colour == species.colour] == [name]


@pytest.mark.parametrize("hardest", [1, 3, 5, 10, 20])
def test_the_classic_species_are_most_of_what_is_met(hardest):
    classic = catalogue.load(rulesets.CLASSIC).species
    met = [each for each in SPECIES.values() if each.difficulty <= hardest]
    new = sum(each.frequency for each in met if each.name not in classic)
    assert 1 / 12 < new / sum(each.frequency for each in met) < 1 / 6


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('hide = [{ by = ["irn"] }]', "hide.*Did you mean 'iron'"),
        ('add-traits = ["winds-up"]', "stunt.*each need the other"),
        ('seeks = ["lit"]', "seeks.*forages"),
        ('triggers = [{ on = "turn", by = ["iron"], effect = "scare" }]', "triggers.*`struck`"),
        ('when-eaten = { kind = "recast", into = "gould" }', "Did you mean 'gold'"),
        ('when-eaten = { kind = "damage", dice = 1, per-piece = true }', "needs `wearing`"),
    ],
)
def test_a_mistake_in_a_packs_monster_is_named(tmp_path, line, complaint):
    with pytest.raises(ContentError, match=f"mine.toml.*{complaint}"):
        packs.with_packs(packs.write(tmp_path / "mine", packs.NAG + line))


@pytest.mark.soak
@pytest.mark.parametrize("name", NEW)
@pytest.mark.parametrize("traits", [[], ["blind", "deaf"], ["hallucinating"], ["levitation"]])
def test_it_fights_on_every_side(name, traits):
    kit = {"wielding": "iron mace", "wearing": ["iron helmet", "robe"], "traits": traits}
    crowd = ROOM.replace("@....", "@x.ao")
    s = scene(crowd, x=name, a=f"tame {name}", o="soldier", hp=5000, **kit)
    s.keys("ssFlFlhs" * 3).reload().keys("sss")
    assert hit_as(name).keys("sFls").ending is None


@pytest.mark.soak
@pytest.mark.parametrize("name", NEW)
def test_it_can_be_cancelled_stoned_and_wiped_out(name):
    things = ["wand of cancellation", "cockatrice corpse", "scroll of genocide"]
    s = facing(name, carrying=things, wearing=["leather gloves"], hp=5000).toughen()
    s.keys(f"szalwbFlFlssssssrc{name}\n\x1b\x1bs")
    assert s.ending is None
