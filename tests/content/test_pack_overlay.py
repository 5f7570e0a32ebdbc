"""How a pack goes over the base game, and over other packs."""

import json
from functools import partial

import pytest

from palehorse.content import catalogue
from palehorse.content.rulesets import RulesetFiles
from support import commands, packs
from support.journeys import new_game
from support.packs import NAG, with_packs


@pytest.fixture
def palehorse(monkeypatch, capsys):
    return partial(commands.palehorse, monkeypatch, capsys)


@pytest.fixture
def load(tmp_path):
    return lambda *how, **files: catalogue.load(with_packs(packs.write(tmp_path, *how, **files)))


def test_the_base_game_passes_all_that_a_users_pack_must():
    assert catalogue.vet(RulesetFiles()) is None
    assert catalogue.vet(RulesetFiles(additions=True)) is None


def test_a_new_pack_works_as_it_is_written(palehorse, tmp_path):
    folder = str(tmp_path / "my pack")
    assert palehorse("pack", "new", folder)[0] == 0
    assert palehorse("pack", "check", folder)[1].startswith("my pack: no mistakes")
    nag = json.loads(palehorse("monster", "nag", "--pack", folder, "--json")[1])
    assert (nag["speed"], nag["level"]) == (9, 3)
    assert (
        json.loads(palehorse("item", "riding crop", "--pack", folder, "--json")[1])["weight"] == 8
    )
    status, complaint = palehorse("pack", "new", folder)
    assert status == 2 and "not an empty folder" in complaint


def test_a_known_name_changes_only_what_it_gives_at_any_depth(load):
    c = load("""
        objects."long sword".weapon.small = "1d10"
        roles.Wizard.gods.neutral.name = "Ibis"
        monsters.jackal.add-traits = ["flies"]
        monsters.jackal.remove-traits = ["animal"]
        monsters.jackal.without = ["group"]
        monsters."vampire lord".shapes = { newt = 1 }
        lairs.zoo.add-sounds = ["Something trumpets."]
        roles.Wizard.remove-skill-caps = ["axe"]
        gear.add-kobold = [{ one-of = [["apple"]] }]
    """)
    sword, wizard, jackal = c.objects["long sword"].weapon, c.roles["Wizard"], c.species["jackal"]
    assert (sword.small.text, sword.large.text) == ("1d10", "1d12")
    assert (wizard.gods["neutral"].name, wizard.gods["neutral"].title) == (
        "Ibis",
        "Wizard of Balance",
    )
    assert "axe" not in wizard.skill_caps and wizard.skill_caps["dagger"] == 3
    assert jackal.traits & {"flies", "animal"} == {"flies"} and jackal.group is None
    assert c.species["vampire lord"].shapes == {"newt": 1}
    assert c.lairs["zoo"].sounds == (*catalogue.load().lairs["zoo"].sounds, "Something trumpets.")
    assert [line.one_of for line in c.gear["kobold"]] == [(("dart",),), (("apple",),)]
    assert catalogue.load().species["jackal"].group == "small"


def test_an_effect_is_replaced_whole_or_lengthened(load):
    c = load("""
        objects."potion of blindness".add-effect = ["identify"]
        objects."potion of paralysis".effect = { kind = "heal" }
        spell-lists.fire.spells = ["mend"]
        monsters.newt.attacks = [["cast", "fire", "1d4"]]
    """)
    first, second = c.objects["potion of blindness"].effect
    assert (first.trait, second) == ("blind", "identify")
    assert not c.objects["potion of paralysis"].effect.reveals


def test_files_of_one_pack_are_as_one(load):
    c = load(
        a='monsters.hack.like = "nag"\nwritings.add-rumours = ["One."]',
        z='monsters.nag.ac = 1\nwritings.add-rumours = ["Two."]',
    )
    assert (c.species["hack"].speed, c.species["hack"].ac) == (9, 1)
    assert c.writings.rumours[-2:] == ("One.", "Two.")


def test_a_later_pack_goes_over_an_earlier_and_the_ruleset_over_both(palehorse, tmp_path):
    first = packs.write(tmp_path / "a", NAG + "[monsters.Death]\nlevel = 5\nspeed = 5")
    second = packs.write(tmp_path / "b", "monsters.Death = { speed = 6, rides = 'nag' }")
    flags = ("--pack", first, "--pack", second, "--riders", "evilhack", "--json")
    death = json.loads(palehorse("monster", "Death", *flags)[1])
    assert (death["speed"], death["level"]) == (6, 40)
    assert palehorse("pack", "check", second)[0] == 2


def test_a_branch_may_be_written_before_the_one_that_leads_to_it(tmp_path):
    text = """
        branches.deep = { title = "Deep", floors = "1", entrance.branch = "cellar" }
        branches.cellar = { title = "Cellar", floors = "2", entrance = { branch = "dungeon", floors = "1" } }
    """  # noqa: E501
    s = new_game(1, riders=with_packs(packs.write(tmp_path, text)), mode="debug")
    assert s.keys("#wizlevelport\ndeep\n").level.depth == 4


def test_a_role_may_share_anothers_quest(tmp_path):
    ruleset = with_packs(packs.write(tmp_path, 'roles.Witch.like = "Wizard"'))
    s = new_game(1, riders=ruleset, role="wit", mode="debug").keys("#wizlevelport\nquest\n")
    assert s.hero.role == "Witch" and s.monster("Neferet the Green")


@pytest.mark.parametrize("saved", ["utf-8-sig", "utf-16"])
def test_a_pack_is_the_same_however_it_was_saved(tmp_path, saved):
    odd = ("# Mine\n" + NAG).replace("\n", "\r\n").encode(saved)
    folder = packs.write(tmp_path / "b" / "p", odd, pack='name = "p"'.encode(saved))
    (tmp_path / "b" / "p" / "._mine.toml").write_bytes(b"\0\5\26\7")
    clean = with_packs(packs.write(tmp_path / "a" / "p"))
    assert with_packs(folder) == with_packs(f"{folder}/pack.toml", folder) == clean
