import pytest

from palehorse.content import catalogue, scenarios
from palehorse.content.reading import Source
from palehorse.engine.new_game import Setup
from palehorse.rules.queries.hatred import hates
from palehorse.ui.interface import Interface
from palehorse.ui.pages.ending import summary
from support import invariants
from support.heroes import RACES
from support.journeys import make_for, new_game
from support.riders import RULESETS
from support.scenes import ESC, ROOM, scene

DUEL = """
turn = 500
[hero]
race = "elf"
level = 12
record = 7
kit = false
wielding = "+40 long sword"
wearing = ["chain mail", "iron helmet"]
[start]
map = '''
-------
|@x..1|
-------'''
legend.x = ["asleep grid bug", "tin opener"]
[goal]
text = "Do it."
"""


def staged(text, **choices):
    return new_game(1, **{"race": None} | choices, scenario=Source("duel.toml", text))


@pytest.mark.parametrize("name", scenarios.NAMES)
@pytest.mark.parametrize("race", RACES)
def test_each_shipped_scenario_suits_every_race(name, race):
    s = new_game(3, scenario=name, race=race, riders=RULESETS[RACES.index(race) % 9])
    assert not any(hates(s.game.context(), s.you, item) for item in s.you.pack)
    assert not {"Blind", "Hungry", "Stressed"} & set(s.status.conditions)
    assert name not in ("astral", "quest") or (s.has("magic-resistance") and s.has("reflection"))
    invariants.check(s.keys("sss").game)


def test_astral_starts_at_the_entrance_at_level_30_with_the_amulet():
    s = new_game(1, scenario="astral")
    assert (s.status.level, s.status.place) == (
        30,
        "Astral Plane",
    ) and s.you.spot in s.level.landing
    assert any("Amulet of Yendor" in text for text in s.pack) and s.world.mode == "normal"


def test_quest_starts_on_the_portal_with_a_hero_whom_neferet_admits():
    s = new_game(2, scenario="quest", mode="debug").give("invulnerable")
    assert s.status.level == 14 and s.level.traps[s.you.spot].kind == "magic portal"
    assert make_for(s, s.monster("Neferet the Green").spot, lambda log: "You will do" in log)


def test_the_tour_holds_every_material_and_ends_at_its_far_door():
    s = new_game(1, scenario="materials")
    assert {item.material for item in s.floor} == set(catalogue.load().materials)
    assert "Weight and AC" in s.keys("7lu").said
    s.keys("j").until("Ll", lambda s: "Play on?" in s.top).keys("n")
    assert (s.ending.outcome, s.ending.cause) == ("escaped", "completed the scenario")
    assert "goal was met. Scenarios are not scored." in summary(s.game.view, s.ending)[-1]


def test_a_file_sets_the_hero_and_the_turn_and_spares_the_hero_what_they_hate():
    s = staged(DUEL + "survive = 3")
    assert (s.hero.race, s.status.level, s.hero.faith.record, s.status.turn) == ("elf", 12, 7, 500)
    assert [item.material == "iron" for item in s.you.pack] == [False, False, True]
    assert staged(DUEL + "survive = 3", race="orc").hero.race == "orc"


@pytest.mark.parametrize(
    ("goal", "almost", "last"),
    [
        ("survive = 3", "ss", "s"),
        ('kill = ["Grid Bug"]', "s", "l"),
        ('carry = ["Tin Opener"]', "Fl" + "l" + ESC, ","),
        ('reach = "1"\nkill = ["grid bug"]', "ll" + ESC + "ll", "l"),
    ],
)
def test_a_goal_is_met_once_and_survives_a_save(goal, almost, last):
    s = staged(DUEL + goal).load(lands=True).keys(almost).reload()
    assert not s.game.question and "Play on?" in s.keys(last).top
    assert "Play on?" not in s.keys("ys").said[30:] and s.world.scenario.met


def test_a_binder_is_for_scenarios():
    s = staged('hero.role = "binder"\nstart.level = "astral"', riders="dnethack")
    assert sum(m.form == "Binah sephirah" for m in s.level.monsters.values()) == 9


def test_the_opening_menu_offers_scenarios_and_rulesets():
    interface = Interface(Setup(1, "Ged", "elf"), menus_first=True, pauses=False)
    menu = "\n".join(interface.screen().text())
    assert all(title in menu for title in ("The Astral Plane", "The Quest", "Materials"))
    for key in "riawfn":
        interface.press(key)
    world = interface.game.world
    assert (world.ruleset.name, world.level.title) == ("evilhack", "Astral Plane")


def test_a_legend_knows_a_werewolf_and_a_pool_by_their_plain_names():
    s = scene(ROOM.replace("@...", "@.wp"), w="werewolf", p="pool")
    assert s.monster().form.startswith("werewolf")
    assert s.terrain("p").name == "WATER"
