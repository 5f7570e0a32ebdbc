"""What a program is told, and what it is not."""

from palehorse.api import Game
from support.scenes import scene

CELL = """
-------
|@.p..|
-------"""


def test_an_unknown_object_shows_its_look_and_not_its_kind():
    s = scene(CELL, p="cursed potion of gain level").keys("ll,")
    [potion] = s.game.view.pack()
    assert (potion.kind, potion.blessing, potion.category) == ("", None, "potion")
    assert potion.look and "gain level" not in str(potion)


def test_a_heap_shows_only_its_top_until_it_is_stood_on():
    s = scene(CELL, p=["apple", "dagger", "blindfold"]).keys("s")
    assert s.game.view.heaps() == [s.at("p")] and len(s.game.view.lying_at(s.at("p"))) == 1
    assert len(s.keys("ll\x1b").game.view.lying_at(s.at("p"))) == 3


def test_a_hidden_trap_and_an_invisible_monster_are_not_in_the_view():
    view = scene(CELL.replace("p..", "p.s"), p="pit", s="asleep stalker").keys("s").game.view
    assert not view.chart.traps() and not view.monsters()


def test_a_new_wizard_has_force_bolt_for_twenty_thousand_turns():
    bolt = Game(1).view.spells()[0]
    assert (bolt.name, bolt.level) == ("force bolt", 1) and 19_990 < bolt.turns_left <= 20_001


def test_only_explore_mode_starts_with_a_wand_of_wishing():
    def kinds(mode):
        return [thing.kind for thing in Game(1, mode=mode).view.pack()]

    assert "wand of wishing" in kinds("explore") and "wand of wishing" not in kinds("normal")
