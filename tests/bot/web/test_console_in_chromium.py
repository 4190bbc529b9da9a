"""The first page, the console, the QR codes, the review, the big screen and the rehearsal, in a real browser."""

import base64
import io

import pytest
import segno

from tests.bot.web.chromium import accessible, expect, press, send, stands_at, submit
from tests.bot.web.test_console import INJECTS

GUESTS = ["Bob\tblue", "Rita\tred", "Jo\tjudge", *(f"Guest {number}" for number in range(4, 21))]
REASONS = [
    f"Reason {number} runs on. " + "The islanders have heard it from people they trust. " * 6 for number in "123"
]


def row(page, table, words):
    return page.locator(f"#console-{table} tbody", has_text=words)


async def repair(page, table, words, label):
    await row(page, table, words).get_by_role("button", name=label, exact=True).click()


async def fits(page):
    """Nothing runs off the side."""
    wide = "[document.documentElement, ...document.querySelectorAll('#panes > *')]"
    assert await page.evaluate(f"{wide}.every((part) => part.scrollWidth <= part.clientWidth)")


async def test_controls_pages_are_accessible_and_a_row_carries_its_repair(game, open_page):
    await game.bob.type("propose title=Roads reason=Cheap")
    for command in ("next", "next"):
        await game.erin.type(command)
    lead = await open_page(await game.erin.link_from("reinvite Erin"), dark=True)
    await repair(lead, "actions", "Roads", "Approve B1")
    await expect(row(lead, "actions", "Roads")).to_contain_text("Approved")
    await accessible(lead)
    await lead_link(lead)
    await lead.locator("#console-people").get_by_role("button", name="Invite people").click()
    await lead.click("text=QR codes to print")
    await expect(lead.locator("#codes li strong")).to_have_text(["Erin"])
    await accessible(lead)
    for _ in range(2):
        await lead.keyboard.press("Escape")
    await press(lead, "Go to step 4")
    await press(lead, "Open the next action")
    await stands_at("presentation", lead)
    await send(lead, "/export")
    await expect(lead.frame_locator("#review iframe").locator("body")).to_contain_text("Roads")
    await accessible(lead.frames[-1])
    await lead.goto(lead.url.rpartition("/")[0] + "/screen")
    await expect(lead.locator("#news .columns")).to_contain_text("Cheap")
    await accessible(lead)


@pytest.mark.long
async def test_a_lead_invites_twenty_and_runs_a_turn_with_injects_and_repairs_without_typing(served, open_page):
    lead = await open_page(served.operator_link)
    await lead.fill("[name=lead]", "Erin")
    await lead.click("text=Make the game")
    await press(lead, "Invite people")
    await lead.fill("[name=guest]", "\n".join(GUESTS))
    await lead.select_option("#invite select", "observer")
    await lead.click("#invite button")
    await expect(lead.locator("#links input")).to_have_count(20)
    await accessible(lead)
    links = await lead.locator("#links input").evaluate_all("(boxes) => boxes.map((box) => box.value)")
    await lead.click("text=QR codes to print")
    await expect(lead.locator("#codes li strong")).to_have_text([guest.partition("\t")[0] for guest in GUESTS])
    await expect(lead.locator("#codes .problem")).to_contain_text("only on this machine")
    await accessible(lead)
    await lead.keyboard.press("Escape")
    await lead.keyboard.press("Escape")
    bob, rita, jo = [await (await served.visitor(link)).look() for link in links[:3]]
    await expect(row(lead, "people", "Bob")).not_to_contain_text("Not connected")
    await expect(row(lead, "people", "Guest 4")).to_contain_text("Not connected")

    await lead.locator("#console-injects").get_by_role("button", name="Load a list").click()
    await lead.locator("#form[open] input[type=file]").set_input_files(
        {"name": INJECTS.name, "mimeType": "text/csv", "buffer": INJECTS.data}
    )
    await submit(lead)
    await lead.get_by_role("button", name="Load the list").click()
    await press(lead, "Start the game")
    await expect(row(lead, "injects", "1 Storm").locator(".clock")).to_have_attribute("data-state", "running")
    await repair(lead, "injects", "secret-title", "Send now")
    await expect(row(lead, "injects", "secret-title")).to_contain_text("Not acknowledged by Rita")
    await bob.type("ask Is the port open?")
    await repair(lead, "questions", "port open", "Answer BQ1")
    await submit(lead, Your="It is.")
    await press(lead, "Go to step 2")
    await bob.type("propose title=Roads audience=Farmers " + " ".join(f'reason="{reason}"' for reason in REASONS))
    await rita.type("propose title=Rumours reason=Fear")
    await press(lead, "Go to step 3", sure=True)
    await repair(lead, "actions", "Roads", "Approve B1")
    await expect(row(lead, "actions", "Roads")).to_contain_text("Approved")
    await accessible(lead)
    await repair(lead, "actions", "Rumours", "Approve R1")
    await expect(row(lead, "actions", "Rumours")).to_contain_text("Approved")

    # A verdict is changed, a player who has dropped off is replaced, and a score is corrected.
    await repair(lead, "actions", "Rumours", "Not this turn")
    await submit(lead)
    await repair(lead, "people", "Rita", "Replace")
    await lead.locator("#form[open] select").last.select_option(label="Guest 4")
    await submit(lead)
    await expect(row(lead, "people", "Guest 4")).to_contain_text("RED")
    guest = await served.visitor(links[3])
    await row(lead, "actions", "Roads").locator(".opener").press("Enter")
    await expect(row(lead, "actions", "Roads")).to_contain_text(REASONS[0])
    await lead.keyboard.press("Enter")
    await expect(row(lead, "actions", "Roads")).not_to_contain_text(REASONS[0])
    await press(lead, "Go to step 4")
    await press(lead, "Open the next action")
    await stands_at("presentation", lead)
    for visitor, commands in ((bob, ["done"]), (guest, [*(f"argue {text}" for text in REASONS), "done", "done"])):
        for command in commands:
            await visitor.type(command)
    screen = await open_page(lead.url.rpartition("/")[0] + "/screen", beside=lead)
    await expect(screen.locator("#news .columns h4")).to_have_text(["Reasons", "Rebuttals"])
    await expect(screen.locator("#news .card")).to_be_in_viewport(ratio=1)
    await accessible(screen)
    for command in ("done", "done"):
        await bob.type(command)
    await jo.type("score 4 2 0")
    await repair(lead, "actions", "Roads", "Score BLUE 1")
    await submit(lead, Difficulty="8", Planning="2", Debate="0")
    await press(lead, "Announce the target")
    await expect(row(lead, "actions", "Roads")).to_contain_text("Target 11")
    await repair(lead, "actions", "Roads", "Correct")
    await submit(lead, Difficulty="4")
    await expect(row(lead, "actions", "Roads")).to_contain_text("Target 9")
    await press(lead, "Roll for the presenter", sure=True)
    await press(lead, "Narrate BLUE 1")
    await submit(lead, Narration="The road clears.")
    await expect(screen.locator("#news")).to_contain_text("The road clears.")
    await press(lead, "Go to step 5")
    await stands_at("step 5", lead)
    await lead.set_viewport_size({"width": 390, "height": 844})
    await lead.emulate_media(color_scheme="dark")
    await fits(lead)
    await accessible(lead)
    await lead.set_viewport_size({"width": 640, "height": 400})  # a laptop at 200%
    await fits(lead)
    await lead.set_viewport_size({"width": 1280, "height": 800})

    erin = await served.visitor(await lead_link(lead))
    for command in ("end", "hotwash", "hotwash"):
        await erin.type(command)
    await expect(screen.locator("figcaption")).to_have_text(["What BLUE believed", "What RED believed", "The truth"])
    await expect(screen.locator("figure img").last).to_have_js_property("naturalWidth", 1600)
    await accessible(screen)
    await press(lead, "The review")
    await expect(lead.frame_locator("#review iframe").locator("body")).to_contain_text("The road clears.")
    await accessible(lead.frames[-1])
    await lead.go_back()
    await expect(lead.locator("#review")).to_be_hidden()


async def lead_link(lead):
    await repair(lead, "people", "Erin", "Get my link")
    await lead.click("#confirm .danger")
    await expect(lead.locator("#links .card").first).to_contain_text("Your own link")
    link = await lead.locator("#links input").first.input_value()
    await lead.keyboard.press("Escape")
    return link


async def test_a_links_code_is_of_that_link(game):
    (reply,) = await game.erin.type("reinvite Bob")
    picture = io.BytesIO()
    segno.make_qr(reply["card"]["lines"][0][0]["url"], error="m").save(picture, kind="png", scale=8)
    assert base64.b64decode(reply["invitation"]["code"]["data"]) == picture.getvalue()


COUNT_PRESSES = "addEventListener('click', () => (sessionStorage.presses = +(sessionStorage.presses ?? 0) + 1), true)"


async def test_a_newcomer_on_a_phone_reaches_their_own_result_within_twelve_presses(serve, open_page):
    served = await serve(pace=0.02)
    page = await open_page(served.operator_link, phone=True, size=(390, 844))
    await page.add_init_script(COUNT_PRESSES)
    await page.reload()
    cyberwar = page.locator(".offer", has_text="CyberWar")
    await cyberwar.get_by_label("Sides").select_option("2")
    await expect(cyberwar.get_by_role("button")).to_have_text(["Play RED", "Play GREEN", "Lead control"])
    await fits(page)
    await accessible(page)

    guide = page.locator("#guide")
    await page.click("text=Start a rehearsal")
    await expect(guide).to_contain_text("You write an action")
    await accessible(page)
    await press(page, "We are ready")
    await expect(guide).to_contain_text("An action is")
    await press(page, "Propose an action")
    await submit(page, Title="Market day", Audience="Traders", Effect="They reopen Kessa market", Reasons="We pay")
    await expect(guide).to_contain_text("Before the debate")
    await press(page, "We are ready")
    await expect(guide).to_contain_text("They reopen Kessa market")
    for number, answer in enumerate(("They know our interpreters", "We come with cash"), 1):
        await press(page, "Make a counterargument")
        await expect(page.locator("#form")).to_contain_text("Why should they listen")
        await submit(page, Your=answer)
        await expect(guide).to_contain_text("Why the target is" if number == 2 else answer)
    await expect(guide).to_contain_text("Every rebuttal had an answer")
    served.host.ledger.set_dice += [6, 6, 5]
    await press(page, "Roll the dice")
    await expect(guide).to_contain_text('It works. You wanted "They reopen Kessa market"')
    assert int(await page.evaluate("sessionStorage.presses")) <= 12
    await fits(page)

    await served.wait(86400)
    await press(page, "Move on")
    await expect(guide).to_contain_text("Now you object")
    await expect(page.locator("#status").get_by_role("button", name="Make a rebuttal")).to_be_visible()
    await page.click("#stand-in")
    await press(page, "Move on")
    await expect(guide).to_contain_text("Turn 1 is over")
    await page.select_option("#switch", label="Lead")
    await expect(page.locator("#console-actions")).to_contain_text("Market day")
