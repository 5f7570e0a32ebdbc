"""What leaders, guardians and nemeses say and do, whatever the role."""

import pytest

from palehorse.content.terrain import Terrain
from palehorse.rules.core import forms
from palehorse.rules.hazards import teleport
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import depths, ground
from palehorse.state.place import Place
from support import wayfaring as way
from support.journeys import DIRECTIONS
from support.places import stand
from support.questing import QUESTS, pilgrim, quest_of
from support.scenes import BESIDE, ESC, scene

KARNOV, SCEPTRE = "Shaman Karnov", "The Sceptre of Might"
RINGED = """
    aaa......
    a@a.....x
    aaa......
"""


def told(s):
    return s.world.quest.told


def at_home(role="Caveman", **details):
    s = pilgrim(role, **details)
    quest = quest_of(s)
    return way.set_down(s, Place(quest.branch, 1), [quest.leader, quest.guardian]).keys("s")


def approach(s, form):
    """Stand beside it, and return the key for its direction."""
    spot = s.monster(form).spot
    stand(s, ground.vacancy_near(s.game.context(), s.you, spot))
    return DIRECTIONS[spot - s.you.spot]


def chat(s, form=KARNOV):
    return s.keys("#chat\n" + approach(s.keys(ESC), form))


def portals(s):
    branch = quest_of(s).branch
    return [t for t in s.level.traps.values() if t.leads_to and t.leads_to.branch == branch]


def handed_the_prize(s):
    s.world.mode = "debug"
    s.keys(f"#wizwish\nblessed {SCEPTRE}\n")
    s.world.mode = "normal"
    return s


def throw_it(s):
    return s.keys(ESC + "t" + way.letter(s, "mace") + approach(s, KARNOV))


def test_a_long_speech_is_a_page_in_the_heros_own_particulars():
    s = chat(at_home("Barbarian"), "Pelias")
    assert "Daughter of Hild" in s.said and f"{s.hero.name} comes!" in s.said
    assert "call you Raider" in s.said and "{" not in s.said
    assert s.top == "Pelias"


def test_the_first_meeting_is_not_repeated():
    s = chat(at_home(xl=13))
    assert "grinding red earth" in s.said and "at 14" in s.said
    assert s.level.place.branch == "dungeon"
    portal = way.portal(s, "caveman-quest")
    stand(s, ground.vacancy_near(way.cleared(s).game.context(), s.you, portal + 1))
    assert "home-again" in told(way.walk_to(s, portal)) and "grinding" not in chat(s).said
    assert "greeting-again" in told(s)


@pytest.mark.parametrize(("refusals", "sealed"), [(6, False), (7, True)])
def test_the_eighth_refusal_for_record_seals_the_portal(refusals, sealed):
    s = at_home(record=19)
    s.world.quest.refusals = refusals
    assert chat(s).reload().level.place.branch == "dungeon" and "impure" in told(s)
    assert ("banished" in told(s)) == sealed == (not portals(s))


def test_a_refusal_for_level_is_never_held_against_the_hero():
    s = at_home(xl=13, record=0)
    s.world.quest.refusals = 7
    assert portals(chat(s)) and "too-green" in told(s)


@pytest.mark.parametrize(
    ("role", "how", "speech", "sealed"),
    [
        ("Caveman", "born_to", "apostate", True),
        ("Caveman", "converted_from", "impure", False),
        ("Wizard", "born_to", "apostate", False),
    ],
)
def test_a_convert_is_shut_out_but_not_the_wearer_of_a_helm(role, how, speech, sealed):
    s = at_home(role, alignment="neutral")
    setattr(s.hero.faith, how, "neutral")
    s.hero.alignment = "chaotic"
    assert speech in told(chat(s, QUESTS[role].leader)) and sealed == (not portals(s))


def test_a_blow_at_the_leader_angers_the_guardians_and_ends_the_quest():
    s = at_home().toughen()
    assert "The neanderthal gets angry!" in s.keys("F" + approach(s, KARNOV)).said
    s.until("s", lambda s: s.level.place.branch == "dungeon", most=5)
    assert "angered" in told(s) and not portals(s)


def test_the_stairs_open_over_the_leaders_body():
    s = at_home()
    stairs = s.level.terrain.index(Terrain.DOWN_STAIRS)
    assert "antlers" in stand(s, stairs).keys(">").said
    s.monster(KARNOV).hp = 1
    s.load(lands=True).keys("F" + approach(s, KARNOV) + ESC)
    assert stand(s, stairs).keys(">").level.place.floor == 2


@pytest.mark.parametrize(("alignment", "zeal"), [("lawful", 3), ("neutral", 0)])
def test_the_leader_and_guardians_are_of_the_heros_first_alignment(alignment, zeal):
    s = at_home(alignment=alignment)
    t = s.game.context()
    assert {t.species(who).alignment for who in s.level.monsters.values()} == {zeal}


def test_guardians_have_several_things_to_say_before_and_others_after():
    s = scene(BESIDE, x="peaceful neanderthal", role="Caveman")
    before = {chat(s, "neanderthal").said for _ in range(12)}
    assert len(before) > 1 and before <= set(quest_of(s).lines["guardian"])
    s.world.quest.done = True
    assert chat(s, "neanderthal").said in quest_of(s).lines["guardian-after"]


def test_the_leader_catches_the_prize_and_gives_it_back():
    s = throw_it(handed_the_prize(at_home()))
    assert "catches" in s.said and "back to you" in s.said and "no-bell" in told(s)
    assert s.world.quest.done and way.carries(s, "mace")
    assert s.monster(KARNOV).attitude == "peaceful"
    assert "throwing kind" in throw_it(s).said


def test_an_angry_leader_keeps_it():
    s = handed_the_prize(at_home())
    s.monster(KARNOV).attitude = "hostile"
    assert "catches" in throw_it(s).said and not way.carries(s, "mace") and not s.world.quest.done


def test_the_leader_has_a_word_for_the_bearer_of_the_amulet():
    s = at_home(carrying=[way.AMULET])
    s.world.quest.done = True
    assert "three flat stones" in chat(s).said


def test_the_nemesis_speaks_on_waking_and_then_taunts():
    s, dragon = pilgrim("Caveman"), "Chromatic Dragon"
    s.world.quest.permitted = True
    way.set_down(s, "painted-nest", [dragon]).toughen(5000).give("invulnerable").give("stealth")
    key = approach(s, dragon)
    assert "nemesis" not in told(s.keys("s"))
    assert "little bald ones" in s.keys("F" + key).said
    s.until("s", lambda s: "taunt" in told(s), most=40)


def test_a_blind_hero_is_shown_a_place_on_seeing_again():
    s = at_home(wearing=["blindfold"])
    assert "home" not in told(s.keys("s"))
    assert "fish drying" in s.keys("R" + way.letter(s, "blindfold")).said


@pytest.mark.parametrize(("role", "is_foe"), [("Rogue", False), ("Tourist", True)])
def test_the_master_of_thieves_leads_one_role_and_robs_another(role, is_foe):
    s = scene(BESIDE.replace("x", "."), role=role, mode="debug")
    thief = s.keys("#wizgenesis\nMaster of Thieves\n").monster()
    assert (thief.attitude == "hostile") == is_foe == s.has("covets-quest-artifact", thief)
    assert s.has("quest-leader", thief) != is_foe


def test_one_random_monster_in_seven_is_ordinary_and_most_are_the_first_enemy():
    t = at_home("Barbarian").game.context()
    drawn = [monsters.random_species(t) for _ in range(1400)]
    assert 140 < sum(each.symbol not in "OT" for each in drawn) < 250
    assert 730 < sum(each.name == "ogre" for each in drawn) < 950
    assert 190 < sum(each.symbol == "T" for each in drawn) < 300


@pytest.mark.parametrize("master", ["Grand Master", "Master Kaen"])
def test_the_master_monks_are_robed(master):
    cloak = scene(BESIDE, x=master, bare=False).monster().using("cloak")
    assert cloak.kind in ("robe", "cloak of magic resistance")


@pytest.mark.parametrize("role", ["Wizard", "Healer"])
def test_the_stairs_open_once_the_leader_is_no_longer_themselves(role):
    s = at_home(role)
    t, below = s.game.context(), Place(quest_of(s).branch, 2)
    assert depths.is_barred(t, below)
    forms.become(t, s.monster(quest_of(s).leader), t.catalogue.species["newt"])
    assert not depths.is_barred(s.keys("s").game.context(), below)


@pytest.mark.parametrize("trap", ["level teleporter", "polymorph trap", "trap door"])
def test_a_covetous_monster_springs_no_trap_by_warping(trap):
    s = scene(RINGED, a=trap, x="Dark One", traits=["invulnerable"])
    s.monster("Dark One").intrinsics.clear()
    s.monster("Dark One").stats = None
    s.until("s", lambda s: any(who.spot in s.level.traps for who in s.level.monsters.values()))
    assert "Dark One" in [who.form for who in s.level.monsters.values()] and not s.world.migrants


@pytest.mark.parametrize("floor", [1, 2, 3])
def test_a_level_teleport_stays_in_the_quest_and_above_its_unseen_depths(floor):
    s = pilgrim("Ranger")
    branch, s.world.quest.permitted = quest_of(s).branch, True
    way.set_down(s, Place(branch, floor))
    reached = set()
    for s.world.command_count in range(60):
        teleport.level_teleport(t := s.game.context(), s.you)
        reached |= {t.level_change.to} if t.level_change else set()
    assert {place.branch for place in reached} == {branch}
    assert (max(place.floor for place in reached) > 3) == (floor == 3)


@pytest.mark.parametrize(
    ("guardian", "always", "sometimes"),
    [
        ("chieftain", {"long sword", "short sword"}, "bow"),
        ("page", {"long sword", "short sword"}, "chain mail"),
        ("roshi", {"long sword", "short sword"}, "bow"),
        ("warrior", {"long sword", "short sword"}, "chain mail"),
        ("hunter", {"bow"}, "dagger"),
        ("thug", {"club"}, "club"),
        ("neanderthal", {"club"}, "club"),
        ("ninja", {"shuriken", "dart"}, "axe"),
        ("student", set(), "potion of healing"),
    ],
)
def test_guardians_are_armed_for_their_calling(guardian, always, sometimes):
    t = scene().game.context()
    born = [monsters.create(t, t.catalogue.species[guardian]) for _ in range(40)]
    packs = [{item.kind for item in who.pack} for who in born]
    assert all(pack & always for pack in packs if always)
    assert any(sometimes in pack for pack in packs)
