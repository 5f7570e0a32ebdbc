from collections import Counter

import pytest
from msgspec.structs import replace
from pytest import approx

from palehorse.content import catalogue
from palehorse.content.schema.roles import KitItem
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.rules.core import items
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects
from support.scenes import BESIDE, ESC, scene

METAL = {"iron": 81, "wood": 6, "copper": 5, "silver": 2} | dict.fromkeys(
    ("mithril", "gold", "bone", "glass", "platinum", "plastic"), 1
)
SHINY = {
    "silver": 30,
    "copper": 22,
    "gold": 12,
    "iron": 12,
    "glass": 10,
    "mithril": 7,
    "metal": 5,
    "platinum": 2,
}
WOOD = {"wood": 80, "mineral": 10, "iron": 5, "bone": 3, "copper": 1, "silver": 1}
LISTS = {
    "long sword": METAL,
    "athame": METAL | {"metal": 75, "iron": 6},
    "pick-axe": {k: n for k, n in METAL.items() if k not in ("glass", "plastic")} | {"iron": 83},
    "amulet of ESP": SHINY,
    "shield of reflection": SHINY,
    "boomerang": {
        "wood": 75,
        "iron": 7,
        "mithril": 5,
        "copper": 4,
        "bone": 4,
        "silver": 2,
        "plastic": 2,
        "gold": 1,
    },
    "elven helm": {"leather": 70, "copper": 20, "wood": 10},
    "oil lamp": {"copper": 80, "silver": 6, "iron": 5, "mithril": 5, "gold": 3, "platinum": 1},
    "tooled horn": {"bone": 70, "copper": 10, "mithril": 8, "wood": 5, "silver": 5, "gold": 2},
    "statue": {"mineral": 95, "copper": 4, "gold": 1},
    "figurine": {
        "mineral": 40,
        "wood": 30,
        "bone": 10,
        "plastic": 5,
        "glass": 5,
        "metal": 5,
        "copper": 4,
        "gold": 1,
    },
    "elven dagger": {"copper": 70, "wood": 20, "mithril": 5, "silver": 3, "gold": 2},
    "dwarvish helm": {
        "iron": 85,
        "mithril": 10,
        "copper": 2,
        "silver": 1,
        "gold": 1,
        "platinum": 1,
    },
    "orcish dagger": {"iron": 80, "bone": 8, "wood": 7, "mineral": 5},
    "quarterstaff": WOOD,
    "sack": {"cloth": 80, "leather": 10, "plastic": 7, "paper": 3},
    "robe": {"cloth": 83, "leather": 10, "plastic": 7},
    "low boots": {"leather": 76, "cloth": 17, "plastic": 7},
    "bullwhip": {"leather": 100},
    "elven boots": {"leather": 100},
    "leather drum": {"leather": 100},
    "towel": {"cloth": 100},
    "land mine": {"iron": 100},
    "Amulet of Yendor": {"mithril": 100},
}


@pytest.mark.parametrize("name", LISTS)
def test_generated_materials_match_their_list(name):
    t, made = scene().game.context(), 2500
    counts = Counter(new_items.random_material(t, t.catalogue.objects[name]) for _ in range(made))
    assert set(counts) == set(LISTS[name])
    for material, percent in LISTS[name].items():
        p = percent / 100
        assert counts[material] == approx(p * made, abs=4 * (made * p * (1 - p)) ** 0.5 + 0.1)


@pytest.mark.either
def test_the_dungeon_holds_objects_of_other_materials_than_their_base():
    s, odd = scene(mode="debug"), set()
    for depth in range(4, 22):
        t = s.keys(f"#wizlevelport\n{depth}\n{ESC}").game.context()
        found = [where.item for where in items.everything(t)]
        odd |= {i.material for i in found if i.material != objects.base_material(t, t.kind(i)).name}
        assert all(i.artifact or i.material in objects.legal_materials(t, t.kind(i)) for i in found)
    assert len(odd) >= 3


@pytest.mark.either
def test_no_silver_is_rolled_in_gehennom():
    t = scene(flags=["inferno"]).game.context()
    assert "silver" not in {new_items.make(t, "amulet of ESP").material for _ in range(200)}


def wish(text, mode, seed=0):
    if mode == "debug":
        return scene(mode=mode, seed=seed).keys(f"#wizwish\n{text}\n")
    return scene(carrying=["wand of wishing"], seed=seed).keys(f"za{text}\n")


def test_a_wish_chooses_the_material_only_in_debug_mode():
    assert wish("silver dagger", "debug").you.pack[-1].material == "silver"
    assert {wish("silver dagger", "normal", n).you.pack[-1].material for n in range(15)} == {"iron"}


def test_debug_mode_grants_an_illegal_material_with_a_notice_but_never_changes_an_artifact():
    assert "never makes that of paper" in wish("paper dagger", "debug").said
    assert wish("silver Sunsword", "debug").item("a").material == "gold"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("wax candle", "wax candle"),
        ("silver dragon scales", "silver dragon scales"),
        ("copper ring mail", "ring mail"),
        ("leather armor", "light armor"),
        ("glass orb", "crystal ball"),
        ("gold piece", "gold piece"),
    ],
)
def test_a_material_word_may_be_part_of_a_name(text, kind):
    assert wish(text, "debug").you.pack[-1].kind == kind


def test_an_iron_ring_is_whichever_ring_looks_like_iron():
    assert wish("iron ring", "debug").pack == ["an iron ring"]


@pytest.mark.parametrize(
    ("name", "material"),
    [
        ("Sunsword", "gold"),
        ("the Platinum Yendorian Express Card", "platinum"),
        ("Sting", "copper"),
        ("Orcrist", "copper"),
        ("Stormbringer", "metal"),
        ("Magicbane", "metal"),
        ("Demonbane", "silver"),
        ("Grayswandir", "silver"),
        ("Werebane", "silver"),
        ("the Mitre of Holiness", "silver"),
        ("the Sceptre of Might", "metal"),
        ("the Eye of the Aethiopica", "metal"),
        ("Excalibur", "iron"),
        ("saber", "iron"),
        ("runesword", "metal"),
        ("athame", "metal"),
        ("amulet of reflection", "metal"),
        *(
            (f"elven {w}", "copper")
            for w in ("arrow", "spear", "dagger", "short sword", "broadsword", "bow")
        ),
    ],
)
def test_artifacts_and_base_types_have_their_fixed_material(name, material):
    assert {wish(name, "debug", seed).item("a").material for seed in range(4)} == {material}


def test_naming_sting_turns_it_to_copper_and_clears_its_burns():
    s = scene(carrying=["burnt wooden elven dagger"]).keys("CiaSting\n")
    assert (s.item("a").artifact, s.item("a").material, s.item("a").erosion.wear) == (
        "Sting",
        "copper",
        0,
    )


@pytest.mark.parametrize(
    ("look", "material"),
    [
        *((look, "metal") for look in ("twisted", "wire", "engagement", "shiny")),
        ("iron", "iron"),
        ("steel", "iron"),
    ],
)
def test_only_the_iron_and_steel_rings_are_still_iron(look, material):
    s = scene(carrying=["ring of stealth"], race="elf").looks("ring of stealth", look).keys("Par")
    assert (s.item("a").material, s.lost > 0) == (material, material == "iron")


@pytest.mark.parametrize(("race", "hated"), [("elf", "iron"), ("vampire", "silver")])
def test_no_hero_starts_with_a_material_that_they_hate(race, hated):
    for seed in range(60):
        game, _ = Game.start(Setup(seed, race=race))
        assert hated not in [item.material for item in game.world.you.pack]


def test_iron_in_an_elfs_kit_becomes_copper(monkeypatch):
    roles = catalogue.load().roles
    armed = replace(roles["Wizard"], kit=(KitItem(kind="long sword"),))
    monkeypatch.setitem(roles, "Wizard", armed)
    swords = [Game.start(Setup(1, race=race))[0].world.you.pack[0] for race in ("elf", "human")]
    assert [sword.material for sword in swords] == ["copper", "iron"]


def born_with(species, games=40):
    s = scene(mode="debug")
    for _ in range(games):
        s.level.monsters.clear()
        yield from s.keys(f"#wizgenesis\n{species}\n").monster().pack


def test_a_monster_is_not_born_with_gear_that_it_hates():
    assert "iron" not in {item.material for item in born_with("Woodland-elf")}
    assert "silver" not in {item.material for item in born_with("water demon", 150)}


def test_a_hobbits_elven_mail_is_mithril():
    suits = [item for item in born_with("hobbit", 80) if item.kind == "elven ring mail"]
    assert {suit.material for suit in suits} == {"mithril"}


def drops(golem, seed, weapon="+99 long sword"):
    s = scene(BESIDE, x=golem, wielding=weapon, seed=seed).freeze().load(lands=True)
    return s.until("Fl", lambda s: s.monster() is None).floor


@pytest.mark.parametrize(
    ("golem", "material", "least", "most", "usual"),
    [
        ("iron", "iron", 2, 12, {"iron chain"}),
        ("wood", "wood", 2, 8, {"quarterstaff", "small shield", "club"}),
        ("leather", "leather", 2, 8, {"light armor"}),
        ("paper", "paper", 1, 4, {"scroll of blank paper"}),
        ("glass", "glass", 2, 8, {"worthless piece of red glass"}),
        ("gold", "gold", 1, 8, {"gold piece"}),
    ],
)
def test_a_golem_falls_into_objects_of_its_own_material(golem, material, least, most, usual):
    heaps = [drops(f"{golem} golem", seed) for seed in range(60)]
    kinds = {item.kind for heap in heaps for item in heap}
    assert {item.material for heap in heaps for item in heap} == {material}
    assert all(len(heap) <= most and sum(i.quantity for i in heap) >= least for heap in heaps)
    assert usual <= kinds and (len(kinds - usual) >= 3 or golem == "paper")
    banned = [k for k in kinds if k.startswith(("potion", "scroll", "spellbook"))]
    assert set(banned) <= {"scroll of blank paper"}


def test_a_glass_golem_can_leave_a_wand():
    assert any(i.kind.startswith("wand") for n in range(250) for i in drops("glass golem", n))


@pytest.mark.parametrize("golem", ["wood golem", "paper golem"])
def test_a_golem_burnt_up_by_fire_brand_leaves_nothing(golem):
    assert drops(golem, 0, "+99 Fire Brand") == []


def test_stone_and_clay_golems_leave_a_statue_and_rocks():
    assert [(i.kind, i.species) for i in drops("stone golem", 0)] == [("statue", "stone golem")]
    (rocks,) = drops("clay golem", 0)
    assert rocks.kind == "rock" and 50 <= rocks.quantity <= 69
