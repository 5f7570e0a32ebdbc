"""The reference bot, a habit at a time and then for whole games."""

import pytest

from palehorse.api import Game, Message
from palehorse.bot.reference import ReferenceBot
from palehorse.bot.runs import Match
from palehorse.content import rulesets
from support import invariants
from support.heroes import HEROES, RACES, ROLES
from support.scenes import scene

HALL = """
----------
|@..x...>|
----------"""

RULESETS = rulesets.NAMES


def heard(s, inputs=30):
    """All that is said while the bot plays a scene."""
    match = Match(Game._around(s.game.snapshot()), ReferenceBot())
    reports = [match.advance() for _ in range(inputs) if not match.game.over]
    said = (event.text for each in reports for event in each.events if isinstance(event, Message))
    return match, " ".join(said)


def test_it_casts_at_a_foe_in_line_and_goes_down():
    match, said = heard(scene(HALL, x="hill orc", spells=["force bolt"], attributes={"int": 18}))
    assert "spell hits the hill orc" in said and match.deepest > 3


def test_it_does_not_strike_a_floating_eye_that_it_can_go_round():
    match, said = heard(scene(HALL.replace("|\n-", "|\n|........|\n-"), x="floating eye"), 8)
    assert "the floating eye" not in said and match.deepest > 3


def test_it_puts_on_better_armor():
    match, _ = heard(scene(HALL, x="elven cloak"), 6)
    assert [thing.slot for thing in match.game.view.pack()] == ["cloak"]


@pytest.mark.parametrize(("larder", "remedy"), [(["food ration"], "ration"), ([], "begin praying")])
def test_weak_with_hunger_it_eats_or_else_prays(larder, remedy):
    s = scene(HALL, x="sink", carrying=larder)
    s.world.turn = 1000
    s.world.hero.set_nutrition(40)
    assert remedy in heard(s.keys("s"), 3)[1]


def test_it_shelters_on_elbereth_when_badly_hurt():
    s = scene(HALL.replace("@..x", "@x.."), x="rothe", hp=40).wounded(18)
    assert "You write" in heard(s, 3)[1]


@pytest.mark.parametrize(("meat", "eaten"), [("iguana", True), ("chameleon", False)])
def test_it_eats_what_it_kills_unless_that_would_change_its_shape(meat, eaten):
    def play(seed):
        s = scene(HALL.replace("@..x", "@x.."), x=meat, seed=seed, spells=["force bolt"], xl=14)
        s.monster().hp = 1
        s.world.hero.set_nutrition(500)
        return heard(s, 12)[1]

    kills = [said for said in map(play, range(20)) if f"{meat} corpse" in said]
    assert kills and any(f"eating the {meat}" in said for said in kills) == eaten


def test_with_a_fever_it_takes_off_what_a_beast_would_burst():
    s = scene(HALL, x="sink", wearing=["cloak of protection"], mode="explore")
    bot, view = ReferenceBot(), Game._around(s.game.snapshot()).view
    assert bot.act(view, ["You feel feverish."]).verb == "takeoff"
    assert ReferenceBot().act(view, []).verb != "takeoff"


def test_it_spends_its_first_wishes_on_magic_resistance_and_cancellation():
    match = Match(Game(3, race="human", mode="explore"), ReferenceBot())
    while not match.verdict(150):
        match.advance()
    in_use = {thing.artifact or thing.name for thing in match.game.view.pack() if thing.slot}
    assert "Magicbane" in in_use and match.game.view.status().ac <= -3


@pytest.mark.parametrize(("news", "wishes"), [("", True), ("That will cost you.", False)])
def test_it_saves_its_wishes_while_its_luck_is_bad(news, wishes):
    game, bot = Game(3, race="human", mode="explore"), ReferenceBot()
    bot.act(game.view, [news])
    match = Match(game, bot)
    while not match.verdict(100):
        match.advance()
    assert any(thing.artifact == "Magicbane" for thing in game.view.pack()) == wishes


def test_it_levitates_over_a_moat_and_comes_down_beyond_it():
    wide = HALL.replace("@..x...>", "@.x......>").replace("----------", "------------")
    s = scene(wide, x="water", carrying=["uncursed ring of levitation"], mode="explore")
    s.world.discoveries.known.append("ring of levitation")
    match, said = heard(s, 40)
    assert "fall into" not in said and match.deepest > 3


def play_checking_invariants(game, turns):
    match, inputs = Match(game, ReferenceBot()), 0
    while not match.verdict(turns):
        match.advance()
        if (inputs := inputs + 1) % 25 == 0:
            invariants.check(game._game)
    invariants.check_replay(game._game)
    assert match.verdict(turns)[1] != "no time is passing"
    return match


@pytest.mark.parametrize("race", RACES)
def test_every_race_plays_five_hundred_turns_or_dies_trying(race):
    match = play_checking_invariants(Game(5, race=race), 500)
    assert match.game.over or match.game.view.status().turn >= 500


@pytest.mark.parametrize("role", ROLES)
def test_every_role_plays_a_hundred_turns_or_dies_trying(role):
    match = play_checking_invariants(Game(5, role=role), 100)
    assert match.game.over or match.game.view.status().turn >= 100


@pytest.mark.soak
@pytest.mark.parametrize("scenario", [None, "quest", "astral"])
@pytest.mark.parametrize("hero", HEROES, ids=str)
def test_every_hero_breaks_no_invariant(hero, scenario):
    game = Game(7, role=hero.role, race=hero.race, align=hero.alignment, scenario=scenario)
    play_checking_invariants(game, 3000)


def test_it_crosses_the_astral_plane_and_ascends():
    match = play_checking_invariants(Game(1, scenario="astral", mode="explore"), 2000)
    assert match.game.view.ending.outcome == "ascended"


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1000))
def test_a_thousand_games_break_no_invariant(seed):
    """One in ten is on the Astral Plane, where the rulesets differ most."""
    race, riders = RACES[seed % len(RACES)], RULESETS[seed % len(RULESETS)]
    scenario = "astral" if seed % 10 == 0 else None
    play_checking_invariants(Game(seed, race=race, riders=riders, scenario=scenario), 10_000)
