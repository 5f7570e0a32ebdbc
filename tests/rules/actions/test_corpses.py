"""What eating or handling a body does."""

import pytest

from support.bouts import SURE, attacked_by, facing, hit_as, shows, tally
from support.forms import each
from support.scenes import AHEAD, BESIDE, ROOM, scene


def eaten(name, **details):
    s = scene(
        at_hero=f"{name} corpse", traits=["slow-digestion", *details.pop("traits", ())], **details
    )
    s.hero.set_nutrition(200)
    return s.load(
        spoils=False, rottenness=0, conveys=True, withstands_change=True, comes_out_new=False
    ).keys("ey")


@pytest.mark.parametrize(
    ("name", "cue"),
    [
        ("wraith", "Welcome to experience level 2"),
        ("stalker", "You can't see yourself"),
        ("small mimic", "pile of gold"),
        ("chameleon", "You turn into"),
        ("quantum mechanic", "You feel quicker"),
        ("yellow mold", "Oh, the colours"),
        ("little dog", "somebody's pet"),
        ("nurse", "You cannibal"),
        ("wererat (human)", "You feel feverish"),
        ("winter wolf cub", "full of hot air"),
    ],
)
def test_a_corpse_has_its_own_effect(name, cue):
    assert cue in eaten(name, traits=["poison-resistance"]).said


def test_some_corpses_change_the_mind_or_take_a_gift_away():
    meals = [eaten("mind flayer", seed=seed, attributes={"int": 12}) for seed in range(10)]
    assert {(s.hero.attributes["int"], s.has("telepathy")) for s in meals} >= {(12, True)}
    assert any(s.hero.attributes["int"] == 13 for s in meals)
    assert not eaten("disenchanter", traits=["aggravation"]).has("aggravation")


@shows("poisonous-to-eat", "acidic-to-eat", "never-rots", "potent")
def test_a_corpse_may_be_poisonous_acidic_or_tainted():
    assert any("poisonous" in eaten("kobold", seed=seed).said for seed in range(3))
    assert eaten("acid blob").lost > 0 and eaten("acid blob", traits=["acid-resistance"]).lost == 0
    for name, tainted in (("jackal", True), ("lizard", False)):
        s = scene(at_hero=f"{name} corpse").load(rottenness=9, spoils=False).keys("ey")
        assert s.has("food-poisoned") == tainted

    def gains(name, seed):
        s = scene(at_hero=f"{name} corpse", seed=seed).load(conveys=False, spoils=False)
        return s.keys("ey").has("poison-resistance")

    assert 3 < tally(lambda n: gains("killer bee", n), 40) < 20
    assert tally(lambda n: gains("soldier ant", n), 20) == 0


@pytest.mark.parametrize("keys", [",", "ey", "#offer\ny", "aay", "Pb:"])
def test_a_cockatrice_corpse_stones_bare_hands(keys):
    def handled(*wearing):
        under = ["altar", "neutral", "cockatrice corpse"]
        return scene(at_hero=under, carrying=["tinning kit", "blindfold"], wearing=wearing).keys(
            keys
        )

    assert handled().ending.cause.startswith("petrified by")
    assert (handled("gloves").ending is None) == (keys != "ey")


def test_a_wielded_cockatrice_corpse_stones_what_it_hits_and_a_wielder_who_slips():
    def armed(picture=BESIDE, **details):
        return scene(picture, wielding="cockatrice corpse", wearing=["gloves"], **details).load(
            **SURE
        )

    assert "turns to stone" in armed(x="minotaur").keys("Fl").said
    assert armed(ROOM).keys("T").ending.cause == "petrified by touching a cockatrice corpse"
    assert armed(x="pit").keys("l").ending.cause == "petrified by falling on a cockatrice corpse"


def test_a_cockatrice_egg_stones_its_target_at_once_and_its_eater_slowly():
    s = scene(AHEAD, x="troll", carrying=["2 cockatrice eggs"], attributes={"dex": 25}).freeze()
    assert "turns to stone" in s.keys("tal").said and s.keys("ea").has("stoning")


@pytest.mark.parametrize(
    ("state", "remedy", "keys"),
    [
        ("stoning", "lizard corpse", "ea"),
        ("stoning", "acid blob corpse", "ea"),
        ("stoning", "potion of acid", "qa"),
        ("stoning", "apple", "Za."),
        ("stoning", "apple", "#pray\ny"),
        ("stoning", "apple", "#polyself\nxorn\n"),
        ("sliming", "wand of fire", "za."),
        ("sliming", "scroll of fire", "ra"),
        ("sliming", "amulet of unchanging", "Pa"),
        ("sliming", "apple", "Zb"),
        ("sliming", "apple", "#pray\ny"),
        ("sliming", "apple", "#polyself\nfire elemental\n"),
    ],
)
def test_each_delayed_death_has_its_cures(state, remedy, keys):
    s = scene(carrying=[remedy], spells=["stone to flesh", "cure sickness"], mode="debug")
    s.hero.faith.prayer_timeout = 0
    s.give(state, 5).load(cast_succeeds=True, spoils=False).keys(keys + "s" * 7)
    assert not s.has(state) and "You die" not in s.said


@each(
    ("glob", "cue"),
    ("glob of green slime", "You don't feel very well"),
    ("glob of gray ooze", "stomach acid"),
)
def test_a_glob_is_the_flesh_of_its_pudding(glob, cue):
    assert cue in scene(carrying=[glob]).keys("ea").said


@pytest.mark.parametrize(("remedy", "keys"), [("holy water", "qa"), ("apple", "#pray\ny")])
def test_holy_water_and_prayer_cure_lycanthropy(remedy, keys):
    s = attacked_by("wererat (animal)", carrying=[remedy]).freeze()
    s.hero.faith.prayer_timeout, s.hero.faith.record = 0, 3
    assert s.hero.ailments.lycanthropy and not s.keys(keys).hero.ailments.lycanthropy


def test_a_hero_who_starts_to_stone_has_two_actions_left():
    s = facing("cockatrice", carrying=["lizard corpse"]).load(starts_stoning=True, spoils=False)
    s.until("s", lambda s: s.has("stoning")).freeze()
    assert "You feel limber" in s.keys("sea").said and s.ending is None


def test_a_lycanthropes_corpse_can_be_wished_for_by_its_plain_name():
    assert scene(carrying=["werewolf corpse"]).pack == ["a werewolf corpse"]


def test_digesting_green_slime_is_as_bad_as_eating_it():
    s = hit_as("purple worm", "green slime")
    assert s.until("s", lambda s: not s.level.swallowed, most=30).has("sliming")


def test_a_corpses_adjectives_follow_its_owners_proper_name():
    s = scene(carrying=["uncursed Medusa corpse"])
    s.item("a").known.blessing = True
    assert s.pack[0].endswith("Medusa's uncursed corpse")
