"""Every passive attack and every burst in the catalogue does its work however the hero stands."""

import pytest

from palehorse.content import catalogue
from support import invariants
from support.bouts import SURE, in_form
from support.postures import POSTURES
from support.scenes import AHEAD, BESIDE, scene

SPECIES = list(catalogue.load().species.values())
EVERY_POSTURE = pytest.mark.parametrize("posture", POSTURES)
ELEMENTS = ("fire", "cold", "shock")
ANSWER_A_MISS = (*ELEMENTS, "stun", "paralyse", "magic-missile")
WEAPONS = {"petrify": None, "disenchant": "+5 iron mace"}


def having(method, *harms):
    found = [(each, each.attack_by(method)) for each in SPECIES if each.attack_by(method)]
    cases = [(each.name, by.harm) for each, by in found if not harms or by.harm in harms]
    return pytest.mark.parametrize(("name", "harm"), cases)


def hurt(s):
    return s.lost > 0


def eroded(s):
    return any(item.erosion.wear or item.erosion.decay for item in s.you.pack)


SIGNS = {
    **dict.fromkeys((*ELEMENTS, "acid", "magic-missile"), hurt),
    **dict.fromkeys(("rust", "corrode"), eroded),
    "disenchant": lambda s: s.you.using("weapon").enchantment < 5,
    "paralyse": lambda s: "You are frozen by" in s.said,
    "stun": lambda s: "You reel" in s.said,
    "petrify": lambda s: s.ending and s.ending.petrified,
    "slime": lambda s: s.has("sliming"),
    "blind": lambda s: s.has("blind"),
    "hallucinate": lambda s: s.has("hallucinating"),
}


def standing(posture, name, picture=BESIDE, wielding="iron mace", **details):
    s = scene(picture, x=f"hostile {name}", hp=5000, xl=10, wielding=wielding, **details)
    return POSTURES[posture](s).load(**SURE)


def answers(s, harm, blows):
    return any(SIGNS[harm](s.keys("Fl")) for _ in range(blows))


@EVERY_POSTURE
@having("passive")
def test_a_passive_answers_a_hit_however_the_hero_stands(name, harm, posture):
    s = standing(posture, name, wielding=WEAPONS.get(harm, "iron mace")).toughen(5000).freeze()
    assert answers(s, harm, 12) == (harm != "slime"), s.said
    if not s.ending:
        invariants.check(s.game)
    assert not s.you.mount or s.you.mount.hp == s.you.mount.max_hp


@having("passive")
def test_only_some_passives_answer_a_miss(name, harm):
    s = standing("mounted", name, wielding=WEAPONS.get(harm, "iron mace")).freeze()
    assert answers(s.load(lands=False), harm, 4) == (harm in ANSWER_A_MISS)


@having("passive", *ANSWER_A_MISS)
def test_only_the_oracles_missiles_answer_a_killing_blow(name, harm):
    s = standing("flying", name).freeze()
    s.monster().hp = 1
    assert answers(s, harm, 1) == (harm == "magic-missile")


@having("passive")
def test_no_passive_reaches_along_a_riders_lance(name, harm):
    s = standing("mounted", name, BESIDE.replace("@x.", "@.x"), "+5 iron lance")
    s.toughen(5000).freeze().keys("aa." * 3)
    assert s.dealt and not SIGNS[harm](s)


def test_acid_reaches_the_heros_armor_only_with_a_splash():
    s = scene(BESIDE, x="acid blob", wearing=["iron chain mail"], traits=["acid-resistance"])
    s.toughen(5000).freeze().load(lands=True)
    seen = set()
    for _ in range(150):
        s.item("a").erosion.decay = 0
        seen.add(("splashed" in s.keys("Fl").said, bool(s.item("a").erosion.decay)))
    assert (False, True) not in seen and {(False, False), (True, False)} <= seen


@EVERY_POSTURE
@having("death-burst")
def test_a_death_burst_catches_the_hero_and_the_mount(name, harm, posture):
    s = standing(posture, name, wielding="+50 mace").freeze().keys("Fl")
    dice = s.game.context().catalogue.species[name].attack_by("death-burst").dice
    assert dice.count <= s.lost <= dice.count * dice.sides
    assert not s.you.mount or s.you.mount.max_hp - s.you.mount.hp == s.lost
    invariants.check(s.game)


@EVERY_POSTURE
@having("death-burst")
def test_a_death_burst_reaches_one_square(name, harm, posture):
    s = standing(posture, name, AHEAD, carrying=["wand of death"]).freeze().load(ray_hits=True)
    s.give("magic-resistance").keys("zal")
    assert not s.monster() and not s.lost


@having("death-burst")
def test_a_swallowed_burst_hurts_only_the_swallower(name, harm):
    picture = BESIDE.replace("@x.", "@xy")
    s = in_form("purple worm", picture, x=name, y="tiger", hp=500).toughen().keys("Fl")
    assert not s.monster(name) and not s.dealt
    assert "inside you" in s.said and 4 <= s.lost <= 24


@having("death-burst")
def test_a_hero_in_a_form_that_bursts_does_so_when_hit(name, harm):
    s = in_form(name, BESIDE, x="tiger").toughen()
    s.you.hp = s.you.max_hp = 500
    s.monster().timed.clear()
    s.monster().stats = None
    s.until("s", lambda s: "You explode!" in s.said, most=10)
    assert not s.hero.own_body and 4 <= s.dealt <= 24


@EVERY_POSTURE
@having("explode")
def test_what_explodes_is_gone_and_has_done_its_work(name, harm, posture):
    s = standing(posture, name)
    if posture == "swimming":
        assert s.keys("sss").monster() and not SIGNS[harm](s)
        return
    s.until("s", lambda s: not s.monster(), most=10)
    steed = s.you.mount
    diverted = steed and (steed.hp < 5000 or s.has("blind", steed) or s.has("confused", steed))
    assert bool(SIGNS[harm](s)) != bool(diverted) and not s.floor


@EVERY_POSTURE
@having("explode")
def test_what_is_killed_before_it_explodes_does_nothing(name, harm, posture):
    s = standing(posture, name, wielding="+50 mace").freeze().keys("Fl")
    assert not s.monster() and not SIGNS[harm](s)
