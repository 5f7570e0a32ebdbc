import pytest

from palehorse.lookup import entries
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects
from palehorse.rules.queries.words import item_names
from palehorse.scenario.items import wished
from support.scenes import BESIDE, scene


@pytest.mark.parametrize(
    ("name", "weight", "price", "ac"),
    [
        ("chain mail", 300, 75, 5),
        ("mithril chain mail", 187, 375, 6),
        ("gold chain mail", 450, 450, 3),
        ("iron small shield", 80, 4, 2),
        ("wooden plate mail", 168, 480, 6),
        ("silver saber", 45, 225, 0),
        ("copper long sword", 42, 15, 0),
        ("plastic dagger", 2, 1, 0),
        ("wooden arrow", 1, 2, 0),
        ("gold helmet", 45, 60, 1),
        ("plastic helmet", 7, 3, 0),
        ("leather robe", 22, 83, 3),
        ("mithril dwarvish ring mail", 150, 600, 5),
        ("wooden elven dagger", 3, 3, 0),
        ("paper sack", 7, 1, 0),
        ("10 wooden arrows", 5, 2, 0),
        ("+2 silver long sword", 45, 105, 0),
    ],
)
def test_material_sets_weight_price_and_armor(name, weight, price, ac):
    t = scene().game.context()
    item = wished(t, name)
    item.contents = []
    figures = objects.weight(t, item), objects.price(t, item), objects.armor_points(t, item)
    assert figures == (weight, price, ac)


@pytest.mark.parametrize(
    ("shield", "ac"),
    [("rusty iron", 9), ("very rusty iron", 10), ("very rusty +2 iron", 8), ("iron", 8)],
)
def test_erosion_counts_down_from_the_materials_armor(shield, ac):
    assert scene(carrying=[f"{shield} small shield"]).keys("Wa").status.ac == ac


@pytest.mark.parametrize(
    ("wish", "shown"),
    [
        ("mithril chain mail", "an uncursed +0 mithril chain mail"),
        ("iron chain mail", "an uncursed +0 chain mail"),
        ("leather armor", "an uncursed +0 leather light armor"),
        ("mineral club", "a +0 stone club"),
        ("cloth high boots", "an uncursed +0 pair of cloth high boots"),
        (
            "2 cursed poisoned very rusty +3 darts named pointy",
            "2 cursed poisoned very rusty +3 darts named pointy",
        ),
    ],
)
def test_a_material_is_named_when_it_is_not_the_usual_one(wish, shown):
    assert scene(carrying=[wish], mode="debug").keys("#wizidentify\n").pack == [shown]


def test_no_name_has_two_material_words():
    t = scene().game.context()
    words = {material.adjective for material in t.catalogue.materials.values()}
    for kind in t.catalogue.objects.values():
        for material in objects.legal_materials(t, kind)[1:] if kind.name != "statue" else ():
            item = new_items.plain(t, kind.name)
            item.material, item.known.seen = material, True
            name = item_names.type_name(t, item)
            assert sum(word in words for word in name.split()) == 1 or "imitation" in name, name


def test_different_materials_do_not_stack():
    assert len(scene(carrying=["dagger", "silver dagger", "dagger"]).pack) == 2


def test_metal_armor_hampers_casting_by_its_own_material():
    def failure(suit):
        s = scene(wearing=[suit], spells=["identify"], xl=6)
        s.hero.skills.ranks["divination"] = 1
        return s.game.view.records.spells()[1].split()[-2]

    # Int 18, level 6, Basic, a level 3 spell: 104 x (20 - P) / 15 - P.
    assert failure("wooden plate mail") == "0%"
    assert failure("plate mail") == f"{100 - (104 * 9 // 15 - 11)}%"


# Density, price and AC.
FIGURES = """liquid 10 1 0, wax 15 1 1, vegetable 10 1 1, flesh 10 3 3, paper 5 2 1, cloth 10 3 2,
    leather 15 5 3, wood 30 8 4, bone 25 20 4, dragonhide 20 200 10, iron 80 10 5, metal 70 10 5,
    copper 85 10 4, silver 90 30 5, gold 120 60 3, platinum 120 80 4, mithril 50 50 6,
    plastic 20 3 3, glass 60 20 5, gemstone 55 500 7, mineral 70 10 6"""


@pytest.mark.parametrize("row", [row.split() for row in FIGURES.split(",")], ids=lambda r: r[0])
def test_each_of_the_21_materials_scales_plate_mail_by_its_own_figures(row):
    material, (density, price, ac) = row[0], map(int, row[1:])
    s = scene(wearing=[f"{material} plate mail"])
    assert f"You carry {450 * density // 80};" in s.keys("\x18").screen
    assert objects.price(s.game.context(), s.item("a")) == 60 * price
    assert s.status.ac == 10 - (7 + ac - 5)


def test_a_poor_material_gives_no_armor_but_a_metal_always_gives_a_point():
    assert scene(wearing=["paper helmet"]).status.ac == 10
    assert scene(wearing=["gold helmet"]).status.ac == 9


def test_names_have_lost_their_material_words():
    s = scene(carrying=["iron saber", "brass lantern", "tin whistle"], mode="debug")
    assert s.keys("#wizidentify\n").pack == [
        "a +0 saber",
        "an uncursed lantern",
        "an uncursed pea whistle",
    ]


def test_a_material_shows_in_the_name_and_colour_only_once_seen():
    s = scene(at_hero="gold orcish dagger", traits=["blind"]).keys(",")
    assert s.pack == ["a crude dagger"]
    s = scene(BESIDE, x="gold orcish dagger")
    assert s.game.view.chart.glyphs()[s.at("x")].colour == "yellow"
    assert s.keys("l,").pack == ["a gold crude dagger"]


def test_a_containers_contents_and_a_statue_are_not_scaled():
    s = scene(carrying=["empty paper sack", "dagger"], mode="debug").keys("aasb#wizidentify\n")
    assert "You carry 17;" in s.keys("\x18").screen
    assert "You carry 15;" in scene(carrying=["gold statue of a newt"]).keys("\x18").screen


def test_the_same_item_weighs_and_costs_the_same_by_wish_or_by_a_change_of_material():
    named = scene(carrying=["wooden elven broadsword"]).keys("CiaOrcrist\n")
    wished_for = scene(carrying=["Orcrist"])
    made = [entries.figures(s.game.context(), s.item("a")) for s in (named, wished_for)]
    assert made[0] == made[1] and made[0].weight == 70
