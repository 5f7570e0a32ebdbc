"""The first game, which teaches itself."""

import random
import select
from pathlib import Path

import pytest

from palehorse.content import catalogue, scenarios
from palehorse.content.reading import Source
from palehorse.engine.new_game import Setup, playable_roles, with_fitting_role, with_scenario_hero
from palehorse.ui import cue_checks, cues
from palehorse.ui.config import rcfile
from palehorse.ui.interface import Interface
from palehorse.ui.keys import Keymap
from palehorse.ui.text import wrap
from support import invariants
from support.pupils import Pupil

CONTENT = catalogue.load()
HEROES = [{"role": role.name} for role in playable_roles(CONTENT)]
HEROES += [{"race": race} for race in CONTENT.races]


def tutorial(seed=1, rc="", **hero):
    setup = Setup(seed, "Ann", **{"race": None} | hero, scenario="tutorial")
    setup = with_scenario_hero(with_fitting_role(setup))
    interface = Interface(setup, None, rcfile.read([Source("rc", rc)]))
    return interface, Pupil.at(interface)


@pytest.mark.parametrize("seed", [1, 2, pytest.param(3, marks=pytest.mark.soak)])
def test_doing_as_each_lesson_says_leads_to_a_word_on_what_to_do_next(seed):
    interface, pupil = tutorial(seed)
    pupil.finish().keys("n")
    for sign in (
        "touch of silver",
        "You feel much better",
        "is well-pleased",
        "WHAMM|crashes open",
    ):
        assert any(each in pupil.seen for each in sign.split("|"))
    told = " ".join(interface.farewell)
    assert "not scored" in told and "start a new game" in told and "press ?" in told


def is_waiting(player):
    """It has taken every key, and none of its threads has work to do."""
    threads = Path(f"/proc/{player.process.pid}/task").glob("*/stat")
    asleep = all(each.read_text().rpartition(")")[2].split()[0] == "S" for each in threads)
    return asleep and not select.select([player.slave], [], [], 0)[0]


def test_a_terminal_plays_it_through_from_the_opening_menu(start):
    player = start().expect("Who are you?").send("Ann\r").expect("What will you play?")
    assert player.text.index("Tutorial") < player.text.index("A new game")
    player.send("t").expect("At --More--, press Space", go_on=False)

    def press(keys):
        player.send(keys).read(0.2 if keys == "\x1b" else 0.02)
        idle = 0
        while idle < 3:
            idle = idle + 1 if is_waiting(player) else 0
            player.read(0.01)

    cursor = player.screen.cursor
    Pupil(press, lambda: (player.screen.display, (cursor.x, cursor.y))).finish()
    assert player.send("n").finish() == 0 and b"That is the tutorial" in player.output


@pytest.mark.parametrize(
    "hero",
    [pytest.param(each, marks=[pytest.mark.soak] * bool(n % 6)) for n, each in enumerate(HEROES)],
    ids=str,
)
def test_any_hero_who_skips_every_lesson_still_reaches_the_stairs(hero):
    interface, pupil = tutorial(**hero)
    pupil.hurry()
    assert interface.game.view.status().depth == 2


def test_a_lesson_that_was_passed_by_waits_in_its_room():
    _, pupil = tutorial()
    pupil.keys("").until("Picking up", "v").go("a", -1).until("Fighting", "l")
    pupil.until("Picking up", "h")


def test_what_is_done_out_of_order_is_not_asked_for_again():
    _, pupil = tutorial()
    pupil.keys("").until("Picking up", "v").go("r").keys(",").keys("Wb").says("Picking up")
    pupil.go("d").keys(",").keys("wc").says("closed door")


def test_starving_and_angering_the_gods_cannot_end_it_but_the_dungeon_proper_can():
    interface, pupil = tutorial()
    pupil.keys("")
    for _ in range(8):
        pupil.keys("#pray\r").keys("y")
    interface.game.world.hero.food = -5000
    interface.game.checkpoint()
    assert "you get up again" in pupil.keys("s").seen and not interface.game.view.ending
    interface, pupil = tutorial()
    pupil.hurry().keys("y")
    interface.game.world.hero.food = -5000
    interface.game.checkpoint()
    pupil.keys("s")
    assert interface.game.view.ending.outcome == "died" and not interface.game.afterword


def test_a_god_who_was_angered_earlier_still_hears_the_lessons_prayer():
    interface, pupil = tutorial()
    faith = interface.game.world.hero.faith
    faith.anger, faith.prayer_timeout, faith.record = 3, 5000, -20
    interface.game.checkpoint()
    pupil.hurry(as_far_as_prayer=True).keys("#pray\r").keys("y")
    assert (status := interface.game.view.status()).hp == status.max_hp


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 9))]
)
def test_random_keys_never_kill_and_always_leave_a_lesson_on_show(seed):
    interface, pupil = tutorial(seed)
    pupil.hurry(as_far_as_prayer=True)
    rng, game = random.Random(seed), interface.game
    for _ in range(1000):
        interface.press(rng.choice("hjklyubnhjklllll,,eqtwWEsv.aabcdy \x1b\r\x04"))
        assert not game.view.ending and interface.card.is_lesson
    invariants.check(game)


@pytest.mark.parametrize(
    ("rc", "wanted"),
    [("OPTIONS=number_pad:1", "arrows or the number pad"), ("OPTIONS=number_pad:-1", "hjklzubn")],
)
def test_the_first_lesson_names_the_players_own_keys(rc, wanted):
    tutorial(rc=rc)[1].keys("").says(wanted)


def test_every_lesson_names_real_commands_and_fits_under_the_map():
    cue_checks.check(file := scenarios.named("tutorial"))
    (fingers := Keymap(in_browser=True)).by_touch = True
    for lesson in scenarios.read(file).lessons:
        assert len(wrap(cues.plain(lesson.text, Keymap(1)), 78)) <= 4
        by_touch = cues.plain(lesson.touch or lesson.text, fingers).lower()
        assert not any(word in by_touch for word in ("press ", "enter", "letter", "ctrl", "{"))
