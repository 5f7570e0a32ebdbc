"""The Quest, from the portal to the Eye."""

import pytest

from palehorse.content.terrain import Terrain
from palehorse.rules.core import items
from palehorse.rules.making import monsters
from palehorse.state.place import Place
from support.bouts import facing, shows
from support.journeys import make_for, new_game
from support.places import visit
from support.scenes import ESC


def champion(seed=2, level=30, **choices):
    """This is about the way there, so nothing is allowed to hit back."""
    s = new_game(seed, mode="debug", **choices).keys(
        f"#levelchange\n{level}\n#wizwish\n+99 long sword\n"
    )
    s.give("invulnerable").keys(f"w{s.you.pack[-1].letter}")
    s.hero.faith.record = 20
    return s


def clear_traps(s):
    """Travel will not cross one, and one may sit in the only corridor."""
    s.level.traps = {spot: trap for spot, trap in s.level.traps.items() if trap.leads_to}
    return s


def see_neferet(s):
    beside = s.monster("Neferet the Green").spot + 1
    s.level.monsters.pop(beside, None)
    s.you.spot = beside
    return s.keys("#chat\nh")


def stairs_down(s):
    return next(spot for spot in s.level.stairs if s.level.terrain[spot] == Terrain.DOWN_STAIRS)


def test_the_quest_from_the_portal_to_invoking_the_eye():
    s = champion()
    entrance = s.world.plan["quest"].entered_from
    assert "it is Neferet" in s.keys(f"#wizlevelport\n{entrance.floor}\n").said
    make_for(
        clear_traps(s),
        next(spot for spot, trap in s.level.traps.items() if trap.leads_to.branch == "quest"),
    )
    assert "Home" in s.screen
    # One who stood in the way would be cut down, and that is murder.
    s.level.monsters = {at: m for at, m in s.level.monsters.items() if m.form != "apprentice"}
    make_for(
        clear_traps(s), s.monster("Neferet the Green").spot + 1, lambda log: "You will do" in log
    )
    floors = len(s.world.plan["quest"].makers)
    for floor in range(2, floors + 1):
        assert make_for(clear_traps(s), stairs_down(s)).keys(">").level.place == Place(
            "quest", floor
        )
    assert 5 <= floors <= 7
    altar = s.level.terrain.index(Terrain.ALTAR)
    assert s.level.fixtures[altar].god != s.hero.alignment and s.monster("Dark One").spot == altar
    make_for(clear_traps(s), altar, lambda log: "like soot" in log)
    for kind in ("Bell of Opening", "amulet of ESP"):
        where = next(
            w for w in items.everything(s.game.context()) if w.item.kind == kind and w.spot
        )
        if not where.carrier:
            make_for(s, where.spot).keys(",.\n" + ESC)
    eye = next(item for item in s.you.pack if item.artifact == "The Eye of the Aethiopica")
    assert (
        any(item.kind == "Bell of Opening" for item in s.you.pack) and "prize" in s.world.quest.told
    )
    assert (
        "gives it back" in see_neferet(s.keys("#wizlevelport\nquest\n")).said and s.world.quest.done
    )
    assert s.keys(f"#invoke\n{eye.letter}a").level.place.branch == "dungeon"


@pytest.mark.parametrize(
    ("level", "record", "born_to", "race", "reply"),
    [
        (13, 20, None, "human", "Come back at level 14"),
        (14, 19, None, "human", "standing of 20"),
        (14, 20, "lawful", "human", "weathercock"),
        (14, 14, None, "vampire", "standing of 15"),
        (14, 15, None, "vampire", "You will do"),
        (14, 20, None, "human", "You will do"),
    ],
)
def test_neferet_sends_away_the_unready(level, record, born_to, race, reply):
    s = champion(level=level, race=race).keys("#wizlevelport\nquest\n")
    s.hero.faith.record, s.hero.faith.born_to, s.world.mode = record, born_to, "explore"
    assert reply in see_neferet(s).said
    assert (s.level.place.branch == "quest") == (reply == "You will do")


def test_the_stairs_are_closed_until_she_opens_them():
    s = champion().keys("#wizlevelport\nquest\n")
    s.you.spot = stairs_down(s)
    assert "closed to you" in s.keys(">").said


def test_the_quest_has_its_own_monsters_and_a_binder_has_no_quest():
    s = champion().keys("#wizlevelport\nquest\n")
    assert sum(m.form == "apprentice" for m in s.level.monsters.values()) == 8
    t = s.game.context()
    symbols = [monsters.random_species(t).symbol for _ in range(200)]
    assert set(symbols) == {"B", "X", "W"} and 145 < symbols.count("B") < 175
    assert "quest" not in new_game(1, role="Binder", mode="debug").world.plan


@shows("dark-caster")
@pytest.mark.parametrize(
    ("number", "cue"),
    [
        (0, "You are slowing down"),
        (1, "The dead get up"),
        (2, "Darkness spreads"),
        (3, "caught in a web"),
    ],
)
def test_the_dark_ones_four_spells(number, cue):
    assert cue in facing("Dark One").load(lands=False, spell_number=number).keys("s").said


def test_the_quests_levels_go_by_home_and_their_number():
    s = visit("tower-of-darkness")
    assert "Home 3 " in s.screen
    assert "Home 3" in s.keys("\x0f").screen
