"""Each race's start: choices, attributes, kit and knowledge."""

import json
from statistics import mean, pstdev

import pytest

from palehorse.content import catalogue
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup, new_world
from palehorse.rules.making import monsters
from palehorse.ui.interface import Interface
from support.blows import span
from support.commands import palehorse
from support.scenes import BESIDE, Scene, scene

CONTENT = catalogue.load()
RACES = [
    *("human", "incantifier", "elf", "drow", "gnome", "orc", "vampire", "half-dragon"),
    *("etherealoid", "ent", "leprechaun", "salamander", "octopode"),
]
HUMANS = {
    "str": (10.60, 1.80),
    "dex": (13.48, 2.15),
    "con": (13.47, 2.15),
    "int": (17.44, 1.07),
    "wis": (10.28, 1.74),
    "cha": (9.96, 1.67),
}
BANNED = (
    "amnesia",
    "blank paper",
    "of fire",
    "aggravate monster",
    "of hunger",
    "ring of levitation",
)


@pytest.fixture
def hero(monkeypatch, capsys):
    def roll(*words, count=1):
        status, text = palehorse(
            monkeypatch, capsys, "hero", "--seed", "1", "--count", str(count), "--json", *words
        )
        return [json.loads(line) for line in text.splitlines()] if status == 0 else text

    return roll


def test_there_are_thirteen_races():
    assert list(dict.fromkeys(x.race for x in CONTENT.heroes(CONTENT.roles["Wizard"]))) == RACES


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (
            "--race drow --gender male --align chaotic",
            "A drow can be: chaotic female, neutral male.",
        ),
        ("--race elf --align neutral", "An elf can be: chaotic female, chaotic male."),
        ("--race human --align lawful", "Choose from: neutral, chaotic."),
        ("--race octopus", "Did you mean octopode?"),
        ("--race orc --descendant Magicbane", "Choose from: Excalibur"),
        ("--race orc --descendant Stormbringer", "not an available heirloom"),
    ],
)
def test_an_impossible_hero_is_refused_with_the_legal_ones(hero, words, complaint):
    assert complaint in hero(*words.split())


def check_kit(race, pack):
    kinds = [CONTENT.objects[item.kind] for item in pack]
    names = [kind.name for kind in kinds]
    count = {
        c: sum(i.quantity for i, k in zip(pack, kinds, strict=True) if k.category == c)
        for c in ("ring", "scroll")
    }
    assert count == {"ring": 2, "scroll": 3}
    assert {"quarterstaff", "athame", "low boots", "spellbook of force bolt"} <= set(names)
    assert ("cloak of magic resistance" in names) == (race not in ("drow", "incantifier"))
    books = [kind for kind in kinds if kind.spell]
    singles = [kind.name for kind in kinds if kind.spell or kind.category == "ring"]
    assert len(singles) == len(set(singles)) and all(book.spell.level <= 3 for book in books)
    assert len(books) == 4 + (race == "incantifier" or "khakkhara" in names)
    assert not [name for name in names if name.endswith(BANNED) and "resistance" not in name]
    assert not {"ring of polymorph", "ring of polymorph control"} <= set(names)
    for item, kind in zip(pack, kinds, strict=True):
        assert item.blessing >= 0 and (
            kind.category != "ring" or not kind.boosts or item.enchantment > 0
        )
        assert item.material != "iron" or race not in ("elf", "drow", "leprechaun")
    assert [item.extra.doses for item in pack if item.extra.doses] == [30] * (race == "drow")


def check_kits(race, count):
    for seed in range(count):
        check_kit(race, new_world(Setup(seed, race=race))[0].you.pack)


@pytest.mark.parametrize("race", RACES)
def test_no_kit_breaks_a_rule(race):
    check_kits(race, 60)


@pytest.mark.soak
@pytest.mark.parametrize("race", RACES)
def test_none_of_2000_kits_breaks_a_rule(race):
    check_kits(race, 2000)


@pytest.mark.soak
def test_20000_humans_have_the_published_attributes(hero):
    rolled = [each["attributes"] for each in hero("--race", "human", count=20_000)]
    for name, (average, spread) in HUMANS.items():
        scores = [each[name] for each in rolled]
        assert (mean(scores), pstdev(scores)) == pytest.approx((average, spread), abs=0.05)


@pytest.mark.parametrize(
    ("words", "extras"),
    [
        (
            "drow --gender male",
            [
                "droven chain mail",
                "droven cloak",
                "blessed wand of darkness",
                "potion of sleeping",
                "black signet, 30 doses",
            ],
        ),
        (
            "drow --gender female",
            ["+1 khakkhara", "blessed +0 pair of orihalcyon gauntlets", "+1 quarterstaff"],
        ),
        ("incantifier", ["+0 robe", "blessed spellbook of healing"]),
        ("gnome", ["gnomish pointy hat", "tallow candle"]),
        ("orc", ["an uncursed +1 quarterstaff", "an uncursed -1 athame"]),
        ("human --descendant sting", ["Sting"]),
    ],
)
def test_a_race_adds_its_own_things(hero, words, extras):
    pack = " ".join(hero("--race", *words.split())[0]["inventory"])
    assert [extra for extra in extras if extra not in pack] == [] and "ration" not in pack


def test_an_elf_has_an_instrument_and_a_leprechaun_gold_and_all_a_kitten(hero):
    instruments = ("flute", "horn", "harp", "bell", "bugle", "drum")
    assert all(
        each["inventory"][-1].endswith(instruments) for each in hero("--race", "elf", count=20)
    )
    rich = hero("--race", "leprechaun")[0]
    assert (
        rich["gold"] >= 2000 and (rich["pet"], hero("--race", "drow")[0]["pet"]) == ("kitten",) * 2
    )


@pytest.mark.parametrize(
    ("race", "plain", "descendant"), [("human", 75, 65), ("orc", 55, 50), ("elf", 80, 70)]
)
def test_attribute_totals(hero, race, plain, descendant):
    for words, total in (((), plain), (("--descendant", "Cleaver"), descendant)):
        totals = [
            sum(each["attributes"].values()) for each in hero("--race", race, *words, count=21)
        ]
        assert sorted(totals)[10] == total


def test_some_races_bend_the_roll(hero):
    def usually(race, holds):
        return sum(holds(each["attributes"]) for each in hero("--race", race, count=40)) > 32

    assert usually("ent", lambda a: a["str"] == 19) and usually(
        "elf", lambda a: a["dex"] >= a["str"]
    )
    assert usually("incantifier", lambda a: a["int"] == max(a.values()))
    assert all(each["attributes"]["dex"] <= 10 for each in hero("--race", "half-dragon", count=40))


def test_starting_energy_follows_the_race(hero):
    for race, least, most in (
        ("incantifier", 1805, 1807),
        ("half-dragon", 15, 15),
        ("gnome", 17, 19),
    ):
        rolls = {
            each["energy"] - each["attributes"]["int"] // 4
            for each in hero("--race", race, count=20)
        }
        assert span(rolls) == (least, most)


def test_the_lookup_gives_the_hero_that_the_game_does(hero):
    game, _ = Game.start(Setup(1, race="drow"))
    rolled = hero("--race", "drow")[0]
    assert rolled["hp"] == game.world.you.max_hp and len(rolled["inventory"]) == len(
        game.world.you.pack
    )


@pytest.mark.parametrize(
    ("race", "kind"),
    [
        ("elf", "elven bow"),
        ("orc", "Uruk-hai shield"),
        ("gnome", "aklys"),
        ("drow", "droven cloak"),
    ],
)
def test_a_race_knows_its_own_gear(race, kind):
    assert kind in Game.start(Setup(1, race=race))[0].world.discoveries.known
    assert kind not in Game.start(Setup(1))[0].world.discoveries.known


def test_what_a_body_cannot_wear_is_carried():
    worn = {
        race: {
            i.kind
            for i in new_world(Setup(1, race=race))[0].you.pack
            if i.slot in ("cloak", "boots")
        }
        for race in ("etherealoid", "octopode", "salamander")
    }
    assert worn == {
        "etherealoid": set(),
        "octopode": {"cloak of magic resistance"},
        "salamander": {"cloak of magic resistance"},
    }


def test_the_menus_say_how_each_race_plays_and_offer_only_what_is_legal():
    interface = Interface(Setup(1, race=None), menus_first=True)
    interface.press("n")
    interface.press("w")
    screen = "\n".join(interface.screen().text())
    assert all(race in screen and CONTENT.races[race].summary in screen for race in RACES)
    for key in "dmya":
        interface.press(key)
    hero = interface.game.world.hero
    assert (hero.race, hero.alignment, hero.birthright.heirloom) == ("drow", "neutral", "Excalibur")


def test_a_descendant_masters_the_heirloom_but_meets_harder_monsters_and_learns_slowly():
    s = Scene(Game.start(Setup(1, descendant="Grayswandir", mode="debug"))[0], {})
    assert (
        s.hero.skills.caps["saber"] == 3 and "blast" not in s.keys(f"w{s.you.pack[-1].letter}").said
    )
    t = s.game.context()
    assert span({monsters.random_species(t).difficulty for _ in range(200)}) == (1, 6)
    s = scene(BESIDE, x="soldier ant", wielding="+50 mace", beginner=True).load(lands=True)
    s.hero.birthright.heirloom, s.monster().level = "Sting", 3
    assert s.keys("Fl").hero.progress.experience == 3
