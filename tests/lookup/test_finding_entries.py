"""The encyclopedia finds a thing by whatever a player would call it."""

import pytest

from palehorse.content import catalogue, lore, rulesets
from palehorse.content.rulesets import CLASSIC, USUAL
from palehorse.lookup import encyclopedia
from palehorse.lookup.finding import find
from palehorse.rules.queries.places import depths
from support.scenes import scene


def exact(text, ruleset=USUAL):
    return [f"{kind}: {name}" for kind, name in find(ruleset, text).exact]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fountain", "terrain: fountain"),
        ("  The FOUNTAINS ", "terrain: fountain"),
        ("an umber hulk", "monsters: umber hulk"),
        ("fire vortices", "monsters: fire vortex"),
        ("a peaceful gnome lord", "monsters: gnome lord"),
        ("grey ooze", "monsters: gray ooze"),
        ("Gray-elf", "monsters: Grey-elf"),
        ("yellow moulds", "monsters: yellow mold"),
        ("human werewolf", "monsters: werewolf (human)"),
        ("Nazgûl", "monsters: Nazgul"),
        ("Carnarvon", "monsters: Lord Carnarvon"),
        ("Rodney", "monsters: Wizard of Yendor"),
        ("scare monster", "objects: scroll of scare monster"),
        ("scrolls of enchant armour", "objects: scroll of enchant armor"),
        ("force bolt", "objects: spellbook of force bolt"),
        ("blessed greased +2 GDSM", "objects: gray dragon scale mail"),
        ("holy water", "objects: potion of water"),
        ("wakizashi", "objects: short sword"),
        ("sake", "objects: potion of booze"),
        ("orb of fate", "artifacts: The Orb of Fate"),
        ("scepter of might", "artifacts: The Sceptre of Might"),
        ("wooden", "materials: wood"),
        ("Val", "roles: Valkyrie"),
        ("priestess", "roles: Priest"),
        ("the lady", "gods: The Lady"),
        ("void", "gods: the Void"),
        ("mines end", "places: Mines' End"),
        ("the drowned city", "places: drowned city"),
        ("Famine's shadow", "omens: famine"),
        ("Elbereth", "terrain: engraving"),
        ("bear trap", "traps: bear trap"),
        ("beartrap", "objects: beartrap"),
        ("\\", "terrain: throne"),
        ("3 uncursed ruby potions", "looks: potion"),
        ("scroll labelled ANYTHING AT ALL", "looks: scroll"),
        ("wand called zappy", "looks: wand"),
        ("red gem", "looks: gem"),
        ("gray stones", "looks: gray stone"),
    ],
)
def test_the_likeliest_entry_comes_first(typed, meant):
    assert exact(typed)[0] == meant


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("gnome", ["monsters", "races"]),
        ("wizard", ["roles", "monsters"]),
        ("Oracle", ["monsters", "places"]),
        ("Death", ["monsters", "omens"]),
        ("newt corpse", ["monsters", "objects"]),
        ("silver saber", ["objects", "materials"]),
    ],
)
def test_a_name_of_several_things_finds_them_all(typed, kinds):
    assert [each.kind for each in find(USUAL, typed).exact] == kinds


@pytest.mark.parametrize("ruleset", [USUAL, CLASSIC, rulesets.named("evilhack")])
def test_every_entry_is_found_by_its_own_title(ruleset):
    for subjects in encyclopedia.contents(ruleset).values():
        for subject in subjects:
            found = find(ruleset, encyclopedia.title(ruleset, subject))
            assert subject in (*found.exact, *found.related) and not found.complaint


def test_every_name_that_wizlevelport_takes_leads_to_a_place():
    t = scene().game.context()
    for name in depths.named_places(t):
        found = find(USUAL, name)
        assert "places" in [each.kind for each in (*found.exact, *found.related)], name
    assert not any(find(USUAL, name).complaint for name in t.catalogue.themed_rooms)


def test_every_alias_means_something():
    assert [name for name in lore.aliases(catalogue.load()) if not exact(name)] == []


def test_every_shuffled_look_leads_to_its_class():
    content = catalogue.load()
    for look in content.appearances["potions"]:
        assert exact(f"{look} potion") == ["looks: potion"]
    for look in content.appearances["rings"]:
        assert exact(f"{look} ring") == ["looks: ring"]


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("dragon", {"red dragon", "baby red dragon", "red dragon scales", "Dragon's Lair"}),
        ("d", {"jackal", "hell hound"}),
        ("^", {"pit", "magic portal"}),
        ("gods", {"Moloch", "Odin"}),
    ],
)
def test_a_part_of_a_name_or_a_symbol_lists_what_has_it(typed, among):
    found = find(USUAL, typed)
    assert among <= {each.name for each in found.related} and not (found.exact or found.complaint)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fountian", "fountain"),
        ("excalibar", "Excalibur"),
        ("sokobon", "Sokoban"),
        ("scare monstr", "scroll of scare monster"),
        ("Quetzal", "Quetzalcoatl"),
        ("mithrill", "mithril"),
    ],
)
def test_a_near_miss_is_met_with_what_was_meant(typed, meant):
    found = find(USUAL, typed)
    assert typed in found.complaint and found.related[0].name == meant


@pytest.mark.parametrize("typed", ["xyzzyq", "???", "\x1b[2J", "李", "q" * 5000, "(((", "- -"])
def test_nonsense_gets_a_short_complaint_and_no_guess(typed):
    found = find(USUAL, typed)
    assert found.complaint.isprintable() and 0 < len(found.complaint) < 200 and not found.related


@pytest.mark.parametrize("typed", ["magpies", "forge", "the Stables", "Famine's shadow", "rotunda"])
def test_the_classic_game_says_why_it_lacks_a_thing(typed):
    assert exact(typed) and "classic game leaves out" in find(CLASSIC, typed).complaint


def test_what_a_ruleset_brings_is_said_to_need_it():
    assert "evilhack" in find(USUAL, "Red Horse").complaint
    assert exact("Black Mother", rulesets.named("dnethack")) == ["gods: the Black Mother"]


@pytest.mark.parametrize("name", ["boulder", "Amulet of Yendor"])
def test_a_name_that_an_object_shares_with_its_class_or_look_finds_both(name):
    found = find(USUAL, name).exact
    assert [tuple(each) for each in found] == [("objects", name), ("looks", name)]
