"""The encyclopedia's pages, in a real browser."""

from playwright.sync_api import expect

from support.browsers import PHONE

IS_PAINTED = """() => {
    const canvas = document.querySelector("article canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some(Boolean);
}"""


def test_a_search_on_a_phone_leads_to_an_entry_with_its_tile(visit):
    page = visit(PHONE, "lore").page
    page.get_by_role("search").get_by_role("textbox").fill("long swords")
    page.get_by_role("button", name="Look up").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("long sword")
    page.wait_for_function(IS_PAINTED)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
