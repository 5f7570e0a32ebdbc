"""The encyclopedia tells no more of a thing than its name already has."""

from collections import defaultdict

import pytest

from palehorse.content import catalogue
from palehorse.content.lore import Subject
from palehorse.rules.core import knowledge
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects
from palehorse.rules.queries.words import item_names
from palehorse.view import recognition
from support.scenes import AHEAD, BESIDE, ESC, scene


def page(s, keys):
    """The whole of it, and not only its first screen."""
    console = s.keys(keys).interface.console
    text = [line.text for line in getattr(console.control, "lines", ())] or s.screen
    s.keys(ESC * 2)
    return text


def stranger(**staging):
    s = scene(**staging)
    s.world.discoveries.known.clear()
    s.world.discoveries.artifacts.clear()
    for item in s.you.pack:
        item.known.enchantment = item.known.contents = False
    return s


def every_object(t):
    for name, kind in t.catalogue.objects.items():
        for material in objects.legal_materials(t, kind):
            item = new_items.plain(t, name)
            item.material = material
            yield item
        for species in ("newt", "cockatrice") * bool(kind.of_species):
            item = new_items.plain(t, name)
            item.species = species
            yield item
    for name, artifact in t.catalogue.artifacts.items():
        item = new_items.plain(t, artifact.base)
        item.artifact, item.material = name, artifact.material
        yield item


@pytest.mark.parametrize("seen", [True, False], ids=["seen", "unseen"])
@pytest.mark.parametrize("types", ["unknown", "called", "known"])
def test_things_with_one_name_have_one_entry_whatever_they_are(seen, types):
    t, by_name = stranger().game.context(), defaultdict(set)
    found = t.world.discoveries
    found.known += t.catalogue.objects if types == "known" else ()
    found.called |= dict.fromkeys(t.catalogue.objects if types == "called" else (), "iron")
    for item in every_object(t):
        item.known.seen, kind = seen, t.kind(item)
        subjects = recognition.of_item(t, item)
        by_name[kind.category, item_names.type_name(t, item)].add(tuple(subjects))
        is_masked = (kind.shuffled or kind.appearance) and "known" not in kind.tags
        if is_masked and not (seen and types == "known"):
            assert subjects[0].kind == "looks", item.kind
    told_apart = {name: each for name, each in by_name.items() if len(each) > 1}
    # A name that the player gave may cover a look that the map still shows.
    assert {name for name in told_apart if " called " not in name[1]} == set()


def test_every_identified_object_has_its_own_entry():
    t = stranger().game.context()
    for item in every_object(t):
        knowledge.identify(t, item)
        own = ("artifacts", item.artifact) if item.artifact else ("objects", item.kind)
        assert Subject(*own) in recognition.of_item(t, item)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("potion of healing", "potion of sickness"),
        ("scroll of scare monster", "scroll of amnesia"),
        ("ruby", "worthless piece of red glass"),
        ("luckstone", "loadstone"),
        ("Amulet of Yendor", "cheap plastic imitation of the Amulet of Yendor"),
        ("magic lamp", "oil lamp"),
        ("bag of holding", "bag of tricks"),
        ("cockatrice egg", "killer bee egg"),
        ("tin of spinach", "tin of newt meat"),
        ("Excalibur", "iron long sword"),
    ],
)
def test_two_unidentified_things_read_alike_in_the_pack(one, other):
    s = stranger(carrying=[one, other])
    s.item("b").name = s.item("a").name
    assert page(s, "/ia") == page(s, "/ib") == page(s, "ia/") == page(s, "ib/")
    assert isinstance(page(s, "/ia"), list)


def test_a_scroll_on_the_floor_is_only_a_scroll_until_it_is_known():
    s = stranger(picture=AHEAD, x="scroll of scare monster")
    assert page(s, "//o.")[1:] == page(s, "/mscroll\n")[1 : len(page(s, "//o."))]
    s.world.discoveries.known.append("scroll of scare monster")
    s.level.memory.items[s.at("x")].known.seen = True
    assert page(s, "//o.")[1:] == page(s, "/mscare monster\n")[1:]


@pytest.mark.parametrize(("hidden", "plain"), [("bear trap", "floor"), ("secret-door", "wall")])
def test_what_has_not_been_found_reads_as_what_hides_it(hidden, plain):
    assert page(scene(BESIDE, x=hidden), "//l.") == page(scene(BESIDE, x=plain), "//l.")


def test_a_mimic_reads_as_what_it_passes_for():
    s = scene(AHEAD, x="giant mimic").freeze()
    t, mimic = s.game.context(), s.monster()
    s.give("hidden", who=mimic)
    mimic.disguise, mimic.facade = new_items.plain(t, "boulder"), 0
    s.keys("s")
    assert s.game.view.chart.subjects_at(mimic.spot) == [("objects", "boulder")]
    mimic.disguise = None
    assert s.game.view.chart.subjects_at(mimic.spot) == []


def test_a_shapeshifter_reads_as_its_shape():
    s = scene(AHEAD, x="chameleon").freeze()
    s.monster().form, s.monster().stats = "jackal", None
    assert s.game.view.chart.subjects_at(s.at("x")) == [("monsters", "jackal")]


def test_a_veiled_rider_has_no_entry():
    def sensed(name):
        s = scene(AHEAD, x=name, riders="evilhack", traits=["blind", "telepathy"]).freeze()
        s.world.discoveries.faces.clear()
        assert "Rider" in s.game.view.chart.describe(s.at("x"))
        return s.game.view.chart.subjects_at(s.at("x"))

    assert sensed("Death") == sensed("Famine") == []


@pytest.mark.parametrize("thing", ["jackal", "apple", "seen pit", "water"])
def test_nothing_on_the_map_has_an_entry_under_hallucination(thing):
    s = scene(BESIDE, x=thing, at_hero="apple").freeze().give("hallucinating", 100).keys(":")
    chart = s.game.view.chart
    assert chart.subjects_at(s.at("x")) == chart.subjects_underfoot() == []
    assert isinstance(page(s, "//l."), str)


def test_the_catalogue_is_all_that_a_page_by_name_draws_on():
    first = next(iter(catalogue.load().appearances["potions"]))
    pages = [page(scene(seed=seed), f"/m{first} potion\n") for seed in (0, 1)]
    assert pages[0] == pages[1]
