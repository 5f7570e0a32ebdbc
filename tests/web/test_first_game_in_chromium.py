"""The tutorial by taps, a veteran's keys, and a pasted configuration file."""

import pytest
from playwright.sync_api import expect

from palehorse.state.geometry import spot_at
from palehorse.ui import keys
from support.browsers import DESKTOP, LANDSCAPE, PHONE
from support.pupils import square
from support.scenes import scene

KEY_OF = """async ([events, platform]) => {
    Object.defineProperty(navigator, "platform", { value: platform, configurable: true });
    const { keyOf } = await import("/static/input/keys.js");
    return events.map((each) => keyOf(new KeyboardEvent("keydown", each)));
}"""
FLAGS = {
    "Shift": "shiftKey", "Ctrl": "ctrlKey", "Alt": "altKey", "Cmd": "metaKey",
    "AltGr": "modifierAltGraph", "NumLock": "modifierNumLock",
}  # fmt: skip
# What is held, the event's key and its code; and what the game gets.
EVENTS = {
    "Linux x86_64": {
        "NumLock 8 Numpad8": "KP8", "ArrowUp Numpad8": "UP", "Clear Numpad5": "KP5",
        "NumLock Shift Home Numpad7": "S-HOME", "Shift 7 Numpad7": "S-HOME",
        "Delete NumpadDecimal": ".", "Shift ArrowLeft ArrowLeft": "S-LEFT",
        "Alt 2 Digit2": "M-2", "Alt NumLock 2 Numpad2": "M-2", "Alt Shift ? Slash": "M-?",
        "Alt p KeyP": "M-p", "Alt Shift A KeyA": "M-A", "Alt P KeyP": "M-p",
        "Ctrl d KeyD": "\x04", "Ctrl D KeyD": "\x04", "Ctrl l KeyL": "\x0c",
        "Ctrl [ BracketLeft": "\x1b",
        # French, German and Russian.
        "Alt é Digit2": "M-2", "Alt a KeyQ": "M-a", "Alt Shift ? KeyM": "M-?",
        "Alt Shift ? Minus": "M-?", "AltGr @ KeyQ": "@", "Ctrl в KeyD": "\x04",
        "Alt з KeyP": "M-p", "Dead Backquote": "",
        # The browser's own.
        "Tab Tab": "", "F5 F5": "", "Ctrl + Equal": "", "Ctrl - Minus": "", "Ctrl 0 Digit0": "",
        "Ctrl 0 Numpad0": "", "Ctrl Shift J KeyJ": "", "Alt ArrowLeft ArrowLeft": "",
        "Ctrl PageUp PageUp": "", "Ctrl Alt t KeyT": "",
    },
    "Win32": {
        "NumLock ArrowUp Numpad8": "S-UP", "Ctrl Alt # Digit3": "#",
        "Ctrl Alt AltGr \\ Minus": "\\",
    },
    "MacIntel": {
        "8 Numpad8": "KP8", "Alt π KeyP": "M-p", "Alt Dead KeyE": "M-e", "Alt Shift Å KeyA": "M-A",
        "Alt ™ Digit2": "M-2", "Alt Shift ¿ Slash": "M-?", "Alt # Digit3": "#", "Alt @ KeyL": "@",
        "Alt AltGr ¬ KeyL": "M-l", "Cmd c KeyC": "",
    },
}  # fmt: skip


def event(text):
    *held, key, code = text.split()
    return {"key": key, "code": code} | {FLAGS[each]: True for each in held}


def test_each_keyboard_gives_the_keys_that_are_meant(visit):
    page = visit(DESKTOP).page
    for platform, wanted in EVENTS.items():
        found = page.evaluate(KEY_OF, [[event(each) for each in wanted], platform])
        assert dict(zip(wanted, found, strict=True)) == wanted
        assert all(map(keys.is_key, filter(None, found)))
    letters = "abcdefghijklmnopqrstuvwxyz"
    events = [event(f"Ctrl {each} Key{each.upper()}") for each in letters]
    passed = set(page.evaluate(KEY_OF, [events, "Win32"]))
    assert set(map(keys.ctrl, letters)) - passed == keys.BROWSERS


def test_the_keypad_alt_and_a_dead_key_reach_the_game(visit):
    p = visit(DESKTOP, None).stage(scene(carrying=["apple"]))
    for key in ("Numpad6", "Numpad5", "Shift+ArrowLeft", "Alt+q", "n"):
        p.page.keyboard.press(key)
    assert p.settle().turn == 6 and "Really quit" in p.log[-1]
    p.page.keyboard.press("Alt+?")
    expect(p.page.locator("#ask")).to_contain_text("for ^T use #teleport")
    p.shot("commands").keys("\x1b").keys("?a").shot("primer").keys("\x1b")
    system = p.page.context.new_cdp_session(p.page)
    system.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead", "code": "Quote"})
    system.send("Input.imeSetComposition", {"text": '"', "selectionStart": 1, "selectionEnd": 1})
    system.send("Input.insertText", {"text": '"'})
    expect(p.page.locator("#log")).to_contain_text("wearing no amulet")
    assert p.keys("s").turn == 7


def test_a_pasted_file_fills_the_lobby_applies_at_once_and_can_be_cleared(visit):
    p = visit(PHONE)
    page, box = p.page, p.page.locator("#rc")

    def save(text):
        box.fill(text)
        p.press("Save")
        expect(page.locator("#rc-verdict")).to_contain_text("Saved.")

    p.press("Settings")
    save("OPTIONS=name:<i>Zoë,role:val,race:dwarf,legacy\nOPTIONS=numberpad")
    expect(page.locator("#rc-report")).to_contain_text("Did you mean 'number_pad'?")
    expect(page.locator("#rc-report")).to_contain_text("<i>Zoë")
    p.shot("settings").check_access().open()
    expect(page.locator("[name=race][value=dwarf]")).to_be_checked()
    assert "<i>Zoë. You are a" in " ".join(p.press("Start").playing().log)
    assert "dwarf Valkyrie" in " ".join(p.log)
    p.press("Menu").press("Settings")
    save("OPTIONS=showscore\nBIND=K:version")
    expect(page.locator("#status")).to_contain_text("Score")
    assert "palehorse" in p.press("Close").keys("K").said
    p.press("Menu").press("Settings")
    box.fill("#" * 64_001)
    p.press("Save")
    expect(page.locator("#rc-verdict")).to_contain_text("64,000")
    p.press("Clear")
    expect(page.locator("#status")).not_to_contain_text("Score")


class Fingers:
    """Does as each lesson says."""

    def __init__(self, tab):
        self.p, self.card = tab, tab.page.locator("#card")

    def says(self, wanted):
        expect(self.card).to_contain_text(wanted)
        assert "press" not in self.card.inner_text().lower()
        return self.p.shot(f"lesson-{self.p.page.viewport_size['width']}-{wanted[:12]}")

    def calm(self):
        while self.p.asks["kind"] == "danger":
            self.p.press("Go on")

    @property
    def spot(self):
        return self.p.parts["map"]["focus"]

    def go(self, mark, across=0, down=0):
        """A few squares at a time, since a phone shows no more."""
        goal = spot_at(*square(mark)) + across + 80 * down
        for _ in range(40):
            if self.spot == goal:
                return self.p
            (y, x), (to_y, to_x) = divmod(self.spot, 80), divmod(goal, 80)
            self.p.square(self.spot + max(-1, min(1, to_x - x)) + 80 * max(-1, min(1, to_y - y)))
            self.calm()
        raise AssertionError(f"{mark} was never reached: {self.p.log[-3:]}")

    def until(self, wanted, act):
        for _ in range(60):
            if wanted in self.card.inner_text():
                return self.says(wanted)
            act()
            self.calm()
        raise AssertionError(f"no {wanted!r} after {self.p.log[-3:]}")

    def step(self, by):
        return lambda: self.p.square(self.spot + by)

    def write(self):
        self.p.press("Here").pick("Write Elbereth in the dust")

    def take(self, mark):
        return self.go(mark).square(self.spot)


@pytest.mark.soak
@pytest.mark.parametrize("device", [PHONE, LANDSCAPE], ids=["phone", "landscape"])
def test_the_tutorial_can_be_finished_by_taps_alone(visit, device):
    p = visit(device)
    first = p.page.locator(".offer").first
    assert "Tutorial" in first.inner_text()
    f = Fingers(p.tap(first).playing())
    east, west, south = f.step(1), f.step(-1), f.step(80)
    f.says("Tap a square").check_access()
    f.until("tap yourself", lambda: p.press("Explore"))
    f.take("d")
    f.says("Tap Pack").press("Pack").pick("dagger").pick("Wield")
    f.take("r").press("Pack").pick("chain mail").pick("Wear")
    f.until("Fighting", east)
    f.until("tap Explore", east)
    f.until("tap Look", east).press("Look").square(mold := spot_at(*square("m")))
    if p.asks["kind"] == "squares":
        p.press("Choose")
    f.says("darts")
    f.take("t")
    p.press("Pack").pick("darts").pick("Throw").square(mold)
    f.says("A wand")
    f.go("t", 0, 1), f.go("b", -1)
    f.until("any door", lambda: p.hold(f.spot + 1).pick("Kick"))
    f.take("k")
    f.says("tap Yes")
    f.go("c", 0, -1).square(f.spot + 80).press("Yes")
    f.until("tap Search", south)
    assert "candle" in p.press("Explore").said
    f.until("A hidden door", lambda: p.press("Search"))
    f.until("tap Eat", west)
    f.go("f").press("Eat").press("Yes")
    f.until("tap Quaff", west)
    f.take("p").press("Quaff").pick("potion")
    f.until("lemure", west)
    f.take("s").press("Pack").pick("long sword").pick("Wield")
    f.until("Vampires", west)
    f.until("Write Elbereth in the dust", west)
    f.until("Stay where", f.write)
    p.press("Search")
    f.until("nearly dead", west).command("pray").press("Yes")
    f.says("first stairs")
    f.take(">")
    f.says("Tap No").press("No")
    expect(p.page.locator("#farewell")).to_contain_text("start a new game")
    assert not any("key" in message for message in p.shot("afterword").sent)


def test_a_pasted_file_ticks_classic_and_the_game_is_one(visit):
    p = visit(PHONE).press("Settings")
    p.page.locator("#rc").fill("OPTIONS=classic")
    expect(p.press("Save").page.locator("[name=classic]")).to_be_checked()
    p.press("Close").press("Start").playing().keys("\x18")
    expect(p.page.get_by_text("This is the classic game.", exact=True)).to_be_visible()
