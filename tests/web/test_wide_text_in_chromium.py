"""The browser's grid, with characters that its font does not make two columns wide."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from support.servers import serving

CHROMIUM = (
    os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


@pytest.mark.skipif(not CHROMIUM, reason="There is no chromium on PATH.")
def test_a_wide_name_leaves_the_status_row_in_its_columns():
    with serving() as (_, address), sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        page.goto(address)
        page.get_by_label("Name").fill("李小龙")
        page.get_by_role("button", name="Start").click()
        page.locator("#screen", has_text="李小龙 the Evoker").wait_for()
        page.wait_for_function("() => document.getElementById('screen').children.length > 24")
        named, plain = page.locator("#screen").evaluate(
            "(all) => [22, 23].map((y) => all.children[y].lastChild.getBoundingClientRect().right)"
        )
        assert named == pytest.approx(plain, abs=1)
