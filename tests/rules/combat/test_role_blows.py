"""Martial arts, backstabs, shattered weapons, jousts and codes of honour."""

import pytest

from support.bodies import become
from support.fighters import dealt, fighter, to_hit, two_handed
from support.postures import mount
from support.scenes import BESIDE, KICK

TWO_OFF = BESIDE.replace("@x.", "@.x")
CORNERED = "----\n|@x|\n----"


def moved(s):
    return s.monster().spot - s.at("x")


def held(s):
    s.you.held_by, s.monster().holding = s.monster().id, s.you.id
    return s


@pytest.mark.parametrize(
    ("role", "rank", "amounts"),
    [("Monk", 5, {1, 11, 12, 13}), ("Samurai", 1, {1, 5, 6, 7}), ("Barbarian", 4, {1, 4})],
)
def test_martial_arts_roll_a_d4_and_have_their_own_row(role, rank, amounts):
    assert dealt(fighter(role, ranks={"bare hands": rank}), times=30) == amounts


@pytest.mark.parametrize(
    ("details", "change"),
    [
        ({}, 9 // 3 + 2),
        ({"wearing": ["robe"]}, 9 // 3 + 2),
        ({"wearing": ["small shield"]}, 0),
        ({"wielding": "spear"}, 0),
        ({"wearing": ["ring mail"]}, -20),
    ],
)
def test_a_monk_hits_best_with_nothing_and_worst_in_a_suit(details, change):
    monk, samurai = (to_hit(fighter(role, xl=9, **details)) for role in ("Monk", "Samurai"))
    assert monk - samurai == change


def test_a_monk_is_told_when_a_suit_made_the_miss():
    s = fighter("Monk", wearing=["ring mail"], xl=20).load(lands=False)
    assert "cumbersome" in s.keys("Fl").said


@pytest.mark.parametrize(
    ("role", "weapon", "verb"),
    [("Barbarian", "axe", "smite"), ("Monk", None, "strike"), ("Monk", "spear", "hit")],
)
def test_a_role_has_its_own_word_for_a_hit(role, weapon, verb):
    assert f"You {verb} the jackal" in fighter(role, wielding=weapon).keys("Fl").said


@pytest.mark.parametrize(
    ("role", "target", "details", "pushed"),
    [
        ("Monk", "jackal", {}, 1),
        ("Samurai", "jackal", {}, 1),
        ("Valkyrie", "jackal", {"wearing": ["kicking boots"]}, 1),
        ("Valkyrie", "jackal", {}, 0),
        ("Monk", "mumak", {}, 0),
        ("Monk", "jackal", {"picture": CORNERED}, 0),
    ],
)
def test_a_martial_kick_pushes_back_a_free_target_below_large(role, target, details, pushed):
    assert moved(fighter(role, target, **details).load(reels=True).keys(KICK + "l")) == pushed


def test_a_martial_kick_adds_up_to_half_of_dexterity_and_trains():
    s = fighter("Monk")
    s.hero.skills.practice.clear()
    assert 2 < max(dealt(s, KICK + "l", 30)) <= 2 + 7 and s.hero.skills.practice["bare hands"]


@pytest.mark.parametrize(
    ("target", "rank", "details", "staggers"),
    [
        ("jackal", 1, {}, True),
        ("jackal", 1, {"picture": CORNERED}, True),
        ("jackal", 0, {}, False),
        ("mumak", 1, {}, False),
        ("gargoyle", 1, {}, False),
        ("jackal", 1, {"wearing": ["small shield"]}, False),
    ],
)
def test_a_good_punch_may_stun_and_push_back(target, rank, details, staggers):
    s = fighter("Valkyrie", target, ranks={"bare hands": rank}, **details).load(staggers=True)
    assert ("staggers" in s.keys("Fl" * 10).said) == staggers
    assert moved(s) == (staggers and not details) and "crash" not in s.said


def fleeing(s):
    return s.give("fleeing", 999, s.monster())


def test_a_rogue_backstabs_for_up_to_the_level_more():
    s = fleeing(fighter("Rogue", wielding="+1 knife", xl=3, ranks={"knife": 1}))
    assert dealt(s, times=50) == set(range(2 + 1, 4 + 3 + 1)) and "from behind" in s.said


@pytest.mark.parametrize(
    ("make", "keys"),
    [
        (lambda: fighter("Rogue", wielding="+5 knife"), "Fl"),
        (lambda: fleeing(fighter("Ranger", wielding="+5 knife")), "Fl"),
        (lambda: fleeing(fighter("Rogue", wielding="+5 knife")), "tal"),
        (lambda: fleeing(fighter("Rogue", wielding="-5 knife")), "Fl"),
        (lambda: fleeing(fighter("Rogue")), "Fl"),
        (lambda: held(fleeing(fighter("Rogue", wielding="+5 knife"))), "Fl"),
        (lambda: become(fleeing(fighter("Rogue", wielding="+5 knife")), "gnome"), "Fl"),
        (lambda: fleeing(two_handed("Rogue", "+5 knife")), "XFl"),
    ],
    ids=["facing", "role", "thrown", "feeble", "unarmed", "held", "polymorphed", "two weapons"],
)
def test_there_is_no_backstab_otherwise(make, keys):
    s = make().keys(keys)
    assert s.dealt and "behind" not in s.said


@pytest.mark.parametrize(
    ("role", "weapon", "details", "guard", "breaks"),
    [
        ("Barbarian", "+2 two-handed sword", {}, "mace", True),
        ("Samurai", "+2 katana", {}, "mace", True),
        ("Samurai", "+2 katana", {"wearing": ["small shield"]}, "mace", False),
        ("Knight", "+2 katana", {}, "mace", False),
        ("Barbarian", "+2 two-handed sword", {"rank": 1}, "mace", False),
        ("Barbarian", "+2 two-handed sword", {"roll": 3}, "mace", False),
        ("Barbarian", "+2 two-handed sword", {}, "Sting", False),
        ("Barbarian", "+2 two-handed sword", {}, "bullwhip", False),
        ("Barbarian", "+2 two-handed sword", {}, "rubber hose", False),
    ],
)
def test_a_skilled_heavy_blow_on_a_2_shatters_a_weapon(role, weapon, details, guard, breaks):
    ranks = dict.fromkeys(("two-handed sword", "long sword"), details.get("rank", 2))
    s = fighter(role, "hobgoblin", wielding=weapon, ranks=ranks, wearing=details.get("wearing", ()))
    s.arm(guard).load(attack_roll=details.get("roll", 2), sunders=True).keys("Fl")
    assert (not s.monster().pack) == breaks == ("shatters" in s.said)


def test_the_blind_only_hear_a_weapon_shatter():
    s = fighter("Samurai", "hobgoblin", wielding="+2 katana", ranks={"long sword": 2}).arm("mace")
    s.give("blind").load(attack_roll=2, sunders=True).keys("Fl")
    assert "hear something shatter" in s.said and "mace" not in s.said


@pytest.mark.parametrize("role", ["Knight", "Tourist"])
def test_a_riders_lance_does_its_own_dice_and_a_joust_stuns(role):
    s = mount(fighter(role, wielding="+20 lance", ranks={"lance": 1, "riding": 1}))
    assert dealt(s.load(takes_effect=False), times=10) <= set(range(21, 27))
    s.load(takes_effect=True).keys("Fl")
    assert "You joust the jackal!" in s.said and moved(s) == 1


def test_a_lance_in_the_off_hand_jousts_for_only_2d2():
    ranks = dict.fromkeys(("two weapons", "lance", "knife"), 2)
    s = mount(two_handed("Knight", "-9 knife", "lance", picture=CORNERED, ranks=ranks))
    amounts = dealt(s.load(takes_effect=True).keys("X"), times=12)
    assert "joust" in s.said and max(amounts) <= 1 + 6 + 4


def test_a_lance_that_is_applied_from_afar_does_not_joust():
    s = mount(fighter("Knight", picture=TWO_OFF, wielding="lance")).load(takes_effect=True)
    assert s.keys("aa.").dealt and "joust" not in s.said


@pytest.mark.parametrize(("role", "cost"), [("Knight", 0), ("Valkyrie", 1)])
def test_mounting_costs_a_knight_no_tameness(role, cost):
    s = mount(fighter(role, picture="------\n|@.|x|\n------")).load(keeps_seat=True)
    before, s.you.mount.movement = s.you.mount.pet.tameness, -1000
    assert s.keys("#ride\n#ride\nh").you.mount.pet.tameness == before - cost


def loses(s, keys):
    before = s.hero.faith.record
    return before - s.keys(keys).hero.faith.record


ATTACKS = [(BESIDE, "Fl"), (BESIDE, KICK + "l"), (TWO_OFF, "aa.")]


@pytest.mark.parametrize(("picture", "keys"), ATTACKS)
@pytest.mark.parametrize("state", ["asleep", "paralysed", "fleeing"])
def test_a_knight_loses_a_point_for_attacking_the_helpless(state, picture, keys):
    s = fighter("Knight", picture=picture, wielding="lance")
    assert loses(s.give(state, 50, s.monster()), keys) == 1 and "caitiff" in s.said


def test_chivalry_counts_once_a_round_and_not_for_missiles_or_others():
    assert loses(fleeing(two_handed("Knight")), "XFl") == 1
    assert loses(fleeing(fighter("Knight", wielding="dagger")), "tal") == 0
    assert loses(fleeing(fighter("Samurai")), "Fl") == 0
    assert loses(fighter("Knight"), "Fl") == 0


def test_chivalry_binds_only_the_lawful_and_only_above_minus_ten():
    s = fleeing(fighter("Knight"))
    s.hero.faith.record = -9
    assert loses(s, "FlFl") == 1
    s.hero.faith.record, s.hero.alignment = 5, "chaotic"
    assert loses(s, "Fl") == 0


def test_a_knight_may_chase_a_thief_or_the_covetous():
    s = fighter("Knight", "monkey", carrying=["apple"])
    s.monster().timed, s.monster().stats = {}, None
    s.until("s", lambda s: not s.you.pack).freeze()
    assert s.has("fleeing", s.monster()) and "caitiff" not in s.keys("Fl").said
    assert loses(fleeing(fighter("Knight", "arch-lich")), "Fl") == 0


@pytest.mark.parametrize(("picture", "keys"), [(BESIDE, "Fl"), (BESIDE, KICK + "ly")])
@pytest.mark.parametrize("target", ["peaceful jackal", "tame jackal"])
def test_a_samurai_loses_a_point_more_for_attacking_the_peaceful(target, picture, keys):
    samurai, valkyrie = (fighter(role, target, picture) for role in ("Samurai", "Valkyrie"))
    assert loses(samurai, keys) == loses(valkyrie, keys) + 1


@pytest.mark.parametrize(
    ("role", "record", "cost"),
    [("Samurai", -20, 1), ("Knight", 5, 1), ("Knight", -10, 0), ("Rogue", 5, 0)],
)
def test_a_poisoned_hit_shames_a_samurai_and_the_lawful(role, record, cost):
    s = fighter(role, "kobold", carrying=["poisoned dart"])
    s.hero.faith.record = record
    assert loses(s, "tal") == cost
