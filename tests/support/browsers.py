"""The pages in a real Chromium. One server and one browser serve every test."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from palehorse.storage import visitors
from palehorse.storage.keeper import DiskKeeper
from palehorse.ui.kinds import kind_of
from palehorse.ui.scrollback import Scrollback
from palehorse.web.guards import COOKIE

CHROMIUM = (
    os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)
_QUIET = [
    *("--disable-gpu", "--disable-quic", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
_TOUCH = {"has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 810}}
PHONE = {"viewport": {"width": 390, "height": 760}, **_TOUCH}
LANDSCAPE = {"viewport": {"width": 800, "height": 360}, **_TOUCH}
SIZES = {"desktop": DESKTOP, "phone": PHONE, "landscape": LANDSCAPE}
at_both_sizes = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
_KEYS = {"\n": "Enter", "\r": "Enter", "\x1b": "Escape", "\x7f": "Backspace"}
_AXE = """async (part) => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
    const found = await axe.run(part, { runOnly, resultTypes: ["violations"], preload: false });
    return found.violations.flatMap(({ id, nodes }) => (
        nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`)));
}"""
_BAD_LINK = """window.WebSocket = class extends WebSocket {
    set onmessage(hear) {
        window.line = this;
        super.onmessage = (event) => (this.late ? this.late.push(() => hear(event)) : hear(event));
    }
    catchUp() {
        for (const hear of this.late?.splice(0) ?? []) hear();
        this.late = null;
    }
}"""
_EXPECTED = ("status of 400", "WebSocket connection to")
"""Chromium logs the calculator's refusals, and each try at a server that is down."""
expect.set_options(timeout=30_000)


class Site:
    """A real `palehorse serve`, with room for every test's games."""

    def __init__(self, home):
        self.home, self.address = home, ""

    def start(self):
        port = self.address.rstrip("/").rpartition(":")[2] or "0"
        command = [sys.executable, "-m", "palehorse", "serve", "--port", port]
        self._process = subprocess.Popen(
            [*command, "--players", "500", "--per-address", "500"],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PALEHORSE_HOME": str(self.home), "HOME": str(self.home)},
        )
        self.address = self._process.stdout.readline().split()[2]

    def stop(self):
        self._process.terminate()
        self._process.communicate()


@contextmanager
def running(home):
    """Yields a site and a browser."""
    (site := Site(home)).start()
    try:
        with sync_playwright() as playwright:
            yield site, playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
    finally:
        site.stop()


class Tab:
    """A page, with all that it has been sent. Errors, and requests elsewhere, are `faults`."""

    def __init__(self, site, page, faults, is_touch):
        self.site, self.page, self.faults, self.is_touch = site, page, faults, is_touch
        self.parts, self.log, self.sent = {}, [], []
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", self._listen)
        page.on("request", self._check)
        page.on("websocket", self._overhear)

    def _listen(self, said):
        if said.type == "error" and not any(each in said.text for each in _EXPECTED):
            self.faults.append(f"{said.text} {said.location['url']}")

    def _check(self, request):
        if not request.url.startswith((self.site.address, "data:", "blob:")):
            self.faults.append(request.url)

    def _overhear(self, socket):
        socket.on("framereceived", lambda data: self.hear(json.loads(data)))
        socket.on("framesent", lambda data: self.sent.append(json.loads(data)))

    def hear(self, message):
        if message["type"] == "frame":
            if message.get("whole"):
                self.parts, self.log = {}, []
            self.parts |= message
            self.log += message["log"]

    asks = property(lambda self: self.parts["asks"])
    turn = property(lambda self: self.parts["status"]["turn"])
    pack = property(lambda self: [row["text"] for row in self.parts["pack"]])
    said = property(lambda self: " ".join(self.log[len(self.log) - self.parts["fresh"] :]))

    def open(self, path=""):
        self.page.goto(self.site.address + path.lstrip("/"))
        return self

    def settle(self):
        """Until every input has been answered."""
        self.page.wait_for_selector("body:not(.waiting)", state="attached")
        return self

    def playing(self):
        """Past a new game's opening page."""
        self.page.wait_for_selector("#game")
        asks = self.settle().parts.get("asks", {})
        is_opening = asks.get("kind") == "reading" and "Amulet of Yendor" in str(asks)
        return self.press("Close") if is_opening else self

    def start(self, name="Ged", **choices):
        """By the lobby's form. The choices go by its fields' names."""
        page = self.page
        page.locator("#choices [name=name]").fill(name)
        page.get_by_text("More choices").click()
        for field, value in choices.items():
            box = page.locator(f"#lobby [name={field}]")
            if field in ("role", "race"):
                page.locator(f"[name={field}][value='{value}']").check()
            elif isinstance(value, bool):
                box.set_checked(value)
            else:
                box.fill(value) if field == "seed" else box.select_option(value)
        return self.press("Start").playing()

    def stage(self, scene, rc="OPTIONS=!hints"):
        """Take up a scene of `support.scenes`, as a new visitor's saved game."""
        token, game = visitors.new_token(), scene.game
        slot = visitors.slot_of(visitors.bearer_of(token))
        with closing(DiskKeeper(slot)) as keeper:
            game.checkpoint()
            keeper.find("", kind_of(game.origin))
            keeper.begin(game, Scrollback, True, 0)
            assert keeper.keep()
        slot.options.write_text(rc + "\n")
        self.page.context.add_cookies([{"name": COOKIE, "value": token, "url": self.site.address}])
        return self.open().playing()

    def with_a_bad_link(self):
        """Before the page is opened, for `delayed` and `drop`."""
        self.page.add_init_script(_BAD_LINK)
        return self

    @contextmanager
    def delayed(self):
        """No reply gets through until the end."""
        self.page.evaluate("line.late = []")
        yield
        self.page.evaluate("line.catchUp()")
        self.settle()

    def drop(self):
        """The page connects again by itself."""
        with self.page.expect_websocket():
            self.page.evaluate("line.close(4000)")
        self.page.wait_for_selector("#notice", state="hidden")

    def keys(self, text):
        """In one burst, waiting for no reply until the end."""
        return self.type(text).settle()

    def type(self, text):
        for key in text:
            is_control = key < " " and key not in _KEYS
            self.page.keyboard.press(
                f"Control+{chr(ord(key) + 96)}" if is_control else _KEYS.get(key, key)
            )
        return self

    def tap(self, locator):
        locator.tap() if self.is_touch else locator.click()
        return self.settle()

    def press(self, name):
        """The button of just that name: the open question's, if it has one."""
        own = self.page.locator("#ask").get_by_role("button", name=name, exact=True)
        return self.tap(
            own if own.count() else self.page.get_by_role("button", name=name, exact=True)
        )

    def pick(self, text):
        """The first row of the open list with that in it."""
        return self.tap(self.page.locator("#ask .row", has_text=text).first)

    def command(self, name):
        """By the palette."""
        return self.press("More").tap(self.page.locator(f"#matches [value='{name}']"))

    def centre_of(self, spot):
        self.page.wait_for_selector(".shield", state="detached")
        at = self.page.locator("#map").evaluate("(map, spot) => map.board.centreOf(spot)", spot)
        return at["x"], at["y"]

    def square(self, spot):
        hand = self.page.touchscreen.tap if self.is_touch else self.page.mouse.click
        hand(*self.centre_of(spot))
        return self.settle()

    def hold(self, spot):
        """A long press, or a right click."""
        x, y = self.centre_of(spot)
        if not self.is_touch:
            self.page.mouse.click(x, y, button="right")
            return self.settle()
        touch, before = self.page.context.new_cdp_session(self.page), len(self.sent)
        start = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        touch.send("Input.dispatchTouchEvent", start)
        for _ in range(100):
            if any("tap" in message for message in self.sent[before:]):
                break
            self.page.wait_for_timeout(50)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self.settle()

    def shot(self, name):
        """Only if SHOTS names a folder."""
        if folder := os.environ.get("SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")
        return self

    def check_access(self, part="html"):
        """WCAG AA, by axe-core; and nothing runs off the side."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        assert self.page.evaluate(_AXE, part) == []
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]
        return self
