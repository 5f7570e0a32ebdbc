"""On a phone, with no keyboard: from a locked door to an ascension."""

import json
from collections import Counter, deque

import pytest
from playwright.sync_api import expect

from palehorse.content.terrain import DOORS, OPEN, Terrain
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup, with_scenario_hero
from palehorse.state.geometry import DIAGONAL, STEPS, adjacent
from support.browsers import PHONE
from support.places import stand
from support.scenes import Scene, scene

TOWN = """
    ----------------
    |sw..|...|.....|
    |....+...d.@...|
    |....|.>.|.....|
    ----------------"""
STRIDE = 4
"""Squares ahead that a tap is aimed, which keeps it on a phone's screen."""


class Finger:
    """It knows the way. Who is where, it reads off the map, as a player would."""

    def __init__(self, tab, s):
        self.tab, self.terrain, self.kinds, self.spot = tab, bytes(s.level.terrain), {}, s.you.spot
        tab.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        tab.stage(s)

    def _hear(self, data):
        if board := json.loads(data).get("map"):
            for look, spots in board["squares"]:
                self.kinds |= dict.fromkeys(spots, look.get("kind", ""))
            self.spot = board["focus"]

    def suggests(self, label):
        return label in dict(self.tab.parts["suggested"])

    def choose(self, label):
        return self.tab.tap(self.tab.page.locator("#suggested button", has_text=label))

    def way_to(self, goal):
        """Round the peaceful, if that can be done."""
        for shunned in ("peaceful", None):
            came_from, queue = {goal: goal}, deque([goal])
            while queue and self.spot not in came_from:
                here = queue.popleft()
                for there in self._beside(here):
                    if there not in came_from and self.kinds.get(there, "") != shunned:
                        came_from[there] = here
                        queue.append(there)
            if self.spot in came_from:
                break
        way = [came_from[self.spot]]
        while way[-1] != goal:
            way.append(came_from[way[-1]])
        return way

    def _beside(self, here):
        for step in STEPS:
            there = self.terrain[here + step]
            is_framed = step in DIAGONAL and not DOORS.isdisjoint((there, self.terrain[here]))
            if (OPEN[there] or there == Terrain.CLOSED_DOOR) and not is_framed:
                yield here + step

    def advance(self, goal):
        """One tap on the map: as far along as is clear, or on what is in the way."""
        way = self.way_to(goal)[:STRIDE]
        if self.kinds.get(way[0]) == "peaceful":
            self.tab.square(way[0]).pick("Attack").press("Yes")
            return
        foes = [spot for spot, kind in self.kinds.items() if kind == "hostile"]
        is_beset = any(adjacent(spot, self.spot) for spot in foes)
        is_clear = all(self.kinds.get(spot) in ("ground", "feature", "thing") for spot in way)
        self.tab.square(way[-1] if is_clear and not is_beset else way[0])

    def answer(self):
        """Whatever is open, so as to get on."""
        tab = self.tab
        labels = [button[1] for button in tab.asks["buttons"]]
        is_wanted = tab.asks["text"].startswith(("Unlock", "Really step"))
        liked = ("Yes",) * is_wanted + ("No", "Go on", "Close", "Cancel")
        tab.press(next(label for label in liked if label in labels))


def astral(seed):
    setup = Setup(seed, role="Valkyrie", mode="explore", scenario="astral")
    s = Scene(Game.start(with_scenario_hero(setup))[0], {})
    altars = s.level.fixtures.items()
    return s, next(spot for spot, each in altars if each.high and each.god == s.hero.alignment)


def ascend(finger, altar, most):
    """Returns how many taps each kind of control took."""
    tab, taps = finger.tab, Counter()
    for n in range(most):
        if "You ascend" in " ".join(tab.log[-20:]):
            break
        if n % 200 == 0:
            tab.shot(f"astral-{n:03}")
        taps[tab.asks["kind"]] += 1
        if tab.asks["kind"] != "commands":
            finger.answer()
        elif finger.suggests("Offer"):
            tab.shot("altar")
            finger.choose("Offer")
        else:
            finger.advance(altar)
    tab.shot("ascended")
    tab.press("Close").press("Skip the rest").shot("farewell").press("Close")
    expect(tab.page.locator("#over")).to_contain_text("ascended")
    assert not [each for each in tab.shot("over").sent if "key" in each]
    return taps


def test_the_last_steps_to_an_ascension(visit):
    s, altar = astral(seed=1)
    s.level.monsters.clear()
    stand(s, altar + 3)
    ascend(Finger(visit(PHONE, None), s), altar, most=20)


@pytest.mark.soak
def test_the_whole_astral_plane(visit):
    s, altar = astral(seed=1)
    finger, began = Finger(visit(PHONE, None), s), s.world.turn
    taps = ascend(finger, altar, most=3000)
    print(f"{dict(taps)} in {finger.tab.turn - began} turns")
    assert not taps["pause"]


def test_kicking_a_door_shopping_and_going_downstairs(visit):
    s = scene(
        TOWN,
        s="empty food shop",
        w="food ration",
        d="locked",
        carrying=["500 gold pieces"],
        attributes={"str": 18, "dex": 18, "con": 18},
        bare=False,
    )
    finger = Finger(tab := visit(PHONE, None), s)
    tab.square(s.at("d")).shot("locked")
    assert "Tap Kick" in tab.said
    tab.hold(s.at("d")).shot("door").pick("Kick the door")
    for _ in range(60):
        if finger.suggests("Kick"):
            finger.choose("Kick")
    assert "As you kick the door" in tab.said

    walk(finger, s.at("w"))
    tab.shot("wares").square(finger.spot).press("Pack").pick("food ration").shot("ration")
    tab.pick("Pay your bill")
    assert "You pay" in tab.said and "unpaid" not in " ".join(tab.pack)

    walk(finger, s.at(">"))
    tab.square(finger.spot).press("Here").shot("below")
    assert "Go up the stairs" in tab.page.locator("#ask").inner_text()
    assert not [each for each in tab.sent if "key" in each]


def walk(finger, goal):
    """A shopkeeper is waited for."""
    for _ in range(60):
        if finger.spot == goal:
            return
        if finger.kinds.get(finger.way_to(goal)[0]) == "peaceful":
            finger.tab.press("Wait")
        else:
            finger.advance(goal)
    raise AssertionError(f"never arrived; last said: {finger.tab.said}")
