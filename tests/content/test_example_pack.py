"""The pack in examples/, played by keys."""

import pytest

from palehorse.content import catalogue
from palehorse.state.place import Place
from support import commands, invariants
from support import wayfaring as way
from support.journeys import DIRECTIONS, new_game
from support.packs import EXAMPLE, with_packs
from support.scenes import ESC, scene

OURS = with_packs(EXAMPLE)
LEADER, NEMESIS, PRIZE = "Mother Tallow", "Snuffer", "The Harbour Light"
BESIDE = "----\n|@x|\n----"


def lamplighter(*picture, **details):
    return scene(*picture, role="Lamplighter", riders=OURS, **details)


def test_it_has_no_mistakes_and_no_code(monkeypatch, capsys):
    assert commands.palehorse(monkeypatch, capsys, "pack", "check", str(EXAMPLE))[0] == 0
    assert {path.suffix for path in EXAMPLE.rglob("*.*")} == {".toml"}


def test_amber_is_light_and_sears_the_undead():
    def blow(material, victim):
        s = lamplighter(BESIDE, x=victim, wielding=f"{material} spear").toughen().freeze()
        return s.load(lands=True).keys("Fl" * 20).dealt

    assert blow("amber", "human zombie") > blow("iron", "human zombie") + 20
    s = new_game(1, riders=OURS, mode="debug").keys("#wizwish\namber spear\n")
    assert "amber spear" in s.said


@pytest.mark.parametrize(
    ("blessing", "lasts", "burns"), [("uncursed", True, False), ("cursed", False, True)]
)
def test_embers_keep_out_the_cold_for_a_while(blessing, lasts, burns):
    s = lamplighter(carrying=[f"{blessing} potion of embers"]).keys("qa")
    assert (
        s.has("cold-resistance") and "behind your ribs" in s.said and ("spits" in s.said) == burns
    )
    assert s.keys("60s").has("cold-resistance") == lasts


@pytest.mark.parametrize(("victim", "burns"), [("hill giant", True), ("fire giant", False)])
def test_thrown_embers_burn_whoever_does_not_resist(victim, burns):
    s = lamplighter(BESIDE, x=victim, carrying=["potion of embers"], attributes={"dex": 25})
    assert (s.toughen().freeze().load(lands=True).keys("tal").dealt > 1) == burns


def test_a_soot_moth_snuffs_the_light_and_blinds():
    s = lamplighter(BESIDE, x="soot moth", hp=500).until("s", lambda s: s.has("blind"))
    assert "Soot fills your eyes" in s.said and not s.level.lit[s.you.spot]


def test_a_lamplighter_lights_the_place_of_arrival():
    s = new_game(1, riders=OURS, role="lam", mode="debug").keys("#wizlevelport\nsea-caves\n")
    assert s.level.lit[s.you.spot] and not all(s.level.lit[spot] for spot in s.level.monsters)


def _see_the_leader(s):
    way.walk_to(way.cleared(s, [LEADER]), s.monster(LEADER).spot, beside=True)
    if s.level.place.branch == "harbour":
        way.press(s, "#chat\n" + DIRECTIONS[s.monster(LEADER).spot - s.you.spot] + ESC)
    return s


def _at_home(race, xl):
    s = way.wayfarer(race, xl, role="Lamplighter", riders=OURS)
    s.hero.faith.record = 20
    way.set_down(s, s.world.plan["harbour"].entered_from)
    return way.walk_to(s, way.portal(s, "harbour"))


def test_the_leader_turns_away_the_green_in_her_own_words():
    s = _see_the_leader(_at_home("human", 5))
    said = " ".join(s.interface.console.history)
    assert s.level.place.branch == "dungeon" and "All wick" in said and "you go out" in said


@pytest.mark.parametrize("race", catalogue.load(OURS).roles["Lamplighter"].races)
def test_a_lamplighter_goes_through_the_whole_quest(race):
    s = _see_the_leader(_at_home(race, 14))
    assert "quest" not in s.world.plan and s.world.quest.permitted
    for _ in range(4):
        way.take_stairs(way.cleared(s, [LEADER]), ">", sparing=[NEMESIS])
    way.slay(s, NEMESIS)
    for spot, heap in [each for each in s.level.piles.items() if any(map(_is_wanted, each[1]))]:
        heap[:] = filter(_is_wanted, heap)
        way.land(way.walk_to(s.keys(""), spot)).keys("," + ".\n" * (len(heap) > 1) + ESC)
    for _ in range(4):
        way.take_stairs(s, "<", sparing=[LEADER])
    assert s.level.place == Place("harbour", 1) and _see_the_leader(s).world.quest.done
    assert {"assign", "victory", "prize", "thanks"} <= set(s.world.quest.told)
    assert way.carries(s, "Bell of Opening") and s.has("cold-resistance")
    invariants.check(s.game)


def _is_wanted(item):
    return item.artifact == PRIZE or item.kind == "Bell of Opening"


def test_the_quest_is_whichever_the_role_has():
    s = new_game(1, riders=OURS, role="lam", scenario="quest")
    assert s.level.place == Place("harbour", 1) and s.monster(LEADER)


@pytest.mark.parametrize(("blessing", "dies"), [("uncursed", True), ("cursed", False)])
def test_confused_genocide_needs_no_monster_named_for_the_role(blessing, dies):
    s = lamplighter(carrying=[f"{blessing} scroll of genocide"])
    s.give("confused", 20)
    assert bool(s.keys("ra").ending) == dies
