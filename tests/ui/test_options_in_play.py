"""The options that change a step, a message or the map."""

import pytest

from palehorse.cli.options import GameOptions
from palehorse.content.reading import Source
from palehorse.engine.game import Game
from palehorse.engine.new_game import unasked
from palehorse.state.geometry import X, Y
from palehorse.ui.config.options import OPTIONS
from support.configured import configured
from support.scenes import AHEAD, BESIDE, ESC, ROOM

DOOR = ROOM.replace("@.", "@+")
HALL = f"""
    {"-" * 22}
    |@{"." * 19}|
    {"-" * 22}"""
TWO_ROOMS = """
    -------
    |x.|..|
    |..|..|
    |@....|
    -------"""


def played(options, picture=ROOM, **details):
    return configured(f"OPTIONS={options}", picture, **details).freeze().toughen()


def at(s, spot):
    return s.interface.screen().cells[Y[spot] + 1][X[spot]]


def test_without_safe_pet_walking_into_a_pet_is_an_attack_and_a_run_stops_short():
    assert "Really attack" in played("!safe_pet", BESIDE, x="tame kitten").keys("l").top
    assert "in the way" in played("!safe_pet,!confirm", BESIDE, x="tame kitten").keys("L").said
    assert "Really attack" not in played("safe_pet", BESIDE, x="tame kitten").keys("l").top


@pytest.mark.parametrize("who", ["peaceful gnome", "tame kitten"])
def test_without_confirm_nothing_is_asked_but_a_tap_is_still_no_attack(who):
    s = played("!confirm,!safe_pet", BESIDE, x=who).load(lands=True)
    assert s.game.view.offers.at_a_tap(s.at("x")) is None
    assert s.keys("l").dealt


def test_without_autoopen_a_door_needs_the_command():
    s = played("!autoopen", DOOR)
    assert s.keys("l").said == "That door is closed." and s.status.turn == 1
    assert s.game.view.offers.at_a_tap(s.you.spot + 1).verb == "open"
    s.until("ol", lambda s: "opens" in s.said)
    assert "walk into" in played("!autoopen", DOOR, attributes={"dex": 9}).keys("l").said


@pytest.mark.parametrize(
    ("keys", "lands", "full", "terse"),
    [
        ("l", True, "You hit the newt", "You hit it."),
        ("l", False, "You miss the newt.", "You miss it."),
        ("da", True, "You drop", ""),
        ("d" + ESC, True, "Never mind.", ""),
        ("Wb", True, "You are now wearing", ""),
    ],
)
def test_without_verbose_messages_are_terse(keys, lands, full, terse):
    def said(option):
        s = played(option, BESIDE, x="newt", carrying=["apple", "small shield"])
        return s.load(lands=lands).keys(keys).said

    assert said("verbose").startswith(full) and said("!verbose") == terse


def test_walls_and_furniture_are_mentioned_on_request():
    picture = ROOM.replace("@.", "@{")
    assert played("mention_walls").keys("hhh").said == "It's a wall."
    assert played("mention_decor", picture).keys("l").said == "There is a fountain here."
    assert not played("time", picture).keys("lhhhh").said


def test_without_acoustics_nothing_is_heard():
    def said(option):
        s = played(option, carrying=["wand of fire"], role="Tourist", hp=5000).wounded(501)
        return s.keys("za.").said

    assert "You hear" in said("acoustics") and "You hear" not in said("!acoustics")


def sparkles(s):
    return [each for each in s.interface.flights if "effect sparkle" in str(each)]


@pytest.mark.parametrize(
    ("wand", "who"),
    [("fire", "red dragon"), ("striking", "gray dragon"), ("cold", "silver dragon")],
)
def test_one_who_resists_sparkles(wand, who):
    def zapped(option, who):
        s = played(option, AHEAD, x=who, carrying=[f"wand of {wand}"])
        return s.load(ray_hits=True, resists=False).keys("zal")

    s = zapped("sparkle", who)
    assert {mark.spot for mark in sparkles(s)[0].marks} == {s.at("x")}
    assert not sparkles(zapped("!sparkle", who)) and not sparkles(zapped("sparkle", "rothe"))


def test_the_blind_see_no_sparkle():
    s = played("sparkle", AHEAD, x="red dragon", carrying=["wand of fire"]).give("blind")
    assert not sparkles(s.load(ray_hits=True).keys("zal"))


@pytest.mark.parametrize(("mode", "shown"), [("teleport", 0), ("run", 2), ("walk", 18)])
def test_runmode_draws_the_steps_on_the_way(mode, shown):
    s = played(f"runmode:{mode}", HALL, pauses=True).keys(ESC + "L")
    columns = [screen.cursor[0] for screen, _ in s.interface.strides.screens]
    assert len(columns) == shown and columns == sorted(set(columns))
    assert not s.keys("5s").interface.strides.screens


def test_a_crawl_is_slower_than_a_walk():
    walk, crawl = (
        played(f"runmode:{mode}", HALL, pauses=True).keys(ESC + "L").interface.strides.screens[0][1]
        for mode in ("walk", "crawl")
    )
    assert crawl == pytest.approx(5 * walk)


@pytest.mark.parametrize(("pad", "row"), [(0, "y k u"), (1, "7 8 9"), (3, "1 2 3"), (-1, "z k u")])
@pytest.mark.parametrize("keys", ["o%", "F%"])
def test_cmdassist_shows_the_layout_after_a_wrong_direction(pad, row, keys):
    s = played(f"cmdassist,number_pad:{pad}", pauses=True).keys(ESC + keys)
    assert row in " ".join(s.screen.split()) and "cmdassist" not in s.keys(" ").screen
    assert "cmdassist" not in played("!cmdassist", pauses=True).keys(ESC + keys).screen


@pytest.mark.parametrize(
    ("race", "symbol"), [("gnome", "G"), ("orc", "o"), ("human", "@"), ("half-dragon", "@")]
)
def test_showrace_draws_the_hero_as_their_kin(race, symbol):
    shown, plain = played("showrace", race=race), played("time", race=race)
    assert (at(shown, shown.you.spot).symbol, at(plain, plain.you.spot).symbol) == (symbol, "@")


@pytest.mark.parametrize(
    ("option", "lit", "look"),
    [
        ("time", True, (".", "gray")),
        ("time", False, (".", "black")),
        ("dark_room", True, (".", "black")),
        ("!dark_room", True, (".", "gray")),
        ("!dark_room", False, (" ", "black")),
    ],
)
def test_dark_room_is_how_floor_out_of_sight_is_drawn(option, lit, look):
    s = played(option, TWO_ROOMS.replace("x", "."), lit=lit)
    corner = s.you.spot - 160
    s.keys("kjllllkk")
    assert at(s, corner)[:2] == look and at(s, s.you.spot - 1)[:2] == (".", "gray")


def test_extmenu_narrows_the_commands_letter_by_letter():
    s = played("extmenu").keys("#")
    assert "Extended commands" in s.screen
    assert "pray" in s.keys("pra").top


@pytest.mark.parametrize(("option", "far"), [("!travel", 3), ("herecmd_menu", 1)])
def test_a_click_can_open_the_menu_in_place_of_moving(option, far):
    for options, moves in ((option, False), ("time", True)):
        s = played(options)
        start = s.you.spot
        s.interface.press(f"CLICK {X[start] + far} {Y[start] + 1}")
        assert (s.you.spot != start) == moves


def begun(options, role):
    choices = GameOptions(name="Ged", role=role, race="human")
    setup, _, _ = choices.configured([Source("rc", f"OPTIONS={options}")], has_menus=False)
    return Game.start(unasked(setup))[0].world


@pytest.mark.parametrize(
    ("role", "kind", "pets"),
    [
        ("knight", "cat", [("pony", "Ed")]),
        ("tourist", "cat", [("kitten", "Tom")]),
        ("tourist", "dog", [("little dog", "Rex")]),
        ("samurai", "cat", [("little dog", "Rex")]),
        ("knight", "none", []),
    ],
)
def test_the_first_pet_is_of_the_type_and_name_asked_for(role, kind, pets):
    world = begun(f"pettype:{kind},horsename:Ed,catname:Tom,dogname:Rex", role)
    assert [(who.form, who.name) for who in world.level.monsters.values() if who.pet] == pets


def test_without_bones_a_game_neither_finds_nor_leaves_them():
    assert begun("bones", "monk").leaves_bones and not begun("!bones", "monk").leaves_bones


def test_every_options_help_fits_its_row():
    assert [name for name, it in OPTIONS.items() if len(it.help) > 43 and not it.at_start] == []
