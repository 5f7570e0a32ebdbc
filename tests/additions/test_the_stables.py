"""The branch, its set pieces, and the two journeys through it. docs/stables.md has the figures."""

import pytest

from palehorse.content import catalogue, rulesets
from palehorse.content.reading import ContentError
from palehorse.content.terrain import Terrain
from palehorse.dice import SeededDice
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup, hero_choices
from palehorse.levelgen import crossing
from palehorse.levelgen.plan import plan_dungeon
from palehorse.levels import entering
from palehorse.rules.context import Cause
from palehorse.rules.core import death, items
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.words import insight
from palehorse.scenario.items import wished
from palehorse.view import conducts
from support.journeys import DIRECTIONS, new_game
from support.places import drawn, emptied, stand, visit
from support.scenes import ESC, scene
from support.stables import (
    GATES,
    REINS,
    after_the_trial,
    choose,
    descend,
    face_the_ostler,
    go,
    having_chosen,
    mark,
    pages,
)

C = catalogue.load()
LAYOUTS = C.branches["stables"].drawn
ROLES = [role.name for role in C.roles.values() if not role.scenario_only]


def test_the_way_in_is_on_a_generated_level_from_six_to_ten():
    for seed in range(40):
        plans = plan_dungeon(SeededDice(seed, "plan"), C, C.roles["Wizard"])
        floor = plans["stables"].entered_from.floor
        assert 6 <= floor <= 10 and floor not in plans["dungeon"].specials
        assert sorted(plans["stables"].specials) == [1, 2, 3, 4]


@pytest.mark.parametrize("traits", [(), ("deaf", "blind")])
def test_the_way_in_is_announced_and_signposted(traits):
    s = scene(mode="debug", xl=9)
    for trait in traits:
        s.give(trait, 99)
    s.keys(f"#wizlevelport\n{s.world.plan['stables'].entered_from.floor}\n")
    assert "THE STAIRS WITH THE NOTICE" in s.said
    (way,) = [spot for spot, to in s.level.stairs.items() if to and to.branch == "stables"]
    assert "STABLES" in s.level.engravings[way].text
    assert stand(s, way).keys(">").level.place.key == "stables:1"
    assert "GOOD EVENING, WAR" in s.said
    assert s.keys("<").level.place.branch == "dungeon"


def _is_all_open(name, seed):
    t = drawn(name, seed)
    open_ = bytes(crossing._can_pass(t, spot, (), False) for spot in range(len(t.level.terrain)))
    reached = crossing._reach(t, list(t.level.stairs)[:1], open_)
    return "no-bones" in t.level.flags and len(reached) == sum(open_)


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_laden_walker_can_reach_every_square(name):
    assert all(_is_all_open(name, seed) for seed in range(3))


@pytest.mark.soak
@pytest.mark.parametrize("name", LAYOUTS)
def test_a_laden_walker_can_reach_every_square_on_any_seed(name):
    assert [seed for seed in range(300) if not _is_all_open(name, seed)] == []


@pytest.mark.parametrize("layout", ["paddocks-1", "paddocks-2", "paddocks-3"])
def test_the_grooms_keep_their_posts_until_the_herd_first_runs(layout):
    s = visit(layout, xl=9, hp=900, traits=["stealth"]).keys(ESC)

    def grooms():
        return {who.spot for who in s.level.monsters.values() if who.form == "groom"}

    posts = grooms()
    s.keys("sss")
    assert posts <= grooms()
    stand(s, mark(s, "first-furlong")[1]).keys("sss")
    assert not posts <= grooms()


def _stalls(layout="stalls-1", **details):
    s = visit(layout, **{"xl": 9} | details)
    for spot, who in list(s.level.monsters.items()):
        if "unique" not in C.species[who.form].traits:
            del s.level.monsters[spot]
    return s


def _notice(s, spot):
    return s.level.engravings[spot].text


def _offer(s, spot, wish):
    t = s.game.context()
    thing = items.give(t, s.you, wished(t, wish))
    stand(s, spot)
    return s.keys(f"a{thing.letter}" * ("candle" in wish) + f"d{thing.letter}")


@pytest.mark.parametrize("layout", ["stalls-1", "stalls-2", "stalls-3"])
@pytest.mark.parametrize(
    ("horse", "where", "gift"),
    [
        ("white mare", "trough", "eucalyptus leaf"),
        ("black gelding", "pan", "2 apples"),
        ("pale stallion", "sill", "tallow candle"),
    ],
)
def test_each_horse_is_soothed_by_what_its_notice_asks(layout, horse, where, gift):
    s = _stalls(layout)
    for spot in mark(s, where):
        assert s.keys("s").monster(horse).attitude == "hostile"
        assert s.level.terrain[spot] == Terrain.PLATE and horse.upper() in _notice(s, spot)
        _offer(s, spot, gift)
    assert s.monster(horse).attitude == "peaceful"
    assert f"soothed the {horse}" in s.world.feats
    assert s.level.terrain[mark(s, f"{horse.split()[0]}-door")[0]] == Terrain.DOORWAY


def test_a_dead_horse_cannot_be_soothed():
    s = _stalls()
    death.kill(s.game.context(), s.monster("white mare"), Cause("a test"))
    _offer(s.keys("s"), mark(s, "trough")[0], "eucalyptus leaf")
    assert "soothed the white mare" not in s.world.feats


def test_the_horses_stay_behind_their_bars_and_leave_once_the_gates_are_open():
    s = _stalls()
    go(s, next(at for at in s.level.stairs if s.level.terrain[at] == Terrain.DOWN_STAIRS))
    assert len(s.level.monsters) == 3 and s.lost <= 12
    s.world.feats[GATES] = 1
    assert not s.keys("ss").level.monsters


def test_the_ostler_waits_until_the_hero_steps_on_the_sand():
    s = visit("fourth-stall-1", xl=9)
    assert "in earnest" in go(s, mark(s, "notice")[0]).said
    assert s.monster("Ostler") is None
    assert s.keys("ll").monster("Ostler").attitude == "hostile"


@pytest.mark.parametrize("layout", ["fourth-stall-1", "fourth-stall-2"])
def test_exploring_stops_short_of_the_ring(layout):
    assert visit(layout, xl=9).keys(ESC + "v").monster("Ostler") is None


def test_exploring_stops_at_a_warning_before_it_opens_the_door():
    s = emptied(visit("paddocks-1", xl=9)).keys(ESC)
    (sign,) = mark(s, "stud-notice")
    s.level.piles.clear()
    s.until("v", lambda s: s.level.memory.trodden[sign] or s.level.monsters.clear())
    assert s.you.spot == sign and s.level.terrain[sign + 1] == Terrain.CLOSED_DOOR


def test_a_pacifist_can_beat_the_ostler_by_stepping_back():
    s = visit("fourth-stall-2", xl=9, hp=2000)
    s.world.feats |= dict.fromkeys(
        [f"soothed the {name}" for name in ("white mare", "black gelding", "pale stallion")], 1
    )
    face_the_ostler(s, strikes=False)
    assert "pacifist" not in s.world.breaches
    assert s.monster("Ostler").attitude == "peaceful"
    assert "Take the reins" in s.said and "lift the bar" in s.said


@pytest.mark.parametrize("layout", ["fourth-stall-1", "fourth-stall-2"])
@pytest.mark.parametrize("feat", [REINS, GATES])
def test_the_two_choices_are_on_the_map_only_while_they_are_open(layout, feat):
    s = visit(layout, xl=9, hp=900)

    def plates():
        return sorted(at for at, kind in enumerate(s.level.terrain) if kind == Terrain.PLATE)

    assert not plates()
    stand(s, mark(s, "sand")[0]).keys("s")
    death.kill(s.game.context(), s.monster("Ostler"), Cause("a test"))
    assert "brass plate" in s.keys("s").said
    assert plates() == sorted([*mark(s, "reins"), *mark(s, "bar")])
    stand(s, mark(s, "reins" if feat == REINS else "bar")[0]).keys("sy")
    assert feat in s.world.feats and plates() == mark(s, "way-out")


def test_each_level_has_ground_of_its_own():
    layouts = ["paddocks-1", "yard-1", "stalls-1", "fourth-stall-1"]
    assert [drawn(name).level.stratum for name in layouts] == ["paddocks", "yard", "stalls", "ring"]


@pytest.mark.parametrize("where", ["reins", "bar"])
def test_there_is_no_choice_before_the_trial_is_over(where):
    s = visit("fourth-stall-1", xl=9)
    assert stand(s, mark(s, where)[0]).keys("s").game.question is None


@pytest.mark.parametrize(("where", "feat"), [("reins", REINS), ("bar", GATES)])
def test_the_choice_is_confirmed_and_can_be_put_off(where, feat):
    s = after_the_trial()
    spot = mark(s, where)[0]
    assert "for good?" in stand(s, spot).keys("s").top
    assert feat not in s.keys("ns").world.feats
    go(s, mark(s, "ostler")[0])
    assert feat in choose(s, feat).world.feats


@pytest.mark.parametrize(("feat", "other"), [(REINS, "bar"), (GATES, "reins")])
def test_either_choice_rules_out_the_other_and_is_recorded(feat, other):
    s = having_chosen(feat)
    assert stand(s, mark(s, other)[0]).keys("s").game.question is None
    t = s.reload().game.context()
    assert any(feat in line for line in conducts.chronicle(t))
    assert any("War" in line for line in insight.hidden_attributes(t))


def _riders(s):
    """All that a ruleset says of them, as they are on the level."""
    riders = [who for who in s.level.monsters.values() if s.has("rider", who)]
    return sorted((who.form, who.level, who.max_hp, who.attitude, who.spot) for who in riders)


@pytest.mark.parametrize("riders", rulesets.NAMES)
def test_neither_choice_changes_the_riders(riders):
    found = []
    for feat in ("", REINS, GATES):
        s = scene(xl=30, riders=riders)
        s.world.feats |= {feat: 1} if feat else {}
        t = s.game.context()
        entering.begin_at(t, depths.named_places(t)["astral"])
        assert bool(pages(t.events)) == bool(feat)
        found.append(_riders(s))
    assert len(found[0]) == 3 and found[0] == found[1] == found[2]


def _through_the_stables(feat, **hero):
    s = new_game(1, scenario="stables", **hero).keys(ESC)
    s.you.hp = s.you.max_hp = 900  # so that no seed is unlucky
    for _ in range(3):
        descend(s, rests=False)
    choose(face_the_ostler(s), feat)
    assert not s.world.scenario.met
    return s


def _out_by_the_gates(s):
    return go(s, mark(s, "way-out")[0]).keys("y")


def _on_to_astral(s):
    assert _out_by_the_gates(s).game.question.prompt == "Play on?"
    assert "WHEN YOU FEEL UP TO IT" not in s.said
    s.keys("y").world.mode = "debug"
    return s.keys("#wizlevelport\nastral\n")


def test_the_journey_of_one_who_takes_the_reins():
    s = _on_to_astral(_through_the_stables(REINS, role="Valkyrie"))
    assert "THAT MAKES FOUR" in s.said and "sends nobody" in s.said
    (horse,) = [who for who in s.level.monsters.values() if who.pet and who.level > 9]
    assert horse.form == "red charger" and s.has("shoulders", horse)


def test_the_journey_of_one_who_opens_the_gates():
    s = _through_the_stables(GATES, role="Barbarian")
    assert s.monster("red charger") is None
    assert s.level.piles[s.you.spot][-1].artifact == "The Cast Shoe"
    assert "THE USUAL REASONS" in _on_to_astral(s).said
    (altar,) = s.level.memory.altars
    assert s.level.fixtures[altar].god == s.hero.alignment
    assert s.level.memory.terrain[altar] == Terrain.ALTAR
    assert sum(who.form == "courser" and bool(who.pet) for who in s.level.monsters.values()) == 3


@pytest.mark.parametrize("layout", ["fourth-stall-1", "fourth-stall-2"])
@pytest.mark.parametrize(("feat", "line"), [(REINS, "KEPT YOUR SEAT"), (GATES, "The herd comes")])
def test_either_choice_opens_a_short_way_to_the_top_of_the_stairs(layout, feat, line):
    s = visit(layout, xl=9).keys(ESC)
    s.level.works[0].worked += ["trial", "verdict"]
    stand(s, mark(s, "reins" if feat == REINS else "bar")[0]).keys("s").keys("y")
    if feat == REINS:
        s.until("s", lambda s: s.monster("red charger").spot - s.you.spot in DIRECTIONS)
        s.keys("#ride\n" + DIRECTIONS[s.monster("red charger").spot - s.you.spot])
    else:
        assert {s.level.terrain[spot] for spot in mark(s, "meadow")} == {Terrain.GRASS}
    assert line in _out_by_the_gates(s).said
    assert s.level.stairs[s.you.spot].branch == "stables" != s.level.place.branch
    assert bool(s.you.mount) == (feat == REINS)


def test_the_scenario_ends_with_an_afterword():
    s = new_game(1, scenario="stables").keys(ESC)
    s.world.feats["left by the gates"] = 1
    assert s.keys("s").keys("n").ending.cause == "completed the scenario"


@pytest.mark.parametrize("role", ROLES)
def test_death_has_a_word_for_every_role_in_the_scenario(role):
    _, report = Game.start(Setup(0, role=role, race=None, scenario="stables"))
    assert "GOOD EVENING, WAR" in pages(report.events)
    assert "AS GOOD AS ANY" not in pages(report.events)


@pytest.mark.soak
@pytest.mark.parametrize("role", ROLES)
def test_every_race_of_every_role_can_finish_the_scenario(role):
    races = dict.fromkeys(each.race for each in hero_choices(Setup(0, role=role, race=None)))
    for race, feat in zip(races, [REINS, GATES] * len(races), strict=False):
        s = _through_the_stables(feat, role=role, race=race)
        assert _out_by_the_gates(s).world.scenario.met


def test_a_classic_game_refuses_the_scenario():
    with pytest.raises(ContentError, match="needs the additions"):
        Game.start(Setup(0, riders=rulesets.CLASSIC, scenario="stables"))
