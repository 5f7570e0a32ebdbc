"""Questions as real controls, under a finger and under a mouse."""

import pytest
from playwright.sync_api import expect

from support.browsers import DESKTOP, PHONE, at_both_sizes
from support.scenes import AHEAD, BESIDE, scene


def poke(tab, locator):
    """Where it is, whatever lies over it, and even if it is disabled."""
    box = locator.bounding_box()
    hand = tab.page.touchscreen.tap if tab.is_touch else tab.page.mouse.click
    hand(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return tab.settle()


def bar(tab, name):
    return tab.page.locator("#bar button", has_text=name)


@at_both_sizes
def test_no_command_and_no_click_beside_a_menu_answers_it(visit, size):
    # The letters are those of the keys for Eat, Pack and Pay.
    things = dict(zip("eip", ["potion of water", "scroll of light", "dagger"], strict=True))
    s = scene(carrying=list(things.values()))
    for item, letter in zip(s.you.pack, things, strict=True):
        item.letter = letter
    tab = visit(size, None).stage(s)
    before = tab.pack, tab.turn
    for first, second in (("Read", "Pack"), ("Quaff", "Eat"), ("Pack", "Pray")):
        tab.press(first)
        expect(bar(tab, second)).to_be_disabled()
        bar(tab, second).dispatch_event("click")
        assert tab.settle().asks["kind"] == "listing"
        tab.press("Cancel")

    ticket, menu = tab.keys("d*").asks["ticket"], tab.page.locator("#ask").bounding_box()
    row = tab.page.locator("#ask .row").first.bounding_box()
    beside = (200, menu["y"] - 30) if tab.is_touch else (menu["x"] - 30, row["y"] + 5)
    tab.page.mouse.click(*beside)
    if not tab.is_touch:
        poke(tab, tab.page.locator("#pack .row").first)
    assert tab.settle().asks["ticket"] == ticket
    assert (tab.pack, tab.turn) == before
    assert not [each for each in tab.sent if each.get("key", "d") not in "d*"]


@at_both_sizes
def test_taps_aim_a_spell_look_at_a_square_and_kick_a_door(visit, size):
    picture = AHEAD.replace(".@", "d@")
    s = scene(picture, x="jackal", d="locked", spells=["force bolt"], xl=14).freeze().toughen()
    tab = visit(size, None).stage(s)
    tab.press("Look").square(s.at("x"))
    if tab.is_touch:
        expect(tab.page.locator("#ask")).to_contain_text("jackal")
        tab.square(s.at("x"))
    assert "jackal" in tab.said and tab.asks["kind"] == "commands"
    tab.press("Cast").pick("force bolt").square(s.at("x"))
    assert "jackal" in tab.said and tab.parts["status"]["energy"] == 95
    tab.command("kick").press("west")
    assert "WHAMM" in tab.said or "door" in tab.said


@at_both_sizes
def test_taps_offer_the_amulet(visit, size):
    s = scene(at_hero=["high", "neutral"], alignment="neutral", carrying=["Amulet of Yendor"])
    tab = visit(size, None).stage(s, "OPTIONS=!hints,disclose:none")
    tab.command("offer").pick("Amulet")
    expect(tab.page.locator("#ask")).to_contain_text("Ascension")
    tab.press("Close")
    expect(tab.page.locator("#ask")).to_contain_text("ascended")
    tab.press("Close")
    expect(tab.page.get_by_role("link", name="The record of this game")).to_be_visible()


@pytest.mark.parametrize("restarts", [False, pytest.param(True, marks=pytest.mark.soak)])
def test_a_selection_by_taps_keys_and_counts_outlasts_the_page_and_the_server(visit, restarts):
    s = scene(at_hero=["7 daggers", "apple", "scroll of light"])
    tab = visit(PHONE, None).stage(s).command("pickup")
    tab.tap(tab.page.get_by_role("button", name="Some of"))
    tab.page.get_by_label("How many of 7?").fill("3")
    tab.press("OK").keys("b")
    chosen = tab.page.locator("#ask [aria-checked=true]")
    if restarts:
        tab.site.stop()
        expect(tab.page.get_by_role("alert")).to_contain_text("connection is lost")
        tab.keys("c\n")
        tab.site.start()
        expect(tab.page.get_by_role("alert")).to_be_hidden()
        expect(chosen).to_have_count(2)
    tab.page.reload()
    expect(chosen).to_have_count(2)
    assert tab.settle().press("Done").pack == ["3 daggers", "an apple"]


def test_keys_typed_ahead_of_a_slow_link_do_what_they_do_in_a_terminal(visit):
    tab = visit(DESKTOP, None).with_a_bad_link().stage(scene())
    with tab.delayed():
        tab.type("#pray\n")
    assert tab.asks["text"] == "Are you sure you want to pray?"
    with tab.delayed():
        tab.type("nE-Elb")
    field = tab.page.locator("#ask input")
    expect(field).to_be_focused()
    tab.page.keyboard.insert_text("reth 李")
    for _ in "reth 李":
        tab.page.keyboard.press("ArrowLeft")
    tab.keys("e")
    expect(field).to_have_value("Elbereth 李")

    with tab.delayed():
        tab.page.keyboard.press("End")
        tab.type("\x7f\x7f")
        tab.drop()
    expect(field).to_be_focused()
    tab.page.reload()
    expect(field).to_have_value("Elbereth")
    expect(field).to_be_focused()
    with tab.delayed():
        tab.type("\n:")
    assert "You read" in tab.said


def test_a_double_tap_does_not_answer_the_question_that_it_opens(visit):
    tab = visit(PHONE, None).stage(scene(carrying=["potion of water", "potion of booze"]))
    # Time stands still, so that the second tap comes at once on any machine.
    tab.page.evaluate("window.setTimeout = () => 0; performance.now = () => 0; 0")
    poke(poke(tab, bar(tab, "Quaff")), bar(tab, "Quaff"))
    assert tab.asks["kind"] == "listing" and len(tab.sent) == 1


def test_a_key_that_was_typed_ahead_does_not_put_danger_away(visit):
    s = scene(carrying=["amulet of strangulation"]).wounded(30)
    tab = visit(DESKTOP, None).with_a_bad_link().stage(s)
    with tab.delayed():
        tab.type("Pa \n\x1bs")
    expect(tab.page.get_by_role("alertdialog")).to_contain_text("strangled")
    expect(tab.page.locator("#said")).to_contain_text("strangled")
    assert tab.page.locator("#alerts li").all_inner_texts() == ["Low HP", "Strangled"]
    expect(tab.page.get_by_role("button", name="Go on")).to_be_enabled()
    assert tab.keys(" ").asks["kind"] == "commands"


@at_both_sizes
def test_a_turn_of_many_messages_needs_no_tap_and_can_all_be_read(visit, size):
    crowd = BESIDE.replace(".@", "x@").replace("|.........|", "|.xxx.....|")
    s = scene(crowd, x="Aleax", hp=5000)
    tab = visit(size, None).stage(s)
    before = tab.page.locator("#map").bounding_box()
    assert tab.keys("ms").page.locator("#map").bounding_box() == before, "the map stays put"
    assert tab.asks["kind"] == "commands" and tab.parts["fresh"] >= 20
    fresh, log = (tab.page.locator(each).bounding_box() for each in ("#fresh", "#log"))
    assert fresh["height"] <= log["height"] + 1
