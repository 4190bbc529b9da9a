from tests.bot.web.chromium import accessible, expect, pane


async def test_a_phone_has_the_public_media_as_a_feed_and_its_own_talks_as_a_room(served, open_page):
    erin = await served.lead(rules="tabletop/starter")
    page = await open_page(await erin.link_from("invite site Sam"), phone=True)
    managers = await served.guest(erin, "managers", "Max")
    await erin.type("start")
    await erin.type('inject to=all medium=news from="The Courier" <img src=x> The office is under water.')
    await erin.type('inject to=site medium=social from="A neighbour" Only for Facilities.')
    await managers.type("publish We are open as usual.")
    await managers.type("talk site")
    await served.host.drain()
    await expect(page.locator("#messages .entry:not([hidden])", has_text="The office is under water")).to_have_count(1)
    await page.get_by_role("button", name="Accept").click()
    await expect(page.locator("#rooms")).to_contain_text("Facilities + Duty managers")
    await pane(page, "News")
    items = page.locator(".news article")
    await expect(items).to_have_count(2)
    await items.last.locator("summary").click()
    await expect(items.last.get_by_text("<img src=x> The office is under water.")).to_be_visible()
    await expect(items.first.locator("img")).to_have_js_property("naturalWidth", 800)
    await accessible(page)
