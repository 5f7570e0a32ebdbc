from collections import Counter

import pytest

from palehorse.content import catalogue
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import item_names, objects
from support.scenes import scene, wished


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
    t = scene().game.turn()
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
    t = scene().game.turn()
    words = {material.adjective for material in t.catalogue.materials.values()}
    for kind in t.catalogue.objects.values():
        for material in objects.legal_materials(t, kind)[1:] if kind.name != "statue" else ():
            item = new_items.plain(t, kind.name)
            item.material, item.seen = material, True
            name = item_names.type_name(t, item)
            assert sum(word in words for word in name.split()) == 1 or "imitation" in name, name


def test_different_materials_do_not_stack():
    assert len(scene(carrying=["dagger", "silver dagger", "dagger"]).pack) == 2


def test_new_objects_take_their_materials_from_their_list():
    t = scene().game.turn()
    made = Counter(new_items.make(t, "amulet of ESP").material for _ in range(3000))
    assert made["silver"] / 3000 == pytest.approx(0.30, abs=0.03)
    assert made["copper"] / 3000 == pytest.approx(0.22, abs=0.03)
    assert set(made) <= set(catalogue.load().materials)
    assert "iron" not in {new_items.make(t, "elven dagger").material for _ in range(300)}


def test_metal_armor_hampers_casting_by_its_own_material():
    def failure(suit):
        s = scene(wearing=[suit], spells=["identify"], xl=6)
        s.hero.skills["divination"] = 1
        return s.game.view.records.spells()[1].split()[-2]

    # Int 18, level 6, Basic, a level 3 spell: 104 x (20 - P) / 15 - P.
    assert failure("wooden plate mail") == "0%"
    assert failure("plate mail") == f"{100 - (104 * 9 // 15 - 11)}%"
