"""Reading back through a long history, in a real browser."""

import pytest

from tests.bot.web.chromium import expect
from tests.bot.web.reader import chatter

HOLD_THE_SOCKET = "WebSocket = class extends WebSocket { constructor(url) { super(url); window.line = this; } };"


@pytest.mark.long
@pytest.mark.parametrize("phone", [True, False])
async def test_a_reader_scrolls_back_keeps_their_place_and_reaches_the_first_line(served, open_page, tmp_path, phone):
    erin = await served.lead()
    link = await erin.link_from("invite blue Bob")
    await chatter(served, erin, "engagement", range(1000, 1010))
    await chatter(served, erin, "blue", range(350))
    (script := tmp_path / "hold.js").write_text(HOLD_THE_SOCKET)
    page = await open_page(link, phone=phone, script=script)

    def line(number):
        return page.locator("#messages").get_by_text(f"Line {number}.", exact=True)

    await expect(line(349)).to_be_in_viewport()
    await expect(line(274)).to_have_count(0)
    await expect(line(1009)).to_be_hidden()  # it would stand above a gap

    await page.evaluate("scroller.scrollTop = 0")
    await expect(line(150)).to_have_count(1)
    await expect(line(275)).to_be_in_viewport()
    await expect(page.locator("#rooms .badge")).to_have_count(0)

    await page.locator("#rooms [data-room=engagement]").click()
    await page.evaluate("line.close()")
    await chatter(served, erin, "blue", range(350, 450))
    await expect(page.locator("#rooms [data-room=blue] .badge")).to_have_text("100")

    await page.locator("#rooms [data-room=blue]").click()
    await page.evaluate("scroller.scrollTop = 0")
    await page.get_by_role("button", name="First message").click()
    await expect(page.locator("#messages").get_by_text("planning pack")).to_be_in_viewport()
    said = await page.locator("#messages [data-kind=say]:not([hidden]) .card").all_inner_texts()
    assert said == [f"Line {number}." for number in range(450)]
    await page.get_by_role("button", name="Latest messages").click()
    await expect(line(449)).to_be_in_viewport()


async def test_an_old_card_with_a_clock_does_not_carry_the_reader_off(served, open_page):
    erin = await served.lead()
    link = await erin.link_from("invite blue Bob")
    await erin.link_from("invite red Rae")
    await erin.type("start")
    await chatter(served, erin, "blue", range(700))
    page = await open_page(link, phone=True)
    await page.locator("#rooms [data-room=blue]").click()
    messages = page.locator("#messages")

    for oldest in (625, 475):
        await page.evaluate("scroller.scrollTop = 0")
        await expect(messages.get_by_text(f"Line {oldest - 150}.", exact=True)).to_have_count(1)
        await expect(messages.get_by_text(f"Line {oldest}.", exact=True)).to_be_in_viewport()
    await expect(messages.get_by_text("Line 324.", exact=True)).to_have_count(0)
    await expect(messages.locator(".above-a-gap:not([hidden])")).to_contain_text("Turn 1, step 1")
    await expect(page.get_by_role("button", name="First message")).to_be_visible()
    await expect(page.get_by_role("button", name="Show earlier messages")).to_be_hidden()
