"""The map in a real browser: what is on the canvas, and what fingers and mice do to it."""

import pytest
from playwright.sync_api import expect

from palehorse.state.geometry import WIDTH
from support.browsers import DESKTOP, PHONE
from support.scenes import ESC, scene

HALL = f"""
    {"-" * 76}
    |{"." * 74}|
    |{"." * 74}|
    |{"@..x":.^74}|
    |{"..-" * 24}..|
    |{"." * 74}|
    {"-" * 76}"""
_LISTEN = """(map) => {
    window.heard = [];
    map.addEventListener("square", ({ detail }) => heard.push([detail.how, detail.spot]));
}"""
_PIXELS = """(map) => {
    map.board.centreOf(window.here);
    const canvas = map.querySelector(".board-map");
    return canvas.toDataURL();
}"""
_COUNT_DRAWS = """(map) => {
    const pen = map.querySelector(".board-map").getContext("2d"), clear = pen.clearRect;
    window.drawn = 0;
    pen.clearRect = (...box) => { window.drawn++; clear.apply(pen, box); };
}"""
_WATCH_FLIGHTS = """(map) => {
    window.flown = 0;
    const pen = map.querySelector(".board-flights").getContext("2d"), draw = pen.drawImage;
    pen.drawImage = (...what) => { window.flown++; draw.apply(pen, what); };
}"""


class Map:
    def __init__(self, tab, s):
        self.tab, self.s, self.page = tab.stage(s.freeze()), s, tab.page
        self.element = tab.page.locator("#map")
        expect(self.element).to_have_attribute("data-shows", "tiles")
        self.element.evaluate(_LISTEN)

    here = property(lambda self: self.tab.parts["map"]["focus"])
    taps = property(lambda self: [x for x in self.page.evaluate("heard") if x[0] != "hover"])

    def size(self):
        return self.tab.centre_of(self.here + 1)[0] - self.tab.centre_of(self.here)[0]

    def pixels(self):
        self.page.evaluate(f"window.here = {self.here}")
        return self.element.evaluate(_PIXELS)

    def touch(self, *paths):
        """Each finger's points, in step."""
        line = self.page.context.new_cdp_session(self.page)
        for n, points in enumerate([*zip(*paths, strict=True), ()]):
            kind = "touchEnd" if not points else "touchMove" if n else "touchStart"
            fingers = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
            line.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_a_mouse_hovers_clicks_drags_and_zooms(visit):
    shown = Map(visit(DESKTOP, None), scene(HALL, x="tame kitten"))
    tab, mouse, start = shown.tab, shown.page.mouse, shown.here
    mouse.move(*tab.centre_of(start + 3))
    expect(shown.page.locator("#look")).to_contain_text("tame kitten")
    expect(shown.page.locator(".board-hover")).to_be_visible()

    x, y = tab.centre_of(start)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x - 90, y, steps=3)
    mouse.up()
    assert tab.centre_of(start) == (x - 90, y) and shown.taps == []

    size = shown.size()
    mouse.wheel(0, -200)
    shown.page.wait_for_function("() => localStorage.getItem('palehorse.zoom')")
    assert shown.size() > size and tab.centre_of(start) == pytest.approx((x - 90, y), abs=2)
    tab.square(start - 1)
    assert shown.taps == [["tap", start - 1]] and shown.here == start - 1

    tab.keys(";ll")
    x, y = tab.centre_of(start + 1)
    box = shown.page.locator(".board-cursor").bounding_box()
    assert (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) == (x, y)


def test_a_finger_has_large_squares_and_a_drag_or_a_pinch_is_never_a_tap(visit):
    shown = Map(visit(PHONE, None), scene(HALL, x="apple"))
    tab, start = shown.tab, shown.here
    x, y = tab.centre_of(start)
    assert shown.size() >= 44
    for key in "llh":
        assert tab.keys(key).centre_of(shown.here) == (x, y)

    assert tab.keys(";ll").centre_of(shown.here - 2) == (x, y)
    tab.keys(ESC)

    shown.touch([(x, y), (x + 30, y), (x + 60, y)])
    assert tab.centre_of(shown.here) == pytest.approx((x + 60, y), abs=1)
    shown.touch([(x + 40, y), (x + 70, y), (x + 40, y)])
    shown.touch([(x - 80, y), (x - 60, y), (x - 40, y)], [(x + 80, y), (x + 60, y), (x + 40, y)])
    assert shown.size() == pytest.approx(22, abs=1) and shown.taps == []

    overview, before = shown.page.locator(".board-overview"), shown.pixels()
    overview.tap(position={"x": 35, "y": 20})
    assert shown.pixels() != before and shown.taps == []
    tab.hold(start + 3)
    assert shown.taps == [["hold", start + 3]]


def test_only_what_changed_is_drawn_and_it_comes_to_the_same_as_drawing_it_all(visit):
    s = scene(HALL, x="apple", lit=False)
    shown = Map(visit({**DESKTOP, "device_scale_factor": 1.5}, None), s)
    shown.pixels()
    shown.element.evaluate(_COUNT_DRAWS)
    shown.tab.keys("l").centre_of(shown.here)
    assert 0 < shown.page.evaluate("drawn") < 40
    for _ in range(12):
        shown.tab.keys("l").centre_of(shown.here)
    bit_by_bit, at = shown.pixels(), shown.tab.centre_of(shown.here)
    shown.element.evaluate("(map) => map.board.setMode('tiles')")
    across = at[0] - shown.tab.centre_of(shown.here)[0]
    shown.page.locator(".board-map").dispatch_event("wheel", {"deltaX": -across})
    assert shown.tab.centre_of(shown.here) == at
    is_same = shown.pixels() == bit_by_bit
    assert is_same


def test_text_shows_the_whole_level_with_walls_that_join(visit):
    shown = Map(visit(DESKTOP, None), scene(HALL, x="apple"))
    expect(shown.page.locator(".board-overview")).to_be_visible()
    shown.tab.press("Text")
    expect(shown.page.locator(".board-overview")).to_be_hidden()
    wall = shown.here - 3 * WIDTH
    longest = shown.element.evaluate(
        """(map, spot) => {
            const y = map.board.centreOf(spot).y - map.getBoundingClientRect().top;
            const canvas = map.querySelector(".board-map");
            const { data } = canvas.getContext("2d").getImageData(0, y, canvas.width, 1);
            const solid = data.filter((_, n) => n % 4 === 3).map((alpha) => alpha === 255).join("");
            return Math.max(...solid.split("0").map((run) => run.length));
        }""",
        wall,
    )
    assert longest >= 75 * shown.size()
    tab = visit(DESKTOP, None).stage(scene(flags=["primitive"]))
    tab.page.wait_for_load_state("networkidle")
    expect(tab.page.locator("#map")).to_have_attribute("data-shows", "text")


def test_flights_are_drawn_unless_the_player_wants_less_motion(visit):
    carrying = ["9 daggers", "wand of sleep", "scroll of fire"]
    s = scene(HALL, x="apple", carrying=carrying, traits=["sleep-resistance", "fire-resistance"])
    shown = Map(visit(DESKTOP, None), s)
    for keys in ("rc", "zbl", "tal"):
        shown.element.evaluate(_WATCH_FLIGHTS)
        shown.tab.keys(keys)
        shown.page.wait_for_function("() => flown > 0")
        expect(shown.page.locator(".board-flights")).to_be_hidden()
    shown.page.emulate_media(reduced_motion="reduce")
    shown.element.evaluate(_WATCH_FLIGHTS)
    assert shown.tab.keys("tal").parts["map"]["flights"]
    shown.page.evaluate("new Promise((done) => requestAnimationFrame(done))")
    assert shown.page.evaluate("flown") == 0


@pytest.mark.parametrize(("keys", "kind"), [("zal", "sparkle"), ("H", "missile")])
def test_a_sparkle_and_the_track_of_a_run_are_drawn(visit, keys, kind):
    s = scene(HALL, x="gray dragon", carrying=["wand of striking"]).freeze()
    tab = visit(DESKTOP, None).stage(s, "OPTIONS=!hints,runmode:walk")
    tab.page.locator("#map").evaluate(_WATCH_FLIGHTS)
    assert [each["kind"] for each in tab.keys(keys).parts["map"]["flights"]] == [kind]
    tab.page.wait_for_function("() => flown > 0")


def test_every_tile_draws_and_the_set_is_kept_for_good(visit):
    tab = visit(DESKTOP, None).stage(scene())
    address = tab.parts["map"]["tiles"]
    blank = tab.page.evaluate(
        """async (address) => {
            const { Sprites, TileSet } = await import("/static/board/sprites.js");
            const sprites = new Sprites(await TileSet.fetch(address), 8);
            const isBlank = (sprite) => (
                !sprites.of(sprite).getContext("2d").getImageData(0, 0, 8, 8).data.some(Boolean));
            return [...sprites.tiles.pictures]
                .map(([name, { paints }]) => (
                    paints.length ? ["class d", name, "carved"] : [name, "colour black", ""]))
                .filter(isBlank);
        }""",
        address,
    )
    assert blank == []
    assert (
        "immutable" in tab.page.request.get(tab.site.address + address[1:]).headers["cache-control"]
    )
    assert tab.page.request.get(tab.site.address + "tiles/0.json").status == 404


def test_a_foe_that_is_off_the_screen_is_shown_at_its_edge(visit):
    far = HALL.replace("@..x.........", "@...........x")
    shown = Map(visit(PHONE, None), scene(far, x="jackal"))
    beacon = shown.page.locator(".board-beacons span")
    expect(beacon).to_have_count(1)
    box = beacon.bounding_box()
    assert 340 < box["x"] <= PHONE["viewport"]["width"] - box["width"]
    shown.tab.shot("beacon").centre_of(shown.s.at("x"))
    expect(beacon).to_have_count(0)
