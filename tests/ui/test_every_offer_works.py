"""Whatever a menu offers can be done, and whatever concerns an object or a square is offered."""

import random

import pytest

from palehorse.content import catalogue
from palehorse.engine.rulebook import verbs
from palehorse.engine.snapshot import Snapshot
from palehorse.rules.core import holds, knowledge
from palehorse.rules.questions import Where, WhichItem, WhichWay, YesNo
from palehorse.state import codec, geometry
from palehorse.ui.controls import Order, Pick, Point
from palehorse.ui.pages import guide
from support import bodies, heroes, tapping
from support.places import store
from support.scenes import BESIDE, ROOM, scene

ABOUT_NOTHING_IN_PARTICULAR = {
    *("annotate", "attributes", "autopickup", "chronicle", "conduct", "explore", "exploremode"),
    *("find", "genocided", "goto", "help", "history", "inventtype", "known", "knownclass"),
    *("options", "overview", "prevmsg", "quit", "redo", "redraw", "save", "seeall", "seeamulet"),
    *("seearmor", "seerings", "seetools", "seeweapon", "showgold", "showspells", "terrain"),
    *("vanquished", "version", "whatdoes", "lookaround"),
}
MENUS = {"inventory", "herecmdmenu", "therecmdmenu"}
LOOKING = {"glance", "whatis"}
"""The interface adds these to the game's own rows, and they have a test of their own."""
CROWDED = """
    -----------
    |.........|
    |.abc..j..|
    |.d@e.i...|
    |.fgh.....|
    |....k....|
    -----------"""
AROUND = {
    "a": "closed-door",
    "b": "open-door",
    "c": ["tame pony", "apple"],
    "d": "boulder",
    "e": ["seen bear trap", "dagger"],
    "f": "tree",
    "g": "peaceful gnome",
    "h": "jackal",
    "i": "peaceful hobbit",
    "j": "floating eye",
    "k": "scroll of light",
}
KIT = [
    *("skeleton key", "pick-axe", "stethoscope", "saddle", "leash", "lance", "oil lamp", "sack"),
    *("wand of sleep", "potion of water", "scroll of light", "ring of hunger", "5 darts", "apple"),
    *("newt corpse", "orcish helm", "The Orb of Detection"),
]
UNDERFOOT = (
    ["chest", "lichen corpse", "neutral"],
    ["fountain"],
    ["forge"],
    ["down-stairs"],
    ["up-stairs"],
    ["throne"],
    ["seen hole"],
    ["seen teleportation trap"],
    ["sink", "ring of hunger"],
    ["grave"],
)


def staged(underfoot=UNDERFOOT[0], carrying=KIT, **details):
    s = scene(
        CROWDED,
        at_hero=underfoot,
        carrying=carrying,
        wielding="short sword",
        wearing=["cloak of protection", "amulet of ESP"],
        spells=["force bolt"],
        xl=10,
        **AROUND,
        **details,
    ).freeze()
    for box in s.floor:
        box.box.locked = box.box.trapped = False
    return s


def jumper():
    return scene(ROOM.replace("|.........|", "|...i.....|", 1), i="apple", traits=["jumps"])


def swallowed(s):
    t = s.game.context()
    engulfer = s.monster("jackal")
    engulfer.form, engulfer.stats = "purple worm", None
    holds.swallow(t, engulfer, s.you, 50)
    return s


STATES = {
    "rider": bodies.mount,
    "flier": lambda s: s.give("flies"),
    "levitator": lambda s: s.give("levitation", 99),
    "blind": lambda s: s.give("blind", 99),
    "hallucinating": lambda s: s.give("hallucinating", 99),
    "handless": lambda s: bodies.become(s, "red dragon"),
    "engulfed": swallowed,
}


def menus(s, squares=True):
    """Each as the order that opens it, with what it offers."""
    offers, spot = s.game.view.offers, s.you.spot
    spots = [spot, *geometry.around(spot), *[s.at(mark) for mark in "ijk" if mark in s.marks]]
    for each in spots if squares else [spot]:
        yield Order("therecmdmenu", spot=each), offers.for_square(each)
    for item in s.you.pack:
        yield Order("inventory", item=item.letter), offers.for_item(item.letter)


def fault(s, action):
    """What is wrong with how it went, if anything."""
    question = s.game.question
    if s.ending or s.game.view.moves:
        return ""
    if question is None:
        takes_no_time = verbs()[action.verb].free if action.verb in verbs() else True
        is_listening = action.label.startswith("Listen")
        is_done = takes_no_time or is_listening or action.verb == "twoweapon"
        is_done |= any(news in s.said for news in _NEWS)
        return "" if is_done or not tapping.is_free(s) else f"refused: {s.said}"
    is_asked_again = (
        (isinstance(question, WhichWay) and action.way)
        or (isinstance(question, Where) and action.spot)
        or (isinstance(question, YesNo) and None not in (question.offers, action.lying))
        or (isinstance(question, WhichItem) and action.items and not s.game.pending.answers
            and action.items[0])
    )  # fmt: skip
    return f"asked: {question.prompt}" if is_asked_again else ""


def faults(s, squares=True):
    """Of choosing every row of every menu, each time from the same position."""
    knowledge.look_around(s.game.context())
    s.world.command_count = 0
    saved, found, tried = codec.encode(s.world), [], set()
    for order, actions in list(menus(s, squares)):
        for row, action in enumerate(actions):
            kind = (action.label, action.items if action.verb in _DIFFER_BY_OBJECT else ())
            if kind in tried:
                continue
            tried.add(kind)
            s._host(Snapshot(codec.decode_world(saved)))
            tapping.tap(tapping.tap(s, order), Pick(row))
            found += [
                f"{action.label} {action.items}: {why}\n" for why in [fault(s, action)] if why
            ]
    return "".join(found)


_NEWS = ("no lock here to force", "is in the way", "is locked", "know no way")
"""A refusal that tells the hero something about the world is no fault of the menu."""
_DIFFER_BY_OBJECT = ("apply", "eat", "read", "wear", "puton", "wield", "rub", "invoke", "tip")


def everything_offered():
    scenes = [staged(underfoot) for underfoot in UNDERFOOT]
    scenes += [change(staged()) for change in STATES.values()]
    knight = staged(role="Knight").keys("Qm")
    knight.item("r").slot, knight.you.stats = "alternate", None
    knight.item("b").slot = "weapon"
    knight.hero.skills.practice["lance"] = 500
    scenes += [knight.give("creamed", 9), jumper(), store("apple").keys(",")]
    return {action.verb for s in scenes for _, actions in menus(s) for action in actions}


def test_every_command_that_concerns_an_object_or_a_square_is_in_some_menu():
    wanted = guide.commands(debug=False).keys() - ABOUT_NOTHING_IN_PARTICULAR - MENUS - LOOKING
    assert wanted - everything_offered() == set()


def test_a_square_can_be_looked_at_and_a_monster_read_about():
    s = scene(BESIDE, x="jackal")
    assert "jackal" in tapping.pick(tapping.there(s), "Look at it").said
    assert "Bite" in tapping.pick(tapping.there(s), "Read about it").screen


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 24))]
)
def test_no_order_and_no_tap_breaks_the_game(seed):
    dice, changes = random.Random(seed), [lambda s: s, *STATES.values()]
    s = changes[seed % len(changes)](staged(seed=seed, mode="explore"))
    names = [
        name for name in (*guide.commands(debug=True), *verbs()) if name not in ("quit", "save")
    ]
    ways = [None, None, "self", "up", "down", *geometry.STEP]
    for _ in range(300):
        spot = dice.choice([dice.randrange(geometry.AREA), *geometry.block(s.you.spot, 2)])
        control, item = tapping.control(s), dice.choice(["", "", *"abcdeghijkmrs-$?"])
        order = Order(dice.choice(names), dice.choice(ways), dice.choice([None, spot]), item)
        taps = [order, Point(spot), Pick(dice.randrange(6)), *control.buttons]
        if s.ending is None:
            tapping.tap(s, dice.choice([each for each in taps if control.takes(each)]))


@pytest.mark.parametrize("state", ["plain", *STATES])
def test_every_row_of_every_menu_works(state):
    s = staged()
    assert faults(STATES.get(state, lambda s: s)(s)) == ""


@pytest.mark.parametrize("underfoot", UNDERFOOT[1:], ids="+".join)
def test_every_row_works_whatever_is_underfoot(underfoot):
    assert faults(staged(underfoot, carrying=["pick-axe"]), squares=False) == ""


@pytest.mark.soak
@pytest.mark.parametrize(
    "hero",
    [*({"role": role} for role in heroes.ROLES), *({"race": race} for race in heroes.RACES)],
    ids=lambda hero: "".join(hero.values()),
)
def test_every_row_works_for_every_role_and_race(hero):
    choice = next((each for each in heroes.HEROES if each.role == hero.get("role")), None)
    assert faults(staged(**hero | ({"race": choice.race} if choice else {}))) == ""


@pytest.mark.soak
@pytest.mark.parametrize("form", [form for form, _, _ in bodies.BODIES.values() if form])
def test_every_row_works_in_every_kind_of_body(form):
    assert faults(bodies.become(staged(), form)) == ""


@pytest.mark.soak
@pytest.mark.parametrize(
    "category", sorted({k.category for k in catalogue.load().objects.values()})
)
def test_every_row_works_for_every_type_of_object(category):
    names = [name for name, kind in catalogue.load().objects.items() if kind.category == category]
    found = ""
    for first in range(0, len(names), 8):
        s = scene(ROOM, mode="debug", carrying=names[first : first + 8], attributes={"str": 18})
        found += faults(s, squares=False)
    lacks = ("anything to tin.", "anything to open.", "anything to write on.")
    assert [line for line in found.splitlines() if not line.endswith(lacks)] == []
