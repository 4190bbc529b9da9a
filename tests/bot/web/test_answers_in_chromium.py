"""Answers and questions, in a real browser."""

import pytest

from bot.files.uploads import Upload
from tests.bot.web.chromium import enter, expect, pane, send, stands_at
from tests.bot.web.visitor import card_text

INJECTS = Upload("list.csv", b"ID,When,To,Text\nFog,turn 2,all,Fog covers the bay\n")


@pytest.fixture
async def lead(game, open_page):
    return await open_page(await game.erin.link_from("reinvite Erin"), phone=True)


async def test_a_phone_shows_every_card_and_button_of_an_answer_within_its_width(served, game, lead):
    deputy = await served.guest(game.erin, "deputy", "Dee")
    await deputy.type("load-injects confirm=yes", [INJECTS])
    await deputy.type("inject-edit Fog side=red text='Fog hides your ferry'")
    for command, cards in (("inject-show Fog", 3), ("sketch", 1)):
        replies = await deputy.type(command)
        await send(lead, f"/{command}")
        answer = lead.locator(".private").last
        await expect(answer.locator(".card")).to_contain_text([card_text(r["card"]).split("\n")[0] for r in replies])
        buttons = answer.locator(".buttons button")
        await expect(buttons).to_have_text([one["label"] for reply in replies for one in reply["card"]["buttons"]])
        edges = await buttons.evaluate_all("all => all.map((one) => one.getBoundingClientRect().right)")
        assert len(replies) == cards
        assert max(edges) < 375
    await expect(lead.locator(".private").first).to_contain_text("Fog covers the bay")
    await expect(lead.locator(".private").first).to_contain_text("Fog hides your ferry")


async def test_the_same_words_twice_in_one_room_are_shown_twice(game, lead):
    for _ in range(2):
        await game.erin.type("narrate The siren sounds")
    await pane(lead, "Messages")
    await expect(lead.locator(".entry:visible", has_text="The siren sounds")).to_have_count(2)


async def test_a_person_who_types_end_is_asked_first(lead):
    await enter(lead, "/end")
    await lead.locator("#confirm").get_by_text("Cancel").click()
    await stands_at("step 1", lead)
    await lead.press("#text", "Enter")
    await lead.click("#confirm .danger")
    await stands_at("Game over", lead)
    await expect(lead.locator("#text")).to_have_value("")


async def test_a_program_that_sends_end_is_not_asked(game):
    await game.erin.type("end")
    assert (await game.erin.look()).state["stage"] == "over"


async def test_a_line_with_two_readings_stays_in_the_box_until_one_is_chosen(game, lead):
    typed = "/inject to=blue The ford is flooded\ninject to=red The ferry is hidden"
    await enter(lead, typed)
    await expect(lead.locator("#confirm footer button")).to_contain_text(["separate commands", "One text", "Cancel"])
    await lead.keyboard.press("Escape")
    await lead.reload()
    await pane(lead, "Messages")
    await expect(lead.locator("#text")).to_have_value(typed)
    assert "The ford" not in await game.bob.reads()

    await lead.press("#text", "Enter")
    await lead.get_by_role("button", name="separate commands").click()
    await expect(lead.locator("#text")).to_have_value("")
    assert ["The ferry" in await reader.reads() for reader in (game.bob, game.rita)] == [False, True]


async def test_words_typed_after_a_verb_stay_in_the_box_while_its_form_is_unsent(lead):
    await enter(lead, "/inject The ford is flooded")
    await expect(lead.locator("#form textarea")).to_have_value("The ford is flooded")
    await lead.keyboard.press("Escape")
    await expect(lead.locator("#text")).to_have_value("/inject The ford is flooded")
