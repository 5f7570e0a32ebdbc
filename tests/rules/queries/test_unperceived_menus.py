"""Two scenes that differ only in what the hero cannot perceive have the same menus and map."""

import pytest

from support.places import store
from support.scenes import AHEAD, BESIDE, ESC, ROOM, scene
from support.senses import CONTENT, impaired

LISTS = ["i", "ia", "IX", "D", "*", "\\", "#overview\n", "#name\noa", "\x06a\n"]
FLOOR = [":", ";.", "e", "#name\nf.", "h"]
PROMPTS = [*"aqrzwWPQE", "#rub\n", "#dip\n", "#invoke\n"]
AFAR = [";lll.", ";m.", ";o.", "#name\nflll.", "\x06a\n", "#overview\n"]


def data(s):
    view, there = s.game.view, s.you.spot + 3
    chart = view.chart
    return {
        "glyphs": {spot: each for spot, each in enumerate(chart.glyphs()) if each.symbol != " "},
        "described": [chart.describe(spot) for spot in range(s.you.spot, there + 1)],
        "pack": (view.pack(), view.inventory()),
        "types": [view.records.subjects_of(item.letter) for item in s.you.pack],
        "lying": [view.lying_at(spot) for spot in view.heaps()],
        "monsters": (view.monsters(), view.is_threatened, chart.weapon_at(there)),
        "marks": (chart.traps(), chart.boulders(), chart.unseen()),
    }


def shown(s, menus):
    screens = {}
    for keys in menus:
        screens[keys] = s.keys(keys).screen
        s.keys(ESC * 3)
    return screens | data(s)


def assert_alike(one, other, menus):
    first, second = shown(one, menus), shown(other, menus)
    for name in first:
        assert first[name] == second[name], repr(name)


def twins():
    """Each type beside the first that feels the same. One pair of each feel is quick."""
    firsts, sampled = {}, set()
    for name, kind in CONTENT.objects.items():
        by_class = kind.category in ("potion", "scroll", "spellbook", "ring", "wand", "amulet")
        gem = kind.category == "gem" and f"gem {kind.material == 'mineral'}"
        feel = kind.felt or gem or (kind.category if by_class else kind.appearance)
        if "known" in kind.tags or not feel or firsts.setdefault(feel, name) == name:
            continue
        quick = feel not in sampled or "unique" in kind.tags
        yield pytest.param(firsts[feel], name, marks=[] if quick else [pytest.mark.soak])
        sampled.add(feel)


def groping(name, known=()):
    s = impaired("blind", carrying=[name], at_hero=[name])
    s.world.discoveries.known[:] = known
    s.level.memory.items.clear()
    return s.keys("s")


@pytest.mark.parametrize(("one", "other"), list(twins()))
def test_the_blind_cannot_tell_apart_objects_that_feel_alike(one, other):
    known = [one, other]
    assert_alike(groping(one, known), groping(other, known), LISTS + PROMPTS + FLOOR)


@pytest.mark.parametrize("kind", ["dagger", "helmet"])
def test_the_blind_cannot_tell_a_material_by_its_colour(kind):
    assert_alike(groping(f"iron {kind}"), groping(f"copper {kind}"), LISTS + FLOOR)


def test_the_blind_cannot_tell_what_is_in_a_chest():
    def looting(name):
        s = impaired("blind", at_hero=["unlocked chest"], carrying=[name])
        s.floor[0].box.trapped = False
        s.floor[0].contents[:] = [s.you.pack.pop()]
        return s.keys("s")

    assert_alike(
        looting("potion of healing"), looting("potion of acid"), ["#loot\ny:", "#loot\nyo"]
    )


def test_a_bill_does_not_tell_the_blind_which_gem_is_glass():
    s = store("worthless piece of red glass", traits=["blind"])
    s.floor[-1].known.seen = False
    s.world.discoveries.known.append("worthless piece of red glass")
    price = next(row for row in s.keys(",").pack if "unpaid" in row).split("unpaid, ")[1]
    assert int(price.split()[0]) > 100


def test_a_shop_tells_the_blind_no_look():
    s = store("potion of healing", traits=["blind"]).looks("potion of healing", "pink")
    for item in s.floor:
        item.known.seen = False
    s.level.memory.items.clear()
    screens = shown(s, [":", ",", "Iu", "p", "$", "\\", "\x06potion\n"])
    assert "unpaid" in screens["Iu"] and "pink" not in str(screens)


def test_the_blind_cannot_tell_whether_a_floor_is_lit():
    assert_alike(*(impaired("blind", lit=lit).keys("llh") for lit in (True, False)), [";."])


def test_the_blind_cannot_tell_an_engulfer_by_its_colour():
    def inside(name):
        s = impaired("blind", BESIDE, x=name).load(lands=True)
        return data(s.until("s", lambda s: s.you.engulfed, most=20))

    assert inside("ice vortex") == inside("fire vortex")


@pytest.mark.parametrize(
    ("state", "one", "other"),
    [
        ("blind", "jackal", "floor"),
        ("blind", "apple", "floor"),
        ("blind", "fountain", "floor"),
        ("telepathic", "kobold zombie", "floor"),
        ("hallucinating", "hostile jackal", "peaceful jackal"),
        ("hallucinating", "hostile jackal", "tame jackal"),
        ("hallucinating", "hostile jackal", "asleep jackal"),
        ("hallucinating", "apple", "long sword"),
        ("hallucinating", "potion of healing", "wand of death"),
        ("hallucinating", "seen pit", "seen web"),
        ("invisible", "invisible stalker", "floor"),
    ],
)
def test_what_lies_across_the_room_is_not_given_away(state, one, other):
    scenes = [impaired(state, AHEAD, x=each.removeprefix("invisible ")) for each in (one, other)]
    for s in scenes:
        for item in s.floor:
            item.id = 900  # what it is taken for goes by this
        s.level.memory.items.clear()
        s.freeze().keys("s")
    assert_alike(*scenes, AFAR)


def test_a_hallucinating_hero_cannot_pick_out_a_boulder():
    assert impaired("hallucinating", AHEAD, x="boulder").game.view.chart.boulders() == []


def test_the_blind_cannot_tell_apart_a_heap_as_they_pick_it_up():
    one, other = (impaired("blind", at_hero=[f"potion of {x}", "apple"]) for x in ("oil", "acid"))
    assert one.keys(",").screen == other.keys(",").screen and "a potion" in one.screen


def test_telepathy_shows_neither_a_saddle_nor_a_weapon():
    bare, laden = (impaired("telepathic", AHEAD, x="pony") for _ in range(2))
    laden.arm("saddle").monster().pack[0].slot = "saddle"
    assert data(bare) == data(laden)


def test_a_hallucinating_hero_is_not_told_what_a_monster_wields():
    bare, armed = (impaired("hallucinating", AHEAD, x="gnome") for _ in range(2))
    armed.arm("dagger").monster().pack[0].known.seen = True
    assert data(bare) == data(armed)


def test_a_warning_is_of_no_use_to_a_hallucinating_hero():
    def digits(name):
        s = impaired("hallucinating", AHEAD, x=name, lit=False, traits=["warning"]).freeze()
        return [s.keys("s").symbol("x") for _ in range(6)]

    assert digits("iron golem") == digits("ettin zombie")


def test_an_invisible_hero_is_not_drawn_but_can_look_at_their_square():
    s = impaired("invisible", ROOM, at_hero="apple").keys("s")
    assert s.game.view.chart.glyphs()[s.you.spot].symbol == "%"
    assert s.game.view.chart.describe(s.you.spot).startswith("you,")


def test_sound_eyes_tell_all_of_these_apart():
    for one, other in (("hostile jackal", "tame jackal"), ("seen pit", "seen web")):
        assert data(scene(AHEAD, x=one)) != data(scene(AHEAD, x=other))
