"""Fort Ludios, and the vault that leads to it."""

from collections import Counter

import pytest

from palehorse.content import catalogue
from palehorse.content.terrain import Terrain
from palehorse.dice import SeededDice
from palehorse.levelgen import ways
from palehorse.levelgen.plan import plan_dungeon
from palehorse.levels import bones
from palehorse.state.place import Place
from support import wayfaring as way
from support.places import drawn, emptied, stand, visit
from support.scenes import ESC, first, scene

FORT = Place("ludios", 1)


def vault_level(s):
    return s.world.plan["ludios"].entered_from


def has_the_portal(s):
    return ways.through_the_vault(s.game.context(), vault_level(s)) == FORT


def test_the_portal_lies_between_level_ten_and_medusa_and_never_with_the_quests():
    content = catalogue.load()
    for seed in range(100):
        plan = plan_dungeon(SeededDice(seed), content, content.roles["Wizard"])
        floor, dungeon = plan["ludios"].entered_from.floor, plan["dungeon"]
        assert 10 < floor < dungeon.names["medusa"] and floor not in dungeon.specials
        assert floor != plan["quest"].entered_from.floor and 18 <= plan["ludios"].top <= 21


def test_three_games_in_four_have_the_portal():
    s, found = scene(), 0
    for s.world.seed in range(400):
        found += has_the_portal(s)
    assert 265 <= found <= 335


def test_a_vaults_portal_leads_to_the_fort_and_back_and_the_overview_says_so():
    s = first(lambda seed: scene(seed=seed, hp=2000), has_the_portal)
    way.set_down(s, vault_level(s))
    portal, vault = way.portal(s, "ludios"), s.level.vault
    assert portal in vault
    way.walk_to(stand(s, vault.middle), portal)
    assert s.level.place == FORT and "Fort Ludios" in s.screen.splitlines()[-1]
    emptied(s).keys(ESC + "kj" + ESC)
    assert s.you.spot == portal and "portal to fort ludios" in s.keys("\x0f").screen.lower()


def test_the_fort_has_its_garrison_and_its_treasure():
    level = drawn("ludios").level
    cast = Counter(who.form for who in level.monsters.values())
    assert cast >= Counter({"soldier": 16, "lieutenant": 1, "stone giant": 1, "giant eel": 4})
    assert {room.lair for room in level.rooms} == {"court", "zoo", "barracks"}
    assert level.monsters[level.terrain.index(Terrain.THRONE)].form == "Croesus"
    zoo = next(room for room in level.rooms if room.lair == "zoo")
    loose = [(s, item) for s, pile in level.piles.items() for item in pile if s not in zoo]
    hoard = [s for s, item in loose if item.kind == "gold piece" and 600 <= item.quantity <= 899]
    assert len(hoard) == 60 and 8 <= sum(spot in level.traps for spot in hoard) <= 32
    assert {level.traps[s].kind for s in hoard if s in level.traps} <= {"land mine", "spiked pit"}
    gems = Counter(item.kind for _, item in loose)
    assert gems >= Counter(dict.fromkeys(("diamond", "emerald", "ruby", "amethyst"), 3))


def test_the_treasury_is_reached_by_secret_doors_and_over_the_moat():
    s = way.set_down(way.wayfarer("human", 20), "ludios")
    goal = min(spot for spot, pile in s.level.piles.items() if pile[0].quantity >= 600)
    assert way.walk_to(s, goal).you.spot == goal and s.has("levitation")


@pytest.mark.parametrize("is_dead", [False, True])
def test_the_alarm_wakes_everyone_until_croesus_is_dead(is_dead):
    s = scene(mode="debug", hp=2000)
    s.world.kills |= {"Croesus": 1} if is_dead else {}
    s.keys("#wizlevelport\nludios\n")
    sleepers = [who for who in s.level.monsters.values() if s.has("asleep", who)]
    assert ("alarm sounds" in s.said, not sleepers) == (not is_dead, not is_dead)


@pytest.mark.parametrize(("depth", "leaves"), [("5", False), ("30", False), ("-1", True)])
def test_a_level_teleport_from_the_fort_can_only_leave_the_dungeon(depth, leaves):
    s = emptied(
        visit(
            "ludios",
            carrying=["cursed scroll of teleportation"],
            traits=["teleport-control", "flies"],
        )
    )
    s.keys(f"ra{depth}\n" + "y" * leaves)
    assert s.level.place == FORT and bool(s.ending) == leaves and ("shudder" in s.said) != leaves


def test_neither_the_fort_nor_its_portals_level_leaves_bones():
    s = scene()
    assert not any(bones.name_of(s.game.context(), place) for place in (FORT, vault_level(s)))


def test_a_game_planned_without_the_fort_goes_on_without_it():
    s = scene(mode="debug", hp=2000)
    floor = s.world.plan.pop("ludios").entered_from.floor
    assert "Give a depth" in s.keys("#wizlevelport\nludios\n").said
    assert s.keys(f"#wizlevelport\n{floor}\n{ESC}\x0f{ESC}").level.depth == floor
    assert not any(trap.leads_to for trap in s.level.traps.values())
