"""A person does not search or rest beside a foe, unless they insist."""

import pytest

from palehorse import api
from palehorse.state.level import Engraving
from palehorse.ui.controls import Order
from support.configured import configured
from support.scenes import AHEAD, BESIDE, ROOM, scene
from support.tapping import here, pick, tap

REDO = "\x01"
CAGE = ROOM.replace("@..", "@bx")


def beside(x="jackal", rc="", picture=BESIDE, **details):
    s = configured(f"OPTIONS=!hints\n{rc}", picture, pauses=True, x=x, **details)
    s.interface.resize(80, 50)
    return s


def is_refused(s, keys="s"):
    before = s.game.view.moves
    return s.keys(keys).game.view.moves == before


def on_elbereth(s):
    s.level.engravings[s.you.spot] = Engraving("Elbereth", "dust")
    return s


@pytest.mark.parametrize(
    ("keys", "verb"),
    [("s", "search"), (".", "wait"), ("20s", "search"), ("9.", "wait"), ("#search\n", "search")],
)
def test_it_takes_no_time_and_says_how_to_insist(keys, verb):
    s = beside()
    assert is_refused(s, keys)
    assert s.said == f"Not with a jackal beside you. Press m first to {verb} anyway."
    assert not is_refused(s, "m" + keys) and is_refused(s, keys)


@pytest.mark.parametrize(("rc", "keys"), [("", "m5s"), ("", "5ms"), ("OPTIONS=number_pad", "mn5s")])
def test_the_prefix_goes_on_either_side_of_a_count(rc, keys):
    s = beside(rc=rc).freeze()
    assert is_refused(s) and s.keys(keys).status.turn == 6


def test_redo_insists_only_if_what_it_repeats_did():
    assert not is_refused(beside().keys("ms"), REDO)
    s = beside(picture=AHEAD).until("s", lambda s: "Not with" in s.said)
    assert is_refused(s, REDO)


def test_the_players_own_prefix_is_named():
    s = beside(rc="BIND=m:nothing,^E:nopickup")
    assert "Press ^E first" in s.keys("s").said and not is_refused(s, "\x05s")


@pytest.mark.parametrize(
    "x", ["peaceful gnome", "tame kitten", "asleep jackal", "brown mold", "floating eye", "stalker"]
)
def test_what_is_harmless_or_unknown_is_no_bar(x):
    assert not is_refused(beside(x))


def test_a_foe_behind_bars_is_not_beside_you():
    assert not is_refused(beside(picture=CAGE, b="bars"))


@pytest.mark.parametrize(
    ("x", "traits", "told"),
    [
        ("jackal", ["blind"], ""),
        ("jackal", ["blind", "telepathy"], "a jackal beside you"),
        ("stalker", ["warning"], "something hostile beside you"),
        ("tame kitten", ["hallucinating"], "beside you"),
        ("brown mold", ["hallucinating"], "beside you"),
        ("asleep jackal", ["hallucinating"], "beside you"),
    ],
)
def test_it_goes_by_what_the_hero_perceives(x, traits, told):
    s = beside(x, traits=traits)
    assert is_refused(s) == bool(told) and told in s.said


@pytest.mark.parametrize(
    ("x", "traits", "refused"),
    [("jackal", [], False), ("minotaur", [], True), ("jackal", ["blind", "telepathy"], True)],
)
def test_elbereth_counts_if_it_can_be_read_and_would_be_heeded(x, traits, refused):
    assert is_refused(on_elbereth(beside(x, traits=traits))) == refused


def test_an_unknown_scroll_of_scare_monster_is_not_given_away():
    s = beside(at_hero="scroll of scare monster")
    assert is_refused(s)
    s.floor[0].known.seen = True
    s.world.discoveries.known.append("scroll of scare monster")
    assert not is_refused(s)


@pytest.mark.parametrize(
    ("x", "told"), [("owlbear", "something holding you"), ("fog cloud", "something all round you")]
)
def test_a_blind_hero_knows_of_what_has_hold_of_them(x, told):
    s = beside(x, traits=["blind"], hp=2000)
    s.until("ms ", lambda s: s.you.held_by).keys(" ")
    assert is_refused(s, ".") and told in s.said


def test_a_button_is_refused_and_the_menu_that_it_names_insists():
    s = beside()
    s.interface.meet(touch=True)
    assert tap(s, Order("wait")).said == "Not with a jackal beside you. Tap Here to wait anyway."
    assert pick(here(s), "Wait a turn").status.turn == 2


def test_the_option_turns_it_off_for_a_person_and_on_for_a_script():
    assert not is_refused(beside(rc="OPTIONS=!safe_wait"))
    assert is_refused(configured("OPTIONS=safe_wait", BESIDE, x="jackal"))


def test_a_program_waits_wherever_it_likes():
    assert not is_refused(scene(BESIDE, x="jackal"))
    game = api.Game(1, mode="debug")
    game.step(api.Command("wizgenesis", ("hostile jackal",)))
    game.step(api.Command("search", count=1))
    assert game.view.turn == 2
