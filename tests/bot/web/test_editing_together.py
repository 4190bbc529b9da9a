"""Two browsers edit one thing at once."""

from bot.files.uploads import Upload
from tests.bot.web.chromium import box, enter, expect, send, submit

INJECTS = b"ID,Time,To,Title,Message\nA,+5h,all,Flood,The river is rising\n"


async def invited(lead, open_page, seat, *names):
    return [await open_page(await lead.link_from(f"invite {seat} {name}")) for name in names]


async def choose(page, label, *texts):
    await page.locator("#submit").click()
    for text in texts:
        await expect(page.get_by_role("definition").filter(has_text=text).last).to_be_visible()
    await page.get_by_role("button", name=label).click()


async def test_two_browsers_edit_one_action_and_one_inject_and_lose_nothing(served, open_page):
    erin = await served.lead()
    bob, bea = await invited(erin, open_page, "blue", "Bob", "Bea")
    await send(bob, '/propose title="Radio net" effect=Calm purpose=Supply')
    for page in (bob, bea):
        await enter(page, "/edit B1")
        await expect(box(page, "Effect")).to_have_value("Calm")
    await submit(bob, Title="Radio towers", Effect="Bob's effect")
    await box(bea, "Effect").fill("Bea's effect")
    await box(bea, "Purpose").fill("")
    await choose(bea, "Combine them", "Bob's effect", "Bea's effect")
    await expect(box(bea, "Effect")).to_have_value("Bob's effect\n\nBea's effect")
    await submit(bea, Audience="Farmers")
    await enter(bob, "/edit B1")
    saved = {"Title": "Radio towers", "Effect": "Bob's effect\n\nBea's effect", "Purpose": "", "Audience": "Farmers"}
    for label, value in saved.items():
        await expect(box(bob, label)).to_have_value(value)

    await erin.order("type", "load-injects confirm=yes", [Upload("list.csv", INJECTS)])
    dee, dan = await invited(erin, open_page, "deputy", "Dee", "Dan")
    for page in (dee, dan):
        await enter(page, "/inject-edit A")
        await expect(box(page, "To")).to_have_value("all")
    await submit(dee, To="red", Title="Dee's title")
    await box(dan, "Text").fill("The dam has gone")
    await box(dan, "Title").fill("Dan's title")
    await choose(dan, "Keep theirs", "Dee's title", "Dan's title")
    await expect(dan.locator("#form")).to_be_hidden()
    await expect(dan.get_by_label("Messages").get_by_text("Dan's title")).to_be_visible()
    await enter(dan, "/inject-edit A")
    for label, value in {"To": "red", "Title": "Dee's title", "Text": "The dam has gone"}.items():
        await expect(box(dan, label)).to_have_value(value)
