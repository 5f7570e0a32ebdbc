"""An entry says what its pack or its ruleset says, and nothing that the hero could not know."""

import pytest

from palehorse.content import rulesets
from palehorse.content.lore import subjects
from support.packs import with_packs, write
from support.spoilers import spoiler, study

PACK = """
[objects."potion of healing"]
effect = { kind = "heal", amount = ["9d9", "7d7", "5d5"] }

[objects."scroll of fire"]
cost = 20

[objects."potion of fire-eating"]
like = "potion of fruit juice"
effect = [
    { kind = "grant", trait = "fire-resistance", turns = 200 },
    { kind = "damage", only = ["cursed"], dice = "2d6" },
]
splash = { kind = "damage", element = "fire", dice = "1d6", unless = ["undead", "saves"] }

[appearances.potions.ember]
colour = "orange"

[monsters.nag]
like = "pony"
speed = 9
attacks = [["bite", "drain-level", "3d3"], ["cast", "mage-spell", "0d0"]]
add-traits = ["casts-spells", "flies"]
spells = ["numb"]
conveys = ["cold-resistance"]
hide = [{ by = ["silver"], percent = 200 }]
triggers = [
    { on = "death", effect = { kind = "blast", element = "acid", dice = "2d4" } },
    { on = "struck", by = ["iron"], effect = { kind = "spoil", how = "rust", odds = [1, 3] } },
]

[monster-spells.numb]
effect = { kind = "slow", unless = ["cold-resistance"] }

[materials.silver.hatred]
die = 8

[roles.Knight]
intrinsics = { stealth = 12 }
"""


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    return with_packs(write(tmp_path_factory.mktemp("facts") / "pack", PACK))


@pytest.mark.parametrize(
    ("kind", "name", "label", "words"),
    [
        ("objects", "potion of healing", "Quaffed", "7d7 (9d9 if blessed, 5d5 if cursed)"),
        ("objects", "scroll of identify", "Price", "20, as for a scroll of fire"),
        ("objects", "potion of fire-eating", "Quaffed", "fire resistance for 200 turns"),
        ("objects", "potion of fire-eating", "Cursed", "Also does 2d6 damage to you"),
        ("objects", "potion of fire-eating", "Thrown", "unless it is undead or resists"),
        ("looks", "potion", "50 zm", "fire-eating"),
        ("monsters", "nag", "Figures", "speed 9"),
        ("monsters", "nag", "Attacks", "Bite 3d3 (level drain)"),
        ("monsters", "nag", "Danger", "drains an experience level"),
        ("monsters", "nag", "Spells", "unless you have cold resistance"),
        ("monsters", "nag", "Eaten", "cold resistance (20%)"),
        ("monsters", "nag", "Hide", "double damage from silver"),
        ("monsters", "nag", "On death", "2d4 acid damage"),
        ("monsters", "nag", "When struck", "one time in three"),
        ("monsters", "nag", "Body", "flies"),
        ("monsters", "vampire", "Weakness", "Silver does d8"),
        ("materials", "silver", "Hated by", "d8"),
        ("roles", "Knight", "Abilities", "stealth at level 12"),
    ],
)
def test_what_a_pack_changes_or_adds_is_what_the_entry_says(packed, kind, name, label, words):
    assert words in spoiler(kind, name, packed)[label]


@pytest.mark.parametrize(
    ("ruleset", "label", "said", "unsaid"),
    [
        ("nethack-3.6.7", "Danger", "3 kill you outright; 12 do their damage", "heals by"),
        ("nethack-3.6.7", "Revival", "after 12 turns", "67"),
        ("nethack-3.7", "Danger", "3 do 8d6+50", "kill you outright"),
        ("nethack-3.7", "Revival", "after 6 turns", "500"),
        ("nethack-3.7", "Habits", "smashes the boulders", "turn on you"),
        ("dnethack", "Attacks", "(pestilence), touch 8d8 (famine)", "arrow"),
        ("dnethack", "Danger", "It heals by what it drains", "second stuns"),
    ],
)
def test_deaths_facts_follow_the_ruleset(ruleset, label, said, unsaid):
    text = spoiler("monsters", "Death", rulesets.named(ruleset))[label]
    assert said in text and unsaid not in text


def test_no_two_rulesets_give_the_riders_the_same_facts():
    def riders(name):
        found = [spoiler("monsters", x, rulesets.named(name)) for x in ("Death", "Famine")]
        return str([text for each in found for text in each.values()]).replace(name, "")

    assert len(set(map(riders, rulesets.NAMES))) == len(rulesets.NAMES)


@pytest.mark.parametrize(
    ("look", "names", "secret"),
    [
        ("bag", "bag of tricks", "Holding"),
        ("lamp", "magic lamp", "Rubbed"),
        ("gray stone", "loadstone", "Carried"),
        ("whistle", "magic whistle", "Applied"),
        ("scroll", "scare monster", "On floor"),
    ],
)
def test_a_look_names_what_it_may_be_and_tells_only_what_those_share(look, names, secret):
    found = spoiler("looks", look)
    assert names in " ".join(found.values()) and secret not in found


def test_every_potion_scroll_wand_and_spell_says_first_what_it_does():
    content = study().catalogue
    labels = {"potion": "Quaffed", "scroll": "Read", "wand": "Zapped", "spellbook": "Cast"}
    for name in subjects(content)["objects"]:
        kind = content.objects[name]
        if kind.effect and kind.category in labels:
            label, text = next(iter(spoiler("objects", name).items()))
            assert label == labels[kind.category]
            assert (text == "Does nothing.") == (name == "wand of nothing")
