"""The comforts of the keyboard, in the page."""

from playwright.sync_api import expect

from support.browsers import DESKTOP
from support.scenes import BESIDE, scene


def test_a_phone_layout_is_shown_and_a_foe_is_not_waited_beside(visit):
    s = scene(BESIDE, x="jackal")
    tab = visit(DESKTOP, None).stage(s, "OPTIONS=!hints,number_pad:3").keys("ss")
    expect(tab.page.locator("#fresh")).to_contain_text("Press m first to search anyway.")
    assert tab.turn == 1 and tab.keys("ms").turn == 2
    expect(tab.keys("o?").page.locator("#asked")).to_contain_text("1 2 3")
    tab.shot("compass").keys("\x1b?slocked\n").shot("locked")
    expect(tab.page.locator("#ask")).to_contain_text("kick a door down")


def test_the_list_of_commands_is_searched_by_the_trouble_that_they_mend(visit):
    tab = visit(DESKTOP, None).stage(scene()).press("More")
    tab.page.get_by_placeholder("Search the commands").fill("locked")
    found = tab.page.locator("#matches b").all_inner_texts()
    assert {"apply", "kick", "force", "untrap"} <= set(found)
