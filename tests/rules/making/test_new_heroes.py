"""What a hero of each of NetHack's roles starts with."""

from functools import cache

import pytest

from palehorse.engine.new_game import Setup, new_world
from palehorse.rules.queries import attributes, hatred, load
from palehorse.rules.queries.traits import has
from support.heroes import HEROES, ROLES
from support.journeys import new_game


@cache
def born(role, race="human", seed=0, alignment=None):
    return new_world(Setup(seed, role=role, race=race, alignment=alignment))[0]


def many(role, race="human"):
    return [born(role, race, seed) for seed in range(40)]


def kinds(t):
    return {item.kind for item in t.you.pack}


def held(t, slot):
    return (item := t.you.using(slot)) and item.kind


@pytest.mark.parametrize("hero", HEROES, ids=str)
def test_nothing_in_a_kit_is_cursed_hated_unknown_or_too_heavy(hero):
    t = born(hero.role, hero.race, 1, hero.alignment)
    assert t.hero.alignment == hero.alignment and not load.burden(t)
    for item in t.you.pack:
        assert item.blessing >= 0 and item.known.blessing and not hatred.hates(t, t.you, item)


@pytest.mark.parametrize(
    ("role", "race", "hands"),
    [
        ("Archeologist", "dwarf", ("bullwhip", "pick-axe", None)),
        ("Caveman", "gnome", ("club", "sling", "flint")),
        ("Knight", "human", ("long sword", "lance", None)),
        ("Monk", "human", (None, None, None)),
        ("Ranger", "elf", ("elven dagger", "elven bow", "elven arrow")),
        ("Ranger", "gnome", ("dagger", "crossbow", "crossbow bolt")),
        ("Ranger", "orc", ("orcish dagger", "orcish bow", "orcish arrow")),
        ("Rogue", "orc", ("orcish short sword", "orcish dagger", None)),
        ("Samurai", "human", ("katana", "short sword", "ya")),
        ("Tourist", "human", (None, None, "dart")),
    ],
)
def test_weapons_are_wielded_ready_and_quivered(role, race, hands):
    t = born(role, race)
    assert (held(t, "weapon"), held(t, "alternate"), held(t, "quiver")) == hands


@pytest.mark.parametrize(
    ("role", "race", "basic"),
    [
        ("Archeologist", "human", {"whip", "pick-axe"}),
        ("Caveman", "human", {"club", "sling", "bare hands"}),
        ("Healer", "human", {"knife", "healing"}),
        ("Knight", "human", {"long sword", "lance", "riding"}),
        ("Ranger", "gnome", {"dagger", "crossbow"}),
        ("Samurai", "human", {"long sword", "short sword", "bow", "bare hands"}),
        ("Tourist", "human", {"dart"}),
    ],
)
def test_a_hero_is_basic_in_the_kits_weapons(role, race, basic):
    assert born(role, race).hero.skills.ranks == dict.fromkeys(basic, 1)


def test_a_barbarian_has_one_pair_of_weapons_or_the_other_and_is_trained_in_it():
    found = {(held(t, "weapon"), *sorted(t.hero.skills.ranks)) for t in many("Barbarian")}
    assert found == {
        ("two-handed sword", "axe", "bare hands", "two-handed sword"),
        ("battle-axe", "axe", "bare hands", "short sword"),
    }


def test_at_most_one_extra_comes_and_a_lamp_tells_of_oil():
    extras = {"tin opener", "oil lamp", "magic marker"}
    assert {len(kinds(t) & extras) for t in many("Archeologist")} == {0, 1}
    for t in many("Archeologist"):
        assert ("oil lamp" in kinds(t)) == ("potion of oil" in t.world.discoveries.known)


def test_a_priests_books_differ_and_are_easy_ones_of_the_priests_schools():
    for t in many("Priest"):
        spells = [t.catalogue.objects[known.book].spell for known in t.hero.spells]
        assert len({known.book for known in t.hero.spells}) == 2
        assert all(each.level <= 3 for each in spells)
        assert {each.school for each in spells} <= {"healing", "divination", "clerical"}


def test_an_elven_priest_has_an_instrument_and_an_elven_ranger_none():
    priest, ranger = born("Priest", "elf"), born("Ranger", "elf")
    assert any(priest.kind(item).instrument or item.kind == "bell" for item in priest.you.pack)
    assert kinds(ranger) == {f"elven {x}" for x in ("dagger", "bow", "arrow", "cloak")} | {
        "lembas wafer"
    }


def test_an_orc_never_gets_cram_or_lembas():
    assert not any(kinds(t) & {"cram ration", "lembas wafer"} for t in many("Ranger", "orc"))


def test_a_samurais_mail_is_rustproof():
    assert born("Samurai").you.using("body").erosion.proof


@pytest.mark.parametrize(
    ("role", "race", "known", "unknown"),
    [
        ("Valkyrie", "human", "runesword", "speed boots"),
        ("Monk", "human", "dwarvish helm", "runesword"),
        ("Healer", "human", "potion of full healing", "dwarvish helm"),
        ("Caveman", "dwarf", "dwarvish mattock", "elven dagger"),
    ],
)
def test_a_role_and_a_race_know_their_own_things(role, race, known, unknown):
    assert {known, unknown} & set(born(role, race).world.discoveries.known) == {known}


def test_only_a_wizard_has_dnethacks_races():
    wizard, rogue = born("Wizard", "orc"), born("Rogue", "orc")
    assert has(wizard, wizard.you, "hardens") and not has(rogue, rogue.you, "hardens")
    assert has(rogue, rogue.you, "infravision") and has(rogue, rogue.you, "poison-resistance")
    healer = born("Healer", "gnome")
    assert attributes.race(healer).appetite == (1, 1) and "pick-axe" not in healer.hero.skills.caps


def test_the_record_starts_at_ten_but_for_four_roles():
    zero = {role for role in ROLES if born(role).hero.faith.record != 10}
    assert zero == {"Caveman", "Priest", "Tourist", "Valkyrie"}


def pet(s):
    return next(who for who in s.level.monsters.values() if who.pet)


@pytest.mark.parametrize(
    ("role", "name"), [("Caveman", "Slasher"), ("Ranger", "Sirius"), ("Samurai", "Hachi")]
)
def test_some_dogs_come_with_a_name(role, name):
    dog = pet(new_game(1, role=role, pettype="f"))
    assert (dog.form, dog.name) == ("little dog", name)


def test_a_knights_pony_is_saddled_and_can_be_mounted():
    pony = pet(new_game(1, role="Knight"))
    assert pony.form == "pony" and pony.using("saddle").blessing >= 0


def test_a_priest_serves_another_roles_gods_but_gets_none_of_their_gifts():
    gods = {attributes.god(t, "neutral") for t in many("Priest")}
    assert len(gods) > 5 and not any(god.crown_gifts or god.title for god in gods)
    s = new_game(3, role="Priest", alignment="neutral")
    god = attributes.own_god(s.game.context())
    assert god in s.reload().keys("\x18").screen
