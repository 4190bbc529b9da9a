"""Forms and unsent text, in a real browser."""

import json

import pytest

from tests.bot.web.chromium import box, enter, expect, field, press, send, stands_at, submit
from tests.bot.web.served import table_id


@pytest.fixture
async def bob(game, open_page):
    return await open_page(await game.erin.link_from("reinvite Bob"))


async def reopened(page, open_page):
    """Close the tab, and open the seat in a new one."""
    tab = await open_page("about:blank", beside=page)
    url = page.url
    await page.close()
    await tab.goto(url)
    await expect(tab.locator("#me")).not_to_be_empty()
    return tab


async def choose(page, label, within="#confirm"):
    await page.locator(within).get_by_role("button", name=label).first.click()


async def close_the_form(page):
    await expect(page.locator("#form")).to_be_visible()
    await page.keyboard.press("Escape")


async def sent_by(page):
    """Press Send. Returns the values that went, less the empty ones."""
    async with page.expect_request("**/orders") as request:
        await page.click("#submit")
    (order,) = [line for line in (await request.value).post_data.splitlines() if line.startswith("{")]
    return {name: texts for name, texts in json.loads(order)["values"].items() if any(texts)}


async def ticked(page):
    return await page.locator("#fields :checked").evaluate_all("all => all.map((one) => one.value)")


async def plan_of(served, visitor):
    (action,) = (await served.host.ledger.sit(table_id(visitor), served.now)).play.state.actions.values()
    return action.plan


async def test_unsent_text_outlives_the_tab_and_goes_when_it_is_sent(game, bob, open_page):
    await press(bob, "Propose an action")
    await box(bob, "Title").fill("Half a plan")
    await close_the_form(bob)
    await bob.click("#rooms [data-room=engagement]")
    await bob.fill("#text", "Half a thought")

    bob = await reopened(bob, open_page)
    await expect(bob.locator("#text")).to_have_value("")
    await expect(bob.locator("#unsent")).to_contain_text("A message to Engagement")
    await choose(bob, "Continue", "#unsent")
    await expect(bob.locator("#text")).to_have_value("Half a thought")
    await bob.keyboard.press("Enter")
    await expect(bob.locator("[data-room=engagement][data-kind=say]")).to_contain_text("Half a thought")

    await expect(bob.locator("#unsent")).to_contain_text("Half a plan")
    await choose(bob, "Continue", "#unsent")
    await expect(box(bob, "Title")).to_have_value("Half a plan")
    await submit(bob)
    assert "Half a plan" in await game.erin.reads()
    assert await bob.evaluate("localStorage.length") == 0


async def test_a_phone_offers_unsent_text_back_whichever_tab_is_open(served, open_page):
    page = await open_page(served.operator_link, phone=True)
    await page.get_by_role("button", name="Start a rehearsal").click()
    await stands_at("step 1", page)
    await page.click("#skip")
    await press(page, "Propose an action")
    await box(page, "Title").fill("Soup boats")
    page = await reopened(page, open_page)
    await expect(page.locator("#composer")).to_be_hidden()
    await expect(page.locator("#unsent")).to_be_in_viewport(ratio=1)
    await choose(page, "Continue", "#unsent")
    await expect(box(page, "Title")).to_have_value("Soup boats")


async def test_a_draft_is_for_its_seat_alone_and_can_be_discarded(game, bob, open_page):
    await send(bob, "Hello")
    await bob.fill("#text", "A secret word")
    await press(bob, "Propose an action")
    await box(bob, "Title").fill("A secret plan")
    await close_the_form(bob)

    bea = await open_page(await game.erin.link_from("invite blue Bea"), beside=bob)
    await press(bea, "Propose an action")
    await expect(box(bea, "Title")).to_have_value("")
    await expect(bea.locator("#text")).to_have_value("")
    assert "A secret" not in await bea.content()

    await choose(bob, "Discard", "#unsent")
    await choose(bob, "Bring it back", "#unsent")
    await press(bob, "Propose an action")
    await expect(box(bob, "Title")).to_have_value("A secret plan")
    await bob.click("#discard")
    await expect(box(bob, "Title")).to_have_value("")
    await close_the_form(bob)
    await expect(bob.locator("#unsent")).to_be_hidden()


async def test_text_outlives_its_phase_and_its_game(game, bob):
    await press(bob, "Propose an action")
    await box(bob, "Title").fill("A late plan")
    await game.erin.type("end")
    await bob.click("#submit")
    await expect(bob.locator("#form-problem")).to_contain_text("Your text is kept")
    await bob.reload()
    await choose(bob, "Continue", "#unsent")
    await expect(bob.locator("#drafts")).to_contain_text("The game is over")
    await expect(bob.locator("#drafts textarea")).to_have_value("A late plan")

    await bob.keyboard.press("Escape")
    await game.erin.type("sequel")
    await game.erin.type("start")
    await choose(bob, "Continue", "#unsent")
    await submit(bob)
    assert "A late plan" in await game.erin.reads()


async def test_a_restored_draft_keeps_a_teammates_edit_and_asks_where_both_changed_a_field(served, game, bob):
    bea = await served.guest(game.erin, "blue", "Bea")
    await bea.type("propose title=Leaflets audience=Farmers location=Talsa effect=Calm")
    await enter(bob, "/edit B1")
    await box(bob, "Audience").fill("Bob's audience")
    await box(bob, "Effect").fill("Bob's effect")
    await bob.reload()
    await bea.type("edit B1 title=Loudspeakers effect='Quiet streets'")

    await choose(bob, "Edit B1", "main")
    await expect(box(bob, "Title")).to_have_value("Loudspeakers")
    await expect(box(bob, "Audience")).to_have_value("Bob's audience")
    await expect(field(bob, "Effect").locator("dd")).to_have_text(["Quiet streets", "Bob's effect"])
    await bob.click("#submit")
    await expect(bob.locator("#form-problem")).to_contain_text("First choose")

    await bob.reload()
    await choose(bob, "Continue", "#unsent")
    await choose(bob, "Combine them", "#form")
    await submit(bob)
    plan = await plan_of(served, bea)
    assert (plan.title, plan.audience, plan.effect) == ("Loudspeakers", "Bob's audience", "Quiet streets\nBob's effect")


async def test_two_browsers_edit_one_action_at_once_and_lose_nothing(served, game, bob, open_page):
    bea = await open_page(await game.erin.link_from("invite blue Bea"), phone=True)
    await send(bea, "/propose title=Leaflets effect=Calm")
    for page in (bob, bea):
        await choose(page, "Edit B1", "main")
        await expect(box(page, "Title")).to_have_value("Leaflets")
    await submit(bea, Title="Loudspeakers", Effect="Quiet streets")
    await box(bob, "Audience").fill("Farmers")
    await box(bob, "Effect").fill("Open roads")
    await bob.click("#submit")
    await expect(bob.locator("#confirm dd")).to_have_text(["Quiet streets", "Open roads"])
    await choose(bob, "Combine them")
    await expect(box(bob, "Effect")).to_have_value("Quiet streets\n\nOpen roads")

    await bob.reload()
    await choose(bob, "Continue", "#unsent")
    await submit(bob)
    plan = await plan_of(served, game.erin)
    assert (plan.title, plan.audience, plan.effect) == ("Loudspeakers", "Farmers", "Quiet streets\n\nOpen roads")
    await expect(bob.locator("#unsent")).to_be_hidden()


async def test_a_refused_form_that_is_discarded_opens_empty(bob):
    await press(bob, "Propose an action")
    await box(bob, "Title").fill("x" * 3001)
    await bob.click("#submit")
    await expect(bob.locator("#form-problem")).to_contain_text("limit")
    await bob.click("#discard")
    await close_the_form(bob)
    await press(bob, "Propose an action")
    await expect(box(bob, "Title")).to_have_value("")


async def test_an_example_fills_only_the_empty_fields(served, open_page):
    page = await open_page(served.operator_link)
    await page.click("text=Start a rehearsal")
    await stands_at("step 1", page)
    await page.click("#skip")
    await press(page, "Propose an action")
    await box(page, "Title").fill("My own idea")
    await page.click("#example")
    await expect(box(page, "Audience")).not_to_have_value("")
    await expect(box(page, "Title")).to_have_value("My own idea")


@pytest.fixture
async def cyberwar(served, open_page):
    erin = await served.lead(rules="cyberwar/default", options="players=2")
    page = await open_page(await erin.link_from("invite red Dot"))
    await served.guest(erin, "green", "Gus")
    await erin.type("start")
    await stands_at("0 of 3 points spent", page)
    return page


async def test_a_pick_that_has_left_the_menu_is_not_sent(cyberwar):
    page = cyberwar
    await enter(page, "/research")
    await page.get_by_label("defence +3").check()
    await close_the_form(page)
    await send(page, "/acquire R1")
    await enter(page, "/research")
    await expect(page.locator("#fields .note")).to_contain_text("No longer offered, so not picked: defence 3")
    await page.get_by_label("offence +1").check()
    assert await ticked(page) == ["offence 1"]
    assert list((await sent_by(page)).values()) == [["offence 1"]]
    await expect(page.locator("#form")).to_be_hidden()


async def test_a_form_that_is_taken_in_part_says_so_and_opens_empty_again(cyberwar):
    page = cyberwar
    await enter(page, "/research")
    for pick in ("defence +2", "offence +2"):
        await page.get_by_label(pick).check()
    await submit(page)
    await expect(page.locator(".private .card")).to_contain_text(["Not taken", "defence"])
    await enter(page, "/research")
    await expect(page.locator("#form")).to_be_visible()
    assert await ticked(page) == []
    await expect(page.locator("#fields .note")).to_be_hidden()


async def test_every_pick_and_file_can_be_taken_back(game, open_page):
    page = await open_page(await game.erin.link_from("reinvite Erin"))
    await page.locator("#status").get_by_role("button", name="Inject", exact=True).click()
    await box(page, "Inject").fill("Fog")
    blue = field(page, "To").get_by_label("BLUE only")
    await blue.click()
    await blue.click()
    assert await ticked(page) == []
    await blue.press("Space")
    assert await ticked(page) == ["blue"]
    await blue.press("Space")
    await page.set_input_files("#fields [type=file]", {"name": "fog.txt", "mimeType": "text/plain", "buffer": b"Fog"})
    await choose(page, "Remove", "#form")

    await expect(page.locator("#fields [type=file]")).to_have_value("")
    await page.reload()
    await choose(page, "Continue", "#unsent")
    await expect(box(page, "Inject")).to_have_value("Fog")
    assert await ticked(page) == []
    await field(page, "To").get_by_label("RED only").check()
    assert await sent_by(page) == {"to": ["red"], "text": ["Fog"]}
