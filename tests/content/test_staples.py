"""A pack changes the particular things that the rules call for."""

import pytest

from palehorse.content import catalogue
from palehorse.content.reading import SHIPPED, ContentError
from support import packs
from support.scenes import BESIDE, scene

KICK = "\x04"
RESKIN = """
[objects]
ducat.like = "gold piece"
snowball.like = "boulder"
carcass.like = "corpse"
quince.like = "apple"

[staples]
gold = "ducat"
boulder = "snowball"
corpse = "carcass"
tree-fruit = ["quince"]
tree-swarm = "bat"
grave-guard = "skeleton"
"""


@pytest.fixture(scope="module")
def reskin(tmp_path_factory):
    return packs.with_packs(packs.write(tmp_path_factory.mktemp("packs") / "reskin", RESKIN))


def test_the_money_of_a_pack_goes_in_the_purse(reskin):
    s = scene(riders=reskin, at_hero="30 ducats").keys(",")
    assert s.keys("$").said == "Your purse holds 30 zorkmids."


def test_the_boulder_of_a_pack_is_pushed_after_a_save_too(reskin):
    s = scene(BESIDE, riders=reskin, x="snowball").reload().keys("l")
    assert s.you.spot == s.at("x") and s.level.has_boulder(s.at("x") + 1)


def test_the_dead_leave_the_corpse_of_a_pack(reskin):
    s = scene(BESIDE, riders=reskin, x="lizard", xl=20, wielding="+7 long sword").freeze()
    s.until("Fl", lambda s: not s.level.monsters)
    assert "carcass" in [item.kind for item in s.level.piles[s.at("x")]]


def test_a_tree_holds_what_a_pack_says(reskin):
    s = scene(BESIDE, riders=reskin, x="tree", hp=5000)
    s.until(KICK + "ls", lambda s: s.level.monsters, most=600)
    assert {who.form for who in s.level.monsters.values()} == {"bat"}


def test_a_grave_is_kept_by_whom_a_pack_says(reskin):
    s = scene(riders=reskin, at_hero="grave", carrying=["dagger"]).keys("Ea")
    assert s.monster().form == "skeleton"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('ghost = "gohst"', "staples.ghost: there is no 'gohst'. Did you mean 'ghost'?"),
        ('gold = "dagger"', "staples.gold: 'dagger' must be of the class coin."),
        ('corpse = "apple"', "staples.corpse: 'apple' needs `of-species`."),
        ('chest = "mirror"', "staples.chest: 'mirror' needs use = \"container\"."),
        ('shopkeeper = "Croesus"', "staples.shopkeeper: 'Croesus' is unique"),
        ("tree-fruit = []", "staples.tree-fruit"),
    ],
)
def test_a_staple_that_its_rule_cannot_use_is_refused(tmp_path, line, words):
    with pytest.raises(ContentError) as refusal:
        packs.with_packs(packs.write(tmp_path / "mine", f"[staples]\n{line}\n"))
    assert words in str(refusal.value)


def test_every_staple_is_used_by_some_rule():
    source = SHIPPED.parent
    code = "".join(path.read_text("utf-8") for path in sorted(source.rglob("*.py")))
    fields = catalogue.load().staples.__struct_fields__
    assert [field for field in fields if f"t.staples.{field}" not in code] == []
