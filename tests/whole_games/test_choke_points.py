"""Every hero, green or grown, has an ordinary way through each place that all must pass.

`make test` takes each race of Wizard and one other hero through each point, and each drawn variant
at least once. `make soak` takes the rest of the product.
"""

import tomllib
from itertools import cycle, product
from pathlib import Path

import pytest

from palehorse.state.place import Place
from support import wayfaring as way
from support.heroes import HEROES, RACES, Choice
from support.journeys import DIRECTIONS
from support.places import LANDMARKS, site
from support.questing import QUESTS, see_it_through, see_the_leader, through_the_portal
from support.scenes import ESC
from support.wayfaring import (
    AMULET,
    BELL,
    BOOK,
    CANDELABRUM,
    LEVELS,
    cleared,
    letter,
    press,
    set_down,
    wayfarer,
)

NEFERET = "Neferet the Green"
SOLUTIONS = tomllib.loads((Path(__file__).parents[1] / "rules/laws/sokoban.toml").read_text())


def variants(landmark):
    return [name for name in LANDMARKS if name.startswith(landmark)]


WIZARDS = [Choice("Wizard", race) for race in RACES]
ALL = [*WIZARDS, *HEROES]
_NEXT_UP = cycle(HEROES[::2] + HEROES[1::2])


def everyone(names=None, turn=0, heroes=ALL):
    """`turn` is 0 or 1, and says which half of the heroes are green in the sample."""
    cases, chosen = [], [*WIZARDS, next(_NEXT_UP)]
    for (n, hero), xl, name in product(enumerate(heroes), LEVELS, names or [None]):
        sampled = xl == LEVELS[(n + turn) % 2] and (not names or name == names[n % len(names)])
        values = (hero, xl, name) if names else (hero, xl)
        marks = () if sampled and hero in chosen else pytest.mark.soak
        cases.append(pytest.param(*values, marks=marks))
    return pytest.mark.parametrize(("hero", "xl", "name")[: len(values)], cases, ids=str)


@everyone(variants("minetown"))
def test_the_mines_lead_down_through_the_town(hero, xl, name):
    s = wayfarer(hero, xl, seed=ALL.index(hero) + xl)
    town = site(s.game.context(), name)
    way.take_stairs(set_down(s, Place("mines", town.floor - 1)), ">")
    assert way.take_stairs(s, ">").level.place == Place("mines", town.floor + 1)


@everyone(variants("mines-end"), turn=1)
def test_the_luckstone_can_be_had_at_the_end_of_the_mines(hero, xl, name):
    s = set_down(wayfarer(hero, xl), name)
    assert way.carries(way.fetch(s, "luckstone"), "luckstone")


@everyone(variants("sokoban"))
def test_sokoban_is_solved_by_its_rules(hero, xl, name):
    s = set_down(wayfarer(hero, xl, wearing=["ring of slow digestion"]), name)
    for key in SOLUTIONS[name]:
        press(s, "m" + key)
    told = " ".join(s.interface.console.history)
    assert s.level.traps == {} and "not how it is done" not in told, s.screen


@everyone(turn=1, heroes=WIZARDS)
def test_the_quests_portal_admits_all_and_its_door_the_grown(hero, xl):
    s = wayfarer(hero, xl)
    s.hero.faith.record, entrance = 20, s.world.plan["quest"].entered_from
    way.walk_to(set_down(s, entrance), way.portal(s, "quest"))
    assert s.level.place == Place("quest", 1)
    way.walk_to(cleared(s, [NEFERET]), s.monster(NEFERET).spot, beside=True)
    if s.level.place.branch == "quest" and not s.world.quest.permitted:
        press(s, "#chat\n" + DIRECTIONS[s.monster(NEFERET).spot - s.you.spot] + ESC)
    if xl < 14:
        assert s.level.place == entrance and "too-green" in s.world.quest.told
    else:
        assert way.take_stairs(cleared(s), ">").level.place == Place("quest", 2)


@everyone(heroes=HEROES)
def test_each_roles_quest_turns_back_the_green_and_gives_the_grown_the_bell(hero, xl):
    s = wayfarer(hero, xl)
    s.hero.faith.record = 20
    if xl < 14:
        entrance = s.world.plan[QUESTS[hero.role].branch].entered_from
        assert see_the_leader(through_the_portal(s)).level.place == entrance
    else:
        assert way.carries(see_it_through(s), BELL)


@everyone(heroes=WIZARDS)
def test_the_bell_can_be_taken_from_the_dark_one(hero, xl):
    s = wayfarer(hero, xl)
    s.world.quest.permitted = True
    way.take_stairs(set_down(s, "tower-of-darkness"), ">")
    way.slay(set_down(s, "dark-cells", ["Dark One"]), "Dark One")
    assert way.carries(way.fetch(s, BELL), BELL)


@everyone(variants("medusa"), turn=1)
def test_medusas_water_is_crossed_in_a_blindfold(hero, xl, name):
    s = set_down(wayfarer(hero, xl, wearing=["blindfold"]), name, ["Medusa"])
    below = Place("dungeon", s.level.place.floor + 1)
    assert way.take_stairs(way.slay(s, "Medusa"), ">").level.place == below


@everyone(variants("castle"))
def test_the_castles_trap_doors_take_everyone_to_the_valley(hero, xl, name):
    s = set_down(wayfarer(hero, xl), name)
    door = min(spot for spot, trap in s.level.traps.items() if trap.kind == "trap door")
    way.land(way.walk_to(s, door, beside=True))
    s.until("s", lambda s: s.level.traps[door].seen)
    if way.walk_to(s, door).level.place.branch == "dungeon":
        s.keys(">")
    assert s.level.place == Place("gehennom", 1)


@everyone(variants("valley"))
def test_the_valley_leads_on_into_gehennom(hero, xl, name):
    s = set_down(wayfarer(hero, xl), name)
    assert way.take_stairs(s, ">").level.place == Place("gehennom", 2)


@pytest.mark.soak
@everyone(variants(("great-hall", "juiblex", "baalzebub", "asmodeus", "orcus")), heroes=WIZARDS)
def test_each_big_room_and_lair_is_crossed(hero, xl, name):
    s = set_down(wayfarer(hero, xl, seed=ALL.index(hero) + xl), name)
    here = s.level.place
    assert way.take_stairs(s, ">", here.branch).level.place == Place(here.branch, here.floor + 1)


@everyone(variants("vlad-bottom"), turn=1)
def test_vlads_tower_is_climbed_for_the_candelabrum(hero, xl, name):
    s = wayfarer(hero, xl)
    for floor in ("middle", "top"):
        site(s.game.context(), name.replace("bottom", floor))
    set_down(s, name)
    way.take_stairs(way.take_stairs(s, "<"), "<", sparing=["Vlad the Impaler"])
    assert way.carries(way.fetch(way.slay(s, "Vlad the Impaler"), CANDELABRUM), CANDELABRUM)


@everyone(["false-tower-1", "false-towers"])
def test_the_wizards_tower_is_entered_and_climbed_for_the_book(hero, xl, name):
    s = set_down(wayfarer(hero, xl), name)
    cleared(way.walk_to(s, way.portal(s)))
    way.take_stairs(way.take_stairs(s, "<"), "<", sparing=["Wizard of Yendor"])
    assert way.carries(way.fetch(way.slay(s, "Wizard of Yendor"), BOOK), BOOK)


@everyone(turn=1)
def test_the_invocation_opens_the_way_to_the_amulet(hero, xl):
    s = way.perform_the_rite(way.at_the_square(hero, xl))
    assert s.world.invoked, s.said
    way.take_stairs(s, ">", sparing=["high priest"])
    assert way.carries(way.fetch(way.slay(s, "high priest"), AMULET), AMULET)


@everyone()
def test_the_invocations_moat_is_crossed_out_and_back(hero, xl):
    s = way.perform_the_rite(way.at_the_square(hero, xl))
    here = s.level.place
    way.take_stairs(way.take_stairs(s, ">"), "<")
    way.take_stairs(way.take_stairs(s, "<"), ">")
    assert s.level.place == here and way.take_stairs(s, ">").level.place.floor == here.floor + 1


def test_the_rite_is_performed_blindfold():
    assert way.perform_the_rite(way.at_the_square("human", 30, wearing=["blindfold"])).world.invoked


def on_the_plane(name, hero, xl, *gear):
    return set_down(wayfarer(hero, xl, carrying=[AMULET, *gear]), name)


@everyone()
def test_the_plane_of_earth_is_tunnelled(hero, xl):
    s = on_the_plane("earth", hero, xl, "blessed pick-axe")
    assert way.walk_to(s, way.portal(s), digging=True).level.title == "Plane of Air"


@everyone(turn=1)
def test_the_plane_of_air_is_flown(hero, xl):
    s = way.float_up(on_the_plane("air", hero, xl))
    assert way.walk_to(s, way.portal(s)).level.title == "Plane of Fire"


@everyone()
def test_the_plane_of_fire_is_crossed(hero, xl):
    s = on_the_plane("fire", hero, xl)
    assert way.walk_to(s, way.portal(s)).level.title == "Plane of Water"


@everyone(turn=1)
def test_the_plane_of_water_is_swum(hero, xl):
    s = on_the_plane("water", hero, xl, "uncursed amulet of magical breathing")
    if not s.has("breathless"):
        s.keys("P" + letter(s, "amulet of magical breathing"))
    for _ in range(400):
        if s.level.title != "Plane of Water":
            break
        goal, here = way.portal(s), s.you.spot
        across, down = goal % 80 - here % 80, goal // 80 - here // 80
        step = (across > 0) - (across < 0) + 80 * ((down > 0) - (down < 0))
        press(s, "m" + DIRECTIONS[step or 1] + ESC)
    assert s.level.title == "Astral Plane"


@everyone()
def test_the_amulet_is_offered_on_the_high_altar(hero, xl):
    s = on_the_plane("astral", hero, xl)
    altar = next(spot for spot, f in s.level.fixtures.items() if f.god == s.hero.alignment)
    way.walk_to(s, altar).keys("#offer\n" + letter(s, AMULET))
    assert s.ending.outcome == "ascended"
