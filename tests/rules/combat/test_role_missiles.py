"""Volleys, bows and the hammer that comes back."""

import pytest

from palehorse.rules.combat import to_hit
from support.fighters import dealt, fighter
from support.scenes import AHEAD


@pytest.mark.parametrize(
    ("role", "missile", "launcher", "rank", "details", "most"),
    [
        ("Ranger", "arrow", "bow", 1, {}, 2),
        ("Ranger", "elven arrow", "elven bow", 3, {"race": "elf"}, 5),
        ("Ranger", "crossbow bolt", "crossbow", 1, {"race": "gnome"}, 3),
        ("Ranger", "dagger", None, 1, {}, 1),
        ("Rogue", "dagger", None, 2, {}, 3),
        ("Monk", "shuriken", None, 1, {}, 2),
        ("Caveman", "flint", "sling", 1, {}, 2),
        ("Caveman", "spear", None, 1, {}, 2),
        ("Samurai", "ya", "yumi", 1, {}, 2),
        ("Samurai", "arrow", "yumi", 1, {}, 1),
        ("Tourist", "dart", None, 2, {}, 2),
        ("Tourist", "dagger", None, 2, {}, 1),
        ("Healer", "knife", None, 2, {}, 2),
        ("Healer", "dart", None, 3, {}, 2),
        ("Priest", "elven arrow", "elven bow", 1, {"race": "elf"}, 1),
    ],
)
def test_a_volley_grows_with_skill_role_and_race(role, missile, launcher, rank, details, most):
    s = fighter(role, picture=AHEAD, carrying=[missile], wielding=launcher, **details)
    s.hero.skills.ranks = {s.game.context().kind(s.item("a")).weapon.skill: rank}
    sizes = set()
    for _ in range(7 * most):
        s.item("a").quantity = 9
        sizes.add(9 - s.keys("tah").item("a").quantity)
    assert max(sizes) == most


def archer(role, race, launcher, missile):
    ranks = {"bow": 1, "crossbow": 1}
    s = fighter(role, picture=AHEAD, race=race, carrying=[missile], wielding=launcher, ranks=ranks)
    s.item("a").quantity = 200
    return s


@pytest.mark.parametrize(
    ("role", "race", "launcher", "missile", "aim", "force"),
    [
        ("Samurai", "human", "yumi", "ya", 2, 1),
        ("Samurai", "human", "yumi", "arrow", 2, 0),
        ("Samurai", "human", "bow", "ya", 1, 0),
        ("Samurai", "human", "crossbow", "crossbow bolt", 0, 0),
        ("Ranger", "elf", "elven bow", "elven arrow", 2, 1),
        ("Ranger", "elf", "yumi", "ya", 1, 0),
        ("Ranger", "orc", "orcish bow", "orcish arrow", 0, 0),
    ],
)
def test_samurai_and_elves_shoot_better_with_bows(role, race, launcher, missile, aim, force):
    own, plain = archer(role, race, launcher, missile), archer("Knight", "human", launcher, missile)
    ours, theirs = (
        to_hit.missile(s.game.context(), s.you, s.item("a"), s.monster()) for s in (own, plain)
    )
    assert ours - theirs == aim
    assert min(dealt(own, "t1al", 25)) == 1 + force + ("bolt" in missile)  # a bolt is d4+1


def thor(role="Valkyrie", **details):
    wearing = ["gauntlets of power"]
    return fighter(role, picture=AHEAD, wielding="Mjollnir", wearing=wearing, **details)


@pytest.mark.parametrize("keys", ["tal", "fl"])
@pytest.mark.parametrize("traits", [(), ("levitation",)])
def test_mjollnir_strikes_and_comes_back_to_a_valkyrie(keys, traits):
    s = thor(traits=traits).load(comes_back="caught").keys(keys)
    assert s.dealt and s.you.using("weapon").artifact == "Mjollnir"


@pytest.mark.parametrize("trouble", ["blind", "confused", "hallucinating", "fumbling"])
def test_an_impaired_valkyrie_drops_it_as_it_returns(trouble):
    s = thor().load(comes_back="caught").give(trouble, 20).keys("tal")
    assert s.pile("@") == ["war hammer"]


def test_it_may_fail_to_return_and_never_does_to_another_role():
    for s in (thor().load(comes_back="lost"), thor("Barbarian").load(comes_back="caught")):
        assert s.keys("tal").pile("x") == ["war hammer"]
